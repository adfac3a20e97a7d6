# A storm rolls a d10 each for hail, lightning and tornadoes, in that order, and a d5 for width.
the kind of storm and a d10 give three tiers that share the middle one:
  covers: wcrpg.weather.storm-tier
  dice: {d10: [4, 5, 0], d5: 1}
  plan:
    - start: severe-weather
    - expect: {hail-tier: 1, lightning-tier: 2}
    - {start: severe-weather, with: {storm: hailstorm}}
    - expect: {hail-tier: 1, lightning-tier: 2}
    - {start: severe-weather, with: {storm: electrical-storm}}
    - expect: {hail-tier: 2, lightning-tier: 3}
    - {start: severe-weather, with: {storm: windstorm}}
  expect: {hail-tier: 2, lightning-tier: 3}

hail, lightning and tornadoes join the storm that is blowing, and end with it:
  covers: wcrpg.weather.storm-tier
  dice: {d10: 9, d5: 1, d2: 1}
  plan:
    - {start: lightning, with: {storm: windstorm}}
    - start: hail
    - start: tornado
    - expect: {severe-weather: true, hail-tier: 3}
    - stop: severe-weather
    - wait: 1 hour
  expect: {hail: false, lightning: false, tornado: false, hp: 67}

hail deals its tier's dice every round:
  covers: wcrpg.weather.hail
  stats: {hp: 200}
  dice: {d10: 4, d5: 2}
  plan:
    - start: hail
    - wait: 2 rounds
    - expect: {hp: 200 - 2 * 10}
    - {start: hail, with: {storm: windstorm}}
    - wait: 1 round
    - expect: {hp: 180 - 20}
    - {start: severe-weather, with: {hail-roll: 5}}
    - wait: 1 round
  expect: {hp: 160 - 30, nhp: 67}

hail spares the sheltered, and vehicles:
  covers: wcrpg.weather.hail
  party: [{name: Ada}, {name: Truck, stats: {form: land-vehicle}}]
  dice: {d10: 4, d5: 2}
  plan:
    - {start: hail, with: {sheltered: true}, who: [Ada]}
    - {start: hail, who: [Truck]}
    - wait: 1 minute
    - {expect: {hp: 67}, who: [Ada, Truck]}

height, metal and lying flat move the chance of a strike:
  covers: wcrpg.weather.lightning
  dice: {d10: 4, d5: 1}
  plan:
    - start: lightning
    - expect: {lightning-attack(): 43 + 25}
    - {start: lightning, with: {tallest: true, metal: true}}
    - expect: {lightning-attack(): 43 + 25 + 25 + 25}
    - start: prone
  expect: {lightning-attack(): 43 + 25 + 25 + 25 - 25}

a strike deals 15d5 and burns, and each gap is rolled anew:
  covers: wcrpg.weather.lightning
  dice: {d10: [4, 4, 4, 10, 3, 7], 1d5: 1, 15d5: 40, d%: [69, 68], d(0..9): 3}
  plan:
    - start: lightning
    - wait: 12 rounds    # gaps of 10, 3 and 7 rounds, and then 7 burns
    - expect: {hp: 67}
    - wait: 1 round
  expect: {hp: 67 - 40, wounds: 2 * 7}

only the best hit in a group lands:
  covers: wcrpg.weather.lightning
  party: &three [{name: Ada}, {name: Bo}, {name: Cy}]
  dice: {d10: 5, 1d5: 2, 15d5: 40, d%: [30, 40, 70], d(0..9): 3}    # by 38, by 53, a miss
  plan:
    - start: lightning
    - {start: lightning, with: {metal: true}, who: [Bo]}
    - wait: 2 rounds
    - {expect: {hp: 67}, who: [Ada, Cy]}
    - {expect: {hp: 67 - 40}, who: [Bo]}

a tie is settled by lot among those in the open:
  covers: wcrpg.weather.lightning
  party: *three
  dice: {d10: 5, 1d5: 1, 15d5: 40, d%: 30, d2: 1, d(0..9): 3}
  plan:
    - {start: lightning, with: {storm: windstorm}, who: [Ada, Cy]}
    - wait: 1 round
    - {expect: {hp: 67}, who: [Ada, Bo]}
    - {expect: {hp: 67 - 40}, who: [Cy]}

a tornado forms on a zero:
  covers: wcrpg.weather.tornado-formation
  dice: {d10: [9, 9, 4, 0], d5: 3}
  plan: [{start: severe-weather, with: {tornadoes: true}}]
  expect: {tornado: true, tornado-width: 0.55}

