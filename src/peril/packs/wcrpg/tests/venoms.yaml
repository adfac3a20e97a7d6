# The ordinary sheet has 67 in each pool, Fortitude 37, and 32 on every Check.
mild hemotoxin repeats through the last second of its hours:
  covers: wcrpg.poison.hemotoxin
  dice: {d%: [99, 30, 25, 99], d5: 1}
  plan:
    - {start: hemotoxin, with: {location: body}}
    - wait: 29 minutes
    - expect: {hp: 67}
    - wait: 1 day
  expect: {hp: 67 - 7, hemotoxin: false}

hemotoxin swells a limb, and its pain fells until the GM says:
  covers: wcrpg.poison.hemotoxin
  dice: {d%: [99, 0, 26, 99], d5: 1}
  plan:
    - {start: hemotoxin, with: {location: legs}}
    - wait: 10 minutes
    - expect: {hp: 67 - 2 * 2, wounds: 2, unconscious: true}
    - do: rouse
  expect: {unconscious: false}

surviving hemotoxin's top row gives the row below, whose Nausea comes once:
  covers: wcrpg.poison.hemotoxin
  dice: {d%: [99, 0, 86, 0, 0, 0, 0, 0, 0, 99], d5: 2, d10: 6}
  plan: [{start: hemotoxin, with: {location: body}}, {wait: 10 minutes}]
  expect: {hp: 67 - 2 * 3 - 2, nhp: 67 - 6, wounds: 0, bleeder: -2, fatigued: true}

failing hemotoxin's top row stops the heart:
  covers: wcrpg.poison.hemotoxin
  dice: {d%: [99, 0, 99]}
  plan:
    - {start: hemotoxin, with: {location: body}}
    - wait: 6 minutes
    - expect: {physique: 10, dead: false}
    - wait: 1 minute
  expect: {dead: true}

mild necrotoxin costs a point an hour for its days:
  covers: wcrpg.poison.necrotoxin
  dice: {d%: [99, 0, 0, 99], d5: 1, d4: 1}
  plan:
    - {start: necrotoxin, with: {location: arms}}
    - wait: 3 hours
    - expect: {hp: 66, unconscious: false}
    - wait: 2 days
  expect: {hp: 67 - 25, necrotoxin: false, necrotic-patch: true}

necrotoxin's second row may bring fever and nausea:
  covers: wcrpg.poison.necrotoxin
  dice: {d%: [99, 60, 0, 49], d5: 1, d4: 1, d10: 4}
  plan: [{start: necrotoxin, with: {location: arms}}, {wait: 3 hours}]
  expect: {hp: 67 - 2 - 1, nhp: 67 - 4, check(stamina): 32 - 1}

surviving necrotoxin's top row makes the breathing trouble certain:
  covers: wcrpg.poison.necrotoxin
  dice: {d%: [99, 86, 0, 0, 0, 0, 0, 0, 99], d5: 2, d4: 1, d10: 4}
  plan: [{start: necrotoxin, with: {location: arms}}, {wait: 4 hours}]
  expect:
    hp: 67 - 3 - 2
    wounds: 1 + 2 # the patch and the swelling
    check(stamina): 32 - 4 - 2 * 4
    check(dexterous-maneuvers): 32 - 5

failing necrotoxin's top row kills:
  covers: wcrpg.poison.necrotoxin
  dice: {d%: 99, d5: 1, d4: 1}
  plan: [{start: necrotoxin, with: {location: arms}}, {wait: 3 hours}]
  expect: {hp: 0, dead: true}

the patch sloughs off, scars by a point, and heals months later:
  covers: wcrpg.poison.necrotoxin-patch
  dice: {d%: 10, d5: 3, d4: 2}
  plan:
    - start: necrotic-patch
    - start: rest
    - expect: {wounds: 1, hp: 67, comeliness: -3}
    - wait: 2 weeks 119 days
    - expect: {wounds: 1, comeliness: -1}
    - wait: 8 days
  expect: {wounds: 0, comeliness: -1}

on 09 or less the patch's whole loss is permanent:
  covers: wcrpg.poison.necrotoxin-patch
  dice: {d%: 9, d5: 3, d4: 2}
  plan: [{start: necrotic-patch}, {wait: 1 year}]
  expect: {comeliness: -3}

an infected Wound needs surgery, and then scars in place of the patch:
  covers: wcrpg.poison.wound-infection
  stats: {wounds: 1}
  dice: {d%: [99, 0], d5: 4, d4: 1}
  plan:
    - {start: wound-infection, with: {location: arms}}
    - start: rest
    - expect: {wounds: 1}
    - wait: 1 year
    - expect: {wounds: 1, comeliness: 0, necrotic-patch: false}
    - do: surgery
    - wait: 1 week
  expect: {wounds: 0, comeliness: -4, infected-wound: false}

mild arsenic passes in an hour, but each dose lowers the maximums:
  covers: wcrpg.poison.arsenic
  dice: {d%: [99, 35, 99, 35], d5: 3}
  plan:
    - start: arsenic
    - expect: {check(concentration): 32 - 3, fatigued: true}
    - wait: 1 hour
    - expect: {arsenic: false, hp.max: 62, nhp.max: 62}
    - start: arsenic
  expect: {hp.max: 57, nhp.max: 57}

serious arsenic repeats until two series pass:
  covers: wcrpg.poison.arsenic
  dice: {d%: [99, 70, 99, 0], d2: 2}
  plan:
    - start: arsenic
    - expect: {check(concentration): 32 - 2, check(dexterous-maneuvers): 32 - 10}
    - wait: 3 hours
  expect: {hp: 62 - 2 * 5, wounds: 2, arsenic: false}

grave arsenic has no time limit:
  covers: wcrpg.poison.arsenic
  dice: {d%: 99, d2: 2, d5: 1}
  plan: [{start: arsenic}, {wait: 6 hours}]
  expect: {dead: true} # 7 * 10 from 62
