a swamp allows only a slow pace, and the rest of a leg is walked the next morning:
  covers: journey
  rulings: &plain {weather: fair, getting-lost: false}
  route:
    - {name: the-fens, terrain: swamp, miles: 36}
    - {name: the-downs, terrain: grassland, km: 80, road: true}
  plan:
    - start: journey
    - wait: 9 hours
    - expect: {journey.gait: slow, travel: true, camp: false}
    # Two days of 18 miles and two of 24 leave 1.71 of the 49.71 miles, which take 34 minutes.
    - wait: 3 days 23 hours 34 minutes
    - expect: {arrived: false, journey.gait: normal}
    - wait: 1 minute
  expect: {arrived: true, travel: false, camp: true, exhaustion: 0}
  says: ["The party covers 18 miles through the Fens, with 68 to go", The party has arrived]

a good road raises the fastest pace by one step:
  covers: leg
  rulings: *plain
  route: [{terrain: mountain, miles: 100, road: true}]
  plan: [{start: journey, with: {pace: fast}}, wait: 1 day]
  expect: {as-miles(leg.covered): 24}

a fast pace in the arctic needs skis:
  covers: skis
  rulings: *plain
  route: [{terrain: arctic, miles: 100}]
  plan:
    - {start: journey, with: {pace: fast}}
    - wait: 1 day
    - expect: {as-miles(leg.covered): 24}
    - start: skis
    - wait: 1 day
  expect: {as-miles(leg.covered): 24 + 30}

someone at half speed holds everyone to a slow pace:
  rulings: *plain
  party: [name: Ada, name: Bo]
  route: [{miles: 100}]
  plan: [{damage: {exhaustion: 3}, who: Bo}, start: journey, wait: 17 hours]
  expect: {as-miles(leg.covered): 18}

a forced march goes at the hourly rate, with a save for each further hour:
  rulings: *plain
  dice: {d20: [11, 11]}
  route: [{miles: 100}]
  plan: [{start: journey, with: {pace: fast, hours: 10}}, wait: 19 hours]
  expect: {as-miles(leg.covered): 30 + 4 + 4, exhaustion: 1}

riders go twice as far for one hour:
  rulings: *plain
  route: [{miles: 100}]
  plan: [{start: journey, with: {mounted: true}}, wait: 1 day]
  expect: {as-miles(leg.covered): 24 + 3}

a ship keeps its own speed all day and night, and its passengers sleep:
  rulings: *plain
  route: [{terrain: waterborne, miles: 500, mph: 3}]
  plan:
    - {start: journey, with: {hours: 24, pace: fast}}
    - wait: 25 hours
    - expect: {long-rest: true}
    - wait: 31 hours
  expect: {as-miles(leg.covered): 2 * 24 * 3, exhaustion: 0}

high in the mountains the day is four hours long:
  rulings: *plain
  route: [{terrain: mountain, miles: 100, height: 11000}]
  plan: [start: journey, wait: 1 day]
  expect: {as-miles(leg.covered): 9, exhaustion: 0}

a change of pace counts from that minute:
  rulings: *plain
  route: [{miles: 100}]
  plan:
    - start: journey
    - wait: 10 hours 20 minutes
    - {change: journey, with: {pace: fast}}
    - wait: 8 hours
  expect: {as-miles(leg.covered): 28.3} # 2 1/3 hours at 3 and 5 2/3 at 3.75

a short rest puts off the end of the march by an hour:
  rulings: *plain
  route: [{miles: 100}]
  plan:
    - start: journey
    - wait: 12 hours
    - start: short-rest
    - wait: 4 hours
    - expect: {as-miles(leg.covered): 21, travel: true}
    - wait: 1 hour
  expect: {as-miles(leg.covered): 24, travel: false}

a leg that is added on arriving is walked in what is left of the day:
  covers: [arrived, the-route]
  rulings: *plain
  route: [{name: first-hex, miles: 6}]
  plan:
    - start: journey
    - wait: 11 hours
    - expect: {arrived: true}
    - {start: leg, with: {name: second-hex, miles: 18}}
    - expect: {arrived: false}
    - wait: 6 hours
  expect: {arrived: true, journey.days-out: 1}

