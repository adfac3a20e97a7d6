# The first six of examples/evening-plague-town.yaml, who catch plague from the ward and each other.
system: imperium
places:
  inn: [close-quarters, rest]
  ward:
    - close-quarters
    - {start: bubonic-plague, with: {vector: airborne, resistance: 0}}
party:
  - name: Oda
    place: inn
    stats:
      {toughness: 60, sagacity: 65, hp: 50, medic: true, surgeon: true, immunity-to-disease: true}
    gear: [medical-equipment]
  - {name: Brask, place: inn, stats: {toughness: 69, hp: 65}}
  - {name: Quill, place: inn, stats: {toughness: 59, hp: 40}, gear: [syn-skin]}
  - {name: Hesper, place: inn, stats: {toughness: 69, hp: 55}}
  - {name: Tolly, place: inn, stats: {toughness: 69, hp: 50}}
  - {name: Varn, place: inn, stats: {toughness: 59, hp: 45}, gear: [syn-skin]}
plan:
  - {start: daily-rounds, who: [Oda], with: {at: 8 hours}}
  - daily: "09:00"
    name: shift-begins
    then: [{start: gas-mask}, {move: ward}]
  - daily: "17:00"
    name: shift-ends
    then: [{move: inn}, {stop: gas-mask}]
  - wait: 6 weeks
