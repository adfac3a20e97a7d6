the lowest rolls give the foot of each printed range:
  covers: [wcrpg.temperature.severity, example-1]
  dice: {d5: 1, d2: 1}
  plan:
    - {start: temperature, with: {category: subarctic}}
    - expect: {effective-severity: 8, facing-cold: true}
    - stop: temperature
    - {start: temperature, with: {category: arctic}}
    - expect: {effective-severity: 3}
    - stop: temperature
    - {start: temperature, with: {category: temperate}}
    - expect: {effective-severity: 0}
    - stop: temperature
    - {start: temperature, with: {category: tropical}}
    - expect: {effective-severity: 0}
    - stop: temperature
    - {start: temperature, with: {category: searing}}
    - expect: {effective-severity: 3, facing-heat: true}
    - stop: temperature
    - {start: temperature, with: {category: inferno}}
    - expect: {effective-severity: 8}

the highest rolls give the top of each printed range:
  covers: [wcrpg.temperature.severity, example-1]
  dice: {d5: 5, d2: 2}
  plan:
    - {start: temperature, with: {category: subarctic}}
    - expect: {effective-severity: 12}
    - stop: temperature
    - {start: temperature, with: {category: arctic}}
    - expect: {effective-severity: 7}
    - stop: temperature
    - {start: temperature, with: {category: tropical}}
    - expect: {effective-severity: 1}
    - stop: temperature
    - {start: temperature, with: {category: searing}}
    - expect: {effective-severity: 7}
    - stop: temperature
    - {start: temperature, with: {category: inferno}}
    - expect: {effective-severity: 12}

a Subarctic native finds every other category hot:
  covers: [wcrpg.temperature.adaptation, example-3]
  stats: {home-climate: subarctic}
  dice: {d5: 4, d2: 2, d10: 6}
  plan:
    - {start: temperature, with: {category: subarctic}}
    - expect: {effective-severity: 0}
    - stop: temperature
    - {start: temperature, with: {category: arctic}}
    - expect: {effective-severity: 2 - 1, facing-heat: true}
    - stop: temperature
    - {start: temperature, with: {category: temperate}}
    - expect: {effective-severity: 2 + 4}
    - stop: temperature
    - {start: temperature, with: {category: tropical}}
    - expect: {effective-severity: 7 + 4}
    - stop: temperature
    - {start: temperature, with: {category: searing}}
    - expect: {effective-severity: 12 + 6}
    - stop: temperature
    - {start: temperature, with: {category: inferno}}
    - expect: {effective-severity: 22 + 6}

the new extremes span 12-21 and 22-31:
  covers: [wcrpg.temperature.adaptation, example-2]
  stats: {home-climate: subarctic}
  dice: {d10: [0, 9, 0, 9]}
  plan:
    - {start: temperature, with: {category: searing}}
    - expect: {effective-severity: 12}
    - stop: temperature
    - {start: temperature, with: {category: searing}}
    - expect: {effective-severity: 21}
    - stop: temperature
    - {start: temperature, with: {category: inferno}}
    - expect: {effective-severity: 22}
    - stop: temperature
    - {start: temperature, with: {category: inferno}}
    - expect: {effective-severity: 31}

an Inferno native finds every other category cold:
  covers: wcrpg.temperature.adaptation
  stats: {home-climate: inferno}
  dice: {d5: 4, d10: 6}
  plan:
    - {start: temperature, with: {category: searing}}
    - expect: {effective-severity: 2 + 4, facing-cold: true}
    - stop: temperature
    - {start: temperature, with: {category: tropical}}
    - expect: {effective-severity: 7 + 4}
    - stop: temperature
    - {start: temperature, with: {category: temperate}}
    - expect: {effective-severity: 12 + 6}
    - stop: temperature
    - {start: temperature, with: {category: arctic}}
    - expect: {effective-severity: 22 + 6}
    - stop: temperature
    - {start: temperature, with: {category: subarctic}}
    - expect: {effective-severity: 32 + 6}

one roll serves the party, but another species has its own:
  covers: wcrpg.temperature.severity
  party: [{name: Ada}, {name: Bo}, {name: Cy, stats: {home-climate: arctic}}]
  dice: {d5: [4, 1]}
  plan:
    - {start: temperature, with: {category: subarctic}}
    - {expect: {effective-severity: 7 + 4}, who: [Ada, Bo]}
    - {expect: {effective-severity: 2 + 1}, who: [Cy]}

a new category rolls a new severity:
  covers: wcrpg.temperature.severity
  dice: {d5: 2}
  plan:
    - {start: temperature, with: {category: arctic}}
    - {start: temperature, with: {category: inferno}}
  expect: {effective-severity: 7 + 2, facing-heat: true}

a severity that the GM gave outlasts a new category:
  covers: wcrpg.temperature.severity
  plan:
    - {start: temperature, with: {category: arctic, severity: 2}}
    - {start: temperature, with: {category: subarctic}}
  expect: {effective-severity: 2}

a native takes no harm from the severity picked for others:
  covers: wcrpg.temperature.adaptation
  stats: {home-climate: arctic}
  plan:
    - {start: temperature, with: {category: arctic, severity: 7}}
    - wait: 1 day
  expect: {nhp.lost: 0}
  says: [the severity does not apply]

a sweater and a heavy coat turn cold 7 into 4, for the wearer alone:
  covers: [wcrpg.temperature.gear, example-4]
  party: [{name: Ada, gear: [sweater, heavy-coat]}, {name: Bo}]
  plan:
    - {start: temperature, with: {category: arctic, severity: 7}}
    - {expect: {effective-severity: 7}, who: [Bo]}
  expect: {effective-severity: 4}

