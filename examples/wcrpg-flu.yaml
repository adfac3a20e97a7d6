title: Flu in the squadron
about: >-
  Two typical pilots breathe the same air. Ada toughs it out, while the ship's doctor tries
  antibiotics on Boris for three days running. Untreated, it often becomes a fatal pneumonia.
system: wcrpg
party:
  - name: Ada
    stats: &pilot {hp: 67, nhp: 67, physique: 75, fortitude: 34}
  - name: Boris
    stats: *pilot
  - name: Doc
    stats: {hp: 65, nhp: 65, medicine: 150, treatment: 45}
plan:
  - {start: flu, who: [Ada, Boris]}
  - &shot {do: antibiotics, by: Doc, who: [Boris]}
  - wait: 1 day
  - *shot
  - wait: 1 day
  - *shot
  - wait: 3 days
  - {ask: check(concentration), who: [Ada, Boris]}
  - {start: rest, who: [Ada, Boris]}
  - wait: 3 months
