settings:
  inhalation-steps:
    default: example
    choices: [example, rule]
    basis: ruling
    about: >-
      How fast smoke's DC falls after one, two and three failures: by 10, 10 and 15 a round as in
      the book's example, or by 10, 15 and 20 as in its rule.

vars:
  smoke-penalty: 0
  smoke-failures: 0
  thin-air-penalty: 0
  breath-penalty: 0

formulas:
  smoke-step: 5 + 5 * (smoke-failures - (inhalation-steps == example and smoke-failures > 1))

procedures:
  inhale-smoke:
    about: A round of smoke, once its Check is settled.
    params: {failed: {type: flag}}
    do:
      - {if: failed, add: {smoke-failures: 1}}
      - add: {smoke-penalty: smoke-step}
      - {if: smoke-failures > 0, damage: {nhp: (smoke-failures)d5}}

rules:
  smoke:
    about: >-
      Smoke, ash or pollution. After a minute, a harder Stamina Check every round. Each failure
      adds 1d5 to the NHP lost every round. It never touches HP, so it does not kill.
    rulings:
      smoke.inhalation.steps: The DC falls by 5 a round, then by 10, 10, 15, 20 as failures mount.
      smoke.inhalation.running: Each step is added to the penalty so far, from the next Check on.
      smoke.inhalation.first: The first Check is at 60 seconds, and a failure hurts in that round.
    params:
      gas:
        default: none
        type: rule
        tagged: poison
        about: The poison, if the smoke is a poisonous gas. It runs alongside.
    on-start: {start: gas}
    on-restart: [retune, start: gas]
    on-change:
      if: not gas
      then: {note: Any poison that has been breathed already runs its course.}
      else:
        if: has(gas)
        then: {note: "{gas} is at work on {me} already, and this is no new dose."}
        else: {start: gas}
    bonuses: {stamina and smoke: -smoke-penalty}
    parts:
      breathing:
        while: nhp > lowest-nhp
        first: 1 round if smoke-penalty > 0 else 1 minute
        every: 1 round
        do:
          - check: stamina
          - inhale-smoke: not passed
      choking:
        while: smoke-failures > 0
        has: [coughing]
    on-end:
      - {if: smoke-failures > 0, start: smoke-cough, with: {span: elapsed}}
      - {if: time-re-entry == resets, set: {smoke-penalty: 0, smoke-failures: 0}}

  obscured-sight:
    about: An attack from within smoke, or one tagged into-smoke, is at -25 HD.
    rulings:
      smoke.side-effects.who: An attack takes the -25 once, whichever side is in the smoke.
    always: true
    known-as: self
    penalties: {attack: 25 if smoke or tagged(into-smoke) else 0}

  smoke-cough:
    about: The cough after smoke. It takes as long in clean air as was spent in the smoke.
    rulings:
      smoke.recovery.cough: It does no harm, and wears off only while conscious.
    hidden: true
    params: {span: {default: 1 minute, min: 0, about: The time spent in the smoke.}}
    has: [coughing]
    pauses: {smoke-cough: unconscious or smoke}
    lasts: span
    on-restart: {add: {remaining: span}}

  thin-air:
    about: >-
      A harder Stamina Check every minute. A failure costs 1d5 NHP, which heal only in better air,
      and fatigues until they have.
    bonuses: {stamina and thin-air: -thin-air-penalty}
    locks: [own]
    parts:
      breathing:
        while: nhp > lowest-nhp
        every: 1 minute
        do:
          - {check: stamina, fail: {damage: {nhp: 1d5}}}
          - add: {thin-air-penalty: 5}
    on-end: {if: time-re-entry == resets, set: {thin-air-penalty: 0}}

  thin-air-fatigue:
    about: Runs by itself until the NHP lost to thin air have healed.
    hidden: true
    while: harm(nhp, thin-air) > 0
    has: [fatigued]

  suffocation:
    about: >-
      Nothing to breathe, as in vacuum or under water. Breath lasts a round for each 10 Stamina;
      then a harder Stamina Check every round, and death three rounds after a failure.
    rulings:
      suffocation.breath.timing: The first Check is one round after the held breath runs out.
      suffocation.breath.unconscious: The Unconscious hold no breath, and check at once.
      suffocation.sequence.rescue: Air halts the three rounds, and undoes none of them.
    bonuses: {stamina and suffocation: -breath-penalty}
    stages:
      holding-breath:
        lasts: (0 if unconscious else stamina // 10) rounds
        gauges: {breath: remaining}
        after: {start and unconscious: next}
      straining:
        first: 0 if unconscious else 1 round
        every: 1 round
        do:
          - {check: stamina, fail: next}
          - add: {breath-penalty: 10}
      dying:
        has: [suffocating]
        every: 1 round
        do:
          - {if: nth == 1, then: knock-out}
          - {if: nth == 2, wound: 3d10, location: body}
          - if: nth == 3
            then:
              - reduce: {hp: 0}
              - go: straining # for anyone revived with still no air
    on-end: {if: time-re-entry == resets, set: {breath-penalty: 0}}

  strangulation:
    about: A pin declared as a stranglehold, which suffocates. Stop it when the pin is broken.
    rulings:
      suffocation.strangulation.upkeep: The margin is needed only to begin.
    params:
      grapple-margin:
        default: 10
        type: whole
        about: By how much the attacker passed the latest Grapple Check. It must be 10 or more.
      pins: {default: true, about: Whether that Grapple was used to pin.}
    on-start:
      if: grapple-margin < 10 or not pins
      then:
        - note: Strangling takes a pin, and a Grapple Check passed by 10 or more.
        - end
    on-change:
      if: pins
      then: {note: "The margin was needed only to begin, and the hold lasts while the pin does."}
      else: [{note: "With no pin, the stranglehold is broken."}, end]
    has: [suffocation]

conditions:
  coughing:
    about: Coughing helplessly from smoke.
  suffocating:
    about: At most three rounds from death. To impose it, start suffocation at the stage dying.
    alert: true
