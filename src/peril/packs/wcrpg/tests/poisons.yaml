# The ordinary sheet has 67 in each pool, Fortitude 37, and 32 on every Check.
a passed first series shrugs a poison off:
  covers: [wcrpg.poison.saves, wcrpg.poison.overdose]
  dice: {d%: 37}
  plan: [{start: overdose}, {wait: 1 hour}]
  expect: {overdose: false, hp: 67}

one pass spares a dose, a failure resets the streak, and two passes end it:
  covers: [wcrpg.poison.saves, wcrpg.poison.overdose]
  dice: {d%: [0, 0, 38, 0, 0, 0, 99, 0]}
  plan:
    - start: overdose
    - expect: {hp: 67 - 5}
    - wait: 1 minute
    - expect: {hp: 67 - 5}
    - wait: 2 minutes # a failure, then a pass
    - expect: {hp: 67 - 2 * 5, overdose: true}
    - wait: 1 minute
  expect: {hp: 67 - 2 * 5, overdose: false}

by the other reading a lone pass spares nothing:
  covers: wcrpg.poison.saves
  rulings: {poison-saves-one-pass: suffers}
  dice: {d%: [99, 0]}
  plan: [{start: overdose}, {wait: 2 minutes}]
  expect: {hp: 67 - 2 * 5, overdose: false}

a second exposure runs beside the first, and stop ends neither:
  covers: wcrpg.poison.saves
  dice: {d%: 99}
  plan: [{start: overdose}, {start: overdose}, {stop: overdose}, {wait: 1 minute}]
  expect: {hp: 67 - 2 * 2 * 5}

a poison does nothing by the wrong vector:
  covers: wcrpg.poison.saves
  plan: [{start: strychnine, with: {vector: contact}}]
  expect: {strychnine: false}

a poison's damage heals only once it has ended:
  covers: wcrpg.poison.saves
  dice: {d%: [99, 99, 99, 0]}
  plan:
    - start: rest
    - start: simple-poison
      with: {vector: bite, points: 10, pool: nhp, period: 2 hours}
    - wait: 7 hours # three doses, then one pass
    - expect: {nhp: 67 - 3 * 10}
    - wait: 2 hours 30 minutes
  expect: {simple-poison: false, nhp > 37: true}

Specialized Medicine cures at once, with one try in each period:
  covers: wcrpg.poison.treatment
  party: [{name: Ada}, {name: Bo, stats: {medicine: 100, specialized-medicine: 40}}]
  dice: {d%: [99, 51, 99, 50]}
  plan:
    - {start: overdose, who: [Ada]}
    - {do: treat-poison, by: Bo, who: [Ada]}
    - {do: treat-poison, by: Bo, who: [Ada]}
    - wait: 1 minute
    - expect: {overdose: true}
    - {do: treat-poison, by: Bo, who: [Ada]}
  expect: {overdose: false, hp: 67 - 2 * 5}
  says: too soon

Anti-Toxin adds 20 to the Check:
  covers: wcrpg.poison.treatment
  dice: {d%: [99, 52]}
  plan: [{start: overdose}, {do: anti-toxin}]
  expect: {overdose: false}

antibiotics do nothing against a poison:
  covers: wcrpg.poison.treatment
  dice: {d%: [99, 0]}
  plan: [{start: overdose}, {do: antibiotics}]
  expect: {overdose: true}

the book's shorthand is read as printed:
  covers: [wcrpg.poison.simple, example-12]
  dice: {d%: [99, 99, 0]}
  plan:
    - {start: simple-poison, with: "(Sting, 4 HP/min, One Save)"}
    - expect: {simple-poison.saves: 1, simple-poison.vector: "'sting'", hp: 67 - 4}
    - wait: 3 minutes
  expect: {hp: 67 - 2 * 4, simple-poison: false}

shorthand takes dice, NHP and longer periods:
  covers: wcrpg.poison.simple
  dice: {d%: 99, d5: [2, 5]}
  plan:
    - {start: simple-poison, with: "Bite, 1d5 NHP/10 minutes, Three Saves"}
    - wait: 10 minutes
  expect: {nhp: 67 - 2 - 5, hp: 67, simple-poison.saves: 3}

shorthand that does not fit is refused:
  covers: wcrpg.poison.simple
  plan: [{start: simple-poison, with: "Sting, nasty"}]
  error: does not fit

a sedative turns Lethal the round after 0 NHP, and runs out:
  covers: wcrpg.poison.sedative
  dice: {d%: 99, d10: 10, d5: 3}
  plan:
    - start: sedative
    - wait: 6 rounds
    - expect: {nhp: 67 - 7 * 10, hp: 67, unconscious: true}
    - wait: 1 hour
  expect: {nhp: 67 - 11 * 10, hp: 67 - 4 * 3, sedative: false}

the Unconscious still save against a sedative:
  covers: wcrpg.poison.sedative
  stats: {nhp: 10}
  dice: {d%: [99, 0], d10: 10}
  plan: [{start: sedative}, {wait: 2 rounds}]
  expect: {nhp: 0, hp: 67, sedative: false}

a tranquilizer stops at 0 NHP and holds the victim there for hours:
  covers: wcrpg.poison.tranquilizer
  dice: {d%: 99, d5: 3}
  plan:
    - start: tranquilizer
    - start: rest
    - wait: 3 hours
    - expect: {nhp: 0, hp: 67, tranquilizer: true}
    - wait: 1 hour
  expect: {nhp: 3, tranquilizer: false}

strychnine waits, accumulates, and gives its losses back:
  covers: wcrpg.poison.strychnine
  dice: {d%: [99, 99, 99, 0], 4d5: 10}
  plan:
    - start: strychnine
    - wait: 9 minutes 59 seconds
    - expect: {hp: 67, fatigued: false}
    - wait: 6 minutes 1 second
    - expect: {hp: 64, recuperation: 25 - 3, check(dexterous-maneuvers): 32 - 15, fatigued: true}
    - wait: 6 minutes
  expect: {hp: 64, recuperation: 25, check(dexterous-maneuvers): 32, fatigued: false}

a poison that is at work says that its onset is past changing:
  dice: {d%: 99}
  plan: [start: overdose, wait: 1 round, {change: overdose, with: {onset: 1 hour}}]
  expect: {hp.lost: 5}
  says: [its onset no longer matters]
