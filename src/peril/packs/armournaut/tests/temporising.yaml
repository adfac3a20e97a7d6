temporising lasts grit plus diligence in hours, and a rank for each point over:
  covers: temporise
  party: &party
    - {name: Ada, stats: {grit: 4, diligence: 1, reason: 5, hp: 12}}
    - {name: Bo, stats: {grit: 1, diligence: 3, aid: 2, resolve: 5}}
  plan:
    - {start: eye-damage, with: {severity: 2}, who: [Ada]}
    - {start: weakened-body, who: [Ada]}
    - {do: temporise, by: Bo, with: {diagnosed: true, rolled: 9}}
    - wait: 11 hours - 1 second  # 4 + 3 + 2 * 2
    - expect: {blind: false, "test(aid, 5, sight)": 5, felt-severity(eye-damage): 0}
    - wait: 1 second
  expect: {blind: true, temporised: false, weakened-body.severity: 1, "test(aid, 5)": 5 + 1}

a score of 6 eases nothing:
  covers: temporise
  plan:
    - start: leg-injury
    - {do: temporise, with: {diagnosed: true, rolled: 6}}
  expect: {temporised: false, felt-severity(leg-injury): 1}

the mind takes its own test, with resolve, and has its own time:
  covers: temporise
  party: *party
  plan:
    - {start: psychotic-symptoms, who: [Ada]}
    - {start: leg-injury, who: [Ada]}
    - {do: temporise, by: Bo, with: {diagnosed: true, rolled: 7}}
    - expect: {reason: 4, felt-severity(leg-injury): 0}
    - {do: temporise, by: Bo, with: {kind: mental, diagnosed: true, rolled: 8}}
    - wait: 7 hours
    - expect: {reason: 5, felt-severity(leg-injury): 1}
    - wait: 5 hours
  expect: {reason: 4}
  says: resolve test for Ada passed

losing a hit point puts all that was temporised at severity 2, and nothing else:
  covers: temporise
  party: *party
  plan:
    - {start: eye-damage, who: [Ada]}
    - {start: psychotic-symptoms, who: [Ada]}
    - {do: temporise, by: Bo, with: {diagnosed: true, rolled: 7}}
    - {do: temporise, by: Bo, with: {kind: mental, diagnosed: true, rolled: 7}}
    - {start: leg-injury, who: [Ada]}
    - expect: {felt-severity(leg-injury): 1}
    - {do: hurt, who: [Ada]}
  expect: {blind: true, reason: 5 - 2, leg-injury.severity: 1, temporised: false}

a wound, a blow that does nothing, or a blow that comes too late brings no relapse:
  covers: temporise
  party: *party
  plan:
    - {start: eye-damage, who: [Ada]}
    - {do: temporise, by: Bo, with: {diagnosed: true, rolled: 7}}
    - {do: hurt, with: {amount: 0}}
    - run: {damage: {wounds: 1}}
    - wait: 7 hours
    - do: hurt
  expect: {eye-damage.severity: 1}

only what has been diagnosed is eased:
  covers: temporise
  plan:
    - start: eye-damage
    - start: leg-injury
    - {do: diagnose, with: {condition: leg-injury, rolled: 4}}
    - {do: temporise, with: {rolled: 7}}
  expect: {felt-severity(eye-damage): 1, felt-severity(leg-injury): 0}

temporising again starts the time afresh and takes in new conditions:
  covers: temporise
  party: *party
  plan:
    - {start: eye-damage, who: [Ada]}
    - {do: temporise, by: Bo, with: {diagnosed: true, rolled: 7}}
    - wait: 5 hours
    - {start: leg-injury, who: [Ada]}
    - {do: temporise, by: Bo, with: {diagnosed: true, rolled: 7}}
    - wait: 6 hours
    - expect: {felt-severity(eye-damage): 0, felt-severity(leg-injury): 0}
    - wait: 1 hour
  expect: {temporised: false}

a poorer success does not cut short a better one:
  covers: temporise
  party: *party
  plan:
    - {start: eye-damage, who: [Ada]}
    - {do: temporise, by: Bo, with: {diagnosed: true, rolled: 12}}
    - {do: temporise, by: Bo, with: {rolled: 7}}
  expect: {temporised.remaining: 17 hours}  # 4 + 3 + 5 * 2

a temporised condition is priced at its true severity, and its cure ends the risk:
  covers: [temporise, treat]
  stats: {credits: 20000}
  plan:
    - {start: leg-injury, with: {severity: 2}}
    - {do: temporise, with: {diagnosed: true, rolled: 7}}
    - {do: treat, with: {skip: [check, time]}}
    - start: leg-injury
    - do: hurt
  expect: {credits: 20000 - 2000 * 2 * 3, felt-severity(leg-injury): 1, temporised: false}

the GM adjusts, forbids or grants temporising:
  covers: gm-adjustments
  party: *party
  plan:
    - {start: eye-damage, who: [Ada]}
    - {do: temporise, by: Bo, with: {veto: true, diagnosed: true}}
    - {do: temporise, by: Bo, with: {waive: [diagnosis], penalty: 2, rolled: 8}}
    - expect: {temporised: false}
    - {do: temporise, by: Bo, with: {waive: [check, diagnosis], extra-time: 2 hours}}
  expect: {temporised.remaining: 9 hours}  # 4 + 3 + 2

clearing statuses is DS 2 plus 1 for each:
  covers: [temporise, statuses]
  plan:
    - start: dazed
    - start: stunned
    - {do: clear-statuses, with: {rolled: 3}}
    - expect: {dazed: true, stunned: true}
    - {do: clear-statuses, with: {rolled: 4}}
    - wait: 1 year
  expect: {has(status): false}

one status can be cleared alone:
  covers: statuses
  plan:
    - start: dazed
    - start: stunned
    - {do: clear-statuses, with: {statuses: [dazed, blind], rolled: 3}}
  expect: {dazed: false, stunned: true}

a status whose cause remains comes back:
  covers: statuses
  party: *party
  plan:
    - {start: envenomation, who: [Ada]}
    - {do: clear-statuses, by: Bo, with: {rolled: 3}}
    - wait: 7 hours - 1 second
    - expect: {stunned: false}
    - wait: 1 second
    - expect: {stunned: true}
    - {do: clear-statuses, by: Bo, with: {rolled: 3}}
    - expect: {stunned: false}
    - do: hurt
  expect: {stunned: true}

a status is no longer held off once the patient is well:
  covers: statuses
  plan:
    - start: envenomation
    - {do: clear-statuses, with: {rolled: 3}}
    - end: envenomation
    - start: stunned
  expect: {stunned: true, held-off: false}
