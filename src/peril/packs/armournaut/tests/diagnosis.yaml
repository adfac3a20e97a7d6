a physical condition is found with detect, at its listed DS plus its severity:
  covers: diagnose
  party: &party
    - {name: Ada, stats: {credits: 50000}}
    - {name: Bo, stats: {reason: 2, detect: 2, cunning: 2, insight: 1}}
  dice: {d6: 6}
  plan:
    - {start: eye-damage, with: {severity: 2}, who: [Ada]}
    - {do: diagnose, by: Bo}
  expect: {eye-damage.is-diagnosed: true, eye-damage.shortfall: 0}
  says: detect test for Ada passed (8, needs at least 8)  # four sixes against 6 + 2

a mental condition is found with insight:
  covers: diagnose
  party: *party
  dice: {d6: 6}
  plan:
    - {start: mood-symptoms, who: [Ada]}
    - {do: diagnose, by: Bo}
  says: insight test for Ada passed (6, needs at least 5)  # three sixes against 4 + 1

a shortfall is added to treating and temporising, and is not multiplied:
  covers: [diagnose, treat, temporise]
  party: *party
  plan:
    - {start: eye-damage, who: [Ada]}
    - {do: diagnose, by: Bo, with: {rolled: 4}}  # 3 short of 6 + 1
    - {do: temporise, by: Bo, with: {rolled: 9}}
    - {do: treat, by: Bo, with: {skip: [time], rolled: 14}}
  expect: {eye-damage: true, temporised: false}
  says:
    - (9, needs at least 10)  # 7 + 3
    - (14, needs at least 15)  # 6 * 2 + 3

a second try waits for a new scene, and then replaces the first:
  covers: diagnose
  plan:
    - start: eye-damage
    - {do: diagnose, with: {rolled: 4}}
    - {do: diagnose, with: {rolled: 7}}
    - expect: {eye-damage.shortfall: 3}
    - do: new-scene
    - {do: diagnose, with: {rolled: 6}}
    - expect: {eye-damage.shortfall: 1}
    - wait: 1 hour
    - {do: diagnose, with: {rolled: 7}}
  expect: {eye-damage.shortfall: 0}
  says: already been examined in this scene

a success is not rolled again:
  covers: diagnose
  plan:
    - start: arm-injury
    - {do: diagnose, with: {rolled: 4}}
    - do: new-scene
    - do: diagnose
  says: arm-injury is already diagnosed

neither treating nor temporising comes before a diagnosis:
  covers: [diagnose, treat, temporise]
  stats: {credits: 50000}
  plan:
    - start: arm-injury
    - {do: treat, with: {skip: [check, time]}}
    - do: temporise
  expect: {arm-injury: true, temporised: false, credits: 50000}
  says: arm-injury must be diagnosed first

a failure can be ruled to block care, and to hinder it even after a success:
  covers: diagnose
  rulings: {failed-diagnosis: blocks}
  stats: {credits: 50000}
  plan:
    - start: arm-injury
    - {do: diagnose, with: {rolled: 2}}
    - do: treat
    - do: new-scene
    - {do: diagnose, with: {rolled: 4}}
    - {do: treat, with: {rolled: 4}}
  says: [arm-injury must be diagnosed first, "(4, needs at least 5)"]  # 3 + 2

a condition that comes back needs a new diagnosis:
  covers: diagnose
  plan:
    - start: arm-injury
    - {do: treat, with: {diagnosed: true, skip: [credits, time], rolled: 9}}
    - start: arm-injury
  expect: {arm-injury.is-diagnosed: false, arm-injury.severity: 1}

the GM adjusts, forbids or grants a diagnosis:
  covers: gm-adjustments
  plan:
    - start: arm-injury
    - {do: diagnose, with: {veto: true}}
    - expect: {arm-injury.is-diagnosed: false}
    - {do: diagnose, with: {penalty: 3, bonus: 1, rolled: 4}}
    - expect: {arm-injury.shortfall: 3 + 1 + 3 - 1 - 4}
    - {do: diagnose, with: {waive: [check, scene]}}
  expect: {arm-injury.shortfall: 0}
