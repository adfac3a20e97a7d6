# How gear, lights and the variants read.
wording:
  supply: {group: &kit Kit, on-sheet: true}
  supply.left: {title: number left, reads: ["{value} left"]}
  winter-clothing: {also: [winter clothes, furs]}
  antitoxin-vials: {title: vials of antitoxin, also: [antitoxin]}
  antitoxin:
    group: *kit
    also: [antidote, vial]
    begins: ["give {patient} antitoxin", drink antitoxin]
  on-antitoxin:
    title: antitoxin
    group: *kit
    begins: none
    ends: their antitoxin wears off
    runs-out: antitoxin wears off
  healing-potions: {title: potions of healing, also: [potion of healing, healing potion]}
  medium-armor: {also: [chain shirt, scale mail, breastplate, half plate]}
  heavy-armor: {also: [ring mail, chain mail, splint, plate, plate armor, plate armour]}
  potion-of-healing:
    group: *kit
    also: [drink, healing potion]
    begins: ["give {patient} a potion of healing", drink a potion of healing]
    cause: the potion
  healers-kit: {title: Healer's Kit, also: [bandages]}
  healers-kit.healers-kit-uses: Healer's Kit uses
  use-healers-kit:
    title: use a Healer's Kit
    group: *kit
    also: [stabilize, bandage]
    begins: ["use a Healer's Kit on {patient}", get patched up from a Healer's Kit]
  has-some: {reads: "there is one to use"}
  use-one: {reads: "use one up, if they are counted"}
  thieves-tools: {title: thieves' tools, also: [lockpicks]}
  bedroll: {group: *kit, also: [sleeping bag, camp]}
  bedroll.effects: {reads: no saves against extreme cold while resting}
  blanket: {group: *kit}
  save and extreme-cold: saves against the cold
  tent: {group: *kit, also: [shelter, camp]}
  tent.effects: {reads: "out of the rain, snow and wind while resting"}
  rations: {group: Food and water, also: [trail food]}
  rations.days: {reads: ["{value} day(s)"]}
  rations.after: {reads: What the stores do not give of a day's food comes from here.}
  waterskin: {group: Food and water, also: [canteen, flask]}
  waterskin.after: {reads: What the stores do not give of a day's water comes from here.}
  fill-waterskin:
    title: fill a waterskin
    group: Food and water
    also: [refill]
    begins: ["fill {patient}'s waterskin", fill up with water]

  light:
    group: Light
    also: [darkness]
    begins: light a {name}
    changes: none
    ends: their {name} goes out
    stakes: They are in the dark, unless there is another light.
    runs-out: "{name} burns out"
  light.spares: {reads: ["{value} to spare"]}
  light.burns-for: {title: burning time, reads: ["burning for {value}"]}
  light.then: {reads: "A spare is lit if there is one, and otherwise it goes out."}
  open-flame.snuffed: {reads: "Wind, rain or water puts it out."}
  saved-oil: {group: Light, quiet: true}
  oil-light: {also: [oil, lantern]}
  oil-light.on-start: {reads: Oil that was saved is burnt first.}
  oil-light.first-flask: oil in hand
  saved-oil.left: burning time

  week-long-rests: {title: week-long rests, also: [gritty realism, slow healing]}
  safe-rests-only: rests only in safe places
  safe-haven:
    group: Rests and travel
    also: [inn, sanctuary, safe place, town]
    reads: [a safe haven]
    begins: are in a safe haven
    ends: leave the safe haven
  long-rest.unsafe: {reads: "Outside a safe haven, it counts only as a Short Rest."}
  usual-sleep: the usual sleep
  short-rest-length: the length of a Short Rest
  long-rest-length: the length of a Long Rest
