title: Hull breach
about: The pilot's tank runs dry during a search. Will the medic reach him in time?
system: endless-horizons
party:
  - name: Ilya
    stats: {constitution: 6, strength: 5}
    gear: [{skat-9: 12 minutes}]
  - name: Noor
    stats: {constitution: 5, strength: 4, intelligence: 7, perception: 6, medicine: 2}
    gear: [seva-mk2]
plan:
  - start: lack-of-air
  - wait: 14 minutes 30 seconds
  - {do: resuscitate, by: Noor, who: [Ilya]}
  - wait: 1 round
  - {do: refill-tank, by: Noor, who: [Ilya]}
  - wait: 1 minute
  - ask: air-left
