uses: travel
title: Fifth edition, 2024 rules (SRD 5.2)
about: >-
  Conditions, contagions, poisons, monsters' afflictions, traps and hazards, with the rests, spells
  and gear that bear on them. 5E compatible.
credit: >-
  This work includes material from the System Reference Document 5.2 (“SRD 5.2”) by Wizards of the
  Coast LLC, available at https://www.dndbeyond.com/srd. The SRD 5.2 is licensed under the Creative
  Commons Attribution 4.0 International License, available at
  https://creativecommons.org/licenses/by/4.0/legalcode.

rulings:
  outside-rules: >-
    This pack follows the SRD's hazard, glossary and damage pages, and marks anything that it takes
    from elsewhere in the game as assumed.
  modifiers: We assume the usual ability modifier, half of the score's distance from 10.
  shared-damage-rolls: >-
    One cloud of an inhaled poison rolls its damage once for all who are in it. Other poisons are a
    dose for each creature, so each has its own roll, as does each fall. Damage that you deal to
    several creatures in one step is rolled once too.

settings:
  metres-per-foot:
    default: 0.3048
    min: 0.1
    basis: ruling
    about: Converts lengths given in metres. Use 0.3 if your table counts 3 metres as 10 feet.

stats:
  strength:
    {type: whole, default: 10, min: 1, max: 30, floor: 0, basis: assumed,
     tags: [ability, ability-or-skill], data: {save: strength-save}}
  dexterity:
    {type: whole, default: 10, min: 1, max: 30, floor: 0, basis: assumed,
     tags: [ability, ability-or-skill], data: {save: dexterity-save}}
  constitution:
    {type: whole, default: 10, min: 1, max: 30, floor: 0, basis: assumed,
     tags: [ability, ability-or-skill, usual], data: {save: constitution-save}}
  intelligence:
    {type: whole, default: 10, min: 1, max: 30, floor: 0, basis: assumed,
     tags: [ability, ability-or-skill], data: {save: intelligence-save}}
  wisdom:
    {type: whole, default: 10, min: 1, max: 30, floor: 0, basis: assumed,
     tags: [ability, ability-or-skill], data: {save: wisdom-save}}
  charisma:
    {type: whole, default: 10, min: 1, max: 30, floor: 0, basis: assumed,
     tags: [ability, ability-or-skill], data: {save: charisma-save}}

  # Totals as the sheet prints them, proficiency included. Left out, each is the bare modifier.
  # What a drain or a boost to the score does to them is in scores.yaml.
  strength-save: {type: whole, default: usual-modifier('strength'), tags: [strength-based]}
  dexterity-save: {type: whole, default: usual-modifier('dexterity'), tags: [dexterity-based, usual]}
  constitution-save:
    {type: whole, default: usual-modifier('constitution'), tags: [constitution-based, usual]}
  intelligence-save:
    {type: whole, default: usual-modifier('intelligence'), tags: [intelligence-based]}
  wisdom-save: {type: whole, default: usual-modifier('wisdom'), tags: [wisdom-based, usual]}
  charisma-save: {type: whole, default: usual-modifier('charisma'), tags: [charisma-based]}
  acrobatics:
    {type: whole, default: usual-modifier('dexterity'), tags: [ability-or-skill, dexterity-based]}
  athletics:
    {type: whole, default: usual-modifier('strength'), tags: [ability-or-skill, strength-based]}
  medicine: {type: whole, default: usual-modifier('wisdom'), tags: [ability-or-skill, wisdom-based]}
  nature:
    {type: whole, default: usual-modifier('intelligence'),
     tags: [ability-or-skill, intelligence-based]}
  perception:
    {type: whole, default: usual-modifier('wisdom'), tags: [ability-or-skill, wisdom-based, usual]}

  # The hazard and damage rules name only those five skills, so these pairings count as assumed.
  animal-handling:
    {type: whole, default: usual-modifier('wisdom'), basis: assumed,
     tags: [ability-or-skill, wisdom-based]}
  arcana:
    {type: whole, default: usual-modifier('intelligence'), basis: assumed,
     tags: [ability-or-skill, intelligence-based]}
  deception:
    {type: whole, default: usual-modifier('charisma'), basis: assumed,
     tags: [ability-or-skill, charisma-based]}
  history:
    {type: whole, default: usual-modifier('intelligence'), basis: assumed,
     tags: [ability-or-skill, intelligence-based]}
  insight:
    {type: whole, default: usual-modifier('wisdom'), basis: assumed,
     tags: [ability-or-skill, wisdom-based]}
  intimidation:
    {type: whole, default: usual-modifier('charisma'), basis: assumed,
     tags: [ability-or-skill, charisma-based]}
  investigation:
    {type: whole, default: usual-modifier('intelligence'), basis: assumed,
     tags: [ability-or-skill, intelligence-based]}
  performance:
    {type: whole, default: usual-modifier('charisma'), basis: assumed,
     tags: [ability-or-skill, charisma-based]}
  persuasion:
    {type: whole, default: usual-modifier('charisma'), basis: assumed,
     tags: [ability-or-skill, charisma-based]}
  religion:
    {type: whole, default: usual-modifier('intelligence'), basis: assumed,
     tags: [ability-or-skill, intelligence-based]}
  sleight-of-hand:
    {type: whole, default: usual-modifier('dexterity'), basis: assumed,
     tags: [ability-or-skill, dexterity-based]}
  stealth:
    {type: whole, default: usual-modifier('dexterity'), basis: assumed,
     tags: [ability-or-skill, dexterity-based]}
  survival:
    {type: whole, default: usual-modifier('wisdom'), basis: assumed,
     tags: [ability-or-skill, wisdom-based]}

  level:
    type: whole
    default: max(listed-hit-dice, 1)
    tags: [usual]
    min: 1
    basis: assumed
    about: The number of Hit Point Dice, unless they are listed by size.
  hit-die:
    {type: whole, default: 8, min: 4, max: 20, basis: assumed, tags: [usual, die-size],
     about: 8 means a d8.}
  hit-dice-d4:
    {type: whole, default: 0, min: 0, tags: [optional], about: How many Hit Point Dice are d4s.}
  hit-dice-d6:
    {type: whole, default: 0, min: 0, tags: [optional], about: How many Hit Point Dice are d6s.}
  hit-dice-d8:
    {type: whole, default: 0, min: 0, tags: [optional], about: How many Hit Point Dice are d8s.}
  hit-dice-d10:
    {type: whole, default: 0, min: 0, tags: [optional], about: How many Hit Point Dice are d10s.}
  hit-dice-d12:
    {type: whole, default: 0, min: 0, tags: [optional], about: How many Hit Point Dice are d12s.}
  hit-dice-d20:
    {type: whole, default: 0, min: 0, tags: [optional], about: How many Hit Point Dice are d20s.}
  armor-class:
    {type: whole, default: 10 + usual-modifier('dexterity'), min: 0, basis: assumed, tags: [usual]}
  speed: {default: 30, min: 0, floor: 0, basis: assumed, tags: [speeds], about: In feet.}
  swim-speed: {default: 0, min: 0, floor: 0, basis: assumed, tags: [speeds], about: In feet.}
  weight: {default: 200, min: 0, basis: assumed, about: "In pounds, with everything carried."}
  size: {choices: [tiny, small, medium, large, huge, gargantuan], default: medium, basis: assumed}
  creature-type:
    choices:
      [aberration, beast, celestial, construct, dragon, elemental, fey, fiend, giant, humanoid,
       monstrosity, ooze, plant, undead]
    default: humanoid
    basis: assumed

tracks:
  hp:
    max: 10
    min: 0
    basis: assumed
    about: Hit Points. The sheet gives the maximum.
    together: true
    blows: [critical-hit, knockout-blow]
    damage-types:
      [bludgeoning, acid, cold, fire, force, lightning, necrotic, piercing, poison, psychic,
       radiant, slashing, thunder]
  temp-hp: {min: 0, about: "Temporary Hit Points, which are lost before real ones."}
  exhaustion: {counts: up, max: 6, about: Levels of Exhaustion. The sixth kills.}

formulas:
  "modifier(value)": (value - 10) // 2

templates:
  measured:
    about: A height or a depth, in either unit.
    params:
      metres: {type: number, default: none, min: 0, instead-of: feet, about: Instead of feet.}
      feet: {type: number, default: metres / metres-per-foot if metres else 0, min: 0}
