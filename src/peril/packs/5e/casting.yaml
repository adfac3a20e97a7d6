# Who casts a spell, and the slots that they spend.
#
# Each spell is an action with a `slot` parameter. It needs `can-cast(LEVEL)`, and its first step is
# `cast: LEVEL`, whose result is the level at which it is cast. A spell with no targets needs
# `can-cast-once` instead, and one with several has `can-include` and `cast-on-several`.
rulings:
  who-casts: >-
    A spell's caster is whoever is named to do it. If nobody is, a target who lists spell slots and
    can act casts it, and otherwise it comes from outside the party and costs nothing.
  sleepers-are-woken: A caster who is only asleep is woken to cast, which interrupts their rest.
  casting-time: Casting moves no clock and uses no components, so see to those yourself.

stats:
  spell-slots-1: {type: whole, default: 0, min: 0, tags: [optional], about: Level 1 slots.}
  spell-slots-2: {type: whole, default: 0, min: 0, tags: [optional], about: Level 2 slots.}
  spell-slots-3: {type: whole, default: 0, min: 0, tags: [optional], about: Level 3 slots.}
  spell-slots-4: {type: whole, default: 0, min: 0, tags: [optional], about: Level 4 slots.}
  spell-slots-5: {type: whole, default: 0, min: 0, tags: [optional], about: Level 5 slots.}
  spell-slots-6: {type: whole, default: 0, min: 0, tags: [optional], about: Level 6 slots.}
  spell-slots-7: {type: whole, default: 0, min: 0, tags: [optional], about: Level 7 slots.}
  spell-slots-8: {type: whole, default: 0, min: 0, tags: [optional], about: Level 8 slots.}
  spell-slots-9: {type: whole, default: 0, min: 0, tags: [optional], about: Level 9 slots.}
  spellcasting-modifier:
    type: whole
    default: modifier(max(intelligence, wisdom, charisma))
    basis: assumed
    about: Added to healing spells. Left out, it is that of the best mental score.

formulas:
  lists-slots: >-
    spell-slots-1 + spell-slots-2 + spell-slots-3 + spell-slots-4 + spell-slots-5 + spell-slots-6
    + spell-slots-7 + spell-slots-8 + spell-slots-9 > 0
  "slots-when-rested(n)": >-
    spell-slots-1 if n == 1 else spell-slots-2 if n == 2 else spell-slots-3 if n == 3
    else spell-slots-4 if n == 4 else spell-slots-5 if n == 5 else spell-slots-6 if n == 6
    else spell-slots-7 if n == 7 else spell-slots-8 if n == 8 else spell-slots-9
  "slots-spent(n)": >-
    spell-slots.spent-1 if n == 1 else spell-slots.spent-2 if n == 2
    else spell-slots.spent-3 if n == 3 else spell-slots.spent-4 if n == 4
    else spell-slots.spent-5 if n == 5 else spell-slots.spent-6 if n == 6
    else spell-slots.spent-7 if n == 7 else spell-slots.spent-8 if n == 8 else spell-slots.spent-9
  "slots-left(n)": max(slots-when-rested(n) - slots-spent(n), 0) if spell-slots else 0
  # It is 0 if there is none.
  "lowest-slot(least)": >-
    1 if least <= 1 and slots-left(1)
    else 2 if least <= 2 and slots-left(2)
    else 3 if least <= 3 and slots-left(3)
    else 4 if least <= 4 and slots-left(4)
    else 5 if least <= 5 and slots-left(5)
    else 6 if least <= 6 and slots-left(6)
    else 7 if least <= 7 and slots-left(7)
    else 8 if least <= 8 and slots-left(8)
    else 9 if least <= 9 and slots-left(9)
    else 0
  # Someone who was incapacitated before the rest began has something else the matter with them.
  only-asleep: >-
    has(asleep) and incapacitated.elapsed <= long-rest.elapsed
    and not (paralyzed or petrified or stunned or has(drugged))
  fit-to-cast: not dead and (not incapacitated or only-asleep)
  has-caster: actor-named or (lists-slots and fit-to-cast and not from-outside)
  spends-a-slot: has-caster and actor.lists-slots and slot != 0
  no-limit: 100000 # as many as a party can hold

