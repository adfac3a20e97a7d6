tags: [fighting-it-off]

settings:
  dawn:
    {default: 6 hours, min: 0, max: 24 hours, basis: assumed,
     about: "Counted from midnight, in a game without a calendar."}

stats:
  ointment: {type: whole, default: 0, min: 0, about: Doses of ointment for Sight Rot.}

templates:
  contagion:
    about: Starting one is being exposed to it, if the creature is of a type that it affects.
    tags: [disease]
    rulings:
      immunity-cures: A creature that becomes immune to a contagion is rid of it.
    affliction: true
    known-as: none if not stage or stage == incubating else 'illness'
    params:
      affects: {type: list, default: [humanoid], about: The creature types that can catch it.}
      catch-dc: {type: whole, min: 1, about: The Constitution save to avoid infection.}
      infected: {default: false, about: "Skips that save: the creature has caught it."}
    on-start:
      - if: not creature-type in affects
        then: [{note: "has no hold on this type of creature"}, end]
        else: {if: not (infected or begun-at-a-stage), save: constitution, dc: catch-dc, pass: end}
    on-change:
      - if: "'affects' in changed or 'infected' in changed"
        note: has caught it already, and only a cure or ending it will undo that
      - if: "'catch-dc' in changed"
        note: has caught it already, so that DC is only for those who might catch it from them
    parts:
      thrown-off: {while: prevents(self), on-start: [{note: is now immune to it}, end]}

  shrugged-off:
    hidden: true
    one-per: carrier
    params:
      carrier: {type: word}
    lasts: 24 hours
    relentless: true

