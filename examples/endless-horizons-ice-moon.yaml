title: Crash on an ice moon
about: Ninety minutes on foot through a storm at -28 C, and then a night in the shelter.
system: endless-horizons
party:
  - name: Sana
    stats: {constitution: 7, strength: 5, intelligence: 6, perception: 6, medicine: 3}
    gear: [skat-9m]
  - name: Oke
    stats: {constitution: 4, strength: 6}
    gear: [{skat-9m: {powered: false}}]
plan:
  - {start: cold, with: {celsius: -28}}
  - {start: storm, with: {penalty: 4}}
  - wait: 1 hour 30 minutes
  - stop: cold
  - stop: storm
  - {do: treat, with: {heals: wounds}, by: Sana, who: [Oke]}
  - wait: 8 hours
