tables:
  nerve-agent-period:
    about: The time between a nerve agent's stages. The first two stand in for the book's ranges.
    basis: assumed
    rows: {mild: 45 minutes, moderate: 7 minutes, strong: 1 minute, extreme: 1 round}
  parts-left-bare:
    about: The parts of the body that a contact poison reaches, by what is uncovered.
    rows:
      face-and-arms: "[head, eyes, arms]"
      face-only: "[head, eyes]"
      arms-only: "[arms]"
      legs-only: "[legs]"
      all-but-the-face: "[body, arms, legs]"
      whole-body: "[head, eyes, body, arms, legs]"

formulas:
  touched-parts: exposed if exposed else parts-left-bare(bare)

templates:
  graded:
    about: A potency. It must come before a poison's period, which is worked out from it.
    params:
      potency:
        default: moderate
        choices: [mild, moderate, strong, extreme]
        instead-of: period
        basis: decision

conditions:
  paralysed:
    about: Can do nothing by choice.
    bans: [action and not decree, reflex]
  nerve-damage:
    about: The lifelong mark of a nerve agent, at -10 on mental Checks.
    known-as: "'muddled'"
    penalties: {mental: 10}

rules:
  cyanide:
    like: poison
    about: Five Lethal a minute. After five minutes it is ten and a coma; after ten, Physique fails.
    rulings:
      poison.cyanide.drain: Stage II comes after the series at minute 5, and the drain at minute 10.
      poison.cyanide.repeat: One series covers both stages, and only their damage repeats.
    vectors: [inhalation, injection, ingestion]
    saves: 5
    period: 1 minute
    vars: {both-stages: false}
    dose: {damage: {hp: 10 if both-stages else 5}}
    stages:
      poisoned:
        has:
          - difficulty-breathing: 2d10
          - confusion: 2d10
          - unsteadiness: 10
          - headache: 1d5
          - weakness: 1d5
        lasts: 5 minutes
        then:
          - set: {both-stages: true}
          - hold:
              lasts: 0 seconds # so that this minute's series comes first
              inclusive: true
              then:
                - reduce: {nhp: -200}
                - start: coma
                - hold: {lasts: 5 minutes, then: {hold: [{physique-drain: 5}]}}

  coma:
    about: Comatose until NHP are above 0 again.
    hidden: true
    has: [comatose]
    parts:
      waking: {when: nhp > 0, on-start: end}

  nerve-agent:
    like: [graded, poison]
    about: Each failed series brings on the next of five stages. The last stops the breath.
    rulings:
      poison.nerve-agent.period: The GM may give any period in place of the potency's.
      poison.nerve-agent.stages: Stages add up, and one passed series holds off the next.
      poison.nerve-agent.final: Stage V allows no Save and no held breath; only medicine stops it.
      poison.nerve-agent.aftermath: Whoever reached Stage I keeps the -10, however it ended.
    vectors: [inhalation, injection, ingestion]
    saves: 5
    period: nerve-agent-period(potency)
    vars: {reached: 0}
    dose:
      - add: {reached: 1}
      - {if: reached == 5, go: breathless}
    parts:
      stage-1:
        while: reached >= 1
        adjusts: {smell: -1d5, sight: -1d5}
      stage-2:
        while: reached >= 2
        has: [{nausea: 1d10}, {unsteadiness: 20}]
      stage-3:
        while: reached >= 3
        on-start: {wound: 1d10, location: eyes}
        adjusts: {sight: -5}
      stage-4:
        while: reached >= 4
        has: [paralysed]
    stages:
      latent:
        on-start:
          if: period == nerve-agent-period(potency)
          then: {decide: potency, ask: "How potent is the nerve agent?", together: true}
      breathless:
        tags: [stops-breath]
        on-start: [{reduce: {nhp: -200}}, {start: coma}]
        has: [suffocation]
        parts:
          last-breath:
            when: suffocation and suffocation.stage != dying and not dead
            on-start: {within: suffocation, do: {go: dying}}
            on-end: # if something else still keeps the air away, its Checks go on
              within: suffocation
              do: {hold: {lasts: 0 seconds, then: {go: straining}}}
    on-end: {if: reached >= 1, start: nerve-damage}

  sulfur-mustard:
    like: poison
    about: Hours after contact, burns every exposed part hourly for weeks, and shortens life.
    rulings:
      poison.sulfur-mustard.repeat: Burns and loss of Sight repeat. Lifespan is cut once.
      poison.sulfur-mustard.lifespan: The cut is in years for every species.
    params:
      bare:
        default: face-and-arms
        choices: [face-and-arms, face-only, arms-only, legs-only, all-but-the-face, whole-body]
        basis: decision
        about: What was uncovered.
      exposed:
        default: []
        choices: [head, eyes, body, arms, legs]
        instead-of: bare
        about: The very parts that it touched, in place of one of those choices.
    vectors: [contact]
    saves: 4
    onset: 5+4d5 hours
    felt-at-once: false
    period: 1 hour
    vars: {course: 1d5 weeks}
    dose:
      - each: part
        in: touched-parts
        do: {burn: 1, location: part}
      - if: eyes in touched-parts
        then: {within: blisters, do: {add: {sight-lost: 5}}}
    stages:
      latent:
        on-start:
          if: not exposed
          then: {decide: bare, ask: "What did the sulfur mustard touch?"}
        then:
          - add: {lifespan: -3d5}
          - {start: blisters, with: {course: course}}
          - next
      poisoned: {like: timed-doses, lasts: course}

  blisters:
    about: From sulfur mustard. Sight returns after its weeks; the Wounds wait 1d10 months more.
    rulings:
      poison.sulfur-mustard.locks: An early cure shortens neither wait.
    tags: [poison]
    affliction: true
    known-as: self
    params:
      course: {default: 1d5 weeks, type: duration, min: 0}
    vars: {sight-lost: 0}
    adjusts: {sight: -sight-lost}
    locks: [sulfur-mustard]
    on-restart: [retune, {go: raw}]
    stages:
      raw:
        lasts: course
        inclusive: true
      closing:
        on-start: {set: {sight-lost: 0}}
        lasts: 1d10 months
