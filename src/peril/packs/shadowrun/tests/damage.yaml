stun past ten boxes turns physical:
  covers: overflow
  dice: {d6: 1}
  plan:
    - {start: constant-toxin, with: {level: serious}}
    - wait: 4 hours
    - expect: {stun: 10, physical: 12 - 10, unconscious: true}
    - wait: 2 hours
  expect: {physical: 2 + 6}

a full physical track knocks out, and more than Body past it kills:
  covers: [overflow, death]
  stats: {body: 4}
  plan:
    - {do: hurt, with: {amount: 10, track: physical}}
    - expect: {unconscious: true}
    - run: {damage: {physical: 4}}
    - wait: 1 day
    - expect: {dead: false, physical: 14}
    - run: {damage: {physical: 1}}
  expect: {dead: true}

damage can be dealt to the unconscious:
  covers: overflow
  plan:
    - {do: hurt, with: {amount: 10}}
    - {do: hurt, with: {amount: 3}}
  expect: {physical: 3}

wound modifiers start at 1, 3 and 6 boxes, add up, and spare resistance:
  covers: wound-modifiers
  plan:
    - {do: hurt, with: {amount: 2}}
    - expect: {"test(willpower, 4)": 4 + 1}
    - {do: hurt, with: {amount: 3}}
    - expect: {"test(willpower, 4)": 4 + 2}
    - {do: hurt, with: {amount: 1}}
    - {do: hurt, with: {amount: 3, track: physical}}
  expect: {"test(willpower, 4)": 4 + 3 + 2, "test(body, resistance, 4)": 4}

each box of stun clears in an hour divided by the successes:
  covers: stun-recovery
  stats: {body: 2, willpower: 4, stun: 3}
  dice: {d6: [4, 4, 3, 3, 4, 4, 3, 3, 3]}  # two against 4, then four against 3, twice
  plan:
    - start: resting
    - wait: 29 minutes
    - expect: {stun: 3}
    - wait: 1 minute
    - expect: {stun: 2}
    - wait: 15 minutes
    - expect: {stun: 1}
    - wait: 15 minutes
  expect: {stun: 0}

with no successes the test is made again an hour later:
  covers: stun-recovery
  stats: {stun: 1}
  dice: {d6: [2, 2, 2, 3]}
  plan:
    - start: resting
    - wait: 79 minutes
    - expect: {stun: 1}
    - wait: 1 minute
  expect: {stun: 0}

rest wakes the unconscious and leaves physical damage:
  covers: stun-recovery
  stats: {stun: 10, physical: 1}
  dice: {d6: 7}  # three against 2 + 3 + 1
  plan:
    - start: resting
    - wait: 20 minutes
    - expect: {stun: 9, unconscious: false}
    - wait: 1 day
  expect: {stun: 0, physical: 1}

during exposure rest clears only other damage:
  covers: healing
  dice: {d6: [1, 1, 1, 5]}
  plan:
    - {start: constant-toxin, with: {level: moderate, every: 1 day}}
    - wait: 1 day
    - {do: hurt, with: {amount: 2}}
    - start: resting
    - wait: 12 hours
    - expect: {stun: 3}
    - stop: constant-toxin
    - wait: 1 hour  # three successes a box
  expect: {stun: 0}
  says: Rest cannot clear

a toxin's overflow is locked too:
  covers: healing
  party: [{name: Ada}, {name: Bo}]
  dice: {d6: 1}
  plan:
    - {start: constant-toxin, with: {level: serious}, who: [Ada]}
    - wait: 4 hours
    - {do: medical-care, with: {amount: 2}, by: Bo}
    - expect: {physical: 2}
    - stop: constant-toxin
    - {do: medical-care, with: {amount: 2}, by: Bo}
  expect: {physical: 0}

magic heals during exposure, against the background count:
  covers: healing
  party: [{name: Ada}, {name: Bo, stats: {sorcery: 4}, gear: [{filter-mask: 4}]}]
  dice: {d6: [1, 1, 1, 1, 1, 1, 5, 5, 5, 4]}
  plan:
    - {start: constant-toxin, with: {level: serious, background-count: 1}}
    - wait: 4 hours
    - {who: [Bo], expect: {"test(sorcery, magic, 4)": 5, "test(body, 4)": 4}}
    - {do: magical-healing, by: Bo}  # three successes: two physical boxes and one of stun
  expect: {physical: 0, stun: 9, unconscious: false}

someone without sorcery heals nothing by magic:
  covers: healing
  stats: {stun: 2}
  plan:
    - do: magical-healing
  expect: {stun: 2}
