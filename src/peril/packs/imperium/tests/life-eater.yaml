the life-eater kills at once and leaps 50 yards at a time:
  covers: life-eater
  party:
    - {name: Ada}
    - {name: Bo, stats: {position: 50}}
    - {name: Cy, stats: {position: 100}}
    - {name: Di, stats: {position: 151}}
  dice: {d100: 50}
  plan:
    - {start: life-eater, who: [Ada]}
    - {expect: {dead: true}, who: [Ada, Bo, Cy]}
    - {expect: {dead: false}, who: [Di]}

each new victim forces another test:
  covers: life-eater
  party: [{name: Ada, stats: {toughness: 90}}, {name: Bo}, {name: Cy}]
  dice: {d100: [50, 50, 30, 50, 31]}  # Bo; the site; Ada holds; Cy; Ada fails
  plan: [{start: life-eater, who: [Bo]}]
  expect: {life-eater.failed-by: 1, dead: true}

sealed suits and machines are spared:
  covers: life-eater
  party: [{name: Ada}, {name: Bo, gear: [sealed-suit]}, {name: Cy, stats: {species: inorganic}}]
  dice: {d100: 50}
  plan:
    - {start: life-eater, who: [Ada]}
    - {expect: {dead: false}, who: [Bo, Cy]}

an outbreak grows by 100 yards a point until a test is passed:
  covers: life-eater
  party: [{name: Ada, stats: {position: 3500}}, {name: Bo, stats: {position: 3551}}]
  dice: {d100: [40, 15, 10, 50]}
  plan:
    - {start: life-eater-outbreak, with: {population-toughness: 70}}
    - {expect: {dead: false}, who: [Bo]}
  expect: {life-eater-outbreak.radius: (30 + 5) * 100, dead: true}

an outbreak whose first test is passed goes nowhere:
  covers: life-eater
  dice: {d100: 10}
  plan: [{start: life-eater-outbreak, with: {population-toughness: 70}}]
  expect: {life-eater-outbreak.radius: 0, dead: false, tainted-ground: false}

an outbreak that nothing can resist stops where life does:
  covers: life-eater
  stats: {position: 9000}
  dice: {d100: 20}
  plan: [{start: life-eater-outbreak, with: {extent: 8000}}]
  expect: {life-eater-outbreak.radius: 8000, dead: false, tainted-ground: true}

a firestorm kills the survivors and the virus:
  covers: life-eater
  gear: [sealed-suit]
  dice: {d100: 20}
  plan: [{start: life-eater-outbreak, with: {firestorm: true}}]
  expect: {dead: true, tainted-ground: false}

one time in ten the virus returns:
  covers: life-eater
  dice: {d100: [10, 40]}
  plan:
    - {start: tainted-ground, with: {occupied: true}}
    - wait: 39 years
    - expect: {tainted-ground.returned: false}
    - wait: 1 year
  expect: {tainted-ground.returned: true, dead: true}

nine times in ten it does not:
  covers: life-eater
  dice: {d100: 11}
  plan: [{start: tainted-ground}, {wait: 100 years}]
  expect: {tainted-ground.returned: false}

burning the ground keeps it from returning:
  covers: life-eater
  dice: {d100: [10, 40]}
  plan:
    - {start: tainted-ground, with: {occupied: true}}
    - do: incinerate
    - wait: 100 years
  expect: {dead: false, tainted-ground: false}

the GM is told when the virus will return:
  covers: life-eater
  dice: {d100: [10, 2]}
  plan: [start: tainted-ground]
  says: will return in 730 days

it does not leap from the surface to orbit:
  covers: life-eater
  places: &apart {surface: [], orbit: []}
  party: &split [{name: Ada, place: surface}, {name: Bo, place: orbit}]
  dice: {d100: 50}
  plan: [{start: life-eater, who: Ada}, {expect: {dead: false}, who: Bo}]
  expect: {dead: true}

an outbreak and its firestorm stay in their place:
  covers: life-eater
  places: *apart
  party: *split
  dice: {d100: 20}
  plan:
    - {start: life-eater-outbreak, with: {firestorm: true}, place: surface}
    - {expect: {dead: false}, who: Bo}
  expect: {dead: true}

an outbreak needs a place when the party is split:
  places: *apart
  party: *split
  dice: {d100: 20}
  plan: [start: life-eater-outbreak]
  error: give the place

an outbreak and its victims taint one site between them:
  places: *apart
  party: *split
  dice: {d100: 20}
  plan: [{start: life-eater-outbreak, place: surface}]
  expect: {count(running(tainted-ground)): 1}

the ground is burnt by someone who is there:
  places: *apart
  party: [{name: Cy, place: orbit}, {name: Ada, place: surface}]
  dice: {d100: 50}
  plan: [{start: life-eater, who: Ada}, {move: surface, who: Cy}, {do: incinerate, who: Cy}]
  expect: {tainted-ground: false}

the virus returns only where it fed, and is burnt out only there:
  covers: life-eater
  places: *apart
  party: [{name: Cy, place: orbit}, {name: Ada, place: surface}, {name: Bo, place: orbit}]
  dice: {d100: [50, 10, 2, 50]}  # Ada; the site; the years; Cy
  plan:
    - {start: life-eater, who: Ada}
    - {change: tainted-ground, with: {occupied: true}}
    - {do: incinerate, who: Bo}
    - {move: surface, who: Cy}
    - wait: 2 years
    - {expect: {dead: false}, who: Bo}
  expect: {dead: true}
