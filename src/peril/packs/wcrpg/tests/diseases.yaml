# The ordinary sheet has 67 HP and NHP, Physique 70, every Save at 37 and every Check at 32.
four passed Saves avoid the flu:
  covers: wcrpg.disease.contraction
  dice: {d%: [37, 37, 37, 37, 99]}
  plan: [start: flu]
  expect: {flu: false}

one failed Save of the four starts an incubation without symptoms, which stopping does not end:
  covers: wcrpg.disease.contraction
  dice: {d%: [0, 0, 0, 38], d5: 2, d2: 1}
  plan:
    - start: flu
    - stop: flu
    - wait: 47 hours
    - start: flu
    - expect: {flu.stage: incubation, contagious: false, check(lifting): 32}
    - wait: 1 hour
  expect: {flu.stage: 1, contagious: true}

a pathogen met by the wrong vector does nothing, and an injury counts as an injection:
  covers: wcrpg.disease.contraction
  dice: {d%: 99, d5: 2}
  plan:
    - {start: flu, with: {vector: ingestion}}
    - {start: rubeola, with: {vector: ingestion}}
    - {start: immunodeficiency, with: {vector: injury}}
  expect: {flu: false, rubeola: true, immunodeficiency: true}

a species that is not susceptible rolls nothing:
  covers: wcrpg.disease.contraction
  stats: {unaffected-by: [flu, pox]}
  plan: [start: flu, start: pox]
  expect: {has(disease): false}

a day beside someone contagious is one exposure, to what they spread:
  covers: wcrpg.disease.contraction
  party: [name: Ada, name: Bo, name: Cy]
  dice: {d%: 99, d5: 5, d2: 1, d10: 4}
  plan:
    - {start: flu, stage: 1, who: [Bo]}
    - {start: bronchitis, stage: 1, who: [Bo]}
    - {start: immunodeficiency, stage: 3, who: [Bo]}
    - {start: contagion, who: [Ada, Bo]}
    - wait: 23 hours
    - expect: {flu: false}
    - wait: 1 hour
    - {expect: {flu: false}, who: [Cy]}
  expect: {flu.stage: incubation, bronchitis: false, immunodeficiency: false}

after passed Saves the symptoms run on until recovery begins:
  covers: [wcrpg.disease.progression, wcrpg.disease.flu]
  dice: {d%: 0, d5: 2, d2: 1, d10: 4}
  plan:
    - {start: flu, stage: 1}
    - wait: 2 days 5 hours # the delay is 2 + 4 hours
    - expect: {check(hiding-and-seeking): 32 - 2, check(concentration): 32 - 1, contagious: true}
    - wait: 1 hour
  expect: {flu: false, contagious: false, check(hiding-and-seeking): 32}

a disease's damage waits for recovery, while other damage heals:
  covers: wcrpg.disease.progression
  dice: {d%: 0, d5: 1, d10: 4}
  plan:
    - {start: bronchitis, stage: 3}
    - run: {damage: {"hp, nhp": 5}}
    - start: rest
    - wait: 6 days
    - expect: {hp: 67 - 16, nhp: 67 - 16}
    - wait: 10 days
  expect: {bronchitis: false, hp: 67, nhp: 67}

flu worsens through three stages and hands its damage to viral pneumonia:
  covers: [wcrpg.disease.flu, wcrpg.disease.progression]
  dice: {d%: 99, d5: 2, d2: 1, d10: 4}
  plan:
    - start: flu
    - start: rest
    - wait: 4 days
    - expect:
        flu.stage: 2
        check(hiding-and-seeking): 32 - 4
        check(concentration): 32 - 2
        check(brawling): 32 - 2
        check(stamina): 32 - 2
        fatigued: true
        pace: 2
    - wait: 2 days 9 hours
    - expect: {flu.stage: 3, hp: 67 - 6, nhp: 67 - 6}
    - wait: 1 hour # 5d5 is 10
    - expect: {flu: false, pneumonia.stage: 1, pneumonia.form: viral, contagious: false}
    - wait: 2 days
  expect: {hp: 67 - 6, nhp: 67 - 6}

