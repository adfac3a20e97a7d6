# What a journey asks of a game. These answers are ours, and a game amends those that its book gives.
settings:
  walking-speed:
    default: 2.5
    min: 0.1
    basis: assumed
    about: The miles an hour of a normal pace on easy ground.
  riding-speed:
    default: 4
    min: 0.1
    basis: assumed
    about: The miles an hour of a normal pace for riders on easy ground.
  hours-on-the-road:
    default: 8
    min: 1
    max: 24
    basis: assumed
    about: The hours of travel in an ordinary day.

tables:
  going:
    about: >-
      Each terrain's share of the speed on a road, how hard it is from 1 to 4 to find the way and to
      find food, and whether it has fuel and grazing.
    basis: assumed
    rows:
      arctic: {share: 0.5, way: 2, food: 4, fuel: false, grazing: false}
      coastal: {share: 1, way: 1, food: 2, fuel: true, grazing: true}
      desert: {share: 0.75, way: 2, food: 4, fuel: false, grazing: false}
      forest: {share: 0.75, way: 3, food: 2, fuel: true, grazing: true}
      grassland: {share: 1, way: 1, food: 3, fuel: true, grazing: true}
      hill: {share: 0.75, way: 2, food: 3, fuel: true, grazing: true}
      jungle: {share: 0.5, way: 3, food: 2, fuel: true, grazing: true}
      mountain: {share: 0.5, way: 3, food: 4, fuel: false, grazing: false}
      swamp: {share: 0.5, way: 3, food: 2, fuel: true, grazing: true}
      underdark: {share: 0.75, way: 2, food: 4, fuel: false, grazing: false}
      urban: {share: 1, way: 3, food: 4, fuel: true, grazing: false}
      waterborne: {share: 1, way: 2, food: 3, fuel: false, grazing: false}
  pace-share:
    about: Each pace's share of the normal speed.
    basis: assumed
    rows: {slow: 0.75, normal: 1, fast: 1.25}

formulas:
  # Of the party.
  best-pace: pace
  night-length: 10 hours # from turning in to setting out
  # Of one traveller.
  left-behind: benched
  hindrance: none # a word for what keeps them from going on
  still-resting: false
  usual-hours: hours-on-the-road
  ground-speed: >-
    (riding-speed if mounted else walking-speed) * pace-share(gait)
    * (1 if on-a-road else going(ground, share))
  pathfinding-skill: 0
  foraging-skill: pathfinding-skill
  lookout-skill: 0
  food-a-day: food-portion / (2 if rationed(eating) else 1)
  water-a-day: water-portion / (2 if rationed(drinking) else 1)
  # Of the stores, in the game's own units. They are none while the party is not counting any.
  food-stored: none
  water-stored: none
  food-portion: 1 # an ordinary person's for a day
  water-portion: 1
  stores-weight: >- # in pounds
    food-stored / food-portion + 8 * water-stored / water-portion if keeps-stores else 0
  has-half-rations: true
  "heaviest-day(usual)": usual # the most that is taken in one day, by a party that usually takes so much
  fed-by-magic: 0 # the people for whom there is a day's food besides the stores

procedures:
  fall-in:
    about: What the game does to a traveller who is on the march.
    do: []
  fall-out:
    about: What the game does to a traveller who halts.
    do: []
  push-on:
    about: What the game does to a traveller after each hour beyond the usual, if it is not done already.
    do: []
  stock-up:
    about: Adds to the stores, or takes from them.
    params:
      more-food: {type: number}
      more-water: {type: number}
    do: []
  bed-down:
    about: Begins a traveller's rest for the night.
    do: []
  be-awake:
    about: Wakes whoever has the watch, without spoiling their rest.
    do: []
  try-fieldcraft:
    about: A traveller's roll to find the way or to find food, at a difficulty from 1 to 4.
    params:
      hardness: {type: whole}
    gives: die(6) > hardness
    do: []
  try-the-way:
    about: The navigator's roll.
    gives: try-fieldcraft(going(ground, way))
    do: []
  try-foraging:
    about: The forager's roll, which gives the days of food for one that are found.
    gives: forage-yield if try-fieldcraft(going(ground, food)) else 0
    do: []
  try-to-notice:
    about: The roll of whoever is on watch, to see an encounter coming.
    gives: die(6) > 2
    do: []
