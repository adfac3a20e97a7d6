each band of cold has its own pace:
  party: [{name: A, stats: {hp: 300}}, {name: B, stats: {hp: 300}}, {name: C, stats: {hp: 300}}]
  dice: {d6: 1}
  plan:
    - {start: temperature, with: {fahrenheit: 12}, who: A}
    - {start: temperature, with: {fahrenheit: -20}, who: B}
    - {start: temperature, with: {celsius: -65}, who: C}
    - wait: 1 hour
    - {expect: {hp: 300 - 6}, who: B}
    - {expect: {hp: 300 - 240}, who: C}
  expect: {hp: 299}

winter clothing takes one step off severe and extreme cold:
  gear: [winter-clothing]
  dice: {d6: 2}
  plan:
    - start: temperature
    - wait: 3 hours
    - {change: temperature, with: {band: extreme-cold}}
    - wait: 2 hours
  expect: {hp.lost: 4}

a change in degrees Celsius takes the place of a band that was given:
  dice: {d6: 2}
  plan:
    - {start: temperature, with: {band: normal}}
    - {change: temperature, with: {celsius: -15}}  # 5 degrees Fahrenheit, which is severe cold
    - wait: 1 hour
  expect: {hp.lost: 2}

being soaked makes mild cold severe:
  dice: {d6: 2}
  plan: [{start: temperature, with: {band: mild-cold, soaked: true}}, wait: 1 hour]
  expect: {hp.lost: 2}

humid heat is severe from 90 degrees, and is fire damage:
  gear: [{weakness: {to: fire, amount: 1}}]
  dice: {d6: 2}
  plan: [{start: temperature, with: {fahrenheit: 90, humid: true}}, wait: 1 hour]
  expect: {hp.lost: 3}

travel tires in 8 hours, or 4 in the heat or the rain:
  party: [name: A, name: B, name: C]
  plan:
    - {start: temperature, with: {band: mild-heat}, who: B}
    - {start: precipitation, who: C}
    - start: travel
    - wait: 4 hours
    - {expect: {fatigued: true}, who: [B, C]}
    - wait: 3 hours
    - {expect: {fatigued: false}, who: A}
    - wait: 1 hour
  expect: {fatigued: true}

fog and wind hinder the senses:
  stats: {perception: 0}
  plan: [{start: fog, with: {penalty: 3}}, {start: wind, with: {penalty: 1}}]
  expect: {"chance(check(perception, sight, 11))": 35, "chance(check(perception, hearing, 11))": 45}

a fall deals half its length, and leaves them prone:
  stats: {hp: 900}
  plan:
    - {start: falling, with: {feet: 5}}
    - expect: {hp: 900, prone: false}
    - {start: falling, with: {feet: 25}}
    - expect: {hp: 888, prone: true}
    - {start: falling, with: {feet: 4000}}
  expect: {hp: 888 - 750}

water takes off 20 feet, or 30 for a dive, up to its depth:
  stats: {hp: 90}
  plan:
    - {start: falling, with: {feet: 40, soft-depth: 50}}
    - {start: falling, with: {feet: 40, soft-depth: 50, diving: true}}
    - {start: falling, with: {feet: 40, soft-depth: 10}}
  expect: {hp: 90 - 10 - 5 - 15}

something that falls deals none, a quarter, half or all:
  stats: {hp: 90, reflex: 6}
  dice: {d20: [19, 9, 8, 1]}
  plan:
    - {start: falling-object, with: {feet: 40}}
    - {start: falling-object, with: {feet: 40}}
    - {start: falling-object, with: {feet: 40}}
    - {start: falling-object, with: {feet: 40}}
  expect: {hp: 90 - 5 - 10 - 20}

an avalanche is halved by a save, and its snow crushes and chills:
  stats: {hp: 90, reflex: 5}
  dice: {d20: 15, d6: 2}
  plan: [start: avalanche, expect: {hp: 82, restrained: true}, wait: 2 minutes, stop: burial]
  expect: {hp: 82 - 8, restrained: false}

a critical success escapes being buried by a collapse:
  stats: {hp: 90, reflex: 11}
  dice: {d20: 19, d6: 2}
  plan: [{start: collapse, with: {severity: massive}}]
  expect: {hp: 90 - 18, burial: false}

lightning is moderate damage, and a tornado massive:
  stats: {hp: 90}
  dice: {d6: 1}
  plan: [start: lightning-strike, expect: {hp: 86}, start: crushing-force]
  expect: {hp: 86 - 18}

sand and wildfire hurt each round, and ash each minute:
  stats: {hp: 90}
  dice: {d6: 1}
  plan: [start: sandstorm, start: wildfire, start: volcanic-ash, wait: 1 minute]
  expect: {hp: 90 - 10 - 10 - 1}

lava is massive damage at once and each round:
  stats: {hp: 90}
  dice: {d6: 1}
  plan: [start: lava, wait: 1 round]
  expect: {hp: 90 - 36}