rubeola reaches Stage II unrolled, and is never caught again:
  covers: wcrpg.disease.rubeola
  dice: {d%: [99, 0], d5: 2, d2: 1, d10: 4}
  plan:
    - start: rubeola
    - wait: 9 days
    - expect: {smell: -2, check(hiding-and-seeking): 32 - 4, check(stamina): 32 - 1}
    - wait: 6 days
    - expect:
        check(stamina): 32 - 2
        check(dodge): 32 - 10
        comeliness: -2
        save(reflex): 37 - 1
        save(fortitude): 37
    - wait: 6 days 12 hours # then 4 + 8 hours
    - start: rubeola
  expect: {rubeola: false, immune-to-rubeola: true}
  says: is immune

passing the opening Saves gives no immunity to rubeola:
  covers: wcrpg.disease.rubeola
  dice: {d%: 0}
  plan: [start: rubeola]
  expect: {immune-to-rubeola: false}

rubeola's last table kills on 00, brings pneumonia up to 13 and spares the rest:
  covers: wcrpg.disease.rubeola
  party: [name: Ada, name: Bo, name: Cy]
  dice: {d%: [99, 0, 99, 13, 99, 14], d5: 2, d2: 1}
  plan:
    - {start: rubeola, stage: 2}
    - wait: 6 days 69 minutes
    - expect: {physique: 1, dead: false, contagious: false}
    - {expect: {rubeola: false, pneumonia.form: viral}, who: [Bo]}
    - {expect: {rubeola.stage: 2, contagious: true}, who: [Cy]}
    - wait: 11 hours
    - {expect: {has(disease): false}, who: [Cy]}
  expect: {dead: true}

idiopathic pneumonia is long and mild, and passes without Saves:
  covers: wcrpg.disease.pneumonia
  dice: {d%: [99, 19, 99], d5: 2, d2: 1}
  plan:
    - start: pneumonia
    - wait: 23 days # 2 + (10 + 8), and then 2 + 2 to recover
    - expect: {pneumonia.form: idiopathic, check(dodge): 32 - 5, check(stamina): 32 - 2, pace: 3}
    - wait: 1 day
  expect: {pneumonia: false}

bacterial pneumonia piles up its symptoms and kills after Stage IV:
  covers: wcrpg.disease.pneumonia
  dice: {d%: [20, 99], d5: 2, d10: 4}
  plan:
    - {start: pneumonia, stage: 1}
    - expect:
        check(hiding-and-seeking): 32 - 6
        check(lifting): 32 - 4
        check(dexterous-maneuvers): 32 - 2
        days-without-water: 3
        fatigued: false
    - wait: 9 days
    - expect: {check(stamina): 32 - 4 - 8, check(cunning): 32 - 8, nhp: 67 - 4, hp: 67 - 2}
    - wait: 8 days
    - expect: {pneumonia.stage: 4, check(stamina): 32 - 4 - 8, nhp: 63 - 16, hp: 65 - 16}
    - wait: 2 weeks 69 minutes
    - expect: {dead: false, check(cunning): 32 - 8}
    - wait: 1 minute
  expect: {dead: true}

bacterial pneumonia brings dehydration a day sooner:
  covers: wcrpg.disease.pneumonia
  dice: {d%: 0, d5: 2, d10: 4}
  plan:
    - start: thirst
    - wait: 1 day
    - {start: pneumonia, stage: 1, with: {form: bacterial}}
    - wait: 47 hours
    - expect: {hp: 67}
    - wait: 2 hours
  expect: {hp < 67: true}

viral pneumonia costs a point for each physical Check, and its penalties add in Stage II:
  covers: wcrpg.disease.pneumonia
  dice: {d%: [70, 99], d5: 2, d2: 1, d10: 4}
  plan:
    - {start: pneumonia, stage: 1}
    - run: [check: dodge, check: stamina, check: cunning, save: reflex]
    - expect: {nhp: 67 - 2, check(cunning): 32 - 15}
    - wait: 9 days
  expect: {check(cunning): 32 - 15 - 8}

someone revived after pneumonia has killed them is rid of it:
  covers: wcrpg.disease.pneumonia
  dice: {d5: 2, d2: 1, d10: 4}
  plan:
    - {start: pneumonia, stage: 5, with: {form: viral}}
    - wait: 71 minutes
    - do: revive
    - wait: 1 hour
  expect: {dead: false, pneumonia: false}

bronchitis offers no Saves until Stage III ends, and is never contagious:
  covers: wcrpg.disease.bronchitis
  dice: {d%: [99, 0], d5: 2, d2: 1, d10: 4}
  plan:
    - start: bronchitis
    - wait: 2 days
    - expect: {check(lifting): 32 - 4, smell: -2, sleep-needed: 8, fatigued: true}
    - wait: 2 days
    - expect: {sleep-needed: 10, check(dodge): 32 - 10, contagious: false}
    - wait: 2 days
    - expect: {hp: 67 - 16, sleep-needed: 8, fatigued: false, check(hiding-and-seeking): 32 - 4}
    - wait: 2 weeks
  expect: {bronchitis: false}

