# How monsters' attacks read, and what they leave behind. Each attack's own sentence is in
# wording-monster-names.yaml.
wording:
  # The names that players know them by. None of these names the creature.
  by-bite: {title: bite, begins: are bitten, ends: none, cause: the bite, off-sheet: true}
  by-sting: {title: sting, begins: are stung, ends: none, cause: the sting, off-sheet: true}
  by-claw: {title: claws, begins: are clawed, ends: none, cause: the claws, off-sheet: true}
  by-blow: {title: blow, begins: are struck, ends: none, cause: the blow, off-sheet: true}
  by-shot: {title: shot, begins: are shot at, ends: none, cause: the shot, off-sheet: true}
  by-touch:
    {title: touch, begins: are touched by something foul, ends: none, cause: the touch,
     off-sheet: true}
  by-cloud:
    {title: cloud, begins: are caught in a cloud, ends: none, cause: the cloud, off-sheet: true}
  by-gaze: {title: gaze, begins: meet a dreadful gaze, ends: none, cause: the gaze, off-sheet: true}
  by-web:
    {title: web, begins: are in the path of a web, ends: none, cause: the web, off-sheet: true}
  rot:
    begins: start to rot
    ends: stop rotting
    cause: the rot
    feels: Your flesh is withering, and your wounds will not close.
  bad-dreams:
    begins: have dreadful dreams
    ends: rest easy again
    feels: Horrors fill your mind whenever you try to rest.
  bewitchment:
    begins: are bewitched
    ends: are no longer bewitched
    feels: Your head swims.
  were-beast:
    title: shape-changing
    begins: turn into a beast
    ends: change back
    feels: The beast has you. The GM plays you now.
  open-wound:
    begins: have a wound that will not close
    ends: stop bleeding
    cause: the wound
    feels: The wound will not stop bleeding.

  monster-attack:
    group: Monsters' attacks
    also: [creature]
    repeats: next save against the {name}
    runs-out: "{name} wears off"
  helpless-against-it: only for a melee hit on the helpless
  monster-hit.critical: {supposed: "false"}
  monster-attack.damage: {reads: ["{value} damage"]}
  monster-attack.save-damage: {title: damage from the save, reads: ["{value} from the save"]}
  monster-attack.plus: {title: extra damage, reads: ["plus {value}"]}
  monster-attack.extra-type: type of the extra damage
  monster-attack.half-on-save: half damage on a save
  monster-attack.exempt: spared the save
  monster-attack.inflicts: what it passes on
  monster-attack.later-damage: damage each turn
  otyugh-bite.later-dc: {title: later DC, reads: ["DC {value} later"]}
  monster-attack.sleep-margin: failure that brings sleep
  monster-attack.shakeable: can be shaken awake
  monster-attack.venom-must-fell: only the poison fells
  monster-attack.drain-kind: kind of drain
  monster-attack.thinned: swarm at half strength
  monster-attack.creature: {title: creature's name, reads: ["from {value}"]}
  monster-attack.poisoning: {reads: none}
  deal-blow:
    reads:
      - take {wound} {damage-type} and {extra} {extra-kind} damage
      - take {wound} {damage-type} damage
      - take {extra} {extra-kind} damage
      - none
  drug-if-failed-badly:
    reads:
      - fall unconscious if the save fails by {sleep-margin} or more
      - fall unconscious
  lower-maximum:
    reads: lower the HP maximum by the damage taken, or by the second type of two
  withstand: {reads: be safe from that creature for 24 hours}
  save and concentrating: saves to keep concentrating
  has-withstood: {reads: they have saved against that creature in the last 24 hours}
  withstood: {quiet: true, runs-out: safety from one creature ends}

  leaves-poisoned:
    stakes: Its victim is poisoned until it ends.
    helps: [lesser-restoration, cure-poison]
  leaves-poisoned.after: {reads: Whatever ends the poisoned condition ends all of it.}
  leaves-paralyzed:
    also: [paralysis]
    stakes: Its victim is paralyzed until it ends.
    helps: [lesser-restoration]
  leaves-paralyzed.after: {reads: Whatever ends the paralyzed condition ends all of it.}
  leaves-paralyzed.unfazed: {reads: none}
  paralytic-venom.frozen: {reads: They are paralyzed while they are poisoned.}
  paralytic-venom: {also: [paralysis], stakes: Its victim is poisoned and paralyzed until it ends.}
  save-ends.do:
    reads: make a {saving-throw} save (DC {dc}) as their turn ends. A success ends it
  sleeping-venom:
    also: [sleep, knockout]
    stakes: Its victim is poisoned until it wears off, and may fall unconscious.
  sleeping-venom.drugged:
    begins: are drugged senseless
    feels: Your eyelids close, and you know nothing more.
    stakes: The end of the poison wakes the sleeper.
    helps: [shake-awake, lesser-restoration, cure-poison]
  felling-venom: {stakes: "At 0 HP its victim is stable, but poisoned and paralyzed for an hour."}
  felling-venom.felled: it takes them to 0 HP
  felling-venom.before: {reads: none}
  burning-venom: {stakes: It does more damage at the start of each turn.}
  burning-venom.burning-on:
    reads: At the start of each of their turns, they take {later-damage} poison damage.
    repeats: next damage from the {name}
  locks.hp: {reads: cannot regain HP}
  stops-healing.before: {reads: none}
  drains-maximum: {also: [maximum], stakes: It lowers the HP maximum. At 0 that kills.}
  drains-maximum.after: {reads: none}
  rest-spoiling.before: {reads: "If it takes hold, the rest that they are taking is lost."}
  rotting.after: {reads: "If it takes them to 0 HP, they die and crumble to dust."}
  petrifying:
    also: [stone, petrified, statue]
    stakes: A second failed save turns its victim to stone.
  petrifying.stiffening:
    begins: start to turn to stone
    feels: Your limbs are growing stiff and cold.
    runs-out: save against turning to stone
  petrifying.stone: {quiet: true, stakes: Greater Restoration frees them., runs-out: stone softens}
  petrifying.stiffening.after: {reads: none}
  petrifying.stone.after: {reads: none}
  paralyzing-breath: {also: [paralysis]}
  paralyzing-breath.unfazed: {reads: none}
  paralyzing-breath.numb: {begins: go numb, runs-out: save against paralysis}
  paralyzing-breath.rigid: {quiet: true, helps: [lesser-restoration]}

  holds-fast: {helps: [break-free, cut-free]}
  holds-fast.escape-dc: {title: DC to escape, reads: ["DC {value} to escape"]}
  holds-fast.bonds-hp: HP of the bonds
  holds-fast.bonds-ignore: damage that the bonds ignore
  holds-fast.after:
    reads:
      - "To break free takes an action, and a check with {escape-by} (DC {escape-dc})."
      - "They are held until what holds them has taken {bonds-hp} damage."
  athletics-or-acrobatics: Athletics or Acrobatics
  webbing: {also: [restrained, stuck]}
  break-free: {also: [escape, web, grapple], begins: struggle to break free}
  cut-free:
    also: [web, burn, tentacle]
    begins: ["attack what holds {patient}", attack the bonds]

  sapped:
    group: Monsters' curses and drains
    ends: recover what was drained
    cause: the drain
    helps: [greater-restoration]
  lowered-maximum.effects: {reads: the HP maximum is lowered by all that has been drained}
  strength-drain.effects: {reads: Strength is lowered by all that has been drained}
  sapped.amount: {reads: ["{value} lost"]}
  lowered-maximum:
    begins: ["lose {amount} maximum HP", lose some maximum HP]
  outlasts-rest.before: {reads: A Long Rest does not restore the HP maximum.}
  outlasts-rest.after: {reads: none}
  wasting.cured: {reads: It ends when the disease or the curse does.}
  strength-drain: {begins: ["lose {amount} Strength", lose Strength]}
  strength-drain.fatal: {reads: At 0 Strength they die.}

  monster-curse:
    group: Monsters' curses and drains
    begins: are cursed with {name}
    ends: are free of {name}
    helps: [remove-curse]
    runs-out: "{name} lifts"
  aboleth-curse: {title: the aboleth's curse, begins: "are under {name}"}
  incubus-curse: {title: the incubus's curse, begins: "are under {name}"}
  lamia-curse: {title: the lamia's curse, begins: "are under {name}"}
  mummy-lord-curse: {title: the mummy lord's curse, begins: "are under {name}"}
  rakshasa-curse:
    title: the rakshasa's curse
    begins: are under {name}
    stakes: No rest gives any benefit until it is lifted.
  rakshasa-curse.before: {reads: Finishing a Short Rest or a Long Rest gives no benefit.}
  spoils-short-rests.before: {reads: Finishing a Short Rest gives no benefit.}
  spoils-long-rests.before: {reads: Finishing a Long Rest gives no benefit.}
  mummy-rot:
    stakes: Nothing heals its victim, and each day takes 3d6 from the HP maximum.
    repeats: next loss to mummy rot
  mummy-rot.do: {reads: lose 3d6 from the HP maximum}
  lycanthropy: {also: [lycanthrope, shapechanger]}
  lycanthropy.cursed: {quiet: true}
  lycanthropy.cursed.before:
    reads: Nothing shows until damage would take them to 0 HP, which turns them instead.
  lycanthropy.turned: {begins: turn into a beast, stakes: The GM plays them from now on.}
  slimy-skin:
    begins: have slimy skin
    ends: are no longer slimy
    cause: drying out
    feels: Your skin is slick with slime, and burns as it dries.
    stakes: Out of water it burns every 10 minutes, and nothing heals.
    helps: [wet-skin, remove-curse]
  slimy-skin.drying:
    reads: >-
      Out of water they cannot regain HP, and take 1d12 acid damage for every 10 minutes in which
      their skin is not wetted.
    runs-out: skin dries out
  wet-skin: {also: [moisten, aboleth], begins: ["wet {patient}'s skin", splash on water]}
  infernal-wound:
    group: Monsters' curses and drains
    also: [bleeding]
    begins: have an infernal wound
    ends: stop bleeding
    cause: the wound
    rolled: to stanch the wound
    stakes: It costs more HP at the start of each turn.
    helps: [stanch-wound, healing]
    repeats: next loss of blood
    runs-out: wound closes
  infernal-wound.stanch-dc: {title: DC to stanch it, reads: ["DC {value} to stanch it"]}
  infernal-wound.do: {reads: "lose {loss} HP as their turn starts"}
  infernal-wound.before: {reads: none}
  infernal-wound.after:
    reads: Magical healing closes it, and so does a Medicine check (DC {stanch-dc}).
  stanch-wound:
    title: stanch a wound
    also: [staunch, bandage, devil]
    begins: ["try to stanch {patient}'s wound", try to stanch the wound]
  pour-holy-water:
    title: pour Holy Water
    begins: ["pour Holy Water over {patient}", get a dousing of Holy Water]
