instant loss takes all gravity after an hour:
  covers: wcrpg.life-support.gravity
  plan:
    - {start: life-support-failure, with: {size: 5}}
    - wait: 59 minutes
    - expect: {local-gravity: 1, check(dodge): 32}
    - wait: 1 minute
  expect: {local-gravity: 0, check(dodge): 32 - 18}

residual loss takes a tenth an hour, and the rest at Size Class hours:
  covers: wcrpg.life-support.gravity
  plan:
    - {start: life-support-failure, with: {size: 5, gravity-loss: residual}}
    - wait: 1 hour
    - expect: {local-gravity: 0.9}
    - wait: 3 hours
    - expect: {local-gravity: 0.6, check(dodge): 32 - 2}
    - wait: 1 hour
  expect: {local-gravity: 0}

a large craft reaches 0 early and stays there:
  covers: wcrpg.life-support.gravity
  plan:
    - {start: life-support-failure, with: {size: 20, gravity-loss: residual}}
    - wait: 12 hours
  expect: {local-gravity: 0}

gravity that was running is lowered, and given back after repair:
  covers: [wcrpg.life-support.gravity, wcrpg.life-support.restoration]
  plan:
    - {start: gravity, with: {g: 1.5}}
    - {start: life-support-failure, with: {size: 9, gravity-loss: residual}}
    - wait: 2 hours 30 minutes
    - stop: life-support-failure
    - wait: 59 minutes
    - expect: {local-gravity: 1.3}
    - wait: 1 minute
  expect: {local-gravity: 1.5}

the cold grows by a level an hour, under one growing penalty:
  covers: wcrpg.life-support.cold
  stats: &hardy {hp: 999, nhp: 999, stamina: 999, acumen: 90, survival: 91} # Survival DC 100
  dice: {d%: 99, d5: 1}
  plan:
    - &failure {start: life-support-failure, with: {size: 3}}
    - wait: 2 hours 59 minutes
    - expect: {effective-severity: 0}
    - wait: 1 minute
    - expect: {effective-severity: 1, facing-cold: true}
    - wait: 1 hour # one pass, four failures at severity 1, and the last at 2
    - expect: {effective-severity: 2, nhp: 999 - 4 - 2, "check(survival, exposure)": 100 - 30}
    - wait: 1 hour
  expect: {effective-severity: 3}

the cold adds to a climate that is running, and leaves it as it was:
  covers: [wcrpg.life-support.cold, wcrpg.life-support.restoration]
  stats: *hardy
  gear: [sweater]
  dice: {d%: 0, d5: 1}
  plan:
    - {start: temperature, with: {category: arctic, severity: 4}}
    - *failure
    - wait: 4 hours
    - expect: {effective-severity: 4 + 2 - 1}
    - stop: life-support-failure
    - wait: 1 hour
  expect: {effective-severity: 4 - 1, "check(survival, exposure)": 100 - 30 * 5}

the air thins, fouls and runs out at once, twice and three times the hours:
  covers: wcrpg.life-support.air
  stats: *hardy
  dice: {d%: 0, d5: 1, d10: 1}
  plan:
    - {start: life-support-failure, with: {size: 2}}
    - wait: 1 hour 59 minutes
    - expect: {thin-air: false}
    - wait: 2 hours
    - expect: {thin-air: true, smoke: false}
    - wait: 2 hours
    - expect: {thin-air: true, smoke: true, suffocation: false}
    - wait: 1 minute
  expect: {thin-air: true, smoke: true, suffocation: true}

a sound Starfaring hull shields, until it is half destroyed:
  covers: wcrpg.life-support.radiation
  dice: {d%: 0}
  plan:
    - {start: life-support-failure, with: {size: 9, ambient-radiation: intense, hull-damage: 49}}
    - expect: {radiation: false}
    - {start: life-support-failure, with: {size: 9, hull-damage: 50}}
    - expect: {radiation: true, radiation.level: 10}
    - {start: life-support-failure, with: {size: 9, radiation-level: 4}}
  expect: {radiation.level: 4}

hull damage does nothing where there is no field:
  covers: wcrpg.life-support.radiation
  plan: [{start: space-radiation, with: {hull-damage: 90}}]
  expect: {radiation: false}

an Industrial hull never shields, and no hull stops an extreme field:
  covers: wcrpg.life-support.radiation
  dice: {d%: 0}
  plan:
    - {start: space-radiation, with: {craft-era: industrial, ambient-radiation: intense}}
    - expect: {radiation: true}
    - stop: space-radiation
    - expect: {radiation: false}
    - {start: space-radiation, with: {ambient-radiation: extreme}}
  expect: {radiation: true}