rules:
  spell-slots:
    about: >-
      Counts the slots of anyone whose sheet lists them. All come back with a Long Rest. A caster
      who lists none never runs out.
    rulings:
      lowest-slot-first: Unless a slot is named, the lowest that will do is spent.
    while: lists-slots
    hidden: true
    known-as: self
    vars:
      {spent-1: 0, spent-2: 0, spent-3: 0, spent-4: 0, spent-5: 0, spent-6: 0, spent-7: 0,
       spent-8: 0, spent-9: 0}
    parts:
      level-1: {while: spell-slots-1, gauges: {level-1-slots: slots-left(1)}}
      level-2: {while: spell-slots-2, gauges: {level-2-slots: slots-left(2)}}
      level-3: {while: spell-slots-3, gauges: {level-3-slots: slots-left(3)}}
      level-4: {while: spell-slots-4, gauges: {level-4-slots: slots-left(4)}}
      level-5: {while: spell-slots-5, gauges: {level-5-slots: slots-left(5)}}
      level-6: {while: spell-slots-6, gauges: {level-6-slots: slots-left(6)}}
      level-7: {while: spell-slots-7, gauges: {level-7-slots: slots-left(7)}}
      level-8: {while: spell-slots-8, gauges: {level-8-slots: slots-left(8)}}
      level-9: {while: spell-slots-9, gauges: {level-9-slots: slots-left(9)}}
    after:
      finish-long-rest: regain-slots
      finish-short-rest: {if: pact-magic, then: regain-slots}

  # An action is done to its targets one by one, so each looks for a casting that is under way.
  casting:
    about: The latest casting of a spell with several targets, kept so that they share one slot.
    rulings:
      one-casting: Targets who are named before the clock moves share a casting, while it has room.
    shared: true
    hidden: true
    one-per: spell
    params:
      spell: {type: word, default: "'spell'"}
      power: {type: whole, default: 1, about: The level at which it was cast.}
      named: {type: word, default: none, about: Whoever was named to cast it.}
      caster: {type: word, default: none, about: "Who cast it, if they are in the party."}
      sustained: {default: false, about: Whether it hangs on concentration.}
    vars: {moment: clock, reached: none}
    on-restart: [retune, {set: {moment: clock, reached: none}}]

gear:
  pact-magic:
    about: A warlock's spell slots come back with a Short Rest as well.
    rulings:
      one-kind-of-slot: Every slot that the sheet lists is taken to be a pact slot.

