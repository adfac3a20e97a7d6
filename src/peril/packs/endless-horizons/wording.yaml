# How the rules read to people.
wording:
  hp: {title: HP, also: [hit points]}
  wounds: {reads: "{value} wound(s)"}
  check: {also: [skill, ability, roll, save]}
  toughness: {title: toughness roll, also: [wound roll]}
  action and not befalls: actions
  voluntary: {picks: dodging or jumping}
  (perception-based or sight) and not (hearing or smell): checks that rest on sight
  piloting or driving or sight or (perception and not (hearing or smell)):
    picks: Piloting, Driving and checks to see

  penalties: {reads: "+{size} to the DC of {on}"}
  hazard-rating: {reads: "{size} off damage from {on}"}
  protects: {reads: "safe from {on}"}
  protects.breathing: {reads: has air to breathe}
  sandblast: blown sand
  adjusts: {reads: "{signed} to {on}"}
  adjusts.hp: {reads: "{signed} to maximum HP"}
  scales: {reads: "{on} at {percent}"}
  bans: {reads: "no {on}"}
  bans.action and not befalls: {reads: cannot act}
  bans.voluntary: {reads: cannot dodge or jump}
  bans.all: {reads: can do nothing}
  bans.sight: {reads: fails checks that need sight}
  locks: {reads: "harm from {on} does not heal"}
  prevents: {reads: "no {on} is possible"}
  pauses: {reads: "halts {on}"}
  pauses.own: {reads: the tank is not drawn on}

  injury:
    title: wounds
    group: Injury and rest
    also: [injury]
    quiet: true
    cause: the injury
    rolled: none
    stakes: Falling short of a hit's damage leaves wounds. Below 0 HP, one must roll to stay awake.
  hurt:
    also: [damage, hit, shot]
    begins: ["hurt {patient}", take a hit]
    cause: the hit
  unconscious:
    begins: fall unconscious
    ends: come round
    stakes: Death comes when HP fall as far below 0 as their maximum is above it.
    helps: [resuscitate, treat]
  dead: {begins: die, ends: are alive again, stakes: No rule brings back the dead., helps: none}
  resting:
    title: rest
    group: Injury and rest
    also: [heal, recover, natural healing]
    begins: rest
    ends: none
    rolled: to heal
    stakes: A pass gives back 1 HP.
  resting.natural-healing: {quiet: true, repeats: next check to heal}
  treat:
    also: [first aid, medicine, surgery, diagnose]
    begins: ["treat {patient}", attempt treatment unaided]
    rolled: to treat
    skill: [medicine, first-aid]
    cause: treatment
    stakes: The diagnosis comes first, and its margin counts towards the treatment.
  treated:
    title: under treatment
    begins: are on the mend
    ends: their week of treatment is over
    cause: treatment
    repeats: next HP from treatment
    runs-out: week of treatment ends

  lack-of-air:
    group: Air
    also: [vacuum, drowning, underwater, hull breach, space]
    reads: no air
    begins: are in an airless place
    ends: are back where there is air
  lack-of-air.no-air:
    title: nothing to breathe
    quiet: true
    reads: anyone with no supply of air is breathless
  lack-of-air.no-oxygen: vacuum
  breathless:
    cause: lack of air
    begins: cannot breathe
    ends: can breathe again
    rolled: to hold out without air
    stakes: The first failure means suffocating, at 1d6 HP a round.
  breathless.holding-breath:
    begins: none
    feels: You are holding your breath, and your chest is starting to ache.
    repeats: next check to hold out without air
  breathless.out-of-breath:
    begins: none
    feels: Your lungs heave, and there is nothing to fill them.
  suffocating:
    begins: start to suffocate
    cause: suffocation
    stakes: It costs 1d6 HP a round. The victim passes out at 0 HP, and dies soon after.
    helps: [resuscitate, refill-tank, seal-helmet]
    repeats: next loss of HP to suffocation
  resuscitate:
    also: [revive, oxygen]
    begins: ["try to resuscitate {patient}", reach for the oxygen]
    rolled: to resuscitate
    skill: [medicine, first-aid]
    stakes: A pass wakes the patient, and gives back what suffocation took.
  on-oxygen: {begins: are on oxygen, ends: come off the oxygen}
  reviving:
    begins: start to revive
    ends: none
    cause: resuscitation
    repeats: next HP from resuscitation
    runs-out: recovery from suffocation is complete
  vent-air:
    also: [decompress, airlock]
    begins: ["vent the air around {patient}", vent the air]

  fumes: {group: Air}
  fumes.penalty: {reads: "a penalty of {value}"}
  fumes.bad-air: {title: harmful to breathe}
  fumes.holding-out:
    quiet: true
    reads: >-
      anyone with no supply of air is breathless. Whoever then suffocates also takes what it
      carries: {fume-damage} HP every {fume-interval} from acid or fire, or wounds each minute from
      radiation
  fumes.how-radioactive: {title: radioactive}
  fumes.burning-lungs: {repeats: next burn to the lungs}
  fumes.radioactive-dust: {repeats: next wounds from radioactive dust}
  fumes.on-the-skin: {title: burning the skin, repeats: next burn to the skin}
  smoke: {begins: are in smoke, ends: are out of the smoke, cause: the smoke}
  fog: {begins: are in fog, ends: are out of the fog, cause: the fog}
  steam:
    also: [scald]
    begins: are in scalding steam
    ends: are out of the steam
    cause: the steam
  acid-fog: {begins: are in acid fog, ends: are out of the acid fog, cause: the acid fog}

  cold:
    group: Surroundings
    also: [frostbite, hypothermia, blizzard]
    reads: ["cold of {celsius} °C"]
    begins: ["now face cold of {celsius} °C", are out in the cold]
    changes: ["It is now {celsius} °C"]
    ends: are out of the cold
    cause: the cold
    stakes: A failure costs 1d6 HP, which do not heal until the character is warm.
  cold.celsius: {title: temperature in °C, reads: "{value} °C"}
  cold.exposed: {title: unprotected}
  cold.ordinary-cold: {quiet: true, repeats: next cold check}
  cold.severe-cold: {title: severe, repeats: next cold check}
  cold.extreme-cold: {title: extreme, repeats: next loss of HP to the cold}
  cold.another-hour: {quiet: true, repeats: cold checks get harder, reads: none}
  chilled:
    begins: start to feel the cold
    ends: no longer feel the cold
    feels: The cold is getting through to you.
  warming-up:
    quiet: true
    cause: the warmth
    repeats: next HP from warming up

  darkness:
    group: Surroundings
    also: [dark, night, blackout]
    begins: are in darkness
    ends: are out of the darkness
  darkness.unaided:
    quiet: true
    reads: anyone who has no way to see in the dark is blinded
  low-light:
    group: Surroundings
    also: [dim, dusk, gloom]
    begins: are in low light
    ends: are out of the low light
  low-light.penalty: {reads: "a penalty of {value}"}
  low-light.dim: {quiet: true}
  blinded: {begins: cannot see, ends: can see again}
  storm:
    group: Surroundings
    also: [blizzard, sandstorm, dust, wind, weather]
    reads: ["a storm of strength {penalty}", a storm]
    begins: ["are caught in a storm of strength {penalty}", are caught in a storm]
    ends: are out of the storm
    cause: the storm
  storm.wind: {title: wind in km/h, reads: "a {value} km/h wind"}
  storm.sandblast: {repeats: next blast of sand}
  storm.irradiation: {quiet: true}
  storm.exposure: {title: radioactive, repeats: next wounds from radiation}
  difficult-terrain: {begins: find the going hard, ends: none}

  acid:
    group: Sudden harm
    begins: are hit by acid
    changes: none
    ends: none
    cause: the acid
    repeats: next acid burn
  falling:
    group: Sudden harm
    also: [jump]
    begins: ["fall {metres} metre(s)", fall]
    ends: none
    cause: the fall
    rolled: to land well
    stakes: A pass takes 1d6 off the damage.
  fire:
    group: Sudden harm
    also: [explosion]
    begins: are in the path of a fire
    ends: none
    cause: the fire
    rolled: to dodge the fire
    stakes: A pass avoids the fire altogether.
  burning:
    group: Conditions
    also: [on fire]
    begins: catch fire
    ends: are no longer on fire
    cause: the flames
    rolled: to beat out the flames
    stakes: Until it is out, the fire costs 1d6 HP a round.
    helps: [put-out-fire, vent-air]
    repeats: next burn
  put-out-fire:
    also: [extinguisher, fire blanket]
    begins: ["fight the flames on {patient}", fight the flames]
    rolled: to beat out the flames
  radiation:
    group: Surroundings
    also: [reactor]
    reads: ["level {level} radiation"]
    begins: &dose ["are exposed to level {level} radiation", are exposed to radiation]
    changes: *dose
    ends: are out of the radiation
  radiation.irradiation: {quiet: true}
  radiation.exposure: {quiet: true, repeats: next wounds from radiation}
  radiation-sickness:
    begins: have radiation sickness
    ends: are over the radiation sickness
    stakes: Each wound takes a point off maximum HP until it is treated, and at none left it kills.
    helps: [treat]
  illness:
    begins: fall ill
    ends: are well again
    feels: You feel weak and sick to your stomach.

  need: {group: Food and water, quiet: true}
  need.grace: {quiet: true}
  need.supplied: {quiet: true}
  thirst:
    stakes: A failure costs 1d6 HP, and each hour's check is harder than the last.
    helps: none
  thirst.grace: {runs-out: thirst sets in}
  thirst.parched:
    begins: none
    feels: Your mouth is dry as dust, and your head pounds.
    repeats: next check against thirst
  thirst.time-to-thirst: until thirst sets in
  starvation:
    stakes: A failure costs 1d6 HP, and each day's check is harder than the last.
    helps: none
  starvation.grace: {runs-out: hunger sets in}
  starvation.famished:
    begins: none
    feels: You are faint and hollow with hunger.
    repeats: next check against starvation
  starvation.time-to-hunger: until hunger sets in
  dehydrated:
    stakes: Each hour without water now calls for a harder check, and a failure costs 1d6 HP.
    helps: none
  starving:
    stakes: Each day without food now calls for a harder check, and a failure costs 1d6 HP.
    helps: none
  drink: {begins: ["give {patient} water", drink]}
  eat: {begins: ["feed {patient}", eat]}
  provisions:
    group: Food and water
    also: [stores, spare air]
    begins: &stores
      - >-
        The stores hold {water} litre(s) of water, {food} ration(s) of food and {spare-air} of air
      - The stores hold {water} litre(s) of water and {food} ration(s) of food
      - The stores hold {water} litre(s) of water and {spare-air} of air
      - The stores hold {food} ration(s) of food and {spare-air} of air
      - The stores hold {water} litre(s) of water
      - The stores hold {food} ration(s) of food
      - The stores hold {spare-air} of air
      - The party lives on its stores
    changes: *stores
    ends: The party no longer lives on its stores
    daily: The party draws on its stores
    stakes: Thirst sets in a little over a day after the last full ration, and hunger after three.
    helps: none
  provisions.water: {reads: "{value} litre(s) of water"}
  provisions.food: {reads: "{value} ration(s) of food"}
  provisions.spare-air: {reads: "{value} of spare air"}
  provisions.days-of-food: rations of food
  watching-the-tank:
    title: spare air
    quiet: true
    stakes: The tanks cannot be refilled again.
    helps: none

  suit:
    group: Suits
    also: [spacesuit, hazmat, air tank]
    stakes: In bad air, it now takes a harder check each minute not to suffocate.
    helps: [refill-tank]
    runs-out: tank runs dry
  suit.no-air-left: {quiet: true, reads: none}
  ssp-99: SSP-99 suit
  ssp-99m: SSP-99M suit
  seva-mk1: SEVA Mk 1 suit
  seva-mk2: SEVA Mk 2 suit
  skat-9: SKAT-9 suit
  skat-9m: SKAT-9M suit
  tank-empty: {begins: none, ends: have air in the tank again}
  refill-tank:
    also: [air, oxygen]
    begins: ["refill the tank for {patient}", refill the tank]
  seal-helmet: {begins: ["seal the helmet for {patient}", seal the helmet]}
  open-helmet: {begins: ["open the helmet for {patient}", open the helmet]}
  low-light-vision: vision in low light
  warm-clothing: {also: [parka, furs]}
  aid-in-the-dark: {also: [see in the dark, infrared]}

  # For stat blocks, where the steps would read badly.
  thirst.supplied:
    reads: each day, drink a ration from the stores, if they hold any
  starvation.supplied:
    reads: each day, eat a ration from the stores, if they hold any
  watching-the-tank.next-refill:
    reads: a tank that runs out is refilled from the stores, as far as they go
  beat-out-flames:
    reads: >-
      make a Dexterity or Strength check, whichever is better (DC 7). On a pass, the fire is out
  draw-air:
    reads: the tank is filled from the stores, as far as they go
  suit.on-start: {reads: It takes the place of any other suit.}
  suit.effects:
    reads: >-
      Safe from blown sand, and from cold down to -100 C with power or -20 C without. With the
      helmet sealed there is air to breathe, and the tank is drawn on only in bad air
  suit.before:
    reads:
      - >-
        It takes {rating} off each hit of fire, acid or radiation that is not breathed in.
  suit.after: {reads: none}
  suit.then: {reads: The air tank is empty.}
  provisions.before: {reads: Nobody can take more than the stores hold.}
  provisions.after:
    reads: >-
      What is eaten or drunk comes out of the stores, unless it was found elsewhere.
  thirst.after:
    reads: >-
      Each 2 litres that are drunk take them back to the start of the grace stage.
  starvation.after:
    reads: >-
      Each full ration that is eaten takes them back to the start of the grace stage.
  falling.on-start:
    reads: >-
      Lose 1d6 HP for each full 3 metres. Soft ground takes 3 to 5 metres off the fall. In a jump,
      an Acrobatics check (DC 5 + the metres) cancels one die.
  fire.on-start:
    reads: >-
      If it can be dodged, a Dexterity check (DC 7) avoids it. Otherwise lose 1d6 HP, or more if
      engulfed, and start burning if it ignites.
