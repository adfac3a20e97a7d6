# The ordinary sheet has 67 in each pool, Fortitude 37, and 32 on every Check.
a dose on an edge is the higher level:
  covers: wcrpg.radiation.dose
  dice: {d%: 0}
  plan:
    - {start: radiation, with: {grays: 0.5}}
    - expect: {radiation.level: 3}
    - {start: radiation, with: {grays: 50}}
  expect: {radiation.level: 10, level-for-grays(49.9): 9, level-for-grays(0.05): 1}

a tiny dose is harmless:
  covers: wcrpg.radiation.dose
  plan:
    - {start: radiation, with: {grays: 0.04}}
    - wait: 1 day
  expect: {has(radiation-sickness): false}

a random level runs to ten:
  covers: wcrpg.radiation.dose
  dice: {d10: 10, d%: 0}
  plan: [{start: radiation}]
  expect: {radiation.level: 10}

only a higher level prompts new Saves, and it replaces a course that is incubating:
  covers: wcrpg.radiation.dose
  dice: {d%: 99, d5: 1, d2: 1}
  plan:
    - {start: radiation, with: {level: 5}}
    - {start: radiation, with: {level: 4}}
    - expect: {radiation-5: true, radiation-4: false}
    - {start: radiation, with: {level: 6}}
  expect: {radiation-5: false, radiation-6: true}
  says: Doses do not add up

a higher dose does not put off the first symptoms:
  covers: wcrpg.radiation.dose
  dice: {d%: 99, d5: [1, 5], d2: 1, d10: 3}
  plan:
    - start: radiation-5 # incubates for 2 hours
    - wait: 90 minutes
    - {start: radiation, with: {level: 6}} # would for 6
    - wait: 30 minutes
  expect: {radiation-6.stage: 1, radiation-5: false}

curing a second dose leaves the first to run its course:
  covers: [wcrpg.radiation.dose, wcrpg.radiation.anti-toxin]
  dice: {d%: [0, 99, 99, 0, 0], d5: 1, d2: 1, d10: 1}
  plan:
    - start: radiation-8
    - wait: 5 days
    - {start: radiation, with: {level: 9}}
    - stop: radiation
    - expect: {radiation-8.stage: 3, radiation-9.stage: incubation, fatigued: true}
    - do: anti-toxin # fails against the first, and passes against the second
    - expect: {radiation-8.stage: 3, radiation-9: false}
    - wait: 4 days
  expect: {dead: true}

a second dose does not lift a first that is killing, or one too mild to treat:
  covers: wcrpg.radiation.dose
  party: [{name: Ada}, {name: Bo}]
  dice: {d%: 99, d5: 1, d2: 1, d10: 1}
  plan:
    - {start: radiation-9, stage: 4, who: [Ada]}
    - {start: radiation-2, who: [Bo]}
    - {start: radiation, with: {level: 10}}
    - wait: 70 minutes
    - {expect: {radiation-2: true, radiation-10: true}, who: [Bo]}
  expect: {dead: true}

ending a sickness takes with it what had a timer of its own:
  covers: wcrpg.radiation.level-2
  dice: {d5: 1, d2: 2}
  plan: [start: radiation-2, end: radiation-2]
  expect: {health: 0}

level I takes one Save, 5 harder every ten minutes:
  covers: [wcrpg.radiation.saves, example-13]
  dice: {d%: [37, 32, 28], d5: 1}
  plan:
    - {start: radiation, with: {level: 1}}
    - wait: 19 minutes
    - expect: {radiation-1: false}
    - wait: 1 minute
  expect: {radiation-1: true}

level II takes two Saves, and stop leaves the sickness:
  covers: [wcrpg.radiation.saves, example-13]
  dice: {d%: [0, 99], d5: 1, d2: 1}
  plan: [{start: radiation, with: {level: 2}}, {stop: radiation}]
  expect: {radiation-2: true}

leaving resets the penalty:
  covers: wcrpg.radiation.saves
  dice: {d%: 37, d5: 1}
  plan: &out-and-back
    - {start: radiation, with: {level: 1}}
    - stop: radiation
    - {start: radiation, with: {level: 1}}
  expect: {radiation-1: false}

by the other reading the penalty resumes:
  covers: wcrpg.radiation.saves
  rulings: {time-re-entry: resumes}
  dice: {d%: 37, d5: 1}
  plan: *out-and-back
  expect: {radiation-1: true}

