settings:
  any-fight-breaks-a-rest:
    default: false
    basis: ruling
    about: >-
      Whether any fighting or spellcasting spoils a Long Rest. If not, it takes an hour of strenuous
      activity in all.
  awake-after-damage:
    default: 10 minutes
    min: 1 second
    basis: assumed
    about: How long a sleeper who is hurt stays awake.

formulas:
  hit-dice-regained: max(all-hit-dice // 2, 1)
  rest-gap: 24 hours - min(long-rest-length, 8 hours)

rules:
  short-rest:
    about: An hour's break, then Hit Dice may be spent. If interrupted, it gives nothing.
    rulings:
      rest-lost-at-zero: Someone who is stable at 0 Hit Points can take a Short Rest.
    on-start: []
    parts:
      cut-short: {while: dying or dead}

  long-rest:
    about: >-
      Eight hours, mostly asleep, and only one counts in 24 hours. Restores all Hit Points and half
      of the Hit Dice. With food and drink, it lifts a level of Exhaustion. After an hour of
      strenuous activity it must begin again.
    rulings:
      sleep-comes-first: The sleep comes first, and the watch or other light activity after it.
      early-rest-waits: A rest that would end within 24 hours of the last one waits to begin.
      rested-an-hour: removed
      strain-adds-up: All of a rest's interruptions count towards the hour.
      some-food-and-drink: >-
        Everyone has had food and drink unless hunger or thirst is being counted. Then any amount
        will do, if it was had today or yesterday, or is at hand.
    params:
      resume: {about: Whether to begin again after an hour's interruption.}
    vars: {last-broken: removed, strain: 0 seconds}
    parts:
      too-soon:
        on-start:
          note: "will not begin a new Long Rest for {rested.remaining}, as a day allows one"
        on-end: removed
    after:
      replace: true
      damage and hp: {hold: {lasts: awake-after-damage, pauses: [night]}, name: roused}
      interrupt-rest:
        if: not rested
        then:
          - add: {strain: time}
          - if: strain < 1 hour and not any-fight-breaks-a-rest
            then:
              - note: "is up for {time}, which does not spoil the Long Rest"
              - {hold: {lasts: time, pauses: [night]}, name: roused}
            else:
              - note: the Long Rest is spoilt
              - decide: goes-on
                ask: Does the Long Rest begin again?
                default: resume
                together: true
              - if: goes-on
                then:
                  - note: "will lie down again in {time}"
                  - {start: broken-night, with: {time: time, sleep: sleep}}
              - end

  disturbed-rest: removed

  broken-night:
    about: The activity that spoilt a Long Rest, after which the rest begins again.
    hidden: true
    params:
      time: 1 hour
      sleep: 6 hours
    lasts: time
    then: [end, {start: long-rest, with: {sleep: sleep}}]
    after:
      start and (travel or long-rest): end

  rested:
    about: After a Long Rest, the next cannot begin until it would end 24 hours after that one.
    lasts: rest-gap
    on-restart: {set: {remaining: rest-gap}}

  resting:
    about: A Long Rest now, and another every 24 hours. For days of downtime.

actions:
  finish-short-rest:
    needs: not (dying or dead)
    do:
      - {if: healable > 0 and hit-dice-left == 0, note: has no Hit Dice left to spend}
      - {spend-hit-dice: hit-dice, least-healed: 0}

  finish-long-rest:
    rulings:
      exhaustion-lifts-first: A level of Exhaustion goes first, so healing fills the new maximum.
      last-spent-come-back: Of Hit Dice of several sizes, those spent last come back first.
    do:
      - end: drain or day-on-the-road
      - {heal: {exhaustion: 1}, as: overnight}
      - {heal: {hp: hp.lost}, as: overnight}
      - set:
          hit-dice-spent: max(hit-dice-spent - hit-dice-regained, 0)
          temp-hp: 0
          hours-travelled: 0
      - start: rested
      - end: long-rest

  interrupt-rest:
    about: >-
      Fighting, casting spells or marching. Any of it spoils a Short Rest, and an hour in all spoils
      a Long Rest.
    params:
      time: {default: 1 minute, min: 1 second, basis: decision, about: How long it goes on.}