a storm rolls for a tornado only once:
  covers: wcrpg.weather.tornado-formation
  dice: {d10: [9, 9, 4, 1, 0], d5: 3}
  plan:
    - {start: severe-weather, with: {tornadoes: true}}
    - {start: severe-weather, with: {tornadoes: true}}
    - wait: 1 day
  expect: {tornado: false}

the higher tiers are wider, and deal five times as much or vehicle-scale damage:
  covers: wcrpg.weather.tornado-formation
  dice: {d10: 5, d5: 2}
  plan:
    - start: tornado
    - wait: 1 minute
    - expect: {hp: 67 - 5 * 2, tornado-width: 0.95}
    - {start: tornado, with: {storm: windstorm}}
    - wait: 1 minute
  expect: {hp: 57 - 10 * 2, tornado-width: 1.45}

a tornado hurts by the nearest band alone:
  covers: wcrpg.weather.tornado-damage
  dice: {d10: 4, d5: 2}
  plan:
    - {start: tornado, with: {distance: 251}}
    - wait: 1 minute
    - {start: tornado, with: {distance: 250}}
    - wait: 1 minute
    - expect: {hp: 67 - 2}
    - {start: tornado, with: {distance: 100}}
    - wait: 1 minute
    - expect: {hp: 65 - 10}
    - {start: tornado, with: {distance: 0}}
    - wait: 1 minute
  expect: {hp: 55 - 20, tornado: true}

a building takes a tornado's damage on its own scale:
  covers: wcrpg.weather.tornado-damage
  stats: {form: building, hp: 100}
  dice: {d10: 5, d5: 3}
  plan:
    - {start: tornado, with: {distance: 0, lifts: true}}
    - wait: 1 minute
    - expect: {hp: 100 - 5 * 30 / 10}
    - {start: tornado, with: {storm: windstorm}}
    - wait: 1 minute
  expect: {hp: 85 - 30}

a creature that is sucked up is battered and then dropped, and the fall is not scaled:
  covers: wcrpg.weather.tornado-damage
  stats: {hp: 200}
  dice: {d10: [5, 5, 5, 10, 3, 1], d5: 2, d(0..9): 3}
  plan:
    - {start: tornado, with: {distance: 0, lifts: true}}
    - wait: 5 minutes
  expect: {hp: 200 - 5 * 20 - 14 * 2, tornado: false}

drawing nearer a tornado does not bring back the storm that it began in:
  covers: wcrpg.weather.storm-tier
  dice: {d10: 4, d5: 2}
  plan:
    - start: tornado
    - {start: severe-weather, with: {storm: windstorm}}
    - {start: tornado, with: {distance: 100}}
  expect: {tornado-tier: 2}

each place has its own storm and its own bolts:
  covers: wcrpg.weather.lightning
  places:
    ridge: [{start: severe-weather, with: {storm: windstorm}}, lightning]
    moor: [severe-weather, lightning]
  party: [{name: Ada, place: ridge}, {name: Bo, place: moor}]
  dice: {d10: 5, d2: 2, 1d5: 2, 15d5: 40, d%: [30, 40], d(0..9): 3}
  plan:
    - {expect: {lightning-tier: 2}, who: Bo}
    - wait: 2 rounds
    - {expect: {hp: 67 - 40}, who: [Ada, Bo]}
  expect: {lightning-tier: 3}

a place's tornado touches nobody elsewhere, and follows nobody out:
  covers: wcrpg.weather.tornado-formation
  places: {plain: [], cellar: []}
  party: [{name: Ada, place: plain}, {name: Bo, place: cellar}]
  dice: {d10: [9, 9, 4, 0], d5: 3}
  plan:
    - {start: severe-weather, with: {tornadoes: true}, place: plain}
    - expect: {tornado: true}
    - {expect: {tornado: false}, who: Bo}
    - move: cellar
  expect: {tornado: false, severe-weather: false}

the bolts go on for someone who moves under the same storm:
  covers: wcrpg.weather.lightning
  places: {ridge: [], moor: []}
  party: [{name: Ada, place: ridge}]
  dice: {d10: 5, 1d5: 2, 15d5: 40, d%: 30, d(0..9): 3}
  plan: [start: lightning, move: moor, wait: 2 rounds]
  expect: {hp: 67 - 40}