chronic bronchitis opens with a cough, heals in its first remission and then flares for life:
  covers: wcrpg.disease.bronchitis-chronic
  dice: {d%: 99, d5: 2, d2: 1, d10: 4}
  plan:
    - {start: bronchitis, stage: 3}
    - start: rest
    - wait: 2 weeks 59 days
    - expect: {lifespan: 100 - 6, hp: 51, check(hiding-and-seeking): 32 - 4, fatigued: false}
    - wait: 1 day 5 months
    - expect: {hp: 67, check(hiding-and-seeking): 32}
    - wait: 1 month # the remission is 2 + 4 months
    - expect: {fatigued: true, check(lifting): 32 - 4, check(hiding-and-seeking): 32}
    - wait: 2 months
    - expect: {fatigued: false}
    - wait: 6 months
  expect: {fatigued: true, chronic-bronchitis: true}

a short-lived species loses months to chronic bronchitis:
  covers: wcrpg.disease.bronchitis-chronic
  stats: {short-lived: true, lifespan: 10}
  dice: {d5: 2, d10: 4}
  plan: [{start: bronchitis, stage: 4}]
  expect: {lifespan: 10 - 6 / 12}

mind fever bars Lifting, and a meal takes a Willpower Save that may be tried hourly:
  covers: wcrpg.disease.mind-fever
  dice: {d%: [38, 37], d5: 2, d2: 1}
  plan:
    - {start: provisions, with: {meals: 5}}
    - {start: mind-fever, stage: 1}
    - do: eat
    - wait: 59 minutes
    - do: eat
    - expect: {provisions.meals: 5, chance(check(lifting)): 0, comeliness: -2}
    - wait: 1 minute
    - do: eat
  expect: {provisions.meals: 4}

in Stage II of mind fever a meal takes two Saves:
  covers: wcrpg.disease.mind-fever
  dice: {d%: [0, 38], d5: 2, d2: 1, d10: 4}
  plan:
    - {start: provisions, with: {meals: 5}}
    - {start: mind-fever, stage: 2}
    - do: eat
  expect: {provisions.meals: 5, check(brawling): 32 - 4, check(dodge): 32 - 20}

mind fever kills, leaves a carrier whose name suffers, or passes:
  covers: wcrpg.disease.mind-fever
  party: [name: Ada, name: Bo, name: Cy, name: Di]
  dice: {d%: [99, 20, 4, 99, 19, 99, 20, 5, 0], d5: 2, d2: 1, d10: 4}
  plan:
    - {start: mind-fever, stage: 2}
    - wait: 8 days # Di passed the Saves and waits 2 days; the table's rows wait 4
    - {expect: {dead: true}, who: [Bo]}
    - {expect: {mind-fever: true}, who: [Ada, Cy]}
    - {expect: {mind-fever: false}, who: [Di]}
    - wait: 2 days
    - {expect: {mind-fever: false, contagious: false}, who: [Cy]}
    - expect: {mind-fever: false, reputation: 0}
    - wait: 4 months
  expect: {contagious: true, reputation: -10}

phthisis shows nothing for weeks, and failing the Saves after Stage II kills:
  covers: wcrpg.disease.phthisis
  dice: {d%: 99, d5: 2}
  plan:
    - start: phthisis
    - expect: {phthisis.stage: 1, contagious: false}
    - wait: 4 weeks
    - expect: {health: -2, mass: 73, sleep-needed: 10, hp: 67 - 16, pace: 3, contagious: true}
    - wait: 6 weeks 70 minutes
  expect: {dead: true}

passing the Saves after Stage II of phthisis leads to halved maximums, and then to latency:
  covers: [wcrpg.disease.phthisis, wcrpg.disease.phthisis-latency]
  dice: {d%: 0, d5: 2, d10: 4}
  plan:
    - {start: phthisis, stage: 2}
    - start: rest
    - wait: 7 weeks
    - expect: {hp.max: 33, nhp: 33, health: 0, check(stamina): 32 - 8, contagious: false}
    - wait: 1 week
    - expect: {hp.max: 67, latent-phthisis: true}
    - wait: 2 weeks
  expect: {hp: 67, nhp: 67}

