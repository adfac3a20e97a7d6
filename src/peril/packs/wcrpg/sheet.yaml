# A character sheet. The ordinary values that stand in for missing ones are ours, and so is the
# division into physical and mental.
stats:
  power: &attribute {default: 70, type: whole, min: 0, max: 999, basis: assumed, tags: [attribute]}
  finesse: *attribute
  physique: *attribute
  intellect: *attribute
  acumen: *attribute
  charm: *attribute
  medicine: &discipline {<<: *attribute, tags: [field]}
  communications: *discipline

  three-dimensional-maneuvers: &power
    <<: &skill {default: 25, type: whole, min: -999, max: 999, basis: assumed}
    tags: [skill, power-skill, physical]
    data: {attribute: power}
  brawling: *power
  lifting: *power
  dodge: &finesse
    <<: *skill
    tags: [skill, finesse-skill, physical]
    data: {attribute: finesse}
  dexterous-maneuvers: *finesse
  hiding-and-seeking: *finesse
  concentration: &physique
    <<: *skill
    tags: [skill, physique-skill, physical]
    data: {attribute: physique}
  stamina: *physique
  recuperation: *physique
  knowledge: &intellect
    <<: *skill
    tags: [skill, intellect-skill, mental]
    data: {attribute: intellect}
  cunning: *intellect
  resourcefulness: *intellect
  perception: &acumen
    <<: *skill
    tags: [skill, acumen-skill, mental]
    data: {attribute: acumen}
  performance: *acumen
  survival: *acumen
  personality: &charm
    <<: *skill
    tags: [skill, charm-skill, mental]
    data: {attribute: charm}
  leadership: *charm
  diplomacy: *charm
  intensive-care: &medicine
    <<: *skill
    tags: [skill, medicine-skill]
    data: {attribute: medicine}
  treatment: *medicine
  xenobiology: *medicine
  specialized-medicine: *medicine
  psychology: *medicine
  translate: &communications
    <<: *skill
    tags: [skill, communications-skill]
    data: {attribute: communications}
  rapport: *communications
  intimidate: *communications
  negotiate: *communications
  distress: *communications

  health: &trait {default: 0, type: whole, floor: -25, tags: [trait]}
  reflexes: *trait
  discipline: *trait
  comeliness: *trait
  reputation: *trait
  memory: *trait
  bleeder: *trait
  crude: *trait
  lecherous: *trait
  impulsive: *trait
  sight: &sense {<<: *trait, tags: [trait, senses]}
  hearing: *sense
  smell: *sense

  fortitude: &save
    default: 30 + physique // 10 + health
    type: whole
    basis: assumed
    tags: [saving-throw]
  reflex: {<<: *save, default: 30 + finesse // 10 + reflexes}
  willpower: {<<: *save, default: 30 + acumen // 10 + discipline}

  hd: {default: 43, type: whole, about: An attack at or under this hits.}
  size-class: {default: 5, type: whole, min: 0}
  mass: {default: 75, min: 0, basis: assumed, about: In kilograms.}
  lifespan: {default: 100, basis: assumed, about: "Maximum Lifespan, in years."}
  short-lived: {default: false, about: Whether the species counts losses of Lifespan in months.}
  sleep-needed: {default: 8, min: 0, max: 24, basis: assumed, about: Hours a day.}
  days-without-food: {default: 14, min: 0, about: Until starvation.}
  days-without-water: {default: 4, min: 0, about: Until dehydration.}
  pace: {default: 4, basis: assumed, about: "The fastest gait, as a multiple of the normal rate."}

tracks:
  hp: {max: 60 + physique-bonus, min: 0, basis: assumed, about: Lethal damage comes off these.}
  nhp: {max: 60 + physique-bonus, min: lowest-nhp, basis: assumed, about: These go below zero.}
  wounds: {counts: up}

settings:
  lowest-nhp:
    default: -9999
    max: -200
    basis: assumed
    about: NHP fall no further, so a hazard that cannot kill comes to rest.
