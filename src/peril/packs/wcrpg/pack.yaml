title: Wing Commander RPG
about: Chapter 12.3, on environmental hazards, with the core rules that it leans on.
credit: The Wing Commander RPG is a fan work, under CC BY-NC-SA 3.0.
settings:
  dice-d10: {default: zero-to-nine, choices: [zero-to-nine, one-to-ten], basis: ruling}
dice:
  d10: d(0..9) if dice-d10 == zero-to-nine else d(1..10)
  d%: d(0..99)
stats:
  physique: {default: 75, tags: [physical]}
  acumen: {default: 75, tags: [mental]}
  survival: {default: 25, tags: [mental], data: {attribute: acumen}}
  stamina: {default: 25, tags: [physical], data: {attribute: physique}}
  fortitude: {default: 30 + physique // 10}
tracks:
  hp: {max: 60 + physique // 10, min: 0}
  nhp: {max: 60 + physique // 10}
effects:
  penalties: {combine: sum}
checks:
  check:
    params: {skill: {type: stat}, penalty: 0}
    roll: d%
    at-most: score(skill) + score(skill.attribute) // 10 - penalties - penalty
    fails-if: target <= 0
  save:
    params: {kind: {type: stat}}
    roll: d%
    at-most: score(kind) - penalties
    fails-if: target <= 0
conditions:
  unconscious: {while: nhp <= 0}
  dead: {when: hp <= 0, final: true}
  fatigued:
templates:
  poison:
    affliction: true
    separate: true
    params: {saves: 1, period: 1 minute, dose: {type: steps}}
    vars: {streak: 0}
    on-start:
      - save: fortitude
        times: saves
        pass: end
        fail: {run: dose}
    every: period
    do:
      - save: fortitude
        times: saves
        pass: [{add: {streak: 1}}, {if: streak == 2, then: end}]
        fail: [{set: {streak: 0}}, {run: dose}]
rules:
  temperature:
    params: {category: {choices: [arctic, hot]}, severity: {type: whole, min: 0}}
    every: 10 minutes
    do:
      - check: survival
        penalty: 5 * (nth - 1)
        fail:
          - if: nhp <= 0
            then: {damage: {"hp, nhp": (severity)d5}}
            else: {damage: {nhp: (severity)d5}}
  overdose:
    like: poison
    saves: 3
    dose: {damage: {hp: 5}}
  pox:
    affliction: true
    stages:
      - {lasts: 1d5 days, has: [fatigued], penalties: {physical: 1d10}, on-start: {damage: {hp: 2d5}}}
      - {lasts: 2+1d5 days, locks: own, scales: {hp: 0.5}, then: {save: fortitude, pass: end, fail: next}}
      - {every: 1 minute, do: {add: {physique: -5}}, parts: {x: {when: physique <= 0, on-start: {reduce: {hp: 0}}}}}
