an injection is one test:
  covers: vectors
  dice: {d100: [50, 71], d10: 1}
  plan:
    - {do: inject, with: {disease: malaria}}
    - wait: 1 day
    - expect: {malaria: false}
    - {do: inject, with: {disease: malaria}}
  expect: {malaria.failed-by: 21}

armour stops an injector:
  covers: vectors
  gear: [armour]
  plan: [{do: inject, with: {disease: malaria}}]
  expect: {malaria: false}

armour does not stop an injector if the GM says so:
  covers: vectors
  rulings: {armour-stops-injectors: false}
  gear: [armour]
  dice: {d100: 71, d10: 1}
  plan: [{do: inject, with: {disease: malaria}}]
  expect: {malaria.stage: incubating}

thick clothing stops an injector half the time:
  covers: vectors
  gear: [thick-clothing]
  dice: {d100: [50, 51, 71], d10: 1}
  plan:
    - {do: inject, with: {disease: malaria}}
    - expect: {malaria: false}
    - {do: inject, with: {disease: malaria}}
  expect: {malaria.failed-by: 21}

only what spreads by fluids can be injected:
  covers: vectors
  plan: [{do: inject, with: {disease: cholera}}]
  error: cannot be injected

handling a bleeding carrier risks what is in the blood:
  covers: vectors
  party: [{name: Ada}, {name: Bo, stats: {bleeding: 3}}]
  dice: {d100: 85, d10: 1}
  plan:
    - {start: malaria, stage: ill, who: [Bo]}
    - {do: handle, by: Ada, who: [Bo]}
  expect: {malaria.failed-by: 85 - (50 + 60 - 30)}

handling an unwounded carrier risks only what spreads by contact:
  covers: vectors
  party: [{name: Ada}, {name: Bo}]
  dice: {d100: 85, d6: 1}
  plan:
    - {start: malaria, stage: ill, who: [Bo]}
    - {start: anthrax-contact, stage: ill, who: [Bo]}
    - {do: handle, by: Ada, who: [Bo]}
  expect: {malaria: false, anthrax-contact.failed-by: 85 - 60}

treating a wounded carrier puts the medic at risk:
  covers: vectors
  party: [{name: Ada, stats: {medic: true}}, {name: Bo, stats: {bleeding: 2}}]
  dice: {d100: [60, 95], d10: 1}
  plan:
    - {start: malaria, stage: ill, with: {diagnosed: true}, who: [Bo]}
    - {do: treat, by: Ada, who: [Bo]}
  expect: {malaria.failed-by: 95 - (50 + 60 - 20)}

plague that turns pneumonic is a hazard to the room, and masks help:
  covers: bubonic-plague
  party: [{name: Ada, gear: [gas-mask]}, {name: Bo}, {name: Cy}]
  dice: {d100: [70, 75], d6: 2}
  plan:
    - {start: close-quarters, who: [Ada, Bo]}
    - {start: close-quarters, with: {room: 2}, who: [Cy]}
    - {start: bubonic-plague, stage: ill, who: [Bo]}
    - wait: 2 days
    - expect: {bubonic-plague: false}
    - wait: 1 hour
    - {expect: {bubonic-plague: false}, who: [Cy]}
  expect: {bubonic-plague.failed-by: 75 - (50 - 10 + 30)}

influenza spreads through a room once its symptoms show:
  covers: influenza
  party: [{name: Ada}, {name: Bo}]
  dice: {d100: 60, d3: 1}
  plan:
    - start: close-quarters
    - {start: influenza, with: {inflicted: true}, who: [Bo]}
    - wait: 23 hours
    - expect: {influenza: false}
    - wait: 1 hour
  expect: {influenza.stage: incubating}

a cough reaches only those in the same place:
  covers: influenza
  places: {inn: [close-quarters], ward: [close-quarters]}
  party: [{name: Ada, place: ward}, {name: Bo, place: inn}]
  dice: {d100: 60, d3: 1}
  plan:
    - {start: influenza, stage: ill, who: [Bo]}
    - wait: 2 hours
    - expect: {influenza: false}
    - {move: inn, who: [Ada]}
    - wait: 1 minute
  expect: {influenza.stage: incubating}

handling says so when nothing can pass:
  covers: vectors
  party: [{name: Ada}, {name: Bo}]
  plan: [{start: malaria, stage: ill, who: [Ada]}, {do: handle, who: [Ada], by: Bo}]
  says: nothing here that a touch could pass on

nobody catches flu from someone who is sitting the scene out:
  covers: influenza
  party: [{name: Ada}, {name: Bo}]
  plan:
    - {start: influenza, stage: ill, who: [Bo]}
    - {start: benched, who: [Bo]}
    - start: close-quarters
    - wait: 1 day
  expect: {influenza: false}
