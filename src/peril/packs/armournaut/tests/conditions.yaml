a pool scores 1 for a 4 or 5 and 2 for a 6:
  covers: test
  stats: {reason: 3, aid: 2}
  dice: {d6: [1, 3, 4, 5, 6]}
  plan: [{do: attempt, with: {skill: aid, ds: 4}}]
  says: aid test passed (4, needs at least 4)

a pool may count each 4 or more once:
  covers: test
  rulings: {pool-scoring: successes}
  stats: {reason: 3, aid: 2}
  dice: {d6: [1, 3, 4, 5, 6]}
  plan: [{do: attempt, with: {skill: aid, ds: 4}}]
  says: aid test failed (3, needs at least 4)

a pool may add up its faces:
  covers: test
  rulings: {pool-scoring: sum}
  stats: {reason: 3, aid: 2}
  dice: {d6: [1, 3, 4, 5, 6]}
  plan: [{do: attempt, with: {skill: aid, ds: 15}}]
  says: aid test passed (19, needs at least 15)

a skill can be pooled with another attribute:
  covers: test
  rulings: {aid-attribute: technique}
  stats: {reason: 9, technique: 1, aid: 1}
  expect: {"chance(test(aid, 1))": 75}  # two dice: 1 - 1/2 * 1/2

a typed score of 0 is used, and nothing is rolled:
  covers: test
  plan: [{do: attempt, with: {skill: aid, rolled: 0}}]
  says: aid test failed (0, needs at least 3)

an arm injury hinders the arm, and then stops it:
  covers: arm-injury
  plan:
    - start: arm-injury
    - expect: {"test(athletics, 5, arm)": 5 + 1, "test(athletics, 5, leg)": 5}
    - start: arm-injury
    - {do: attempt, with: {skill: athletics, relies-on: arm}}
  says: fails unrolled, because of arm-injury

a leg injury hinders the leg, and then stops it:
  covers: leg-injury
  plan:
    - start: leg-injury
    - expect: {"test(athletics, 5, leg)": 5 + 1, "test(athletics, 5, arm)": 5}
    - start: leg-injury
  expect: {"chance(test(athletics, 1, leg))": 0}

a brain injury can cost a brief action, in combat only:
  covers: brain-injury
  stats: {diligence: 2}
  dice: {d6: [4, 5]}
  plan:
    - start: brain-injury
    - {do: act, with: {kind: brief, in-combat: false}}
    - {do: act, with: {kind: tactical}}
    - {do: act, with: {kind: brief}}
  says:
    - takes the brief action
    - takes the tactical action
    - diligence test failed (2, needs at least 3)
    - loses the brief action

a severe brain injury puts every test 2 behind:
  covers: brain-injury
  plan:
    - start: brain-injury
    - expect: {"test(aid, 5)": 5}
    - start: brain-injury
  expect: {"test(aid, 5)": 5 + 2, "test(grit, 3)": 3 + 2}

eye damage hinders sight, and then blinds:
  covers: eye-damage
  plan:
    - start: eye-damage
    - expect: {"test(detect, 4, sight)": 4 + 1, "test(detect, 4, hearing)": 4, blind: false}
    - start: eye-damage
  expect: {blind: true}

ear damage hinders hearing, and then deafens:
  covers: ear-damage
  plan:
    - start: ear-damage
    - expect: {"test(detect, 4, hearing)": 4 + 1, deaf: false}
    - start: ear-damage
  expect: {deaf: true}

throat damage hinders speech, and then silences:
  covers: throat-damage
  plan:
    - start: throat-damage
    - expect: {"test(cunning, 4, speech)": 4 + 1, mute: false}
    - start: throat-damage
  expect: {mute: true}

internal bleeding wounds on manoeuvres and reflexes, and then on all but free actions:
  covers: internal-bleeding
  plan:
    - start: internal-bleeding
    - &manoeuvre {do: act, with: {kind: manoeuvre}}
    - &reflex {do: act, with: {kind: reflex}}
    - &tactical {do: act, with: {kind: tactical}}
    - &brief {do: act, with: {kind: brief}}
    - &free {do: act, with: {kind: free}}
    - expect: {wounds: 2}
    - start: internal-bleeding
    - *manoeuvre
    - *reflex
    - *tactical
    - *brief
    - *free
  expect: {wounds: 2 + 4}

a lost action opens no wound:
  covers: [internal-bleeding, cardiac-damage]
  dice: {d6: 1}
  plan:
    - {start: internal-bleeding, with: {severity: 2}}
    - start: cardiac-damage
    - do: act
  expect: {wounds: 0}

a weakened body makes every test 1 harder, and then 2:
  covers: weakened-body
  plan:
    - start: weakened-body
    - expect: {"test(resolve, 5)": 5 + 1}
    - start: weakened-body
  expect: {"test(resolve, 5)": 5 + 2}

organ trauma adds 1 to attacks only, and then exhausts as well:
  covers: organ-trauma
  stats: {hp: 20}
  plan:
    - start: organ-trauma
    - {do: hurt, with: {amount: 3}}
    - {do: hurt, with: {amount: 3, from-attack: false}}
    - expect: {hp: 20 - 4 - 3, exhausted: false}
    - start: organ-trauma
    - {do: hurt, with: {amount: 3}}
  expect: {hp: 13 - 4, levels(exhausted): 1}

