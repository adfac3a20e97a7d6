a Terran is impeded at 50, blocked at 60, floored at 75 and swept away at 100:
  covers: [wcrpg.wind.ground, example-17]
  plan:
    - {start: wind, with: {kph: 49}}
    - expect: {impeded: false, upwind-pace: 4}
    - {start: wind, with: {kph: 50}}
    - expect: {impeded: true, blocked: false, upwind-pace: 1, pace: 4}
    - {start: wind, with: {kph: 60}}
    - expect: {blocked: true, upwind-pace: 0}
    - {start: wind, with: {kph: 74}}
    - expect: {prone: false}
    - {start: wind, with: {kph: 75}}
    - expect: {prone: true}
    - {start: wind, with: {kph: 99}}
    - expect: {swept-away: false}
    - {start: wind, with: {kph: 100}}
  expect: {swept-away: true}

an impeded creature that runs upwind makes its base speed:
  covers: wcrpg.wind.ground
  plan:
    - {start: wind, with: {kph: 50}}
    - do: move-upwind
  says: [Moves at 1 times]

being carried hurts every round, and nobody stands until the wind drops:
  covers: wcrpg.wind.ground
  dice: {d5: 4}
  plan:
    - {start: wind, with: {kph: 100}}
    - wait: 3 rounds
    - do: stand-up
    - stop: wind
    - wait: 3 rounds
    - expect: {nhp: 67 - 3 * 4, hp: 67, prone: true, swept-away: false}
    - do: stand-up
  expect: {prone: false}

a small creature is floored before it is blocked:
  covers: wcrpg.wind.ground
  stats: {size-class: 1}
  plan: [{start: wind, with: {kph: 15}}]
  expect: {prone: true, blocked: false}

the smallest creature is swept off by any wind, but not by calm:
  covers: wcrpg.wind.ground
  stats: {size-class: 0}
  plan:
    - {start: wind, with: {kph: 0}}
    - expect: {swept-away: false, impeded: false}
    - {start: wind, with: {kph: 1}}
  expect: {swept-away: true}

a flier drifts after each move, and is buffeted by the undoubled roll:
  covers: wcrpg.wind.fliers
  dice: {1d5: 3, 2d5: 7, 4d5: 13}
  plan:
    - start: flying
    - {start: wind, with: {kph: 49}}
    - do: fly
    - expect: {metres-blown: 0}
    - {start: wind, with: {kph: 50}}
    - do: fly
    - expect: {metres-blown: 6}
    - {start: wind, with: {kph: 75}}
    - do: fly
    - expect: {metres-blown: 6 + 14, nhp: 67}
    - {start: wind, with: {kph: 100}}
    - do: fly
  expect: {metres-blown: 6 + 14 + 26, nhp: 67 - 13, prone: false, swept-away: false}

a current carries a swimmer off, but spoils neither aim nor hearing:
  covers: wcrpg.wind.currents
  dice: {d5: 2}
  plan:
    - {start: current, with: {kph: 100}}
    - wait: 2 rounds
  expect: {nhp: 67 - 4, attack(bow): 43, "check(perception, listening)": 32}

terrain worsens by the 15 kph on the surface, and by the 20 in the air:
  covers: wcrpg.wind.terrain
  party:
    - {name: Truck, stats: {form: land-vehicle, size-class: 5}}
    - {name: Boat, stats: {form: sea-vehicle, size-class: 5}}
    - {name: Jet, stats: {form: aircraft, size-class: 5}}
    - name: Ada
  plan:
    - {start: wind, with: {kph: 59}}
    - {expect: {terrain-levels: 3}, who: [Truck, Boat]}
    - {expect: {terrain-levels: 2}, who: [Jet]}
    - {expect: {terrain-levels: 0}, who: [Ada]}

a vehicle rolls to overturn from 15 kph a class, and again only as the wind rises:
  covers: wcrpg.wind.overturn
  stats: {form: land-vehicle, size-class: 3}
  dice: {d(0..9): [1, 0]}
  plan:
    - {start: wind, with: {kph: 44}}
    - {start: wind, with: {kph: 50}}
    - wait: 1 hour
    - {start: wind, with: {kph: 45}}
    - expect: {overturned: false}
    - {start: wind, with: {kph: 46}}
    - stop: wind
  expect: {overturned: true}

