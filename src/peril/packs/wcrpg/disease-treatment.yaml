# Medicine and psionics act on any disease from outside, by answering its procedures.
effects:
  in-the-mind: {combine: any, about: These diseases were inflicted by psionics.}

formulas:
  in-incubation: self is disease and stage == incubation
  calendar-day: (clock + start-time) // 1 day

templates:
  under-care:
    about: The rest of this stage goes as well as it can.
    before:
      gate and own: {set: {favoured: true}}
      disease-roll and own: {set: {favoured: true}}
    after:
      finish-stage and own: {release: this}

  cut-short:
    about: Recovery begins when this stage ends.
    before:
      finish-stage and own: {set: {cured: true}}
    after:
      finish-stage and own: {release: this}

  on-antibiotics:
    about: A shot has worked, so this stage is the last.
    like: cut-short

  weakened-strain:
    about: The disease ends with Stage I, and never lies dormant.
    like: cut-short
    before:
      recover and own: {set: {outright: true}}

procedures:
  tend:
    about: A medic turns to each of some diseases, and may catch them.
    params:
      cases: {type: list}
      method: {type: stat}
      risky: {type: flag}
    do:
      each: case
      in: cases
      do:
        - {within: case, do: {try-treatment: method}}
        - if: risky and case is disease and has(case) and not in-the-mind(case)
          then: {within: actor, do: {start: case}}
  try-treatment:
    about: The day's one medical Check against a disease.
    rulings:
      disease.care.futile: >-
        A treatment that cannot work is rolled like any other, so that the medic cannot tell. It
        does not use up the day's attempt at one that can.
    params:
      method: {type: stat}
      futile:
        default: has(incurable and own) or (method is treatment and has(resistant and own))
        type: flag
    do:
      - let: {suitable: (method is psychology) == in-the-mind(self)}
      - let: {can-work: suitable and not futile}
      - if: has(incurable and symptomless and own)
        then: {note: "{self} shows no symptoms, and treatment can do nothing for it."}
        else:
          if: calendar-day == (last-treated if can-work else last-treated-in-vain)
          then: {note: Today's one attempt has been made.}
          else:
            - if: can-work
              then: {set: {last-treated: calendar-day}}
              else: {set: {last-treated-in-vain: calendar-day}}
            - {check: method, by: actor, penalty: medical-penalty}
            - {if: passed and suitable, set: {diagnosed: true}}
            - if: can-work
              then: {if: passed, treatment-works: method}
              else: {note: "Whatever the roll, that treatment can do nothing for {self} now."}
  treatment-works:
    about: A medical Check against a disease has passed.
    params:
      method: {type: stat}
    do:
      if: method is treatment
      then:
        - {hold: {like: on-antibiotics}, name: on-antibiotics}
        - note: "Recovery will follow {'the first stage' if in-incubation else 'this stage'}."
      else:
        - {hold: {like: under-care}, name: under-care}
        - if: in-incubation
          then: {note: "If Stage I has Saves or a table, they will go as well as they can."}
          else: foretell
  foretell:
    about: Care has been given, and the present stage says what that will achieve.
    do: []
  implant:
    about: A mental disease begins, unless the victim has that disease already.
    params: {emulated: {type: rule}, overwhelming: false}
    do:
      if: has(emulated)
      then: {note: "{me} has {emulated} already."}
      else: {start: mental-disease, with: {disease: emulated, overwhelming: overwhelming}}
  antibiotics-given:
    about: A shot has been given, which matters to more than diseases.
    params:
      medic: {type: word}
    do: []

actions:
  care:
    about: A day's nursing. A passed Check secures the stage's best outcome, but no earlier end.
    rulings:
      disease.care.sign: The printed penalty comes off the DC.
      disease.care.best: >-
        The stage's Saves pass, and any table still to come in it gives its best row. Where there
        are no Saves, the next stage still follows. Care in incubation counts for Stage I.
    params:
      illness: &illness
        default: running(medical-case)
        type: list
        tagged: medical-case
        about: What to treat. Left out, each disease that the patient has.
      skill:
        default: "'specialized-medicine'"
        type: stat
        choices: [specialized-medicine, psychology]
        about: Psychology is for mental diseases, and only for them.
      exposes-medic: &exposes-medic
        {default: false, basis: decision, about: Whether the medic is exposed to the disease.}
    needs: has(medical-case and illness) and not dead
    do: {tend: illness, method: skill, risky: exposes-medic}

  antibiotics:
    about: A shot, by a Treatment Check. If it passes, the present stage is the last.
    rulings:
      disease.antibiotics.limit: Care and antibiotics share one attempt a day at each disease.
      disease.antibiotics.viruses: They work on viruses too, unless the disease says not.
      disease.antibiotics.endless: >-
        A shot in incubation cures after Stage I. A lifelong or death stage is past curing.
    params:
      illness: *illness
      exposes-medic: *exposes-medic
    needs: (has(medical-case and illness) or has(radiation-sickness)) and not dead
    do:
      - {tend: illness, method: treatment, risky: exposes-medic}
      - antibiotics-given: actor

  inoculation:
    about: Gives Stage I of a disease, and years of immunity. A failed Check also leaves a Wound.
    rulings:
      disease.inoculation.half: Half of 5 is 2, and half of 15 is 7.
      disease.inoculation.failure: Any result protects and gives Stage I; a critical gives the rest.
      disease.inoculation.onset: There are no Saves, the incubation is usual, and cover is at once.
      disease.inoculation.booster: Someone already immune gets the cover without falling ill.
    params:
      disease: {default: flu, type: rule, tagged: disease}
    needs: not has(disease) and not dead
    do:
      - if: disease.saves >= 5 and medicine-era != starfaring
        refuse: "only Starfaring medicine can inoculate against {disease}"
      - check: specialized-medicine
        by: actor
        penalty: disease.medical-penalty // 2
        has-criticals: true
        fail: {wound: 1, location: injection-site}
      - if: not immunity(disease) and not disease in unaffected-by
        then:
          - {start: disease, stage: incubation, with: {origin: inoculation}}
          - if: passed or not critical
            then: {within: disease, do: {hold: {like: weakened-strain}, name: weakened-strain}}
      - {start: inoculated, with: {against: disease}}

  mental-disease:
    about: Inflict a disease by Psychokinesis against the target's Fortitude, at some risk.
    tags: [secret]
    rulings:
      psionics.mental-disease.opposed: >-
        The Check must pass and the Save fail. Backlash is the greater of the user's shortfall and
        the target's margin of success.
    params:
      disease: &emulated {default: flu, type: rule, tagged: disease}
    needs: actor.psionic and not actor.psionically-spent and not dead
    do:
      - &no-immunodeficiency
        if: disease is immunodeficiency
        refuse: a mental disease cannot emulate immunodeficiency
      - {check: psychokinesis, by: actor, has-criticals: true}
      - let: {sent: passed, extreme: critical, shortfall: "max(0, -margin)"}
      - save: fortitude
        pass: {within: actor, do: {psionic-backlash: margin - shortfall}}
        fail: {if: sent, implant: disease, overwhelming: extreme}
      - if: extreme and not sent
        then: {within: actor, do: {implant: disease}}

settings:
  injection-site:
    default: arms
    choices: [head, eyes, body, arms, legs]
    basis: assumed
    about: Where a botched inoculation leaves its Wound.

conditions:
  inoculated:
    about: Immune to one disease for 2d10 years.
    benign: true
    one-per: against
    params:
      against: {default: flu, type: rule, tagged: disease}
    lasts: 2d10 years
    immunity: [against]
    on-restart: {set: {remaining: "max(remaining, 2d10 years)"}}

  stasis:
    about: Stops the clock of every disease. It cures nothing.
    benign: true
    rulings:
      disease.stasis.scope: >-
        Poisons, radiation and the body's needs stand still as well, and so does the suffocation of
        someone whose breath a poison has stopped. Other hazards of the place go on.
    pauses:
      medical-case, poison, radiation, need: true
      suffocation: has(stops-breath)

rules:
  mental-disease:
    about: A disease that psionics put there. Only Psychology can treat it.
    rulings:
      psionics.mental-disease.entry: It incubates as usual, with no more Saves, and never spreads.
      psionics.mental-disease.care: Psychology works as daily care does, even against a critical.
      psionics.mental-disease.sequel: A disease that it turns into is mental too.
    affliction: true
    known-as: none
    one-per: disease
    params:
      disease: *emulated
      overwhelming: {default: false, about: "A critical success, so every stage's Saves fail."}
    on-start:
      - *no-immunodeficiency
      - {if: not has(disease), start: disease, stage: incubation}
    on-end: {end: disease}
    in-the-mind: [disease]
    before:
      gate and disease: {set: {doomed: overwhelming}}
      turn-into and disease: {implant: sequel, overwhelming: overwhelming}
    after:
      end and disease: end
