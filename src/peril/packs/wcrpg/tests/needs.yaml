# The ordinary sheet has 67 in each pool, and Fortitude 37.
thirst saves hourly until a failure, then hurts daily:
  covers: wcrpg.needs.hunger-thirst
  dice: {d%: [37, 32, 28]}
  plan:
    - start: thirst
    - wait: 3 hours
    - expect: {thirsty: true, fatigued: false, nhp: 67}
    - wait: 1 hour
    - expect: {fatigued: true, nhp: 57}
    - wait: 24 hours
  expect: {nhp: 47}

a meal ends hunger and lets it heal, but leaves thirst:
  covers: wcrpg.needs.hunger-thirst
  dice: {d%: 99}
  plan:
    - start: hunger
    - start: thirst
    - start: rest
    - wait: 10 hours
    - expect: {nhp: 67 - 5 - 10}
    - do: eat
    - wait: 4 hours
  expect: {nhp: 67 - 10, hungry: false, fatigued: true}

some species need neither:
  covers: wcrpg.needs.hunger-thirst
  stats: {needs-food: false, needs-water: false}
  plan: [{start: hunger}, {start: thirst}, {wait: 1 year}]
  expect: {nhp: 67, hungry: false}

sleep puts off the Saves:
  covers: wcrpg.needs.hunger-thirst
  dice: {d%: 99}
  plan:
    - start: thirst
    - start: sleep
    - wait: 9 hours
    - expect: {nhp: 67}
    - wait: 1 hour
  expect: {nhp: 57}

by the other reading a sleeper saves as usual:
  covers: wcrpg.needs.hunger-thirst
  rulings: {hunger-thirst-asleep: rolled}
  dice: {d%: 99}
  plan: [{start: thirst}, {start: sleep}, {wait: 2 hours}]
  expect: {nhp: 57}

the party lives on its stores until they run out:
  covers: wcrpg.needs.hunger-thirst
  party: [{name: Ada}, {name: Bo}]
  dice: {d%: 99}
  plan:
    - {start: provisions, with: {drinks: 5}}
    - start: thirst
    - wait: 6 hours 59 minutes # two drinks each, and then a half, which lasts an hour
    - expect: {provisions.drinks: 0, nhp: 67, party.thirsty: false}
    - wait: 1 minute
  expect: {"count(those(party, thirsty))": 2}
  says: last of the water

