# How a pasted stat block, or a filled form, is written as a rule of this game.
tags: [reactions, second-action]

drafts:
  check: {kind: save, difficulty: dc, title: DC, against: true,
          stats: [constitution, strength, dexterity, intelligence, wisdom, charisma]}
  shapes:
    poison:
      against: [poison]
      remedies:
        conditions:
          poisoned: {after: {cure-poison: end}}
    disease: {tags: [disease]}
    curse: {tags: [curse]}
  moments:
    long-rest: {title: the end of a Long Rest, event: finish-long-rest}
    any-rest: {title: the end of a Short or Long Rest, event: "finish-short-rest, finish-long-rest"}
    dawn: {title: dawn, time: until(dawn)}

  choices:
    condition:
      [blinded, charmed, deafened, frightened, grappled, incapacitated, invisible, paralyzed,
       petrified, poisoned, prone, restrained, stunned, unconscious]
    score: [hp, strength, dexterity, constitution, intelligence, wisdom, charisma]
    rolls:
      attack: attack rolls
      check: ability checks
      save: saves
      save and strength: Strength saves
      save and dexterity: Dexterity saves
      save and constitution: Constitution saves
      save and intelligence: Intelligence saves
      save and wisdom: Wisdom saves
      save and charisma: Charisma saves
      check and (strength or strength-based): Strength checks
      check and (dexterity or dexterity-based): Dexterity checks
      check and (constitution or constitution-based): Constitution checks
      check and (intelligence or intelligence-based): Intelligence checks
      check and (wisdom or wisdom-based): Wisdom checks
      check and (charisma or charisma-based): Charisma checks
    harm:
      [all, acid, bludgeoning, cold, fire, force, lightning, necrotic, piercing, poison, psychic,
       radiant, slashing, thunder]
    lowered: {armor-class: Armor Class, speeds: Speed}

  effects:
    condition.prone: {does: {start: prone}}
    condition.unconscious:
      holds: {has: [unconscious]}
      recast: {waking: sleep, hurt: deep-sleep, shaken: numb-sleep}
    numb-sleep:
      title: Unconscious until shaken awake
      holds: {parts: {drugged: {has: [unconscious], after: {shake-awake: {release: this}}}}}
      recast: {hurt: sleep}
    sleep:
      title: Unconscious until hurt or shaken awake
      holds:
        parts:
          drugged:
            has: [unconscious]
            after: {damage and hp and not own: {release: this}, shake-awake: {release: this}}
    deep-sleep:
      title: Unconscious until hurt
      recast: {shaken: sleep}
      holds:
        parts:
          sound-asleep: {has: [unconscious], after: {damage and hp and not own: {release: this}}}
    for-good: {title: a condition until it is cured, what: condition, does: {start: $what}}
    fall:
      title: a fall of so many feet
      reads: a fall of {amount} feet
      amount: required
      does: {start: falling, with: {feet: $amount}}
    exhaustion:
      {title: levels of Exhaustion, amount: required, does: {damage: {exhaustion: $amount}}}
    kept-exhaustion:
      {title: its Exhaustion cannot be removed, holds: {locks: [exhaustion and own]}}
    less-exhaustion:
      {title: fewer levels of Exhaustion, amount: required, does: {heal: {exhaustion: $amount}}}
    rested-recovery:
      {title: it ends if no Exhaustion is left, does: {if: exhaustion == 0, then: end}}
    disadvantage: {title: Disadvantage, what: rolls, holds: {disadvantage: [$what]}}
    penalty:
      {title: a penalty, what: lowered, amount: required, holds: {adjusts: {$what: -$amount}}}
    one-action: {title: an action or a Bonus Action but not both, holds: {bans: [second-action]}}
    no-reactions: {title: no reactions, holds: {bans: [reactions]}}
    half-speed: {title: half Speed, holds: {scales: {speeds: 0.5}}}
    no-speed: {title: Speed 0, holds: {caps: {speeds: 0}}}
    vulnerability: {title: Vulnerability, what: damage-type, holds: {vulnerable: [$what]}}
    no-natural-healing:
      title: no healing except by magic
      holds: {locks: [hp and (overnight or hit-point-die or stable or dying)]}
    wasting: {recast: {unsaid: drain, long-rest: drain, cured: wasting, lingers: slow-wasting}}
    slow-wasting:
      title: a lowered score or maximum, until a Long Rest after it ends
      reads: "{what} lowered by {amount} until a Long Rest after it ends"
      what: score
      amount: required
      does: {add: {$what-lost: $amount}}
      stays: true
      keeps:
        vars: {$what-lost: 0}
        adjusts: {$what: 0 - $what-lost}
        on-end: {if: $what-lost > 0, start: drain, with: {of: $what, amount: $what-lost}}
    drain:
      title: a lowered score or maximum, until a Long Rest
      reads: "{what} lowered by {amount} until a Long Rest"
      what: score
      amount: required
      does: {start: drain, with: {of: $what, amount: $amount}}
    wasting-by-damage:
      title: a maximum lowered by the damage, until it ends
      what: harm
      does: [{add: {hp-lost: taken}}, {set: {taken: 0}}]
      stays: true
      keeps:
        vars: {taken: 0, hp-lost: 0}
        adjusts: {hp: 0 - hp-lost}
        after: {damage and hp and own and $what: {add: {taken: amount}}}
      recast: {unsaid: drain-by-damage, long-rest: drain-by-damage, cured: wasting-by-damage}
    drain-by-damage:
      title: a maximum lowered by the damage, until a Long Rest
      what: harm
      does: [{if: taken > 0, start: drain, with: {amount: taken}}, {set: {taken: 0}}]
      keeps:
        vars: {taken: 0}
        after: {damage and hp and own and $what: {add: {taken: amount}}}
    fatal-at-0:
      title: death if a score falls to 0
      what: score
      holds:
        parts:
          $what-gone: {while: $what <= 0, on-start: {start: dead}}
    felling:
      title: stable, Poisoned and Paralyzed for an hour if this damage brings them to 0 HP
      what: damage-type
      keeps:
        before:
          damage and hp and own and $what:
            if: hp > 0 and amount >= hp
            then:
              - set: {amount: hp}
              - hold:
                  has: [poisoned, paralyzed if feels-poison else none]
                  lasts: 1 hour
                  after: {cure-poison: {release: this}}
                  parts:
                    steadied: {first: 0, do: {if: hp == 0, start: stable}}
                name: felled
                ends-with: nothing

  # How the pieces of this game's own rules are read, for "Make one like it".
  copying:
    passed-over: [price]
    effects:
      deal-blow:
        - {kind: damage, what: damage-type, amount: wound}
        - {kind: damage, what: extra-kind, amount: extra}
      lower-maximum:
        - if: "drain-kind == 'life-drain'"
          kind: drain-by-damage
          what: extra-type if plus or save-damage else damage-type
      life-drain: [{kind: drain, what: hp, amount: amount}]
      strength-drain: [{kind: drain, what: strength, amount: amount}]
      drug-if-failed-badly:
        - {if: failed-badly and shakeable and woken-by-damage, kind: sleep}
        - {if: failed-badly and not shakeable and woken-by-damage, kind: deep-sleep}
        - {if: failed-badly and shakeable and not woken-by-damage, kind: numb-sleep}
      drugged: [{if: shakeable, kind: sleep}, {if: not shakeable, kind: deep-sleep}]

  ties:
    poisoned:
      has: [poisoning]
      after: {end and poisoned: {if: feels-poison, then: end}}

  # Those that fit are used in turn, so long as together they say all that the draft does.
  shortcuts:
    - needs: [trap]
      takes:
        check: {stat: $stat, dc: $dc}
        failure: [{kind: damage, what: $type, amount: $damage}]
      writes:
        {like: [dodged-trap], saves-with: $stat, dc: $dc, damage: $damage, type: $type,
         half-on-save: false}
    - {needs: [dodged-trap], takes: {spot_dc: $spot}, writes: {perception-dc: $spot}}
    - {needs: [dodged-trap], takes: {disarm_dc: $disarm}, writes: {disarm-dc: $disarm}}

    # A hit, or an effect that needs no attack roll.
    - unless: [trap, hazard, disease, curse]
      takes: {always: [{kind: damage, what: $wound, amount: $hit}]}
      writes: {like: [monster-hit], damage: $hit, damage-type: $wound}
      gives: landed
    - unless: [trap, hazard, disease, curse, monster-hit]
      takes: {check: {stat: $stat, dc: $dc}}
      writes: {like: [monster-effect], saving-throw: $stat, dc: $dc}
      gives: landed
    - needs: [monster-hit]
      takes: {check: {stat: $stat, dc: $dc}}
      writes: {saving-throw: $stat, dc: $dc}
    - {needs: [landed], writes: {before: {land-attack and own: $reminders}}}
    - {needs: [landed, poison], writes: {known-as: poison}}
    - needs: [monster-hit]
      takes: {always: [{kind: damage, what: $type, amount: $plus}]}
      writes: {plus: $plus, extra-type: $type}
    - needs: [monster-hit]
      takes: {failure: [{kind: damage, what: $type, amount: $damage}]}
      writes: {save-damage: $damage, extra-type: $type}
    - needs: [monster-effect]
      takes: {failure: [{kind: damage, what: $type, amount: $damage}]}
      writes: {damage: $damage, damage-type: $type}
    - {needs: [like], takes: {half_on_success: true}, writes: {half-on-save: true}}
    - needs: [monster-hit]
      takes: {failure: [{kind: felling, what: $type}]}
      writes: {like: [felling-venom], venom-must-fell: true}

    # How long it lasts.
    - needs: [landed]
      unless: [felling-venom]
      takes: {duration: turn-end}
      writes: {like: [time-limited], duration: 1 round, turn: end}
    - needs: [landed]
      unless: [felling-venom]
      takes: {duration: turn-start}
      writes: {like: [time-limited], duration: 1 round, turn: start}
    - needs: [landed]
      unless: [felling-venom]
      takes: {duration: source-turn-end}
      writes: {like: [time-limited], duration: 1 round, turn: source-end}
    - needs: [landed]
      unless: [felling-venom]
      takes: {duration: $time}
      writes: {like: [time-limited], duration: $time}
    - needs: [time-limited, saving-throw]
      unless: [turn]
      takes: {repeat: {every: turn-end, successes: 1}}
      writes: {like: [save-ends]}

    # What it leaves.
    - needs: [time-limited]
      takes:
        tied_to: poisoned
        failure: [{kind: condition, what: poisoned}, {kind: condition, what: paralyzed}]
      writes: {like: [paralytic-venom]}
    - needs: [time-limited]
      takes:
        tied_to: poisoned
        failure: [{kind: condition, what: poisoned}]
        bad_failure: [{kind: sleep}]
      writes: {like: [sleeping-venom], sleep-margin: $margin}
    - needs: [time-limited]
      takes: {tied_to: poisoned, failure: [{kind: condition, what: poisoned}]}
      writes: {like: [leaves-poisoned]}
    - needs: [time-limited]
      takes: {tied_to: paralyzed, failure: [{kind: condition, what: paralyzed}]}
      writes: {like: [leaves-paralyzed]}
    - needs: [monster-effect]
      takes: {success: [{kind: immunity, lasts: 24 hours}]}
      writes: {like: [withstood-for-a-day]}
