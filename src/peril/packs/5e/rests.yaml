vars:
  hit-dice-spent: 0

formulas:
  "hit-dice-from(faces)": >-
    (faces <= 4) * hit-dice-d4 + (faces <= 6) * hit-dice-d6 + (faces <= 8) * hit-dice-d8
    + (faces <= 10) * hit-dice-d10 + (faces <= 12) * hit-dice-d12 + hit-dice-d20
  listed-hit-dice: hit-dice-from(4)
  all-hit-dice: listed-hit-dice if listed-hit-dice else level
  hit-dice-left: max(all-hit-dice - hit-dice-spent, 0)
  # The largest go first and all come back together, so the number spent tells which is next.
  next-hit-die: >-
    hit-die if not listed-hit-dice
    else 20 if hit-dice-spent < hit-dice-from(20)
    else 12 if hit-dice-spent < hit-dice-from(12)
    else 10 if hit-dice-spent < hit-dice-from(10)
    else 8 if hit-dice-spent < hit-dice-from(8)
    else 6 if hit-dice-spent < hit-dice-from(6)
    else 4
  healable: hp.lost - (harm(hp, pale-tincture) if pale-tincture and feels-poison else 0)

templates:
  rest:
    about: Needs at least 1 Hit Point, and is interrupted by any damage. It ends any travel.
    rulings:
      rest-lost-at-zero: Dropping to 0 Hit Points ends the rest.
    on-start:
      if: hp == 0
      then: [{note: needs at least 1 Hit Point to rest}, end]
    parts:
      halt: {on-start: {stop: travel}}
      cut-short: {while: hp == 0 or dead, on-start: end}

rules:
  hit-dice-pool:
    about: Shows how many Hit Point Dice are left, from the time that the first is spent.
    when: hit-dice-spent > 0
    hidden: true
    known-as: self
    gauges: {hit-dice-left: hit-dice-left}

  short-rest:
    like: rest
    about: An hour's break, then Hit Point Dice may be spent. If interrupted, it gives nothing.
    rulings:
      resters-rise: A creature that can stand is on its feet again when the rest is over.
    params:
      hit-dice: &most-dice
        type: whole
        default: all-hit-dice
        min: 0
        basis: decision
        about: The most dice to spend. Spending stops once there is nothing left to heal.
    lasts: short-rest-length
    then:
      - close-short-rest
      - {if: prone and can-stand, then: stand-up}
      - end
    after:
      "damage and hp, interrupt-rest": [{note: the Short Rest is interrupted}, end]

  long-rest:
    like: rest
    about: >-
      Eight hours, mostly asleep. Restores Hit Points, Hit Point Dice and drained scores, and lifts
      one level of Exhaustion. Each interruption adds an hour.
    rulings:
      sleep-comes-first: The sleep comes first, and the sleeper is up for each hour that is added.
      sleepers-rise: A creature that has had its sleep gets up, and so is not left Prone.
      early-rest-waits: A rest begun within 16 hours of the last one waits, and counts from then.
      rested-an-hour: The hour that earns a Short Rest is counted from the last interruption.
    params:
      sleep:
        type: duration
        default: usual-sleep
        min: 0
        max: 8 hours
        about: How much of it is spent Unconscious.
      resume: {default: true, basis: decision, about: Whether to carry on after an interruption.}
    vars: {sleepy: sleep > 0, last-broken: -1 second}
    lasts: long-rest-length
    then:
      if: rest-is-unsafe
      then: [{note: "has had only a Short Rest, for want of a safe haven"}, finish-short-rest, end]
      else: finish-long-rest
    on-change:
      if: "'sleep' in changed and not sleepy and sleep > 0"
      note: "has woken already, and spends what is left of this rest awake"
    parts:
      too-soon:
        while: rested
        pauses: [long-rest]
        on-start:
          note: "will not begin a new Long Rest for {rested.remaining}, as the last was so recent"
        on-end: {if: long-rest, set: {last-broken: long-rest.elapsed}}
      unsafe:
        while: rest-is-unsafe
        on-start: {note: "is in no safe haven, so this will count only as a Short Rest"}
      night: {lasts: sleep, early: true, then: {set: {sleepy: false}}}
      up-and-about: {while: sleep > 0 and not sleepy and prone and can-stand, on-start: stand-up}
      asleep: {while: sleepy and not (rested or has(roused)), has: [unconscious]}
    after:
      "damage and hp, interrupt-rest":
        if: elapsed > last-broken and not rested
        then:
          - note: the Long Rest is interrupted
          - start: disturbed-rest
            with:
              has-earned: "elapsed - max(last-broken, 0) >= short-rest-length"
              delay: 10 minutes if camp and tagged(damage) else 0 seconds
          - set: {last-broken: elapsed}
          - add: {remaining: 1 hour}
          - {hold: {lasts: 1 hour, pauses: [night]}, name: roused}

  disturbed-rest:
    about: >-
      What follows when a Long Rest is interrupted. An unbroken hour counts as a Short Rest, and
      the GM decides whether the Long Rest goes on.
    hidden: true
    rulings:
      the-encounter-comes-first: After harm in camp, this waits ten minutes for any fight to be over.
    params:
      has-earned: {default: false, about: Whether the rest had run unbroken for an hour.}
      delay: {default: 0 seconds, about: How long it is until things are quiet again.}
      hit-dice: *most-dice
    on-restart: []
    lasts: delay
    then:
      - {if: has-earned and hp > 0, then: close-short-rest}
      - if: long-rest
        then:
          - {decide: goes-on, ask: "Does the Long Rest go on?", default: long-rest.resume}
          - {if: not goes-on, end: long-rest}
      - end

  resting:
    about: A Long Rest now, and another whenever the last is 16 hours past. For days of downtime.
    rulings:
      downtime-sleep: These nights are not played out as Unconscious, so plans can act at any hour.
    parts:
      bedtime:
        while: hp > 0 and not (long-rest or rested)
        first: 0
        do: {start: long-rest, with: {sleep: 0}}

  rested:
    about: For 16 hours after a Long Rest, the next cannot begin to count.
    hidden: true
    relentless: true
    lasts: 16 hours
    on-restart: {set: {remaining: 16 hours}}

