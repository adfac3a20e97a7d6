# How the sheet, rolls, conditions, damage and rests read.
wording:
  hp: {title: HP, also: [hit points, health]}
  temp-hp: temporary HP
  exhaustion:
    also: [fatigue]
    reads: ["{value} level(s) of exhaustion"]
    quiet: true
    cause: the strain
  strength-save: Strength save
  dexterity-save: Dexterity save
  constitution-save: Constitution save
  intelligence-save: Intelligence save
  wisdom-save: Wisdom save
  charisma-save: Charisma save
  hit-die: Hit Die size
  hit-dice-d4: d4 Hit Dice
  hit-dice-d6: d6 Hit Dice
  hit-dice-d8: d8 Hit Dice
  hit-dice-d10: d10 Hit Dice
  hit-dice-d12: d12 Hit Dice
  hit-dice-d20: d20 Hit Dice
  hit-dice-spent: Hit Dice spent
  hit-dice-left: Hit Dice left
  hit-dice-pool: {title: Hit Dice, group: Rests and travel, quiet: true, on-sheet: true}
  all-hit-dice: all Hit Dice
  creature-type: creature type
  speeds: Speed
  strength-based: Strength saves and skills
  dexterity-based: Dexterity saves and skills
  constitution-based: Constitution saves
  intelligence-based: Intelligence saves and skills
  wisdom-based: Wisdom saves and skills
  charisma-based: Charisma saves and skills
  changed-scores: {title: changed ability scores, quiet: true}

  dc: {title: DC, reads: ["DC {value}"]}
  ac: {title: AC, reads: ["AC {value}"]}
  to-hit: attack bonus
  feet: {reads: ["{value} feet"]}
  metres: {reads: ["{value} metre(s)"]}
  duration: {reads: ["for {value}"]}

  # Rolls, and what bears on them.
  d20-test: {title: d20 test, picks: d20 tests}
  save: {picks: saves, also: [saving throw]}
  check: {picks: ability checks, also: [ability check, skill check]}
  death-save: {picks: death saves, also: [death saving throw]}
  attack: {title: attack roll, picks: attacks}
  enemy-attack: {title: enemy attack roll, picks: enemy attacks}
  critical: critical hit
  critical-hit: critical hit
  takes-an-action: {title: action, picks: actions}
  perception: {picks: Perception checks}
  initiative: Initiative
  check and sight: checks that need sight
  check and perception: Perception checks
  check and lie: checks to tell a lie
  check and ability: ability checks with no skill
  check and ability and strength: Strength checks with no skill
  check and ability and dexterity: Dexterity checks with no skill
  check and ability and constitution: Constitution checks with no skill
  check and ability and intelligence: Intelligence checks with no skill
  check and ability and wisdom: Wisdom checks with no skill
  check and ability and charisma: Charisma checks with no skill
  perception and sight: Perception checks by sight
  attack and ranged and weapon: ranged weapon attacks
  advantage: {title: Advantage, reads: ["Advantage on {on}"]}
  disadvantage: {title: Disadvantage, reads: ["Disadvantage on {on}"]}
  bonuses: {title: modifier, reads: ["{signed} to {on}"]}
  critical-hits: {reads: [hits from within 5 feet are critical]}
  resistant: {reads: ["resists {on}"]}
  vulnerable: {reads: ["vulnerable to {on}"]}
  immune: {reads: ["immune to {on}"]}
  advantage.enemy-attack: {reads: enemies attack with Advantage}
  advantage.enemy-attack and adjacent: {reads: enemies within 5 feet attack with Advantage}
  disadvantage.enemy-attack and not adjacent: {reads: distant enemies attack with Disadvantage}
  bans.takes-an-action: {reads: cannot act}
  bans.attack: {reads: cannot attack}
  bans.d20-test: {reads: makes no d20 tests}
  bans.save: {reads: fails saves}
  bans.check and sight: {reads: fails checks that need sight}
  bans.check and perception: {reads: fails Perception checks}
  bans.check and lie: {reads: cannot tell a lie}
  bans.save and (strength or dexterity): {reads: fails Strength and Dexterity saves}
  caps.speeds: {reads: ["Speed {size}"]}
  adjusts.speeds: {reads: ["{signed} feet of Speed"]}
  fail-next-save:
    title: choosing to fail
    also: [willing, voluntary]
    begins: choose to fail the next save
    ends: none

  # Conditions.
  level: {aloud: true, reads: ["level {value}"]}
  exhausted:
    reads: ["exhaustion {exhaustion}"]
    off-sheet: true
    stakes: The sixth level kills.
    helps: [remove-exhaustion]
  exhausted.last-level:
    title: one level from death
    begins: are at exhaustion 5
    stakes: One more level kills.
  blinded:
    also: [blindness]
    begins: are blinded
    ends: can see again
    feels: You cannot see.
  charmed: {also: [beguiled, enchanted], begins: are charmed}
  bans.attack and charmer: {reads: cannot attack the charmer}
  deafened:
    also: [deafness]
    begins: are deafened
    ends: can hear again
    feels: You cannot hear.
  check and hearing: checks that need hearing
  bans.check and hearing: {reads: fails checks that need hearing}
  frightened:
    also: [afraid, scared]
    begins: are frightened
    feels: You dare not go any closer.
  frightened.in-sight: what they fear is in sight
  grappled: {also: [grabbed, held], begins: are grappled, ends: are free of the grapple}
  attack and not grappler: attacks against anyone but the grappler
  invisible: {also: [unseen, hidden], begins: turn invisible, ends: can be seen again}
  attack and not seen: attacks on those who cannot see them
  disadvantage.enemy-attack and not seen:
    reads: enemies who cannot see them attack with Disadvantage
  petrified:
    also: [stone, statue]
    begins: turn to stone
    ends: are flesh again
    feels: You are stone.
  resistant.all: {reads: resists all damage}
  prevents.condition and poisoned: {reads: cannot be poisoned}
  restrained: {also: [web, net, entangled], begins: are restrained, ends: are no longer restrained}
  stunned: {also: [dazed], begins: are stunned, feels: You reel and cannot act.}
  incapacitated: {begins: are incapacitated, ends: can act again}
  paralyzed:
    begins: are paralyzed
    ends: can move again
    feels: You cannot move or speak.
  poisoned: {begins: are poisoned}
  prone: {also: [knocked down, trip], begins: fall prone}
  prone.getting-up: {runs-out: turn to get up}
  # It comes with every night's sleep. Its other causes tell of it in their own words.
  unconscious: {quiet: true, begins: fall unconscious, ends: come round}
  lightly-obscured: {also: [haze, dim light], begins: can see only dimly, ends: can see clearly}
  difficult-terrain:
    also: [mud, rubble, undergrowth]
    begins: are on difficult terrain
    ends: are off the difficult terrain
  usual-modifier: {reads: "the {ability} modifier"}
  helper-is-able: the helper is able
  stand-up: {begins: ["help {patient} up", stand up]}
  gain-exhaustion:
    begins: ["wear {patient} out", wear out]
    cause: the strain
  remove-exhaustion:
    begins: ["ease {patient}'s exhaustion", find new strength]
    cause: the relief

  # Damage and death.
  taking-damage: {quiet: true, cause: the damage}
  drain:
    also: [ability damage, life drain, maximum]
    reads: ["a drain of {amount} {of}", "a drain of {of}"]
    begins: ["are drained of {amount} {of}", "are drained of {of}", are drained]
    ends: recover what was drained
    cause: the drain
  drain.of: score
  bloodied: {quiet: true, off-sheet: true}
  dying:
    also: [down, death saves]
    begins: are down and dying
    ends: none
    rolled: none
    stakes: The third failed death save kills, and the third success stabilizes.
    helps: [first-aid, healing, healing-word, potion-of-healing]
    repeats: next death save
  dying.last-chance:
    begins: have failed two death saves
    stakes: One more kills.
    reads: none
  stable:
    begins: are unconscious but stable
    ends: none
    cause: rest
    repeats: time to come round
  knocked-out:
    also: [nonlethal, subdue]
    begins: are knocked out
    ends: come round
    cause: rest
    stakes: It lasts an hour, unless healing or first aid ends it sooner.
    helps: [first-aid, healing]
    runs-out: time to come round
  dead:
    begins: die
    ends: come back to life
    stakes: Only magic can undo that.
    helps: [revivify, revive]
  take-damage:
    also: [hit, hurt, wound, injure]
    begins: ["hit {patient}", take a hit]
    cause: the hit
  take-damage.knock-out: knockout blow
  healing:
    also: [spell]
    begins: ["heal {patient}", receive healing]
    cause: the healing
  gain-temp-hp:
    title: gain temporary HP
    begins: ["give {patient} temporary HP", receive temporary HP]
  first-aid:
    also: [stabilize, medicine, bandage]
    begins: ["give {patient} first aid", try first aid]
    stakes: A success stabilizes the dying, or rouses someone who is knocked out.
  revive:
    also: [raise dead, resurrection]
    begins: ["call {patient} back from death", hear the call back from death]
    cause: the revival

  # Rests.
  rest: {group: Rests and travel}
  short-rest:
    title: Short Rest
    also: [hit dice, breather]
    begins: take a Short Rest
    ends: none
    cause: the Short Rest
    runs-out: Short Rest ends
  long-rest:
    title: Long Rest
    also: [sleep, camp, night]
    begins: sleep
    leaves: asleep
    ends: none
    cause: the Long Rest
    runs-out: Long Rest ends
  rest.halt: {reads: It ends any travel.}
  long-rest.too-soon: {reads: It waits until 16 hours have passed since the last Long Rest.}
  long-rest.asleep: {reads: "They are unconscious while they sleep, which comes first."}
  long-rest.up-and-about: {reads: none}
  long-rest.night: {title: sleep, runs-out: sleep ends}
  long-rest.roused: {runs-out: extra hour awake ends}
  long-rest.sleep: {reads: ["{value} of sleep"]}
  long-rest.resume: {title: carrying on after an interruption, quiet: true}
  disturbed-rest:
    title: interrupted rest
    group: Rests and travel
    quiet: true
    cause: the Short Rest
    runs-out: camp settles down again
  resting:
    group: Rests and travel
    also: [downtime, convalesce]
    begins: settle down to days of rest
    ends: stop resting
    repeats: next Long Rest
  rested: {quiet: true, runs-out: wait between Long Rests ends}
  hit-dice: {title: Hit Dice, reads: ["up to {value} Hit Dice"]}
  hit-point-die: Hit Dice
  next-hit-die: the size of the next Hit Die
  healable: the HP that can be healed
  overnight: Long Rests
  finish-short-rest:
    title: finish a Short Rest
    begins: ["give {patient} the benefit of a Short Rest", finish a Short Rest]
    cause: the Short Rest
  finish-long-rest:
    title: finish a Long Rest
    begins: ["give {patient} the benefit of a Long Rest", finish a Long Rest]
    cause: the Long Rest
  interrupt-rest:
    title: interrupt a rest
    also: [ambush, wake]
    begins: ["disturb {patient}'s rest", suffer an interruption]

  # Traits.
  trait: {group: Traits, quiet: true}
  trait.to: {reads: ["to {value}"]}
  trait.wears-off: {runs-out: "{name} wears off"}
  advantage-on: {title: Advantage on some rolls, reads: ["Advantage on {to}"]}
  disadvantage-on: {title: Disadvantage on some rolls, reads: ["Disadvantage on {to}"]}
  advantage-on-saves: {title: Advantage on saves, reads: ["Advantage on {to} saves"]}
  disadvantage-on-saves: {title: Disadvantage on saves, reads: ["Disadvantage on {to} saves"]}
  resistance: {reads: ["resistance to {to}"]}
  vulnerability: {reads: ["vulnerability to {to}"]}
  immunity: {reads: ["immunity to {to}"]}
  save-bonus: {group: Traits, also: [ring of protection, aura]}
  death-save-bonus: {group: Traits}
  ability-check-bonus: {group: Traits}
  cold-adapted: {group: Traits}
  acclimated: {also: [altitude], group: Traits}
  gnome: {title: gnome ancestry, group: Traits}
  monster: {group: Traits}
  save and sickening: saves against being poisoned
  save and (sickening or poisoned): saves against being poisoned

  # For stat blocks, where the steps would read badly.
  modifier: {reads: "{value} modifier"}
  finish-short-rest.do:
    reads: >-
      Spend Hit Dice one at a time, until none are left or there is nothing to heal. Each heals its
      roll plus the Constitution modifier, and at least 1 HP.
  short-rest.then:
    reads: >-
      Spend Hit Dice one at a time, until none are left or there is nothing to heal. Each heals its
      roll plus the Constitution modifier, and at least 1 HP.
  long-rest.after:
    reads: >-
      Damage or another interruption adds an hour, and the GM decides whether the rest goes on. If
      it had run unbroken for an hour, it counts as a Short Rest.
  long-rest.then:
    reads: >-
      Regain all HP, Hit Dice and drained scores, and lose 1 level of exhaustion. Temporary HP are
      lost.
  finish-long-rest.do:
    reads: >-
      Regain all HP, Hit Dice and drained scores, and lose 1 level of exhaustion. Temporary HP are
      lost.
  knocked-out.after:
    reads: >-
      Any healing ends it. More damage starts the hour again, or ends it at 0 HP.
  knocked-out.then:
    reads: >-
      They come round, with the benefit of a Short Rest.
  knocked-out.on-end:
    reads: >-
      If it ends early, the rest of the hour goes on as a Short Rest.
  provisions.before:
    reads: >-
      Nobody can take more than the stores hold. If they are short, each gets a fair share.
  provisions.after:
    reads: >-
      What is eaten or drunk comes out of the stores, unless it was found elsewhere.
  dehydration.do:
    reads: >-
      drink from the stores, if there are any. On less than half a day's water, gain 1 level of
      exhaustion and become dehydrated. A full day's water ends the condition.
  malnutrition.do:
    reads: >-
      eat from the stores, if there are any. On less than half a day's food, make a Constitution
      save (DC {dc}) or gain 1 level of exhaustion. With none at all there is no save, and the fifth
      day running and each one after cost a level. A full day's food lets those levels lift.
  drink.do:
    reads: >-
      It counts towards the day's water. Once that is all drunk, they are no longer dehydrated.
  eat.do:
    reads: >-
      It counts towards the day's food. Once that is all eaten, they are no longer malnourished.
  falling.on-start:
    reads: >-
      Lose 1d6 HP (bludgeoning) for every full 10 feet fallen, up to 20d6. Into water, a DC 15
      Athletics or Acrobatics check halves it.
  come-near.do:
    reads: >-
      If either has cackle fever, the other saves against catching it.
  touch.do:
    reads: >-
      If either has sight rot, the other saves against catching it.
  resistance.effects: {reads: takes half damage of the types that are named}
  vulnerability.effects: {reads: takes double damage of the types that are named}
  immunity.effects:
    reads: >-
      immune to the damage types, conditions and contagions that are named
  advantage-on.effects: {reads: Advantage on the rolls that are named}
  disadvantage-on.effects: {reads: Disadvantage on the rolls that are named}
  advantage-on-saves.effects: {reads: Advantage on the saves of the abilities that are named}
  disadvantage-on-saves.effects:
    reads: >-
      Disadvantage on the saves of the abilities that are named
  changed-scores.effects: {reads: none}
  pale-tincture.effects: {reads: its damage cannot be healed while it lasts}
  midnight-tears.then: {reads: none}
  apply-ointment.do:
    reads: >-
      Use one dose, and gain the condition salved.
