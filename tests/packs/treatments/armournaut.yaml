patient: {stats: {credits: 1000000}}
medic: {stats: {reason: 8, diligence: 8, cunning: 8, aid: 8, detect: 8, resolve: 8, insight: 8}}
harm: [hp, wounds]
watch: [felt-severity(spinal-damage), felt-severity(weakened-body), felt-severity(organ-trauma)]

afflictions:
  all:
    horizon: 2 years
    beside: [cold-injury]
    lasting: {credits: What was paid is spent.}
  cold-injury: {beside: [silicosis, weakened-body]}
  spinal-autoimmune-disease: {beside: [potts-disease]}
  weakened-body: &not-a-part {beside: [lockjaw]}  # `end` takes a condition from a syndrome too
  respiratory-damage: *not-a-part
  homebrew-syndrome:
    with: [{conditions: [weakened-body], severe: [mood-symptoms], statuses: [dazed], lowers: vigor}]
  temporised: {skip: "It is the result of `temporise`, which is among the treatments."}

treatments:
  treat:
    steps: [{do: diagnose, by: Medic}, {do: treat, by: Medic}]
    for: [ailment]
  instant-cure:
    steps:
      - {do: treat, by: Medic, with: {condition: AFFLICTION, diagnosed: true, skip: [check, time]}}
    for: [ailment]
  temporise:
    steps: [{do: temporise, by: Medic, with: {diagnosed: true}}]
    for: [ailment]
  clear-statuses: {for: [envenomation, lockjaw]}

no-treatment:
  attempt: It makes any test.
  act: It spends an action.
  hurt: It deals damage.
  new-scene: It only allows another try.
  price-list: It changes nothing.

promises:
  under treatment for: {kept-by: end}
  all the same: {no-promise: It is how long the next treatment must wait.}
