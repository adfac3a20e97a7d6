# What may follow when a monster's attack takes hold. An entry is like as many of these as it needs.
# Conditions are held by parts, since the story leaves unsaid those that a rule holds itself.
templates:
  until-ended:
    about: What it does goes on until something ends it.
    affliction: true
    rulings:
      hit-again: >-
        A second hit does its damage again and calls for a new save. What follows does not add up,
        though any time that it lasts begins again.
    on-start: {if: not begun-at-a-stage, land-attack: [], if-spared: end}
    on-restart: [{note: is attacked again}, {land-attack: renew}]

  time-limited:
    like: until-ended
    about: >-
      What it does lasts for a time. A round runs to the start of the monster's next turn, unless
      the entry says where else in a turn it ends.
    params:
      duration: {type: duration, default: 1 round, each-use: true, about: How long it lasts.}
    lasts: duration
    relentless: true
    on-restart:
      - note: is attacked again
      - land-attack: [{set: {remaining: "max(remaining, duration)"}}, renew]

  save-ends:
    about: The save is made again at the end of each of the target's turns, and a success ends it.
    every: 1 round
    turn: end
    do: {if: not dead, save: saving-throw, dc: dc, tags: [against], pass: end}

  leaves-poisoned:
    about: The target is Poisoned, and whatever ends that condition ends the rest.
    vars: {against: "[poison, 'poisoned']"}
    has: [poisoning]
    parts:
      sickened: {has: [poisoned]}
    after:
      end and poisoned: {if: feels-poison, then: end}

  leaves-paralyzed:
    about: The target is Paralyzed, and whatever ends that condition ends the rest.
    vars: {against: "'paralyzed'"}
    parts:
      frozen: {has: [paralyzed]}
      unfazed: {while: immune(paralyzed), on-start: [{note: is immune to being Paralyzed}, end]}
    after:
      end and paralyzed: end

  leaves-blinded:
    about: The target is Blinded.
    parts:
      sightless: {has: [blinded]}

  paralytic-venom:
    like: leaves-poisoned
    about: The target is Poisoned, and Paralyzed for as long as that lasts.
    vars: {against: "[poison, 'poisoned', 'paralyzed']"}
    parts:
      frozen: {while: feels-poison, has: [paralyzed]}

  sleeping-venom:
    like: leaves-poisoned
    about: The target is Poisoned. If the save fails badly enough, it is Unconscious as well.
    params:
      sleep-margin: {type: whole, default: 5, min: 0, about: How badly the save must fail for that.}
      shakeable: {default: true, about: Whether shaking wakes the sleeper.}
      woken-by-damage: {default: true, about: Whether damage wakes the sleeper.}
      effect: {type: steps, default: drug-if-failed-badly}
    vars: {failed-badly: false}
    after:
      save and own: {set: {failed-badly: not passed and -margin >= sleep-margin}}

  felling-venom:
    like: [time-limited, paralytic-venom]
    about: >-
      A target that it takes to 0 Hit Points is stable, but Poisoned for an hour whether healed or
      not, and Paralyzed meanwhile.
    rulings:
      felled-not-killed: Damage that leaves its victim stable does not kill outright, however great.
    duration: 1 hour
    params:
      venom-must-fell: {default: false, about: Whether only the poison's damage counts for that.}
    vars: {against: poison, may-fell: false, felled: false}
    on-start: [land-attack, {if: felled, then: {start: stable}, else: end}]
    on-restart:
      - note: is attacked again
      - set: {felled: false}
      - land-attack
      - {if: felled, then: [{start: stable}, {set: {remaining: duration}}, renew]}
    before:
      deal-blow and own:
        set: {may-fell: "not venom-must-fell or after-defences(wound, damage-type) < hp + temp-hp"}
      damage and hp and own:
        if: may-fell and hp > 0 and amount >= hp
        set: {amount: hp, felled: true}

  burning-venom:
    like: leaves-poisoned
    about: The target is Poisoned, and each of its turns begins with more poison damage.
    params:
      later-damage: {type: whole, each-use: true, about: At the start of each turn.}
    parts:
      burning-on:
        while: feels-poison
        every: 1 round
        turn: start
        early: true
        do: {damage: {hp: later-damage}, as: poison}

  stops-healing:
    about: The target cannot regain Hit Points.
    locks: [hp]
    before:
      finish-short-rest: {set: {hit-dice: 0}}

  drains-maximum:
    about: The Hit Point maximum falls by the damage taken, or by that of its second type.
    params:
      drain-kind: {type: rule, tagged: lowered-maximum, default: life-drain}
      effect: {type: steps, default: lower-maximum}
    vars: {against: "'drain'", taken: 0}
    after:
      deal-blow and own: {set: {taken: result}}

  petrifying:
    like: until-ended
    about: >-
      The target is Restrained, and saves again at the end of its next turn. If that fails too, it
      is Petrified.
    rulings:
      two-saves-to-petrify: Failing against a second attack does not hasten the change to stone.
    params:
      exempt: {default: immune(petrified)}
    vars: {against: "'petrified'"}
    stages:
      stiffening:
        has: [restrained]
        alert: true
        lasts: 1 round
        turn: end
        then: {save: saving-throw, dc: dc, tags: [against], pass: end, fail: next}
        after:
          end and restrained: end
      stone:
        has: [petrified]
        alert: true
        after:
          end and petrified: end

  paralyzing-breath:
    like: until-ended
    about: >-
      The target is Incapacitated, and saves again at the end of its next turn. If that fails too,
      it is Paralyzed for a minute, with a save to end it after each turn.
    vars: {against: "'paralyzed'"}
    has: [incapacitated]
    stages:
      numb:
        lasts: 1 round
        turn: end
        then: {save: saving-throw, dc: dc, tags: [against], pass: end, fail: next}
      rigid: {like: [save-ends, leaves-paralyzed], lasts: 1 minute, relentless: true}

  withstood-for-a-day:
    about: A successful save makes the target safe from that one creature's attack for 24 hours.
    params:
      creature:
        type: word
        default: self
        each-start: true
        about: "A name for it, if there are several."
      exempt: {default: has-withstood(creature)}
      on-success: {type: steps, default: withstand}

  were-bite:
    like: withstood-for-a-day
    about: Only a Humanoid can be cursed by it, and a successful save holds good for 24 hours.
    params:
      exempt: {default: creature-type != humanoid or has-withstood(creature)}

  rotting:
    about: A target that it takes to 0 Hit Points dies, and crumbles to dust.
    after:
      damage and hp and own:
        if: hp == 0 and dealt > 0 and not dead
        then: [{note: is turned to dust}, {start: dead}]

  swarming:
    about: A swarm does less once it has lost half of its Hit Points.
    params:
      thinned: {default: false, each-start: true, about: Whether the swarm is down to half.}

  rest-spoiling:
    about: If it takes hold, the rest that is under way is over, and gives no benefit.
    rulings:
      nightmare-wakes: The sleeper wakes at once, and takes any damage then.
    before:
      suffer-attack and own and caught: {end: long-rest or short-rest}

procedures:
  drug-if-failed-badly:
    do:
      if: failed-badly and feels-poison
      hold:
        has: [unconscious if feels-poison else none]
        alert: true
        on-start: {note: is in a drugged sleep}
        after:
          damage and hp: {if: woken-by-damage, release: this}
          shake-awake:
            if: shakeable
            then: {release: this}
            else: {note: cannot be shaken out of this sleep}
      name: drugged

  withstand:
    do: {start: withstood, with: {carrier: creature}}

  lower-maximum:
    do: {if: taken > 0, start: drain-kind, with: {amount: taken}}

formulas:
  "has-withstood(attacker)": count(those(running(withstood), carrier == attacker)) > 0

rules:
  withstood:
    like: shrugged-off
    about: For a day after a successful save, that one creature's stench or curse is harmless.
