# Ways in which a disease is put into someone, or passes from one character to another.
settings:
  armour-stops-injectors:
    default: true
    basis: decision
    about: Whether armour turns an injector's needle.

rules:
  close-quarters:
    about: >-
      Started on those who share a room's air. While one of them has influenza or pneumonic plague,
      the rest test against it every hour.
    rulings:
      coughs: A disease passes by air only from the living, between first symptoms and a cure.
      one-test: It is one test an hour, however many are coughing.
    params:
      room: {default: 1, type: whole, about: Those in one place with one number are together.}
    parts:
      flu-in-the-air:
        while: >-
          not influenza
          and those(nearby, roommate and influenza.stage == ill and not influenza.cured)
        first: 0
        every: 1 hour
        do: {start: influenza, with: {once: true}}
      plague-in-the-air:
        while: >-
          not bubonic-plague
          and those(nearby, roommate and pneumonic-plague and not bubonic-plague.cured)
        first: 0
        every: 1 hour
        do: {start: bubonic-plague, with: {once: true, vector: airborne}}

formulas:
  wounded: bleeding > 0 or harm(hp, not sickness) > 0
  catching-by-touch: stage != exposed and (contact in vector or wounded and self is bloodborne)
  roommate: close-quarters and close-quarters.room == room and not (dead or benched)

actions:
  inject:
    about: >-
      An injector or needle weapon strikes home, for one Resistance test. It takes consent, surprise
      or a hit in unarmed combat, and does no damage of its own.
    params:
      disease: {type: rule, tagged: disease, about: What it carries. This must spread by fluids.}
      resistance: {type: whole, default: disease.resistance, about: Added to the Resistance test.}
      bare-skin: {default: false, about: It goes in where there is no armour or clothing.}
    needs: not dead
    do:
      - if: not (fluid in disease.vector)
        refuse: "{disease} does not spread by fluids, so it cannot be injected"
      - let: {turned: false}
      - if: not bare-skin and has(armoured)
        then:
          - decide: armour-holds
            ask: Does the armour turn the needle?
            default: armour-stops-injectors
          - set: {turned: armour-holds}
      - if: turned
        then: {note: "The armour turns the needle, and probably snaps it."}
        else:
          if: not bare-skin and thick-clothing and d100 <= 50
          then: {note: The needle is lost in the clothing.}
          else: {start: disease, with: {once: true, resistance: resistance}}

  handle:
    about: >-
      Someone (`by`) handles a carrier (`who`), and tests once against each disease that touch or a
      wound could pass on.
    rulings:
      carriers: A character carries a disease from the moment that it takes.
      wounded: A carrier is wounded if bleeding, or short of hit points that no disease took.
    needs: actor != me and has(disease)
    do:
      - if: not those(running(disease), catching-by-touch)
        note: There is nothing here that a touch could pass on.
      - touch-wounds
      - each: illness
        in: running(disease)
        do:
          if: illness.stage != exposed and contact in illness.vector
          then:
            - let: {catching: illness.id}
            - {within: actor, do: {start: catching, with: {once: true}}}

procedures:
  touch-wounds:
    about: Exposes the actor to whatever is in a wounded patient's blood.
    needs: actor != me and wounded
    do:
      each: illness
      in: running(bloodborne)
      do:
        if: illness.stage != exposed
        then:
          - let: {catching: illness.id, flow: bleeding}
          - within: actor
            do: {start: catching, with: {once: true, handling: true, carrier-bleeding: flow}}
