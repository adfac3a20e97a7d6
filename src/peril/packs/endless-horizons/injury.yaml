# Wounds, going down, death, rest and treatment.

settings:
  failed-treatment-time:
    default: 1 hour
    min: 0
    basis: assumed
    about: How long a treatment that fails takes, before the patient can be treated again.

vars:
  treatable-at: 0 hours

rules:
  injury:
    about: >-
      Each hit calls for a toughness roll against its damage, and the shortfall becomes wounds.
      Below 0 HP a second roll, against the deficit, keeps the character awake.
    always: true
    rulings:
      killing-blow: The hit that kills still has its wound roll, but no roll to stay awake.
    adjusts: {hp: -wounds}
    after:
      damage and hp:
        - let: {choking: tagged(suffocation)}
        - if: dealt > 0
          then:
            - toughness: dealt
              tags: [wounding]
              fail: {damage: {wounds: -margin}}
            - if: not unconscious and not past-saving
              then:
                - if: choking and hp <= 0
                  then: {start: unconscious}
                - if: not choking and hp < 0
                  toughness: -hp
                  tags: [staying-awake]
                  fail: {start: unconscious}

  resting:
    about: Each week of rest gives back 1 HP on a constitution check against the wounds carried.
    rulings:
      week-of-rest: The week is counted from when the character is both resting and hurt.
      treated-instead: Treatment's point a day replaces the weekly check.
    parts:
      natural-healing:
        while: hp.lost > 0 and not treated
        every: 7 days
        do:
          check: constitution
          dc: wounds
          pass: {heal: {hp: 1}}

conditions:
  unconscious:
    about: Takes no actions, and cannot dodge, jump or beat out flames.
    rulings:
      waking: Healing that leaves HP above 0 wakes the character, and so does resuscitation.
    bans: [action and not befalls, voluntary]
    alert: true
    after:
      heal and hp: {if: hp > 0, then: end}

  dead:
    about: HP has reached minus the present maximum, or wounds have taken the whole maximum.
    when: past-saving
    final: true
    bans: [all]

  treated:
    about: Gains 1 HP a day for a week.
    benign: true
    rulings:
      treated-again: A new treatment renews the week, without putting off the day's point.
    on-restart: {set: {remaining: 7 days}}
    lasts: 7 days
    inclusive: true
    every: 1 day
    do: {heal: {hp: 1}}

formulas:
  past-saving: hp <= -hp.max or hp.max <= 0
  on-oneself: 2 if actor == me else 0
  best-care: >-
    'first-aid' if actor.first-aid > actor.medicine else 'medicine'

actions:
  hurt:
    about: One hit from outside this chapter, such as a bullet, with its wound roll.
    tags: [befalls]
    params:
      amount: {default: 1d6, type: whole, min: 0, basis: decision}
    needs: not dead
    do: {damage: {hp: amount}}

  treat:
    about: >-
      Diagnosis and then treatment, at one DC: the HP lost or the wounds, halved for medicine, and 2
      more to treat oneself. Success gives a week of healing, or removes one wound.
    params:
      heals:
        default: hp
        choices: [hp, wounds]
      skill:
        default: best-care
        type: stat
        tagged: medical
        about: Left out, it is the one in which the carer ranks higher, and medicine on a tie.
    rulings:
      half-dc: Medicine's half is rounded down.
      misdiagnosis: A failed diagnosis takes its shortfall off the treatment roll.
      retries: A failure takes its time. The GM says how soon another may follow a success.
    needs: not dead and (wounds if heals == 'wounds' else hp.lost) > 0
    do:
      if: clock < treatable-at
      then: {note: "The treatment that failed takes another {treatable-at - clock}."}
      else: diagnose-and-treat

procedures:
  diagnose-and-treat:
    about: The two checks of one treatment.
    do:
      - let:
          harm-done: wounds if heals == 'wounds' else hp.lost
          difficulty: (harm-done // 2 if skill == 'medicine' else harm-done) + on-oneself
      - check: skill
        dc: difficulty
        by: actor
        tags: [diagnosis]
      - let: {diagnosis-margin: margin}
      - check: skill
        dc: difficulty
        extra: diagnosis-margin
        by: actor
        tags: [treatment]
        pass:
          - if: heals == 'wounds'
            then: {heal: {wounds: 1}}
            else: {start: treated}
        fail: {set: {treatable-at: clock + failed-treatment-time}}
