# How rest, bodily needs and the environment read.
wording:
  bodily-need: {group: Bodily needs}
  environment: {group: The environment}
  rest:
    title: a night's rest
    also: [sleep, camp, long rest, bed rest]
    begins: sleep
    ends: wake
    cause: rest
    runs-out: rest ends
  resting:
    title: nightly rest
    also: [downtime]
    begins: rest each night
    ends: stop resting each night
    repeats: bedtime
  finish-rest:
    title: finish a rest
    begins: ["let {patient} rest", finish a night's rest]
    cause: rest
  staying-awake:
    also: [sleepless, no sleep]
    begins: stay awake
    ends: none
    runs-out: fatigue from lack of sleep
  thirst:
    also: [dehydration, water]
    begins: go without water
    ends: drink at last
    repeats: next damage from thirst
  starvation:
    also: [hunger, food]
    begins: go without food
    ends: eat at last
    cause: hunger
    repeats: next damage from hunger
  days-without: days of grace
  suffocation:
    also: [drowning, underwater, choking, breath]
    begins: hold their breath
    ends: can breathe again
    stakes: A failure deals mounting damage, and a critical failure kills.
  suffocation.holding-breath: {quiet: true, runs-out: air runs out, helps: none}
  suffocation.suffocating: {begins: run out of air, repeats: next save against suffocation}
  suffocation.holding-breath.after:
    reads: "A critical blow, an attack or a spell costs a round of it, and speech costs it all."
  suffocation.suffocating.do:
    reads: >-
      make a Fortitude save, at DC 20 and then 5 more each time. A failure deals 1d10 damage for
      each
      save so far, and a critical failure kills
  use-up-air: {begins: ["cost {patient} some air", use up some air]}

  tires-sooner: {title: hours of travel lost, reads: ["tires {size} hours sooner on the road"]}
  temperature:
    group: Cold and heat
    also: [cold, heat, freezing, desert, arctic, weather]
    reads: ["{celsius} °C", "{fahrenheit} °F", "{band}"]
    begins:
      ["are out in {celsius} °C", "are out in {fahrenheit} °F", "are out in {band}",
       are out in severe cold]
    ends: are out of the weather
    cause: the weather
  temperature.severe: {repeats: next damage from the weather}
  temperature.extreme: {repeats: next damage from the weather}
  temperature.incredible: {repeats: next damage from the weather}
  travel: {also: [march, journey], begins: set out, ends: halt, repeats: next hour on the road}
  road-weary:
    title: tired by travel
    begins: ["tire after {hours} hours of travel", tire after a day of travel]
    ends: none
  precipitation:
    title: heavy rain or snow
    also: [rain, snow, hail, storm, blizzard]
    begins: are caught in foul weather
    ends: are out of the foul weather
  fog: {also: [mist, smoke]}
  wind: {also: [gale], begins: are caught in a strong wind, ends: are out of the wind}
  falling:
    title: a fall
    also: [pit, cliff]
    begins: ["fall {feet} feet", fall]
    ends: none
    cause: the fall
  falling.soft-depth: {title: depth of water or snow}
  falling-object: {begins: are under something that falls, ends: none, cause: the falling object}
  avalanche:
    also: [landslide, mudslide]
    begins: are caught in an avalanche
    ends: none
    cause: the avalanche
  collapse: {also: [cave-in], begins: are caught in a collapse, ends: none, cause: the collapse}
  burial:
    begins: are buried
    ends: are dug out
    cause: being buried
    repeats: next damage from being buried
  lightning-strike: {begins: are struck by lightning, ends: none, cause: the lightning}
  crushing-force:
    title: tornado or tsunami
    also: [tornado, tsunami, flood]
    begins: are hurled about
    ends: none
    cause: the battering
  sandstorm: {begins: are caught in a sandstorm, ends: are out of the sandstorm, cause: the sand}
  volcanic-ash: {also: [volcano, eruption], cause: the ash}
  lava: {also: [volcano, magma], cause: the lava}
  wildfire: {also: [forest fire, flames], cause: the wildfire}
