# Weather, falls and natural disasters.
settings:
  minor-damage: {default: 1d6, basis: ruling, about: The book allows 1d6 to 2d6.}
  moderate-damage: {default: 4d6, basis: ruling, about: The book allows 4d6 to 6d6.}
  major-damage: {default: 8d6, basis: ruling, about: The book allows 8d6 to 12d6.}
  massive-damage: {default: 18d6, basis: ruling, about: The book allows 18d6 to 24d6.}

effects:
  tires-sooner: {combine: max, about: Hours taken off the eight that a creature can travel.}

tables:
  climate-at:
    about: The band of a temperature, in degrees Fahrenheit.
    rows:
      "<= -80": incredible-cold
      "<= -20": extreme-cold
      "<= 12": severe-cold
      "<= 32": mild-cold
      "<= 94": normal
      "<= 104": mild-heat
      "<= 114": severe-heat
      "<= 139": extreme-heat
      else: incredible-heat
  harshness-of:
    about: How many steps a band of temperature is from normal.
    rows:
      normal: 0
      "mild-cold, mild-heat": 1
      "severe-cold, severe-heat": 2
      "extreme-cold, extreme-heat": 3
      "incredible-cold, incredible-heat": 4

formulas:
  "damage-of(how-bad)": >-
    minor-damage if how-bad == minor else moderate-damage if how-bad == moderate
    else major-damage if how-bad == major else massive-damage
  "as-if-dry(heat)": min(heat + 15, 114) if heat >= 80 and heat < 114 else heat
  is-cold: band in [mild-cold, severe-cold, extreme-cold, incredible-cold]
  harshness: min(harshness-of(band) + (is-cold and soaked) + (is-cold and feels-colder), 4)
  harshness-felt: >-
    harshness - 1 if is-cold and winter-clothing and harshness >= 2 and harshness <= 3
    else harshness

