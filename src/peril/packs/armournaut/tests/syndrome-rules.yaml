a syndrome is diagnosed with one test, at its own DS plus its worst severity:
  covers: [syndromes, diagnose]
  plan:
    - start: rabies
    - {do: diagnose, with: {rolled: 9}}
  expect: {rabies.shortfall: 8 + 2 - 9}
  says: detect test failed

a part of a syndrome is not treated alone:
  covers: syndromes
  plan:
    - start: rabies
    - {do: treat, with: {condition: leg-injury, waive: [check, credits, time, diagnosis]}}
  expect: {leg-injury: true}
  says: leg-injury is part of a syndrome

skipping multiplies a syndrome's own line:
  covers: [syndromes, treat]
  stats: {credits: 70000}
  plan:
    - start: sepsis
    - {do: treat, with: {condition: sepsis, diagnosed: true, skip: [check, time]}}
  expect: {credits: 70000 - 3 * 20000, has(ailment): false}

a syndrome is temporised as one, keeps its extra effect, and relapses as one:
  covers: [syndromes, temporise]
  stats: {reason: 5}
  plan:
    - start: decompression-sickness
    - {do: temporise, with: {diagnosed: true, rolled: 7}}
    - expect: {reason: 5, "test(athletics, 3)": 3, dazed: true}
    - do: hurt
  expect: {reason: 5 - 2, respiratory-damage.severity: 2}

a condition from two syndromes is severity 2 until one is cured:
  covers: syndromes
  plan:
    - start: cold-injury
    - start: blood-parasite
    - expect: {weakened-body.severity: 2}
    - {do: treat, with: {condition: cold-injury, waive: [check, credits, time, diagnosis]}}
  expect: {weakened-body.severity: 1, respiratory-damage: false, blood-parasite: true}

catching a syndrome twice changes nothing:
  covers: syndromes
  plan: [{start: cold-injury}, {start: cold-injury}]
  expect: {weakened-body.severity: 1}
  says: catching it again changes nothing

a cure leaves the severity that another syndrome's psychosomatic part gave:
  covers: [potts-disease, spinal-autoimmune-disease]
  plan:
    - start: spinal-autoimmune-disease
    - start: potts-disease
    - {do: treat, with: {condition: potts-disease, waive: [check, credits, time, diagnosis]}}
    - expect: {spinal-damage.severity: 2, paralysed: true, weakened-body: false}
    - &cure-all {do: treat, with: {waive: [check, credits, time, diagnosis]}}
  expect: {has(ailment): false, paralysed: false}

a syndrome that is ended takes its conditions with it:
  covers: syndromes
  plan: [{start: sepsis}, {wait: 1 day}, {end: sepsis}]
  expect: {has(ailment): false, has(status): false, grit: 3}

a syndrome's severe part worsens a mild condition:
  covers: [syndromes, severity]
  plan:
    - start: cold-injury
    - start: silicosis
    - expect: {respiratory-damage.severity: 2}
    - end: silicosis
  expect: {respiratory-damage.severity: 1, eye-damage: false}

an injury from before or during a syndrome outlasts its cure:
  covers: syndromes
  plan:
    - start: leg-injury
    - start: rabies
    - start: mood-symptoms
    - expect: {leg-injury.severity: 2, mood-symptoms.severity: 2}
    - {do: treat, with: {condition: rabies, waive: [check, credits, time, diagnosis]}}
  expect: {leg-injury.severity: 1, mood-symptoms.severity: 1}

an older injury is treated at its own price, and the syndrome's share stays:
  covers: [syndromes, treat]
  stats: {credits: 10000}
  plan:
    - start: leg-injury
    - start: rabies
    - {do: treat, with: {condition: leg-injury, diagnosed: true, rolled: 3}}
    - wait: 7 days
    - expect: {leg-injury.severity: 1, credits: 10000 - 2000}
    - end: rabies
  expect: {has(ailment): false}

a relapse lasts until the last of its causes is cured:
  covers: [syndromes, temporise]
  plan:
    - start: cold-injury
    - {do: temporise, with: {diagnosed: true, rolled: 8}}  # 7, and 1 for the weakened body
    - do: hurt
    - start: blood-parasite
    - end: blood-parasite
    - expect: {weakened-body.severity: 2}
    - *cure-all
  expect: {has(ailment): false}

a mixed syndrome is not temporised as mental, and the GM is told why:
  covers: [syndromes, temporise]
  plan:
    - start: acarid-infestation
    - {do: temporise, with: {kind: mental, diagnosed: true, rolled: 12}}
  expect: {temporised: false}
  says: acarid-infestation has a physical part

a psychosomatic part may worsen an older injury, and its cure takes back just that:
  covers: fungal-overgrowth
  plan:
    - start: leg-injury
    - start: fungal-overgrowth
    - expect: {leg-injury.severity: 2}
    - {do: treat, with: {condition: fungal-overgrowth, waive: [check, credits, time, diagnosis]}}
  expect: {leg-injury.severity: 1, weakened-body: false}

sepsis brings collapse after 24 hours, which a course of treatment lifts:
  covers: sepsis
  plan:
    - start: sepsis
    - wait: 24 hours - 1 second
    - expect: {unconscious: false}
    - wait: 1 second
    - expect: {unconscious: true}
    - &begin {do: treat, with: {waive: [check, credits, diagnosis]}}
  expect: {unconscious: false, sepsis: true}

