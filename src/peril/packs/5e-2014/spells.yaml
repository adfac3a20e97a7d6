# Spells, features and gear. Any that is not named here works alike in both editions.
settings:
  healing-spell-dice: 1

formulas:
  is-living: not (dead or creature-type in [construct, undead])
  blind-from-rot: sight-rot.stage == sightless
  curable-conditions: >-
    has(disease) + (blinded and not blind-from-rot) + deafened + paralyzed + curably-poisoned
  # With no poison about, a disease that shows is taken for the cause of Poisoned.
  sick-from-disease: has(disease) and not has(incubating or poison or leaves-poisoned)
  the-worst-condition: >-
    'poisoned' if poisoned and not sick-from-disease else 'paralyzed' if paralyzed
    else 'disease' if has(disease) else 'blinded' if blinded else 'deafened' if deafened
    else 'poisoned'
  endable-conditions: >-
    ['disease' if has(disease) else none, 'blinded' if blinded else none,
    'deafened' if deafened else none, 'paralyzed' if paralyzed else none,
    'poisoned' if curably-poisoned else none]
  has-a-poison: curably-poisoned or has(poison or own-poison)
  hands-can-cure: has-a-poison or has(disease)
  # A paladin who is only asked to heal does not spend points on what nobody knows of.
  plainly-ailing: poisoned or (has(disease) and not has(incubating)) or hp.lost == 0

procedures:
  end-one:
    about: Ends the poison or disease that is named, or else the first that the creature has.
    params:
      sort: {choices: [poison, disease]}
    do:
      - let:
          ended: false
          sorts: "[poison, leaves-poisoned, own-poison] if sort == 'poison' else [disease]"
      - within: running(sorts)
        do:
          if: not ended and (not which or self is which)
          then: [{set: {ended: true}}, end]
      - if: not ended
        then:
          if: sort == 'poison' and not which
          then: cure-poison # they are Poisoned, but by no poison that Peril knows of
          else: {note: "has no {sort} that this can end"}

  cure-by-hands:
    about: Ends one poison, or else one disease.
    do:
      if: >-
        not which is disease if which
        else has(poison or leaves-poisoned or own-poison) or not has(disease)
      then: {end-one: poison}
      else: {end-one: disease}

actions:
  cure-wounds:
    about: >-
      Level 1. Heals 1d8 for each level of the slot, plus the spellcasting modifier. It does nothing
      for constructs or the undead.
    needs: &a-living-patient is-living and is-hurt() and can-cast(1)

  healing-word:
    about: >-
      Level 1. Heals 1d4 for each level of the slot, plus the spellcasting modifier. It does nothing
      for constructs or the undead.
    needs: *a-living-patient

  heal-spell:
    about: >-
      Level 6. Heals 70 Hit Points, and 10 more for each level of a higher slot. It ends Blinded,
      Deafened and every disease. It does nothing for constructs or the undead.
    needs: (hp.lost > 0 or blinded or deafened or has(disease)) and is-living and can-cast(6)
    do:
      - cast: 6
      - let: {amount: 70 + 10 * (result - 6)}
      - end: disease or blinded or deafened
      - heal: {hp: amount}

  lesser-restoration:
    about: >-
      Level 2. Ends one disease, or one condition: Blinded, Deafened, Paralyzed or Poisoned. It also
      lifts short-term and long-term madness.
    rulings: removed
    params:
      which:
        {type: rule, tagged: disease, running: true, default: none, about: "The disease, if there are more."}
      condition:
        choices: [disease, blinded, deafened, paralyzed, poisoned]
    do:
      1: {if: curable-conditions > 1 and not which, ask: What does the spell end?}
      3:
        table: "'disease' if which else condition"
        rows:
          disease: {end-one: disease}
          blinded:
            - {if: not blinded, note: is not Blinded}
            - {if: blind-from-rot, end: sight-rot}
            - end: blinded

  protection-from-poison:
    about: >-
      Level 2. Ends one poison. For an hour it gives Resistance to poison damage, and Advantage on
      saves against being Poisoned.
    rulings:
      any-poison-is-neutralized: A poison that only does damage can be neutralized too.
    params:
      which:
        {type: rule, tagged: poison, running: true, default: none, about: "The poison, if there are several."}
    do: [{cast: 2}, {if: has-a-poison, end-one: poison}, {start: poison-ward}]

  lay-on-hands:
    about: >-
      A paladin heals Hit Points from a pool of 5 for each level, or spends 5 of it to end one
      disease or one poison. A Long Rest refills the pool. It does nothing for constructs or the
      undead.
    rulings:
      cure-comes-first: >-
        With no amount given, it cures someone who is Poisoned or plainly ill, unless they are at 0
        Hit Points. A poison goes before a disease.
    params:
      replace: true
      amount: {type: whole, default: none, min: 1, about: "The Hit Points to heal, if not all."}
      which: {type: rule, default: none, about: "The disease or poison, if there are more."}
      cure:
        type: flag
        default: which != none or (amount == none and cure-comes-first and plainly-ailing)
        about: Whether to spend 5 points on a cure. Give an amount as well to do both.
    needs: hands-can-help and is-living and can-lay-on-hands()

  antitoxin:
    about: >-
      Drink a vial, for an hour's Advantage on all saves against poison. It does nothing for
      constructs or the undead.
    needs: helper-is-able and is-living and has-some('antitoxin-vials')

  cure-contagion:
    about: Ends every disease on the creature, for a remedy of the GM's own.
    needs: has(disease) and not dead
    do: {end: disease}

rules:
  on-antitoxin:
    about: For an hour after a vial of antitoxin, Advantage on all saves against poison.
    advantage: &against-poison [save and (poison or sickening or poisoned)]

gear:
  dwarven-resilience:
    about: Resistance to poison damage, and Advantage on all saves against poison.
    advantage: *against-poison
