# The Plaguebearer's characteristics are in a bestiary that we lack, so these stand in for them.
settings:
  daemon-weapon-skill: {default: 60, min: 0, basis: assumed, about: A Plaguebearer's melee skill.}
  daemon-ballistic-skill: {default: 30, min: 0, basis: assumed, about: A Plaguebearer's aim.}
  daemon-strength: {default: 70, min: 0, basis: assumed, about: A Plaguebearer's Strength.}
  daemon-toughness: {default: 90, min: 0, basis: assumed, about: A Plaguebearer's Toughness.}
  daemon-initiative: {default: 30, min: 0, basis: assumed, about: A Plaguebearer's Initiative.}
  daemon-willpower: {default: 70, min: 0, basis: assumed, about: A Plaguebearer's Willpower.}
  daemon-sagacity: {default: 40, min: 0, basis: assumed, about: A Plaguebearer's Sagacity.}
  daemon-nerve: {default: 90, min: 0, basis: assumed, about: A Plaguebearer's Nerve.}
  daemon-leadership: {default: 40, min: 0, basis: assumed, about: A Plaguebearer's Leadership.}

rules:
  nurgles-rot:
    about: >-
      Nine months, past all medicine, in which the victim turns into a Plaguebearer. Each month
      brings D10 Insanity, and moves every characteristic D10 towards the daemon's.
    rulings:
      one-roll: One D10 a month moves all the characteristics, and none overshoots.
      attributes: The attributes come evenly over the course, with the first in the first month.
      typical-signs: Every victim shows the typical signs; the GM says which count as attributes.
      still-dead: The daemon is a new creature, so the character stays dead.
    like: disease
    tags: [incurable]
    vector: contact
    hosts: [human, warm-blooded, other-organic]
    resistance: -30
    incubation: 0 days
    duration: 9 months
    failed-by: 0
    params:
      duration: {basis: book}
      becomes-nurgling:
        default: false
        basis: decision
        about: Whether a very small victim ends as a Nurgling, rather than growing.
    stages:
      ill:
        vars:
          course: duration
          attributes: max(1d10 - 3, 1)
        on-start:
          if: size == small
          decide: becomes-nurgling
          ask: Will this small victim end as a Nurgling, rather than growing?
        lasts: course
        every: 1 month
        do:
          - drift: 1d10
          - damage: {insanity: 1d10}
          - reduce: {chaos-attributes: ceil(attributes * nth * 1 month / course)}
        parts:
          shrinking: {while: size == large, has: [shrink]}
          growing: {while: size == small and not becomes-nurgling, has: [growth]}
        stages:
          - lasts: course / 3
            on-start: {note: "The flesh begins to rot, and in delirium the victim chants."}
            has: [rotting-flesh]
          - lasts: course / 3
            on-start: [symptoms, {note: "Horns break through, and a buzzing voice counts aloud."}]
            has: [rotting-flesh, horns]
          - on-start: [symptoms, {note: "The feet harden to hooves, and the eyes run into one."}]
            has: [rotting-flesh, horns, hooves, cyclopean-eye]
            alert: true
        then:
          - {within: self, do: {go: corpse}}
      corpse:
        relentless: true
        on-start: {start: dead}
        lasts: 7 hours 7 minutes 7 seconds
        then:
          - if: size == small and becomes-nurgling
            then: {start: nurgling}
            else: {start: plaguebearer}
          - end

procedures:
  drift:
    about: Moves every characteristic towards a Plaguebearer's, for good.
    params: {points: {type: whole}}
    do:
      each: score-name
      in: stats(characteristic)
      do:
        - let: {gap: score-name.goal - score-name.base}
        - {if: gap != 0, add: {"[score-name]": "max(-points, min(gap, points))"}}

actions:
  divine-intervention:
    about: A god lifts Nurgle's Rot from a living victim. What it has done to the sheet remains.
    needs: nurgles-rot and not dead
    do: {end: nurgles-rot}

conditions:
  rotting-flesh: {about: A mark of the first stage of Nurgle's Rot.}
  horns: {about: A mark of its second stage.}
  hooves: {about: A mark of its third stage.}
  cyclopean-eye: {about: A mark of its third stage.}
  shrink: {about: The first Chaos attribute of a very large victim of Nurgle's Rot.}
  growth: {about: A Chaos attribute of a very small victim of Nurgle's Rot.}
  plaguebearer: {about: Reborn as a daemon of Nurgle.}
  nurgling: {about: Reborn as one of Nurgle's least daemons.}
