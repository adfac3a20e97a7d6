# How the sheet, tests, protection and medicine read.
wording:
  hp: {title: HP, also: [hit points, health]}
  insanity: {title: Insanity, reads: ["{value} Insanity point(s)"]}
  chaos-attributes: {title: Chaos attributes, reads: ["{value} Chaos attribute(s)"]}
  characteristic: {picks: all characteristics}
  characteristic and not toughness: all characteristics but Toughness
  daemon-weapon-skill: Plaguebearer's Weapon Skill
  daemon-ballistic-skill: Plaguebearer's Ballistic Skill
  daemon-strength: Plaguebearer's Strength
  daemon-toughness: Plaguebearer's Toughness
  daemon-initiative: Plaguebearer's Initiative
  daemon-willpower: Plaguebearer's Willpower
  daemon-sagacity: Plaguebearer's Sagacity
  daemon-nerve: Plaguebearer's Nerve
  daemon-leadership: Plaguebearer's Leadership

  test: {also: [check, save]}
  resist: Resistance test
  mass-resistance: mass Resistance test
  medicine: {title: Sagacity test, also: [medicine, medic]}
  bonuses: {title: modifier, reads: ["{signed} to {on}"]}
  bonuses.rest: {reads: ["{signed} to the night's Toughness test"]}
  filters: {title: filter, reads: ["{signed} against airborne disease"]}

  dead: {begins: die, ends: come back to life}
  rest:
    also: [sleep, night, recover]
    quiet: true
    cause: the night's rest
    rolled: to recover overnight
    stakes: A pass restores some HP.
    repeats: next test to recover
  dehydration: {also: [thirst], quiet: true, cause: thirst, helps: [give-water]}
  dehydrated:
    begins: are dehydrated
    cause: dehydration
    feels: Your mouth is dry, and you are dizzy with thirst.
    stakes: It costs HP until clean water is given.
    helps: [give-water]
    repeats: next loss to dehydration
  give-water:
    group: Medicine
    also: [drink, rehydrate, cholera]
    begins: ["give {patient} water", drink]

  # Protection.
  airtight: {group: Protection, also: [hazmat, vacuum, void suit]}
  covering: {group: Protection}
  armoured: {group: Protection}
  gas-mask: {group: Protection, also: [respirator, rebreather]}
  syn-skin: {title: synskin, group: Protection}
  thick-gloves: {group: Protection}
  tactical-dreadnought-armour: {title: Tactical Dreadnought armour, also: [terminator]}

  # How disease spreads.
  close-quarters:
    also: [contagious, spread, crowded]
    quiet: true
    reads: ["close quarters in room {room}"]
    changes: ["now share room {room}"]
    repeats: next test against the air of the room
  close-quarters.flu-in-the-air:
    reads: While someone in the room is ill with influenza, the rest test against it every hour.
    repeats: next test against influenza in the air
  close-quarters.plague-in-the-air:
    reads: While someone in the room has pneumonic plague, the rest test against it every hour.
    repeats: next test against plague in the air
  inject:
    also: [needle, syringe, dart, poison]
    begins: ["strike {patient} with a needle", take a hit from a needle]
  handle:
    title: handle a carrier
    also: [touch, carry, contagious]
    begins: ["handle {patient}", handle a carrier]

  # Medicine.
  medical-equipment: {group: Medicine, also: [medikit]}
  diagnose:
    group: Medicine
    also: [examine, identify]
    begins: ["examine {patient}", try a diagnosis]
    rolled: to diagnose
    skill: [medic, sagacity]
  treat:
    group: Medicine
    also: [nurse, antibiotics]
    begins: ["try to treat {patient}", try a treatment]
    rolled: to treat
    skill: [medic, sagacity]
  daily-rounds:
    group: Medicine
    also: [doctor, chirurgeon]
    begins: ["will make rounds each day, {at} after midnight", will make rounds each day]
    ends: give up the daily rounds
    repeats: next rounds
  daily-rounds.at: time of day
  daily-rounds.timetable:
    reads: >-
      Each day, the medic tries to diagnose every unnamed illness in the same place, and then treats
      each that has a name.
  daily-rounds.on-duty: {quiet: true}
  examine: {reads: make a Sagacity test to name it}
  wrong-diagnosis: {quiet: true}
  disease.puzzled: {runs-out: "{name} can be examined again"}
  disease.misdiagnosed: {runs-out: wrong diagnosis comes to light}
  disease.treated-today: {runs-out: "{name} can be treated again"}
  disease.false-hope: {runs-out: cure proves false}
  disease.recovering: {runs-out: "{name} clears up"}
  disease.eased: {runs-out: day of halved losses ends}
  disease.worsened: {runs-out: day of doubled losses ends}
  disease.well-nursed: {runs-out: benefit from nursing ends}
