# A stage's `saves` are those that the book prints beneath it, under the next stage's number.
# `disease-roll(99)` is a d% on which 99 is the best result. Where the book pairs two symptoms under
# one penalty, the first stands for both.
rules:
  flu:
    about: An airborne virus. Most throw it off in days, but it can turn into pneumonia.
    like: disease
    vectors: [inhalation]
    incubation-period: 1d5 days
    medical-penalty: 10
    saves: 4
    recovery-delay: 2+1d10 hours
    stages:
      - has: [cough: 1d5, headache: 1d2, weakness: 1d5, infectious]
        lasts: 1d5 days
        saves: 4
      - has: &bad-flu
          [cough: 1d10, headache: 1d5, weakness: 1d5, fever: 1d5, fatigued, infectious, slowed: 2]
        lasts: 1d5 days
        saves: 4
      - has: *bad-flu
        on-start: {lose-share: 1/10}
        lasts: 5d5 hours
        saves: 5
      - on-start: {turn-into: pneumonia}

  rubeola:
    about: Measles. Very catching, seldom fatal, and never caught twice.
    rulings:
      disease.rubeola.immunity: Reaching any stage gives immunity, even by inoculation.
    like: disease
    vectors: [inhalation, ingestion]
    incubation-period: 7+1d5 days
    medical-penalty: 10
    saves: 4
    recovery-delay: 4+4d5 hours
    stages:
      - has: [runny-nose: 1d5, cough: 1d10, fever: 1d2, infectious]
        lasts: 5+1d2 days
      - has: [fever: 1d5, rash: {by: 1d5, stiffness: 1d2}, infectious]
        penalties: {check and other: 10}
        lasts: 5+1d2 days
        saves: 5
        failure: # Stage III
          table: disease-roll(99)
          rows:
            0: {go: dying}
            1-13: {turn-into: pneumonia}
            14-99: mend
    parts:
      antibodies:
        when: stage in [1, 2]
        on-start: {start: immune-to-rubeola}

  pneumonia:
    about: Inflamed lungs, in one of three forms. Symptoms pile up, and Stage IV leads to death.
    rulings:
      disease.pneumonia.stage-5: Stage V follows without Saves. Only antibiotics in IV prevent it.
      disease.pneumonia.stacking: What carries over counts once, and Stage II adds to Stage I.
      disease.pneumonia.sweating: Sweating takes a day off the time that one lasts without water.
      disease.pneumonia.cough: Any physical Check sets off the cough, even if forced. No Save does.
    like: disease
    vectors: [ingestion]
    incubation-period: 1d5 days
    medical-penalty: 5
    saves: 3
    recovery-delay: 2+1d5 days
    params:
      form:
        default: none
        choices: [idiopathic, bacterial, viral]
        about: Left out, it is rolled as the symptoms begin.
    stages:
      - on-start: find-pneumonia-form
        lasts: 10+4d5 days if form == idiopathic else 7+1d5 days
        saves: 0 if form == idiopathic else 4
        failure: {if: form == idiopathic, then: mend, else: next}
      - has: [nausea: {by: 1d10, lethal: 1d5}]
        lasts: 2+1d5 days
        saves: 5
      - on-start: {lose-share: 1/4}
        lasts: 2+1d5 days
        saves: 5
      - {lasts: 1d5 weeks, fatal: true}
      - like: death-stage
    parts:
      idiopathic:
        while: form == idiopathic and stage in [1, 2, 3, 4, 5]
        has: [cough: 1d5, fever: 1d5, headache: 1d2, fatigued, slowed: 3]
        penalties: {check and other: 5}
      bacterial:
        while: form == bacterial and stage in [1, 2, 3, 4, 5]
        has: [cough: 3d5, fever: 1d10, ache: 2d5, unsteadiness: 1d5, slowed: 2]
        adjusts: {days-without-water: -1}
      viral:
        while: form == viral and stage in [1, 2, 3, 4, 5]
        has: [cough: 1d5, ache: 1d5, fever: 1d5, headache: 1d2, fatigued, slowed: 2]
        penalties: {check and other: 15}
        after:
          check and physical: {damage: {nhp: 1}}
      resistant:
        while: form == viral and medicine-era != starfaring
        on-start:
          if: has(on-antibiotics and own)
          then:
            - release: on-antibiotics and own
            - note: The antibiotics fail, since only Starfaring ones work on viral pneumonia.
      unsettled:
        while: not form and medicine-era != starfaring
        after:
          treatment-works and own and treatment:
            note: That holds only if the pneumonia does not prove to be viral.
      from-stage-2:
        while: stage in [2, 3, 4, 5]
        on-start: find-pneumonia-form
        has: [difficulty-breathing: 2d10, confusion: 2d10]

  bronchitis:
    about: Inflamed airways. It kills nobody, but may come back for life and shorten it.
    rulings:
      disease.bronchitis.smoke: Smoke causes it only when the GM starts it.
      disease.bronchitis-chronic.cycle: The dice give each spell's length, and are rolled anew.
      disease.bronchitis-chronic.lifespan: The loss comes off the Lifespan on the sheet.
    like: disease
    vectors: [inhalation]
    incubation-period: 1d5 days
    medical-penalty: 0
    saves: 3
    vars: {subsided: false}
    locks: {own: not subsided}
    stages:
      - has: &early-bronchitis
          [sore-throat: 1d2, fever: 1d5, ache: 1d10, runny-nose: 1d5, fatigued, slowed: 2]
        lasts: 1+1d2 days
      - has:
          [cough: 1d10, sore-throat: 1d2, fever: 1d5, ache: 1d10, runny-nose: 1d5,
           fatigued, slowed: 2]
        adjusts: {sleep-needed: 2}
        penalties: {check and other: 10}
        lasts: 1+1d2 days
      - has: [cough: 1d10]
        on-start: {lose-share: 1/4}
        lasts: 1d5 weeks
        saves: 5
      - tags: [incurable]
        has: [chronic-bronchitis]
        on-start: {add: {lifespan: -3d5 / (12 if short-lived else 1)}}
        stages:
          coughing: {has: [cough: 1d10], lasts: 1d5 months}
          remission: {on-start: {set: {subsided: true}}, lasts: 2+2d5 months}
          flare: {has: *early-bronchitis, lasts: 1d5 months, then: {go: remission}}

  mind-fever:
    about: An inflamed brain, from fouled food or water. It kills some and makes carriers of a few.
    like: disease
    vectors: [ingestion]
    incubation-period: 9+1d5 days
    medical-penalty: 10
    saves: 5
    recovery-delay: 1d5 days
    stages:
      - has:
          [fever: 1d5, weakness: 1d5, headache: 1d5, poor-appetite: 1, blemish: 2,
           infectious, slowed: 2]
        bans: [lifting]
        lasts: 5+1d2 days
      - has:
          [fever: 1d5, weakness: 2d5, headache: 1d10, poor-appetite: 2,
           rash: {by: 1d5, stiffness: 1d2}, infectious, slowed: 2]
        bans: [lifting]
        penalties: {check and other: 20}
        lasts: 5+1d2 days
        saves: 6
        failure: # Stage III
          table: disease-roll(99)
          rows:
            0-19: {go: dying}
            20-99:
              - {if: disease-roll(99) <= 4 and not in-the-mind(self), start: mind-fever-carrier}
              - mend: 2+1d5 days

  phthisis:
    about: Consumption. It kills most of those whom it sickens, and sleeps for life in the rest.
    rulings:
      disease.phthisis.gate: Passing the Saves after Stage II leads on, and failing them kills.
      disease.phthisis.half: Stage III halves the normal maximum, until that stage ends.
      disease.phthisis.speed: In Stage IV one may go too fast, at one 1d5 for each such round.
      disease.phthisis-latency.cure: A cure leaves it latent. An inoculation leaves nothing.
    like: latent-disease
    vectors: [ingestion]
    incubation-period: 0 days
    medical-penalty: 15
    saves: 4
    stages:
      - tags: [symptomless]
        lasts: 2+1d5 weeks
        saves: 5
      - has:
          [weight-loss: {health-lost: 2, kilograms: 1d5}, fever: 1d5, poor-appetite: 1,
           fatigued, infectious, slowed: 3]
        adjusts: {sleep-needed: 1d5}
        on-start: {lose-share: 1/4}
        lasts: 2+2d5 weeks
        saves: 5
        success: next
        failure: {go: dying}
      - has: [cough: 2d10, difficulty-breathing: 2d10, slowed: 2]
        scales: {"hp, nhp": 1/2}
        lasts: 1d5 weeks
        saves: 5
      - has:
          [cough: 2d10, weight-loss: {health-lost: 2d5, kilograms: 2d10},
           difficulty-breathing: 3d10, chronic-phthisis]
        on-start:
          - {hold: [fatigued], name: worn-out, ends-with: nothing}
          - {start: lasting-loss, with: {hp-lost: hp.max // 10, nhp-lost: nhp.max // 10}}
        after:
          check and physical: {damage: {hp: 1}}
          hurry:
            if: speed > 1
            damage: {hp: "(rounds if speed > 2 else max(0, rounds - 2))d5"}
        lasts: chronic-phthisis-time(disease-roll(99), lasts)
        fatal: true
      - like: death-stage
        until-brain-death: true

  pox:
    about: Smallpox. It wastes the body, scars all who run its course, and may blind or kill.
    rulings:
      disease.pox.interval: The fatal loss of Physique is a point a minute.
      disease.pox.remaining: Stage V leaves a quarter of the points then held, but at least 1.
      disease.pox.reduced-to: Being reduced to a share is a ceiling, which neither heals nor stacks.
      disease.pox.blindness: The blindness is for good.
      disease.pox.skills: The -5 is on the DC of those Skills, not on their scores.
    like: disease
    vectors: [inhalation]
    incubation-period: 7+1d10 days
    medical-penalty: 15
    saves: 4
    stages:
      - has: [fever: 1d5, headache: 1d2, ache: 1d5, blemish: 1, fatigued, infectious, slowed: 1]
        on-start: {lose-share: 1/4}
        lasts: 10+3d5 hours
      - has:
          [fever: 1d5, headache: 1d5, ache: 1d5, rash: {by: 1d5, stiffness: 1d2},
           fatigued, infectious, reduced-to: 1/2, slowed: 1]
        lasts: 10+3d5 hours
      - has:
          [headache: 1d5, ache: 1d5, rash: {by: 1d10, stiffness: 1d5},
           fatigued, infectious, reduced-to: 1/4]
        lasts: 1d5 days
        saves: 6
        success: {go: 5}
      - on-start:
          table: disease-roll(99)
          rows:
            0-29: {go: dying}
            30-64: [start: blinded, next]
            65-99: [start: enfeebled, next]
      - has:
          [headache: 1d5, ache: 1d5, rash: {by: 2d5, stiffness: 1d5},
           fatigued, infectious, reduced-to: {share: 1/4, of-what-remains: true}]
        lasts: 2+1d5 days
      - has: [headache: 1d5, ache: 1d5, fatigued, infectious]
        on-start:
          - add: {comeliness: -1d10}
          - start: lasting-loss
            with: {hp-lost: ceil(hp.max / 10), nhp-lost: ceil(nhp.max / 10)}
        lasts: 2+1d5 days
        then: recover

tables:
  lung-form:
    about: The form that pneumonia takes, by d%.
    rows: {0-19: idiopathic, 20-69: bacterial, 70-99: viral}
  chronic-phthisis-time:
    about: How long Stage IV of phthisis lasts, by d%.
    rows:
      0-49: {lasts: 3+3d5 months}
      50-79: {lasts: 1d5 years}
      80-99: {lasts: 5+3d5 years}

procedures:
  find-pneumonia-form:
    about: Settles the form of a pneumonia. One that another disease caused is viral.
    needs: not form
    do:
      - set: {form: "viral if origin in [complication, relapse] else lung-form(disease-roll(0))"}
      - note: The pneumonia is {form}.

actions:
  hurry:
    about: Move faster than usual for some rounds on end. Chronic phthisis makes that costly.
    params:
      speed: {default: 2, min: 0, about: As a multiple of the normal rate. At most the pace.}
      rounds: {default: 1, type: whole, min: 1, max: 1000}
    needs: speed <= pace
    do: []

conditions:
  immune-to-rubeola:
    about: Has had rubeola, and cannot catch it again.
    benign: true
    known-as: none
    immunity: [rubeola]
  chronic-bronchitis:
    about: Has bronchitis for life, in spells.
    known-as: self if is-identified('bronchitis') else none
  mind-fever-carrier:
    about: Spreads mind fever for life. In time word gets round.
    known-as: none
    has: [contagious]
    spreads: [mind-fever]
    lasts: 2d5 months
    then: {add: {reputation: -10}}
  chronic-phthisis:
    about: Is hurt by physical Checks, by over twice normal speed, and by over two rounds of hurry.
    known-as: self if is-identified('phthisis') else none
  blinded:
    about: Cannot see at all.
    caps: {sight: -25}
  enfeebled:
    about: Left weak for good by the pox.
    penalties: {"power-skill, physique-skill": 5}
