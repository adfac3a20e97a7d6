# Spells that end conditions, curses and death. Their slots are in casting.yaml.
formulas:
  curably-blind: blinded or sight-rot
  curable-conditions: curably-blind + deafened + paralyzed + curably-poisoned
  the-worst-condition: >-
    'blinded' if sight-rot else 'poisoned' if poisoned else 'paralyzed' if paralyzed
    else 'blinded' if blinded else 'deafened' if deafened else 'poisoned'
  endable-conditions: >-
    ['blinded' if curably-blind else none, 'deafened' if deafened else none,
    'paralyzed' if paralyzed else none, 'poisoned' if curably-poisoned else none]
  revivable: dead and dead.elapsed <= 1 minute
  # A drain that does not say what it lowers is lifted by either choice.
  other-drain: has(drain and not named-drain)
  maximum-drained: count(those(running(named-drain), of == 'hp')) > 0 or other-drain
  score-drained: count(those(running(named-drain), of != 'hp')) > 0
  restorable: >-
    petrified + has(curse) + charmed + maximum-drained + score-drained + (exhaustion > 0)
  removable: >-
    ['exhaustion' if exhaustion else none, 'charmed' if charmed else none,
    'petrified' if petrified else none, 'curse' if has(curse) else none,
    'lost-score' if score-drained or other-drain else none,
    'lost-maximum' if maximum-drained else none]
  the-worst-harm: >-
    'petrified' if petrified else 'curse' if has(curse) else 'charmed' if charmed
    else 'lost-maximum' if maximum-drained else 'lost-score' if score-drained else 'exhaustion'

procedures:
  end-one-curse:
    about: Ends the curse that is named, or else the first that the creature has.
    do:
      - let: {lifted: false}
      - within: running(curse)
        do:
          if: not lifted and (not which-curse or self is which-curse)
          then: [{set: {lifted: true}}, end]
      - {if: not lifted, note: has no such curse}

  end-drains:
    about: Ends every drain of the Hit Point maximum, or of one ability score.
    params:
      of-hp: {type: flag}
    do:
      - let: {chosen: "'hp' if of-hp else which-score"}
      - within: running(named-drain)
        do:
          - {if: not chosen and of != 'hp', set: {chosen: of}}
          - {if: of == chosen, then: end}
      - end: drain and not named-drain

actions:
  heal-spell:
    about: >-
      Level 6. Heals 70 Hit Points, and 10 more for each level of a higher slot. It ends Blinded,
      Deafened and Poisoned, and Sight Rot too.
    params:
      slot: &slot
        type: whole
        default: none
        min: 0
        max: 9
        about: Left out, the lowest that will do. Give 0 to spend none, as with a scroll.
    needs: >-
      (hp.lost > 0 or curably-blind or deafened or curably-poisoned) and not dead
      and can-cast(6)
    do:
      - cast: 6
      - let: {amount: 70 + 10 * (result - 6)}
      - end: sight-rot or blinded or deafened
      - {if: curably-poisoned, then: cure-poison}
      - heal: {hp: amount}

  lesser-restoration:
    about: >-
      Level 2. Ends one condition: Blinded, Deafened, Paralyzed or Poisoned. Ending blindness ends
      Sight Rot, and ending Poisoned ends the poisons that bring it. It also lifts passing stress.
    rulings:
      one-cure-a-casting: Ending Sight Rot takes the place of ending another condition.
    params:
      condition:
        choices: [blinded, deafened, paralyzed, poisoned]
        default: the-worst-condition
        basis: decision
        about: Which one to end, if there are several.
      slot: *slot
    needs: (curable-conditions > 0 or has(passing-trouble)) and not dead and can-cast(2)
    do:
      - if: curable-conditions > 1
        decide: condition
        ask: Which condition does the spell end?
        among: endable-conditions
      - cast: 2
      - if: curable-conditions > 0
        table: condition
        rows:
          blinded: {if: curably-blind, end: sight-rot or blinded, else: {note: is not Blinded}}
          deafened: {if: deafened, end: deafened, else: {note: is not Deafened}}
          paralyzed: {if: paralyzed, end: paralyzed, else: {note: is not Paralyzed}}
          poisoned: {if: curably-poisoned, then: cure-poison, else: {note: is not Poisoned}}

  greater-restoration:
    about: >-
      Level 5. Removes one thing: a level of Exhaustion, Charmed, Petrified, a curse, all loss from
      one ability score, or all loss from the Hit Point maximum. It also heals a troubled mind.
    params:
      effect:
        choices: [exhaustion, charmed, petrified, curse, lost-score, lost-maximum]
        default: the-worst-harm
        basis: decision
        about: Which one to remove, if there are several.
      which-curse:
        {type: rule, tagged: curse, running: true, default: none, about: If there is more than one.}
      which-score: {type: stat, tagged: ability, default: none, about: If more than one is drained.}
      slot: *slot
    needs: (restorable > 0 or has(troubled-mind)) and not dead and can-cast(5)
    do:
      - {if: restorable > 1, decide: effect, ask: What does the spell remove?, among: removable}
      - cast: 5
      - if: restorable > 0
        table: effect
        rows:
          exhaustion: {if: exhaustion > 0, heal: {exhaustion: 1}, else: {note: has no Exhaustion}}
          charmed: {if: charmed, end: charmed, else: {note: is not Charmed}}
          petrified: {if: petrified, end: petrified, else: {note: is not Petrified}}
          curse: end-one-curse
          lost-score: {if: has(drain), end-drains: false, else: {note: is not drained}}
          lost-maximum: {if: has(drain), end-drains: true, else: {note: is not drained}}

  remove-curse:
    about: Level 3. Ends every curse on a creature.
    params: {slot: *slot}
    needs: has(curse) and not dead and can-cast(3)
    do: [{cast: 3}, {end: curse}]

  revivify:
    about: Level 3. Brings back someone who died within the last minute, with 1 Hit Point.
    params: {slot: *slot}
    needs: revivable and can-cast(3)
    do: [{cast: 3}, {return-to-life: 1}]
