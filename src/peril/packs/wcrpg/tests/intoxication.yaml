# The ordinary sheet has a Physique bonus of 7, so the bands begin at 1, 4, 7, 11 and 14 drinks.
the fourth drink in three hours takes a third Save:
  covers: wcrpg.poison.intoxication
  dice: {d%: [0, 0, 0, 0, 0, 0, 0, 0, 99], d2: 2}
  plan:
    - {start: intoxication, with: {drinks: 3}}
    - wait: 2 hours 59 minutes
    - expect: {intoxication.stage: sober}
    - start: intoxication
  expect: {intoxication.stage: merry, check(dexterous-maneuvers): 32 - 10, crude: -2, impulsive: -2}

each round of drinks leaves the window on its own, and stays in the tally:
  covers: wcrpg.poison.intoxication
  dice: {d%: 0}
  plan:
    - {start: intoxication, with: {drinks: 3}}
    - wait: 2 hours
    - {start: intoxication, with: {drinks: 2}}
    - expect: {recent-drinks: 5}
    - wait: 1 hour
    - expect: {recent-drinks: 2}
    - wait: 2 hours
  expect: {recent-drinks: 0, drink-tally: 5}

a band replaces the last, and its Nausea comes once:
  covers: wcrpg.poison.intoxication
  dice: {d%: 99, d2: 1, d5: 4, d10: 6}
  plan:
    - start: intoxication
    - expect: {check(dexterous-maneuvers): 32 - 5, lecherous: -1}
    - {start: intoxication, with: {drinks: 9}}
  expect:
    check(dexterous-maneuvers): 32 - 20
    check(rapport): 32 - 5
    lecherous: -4
    comeliness: -2
    hp: 67 - 6

a drug takes five Saves and counts as ten drinks:
  covers: wcrpg.poison.intoxication
  dice: {d%: [0, 0, 0, 0, 99], d5: 4, d10: 6}
  plan: [{start: intoxication, with: {doses: 1}}]
  expect: {drink-tally: 10, recent-drinks: 0, intoxication.stage: drunk}

the fourth band numbs pain and may black out, and the NHP return on waking:
  covers: wcrpg.poison.intoxication
  stats: {physique: 60, hp: 67, nhp: 67}
  dice: {d%: [99, 50, 99], d2: 2, d10: 6}
  plan:
    - {start: intoxication, with: {doses: 1}}
    - expect: {nhp: 0, unconscious: true, memory: -6, "chance(save(fortitude, pain))": 100}
    - wait: 2 hours
  expect: {nhp: 67 - 6, unconscious: false, intoxication: true}

the fifth band blacks out after a delay:
  covers: wcrpg.poison.intoxication
  stats: {physique: 50, hp: 67, nhp: 67}
  dice: {d%: [99, 49, 99], d2: 1, d5: 3, d10: 6}
  plan:
    - {start: intoxication, with: {doses: 1}}
    - expect: {unconscious: false, check(dexterous-maneuvers): 32 - 50, memory: -12}
    - wait: 1 hour
    - expect: {nhp: 0, comatose: false}
    - wait: 3 hours
  expect: {nhp: 67 - 6}

a coma outlasts the blackout, until it is treated:
  covers: wcrpg.poison.intoxication
  party: [{name: Ada, stats: {physique: 50, hp: 67, nhp: 67}}, {name: Bo}]
  dice: {d%: [99, 50, 0], d2: 1, d5: 3, d10: 6}
  plan:
    - {start: intoxication, with: {doses: 1}, who: [Ada]}
    - wait: 1 day
    - expect: {nhp: -200 - 6, comatose: true, intoxication: false, suffocation: false}
    - {do: treat-poison, by: Bo, who: [Ada]}
  expect: {comatose: false, nhp: 67 - 2 * 6}

