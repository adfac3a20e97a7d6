the test comes at once and then hourly, until it takes:
  covers: exposure
  dice: {d100: [50, 50, 73], d3: 2}
  plan:
    - start: influenza
    - wait: 1 hour 59 minutes
    - expect: {influenza.stage: exposed}
    - wait: 1 minute
    - expect: {influenza.stage: incubating}
    - wait: 5 hours
  expect: {influenza.failed-by: 73 - 50, influenza.severe: false}

stopping ends an exposure that has not taken:
  covers: exposure
  dice: {d100: [50, 99]}
  plan:
    - start: influenza
    - wait: 30 minutes
    - stop: influenza
    - wait: 1 day
  expect: {influenza: false}

stopping does not end an infection, whose duration follows its incubation:
  covers: exposure
  dice: {d100: 90}
  plan:
    - {start: influenza, with: {incubation: 3 days, duration: 5 days}}
    - stop: influenza
    - wait: 2 days 23 hours
    - expect: {strength: 50}
    - wait: 1 hour
    - expect: {strength: 40}
    - wait: 4 days 23 hours
    - expect: {strength: 40}
    - wait: 1 hour
  expect: {strength: 50, influenza: false}

a single exposure is a single test:
  covers: exposure
  dice: {d100: [50, 99]}
  plan:
    - {start: typhoid, with: {once: true}}
    - wait: 1 day
  expect: {typhoid: false}

a fresh exposure tests at once, with its own values:
  covers: exposure
  dice: {d100: 40, d3: 1}
  plan:
    - start: influenza
    - {start: influenza, with: {resistance: -20}}
  expect: {influenza.failed-by: 40 - 30, influenza.resistance: -20}

exposure does nothing to a case already caught:
  covers: exposure
  dice: {d100: [60, 99], d3: 1}
  plan:
    - start: influenza
    - {start: influenza, with: {resistance: -20}}
  expect: {influenza.failed-by: 10, influenza.resistance: 0}

immunity to disease adds 10:
  covers: exposure
  stats: {toughness: 45, immunity-to-disease: true}
  expect: {resist(bubonic-plague): 45 - 10 + 10}

one illness lowers resistance to the next:
  covers: exposure
  plan: [{start: influenza, stage: ill}]
  expect: {resist(cholera): 50 - 10}

a natural disease takes no test, and does what the GM says:
  covers: exposure
  plan:
    - {start: natural-disease, with: {penalty: 5, daily-damage: 1}}
    - wait: 3 days
  expect: {natural-disease.stage: ill, strength: 45, hp: 47}

any disease can be inflicted without a test:
  covers: exposure
  dice: {d6: 1}
  plan:
    - {start: typhoid, with: {inflicted: true, failed-by: 20}}
    - wait: 8 days
  expect: {typhoid.stage: ill}

a beast can catch anthrax but not typhoid:
  covers: exposure
  stats: {species: warm-blooded}
  dice: {d100: 99, d6: 1}
  plan: [{start: typhoid}, {start: anthrax-ingested}]
  expect: {typhoid.stage: exposed, anthrax-ingested.stage: incubating}

each disease has its own Resistance:
  covers: stat-lines
  expect:
    resist(anthrax-contact): 60
    resist(anthrax-ingested): 50
    resist(anthrax-airborne): 30
    resist(cholera): 50
    resist(influenza): 50
    resist(life-eater): -10
    resist(malaria): 50
    resist(nurgles-rot): 20
    resist(bubonic-plague): 40
    resist(typhoid): 50

filters help against the air, by half if the disease also spreads by contact:
  covers: [vectors, filters]
  gear: [gas-mask]
  plan:
    - expect: {resist(influenza): 50 + 30, resist(life-eater): 50 - 60 + 15, resist(cholera): 50}
    - start: syn-skin
  expect: {resist(influenza): 50 + 30 + 10, resist(life-eater): 50 - 60 + 20}

only the better filter counts if the GM says so:
  covers: filters
  rulings: {filters-add-up: false}
  gear: [gas-mask, syn-skin]
  expect: {resist(influenza): 50 + 30}

