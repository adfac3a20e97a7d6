two Reflex Saves a round keep the flames off, until one fails:
  covers: wcrpg.fire.ignition
  stats: &ada {hp: 67, reflex: 37}
  dice: {d%: [37, 10, 20, 38], "d(0..9)": 6, d10: 4} # 6 is the arms
  plan:
    - start: fire
    - expect: {burning: false}
    - wait: 1 round
  expect: {burning: true, hp: 67 - 4, "harm(wounds, arms)": 2}

a Flamethrower allows no Save:
  covers: wcrpg.fire.ignition
  stats: *ada
  dice: {d10: 7}
  plan: [{start: fire, with: {flamethrower: true, location: legs}}]
  expect: {burning: true, hp: 67 - 7, "harm(wounds, legs)": 2}

leaving the fire does not put anyone out:
  covers: wcrpg.fire.burning
  stats: *ada
  dice: {d%: 99, d10: 3}
  plan: [{start: fire, with: {location: legs}}, stop: fire, wait: 2 rounds]
  expect: {burning: true, hp: 67 - 3 * 3, wounds: 3 * 2}

a failed attempt spreads it, for a burn on each part and still one die:
  covers: [wcrpg.fire.burning, wcrpg.fire.extinguish]
  stats: *ada
  dice: {d%: [40, 80, 79], d10: 5, d4: 1} # the second Save is rolled though the first failed
  plan:
    - &alight {start: burning, with: {location: legs}}
    - wait: 1 round
  expect: {hp: 67 - 2 * 5, "harm(wounds, legs)": 4, "harm(wounds, head)": 2}

a second part can be set alight, and none counts twice:
  covers: wcrpg.fire.burning
  stats: *ada
  dice: {d10: 5}
  plan:
    - *alight
    - {start: burning, with: {location: arms, fights-it: false}}
    - *alight
    - wait: 1 round
  expect: {hp: 67 - 2 * 5, "harm(wounds, legs)": 4, "harm(wounds, arms)": 2}

a tie with the higher roll does not spread it:
  covers: wcrpg.fire.extinguish
  stats: *ada
  dice: {d%: [80, 10, 80], d10: 5}
  plan: [*alight, wait: 1 round]
  expect: {burning: true, wounds: 4}

the worst multiplier among the burning parts applies:
  covers: wcrpg.fire.burning
  rulings: {vital-multiplier: 2}
  stats: *ada
  dice: {d%: [80, 80, 0], d10: 5, d4: 1}
  plan: [*alight, wait: 1 round]
  expect: {hp: 67 - 5 - 2 * 5}

with every part alight it can spread no further:
  covers: wcrpg.fire.extinguish
  stats: *ada
  dice: {d%: [9, 99, 0, 9, 99, 0, 9, 99, 0, 9, 99, 0, 99], d10: 0, d4: 1, d3: 1, d2: 1, d1: 1}
  plan: [*alight, wait: 5 rounds]
  expect: {wounds: 2 * (1 + 2 + 3 + 4 + 5 + 5)}

dropping Prone adds 15, and success clears every part before it hurts:
  covers: wcrpg.fire.extinguish
  stats: *ada
  dice: {d%: [53, 53, 0, 52, 52], d10: 5, d4: 1}
  plan:
    - {start: burning, with: {location: legs, drops-prone: true}}
    - wait: 1 round
    - expect: {"save(reflex, extinguishing)": 37 + 15, save(reflex): 37}
    - wait: 1 minute
  expect: {burning: false, prone: true, hp: 67 - 2 * 5, wounds: 2 + 4}

wind hinders putting it out:
  covers: wcrpg.fire.extinguish
  stats: *ada
  dice: {d%: [30, 30, 99], d10: 5}
  plan: [{start: wind, with: {kph: 10}}, *alight, wait: 1 round]
  expect: {burning: true, "save(reflex, extinguishing)": 37 - 10}

the Unconscious make no attempt, so it does not spread:
  covers: wcrpg.fire.extinguish
  stats: *ada
  dice: {d10: 5}
  plan: [start: unconscious, *alight, wait: 2 rounds, stop: burning, wait: 1 minute]
  expect: {hp: 67 - 3 * 5, "harm(wounds, legs)": 6, wounds: 6}

the second Wound of each burn scars as it heals:
  covers: wcrpg.fire.burns
  plan:
    - &burnt {run: {burn: 2, location: arms}}
    - start: rest
    - wait: 1 week
    - expect: {wounds: 3, comeliness: 0}
    - wait: 1 week
    - expect: {wounds: 2, comeliness: -1}
    - wait: 2 weeks
  expect: {wounds: 0, comeliness: -2, burned: false}

other Wounds leave no scar:
  covers: wcrpg.fire.burns
  plan: [{run: {wound: 3, location: legs}}, *burnt, start: rest, wait: 7 weeks]
  expect: {wounds: 0, comeliness: -2}

a Burn Kit prevents the scars:
  covers: wcrpg.fire.burns
  gear: [burn-kit]
  plan: [*burnt, start: rest, wait: 4 weeks]
  expect: {wounds: 0, comeliness: 0}

a Starfaring facility prevents the scars:
  covers: wcrpg.fire.burns
  plan: &ward [*burnt, start: medical-facility, start: rest, wait: 4 weeks]
  expect: {wounds: 0, comeliness: 0}

an Industrial facility does not:
  covers: wcrpg.fire.burns
  rulings: {medicine-era: industrial}
  plan: *ward
  expect: {wounds: 0, comeliness: -2}
