# What several poisons, diseases and curses do, beyond damage and conditions.
tags: [allies, emotion, fear, lies, paralysis, petrifying, reactions, sleep, smell, speech]

effects:
  feels-colder: {combine: any, about: Cold weather counts as one step worse.}

templates:
  incapacitating:
    about: A victim of a higher level than the affliction does one degree better on each save.
    after:
      save and own: {if: score('level') > level, add: {shift: 1}}

  lasting-curse:
    like: curse
    about: A curse with one effect, which lasts until it is lifted.
    stages:
      exposed:
        on-start: [{save: save, dc: dc, pass: end, fail: {go: 1}}]

  half-healing:
    about: All healing restores half as many Hit Points.
    before:
      heal and hp: {set: {amount: amount // 2}}

  thin-blood:
    about: Bleeding is harder to stop.
    params:
      harder-by: {type: whole}
    before:
      flat-check and persistent-bleed: {add: {dc: harder-by}}

conditions:
  transformed:
    about: Turned into an animal, a fungus or a plant, in mind and body, by a lasting curse.

rules:
  dormant-malaria:
    about: Malaria that once reached stage 3 comes back every few months, even after a cure.
    rulings:
      relapse-is-an-exposure: Each return begins with a save and the onset, as the first bout did.
    known-as: none
    every: 1d4 months
    do: {start: malaria}

procedures:
  paralyze-for:
    about: Paralysis with a time of its own, which outlasts the affliction.
    params:
      spell-of: {type: duration}
    do: {hold: {has: [paralyzed], lasts: spell-of, turn: end}, name: paralysis, ends-with: nothing}

  confuse-for:
    about: Confusion with a time of its own.
    params:
      spell-of: {type: duration}
    do: {hold: {has: [confused], lasts: spell-of, turn: end}, name: confusion, ends-with: nothing}

  basic-save:
    about: A basic Fortitude save against bludgeoning damage.
    params:
      basic-dc: {type: whole}
      against: {type: whole}
    do:
      save: fortitude
      dc: basic-dc
      critical-success: []
      success: {damage: {hp: against // 2}, as: bludgeoning}
      failure: {damage: {hp: against}, as: bludgeoning}
      critical-failure: {damage: {hp: against * 2}, as: [bludgeoning, critical]}

  shift-dc:
    about: Changes the DC of the affliction's saves for a round.
    params:
      dc-change: {type: whole}
    do:
      hold: {lasts: 1 round, inclusive: true, before: {save and own: {add: {dc: dc-change}}}}
      name: changed-dc
      ends-with: rule

  pummel:
    about: Bludgeoning damage, unless the victim cannot act.
    params:
      beating: {type: whole, each-use: true}
    do:
      if: not bans(takes-an-action)
      damage: {hp: beating}
      as: [bludgeoning, critical if botched else none, same-blow]

  flare-up:
    about: Poison damage, of which half takes the type of any spell that has fed it.
    params:
      surge: {type: whole}
    do:
      - let: {turned: surge // 2 if fed-with else 0}
      - {damage: {hp: surge - turned}, as: [poison, critical if botched else none]}
      - if: fed-with
        damage: {hp: turned}
        as: [fed-with, critical if botched else none, same-blow]
      - set: {fed-with: none}

  pay-for-lie:
    about: Poison damage and as much mental damage, at most once a round.
    params:
      pain: {type: whole, each-use: true}
      fatal: {default: false, about: It is a death effect.}
    needs: not just-lied
    do:
      - {damage: {hp: pain}, as: [poison, death if fatal else none]}
      - {damage: {hp: pain}, as: [mental, death if fatal else none, same-blow]}
      - set: {just-lied: true}
      - hold: {lasts: 1 round, hidden: true, on-end: {set: {just-lied: false}}}
        name: respite
        ends-with: rule

  drain-further:
    about: Drained, which adds to what is there already if the last save failed.
    params:
      drain: {type: whole}
    do: {start: drained, with: {value: drained.value + drain if worsened else drain}}

  stop-breath:
    about: A victim who needs air is drained, cannot breathe, and loses some rounds of held breath.
    params:
      drain: {type: whole}
      rounds-lost: {type: whole}
    needs: breathes
    do:
      - {start: drained, with: {value: drain}}
      - {if: not suffocation, then: [{start: suffocation}, {set: {choking: true}}]}
      - {repeat: rounds-lost, do: use-up-air}

  lift-doom:
    about: Doomed goes back to what it was before the affliction.
    do: {if: doomed, set: {doomed.value: doomed-before}}

  ease-drain-hourly:
    about: Drained falls by 1 each hour, until it is what it was before the affliction.
    do:
      - let: {lowest: drained-before}
      - hold:
          every: 1 hour
          do:
            - {if: drained.value > lowest, then: {within: drained, do: wear-off}}
            - {if: drained.value <= lowest, release: this}
        name: recovery
        ends-with: nothing
