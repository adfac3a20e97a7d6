# How the special effects of poisons, diseases, curses and blighted boons read.
wording:
  bans.speech: {reads: cannot speak}
  bans.reactions: {reads: cannot use reactions}
  bans.allies: {reads: treats nobody as an ally}
  bans.waking: {reads: cannot be woken}
  bans.waking-to-noise: {reads: gets no Perception check to wake}
  bans.check and smell: {reads: cannot smell}
  bans.flat-check and confused: {reads: damage does not end the confusion}
  locks.hp: {reads: no healing works}
  locks.own: {reads: its damage does not heal}
  locks.cold: {reads: cold damage does not heal}
  keeps.persistent-bleed: {reads: bleeding cannot be stopped}
  pauses.thirst: {reads: needs no water}
  pauses.starvation: {reads: needs no food}
  feels-colder: {reads: cold weather is one step worse}
  lies: {title: lying, picks: "checks to Lie, Sense Motive or notice a Lie"}
  perception and smell: Perception by smell

  incapacitating:
    title: incapacitation
    reads: ["a victim above level {level} does one degree better on each save against it"]
  half-healing: {title: halved healing, reads: healing is halved}
  thin-blood: {reads: ["the flat check to stop bleeding is harder by {harder-by}"]}
  fast-healing: {reads: ["fast healing equal to {per-turn}"]}
  paralyze-for: {reads: ["paralyzed for {spell-of}, even once it has ended"]}
  confuse-for: {reads: ["confused for {spell-of}"]}
  basic-save: {reads: ["{against} bludgeoning damage, with a basic Fortitude save (DC {basic-dc})"]}
  shift-dc: {reads: ["its DC changes by {dc-change} for a round"]}
  pummel: {reads: ["{beating} bludgeoning damage if they can act"]}
  flare-up: {reads: ["{surge} poison damage, of which a spell may change half"]}
  pay-for-lie:
    reads:
      - "{pain} poison damage and {pain} mental damage, which kill at 0 HP ({fatal})"
      - "{pain} poison damage and {pain} mental damage"
  drain-further: {reads: ["drained {drain}, or {drain} more after a failed save"]}
  stop-breath:
    reads:
      - "drained {drain}, cannot breathe, and lose {rounds-lost} more round(s) of air"
      - "drained {drain}, and cannot breathe"
  lift-doom: {reads: doomed goes back to what it was}
  ease-drain-hourly: {reads: its drained value falls by 1 each hour}
  pay-toll: {reads: ["lose {toll} HP for each level, counting what it has taken already"]}
  boon-save: {reads: "save against 10 + level + stage + earlier successes, or go up a stage"}

  transformed: {also: [polymorph], begins: are transformed for good}
  dormant-malaria: {begins: will have malaria again, repeats: malaria returns}
  blighted-boon: {group: Blighted boons, begins: "take in {name}", ends: "are purged of {name}"}
  elder-seed: the elder seed
  heartblood: {also: [heartblood ring, vampire]}
  phoenix-cinder: the phoenix cinder
  void-fragment: the void fragment

  ate-raw-meat: {title: a meal of raw meat, quiet: true}
  ate-humanoid-flesh: {title: a mouthful of flesh, quiet: true}
  ate-fey-food: {title: a meal of fey food, quiet: true}
  eat-raw-meat: {begins: ["feed {patient} raw meat", eat raw meat]}
  eat-humanoid-flesh: {begins: ["feed {patient} humanoid flesh", eat humanoid flesh]}
  eat-fey-food: {begins: ["feed {patient} fey food", eat fey food]}
  cast-a-spell: {begins: cast a spell}
  tell-a-lie: {begins: tell a lie}
  use-infected-hand: {title: use the infected hand, begins: use the infected hand}
  break-a-promise: {begins: break a promise}
  enter-combat: {begins: enter combat}
  see-past-the-slain: {begins: try to see who is really there}
  steal: {begins: steal something}