templates:
  disaster:
    about: Its damage is one of the four grades, which the settings turn into dice.
    tags: [environment]
    params:
      severity: {choices: [minor, moderate, major, massive], default: minor}

  slide:
    like: disaster
    about: A Reflex save halves the damage, and only a critical success escapes being buried.
    rulings:
      no-double-damage: A critical failure takes no more damage than a failure does.
    severity: major
    params:
      dc: {type: whole, default: 20, basis: decision, about: From 20 for a small one to 40.}
      snow: {default: false, about: Snow also chills those whom it buries.}
    on-start:
      - let: {rolled: together(damage-of(severity))}
      - {save: reflex, dc: dc}
      - damage: {hp: rolled // 2 if passed else rolled}
        as: [bludgeoning, critical if degree == critical-failure else none]
      - {if: degree != critical-success, start: burial, with: {snow: snow}}
      - end

rules:
  temperature:
    about: >-
      Severe cold or heat deals minor damage each hour, and extreme each 10 minutes. Incredible cold
      or heat deals moderate damage each minute. All but normal weather tires travellers sooner.
    tags: [environment]
    rulings:
      overlapping-rows: -21 and -20 degrees are in two rows of the table, and count as extreme cold.
      humid-heat: In humid air, mild and severe heat begin 15 degrees lower.
    params:
      celsius: {type: number, default: none, instead-of: fahrenheit}
      fahrenheit:
        {type: number, default: none if celsius == none else celsius * 1.8 + 32, instead-of: band}
      humid: false
      band:
        choices:
          [incredible-cold, extreme-cold, severe-cold, mild-cold, normal, mild-heat, severe-heat,
           extreme-heat, incredible-heat]
        default: >-
          severe-cold if fahrenheit == none
          else climate-at(as-if-dry(round(fahrenheit)) if humid else round(fahrenheit))
      soaked: {default: false, about: Being wet through makes cold one step worse.}
    tires-sooner: {all: 6 if harshness == 4 else 4 if harshness > 0 else 0}
    parts:
      severe:
        while: harshness-felt == 2
        every: 1 hour
        do: {damage: {hp: minor-damage}, as: cold if is-cold else fire}
      extreme:
        while: harshness-felt == 3
        every: 10 minutes
        do: {damage: {hp: minor-damage}, as: cold if is-cold else fire}
      incredible:
        while: harshness-felt == 4
        every: 1 minute
        do: {damage: {hp: moderate-damage}, as: cold if is-cold else fire}

  travel:
    about: A day on the road. Eight hours of it leave a creature fatigued, or fewer in bad weather.
    rulings:
      hours-add-up: The hours add up until a night's rest.
    every: 1 hour
    do:
      - add: {hours-travelled: 1}
      - if: hours-travelled >= 8 - tires-sooner and not fatigued
        start: road-weary
        with: {hours: hours-travelled}

  road-weary:
    about: The fatigue of a day on the road. Travel brings it, so you need not.
    params:
      hours: {type: whole, default: 8, min: 1, about: How long the creature has travelled.}
    on-start: [{start: fatigued}, end]

  precipitation:
    about: >-
      Rain, snow or hail heavier than a drizzle. It dims sight, and tires travellers in 4 hours.
    params:
      penalty: {type: whole, default: 1, min: 1, max: 4, basis: assumed, about: By how heavy it is.}
    circumstance-penalty: {perception and sight: penalty}
    tires-sooner: {all: 4}

  fog:
    about: Fog or smoke, which gives a circumstance penalty to Perception by sight.
    params:
      penalty: {type: whole, default: 2, min: 1, max: 4, basis: assumed, about: By how thick it is.}
    circumstance-penalty: {perception and sight: penalty}

  wind:
    about: Wind gives a circumstance penalty to Perception by ear, and to ranged attacks.
    params:
      penalty: {type: whole, default: 2, min: 1, max: 4, basis: assumed, about: By its strength.}
    circumstance-penalty: {"perception and hearing, attack and ranged": penalty}

  falling:
    about: >-
      A fall of over 5 feet deals half its length as damage, up to 1,500 feet, and whoever is hurt
      lands prone. Water or snow takes off 20 feet, or 30 for a dive, up to its depth.
    tags: [environment]
    params:
      feet: {type: number, default: 20, min: 0, basis: decision}
      soft-depth: {type: number, default: 0, min: 0, about: The feet of water or snow below.}
      diving: false
    on-start:
      - {decide: feet, ask: "How many feet is the fall?", together: true}
      - let: {drop: "min(feet, 1500) - min(soft-depth, 30 if diving else 20)", had: hp + temp-hp}
      - {if: drop > 5, damage: {hp: drop // 2}, as: bludgeoning}
      - {if: hp + temp-hp < had, start: prone}
      - end

  falling-object:
    about: >-
      Something falls on the creature, who makes a DC 15 Reflex save. They take none, a quarter,
      half or all of the fall's damage.
    tags: [environment]
    params:
      feet: {type: number, default: 20, min: 0, basis: decision}
    on-start:
      - {decide: feet, ask: "From how many feet does it fall?", together: true}
      - let: {impact: "min(feet, 1500) // 2 if feet > 5 else 0"}
      - save: reflex
        dc: 15
        critical-success: []
        success: {damage: {hp: impact // 4}, as: bludgeoning}
        failure: {damage: {hp: impact // 2}, as: bludgeoning}
        critical-failure: {damage: {hp: impact}, as: [bludgeoning, critical]}
      - end

  avalanche:
    like: slide
    about: Snow, mud or rock that deals major or massive damage, and buries those in its path.
    snow: true

  collapse:
    like: slide
    about: A cave-in or a falling building, which deals major or massive damage and buries.

  burial:
    about: >-
      Restrained under rubble or snow, with minor damage each minute until dug out. Start
      suffocation as well if there is no pocket of air.
    tags: [environment]
    params:
      snow: {default: false, about: Snow deals minor cold damage too.}
    has: [restrained]
    every: 1 minute
    do:
      - {damage: {hp: minor-damage}, as: bludgeoning}
      - {if: snow, damage: {hp: minor-damage}, as: [cold, same-blow]}

  lightning-strike:
    like: disaster
    about: Moderate electricity damage, or major in a severe storm.
    severity: moderate
    on-start: [{damage: {hp: damage-of(severity)}, as: electricity}, end]

  crushing-force:
    like: disaster
    about: The massive bludgeoning damage of a tornado's funnel or a tsunami.
    severity: massive
    on-start: [{damage: {hp: damage-of(severity)}, as: bludgeoning}, end]

  sandstorm:
    like: disaster
    about: A heavy one deals minor slashing damage each round. Start suffocation if it also chokes.
    every: 1 round
    do: {damage: {hp: damage-of(severity)}, as: slashing}

  volcanic-ash:
    like: disaster
    about: Hot ash deals minor fire damage each minute. Start suffocation if it also chokes.
    every: 1 minute
    do: {damage: {hp: damage-of(severity)}, as: fire}

  lava:
    like: disaster
    about: Massive fire damage each round to someone who is in it. Nearby, make it minor.
    severity: massive
    every: 1 round
    first: 0
    do: {damage: {hp: damage-of(severity)}, as: fire}

  wildfire:
    like: disaster
    about: Its heat deals fire damage each round, from minor at a distance to massive within it.
    every: 1 round
    do: {damage: {hp: damage-of(severity)}, as: fire}
