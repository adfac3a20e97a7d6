# The ordinary sheet has HD 43 and a DC of 32 in every Skill.
haze hinders spotting past 100 metres, by one roll for all:
  covers: wcrpg.weather.haze
  party: [{name: Ada}, {name: Bo}]
  dice: {d5: [4, 1]}
  plan:
    - start: haze
    - who: [Ada, Bo]
      expect:
        check(perception, spotting, distant): 32 - 4
        check(hiding-and-seeking, spotting, distant): 32 - 4
        check(perception, spotting): 32
        check(perception, listening, distant): 32

mist is haze, and a later patch is rolled afresh:
  covers: wcrpg.weather.haze
  dice: {d5: [4, 1]}
  plan:
    - start: mist
    - expect: {"check(perception, spotting, distant)": 32 - 4}
    - stop: mist
    - expect: {"check(perception, spotting, distant)": 32}
    - start: haze
  expect: {"check(perception, spotting, distant)": 32 - 1}

fog hinders spotting at any range, helps hiding, and replaces haze:
  covers: wcrpg.weather.fog
  dice: {d5: 4, 2d10: [11, 6]}
  plan: [{start: haze}, {start: fog}]
  expect:
    check(perception, spotting): 32 - 11
    check(perception, spotting, distant): 32 - 11
    check(hiding-and-seeking, spotting): 32 - 11
    check(hiding-and-seeking, hiding): 32 + 6
    check(perception, listening): 32

precipitation hinders ranged attacks and weakens lasers:
  covers: wcrpg.weather.precipitation
  plan:
    - expect: {laser-range(200): 200}
    - start: precipitation
  expect:
    attack(laser): 43 - 5
    attack(bow, 60): 60 - 5
    attack(blade): 43
    laser-range(200): 180
    laser-damage(35): 31

precipitation is one step colder:
  covers: wcrpg.weather.precipitation
  plan:
    - start: precipitation
    - {start: temperature, with: {category: arctic, severity: 4}}
    - expect: {effective-severity: 5}
    - {start: temperature, with: {category: searing, severity: 4}}
    - expect: {effective-severity: 3}
    - {start: temperature, with: {category: temperate, severity: 0}}
  expect: {effective-severity: 1, facing-cold: true}

hail is precipitation, which counts once:
  covers: wcrpg.weather.precipitation
  dice: {d10: 0, d5: 1}
  plan:
    - start: hail
    - expect: {attack(bow): 43 - 5}
    - start: precipitation
  expect: {attack(bow): 43 - 5}

each place keeps its own fog, even while nobody is there:
  covers: wcrpg.weather.fog
  places: {marsh: [fog], shore: [], inn: []}
  party: [{name: Ada, place: inn}]
  dice: {2d10: [11, 6, 4, 5, 20]}
  plan:
    - {start: fog, place: shore}
    - expect: {"check(perception, spotting)": 32}
    - move: marsh
    - expect: {"check(perception, spotting)": 32 - 11}
    - move: shore
    - expect: {"check(perception, spotting)": 32 - 4}
    - move: marsh
  expect: {"check(perception, spotting)": 32 - 11}

a place's mist is as thick on the second visit:
  covers: wcrpg.weather.haze
  places: {marsh: [mist], inn: []}
  party: [{name: Ada, place: marsh}]
  dice: {d5: [4, 1]}
  plan: [move: inn, move: marsh]
  expect: {"check(perception, spotting, distant)": 32 - 4}