the wrong gear adds its whole rating:
  covers: wcrpg.temperature.gear
  party: [{name: Ada, gear: [heavy-coat]}, {name: Bo, gear: [{heat-gear: 3}]}]
  plan:
    - {start: temperature, with: {category: searing, severity: 4}}
    - {expect: {effective-severity: 4 + 2}, who: [Ada]}
    - {expect: {effective-severity: 4 - 3}, who: [Bo]}
    - {start: temperature, with: {category: arctic, severity: 4}}
    - {expect: {effective-severity: 4 + 3}, who: [Bo]}

gear stops at 0 and is harmless at home, but a Tropical 0 is heat:
  covers: wcrpg.temperature.gear
  gear: [{cold-gear: 5}]
  plan:
    - {start: temperature, with: {category: arctic, severity: 3}}
    - wait: 1 day
    - {start: temperature, with: {category: temperate, severity: 0}}
    - wait: 1 day
    - {start: temperature, with: {category: tropical, severity: 0}}
  expect: {nhp.lost: 0, effective-severity: 5}

wind chill is added before clothing is taken off the total:
  covers: wcrpg.temperature.gear
  gear: [sweater, heavy-coat]
  plan:
    - {start: temperature, with: {category: arctic, severity: 1}}
    - {start: wind, with: {kph: 30}}
  expect: {effective-severity: 1 + 3 - 3}

rain at home is cold 1, whatever is worn:
  covers: wcrpg.temperature.gear
  party: [{name: Ada}, {name: Bo, gear: [sweater]}, {name: Cy, gear: [{heat-gear: 3}]}]
  plan:
    - {start: temperature, with: {category: temperate}}
    - start: precipitation
    - {expect: {effective-severity: 1}, who: [Bo, Cy]}
  expect: {effective-severity: 1, facing-cold: true}

rain chills even when no category has been given:
  covers: [wcrpg.temperature.exposure, wcrpg.weather.precipitation]
  stats: {nhp: 67}
  dice: {d%: 99, d5: 4}
  plan: [start: precipitation, wait: 10 minutes]
  expect: {nhp: 67 - 4}

a native of Searing feels the hot wind at home, whatever is worn:
  covers: wcrpg.temperature.gear
  stats: {home-climate: searing}
  gear: [{heat-gear: 3}]
  plan:
    - {start: temperature, with: {category: searing}}
    - {start: wind, with: {kph: 20}}
  expect: {effective-severity: 2, facing-heat: true}

a coat helps on a dead ship that was Temperate:
  covers: [wcrpg.temperature.gear, wcrpg.life-support.cold]
  gear: [heavy-coat]
  plan:
    - {start: temperature, with: {category: temperate}}
    - {start: life-support-failure, with: {size: 1}}
    - wait: 1 hour
  expect: {effective-severity: 0, facing-cold: true}

wind chill offsets the heat that a Subarctic native feels in the Arctic:
  covers: wcrpg.temperature.adaptation
  stats: {home-climate: subarctic}
  plan:
    - {start: temperature, with: {category: arctic, severity: 1}}
    - {start: wind, with: {kph: 10}}
  expect: {effective-severity: 0}

each Check is 5 harder, passed or not, and only a failure hurts:
  covers: [wcrpg.temperature.exposure, example-5]
  stats: &ada {hp: 67, nhp: 67, acumen: 90, survival: 41} # DC 50
  dice: {d%: [50, 46, 40], d5: 4}
  plan:
    - &cold {start: temperature, with: {category: arctic, severity: 3}}
    - wait: 9 minutes 59 seconds
    - expect: {"check(survival, exposure)": 50}
    - wait: 1 second
    - expect: {nhp: 67, "check(survival, exposure)": 45, check(survival): 50}
    - wait: 10 minutes
    - expect: {nhp: 67 - 3 * 4, "check(survival, exposure)": 40}
    - wait: 10 minutes
  expect: {nhp: 67 - 3 * 4, hp: 67}

the failure that crosses 0 NHP spares the HP, and the next does not:
  covers: wcrpg.temperature.exposure
  stats: {hp: 67, nhp: 10}
  dice: {d%: 99, d5: 4}
  plan:
    - *cold
    - wait: 10 minutes
    - expect: {nhp: 10 - 12, hp: 67, unconscious: true}
    - wait: 10 minutes
  expect: {nhp: 10 - 24, hp: 67 - 12}

by the other reading, the crossing failure is Lethal too:
  covers: wcrpg.temperature.exposure
  rulings: {exposure-crossing: lethal}
  stats: {hp: 67, nhp: 20}
  dice: {d%: 99, d5: 4}
  plan: [*cold, wait: 20 minutes]
  expect: {nhp: 20 - 24, hp: 67 - 12}

the house rule on overflow does not charge cold twice:
  covers: wcrpg.temperature.exposure
  rulings: {damage-overflow: spills}
  stats: {hp: 67, nhp: 10}
  dice: {d%: 99, d5: 4}
  plan: [*cold, wait: 20 minutes]
  expect: {hp: 67 - 12}

a change of severity keeps the penalty, and a spell indoors clears it:
  covers: wcrpg.temperature.exposure
  stats: *ada
  dice: {d%: 0}
  plan:
    - *cold
    - wait: 20 minutes
    - {start: temperature, with: {severity: 6}}
    - expect: {"check(survival, exposure)": 50 - 10, effective-severity: 6}
    - stop: temperature
    - *cold
  expect: {"check(survival, exposure)": 50}

by the other reading, the penalty resumes:
  covers: wcrpg.temperature.exposure
  rulings: {time-re-entry: resumes}
  stats: *ada
  dice: {d%: 0}
  plan: [*cold, wait: 20 minutes, stop: temperature, wait: 1 hour, *cold]
  expect: {"check(survival, exposure)": 50 - 10}
