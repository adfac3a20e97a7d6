title: A night on the plague ward
about: >-
  Three acolytes sit up with a patient who is coughing blood, then go back to one room at the inn.
  Two have filters. The chirurgeon makes her rounds each morning for three weeks.
system: imperium
party:
  - name: Sister Oda
    stats: {toughness: 60, sagacity: 65, hp: 50, medic: true, immunity-to-disease: true}
    gear: [medical-equipment, gas-mask, syn-skin]
  - name: Brask
    stats: {toughness: 70, hp: 65}
    gear: [gas-mask]
  - name: Quill
    stats: {toughness: 45, hp: 40}
plan:
  - {start: bubonic-plague, with: {vector: airborne}}
  - wait: 4 hours
  - stop: bubonic-plague
  - start: close-quarters
  - start: rest
  - {start: daily-rounds, who: [Sister Oda]}
  - wait: 3 weeks
