a condition held twice counts once, and ends with its last holder:
  plan:
    - start: hunger
    - start: vigil
    - expect: {test(grit): 40}
    - stop: hunger
    - expect: {weary: true}
    - stop: vigil
  expect: {weary: false, test(grit): 50}

a penalty's die is rolled once, and other picks what the stage's parts do not:
  dice: {d6: [4, 1]}
  plan: [start: ague, wait: 4 days, expect: {test(grit): 46}, wait: 1 day]
  expect: {test(grit): 46, test(wits): 38}

stopping an affliction does not cure it:
  plan: [start: ague, stop: ague]
  expect: {ague: true}

knocked down and revived three times is prone once:
  plan:
    - run: {set: {health: 1}}
    - run: {set: {health: 20}}
    - run: {set: {health: 1}}
    - run: {set: {health: 20}}
    - run: {set: {health: 1}}
    - stop: prone
  expect: {prone: false, down: true}

a held part outlives its rule, with the locals that it mentions:
  dice: {d6: 5}
  plan: [start: scar, expect: {scar: false, test(grit): 45}, wait: 1 day]
  expect: {test(grit): 50}

a derived stat follows a lasting change, which stops at the floor:
  plan: [run: {add: {grit: -15}}, expect: {wits: 25}, run: {add: {grit: -99}}, run: {add: {grit: 1}}]
  expect: {grit: 1}

a handler can cancel what its selector picks:
  plan: [start: ward, start: frost, wait: 3 hours, run: {damage: {health: 2}}]
  expect: {health: 18}

a handler can change the outcome of a check:
  dice: {d100: 100}
  plan: [start: luck, run: {test: grit, pass: {add: {tally: 1}}}]
  expect: {tally: 1}

a series stops at its first failure:
  dice: {d100: [50, 51, 1, 99]}
  plan: [run: [{test: grit, times: 5}, {add: {tally: margin}}, {test: grit}, {add: {tally: 100 * roll}}]]
  expect: {tally: -1 + 100}

the chance of a check follows its penalties:
  plan: [start: weary]
  expect: {chance(test(grit)): 40}

an action rolls on the actor's sheet, and is skipped where it has no target:
  party: [{name: Ada}, {name: Bo, stats: {wits: 90}}]
  dice: {d100: 80}
  plan: [{run: {damage: {health: 7}}, who: Ada}, {do: bandage, by: Bo}]
  expect: {health: 18}
  says: bandage skipped

a condition does nothing while it is prevented:
  plan: [start: weary, start: vigour, expect: {test(grit): 50}, stop: vigour]
  expect: {test(grit): 40}

a start that was prevented leaves nothing behind:
  plan: [start: vigour, start: weary, stop: vigour, start: hunger, stop: hunger]
  expect: {weary: false}

a condition that was lifted comes back with a new holder:
  plan: [start: hunger, end: weary, wait: 1 hour, expect: {weary: false}, start: vigil]
  expect: {weary: true}

a condition that was lifted comes back with its own cause:
  plan: [start: blow, end: dazed, damage: {strain: 1}, expect: {dazed: false}, damage: {strain: 4}]
  expect: {dazed: true}

a rule can renew a condition that was lifted:
  plan: [start: blow, end: dazed, start: blow]
  expect: {dazed: true}

what is added to a score for good is told from what is set:
  plan: [add: {grit: -5}, expect: {grit.change: -5}, set: {grit: 30}, add: {grit: 2}]
  expect: {grit.change: 2, grit: 32}
