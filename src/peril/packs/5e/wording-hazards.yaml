# How the weather, terrain, travel, hunger and other hazards read.
wording:
  environment: {group: Weather and terrain}
  hazard: {group: Hazards}
  celsius: {title: temperature in °C, reads: ["{value} °C"]}
  fahrenheit: {title: temperature in °F, reads: ["{value} °F"]}
  environment.no-flames: {reads: nobody can be on fire}

  deep-water:
    also: [diving, pressure, underwater]
    begins: are in deep water
    ends: are out of the deep water
    cause: the deep water
    stakes: &a-level A failed save adds a level of exhaustion.
    repeats: next save against the deep water
  extreme-cold:
    also: [blizzard, frostbite, hypothermia, winter]
    begins:
      - are out in extreme cold, at {celsius} °C
      - are out in extreme cold, at {fahrenheit} °F
      - are out in extreme cold
    changes: &new-air ["The air is now at {celsius} °C", "The air is now at {fahrenheit} °F"]
    ends: are out of the cold
    cause: the cold
    stakes: *a-level
    repeats: next save against the cold
  extreme-heat:
    also: [desert, heatstroke]
    begins:
      - are out in extreme heat, at {celsius} °C
      - are out in extreme heat, at {fahrenheit} °F
      - are out in extreme heat
    changes: *new-air
    ends: are out of the heat
    cause: the heat
    stakes: A failed save adds a level of exhaustion, and each hour's save is harder.
    repeats: next save against the heat
  extreme-heat.water: water to drink
  save and extreme-heat: saves against the heat
  frigid-water:
    also: [hypothermia, icy, overboard]
    begins: plunge into frigid water
    ends: are out of the frigid water
    cause: the frigid water
    stakes: *a-level
    repeats: next save against the frigid water
  frigid-water.bearing-it:
    quiet: true
    runs-out: time to start freezing
  frigid-water.freezing:
    begins: have been in the water long enough to freeze
  heavy-precipitation:
    title: heavy rain or snow
    also: [blizzard, downpour, storm]
    reads: ["heavy {kind}"]
    begins: ["are caught in heavy {kind}", are caught in foul weather]
    changes: ["The weather turns to heavy {kind}"]
    ends: are out of the weather
  high-altitude:
    also: [mountain, thin air]
    begins: ["are {feet} feet up", "are {metres} metres up", are at high altitude]
    changes: ["are now {feet} feet up", "are now {metres} metres up"]
    ends: come down from the heights
  high-altitude.native: native to such heights
  high-altitude.adjusting: {runs-out: acclimation is complete}
  travel-cost: {reads: ["each hour of travel counts as {size}"]}
  travel:
    group: Rests and travel
    also: [forced march]
    begins: set out
    ends: halt
    cause: the forced march
    stakes: A failed save adds a level of exhaustion, and each further hour's save is harder.
    repeats: next hour of travel ends
  travel-day: hours of travel in a day
  forced-march-dc: forced march DC
  day-on-the-road: {quiet: true, runs-out: day of travel ends}
  slippery-ice:
    also: [slip, slide]
    begins: step onto slippery ice
    ends: are off the slippery ice
    cause: the ice
    rolled: to stay upright
    stakes: A failed save means falling prone.
    repeats: next save to stay upright
  strong-wind:
    also: [blizzard, gale, sandstorm]
    begins: ["are caught in a strong wind, {flying-at} feet up", are caught in a strong wind]
    ends: are out of the wind
    cause: the wind
  strong-wind.flying-at: {title: height, reads: ["flying at {value} feet"]}
  strong-wind.lands: landing in time
  strong-wind.aloft: {runs-out: time to land or fall}
  thin-ice:
    also: [frozen lake]
    begins: step onto thin ice
    changes: ["now put {pounds} pounds on the ice"]
    ends: are off the thin ice
  pounds: {reads: ["{value} pound(s)"]}
  ice-sheet: {group: Weather and terrain, quiet: true}
  ice-sheet.tolerance: {title: weight that it bears, reads: ["bearing {value} pounds"]}

  falling:
    also: [cliff, pit]
    reads: ["a fall of {feet} feet", "a fall of {metres} metres"]
    begins: ["fall {feet} feet", "fall {metres} metres", fall]
    ends: none
    cause: the fall
    rolled: to dive cleanly
    stakes: A success halves the damage.
  suffocation:
    also: [drowning, vacuum, choking, holding breath]
    begins: cannot breathe
    ends: can breathe again
    cause: lack of air
    feels: You are holding your breath.
    stakes: Once the breath runs out, each turn adds a level of exhaustion, and the sixth kills.
    repeats: next level of exhaustion from lack of air
  suffocation.holding-breath: {quiet: true, runs-out: breath runs out}
  suffocation.out-of-breath:
    begins: are out of breath
    feels: Your lungs burn, and the edges of the world go dark.
    stakes: Each turn without air adds a level of exhaustion, and the sixth kills.
  suffocation.breath: breath left
  burning:
    also: [on fire]
    begins: catch fire
    ends: are no longer on fire
    cause: the flames
    feels: You are on fire.
    helps: [drop-and-roll, douse]
    repeats: next fire damage
  drop-and-roll: {also: [extinguish], begins: drop to the ground to roll out the flames}
  douse: {also: [extinguish], begins: ["douse {patient}", get doused]}

  # Food and water.
  provisions:
    group: Food and water
    also: [rations, supplies, stores]
    begins:
      - The stores hold {water} gallon(s) of water and {food} pound(s) of food
      - The stores hold {water} gallon(s) of water
      - The stores hold {food} pound(s) of food
      - The party starts to count its stores
    changes:
      - The stores now hold {water} gallon(s) of water and {food} pound(s) of food
      - The stores now hold {water} gallon(s) of water
      - The stores now hold {food} pound(s) of food
    ends: The party stops counting its stores
    daily: The party draws on its stores
    stakes: Going without brings exhaustion that rest will not lift.
  draw-water: {reads: "drink what the day still lacks, or a fair share of the stores"}
  draw-food: {reads: "eat what the day still lacks, or a fair share of the stores"}
  provisions.water: {reads: ["{value} gallon(s) of water"]}
  provisions.food: {reads: ["{value} pound(s) of food"]}
  provisions.water-in-stock: {title: water in the stores, reads: none}
  provisions.food-in-stock: {title: food in the stores, reads: none}
  dehydration:
    group: Food and water
    also: [thirst]
    quiet: true
    cause: thirst
    helps: none
    repeats: water for the day is due
  dehydration.gallons: {title: gallons a day, reads: ["{value} gallon(s) a day"]}
  dehydration.extra: water drunk today
  malnutrition:
    group: Food and water
    also: [starving, hunger, fasting]
    quiet: true
    cause: hunger
    stakes: A failed save adds a level of exhaustion, which stays until a full day's food is eaten.
    helps: none
    repeats: food for the day is due
  malnutrition.pounds: {title: pounds a day, reads: ["{value} pound(s) a day"]}
  malnutrition.extra: food eaten today
  malnutrition.days-fasting: days without food
  dehydrated:
    begins: are dehydrated
    feels: Your mouth is parched, and your head pounds.
    helps: none
  malnourished:
    begins: are malnourished
    feels: You are weak with hunger.
    helps: none
  locks.exhaustion and dehydration: {reads: exhaustion from thirst does not lift}
  locks.exhaustion and malnutrition: {reads: exhaustion from hunger does not lift}
  drink: {group: Food and water, begins: ["give {patient} water", drink]}
  eat: {group: Food and water, begins: ["feed {patient}", eat]}
  found: found elsewhere
