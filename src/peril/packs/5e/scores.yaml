# What follows from an ability score while something raises or lowers it.
formulas:
  "modifier-shift(now, usual)": modifier(now) - modifier(usual)
  constitution-shift: modifier-shift(constitution, constitution.base)
  hit-point-shift: max(level * constitution-shift, min(level - hp.base, 0))
  # Medium armor lets a Dexterity of at most 14 count, and heavy armor none.
  armor-shift: >-
    0 if heavy-armor
    else modifier-shift(min(dexterity, 14), min(dexterity.base, 14)) if medium-armor
    else modifier-shift(dexterity, dexterity.base)

rules:
  changed-scores:
    about: >-
      While an ability score is raised or lowered, its save and skills move with its modifier. So
      does Armor Class with Dexterity, and the Hit Point maximum with Constitution, for each level.
    rulings:
      totals-follow-scores: A total on the sheet moves by the change in the score's modifier.
      a-hit-point-a-level: Lost Constitution leaves a maximum of at least 1 Hit Point for each level.
    always: true
    adjusts:
      strength-based: modifier-shift(strength, strength.base)
      dexterity-based: modifier-shift(dexterity, dexterity.base)
      constitution-based: constitution-shift
      intelligence-based: modifier-shift(intelligence, intelligence.base)
      wisdom-based: modifier-shift(wisdom, wisdom.base)
      charisma-based: modifier-shift(charisma, charisma.base)
      armor-class: armor-shift
      hp: hit-point-shift if adjusts(constitution) or scales(constitution) != 1 else 0
