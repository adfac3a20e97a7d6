# Fear, mental stress and the curse of an evil place.
tables:
  sample-horrors:
    about: The DC against a fright or a shock, and the d6s of psychic damage that a shock does.
    rows:
      mild: {dc: 10, dice: 1}
      severe: {dc: 15, dice: 3}
      extreme: {dc: 20, dice: 9}

templates:
  horror:
    about: Something that a mind must save against.
    rulings:
      three-horrors: The book gives three samples of each, which are named mild, severe and extreme.
    params:
      horror: {choices: [mild, severe, extreme], default: mild, about: It sets the DC.}
      dc: {type: whole, default: "sample-horrors(horror, dc)", min: 1, about: The save.}

  troubled-mind:
    about: A lasting harm to the mind, of which a creature may have several.
    separate: true
    relentless: true
    rulings:
      calm-keeps-it-off: While Calm Emotions lasts, the time runs on and nothing new takes hold.
      one-spell-heals-the-mind: >-
        One casting removes all such effects that it can, besides its other work.
    after:
      greater-restoration: end

  passing-trouble:
    like: troubled-mind
    about: One that wears off, and that Lesser Restoration removes.
    params:
      duration: {type: duration, min: 1 second}
    lasts: duration
    after:
      lesser-restoration: end

  shaken:
    about: Disadvantage on checks with some abilities, or with all.
    tags: [mental-stress]
    params:
      abilities:
        type: list
        choices: [strength, dexterity, constitution, intelligence, wisdom, charisma, all]
        default: all
        about: Those whose checks and skills suffer.
    disadvantage:
      check: "'all' in abilities"
      check and (strength or strength-based): "'strength' in abilities"
      check and (dexterity or dexterity-based): "'dexterity' in abilities"
      check and constitution: "'constitution' in abilities"
      check and (intelligence or intelligence-based): "'intelligence' in abilities"
      check and (wisdom or wisdom-based): "'wisdom' in abilities"
      check and (charisma or charisma-based): "'charisma' in abilities"

rules:
  fear:
    like: horror
    about: >-
      A Wisdom save against something uncanny. Failure leaves a creature Frightened, and it saves
      again at the end of each of its turns.
    params:
      flees: {default: false, about: It must Dash away on each of its turns.}
      off-guard: {default: false, about: Attacks against it have Advantage.}
      hesitates: {default: false, about: "Each turn it only moves, acts or takes a Bonus Action."}
    has: [frightened]
    advantage: {enemy-attack: off-guard}
    on-start:
      - {if: immune(frightened), then: [{note: cannot be frightened}, end]}
      - {save: wisdom, dc: dc, tags: [frightened], pass: end}
      - note: is frightened
      - {if: flees, note: has to Dash away from it on each turn}
      - {if: hesitates, note: "has only one of a move, an action and a Bonus Action on each turn"}
    every: 1 round
    turn: end
    do: {save: wisdom, dc: dc, tags: [frightened], pass: end}
    after:
      end and frightened: end

  mental-stress:
    like: horror
    about: A shock to the mind, which does psychic damage on a failed save. It may leave a mark.
    params:
      ability: {choices: [wisdom, intelligence, charisma], default: wisdom, about: The save.}
      damage: {type: whole, default: "(sample-horrors(horror, dice))d6", each-use: true}
      half-on-save: {default: false, about: Whether a successful save still takes half.}
      leaves:
        choices: [short-term-stress, long-term-stress, indefinite-stress]
        default: none
        about: A prolonged effect for those who fail.
    on-start:
      - {save: ability, dc: dc}
      - if: not passed or half-on-save
        then:
          - let: {rolled: together(damage)}
          - {damage: {hp: rolled // 2 if passed else rolled}, as: psychic}
      - {if: leaves and not passed, start: leaves}
      - end

  demonic-possession:
    about: >-
      The curse of a desecrated place or thing. A demon enters whoever fails a DC 15 Charisma save,
      and takes over at each natural 1 until another save. A save after a Long Rest casts it out.
    tags: [curse]
    rulings:
      possession-is-unseen: The players learn of it when the demon first takes over.
      one-save-a-visit: A cursed place calls for the save each time that a creature comes into it.
    affliction: true
    known-as: self if has-shown else none
    params:
      dc: {type: whole, default: 15, min: 1, about: Each of its Charisma saves.}
    vars: {has-shown: false}
    on-start: {if: not begun-at-a-stage, save: charisma, dc: dc, pass: end}
    stages:
      lurking:
        after:
          "save, check, attack, death-save": {if: roll == 1, go: in-control}
      in-control:
        alert: true
        on-start: {set: {has-shown: true}}
        every: 1 round
        turn: end
        do: {save: charisma, dc: dc, pass: {go: lurking}}
    after:
      finish-long-rest: {save: charisma, dc: dc, pass: end}

conditions:
  short-term-stress:
    like: passing-trouble
    about: Frightened, Incapacitated or Stunned for 1d10 minutes after a shock to the mind.
    tags: [mental-stress]
    params:
      effect: {choices: [frightened, incapacitated, stunned], default: frightened}
    duration: 1d10 minutes
    has: [effect]

  long-term-stress:
    like: [shaken, passing-trouble]
    about: Disadvantage on some or all ability checks for 10 to 100 hours.
    duration: (1d10 * 10) hours

  indefinite-stress:
    like: [shaken, troubled-mind]
    about: Disadvantage on some or all ability checks, until Greater Restoration.

  calmed:
    about: Under Calm Emotions, which holds off what stress or madness has done to the mind.
    benign: true
    params:
      duration: {default: 1 minute, min: 1 second, basis: assumed}
    lasts: duration
    prevents: [troubled-mind]
    after: # what is held off cannot answer its own cure
      lesser-restoration: {end: passing-trouble}
      greater-restoration: {end: troubled-mind}
    on-restart: {set: {remaining: duration}}

actions:
  calm-emotions:
    about: Level 2. Holds off the lasting effects of stress or madness for a minute.
    params:
      slot: &slot
        type: whole
        default: none
        min: 0
        max: 9
        about: Left out, the lowest that will do. Give 0 to spend none, as with a scroll.
    needs: has(troubled-mind) and not dead and (joins(calm-emotions, no-limit) or can-cast(2))
    do: [{cast-on-several: calm-emotions, least: 2}, {start: calmed}]

  dispel-evil-and-good:
    about: Level 5. Drives out a possessing demon.
    params: {slot: *slot}
    needs: demonic-possession and not dead and can-cast(5)
    do: [{cast: 5}, {end: demonic-possession}]
