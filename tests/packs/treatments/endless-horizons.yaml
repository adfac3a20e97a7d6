patient: {stats: {constitution: 4, strength: 4}}
medic: {stats: {intelligence: 8, perception: 8, medicine: 4}}
harm: [wounds, hp]

afflictions:
  all: {horizon: 1 day, beside: [cold]}
  cold: {with: [{celsius: 0}, {celsius: -25}], horizon: 4 hours, beside: [thirst]}
  lack-of-air: {horizon: 4 minutes}
  smoke: {with: [{}, {payload: fire}], horizon: 4 minutes}
  acid-fog: {horizon: 1 minute}
  acid: {with: {submerged: true}, horizon: 1 round}
  burning: {horizon: 1 minute}
  radiation: {with: {level: 1}, horizon: 10 minutes}
  thirst: {horizon: 40 hours}
  starvation: {horizon: 10 days}
  gunshot: {start: [{do: hurt, with: {amount: 12}}], horizon: 8 days}

treatments:
  treat: {for: [gunshot], lasting: {treated: Its week of healing goes on.}}
  treat-wounds:
    steps: [{do: treat, by: Medic, with: {heals: wounds}}]
    for: [gunshot, radiation]
  resting: {steps: [start: resting], for: [gunshot], lasting: {resting: The rest goes on.}}
  resuscitate: {for: [lack-of-air, smoke]}
  put-out-fire: {for: [burning]}
  drink: {steps: [do: drink], for: [thirst]}
  eat: {steps: [do: eat], for: [starvation]}
  suit:
    steps: [start: ssp-99]
    for: [cold, lack-of-air, smoke, radiation]
    lasting: {ssp-99: The patient keeps it on.}

no-treatment:
  hurt: It deals damage.
  vent-air: It ends a fire by taking away the air, which is a hazard in itself.
  refill-tank: It is done to a suit.
  seal-helmet: It is done to a suit.
  open-helmet: It is done to a suit.
  ssp-99m: &tank A suit pauses only its own tank.
  seva-mk1: *tank
  seva-mk2: *tank
  skat-9: *tank
  skat-9m: *tank
