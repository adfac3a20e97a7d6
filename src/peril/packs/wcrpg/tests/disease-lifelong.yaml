# The ordinary sheet has 67 HP and NHP, Recuperation 25, every Save at 37 and every Check at 32.
latent phthisis wakes at Stage II on a 19, beside the disease that woke it:
  covers: wcrpg.disease.phthisis-latency
  dice: {d%: [0, 0, 0, 0, 0, 99, 18, 99, 19], d5: 2}
  plan:
    - {start: phthisis, stage: 1}
    - wait: 1 year
    - start: bronchitis
    - expect: {latent-phthisis: true}
    - start: flu
  expect: {phthisis.stage: 2, flu.stage: incubation, latent-phthisis: false, hp: 67 - 16}

by the other reading latent phthisis wakes on 19 or less:
  covers: wcrpg.disease.phthisis-latency
  rulings: {phthisis-latency-threshold: nineteen-or-less}
  dice: {d%: [99, 20, 99, 19], d5: 2}
  plan:
    - {start: phthisis, stage: latent}
    - start: bronchitis
    - expect: {latent-phthisis: true}
    - start: flu
  expect: {phthisis.stage: 2}

a resisted exposure and an inoculation leave phthisis asleep:
  covers: wcrpg.disease.phthisis-latency
  dice: {d%: 25, d5: 2, d2: 1, d10: 4}
  plan:
    - {start: phthisis, stage: latent}
    - start: flu
    - {do: inoculation, with: {disease: flu}}
    - wait: 1 month
  expect: {latent-phthisis: true}

flu turning into pneumonia is another chance to wake phthisis:
  covers: wcrpg.disease.phthisis-latency
  dice: {d%: [0, 99], d5: 2, d2: 1, d10: 4}
  plan:
    - {start: phthisis, stage: latent}
    - {start: flu, stage: 3}
    - expect: {latent-phthisis: true}
    - wait: 10 hours
  expect: {pneumonia.stage: 1, phthisis.stage: 2}

antibiotics leave phthisis latent:
  covers: wcrpg.disease.phthisis-latency
  dice: {d%: 17, d5: 2}
  plan:
    - {start: phthisis, stage: 2}
    - do: antibiotics # 32 - 15
    - wait: 6 weeks
  expect: {latent-phthisis: true, contagious: false}

the milder start of immunodeficiency costs HP alone, as damage:
  covers: wcrpg.disease.immunodeficiency
  dice: {d%: [99, 49], d5: 2, d2: 1}
  plan:
    - start: immunodeficiency
    - wait: 21 days
    - do: eat
  expect: {hp: 67 - 6, hp.max: 67, nhp: 67, check(lifting): 32 - 2, contagious: true}
  says: No food stays down

the worse start of immunodeficiency lowers maximum HP for good:
  covers: wcrpg.disease.immunodeficiency
  dice: {d%: 50, d5: 2, d2: 1, d10: 4}
  plan:
    - {start: immunodeficiency, stage: 1}
    - expect: {nhp: 67 - 2, health: -2, check(cunning): 32 - 8, check(lifting): 32 - 4}
    - wait: 3 weeks
  expect: {immunodeficiency.stage: 2, hp.max: 67 - 6, nhp.max: 67, health: 0}

Stage II flares, drains and counts down at once, and Stage III runs until Recuperation is -51:
  covers: wcrpg.disease.immunodeficiency
  dice: {d%: [40, 0], d5: 2, d2: 1, d10: 4}
  plan:
    - {start: immunodeficiency, stage: 2} # for 2 years: 2 months ill, then 4 well
    - wait: 1 month
    - expect: {check(stamina): 32 - 2, recuperation: 24}
    - wait: 4 months
    - expect: {check(stamina): 32, recuperation: 20, health: -1, contagious: true}
    - wait: 1 month
    - expect: {check(stamina): 32 - 2}
    - wait: 550 days
    - expect: {immunodeficiency.stage: 3, recuperation: 25 - 24, health: -4}
    - wait: 51 days
    - expect: {immunodeficiency.stage: 3, recuperation: -50}
    - wait: 1 day
  expect: {immunodeficiency.stage: 4, flu.stage: 1, health: -4}

Stage III is skipped when Recuperation is low enough already:
  covers: wcrpg.disease.immunodeficiency
  stats: {recuperation: -51}
  dice: {d%: 33, d5: 2, d2: 1}
  plan: [{start: immunodeficiency, stage: 3}]
  expect: {immunodeficiency.stage: 4, pneumonia.stage: 1, pneumonia.form: viral}