stores start hunger and thirst, which outlast them:
  covers: wcrpg.needs.hunger-thirst
  party: [{name: Ada}, {name: Bo, stats: {needs-food: false}}]
  plan:
    - {start: provisions, with: {meals: 10, drinks: 30}}
    - wait: 1 day
    - expect: {provisions.meals: 10 - 24 // 7, provisions.drinks: 30 - 2 * 12}
    - stop: provisions
  expect: {hunger: true, thirst: true}

a need ends when the character no longer has it:
  covers: wcrpg.needs.hunger-thirst
  dice: {d%: 99}
  plan: [start: thirst, wait: 2 hours, set: {needs-water: false}, wait: 1 week]
  expect: {thirst: false, fatigued: false, nhp: 67 - 10}

someone off their food tries every hour, and loses no more for failing:
  covers: [wcrpg.needs.hunger-thirst, wcrpg.disease.mind-fever]
  stats: {needs-water: false}
  dice: {d%: [99, 99, 99, 99, 37], d5: 2, d2: 1}
  plan:
    - {start: provisions, with: {meals: 5}}
    - {start: mind-fever, stage: 1}
    - wait: 9 hours 59 minutes # Willpower fails at 7, 8 and 9 hours, and Fortitude at 7
    - expect: {hungry: true, nhp: 67 - 5, provisions.meals: 5}
    - wait: 1 minute
  expect: {hungry: false, nhp: 67 - 5, provisions.meals: 4}

a failed IV takes its time:
  covers: wcrpg.needs.starvation
  party: [{name: Ada}, {name: Bo}]
  dice: {d%: [99, 33, 32]}
  plan:
    - {start: thirst, who: [Ada]}
    - wait: 2 hours
    - &iv {do: iv, by: Bo, who: [Ada]}
    - *iv
    - expect: {thirsty: true}
    - wait: 1 minute
    - *iv
  expect: {thirsty: false}
  says: too soon

a Terran starves after four days without water:
  covers: [wcrpg.needs.starvation, example-16]
  dice: {d%: 99}
  plan:
    - start: thirst
    - wait: 95 hours
    - expect: {starving: false, nhp: 67 - 4 * 10}
    - wait: 1 hour
    - expect: {starving: true}
    - wait: 2 hours
    - expect: {nhp: 27 - 2 * 10, hp: 67 - 2 * 10}
    - wait: 5 hours
  expect: {dead: true}

a Terran starves fourteen days after the last meal:
  covers: [wcrpg.needs.starvation, example-16]
  dice: {d%: 99}
  plan:
    - start: hunger
    - wait: 30 hours
    - do: eat
    - wait: 13 days 23 hours
    - expect: {starving: false}
    - wait: 2 hours
  expect: {starving: true, hp: 67 - 5}

sleep does not put off a limit of half a day:
  covers: wcrpg.needs.starvation
  stats: {days-without-water: 0.5}
  plan: [{start: thirst}, {start: sleep, with: {hours: 20}}, {wait: 12 hours}]
  expect: {starving: true}

the Unconscious need an IV:
  covers: wcrpg.needs.starvation
  party: [{name: Ada}, {name: Bo}]
  dice: {d%: [99, 32]}
  plan:
    - {start: thirst, who: [Ada]}
    - wait: 99 hours
    - {do: drink, by: Bo, who: [Ada]}
    - expect: {unconscious: true, starving: true}
    - {do: iv, by: Bo, who: [Ada]}
  expect: {starving: false, thirsty: false}

each missed hour is -1 on Checks and Saves, and an NHP that will not heal:
  covers: wcrpg.sleep.debt
  plan:
    - start: sleep-deprivation
    - start: rest
    - {start: sleep, with: {hours: 5}}
    - wait: 23 hours
    - expect: {sleep-debt: 0}
    - wait: 10 hours
  expect: {sleep-debt: 3, check(stamina): 29, save(reflex): 34, nhp: 64, fatigued: true}

broken sleep adds up:
  covers: wcrpg.sleep.debt
  plan:
    - start: sleep-deprivation
    - {start: sleep, with: {hours: 3.5}}
    - wait: 12 hours
    - start: sleep
    - wait: 4 hours 30 minutes
    - stop: sleep
    - wait: 8 hours
  expect: {sleep-debt: 0}

three short nights as a routine, against a greater need:
  covers: wcrpg.sleep.debt
  stats: {sleep-needed: 10}
  plan: [{start: sleep-deprivation, with: {sleeps: 6}}, {wait: 3 days}]
  expect: {sleep-debt: 3 * 4}

only hours past the need repay, and healing waits for the last:
  covers: wcrpg.sleep.repayment
  plan:
    - {start: sleep-deprivation, with: {debt: 3}}
    - start: rest
    - {start: sleep, with: {hours: 12}}
    - wait: 8 hours
    - expect: {sleep-debt: 3}
    - wait: 2 hours
    - expect: {check(stamina): 31, nhp: 64}
    - wait: 2 hours
  expect: {sleep-debt: 0, fatigued: false, nhp: 67}

a collapsed sleeper wakes after the need and an hour, until hurt again:
  covers: wcrpg.sleep.repayment
  dice: {d%: [99, 0]}
  plan:
    - start: sleep-deprivation
    - wait: 9 days 8 hours
    - expect: {nhp: 67 - 9 * 8, unconscious: true}
    - wait: 1 hour
    - expect: {sleep-debt: 71, nhp: -5, unconscious: false}
    - {start: simple-poison, with: "dart, 1 NHP/day, 1 save"}
  expect: {unconscious: true}

sleep does not wake someone whom other damage has felled:
  covers: wcrpg.sleep.repayment
  plan:
    - {start: sleep-deprivation, with: {slept: 0}}
    - wait: 20 hours
    - damage: {nhp: 200}
    - wait: 14 hours # four hours were missed, and two have been paid off
  expect: {nhp: 67 - 200 - 4, sleep-debt: 2, unconscious: true, collapsed: false}

a collapsed sleeper stays down if hurt enough to be felled without the debt:
  covers: wcrpg.sleep.repayment
  party: [{name: Ada}, {name: Bo}]
  plan:
    - {start: sleep-deprivation, with: {debt: 70, slept: 8}}
    - {damage: {nhp: 67}, who: [Ada]}
    - {damage: {nhp: 66}, who: [Bo]}
    - wait: 1 hour
    - {expect: {unconscious: false}, who: [Bo]}
  expect: {sleep-debt: 69, unconscious: true}

the GM can wake a collapsed sleeper early:
  covers: wcrpg.sleep.repayment
  plan: [{start: sleep-deprivation, with: {debt: 70}}, end: collapsed]
  expect: {nhp: 67 - 70, unconscious: false}

a tranquilizer fells a sleeper who has woken with no NHP:
  covers: [wcrpg.sleep.repayment, wcrpg.poison.tranquilizer]
  dice: {d%: 99, d5: 2}
  plan:
    - {start: sleep-deprivation, with: {debt: 70, slept: 8}}
    - wait: 1 hour
    - expect: {unconscious: false}
    - start: tranquilizer
  expect: {unconscious: true}

a failure by less than the debt brings a round's microsleep for each five:
  covers: wcrpg.sleep.microsleep
  rulings: {microsleeps: true}
  dice: {d%: [99, 32]} # 11 over a DC of 32 - 12 + 1
  stats: {specialized-medicine: 26}
  plan: &fumble
    - {start: sleep-deprivation, with: {debt: 12}}
    - start: overdose
    - do: treat-poison
    - wait: 1 round
  expect: {unconscious: true, microsleep.remaining: 1 round}

a failure by the whole debt brings none:
  covers: wcrpg.sleep.microsleep
  rulings: {microsleeps: true}
  dice: {d%: [99, 32]}
  plan: *fumble
  expect: {unconscious: false}

microsleeps are the GM's option:
  covers: wcrpg.sleep.microsleep
  dice: {d%: [99, 21]}
  plan: *fumble
  expect: {unconscious: false}

a debt under five brings no microsleep:
  covers: wcrpg.sleep.microsleep
  rulings: {microsleeps: true}
  dice: {d%: [99, 29]}
  plan: [{start: sleep-deprivation, with: {debt: 4}}, {start: overdose}, {do: treat-poison}]
  expect: {unconscious: false}

stasis stops poisons and every need:
  covers: [wcrpg.needs.starvation, wcrpg.poison.saves]
  dice: {d%: 99}
  plan: [{start: bodily-needs}, {start: overdose}, {start: stasis}, {wait: 1 year}]
  expect: {hp: 67 - 5, nhp: 67, starving: false, sleep-debt: 0}

sleep is counted by calendar days, and the first night is taken as slept:
  covers: wcrpg.sleep.debt
  rulings: {start-time: 14 hours}
  plan:
    - start: sleep-deprivation
    - wait: 33 hours
    - expect: {sleep-debt: 0}
    - wait: 1 hour # the second midnight
  expect: {sleep-debt: 8}

the GM may say that the first night was short:
  covers: wcrpg.sleep.debt
  rulings: {start-time: 14 hours}
  plan:
    - {start: sleep-deprivation, with: {slept: 3}}
    - wait: 8 hours
    - start: sleep
    - wait: 2 hours
  expect: {sleep-debt: 8 - 3 - 2}

a routine that is taken up in the night finishes that night:
  covers: wcrpg.sleep.debt
  rulings: {start-time: 2 hours 30 minutes}
  plan:
    - {start: sleep-deprivation, with: {sleeps: 6}}
    - wait: 3 hours
    - expect: {asleep: true}
    - wait: 2 days
  expect: {sleep-debt: 2 * 2}

the thirsty drink as soon as stores are found, as far as they go:
  covers: wcrpg.needs.hunger-thirst
  party: [{name: Ada}, {name: Bo}]
  dice: {d%: 99}
  plan:
    - start: thirst
    - wait: 5 hours
    - {start: provisions, with: {drinks: 1}}
    - expect: {provisions.drinks: 0, party.thirsty: false}
    - wait: 1 hour
  expect: {"count(those(party, thirsty))": 2}

a day that stasis cuts short costs no sleep:
  covers: wcrpg.sleep.debt
  plan:
    - {start: sleep-deprivation, with: {sleeps: 8}}
    - wait: 12 hours
    - start: stasis
    - wait: 23 hours
    - stop: stasis
    - wait: 2 days
  expect: {sleep-debt: 0, nhp: 67}

nobody eats from empty stores, but a meal that is found counts:
  dice: {d%: 0}
  plan:
    - {start: provisions, with: {drinks: 5}}
    - wait: 7 hours # three drinks
    - do: eat
    - expect: {hungry: true}
    - {do: eat, with: {found: true}}
    - {do: drink, with: {found: true}}
  expect: {hungry: false, provisions.meals: 0, provisions.drinks: 2}
  says: [No meals are left.]

two meals for four put off everyone's hunger by half the time:
  party: [{name: Ada}, {name: Bo}, {name: Cy}, {name: Di}]
  dice: {d%: 0}
  plan:
    - {start: provisions, with: {meals: 2, drinks: 99}}
    - wait: 10 hours 29 minutes
    - expect: {provisions.meals: 0, party.hungry: false}
    - wait: 1 minute
  expect: {"count(those(party, hungry))": 4}

sleep is booked at midnight after a spell on the bench:
  covers: wcrpg.sleep.debt
  dice: {d%: 0}
  plan:
    - {start: sleep-deprivation, with: {sleeps: 6}}
    - wait: 10 hours
    - start: benched
    - wait: 4 hours
    - stop: benched
    - wait: 10 hours
  expect: {sleep-debt: 8 - 6, asleep: true}