sepsis that is treated in time brings no collapse:
  covers: sepsis
  plan: [{start: sepsis}, {wait: 23 hours}, *begin, {wait: 2 days}]
  expect: {unconscious: false, sepsis: true}

untreated encephalitis and rabies advance after their assumed delays:
  covers: [viral-encephalitis, rabies]
  plan:
    - start: viral-encephalitis
    - start: rabies
    - wait: 1 day
    - expect: {unconscious: true, frenzied: false}
    - wait: 6 days
  expect: {frenzied: true}

the blindness of optic nerve damage passes:
  covers: optic-nerve-damage
  plan: [{start: optic-nerve-damage}, {wait: 24 hours}]
  expect: {blind: false, optic-nerve-damage: true}

silicosis suffocates during exertion even while it is temporised:
  covers: silicosis
  plan:
    - start: silicosis
    - {do: temporise, with: {diagnosed: true, rolled: 7}}
    - expect: {suffocating: false}
    - start: exertion
    - expect: {suffocating: true}
    - stop: exertion
  expect: {suffocating: false}

the carer's cure item pays, doubles nothing and is used up:
  covers: cure-items
  party: [{name: Ada, stats: {credits: 100}}, {name: Bo, gear: [polyvalent-antivenom]}]
  plan:
    - {start: envenomation, who: [Ada]}
    - {do: treat, by: Bo, with: {diagnosed: true, rolled: 7}}
    - {expect: {polyvalent-antivenom: false}, who: [Bo]}
    - wait: 3 days
  expect: {envenomation: false, credits: 100}

a facility is not used up:
  covers: cure-items
  gear: [hyperbaric-chamber-access]
  plan:
    - start: decompression-sickness
    - {do: treat, with: {diagnosed: true, skip: [check, time]}}
  expect: {decompression-sickness: false, hyperbaric-chamber-access: true}

the wrong item pays for nothing, and a declared one does:
  covers: cure-items
  gear: [acaricides]
  plan:
    - start: envenomation
    - {do: treat, with: {diagnosed: true, skip: [check, time]}}
    - expect: {envenomation: true}
    - {do: treat, with: {cure-item: true, skip: [check, time]}}
  expect: {envenomation: false, acaricides: true}

a homebrew syndrome takes the highest DS, cost and time of its parts:
  covers: homebrew-syndrome
  stats: {credits: 30000}
  plan:
    - start: homebrew-syndrome
      with: {conditions: [internal-bleeding, cardiac-damage], severe: [ear-damage]}
    - {do: diagnose, with: {rolled: 8}}
    - {do: treat, with: {rolled: 7}}
    - wait: 42 days - 1 second  # the ears, at 21 * 2
    - expect: {homebrew-syndrome: true, credits: 30000 - 20000}  # the heart
    - wait: 1 second
  expect: {has(ailment): false}
  says: ["(8, needs at least 8)", "(7, needs at least 7)"]  # the bleeding

a homebrew syndrome may have part of a line, and extra effects:
  covers: homebrew-syndrome
  stats: {credits: 3000, vigor: 5}
  plan:
    - start: homebrew-syndrome
      with:
        conditions: [mood-symptoms, anxious-symptoms]
        cost: 500
        statuses: [dazed]
        lowers: vigor
        lowers-by: 2
    - expect: {dazed: true, vigor: 3}
    - {do: treat, with: {diagnosed: true, skip: [time], rolled: 8}}
  expect: {dazed: false, vigor: 5, credits: 3000 - 2 * 500}
  says: resolve test passed (8, needs at least 8)  # 4 * 2

a homebrew syndrome can be free to treat:
  covers: homebrew-syndrome
  plan:
    - {start: homebrew-syndrome, with: {conditions: [cardiac-damage], cost: 0}}
    - {do: treat, with: {diagnosed: true, skip: [check, time]}}
  expect: {has(ailment): false}

two homebrew syndromes run side by side, and each has its own cure:
  covers: homebrew-syndrome
  stats: {credits: 50000}
  plan:
    - {start: homebrew-syndrome, with: {conditions: [arm-injury]}}
    - {start: homebrew-syndrome, with: {conditions: [eye-damage], statuses: [dazed]}}
    - expect: {arm-injury: true, eye-damage: true, dazed: true}
    - do: treat
      with: {condition: homebrew-syndrome, including: eye-damage, diagnosed: true, rolled: 6}
    - wait: 14 days
    - expect: {arm-injury: true, eye-damage: false, dazed: false, credits: 50000 - 8000}
    - {do: treat, with: {diagnosed: true, skip: [check, time]}}
  expect: {has(ailment): false, credits: 42000 - 3 * 2000}

a syndrome that is changed gives its new conditions, and takes back the old:
  covers: homebrew-syndrome
  plan:
    - {start: homebrew-syndrome, with: {conditions: [arm-injury, leg-injury]}}
    - {change: homebrew-syndrome, with: {conditions: [eye-damage], severe: [leg-injury]}}
    - expect: {arm-injury: false, eye-damage.severity: 1, leg-injury.severity: 2}
    - {change: homebrew-syndrome, with: {conditions: [ear-damage]}}
    - expect: {eye-damage: false, ear-damage: true}
    - end: homebrew-syndrome
  expect: {has(ailment): false}

a syndrome of nothing is refused:
  covers: homebrew-syndrome
  plan: [{start: homebrew-syndrome}]
  error: needs some conditions