chronic phthisis leaves its losses unhealed, and ends in death after the tabled time:
  covers: wcrpg.disease.phthisis
  dice: {d%: [99, 49], d5: 2, d10: 4}
  plan:
    - {start: phthisis, stage: 3}
    - start: rest
    - wait: 2 weeks 9 months # 3 + 6
    - expect: {phthisis.stage: 5, hp.max: 67 - 6, hp: 33, fatigued: true, dead: false}
    - wait: 70 minutes
  expect: {dead: true}

chronic phthisis charges for physical Checks and for speed:
  covers: wcrpg.disease.phthisis
  dice: {d%: 80, d5: 2, d10: 4}
  plan:
    - {start: phthisis, stage: 3}
    - wait: 2 weeks
    - expect: {health: -4, mass: 75 - 8, check(stamina): 32 - 12, hp: 33}
    - run: [check: dodge, check: cunning]
    - {do: hurry, with: {speed: 1, rounds: 9}}
    - {do: hurry, with: {speed: 2, rounds: 2}}
    - expect: {hp: 33 - 1}
    - {do: hurry, with: {speed: 2, rounds: 3}}
    - expect: {hp: 32 - 2}
    - {do: hurry, with: {speed: 3, rounds: 4}}
    - wait: 10 years # of 5 + 6
  expect: {hp: 30 - 4 * 2, phthisis.stage: 4}

Stage V of phthisis goes on through a revival:
  covers: wcrpg.disease.phthisis
  plan:
    - {start: phthisis, stage: 5}
    - wait: 71 minutes
    - do: revive
    - expect: {dead: false}
    - wait: 1 minute
  expect: {dead: true}

pox wears both pools down to a sixteenth, and passed Saves only skip Stage IV:
  covers: wcrpg.disease.pox
  dice: {d%: [99, 0], d5: 2, d2: 1, d10: 4}
  plan:
    - start: pox
    - wait: 11 days
    - expect: {hp: 67 - 16, pace: 1, comeliness: -1}
    - wait: 16 hours
    - expect: {hp: 33, nhp: 33, reflexes: -1}
    - wait: 16 hours
    - expect: {hp: 16, pace: 4, comeliness: -4, check(stamina): 32}
    - wait: 2 days
    - expect: {pox.stage: 5, hp: 4, nhp: 4}
    - wait: 4 days
    - expect: {hp.max: 67 - 7, nhp.max: 67 - 7, hp: 4, contagious: true}
    - start: rest
    - wait: 1 month
  expect: {pox: false, hp: 60, comeliness: -4, reflexes: 0}

Stage IV of pox kills, blinds or weakens for good:
  covers: wcrpg.disease.pox
  party: [name: Ada, name: Bo, name: Cy]
  dice: {d%: [99, 29, 99, 30, 99, 65], d5: 2, d10: 4}
  plan:
    - {start: pox, stage: 3}
    - wait: 1 year
    - {expect: {sight: -25, pox: false}, who: [Bo]}
    - {expect: {check(lifting): 27, check(stamina): 27, check(dodge): 32, lifting: 25}, who: [Cy]}
  expect: {dead: true}

pox never reduces anyone below 1 HP, and a second bout adds to the lasting loss:
  covers: wcrpg.disease.pox
  dice: {d5: 2, d10: 4}
  plan:
    - run: {damage: {hp: 64}}
    - {start: pox, stage: 5}
    - wait: 1 month
    - {start: pox, stage: 6}
  expect: {hp: 1, hp.max: 67 - 7 - 6}

a disease spreads only to those in the same place:
  covers: wcrpg.disease.flu
  places: {ward: [contagion], inn: [contagion]}
  party: [{name: Ada, place: ward}, {name: Bo, place: ward}, {name: Cy, place: inn}]
  dice: {d%: 99, d5: 5, d2: 1}
  plan:
    - {start: flu, stage: 1, who: [Bo]}
    - wait: 1 day
    - {expect: {flu: false}, who: [Cy]}
  expect: {flu.stage: incubation}

a passed medical Check puts a name to the illness:
  covers: wcrpg.disease.flu
  dice: {d%: [99, 0], d5: 5, d2: 1}
  plan:
    - {start: flu, stage: 1}
    - do: care
    - expect: {flu.diagnosed: false}
    - wait: 1 day
    - do: care
  expect: {flu.diagnosed: true}
