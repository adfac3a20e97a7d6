patient: {stats: {fortitude: 45, hp: 150}}
medic: {stats: {specialized-medicine: 80, treatment: 80, psychology: 80}}

afflictions:
  all:
    horizon: 3 days
    beside: [flu]
    lasting:
      physique: &drained Drained Physique returns only with rest.
      physique-loss: *drained
      nhp.max: *drained
      nhp: *drained
  disease:
    horizon: 120 days
    beside: [strychnine]
  flu:
    lasting: {pneumonia: It may turn into pneumonia.}
  rubeola:
    lasting: {pneumonia: It may turn into pneumonia., immune-to-rubeola: Nobody has it twice.}
  bronchitis:
    lasting: {lifespan: Chronic bronchitis shortens life.}
  mind-fever:
    lasting: {mind-fever-carrier: &carrier Some carry it for life., reputation: *carrier}
  phthisis:
    horizon: 1 year
    lasting: {worn-out: &chronic Stage IV is in part permanent., lasting-loss: *chronic}
  pox:
    lasting:
      comeliness: &marks The pox leaves its marks for good.
      lasting-loss: *marks
      blinded: *marks
      enfeebled: *marks
  immunodeficiency:
    horizon: 1 year
    lasting:
      health: &permanent These losses are permanent.
      lasting-loss: *permanent
      disease: The infection that Stage IV brought runs its own course.
      worn-out: *chronic
  mental-disease:
    with: [{disease: mind-fever}, {disease: pox, overwhelming: true}]
    horizon: 60 days
    beside: [strychnine]
    lasting: {comeliness: *marks, lasting-loss: *marks, blinded: *marks, enfeebled: *marks}
  simple-poison:
    with: ["Sting, 4 HP/min, Two Saves"]
  necrosis:
    horizon: 8 months
    lasting: {necrotic-patch: &patch The patch outlasts any cure., comeliness: *patch}
  wound-infection:
    lasting: {infected-wound: The Wound needs surgery.}
  necrotic-patch:
    horizon: 8 months
    lasting: {comeliness: It scars.}
  infected-wound:
    lasting: {comeliness: It scars.}
  arsenic:
    lasting: {organ-damage: Both maximums fall for good.}
  cyanide:
    lasting: {coma: It lasts until NHP heal.}
  nerve-agent:
    lasting: {nerve-damage: The -10 is for life.}
  sulfur-mustard:
    horizon: 1 year
    lasting:
      blisters: An early cure shortens neither wait.
      lifespan: It shortens life.
      comeliness: Burns scar as they heal.
  blisters: {horizon: 1 year}
  intoxication:
    with: [{drinks: 5}, {drinks: 16}]
    lasting:
      hangover: It follows sobering.
      blackout: It runs its time even after sobering.
  blackout:
    with: [{}, {deep: true}]
  radiation-sickness:
    horizon: 3 months
    lasting:
      radiation-course: A drug may turn it into a lower level.
      infertile: &for-good The higher levels leave these for good.
      bleeder: *for-good
  radiation-8: &crippling
    lasting: {comeliness: *for-good, health: *for-good}
  radiation-9: *crippling
  radiation-10: *crippling
  collapsed:
    start: [{start: sleep-deprivation, with: {debt: 70}}, stop: sleep-deprivation]
    lasting:
      {need: &debt The debt is paid only by sleep., sleep-deprived: *debt, roused: *debt}
  thirst: {horizon: 6 days}

treatments:
  care: {for: [disease]}
  antibiotics: {for: [disease, radiation-course]}
  psychology:
    steps: [{do: care, by: Medic, with: {skill: psychology}}]
    for: [mental-disease]
  inoculation:
    steps: [{do: inoculation, by: Medic, with: {disease: AFFLICTION}}]
    for: [disease]
    before: true
    worse: {bronchitis: "A botched injection leaves a Wound, and this disease kills nobody."}
    lasting: {inoculated: It protects for years.}
  treat-poison: {for: [curable-poison]}
  anti-toxin: {for: [curable-poison, radiation-course]}
  rouse: {for: [necrosis]}
  surgery: {for: [infected-wound, wound-infection]}
  iv: {for: [thirst]}

pauses:
  stasis:

no-treatment:
  revive: It is for the dead, whom no fork starts from.
  eat: &need It meets a need.
  drink: *need
  mental-disease: It gives a disease.
  stand-up: &ordinary It has nothing to do with any affliction.
  make-attack: *ordinary
  hurry: *ordinary
  fly: *ordinary
  move-upwind: *ordinary
  lift-object: *ordinary
  use-psionics: *ordinary
  foresee: *ordinary
  hunger: &own-timer It pauses only a timer of its own.
  thirst: *own-timer
  sleep-quota: *own-timer
  smoke-cough: *own-timer
  life-support-failure: *own-timer

promises:
  Recovery begins in: {kept-by: end}
  for the next: {no-promise: The pack's own tests time the relief.}
