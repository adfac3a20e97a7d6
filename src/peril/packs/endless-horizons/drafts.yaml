# How a filled form is written as a rule of this game.
drafts:
  check:
    kind: check
    difficulty: dc
    title: DC
    stats: [constitution, strength, dexterity, intelligence, perception, acrobatics]
  choices:
    condition: [blinded, unconscious, difficult-terrain]
    score: [hp, strength, dexterity, constitution, intelligence, perception]
  effects:
    wounds: {title: wounds, amount: required, does: {damage: {wounds: $amount}}}
    penalty: {title: a penalty to all checks, amount: required, holds: {penalties: {all: $amount}}}
  copying:
    told:
      radiation: Its wounds are from radiation, and so bring on radiation sickness.
