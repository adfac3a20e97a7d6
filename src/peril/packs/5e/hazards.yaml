tables:
  daily-needs:
    about: Gallons of water and pounds of food for one day, by size.
    rows:
      tiny: {water: 0.25, food: 0.25}
      small: {water: 1, food: 1}
      medium: {water: 1, food: 1}
      large: {water: 4, food: 4}
      huge: {water: 16, food: 16}
      gargantuan: {water: 64, food: 64}

formulas:
  water-needed: daily-needs(size, water)
  food-needed: daily-needs(size, food)

rules:
  dehydration:
    about: >-
      A day on less than half the water needed costs a level of Exhaustion, which stays until a full
      day's water is drunk.
    tags: [hazard]
    rulings:
      days-run-from-the-start: A day is each 24 hours from when the shortage began.
      stopping-is-plenty: Stopping the shortage counts as having had a full day's worth.
    params:
      gallons: {default: 0, min: 0, about: "Drunk each day, besides any drink action."}
    while: provisions
    vars: {extra: 0, served-until: 0 seconds}
    every: 1 day
    do:
      - draw-water
      - if: gallons + extra < water-needed / 2
        then: [{damage: {exhaustion: 1}}, {start: dehydrated}]
      - {if: gallons + extra >= water-needed, end: dehydrated}
      - set: {extra: 0}
    on-end: {end: dehydrated}

  malnutrition:
    about: >-
      A day on less than half the food needed calls for a DC 10 save against Exhaustion. With none
      at all, the fifth day and each one after cost a level. It stays until a full day's food.
    tags: [hazard]
    rulings:
      days-run-from-the-start: A day is each 24 hours from when the shortage began.
      stopping-is-plenty: Stopping the shortage counts as having had a full day's worth.
      any-food-breaks-a-fast: Days with no food need no save, and any food restarts their count.
    params:
      pounds: {default: 0, min: 0, about: "Eaten each day, besides any eat action."}
      dc: {type: whole, default: 10, min: 1, about: The DC of its save.}
    while: provisions
    vars: {extra: 0, days-fasting: 0, served-until: 0 seconds}
    every: 1 day
    do:
      - draw-food
      - let: {eaten: pounds + extra}
      - set: {extra: 0, days-fasting: days-fasting + 1 if eaten == 0 else 0}
      - {if: eaten == 0, note: "has nothing to eat (day {days-fasting} of going hungry)"}
      - {if: days-fasting >= 5, damage: {exhaustion: 1}}
      - {if: eaten > 0 and eaten < food-needed / 2, endure: dc}
      - {if: eaten >= food-needed, end: malnourished}
    after:
      damage and exhaustion and own: {start: malnourished}
    on-end: {end: malnourished}

  falling:
    like: measured
    about: >-
      1d6 bludgeoning per 10 feet, up to 20d6, and Prone if it hurt. Into water, a DC 15 Athletics
      or Acrobatics check halves it.
    tags: [hazard]
    rulings:
      better-skill: A creature that can react tries the dive, with the better of the two skills.
    feet: metres / metres-per-foot if metres != none else 10
    params:
      feet: {basis: decision}
      into-water: {default: false, about: Or any other liquid.}
    vars: {dived: false}
    on-start:
      - {if: metres == none, decide: feet, ask: "How far is the fall, in feet?", together: true}
      - {if: feet < 10, note: is not hurt by a fall of under 10 feet}
      - if: into-water and feet >= 10 and not incapacitated
        check: "'athletics' if athletics > acrobatics else 'acrobatics'"
        dc: 15
        pass: {set: {dived: true}}
      - let: {impact: "(min(feet // 10, 20))d6"}
      - {damage: {hp: impact // 2 if dived else impact}, as: bludgeoning}
      - {if: into-water, end: burning}
      - end
    after:
      damage and hp and own: {start: prone}

  suffocation:
    about: >-
      Breath lasts 1 + Constitution modifier minutes, or 30 seconds at least. Then each turn costs a
      level of Exhaustion, all of which go when this is stopped.
    tags: [hazard]
    rulings:
      first-airless-turn: Out of a fight, the first level comes a round after the breath runs out.
    affliction: true
    known-as: self
    params:
      choking: {default: false, about: There is no breath to hold.}
    on-start: {if: choking, go: out-of-breath}
    on-restart: [retune, {if: choking and stage == holding-breath, go: out-of-breath}]
    on-change:
      if: stage == holding-breath
      then: {if: choking, go: out-of-breath}
      else: {note: "is out of breath already, and only air will change that"}
    stages:
      holding-breath:
        lasts: max((1 + modifier(constitution)) minutes, 30 seconds)
        gauges: {breath: remaining}
      out-of-breath:
        alert: true
        parts:
          fading:
            while: not immune(exhaustion)
            every: 1 round
            turn: end
            do: {damage: {exhaustion: 1}}
    on-stop: end
    on-end: {heal: {exhaustion: "harm(exhaustion, own)"}, only: own}

conditions:
  burning:
    about: 1d4 fire damage each turn, until it is rolled out, doused or smothered (stop it).
    tags: [hazard]
    rulings:
      first-burn: Out of a fight, the first damage comes a round after catching fire.
    parts:
      flames:
        while: not immune(fire)
        every: 1 round
        turn: start
        do: {damage: {hp: 1d4}, as: fire}

  dehydrated:
    about: Exhaustion from thirst cannot be removed until a full day's water is drunk.
    locks: [exhaustion and dehydration]

  malnourished:
    about: Exhaustion from hunger cannot be removed until a full day's food is eaten.
    locks: [exhaustion and malnutrition]

actions:
  drink:
    about: Drink, once provisions or dehydration is in play. Portions add up over the day.
    params:
      amount:
        type: number
        default: none
        min: 0
        about: In gallons. Left out, it is a day's worth, or a fair share of short stores.
      found: {default: false, about: It does not come from the stores.}
    needs: dehydration and not dead
    do:
      - {within: dehydration, do: {add: {extra: water-needed if amount == none else amount}}}
      - {if: dehydration.extra >= water-needed, end: dehydrated}

  eat:
    about: Eat, once provisions or malnutrition is in play. Portions add up over the day.
    params:
      amount:
        type: number
        default: none
        min: 0
        about: In pounds. Left out, it is a day's worth, or a fair share of short stores.
      found: {default: false, about: It does not come from the stores.}
    needs: malnutrition and not dead
    do:
      - {within: malnutrition, do: {add: {extra: food-needed if amount == none else amount}}}
      - {if: malnutrition.extra >= food-needed, end: malnourished}

  drop-and-roll:
    about: Go Prone and roll, to put out the fire on yourself.
    tags: [takes-an-action]
    needs: burning and actor == me
    do: [{start: prone}, {end: burning}]

  douse:
    about: Put out a burning creature with water or a blanket.
    needs: burning and helper-is-able
    do: {end: burning}