severity 2 can be ruled to replace severity 1:
  covers: organ-trauma
  rulings: {severity-2-keeps-1: false}
  stats: {hp: 20}
  plan:
    - {start: organ-trauma, with: {severity: 2}}
    - {do: hurt, with: {amount: 3}}
  expect: {hp: 20 - 3, exhausted: true}

respiratory damage hinders effort, and then halves movement and suffocates:
  covers: respiratory-damage
  stats: {movement: 7, vehicle-movement: 20}
  plan:
    - start: respiratory-damage
    - expect: {"test(athletics, 3)": 3 + 2, "test(endurance, 3)": 3 + 2, "test(aid, 3)": 3}
    - expect: {movement: 7, suffocating: false}
    - start: respiratory-damage
  expect: {movement: 3, vehicle-movement: 20, suffocating: true}

cardiac damage puts a tactical action at DS 2, and then at DS 4 instead:
  covers: cardiac-damage
  stats: {diligence: 2}
  dice: {d6: [4, 4, 4, 6]}
  plan: [{start: cardiac-damage}, {do: act}, {start: cardiac-damage}, {do: act}]
  says:
    - diligence test passed (2, needs at least 2)
    - takes the tactical action
    - diligence test failed (3, needs at least 4)
    - loses the tactical action

spinal damage halves all movement, and then paralyses:
  covers: spinal-damage
  stats: {movement: 8, vehicle-movement: 20}
  plan:
    - start: spinal-damage
    - expect: {movement: 4, vehicle-movement: 10, paralysed: false}
    - start: spinal-damage
  expect: {paralysed: true}

each mental condition lowers its own attribute by 1, and then by 2 in all:
  covers:
    [mood-symptoms, dissociative-symptoms, trauma-symptoms, psychotic-symptoms, anxious-symptoms]
  stats: {diligence: 5, technique: 5, grit: 5, reason: 5, cunning: 5}
  plan:
    - start: mood-symptoms
    - expect: {diligence: 4, technique: 5}
    - start: dissociative-symptoms
    - expect: {technique: 4, grit: 5}
    - start: trauma-symptoms
    - expect: {grit: 4, reason: 5}
    - start: psychotic-symptoms
    - expect: {reason: 4, cunning: 5}
    - start: anxious-symptoms
    - expect: {cunning: 4}
    - run: {start: running(mental)}
  expect: {diligence: 3, technique: 3, grit: 3, reason: 3, cunning: 3}

a lowered attribute shrinks the pool:
  covers: psychotic-symptoms
  stats: {reason: 2, aid: 0}
  plan: [{start: psychotic-symptoms}]
  expect: {"chance(test(aid, 1))": 50}  # one die

a status with two causes stays until both are gone:
  covers: statuses
  plan:
    - {start: eye-damage, with: {severity: 2}}
    - start: blind
    - stop: blind
    - expect: {blind: true}
    - {do: treat, with: {waive: [check, credits, time, diagnosis]}}
  expect: {blind: false}

the highest level of a status counts:
  covers: statuses
  plan:
    - {start: hemorrhage, with: {level: 1}}
    - start: clotting-crisis
    - expect: {levels(hemorrhage): 2}
    - {do: treat, with: {waive: [check, credits, time, diagnosis]}}
  expect: {levels(hemorrhage): 1}

the blind, the deaf and the mute fail the tests that need what they lack, and no others:
  covers: [statuses, eye-damage, ear-damage, throat-damage]
  plan:
    - {start: eye-damage, with: {severity: 2}}
    - {do: attempt, with: {skill: detect, ds: 3, relies-on: [sight], rolled: 12}}
    - expect: {"bans(test, sight)": true, "bans(test, hearing)": false, "bans(test, speech)": false}
    - {start: ear-damage, with: {severity: 2}}
    - {start: throat-damage, with: {severity: 2}}
  expect: {"bans(test, hearing)": true, "bans(test, speech)": true, "bans(test, arm)": false}
  says: fails unrolled, because of blind

the paralysed use no limb, and the unconscious do nothing:
  covers: statuses
  plan:
    - start: paralysed
    - expect: {"bans(test, arm)": true, "bans(test, leg)": true, "bans(test, sight)": false}
    - start: unconscious
    - start: internal-bleeding
    - {do: act, with: {kind: manoeuvre}}
  expect: {"bans(test, sight)": true, wounds: 0}

plain damage is an attack, unless it is said to be something else:
  covers: organ-trauma
  stats: {hp: 20}
  plan:
    - start: organ-trauma
    - damage: {hp: 3}
    - expect: {hp: 20 - 4}
    - {do: hurt, with: {amount: 3}}
    - expect: {hp: 16 - 4}
    - {damage: {hp: 3}, as: other}
  expect: {hp: 12 - 3}

a severity that the GM lowers stays lowered when its causes are next added up:
  plan:
    - {start: weakened-body, with: {severity: 2}}
    - {change: weakened-body, with: {severity: 1}}
  expect: {weakened-body.severity: 1, weakened-body.apart: 1}
