# The party's stores of water and food.

rules:
  provisions:
    about: >-
      The party's stores, from which each creature takes its day's water and food while they last.
      They bring dehydration and malnutrition into play for everyone. Start it again to restock.
    shared: true
    rulings:
      drawn-as-the-day-ends: What a day still lacks is drawn as it ends, in the party's order.
      the-helpless-are-fed: A creature that cannot act is given its share.
      no-more-than-is-left: A drink or meal is cut to what the stores hold, unless it was found.
    params:
      water: {default: 0, type: number, min: 0, about: In gallons.}
      food: {default: 0, type: number, min: 0, about: In pounds.}
    on-start:
      - {if: water == 0, note: "The stores hold no water, so the party will go thirsty."}
      - {if: food == 0, note: "The stores hold no food, so the party will go hungry."}
    gauges: {gallons-of-water: water, pounds-of-food: food}
    before:
      drink:
        if: amount > water and not found
        then:
          - note: "The stores hold {water}. Water from elsewhere is drunk with found=true."
          - set: {amount: water}
      eat:
        if: amount > food and not found
        then:
          - note: "The stores hold {food}. Food from elsewhere is eaten with found=true."
          - set: {amount: food}
    after:
      drink:
        if: amount > 0 and not found
        then:
          - {if: amount >= water, alert: That was the last of the water.}
          - set: {water: water - amount}
      eat:
        if: amount > 0 and not found
        then:
          - {if: amount >= food, alert: That was the last of the food.}
          - set: {food: food - amount}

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
