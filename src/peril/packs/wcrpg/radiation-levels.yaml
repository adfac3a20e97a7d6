# Starting one of these gives the sickness with no Save. For an exposure, start `radiation`.
rules:
  radiation-1:
    like: mild-radiation
    about: Minimal, 0.05-0.2 Gy. Slower healing for some weeks.
    level: 1
    has: [{poor-recovery: 1d5}]

  radiation-2:
    like: mild-radiation
    about: Extremely light, 0.2-0.5 Gy. Slower healing, and a point of Health.
    rulings:
      radiation.level-2.timers: The 1d2 weeks are for Health and fertility alone, and run in full.
    level: 2
    has: [{poor-recovery: 1d5}]
    on-start:
      hold: {has: [{poor-health: 1}], lasts: 1d2 weeks, unfit: true}
      ends-with: nothing

  radiation-3:
    like: mild-radiation
    about: Mild, 0.5-1 Gy. Adds a headache, and may leave a male infertile for a time.
    level: 3
    has: [{headache: 1d2}, {poor-recovery: 1d5}]
    on-start:
      hold:
        has: [{poor-health: 1}]
        lasts: 1d2 weeks
        unfit: true
        on-start: {if: sex == male and d% <= 49, hold: [infertile]}
      ends-with: nothing

  radiation-4:
    like: radiation-course
    about: Light, 1-2 Gy. Weeks of illness, and one chance in ten of death.
    rulings:
      radiation.level-4.labels: The two swapped durations go by where they are printed.
      radiation.level-4.timers: The headache lasts the 2d5 weeks, and infertility the whole illness.
    level: 4
    stages:
      incubation: {lasts: 4+1d2 hours}
      1: {has: [{nausea: {by: 1d10, lethal: 1d5}}], lasts: 4d5 hours}
      2: {lasts: 9+1d5 days}
      3:
        lasts: 8+1d10 days
        on-start:
          - hold:
              like: lingering
              has: [{headache: 1d5}, fatigued, {poor-recovery: 1d5}]
              lasts: 2d5 weeks
            ends-with: rule
          - hold: {like: lingering, has: [{poor-health: 2}], lasts: 1d5 weeks}
            ends-with: rule
          - if: sex == male and d% <= 74
            then: {hold: [infertile], ends-with: rule}
          - {if: pregnant and d% <= 49, then: miscarry}
      4:
        on-start: {if: d% <= 9, hold: [radiation-death]}

  radiation-5:
    like: radiation-course
    about: Moderate, 2-3 Gy. Months of illness, and a 35% chance of death.
    rulings:
      radiation.level-5.infertility: Infertility keeps its own weeks, unless it proves permanent.
    level: 5
    stages:
      incubation: {lasts: 1+1d5 hours}
      1: {has: [{nausea: 1d10}], lasts: 1d2 days}
      2: {lasts: 9+1d5 days}
      3:
        lasts: 8+1d10 days
        on-start:
          - hold:
              like: lingering
              has:
                - {blemish: 1d5, headache: 1d5, poor-recovery: 2d5, poor-health: 3}
                - fatigued
              lasts: 1+1d10 months
            ends-with: rule
          - miscarry
          - if: d% <= 49
            then: {start: infertile}
            else: {hold: {has: [infertile], lasts: 4d5 weeks}, ends-with: nothing}
      4:
        on-start: {if: d% <= 34, hold: [radiation-death]}

  radiation-6:
    like: radiation-course
    about: Heavy, 3-4 Gy. Months of illness and bleeding, and an even chance of death.
    rulings:
      radiation.level-6.women: Everyone who is not male rolls for infertility, pregnant or not.
    level: 6
    stages:
      incubation: {lasts: 1+1d5 hours}
      1: {has: [{nausea: 1d10}], lasts: 1d2 days}
      2: {lasts: 9+1d5 days}
      3:
        lasts: 8+1d10 days
        on-start:
          - hold:
              like: lingering
              has:
                - {blemish: 1d5, headache: 1d5, poor-recovery: 3d5, poor-health: 4}
                - fatigued
                - radiation-bleeding: {daily: 1d2, down-to: 1d10}
              lasts: 1+1d10 months
            ends-with: rule
          - add: {bleeder: -1d5}
          - miscarry
          - {if: sex == male or d% <= 74, start: infertile}
      4:
        on-start: {if: d% <= 49, hold: [radiation-death]}

  radiation-7:
    like: radiation-course
    about: Very heavy, 4-6 Gy. Most die, and most of the rest never get better.
    rulings:
      radiation.level-7.permanent: All of Stage III stays, bleeding too, at the values rolled.
    level: 7
    stages:
      incubation: {lasts: 20+d% minutes}
      1: {has: [{nausea: 2d10}], lasts: 1d2 days}
      2: {lasts: 9+1d5 days}
      3:
        lasts: 8+1d10 days
        on-start:
          - hold:
              like: lingering
              has:
                - {blemish: 2d5, headache: 1d10, poor-recovery: 4d5, poor-health: 5}
                - fatigued
                - radiation-bleeding: {daily: 1d5, down-to: 1d5}
              lasts: 7+1d5 months
              then: {if: not permanent, release: this}
            ends-with: rule
          - add: {bleeder: -1d5}
          - miscarry
          - start: infertile
      4:
        on-start:
          table: d%
          rows:
            0-59: {hold: [radiation-death]}
            60-89: {set: {permanent: true}}
            90-99: []

  radiation-8:
    like: radiation-course
    about: Severe, 6-10 Gy. One in a hundred lives, to be ill for years.
    level: 8
    stages:
      incubation: {lasts: 20+d% minutes}
      1: {has: [{nausea: 3d10}], lasts: 1d2 days}
      2: {lasts: 1d2 days}
      3:
        lasts: 5+1d5 days
        on-start:
          - hold:
              like: lingering
              has:
                - {headache: 2d10}
                - fatigued
                - no-recovery
                - radiation-bleeding: {daily: 1d5, down-to: 1d2}
              lasts: 1d10 years
            ends-with: rule
          - add: {comeliness: -2d5, health: -10, bleeder: -(5 + 1d5)}
          - miscarry
          - start: infertile
      4:
        on-start: {if: d% <= 98, hold: [radiation-death]}

  radiation-9:
    like: radiation-course
    about: Acute, 10-50 Gy. Fatal within about a week, and crippling for life if treated late.
    level: 9
    stages:
      incubation: {lasts: 5+5d5 minutes}
      1: {has: [{nausea: 4d10}], lasts: 1d10 hours}
      2: {lasts: 1 day}
      3:
        lasts: 2+1d5 days
        on-start:
          - &for-life
            hold:
              like: lingering
              has:
                - {headache: 3d10}
                - fatigued
                - no-recovery
                - radiation-bleeding: {daily: 1d5, down-to: 1}
            ends-with: rule
          - add: {comeliness: -2d5, health: -15, bleeder: -(10 + 1d5)}
          - set: {permanent: true}
          - miscarry
          - start: infertile
      4: {has: [radiation-death]}

  radiation-10:
    like: radiation-course
    about: Extreme, 50 Gy or more. Fatal within about three days, and crippling if treated late.
    level: 10
    stages:
      incubation: {lasts: 3d5 minutes}
      1: {has: [{nausea: 5d10}], lasts: 1d5 hours}
      2: {lasts: 1 day}
      3:
        lasts: 25+5d5 hours
        on-start:
          - *for-life
          - add: {comeliness: -2d5, bleeder: -(10 + 1d5)}
          - set: {health: -25, permanent: true}
          - miscarry
          - start: infertile
      4: {has: [radiation-death]}
