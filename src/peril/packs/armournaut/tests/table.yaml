# Each row of the d66 table at both its ends, and its treatment line at both severities.

arm-injury comes on 11 to 15, and severity 2 doubles its price:
  covers: [arm-injury, critical-hit, severity]
  stats: {credits: 100000}
  plan:
    - {start: critical-hit, with: {rolled: 11}}
    - {do: price-list, with: {condition: arm-injury}}
    - {start: critical-hit, with: {rolled: 15}}
    - {do: price-list, with: {condition: arm-injury}}
  expect: {arm-injury.severity: 2, arm-injury.ds: 3}
  says:
    - "arm-injury, skip none: 2000 cs (affordable), 7 days,"
    - "arm-injury, skip none: 4000 cs (affordable), 14 days,"

leg-injury comes on 16 to 23, and severity 2 doubles its price:
  covers: [leg-injury, critical-hit, severity]
  stats: {credits: 100000}
  plan:
    - {start: critical-hit, with: {rolled: 16}}
    - {do: price-list, with: {condition: leg-injury}}
    - {start: critical-hit, with: {rolled: 23}}
    - {do: price-list, with: {condition: leg-injury}}
  expect: {leg-injury.severity: 2, leg-injury.ds: 3}
  says:
    - "leg-injury, skip none: 2000 cs (affordable), 7 days,"
    - "leg-injury, skip none: 4000 cs (affordable), 14 days,"

brain-injury comes on 24 to 26, and severity 2 doubles its price:
  covers: [brain-injury, critical-hit, severity]
  stats: {credits: 100000}
  plan:
    - {start: critical-hit, with: {rolled: 24}}
    - {do: price-list, with: {condition: brain-injury}}
    - {start: critical-hit, with: {rolled: 26}}
    - {do: price-list, with: {condition: brain-injury}}
  expect: {brain-injury.severity: 2, brain-injury.ds: 5}
  says:
    - "brain-injury, skip none: 10000 cs (affordable), 3 days,"
    - "brain-injury, skip none: 20000 cs (affordable), 6 days,"

eye-damage comes on 31 to 33, and severity 2 doubles its price:
  covers: [eye-damage, critical-hit, severity]
  stats: {credits: 100000}
  plan:
    - {start: critical-hit, with: {rolled: 31}}
    - {do: price-list, with: {condition: eye-damage}}
    - {start: critical-hit, with: {rolled: 33}}
    - {do: price-list, with: {condition: eye-damage}}
  expect: {eye-damage.severity: 2, eye-damage.ds: 6}
  says:
    - "eye-damage, skip none: 8000 cs (affordable), 14 days,"
    - "eye-damage, skip none: 16000 cs (affordable), 28 days,"

ear-damage comes on 34 to 36, and severity 2 doubles its price:
  covers: [ear-damage, critical-hit, severity]
  stats: {credits: 100000}
  plan:
    - {start: critical-hit, with: {rolled: 34}}
    - {do: price-list, with: {condition: ear-damage}}
    - {start: critical-hit, with: {rolled: 36}}
    - {do: price-list, with: {condition: ear-damage}}
  expect: {ear-damage.severity: 2, ear-damage.ds: 3}
  says:
    - "ear-damage, skip none: 4000 cs (affordable), 21 days,"
    - "ear-damage, skip none: 8000 cs (affordable), 42 days,"

throat-damage comes on 41 to 42, and severity 2 doubles its price:
  covers: [throat-damage, critical-hit, severity]
  stats: {credits: 100000}
  plan:
    - {start: critical-hit, with: {rolled: 41}}
    - {do: price-list, with: {condition: throat-damage}}
    - {start: critical-hit, with: {rolled: 42}}
    - {do: price-list, with: {condition: throat-damage}}
  expect: {throat-damage.severity: 2, throat-damage.ds: 4}
  says:
    - "throat-damage, skip none: 1000 cs (affordable), 6 days,"
    - "throat-damage, skip none: 2000 cs (affordable), 12 days,"

internal-bleeding comes on 43 to 44, and severity 2 doubles its price:
  covers: [internal-bleeding, critical-hit, severity]
  stats: {credits: 100000}
  plan:
    - {start: critical-hit, with: {rolled: 43}}
    - {do: price-list, with: {condition: internal-bleeding}}
    - {start: critical-hit, with: {rolled: 44}}
    - {do: price-list, with: {condition: internal-bleeding}}
  expect: {internal-bleeding.severity: 2, internal-bleeding.ds: 7}
  says:
    - "internal-bleeding, skip none: 700 cs (affordable), 2 days,"
    - "internal-bleeding, skip none: 1400 cs (affordable), 4 days,"

weakened-body comes on 45 to 46, and severity 2 doubles its price:
  covers: [weakened-body, critical-hit, severity]
  stats: {credits: 100000}
  plan:
    - {start: critical-hit, with: {rolled: 45}}
    - {do: price-list, with: {condition: weakened-body}}
    - {start: critical-hit, with: {rolled: 46}}
    - {do: price-list, with: {condition: weakened-body}}
  expect: {weakened-body.severity: 2, weakened-body.ds: 3}
  says:
    - "weakened-body, skip none: 2000 cs (affordable), 30 days,"
    - "weakened-body, skip none: 4000 cs (affordable), 60 days,"

organ-trauma comes on 51 to 52, and severity 2 doubles its price:
  covers: [organ-trauma, critical-hit, severity]
  stats: {credits: 100000}
  plan:
    - {start: critical-hit, with: {rolled: 51}}
    - {do: price-list, with: {condition: organ-trauma}}
    - {start: critical-hit, with: {rolled: 52}}
    - {do: price-list, with: {condition: organ-trauma}}
  expect: {organ-trauma.severity: 2, organ-trauma.ds: 7}
  says:
    - "organ-trauma, skip none: 9000 cs (affordable), 10 days,"
    - "organ-trauma, skip none: 18000 cs (affordable), 20 days,"