symptoms outlive Stage III, and healing waits for the last of them:
  covers: [wcrpg.radiation.progression, wcrpg.radiation.level-4]
  stats: {sex: male}
  dice: {d%: [74, 10], d2: 1, 4d5: 19, 2d5: 3, d5: 5, d10: 2}
  plan:
    - start: radiation-4
    - start: rest
    - wait: 1 day # 5 + 19 hours
    - expect: {radiation-4.stage: 2, nhp: 65, hp: 62}
    - wait: 14 days
    - expect: {check(concentration): 27, recuperation: 20, health: -2, infertile: true}
    - wait: 20 days
    - expect: {radiation-4.stage: 4, fatigued: true}
    - wait: 13 days
    - expect: {fatigued: false, recuperation: 25, health: -2, hp: 62, infertile: true}
    - wait: 3 days
  expect: {radiation-4: false, health: 0, infertile: false, hp > 62: true}

Stage IV still comes when the symptoms have gone first:
  covers: [wcrpg.radiation.progression, wcrpg.radiation.level-4]
  stats: {pregnant: true}
  dice: {d%: [49, 9], d2: 1, 4d5: 19, 2d5: 2, d5: 1, d10: 9}
  plan:
    - start: radiation-4
    - wait: 27 days # 1 + 10 + 16
    - expect: {fatigued: false, pregnant: false, radiation-4.stage: 3}
    - wait: 1 day 70 minutes
  expect: {dead: true}

antibiotics in Stage I borrow the late stages of the level below, once:
  covers: wcrpg.radiation.antibiotics
  party: &medic [{name: Ada}, {name: Bo}]
  dice: {d%: [32, 0, 99], d2: 2, d5: 1, d10: 0}
  plan:
    - {start: radiation-6, who: [Ada]}
    - wait: 2 hours
    - &antibiotics {do: antibiotics, by: Bo, who: [Ada]}
    - wait: 1 day
    - *antibiotics
    - wait: 11 days
  expect: {radiation-5.stage: 3, health: -3, bleeder: 0, radiation-suffered: 6}

late stages that are borrowed come in full, even to someone who has had them before:
  covers: wcrpg.radiation.antibiotics
  party: *medic
  dice: {d%: [99, 0, 0, 9], d2: 1, d5: 5, d10: 0}
  plan:
    - {start: radiation-4, stage: 3, who: [Ada]} # survived after 8 days, and ill for 10 weeks
    - wait: 9 days
    - {start: radiation-5, stage: 2, who: [Ada]}
    - *antibiotics # a Check for each
    - wait: 23 days # 14 in Stage II, and 8 in Stage III
  expect: {dead: true}

antibiotics leave level IV with no late stages:
  covers: wcrpg.radiation.antibiotics
  party: *medic
  dice: {d%: 0, d2: 1, d5: 1, d10: 0}
  plan: [{start: radiation-4, who: [Ada]}, {wait: 5 hours}, *antibiotics, {wait: 11 days}]
  expect: {has(radiation-sickness): false, fatigued: false}

antibiotics may be tried once a day, and not in incubation:
  covers: wcrpg.radiation.antibiotics
  party: *medic
  dice: {d%: [33, 0], d2: 1, d5: 1, d10: 0}
  plan:
    - {start: radiation-6, who: [Ada]}
    - *antibiotics
    - wait: 2 hours
    - *antibiotics
    - *antibiotics
  expect: {radiation-6.levels-down: 0}

antibiotics in Stage III give an hour's relief for each point of success:
  covers: wcrpg.radiation.antibiotics
  party: *medic
  dice: {d%: [99, 2], d2: 1, d5: 1, d10: 0}
  plan:
    - {start: radiation-6, who: [Ada]}
    - wait: 11 days 2 hours
    - *antibiotics
    - wait: 29 hours
    - expect: {recuperation: 25, hp: 67}
    - wait: 19 hours
  expect: {recuperation: 25 - 3, hp: 66}

older medicine does nothing for radiation:
  covers: [wcrpg.radiation.antibiotics, wcrpg.radiation.anti-toxin]
  party: *medic
  rulings: {medicine-era: metal}
  dice: {d2: 1, d5: 1, d10: 0}
  plan:
    - {start: radiation-6, who: [Ada]}
    - wait: 2 hours
    - *antibiotics
    - &anti-toxin {do: anti-toxin, by: Bo, who: [Ada]}
  expect: {radiation-6.levels-down: 0, radiation-6.spared: false}

Anti-Toxin at -10 cures outright during incubation:
  covers: wcrpg.radiation.anti-toxin
  party: *medic
  dice: {d%: [22, 23], d5: 1}
  plan:
    - start: radiation-10
    - do: anti-toxin
    - {expect: {radiation-10: true}, who: [Bo]}
  expect: {has(radiation-sickness): false}

