# The two diseases that answer other diseases: latent phthisis and immunodeficiency.
settings:
  phthisis-latency-threshold:
    default: nineteen-or-more
    choices: [nineteen-or-more, nineteen-or-less]
    basis: ruling
    about: The d% that wakes latent phthisis. As printed it is 81%; the other reading gives 20%.

formulas:
  "wakes-phthisis(n)": n >= 19 if phthisis-latency-threshold == nineteen-or-more else n <= 19

tables:
  chronic-immunodeficiency-time:
    about: How long Stage II of immunodeficiency lasts, by d%.
    rows:
      0-19: {lasts: 1d10 weeks}
      20-39: {lasts: 2+1d10 months}
      40-59: {lasts: 1d5 years}
      60-79: {lasts: 5+1d10 years}
      80-99: {lasts: 3d10 years}
  opportunist:
    about: The disease that comes with Stage IV of immunodeficiency, by d%.
    rows: {0-32: flu, 33-66: pneumonia, 67-99: phthisis}

conditions:
  latent-phthisis:
    about: Carries phthisis without symptoms. Catching another disease may wake it.
    known-as: none

templates:
  latent-disease:
    about: Recovery only puts the disease to sleep, and another disease may wake it at Stage II.
    rulings:
      disease.phthisis-latency.threshold: It wakes on 19 or more, as printed.
      disease.phthisis-latency.trigger: >-
        The roll is made, if it is latent, when another disease is caught or follows from a third.
        An inoculation does not count.
    like: disease
    once-recovered: {go: latent}
    locks: {own: stage != latent}
    stages:
      latent:
        tags: [incurable, symptomless]
        has: [latent-phthisis]
        after:
          contract and not own and (exposure or complication): {if: wakes-phthisis(d%), go: 2}

  immunodeficiency-medicine:
    about: Industrial antibiotics hold Stage II still for a time, and Starfaring medicine cures.
    rulings:
      disease.immunodeficiency-treatment.pause: >-
        The countdown, the monthly loss and the present spell all stand still.
      disease.immunodeficiency-treatment.cure: >-
        Either medical Check cures, at any stage. Symptoms go at once, and the Recuperation comes
        back with recovery. Permanent losses stay.
    stages:
      clearing: {tags: [incurable, symptomless], lasts: 1d5 weeks, then: recover}
    before:
      try-treatment and own and medicine-era != starfaring:
        if: not (medicine-era == industrial and method is treatment and stage == 2) or has(dosed)
        set: {futile: true}
      treatment-works and own:
        - cancel
        - if: medicine-era == starfaring
          then: [{go: clearing}, {note: "The symptoms end, and recovery follows in 1d5 weeks."}]
          else:
            - note: Stage II stands still for 1d5 weeks. Another dose can be given a day after that.
            - hold:
                stages:
                  held-back: {lasts: 1d5 weeks, pauses: [chronic-immunodeficiency]}
                  progressing: {lasts: 1 day}
              name: dosed

rules:
  immunodeficiency:
    about: A virus that wears the body's defences away over years, until another disease kills.
    rulings:
      disease.immunodeficiency.hp: Stage I costs no NHP, and only its worse form costs HP for good.
      disease.immunodeficiency.health: Only the Recuperation lost in Stage II costs Health.
      disease.immunodeficiency.threshold: Stage IV comes as soon as Recuperation is -51 or less.
      disease.immunodeficiency.relapse: >-
        A cure or latency counts as recovery, and the same disease comes back. If flu turns into
        pneumonia, that comes back from then on.
    like: [disease, immunodeficiency-medicine]
    vectors: [injection]
    incubation-period: 15+3d5 days
    medical-penalty: 20
    saves: 5
    vars: {drained: 0}
    adjusts: {recuperation: -drained}
    stages:
      - vars: {severe: disease-roll(0) >= 50}
        has: [fever: 1d2, blemish: 1d2, poor-appetite: 1, infectious]
        parts:
          mild:
            while: not severe
            has: [sore-throat: 1d2, ache: 1d5]
            on-start: {damage: {hp: hp.max // 10}}
          grave:
            while: severe
            has:
              [headache: 1d5, nausea: 1d5, weight-loss: {health-lost: 2, kilograms: 1d5},
               ache: 1d10, confusion: 2d10]
            on-start: {start: lasting-loss, with: {hp-lost: hp.max // 10}}
        lasts: 1+1d5 weeks
      - tags: [chronic-immunodeficiency]
        has: [infectious]
        parts:
          spells:
            stages:
              flare: {has: [fever: 1d5, sore-throat: 1d2, ache: 1d5], lasts: 1d5 months}
              remission: {lasts: 1d10 months, then: {go: flare}}
        every: 1 month
        do:
          - add: {drained: 1}
          - {if: nth % 5 == 0, add: {health: -1}}
        lasts: chronic-immunodeficiency-time(disease-roll(99), lasts)
      - has: [infectious]
        every: 1 day
        do: {add: {drained: 1}}
        parts:
          defenceless: {when: recuperation < -50, on-start: next}
      - has: [infectious]
        vars: {infection: opportunist(d%)}
        on-start: {succumb: complication}
        after:
          turn-into and infection: {set: {infection: sequel}}
          treatment-works and infection:
            note: "While the immunodeficiency lasts, any recovery only brings {infection} back."
          recover and infection: [add: {drained: 5}, succumb: relapse]

procedures:
  succumb:
    about: The last stage of immunodeficiency brings on its infection, or brings it back.
    params: {how: {type: word}}
    do:
      if: infection is phthisis
      then:
        - {within: phthisis, do: {if: "stage in [latent, 1]", go: 2}}
        - {if: not phthisis, start: phthisis, stage: 2, with: {origin: how}}
      else:
        - {within: infection, do: skip-incubation}
        - {if: not has(infection), start: infection, stage: 1, with: {origin: how}}