a submarine capsizes only on the surface, and an aircraft never:
  covers: wcrpg.wind.overturn
  party:
    - {name: Deep, stats: {form: submarine, size-class: 3}}
    - {name: Surfaced, stats: {form: submarine, size-class: 3}}
    - {name: Jet, stats: {form: aircraft, size-class: 3}}
  dice: {d(0..9): 0}
  plan:
    - {start: submerged, who: [Deep]}
    - {start: wind, with: {kph: 45}}
    - {expect: {overturned: false}, who: [Deep, Jet]}
    - {expect: {overturned: true}, who: [Surfaced]}

a hovercopter drifts an increment a round for each 20 kph:
  covers: wcrpg.wind.hovercopter
  stats: {form: hovercopter, size-class: 2}
  plan:
    - {start: wind, with: {kph: 59}}
    - wait: 3 rounds
  expect: {increments-blown: 3 * 2}

a class 1 vehicle is stopped at 110 and swept away at 165:
  covers: [wcrpg.wind.vehicles, example-18]
  stats: {form: land-vehicle, size-class: 1, hp: 100}
  dice: {d(0..9): 5, d5: 3}
  plan:
    - {start: wind, with: {kph: 109}}
    - expect: {vehicle-class: 11, blocked: false, impeded: false, prone: false}
    - {start: wind, with: {kph: 110}}
    - expect: {blocked: true}
    - {start: wind, with: {kph: 164}}
    - expect: {swept-away: false}
    - {start: wind, with: {kph: 165}}
    - wait: 2 rounds
  expect: {swept-away: true, hp: 100 - 2 * 3}

wind hinders putting a fire out, and no other Reflex Save:
  covers: wcrpg.wind.fire
  plan: [{start: wind, with: {kph: 12}}]
  expect: {"save(reflex, extinguishing)": 37 - 12, save(reflex): 37}

wind spoils aim by the weapon:
  covers: wcrpg.wind.aim
  plan: [{start: wind, with: {kph: 24}}]
  expect:
    attack(flamethrower, 60): 60 - 24
    attack(bow, 60): 60 - 24
    attack(spray, 60): 60 - 24
    attack(thrown, 60): 60 - 24
    attack(grenade, 60): 60 - 24
    attack(slugthrower, 60): 60 - 4
    attack(missile, 60): 60 - 4
    attack(railgun, 60): 60 - 4
    attack(laser, 60): 60
    attack(blade, 60): 60

howling hinders listening alone:
  covers: wcrpg.wind.howling
  plan: [{start: wind, with: {kph: 24}}]
  expect: {"check(perception, listening)": 32 - 24, "check(perception, spotting)": 32}

wind chill adds a level for each 10 kph in the cold categories alone:
  covers: wcrpg.wind.chill
  gear: [sweater, heavy-coat]
  plan:
    - {start: wind, with: {kph: 39}}
    - {start: temperature, with: {category: arctic, severity: 7}}
    - expect: {effective-severity: 7 + 3 - 3}
    - {start: temperature, with: {category: temperate, severity: 0}}
  expect: {effective-severity: 0}

wind chill offsets the heat that a Subarctic native feels in the Arctic:
  covers: wcrpg.wind.chill
  stats: {home-climate: subarctic}
  plan:
    - {start: wind, with: {kph: 10}}
    - {start: temperature, with: {category: arctic, severity: 1}}
  expect: {effective-severity: 0}

a blast furnace adds a level for each 10 kph in Searing, and none in Tropical:
  covers: wcrpg.wind.blast-furnace
  plan:
    - {start: wind, with: {kph: 25}}
    - {start: temperature, with: {category: searing, severity: 4}}
    - expect: {effective-severity: 4 + 2}
    - {start: temperature, with: {category: tropical, severity: 1}}
  expect: {effective-severity: 1}

both can be turned off:
  covers: [wcrpg.wind.chill, wcrpg.wind.blast-furnace]
  rulings: {use-wind-chill: false, use-blast-furnace: false}
  plan:
    - {start: wind, with: {kph: 40}}
    - {start: temperature, with: {category: subarctic, severity: 8}}
    - expect: {effective-severity: 8}
    - {start: temperature, with: {category: inferno, severity: 9}}
  expect: {effective-severity: 9}

a wind has no negative speed:
  plan: [{start: wind, with: {kph: -5}}]
  error: should be at least 0