respiratory-damage comes on 53 to 54, and severity 2 doubles its price:
  covers: [respiratory-damage, critical-hit, severity]
  stats: {credits: 100000}
  plan:
    - {start: critical-hit, with: {rolled: 53}}
    - {do: price-list, with: {condition: respiratory-damage}}
    - {start: critical-hit, with: {rolled: 54}}
    - {do: price-list, with: {condition: respiratory-damage}}
  expect: {respiratory-damage.severity: 2, respiratory-damage.ds: 8}
  says:
    - "respiratory-damage, skip none: 10000 cs (affordable), 1 day,"
    - "respiratory-damage, skip none: 20000 cs (affordable), 2 days,"

cardiac-damage comes on 55, and severity 2 doubles its price:
  covers: [cardiac-damage, critical-hit, severity]
  stats: {credits: 100000}
  plan:
    - {start: critical-hit, with: {rolled: 55}}
    - {do: price-list, with: {condition: cardiac-damage}}
    - {start: critical-hit, with: {rolled: 55}}
    - {do: price-list, with: {condition: cardiac-damage}}
  expect: {cardiac-damage.severity: 2, cardiac-damage.ds: 5}
  says:
    - "cardiac-damage, skip none: 20000 cs (affordable), 3 days,"
    - "cardiac-damage, skip none: 40000 cs (affordable), 6 days,"

spinal-damage comes on 56, and severity 2 doubles its price:
  covers: [spinal-damage, critical-hit, severity]
  stats: {credits: 100000}
  plan:
    - {start: critical-hit, with: {rolled: 56}}
    - {do: price-list, with: {condition: spinal-damage}}
    - {start: critical-hit, with: {rolled: 56}}
    - {do: price-list, with: {condition: spinal-damage}}
  expect: {spinal-damage.severity: 2, spinal-damage.ds: 10}
  says:
    - "spinal-damage, skip none: 30000 cs (affordable), 31 days,"
    - "spinal-damage, skip none: 60000 cs (affordable), 62 days,"

mood-symptoms comes on 61, and severity 2 doubles its price:
  covers: [mood-symptoms, critical-hit, severity]
  stats: {credits: 100000}
  plan:
    - {start: critical-hit, with: {rolled: 61}}
    - {do: price-list, with: {condition: mood-symptoms}}
    - {start: critical-hit, with: {rolled: 61}}
    - {do: price-list, with: {condition: mood-symptoms}}
  expect: {mood-symptoms.severity: 2, mood-symptoms.ds: 4}
  says:
    - "mood-symptoms, skip none: 8000 cs (affordable), 30 days,"
    - "mood-symptoms, skip none: 16000 cs (affordable), 60 days,"

dissociative-symptoms comes on 62, and severity 2 doubles its price:
  covers: [dissociative-symptoms, critical-hit, severity]
  stats: {credits: 100000}
  plan:
    - {start: critical-hit, with: {rolled: 62}}
    - {do: price-list, with: {condition: dissociative-symptoms}}
    - {start: critical-hit, with: {rolled: 62}}
    - {do: price-list, with: {condition: dissociative-symptoms}}
  expect: {dissociative-symptoms.severity: 2, dissociative-symptoms.ds: 6}
  says:
    - "dissociative-symptoms, skip none: 6000 cs (affordable), 28 days,"
    - "dissociative-symptoms, skip none: 12000 cs (affordable), 56 days,"

trauma-symptoms comes on 63, and severity 2 doubles its price:
  covers: [trauma-symptoms, critical-hit, severity]
  stats: {credits: 100000}
  plan:
    - {start: critical-hit, with: {rolled: 63}}
    - {do: price-list, with: {condition: trauma-symptoms}}
    - {start: critical-hit, with: {rolled: 63}}
    - {do: price-list, with: {condition: trauma-symptoms}}
  expect: {trauma-symptoms.severity: 2, trauma-symptoms.ds: 7}
  says:
    - "trauma-symptoms, skip none: 7000 cs (affordable), 31 days,"
    - "trauma-symptoms, skip none: 14000 cs (affordable), 62 days,"

psychotic-symptoms comes on 64, and severity 2 doubles its price:
  covers: [psychotic-symptoms, critical-hit, severity]
  stats: {credits: 100000}
  plan:
    - {start: critical-hit, with: {rolled: 64}}
    - {do: price-list, with: {condition: psychotic-symptoms}}
    - {start: critical-hit, with: {rolled: 64}}
    - {do: price-list, with: {condition: psychotic-symptoms}}
  expect: {psychotic-symptoms.severity: 2, psychotic-symptoms.ds: 5}
  says:
    - "psychotic-symptoms, skip none: 9000 cs (affordable), 20 days,"
    - "psychotic-symptoms, skip none: 18000 cs (affordable), 40 days,"

anxious-symptoms comes on 65, and severity 2 doubles its price:
  covers: [anxious-symptoms, critical-hit, severity]
  stats: {credits: 100000}
  plan:
    - {start: critical-hit, with: {rolled: 65}}
    - {do: price-list, with: {condition: anxious-symptoms}}
    - {start: critical-hit, with: {rolled: 65}}
    - {do: price-list, with: {condition: anxious-symptoms}}
  expect: {anxious-symptoms.severity: 2, anxious-symptoms.ds: 3}
  says:
    - "anxious-symptoms, skip none: 6000 cs (affordable), 21 days,"
    - "anxious-symptoms, skip none: 12000 cs (affordable), 42 days,"
