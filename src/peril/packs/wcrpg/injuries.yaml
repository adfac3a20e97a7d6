settings:
  hp-per-wound:
    default: 0
    min: 0
    basis: assumed
    about: The HP that each Wound costs. The chapter implies a cost and gives none.
  vital-multiplier:
    default: 1
    min: 0
    basis: assumed
    about: Multiplies damage to the head or body.
  limb-multiplier:
    default: 1
    min: 0
    basis: assumed
    about: Multiplies damage anywhere else.
  nhp-healed:
    default: 1 + recuperation // 10
    basis: assumed
    about: NHP regained in an hour of rest.
  hp-healed:
    default: 1 + recuperation // 10
    basis: assumed
    about: HP regained in a day of rest.
  physique-healed:
    default: 1
    type: whole
    min: 0
    basis: assumed
    about: Drained Physique regained in a day of rest, once the drain has ended.
  wound-healing-time:
    default: 1 week
    min: 1 hour
    basis: assumed
    about: The rest that heals one Wound.

tags: [head, eyes, body, arms, legs, paid-for]

tables:
  hit-location:
    about: Where a blow lands, by a die from 0 to 9.
    basis: assumed
    rows: {0: head, 1: eyes, 2-5: body, 6-7: arms, 8-9: legs}

formulas:
  body-parts: [head, eyes, body, arms, legs]
  random-location: hit-location(d(0..9))
  "multiplier-at(place)": vital-multiplier if place in [head, body] else limb-multiplier

procedures:
  hit:
    about: Lethal damage to one part of the body.
    params:
      points: {type: number}
      location: {default: random-location if points > 0 else none, type: word}
    do:
      damage: {hp: points * multiplier-at(location)}
  wound:
    about: Wounds to one part of the body.
    params:
      number: {type: number}
      location: {default: random-location, type: word}
      kind: {default: none, type: list, about: Tags by which locks and treatment know them.}
    do:
      - damage: {wounds: number}
        as: location, kind, paid-for
      - damage: {hp: number * hp-per-wound}

rules:
  rest:
    about: >-
      Unbroken rest heals NHP by the hour, HP and drained Physique by the day and Wounds by the
      week, where nothing locks them.
    parts:
      hourly:
        while: nhp.lost > 0
        every: 1 hour
        do: {heal: {nhp: nhp-healed}, as: rest}
      daily:
        while: hp.lost > 0
        every: 1 day
        do: {heal: {hp: hp-healed}, as: rest}
      convalescence:
        while: physique-loss and not has(physique-drain)
        every: 1 day
        do: {add: {physique: "min(physique-healed, physique-loss.undrained - physique.base)"}}
      weekly:
        while: wounds > 0
        every: wound-healing-time
        do: {heal: {wounds: 1}, as: rest}

  cost-of-wounds:
    about: Charges the HP for Wounds that the GM deals directly, where Wounds have a cost.
    while: hp-per-wound > 0
    hidden: true
    after:
      damage and wounds and not paid-for:
        damage: {hp: dealt * hp-per-wound}

  overflow:
    about: The house rule that Non-Lethal damage past 0 turns Lethal.
    while: damage-overflow == spills
    hidden: true
    after:
      damage and nhp and not spill-proof:
        damage: {hp: "min(dealt, -nhp)"}
