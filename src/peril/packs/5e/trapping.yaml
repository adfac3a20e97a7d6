# How traps work: they lie hidden, and are spotted, disarmed or sprung. The traps are in traps.yaml.
settings:
  perception-finds-any-trap:
    default: false
    basis: ruling
    about: Whether Perception, passive or not, also finds a trap that calls for Investigation.
  passive-perception-spots-traps:
    default: true
    basis: ruling
    about: Whether those who come near a trap may notice it without searching.

formulas:
  can-look: not (dead or benched or bans(check, perception, sight))
  passive-edge: >-
    advantage('d20-test', check, perception, sight)
    - disadvantage('d20-test', check, perception, sight)
  passive-perception: 10 + perception + 5 * passive-edge
  "dc-to-find(skill)": >-
    arcana-dc if skill == 'arcana' else investigation-dc if skill == 'investigation'
    else perception-dc
  is-armed: stage in [hidden, spotted, sprung, rolling]

checks:
  trap-attack:
    about: A trap's attack roll against this creature, which is the GM's to roll.
    tags: [enemy-attack, gm-rolls]
    params:
      to-hit: {type: whole, default: 0}
    roll: the-d20
    plus: to-hit
    at-least: armor-class
    passes-if: natural-hit
    fails-if: natural-miss
    results: {critical: natural-hit}

templates:
  trap:
    about: The state of a place, or with no place something in the whole party's way.
    shared: true
    ambient: true
    rulings:
      passive-perception-of-traps: >-
        Each creature's passive Perception is compared with the DC once, as it comes near the trap
        or the trap is placed. Exhaustion lowers rolls, and so leaves a passive score alone.
      found-for-all: Once anyone has spotted a trap, the whole party knows of it.
      traps-wait-for-the-gm: Peril has no map, so a trap goes off only when the GM springs it.
    params:
      investigation-dc: {type: whole, default: none, min: 1, about: To find it by study.}
      perception-dc:
        type: whole
        default: investigation-dc if perception-finds-any-trap else none
        min: 1
        about: To find it by searching.
      passive-dc: {type: whole, default: perception-dc, min: 1, about: To notice it in passing.}
      arcana-dc: {type: whole, default: none, min: 1, about: To find a magic trap.}
      disarm-dc: {type: whole, default: none, min: 1, about: "With none, it takes no check."}
      disarm-with: {type: stat, tagged: ability-or-skill, default: sleight-of-hand}
      disarmable: {default: true, about: Whether it can be disarmed at all.}
      uses: {type: whole, default: 1, min: 0, about: "How often it can go off. 0 is without end."}
    vars: {times-sprung: 0, passers-by: "[]", in-its-way: "[]"}
    on-restart: [retune, {set: {times-sprung: 0, passers-by: "[]"}}, {go: hidden}]
    parts:
      in-passing:
        while: >-
          passive-perception-spots-traps and stage in [hidden, spotted]
          and those(party - passers-by, can-look)
        on-start:
          each: newcomer
          in: those(party - passers-by, can-look)
          do: [{add: {passers-by: newcomer}}, {within: newcomer, do: pass-a-trap}]
    stages:
      hidden: {tags: [armed-trap]}
      spotted: {tags: [armed-trap, spotted-trap]}
      disarmed: {about: It is safe.}
      sprung: {tags: [armed-trap], about: It strikes those whom the GM names.}
      spent: {about: It cannot go off again.}
    after:
      run-down and own: [wind-down]

  dodged-trap:
    like: trap
    about: A trap that calls for a save, and rolls its damage once for all whom it catches.
    params:
      saves-with: {type: stat, tagged: ability, default: dexterity, about: The save against it.}
      dc: {type: whole, min: 1, about: The save.}
      damage: {type: whole, each-use: true, about: On a failed save.}
      type:
        choices:
          [acid, bludgeoning, cold, fire, force, lightning, necrotic, piercing, poison, psychic,
           radiant, slashing, thunder]
        default: bludgeoning
      half-on-save: {default: true, about: Whether a successful save still takes half.}
    after:
      catch and own: dodge-a-trap

  touchy-trap:
    about: A trap that a failed try at disarming sets off.
    after:
      bungle and own: [{set-off: me}, catch-in-trap]