a failed navigator loses half the day, and the party finds out at the next success:
  covers: [navigating, off-course]
  rulings: {weather: fair}
  dice: {d20: [14, 15]}
  route: [{terrain: forest, miles: 100}]
  plan:
    - start: journey
    - wait: 1 day
    - expect: {off-course: true, as-miles(leg.covered): 12}
    - wait: 1 day
  expect: {off-course: false, as-miles(leg.covered): 36}
  says: [Ada leads the party 24 miles, "has been lost, which has cost it 12 miles"]

a slow pace gives the navigator advantage:
  rulings: {weather: fair}
  dice: {d20: [2, 15]}
  route: [{terrain: swamp, miles: 100}]
  plan: [start: journey, wait: 1 day]
  expect: {off-course: false}

the best at each job takes it, unless someone is named:
  rulings: *plain
  party:
    - {name: Ada, stats: {survival: 2, perception: 9}}
    - {name: Bo, stats: {survival: 7}}
    - {name: Cy, stats: {survival: 5}}
  plan:
    - start: journey
    - {expect: {journey.guide: me}, who: Bo}
    - {expect: {journey.gatherer: me}, who: Cy}
    - expect: {journey.scout: me}
    - {change: journey, with: {forager: Bo}}
    - {expect: {journey.guide: me}, who: Cy}

the forager's finds go into the stores in the evening:
  covers: food-gathering
  rulings: *plain
  dice: {d20: [10, 9], d6: 4}
  route: [{terrain: forest, miles: 100}]
  plan:
    - {start: provisions, with: {food: 5, water: 5}}
    - start: journey
    - wait: 17 hours
    - expect: {provisions.food: 9, provisions.water: 9}
    - wait: 1 day
  expect: {provisions.food: 8}
  says: [Ada finds 4 days of food and water for one, "There is food for 8 days, and water for 8"]

plenty of water refills the stores, and half rations stretch the food:
  rulings: *plain
  route: [{miles: 100, water: plenty}]
  plan:
    - {start: provisions, with: {food: 5, water: 5}}
    - {start: journey, with: {foraging: false, food-rations: half}}
    - wait: 2 days 17 hours
  expect: {provisions.food: 4, provisions.water: 5}

rain adds to the water, up to what the stores have held:
  rulings: *plain
  party: [name: Ada, name: Bo]
  route: [{miles: 100, water: dry, climate: temperate}]
  plan:
    - {start: provisions, with: {food: 10, water: 10}}
    - {start: journey, with: {foraging: false}}
    - {start: overruled-weather, with: {day: 1, sky: heavy-rain}}
    - {start: overruled-weather, with: {day: 3, sky: heavy-rain}}
    - wait: 17 hours
    - expect: {provisions.water: 10}
    - wait: 2 days
  # Two nights take 4 gallons. Two travellers catch 2 times 20 mm, of which each 15 is a gallon.
  expect: {provisions.water: 10 - 4 + 2}
  says: ["and with the rain, water for 3"]

the party stops for someone who cannot go on, unless it carries them:
  rulings: *plain
  party: [name: Ada, name: Bo]
  route: [{miles: 100}]
  plan:
    - start: journey
    - wait: 10 hours
    - {start: paralyzed, who: Bo}
    - wait: 2 hours
    - expect: {as-miles(leg.covered): 6, camp: true}
    - {change: journey, with: {carrying: true}}
    - wait: 2 hours
  expect: {as-miles(leg.covered): 9}
  says: ["Bo cannot go on, being paralyzed"]

the dead do not arrive:
  rulings: *plain
  party: [name: Ada, name: Bo]
  route: [{miles: 3}]
  plan: [{start: dead, who: Bo}, start: journey, wait: 9 hours, {expect: {arrived: false}, who: Bo}]
  expect: {arrived: true}

a night in camp is a long rest, under cover, with a fire where there is fuel:
  covers: camp
  rulings: *plain
  route: [{terrain: forest, miles: 30}, {terrain: desert, miles: 100}]
  plan:
    - start: journey
    - wait: 17 hours
    - damage: {hp: 6}
    - expect: {sheltered: true, by-a-fire: true}
    - wait: 13 hours
    - expect: {hp: 10}
    - wait: 11 hours
  expect: {sheltered: true, by-a-fire: false}

a leg's hazard lasts for as long as the leg:
  rulings: *plain
  route: [{miles: 6, hazard: lightly-obscured}, {miles: 50}]
  plan: [start: journey, wait: 9 hours, expect: {lightly-obscured: true}, wait: 2 hours]
  expect: {lightly-obscured: false}

