mild acid deals a burn and 1d5 to one rolled part, each round until it is washed off:
  covers: wcrpg.acid.contact
  stats: &ada {hp: 67, nhp: 67, fortitude: 34, physique: 70, stamina: 43} # Stamina DC 50
  dice: {"d(0..9)": [8, 0], d5: 3}
  plan: [{start: acid, with: {strength: mild}}, wait: 2 rounds, stop: acid, wait: 1 minute]
  expect: {hp: 67 - 3 * 3, "harm(wounds, legs)": 3 * 2}

potent acid deals two burns and 1d10:
  covers: wcrpg.acid.contact
  stats: *ada
  dice: {d10: 6}
  plan: [{start: acid, with: {strength: potent, location: arms}}]
  expect: {hp: 67 - 6, wounds: 2 * 2}

strong acid deals three burns and 2d10:
  covers: wcrpg.acid.contact
  stats: *ada
  dice: {d10: [6, 9]}
  plan: [{start: acid, with: {strength: strong, location: arms}}]
  expect: {hp: 67 - 15, wounds: 3 * 2}

immersion in potent acid on a 6 deals 12 damage and 10 Wounds:
  covers: [wcrpg.acid.immersion, example-6]
  stats: *ada
  dice: {d10: 6}
  plan: &vat [{start: acid, with: {strength: potent, immersed: true}}]
  expect: {hp: 67 - 12, "harm(wounds, body)": 10, open-burns: 2}

immersion is a vital hit:
  covers: wcrpg.acid.immersion
  rulings: {vital-multiplier: 3}
  stats: *ada
  dice: {d10: 6}
  plan: *vat
  expect: {hp: 67 - 12 * 3, wounds: 10}

failing against fumes is the first failure against smoke:
  covers: wcrpg.acid.fumes
  stats: *ada
  dice: {d%: [34, 34, 34, 34, 34, 35, 40], d5: 2}
  plan:
    - start: acid-fumes
    - wait: 59 seconds
    - expect: {smoke: false}
    - wait: 1 second
    - expect: {nhp: 67 - 2, coughing: true, "check(stamina, smoke)": 50 - 10}
    - wait: 1 round
    - stop: acid-fumes
    - wait: 1 minute
  expect: {nhp: 67 - 2 * 2, smoke: false, coughing: false}

a small vat or a distant one is harmless:
  covers: wcrpg.acid.fumes
  plan:
    - {start: acid-fumes, with: {volume: 0.9}}
    - wait: 1 hour
    - {start: acid-fumes, with: {volume: 5, distance: 2.1}}
    - wait: 1 hour
  expect: {nhp.lost: 0}

lava may act as an acid and set the victim alight as well:
  covers: wcrpg.acid.caustics
  stats: *ada
  dice: {d%: 99, d10: 4}
  plan: [{start: caustic, with: {strength: strong, location: legs, ignites: true}}]
  expect: {hp: 67 - 2 * 4 - 4, "harm(wounds, legs)": 2 * (3 + 1), burning: true}

liquid nitrogen may be cold instead:
  covers: wcrpg.acid.caustics
  stats: *ada
  dice: {d%: 99, d5: 2}
  plan: [{start: caustic, with: {location: arms, corrodes: false, cold: 8}}, wait: 10 minutes]
  expect: {hp: 67, wounds: 0, nhp: 67 - 8 * 2}
