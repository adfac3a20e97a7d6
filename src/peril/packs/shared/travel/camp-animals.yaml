# Animals that eat from the stores and carry them.
settings:
  weigh-stores:
    default: false
    basis: assumed
    about: Whether stores that are more than the party and its animals can carry halve its speed.
  spare-load:
    default: 60
    min: 0
    basis: assumed
    about: The pounds of stores that a traveller can carry, besides their own gear.
  days-an-animal-lasts:
    default: 3
    min: 1
    basis: assumed
    about: After so many days in a row without enough food or water, the animals are lost.

tables:
  beasts:
    about: How many people's food and water each animal needs, and the pounds that it carries.
    basis: assumed
    rows:
      camel: {eats: 4, drinks: 1, carries: 450}
      dog: {eats: 1, drinks: 1, carries: 60}
      horse: {eats: 4, drinks: 4, carries: 480}
      mule: {eats: 3, drinks: 3, carries: 420}
      ox: {eats: 4, drinks: 4, carries: 540}
      pony: {eats: 2, drinks: 2, carries: 225}

formulas:
  # Of one kind of animal.
  is-grazing: journey and kind != 'dog' and going(journey.ground, grazing)
  fodder-wanted: 0 if is-grazing else head * beasts(kind, eats) * food-portion
  watering-wanted: 0 if journey.by-water else head * beasts(kind, drinks) * water-portion

rules:
  animals:
    about: >-
      Animals of one kind, which carry the stores and live on them. On a journey they graze where
      they can, and drink where there is plenty of water.
    tags: [journeys]
    shared: true
    one-per: kind
    rulings:
      people-first: They are given nothing that the party needs for its own next day.
    params:
      kind: {choices: [camel, dog, horse, mule, ox, pony], default: mule}
      head: {type: whole, default: 1, min: 0, max: 1000, about: How many there are.}
    vars: {days-short: 0}
    on-start:
      - let: {fed-as: "beasts(kind, eats)", watered-as: "beasts(kind, drinks)"}
      - note: "Each {kind} eats as much as {fed-as} of the party, and drinks as much as {watered-as}."
        routine: true
      - think-again
    on-change: {if: head == 0, then: end, else: think-again}
    on-end: think-again
    parts:
      at-grass:
        hidden: true
        while: is-grazing and keeps-stores
        on-start: {tell: "The animals can graze here, so the food will go further.", routine: true}
        on-end:
          if: animals and journey and keeps-stores
          tell: There is no grazing here, so the animals must eat from the stores.
    every: 1 day
    do:
      if: keeps-stores
      then:
        - let: {spare-food: food-stored, spare-water: water-stored}
        - add: {spare-food: "min(fed-by-magic, count(travellers)) * food-portion"}
        - {within: travellers, do: {add: {spare-food: -food-a-day, spare-water: -water-a-day}}}
        - let: {fodder: "min(fodder-wanted, food-stored, max(spare-food, 0))"}
        - let: {draught: "min(watering-wanted, max(spare-water, 0))"}
        - set: {days-short: days-short + 1 if fodder < fodder-wanted or draught < watering-wanted else 0}
        - {stock-up: -fodder, more-water: -draught}
        - {if: days-short == 1, then: {tell: The animals are going short of food or water., stops: true}}
        - if: days-short >= days-an-animal-lasts
          then:
            - if: head == 1
              then: {tell: "The party loses its {kind} to hunger or thirst.", stops: true}
              else: {tell: "The party loses {head} animals to hunger or thirst.", stops: true}
            - end

procedures:
  load-limit:
    about: The pounds of stores that the party and its animals can carry.
    do:
      - let: {limit: count(travellers) * spare-load}
      - {within: running(animals), do: {add: {limit: "head * beasts(kind, carries)"}}}
    gives: limit

  food-used:
    about: The food that the party and its animals take from the stores in a day.
    do:
      - let: {in-a-day: 0}
      - {within: travellers, do: {add: {in-a-day: food-a-day}}}
      - {within: running(animals), do: {add: {in-a-day: fodder-wanted}}}
    gives: in-a-day

  water-used:
    about: The water that the party and its animals take from the stores in a day.
    do:
      - let: {in-a-day: 0}
      - {within: travellers, do: {add: {in-a-day: water-a-day}}}
      - {within: running(animals), do: {add: {in-a-day: watering-wanted}}}
    gives: in-a-day

wording:
  animals.on-start: {reads: You are told how much each of them eats and drinks.}
  animals.at-grass: {reads: "Where there is grazing, they take no food from the stores."}
