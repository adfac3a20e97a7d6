Esper Potential adds its tenth to its three Skills, which are mental:
  covers: wcrpg.psionics.skills
  stats: {esper-potential: 45, telepathy: 30, psychokinesis: 15}
  expect:
    check(telepathy): 34
    check(psychokinesis): 19
    check(clairvoyance-and-precognition): 4
    telepathy is mental: true

Telepathy may stand in for Intimidate, and Psychokinesis for Lifting:
  covers: [wcrpg.psionics.skills, example-14]
  stats: &esper {esper-potential: 25, telepathy: 48, psychokinesis: 48}
  dice: {d%: 50}
  plan:
    - {do: use-psionics, with: {skill: telepathy, instead-of: intimidate}}
    - {do: use-psionics, with: {skill: psychokinesis, instead-of: lifting}}
  expect: {nhp: 67}
  says: [telepathy stands in for intimidate, psychokinesis stands in for lifting, takes effect]

someone with no gift cannot try:
  covers: wcrpg.psionics.skills
  plan: [{do: use-psionics, with: {skill: telepathy}}]
  expect: {nhp: 67}

a non-psionic target adds ten to the Save, and being countered does no harm:
  covers: wcrpg.psionics.resistance
  party: &pair
    - {name: Ada, stats: *esper}
    - {name: Bo, stats: {willpower: 30}}
  dice: {d%: [50, 20]}
  plan: [&probe {do: use-psionics, with: {skill: telepathy}, by: Ada, who: [Bo]}]
  expect: {nhp: 67, psionics-today: 1}
  says: [has no effect]

one point more and the target gives way:
  covers: wcrpg.psionics.resistance
  party: *pair
  dice: {d%: [50, 21]}
  plan: [*probe]
  says: [takes effect]

a psionic target saves without the ten:
  covers: wcrpg.psionics.resistance
  party:
    - {name: Ada, stats: *esper}
    - {name: Bo, stats: {willpower: 30, esper-potential: 1}}
  dice: {d%: [50, 30]}
  plan: [*probe]
  says: [has no effect]

a failure costs its degree, and bars psionics until that has healed:
  covers: wcrpg.psionics.backlash
  stats: *esper
  dice: {d%: [56, 99]}
  plan:
    - &try {do: use-psionics, with: {skill: telepathy}}
    - *try
    - expect: {nhp: 67 - 6, hp: 67, psionically-spent: true, psionics-today: 1}
    - start: rest
    - wait: 1 hour
    - expect: {nhp: 67 - 3, psionically-spent: true}
    - wait: 1 hour
  expect: {psionically-spent: false}

only the backlash past 0 NHP is Lethal, and that must heal too:
  covers: wcrpg.psionics.backlash
  stats: {<<: *esper, nhp: 6}
  rulings: {damage-overflow: spills}
  dice: {d%: 59}
  plan:
    - *try
    - expect: {nhp: 0, hp: 67 - 3}
    - start: rest
    - wait: 23 hours
    - expect: {nhp: 6, psionically-spent: true}
    - wait: 1 hour
  expect: {psionically-spent: false}

attempts past the allowance take -10 and then -20, until the next day:
  covers: [wcrpg.psionics.daily-limit, example-15]
  stats: *esper    # 1 + 25 // 10 = 3 a day
  dice: {d%: 0}
  plan:
    - *try
    - *try
    - expect: {check(telepathy): 50}
    - *try
    - expect: {check(telepathy): 50 - 10, check(cunning): 32}
    - *try
    - expect: {check(psychokinesis): 50 - 20}
    - wait: 1 day
  expect: {check(telepathy): 50}

foresight is at -15:
  covers: wcrpg.psionics.foresight
  stats: &seer {esper-potential: 50, clairvoyance-and-precognition: 50, empathic-sense: 9}
  dice: {d%: [40, 41]}
  plan: [{do: foresee}, {do: foresee}]
  expect: {nhp: 67 - 1}
  says: [the hidden roll]

foresight has a hard limit of its own, which lifts the next day:
  covers: wcrpg.psionics.foresight
  stats: *seer    # 1 + 9 // 5 = 2 a day
  dice: {d%: [0, 0, 99]}
  plan:
    - do: foresee
    - do: foresee
    - do: foresee
    - expect: {nhp: 67, psionics-today: 2}
    - wait: 1 day
    - do: foresee
  expect: {nhp: 67 - (99 - 40)}

a Check that was rolled ahead comes up as it was seen, once:
  covers: wcrpg.psionics.foresight
  stats: {<<: *seer, telepathy: 45}
  dice: {d%: [0, 57, 0]}
  plan:
    - {do: foresee, with: {pre-roll: telepathy}}
    - *try
  expect: {nhp: 67 - 7, foreseen: false}
  says: [will be 57, has no effect]

a Save can be rolled ahead too:
  covers: wcrpg.psionics.foresight
  stats: *seer
  dice: {d%: [0, 90, 0], 3d5: 10, d(0..9): 5}
  plan:
    - {do: foresee, with: {pre-roll: reflex}}
    - {start: falling, with: {metres: 3, tumble: true}}
  expect: {hp: 67 - 10, foreseen: false}

a roll seen ahead waits for its own kind of Check:
  covers: wcrpg.psionics.foresight
  stats: {<<: *seer, telepathy: 45}
  dice: {d%: [0, 99, 0]}
  plan:
    - {do: foresee, with: {pre-roll: psychokinesis}}
    - *try
  expect: {nhp: 67, foreseen: true}

the day's count of psionics ends at midnight after a spell on the bench:
  plan:
    - run: {set: {psionics-today: 2}}
    - start: benched
    - wait: 4 hours
    - stop: benched
    - wait: 19 hours
    - expect: {psionics-today: 2}
    - wait: 1 hour
  expect: {psionics-today: 0}
