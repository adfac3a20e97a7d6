# How spells, slots and features read.
wording:
  concentrating:
    also: [concentration, spell]
    begins: start to concentrate
    changes: turn their mind to a new spell
    ends: stop concentrating
    rolled: to keep concentrating
    stakes: A failed save ends the spell.
  concentrating.time-limit: {runs-out: concentration ends}
  concentrating.broken: {reads: It ends if they are incapacitated or die.}
  concentrating.on-start: {reads: none}
  concentrating.on-end: {reads: The spell ends for all of its targets.}
  concentrating.after:
    reads: After any damage, make a Constitution save to keep the spell going.
  caster: {reads: ["cast by {value}"]}

  spell-slots:
    title: spell slots
    group: &spells Spells
    also: [magic, caster]
    on-sheet: true
    quiet: true
  spell-slots.after: {reads: A Long Rest brings them all back.}
  spell-slots-1: level 1 spell slots
  spell-slots-2: level 2 spell slots
  spell-slots-3: level 3 spell slots
  spell-slots-4: level 4 spell slots
  spell-slots-5: level 5 spell slots
  spell-slots-6: level 6 spell slots
  spell-slots-7: level 7 spell slots
  spell-slots-8: level 8 spell slots
  spell-slots-9: level 9 spell slots
  spell-slots.spent-1: level 1 slots spent
  spell-slots.spent-2: level 2 slots spent
  spell-slots.spent-3: level 3 slots spent
  spell-slots.spent-4: level 4 slots spent
  spell-slots.spent-5: level 5 slots spent
  spell-slots.spent-6: level 6 slots spent
  spell-slots.spent-7: level 7 slots spent
  spell-slots.spent-8: level 8 slots spent
  spell-slots.spent-9: level 9 slots spent
  slot: {title: slot level, reads: ["a level {value} slot"]}
  casting: {quiet: true}
  pact-magic: {title: Pact Magic, group: Traits, also: [warlock]}
  lists-slots: the sheet lists spell slots
  can-cast: {reads: "the caster can cast a level {least} spell"}
  can-cast-once: {reads: "the caster can cast a level {least} spell"}
  can-include: {reads: "the caster can cast a level {least} spell"}
  joins: {reads: "it is being cast on others already"}
  is-hurt: they are hurt
  can-bless: the caster can cast it and it has room for them
  can-lay-on-hands: the paladin can act and has the points
  cast: {reads: "spend a slot of level {least} or higher"}
  cast-on-several: {reads: "spend one slot of level {least} or higher for all its targets"}
  cast-spell:
    title: cast another spell
    group: *spells
    also: [slot, concentrate]
    begins: cast a spell
  cast-spell.do: {reads: "Spend the slot, and start to concentrate if the spell needs it."}

  aid:
    title: Aid
    group: *spells
    also: [spell]
    begins:
      - cast Aid on {patient}
      - cast Aid on {themselves}
      - receive Aid
  aid.do: {reads: "Gain 5 HP and 5 to the maximum for 8 hours, and 5 more for each level above 2."}
  aided:
    title: Aid
    group: *spells
    begins: none
    ends: their Aid wears off
    cause: Aid
    runs-out: Aid wears off
  aided.on-start: {reads: "Gain {amount} HP."}
  aided.effects: {reads: "+{amount} to maximum HP"}
  bless:
    title: Bless
    group: *spells
    also: [spell]
    begins:
      - cast Bless on {patient}
      - cast Bless on {themselves}
      - receive Bless
  bless.do: {reads: Add a d4 to each attack roll and save for up to a minute.}
  blessed:
    title: Bless
    group: *spells
    begins: none
    changes: none
    ends: are no longer blessed
    runs-out: Bless ends
  bonus-d4s: {title: extra d4s, reads: ["+{size}d4 to {on}"]}
  penalty-d4s: {title: d4s taken off, reads: ["-{size}d4 to {on}"]}
  bonus-dice: extra dice
  penalty-dice: dice taken off
  cure-wounds:
    title: Cure Wounds
    group: *spells
    also: [spell, heal]
    begins:
      - cast Cure Wounds on {patient}
      - cast Cure Wounds on {themselves}
      - receive Cure Wounds
    cause: the spell
  cure-wounds.do:
    reads: Heal {healing-spell-dice}d8 HP for each level of the slot, plus the modifier.
  healing-word:
    title: Healing Word
    group: *spells
    also: [spell, heal]
    begins:
      - cast Healing Word on {patient}
      - cast Healing Word on {themselves}
      - receive Healing Word
    cause: the spell
  healing-word.do:
    reads: Heal {healing-spell-dice}d4 HP for each level of the slot, plus the modifier.
  hired-healer-modifier: an outside healer's modifier
  protection-from-poison:
    title: Protection from Poison
    group: *spells
    also: [spell, antidote]
    begins:
      - cast Protection from Poison on {patient}
      - cast Protection from Poison on {themselves}
      - receive Protection from Poison
  protection-from-poison.do: {reads: "End the poisoned condition, and begin the hour's protection."}
  poison-ward:
    title: Protection from Poison
    group: *spells
    begins: none
    ends: their Protection from Poison ends
    runs-out: Protection from Poison ends

  heal-spell.do: {reads: "Heal the HP, and end each of those conditions."}
  heal-spell:
    title: Heal
    group: *spells
    also: [spell, cure, blindness]
    begins:
      - cast Heal on {patient}
      - cast Heal on {themselves}
      - receive the Heal spell
    cause: the spell
  lesser-restoration:
    title: Lesser Restoration
    group: *spells
    also: [cure, spell, blindness, deafness, paralysis]
    begins:
      - cast Lesser Restoration on {patient}
      - cast Lesser Restoration on {themselves}
      - receive Lesser Restoration
  lesser-restoration.do: {reads: "The GM chooses which condition ends, if there are several."}
  greater-restoration:
    title: Greater Restoration
    group: *spells
    also: [cure, spell, curse, drain, stone]
    begins:
      - cast Greater Restoration on {patient}
      - cast Greater Restoration on {themselves}
      - receive Greater Restoration
    cause: the spell
  greater-restoration.do: {reads: "The GM chooses what is removed, if there are several."}
  curable-conditions: the number of conditions that it could end
  restorable: the number of things that it could remove
  lost-score: a lowered ability score
  lost-maximum: a lowered HP maximum
  remove-curse:
    title: Remove Curse
    group: *spells
    also: [spell, cure]
    begins:
      - cast Remove Curse on {patient}
      - cast Remove Curse on {themselves}
      - receive Remove Curse
  remove-curse.do: {reads: "Spend a slot of level 3 or higher, and end every curse."}
  revivable: the death is recent
  return-to-life: {reads: "come back to life with {amount} HP"}
  revivify:
    title: Revivify
    group: *spells
    also: [spell, resurrection]
    begins: ["cast Revivify on {patient}", receive Revivify]
    cause: the spell

  create-food-and-water:
    title: Create Food and Water
    group: *spells
    also: [spell, conjure]
    begins: cast Create Food and Water
    skill:
      [level-3-slots, level-4-slots, level-5-slots, level-6-slots, level-7-slots, level-8-slots,
       level-9-slots]
    skilled-only: true
  create-food-and-water.do:
    reads: The water joins the stores. The food is eaten first, until it spoils.
  conjured-food:
    group: Food and water
    begins: The food will keep for 24 hours
    changes: none
    ends: The conjured food is gone
    runs-out: The conjured food spoils
  conjured-food.before: {reads: Each day's food comes from it before the stores.}
  create-or-destroy-water:
    title: Create or Destroy Water
    group: *spells
    also: [spell, conjure, extinguish]
    begins: cast Create or Destroy Water
  create-or-destroy-water.do:
    reads: The stores gain or lose the water. If none are counted, each drinks their fill.
  goodberry:
    title: Goodberry
    group: *spells
    also: [spell, berries, food]
    begins: cast Goodberry
  goodberry.do: {reads: The party gains ten goodberries.}
  goodberries:
    group: Food and water
    begins: Each berry is a day's food, to be eaten before the stores, and will keep for 24 hours
    changes: none
    ends: The goodberries are gone
    runs-out: The goodberries vanish
  goodberries.before: {reads: A berry is eaten before anything from the stores.}
  conjured-stock.then: {reads: "Whoever has yet to eat that day does so, and what is left is lost."}
  conjured-stock.all-gone: {reads: none}
  eat-goodberry:
    title: eat a goodberry
    group: Food and water
    begins: ["feed {patient} a goodberry", eat a goodberry]
    cause: the berry
  eat-goodberry.do: {reads: "Regain 1 HP for each berry, and count as fed for the day."}
  purify-food-and-drink:
    title: Purify Food and Drink
    group: *spells
    also: [spell, cleanse, ritual]
    begins: cast Purify Food and Drink
  tainted-stores:
    group: Food and water
    also: [spoilt, rotten, bad water, poisoned food]
    begins: ["The stores are tainted with {taint}", The stores are tainted]
    ends: The stores are wholesome again
  tainted-stores.in-the: what is tainted
  tiny-hut:
    title: Tiny Hut
    group: *spells
    also: [spell, shelter, camp, ritual, dome]
    begins: ["raise a Tiny Hut over {patient}", step into a Tiny Hut]
  tiny-hut.do: {reads: "No cold, heat, rain or wind reaches those inside until they leave."}
  in-tiny-hut:
    title: Tiny Hut
    group: *spells
    begins: none
    changes: none
    ends: are out of the hut
    runs-out: Tiny Hut ends
  in-tiny-hut.stepped-out: {reads: It ends for anyone who moves or travels.}
  in-tiny-hut.after: {reads: none}
  in-tiny-hut.on-end: {reads: "If its caster leaves, it ends for everyone."}
  shelter: {reads: ["sheltered from {on}"]}

  paladin-level: paladin level
  healing-pool: {title: pool of Lay on Hands, group: Traits, quiet: true, on-sheet: true}
  healing-pool.lay-on-hands-points: Lay on Hands
  healing-pool.after: {reads: A Long Rest refills it.}
  lay-on-hands:
    title: Lay on Hands
    also: [paladin, heal, cure]
    begins: ["lay hands on {patient}", "lay hands on {themselves}", receive a paladin's touch]
    cause: the paladin's touch
  hands-can-help: the touch can help
  lay-on-hands.do:
    reads: Each point from the pool heals 1 HP, and 5 points end the poisoned condition.
  trance: {title: Trance, group: Traits, also: [elf, meditation]}
  dwarven-resilience: {title: Dwarven Resilience, group: Traits, also: [dwarf]}
