# The party's stores of water, food and air.

rules:
  provisions:
    about: >-
      The party's stores, which start thirst and starvation for everyone. Each character takes a
      day's ration daily, and tanks are refilled as they run out. Start it again to restock.
    shared: true
    rulings:
      air-alone: Stores that hold nothing but spare air start neither thirst nor starvation.
      daily-ration: A ration is made up a day after the last full one.
      short-stores: Those whose rations fall due together split what is left in proportion to need.
      awake: The unconscious take nothing from the stores by themselves.
      no-more-than-is-left: A drink or meal is cut to what the stores hold, unless it was found.
      spare-air: A refill gives no more than is spare. Tanks that run out together share it by size.
    params:
      water: {default: 0, type: number, min: 0, about: In litres.}
      food: {default: 0, type: number, min: 0, about: In days of food for one.}
      spare-air: {default: 0 hours, type: duration, min: 0, about: For refilling suit tanks.}
    vars: {for-air-alone: spare-air > 0 seconds and water == 0 and food == 0}
    gauges: {litres-of-water: water, days-of-food: food, spare-air: spare-air}
    before:
      drink:
        if: litres > water and not found
        then:
          - note: "The stores hold {water}. Water from elsewhere is drunk with found=true."
          - set: {litres: water}
      eat:
        if: rations > food and not found
        then:
          - note: "The stores hold {food}. Food from elsewhere is eaten with found=true."
          - set: {rations: food}
    after:
      drink:
        if: litres > 0 and not found
        then:
          - {if: litres >= water and not short-of-water, alert: That was the last of the water.}
          - set: {water: water - litres}
      eat:
        if: rations > 0 and not found
        then:
          - {if: rations >= food and not short-of-food, alert: That was the last of the food.}
          - set: {food: food - rations}

templates:
  water-ration:
    about: Makes up the day's water from the stores.
    while: provisions and provisions.water > 0 and not (unconscious or dead)
    first: 0
    every: 1 day
    do:
      hold:
        like: in-the-queue
        then: [{fair-share: provisions.water}, {release: this}, {drink: result}]
      name: queuing-for-water

  food-ration:
    about: Makes up the day's food from the stores.
    while: provisions and provisions.food > 0 and not (unconscious or dead)
    first: 0
    every: 1 day
    do:
      hold:
        like: in-the-queue
        then: [{fair-share: provisions.food}, {release: this}, {eat: result}]
      name: queuing-for-food

  in-the-queue:
    about: Waits out the instant, so that all whose rations fall due in it are counted.
    lasts: 0 seconds
    inclusive: true

formulas:
  # Counted in whole crumbs, since a product of fine fractions is too large to work with.
  crumbs: 25200
  "pro-rata(amount, part, whole)": >-
    (floor(amount * crumbs) * floor(part * crumbs) // ceil(whole * crumbs)) / crumbs
  "lacking(want)": max(daily-water - thirst.taken, 0) if want is thirst else 1 - starvation.taken
  "queuing(want)": has(queuing-for-water) if want is thirst else has(queuing-for-food)
  living-on-stores: >-
    provisions and not dead
    and (not provisions.for-air-alone or provisions.water > 0 or provisions.food > 0)
  on-the-tank: has(suit) and running(suit).sealed and has(bad-air) and not (unconscious or dead)

conditions:
  watching-the-tank:
    about: Refills the tank from the stores just as it runs out.
    hidden: true
    while: provisions and provisions.spare-air > 0 seconds and on-the-tank
    parts:
      next-refill:
        early: true
        lasts: air-left
        then:
          - if: air-left == 0 seconds
            then:
              - let: {room: 0 seconds}
              - within: those(party, on-the-tank and air-left == 0 seconds)
                do: {add: {room: running(suit).capacity}}
              - let: {part: running(suit).capacity / room}
              - let: {share: ceil(provisions.spare-air / 1 second * part)}
              - draw-air: min(running(suit).capacity, (share) seconds)
          - {if: air-left > 0 seconds, set: {remaining: air-left}}
        after:
          start and (suit or tank-empty): {set: {remaining: air-left}}

procedures:
  fair-share:
    about: What one character may draw, leaving their part for the rest of the queue.
    params:
      stock: {type: number}
    do:
      - let: {want: self.id, wanted: 0}
      - {within: "those(party, queuing(want))", do: {add: {wanted: lacking(want)}}}
      - let: {portion: "min(lacking(want), stock)"}
      - if: stock < wanted and lacking(want) < wanted # the last in line takes the rest
        set: {portion: "pro-rata(stock, lacking(want), wanted)"}
    gives: portion

  draw-air:
    about: Moves air from the stores to the suit's tank.
    params:
      drawn: {type: duration}
    needs: drawn > 0 seconds
    do:
      - {within: running(suit), do: {set: {remaining: remaining + drawn, dry: false}}}
      - {within: provisions, do: {set: {spare-air: spare-air - drawn}}}
      - note: "The tank takes {drawn} of air from the stores."
      - {if: provisions.spare-air == 0 seconds, alert: That was the last of the spare air.}
