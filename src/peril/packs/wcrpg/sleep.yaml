settings:
  microsleeps:
    default: false
    basis: decision
    about: Whether a narrowly failed Check can make the sleep-deprived nod off.

vars:
  sleep-debt: 0

formulas:
  felled-by-sleep-debt: nhp <= 0 and nhp + harm(nhp, lost-sleep) > 0
  hours-since-midnight: time-of-day / 1 hour
  "night-so-far(routine)": min(hours-since-midnight, routine if routine > 0 else sleep-needed)

conditions:
  asleep:
    about: In ordinary sleep.
    bans: [action and not decree]

  sleep-deprived:
    about: In sleep debt. Each hour of it is -1 on Checks and Saves.
    rulings:
      sleep.repayment.damage: The penalty eases with the debt, but nothing heals until it is paid.
      sleep.microsleep.short: Only Checks bring a microsleep, and only with a debt of 5 or more.
    while: sleep-debt > 0
    has: [fatigued]
    penalties: {"check, save": sleep-debt}
    locks: [lost-sleep]
    after:
      check:
        if: microsleeps and not (passed or unconscious) and -margin < sleep-debt and sleep-debt >= 5
        start: microsleep

  microsleep:
    about: Unconscious for a round for each 5 hours of sleep debt.
    has: [unconscious]
    lasts: (sleep-debt // 5) rounds

rules:
  sleep-deprivation:
    about: From now on the character must `sleep`. Each hour missed is a point of debt and of NHP.
    params:
      sleeps:
        default: 0
        min: 0
        max: 24
        about: Hours slept as a routine, from each midnight.
      slept:
        default: night-so-far(sleeps)
        min: 0
        max: 24
        basis: decision
        about: Hours slept already on the first day. Left out, the routine or the full need.
      debt: {default: 0, type: whole, min: 0, about: Hours that have been missed already.}
    on-start: {if: debt > 0, then: {miss-sleep: debt}}
    on-change:
      - if: "'debt' in changed"
        note: That was only the debt to begin with. Set sleep-debt to alter what is owed now.
      - if: "'sleeps' in changed"
        then: {note: The new routine begins at the next midnight.}
        else:
          if: "'slept' in changed"
          note: "The hours already slept were counted at the start, and cannot be altered now."

  sleep:
    about: Go to sleep. Hours past the day's need pay off debt. Stop it to wake early.
    params:
      hours: {default: sleep-needed, type: number, min: 0}
    has: [asleep]
    lasts: (hours) hours
    on-restart: [retune, {set: {remaining: (hours) hours}}]

  sleepers-day:
    about: Books the missed hours at the end of each day.
    rulings:
      sleep.debt.accrual: Debt is booked at midnight, and only whole missed hours count.
    tags: [need]
    hidden: true
    while: (sleep-deprivation or sleep-debt > 0) and sleep-needed > 0 and nhp > lowest-nhp
    on-start:
      begin-the-day: >-
        sleep-deprivation.slept if sleep-deprivation else night-so-far(sleep-deprivation.sleeps)
    parts:
      timetable: # set afresh after a pause, to keep its hour
        after:
          end and (benched or dead): {go: midnight}
        stages:
          midnight:
            hidden: true
            every: until(0 hours)
            do:
              - if: sleep-deprivation
                then: {within: sleep-quota, do: {miss-sleep: remaining // 1 hour}}
              - begin-the-day: night-so-far(sleep-deprivation.sleeps) # late, after stasis
    on-end: {end: sleep-quota}

  sleep-quota:
    about: Runs down during sleep. Once it is met, each further hour pays off a point of debt.
    rulings:
      sleep.debt.unconscious: Time spent Unconscious counts as sleep.
    tags: [need]
    hidden: true
    pauses: {sleep-quota: not (asleep or unconscious)}
    params: {credit: {default: 0, min: 0, about: Hours slept before it began.}}
    lasts: (max(sleep-needed - credit, 0)) hours
    then:
      hold:
        parts:
          repayment:
            while: sleep-debt > 0
            early: true
            every: 1 hour
            do:
              - add: {sleep-debt: -1}
              - end: collapsed

  collapsed:
    about: At 0 NHP for lack of sleep, and Unconscious until an hour of the debt is paid.
    rulings:
      sleep.repayment.waking: >-
        The sleeper then wakes even at 0 NHP, until any more are lost. Someone whom other damage
        alone would leave at 0 NHP does not.
    tags: [need]
    affliction: true
    known-as: self
    has: [unconscious]
    on-end: {if: felled-by-sleep-debt, start: roused}
    parts:
      paid-up: {when: sleep-debt == 0, on-start: end}

  roused:
    about: Awake again after a collapse from lack of sleep, though still at 0 NHP or less.
    hidden: true
    after:
      damage and nhp: {if: dealt > 0, then: end}
      knock-out: end
    parts:
      healed: {when: not felled-by-sleep-debt, on-start: end}

procedures:
  begin-the-day:
    about: Sets the day's quota of sleep, and puts to bed whoever has a night's sleep to come.
    params:
      hours-slept: {type: number}
    do:
      - end: sleep-quota
      - {start: sleep-quota, with: {credit: hours-slept}}
      - if: sleep-deprivation and sleep-deprivation.sleeps > hours-since-midnight
        start: sleep
        with: {hours: sleep-deprivation.sleeps - hours-since-midnight}
  miss-sleep:
    params: {missed: {type: whole}}
    do:
      if: missed > 0
      then:
        - add: {sleep-debt: missed}
        - {damage: {nhp: missed}, as: lost-sleep}
        - {if: felled-by-sleep-debt, start: collapsed}

tags: [lost-sleep]
