# How a pasted stat block, or a filled form, is written as a rule of this game.
tags: [emotion, fear, sleep, reactions, speech, waking, waking-to-noise, unstaged]

drafts:
  check:
    {kind: save, difficulty: dc, title: DC, stats: [fortitude, reflex, will],
     spares: critical-success, doubles: critical-failure, doubled-as: critical}
  traits:
    [virulent, incapacitation, contact, ingested, inhaled, injury, poison, disease, curse, death,
     emotion, fear, mental, sleep]
  by-level:
    incapacitation:
      writes:
        params: {level: {type: whole, default: 1, min: -1}}
        level: $own_level
        like: [incapacitating]
      asks: [{decide: level, ask: "What level is its source?", together: true}]
  shapes:
    poison:
      against: [poison]
      remedies:
        unstaged: &unstaged {tags: [unstaged]}
        rule:
          <<: &treated
            like: [own-affliction]
            tags: [affliction]
            level: $own_level
            save: $stat
            params: {dc: {type: whole, default: 15, basis: assumed, about: For treating it.}}
          tags: [poison, affliction]
    disease: {tags: [disease], remedies: {rule: *treated, unstaged: *unstaged}}
    curse: {tags: [curse], remedies: {rule: *treated, unstaged: *unstaged}}

  staged:
    course: up-and-down
    rule:
      like: [$shape]
      level: $own_level
      save: $stat
      dc: $dc
      onset: $onset
      max-duration: $duration
    shapes: {poison: {}, disease: {shows-at: $noticed}, curse: {shows-at: $noticed}}
    traits:
      virulent: {virulent: true}
      # As a tag, it would turn the affliction's poison damage into mental damage.
      mental: {on-start: [{if: immune(mental), then: [{note: is immune to mental effects}, end]}]}
    conditions:
      petrified: {tags: [petrifying]} # or being stone would hold up the affliction itself
    damage: [{damage: $amount, type: $what}, {plus-damage: $amount, plus-type: $what}]
    untyped: "'untyped'"
    usual: {type: poison, plus-type: poison}
    steps: also
    turn: end # as a stage does, or a condition for one round would be over before the victim's turn

  copying:
    passed-over: [shows-at]

  choices:
    condition:
      [blinded, clumsy, concealed, confused, controlled, dazzled, deafened, doomed, drained,
       encumbered, enfeebled, fascinated, fatigued, fleeing, frightened, grabbed, immobilized,
       invisible, off-guard, paralyzed, petrified, prone, quickened, restrained, sickened, slowed,
       stunned, stupefied, unconscious, wounded]
    score: [hp]
    harm:
      [acid, bleed, bludgeoning, cold, electricity, fire, force, mental, physical, piercing, poison,
       slashing, sonic, spirit, vitality, void]
    lasting: [doomed, drained, fatigued, frightened, sickened, wounded]
    worsening: [doomed, drained, frightened, sickened, wounded]
    rolls:
      statistic: all checks and DCs
      armor-class: AC
      attack: attack rolls
      speeds: Speeds, in feet
      save: saves
      fortitude: Fortitude saves
      reflex: Reflex saves
      will: Will saves
      save and fear: saves against fear
      save and emotion: saves against emotion
      save and mental: saves against mental effects
      save and poison: saves against poison
      save and disease: saves against disease
      perception: Perception
      perception and sight: Perception by sight
      perception and hearing: Perception by hearing
      initiative: initiative
      skill: skill checks
      acrobatics: Acrobatics
      arcana: Arcana
      athletics: Athletics
      crafting: Crafting
      deception: Deception
      diplomacy: Diplomacy
      intimidation: Intimidation
      medicine: Medicine
      nature: Nature
      occultism: Occultism
      performance: Performance
      religion: Religion
      society: Society
      stealth: Stealth
      survival: Survival
      thievery: Thievery

  effects:
    condition: {recast: {untimed: inflicted}}
    inflicted:
      title: a condition that runs its own course
      reads: "{what} {amount}"
      what: condition
      amount: optional
      does: {start: $what, with: {value: $amount}}
    persistent:
      title: persistent damage
      reads: "{amount} persistent {what} damage"
      what: damage-type
      amount: required
      does: {start: persistent-$what, with: {amount: $amount}}
    status-penalty:
      {title: a status penalty, what: rolls, amount: required,
       holds: {status-penalty: {$what: $amount}}}
    circumstance-penalty:
      title: a circumstance penalty
      what: rolls
      amount: required
      holds: {circumstance-penalty: {$what: $amount}}
    item-penalty:
      {title: an item penalty, what: rolls, amount: required,
       holds: {item-penalty: {$what: $amount}}}
    untyped-penalty:
      {title: a penalty, what: rolls, amount: required, holds: {untyped-penalty: {$what: $amount}}}
    status-bonus:
      {title: a status bonus, what: rolls, amount: required,
       holds: {status-bonus: {$what: $amount}}}
    circumstance-bonus:
      title: a circumstance bonus
      what: rolls
      amount: required
      holds: {circumstance-bonus: {$what: $amount}}
    item-bonus:
      {title: an item bonus, what: rolls, amount: required, holds: {item-bonus: {$what: $amount}}}
    weakness: {title: weakness, what: harm, amount: required, holds: {weak-to: {$what: $amount}}}
    resistance:
      {title: resistance, what: harm, amount: required, holds: {resists: {$what: $amount}}}
    immune: {title: immunity to damage, what: harm, holds: {immune: [$what]}}
    worse:
      title: a condition's value rises
      reads: "{what} rises by {amount}"
      what: worsening
      amount: required
      does: {start: $what, with: {value: $what.value + $amount}}
    temp-hp:
      title: temporary Hit Points
      amount: required
      does: {set: {temp-hp: "max($amount, temp-hp)"}}
    fast-healing:
      title: fast healing
      amount: required
      holds: {has: [{fast-healing: $amount}]}
    thin-blood:
      title: a higher DC to stop bleeding
      amount: required
      holds: {has: [{thin-blood: $amount}]}
    kept-bleeding: {title: no end to bleeding, holds: {keeps: [persistent-bleed]}}
    easing-drain:
      title: its drained value falls by 1 each hour
      holds:
        vars: {drained-before: drained.value}
        parts: {fading: {while: drained.value > drained-before, on-start: ease-drain-hourly}}
    no-waking: {title: no waking, holds: {bans: [waking]}}
    no-stirring: {title: no Perception check to wake, holds: {bans: [waking-to-noise]}}
    no-reactions: {title: no reactions, holds: {bans: [reactions]}}
    no-allies: {title: no allies, holds: {bans: [allies]}}
    no-speech: {title: no speech, holds: {bans: [speech]}}
    for-good: {title: a condition for good, what: condition, does: {start: $what}}
    lifted: {title: an end to a condition, what: lasting, does: {end: $what}}
    one-dose:
      title: another dose does nothing
      holds: {on-restart: {note: is made no worse by another dose}}
    half-healing: {title: half as much from healing, holds: {has: [half-healing]}}
    kept: {title: no recovery from a condition, what: lasting, holds: {keeps: [$what]}}
    kept-at:
      title: a least value for a condition
      what: lasting
      amount: required
      holds: {keeps-at: {$what: $amount}}

templates:
  own-affliction:
    about: An affliction of the GM's own that does not run as the book's do, but is treated alike.
    params:
      save: {type: stat, tagged: saving-throw, default: fortitude}
      level: {type: whole, default: 1, min: -1, about: For counteracting it.}
    vars: {rallying: false, botched: false, tended: false, cleansed: false}
