# Diagnosis and treatment. The medic is the plan's `by`, and the patient its `who`.
settings:
  losses-after-cure:
    default: false
    basis: ruling
    about: Whether a cured patient goes on taking losses in the day or two before recovery.

tags: [diagnosis, treatment]

gear:
  medical-equipment:
    about: Instruments, books and tests, worth +20 to diagnose or treat.

effects:
  symptomatic: {combine: any, hidden: true, about: The GM's own diseases whose symptoms show.}

formulas:
  is-showing: symptomatic(self) if self is own-disease else stage == ill
  within-reach: not (place and doctor.place) or place == doctor.place
  is-unnamed: is-showing and not has-a-name
  is-being-nursed: has-a-name and not seems-cured
  equipment-bonus: 20 if equipment or medical-equipment else 0
  surgeon-bonus: 10 if surgeon else 0
  untrained: 0 if medic else 30
  new-symptoms-bonus: 10 if new-symptoms else 0
  # These read the disease in hand, as the medic sees it.
  has-a-name: diagnosed or believed != none
  diagnosis-given: self.id if diagnosed else believed
  seems-cured: cured or has(own and false-hope)

checks:
  medicine:
    about: The medic's Sagacity test, to diagnose or to treat.
    tags: [sagacity]
    params:
      equipment: false
      new-symptoms: false
    roll: d100
    at-most: sagacity + equipment-bonus + surgeon-bonus + new-symptoms-bonus - untrained + bonuses
    results: {matched: doubles}

actions:
  diagnose:
    about: >-
      A test to name each disease whose symptoms show. A matched failure gives a wrong name, which
      is believed for a day per 10 points of the margin.
    rulings:
      next-day: A patient has one attempt at each disease between midnight and midnight.
      round-up: The days that it takes to see a mistake are rounded up.
      wrong-name: The wrong name is that of another ordinary disease, picked at random.
    params:
      disease:
        type: list
        tagged: medical-case
        default: running(medical-case)
        about: Which of them to look at.
      equipment: {default: false, about: "Equipment is to hand, though the medic carries none."}
      new-symptoms:
        default: false
        about: Gives a retry +10 for symptoms of the GM's own. The book's are noticed unasked.
    needs: those(disease, is-showing) and not (dead or actor.dead)
    do: {each: illness, in: disease, do: {within: illness, do: examine}}

  treat:
    about: >-
      The daily test for each diagnosed disease. A matched success cures in a day or two, a success
      halves the day's losses and helps that night's rest, and a matched failure doubles them.
    rulings:
      daily: There is one test between midnights, and it holds for 24 hours or until the next.
      losses: Only new losses are halved or doubled, and not a penalty that lasts all the illness.
      false-cure: What looks like a cure of the wrong disease stops treatment for a day or two.
      halving: The day's total is halved, and rounded down.
      cured: A cured disease gets no worse, but its penalties stay until the patient recovers.
    params:
      disease:
        type: list
        tagged: medical-case
        default: running(medical-case)
        about: Which of them to treat.
      equipment: {default: false, about: "Equipment is to hand, though the medic carries none."}
      clean-water:
        {default: true, basis: decision, about: "Without it, nothing can be done for cholera."}
      antibiotics:
        {default: true, basis: decision, about: "Without them, a plain success won't check plague."}
    needs: those(disease, is-showing and not seems-cured) and not (dead or actor.dead)
    do:
      - {each: illness, in: disease, do: {within: illness, do: nurse}}
      - touch-wounds

rules:
  daily-rounds:
    about: Started on a medic, who each day diagnoses and then treats the ill in the same place.
    params:
      at: {default: 8 hours, min: 0, max: 24 hours, about: The time of day of the rounds.}
    parts:
      timetable: # set afresh after a pause, to keep its hour
        after:
          end and (benched or dead): {go: on-duty}
        stages:
          on-duty:
            hidden: true
            every: until(at)
            do:
              - let: {doctor: me}
              - each: patient
                in: party
                do:
                  within: patient
                  do:
                    if: within-reach and not (dead or benched)
                    then:
                      - let: {unnamed: "those(running(medical-case), is-unnamed)"}
                      - {if: unnamed, diagnose: unnamed, by: doctor}
                      - let: {named: "those(running(medical-case), is-being-nursed)"}
                      - {if: "those(named, is-showing)", treat: named, by: doctor}

  wrong-diagnosis:
    about: Picks the name that a mistaken medic gives to an illness, with a die that no player sees.
    hidden: true
    params:
      illness: {type: rule, tagged: medical-case, about: The disease that the patient really has.}
    on-start:
      - let: {wrong: pick(rules(mundane and not (illness or anthrax and illness is anthrax)))}
      - {within: illness, do: {set: {believed: wrong}}}
      - end

procedures:
  symptoms:
    about: Marks a change that a puzzled medic can use.
    do: {set: {changed: true}}

  examine:
    about: One attempt to diagnose the disease in hand.
    needs: is-showing
    do:
      if: has-a-name or has(own and puzzled)
      then:
        if: has-a-name
        then: {note: "The medic is sure that it is {diagnosis-given}."}
        else: {note: There is nothing more to be learnt today.}
      else:
        - medicine: equipment
          new-symptoms: examined and (changed or new-symptoms)
          by: actor
          tags: [diagnosis]
        - set: {examined: true, changed: false}
        - if: passed
          then:
            - set: {diagnosed: true, believed: self.id}
            - note: The diagnosis is {believed}.
          else:
            if: matched
            then: {misdiagnose: (ceil(-margin / 10)) days}
            else:
              - note: The medic cannot tell what it is.
              - {hold: {like: until-midnight}, name: puzzled, ends-with: rule}

  misdiagnose:
    about: The medic believes in another disease for a time.
    params: {time: {type: duration}}
    do:
      - {start: wrong-diagnosis, with: {illness: self.id}}
      - note: The diagnosis is {believed}.
      - if: time <= time-left()
        then: {note: "For the GM: that is wrong, as the medic will see in {time}."}
        else: {note: "For the GM: that is wrong, and the medic will not see it in time."}
      - hold:
          lasts: time
          then:
            - note: The medic sees that it is not {believed}.
            - set: {believed: none}
            - release: own and false-hope
            - release: this
        name: misdiagnosed
        ends-with: rule

  nurse:
    about: >-
      One day's treatment of the disease in hand. The medic goes by the diagnosis, so a false one
      calls for the same rolls as a true one.
    needs: is-showing and not seems-cured
    do:
      if: not has-a-name
      then: {note: Treatment has to wait for a diagnosis.}
      else:
        if: diagnosis-given is incurable or diagnosis-given is cholera and not clean-water
        then: {note: The treatment can do no good.}
        else:
          if: has(own and treated-today)
          then: {note: Today's treatment has been given already.}
          else: try-remedies

  try-remedies:
    about: The day's test, and what comes of it.
    do:
      - {hold: {like: until-midnight}, name: treated-today, ends-with: rule}
      - release: own and (eased or worsened)
      - {medicine: equipment, by: actor, tags: [treatment]}
      - {if: not diagnosed, note: "For the GM: the treatment can do no good."}
      - if: passed and matched
        then:
          - let: {delay: "min(1d2 days, time-left())"}
          - if: diagnosed
            then: [{set: {cured: true}}, {hold: [recovering: delay], ends-with: rule}]
            else: {hold: {lasts: delay, inclusive: true}, name: false-hope, ends-with: rule}
      - if: diagnosed and passed and not matched
        then:
          - {hold: [eased], ends-with: rule}
          - {hold: {like: well-nursed}, name: well-nursed, ends-with: nothing}
          - if: has(own and spreading) and antibiotics and plague-checked-by == success
            then: [{release: own and spreading}, {note: It will not reach the lungs.}]
      - if: diagnosed and not passed
        then:
          if: matched
          then: {hold: [worsened], ends-with: rule}
          else: {note: The treatment makes no difference today.}

templates:
  until-midnight:
    about: Lasts for the rest of the day, however much of it is spent on the bench or dead.
    lasts: until(0 hours)
    after:
      end and (benched or dead):
        set: {remaining: until(0 hours) if elapsed <= time-of-day else 0 seconds}
  recovering:
    about: A cure, which takes a day or two to show.
    params: {takes: 1d2 days}
    lasts: takes
    inclusive: true
    on-start:
      if: takes > 0 hours
      then: {note: "The disease is cured, and the symptoms will pass in {takes}."}
      else: {note: "The disease is cured, and the symptoms pass."}
    then: end
    before:
      damage and own: {if: not losses-after-cure, then: cancel}
      drain and own: {if: not losses-after-cure, then: cancel}
  one-day-of-losses:
    about: Takes in the loss on its first second or the one on its last, but never both.
    lasts: 1 day
    inclusive: true
    after:
      damage and own: &a-second-less {if: remaining == 1 day, set: {remaining: 1 day - 1 second}}
      drain and own: *a-second-less
  eased:
    about: A day of successful treatment.
    like: one-day-of-losses
    vars: {today: 0}
    on-start: {note: The day's losses are halved.}
    before:
      damage and own:
        - add: {today: amount}
        - set: {amount: today // 2 - (today - amount) // 2}
      drain and own: {set: {points: points // 2}}
  well-nursed:
    about: Successful treatment helps that night's rest.
    lasts: 1 day
    inclusive: true
    bonuses: {rest: 10}
    after:
      test and rest: {release: this}
  worsened:
    about: A day of botched treatment.
    like: one-day-of-losses
    on-start: {note: A complication doubles the day's losses.}
    before:
      damage and own: {set: {amount: amount * 2}}
      drain and own: {set: {points: points * 2}}
