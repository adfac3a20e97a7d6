# Lack of air, resuscitation, and smoke and fog.

settings:
  fume-interval:
    default: 1 round
    min: 1 second
    basis: assumed
    about: How often hot or acid fumes burn.
  fume-damage:
    default: 1d6
    basis: assumed
    about: What hot or acid fumes deal each time, borrowed from plain fire and acid.

rules:
  lack-of-air:
    about: Nothing to breathe. A sealed suit puts it off for as long as its tank lasts.
    tags: [bad-air]
    params:
      vacuum: {default: true, about: "Whether oxygen is absent too, so that nothing can burn."}
    parts:
      no-air:
        while: not protects(breathing)
        has: [breathless]
      no-oxygen:
        while: vacuum
        prevents: [fire]
        on-start: {end: burning}

  smoke:
    about: Hinders perception. Unless the GM calls it harmless, it must not be breathed.
    like: cloud
    toxic: true
    on-start:
      if: not payload
      then: {decide: toxic, ask: "Is the smoke harmful to breathe?", together: true}

  fog:
    about: Hinders perception, and is harmless unless it carries something.
    like: cloud

  steam:
    about: A fog that scalds the skin, and the lungs as well if it is breathed.
    like: cloud
    payload: fire
    contact: true

  acid-fog:
    about: A fog that eats at the skin, and the lungs as well if it is breathed.
    like: cloud
    payload: acid

templates:
  cloud:
    like: fumes
    params:
      penalty:
        default: 2
        type: whole
        min: 0
        basis: decision
        about: Added to the DC of checks that rest on perception.
    penalties:
      (perception-based or sight) and not (hearing or smell): penalty

  fumes:
    params:
      payload:
        default: none
        choices: [acid, fire, radiation]
        about: The further damage that it does to whoever breathes it.
      toxic: {default: payload != none, about: Whether breath must be held in it.}
      contact: {default: payload == acid, about: Whether its acid or heat also hurts the skin.}
      potency: {default: 0, type: whole, min: 0, about: Added to each roll of acid or fire.}
      level: {default: 1, type: whole, min: 0, about: Wounds a minute from inhaled radiation.}
    rulings:
      inhaling: Who fails to hold their breath suffocates, and takes the payload on top.
      lungs: A suit's rating does nothing against what is inhaled.
    parts:
      how-radioactive:
        while: payload == 'radiation'
        on-start:
          {decide: level, ask: "How many wounds a minute does it deal if inhaled?", together: true}
      bad-air:
        while: toxic and not protects(fumes)
        parts:
          holding-out:
            while: not protects(breathing)
            has: [breathless]
            parts:
              burning-lungs:
                while: suffocating and payload in [acid, fire]
                every: fume-interval
                do: {damage: {hp: fume-damage + potency}, as: [inhaled, payload]}
              radioactive-dust:
                while: suffocating and payload == 'radiation' and level > 0
                every: 1 minute
                do: {damage: {wounds: level}, as: [inhaled, radiation]}
      on-the-skin:
        while: contact and payload in [acid, fire]
        every: fume-interval
        do: {damage: {hp: fume-damage + potency}, as: payload}

conditions:
  breathless:
    about: >-
      A constitution check each minute, against 5 and then 2 more each time. The first failure
      means suffocating.
    rulings:
      one-breath: Two causes at once make one series of checks, and any good air resets it.
    stages:
      holding-breath:
        every: 1 minute
        do:
          check: constitution
          dc: 5 + 2 * (nth - 1)
          fail: next
      out-of-breath:
        has: [suffocating]

  suffocating:
    about: 1d6 a round. At 0 HP the character passes out, with no roll.
    tags: [suffocation]
    alert: true
    rulings:
      next-round: The damage begins one round after the failed check.
    every: 1 round
    do: {damage: {hp: 1d6}}

  on-oxygen:
    about: Breathes what a rescuer supplies, until out of the bad air.
    benign: true
    protects: [breathing]
    parts:
      no-longer-needed:
        when: not has(bad-air)
        on-start: end

  reviving:
    about: The damage from suffocation comes back over one minute. Wounds and other damage stay.
    rulings:
      evenly: It comes back in even shares, round by round.
    lasts: 1 minute
    inclusive: true
    every: 1 round
    do:
      heal: {hp: "harm(hp, suffocation) // (remaining // 1 round + 1)"}
      only: suffocation

actions:
  resuscitate:
    about: Oxygen, and first aid or medicine against 8, bring back someone who was suffocating.
    params:
      skill:
        default: best-care
        type: stat
        tagged: medical
        about: Left out, it is the one in which the rescuer ranks higher.
    rulings:
      any-patient: It also helps a patient who is still awake, and may be tried without a rank.
      success: Success wakes the patient at once and keeps them on oxygen; failure does nothing.
    needs: not dead and (suffocating or harm(hp, suffocation) > 0)
    do:
      check: skill
      dc: 8 + on-oneself
      by: actor
      pass:
        - {if: has(bad-air), start: on-oxygen}
        - stop: breathless or suffocating
        - end: unconscious
        - start: reviving
