tables:
  daily-needs:
    about: >-
      Gallons of water and pounds of food for one day. SRD 5.1 gives one of each for a character,
      and the amounts for other sizes come from SRD 5.2.

formulas:
  water-needed: daily-needs(size, water) * (2 if dehydration.hot or dehydration.sweltered else 1)
  in-the-heat: extreme-heat and extreme-heat.fahrenheit >= 100
  water-at-hand: has(water-in-stock) or (waterskin and waterskin.pints > 0)
  food-at-hand: has(food-in-stock) or (rations and rations.days > 0) or has(conjured-stock)
  fasting-limit: max(3 + modifier(constitution), 1)

rules:
  dehydration:
    about: >-
      A character needs a gallon of water a day, or two in hot weather. Half of that calls for a DC
      15 save against Exhaustion, and less allows none. It costs one level, or two for anyone who is
      exhausted already, and they stay until a full day's water is drunk.
    rulings:
      short-of-full: Anything from half a day's water to just short of it all counts as half.
      hot-days: A day with any extreme heat in it is hot. For milder heat, say that it is hot.
      thirst-needs-water: Water alone frees the levels that thirst gave, and food those of hunger.
    params:
      hot: {default: false, about: "Whether the weather is hot, which doubles the need."}
      dc: {type: whole, default: 15, min: 1, about: The DC of its save.}
    vars: {sweltered: false, drank-yesterday: false}
    parts:
      hot-day: {while: in-the-heat, on-start: {set: {sweltered: true}}}
      dry:
        while: gallons + extra == 0 and not (drank-yesterday or water-at-hand)
        locks: [exhaustion and overnight]
    do:
      - draw-water
      - let: {drunk: gallons + extra, levels: 2 if exhaustion > 0 else 1}
      - if: drunk >= water-needed
        then: {end: dehydrated}
        else:
          if: drunk < water-needed / 2
          then: {damage: {exhaustion: levels}}
          else: {save: constitution, dc: dc, fail: {damage: {exhaustion: levels}}}
      - set: {extra: 0, sweltered: in-the-heat, drank-yesterday: drunk > 0}
    after:
      damage and exhaustion and own: {start: dehydrated}

  malnutrition:
    about: >-
      A character needs a pound of food a day, and can go without for 3 + Constitution modifier
      days. A day on half rations counts as half a day without. Each day past the limit costs a
      level of Exhaustion, which stays until a full day's food is eaten.
    rulings:
      any-food-breaks-a-fast: removed
      short-of-full: >-
        Anything from half a day's food to just short of it all counts as half, and less as none.
      half-rations-past-the-limit: Past the limit, a day on half rations costs a whole level too.
    params:
      dc: removed
    vars: {ate-yesterday: false}
    parts:
      unfed:
        while: pounds + extra == 0 and not (ate-yesterday or food-at-hand)
        locks: [exhaustion and overnight]
    do:
      - draw-food
      - let: {eaten: pounds + extra}
      - set: {extra: 0, ate-yesterday: eaten > 0}
      - if: eaten >= food-needed
        then: [{set: {days-fasting: 0}}, {end: malnourished}]
        else:
          - add: {days-fasting: 0.5 if eaten >= food-needed / 2 else 1}
          - {if: eaten == 0, note: "has nothing to eat (day {days-fasting} of going hungry)"}
          - {if: days-fasting > fasting-limit, damage: {exhaustion: 1}}

  falling:
    about: 1d6 bludgeoning per 10 feet, up to 20d6, and Prone if it hurt.
    rulings:
      replace: true
      water-is-no-softer: The book makes no exception for water, so a dive hurts as much.
    params:
      into-water: {about: "It puts out flames, but does not soften the fall."}
    vars: removed
    on-start:
      - {if: metres == none, decide: feet, ask: "How far is the fall, in feet?", together: true}
      - {if: feet < 10, note: is not hurt by a fall of under 10 feet}
      - {damage: {hp: "(min(feet // 10, 20))d6"}, as: bludgeoning}
      - {if: into-water, end: burning}
      - end

  suffocation:
    about: >-
      Breath lasts 1 + Constitution modifier minutes, or 30 seconds at least. Then there are as many
      rounds as that modifier, or one at least, before dropping to 0 Hit Points. Until this is
      stopped, nothing can heal or stabilize them.
    rulings:
      replace: true
      saves-without-air: >-
        Death saves go on without air, and their successes count. With three, the creature is stable
        as soon as it can breathe.
    stages:
      out-of-breath:
        replace: true
        alert: true
        lasts: (max(modifier(constitution), 1)) rounds
        turn: start
      airless:
        alert: true
        on-start: [{stop: stable}, {reduce: {hp: 0}}]
        caps: {hp: 0}
        locks: [hp]
        before:
          start and stable: [{note: cannot be stabilized without air}, cancel]
    on-end: {if: dying and death-save-successes >= 3, start: stable}
