# How journeys and camps read.
wording:
  journeys: {group: Journeys}
  journey:
    also: [travel, trek, overland, hexcrawl, expedition, march]
    begins: ["The journey begins, at a {pace} pace", The journey begins]
    changes: ["The party now keeps a {pace} pace"]
    ends: The journey is over
    cause: the march
  journey.mornings: {repeats: the party sets out}
  journey.evenings: {repeats: the party turns in}
  journey.underground: {reads: "In the underdark, the weather does not reach the party."}
  journey.waiting: {reads: none}
  journey.taking-stock: {title: taking stock}
  journey.taking-stock.on-start:
    reads: The party finds its place on the route, hands out the jobs, and goes on if it can.
  journey.walking.on-start:
    reads: The party goes as fast as its slowest traveller and the weather allow.
  journey.between-strides: {title: between stretches}
  journey.halted.on-start: {reads: "If the day's march is over, it is told."}
  journey.walking: {title: on the march, runs-out: next stretch of the way is done}
  journey.walking.then: {reads: "The party walks on, unless the leg or the day's march is over."}
  journey.walking.on-end: {reads: The miles are counted against the leg.}
  journey.stride: rest of the hour or of the leg
  journey.on-end: {reads: The party halts and breaks camp.}
  journey.encounter-by-day: {runs-out: the day's roll for an encounter}
  journey.encounter-by-night: {runs-out: the night's roll for an encounter}
  journey.hours: {title: hours a day, reads: ["{value} hours a day", the usual hours]}
  journey.sets-out: time of setting out
  journey.staying: staying in camp
  journey.carrying: carrying the helpless
  leg: {also: [route, stretch, hex], quiet: true, changes: The route changes}
  journey.food-rations: rations of food
  journey.water-rations: rations of water
  leg.arctic: {reads: the frozen wastes}
  leg.coastal: {reads: the coastlands}
  leg.desert: {reads: the desert}
  leg.forest: {reads: the forest}
  leg.grassland: {reads: the grassland}
  leg.hill: {reads: the hills}
  leg.jungle: {reads: the jungle}
  leg.mountain: {reads: the mountains}
  leg.swamp: {reads: the swamp}
  leg.underdark: {reads: the underdark}
  leg.urban: {reads: the streets}
  leg.waterborne: {reads: the water}
  leg.mph: miles an hour
  leg.events: table of encounters
  the-route: {quiet: true}
  arrived: {quiet: true}
  short-of-food: {quiet: true}
  short-of-water: {quiet: true}
  navigating: {also: [navigate, getting lost], quiet: true, rolled: to find the way}
  food-gathering: {title: foraging, also: [forage, hunt], quiet: true, rolled: to forage}
  watchkeeping: {title: keeping watch, also: [lookout], quiet: true, rolled: to keep watch}
  off-course:
    title: lost
    also: [getting lost, astray]
    begins: The party is lost, and does not know it
    ends: none
  encounters:
    also: [random encounters, wandering monsters, roll table]
    begins: There may be encounters on the way
  encounters.events: table
  encounters.by-day: {reads: "{value}% by day"}
  encounters.by-night: {reads: "{value}% by night"}
  camp:
    also: [shelter, campfire, bivouac]
    begins: The party makes camp
    changes: none
    ends: none
  delving:
    also: [dungeon turn, ten-minute turn, exploring]
    begins: The party begins to explore, a turn at a time
    ends: The party is done exploring
  delving.wandering: {repeats: next roll for an encounter}
  delving.events: table
  delving.odds: chance of an encounter
  carried-light:
    title: light
    also: [torch, lantern, lamp]
    begins: strike a light
    ends: their light goes out
    runs-out: light burns out
  animals:
    also: [mule, horse, camel, pack animals, mounts]
    begins: ["The party has {head} {kind}(s)", "The party has an animal with it"]
    ends: The party is without its animals
    repeats: animals are fed and watered
  rationed.eating: {reads: half rations of food}
  rationed.drinking: {reads: half rations of water}
  rain-for-a-day: millimetres of rain for a day's water
  going: speed and difficulty by terrain
  pace-share: speed by pace
  beasts: animals' needs and loads
  unable-to-move: unable to move
  too-exhausted: too exhausted
