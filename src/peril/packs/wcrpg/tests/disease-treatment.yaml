# The ordinary sheet has 67 HP and NHP, every Save at 37 and every Check at 32.
care passes the stage's Saves without shortening it:
  covers: wcrpg.disease.care
  party: &ward [name: Ada, {name: Bo, stats: {specialized-medicine: 53, treatment: 43}}]
  dice: {d%: [50, 99], d5: 2, d2: 1, d10: 4}
  plan:
    - {start: flu, stage: 1, who: [Ada]}
    - {do: care, by: Bo, who: [Ada]} # 53 + 7 - 10
    - wait: 2 days 5 hours
    - expect: {flu.stage: 1}
    - wait: 1 hour
    - {expect: {flu: false}, who: [Bo]}
  expect: {flu: false}

care and antibiotics share one attempt a day:
  covers: [wcrpg.disease.care, wcrpg.disease.antibiotics]
  party: *ward
  rulings: {start-time: 22 hours}
  dice: {d%: [51, 0], d5: 2, d2: 1}
  plan:
    - {start: flu, stage: 1, who: [Ada]}
    - {do: care, by: Bo, who: [Ada]}
    - {do: antibiotics, by: Bo, who: [Ada]}
    - {do: care, by: Bo, who: [Ada]}
    - expect: {has(under-care or on-antibiotics): false}
    - wait: 2 hours
    - {do: care, by: Bo, who: [Ada]}
  expect: {has(under-care): true}

care counts only for the stage in which it is given:
  covers: wcrpg.disease.care
  dice: {d%: [0, 99, 0], d5: 2, d2: 1, d10: 4}
  plan:
    - {start: rubeola, stage: 1}
    - do: care
    - wait: 12 days
  expect: {rubeola.stage: dying}

care in incubation takes the best row of the table to come:
  covers: wcrpg.disease.care
  dice: {d%: [99, 27, 99], d5: 2, d2: 1}
  plan:
    - start: pneumonia
    - do: care # 32 - 5
    - wait: 2 days
  expect: {pneumonia.form: idiopathic}

a medic whom the GM exposes rolls the opening Saves:
  covers: [wcrpg.disease.care, wcrpg.disease.contraction]
  party: *ward
  dice: {d%: 99, d5: 2, d2: 1}
  plan:
    - {start: flu, stage: 1, who: [Ada]}
    - {do: care, by: Bo, who: [Ada], with: {exposes-medic: true}}
    - {expect: {flu.stage: incubation, bronchitis: false}, who: [Bo]}

the healthy are not treated:
  covers: [wcrpg.disease.care, wcrpg.disease.antibiotics]
  plan: [do: care, do: antibiotics]
  expect: {hp: 67}

antibiotics in incubation end the disease with Stage I:
  covers: wcrpg.disease.antibiotics
  party: *ward
  dice: {d%: [99, 40, 99], d5: 2, d2: 1}
  plan:
    - {start: flu, who: [Ada]}
    - {do: antibiotics, by: Bo, who: [Ada]} # 43 + 7 - 10
    - wait: 95 hours
    - expect: {flu.stage: 1}
    - wait: 1 hour
  expect: {flu: false}

a shot that misses by one does nothing:
  covers: wcrpg.disease.antibiotics
  party: *ward
  dice: {d%: [41, 99], d5: 2, d2: 1, d10: 4}
  plan:
    - {start: flu, stage: 1, who: [Ada]}
    - {do: antibiotics, by: Bo, who: [Ada]}
    - wait: 2 days
  expect: {flu.stage: 2}

antibiotics escape Stage IV of pneumonia, and care does not:
  covers: [wcrpg.disease.antibiotics, wcrpg.disease.pneumonia]
  party: *ward
  dice: {d%: 0, d5: 2, d2: 1, d10: 4}
  plan:
    - {start: pneumonia, stage: 4, with: {form: viral}}
    - {do: antibiotics, who: [Ada]}
    - {do: care, who: [Bo]}
    - wait: 15 days
    - {expect: {dead: true}, who: [Bo]}
  expect: {pneumonia: false, dead: false}

