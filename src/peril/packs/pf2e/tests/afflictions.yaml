a success at the first save leaves no trace:
  stats: {fortitude: 0}
  dice: {d20: 17}
  plan: [start: giant-centipede-venom]
  expect: {giant-centipede-venom: false, hp.lost: 0}

each degree moves the stage its own way:
  stats: {fortitude: 10, hp: 50}
  dice: {d20: [6, 1, 19, 6, 8], d4: 2}
  plan:
    - start: giant-centipede-venom
    - expect: {giant-centipede-venom.stage: 1}
    - wait: 1 round
    - expect: {giant-centipede-venom.stage: 3, clumsy.value: 1}
    - wait: 1 round
    - expect: {giant-centipede-venom.stage: 1, clumsy: false, fatigued: true}
    - wait: 1 round
    - expect: {giant-centipede-venom.stage: 2}
    - wait: 1 round
  expect: {giant-centipede-venom.stage: 1, hp: 50 - 5 * 2}

the last stage repeats, and the maximum duration ends it with no last save:
  stats: {fortitude: 0, hp: 50}
  dice: {d20: 2, d4: 1}
  plan: [start: giant-centipede-venom, expect: {giant-centipede-venom.stage: 2}, wait: 6 rounds]
  expect: {giant-centipede-venom: false, hp: 50 - 6, fatigued: true, clumsy: false}

the maximum duration starts as the onset ends:
  stats: {fortitude: 0, hp: 90}
  dice: {d20: 15, d4: 1, d6: 1, d8: 1}
  plan:
    - start: arsenic
    - wait: 9 minutes
    - expect: {hp: 90, arsenic: true}
    - wait: 5 minutes 59 seconds
    - expect: {arsenic.stage: 3}
    - do: retch
    - wait: 1 second
  expect: {arsenic: false, hp: 85, sickened.value: 3, sickened.dc: 18}
  says: [cannot shake off the sickness yet]

another dose adds a stage, and leaves the maximum duration alone:
  stats: {fortitude: 0, hp: 50}
  dice: {d20: [10, 19, 10, 2], d4: 1}
  plan:
    - start: giant-centipede-venom
    - start: giant-centipede-venom
    - expect: {giant-centipede-venom.stage: 1}
    - wait: 3 seconds
    - start: giant-centipede-venom
    - expect: {giant-centipede-venom.stage: 2}
    - wait: 33 seconds
  expect: {giant-centipede-venom: false}

another dose during the onset adds a stage, but no time:
  stats: {fortitude: 0, hp: 50}
  dice: {d20: [10, 2], d8: 4}
  plan: [start: arsenic, wait: 5 minutes, start: arsenic, wait: 5 minutes]
  expect: {arsenic.stage: 3, hp: 46}

begun at its onset, it needs no save to reach stage 1:
  stats: {fortitude: 0, hp: 50}
  dice: {d4: 1}
  plan: [{start: arsenic, stage: incubating}, wait: 10 minutes]
  expect: {arsenic.stage: 1, hp: 49}

begun at an onset that it does not have, it is at stage 1 at once:
  stats: {fortitude: 0, hp: 50}
  dice: {d4: 1}
  plan: [{start: giant-centipede-venom, stage: incubating}]
  expect: {giant-centipede-venom.stage: 1}

a second exposure to a disease does nothing:
  stats: {fortitude: 0}
  dice: {d20: [10, 1]}
  plan: [start: cacodaemonia, start: cacodaemonia]
  expect: {cacodaemonia.stage: 1}

a virulent poison takes two successes in a row, and a critical success takes one stage:
  stats: {fortitude: 35, hp: 900, level: 1}
  dice: {d20: [1, 10, 2, 10, 10, 20], d6: 1}
  plan:
    - start: black-lotus-extract
    - wait: 1 minute 1 round
    - expect: {black-lotus-extract.stage: 2, hp: 900 - 15 - 1 - 15}
    - wait: 2 rounds
    - expect: {black-lotus-extract.stage: 3, drained.value: 2}
    - wait: 1 round
    - expect: {black-lotus-extract.stage: 2}
    - wait: 1 round
  expect: {black-lotus-extract.stage: 1, drained.value: 2}

two types of damage are resisted apart, and count as one blow:
  stats: {fortitude: 25, hp: 18}
  gear: [{resistance: {to: poison, amount: 10}}]
  dice: {d20: 10, d6: 6}
  plan: [start: urveth-venom]
  expect: {hp: 0, dying.value: 1}

damage that follows a critical failure is dying 2:
  stats: {fortitude: 0, hp: 4}
  dice: {d20: 2, d4: 4}
  plan: [start: giant-centipede-venom]
  expect: {dying.value: 2}

the last stage of goblin pox holds sickened at 1:
  stats: {fortitude: 20}
  dice: {d20: 19}
  plan: [{start: goblin-pox, stage: 3}, do: retch, do: retch]
  expect: {sickened.value: 1}

the fatigue of mortasheen outlasts a rest, and its last stage kills:
  stats: {fortitude: 0, hp: 40}
  dice: {d20: 2}
  plan: [start: mortasheen, do: finish-rest, expect: {fatigued: true, drained: false}, wait: 1 day]
  expect: {dead: true}

a curse may call for a Will save:
  stats: {will: 25, fortitude: 40, speed: 25}
  dice: {d20: 7}
  plan: [start: graveknights-curse, wait: 25 hours]
  expect: {doomed.value: 2, present-speed: 15}
