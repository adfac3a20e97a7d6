# How other programs' files become sheets.
imports:
  columns:
    strength: str
    dexterity: dex
    constitution: con
    intelligence: int
    wisdom: wis
    charisma: cha
    strength-save: [str save, str saving throw, strength saving throw]
    dexterity-save: [dex save, dex saving throw, dexterity saving throw]
    constitution-save: [con save, con saving throw, constitution saving throw]
    intelligence-save: [int save, int saving throw, intelligence saving throw]
    wisdom-save: [wis save, wis saving throw, wisdom saving throw]
    charisma-save: [cha save, cha saving throw, charisma saving throw]
    hp: hit point maximum
    temp-hp: temporary hit points
    armor-class: [ac, armour class]
    level: lvl
    medium-armor: medium armour
    heavy-armor: heavy armour
    resistance: [resistances, damage resistances]
    immunity: immunities
    vulnerability: [vulnerabilities, damage vulnerabilities]

  foundry:
    system: dnd5e
    types: [character, npc]

    words:
      str: strength
      dex: dexterity
      con: constitution
      int: intelligence
      wis: wisdom
      cha: charisma
      "@abilities.str.mod": modifier(strength)
      "@abilities.dex.mod": modifier(dexterity)
      "@abilities.con.mod": modifier(constitution)
      "@abilities.int.mod": modifier(intelligence)
      "@abilities.wis.mod": modifier(wisdom)
      "@abilities.cha.mod": modifier(charisma)
      "@prof": proficiency
      "@attributes.prof": proficiency
      "@details.level": level
      "@attributes.ac.armor": armor
      "@attributes.ac.dex": agility
      d4: 4
      d6: 6
      d8: 8
      d10: 10
      d12: 12
      d20: 20
      sm: "'small'"
      med: "'medium'"
      lg: "'large'"
      grg: "'gargantuan'"
      diseased: "'contagion'"

    # An item's effects count only while it is worn and, if need be, attuned.
    dormant: >-
      not item.system.equipped or item.system.attunement? == 1
      or (item.system.attunement? == 'required' and not item.system.attuned?)

    renamed:  # by dnd5e 6, which also keeps bonuses under `roll` and `rolls`
      system.attributes.movement.speeds.walk: system.attributes.movement.walk
      system.attributes.movement.speeds.swim: system.attributes.movement.swim

    inherited:
      system.attributes.movement.walk:
        [items.race.system.movement.walk, items.race.system.movement.speeds.walk]
      system.attributes.movement.swim:
        [items.race.system.movement.swim, items.race.system.movement.speeds.swim]
      system.attributes.movement.units: items.race.system.movement.units
      system.details.type.value: items.race.system.type.value

    values:
      proficiency:
        - {if: type == 'npc', is: "2 + (max(system.details.cr?, level?, 1) - 1) // 4"}
        - 2 + (level - 1) // 4
      foot: 0.3 if system.attributes.movement.units? == 'm' else 1

      # Each level's entry is 'max', 'avg' or the number that was rolled.
      from-dice:
        each: &levels
          class: items.class
          faces: &faces [class.system.hd.denomination, class.system.hitDice]
          gain: class.system.advancement.HitPoints.value.*
        sum: faces if gain == 'max' else faces // 2 + 1 if gain == 'avg' else gain
      from-constitution:  # though a level always gives at least 1
        each: *levels
        sum: >-
          max(modifier(constitution),
              1 - (faces if gain == 'max' else faces // 2 + 1 if gain == 'avg' else gain))
      all-faces:
        each: {class: items.class, faces: *faces}
        sum: faces * class.system.levels

      armor:
        - each: &worn
            item: items.equipment
            kind: [item.system.type.value, item.system.armor.type]
          if: &suit item.system.equipped and kind in ['light', 'medium', 'heavy', 'natural']
          is: &rating item.system.armor.value + item.system.armor.magicalBonus?
        - 10
      agility:
        - {each: *worn, if: item.system.equipped and kind == 'heavy', is: 0}
        - {each: *worn, if: *suit, is: "min(modifier(dexterity), item.system.armor.dex)"}
        - modifier(dexterity)
      shield: {each: *worn, if: item.system.equipped and kind == 'shield', is: *rating}
      method: system.attributes.ac.calc
      methods: system.attributes.ac.calcs + method?  # since dnd5e 6, the best of several
      unarmored: >-
        modifier(dexterity) + max(13 if ['mage', 'draconic'] in methods else 0,
          10 + modifier(constitution) if 'unarmoredbarb' in methods else 0,
          10 + modifier(wisdom) if 'unarmoredmonk' in methods and not shield? else 0,
          10 + modifier(charisma) if 'unarmoredbard' in methods and not shield? else 0)
      defence:
        - if: not system.attributes.ac.formulas.*.formula? and not ['custom', 'flat'] in methods
          is: >-
            max(armor + agility if ['armored', 'unarmored'] in methods else 0,
                unarmored if armor == 10 else 0,
                system.attributes.ac.flat? if 'natural' in methods else 0)
        - {if: method == 'default', is: armor + agility}
        - {if: method == 'natural', is: system.attributes.ac.flat}
        - {if: method == 'custom', is: system.attributes.ac.formula}
        - {if: "method in ['mage', 'draconic']", is: 13 + modifier(dexterity)}
        - {if: method == 'unarmoredbarb', is: 10 + modifier(dexterity) + modifier(constitution)}
        - {if: method == 'unarmoredmonk', is: 10 + modifier(dexterity) + modifier(wisdom)}
        - {if: method == 'unarmoredbard', is: 10 + modifier(dexterity) + modifier(charisma)}

    sheet:
      hp:
        - system.attributes.hp.max
        - sum:
            hit dice: from-dice
            constitution: from-constitution
            bonuses: >-
              level * system.attributes.hp.bonuses.level? + system.attributes.hp.bonuses.overall?
      temp-hp: {if: system.attributes.hp.temp, is: system.attributes.hp.temp}
      exhaustion: {if: system.attributes.exhaustion, is: system.attributes.exhaustion}
      level: {each: {class: items.class}, sum: class.system.levels}
      hit-die: all-faces // level  # with several classes, a die of their average size
      armor-class:
        - system.attributes.ac.override
        - {if: method == 'flat', is: system.attributes.ac.flat}
        - sum:
            armor and abilities: defence
            shield: shield?
            bonuses: system.attributes.ac.bonus?
      speed: round(system.attributes.movement.walk / foot)
      swim-speed: round(system.attributes.movement.swim? / foot)
      size: system.traits.size
      creature-type: {if: system.details.type.value != 'custom', is: system.details.type.value}

      strength: system.abilities.str.value
      dexterity: system.abilities.dex.value
      constitution: system.abilities.con.value
      intelligence: system.abilities.int.value
      wisdom: system.abilities.wis.value
      charisma: system.abilities.cha.value

      strength-save:
        each: {it: system.abilities.str}
        sum: &save
          ability: modifier(it.value)
          proficiency: proficiency if it.proficient? or flags.dnd5e.diamondSoul? else 0
          bonuses: >-
            it.bonuses.save? + system.bonuses.abilities.save?
            + it.save.roll.bonus? + system.rolls.ability.save.bonus?
      dexterity-save: {each: {it: system.abilities.dex}, sum: *save}
      constitution-save: {each: {it: system.abilities.con}, sum: *save}
      intelligence-save: {each: {it: system.abilities.int}, sum: *save}
      wisdom-save: {each: {it: system.abilities.wis}, sum: *save}
      charisma-save: {each: {it: system.abilities.cha}, sum: *save}

      acrobatics:
        each: {it: system.skills.acr}
        sum: &skill
          ability: modifier(it.ability)
          proficiency: >-
            floor(proficiency * max(it.value?, 0.5 if flags.dnd5e.jackOfAllTrades? else 0))
          bonuses: >-
            it.bonuses.check? + system.bonuses.abilities.check? + system.bonuses.abilities.skill?
            + it.roll.bonus? + system.rolls.ability.check.bonus? + system.rolls.ability.skill.bonus?
      animal-handling: {each: {it: system.skills.ani}, sum: *skill}
      arcana: {each: {it: system.skills.arc}, sum: *skill}
      athletics: {each: {it: system.skills.ath}, sum: *skill}
      deception: {each: {it: system.skills.dec}, sum: *skill}
      history: {each: {it: system.skills.his}, sum: *skill}
      insight: {each: {it: system.skills.ins}, sum: *skill}
      intimidation: {each: {it: system.skills.itm}, sum: *skill}
      investigation: {each: {it: system.skills.inv}, sum: *skill}
      medicine: {each: {it: system.skills.med}, sum: *skill}
      nature: {each: {it: system.skills.nat}, sum: *skill}
      perception: {each: {it: system.skills.prc}, sum: *skill}
      performance: {each: {it: system.skills.prf}, sum: *skill}
      persuasion: {each: {it: system.skills.per}, sum: *skill}
      religion: {each: {it: system.skills.rel}, sum: *skill}
      sleight-of-hand: {each: {it: system.skills.slt}, sum: *skill}
      stealth: {each: {it: system.skills.ste}, sum: *skill}
      survival: {each: {it: system.skills.sur}, sum: *skill}

      medium-armor: {each: *worn, if: item.system.equipped and kind == 'medium', is: true}
      heavy-armor: {each: *worn, if: item.system.equipped and kind == 'heavy', is: true}
      resistance: system.traits.dr.value
      vulnerability: system.traits.dv.value
      immunity: system.traits.di.value? + system.traits.ci.value?
      advantage-on:
        each: {feat: items.feat}
        if: feat.name in ['dwarven-resilience', 'stout-resilience']
        is: "'poison'"
      disadvantage-on:
        each: *worn
        if: >-
          item.system.equipped
          and (item.system.stealth? or 'stealthdisadvantage' in item.system.properties?)
        is: "'stealth'"
      gnome:
        each: {race: items.race}
        if: >-
          race.system.type.subtype? == 'gnome'
          or race.name in ['gnome', 'rock-gnome', 'forest-gnome']
        is: true
      herbalism-kit:
        each: {tool: items.tool}
        if: tool.system.type.baseItem == 'herb' and system.tools.herb.value >= 1
        is: true
      monster: type == 'npc'

    remarks:
      - if: system.attributes.hp.value < hp
        say: is at {system.attributes.hp.value} of {hp} hp in Foundry, but a sheet gives the maximum
      - each: {text: system.traits.dr.custom}
        say: the resistance '{text}' is free text, and is left out
      - each: {text: system.traits.dv.custom}
        say: the vulnerability '{text}' is free text, and is left out
      - each: {text: system.traits.di.custom}
        say: the immunity '{text}' is free text, and is left out
      - each: {text: system.traits.ci.custom}
        say: the immunity '{text}' is free text, and is left out
      - each: {it: system.abilities.*}
        if: it.save.roll.mode
        say: a standing advantage or disadvantage on a save is left out
      - each: {amount: system.traits.dm.amount.*}
        say: a damage modification of {amount} is left out
