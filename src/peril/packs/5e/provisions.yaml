# The party's stores of water and food.

rules:
  provisions:
    about: >-
      The party's stores, from which each creature takes its day's water and food while they last.
      They bring dehydration and malnutrition into play for everyone. Start it again to restock.
    shared: true
    rulings:
      drawn-as-the-day-ends: What a day still lacks is drawn as it ends.
      short-stores-are-shared: Stores that will not go round are split in proportion to need.
      the-helpless-are-fed: A creature that cannot act is given its share.
      no-more-than-is-left: A drink or meal is cut to what the stores hold, unless it was found.
    params:
      water: {default: 0, type: number, min: 0, about: In gallons.}
      food: {default: 0, type: number, min: 0, about: In pounds.}
    on-start:
      - if: water == 0 and not those(party, waterskin)
        note: The stores hold no water, so the party will go thirsty.
      - if: food == 0 and not (those(party, rations) or has(conjured-stock))
        note: The stores hold no food, so the party will go hungry.
    gauges: {gallons-of-water: water, pounds-of-food: food}
    parts: # what waits on these is not disturbed by every helping
      water-in-stock: {hidden: true, while: water > 0}
      food-in-stock: {hidden: true, while: food > 0}
    before:
      drink:
        - if: amount == none and not found
          set: {amount: "helping('dehydration', water)"}
        - if: amount > water and not found
          then:
            - note: "The stores hold {water}. Water from elsewhere is drunk with found=true."
            - set: {amount: water}
      eat:
        - if: amount == none and not found
          set: {amount: "helping('malnutrition', food)"}
        - if: amount > food and not found
          then:
            - note: "The stores hold {food}. Food from elsewhere is eaten with found=true."
            - set: {amount: food}
    after:
      drink:
        if: amount > 0 and not found
        then:
          - {if: amount >= water and not short-of-water, alert: has had the last of the water}
          - set: {water: water - amount}
      eat:
        if: amount > 0 and not found
        then:
          - {if: amount >= food and not short-of-food, alert: has had the last of the food}
          - set: {food: food - amount}

  tainted-stores:
    about: >-
      A poison or a contagion in the party's stores, to which each meal or drink from them is an
      exposure. Purify Food and Drink ends it.
    shared: true
    known-as: none
    params:
      taint: {type: rule, default: sewer-plague, about: The poison or contagion.}
      in-the: {choices: [water, food], default: water}
    after:
      drink: {if: in-the == 'water' and amount > 0 and not found, start: taint}
      eat: {if: in-the == 'food' and amount > 0 and not found, start: taint}

formulas:
  # Counted in whole crumbs, since a product of fine fractions is too large to work with.
  crumbs: 25200
  "pro-rata(amount, part, whole)": >-
    (floor(amount * crumbs) * floor(part * crumbs) // ceil(whole * crumbs)) / crumbs
  water-lacking: max(water-ration - dehydration.gallons - dehydration.extra, 0)
  "food-short-of(goal)": max(goal - malnutrition.pounds - malnutrition.extra, 0)
  food-lacking: food-short-of(food-ration)
  "lacking(need)": water-lacking if need is dehydration else food-lacking
  "needed(need)": water-ration if need is dehydration else food-ration

procedures:
  helping:
    about: A day's worth, or what brings one creature to the level that all can reach today.
    params:
      need: {type: rule}
      stock: {type: number}
    do:
      - let: {in-all: 0, wanted: 0, portion: needed(need)}
      - within: those(party, has(need) and not (dead or benched))
        do: {add: {in-all: needed(need), wanted: lacking(need)}}
      - if: stock < wanted and lacking(need) < wanted
        then:
          - let: {level: "pro-rata(stock + in-all - wanted, needed(need), in-all)"}
          - set: {portion: "max(level - needed(need) + lacking(need), 0)"}
          - note: "The stores are short, so the share is {portion}. Give an amount to take more."
    gives: portion

  fair-share:
    about: What one creature may draw, leaving their part for those who have yet to be served.
    params:
      stock: {type: number}
    do:
      - let: {need: self.id, wanted: 0}
      - let: {sharers: "those(party, has(need) and not (dead or benched))"}
      - if: served-until > 0 seconds # a second helping begins a new round
        within: sharers
        do: {within: need, do: {if: served-until < clock + 1 day, set: {served-until: 0 seconds}}}
      - within: those(sharers, need.served-until <= clock)
        do: {add: {wanted: lacking(need)}}
      - set: {served-until: clock + 1 day}
      - let: {portion: "min(lacking(need), stock)"}
      - if: stock < wanted and lacking(need) < wanted # the last in line takes the rest
        set: {portion: "pro-rata(stock, lacking(need), wanted)"}
    gives: portion

  draw-water:
    about: Drinks from the stores what the day still lacks, or a fair share of it.
    do: {if: provisions, then: [{fair-share: provisions.water}, {if: result > 0, drink: result}]}

  draw-food:
    about: Eats from the stores what the day still lacks, or a fair share of it.
    do: {if: provisions, then: [{fair-share: provisions.food}, {if: result > 0, eat: result}]}