care in Stage IV of pneumonia says that only antibiotics can save the patient:
  covers: [wcrpg.disease.care, wcrpg.disease.pneumonia]
  dice: {d%: 0, d5: 2, d2: 1, d10: 4}
  plan: [{start: pneumonia, stage: 4, with: {form: bacterial}}, do: care]
  says: Only antibiotics can save

care does not hold out antibiotics where they would fail:
  covers: [wcrpg.disease.care, wcrpg.disease.pneumonia]
  rulings: {medicine-era: industrial}
  dice: {d%: 0, d5: 2, d2: 1, d10: 4}
  plan: [{start: pneumonia, stage: 4, with: {form: viral}}, do: care]
  says: Neither care nor antibiotics can save

care says what it will do for each kind of stage:
  covers: wcrpg.disease.care
  dice: {d%: 0, d5: 2, d2: 1, d10: 4}
  plan:
    - {start: flu, stage: 1}
    - {start: rubeola, stage: 1}
    - {start: phthisis, stage: 4}
    - do: care
    - wait: 2 days # the flu's Saves are passed, and it has 6 hours to run
    - {do: care, with: {illness: [flu]}}
  says:
    - Saves at the end of this stage will pass
    - This stage has no Saves
    - Only antibiotics can save
    - care cannot hasten it

a futile shot is rolled, and leaves the day's attempt at care:
  covers: [wcrpg.disease.care, wcrpg.disease.antibiotics]
  party: *ward
  rulings: {medicine-era: industrial}
  dice: {d%: [0, 55, 99], d5: 2, d2: 1}
  plan:
    - {start: pneumonia, stage: 1, with: {form: viral}, who: [Ada]}
    - {do: antibiotics, by: Bo, who: [Ada]}
    - {do: antibiotics, by: Bo, who: [Ada]}
    - {do: care, by: Bo, who: [Ada]} # 53 + 7 - 5
  expect: {has(under-care): true, has(on-antibiotics): false}
  says: [can do nothing, one attempt has been made]

a shot in incubation is no promise while the pneumonia may yet prove viral:
  covers: [wcrpg.disease.antibiotics, wcrpg.disease.pneumonia]
  rulings: {medicine-era: industrial}
  dice: {d%: [0, 99], d5: 2, d2: 1, d10: 4}
  plan: [{start: pneumonia, stage: incubation}, do: antibiotics, wait: 11 days]
  expect: {pneumonia.stage: 2}
  says: [does not prove to be viral, The antibiotics fail]

before the Starfaring Age antibiotics miss viral pneumonia, even if given in incubation:
  covers: [wcrpg.disease.antibiotics, wcrpg.disease.pneumonia]
  party: *ward
  rulings: {medicine-era: industrial}
  dice: {d%: [0, 0, 99], d5: 2, d2: 1, d10: 4}
  plan:
    - {start: pneumonia, stage: incubation, with: {form: viral}, who: [Ada]}
    - {start: pneumonia, stage: incubation, with: {form: bacterial}, who: [Bo]}
    - do: antibiotics
    - wait: 3 days
    - do: antibiotics
      who: [Ada]
    - wait: 8 days
    - {expect: {pneumonia: false}, who: [Bo]}
  expect: {pneumonia.stage: 2}
  says: can do nothing

antibiotics do nothing for a lifelong or a death stage:
  covers: wcrpg.disease.antibiotics
  dice: {d%: 0, d5: 2, d10: 4}
  plan:
    - {start: bronchitis, stage: 4}
    - {start: pox, stage: dying}
    - do: antibiotics
    - wait: 70 minutes
  expect: {bronchitis: true, dead: true}

stasis keeps the time that a stage has left, and its symptoms:
  covers: wcrpg.disease.stasis
  dice: {d%: 99, d5: 2, d2: 1, d10: 4}
  plan:
    - {start: flu, stage: 1}
    - wait: 1 day
    - start: stasis
    - wait: 1 year
    - expect: {contagious: true}
    - stop: stasis
    - wait: 23 hours
    - expect: {flu.stage: 1}
    - wait: 1 hour
  expect: {flu.stage: 2}

