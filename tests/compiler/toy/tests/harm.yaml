healing passes over locked damage, and says why:
  plan: [start: frost, wait: 3 hours, run: {damage: {health: 4}}, run: {heal: {health: 10}}]
  expect: {health: 17, "harm(health, frost)": 3}
  says: health cannot heal, because of frost

a lock can let one kind of healing through:
  plan: [start: frost, wait: 3 hours, run: {heal: {health: 10}, as: magic}]
  expect: {health: 20}

healing can be for one cause only:
  plan:
    - start: frost
    - wait: 3 hours
    - stop: frost
    - run: [damage: {health: 4}, {heal: {health: 10}, only: frost}]
  expect: {health: 16}

a lower maximum leaves a wounded character's points alone:
  plan: [run: {damage: {health: 8}}, start: wounded, expect: {health: 12, health.max: 17}, stop: wounded]
  expect: {health: 12, health.max: 20}

a lower maximum takes a healthy character's points with it:
  plan: [start: wounded, expect: {health: 17, health.max: 17}, stop: wounded]
  expect: {health: 17, health.max: 20}

damage follows a rule into what it becomes:
  plan: [start: chill, wait: 1 hour, run: {heal: {health: 10}}]
  expect: {chill: false, health: 16, "harm(health, frost)": 4}

a track that counts up stops at both ends:
  plan: [run: {damage: {strain: 15}}, expect: {strain: 10}, run: {heal: {strain: 15}}]
  expect: {strain: 0}

reducing to a level never heals:
  plan: [run: {reduce: {health: 8}}, run: {reduce: {health: 12}}]
  expect: {health: 8}

the room under a lifted maximum is put down to what lowered it:
  plan: [start: wounded, stop: wounded]
  expect: {"harm(health, wounded)": 3}

plain damage is of the track's first type:
  plan: [start: padding, damage: {health: 8}, {damage: {health: 8}, as: flame}]
  expect: {health: 20 - 4 - 8}

a blast is rolled once for all, and anew for the next step:
  party: [{name: A}, {name: B}]
  dice: {d6: [5, 2, 1]}
  plan:
    - start: blast
    - {expect: {health: 15}, who: B}
    - {start: blast, who: A}
    - {start: blast, who: B}
    - {expect: {health: 14}, who: B}
  expect: {health: 13}

a scheduled blast is rolled once for all:
  party: [{name: A}, {name: B}]
  dice: {d6: [5, 2, 1]}
  plan: [{every: 1 hour, then: [start: blast]}, wait: 2 hours, {expect: {health: 13}, who: B}]
  expect: {health: 13}

a branch that ends a rule spares the steps after it:
  dice: {d100: 1}
  plan: [start: pit]
  expect: {health: 20, tally: 0}

steps that follow an end in its own list still run:
  dice: {d100: 100}
  plan: [start: pit]
  expect: {health: 15, tally: 1}

a repeat stops when its rule has ended:
  dice: {d100: [100, 1, 100]}
  plan: [start: gauntlet]
  expect: {health: 18}

a track can be tested like a stat:
  dice: {d100: 21}
  plan: [start: sapping]
  expect: {tally: 1}

a procedure that ends its rule spares the steps after it:
  dice: {d100: 1}
  plan: [start: snare]
  expect: {health: 20}

so does a branch that stops the rule by name:
  dice: {d100: 100}
  plan: [set: {tally: 9}, start: snare]
  expect: {health: 20}
