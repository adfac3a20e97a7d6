# `failed-by` is the margin by which the Resistance test failed.
settings:
  plague-checked-by:
    default: success
    choices: [success, cure]
    basis: ruling
    about: What treatment must achieve to keep bubonic plague out of the lungs.
  pneumonic-chance:
    default: 100
    min: 0
    max: 100
    basis: assumed
    about: The percentage of unchecked plague that turns pneumonic. The book gives no figure.

templates:
  anthrax:
    about: What the three forms of anthrax share. Any warm-blooded creature can catch it.
    like: disease
    tags: [mundane]
    hosts: [human, warm-blooded]
    incubation: 1d6 days

rules:
  anthrax-contact:
    about: Spores in a cut. D3 damage every six hours, and a quarter off all but Toughness.
    like: anthrax
    vector: contact
    resistance: 10
    duration: (2 + ceil(failed-by / 10)) days
    stages:
      ill:
        on-start: {note: A spot like a bite grows into a painless black ulcer.}
        scales: {characteristic and not toughness: 3 / 4}
        every: 6 hours
        do: {damage: {hp: 1d3}}

  anthrax-ingested:
    about: Spores in food. D6 damage every three hours, and all characteristics are halved.
    like: anthrax
    vector: ingested
    resistance: 0
    duration: (1 + ceil(failed-by / 10)) days
    stages:
      ill:
        on-start: {note: "Nausea gives way to gut pain, diarrhoea and bloody vomit."}
        scales: {characteristic: 1 / 2}
        every: 3 hours
        do: {damage: {hp: 1d6}}

  anthrax-airborne:
    about: Like a cold for D3 days. Then D10 damage every hour, and all characteristics are halved.
    rulings:
      cold-first: The D3 days are part of the duration, and carry no penalty.
    like: anthrax
    vector: airborne
    resistance: -20
    duration: (4 + ceil(failed-by / 10)) days
    stages:
      ill:
        stages:
          sniffles:
            on-start: {note: It looks like an ordinary cold.}
            lasts: 1d3 days
            then: {if: not cured, then: next}
          shock:
            on-start: [symptoms, {note: The patient is in shock and fighting for breath.}]
            has: [in-shock]
            alert: true
            scales: {characteristic: 1 / 2}
            every: 1 hour
            do: {damage: {hp: 1d10}}

  cholera:
    about: From foul water. The victim is dehydrated at once, and only clean water helps.
    like: disease
    tags: [mundane]
    vector: ingested
    resistance: 0
    incubation: 1d3 days
    duration: (3 + ceil(failed-by / 10)) days
    stages:
      ill:
        on-start: {note: "Watery flux, vomiting and cramps, with cold skin and a racing pulse."}
        parts:
          fluid-loss: {has: [dehydrated]}

  influenza:
    about: >-
      All characteristics drop by 10. After a matched failure they drop by 10 on each day of the
      illness, without limit. A characteristic at 0 is death.
    rulings:
      daily-loss: With complications, each day's 10 points go as that day begins.
    like: disease
    tags: [mundane]
    vector: airborne
    resistance: 0
    incubation: 1d3 days
    duration: (3 + ceil(failed-by / 10)) days
    stages:
      ill:
        inclusive: false
        on-start:
          - note: Fever, aches, a dry cough and exhaustion.
          - drain: 10
        has: [wasting]
        parts:
          complications:
            while: severe
            on-start: {note: Sharp pains in the chest.}
            has: [pneumonia]
            every: 1 day
            do: {drain: 10}

  malaria:
    about: >-
      All characteristics drop by D10 a day, as far as the margin of failure, and 0 is death. After
      a matched failure it also does D10 damage a day.
    like: disease
    tags: [mundane, bloodborne]
    vector: fluid
    resistance: 0
    incubation: 7 + 1d10 days
    duration: (7 + ceil(failed-by / 5)) days
    stages:
      ill:
        on-start: {note: "Fever and shivering, with headaches and weariness."}
        has: [wasting]
        every: 1 day
        do:
          - {if: drained < failed-by, drain: 1d10, limit: failed-by}
          - {if: severe, damage: {hp: 1d10}}

  bubonic-plague:
    about: >-
      From fleas. All characteristics are halved. Unless treated within D6 days it turns pneumonic,
      does D10 damage a day and spreads by air.
    rulings:
      caught-by-air: Plague caught from a cough (`vector` airborne) runs the usual course.
      one-duration: Turning pneumonic does not lengthen the illness.
    like: disease
    tags: [mundane, bloodborne]
    vector: fluid
    resistance: -10
    incubation: 1d6 days
    duration: (7 + ceil(failed-by / 10)) days
    stages:
      ill:
        scales: {characteristic: 1 / 2}
        stages:
          buboes:
            on-start: {note: "Swollen, painful glands, with fever, chills and exhaustion."}
            parts:
              spreading:
                lasts: 1d6 days
                then:
                  if: not cured and (pneumonic-chance == 100 or d100 <= pneumonic-chance)
                  go: pneumonic
          pneumonic:
            on-start: [symptoms, {note: The patient labours for breath and coughs up blood.}]
            has: [pneumonic-plague]
            alert: true
            every: 1 day
            do: {damage: {hp: 1d10}}

  typhoid:
    about: All characteristics drop by D6 a day, as far as the margin of failure, and 0 is death.
    like: disease
    tags: [mundane]
    vector: ingested
    resistance: 0
    incubation: 7 + 1d6 days
    duration: (14 + ceil(failed-by / 5)) days
    stages:
      ill:
        on-start: {note: "High fever, weakness, a sore stomach and no appetite."}
        has: [wasting]
        every: 1 day
        do: {if: drained < failed-by, drain: 1d6, limit: failed-by}

  natural-disease:
    about: >-
      Heart disease, cancer, senility or an inherited disorder. The GM inflicts it with no test, and
      says what it does.
    like: disease
    vector: []
    resistance: 0
    incubation: 0 days
    duration: 100 years
    inflicted: true
    failed-by: 0
    params:
      penalty:
        {default: 0, type: whole, min: 0, basis: decision, about: Taken from all characteristics.}
      daily-damage:
        {default: 0, type: whole, min: 0, basis: decision, about: Hit points lost each day.}
    on-start:
      - if: &harmless penalty == 0 and daily-damage == 0
        then:
          - {decide: penalty, ask: "How much does it take from every characteristic?"}
          - {decide: daily-damage, ask: "How many hit points does it cost each day?"}
      - {if: *harmless, note: "With no penalty and no daily damage, it does no harm."}
    stages:
      ill:
        adjusts: {characteristic: -penalty}
        parts:
          decline: {while: daily-damage > 0, every: 1 day, do: {damage: {hp: daily-damage}}}

conditions:
  in-shock: {about: Airborne anthrax has reached its deadly phase.}
  pneumonia:
    about: Influenza has complications.
    known-as: self.id if influenza.diagnosed else 'chest-pains'
  pneumonic-plague:
    about: Plague has reached the lungs, and spreads by air.
    known-as: self.id if bubonic-plague.diagnosed else 'coughing-blood'