Anti-Toxin and antibiotics share the day's one attempt:
  covers: [wcrpg.radiation.anti-toxin, wcrpg.radiation.antibiotics]
  party: *medic
  dice: {d%: [23, 0], d2: 2, d5: 1, d10: 0}
  plan:
    - {start: radiation-6, who: [Ada]}
    - *anti-toxin
    - *anti-toxin
    - wait: 2 hours
    - *antibiotics
    - expect: {radiation-6.levels-down: 0, radiation-6.spared: false}
    - wait: 22 hours
    - *anti-toxin
  expect: {radiation-6.spared: true}
  says: [one attempt has been made, "Stage III will be that of level 5, with no Stage IV."]

a poorer second shot does not cut the first one's relief short:
  covers: wcrpg.radiation.anti-toxin
  party: *medic
  dice: {d%: [99, 2, 21], d2: 1, d5: 1, d10: 0}
  plan:
    - {start: radiation-6, stage: 3, who: [Ada]}
    - *anti-toxin # for 20 days
    - wait: 1 day
    - *anti-toxin # for 1
    - wait: 18 days
    - expect: {recuperation: 25}
    - wait: 1 day
  expect: {recuperation: 25 - 3}

drugs are said to do nothing for the three mildest levels:
  covers: [wcrpg.radiation.anti-toxin, wcrpg.radiation.antibiotics]
  dice: {d5: 1}
  plan: [start: radiation-1, do: antibiotics]
  expect: {radiation-1: true}
  says: No drug helps

someone cured where they stand must save again:
  covers: wcrpg.radiation.anti-toxin
  party: *medic
  dice: {d%: [99, 0, 99], d5: 1}
  plan: [{start: radiation, with: {level: 10}, who: [Ada]}, *anti-toxin]
  expect: {radiation-10: true}

Anti-Toxin in Stage II lowers the level by 1d5 and cancels Stage IV:
  covers: wcrpg.radiation.anti-toxin
  party: *medic
  dice: {d%: 0, d2: 1, d5: 4, d10: 1}
  plan:
    - {start: radiation-9, who: [Ada]}
    - wait: 2 hours
    - *anti-toxin
    - wait: 30 days
    - expect: {radiation-5: true, health: -3, dead: false}
    - wait: 32 days # level V's 2 months
  expect: {has(radiation-sickness): false, health: 0, dead: false}

Anti-Toxin in Stage III saves a life, but level X never convalesces:
  covers: [wcrpg.radiation.anti-toxin, wcrpg.radiation.level-10]
  party: *medic
  dice: {d%: 19, d5: 1, d10: 1}
  plan:
    - {start: radiation-10, who: [Ada]}
    - start: rest
    - wait: 26 hours
    - *anti-toxin
    - wait: 71 hours
    - expect: {recuperation: 25}
    - wait: 2 months
  expect: {recuperation: 0, health: -25, hp: 67 - 5, dead: false, radiation-10: true}

Anti-Toxin cannot undo Stage IV:
  covers: wcrpg.radiation.anti-toxin
  party: *medic
  dice: {d%: 0, d5: 1, d10: 1}
  plan:
    - {start: radiation-10, who: [Ada]}
    - wait: 55 hours 10 minutes
    - *anti-toxin
    - wait: 2 hours
  expect: {dead: true}
  says: No drug can undo Stage IV

level I only slows healing:
  covers: wcrpg.radiation.level-1
  dice: {d5: [3, 2]}
  plan:
    - start: radiation-1
    - expect: {recuperation: 25 - 2}
    - wait: 3 weeks
  expect: {recuperation: 25, radiation-1: false}

level II's loss of Health can outlast its stage:
  covers: wcrpg.radiation.level-2
  dice: {d5: 1, d2: 2}
  plan:
    - start: radiation-2
    - wait: 1 week
    - expect: {recuperation: 25, health: -1}
    - wait: 1 week
  expect: {health: 0}

level III's infertility shares the Health timer:
  covers: wcrpg.radiation.level-3
  stats: {sex: male}
  dice: {d5: 5, d2: 1, d%: 49}
  plan:
    - start: radiation-3
    - expect: {infertile: true, health: -1}
    - wait: 1 week
  expect: {infertile: false, health: 0, check(concentration): 32 - 1, recuperation: 20}

level V's infertility has its own weeks:
  covers: wcrpg.radiation.level-5
  stats: {pregnant: true}
  dice: {d%: [50, 35], d2: 1, d5: 1, d10: 1}
  plan:
    - start: radiation-5
    - wait: 11 days 2 hours
    - expect: {infertile: true, pregnant: false, comeliness: -1, recuperation: 23, health: -3}
    - wait: 4 weeks
    - expect: {infertile: false, fatigued: true, dead: false}
    - wait: 32 days
  expect: {radiation-5: false, comeliness: 0}

level V may sterilise for good, and kills on 34:
  covers: wcrpg.radiation.level-5
  dice: {d%: [49, 34], d2: 1, d5: 1, d10: 1}
  plan: [{start: radiation-5}, {wait: 2 months}]
  expect: {infertile: true, dead: true}

