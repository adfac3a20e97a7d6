settings:
  restoration-hour:
    default: lingers
    choices: [lingers, air-at-once]
    basis: ruling
    about: Whether bad air lingers with the rest for the hour after a repair, or clears at once.

effects:
  cabin-pull: {combine: max, hidden: true, about: The gees that a failing craft still makes.}
  field-level: {combine: max, hidden: true, about: The radiation that gets through a place's hull.}

formulas:
  on-a-character: me in party
  cabin-cold: max(0, hours-down - size + 1)
  bad-air: not (repaired and restoration-hour == air-at-once)
  residual-gravity: 0 if hours-down >= size else max(0, full-gravity - 0.1 * hours-down)
  cabin-gravity: residual-gravity if gravity-loss == residual else 0
  hull-shields: craft-era == starfaring and hull-damage < 50
  field-gets-in: ambient-radiation == extreme or (ambient-radiation == intense and not hull-shields)

templates:
  irradiated:
    about: Raises a character's radiation to the level of a field, and puts it back afterwards.
    vars:
      level-before: radiation.level if radiation else 0
      level-now: 0
      met-in: place
      was-of-the-place: surrounds('radiation')
    parts:
      change:
        while: level-now != radiation-level and radiation-level > 0
        on-start:
          - set: {level-now: radiation-level}
          - {start: radiation, with: {level: "max(level-now, level-before)"}}
    on-end:
      if: place == met-in or not surrounds('radiation')
      then:
        if: level-before > 0 and (place == met-in or not was-of-the-place)
        then: {start: radiation, with: {level: level-before}}
        else: {stop: radiation}

  hull:
    ambient: true
    rulings:
      life-support.radiation.trigger: >-
        Hull damage only takes the shielding away; the GM says whether there is a field outside.
        No hours need pass.
    params:
      ambient-radiation:
        default: harmless
        choices: [harmless, intense, extreme]
        basis: decision
        about: A sound Starfaring hull keeps out an intense field. Nothing keeps out an extreme one.
      craft-era: {default: starfaring, choices: [industrial, starfaring]}
      hull-damage: {default: 0, min: 0, max: 100, about: "In per cent. At 50, it shields no more."}
      radiation-level: {default: 10, type: whole, min: 1, max: 10}
    parts:
      unshielded: {like: irradiated, while: field-gets-in and on-a-character}
      field-aboard:
        while: field-gets-in and not on-a-character
        field-level: {all: radiation-level}
        has: [cabin-radiation]

rules:
  cabin-radiation:
    about: Runs by itself on whoever is in a place whose hull lets a field in.
    like: irradiated
    hidden: true
    known-as: none
    params:
      radiation-level: {default: field-level, type: whole, each-use: true}

  space-radiation:
    about: Aboard a craft in a radiation field, with its life support working.
    known-as: none
    like: hull
    on-start:
      - {decide: ambient-radiation, ask: "How strong is the radiation outside?", together: true}

  life-support-failure:
    about: >-
      Gravity fails; cold and thin air come after Size Class hours, smoke after twice that, and
      suffocation after three times. Stop it to repair it, and all clears an hour later.
    like: hull
    rulings:
      life-support.gravity.residual: Gravity stops at 0, and is gone at Size Class hours anyway.
      life-support.cold.added: The levels add to any climate that is running, for every species.
      life-support.air.class: The hours follow the craft's own Size Class, as a vehicle.
      life-support.air.overlap: Each kind of bad air adds to the last, with its own grace.
      life-support.restoration.hour: For the hour after repair, things get no worse and no better.
      life-support.restoration.scope: >-
        Repair heals nobody. A new failure within that hour carries on from where the old one was.
    params:
      size: {type: whole, min: 1, max: 999, about: The craft's Size Class.}
      gravity-loss:
        default: instant
        choices: [instant, residual, unaffected]
        basis: decision
        about: All after one hour; 0.1 gees an hour; or none, where the craft makes no gravity.
      normal-gravity:
        default: local-gravity
        type: number
        min: 0
        max: 100
        about: In gees. For a place, it is 1 unless it is given.
    vars:
      hours-down: 0
      repaired: false
      air-used: 0 seconds # by the last repair
      failed-at: 0 seconds # most lately, counted from the first failure
    direct-cold: {all: cabin-cold}
    on-stop:
      if: not repaired
      then: [{add: {air-used: elapsed - failed-at}}, {set: {repaired: true}}]
    on-restart:
      - retune
      - if: repaired
        then: [{set: {repaired: false, failed-at: elapsed}}, {note: Life support fails again.}]
    pauses: {failure-clock: repaired}
    parts:
      failure-clock:
        early: true
        every: 1 hour
        do: {add: {hours-down: 1}}
        gauges:
          air: max((3 * size) hours - air-used - (0 hours if repaired else elapsed - failed-at), 0 hours)
      restoration:
        while: repaired
        early: true
        lasts: 1 hour
        then: end
      gravity-failure:
        while: hours-down >= 1 and gravity-loss != unaffected
        vars: {was-running: has(gravity), full-gravity: normal-gravity}
        cabin-pull: {all: cabin-gravity}
        has: [gravity]
        gauges: {gees: cabin-gravity}
        on-start: {note: The craft's gravity is failing.}
        on-end:
          if: on-a-character
          then:
            if: was-running or normal-gravity != 1
            then: {start: gravity, with: {g: normal-gravity}}
            else: {stop: gravity}
      depleted-air:
        while: bad-air and hours-down >= size
        has: [thin-air]
      foul-air:
        while: bad-air and hours-down >= 2 * size
        has: [smoke]
      no-air:
        while: bad-air and hours-down >= 3 * size
        on-start: {alert: The air has run out.}
        has: [suffocation]