the GM may let a coma suffocate:
  covers: wcrpg.poison.intoxication
  rulings: {coma-suffocates: true}
  dice: {d%: 99, d2: 1, d10: 1}
  plan: [{start: blackout, with: {deep: true}}, {wait: 1 minute}]
  expect: {dead: true}

one series sobers, and the hangover lasts an hour a drink:
  covers: wcrpg.poison.hangover
  dice: {d%: [99, 99, 99, 0], d5: 2, d10: 6}
  plan:
    - {start: intoxication, with: {drinks: 3}}
    - wait: 1 hour
    - expect: {intoxication.stage: sober, crude: 0}
    - expect: {nhp: 61, hp: 65, check(concentration): 26, sight: -2}
    - wait: 2 hours 59 minutes
    - expect: {fatigued: true, drink-tally: 3}
    - wait: 1 minute
  expect: {hangover: false, intoxication: false, drink-tally: 0}

sobering takes one Save fewer from the third hour:
  covers: wcrpg.poison.hangover
  dice: {d%: [99, 0, 99, 0, 99, 0, 99], d5: 2, d10: 6}
  plan:
    - start: intoxication
    - wait: 2 hours
    - expect: {intoxication: true}
    - wait: 1 hour
  expect: {hangover: true}

a medical cure leaves no hangover:
  covers: wcrpg.poison.hangover
  dice: {d%: [99, 0]}
  plan: [{start: intoxication}, {do: treat-poison}]
  expect: {intoxication: false, hangover: false, drink-tally: 0}

a later round is only what it names:
  covers: wcrpg.poison.intoxication
  stats: {physique: 400}
  dice: {d%: 99}
  plan:
    - {start: intoxication, with: {drinks: 3}}
    - {start: intoxication, with: {doses: 1}}
    - expect: {drink-tally: 3 + 10, intoxication: true}
    - start: intoxication
    - stop: intoxication
  expect: {drink-tally: 3 + 10 + 1, intoxication: true}

a drinker who is still drunk after a month rolls a week of series at once:
  covers: wcrpg.poison.hangover
  dice: {d%: 99, d100: [62, 63, 62], d168: 5, d5: 2, d10: 6} # 63 is in the top 38
  plan:
    - start: intoxication
    - wait: 30 days 4 hours
    - expect: {intoxication: true}
    - wait: 1 hour
  expect: {intoxication: false, hangover: true}

curing a coma leaves someone under water still suffocating:
  covers: wcrpg.poison.intoxication
  rulings: {coma-suffocates: true}
  party: [{name: Ada}, {name: Bo}]
  dice: {d%: 0, d2: 1}
  plan:
    - {start: suffocation, who: [Ada]}
    - {start: blackout, with: {deep: true}, who: [Ada]}
    - {do: treat-poison, by: Bo, who: [Ada]}
  expect: {comatose: false, suffocation: true}

medicine has nothing to cure in someone who has sobered:
  covers: wcrpg.poison.hangover
  dice: {d%: [99, 99, 0], d5: 2, d10: 6}
  plan: [{start: intoxication, with: {drinks: 2}}, {wait: 1 hour}, {do: treat-poison}]
  expect: {hangover: true, drink-tally: 2}

stasis holds the suffocation of a drunken coma:
  covers: [wcrpg.poison.intoxication, wcrpg.disease.stasis]
  rulings: {coma-suffocates: true}
  dice: {d%: 99, d2: 1, d10: 1}
  plan: [{start: blackout, with: {deep: true}}, start: stasis, wait: 1 day]
  expect: {dead: false, suffocation: true}

a blackout can be deepened to a coma:
  dice: {d2: 1}
  plan: [start: blackout, {change: blackout, with: {deep: true}}]
  expect: {comatose: true, nhp: -200}

a change to the drinks is no new round:
  dice: {d%: 0}
  plan: [start: intoxication, {change: intoxication, with: {drinks: 5}}, start: intoxication]
  expect: {drink-tally: 2}
  says: [What has been taken stays taken]