stasis halts a fatal loss of Physique, and thirst:
  covers: wcrpg.disease.stasis
  plan:
    - {start: pox, stage: dying}
    - start: thirst
    - wait: 10 minutes
    - start: stasis
    - wait: 1 year
  expect: {physique: 60, dead: false, nhp.lost: 0}

stasis puts off the Saves against radiation:
  covers: wcrpg.disease.stasis
  dice: {d%: [0, 99], d5: 1}
  plan:
    - {start: radiation, with: {level: 1}}
    - wait: 4 minutes
    - start: stasis
    - wait: 1 day
    - stop: stasis
    - wait: 5 minutes
    - expect: {radiation-1: false}
    - wait: 1 minute
  expect: {radiation-1: true}

a second exposure to a disease is said to add nothing:
  covers: wcrpg.disease.contraction
  dice: {d5: 2, d2: 1}
  plan: [{start: flu, stage: 1}, start: flu]
  expect: {flu.stage: 1}
  says: has flu already

an inoculation at half the penalty gives Stage I alone, and immunity until it runs out:
  covers: wcrpg.disease.inoculation
  dice: {d%: [25, 99], d5: 2, d2: 1, d10: 1}
  plan:
    - {do: inoculation, with: {disease: pox}} # 32 - 7
    - wait: 8 days
    - expect: {pox.stage: 1, wounds: 0}
    - wait: 16 hours
    - start: pox
    - start: rubeola
    - expect: {pox: false, rubeola: true}
    - run: {end: rubeola}
    - wait: 2 years
    - start: pox
  expect: {pox: true, inoculated: false}

an Industrial inoculation ends with Stage I even if the pneumonia is viral:
  covers: [wcrpg.disease.inoculation, wcrpg.disease.pneumonia]
  rulings: {medicine-era: industrial}
  dice: {d%: [10, 99], d5: 2, d2: 1, d10: 4}
  plan:
    - {do: inoculation, with: {disease: pneumonia}}
    - wait: 10 days
    - expect: {pneumonia.stage: 1, pneumonia.form: viral}
    - wait: 1 day # 2 + 9
  expect: {pneumonia: false, inoculated: true}

a failed inoculation still works, at the cost of a Wound:
  covers: wcrpg.disease.inoculation
  dice: {d%: [28, 99], d5: 2, d2: 1, d10: 4}
  plan:
    - {do: inoculation, with: {disease: flu}} # 32 - 5
    - wait: 4 days
    - start: flu
  expect: {flu: false, wounds: 1}

a critically failed inoculation gives the whole disease:
  covers: wcrpg.disease.inoculation
  dice: {d%: 95, d5: 2, d2: 1, d10: 4}
  plan:
    - {do: inoculation, with: {disease: flu}}
    - wait: 4 days
  expect: {flu.stage: 2, wounds: 1, inoculated: true}

inoculation leaves no latent phthisis, and lifelong immunity to rubeola:
  covers: [wcrpg.disease.inoculation, wcrpg.disease.phthisis-latency, wcrpg.disease.rubeola]
  dice: {d%: 20, d5: 2, d2: 1, d10: 1}
  plan:
    - {do: inoculation, with: {disease: phthisis}}
    - {do: inoculation, with: {disease: rubeola}}
    - wait: 3 years
  expect: {has(disease): false, inoculated: false, immune-to-rubeola: true}

a booster renews the immunity without the illness:
  covers: wcrpg.disease.inoculation
  dice: {d%: 20, d5: 2, d2: 1, d10: 1}
  plan:
    - {do: inoculation, with: {disease: flu}}
    - wait: 1 year
    - {do: inoculation, with: {disease: flu}}
    - expect: {flu: false}
    - wait: 18 months
  expect: {inoculated: true}

