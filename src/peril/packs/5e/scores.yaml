# What follows from an ability score while something raises or lowers it.
formulas:
  # Asking first whether a score is altered keeps it out of forecasts that it has no bearing on.
  "altered(ability)": adjusts(ability) != 0 or scales(ability) != 1 or ability.change != 0
  "as-written(ability)": ability.base - ability.change
  "usual-modifier(ability)": modifier(as-written(ability) if altered(ability) else score(ability))
  "modifier-shift(ability)": >-
    modifier(score(ability)) - modifier(as-written(ability)) if altered(ability) else 0
  # Medium armor lets a Dexterity of at most 14 count, and heavy armor none.
  armor-shift: >-
    0 if heavy-armor or not altered('dexterity')
    else modifier(min(dexterity, 14)) - modifier(min(as-written('dexterity'), 14))
    if medium-armor else modifier-shift('dexterity')
  hit-point-shift: >-
    max(level * modifier-shift('constitution'), min(level - hp.base, 0))
    if altered('constitution') else 0

rules:
  changed-scores:
    about: >-
      While an ability score is raised or lowered, its save and skills move with its modifier. So
      does Armor Class with Dexterity, and the Hit Point maximum with Constitution, for each level.
    rulings:
      totals-follow-scores: A total on the sheet moves by the change in the score's modifier.
      a-hit-point-a-level: Lost Constitution leaves a maximum of at least 1 Hit Point a level.
      set-corrects-the-sheet: >-
        Adding to a score, or taking from it, moves all of these, even when it is for good. To set a
        score corrects that one number, so the totals and the Hit Point maximum that the sheet gives
        are again as written. When you set those to their new values, set the score as well.
    always: true
    adjusts:
      strength-based: modifier-shift('strength')
      dexterity-based: modifier-shift('dexterity')
      constitution-based: modifier-shift('constitution')
      intelligence-based: modifier-shift('intelligence')
      wisdom-based: modifier-shift('wisdom')
      charisma-based: modifier-shift('charisma')
      armor-class: armor-shift
      hp: hit-point-shift
