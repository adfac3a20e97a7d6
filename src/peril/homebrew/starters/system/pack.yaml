# A game system: its sheet, its dice and its conditions. Every YAML file in this folder is read.
title: My game
about: Roll two dice and add a stat.

stats: # each with the value that a sheet has unless it says otherwise
  hardiness: {default: 1, type: whole, about: Against illness and weather.}

tracks: # what harm wears down
  vitality: {max: 12, min: 0}

effects: # kinds of modifier that rules can hold
  penalties: {combine: sum}

checks: # each becomes a step, with `pass` and `fail`
  resist:
    about: Two dice and a stat, against a difficulty.
    params:
      ability: {type: stat}
      difficulty: 8
    roll: 2d6
    plus: score(ability) - penalties
    at-least: difficulty

conditions:
  flagging:
    about: Badly worn down, and worse at everything.
    while: vitality <= 4
    penalties: {resist: 1}
  dead:
    about: Past all harm and help.
    when: vitality <= 0
    final: true
