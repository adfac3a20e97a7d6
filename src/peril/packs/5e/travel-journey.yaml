# Journeys by the book's paces and terrains. It gives DCs for navigating and foraging, but no
# procedure, so what comes of those rolls is ours.
settings:
  walking-speed: removed
  riding-speed: removed
  hours-on-the-road: removed
  lookout-dc:
    default: 12
    basis: assumed
    about: The DC of the Perception check to see an encounter coming.

tables:
  pace-share: removed
  travel-pace:
    about: The miles that each pace covers in an hour, and in a day of 8 hours.
    rows:
      slow: {hourly: 2, daily: 18, rank: 1}
      normal: {hourly: 3, daily: 24, rank: 2}
      fast: {hourly: 4, daily: 30, rank: 3}
  beasts:
    about: >-
      Each animal's pounds of food and gallons of water a day, which are 1 if it is Medium and 4 if
      it is Large, and the pounds that it carries.
    basis: ruling
    rows:
      camel: {eats: 4, drinks: 4, carries: 450}
      mule: {eats: 1, drinks: 1, carries: 420}
      pony: {eats: 1, drinks: 1, carries: 225}
  travel-terrain:
    about: >-
      Each terrain's fastest pace, from 1 for slow to 3 for fast, and its DCs. A jungle is a forest.
    rows:
      arctic: {fastest: 3, forage: 20, navigate: 10}
      coastal: {fastest: 2, forage: 10, navigate: 5}
      desert: {fastest: 2, forage: 20, navigate: 10}
      "forest, jungle": {fastest: 2, forage: 10, navigate: 15}
      grassland: {fastest: 3, forage: 15, navigate: 5}
      hill: {fastest: 2, forage: 15, navigate: 10}
      mountain: {fastest: 1, forage: 20, navigate: 15}
      swamp: {fastest: 1, forage: 10, navigate: 15}
      underdark: {fastest: 2, forage: 20, navigate: 10}
      urban: {fastest: 2, forage: 20, navigate: 15}
      waterborne: {fastest: 2, forage: 15, navigate: 10}

formulas:
  lacks-skis: ground == 'arctic' and those(travellers, not skis)
  fastest-allowed: >-
    1 if those(travellers, not hindrance and speed * 2 <= speed.base)
    else travel-terrain(ground, fastest) + on-a-road - (1 if lacks-skis else 0)
  best-pace: >-
    pace if travel-pace(pace, rank) <= fastest-allowed
    else 'slow' if fastest-allowed == 1 else 'normal'
  pace-speed: >-
    travel-pace(gait, daily) / 8 if marched < 8 hours else travel-pace(gait, hourly)
  ground-speed: pace-speed * (2 if mounted and marched < 1 hour else 1)
  keeps-a-pace: not (is-halted or vessel-speed)
  usual-hours: travel-day if vessel-speed else travel-day / travel-cost
  left-behind: dead or benched
  still-resting: short-rest or (long-rest and not (rested or week-long-rests))
  hindrance: >-
    'petrified' if petrified else 'unconscious' if unconscious else 'paralyzed' if paralyzed
    else 'incapacitated' if incapacitated else none if speed > 0 or mounted
    else 'too-exhausted' if exhaustion >= 5 else 'unable-to-move'
  pathfinding-skill: survival
  lookout-skill: perception
  food-stored: provisions.food if provisions else none
  water-stored: provisions.water if provisions else none
  fed-by-magic: >-
    count(those(travellers, fed-early)) + (goodberries.left if goodberries else 0)
    + (floor(conjured-food.left) if conjured-food else 0)
  food-a-day: food-ration
  water-a-day: water-ration

gear:
  skis:
    about: A party can keep up a fast pace in arctic terrain if everyone has them, or the like.

rules:
  journey:
    rulings:
      miles-of-a-day: >-
        A day's distance is spread evenly over its 8 hours, and further hours go at the hourly rate.
      riders-hurry-once: Riders go twice as far in the first hour of each day, and then as walkers do.
      thin-air-shortens-the-day: At high altitude the party halts before it would need to save.
      no-week-in-camp: Where a Long Rest takes a week, a night in camp is a Short Rest.
    advantage:
      "perception, survival": keeps-a-pace and gait == slow
    disadvantage:
      "perception, survival": keeps-a-pace and gait == fast
      stealth: keeps-a-pace and gait != slow

procedures:
  stock-up: {do: {within: running(provisions), do: {add: {food: more-food, water: more-water}}}}
  fall-in: {do: {if: not travel, start: travel}}
  fall-out: {do: {if: travel, stop: travel}}
  bed-down:
    do:
      if: hp > 0 and not (long-rest or short-rest)
      then: {if: week-long-rests, then: {start: short-rest}, else: {start: long-rest}}
  be-awake:
    do: {within: long-rest, do: {hold: {lasts: 10 minutes, pauses: [night]}, name: roused}}
  try-fieldcraft: removed
  try-the-way:
    do: {check: survival, dc: "travel-terrain(ground, navigate)"}
    gives: passed
  try-foraging:
    do: {check: survival, dc: "travel-terrain(ground, forage)"}
    gives: forage-yield if passed else 0
  try-to-notice:
    do: [{if: long-rest, end: prone}, {check: perception, dc: lookout-dc}] # they were up on watch
    gives: passed

wording:
  journey.effects:
    reads: >-
      A fast pace gives Disadvantage on Perception, Survival and Stealth, and a normal one on
      Stealth. A slow pace gives Advantage on Perception and Survival.
  short-of-food: {helps: [goodberry, create-food-and-water]}
  short-of-water: {helps: [create-or-destroy-water, create-food-and-water]}
  lookout-dc: lookout's DC
  skis: {group: Journeys, also: [snowshoes, sled]}
