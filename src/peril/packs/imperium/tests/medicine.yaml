equipment adds 20 and a surgeon 10:
  covers: diagnose
  stats: {sagacity: 45, medic: true, surgeon: true}
  gear: [medical-equipment]
  expect: {medicine(): 45 + 20 + 10}

someone who is no medic has 30 less:
  covers: diagnose
  expect: {medicine(): 50 - 30}

a passed test names the disease, with the medic's own Sagacity:
  covers: diagnose
  party: [{name: Ada}, {name: Doc, stats: {sagacity: 60, medic: true}}]
  dice: {d100: 80}
  plan:
    - {start: typhoid, stage: ill, who: [Ada]}
    - {do: diagnose, by: Doc, with: {equipment: true}}
  expect: {typhoid.diagnosed: true, typhoid.believed: "'typhoid'"}
  says: The diagnosis is typhoid.

there is nothing to diagnose before the symptoms:
  covers: diagnose
  dice: {d6: 1}
  plan: [{start: typhoid, stage: incubating}, {do: diagnose}]
  expect: {typhoid.examined: false}

a failed diagnosis can be tried again the next day, and not before:
  covers: diagnose
  stats: {medic: true}
  dice: {d100: [51, 50]}
  plan:
    - {start: typhoid, stage: ill, with: {failed-by: 0}}
    - do: diagnose
    - wait: 23 hours
    - do: diagnose
    - expect: {typhoid.diagnosed: false}
    - wait: 1 hour
    - do: diagnose
  expect: {typhoid.diagnosed: true}

new symptoms add 10 to the next attempt only:
  covers: diagnose
  party: [{name: Ada}, {name: Doc, stats: {medic: true}}]
  dice: {d100: [60, 61, 60], d6: 1, d10: 1}
  plan:
    - {start: bubonic-plague, stage: ill, who: [Ada]}
    - {do: diagnose, by: Doc}
    - wait: 1 day
    - {do: diagnose, by: Doc}
    - wait: 1 day
    - {do: diagnose, by: Doc}
  expect: {bubonic-plague.diagnosed: false}
  says: 61, needs at most 60

a matched failure gives a wrong name, and treatment is useless until the medic sees it:
  covers: diagnose
  stats: {medic: true}
  dice: {d100: [77, 10], d7: 4, d6: 2}  # 27 short: three days
  plan:
    - {start: typhoid, stage: ill, with: {failed-by: 30}}
    - do: diagnose
    - expect: {typhoid.believed: "'cholera'", typhoid.diagnosed: false}
    - do: treat
    - wait: 2 days
    - do: diagnose
    - expect: {typhoid.believed: "'cholera'", strength: 50 - 2 * 2}
    - wait: 1 day
    - expect: {typhoid.believed: none}
    - do: diagnose
  expect: {typhoid.believed: "'typhoid'"}
  says: The diagnosis is cholera.

anthrax is never mistaken for anthrax:
  covers: diagnose
  dice: {d100: 99, d5: 1}
  plan: [{start: anthrax-ingested, stage: ill}, {do: diagnose}]
  expect: {anthrax-ingested.believed: "'cholera'"}

treatment needs a diagnosis:
  covers: treat
  plan: [{start: typhoid, stage: ill}, {do: treat}]
  says: wait for a diagnosis

a matched success cures in a day or two, with no more losses:
  covers: treat
  party: &ward [{name: Ada}, {name: Doc, stats: {medic: true}}]
  dice: {d100: 44, d2: 2, d3: 3}
  plan:
    - {start: anthrax-contact, stage: ill, with: {diagnosed: true, duration: 9 days}, who: [Ada]}
    - {do: treat, by: Doc}
    - wait: 47 hours
    - expect: {strength: 37}
    - wait: 1 hour
  expect: {anthrax-contact: false, strength: 50, hp: 50}

losses go on after a cure if the GM says so:
  covers: treat
  rulings: {losses-after-cure: true}
  party: *ward
  dice: {d100: 44, d2: 1, d3: 3}
  plan:
    - {start: anthrax-contact, stage: ill, with: {diagnosed: true, duration: 9 days}, who: [Ada]}
    - {do: treat, by: Doc}
    - wait: 5 days
  expect: {hp: 50 - 4 * 3}

