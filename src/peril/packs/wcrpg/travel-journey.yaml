# Journeys. The chapter has no rules for travel, so every value here is ours.
settings:
  fieldcraft-penalty:
    default: 10
    min: 0
    basis: assumed
    about: The penalty on Survival to navigate or forage, for each step of difficulty above 2.
  forced-march-cost:
    default: 5
    min: 0
    basis: assumed
    about: The NHP lost on a failed Stamina Check, after each hour of travel beyond the usual.

formulas:
  left-behind: dead or benched
  still-resting: asleep
  hindrance: "'unconscious' if unconscious else 'paralysed' if paralysed else none"
  pathfinding-skill: survival + acumen // 10
  lookout-skill: perception + acumen // 10
  food-stored: provisions.meals if provisions else none
  water-stored: provisions.drinks if provisions else none
  food-portion: 2
  water-portion: 8
  food-a-day: (24 - sleep-needed) / hours-between-meals if needs-food else 0
  water-a-day: (24 - sleep-needed) / hours-between-drinks if needs-water else 0
  stores-weight: provisions.meals / 2 + provisions.drinks
  has-half-rations: false
  # Meals and drinks are whole, so some days have one more than others.
  "heaviest-day(usual)": ceil(usual / count(travellers)) * count(travellers)

procedures:
  stock-up:
    do:
      within: running(provisions)
      do: {add: {meals: round(more-food), drinks: round(more-water)}}
  fall-in: {do: {if: rest, stop: rest}}
  bed-down: {do: [{if: not asleep and sleep-needed > 0, start: sleep}, {if: not rest, start: rest}]}
  push-on: {do: {check: stamina, fail: {damage: {nhp: forced-march-cost}}}}
  try-fieldcraft:
    do: {check: survival, penalty: (hardness - 2) * fieldcraft-penalty}
    gives: passed
  try-to-notice:
    do: {check: perception}
    gives: passed
