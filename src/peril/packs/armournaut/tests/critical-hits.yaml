a critical hit rolls d66:
  covers: critical-hit
  dice: {d66: 21}
  plan: [{start: critical-hit}]
  expect: {leg-injury.severity: 1, count(running(ailment)): 1}

a number that two dice cannot show is refused:
  covers: critical-hit
  plan: [{start: critical-hit, with: {rolled: 19}}]
  error: cannot show 19

66 worsens a physical condition and leaves a mental one alone:
  covers: [critical-hit, psychosomatic-symptoms]
  plan:
    - start: eye-damage
    - start: mood-symptoms
    - {start: critical-hit, with: {rolled: 66}}
  expect: {eye-damage.severity: 2, mood-symptoms.severity: 1, count(running(ailment)): 2}

66 with nothing to worsen rolls among the physical rows:
  covers: [critical-hit, psychosomatic-symptoms]
  dice: {d5: 5, d6: 6}
  plan: [{start: critical-hit, with: {rolled: 66}}]
  expect: {spinal-damage.severity: 1}

66 passes over a condition that is already at severity 2:
  covers: psychosomatic-symptoms
  dice: {d5: 4, d6: 1}
  plan:
    - {start: arm-injury, with: {severity: 2}}
    - start: psychosomatic-symptoms
  expect: {arm-injury.severity: 2, throat-damage.severity: 1}

of two conditions that could worsen, one does:
  covers: psychosomatic-symptoms
  dice: {d2: 1}
  plan: [{start: arm-injury}, {start: leg-injury}, {start: psychosomatic-symptoms}]
  expect: {arm-injury.severity + leg-injury.severity: 3}

the GM may choose which one worsens:
  covers: psychosomatic-symptoms
  plan:
    - start: arm-injury
    - start: leg-injury
    - {start: psychosomatic-symptoms, with: {worsens: leg-injury}}
  expect: {arm-injury.severity: 1, leg-injury.severity: 2}

the same injury three times is severity 2:
  covers: severity
  plan: [{start: leg-injury}, {start: leg-injury}, {start: leg-injury}]
  expect: {leg-injury.severity: 2}

a severe injury on top of a mild one is severity 2:
  covers: severity
  plan: [{start: leg-injury}, {start: leg-injury, with: {severity: 2}}]
  expect: {leg-injury.severity: 2}

the dead gain no conditions:
  covers: critical-hit
  plan: [{start: dead}, {start: critical-hit}]
  expect: {has(ailment): false}
