title: A month on the road
system: 5e
calendar: gregorian
date: 1 September 1204
party:
  - {name: Ada, stats: {level: 5, hp: 44, constitution: 14, constitution-save: 5, survival: 8}}
  - {name: Bo, stats: {level: 5, hp: 49, constitution: 16, constitution-save: 6}}
  - {name: Cai, stats: {level: 5, hp: 38, constitution: 14, wisdom: 16, survival: 6}}
  - {name: Dee, stats: {level: 5, hp: 33, constitution: 12, perception: 7}}
  - {name: Eli, stats: {level: 5, hp: 28, constitution: 10}}
  - {name: Fen, stats: {level: 5, hp: 36, constitution: 13}}
route:
  - {name: the-high-road, terrain: grassland, miles: 200, road: true, climate: temperate}
  - {name: the-wolds, terrain: hill, miles: 170, water: plenty}
  - {name: the-greenwood, terrain: forest, miles: 160, water: plenty}
  - {name: the-fens, terrain: swamp, miles: 90}
plan:
  - {start: provisions, with: {food: 150, water: 60}}
  - start: encounters
  - start: journey
  - wait: until arrival
