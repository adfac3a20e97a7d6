patient: {stats: {toughness: 35, hp: 60}}
medic: {stats: {sagacity: 60, medic: true}}

afflictions:
  all:
    horizon: 50 days
    beside: [cholera]
  disease:
    with: [{once: true}, {inflicted: true, diagnosed: true}, {}]
  cholera: {beside: [dehydration, influenza]}
  natural-disease:
    with: [{penalty: 10, daily-damage: 1}, {penalty: 5, daily-damage: 2, diagnosed: true}]
  life-eater:
    with: [{once: true, incubation: 1 hour}]
    horizon: 1 day
  nurgles-rot:
    horizon: 10 months
    lasting:
      weapon-skill: &drift What the Rot has done to the sheet remains.
      ballistic-skill: *drift
      strength: *drift
      toughness: *drift
      initiative: *drift
      willpower: *drift
      sagacity: *drift
      nerve: *drift
      leadership: *drift
  dehydration: {horizon: 5 days}

treatments:
  diagnose: {for: [mundane, natural-disease, nurgles-rot]}
  treat:
    for: [mundane, natural-disease]
  daily-rounds:
    steps: [{start: daily-rounds, who: Medic}]
    for: [mundane]
  give-water: {for: [cholera, dehydration]}
  divine-intervention: {for: [nurgles-rot]}
  rest:
    steps: [start: rest]
    for: [mundane]
    lasting: {rest: The patient goes on resting.}

no-treatment:
  inject: It gives a disease.
  handle: It passes a disease on.
  incinerate: It is done to the ground.

promises:
  will pass in: {kept-by: end}
  the medic will see in: {kept-by: The medic sees that}
  the virus will return in: {kept-by: The life-eater has returned}