procedures:
  close-short-rest:
    about: Gives the benefits of a Short Rest. A player who rolls says how many Hit Dice to spend.
    do:
      - if: healable > 0 and hit-dice-left > 0
        decide: hit-dice
        ask: How many Hit Dice does the player spend, at most?
        players-call: true
      - finish-short-rest: hit-dice

  spend-hit-dice:
    about: Spends Hit Point Dice one at a time, until there is nothing to heal.
    params:
      most: {type: whole}
      least-healed: {type: whole, about: By each die.}
    needs: healable > 0
    do:
      - let: {had: hit-dice-left}
      - repeat: min(most, had)
        until: healable <= 0
        do:
          - heal: {hp: "max(least-healed, die(next-hit-die) + modifier(constitution))"}
            as: hit-point-die
          - add: {hit-dice-spent: 1}
      - if: had > hit-dice-left
        note: "has spent {had - hit-dice-left} of {had} Hit Dice, leaving {hit-dice-left}"

actions:
  finish-short-rest:
    about: The benefits of a Short Rest at once, without the clock moving.
    rulings:
      largest-die-first: A creature with Hit Point Dice of several sizes spends the largest first.
    params:
      hit-dice: {type: whole, default: all-hit-dice, min: 0, about: The most dice to spend.}
    needs: hp > 0 and not dead
    do:
      - {if: healable > 0 and hit-dice-left == 0, note: has no Hit Point Dice left to spend}
      - {spend-hit-dice: hit-dice, least-healed: 1}

  finish-long-rest:
    about: The benefits of a Long Rest at once, without the clock moving.
    needs: hp > 0 and not dead
    do:
      - end: drain or day-on-the-road
      - {heal: {hp: hp.lost, exhaustion: 1}, as: overnight}
      - set: {hit-dice-spent: 0, temp-hp: 0, hours-travelled: 0}
      - start: rested
      - end: long-rest

  interrupt-rest:
    about: Initiative is rolled, a levelled spell is cast, or an hour goes on hard activity.
    needs: short-rest or long-rest or recuperation
    do: []