procedures:
  can-cast:
    about: Whether the caster can act and has a slot for a spell of this level. If not, it says why.
    params:
      least: {type: whole}
    do:
      - set: {by-themselves: has-caster, from-outside: helped-from-outside and not has-caster}
      - let: {unable: actor-named and not actor.fit-to-cast}
      - let: {too-low: slot and slot < least}
      - let: {none-left: spends-a-slot and not actor.lowest-slot(least)}
      - let: {that-one-spent: spends-a-slot and slot and not actor.slots-left(slot)}
      - set: {explained: unable or too-low or none-left or that-one-spent}
      - if: explained
        within: actor
        do:
          table: 1 if unable else 2 if too-low else 3 if none-left else 4
          rows:
            1: {note: is in no state to cast a spell}
            2: {note: "cannot cast a level {least} spell with a level {slot} slot"}
            3: {note: "has no spell slot of level {least} or higher left"}
            4: {note: "has no level {slot} spell slot left"}
    gives: not explained

  can-cast-once:
    about: >-
      As can-cast, for a spell with no targets. One of those named casts it, and the rest are passed
      over in silence.
    params:
      least: {type: whole}
      among: {type: list}
    do:
      - let: {chosen: actor if actor-named and actor in among else none}
      - let: {present: "those(among, not (dead or benched))"}
      - each: one
        in: those(present, lists-slots and not incapacitated)
        do: &first-found {if: not (chosen or actor-named), set: {chosen: one}}
      - {each: one, in: "those(present, lists-slots and only-asleep)", do: *first-found}
      - {each: one, in: present, do: {if: not chosen, set: {chosen: one}}}
      - set: {explained: chosen and chosen != me}
    gives: chosen == me and can-cast(least)

  under-way:
    about: The casting of a spell that this same caster began in this instant, if there is one.
    params:
      which: {type: word}
    do:
      - let: {found: none, by-name: actor if actor-named else none}
      - within: running(casting)
        do:
          if: >-
            spell == which and moment == clock and named == by-name and (not slot or slot == power)
          set: {found: self}
    gives: found

  joins:
    about: Whether a casting is under way that has room for this character.
    params:
      which: {type: word}
      most: {type: whole}
    do: {let: {begun: under-way(which)}}
    gives: begun and not me in begun.reached and count(begun.reached) < most

  can-include:
    about: As can-cast, but a target may also join a casting that has room.
    params:
      which: {type: word}
      least: {type: whole}
      most: {type: whole, default: no-limit}
    do: {let: {has-room: "joins(which, most)"}}
    gives: has-room or can-cast(least)

  cast:
    about: Spends the caster's slot and breaks their rest. Gives the level at which it is cast.
    params:
      least: {type: whole}
    do:
      - let: {power: slot if slot else actor.lowest-slot(least) if spends-a-slot else least}
      - {if: has-caster and actor.only-asleep, within: actor, do: {note: is woken to cast the spell}}
      - {if: spends-a-slot, within: actor, do: {spend-slot: power}}
      - if: has-caster and (actor.short-rest or actor.long-rest)
        then: {within: actor, do: interrupt-rest}
    gives: power

  cast-on-several:
    about: Casts the spell for its first target, and lets the others join. Gives the casting.
    params:
      which: {type: word}
      least: {type: whole}
      most: {type: whole, default: no-limit}
      concentration: {type: duration, default: none, about: How long it can be kept up.}
    do:
      - if: not joins(which, most)
        then:
          - cast: least
          - let: {level-cast: result}
          - if: concentration and has-caster
            within: actor
            do: {concentrate: concentration}
          - start: casting
            with:
              spell: which
              power: level-cast
              named: actor if actor-named else none
              caster: actor if has-caster else none
              sustained: concentration != none
      - let: {begun: under-way(which), newcomer: me}
      - {within: begun, do: {add: {reached: newcomer}}}
    gives: begun

  spend-slot:
    about: Spends one slot of a level.
    params:
      power: {type: whole}
    do:
      - within: spell-slots
        do:
          table: power
          rows:
            1: {add: {spent-1: 1}}
            2: {add: {spent-2: 1}}
            3: {add: {spent-3: 1}}
            4: {add: {spent-4: 1}}
            5: {add: {spent-5: 1}}
            6: {add: {spent-6: 1}}
            7: {add: {spent-7: 1}}
            8: {add: {spent-8: 1}}
            9: {add: {spent-9: 1}}
      - note: "has {slots-left(power)} of {slots-when-rested(power)} level {power} slots left"

  regain-slots:
    about: Every spent slot comes back.
    needs: >-
      spent-1 + spent-2 + spent-3 + spent-4 + spent-5 + spent-6 + spent-7 + spent-8 + spent-9 > 0
    do:
      - set:
          {spent-1: 0, spent-2: 0, spent-3: 0, spent-4: 0, spent-5: 0, spent-6: 0, spent-7: 0,
           spent-8: 0, spent-9: 0}
      - note: has every spell slot back

actions:
  cast-spell:
    about: Any other spell, so that its slot is counted and its concentration is watched.
    params:
      slot: {type: whole, default: 1, min: 0, max: 9, about: "Its level, or 0 if it takes no slot."}
      concentration: {default: false, about: Whether it needs concentration.}
      duration: {type: duration, default: none, min: 1 second, about: The most that this lasts.}
    # With nobody named, each casts a spell of their own.
    needs: (actor-named or not incapacitated) and can-cast-once(1, whom if actor-named else me)
    do:
      - if: slot > 0
        then: {cast: 1}
        else: {if: actor.only-asleep, within: actor, do: be-awake}
      - if: concentration
        then: {within: actor, do: {concentrate: duration}}
