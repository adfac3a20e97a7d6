# Acid, falling, fire and radiation.

rules:
  acid:
    about: A splash deals 1d6 once. Being submerged deals 10d6 a round until it is stopped.
    params:
      submerged: {default: false, about: "Whether the whole body is in it, as in a vat."}
      potency: {default: 0, type: whole, min: 0, about: Added to each roll of damage.}
    rulings:
      first-round: Submersion first hurts at the end of the first round.
    on-start: &splash
      if: not submerged
      then: [{damage: {hp: 1d6 + potency}}, end]
    on-restart: [retune, *splash]
    every: 1 round
    do:
      if: submerged
      then: {damage: {hp: 10d6 + potency}}
      else: end

  falling:
    about: >-
      One hit of 1d6 for each full 3 metres. Soft ground shortens the fall, and deep water
      counts only each full 5 metres above 20.
    params:
      metres: {default: 3, min: 0, max: 10000, basis: decision}
      surface: {default: hard, choices: [hard, soft, water]}
      deliberate:
        default: false
        about: A jump, where acrobatics against 5 + the metres cancels the first die.
      cushion:
        default: 3
        min: 3
        max: 5
        basis: decision
        about: The metres that soft ground takes off.
    rulings:
      jump: A jump from any height and onto any surface has the check, at the true height.
    on-start:
      - {decide: metres, ask: "How many metres is the fall?", together: true}
      - if: surface == soft and (metres - 3) // 3 > max(0, (metres - 5) // 3)
        then:
          decide: cushion
          ask: How many metres does the soft ground take off, from 3 to 5?
          together: true
      - let: {dice: "max(0, falling-dice(surface))"}
      - {if: dice == 0, note: The fall is too short to hurt.}
      - if: deliberate and dice > 0
        check: acrobatics
        dc: 5 + floor(metres)
        tags: [voluntary]
        pass: {add: {dice: -1}}
      - damage: {hp: (dice)d6}
      - end

  fire:
    about: One burn of 1d6, or more for someone engulfed. It may be dodged, and may set alight.
    params:
      engulfed: {default: false, about: Whether the flames are all around.}
      extra-dice:
        default: engulfed-dice if engulfed else 0
        type: whole
        min: 0
        max: 100
        about: More d6 of damage, in the same hit.
      dodge: {default: false, basis: decision, about: Whether there is a chance to get clear.}
      dodge-dc: {default: usual-dodge-dc, type: whole, min: 0}
      ignites: {default: false, basis: decision, about: Whether whoever it hits starts burning.}
    rulings:
      dodge: A dodge is a dexterity check, and success avoids the fire altogether.
      suit-alight: A suit can catch fire even when it stops all the damage.
    on-start:
      - {decide: dodge, ask: "Can the fire be dodged?", together: true}
      - let: {dodged: false}
      - if: dodge
        check: dexterity
        dc: dodge-dc
        tags: [voluntary]
        pass: {set: {dodged: true}}
      - if: not dodged
        then:
          - if: engulfed
            then: {decide: extra-dice, ask: "How many more d6 for being engulfed?", together: true}
          - damage: {hp: (1 + extra-dice)d6}
          - {if: ignites, start: burning}
      - end

  radiation:
    about: Each full minute deals its level in wounds, less a suit's rating, with no wound roll.
    params:
      level: {default: 1, type: whole, min: 0, basis: decision}
    on-start: {decide: level, ask: "How many wounds a minute does it deal?", together: true}
    has: [{irradiation: level}]
    known-as: none

templates:
  irradiation:
    tags: [radiation]
    params:
      dose: {type: whole, min: 0, each-use: true}
    parts:
      exposure:
        while: dose > hazard-rating(radiation)
        every: 1 minute
        do: {damage: {wounds: dose}, as: radiation}

tables:
  falling-dice:
    about: The d6 of damage for a fall onto each surface.
    rows:
      hard: metres // 3
      soft: (metres - cushion) // 3
      water: (metres - 20) // 5

settings:
  engulfed-dice:
    default: 2
    type: whole
    min: 0
    basis: decision
    about: The extra d6 for being engulfed in flames.
  usual-dodge-dc:
    default: 7
    type: whole
    min: 0
    basis: decision
    about: The DC to dodge a fire, where the GM allows it.

conditions:
  burning:
    about: 1d6 fire damage a round, until a dexterity or strength check against 7 puts it out.
    tags: [fire]
    params:
      fights-it: {default: true, about: Whether the character spends each round on the flames.}
    rulings:
      burn-first: Each round the damage comes first, and then the attempt to put it out.
    every: 1 round
    do:
      - damage: {hp: 1d6}
      - if: fights-it and not unconscious and not past-saving
        beat-out-flames: me

  radiation-sickness:
    about: Carries wounds from radiation, which are treated like any others.
    while: harm(wounds, radiation) > 0
    known-as: "'illness'"
    alert: true

procedures:
  beat-out-flames:
    about: The better of dexterity and strength against 7.
    params:
      helper: {type: any}
    do:
      check: "'strength' if helper.strength > helper.dexterity else 'dexterity'"
      dc: 7
      by: helper
      pass: {end: burning}

actions:
  put-out-fire:
    about: Puts out someone who is burning, with a check if there is nothing to do it with.
    params:
      equipped:
        default: actor != me
        basis: decision
        about: Whether a fire blanket or an extinguisher is at hand. A companion usually has one.
    rulings:
      equipment: A blanket or an extinguisher needs no roll.
    needs: burning
    do:
      if: equipped
      then: {end: burning}
      else: {beat-out-flames: actor}

  vent-air:
    about: Opens the room to space, which ends any fire and leaves nothing to breathe.
    tags: [befalls]
    needs: not dead
    do:
      start: lack-of-air
      with: {vacuum: true}
