# Exposure, and what protects against it.

settings:
  mild-allergy:
    default: 1
    type: whole
    basis: assumed
    about: What a mild allergy to pollutants adds to the resistance target.
  moderate-allergy:
    default: 2
    type: whole
    basis: assumed
    about: What a moderate allergy to pollutants adds to the resistance target.
  severe-allergy:
    default: 4
    type: whole
    basis: assumed
    about: What a severe allergy to pollutants adds to the resistance target.

tables:
  wound-level:
    about: Each wound level's place in the order.
    rows: {"L, light": 1, "M, moderate": 2, "S, serious": 3, "D, deadly": 4}
  allergy-modifier:
    about: Which setting each allergy uses.
    rows: {mild: mild-allergy, moderate: moderate-allergy, severe: severe-allergy}

templates:
  exposure:
    tags: [toxin]
    one-per: route
    known-as: none if route == radiation else self.id
    params:
      every:
        default: 2 hours
        min: 1 second
        about: The time between checks. The worst places call for an hour or half an hour.
      route: {default: inhaled, choices: [inhaled, contact, radiation]}
      physical: {default: false, about: "Deals physical damage and not stun, as corrosives do."}
      background-count:
        default: 1
        type: whole
        min: 0
        basis: decision
        about: Added to the target for magic worked here.
    rulings:
      first-check: The first check comes after one full interval.
      routes: Exposures by different routes run side by side, each with its own checks.
      lock: No toxin's damage heals in any exposure, even behind gear that stops the toxin.
    locks: toxin and not magic
    background: {magic: background-count}

  protective:
    params:
      rating: {default: 1, type: whole, min: 0, basis: assumed, about: Comes off the Power.}
    rulings:
      best-only: Of two protections on one route, only the better counts.

procedures:
  toxic-attack:
    about: Body resists the Power less protection, and every two successes take off a wound level.
    params:
      attack-power: {type: whole}
      attack-level: {type: whole, min: 1, max: 4}
    rulings:
      staging: (Second-hand.) A wound staged below Light does nothing.
      allergy: An allergy raises the target on any route, but never makes a stopped toxin count.
    do:
      - let: {net-power: attack-power - protection(route)}
      - if: net-power > 0
        then:
          - test: body
            base: net-power
            tags: [resistance]
          - let: {taken: boxes(attack-level - successes // 2)}
          - if: taken > 0
            damage: {"'physical' if physical else 'stun'": taken}
        else:
          note: "Power {attack-power} does not get past protection {protection(route)}"

rules:
  toxic-area:
    about: >-
      A place where the pollution shifts. Its rating is the d6 added up for each check's Power,
      and the wound level too, from Light at 1 to Deadly at 4.
    like: exposure
    params:
      rating:
        default: 1
        type: whole
        min: 1
        max: 4
        basis: decision
        about: From 1 for ordinary city air to 4 for a great chemical dump.
    rulings:
      power: The Power is a plain sum without the rule of six, new for each check and character.
    on-start: {decide: rating, ask: "How toxic is the place, from 1 to 4?", together: true}
    every: every
    do:
      toxic-attack: (rating)d6
      attack-level: rating

  constant-toxin:
    about: A steady exposure, with the same Power and wound level at every check.
    like: exposure
    params:
      power: {default: 4, type: whole, min: 0, basis: decision}
      level:
        default: light
        choices: [light, moderate, serious, deadly, L, M, S, D]
        basis: decision
    on-start:
      - {decide: power, ask: "What is the toxin's Power?", together: true}
      - {decide: level, ask: "What is its wound level?", together: true}
    every: every
    do:
      toxic-attack: power
      attack-level: wound-level(level)

  pollutant-allergy:
    about: Makes toxins harder to resist for anyone whose sheet gives an allergy.
    always: true
    penalties:
      resistance and not own-rule: allergy-modifier(allergy) if allergy else 0

gear:
  filter-mask:
    about: Protects against inhaled toxins.
    like: protective
    protection: {inhaled: rating}
  filter-implant:
    about: Cyberware or bioware that does a filter mask's work.
    like: protective
    protection: {inhaled: rating}
  sealed-suit:
    about: Protects against toxins that work by contact.
    like: protective
    protection: {contact: rating}
  radiation-suit:
    about: The only protection against radioactivity.
    like: protective
    protection: {radiation: rating}