in Stage IV each recovery from flu costs five Recuperation and starts it again:
  covers: wcrpg.disease.immunodeficiency
  dice: {d%: 0, d5: 2, d2: 1, d10: 4}
  plan:
    - {start: immunodeficiency, stage: 4}
    - wait: 54 hours # 2 days, and 2 + 4 hours
    - expect: {flu.stage: 1, recuperation: 25 - 5}
    - do: antibiotics
      with: {illness: flu}
    - wait: 2 days
  expect: {flu.stage: 1, recuperation: 25 - 10}

in Stage IV a flu that turns into pneumonia passes the loop on:
  covers: wcrpg.disease.immunodeficiency
  dice: {d%: [32, 99, 99, 99, 0], d5: 2, d2: 1, d10: 4}
  plan:
    - {start: immunodeficiency, stage: 4}
    - wait: 4 days 10 hours
    - expect: {pneumonia.stage: 1, recuperation: 25}
    - wait: 13 days # 7 + 2, and 2 + 2
  expect: {flu: false, pneumonia.stage: 1, recuperation: 20}

in Stage IV phthisis goes back to Stage II instead of latency:
  covers: wcrpg.disease.immunodeficiency
  dice: {d%: [67, 0], d5: 2, d10: 4}
  plan:
    - {start: immunodeficiency, stage: 4}
    - expect: {phthisis.stage: 2}
    - wait: 8 weeks
  expect: {phthisis.stage: 2, recuperation: 20, hp: 33 - 16}

nothing treats immunodeficiency before the Industrial Age:
  covers: wcrpg.disease.immunodeficiency-treatment
  rulings: {medicine-era: metal}
  dice: {d%: [40, 0], d5: 2, d2: 1, d10: 4}
  plan:
    - {start: immunodeficiency, stage: 2}
    - do: antibiotics
    - do: care
    - wait: 1 month
  expect: {recuperation: 24}
  says: can do nothing

Industrial antibiotics hold Stage II still, with a day's progress between doses:
  covers: wcrpg.disease.immunodeficiency-treatment
  rulings: {medicine-era: industrial}
  dice: {d%: [20, 12], d5: 2, d2: 1, d10: 0}
  plan:
    - {start: immunodeficiency, stage: 2} # for 2 months
    - do: antibiotics # 32 - 20; holds for 2 weeks
    - wait: 1 week
    - do: antibiotics
    - expect: {check(stamina): 32 - 2}
    - wait: 1 week 23 hours
    - do: antibiotics
    - wait: 1 hour
    - do: antibiotics # the second to count
    - wait: 2 weeks 28 days
    - expect: {recuperation: 25}
    - wait: 1 day
    - expect: {recuperation: 24}
    - wait: 29 days
    - expect: {immunodeficiency.stage: 2}
    - wait: 1 day
    - do: antibiotics
    - wait: 3 days
  expect: {immunodeficiency.stage: 3, recuperation: 24 - 3}

Industrial care does nothing for immunodeficiency, and a failed shot spends the day:
  covers: wcrpg.disease.immunodeficiency-treatment
  rulings: {medicine-era: industrial}
  dice: {d%: [40, 0, 13, 0], d5: 2, d2: 1, d10: 4}
  plan:
    - {start: immunodeficiency, stage: 2}
    - do: care
    - do: antibiotics
    - do: antibiotics
    - wait: 1 month
  expect: {recuperation: 24}

Starfaring medicine ends the symptoms at once and the disease in weeks:
  covers: wcrpg.disease.immunodeficiency-treatment
  dice: {d%: [40, 12], d5: 2, d2: 1, d10: 4}
  plan:
    - {start: immunodeficiency, stage: 2}
    - wait: 6 months
    - do: care
    - wait: 13 days
    - expect: {check(stamina): 32, contagious: false, recuperation: 19}
    - wait: 1 day
  expect: {immunodeficiency: false, recuperation: 25, health: -1}

curing Stage IV lets the other disease end:
  covers: wcrpg.disease.immunodeficiency-treatment
  dice: {d%: 0, d5: 2, d2: 1, d10: 4}
  plan:
    - {start: immunodeficiency, stage: 4}
    - do: antibiotics
    - wait: 2 weeks
  expect: {has(disease): false}
