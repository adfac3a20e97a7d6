# How the rules read to people.
wording:
  stun: {title: Stun, reads: "{value} box(es) of Stun"}
  physical: {title: Physical, reads: "{value} box(es) of Physical damage"}
  test: {also: [check, roll, dice pool]}
  resistance: {picks: resistance tests}
  resistance and not own-rule: resistance tests against pollutants
  not resistance: all tests but resistance
  action and not befalls: actions

  penalties: {reads: "+{size} to the target number of {on}"}
  background: {reads: "+{size} to the target number of {on}"}
  protection: {reads: "-{size} to the Power of {on}"}
  protection.inhaled: {reads: "-{size} to the Power of inhaled toxins"}
  protection.contact: {reads: "-{size} to the Power of contact toxins"}
  bans: {reads: "no {on}"}
  bans.action and not befalls: {reads: cannot act}
  bans.all: {reads: can do nothing}
  locks: {reads: "harm from {on} does not heal"}
  locks.toxin and not magic: {reads: only magic heals damage from toxins}

  wounds:
    group: Injury and rest
    also: [damage, overflow, condition monitor]
    quiet: true
    cause: overflow
  wounds.dying:
    begins: are dying
    feels: You are slipping away.
    stakes: The Physical track is full, and damage past the overflow limit kills.
    helps: [medical-care, magical-healing]
  unconscious:
    begins: fall unconscious
    ends: come round
    stakes: A track is full. Stun beyond its track becomes Physical damage, which can kill.
    helps: [medical-care, magical-healing]
  dead: {begins: die, ends: are alive again, stakes: No rule brings back the dead., helps: none}
  resting:
    title: rest
    group: Injury and rest
    also: [heal, recover, sleep]
    begins: rest
    ends: none
    rolled: to recover
    stakes: The more successes, the sooner a box of Stun clears.
  resting.recovering:
    runs-out: rest may clear a box of Stun
    reads: >-
      while there is Stun that rest can clear, test the higher of Body and Willpower against 2. One
      box clears after 60 minutes divided by the successes. With none, test again after
      {recovery-retry}
  resting.held-back: no use during exposure
  hurt:
    also: [damage, hit, shot]
    begins: ["hurt {patient}", take a hit]
    cause: the hit
  medical-care:
    also: [first aid, medkit, biotech, street doc, revive]
    begins: ["give {patient} medical care", get medical care]
  magical-healing:
    also: [spell, sorcery, mage, shaman, revive]
    begins: ["cast a healing spell on {patient}", cast a healing spell]
    rolled: to heal
    skill: [sorcery]
    skilled-only: true
    cause: the spell
    stakes: Each success heals a box, Physical first.

  exposure:
    group: Toxins
    also: [pollution, smog, chemical, gas, acid, radiation, waste, sick]
    stakes: Every two successes take a level off the wound.
    helps: [magical-healing]
  exposure.every: {title: time between tests, reads: "a test every {value}"}
  exposure.route: {reads: "by the {value} route"}
  exposure.background-count: {quiet: true}
  attack-power: Power
  attack-level: wound level
  exposure.physical: {title: Physical damage}
  toxic-area:
    also: [dump, landfill]
    reads: ["a toxic area of rating {rating}", a toxic area]
    begins: ["are in a toxic area of rating {rating}", are in a toxic area]
    changes: ["The toxic area is now of rating {rating}"]
    ends: are out of the toxic area
    cause: the pollution
    repeats: next test against the pollution
  constant-toxin:
    reads: ["a toxin of Power {power} ({level})", "a toxin of Power {power}", a toxin]
    begins:
      - are exposed to a toxin of Power {power} ({level})
      - are exposed to a toxin of Power {power}
      - are exposed to a toxin
    ends: are clear of the toxin
    cause: the toxin
    repeats: next test against the toxin
  constant-toxin.power: Power
  constant-toxin.level: wound level
  pollutant-allergy: {title: allergy to pollutants, group: Toxins, quiet: true}
  filter-mask: {also: [gas mask]}
  sealed-suit: {also: [hazmat, chemsuit]}
