title: Endless Horizons
uses: travel
about: The chapter on environmental hazards, with the rules for checks, injury and suits it needs.
credit: Endless Horizons is under CC BY-NC-SA 4.0.

settings:
  check-die:
    default: d10
    about: What every check rolls. A late edit of the game has 2d6.
  default-dc:
    default: 5
    type: whole
    basis: assumed
    about: The DC of a check for which none is given.

rulings:
  perception-based: A penalty to perception also falls on the skills that add its modifier.
  by-eye: Perception is by eye unless the check is tagged hearing or smell.

tags: [sight, hearing, smell, voluntary, wounding, staying-awake, diagnosis, treatment, inhaled,
  breathing]

stats:
  strength: {default: 5, type: whole, min: 1, max: 10, tags: [ability]}
  dexterity: {default: 5, type: whole, min: 1, max: 10, tags: [ability]}
  constitution: {default: 5, type: whole, min: 1, max: 10, tags: [ability]}
  intelligence: {default: 5, type: whole, min: 1, max: 10, tags: [ability]}
  perception: {default: 5, type: whole, min: 1, max: 10, tags: [ability, perception-based]}

  acrobatics:
    default: 0
    type: whole
    min: 0
    basis: assumed
    tags: [skill]
    about: A rank. Its checks add the dexterity and constitution modifiers.
  first-aid:
    default: 0
    type: whole
    min: 0
    basis: assumed
    tags: [skill, medical, perception-based]
    about: A rank. Its checks add the intelligence and perception modifiers.
  medicine:
    default: 0
    type: whole
    min: 0
    basis: assumed
    tags: [skill, medical, perception-based]
    about: A rank. Its checks add the intelligence and perception modifiers.
  piloting:
    default: 0
    type: whole
    basis: assumed
    tags: [skill]
    about: The whole bonus, rank and modifiers together; the chapter does not name its abilities.
  driving:
    default: 0
    type: whole
    basis: assumed
    tags: [skill]
    about: The whole bonus, rank and modifiers together; the chapter does not name its abilities.

  pace:
    default: 100
    min: 0
    basis: assumed
    about: Movement, as a percentage of the usual.

tracks:
  hp:
    max: 25 + constitution + strength
    damage-types: [other, fire, acid, cold, suffocation]
    about: Hit points, which can fall below zero.
  wounds:
    counts: up
    damage-types: [other, radiation]
    about: Each takes a point off maximum HP until it is treated.

effects:
  penalties: {combine: sum, about: Added to the DC of a check.}
  hazard-rating: {combine: max, about: "Taken off damage from fire, acid and radiation."}
  protects: {combine: any, about: What the character is safe from.}

formulas:
  strength-modifier: strength - 5
  dexterity-modifier: dexterity - 5
  constitution-modifier: constitution - 5
  intelligence-modifier: intelligence - 5
  perception-modifier: perception - 5

tables:
  bonus:
    about: What a check of each ability or skill adds to the die.
    rows:
      strength: strength-modifier
      dexterity: dexterity-modifier
      constitution: constitution-modifier
      intelligence: intelligence-modifier
      perception: perception-modifier
      acrobatics: acrobatics + dexterity-modifier + constitution-modifier
      first-aid: first-aid + intelligence-modifier + perception-modifier
      medicine: medicine + intelligence-modifier + perception-modifier
      piloting: piloting
      driving: driving

checks:
  check:
    about: An ability or skill check, which passes at or over the DC.
    params:
      subject:
        type: stat
        choices: [strength, dexterity, constitution, intelligence, perception, acrobatics,
          first-aid, medicine, piloting, driving]
      dc: {default: default-dc, type: whole}
      extra: {default: 0, type: whole, about: Anything more that is added to the roll.}
    roll: check-die
    plus: bonus(subject) + extra
    at-least: dc + penalties
  toughness:
    about: The roll to escape wounds, and to stay awake below 0 HP.
    params:
      dc: {type: whole}
    roll: check-die
    plus: constitution-modifier + strength-modifier
    at-least: dc + penalties
