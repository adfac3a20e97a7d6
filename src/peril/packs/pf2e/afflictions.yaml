# How poisons, diseases and curses run. An entry is `like` one of the three, and lists its stages.
tags: [contact, ingested, inhaled, injury]

procedures:
  catch-it:
    about: Begins at a stage, once any onset has passed.
    params:
      at-stage: {type: whole}
    do: {if: onset, then: [{set: {due: at-stage}}, {go: incubating}], else: {go: at-stage}}

  move-stage:
    about: Moves by some stages. Below the first it ends, and the last is repeated.
    params:
      stages-on: {type: whole}
    do:
      - set: {rallying: false}
      - go: stage + stages-on

  stage-save:
    about: >-
      The save at the end of a stage. It goes down a stage on a success and two on a critical
      success, and up by as many on a failure.
    do:
      - {save: save, dc: dc}
      - set: {botched: degree == critical-failure}
      - if: virulent and degree == success and not rallying
        then:
          - set: {rallying: true}
          - note: "needs two successes in a row, as it is virulent, so stage {stage} begins again"
          - go: stage + 0
        else: {move-stage: "stages-for(degree, virulent)"}

  second-dose:
    about: A failed save against another dose adds a stage, and a critical failure adds two.
    do:
      save: save
      dc: dc
      fail:
        - set: {botched: degree == critical-failure}
        - if: stage == incubating
          then: {add: {due: 2 if botched else 1}}
          else: {move-stage: 2 if botched else 1}

formulas:
  "stages-for(outcome, is-virulent)": >-
    2 if outcome == critical-failure else 1 if outcome == failure
    else -2 if outcome == critical-success and not is-virulent else -1

templates:
  affliction:
    about: A save on exposure, then any onset, and then stages with a save at the end of each.
    rulings:
      duration-follows-onset: The maximum duration starts as the onset ends.
      duration-ends-first: >-
        If a stage and the maximum duration end together, it is over with no save and no effect.
      first-virulent-success: >-
        After a first success against a virulent affliction, the stage stays and its effects happen
        again. Any other result, or a change of stage, clears the count.
      conditions-that-stay: >-
        Drained, doomed, fatigued, sickened, frightened, prone and persistent damage outlast the
        stage that gave them. Other conditions last for the stage, and bear on the save at its end.
      saves-as-the-turn-ends: >-
        In a fight, a stage's save falls at the end of the victim's turn. The maximum duration runs
        out there too, so that there are as many saves as there would be by the clock.
      last-stage-without-interval: A last stage with no interval lasts until the affliction ends.
      stage-damage-is-critical: >-
        A stage's damage that follows a critical failure counts as critical for dying.
    affliction: true
    params:
      dc: {type: whole, min: 1}
      save: {type: stat, tagged: saving-throw, default: fortitude}
      level: {type: whole, default: 1, min: -1, about: For counteracting it.}
      onset: {type: duration, default: none}
      max-duration: {type: duration, default: none}
      virulent: {default: false, about: It takes two successes in a row to go down a stage.}
    vars: {due: 1, rallying: false, botched: false, tended: false, cleansed: false}
    each-stage: affliction-stage
    stages:
      exposed:
        on-start:
          save: save
          dc: dc
          pass: end
          failure: {catch-it: 1}
          critical-failure: [{set: {botched: true}}, {catch-it: 2}]
      incubating: {lasts: onset if onset else 0 seconds, then: {go: due}}
    parts:
      time-limit:
        {while: max-duration and stage > 0, lasts: max-duration, turn: end, early: true, then: end}

  affliction-stage:
    about: Deals its damage as it is reached, and calls for a save when its interval is over.
    params:
      damage: {type: whole, default: 0, each-use: true}
      type: {type: word, default: "'poison'"}
      plus-damage: {type: whole, default: 0, each-use: true, about: Of a second type.}
      plus-type: {type: word, default: "'poison'"}
      also: {type: steps, default: [], about: Whatever else happens as the stage is reached.}
    on-start:
      - {damage: {hp: damage}, as: [type, critical if botched else none]}
      - damage: {hp: plus-damage}
        as: [plus-type, critical if botched else none, same-blow]
      - run: also
    turn: end
    then: stage-save

  poison:
    like: affliction
    about: A poison that runs in stages, with a save after each. Another dose makes it worse.
    known-as: none if onset and stage == 0 else poison
    on-restart: second-dose

  disease:
    like: affliction
    about: A disease that runs in stages, with a save after each. It is not caught twice at once.
    params:
      shows-at: {type: whole, default: 1, about: The first stage that the victim notices.}
    known-as: none if stage < shows-at else 'illness'

  curse:
    like: affliction
    about: A curse that runs in stages, with a save after each. It is not laid twice at once.
    params:
      shows-at: {type: whole, default: 1, about: The first stage that the victim notices.}
    known-as: none if stage < shows-at else 'malady'
