# How the sheet, rolls, conditions, damage and dying read.
wording:
  hp: {title: HP, also: [hit points, health]}
  temp-hp: temporary HP
  ac: AC
  dc: {title: DC, reads: ["DC {value}"]}
  feet: {reads: ["{value} feet"]}
  duration: {reads: ["for {value}"]}

  # Rolls, and what bears on them.
  critical-success: {begins: critically succeed at}
  success: {begins: succeed at}
  failure: {begins: fail}
  critical-failure: {begins: critically fail}
  save: {picks: saves, also: [saving throw, fortitude, reflex, will]}
  check: {picks: Perception and skill checks, also: [skill check]}
  attack: {title: attack roll, picks: attacks}
  enemy-attack: {title: enemy attack roll, also: [armor class]}
  statistic: {picks: all checks and DCs}
  armor-class: {title: AC, picks: AC}
  speeds: {title: Speed, picks: Speed}
  perception: {picks: Perception}
  reflex: {picks: Reflex saves}
  fortitude: {picks: Fortitude saves}
  will: {picks: Will saves}
  strength-based: Athletics and other Strength rolls
  dexterity-based: AC, Reflex saves and other Dexterity rolls
  constitution-based: Fortitude saves
  mind-based: Will saves, Perception, spells and mental skills
  takes-an-action: {title: action, picks: actions}
  perception and sight: Perception by sight
  perception and hearing: Perception by ear
  perception and initiative: Perception for initiative
  attack and ranged: ranged attacks
  save and own: the next save against it
  fortitude and own: Fortitude saves against it
  will and own: Will saves against it
  level: {aloud: true, reads: ["level {value}"]}
  save and fortitude and poison: Fortitude saves against poison
  save and fortitude and disease: Fortitude saves against disease
  modifiers: bonuses and penalties
  the-d20: the d20
  natural-shift: a natural 20 or 1
  circumstance-bonus: {reads: ["+{size} circumstance bonus to {on}"]}
  item-bonus: {reads: ["+{size} item bonus to {on}"]}
  status-bonus: {reads: ["+{size} status bonus to {on}"]}
  circumstance-penalty: {reads: ["-{size} circumstance penalty to {on}"]}
  item-penalty: {reads: ["-{size} item penalty to {on}"]}
  status-penalty: {reads: ["-{size} status penalty to {on}"]}
  untyped-penalty: {title: penalty, reads: ["-{size} to {on}"]}
  status-penalty.speeds: {reads: ["-{size} feet of Speed (status)"]}
  untyped-penalty.speeds: {reads: ["-{size} feet of Speed"]}
  fortune: {reads: ["rolls twice and keeps the better on {on}"]}
  misfortune: {reads: ["rolls twice and keeps the worse on {on}"]}
  immune: {reads: ["immune to {on}"]}
  weak-to: {title: weakness, reads: ["weakness {size} to {on}"]}
  resists: {title: resistance, reads: ["resistance {size} to {on}"]}
  resists.all: {reads: ["resistance {size} to all damage"]}
  keeps: {reads: ["cannot recover from being {on}"]}
  keeps-at: {reads: ["{on} cannot go below {size}"]}
  recovery-eased: {title: easing of recovery checks, reads: ["recovery DC lowered by {size}"]}
  dies-later: {title: extra dying values survived, reads: ["dies at a dying value {size} higher"]}
  adjusts.hp: {reads: ["{signed} to maximum HP"]}
  bans.takes-an-action: {reads: cannot act}
  bans.attack: {reads: cannot attack}
  bans.save: {reads: makes no saves}
  bans.check: {reads: makes no checks}
  bans.moves: {reads: cannot move}
  bans.manipulates: {reads: cannot handle things}
  bans.check and sight: {reads: fails checks that need sight}
  bans.check and hearing: {reads: fails checks that need hearing}
  pauses.(affliction and not petrifying) or blighted-boon or persistent-damage or bodily-need:
    reads: nothing in the body moves on

  # Conditions.
  blinded: {also: [blindness], ends: can see again, feels: You cannot see.}
  clumsy: {feels: Your limbs will not quite obey you.}
  confused: {rolled: to snap out of it, feels: You cannot tell friend from foe.}
  dazzled: {feels: Your vision swims.}
  deafened: {also: [deafness], ends: can hear again, feels: You cannot hear.}
  doomed: {feels: Death feels close.}
  drained: {cause: the drain, feels: Your strength of body has ebbed.}
  drained.on-start: {reads: lose HP equal to level for each point of the value}
  drained.effects:
    reads: maximum HP lower by as much; a status penalty of the value to Fortitude saves
  enfeebled: {also: [weakened], feels: Your muscles are weak.}
  fatigued: {also: [tired, exhausted], feels: You are worn out., helps: [finish-rest]}
  frightened: {also: [fear, afraid], feels: Fear has hold of you.}
  frightened.effects: {reads: a status penalty of the value to all checks and DCs}
  frightened.calming: {title: fear, repeats: fear lessens}
  grow-calm: {reads: it falls by 1 at the end of each turn}
  wear-off: {reads: ["it falls by {points}"]}
  off-guard: {title: off-guard, also: [flat-footed]}
  paralyzed: {ends: can move again, feels: You cannot move.}
  petrified: {also: [stone, statue]}
  prone: {also: [knocked down, trip], begins: fall prone, helps: [stand]}
  sickened: {also: [nausea], feels: You feel sick to your stomach., helps: [retch]}
  slowed: {feels: You are sluggish.}
  stunned: {repeats: next turn lost to being stunned}
  stupefied: {feels: Your thoughts are clouded.}
  unconscious: {also: [asleep], begins: fall unconscious, ends: come round}
  retch: {also: [vomit], begins: ["help {patient} retch", retch], rolled: to shake off the sickness}
  stand: {begins: ["help {patient} up", stand up]}

  # Damage and dying.
  taking-damage: {title: damage, quiet: true}
  taking-damage.before:
    reads: >-
      Add any weakness and take off any resistance. Twice the maximum HP kills outright. Temporary
      HP soak what they can.
  go-down:
    reads: >-
      they are dying 1, or 2 from a critical blow, plus their wounded value; if already dying, it
      rises by 1 or 2
  persistent-damage.do:
    reads: "take {amount} damage, and then make a DC 15 flat check to end it"
  persistent-damage:
    group: Persistent damage
    reads: ["{amount} {name}"]
    begins: ["take {amount} {name} each turn", "take {name} each turn"]
    changes: ["now take {amount} {name} each turn"]
    ends: are rid of the {name}
    rolled: to end the persistent damage
    repeats: next {name}
    helps: [assist-recovery]
  persistent-acid: persistent acid damage
  persistent-bleed:
    title: persistent bleed damage
    also: [bleeding]
    helps: [stop-bleeding, assist-recovery]
  persistent-bludgeoning: persistent bludgeoning damage
  persistent-cold: persistent cold damage
  persistent-electricity: persistent electricity damage
  persistent-fire: {title: persistent fire damage, also: [burning, on fire]}
  persistent-force: persistent force damage
  persistent-mental: persistent mental damage
  persistent-piercing: persistent piercing damage
  persistent-poison: persistent poison damage
  persistent-slashing: persistent slashing damage
  persistent-sonic: persistent sonic damage
  persistent-spirit: persistent spirit damage
  persistent-vitality: persistent vitality damage
  persistent-void: persistent void damage
  dealt-as: type of damage
  flat-dc: {title: DC of the flat check, reads: ["DC {value}"]}
  assist-recovery:
    title: assisted recovery
    also: [douse, put out]
    begins: ["help {patient} against the persistent damage", fight the persistent damage]
  take-damage:
    title: damage
    also: [hit, wound, critical hit, crit]
    begins: ["strike {patient}", are hit]
    cause: the blow
  healing: {also: [potion, heal], begins: ["heal {patient}", are healed]}
  gain-temp-hp:
    title: temporary HP
    begins: ["give {patient} temporary HP", gain temporary HP]
  felled: {in-a-fight: "{who} is knocked out, so change their initiative to just before {turn}"}
  dying:
    also: [death save, recovery check]
    rolled: none
    stakes: A failure adds 1 to dying and a critical failure 2. Dying 4, less any doomed, is death.
    helps: [stabilize, healing]
    repeats: next recovery check
  dying.last-chance:
    title: one step from death
    begins: are one step from death
    stakes: One more failed recovery check kills.
  dying.do:
    reads: >-
      make a recovery check, against 10 more than the value. It falls by 1 on a success and rises by
      1 on a failure, or by 2 if either is critical
  dying.on-end: {reads: "They gain 1 wounded, and stay unconscious while at 0 HP."}
  dying.spared: {title: spared a wound}
  fatal-dying: the dying value that kills
  wounded: {helps: [treat-wounds]}
  wounded.mending: {title: rest at full HP, runs-out: wounded ends}
  knocked-out:
    also: [stable]
    begins: are unconscious but stable
    ends: none
    cause: rest
    repeats: time to come round
    helps: [healing, treat-wounds]
  dead: {also: [death, killed], begins: die, ends: live again}
  heroic-recovery: {also: [hero points], begins: ["rally {patient}", make a heroic recovery]}
  revive:
    also: [raise dead, resurrect]
    begins: ["bring {patient} back to life", come back to life]

  # What a sheet lists.
  trait: {quiet: true}
  trait.wears-off: {runs-out: "{name} wears off"}
  bonus-to: bonus
  penalty-to: penalty
  better-successes: {also: [juggernaut, evasion, resolve]}
  hard-to-kill: {also: [toughness, diehard]}
  winter-clothing: {also: [coat, furs, cold-weather gear]}