level VI bleeds down to its floor, and Bleeder is permanent:
  covers: wcrpg.radiation.level-6
  dice: {d%: [75, 50], d2: 2, d5: 1, d10: 4}
  plan:
    - start: radiation-6
    - wait: 15 days 2 hours
    - expect: {hp: 67 - 4 - 3 * 2, health: -4, infertile: false}
    - wait: 6 months
  expect: {hp: 4, bleeder: -1, health: 0, radiation-6: false}

level VI sterilises a male, and a floor of 0 is 1:
  covers: wcrpg.radiation.level-6
  stats: {sex: male}
  dice: {d%: 50, d2: 2, d5: 1, d10: [0, 1, 0]}
  plan: [{start: radiation-6}, {wait: 6 months}]
  expect: {hp: 1, infertile: true, dead: false}

level VII can become permanent:
  covers: wcrpg.radiation.level-7
  dice: {d%: [10, 60], d2: 1, d5: 2, d10: 3}
  plan:
    - start: radiation-7
    - wait: 29 minutes
    - expect: {hp: 67}
    - wait: 1 minute
    - expect: {hp: 67 - 6, nhp: 67 - 6}
    - wait: 5 years
  expect: {hp: 2, health: -5, recuperation: 25 - 8, comeliness: -4, fatigued: true}

level VII passes on a 90:
  covers: wcrpg.radiation.level-7
  dice: {d%: 90, d2: 1, d5: 2, d10: 3}
  plan: [{start: radiation-7}, {wait: 10 months}]
  expect: {radiation-7: false, health: 0, bleeder: -2, infertile: true}

level VIII spares only a 99, and some of its losses stay:
  covers: wcrpg.radiation.level-8
  dice: {d%: 99, d2: 1, d5: 2, d10: 3}
  plan:
    - start: radiation-8
    - wait: 2 years
    - expect: {recuperation: 0, check(concentration): 32 - 6, hp: 1}
    - wait: 2 years
  expect: {recuperation: 25, health: -10, comeliness: -4, bleeder: -7, radiation-8: false}

level VIII kills on a 98:
  covers: wcrpg.radiation.level-8
  dice: {d%: 98, d2: 1, d5: 2, d10: 3}
  plan: [{start: radiation-8}, {wait: 10 days}]
  expect: {brain-dead: true}

level IX kills without a roll:
  covers: wcrpg.radiation.level-9
  dice: {d5: 1, d10: 1}
  plan:
    - start: radiation-9
    - wait: 4 days 1 hour 10 minutes
    - expect: {health: -15, bleeder: -11, hp: 67 - 4 - 3, physique: 70}
    - wait: 70 minutes
  expect: {dead: true}

level X's third stage is over in hours:
  covers: wcrpg.radiation.level-10
  stats: {health: 10}
  dice: {d5: 1, d10: 1}
  plan: [{start: radiation-10}, {wait: 55 hours 13 minutes}] # 3 minutes, then 1 + 24 + 30 hours
  expect: {health: -25, physique: 70 - 10}

stasis stops the course and its lingering symptoms:
  covers: wcrpg.radiation.progression
  dice: {d%: 99, d2: 1, d5: 1, d10: 0}
  plan:
    - start: radiation-6
    - wait: 12 days 2 hours
    - start: stasis
    - wait: 1 year
  expect: {radiation-6.stage: 3, hp: 67 - 1, fatigued: true}

no grays at all are harmless:
  covers: wcrpg.radiation.dose
  plan: [{start: radiation, with: {grays: 0}}, {wait: 1 day}]
  expect: {radiation.level: 0, has(radiation-sickness): false}

a dose in grays takes the place of a level:
  dice: {d%: 0}
  plan:
    - {start: radiation, with: {level: 1}}
    - {start: radiation, with: {grays: 30}}
    - expect: {radiation.level: 9}
    - {change: radiation, with: {level: 2}}
    - {change: radiation, with: {grays: 1.5}}
  expect: {radiation.level: 4}

a level that is raised brings new saves for someone who is sick already:
  dice: {d%: 99, d2: 1, d5: 1, d10: 1}
  plan:
    - {start: radiation, with: {level: 1}}
    - expect: {radiation-1: true}
    - {change: radiation, with: {level: 9}}
  expect: {radiation-9: true}

a place's level that is raised brings new saves too:
  party: [{name: Ada}]
  places: {hold: []}
  dice: {d%: 99, d2: 1, d5: 1, d10: 1}
  plan:
    - move: hold
    - {start: radiation, with: {level: 1}, place: hold}
    - expect: {radiation-1: true}
    - {change: radiation, with: {level: 9}, place: hold}
  expect: {radiation-9: true}