rules:
  cackle-fever:
    like: contagion
    about: >-
      After 1d4 days, a level of Exhaustion that rest cannot lift, and fits of laughter when hurt.
      Three DC 13 saves, one after each Long Rest, end it.
    rulings:
      tainted-potion: A tainted potion allows no save; with infected false, DC 10 avoids it.
      fought-from-infection: The saves after Long Rests count during incubation too.
      fever-lifts: The fever's level of Exhaustion goes when the contagion does.
    catch-dc: 10
    infected: true
    params:
      dc: {type: whole, default: 13, min: 1, about: For the saves once it is caught.}
    vars: {successes: 0}
    stages:
      incubating: {lasts: 1d4 days}
      feverish:
        on-start: {damage: {exhaustion: 1}}
        locks: [exhaustion and own]
        after:
          damage and hp and not psychic:
            if: exhausted and not (dead or immune(exhaustion))
            save: constitution
            dc: dc
            fail:
              - {damage: {hp: 1d10}, as: psychic}
              - {start: laughing, with: {dc: dc}}
    after:
      finish-long-rest:
        - {save: constitution, dc: dc, tags: [fighting-it-off], pass: {add: {successes: 1}}}
        - {if: successes >= 3, then: [end, {start: immune-to-cackle-fever}]}
    on-end:
      - {heal: {exhaustion: "harm(exhaustion, own)"}, only: own}
      - end: laughing

  sewer-plague:
    like: contagion
    about: >-
      From filth or a carrier's bite. After 1d4 days, Exhaustion that a DC 11 save moves up or down
      each dawn. Long Rests do not heal, and Hit Point Dice give half.
    rulings:
      dawn-saves-follow-symptoms: The saves at dawn begin once the fatigue has set in.
      halved-die-by-die: Each Hit Point Die is halved by itself, rounding down.
    catch-dc: 11
    params:
      dc: {type: whole, default: 11, min: 1, about: For the saves at dawn.}
    stages:
      incubating: {lasts: 1d4 days}
      fatigued:
        on-start: {damage: {exhaustion: 1}}
        locks: {overnight: not immune(exhaustion)}
        before:
          heal and hit-point-die: {if: not immune(exhaustion), set: {amount: amount // 2}}
        parts:
          timetable: # set afresh after a pause, to keep its hour
            after:
              end and (benched or dead): {go: each-dawn}
            stages:
              each-dawn:
                hidden: true
                every: until('dawn') if today(dated) else until(dawn)
                do:
                  save: constitution
                  dc: dc
                  tags: [fighting-it-off]
                  pass: {heal: {exhaustion: 1}}
                  fail: {damage: {exhaustion: 1}}
          recovery: {while: exhaustion == 0, on-start: end}

  sight-rot:
    like: contagion
    about: From tainted water. Blinds at once, until cured by magic or by 72 hours under ointment.
    rulings:
      doses-overlap: A dose applied early starts a fresh 24 hours, and the overlap is wasted.
    affects: [beast, humanoid]
    catch-dc: 15
    known-as: "'illness' if infected or has(ointment-cure) else 'exposure'"
    parts:
      unchecked: {while: not salved, has: [blinded], pauses: [ointment-cure]}
      ointment-cure:
        on-start: {alert: Sight Rot takes hold.}
        lasts: 72 hours
        early: true
        then: end
    on-end: {end: salved}

  make-ointment:
    about: An hour's work with a Herbalism Kit makes one dose of ointment for Sight Rot.
    params:
      doses: {type: whole, default: 1, min: 1, max: 24, about: How many to make in a row.}
    on-start:
      if: not herbalism-kit
      refuse: making ointment needs herbalism-kit among the character's gear
    every: 1 hour
    do:
      - add: {ointment: 1}
      - {if: nth >= doses, then: end}

  recuperation:
    about: >-
      Complete rest for the infected. After every 3 unbroken days, a DC 15 save earns a day's
      Advantage against the contagion. Start resting as well, for the Long Rests.
    # Until there are symptoms, asking for its save would give the contagion away.
    known-as: self if has(feverish or fatigued or sight-rot) else none
    rulings:
      recuperation-restarts: Whatever would interrupt a Long Rest starts the 3 days again.
    parts:
      bed-rest:
        while: has(contagion)
        lasts: 3 days
        then:
          - set: {remaining: 3 days}
          - {save: constitution, dc: 15, pass: {start: rallying}}
        after:
          "damage and hp, interrupt-rest": {set: {remaining: 3 days}}

  close-quarters:
    about: >-
      Those in one place who share this stay within 10 feet, so Cackle Fever spreads among them,
      and Sight Rot too if they touch.
    rulings:
      spreads-from-infection: A carrier is catching during incubation, but not under ointment.
    params:
      touching: {default: false, about: Whether this creature makes skin contact with the others.}
    vars: {last-place: place}
    on-start: {start: contagion-spreads}
    on-restart: [retune, {start: contagion-spreads}]
    on-change: {start: contagion-spreads}
    parts:
      new-company:
        while: place != last-place
        on-start: [{set: {last-place: place}}, {start: contagion-spreads}]
    after:
      start and contagion: {start: contagion-spreads}
      end and (shrugged-off or contagion or salved or immune-to-cackle-fever):
        start: contagion-spreads

  contagion-spreads:
    about: The next turn at close quarters, when each creature is exposed to each carrier.
    shared: true
    hidden: true
    lasts: 1 round
    then:
      - end
      - each: sick
        in: those(party, close-quarters and has(contagion) and not dead)
        do:
          within: those(sick.nearby, close-quarters)
          do:
            - {risk-infection: cackle-fever, patient: sick}
            - {if: close-quarters.touching, risk-infection: sight-rot, patient: sick}

  meeting-a-carrier:
    about: The save against one carrier. It is a secret, unless failing it would show at once.
    hidden: true
    known-as: "'exposure' if illness is sight-rot else none"
    params:
      illness: {type: rule, tagged: contagion}
      patient: {type: word}
      dc: {type: whole}
    on-start:
      - save: constitution
        dc: dc
        tags: [illness]
        fail: {start: illness, with: {infected: true}}
        pass:
          if: illness is sight-rot
          then: {start: shrugged-off-sight-rot, with: {carrier: patient}}
          else: {start: shrugged-off-cackle-fever, with: {carrier: patient}}
      - end

  shrugged-off-cackle-fever:
    like: shrugged-off
    about: For a day after a successful save, that one carrier's Cackle Fever is harmless.
    before:
      risk-infection and cackle-fever: {if: patient == carrier, then: cancel}

  shrugged-off-sight-rot:
    like: shrugged-off
    about: For a day after a successful save, that one carrier's Sight Rot is harmless.
    before:
      risk-infection and sight-rot: {if: patient == carrier, then: cancel}

conditions:
  laughing:
    about: Incapacitated by Cackle Fever for up to a minute, with a save to stop after each turn.
    params:
      dc: {type: whole, default: 13}
    has: [incapacitated]
    lasts: 1 minute
    relentless: true
    every: 1 round
    turn: end
    do: {if: not dead, save: constitution, dc: dc, pass: end}
    on-restart: {set: {remaining: 1 minute}}

  immune-to-cackle-fever:
    about: Has thrown off Cackle Fever, and cannot catch it for a year.
    benign: true
    known-as: none
    lasts: 1 year
    relentless: true
    prevents: [cackle-fever]

  salved:
    about: Ointment holds Sight Rot at bay for 24 hours.
    benign: true
    lasts: 24 hours
    relentless: true
    on-restart: {set: {remaining: 24 hours}}

  rallying:
    about: Recuperation has paid off, with 24 hours of Advantage on saves to beat a contagion.
    benign: true
    known-as: none
    lasts: 24 hours
    relentless: true
    advantage: [fighting-it-off]

procedures:
  risk-infection:
    about: A Humanoid's save against catching a contagion from one particular carrier.
    params:
      illness: {type: rule, tagged: contagion}
      patient: {type: word}
    needs: >-
      patient.has(illness) and not (illness is sight-rot and patient.salved)
      and creature-type == humanoid and not (dead or has(illness) or prevents(illness))
    do:
      start: meeting-a-carrier
      with: {illness: illness, patient: patient, dc: patient.illness.catch-dc}

actions:
  come-near:
    about: Someone comes within 10 feet for a turn. Cackle Fever may pass either way.
    needs: (cackle-fever or actor.cackle-fever) and actor != me
    do:
      - let: {visited: me}
      - {risk-infection: cackle-fever, patient: actor}
      - {within: actor, do: {risk-infection: cackle-fever, patient: visited}}

  touch:
    about: Someone makes skin contact. Sight Rot may pass either way.
    needs: (sight-rot or actor.sight-rot) and actor != me
    do:
      - let: {touched: me}
      - {risk-infection: sight-rot, patient: actor}
      - {within: actor, do: {risk-infection: sight-rot, patient: touched}}

  apply-ointment:
    about: Use one of the giver's doses, to hold off Sight Rot for 24 hours.
    tags: [takes-an-action]
    needs: sight-rot and actor.ointment > 0 and not dead
    do:
      - {within: actor, do: {add: {ointment: -1}}}
      - start: salved

  cure-contagion:
    about: Ends every contagion on the creature, for a remedy of the GM's own.
    needs: has(contagion) and not dead
    do: {end: contagion}
