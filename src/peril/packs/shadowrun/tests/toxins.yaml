# Where one character rolls, the d6 are the Power's and then Body's, which is 3 unless given.

the first check comes after two hours:
  covers: toxic-area
  dice: {d6: [4, 1]}
  plan:
    - start: toxic-area
    - wait: 1 hour 59 minutes
    - expect: {stun: 0}
    - wait: 1 minute
  expect: {stun: 1}

the rating gives the wound level:
  covers: [toxic-area, boxes]
  party: [{name: Ada}, {name: Bo}, {name: Cy}, {name: Di}]
  dice: {d6: 1}
  plan:
    - {start: toxic-area, with: {rating: 1}, who: [Ada]}
    - {start: toxic-area, with: {rating: 2}, who: [Bo]}
    - {start: toxic-area, with: {rating: 3}, who: [Cy]}
    - {start: toxic-area, with: {rating: 4}, who: [Di]}
    - wait: 2 hours
    - {who: [Ada], expect: {stun: 1}}
    - {who: [Bo], expect: {stun: 3}}
    - {who: [Cy], expect: {stun: 6}}
    - {who: [Di], expect: {stun: 10, physical: 0, unconscious: true}}

the Power is rolled anew for each check:
  covers: toxic-area
  dice: {2d6: [4, 5], 3d6: 12}  # Body shows three fours each time
  plan:
    - {start: toxic-area, with: {rating: 2, every: 30 minutes}}
    - wait: 1 hour
  expect: {stun: 1 + 3}

every two successes take off a level:
  covers: [staging, resistance]
  stats: {body: 5}
  dice: {d6: [4, 4, 4, 3, 3, 4, 4, 4, 4, 3]}
  plan:
    - {start: constant-toxin, with: {power: 4, level: serious}}
    - wait: 2 hours
    - expect: {stun: 3}
    - wait: 2 hours
  expect: {stun: 3 + 1}

below Light there is no damage:
  covers: [staging, constant-toxin]
  dice: {d6: 5}
  plan:
    - {start: constant-toxin, with: {power: 5, level: L}}
    - wait: 1 day
  expect: {stun: 0}

sixes rolled again can reach a high target:
  covers: resistance
  dice: {d6: [9, 14, 8]}
  plan:
    - {start: constant-toxin, with: {power: 9, level: M}}
    - wait: 2 hours
  expect: {stun: 1}

the target is never below 2:
  covers: resistance
  gear: [{filter-mask: 3}]
  dice: {d6: 1}
  plan:
    - {start: constant-toxin, with: {power: 4, level: moderate}}
    - wait: 2 hours
  expect: {stun: 3}

protection comes off the Power:
  covers: protection
  gear: [{filter-mask: 3}]
  dice: {d6: [5, 5, 4]}
  plan:
    - {start: constant-toxin, with: {power: 8, level: moderate}}
    - wait: 2 hours
  expect: {stun: 1}

a Power brought to 0 needs no test, allergy or not:
  covers: protection
  stats: {allergy: severe}
  gear: [{filter-implant: 4}]
  plan:
    - {start: constant-toxin, with: {power: 4, level: deadly}}
    - wait: 2 hours
  expect: {stun: 0}
  says: does not get past

gear counts only on its own route:
  covers: protection
  party:
    - {name: Ada, gear: [{filter-mask: 6}]}
    - {name: Bo, gear: [{sealed-suit: 6}]}
    - {name: Cy, gear: [{radiation-suit: 6}]}
  dice: {d6: 1}
  plan:
    - {start: constant-toxin, with: {power: 6, level: light}}
    - {start: constant-toxin, with: {power: 6, level: moderate, route: contact}}
    - {start: constant-toxin, with: {power: 6, level: serious, route: radiation}}
    - wait: 2 hours
    - {who: [Ada], expect: {stun: 3 + 6}}
    - {who: [Bo], expect: {stun: 1 + 6}}
    - {who: [Cy], expect: {stun: 1 + 3}}

a mask and an implant do not add up:
  covers: protection
  gear: [{filter-mask: 2}, {filter-implant: 3}]
  expect: {protection(inhaled): 3}

corrosives deal physical damage:
  covers: toxic-area
  dice: {d6: 1}
  plan:
    - {start: toxic-area, with: {rating: 2, physical: true}}
    - wait: 2 hours
  expect: {physical: 3, stun: 0}

an allergy raises the resistance target and no other:
  covers: allergy
  party:
    - {name: Ada, stats: {allergy: mild}}
    - {name: Bo, stats: {allergy: moderate}}
    - {name: Cy, stats: {allergy: severe}}
  plan:
    - {who: [Ada], expect: {"test(body, resistance, 5)": 6, "test(body, 5)": 5}}
    - {who: [Bo], expect: {"test(body, resistance, 5)": 7}}
    - {who: [Cy], expect: {"test(body, resistance, 5)": 9}}

an allergy can turn successes into failures:
  covers: allergy
  stats: {allergy: mild}
  dice: {d6: 4}
  plan:
    - {start: constant-toxin, with: {power: 4}}
    - wait: 2 hours
  expect: {stun: 1}

there is no rating 5:
  covers: toxic-area
  plan:
    - {start: toxic-area, with: {rating: 5}}
  error: at most 4

a change to a running exposure's interval moves its next check:
  covers: constant-toxin
  dice: {d6: 1}
  plan:
    - {start: constant-toxin, with: {power: 4, level: light}}
    - wait: 10 minutes
    - {change: constant-toxin, with: {every: 30 minutes, level: moderate}}
    - wait: 50 minutes
  expect: {stun: 2 * 3}
