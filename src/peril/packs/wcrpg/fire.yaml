tags: [burns]

effects:
  scar-care: {combine: any, about: Burns heal without a scar.}

formulas:
  open-burns: ceil(harm(wounds, burns) / 2)

procedures:
  burn:
    about: Burns to one part of the body. Each is two Wounds, and the second scars as it heals.
    params:
      number: {default: 1, type: number}
      location: {default: random-location, type: word}
    do: {wound: 2 * number, location: location, kind: [burns]}

templates:
  flames:
    about: Two Reflex Saves each round, or catch fire.
    params:
      flamethrower: {default: false, about: "A Flamethrower of any Class, which allows no Save."}
      location: &location
        default: none
        choices: [head, eyes, body, arms, legs]
        about: The part of the body. Left out, it is rolled.
    first: 0
    every: 1 round
    do:
      if: not burning
      then:
        - let: {caught: flamethrower}
        - if: not caught
          then: {save: reflex, times: 2, fail: {set: {caught: true}}}
        - if: caught
          then: {start: burning, with: {location: location if location else random-location}}

rules:
  fire:
    about: At risk of catching fire, at once and then every round. It takes two Reflex Saves.
    like: flames

  medical-facility:
    about: In the care of a hospital or sickbay. With Starfaring medicine, burns leave no scars.
    scar-care: {all: medicine-era == starfaring}

conditions:
  burning:
    about: >-
      Ablaze. Each round costs 1d10 HP, and a burn for each part alight. Two Reflex Saves put it
      all out, at +15 if Prone; a failed attempt may spread it.
    rulings:
      fire.burning.first: Catching fire hurts at once. In later rounds the attempt comes first.
      fire.burning.location: Of the parts alight, the worst multiplier applies to the one roll.
      fire.burning.again: A second part set alight burns with the rest from the next round.
      fire.extinguish.result: The d% must be strictly under the higher of the two raw rolls.
      fire.extinguish.spread: Only a failed attempt spreads it, to a random part not yet alight.
    params:
      location: {<<: *location, default: random-location}
      fights-it:
        default: true
        basis: decision
        about: Whether the character, while conscious, tries each round to put it out.
      drops-prone:
        default: false
        basis: decision
        about: Whether the character drops Prone before trying.
    vars: {ablaze: location}
    on-restart: [retune, add: {ablaze: location}]
    on-change: {if: "'location' in changed", add: {ablaze: location}}
    bonuses: {extinguishing: 15 if prone else 0}
    on-start: &scorch
      - let: {worst: 0}
      - each: part
        in: ablaze
        do:
          - set: {worst: "max(worst, multiplier-at(part))"}
          - {burn: 1, location: part}
      - damage: {hp: 1d10 * worst}
    parts:
      attempt:
        every: 1 round
        do:
          if: fights-it and not unconscious
          then:
            - {if: drops-prone, start: prone}
            - {save: reflex, tags: [extinguishing]}
            - let: {first-passed: passed, first-roll: roll}
            - {save: reflex, tags: [extinguishing]}
            - if: first-passed and passed
              then: end
              else:
                if: count(ablaze) < count(body-parts) and d% < max(first-roll, roll)
                then:
                  - let: {part: pick(body-parts - ablaze)}
                  - add: {ablaze: part}
                  - note: "The fire spreads to the {part}."
      blaze:
        every: 1 round
        do: *scorch

  burned:
    about: Has burns. Each costs a point of Comeliness for good as it heals, unless cared for.
    rulings:
      fire.burns.order: Burns heal one by one, so every second Wound healed is one that scars.
    while: open-burns > 0
    vars: {burns-before: 0}
    before:
      heal and wounds: {set: {burns-before: open-burns}}
    after:
      heal and wounds:
        if: open-burns < burns-before and not scar-care
        add: {comeliness: open-burns - burns-before}

gear:
  burn-kit:
    about: In use on this character's burns, which then heal without a scar.
    scar-care: [all]