a success halves that day's damage and no more:
  covers: treat
  party: *ward
  dice: {d100: 45, d3: 3}
  plan:
    - {start: anthrax-contact, stage: ill, with: {diagnosed: true}, who: [Ada]}
    - {do: treat, by: Doc}
    - wait: 1 day
    - expect: {hp: 50 - 12 / 2}
    - wait: 1 day
  expect: {hp: 50 - 12 / 2 - 12}

a success halves the day's drain, but not a wound:
  covers: treat
  party: *ward
  dice: {d100: 45, d6: 6}
  plan:
    - {start: typhoid, stage: ill, with: {diagnosed: true, failed-by: 30}, who: [Ada]}
    - {do: treat, by: Doc}
    - run: {damage: {hp: 10}}
    - wait: 1 day
  expect: {strength: 50 - 3, hp: 40}

a success adds 10 to that night's rest:
  covers: [treat, rest]
  party: *ward
  dice: {d100: [45, 60], d3: 2}
  plan:
    - {start: typhoid, stage: ill, with: {diagnosed: true, failed-by: 0}, who: [Ada]}
    - {run: {damage: {hp: 10}}, who: [Ada]}
    - start: rest
    - {do: treat, by: Doc}
    - wait: 2 days
  expect: {hp: 40 + 2}

a failure changes nothing, and there is no second try that day:
  covers: treat
  party: *ward
  dice: {d100: [51, 11], d3: 3}
  plan:
    - {start: anthrax-contact, stage: ill, with: {diagnosed: true}, who: [Ada]}
    - {do: treat, by: Doc}
    - {do: treat, by: Doc}
    - wait: 1 day
  expect: {hp: 50 - 12}
  says: makes no difference today

a matched failure doubles that day's losses:
  covers: treat
  party: *ward
  dice: {d100: 55, d10: 4}
  plan:
    - start: malaria
      stage: ill
      with: {diagnosed: true, failed-by: 30, severe: true}
      who: [Ada]
    - {do: treat, by: Doc}
    - wait: 2 days
  expect: {hp: 50 - 8 - 4, strength: 50 - 8 - 4}

each disease is treated by itself:
  covers: treat
  party: *ward
  dice: {d100: 45, d6: 6, d10: 10}
  plan:
    - {start: typhoid, stage: ill, with: {diagnosed: true, failed-by: 30}, who: [Ada]}
    - {start: malaria, stage: ill, with: {diagnosed: true, failed-by: 30}, who: [Ada]}
    - {do: treat, by: Doc, with: {disease: typhoid}}
    - wait: 1 day
  expect: {strength: 50 - 3 - 10}

a dead medic treats nobody:
  covers: treat
  party: *ward
  plan:
    - {start: typhoid, stage: ill, with: {diagnosed: true}, who: [Ada]}
    - {start: dead, who: [Doc]}
    - {do: treat, by: Doc}
  expect: {has(eased): false}

daily rounds diagnose and then treat:
  covers: [diagnose, treat]
  party: *ward
  dice: {d100: [60, 40, 45], d6: 6}  # fails on day one; names it and eases it on day two
  plan:
    - {start: typhoid, stage: ill, with: {failed-by: 30}, who: [Ada]}
    - {start: daily-rounds, who: [Doc]}
    - wait: 2 days
  expect: {strength: 50 - 6 - 3}

a cure says when the symptoms will pass:
  covers: treat
  party: *ward
  dice: {d100: 44, d2: 2, d3: 3}
  plan:
    - {start: anthrax-contact, stage: ill, with: {diagnosed: true, duration: 9 days}, who: [Ada]}
    - {do: treat, by: Doc}
  says: the symptoms will pass in 2 days.

a cure promises no longer than the illness had left:
  covers: treat
  party: *ward
  dice: {d100: 44, d2: 2, d3: 3}
  plan:
    - {start: anthrax-contact, stage: ill, with: {diagnosed: true, duration: 5 hours}, who: [Ada]}
    - {do: treat, by: Doc}
    - wait: 5 hours
  expect: {anthrax-contact: false}
  says: the symptoms will pass in 5 hours.

a cure on the illness's last second promises no wait:
  covers: treat
  party: *ward
  dice: {d100: 44, d2: 2, d3: 3}
  plan:
    - {start: anthrax-contact, stage: ill, with: {diagnosed: true, duration: 8 hours}, who: [Ada]}
    - {start: daily-rounds, who: [Doc]}
    - wait: 8 hours
  says: and the symptoms pass.