an encounter at night finds whoever has that watch:
  covers: [encounters, watchkeeping]
  rulings: *plain
  party: [name: Ada, name: Bo]
  dice: {d100: [16, 15], d8: 5, d20: 12}
  route: [{terrain: hill, miles: 100}]
  plan:
    - {start: encounters, with: {terrain: hill, events: frightened}}
    - {start: encounters, with: {events: poisoned}}
    - start: journey
    - wait: 26 hours 29 minutes
    - {expect: {frightened: false}, who: [Ada, Bo]}
    - wait: 1 minute
    - {expect: {frightened: true, poisoned: false, unconscious: false}, who: Bo}
  expect: {frightened: false, unconscious: true}
  says: [Bo sees it in good time]

an encounter is from the terrain that the party has reached by its hour:
  rulings: *plain
  dice: {d100: 100, d8: 2, d20: 12}
  route: [{terrain: forest, miles: 3}, {name: the-plain, miles: 100}]
  plan:
    - {start: encounters, with: {terrain: forest, events: frightened, by-day: 100}}
    - {start: encounters, with: {terrain: grassland, events: poisoned, by-day: 100, by-night: 0}}
    - start: journey
    - wait: 9 hours 29 minutes
    - expect: {poisoned: false}
    - wait: 21 hours
  expect: {poisoned: true, frightened: false}
  says: [The party covers 24 miles and reaches the Plain]

animals graze where they can, and are lost after three days without water:
  covers: animals
  rulings: *plain
  route: [{miles: 500, water: dry}]
  plan:
    - {start: provisions, with: {food: 20, water: 10}}
    - {start: animals, with: {kind: horse, head: 2}}
    - {start: journey, with: {foraging: false}}
    - wait: 1 day
    - expect: {provisions.food: 19, provisions.water: 1}
    - wait: 2 days
    - expect: {animals: true}
    - wait: 1 day
  expect: {animals: false}

stores that are too heavy halve the speed, until there is a mule:
  rulings: {weather: fair, getting-lost: false, weigh-stores: true}
  route: [{miles: 500}]
  plan:
    - {start: provisions, with: {food: 20, water: 20}}
    - {start: journey, with: {foraging: false}}
    - wait: 1 day
    - expect: {as-miles(leg.covered): 12}
    - start: animals
    - wait: 1 day
  expect: {as-miles(leg.covered): 12 + 24}

the journey waits while a torch burns for six turns:
  covers: [delving, carried-light]
  rulings: *plain
  route: [{miles: 100}]
  plan:
    - start: journey
    - wait: 9 hours
    - start: delving
    - start: torch
    - {start: carried-light, with: {burns-for: 90 minutes}}
    - wait: 1 hour
    - expect: {torch: false, carried-light: true, indoors: true}
    - stop: delving
    - wait: 1 hour
  expect: {as-miles(leg.covered): 6, carried-light: false}

each turn underground may bring an encounter:
  dice: {d100: [6, 5]}
  plan:
    - {start: delving, with: {events: frightened}}
    - wait: 19 minutes
    - expect: {frightened: false}
    - wait: 1 minute
  expect: {frightened: true}

a leg must have a length:
  route: [{name: nowhere}]
  error: Say how long

a camp with no fuel says so:
  rulings: *plain
  route: [{terrain: mountain, miles: 100}]
  plan: [start: journey, wait: 17 hours]
  expect: {by-a-fire: false}
  says: [There is no fuel for a fire here]

a mule is Medium and a camel Large, and the party is told where they can graze:
  rulings: *plain
  route: [{miles: 30, water: dry}, {terrain: desert, miles: 500, water: dry}]
  plan:
    - {start: provisions, with: {food: 20, water: 20}}
    - start: animals
    - {start: animals, with: {kind: camel}}
    - {start: journey, with: {foraging: false}}
    - wait: 1 day
    - expect: {provisions.food: 20 - 1, provisions.water: 20 - 1 - 1 - 4}
    - wait: 1 day
  expect: {provisions.food: 19 - 1 - 1 - 4}
  says: [Each camel eats as much as 4 of the party, The animals can graze here, There is no grazing here]

the animals have the food that goodberries spare:
  rulings: *plain
  route: [{terrain: desert, miles: 500}]
  plan:
    - {start: provisions, with: {food: 1, water: 20}}
    - start: animals
    - {start: journey, with: {foraging: false}}
    - wait: 17 hours
    - do: goodberry
    - wait: 7 hours
  expect: {provisions.food: 0, animals.days-short: 0, goodberries.left: 9}
