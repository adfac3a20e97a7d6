settings:
  restoration-hour:
    default: lingers
    choices: [lingers, air-at-once]
    basis: ruling
    about: Whether bad air lingers with the rest for the hour after a repair, or clears at once.

formulas:
  cabin-cold: max(0, hours-down - size + 1)
  bad-air: not (repaired and restoration-hour == air-at-once)
  residual-gravity: 0 if hours-down >= size else max(0, normal-gravity - 0.1 * hours-down)
  cabin-gravity: residual-gravity if gravity-loss == residual else 0
  hull-shields: craft-era == starfaring and hull-damage < 50

templates:
  hull:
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
      unshielded:
        while: ambient-radiation == extreme or (ambient-radiation == intense and not hull-shields)
        vars: {level-before: radiation.level if radiation else 0, level-now: 0}
        parts:
          change:
            while: level-now != radiation-level
            on-start:
              - set: {level-now: radiation-level}
              - {start: radiation, with: {level: "max(level-now, level-before)"}}
        on-end:
          if: level-before > 0
          then: {start: radiation, with: {level: level-before}}
          else: {stop: radiation}

rules:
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
      normal-gravity: {default: local-gravity, type: number, min: 0, max: 100, about: In gees.}
    vars: {hours-down: 0, repaired: false}
    direct-cold: {all: cabin-cold}
    on-stop: {set: {repaired: true}}
    on-restart: [retune, {set: {repaired: false}}]
    pauses: {failure-clock: repaired}
    parts:
      failure-clock:
        early: true
        every: 1 hour
        do: {add: {hours-down: 1}}
        gauges: {air: "max((3 * size) hours - elapsed, 0 hours)"}
      restoration:
        while: repaired
        early: true
        lasts: 1 hour
        then: end
      gravity-failure:
        while: hours-down >= 1 and gravity-loss != unaffected
        vars: {was-running: has(gravity), g-now: -1}
        parts:
          change:
            while: g-now != cabin-gravity
            on-start:
              - set: {g-now: cabin-gravity}
              - {start: gravity, with: {g: g-now}}
        on-end:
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
