# Darkness, low light and storms.

settings:
  blinded-penalty:
    default: 5
    type: whole
    min: 0
    basis: assumed
    about: Added to the DC of a blinded character's checks that rest on perception.
  difficult-terrain-pace:
    default: 0.5
    min: 0
    max: 1
    basis: assumed
    about: The share of normal movement that difficult terrain leaves.
  sandblast-damage:
    default: 1d6
    basis: assumed
    about: What sand in a wind above 500 km/h deals each time.
  sandblast-interval:
    default: 1 minute
    min: 1 second
    basis: assumed
    about: How often that sand hurts.

rules:
  darkness:
    about: Blinds anyone without goggles or a sense that needs no light.
    parts:
      unaided:
        while: not protects(darkness)
        has: [blinded]

  low-light:
    about: Raises the DC of checks that rest on perception.
    params:
      penalty: {default: 2, type: whole, min: 1, max: 5, basis: decision}
    rulings:
      aids: Whatever serves in darkness also cancels this penalty.
    parts:
      dim:
        while: not protects(low-light)
        penalties:
          (perception-based or sight) and not (hearing or smell): penalty

  storm:
    about: >-
      Difficult terrain that hinders piloting, driving and sight. It may also blast with sand,
      or carry fumes or radiation.
    like: fumes
    params:
      penalty:
        default: 3
        type: whole
        min: 1
        max: 5
        basis: decision
        about: From 1 for a mild storm to 5.
      sand: {default: false, about: Whether it is a sandstorm.}
      wind: {default: 100, min: 0, basis: decision, about: In km/h. Sand hurts above 500.}
      radiation-level:
        default: 0
        type: whole
        min: 0
        about: Radiation on the wind, which harms whether or not it is breathed.
    rulings:
      sand: Any suit keeps the sand off.
    on-start:
      if: sand
      then: {decide: wind, ask: "How fast is the wind, in km/h?", together: true}
    has: [difficult-terrain, {irradiation: radiation-level}]
    penalties:
      piloting or driving or sight or (perception and not (hearing or smell)): penalty
    parts:
      sandblast:
        while: sand and wind > 500 and not protects(sandblast)
        every: sandblast-interval
        do: {damage: {hp: sandblast-damage}}

conditions:
  blinded:
    about: Fails checks tagged sight, and finds others that rest on perception harder.
    rulings:
      stand-in: The game's own blinded state is in another chapter, so these effects are ours.
    bans: [sight]
    penalties:
      (perception-based or sight) and not (hearing or smell): blinded-penalty

  difficult-terrain:
    about: Slows movement; ask for pace to see how much.
    benign: true
    scales: {pace: difficult-terrain-pace}

templates:
  aid-in-the-dark:
    protects: [darkness, low-light]

gear:
  night-vision-goggles: {like: aid-in-the-dark, about: Lets the wearer see without light.}
  thermal-goggles: {like: aid-in-the-dark, about: Lets the wearer see by heat.}
  echolocation: {like: aid-in-the-dark, about: A creature's sense that needs no light.}
  scent: {like: aid-in-the-dark, about: A creature's sense that needs no light.}
  dark-vision: {like: aid-in-the-dark, about: A creature's eyes that work in full darkness.}
  low-light-vision:
    about: A creature's eyes that work in dim light, though not in none.
    protects: [low-light]
