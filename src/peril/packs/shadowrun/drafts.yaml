# How a filled form is written as a rule of this game.
tags: [own-rule]  # an allergy to pollutants does not bear on its tests

drafts:
  check:
    {kind: test, stats: [body, willpower], difficulty: base, title: target number,
     tags: [resistance, own-rule]}
  track: physical
  choices:
    score: [body, willpower]
    wound-level: {1: Light, 2: Moderate, 3: Serious, 4: Deadly}
  effects:
    damage:
      title: Physical damage
      named-amounts: &boxes {light: 1, moderate: 3, serious: 6, deadly: 10}
    stun:
      title: Stun damage
      what: damage-type
      amount: required
      named-amounts: *boxes
      does: {damage: {stun: $amount}, as: $what}
    penalty: {title: higher target numbers, amount: required, holds: {penalties: {all: $amount}}}
    toxin:
      title: a toxin of some Power, which Body resists
      reads: "a toxin of Power {amount} that does a {what} wound"
      what: wound-level
      amount: required
      does: {toxic-attack: $amount, attack-level: $what}
      keeps: {like: [exposure]}
