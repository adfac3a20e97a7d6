# The party's stores of water and food.

rules:
  provisions:
    about: >-
      The party's stores. Under dehydration or malnutrition, each creature makes up its day's needs
      from them while they last. Start it again to restock.
    shared: true
    rulings:
      drawn-as-the-day-ends: What a day still lacks is drawn as it ends, in the party's order.
      the-helpless-are-fed: A creature that cannot act is given its share.
      found-elsewhere: Whatever a drink or meal needs beyond the stores is found elsewhere.
      heat-is-apart: Extreme heat goes by its own water parameter, whatever is in store.
    params:
      water: {default: 0, type: number, min: 0, about: In gallons.}
      food: {default: 0, type: number, min: 0, about: In pounds.}
    gauges: {gallons-of-water: water, pounds-of-food: food}
    after:
      drink:
        - {if: amount > water, note: "the other {amount - water} is found elsewhere"}
        - {if: water > 0 and amount >= water, alert: That was the last of the water.}
        - set: {water: "max(water - amount, 0)"}
      eat:
        - {if: amount > food, note: "the other {amount - food} is found elsewhere"}
        - {if: food > 0 and amount >= food, alert: That was the last of the food.}
        - set: {food: "max(food - amount, 0)"}

procedures:
  draw-water:
    about: Drinks from the stores what the day still lacks.
    params:
      lacking: {type: number, about: In gallons.}
    needs: lacking > 0 and provisions.water > 0
    do: {drink: "min(lacking, provisions.water)"}

  draw-food:
    about: Eats from the stores what the day still lacks.
    params:
      lacking: {type: number, about: In pounds.}
    needs: lacking > 0 and provisions.food > 0
    do: {eat: "min(lacking, provisions.food)"}
