# Journeys by the book's travel speeds, Sense Direction and Subsist. The stores are ours.
settings:
  walking-speed: removed
  hours-on-the-road: {basis: book}
  forage-yield: removed
  riding-speed: {about: "The miles an hour of riders, which is a tenth of their mounts' Speed."}
  lookout-dc:
    default: 15
    basis: assumed
    about: The DC of the Perception check to see an encounter coming.

tables:
  pace-share: removed
  wilderness:
    about: >-
      What each terrain divides a travel speed by, and its DCs to Sense Direction and to Subsist. The
      DCs follow the book's sample tasks, where it has one.
    basis: ruling
    rows:
      arctic: {cost: 2, direction: 20, subsist: 30}
      coastal: {cost: 1, direction: 10, subsist: 15}
      desert: {cost: 2, direction: 30, subsist: 30}
      forest: {cost: 2, direction: 15, subsist: 10}
      "grassland, hill, urban": {cost: 1, direction: 10, subsist: 15}
      jungle: {cost: 3, direction: 15, subsist: 10}
      mountain: {cost: 2, direction: 15, subsist: 20}
      swamp: {cost: 2, direction: 15, subsist: 15}
      underdark: {cost: 1, direction: 30, subsist: 20}
      waterborne: {cost: 1, direction: 15, subsist: 15}

formulas:
  hustling: gait == 'fast' and marched < 1 hour
  hustle-minutes: min(max(constitution, 1) * 10, 60)
  ground-speed: >-
    (riding-speed if mounted else present-speed / 10)
    * (0.5 if gait == 'slow' else 1 + hustle-minutes / 60 if hustling else 1)
    / (1 if on-a-road else wilderness(ground, cost))
  left-behind: dead or benched
  still-resting: rest
  hindrance: >-
    'petrified' if petrified else 'unconscious' if unconscious else 'paralyzed' if paralyzed
    else 'immobilized' if immobilized else none if speed > 0 or mounted else 'unable-to-move'
  pathfinding-skill: survival
  lookout-skill: perception
  food-stored: provisions.food if provisions else none
  water-stored: provisions.water if provisions else none

gear:
  compass:
    about: Without one, there is a -2 item penalty to Sense Direction.

rules:
  journey:
    rulings:
      paces: >-
        The book has no paces. A slow one is half speed, and a fast one is to Hustle once at the
        start of each day.
      tired-travellers-go-on: Being fatigued does not stop anyone from travelling or doing their job.

  navigating:
    item-penalty: {survival: 0 if compass else 2}

  food-gathering:
    rulings:
      subsisting-on-the-way: >-
        The forager Subsists, at -5 on a day of travel. A success is a day's food and water for one,
        and a critical success for two. A failure does no harm while the stores last.
    untyped-penalty: {survival: 5 if on-the-move else 0}

  poor-pickings:
    about: After a critical failure to Subsist, a -2 circumstance penalty to it for a week.
    circumstance-penalty: {food-gathering: 2}
    lasts: 1 week
    on-restart: {set: {remaining: 1 week}}

  provisions:
    about: >-
      The party's stores, from which each creature takes a day's food and water while they last. Then
      thirst or starvation begins. Start it again to restock.
    shared: true
    rulings:
      first-come: Stores that will not go round are handed out in the party's order.
      half-rations: Half rations leave a creature fatigued, but hold off thirst and starvation.
    params:
      water: {default: 0, type: number, min: 0, about: In days for one creature.}
      food: {default: 0, type: number, min: 0, about: In days for one creature.}
    gauges: {days-of-water: water, days-of-food: food}

  living-on-stores:
    about: Takes a day's food and water from the stores, or goes without.
    hidden: true
    while: provisions and not dead
    every: 1 day
    do: [draw-water, draw-food]
    parts:
      water-found: {while: thirst and provisions.water >= water-a-day, on-start: draw-water}
      food-found: {while: starvation and provisions.food >= food-a-day, on-start: draw-food}
      pinched: {while: rationed(eating) or rationed(drinking), has: [fatigued], keeps: [fatigued]}

procedures:
  draw-water:
    about: Drinks a day's water from the stores, or begins to thirst.
    do:
      if: provisions.water >= water-a-day
      then:
        - {if: provisions.water == water-a-day and not short-of-water, alert: has had the last of the water}
        - add: {provisions.water: -water-a-day}
        - end: thirst
      else:
        if: not thirst
        then:
          - {if: short-of-water, then: {note: has no water}, else: {alert: has no water}}
          - start: thirst
  draw-food:
    about: Eats a day's food from the stores, or begins to starve.
    do:
      if: provisions.food >= food-a-day
      then:
        - {if: provisions.food == food-a-day and not short-of-food, alert: has had the last of the food}
        - add: {provisions.food: -food-a-day}
        - end: starvation
      else:
        if: not starvation
        then:
          - {if: short-of-food, then: {note: has no food}, else: {alert: has no food}}
          - start: starvation
  stock-up: {do: {within: running(provisions), do: {add: {food: more-food, water: more-water}}}}
  fall-in: {do: {if: not travel, start: travel}}
  fall-out: {do: {if: travel, stop: travel}}
  bed-down: {do: {if: not rest, start: rest, with: {sheltered: tents}}}
  try-fieldcraft: removed
  try-the-way:
    do: {check: survival, dc: "wilderness(ground, direction)"}
    gives: passed
  try-foraging:
    do: {check: survival, dc: "wilderness(ground, subsist)", critical-failure: {start: poor-pickings}}
    gives: 2 if degree == critical-success else 1 if passed else 0
  try-to-notice:
    do: {check: perception, dc: lookout-dc}
    gives: passed

wording:
  wilderness: travel by terrain
  lookout-dc: lookout's DC
  compass: {group: Journeys}
  poor-pickings:
    begins: spoil the foraging for a week
    ends: none
    runs-out: foraging is no longer spoilt
  provisions:
    also: [stores, rations, supplies]
    begins: ["The stores hold {water} day(s) of water and {food} of food"]
    daily: The party draws on its stores
  provisions.water: {reads: ["{value} day(s) of water for one"]}
  provisions.food: {reads: ["{value} day(s) of food for one"]}
  provisions.days-of-water: daily rations of water
  provisions.days-of-food: daily rations of food
  living-on-stores: {repeats: food and water are due}
