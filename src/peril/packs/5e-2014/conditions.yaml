settings:
  obscured-hinders-sight: {basis: book}
  difficult-terrain-cost: {basis: book}
  crawling-cost: {basis: book}

checks:
  death-save:
    rulings:
      death-save-is-a-d20-test: From the third level of Exhaustion, death saves have Disadvantage.

conditions:
  exhausted:
    about: >-
      Each level adds an effect. 1: Disadvantage on ability checks. 2: half Speed. 3: Disadvantage
      on attacks and saves. 4: half the Hit Point maximum. 5: Speed 0. 6: death.
    rulings:
      halved-maximum: >-
        The halved maximum rounds down, though never to 0. Hit Points above it are lost, and do not
        come back with it.
    bonuses: removed
    adjusts: removed
    disadvantage: {check: true, attack: exhaustion >= 3, save: exhaustion >= 3}
    parts:
      slowed: {while: exhaustion >= 2 and exhaustion < 5, scales: {speeds: 0.5}}
      frail:
        while: exhaustion >= 4 and hp.base + adjusts(hp) > 1
        # The level is asked again, since a rest lifts it and heals before this part can end.
        scales: {hp: 0.5 if exhaustion >= 4 else 1}
      spent: {while: exhaustion >= 5, caps: {speeds: 0}}

  grappled:
    about: Held at Speed 0. Stop it if the grappler is Incapacitated or out of reach.
    disadvantage: removed

  incapacitated:
    about: Cannot take actions or reactions.
    disadvantage: removed

  invisible:
    about: Against foes who cannot see it, attacks go its way.
    advantage: [attack and not seen]

  petrified:
    about: >-
      Turned to stone, at ten times the weight. Incapacitated and unaware, but resists all damage.
      No poison or disease can take hold, and any that it has already stands still.
    bans: [save and (strength or dexterity), check and perception]
    immune: [poison, poisoned]
    pauses: [poison, leaves-poisoned, own-poison, disease, dehydration, malnutrition, suffocation]
    before: # Immunity would end a disease that it has already
      start and (poison or disease): [{note: is proof against poison and disease}, cancel]

  stunned:
    about: Incapacitated, unable to move and easy to hit. Fails Strength and Dexterity saves.
    caps: {speeds: 0}

  concentrating:
    about: >-
      Keeping a spell going. Damage calls for a Constitution save, at DC 10 or half the damage if
      that is more. The spell ends if that fails, on being Incapacitated or dying, or on starting
      this again for another spell.

formulas:
  "concentration-dc(taken)": max(taken // 2, 10)
