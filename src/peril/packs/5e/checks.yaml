# D20 Tests. Say what one is for with tags, as in `ask: check(perception, sight)`.
tags: [sight, hearing, initiative, ranged, melee, weapon, spell, adjacent, charmer, grappler, seen]

settings:
  natural-attack-rolls:
    default: true
    basis: assumed
    about: Whether an attack's natural 20 is always a Critical Hit, and its natural 1 a miss.

effects:
  advantage: {combine: any, about: The better of two d20s is kept.}
  disadvantage: {combine: any, about: The worse of two d20s is kept.}
  bonuses: {combine: sum, about: Added to a roll.}
  bonus-d4s: {combine: sum, about: "How many d4s are added to a roll, rolled afresh each time."}
  penalty-d4s:
    {combine: sum, about: "How many d4s are taken from a roll, rolled afresh each time."}
  critical-hits: {combine: any, about: Hits on this creature that count as critical.}

formulas:
  ability-modifier: modifier(score(skill))
  # However many sources each has, one of the other cancels them all.
  favoured: advantage and not disadvantage
  hindered: disadvantage and not advantage
  the-d20: 2d20kh1 if favoured else 2d20kl1 if hindered else d20
  bonus-dice: (bonus-d4s)d4 if bonus-d4s else 0
  penalty-dice: (penalty-d4s)d4 if penalty-d4s else 0
  natural-hit: natural-attack-rolls and roll == 20
  natural-miss: natural-attack-rolls and roll == 1

checks:
  save:
    about: A saving throw with one of the six abilities.
    tags: [d20-test]
    params:
      ability: {type: stat, tagged: ability}
      dc: {type: whole, default: 10}
    roll: the-d20
    plus: score(ability.save) + bonuses + bonus-dice - penalty-dice
    at-least: dc

  check:
    about: An ability check, with a skill or a bare ability.
    tags: [d20-test]
    params:
      skill: {type: stat, tagged: ability-or-skill}
      dc: {type: whole, default: 10}
    roll: the-d20
    plus: (ability-modifier if skill is ability else score(skill)) + bonuses + bonus-dice - penalty-dice
    at-least: dc

  death-save:
    about: A saving throw that no ability helps with.
    tags: [d20-test, save]
    rulings:
      death-save-is-a-d20-test: Exhaustion lowers a death save, but a natural 20 still succeeds.
    roll: the-d20
    plus: bonuses + bonus-dice - penalty-dice
    at-least: 10
    passes-if: roll == 20
    fails-if: roll == 1

  attack:
    about: An attack roll by this creature. Tag it ranged or melee, and weapon or spell.
    tags: [d20-test]
    params:
      to-hit: {type: whole, default: 0}
      ac: {type: whole, default: 10}
    roll: the-d20
    plus: to-hit + bonuses + bonus-dice - penalty-dice
    at-least: ac
    passes-if: natural-hit
    fails-if: natural-miss
    results: {critical: natural-hit}

  enemy-attack:
    about: An attack roll against this creature. Tag it adjacent if made from within 5 feet.
    params:
      to-hit: {type: whole, default: 0}
    roll: the-d20
    plus: to-hit
    at-least: armor-class
    passes-if: natural-hit
    fails-if: natural-miss
    results: {critical: natural-hit or (passed and critical-hits)}

rules:
  fail-next-save:
    about: The creature chooses not to resist, and fails its next saving throw unrolled.
    bans: [save]
    after:
      "save, death-save": end
