# Spells that feed and shelter a party. Their slots are in casting.yaml.
templates:
  conjured-stock:
    about: Food that magic has made. It is eaten before the stores are, and lasts for 24 hours.
    shared: true
    rulings:
      oldest-first: >-
        What is left of earlier castings is eaten first, and all of it goes when the oldest does.
      eaten-in-time: Just before it goes, whoever has yet to eat that day has their meal from it.
    params:
      amount: {type: number, min: 0}
    vars: {left: amount, newest: amount, newest-until: clock + 24 hours}
    lasts: 24 hours
    inclusive: true
    on-restart:
      - add: {left: amount}
      - set: {newest: amount + (newest if newest-until == clock + 24 hours else 0)}
      - set: {newest-until: clock + 24 hours}
    then:
      - within: those(party, malnutrition and not (dead or benched))
        do:
          if: malnutrition.elapsed % 1 day > 0 seconds and food-short-of(food-needed) > 0
          then: [eat-what-is-conjured, {if: food-short-of(food-needed) == 0, start: fed-early}]
      - if: newest-until > clock
        then: {set: {left: "min(left, newest)", remaining: newest-until - clock}}
        else: end
    before:
      draw-food: {if: food-short-of(food-needed) > 0, then: eat-what-is-conjured}
    parts:
      all-gone: {while: left <= 0, on-start: end}

rules:
  conjured-food:
    like: conjured-stock
    about: The food from Create Food and Water, eaten before the stores. It spoils in a day.
    amount: 45
    gauges: {pounds-of-conjured-food: left}

  goodberries:
    like: conjured-stock
    about: The party's berries. Whoever has not eaten by the end of their day takes one.
    amount: 10
    gauges: {goodberries-left: left}

  fed-early:
    about: Has had the day's food from magic, and so will take none from the stores.
    hidden: true
    after: {draw-food: end}

  in-tiny-hut:
    about: >-
      Inside a Tiny Hut, where the weather cannot reach, for 8 hours. Moving or travelling leaves
      it, and it ends for all when its caster leaves.
    params:
      caster: {type: word, default: none, about: "Who cast it, if they are in the party."}
    vars: {site: place}
    shelter: [extreme-cold, extreme-heat, heavy-precipitation, strong-wind]
    lasts: 8 hours
    inclusive: true
    relentless: true
    on-start: {stop: travel}
    on-restart: [retune, {set: {remaining: 8 hours}}]
    parts:
      stepped-out: {while: place != site, on-start: end}
    after:
      start and travel: end
    on-end:
      if: caster == me
      then: [{let: {host: me}}, {close-hut: host}]

procedures:
  eat-what-is-conjured:
    about: Eats a berry, or as much conjured food as the day still lacks.
    do:
      if: self is goodberries
      then: {if: left >= 1, then: eat-goodberry}
      else:
        - let: {portion: "min(food-short-of(food-needed), left)"}
        - {if: portion > 0, then: [{add: {left: -portion}}, {eat: portion, found: true}]}

  close-hut:
    about: Ends one caster's Tiny Hut for everyone in it.
    params:
      host: {type: word}
    do: {within: "those(party, in-tiny-hut and in-tiny-hut.caster == host)", do: {end: in-tiny-hut}}

  change-water:
    about: Adds water to the stores, or takes it away.
    params:
      gallons: {type: number}
    do:
      within: running(provisions)
      do:
        - add: {water: gallons}
        - note: "The stores now hold {water} gallons of water."
        - end: short-of-water

  pour-out:
    about: Adds new water to the stores. If none are counted, those who are there drink their fill.
    params:
      gallons: {type: number}
    do:
      if: provisions
      then: {change-water: gallons}
      else:
        within: those([me] + nearby, dehydration and not dead)
        do:
          - let: {portion: "min(water-needed, gallons)"}
          - {if: portion > 0, then: [{add: {gallons: -portion}}, {drink: portion, found: true}]}

actions:
  create-food-and-water:
    about: Level 3. Makes 30 gallons of water, and 45 pounds of food that spoils after 24 hours.
    rulings: &containers
      room-for-water: The stores can hold any amount of water.
    params:
      slot: &slot
        type: whole
        default: none
        min: 0
        max: 9
        about: Left out, the lowest that will do. Give 0 to spend none, as with a scroll.
    needs: can-cast-once(3, whom)
    do:
      - cast: 3
      - start: conjured-food
      - end: short-of-food
      - pour-out: 30

  create-or-destroy-water:
    about: >-
      Level 1. Adds 10 gallons to the stores for each level of the slot, or takes as much away. As
      rain, it puts out all flames there instead.
    rulings: *containers
    params:
      use: {choices: [create, destroy, rain], default: create}
      slot: *slot
    needs: can-cast-once(1, whom)
    do:
      - cast: 1
      - table: use
        rows:
          create: {pour-out: 10 * result}
          destroy: {change-water: -10 * result}
          rain: {within: "[me] + nearby", do: {end: burning or open-flame}}

  goodberry:
    about: Level 1. Ten berries, which last 24 hours. Each heals 1 Hit Point and is a day's food.
    params: {slot: *slot}
    needs: can-cast-once(1, whom)
    do: [{cast: 1}, {start: goodberries}, {end: short-of-food}]

  eat-goodberry:
    about: Eat the party's berries. Each heals 1 Hit Point, and one is food for a day.
    rulings:
      berries-are-food: A berry stands in for food, but not for water.
    params:
      berries: {type: whole, default: 1, min: 1, about: How many to eat.}
    needs: goodberries and goodberries.left >= 1 and helper-is-able and not dead
    do:
      - let: {eaten: "min(berries, goodberries.left)"}
      - {within: goodberries, do: {add: {left: -eaten}}}
      - heal: {hp: eaten}
      - {if: malnutrition, eat: food-needed, found: true}

  purify-food-and-drink:
    about: Level 1, or a ritual. Rids the party's stores of poison and rot.
    rulings:
      contagion-is-rot: Water or food that carries a contagion is cleansed too.
    params:
      slot: &ritual
        type: whole
        default: 0
        min: 0
        max: 9
        about: Left out, it is cast as a ritual and spends no slot.
    needs: can-cast-once(1, whom)
    do: [{cast: 1}, {end: tainted-stores}]

  tiny-hut:
    about: Level 3, or a ritual. Keeps the weather off its caster and those named, for 8 hours.
    params: {slot: *ritual}
    needs: not dead and can-include('tiny-hut', 3)
    do:
      - {cast-on-several: tiny-hut, least: 3}
      - let: {host: result.caster}
      - if: host and count(result.reached) == 1
        then:
          - close-hut: host
          - {within: host, do: {start: in-tiny-hut, with: {caster: host}}}
      - {start: in-tiny-hut, with: {caster: host}}
