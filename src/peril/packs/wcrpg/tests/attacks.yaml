an attack is rolled against the target's HD, less the wind:
  covers: wcrpg.wind.aim
  party: &pair [{name: Ada, stats: {hd: 60}}, {name: Bo}]
  dice: {d%: [37, 36], d5: 4, d(0..9): 3}
  plan:
    - {start: wind, with: {kph: 24}}
    - &arrow {do: make-attack, by: Bo, who: [Ada], with: {weapon: bow, points: 2d5}}
    - expect: {hp: 67} # 37 misses 60 - 24
    - *arrow
  expect: {hp: 67 - 8}

a thrown blade is at the mercy of the wind:
  covers: wcrpg.wind.aim
  party: *pair
  dice: {d%: 37}
  plan:
    - {start: wind, with: {kph: 24}}
    - {do: make-attack, by: Bo, who: [Ada], with: {weapon: blade, reach: ranged}}
  says: The attack misses

a target in smoke is 25 harder to hit:
  covers: wcrpg.smoke.side-effects
  party: *pair
  dice: {d%: [36, 35], d(0..9): 3}
  plan:
    - {start: smoke, who: [Ada]}
    - &shot {do: make-attack, by: Bo, who: [Ada], with: {points: 10}}
    - *shot
  expect: {hp: 67 - 10} # only the second meets 60 - 25

rain takes a tenth from a laser's damage:
  covers: wcrpg.weather.precipitation
  party: *pair
  dice: {d%: 55, d(0..9): 3}
  plan:
    - start: precipitation
    - {do: make-attack, by: Bo, who: [Ada], with: {weapon: laser, points: 25}}
  expect: {hp: 67 - 22} # 22.5, rounded down