procedures:
  pass-a-trap:
    about: Compares a creature's passive Perception with the trap's DC.
    do:
      if: passive-dc != none and passive-perception >= passive-dc
      then:
        - note: "has noticed the {self} (passive Perception {passive-perception}, DC {passive-dc})"
        - {if: stage == hidden, then: [{tell: "{me} points out the {self}."}, {go: spotted}]}
      else:
        if: stage == hidden
        then:
          if: passive-dc == none
          then: {note: "cannot notice the {self} in passing, since it takes study to find"}
          else: {note: "is unaware of the {self} (it takes a passive Perception of {passive-dc})"}

  look-for-traps:
    about: One check, which finds each hidden trap here whose DC for that skill it meets.
    params:
      skill: {type: stat}
    do:
      - let:
          unseen: those(running(trap), stage == hidden)
          findable: those(unseen, dc-to-find(skill) != none)
          easiest: 100 if findable else 15
      - each: one
        in: findable
        do: {within: one, do: {set: {easiest: "min(easiest, dc-to-find(skill))"}}}
      - {check: skill, dc: easiest, tags: [sight]}
      - if: passed
        each: one
        in: those(findable, dc-to-find(skill) <= easiest + margin)
        do: {spot-trap: one.id}
      - {if: unseen and not findable, note: "cannot find the {unseen} with {skill}"}
      - {if: not unseen, note: has no hidden trap to find here}

  choose-a-trap:
    about: The trap that is meant, of those that the action could be for.
    params:
      among: {type: list}
    do:
      - let: {meant: "those(among, which == none or self.id == which)"}
      - if: count(meant) > 1
        refuse: there is more than one trap here, so say which, as in which=hidden-pit
      - {if: not meant, note: has no such trap at hand}
    gives: meant

  try-to-disarm:
    about: The check to disarm a trap.
    do: {check: disarm-with, dc: disarm-dc}
    gives: passed

  set-off:
    about: The trap goes off at some of those who are near it.
    params:
      victims: {type: list}
    do:
      - set: {in-its-way: "those(party, me in victims)"}
      - {if: stage != rolling, then: [{add: {times-sprung: 1}}, {go: sprung}]}

  catch-in-trap:
    about: The trap strikes one of those in its way, and runs down after the last.
    do:
      - {if: not dead, then: catch}
      - set: {in-its-way: "in-its-way - [me]"}
      - {if: not in-its-way and stage == sprung, then: run-down}

  wind-down:
    about: The trap resets, unless it has gone off as often as it can.
    do: {if: times-sprung == uses, then: {go: spent}, else: {go: spotted}}

  dodge-a-trap:
    about: The save against a trap, and its damage.
    do:
      - {save: saves-with, dc: dc}
      - if: not passed or half-on-save
        then:
          - let: {rolled: together(damage)}
          - {damage: {hp: rolled // 2 if passed else rolled}, as: type}
    gives: passed

  add-to-the-blow:
    about: More damage from the same blow, of another type.
    rulings:
      one-blow: >-
        A trap that does two types of damage strikes one blow. If the first leaves a creature at 0
        Hit Points, the second is dealt only if it is enough to kill outright.
    params:
      extra: {type: whole}
      of-type: {type: word}
    do: {if: hp > 0 or extra >= hp.max, damage: {hp: extra}, as: of-type}

  # Each trap says what these do to it, in its handlers.
  catch: {about: The trap strikes a creature., do: []}
  run-down: {about: The trap has struck all who were in its way., do: []}
  bungle: {about: A try at disarming the trap has failed., do: []}

actions:
  search-for-traps:
    about: A Perception check to find the traps here. The player is not told whether it is enough.
    tags: [takes-an-action, no-verdict]
    rulings:
      nothing-to-find: With no trap to find, the check is still rolled, and is shown against DC 15.
    do: {look-for-traps: perception}

  study-for-traps:
    about: An Investigation check, or one of Arcana, to work out where the traps are.
    tags: [takes-an-action, no-verdict]
    params:
      skill: {choices: [investigation, arcana], default: investigation}
    do: {look-for-traps: skill}

  spot-trap:
    about: Find a trap with no check, as when a rug is lifted off its pressure plate.
    params:
      which: {type: rule, tagged: trap, default: none, about: Needed only if there are several.}
    needs: has(armed-trap)
    do:
      - choose-a-trap: those(running(trap), stage == hidden or self.id == which)
      - {within: result, do: {if: stage == hidden, go: spotted}}

  disarm-trap:
    about: Make a trap safe once it is spotted. Most take only a cut wire or a wedged spike.
    tags: [takes-an-action]
    params:
      which: {type: rule, tagged: trap, default: none, about: Needed only if there are several.}
    needs: has(spotted-trap) and not dead
    do:
      - let: {handler: me}
      - choose-a-trap: those(running(trap), stage == spotted and disarmable)
      - within: result
        do:
          if: disarm-dc == none
          then: {go: disarmed}
          else:
            within: handler
            do: {if: try-to-disarm(), then: {go: disarmed}, else: bungle}

  spring-trap:
    about: A trap goes off, and strikes those whom you name.
    tags: [trigger]
    params:
      which: {type: rule, tagged: trap, default: none, about: Needed only if there are several.}
    needs: has(armed-trap)
    do:
      - let: {victim: me}
      - choose-a-trap: those(running(trap), is-armed)
      - within: result
        do:
          if: is-armed
          then:
            - {if: not victim in in-its-way, set-off: whom}
            - {within: victim, do: catch-in-trap}