a disease of five Saves needs Starfaring medicine:
  covers: wcrpg.disease.inoculation
  rulings: {medicine-era: industrial}
  plan: [{do: inoculation, with: {disease: mind-fever}}]
  error: only Starfaring medicine can inoculate against mind-fever

a mental disease incubates without more Saves, and is not contagious:
  covers: wcrpg.psionics.mental-disease
  party: &duel [name: Ada, {name: Bo, stats: {esper-potential: 50, psychokinesis: 45}}]
  dice: {d%: [50, 38, 0], d5: 2, d2: 1, d10: 4}
  plan:
    - &inflict {do: mental-disease, by: Bo, who: [Ada], with: {disease: flu}}
    - wait: 2 days
    - expect: {flu.stage: 1, mental-disease: true, contagious: false}
    - wait: 54 hours
    - {expect: {nhp: 67}, who: [Bo]}
  expect: {flu: false, mental-disease: false}

a passed Save is a failure for the user, by the Save's margin:
  covers: wcrpg.psionics.mental-disease
  party: *duel
  dice: {d%: [0, 30]}
  plan:
    - *inflict
    - {expect: {nhp: 67 - 7, psionically-spent: true}, who: [Bo]}
  expect: {flu: false}

when both rolls go against the user, the greater margin is the backlash:
  covers: wcrpg.psionics.mental-disease
  party: *duel
  dice: {d%: [55, 17]}
  plan:
    - *inflict
    - {expect: {nhp: 67 - 20}, who: [Bo]}

a critical failure gives the user the disease:
  covers: wcrpg.psionics.mental-disease
  party: *duel
  dice: {d%: [95, 99], d5: 2}
  plan:
    - *inflict
    - {expect: {nhp: 67 - 45, flu: true, mental-disease: true}, who: [Bo]}
  expect: {flu: false}

a critical success fails every stage's Saves, on into the pneumonia that follows:
  covers: wcrpg.psionics.mental-disease
  party: *duel
  dice: {d%: [4, 38, 0], d5: 2, d2: 1, d10: 4}
  plan:
    - *inflict
    - wait: 6 days 10 hours
    - expect: {pneumonia.form: viral, in-the-mind(pneumonia): true, in-the-mind(flu): false}
    - wait: 9 days
  expect: {pneumonia.stage: 2}

medicine fails against a mental disease, and Psychology beats even a critical:
  covers: wcrpg.psionics.mental-disease
  party: *duel
  dice: {d%: [4, 38, 0, 0, 22], d5: 2, d2: 1, d10: 4}
  plan:
    - *inflict
    - {do: antibiotics, who: [Ada]}
    - wait: 1 day
    - {do: care, who: [Ada]}
    - wait: 3 days
    - expect: {flu.stage: 2}
    - {do: care, by: Bo, who: [Ada], with: {skill: psychology}} # 32 - 10
    - wait: 54 hours
  expect: {has(disease): false}

ending a mental disease ends the disease that it emulates:
  covers: wcrpg.psionics.mental-disease
  dice: {d5: 2, d2: 1}
  plan: [start: mental-disease, wait: 2 days, end: mental-disease]
  expect: {flu: false, contagious: false}

a mental disease that the target has already is said to add nothing:
  covers: wcrpg.psionics.mental-disease
  party: *duel
  dice: {d%: [50, 38], d5: 2, d2: 1}
  plan: [{start: flu, stage: 1, who: [Ada]}, *inflict]
  expect: {mental-disease: false}
  says: Ada has flu already

Psychology does nothing for an ordinary disease:
  covers: wcrpg.psionics.mental-disease
  dice: {d%: 0, d5: 2, d2: 1}
  plan: [{start: flu, stage: 1}, {do: care, with: {skill: psychology}}]
  expect: {has(under-care): false, flu.diagnosed: false}
  says: can do nothing

immunodeficiency cannot be a mental disease:
  covers: wcrpg.psionics.mental-disease
  party: *duel
  plan: [{do: mental-disease, by: Bo, who: [Ada], with: {disease: immunodeficiency}}]
  error: cannot emulate immunodeficiency
