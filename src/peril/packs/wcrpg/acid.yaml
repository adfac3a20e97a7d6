tables:
  acid-strength:
    about: What a round of contact does.
    rows:
      mild: {burn-count: 1, lethal-roll: 1d5}
      potent: {burn-count: 2, lethal-roll: 1d10}
      strong: {burn-count: 3, lethal-roll: 2d10}

templates:
  corrosive:
    params:
      strength:
        default: mild
        choices: [mild, potent, strong]
        basis: decision
        about: Mild is like ammonia, potent like sulfuric acid, and strong like nitric acid.
      immersed: {default: false, about: Whether the whole body is in it.}
      location:
        default: body if immersed else random-location
        choices: [head, eyes, body, arms, legs]
        about: The part that it touches.

procedures:
  corrode:
    about: A round in contact with acid.
    rulings:
      acid.immersion.wounds: The extra Wounds equal the roll before doubling; burns do not double.
      acid.immersion.vital: The multiplier for a vital hit comes on top of the doubling.
    params:
      strength: {choices: [mild, potent, strong]}
      immersed: false
      location: {type: word}
    do:
      - let: {rolled: "acid-strength(strength, lethal-roll)"}
      - {burn: "acid-strength(strength, burn-count)", location: body if immersed else location}
      - if: immersed
        then:
          - {wound: rolled, location: body}
          - {hit: 2 * rolled, location: body}
        else: {hit: rolled, location: location}

rules:
  acid:
    about: Contact with an acid or a base. Burns and Lethal damage, at once and then every round.
    like: corrosive
    on-start: &how-strong {decide: strength, ask: "How strong an acid is it?", together: true}
    first: 0
    every: 1 round
    do: {corrode: strength, immersed: immersed, location: location}

  caustic:
    about: >-
      Lava, dry ice, liquid nitrogen and the like. It acts as an acid, and the GM may add fire or
      cold, or have those instead.
    like: corrosive
    rulings:
      acid.caustics.strength: The GM says how strong an acid it counts as.
    params:
      corrodes: {default: true, basis: decision, about: Whether it acts as an acid.}
      ignites: {default: false, basis: decision, about: Whether it may set the character alight.}
      cold: {default: 0, type: whole, min: 0, max: 999, basis: decision, about: Levels of cold.}
    direct-cold: {all: cold}
    parts:
      contact:
        while: corrodes
        on-start: *how-strong
        first: 0
        every: 1 round
        do: {corrode: strength, immersed: immersed, location: location}
      heat:
        while: ignites
        has: [{flames: {location: location}}]

  acid-fumes:
    about: Beside an open vat. Three Fortitude Saves, or the fumes act as smoke.
    rulings:
      acid.fumes.entry: >-
        The Saves come at once and then each minute. Failing counts as the first failed Check
        against smoke.
    params:
      distance: {default: 2, min: 0, about: Metres from the vat. Beyond 2 it is safe.}
      volume: {default: 1, min: 0, about: Cubic metres in the vat. Under 1 it is safe.}
    parts:
      in-reach:
        while: distance <= 2 and volume >= 1
        stages:
          resisting:
            first: 0
            every: 1 minute
            do:
              save: fortitude
              times: 3
              fail:
                - {if: smoke-failures == 0, inhale-smoke: true}
                - next
          overcome:
            has: [smoke]