gloves are proof against contact until they come off:
  covers: vectors
  gear: [thick-gloves]
  dice: {d100: 99, d6: 1}
  plan:
    - start: anthrax-contact
    - wait: 1 day
    - expect: {anthrax-contact.stage: exposed}
    - stop: thick-gloves
  expect: {anthrax-contact.stage: incubating}

gloves do not stop the life-eater:
  covers: vectors
  gear: [thick-gloves]
  dice: {d100: 50}
  plan: [{start: life-eater}]
  expect: {dead: true}

an intact suit is proof against contact, and a breached one gives 20:
  covers: vectors
  gear: [sealed-suit]
  dice: {d100: 45, d10: 1}
  plan:
    - start: nurgles-rot
    - wait: 1 day
    - expect: {nurgles-rot.stage: exposed}
    - {start: sealed-suit, with: {breached: true}}
  expect: {nurgles-rot.failed-by: 45 - (50 - 30 + 20)}

an intact suit keeps out the air but not the food:
  covers: vectors
  gear: [power-armour]
  dice: {d100: 99, d3: 1}
  plan: [{start: influenza}, {start: cholera}]
  expect: {influenza.stage: exposed, cholera.stage: incubating}

a breached suit is no help against the air alone:
  covers: vectors
  gear: [{sealed-suit: true}]
  expect: {resist(influenza): 50, resist(anthrax-contact): 50 + 10 + 20}

an unhurt handler has 60, less 10 for each D3 of the carrier's bleeding:
  covers: vectors
  dice: {d100: 1}
  plan:
    - {start: malaria, with: {carrier-bleeding: 2}}
    - expect: {resist(malaria): 50 + 60 - 20}
    - run: {damage: {hp: 1}}
  expect: {resist(malaria): 50 - 20}

an inflicted disease takes an ordinary margin of failure:
  covers: exposure
  dice: {d6: 6}
  plan:
    - {start: typhoid, with: {inflicted: true}}
    - wait: (7 + 6 + 14 + 25 / 5) days - 1 hour
    - expect: {strength: 50 - 25}
    - wait: 1 hour
  expect: {typhoid: false, strength: 50}

the GM may say what margin is ordinary:
  covers: exposure
  rulings: {ordinary-margin: 10}
  dice: {d10: 10}
  plan: [{start: malaria, with: {inflicted: true}}, {wait: 20 days}]
  expect: {strength: 50 - 10}

a disease inflicted during an exposure takes that margin too:
  covers: exposure
  rulings: {ordinary-margin: 10}
  dice: {d100: 1, d6: 1}
  plan: [{start: typhoid}, {start: typhoid, with: {inflicted: true}}]
  expect: {typhoid.failed-by: 10}

a disease begun at its symptoms drains as well:
  covers: exposure
  dice: {d6: 6}
  plan: [{start: typhoid, stage: ill}, {wait: 10 days}]
  expect: {strength: 50 - 25}

a second exposure says that it changes nothing:
  covers: exposure
  plan: [{start: typhoid, stage: ill}, {start: typhoid, with: {inflicted: true}}]
  expect: {typhoid.stage: ill}
  says: has taken hold already

an exposure that is changed to inflicted takes hold:
  dice: {d100: 1, d2: 1, d3: 1, d6: 1, d10: 1}
  plan: [start: influenza, {change: influenza, with: {inflicted: true}}]
  expect: {influenza.stage: incubating}

an exposure that is changed to a single one has had its test:
  dice: {d100: [1, 100]}
  plan: [start: influenza, {change: influenza, with: {once: true}}, wait: 2 hours]
  expect: {influenza: false}

a disease that has taken hold says that resistance no longer matters:
  dice: {d2: 1, d3: 1, d6: 1, d10: 1}
  plan: [{start: influenza, with: {inflicted: true}}, {change: influenza, with: {resistance: 50}}]
  expect: {influenza.stage: incubating}
  says: [bears only on catching it]