radiation that was running is raised, and put back afterwards:
  covers: wcrpg.life-support.radiation
  dice: {d%: 0}
  plan:
    - {start: radiation, with: {level: 2}}
    - {start: space-radiation, with: {ambient-radiation: extreme}}
    - expect: {radiation.level: 10}
    - stop: space-radiation
  expect: {radiation: true, radiation.level: 2}

for an hour after repair nothing changes, then all but the harm is gone:
  covers: wcrpg.life-support.restoration
  stats: *hardy
  dice: {d%: 99, d5: 1}
  plan:
    - *failure
    - wait: 3 hours 30 minutes
    - stop: life-support-failure
    - wait: 59 minutes
    - expect: {thin-air: true, effective-severity: 1, local-gravity: 0}
    - stop: life-support-failure # a second word of the same repair changes nothing
    - wait: 1 minute
  expect:
    thin-air: false
    effective-severity: 0
    gravity: false
    life-support-failure: false
    nhp: 999 - 7 # eight Checks against cold, of which the first passed

by the other reading, the air is good at once:
  covers: wcrpg.life-support.restoration
  rulings: {restoration-hour: air-at-once}
  stats: *hardy
  dice: {d%: 0}
  plan: [*failure, wait: 3 hours 30 minutes, stop: life-support-failure]
  expect: {thin-air: false, effective-severity: 1, local-gravity: 0}

a later failure starts every clock again:
  covers: wcrpg.life-support.restoration
  plan:
    - *failure
    - wait: 2 hours 30 minutes
    - stop: life-support-failure
    - wait: 1 hour
    - *failure
    - wait: 2 hours 59 minutes
  expect: {thin-air: false, effective-severity: 0}

a failure within the hour resumes the old clock:
  covers: wcrpg.life-support.restoration
  plan:
    - *failure
    - wait: 2 hours 30 minutes
    - stop: life-support-failure
    - wait: 45 minutes
    - *failure
    - wait: 29 minutes
    - expect: {thin-air: false}
    - wait: 1 minute
  expect: {thin-air: true, effective-severity: 1}

thin air from another cause outlasts the repair:
  covers: wcrpg.life-support.restoration
  stats: *hardy
  dice: {d%: 0}
  plan:
    - *failure
    - wait: 3 hours
    - start: thin-air
    - stop: life-support-failure
    - wait: 1 hour
  expect: {thin-air: true, life-support-failure: false}

the cold, thin air and weightlessness of a wreck stay in it:
  covers: wcrpg.life-support.cold
  places: &wreck {wreck: [{start: life-support-failure, with: {size: 2}}], shuttle: []}
  party: [{name: Ada, place: wreck, stats: *hardy}]
  dice: {d%: 0}
  plan:
    - wait: 3 hours 30 minutes
    - expect: {effective-severity: 2, thin-air: true, local-gravity: 0, check(dodge): 32 - 18}
    - move: shuttle
    - wait: 2 hours
  expect: {effective-severity: 0, thin-air: false, gravity: false, check(dodge): 32}

whoever boards late meets the wreck's own clock:
  covers: wcrpg.life-support.air
  places: *wreck
  party: [{name: Bo, place: shuttle, stats: *hardy}]
  plan: [wait: 7 hours, expect: {suffocation: false}, move: wreck]
  expect: {suffocation: true, smoke: true, effective-severity: 7 - 2 + 1, local-gravity: 0}

a repair made aboard holds for the next visitor:
  covers: wcrpg.life-support.restoration
  places: *wreck
  party: [{name: Ada, place: wreck}, {name: Bo, place: shuttle}]
  plan:
    - wait: 30 minutes
    - {stop: life-support-failure, who: Ada}
    - wait: 7 hours
    - move: wreck
    - {expect: {life-support-failure: false, thin-air: false}, who: Bo}

each place keeps its own gravity and radiation on either side of a wreck:
  covers: [wcrpg.life-support.gravity, wcrpg.life-support.radiation]
  places:
    wreck: [{start: life-support-failure, with: {size: 9, ambient-radiation: extreme}}]
    moon: [{start: gravity, with: {g: 0.5}}, {start: radiation, with: {level: 2}}]
    shuttle: []
  party: [{name: Ada, place: moon, stats: *hardy}]
  dice: {d%: 0}
  plan:
    - wait: 1 hour
    - move: wreck
    - expect: &aboard {local-gravity: 0, radiation: true, radiation.level: 10}
    - move: moon
    - expect: {local-gravity: 0.5, radiation: true, radiation.level: 2}
    - move: wreck
    - expect: *aboard
    - move: shuttle
  expect: {gravity: false, radiation: false}
