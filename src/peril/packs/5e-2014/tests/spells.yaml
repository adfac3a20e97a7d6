cure wounds and healing word roll one die for each level:
  covers: [cure-wounds, healing-word]
  party:
    - {name: Ada, stats: {hp: 60}}
    - {name: Bo, stats: {wisdom: 14}}
  dice: {d8: 5, d4: 3}
  plan:
    - {do: take-damage, with: {amount: 50}, who: Ada}
    - {do: cure-wounds, who: Ada, by: Bo}
    - expect: {hp: 10 + 5 + 2}
    - {do: healing-word, with: {slot: 2}, who: Ada, by: Bo}
  expect: {hp: 17 + 3 + 3 + 2}

healing magic and antitoxin do nothing for the undead:
  covers: [cure-wounds, healing-word, heal-spell, lay-on-hands, antitoxin]
  stats: {creature-type: undead}
  plan:
    - {do: take-damage, with: {amount: 5}}
    - do: cure-wounds
    - do: healing-word
    - do: heal-spell
    - do: lay-on-hands
    - do: antitoxin
  expect: {hp: 5, on-antitoxin: false}

heal restores 70 and ends blindness, deafness and every disease, but no poison:
  covers: heal-spell
  stats: {hp: 100}
  dice: {d20: 1, d4: 1}
  plan:
    - {do: take-damage, with: {amount: 80}}
    - start: sewer-plague
    - start: seizure
    - start: malice
    - start: deafened
    - do: heal-spell
  expect:
    {hp: 90, sewer-plague: false, seizure: false, blinded: false, deafened: false, poisoned: true}

lesser restoration ends one disease or one condition:
  covers: lesser-restoration
  dice: {d20: 1, d4: 1}
  plan:
    - start: cackle-fever
    - start: sewer-plague
    - start: poisoned
    - wait: 1 hour
    - {do: lesser-restoration, with: {which: sewer-plague}}
    - expect: {sewer-plague: false, cackle-fever: true, poisoned: true}
    - {do: lesser-restoration, with: {condition: poisoned}}
    - expect: {cackle-fever: true, poisoned: false}
    - do: lesser-restoration
  expect: {cackle-fever: false, exhaustion: 0}

ending another blindness leaves sight rot that has only blurred the sight:
  covers: lesser-restoration
  plan:
    - {start: sight-rot, with: {infected: true}}
    - wait: 1 day
    - start: blinded
    - {do: lesser-restoration, with: {condition: blinded}}
  expect: {blinded: false, sight-rot: true}

greater restoration lifts one level of exhaustion, and with it that level's effect:
  covers: greater-restoration
  plan: [{do: gain-exhaustion, with: {levels: 2}}, do: greater-restoration]
  expect: {exhaustion: 1, speed: 30}

protection from poison ends only one poison:
  covers: protection-from-poison
  dice: {d20: 1, d6: 1}
  plan:
    - start: malice
    - start: torpor
    - {do: protection-from-poison, with: {which: torpor}}
    - expect: {torpor: false, malice: true, poisoned: true}
    - do: protection-from-poison
    - expect: {poisoned: false}
    - start: poisoned
    - do: protection-from-poison
    - {do: take-damage, with: {amount: 7, type: poison}}
  expect: {poisoned: false, hp: 7}

lay on hands spends 5 points on each poison or disease:
  covers: lay-on-hands
  party:
    - {name: Ada}
    - {name: Bo, stats: {paladin-level: 3}}
  dice: {d20: 1, d4: 1}
  plan:
    - {start: sewer-plague, who: Ada}
    - {start: malice, who: Ada}
    - {do: lay-on-hands, who: Ada, by: Bo}
    - expect: {malice: false, sewer-plague: true}
    - {do: lay-on-hands, who: Ada, by: Bo}
    - {expect: {pool-left: 5}, who: Bo}
  expect: {sewer-plague: false}

lay on hands heals the wounded, and leaves a disease that has not shown yet:
  covers: lay-on-hands
  dice: {d20: 1, d4: 1}
  plan:
    - start: sewer-plague
    - {do: take-damage, with: {amount: 4}}
    - do: lay-on-hands
    - expect: {hp: 10, sewer-plague: true}
    - {do: take-damage, with: {amount: 4}}
    - {do: lay-on-hands, with: {which: sewer-plague}}
  expect: {hp: 6, sewer-plague: false}

antitoxin helps against a poison that only does damage:
  covers: antitoxin
  stats: {hp: 30}
  dice: {d20: [1, 11], 3d6: 10}
  plan: [do: antitoxin, start: serpent-venom]
  expect: {hp: 30 - 5}

so does a dwarf's resilience, which halves the damage again:
  covers: dwarven-resilience
  stats: {hp: 30}
  gear: [dwarven-resilience]
  dice: {d20: [1, 11], 3d6: 10}
  plan: [start: serpent-venom]
  expect: {hp: 30 - 2}

a goodberry is a day's food, and clears the count of days without:
  covers: goodberry
  plan:
    - start: malnutrition
    - wait: 3 days
    - do: goodberry
    - wait: 4 days
    - expect: {exhaustion: 0}
    - wait: 1 day
  expect: {exhaustion: 1}

a remedy of the gm's own ends any disease:
  covers: cure-contagion
  plan: [start: mindfire, do: cure-contagion]
  expect: {mindfire: false}

lay on hands cures the disease, when it is a disease that keeps someone poisoned:
  covers: lay-on-hands
  plan: [start: death-dog-disease, do: lay-on-hands]
  expect: {death-dog-disease: false, poisoned: false}

a creature's venom is one poison among others:
  covers: protection-from-poison
  stats: {hp: 60}
  dice: {d20: 1, d4: 1, d8: 1}
  plan:
    - start: ettercap-bite
    - start: quasit-rend
    - do: protection-from-poison
    - expect: {poisoned: true}
    - do: protection-from-poison
  expect: {poisoned: false}
