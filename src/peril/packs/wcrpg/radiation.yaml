# Exposure, and what the ten levels share. Their stat blocks are in radiation-levels.yaml.
stats:
  sex: {default: female, choices: [female, male, other], basis: assumed}
  pregnant: {default: false}

vars:
  radiation-series-passed: 0

effects:
  radiation-suffered:
    {combine: max, hidden: true, about: The level of the radiation sickness now running.}

tables:
  level-for-grays:
    about: The level of a dose. 0 is harmless.
    rows:
      50+: 10
      10+: 9
      6+: 8
      4+: 7
      3+: 6
      2+: 5
      1+: 4
      ">= 0.5": 3
      ">= 0.2": 2
      ">= 0.05": 1
      else: 0
  sickness-at:
    about: The rule for each level.
    rows:
      1: radiation-1
      2: radiation-2
      3: radiation-3
      4: radiation-4
      5: radiation-5
      6: radiation-6
      7: radiation-7
      8: radiation-8
      9: radiation-9
      10: radiation-10
  late-stages-at:
    about: The rule whose Stages III and IV a treated patient has, by the lowered level.
    rows:
      "<= 3": none
      4: radiation-4
      5: radiation-5
      6: radiation-6
      7: radiation-7
      8: radiation-8
      9: radiation-9

conditions:
  infertile:
    about: Cannot have children.
    known-as: none

rules:
  radiation:
    about: >-
      Exposure. A series of as many Fortitude Saves as the level, at once and then every ten
      minutes, 5 harder each time. One failure brings the whole sickness.
    known-as: none
    rulings:
      radiation.dose.edges: A dose on the edge of two levels is the higher; under 0.05 Gy is safe.
      radiation.dose.repeat: Doses do not add. A higher level means new Saves and a new course.
      radiation.saves.poison: The cures for poison do not work on it.
      radiation.saves.once: An exposure sickens once, unless it is started anew or wholly cured.
    params:
      grays: {default: none, type: number, min: 0, about: "The dose, in place of a level."}
      level:
        default: level-for-grays(grays) if grays != none else one-to-ten-roll
        type: whole
        min: 0
        max: 10
        basis: decision
        about: From 1 to 10. Left out, it is rolled, which the book advises against.
    vars: {spent: false}
    on-start: {if: time-re-entry == resets, set: {radiation-series-passed: 0}}
    on-restart: [retune, {set: {spent: false}}]
    parts:
      saves:
        while: level > radiation-suffered and not spent
        first: 0
        every: 10 minutes
        do:
          save: fortitude
          times: level
          penalty: 5 * radiation-series-passed
          pass: {add: {radiation-series-passed: 1}}
          fail:
            - set: {spent: true, radiation-series-passed: 0}
            - each: course
              in: running(radiation-sickness)
              do: {if: not course.permanent, end: course}
            - start: sickness-at(level)

procedures:
  miscarry:
    do:
      if: pregnant
      then: [{note: The pregnancy miscarries.}, {set: {pregnant: false}}]

templates:
  radiation-sickness:
    affliction: true
    listed-as: radiation
    known-as: none if level < 3 else 'illness'
    params:
      level: {type: whole, min: 1, max: 10, about: The level that was absorbed.}
    radiation-suffered: {all: level}

  radiation-course:
    like: radiation-sickness
    about: Incubation and four stages. Stage III's symptoms keep timers of their own.
    known-as: none if not stage or stage == incubation else 'illness'
    rulings:
      radiation.progression.healing: Nothing heals until Stage III's last symptom has gone.
      radiation.progression.latency: What Stage I took stays lost through Stage II.
      radiation.antibiotics.low: A level lowered to III or less has no Stage III or IV.
      radiation.antibiotics.repeat: The Check is unmodified, once a day. The best reduction counts.
      radiation.antibiotics.early: They do nothing during incubation.
      radiation.antibiotics.relief: Antibiotics stop the bleeding only for their hours.
      radiation.anti-toxin.penalty: The -10 applies at every stage.
      radiation.anti-toxin.windows: Levels I-III cannot be treated, nor a Stage IV result undone.
      radiation.anti-toxin.duration: Borrowed stages bring their own durations.
    params:
      spared: {default: false, about: Whether Anti-Toxin has cancelled Stage IV.}
    vars: {levels-down: 0, permanent: false, staunched: false, last-dosed: -1}
    stages:
      incubation: {}
      1: {locks: [radiation-sickness]}
      2:
        locks: [radiation-sickness]
        then:
          if: levels-down == 0
          then: next
          else:
            - become: late-stages-at(level - levels-down)
              with: {level: level, spared: spared}
              stage: 3
            - end
      3:
        then: {if: spared, then: {go: aftermath}, else: next}
      4: {}
      aftermath: {}
    parts:
      recovery:
        when: (stage == 4 or stage == aftermath) and not has(own and (lingering or physique-drain))
        on-start: end
    after:
      antibiotics-given:
        if: medicine-era in [stone, metal] or stage == incubation or last-dosed == calendar-day
        then: {note: Antibiotics can do nothing for the radiation sickness just now.}
        else:
          - set: {last-dosed: calendar-day}
          - check: treatment
            by: medic
            pass:
              - if: stage == 1 or stage == 2
                set: {levels-down: "max(levels-down, 1)"}
              - if: has(own and lingering)
                hold: {like: radiation-relief, lasts: (margin) hours}
      anti-toxin:
        if: medicine-era != starfaring
        then: {note: Only Starfaring Anti-Toxin works on radiation.}
        else:
          check: specialized-medicine
          by: actor
          penalty: 10
          pass:
            - set: {spared: true}
            - if: stage == incubation
              then:
                - end
                - {within: "'radiation'", do: {set: {spent: false}}}
            - if: stage == 1 or stage == 2
              set: {levels-down: "max(levels-down, 1d5)"}
            - if: has(own and lingering)
              then:
                - set: {staunched: true}
                - hold: {like: radiation-relief, lasts: (margin) days}

  radiation-relief:
    about: Suspends the bleeding and the loss of Recuperation.
    rulings:
      radiation.progression.recuperation: Every such loss is to the score, and is temporary.

  lingering:
    about: Symptoms of Stage III, which outlive it. Without a time limit they are permanent.
    locks: [radiation-sickness]

  poor-recovery:
    like: symptom
    adjusts: {recuperation: 0 if has(radiation-relief) else -by}
  no-recovery:
    caps: {recuperation and not has(radiation-relief): 0}
  poor-health: {like: symptom, adjusts: {health: -by}}

  radiation-bleeding:
    about: Lethal damage each day, as far as a floor.
    rulings:
      radiation.level-6.floor: The floor is on the HP left. It is rolled once, and is at least 1.
    params:
      daily: {type: number, each-use: true}
      down-to: {type: number}
    parts:
      bleeding:
        while: hp > max(down-to, 1) and not staunched
        every: 1 day
        do:
          if: not has(radiation-relief)
          damage: {hp: "min(daily, hp - max(down-to, 1))"}

  radiation-death:
    like: physique-drain
    to-brain-death: true
