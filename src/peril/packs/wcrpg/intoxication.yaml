settings:
  coma-suffocates:
    default: false
    basis: decision
    about: Whether someone who drinks themselves Comatose also starts to suffocate.

vars:
  drink-tally: 0

effects:
  recent-drinks: {combine: sum, about: The drinks of the last three hours.}

tables:
  intoxication-band:
    about: By the tally of drinks, as a multiple of the Physique bonus.
    rows: {"< 0.5": tipsy, "< 1": merry, "< 1.5": drunk, "< 2": stupefied, else: dead-drunk}

formulas:
  present-band: intoxication-band(drink-tally / max(physique-bonus, 1))

templates:
  poor-judgment: {like: symptom, adjusts: {"crude, lecherous, impulsive": -by}}
  memory-lapse: {like: symptom, adjusts: {memory: -by}}
  numbness:
    about: Passes every Save against pain.
    bonuses: {save and pain: 999}
  sobering:
    about: A series each hour. After a month of them, the dice are rolled in bulk.
    parts:
      hourly:
        every: 1 hour
        do: {save: fortitude, times: saves - 1 if nth >= 3 else saves, pass: sober-up}
        lasts: 30 days
        inclusive: true
    lasts: 30 days
    inclusive: true
    then: {hold: [slow-sobering]}
  slow-sobering:
    about: The same series, rolled a week ahead as one pool. The earliest hour to pass sobers.
    rulings:
      poison.hangover.weekly: After a month, a week's series use the Fortitude that it began with.
    first: 0
    every: 1 week
    do:
      - let: {passing: 7 * 24}
      - repeat: saves - 1
        do: {set: {passing: count((passing)d100 >= 101 - chance(save(fortitude)))}}
      - if: passing > 0
        hold: {lasts: (passing)d168kl1 hours, then: sober-up}

procedures:
  take-a-round:
    about: Adds each drink and dose to the tally, and rolls its series.
    do:
      - repeat: drinks if drinks != none else 0 if doses else 1
        do:
          - add: {drink-tally: 1}
          - start: drink-in-the-blood
          - resist-drink: 2 + (recent-drinks - 1) // 3
      - repeat: doses if doses else 0
        do:
          - add: {drink-tally: 10}
          - resist-drink: 5
      - note: "The tally of drinks is {drink-tally}."
  resist-drink:
    params: {series: {type: whole}}
    do:
      - save: fortitude
        times: series
        fail: {if: stage != present-band, go: present-band}
      - {if: stage != sober, set: {saves: "max(saves, series)"}}
  sober-up:
    do: [{go: sober}, {set: {saves: 2}}, {start: hangover}]

rules:
  drink-in-the-blood:
    about: Counts one round's drinks for three hours.
    tags: [poison]
    separate: true
    hidden: true
    vars: {glasses: 1}
    on-restart: {add: {glasses: 1}}
    on-stop: []
    recent-drinks: {all: glasses}
    lasts: 3 hours

  intoxication:
    like: curable-poison
    about: >-
      Start it for each round. A drink takes two Fortitude Saves, and one more for each three past
      the first within three hours; a drug takes five. A passed hourly series leaves a hangover.
    rulings:
      poison.intoxication.count: A drug adds ten to the tally, and nothing to the three-hour count.
      poison.intoxication.rising: Resisted drinks count. Only a failed series changes the band.
      poison.intoxication.bands: A Physique bonus counts as at least 1.
      poison.intoxication.traits: One roll serves all three Complications. Sobering ends every loss.
      poison.hangover.easing: The longest series yet is the one to pass, less one from hour three.
      poison.hangover.series: One series sobers. A medical cure leaves no hangover and no tally.
    params:
      drinks: &helping
        default: none
        type: whole
        min: 0
        max: 100
        about: Left out, it is one, unless there are doses.
      doses: {<<: *helping, about: Of a recreational drug.}
    vars: {saves: 2, period: 1 hour, cured: true}
    affliction: stage != sober
    known-as: self
    on-start:
      - go: sober
      - take-a-round
      - set: {drinks: none, doses: none} # a later round brings its own
    on-restart: take-a-round
    on-change:
      - note: What has been taken stays taken. Start intoxication again for another round.
      - set: {drinks: none, doses: none}
    on-end: {if: cured, then: [{set: {drink-tally: 0}}, {end: "blackout, drink-in-the-blood"}]}
    parts:
      under-the-influence:
        while: stage != sober
        has: [sobering]
        locks: [own]
      worn-off:
        when: stage == sober and recent-drinks == 0
        on-start: [{set: {cured: false}}, end]
    stages:
      sober: {about: "Unaffected, though recent drinks still count towards the next."}
      tipsy:
        has: [{unsteadiness: 5}, {poor-judgment: 1}]
      merry:
        has: [{unsteadiness: 10}, {poor-judgment: 1d2}]
      drunk:
        has:
          - {unsteadiness: 20, poor-judgment: 1d5, slurred-speech: 5, blemish: 2, nausea: 1d10}
      stupefied:
        has:
          - {unsteadiness: 30, poor-judgment: 1d10, slurred-speech: 10, blemish: 2, nausea: 1d10}
          - {memory-lapse: 1d10}
          - numbness
        parts:
          passing-out:
            on-start:
              if: d% >= 50
              then: {start: blackout, with: {length: 1d2 hours}}
      dead-drunk:
        has:
          - {unsteadiness: 50, poor-judgment: 2d10, slurred-speech: 20, blemish: 2, nausea: 1d10}
          - {memory-lapse: 2d10}
          - numbness
        lasts: 1d2 hours
        then: {start: blackout, with: {length: 1d5 hours, deep: d% >= 50}}

  blackout:
    like: curable-poison
    about: Drunk to 0 NHP for a time, or into a coma at -200.
    known-as: self
    rulings:
      poison.intoxication.blackout: It runs its time even after sobering, and then its NHP return.
      poison.intoxication.coma: A coma is rolled at the blackout, and needs healing or a cure.
    params:
      length: {default: 1d2 hours, type: duration, min: 0}
      deep: {default: false, about: Whether it is a coma.}
    vars: {period: 1 hour, healed: false}
    on-start: {go: sunk if deep else out}
    on-restart: {if: stage == out, then: [retune, {go: sunk if deep else out}]}
    on-change:
      if: stage == out
      then: {if: deep, go: sunk}
      else: {note: "{me} is in a coma already, which only healing or a cure will end."}
    on-end:
      if: not healed
      then: {heal: {nhp: "harm(nhp, own)"}, only: own}
    stages:
      out:
        on-start: {reduce: {nhp: 0}}
        has: [unconscious]
        locks: [own]
        lasts: length
        then: end
      sunk:
        on-start: {reduce: {nhp: -200}}
        has: [comatose]
        parts:
          waking: {when: nhp > 0, on-start: [{set: {healed: true}}, end]}
          airway:
            on-start:
              - decide: chokes
                ask: Does the coma stop their breathing?
                default: coma-suffocates
              - {if: chokes, hold: {has: [suffocation], tags: [stops-breath]}}

  hangover:
    about: Follows sobering, for an hour a drink. The tally of drinks is wiped only when it ends.
    tags: [poison]
    affliction: true
    known-as: self
    has: [{nausea: {by: 1d10, lethal: 1d5}}, {headache: 1d10}, fatigued]
    adjusts: {senses: -1d5}
    lasts: (max(drink-tally, 1)) hours
    on-restart: {set: {remaining: (drink-tally) hours}}
    on-end: {if: not has(under-the-influence), set: {drink-tally: 0}}
