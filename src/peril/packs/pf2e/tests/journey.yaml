the slowest speed sets the day, which difficult terrain halves and greater cuts to a third:
  covers: journey
  rulings: &plain {weather: fair, getting-lost: false}
  party: [{name: Ada, stats: {speed: 40}}, {name: Bo, stats: {speed: 30}}]
  route: [{miles: 24}, {terrain: desert, miles: 12}, {terrain: jungle, miles: 8}]
  plan:
    - start: journey
    - wait: 2 days 15 hours 59 minutes
    - expect: {arrived: false, fatigued: false}
    - wait: 1 minute
  expect: {arrived: true, fatigued: true}

a party hustles for ten minutes for each point of its lowest constitution:
  rulings: *plain
  party: [{name: Ada, stats: {speed: 30, constitution: 4}}, {name: Bo, stats: {speed: 30, constitution: 2}}]
  route: [{miles: 100}]
  plan: [{start: journey, with: {pace: fast}}, wait: 1 day]
  expect: {as-miles(leg.covered): 24 + 1}

sense direction is at -2 without a compass:
  covers: compass
  rulings: {weather: fair}
  dice: {d20: 16}
  route: [{terrain: forest, miles: 100}]
  plan: [start: journey, wait: 1 day, expect: {off-course: true}, start: compass, wait: 1 day]
  expect: {off-course: false}

to subsist is at -5 on the march, and feeds two on a critical success:
  covers: poor-pickings
  rulings: *plain
  stats: {survival: 7}
  dice: {d20: [18, 8, 7, 1, 9]}
  route: [{terrain: forest, miles: 100}]
  plan:
    - {start: provisions, with: {food: 10, water: 10}}
    - start: journey
    - wait: 1 day
    - expect: {provisions.food: 11}
    - wait: 2 days
    - expect: {provisions.food: 10}
    - wait: 2 days
  expect: {poor-pickings: true, provisions.food: 8}

thirst begins when the stores are dry, and ends when they are restocked:
  covers: [provisions, living-on-stores]
  plan:
    - {start: provisions, with: {food: 10, water: 1}}
    - wait: 1 day
    - expect: {thirst: false, provisions.water: 0}
    - wait: 1 day
    - expect: {thirst: true, starvation: false}
    - add: {provisions.water: 3}
  expect: {thirst: false, provisions.water: 2}

half rations leave a traveller fatigued through the night:
  rulings: *plain
  plan:
    - {start: provisions, with: {food: 2, water: 9}}
    - {start: journey, with: {food-rations: half}}
    - wait: 3 days 7 hours
  expect: {provisions.food: 0.5, fatigued: true, starvation: false}

a day on the road is given as the reason for fatigue:
  covers: road-weary
  rulings: *plain
  route: [{miles: 100}]
  plan: [start: journey, wait: 16 hours]
  expect: {fatigued: true}
  says: [tires after 8 hours of travel]