a mistake that will outlast the illness is not promised to be seen:
  covers: diagnose
  stats: {medic: true}
  dice: {d100: 77, d7: 4}  # 27 short: three days
  plan: [{start: typhoid, stage: ill, with: {duration: 2 days}}, {do: diagnose}]
  says: will not see it in time

no result of treating the wrong disease does good or harm:
  covers: [diagnose, treat]
  party: *ward
  dice: {d100: [99, 45, 55, 11], d7: 5, d6: 2, d2: 2}  # 49 short: five days
  plan:
    - {start: typhoid, stage: ill, who: [Ada]}
    - {start: daily-rounds, who: [Doc]}
    - wait: 5 days
  expect: {strength: 50 - 5 * 2, typhoid.cured: false}
  says: [medicine for Ada passed, the treatment can do no good]

the medic says so when there is no more to do that day:
  covers: [diagnose, treat]
  party: *ward
  dice: {d100: 45}
  plan:
    - {start: typhoid, stage: ill, with: {diagnosed: true}, who: [Ada]}
    - {do: diagnose, by: Doc}
    - {do: treat, by: Doc}
    - {do: treat, by: Doc}
  says: [is sure that it is typhoid, has been given already]

a treatment timed with the daily loss halves one loss, not two:
  covers: treat
  party: *ward
  dice: {d100: 45, d6: 6}
  plan:
    - {start: typhoid, stage: ill, with: {diagnosed: true, failed-by: 30}, who: [Ada]}
    - {after: 1 day, then: [{do: treat, by: Doc}], who: [Ada]}
    - wait: 2 days
  expect: {strength: 50 - 3 - 6}

a treatment timed with the night's rest helps one night, not two:
  covers: [treat, rest]
  party: *ward
  dice: {d100: [45, 60], d3: 2}
  plan:
    - {start: typhoid, stage: ill, with: {diagnosed: true, failed-by: 0}, who: [Ada]}
    - {damage: {hp: 10}, who: [Ada]}
    - start: rest
    - {at: "06:00", then: [{do: treat, by: Doc}], who: [Ada]}
    - wait: 2 days
  expect: {hp: 40 + 2}

curing cholera does not spare a patient who is also without water:
  covers: treat
  party: *ward
  dice: {d100: 44, d2: 1, d6: 3}
  plan:
    - {start: cholera, stage: ill, with: {diagnosed: true}, who: [Ada]}
    - {start: dehydration, who: [Ada]}
    - {do: treat, by: Doc}
    - wait: 1 day
  expect: {hp: 50 - 4 * 3, cholera: false, dehydrated: true}

the rounds pass over a patient who is sitting the scene out:
  covers: diagnose
  party: *ward
  plan:
    - {start: typhoid, stage: ill, who: [Ada]}
    - {start: benched, who: [Ada]}
    - {start: daily-rounds, who: [Doc]}
    - wait: 2 days
  expect: {typhoid.examined: false}

the rounds reach only the medic's place:
  covers: diagnose
  party: *ward
  places: {ward: [], inn: []}
  dice: {d100: 45, d6: 1}
  plan:
    - {move: inn, who: Ada}
    - {move: ward, who: Doc}
    - {start: typhoid, stage: ill, who: [Ada]}
    - {start: daily-rounds, who: [Doc]}
    - wait: 1 day
    - expect: {typhoid.examined: false}
    - move: ward
    - wait: 1 day
  expect: {typhoid.examined: true}

the rounds keep their hour after the medic has been benched:
  covers: diagnose
  party: *ward
  dice: {d100: 45, d6: 1}
  plan:
    - {start: typhoid, stage: ill, who: [Ada]}
    - {start: daily-rounds, who: [Doc]}
    - {start: benched, who: [Doc]}
    - wait: 4 hours
    - {stop: benched, who: [Doc]}
    - wait: 3 hours 59 minutes
    - expect: {typhoid.examined: false}
    - wait: 1 minute
  expect: {typhoid.examined: true}

the day's one treatment comes round at midnight for a patient who was benched:
  covers: treat
  party: *ward
  dice: {d100: 45, d6: 1}
  plan:
    - {start: typhoid, stage: ill, with: {diagnosed: true}, who: [Ada]}
    - {do: treat, by: Doc, who: Ada}
    - start: benched
    - wait: 4 hours
    - stop: benched
    - wait: 19 hours
    - expect: {has(treated-today): true}
    - wait: 1 hour
  expect: {has(treated-today): false}
