assassin's blood hurts and poisons for a day:
  covers: assassins-blood
  stats: {hp: 30}
  dice: {d20: 9, d12: 7}
  plan:
    - start: assassins-blood
    - wait: 23 hours
    - expect: {hp: 30 - 7, poisoned: true}
    - wait: 1 hour
  expect: {poisoned: false}

a save against assassin's blood takes half and no more:
  covers: assassins-blood
  dice: {d20: 10, d12: 7}
  plan: [{start: assassins-blood}]
  expect: {hp: 10 - 3, poisoned: false, assassins-blood: false}

a second dose hurts again and restarts the time:
  covers: assassins-blood
  stats: {hp: 30}
  dice: {d20: 1, d12: [7, 2]}
  plan: [{start: assassins-blood}, {wait: 20 hours}, {start: assassins-blood}, {wait: 23 hours}]
  expect: {hp: 30 - 7 - 2, poisoned: true}

a partial dose may give advantage:
  covers: ingested
  dice: {d20: [2, 15]}
  plan: [{start: torpor, with: {partial-dose: easier-save}}]
  expect: {poisoned: false}

a partial dose may halve the damage, and a full one afterwards does not:
  covers: ingested
  stats: {hp: 30}
  dice: {d20: 1, d12: 9}
  plan: [{start: assassins-blood, with: {partial-dose: half-damage}}, {start: assassins-blood}]
  expect: {hp: 30 - 4 - 9}

burnt othur fumes go on until three saves succeed:
  covers: burnt-othur-fumes
  stats: {hp: 30}
  dice: {d20: [12, 13, 12, 13, 12, 13], d6: 2}
  plan:
    - start: burnt-othur-fumes
    - wait: 4 rounds
    - expect: {burnt-othur-fumes: true, poisoned: false}
    - wait: 1 round
  expect: {hp: 30 - 3 * 2 - 2 - 2, burnt-othur-fumes: false}

a first save escapes burnt othur fumes:
  covers: burnt-othur-fumes
  dice: {d20: 13}
  plan: [{start: burnt-othur-fumes}]
  expect: {hp: 10, burnt-othur-fumes: false}

crawler mucus paralyzes until a save succeeds:
  covers: crawler-mucus
  dice: {d20: [12, 12, 13]}
  plan:
    - start: crawler-mucus
    - wait: 1 round
    - expect: {paralyzed: true, poisoned: true}
    - wait: 1 round
  expect: {paralyzed: false, poisoned: false}

crawler mucus lasts a minute at most:
  covers: crawler-mucus
  dice: {d20: 1}
  plan: [{start: crawler-mucus}, {wait: 1 minute}]
  expect: {paralyzed: false}

a creature that cannot be poisoned is not paralyzed or put to sleep:
  covers: [crawler-mucus, immunity]
  gear: [{immunity: poisoned}]
  dice: {d20: 1}
  plan: [{start: crawler-mucus}, {start: oil-of-taggit}]
  expect: {paralyzed: false, poisoned: false, unconscious: false, prone: false}

a sleeper under ether can be shaken awake, and stays poisoned for 8 hours:
  covers: essence-of-ether
  party: [{name: Ada}, {name: Bo}]
  dice: {d20: 14}
  plan:
    - {start: essence-of-ether, who: [Ada]}
    - expect: {unconscious: true}
    - {do: shake-awake, by: Bo, who: [Ada]}
    - wait: 7 hours
    - expect: {unconscious: false, poisoned: true}
    - wait: 1 hour
  expect: {poisoned: false}

malice blinds for an hour:
  covers: malice
  dice: {d20: 14}
  plan:
    - start: malice
    - wait: 59 minutes
    - expect: {blinded: true, poisoned: true}
    - wait: 1 minute
  expect: {blinded: false, poisoned: false}

curing the condition ends every poison that depends on it:
  covers: [malice, poisoned]
  dice: {d20: 1, d6: 1}
  plan: [{start: malice}, {start: pale-tincture}, {do: lesser-restoration}]
  expect: {blinded: false, poisoned: false, pale-tincture: false}

midnight tears strike at midnight:
  covers: midnight-tears
  rulings: {start-time: 20 hours}
  stats: {hp: 50}
  dice: {d20: 16, d6: 3}
  plan:
    - start: midnight-tears
    - wait: 3 hours 59 minutes
    - expect: {hp: 50, poisoned: false}
    - wait: 1 minute
  expect: {hp: 50 - 27, midnight-tears: false}

a save halves midnight tears:
  covers: midnight-tears
  stats: {hp: 50}
  dice: {d20: 17, d6: 3}
  plan: [{start: midnight-tears}, {wait: 1 day}]
  expect: {hp: 50 - 13}

midnight tears can be neutralized beforehand:
  covers: midnight-tears
  plan: [{start: midnight-tears}, {do: cure-poison}, {wait: 2 days}]
  expect: {hp: 10}

only damage wakes a sleeper under oil of taggit:
  covers: oil-of-taggit
  party: [{name: Ada, stats: {temp-hp: 5}}, {name: Bo}]
  dice: {d20: 12}
  plan:
    - {start: oil-of-taggit, who: [Ada]}
    - {do: shake-awake, by: Bo, who: [Ada]}
    - wait: 23 hours
    - expect: {unconscious: true}
    - {do: take-damage, with: {amount: 1}, who: [Ada]}
    - expect: {unconscious: false, poisoned: true}
    - wait: 1 hour
  expect: {poisoned: false}

pale tincture's damage cannot heal until seven saves succeed:
  covers: pale-tincture
  stats: {hp: 30}
  dice: {d20: [15, 15, 16], d6: [4, 5]}
  plan:
    - start: pale-tincture
    - {do: take-damage, with: {amount: 6}}
    - wait: 7 days
    - do: finish-long-rest
    - expect: {hp: 30 - 4 - 5, poisoned: true}
    - wait: 1 day
    - {do: healing, with: {amount: 9}}
  expect: {hp: 30, poisoned: false}

purple worm poison is 10d6, halved at dc 21:
  covers: purple-worm-poison
  stats: {hp: 100, constitution-save: 1}
  dice: {d20: [19, 20], 10d6: 35}
  plan: [{start: purple-worm-poison}, {start: purple-worm-poison}]
  expect: {hp: 100 - 35 - 17}

serpent venom is 3d6, halved at dc 11:
  covers: serpent-venom
  stats: {hp: 100}
  dice: {d20: [10, 11], 3d6: 11}
  plan: [{start: serpent-venom}, {start: serpent-venom}]
  expect: {hp: 100 - 11 - 5, serpent-venom: false}

wyvern poison is 7d6, halved at dc 14, and halved again by resistance:
  covers: wyvern-poison
  stats: {hp: 100}
  gear: [{resistance: poison}]
  dice: {d20: [13, 14], 7d6: 23}
  plan: [{start: wyvern-poison}, {start: wyvern-poison}]
  expect: {hp: 100 - 11 - 5}

spider's sting puts to sleep only on a failure by 5:
  covers: spiders-sting
  party: [{name: Ada}, {name: Bo}]
  dice: {d20: [9, 8]}
  plan:
    - start: spiders-sting
    - expect: {poisoned: true, unconscious: false}
    - {expect: {poisoned: true, unconscious: true}, who: [Bo]}
    - wait: 1 hour
  expect: {party.poisoned: false, party.unconscious: false}

torpor halves speed for 4d6 hours:
  covers: torpor
  dice: {d20: 14, 4d6: 13}
  plan:
    - start: torpor
    - wait: 12 hours
    - expect: {speed: 15, poisoned: true}
    - wait: 1 hour
  expect: {speed: 30, poisoned: false}

truth serum stops lies for an hour:
  covers: truth-serum
  dice: {d20: 10}
  plan:
    - start: truth-serum
    - expect: {truthful: true, poisoned: true, "chance(check(deception, lie))": 0}
    - wait: 1 hour
  expect: {truthful: false}

a coated weapon poisons only through a piercing or slashing wound:
  covers: injury
  stats: {hp: 30}
  dice: {d20: 1, 3d6: 10}
  plan:
    - {do: take-damage, with: {amount: 2, type: bludgeoning, coated-with: serpent-venom}}
    - {do: take-damage, with: {amount: 3, type: piercing, coated-with: serpent-venom}}
  expect: {hp: 30 - 2 - 3 - 10}

a creature yields one dose after 1d6 minutes and a dc 20 check:
  covers: harvesting
  stats: {nature: 5}
  dice: {d6: 3, d20: 15}
  plan:
    - {start: harvest-poison, with: {poison: wyvern-poison, creature: old-wyvern}}
    - wait: 2 minutes
    - expect: {poison-doses: 0}
    - wait: 1 minute
    - {start: harvest-poison, with: {poison: wyvern-poison, creature: old-wyvern}}
    - wait: 1 hour
  expect: {poison-doses: 1}

failing the harvest by 5 exposes the harvester:
  covers: harvesting
  dice: {d6: 1, d20: [16, 15, 1]}
  plan:
    - start: harvest-poison
    - wait: 1 minute
    - expect: {hp: 10}
    - start: harvest-poison
    - wait: 1 minute
  expect: {hp: 10 - 3, poison-doses: 0}

a healer who is out cold cures nobody, but an outsider can:
  covers: poisoned
  party: [{name: Ada}, {name: Bo}]
  dice: {d20: 1}
  plan:
    - start: oil-of-taggit
    - {do: lesser-restoration, by: Bo, who: [Ada]}
    - expect: {poisoned: true}
    - {do: lesser-restoration, who: [Ada]}
  expect: {poisoned: false, unconscious: false}

a sleeper cannot be shaken awake by another sleeper, but can by an outsider:
  covers: essence-of-ether
  party: [{name: Ada}, {name: Bo}]
  dice: {d20: 1}
  plan:
    - start: essence-of-ether
    - {do: shake-awake, by: Bo, who: [Ada]}
    - expect: {unconscious: true}
    - {do: shake-awake, who: [Ada]}
  expect: {unconscious: false, poisoned: true}

a poison's damage can be changed, and still wakes a sleeper:
  covers: [serpent-venom, oil-of-taggit]
  stats: {hp: 30}
  dice: {d20: 1, d8: 5}
  plan: [{start: oil-of-taggit}, {start: serpent-venom, with: {damage: 2d8}}]
  expect: {hp: 30 - 2 * 5, unconscious: false}

an immunity gained later holds off all that comes with being poisoned, while it lasts:
  covers: [immunity, malice, torpor, truth-serum, essence-of-ether]
  dice: {d20: 1, d6: 6}
  plan:
    - start: malice
    - start: torpor
    - start: truth-serum
    - start: essence-of-ether
    - start: crawler-mucus
    - {start: immunity, with: {to: poisoned, duration: 10 minutes}}
    - expect: {blinded: false, speed: 30, truthful: false, unconscious: false, paralyzed: false}
    - expect: {chance(check(survival)): 55}
    - wait: 10 minutes
  expect: {poisoned: true, blinded: true, truthful: true, unconscious: true}

pale tincture neither hurts nor stops healing while its victim is immune:
  covers: [immunity, pale-tincture]
  dice: {d20: 1, d6: 4}
  plan:
    - start: pale-tincture
    - {start: immunity, with: {to: poisoned}}
    - {do: healing, with: {amount: 4}}
    - wait: 3 days
  expect: {hp: 10}

a second dose of midnight tears says that it adds nothing:
  covers: midnight-tears
  stats: {hp: 50}
  dice: {d20: 1, d6: 3}
  plan: [{start: midnight-tears}, {start: midnight-tears}, {wait: 1 day}]
  expect: {hp: 50 - 27}
  says: [more adds nothing]

one cloud rolls its damage once for all who fail, and later turns roll apart:
  covers: [burnt-othur-fumes, inhaled]
  party: [{name: Ada, stats: {hp: 40}}, {name: Bo, stats: {hp: 40}}, {name: Cy, stats: {hp: 40}}]
  dice: {d20: [13, 1], 3d6: [11, 17], d6: [2, 5]}
  plan:
    - start: burnt-othur-fumes
    - {expect: {hp: 40 - 11}, who: [Bo, Cy]}
    - wait: 1 round
    - {expect: {hp: 40 - 11 - 2}, who: [Bo]}
    - {expect: {hp: 40 - 11 - 5}, who: [Cy]}
  expect: {hp: 40}

any inhaled poison shares one roll, which a save may halve:
  covers: inhaled
  party: [{name: Ada, stats: {hp: 40}}, {name: Bo, stats: {hp: 40}}]
  dice: {d20: [20, 1], 2d8: [9, 16]}
  plan:
    - {start: malice, with: {damage: 2d8, half-on-save: true}}
    - {expect: {hp: 40 - 9}, who: [Bo]}
  expect: {hp: 40 - 4}

a dose for each creature is a roll for each:
  covers: serpent-venom
  party: [{name: Ada, stats: {hp: 40}}, {name: Bo, stats: {hp: 40}}]
  dice: {d20: 1, 3d6: [11, 17]}
  plan: [{start: serpent-venom}, {expect: {hp: 40 - 17}, who: [Bo]}]
  expect: {hp: 40 - 11}

midnight tears strike at midnight after a spell on the bench:
  stats: {hp: 50}
  dice: {d20: 1, d6: 1}
  plan: [start: midnight-tears, start: benched, wait: 4 hours, stop: benched, wait: 20 hours]
  expect: {hp: 50 - 9}

a second dose blinds again someone whose sight was restored:
  dice: {d20: [1, 20, 1]}
  plan:
    - start: malice
    - end: blinded
    - start: malice
    - expect: {blinded: false, poisoned: true}
    - start: malice
  expect: {blinded: true}

a second dose paralyzes again someone who was freed:
  dice: {d20: 1}
  plan: [start: crawler-mucus, end: paralyzed, expect: {paralyzed: false}, start: crawler-mucus]
  expect: {paralyzed: true}

a change to a poison is no new dose, and says when it comes too late:
  stats: {hp: 30}
  dice: {d20: 1, d12: 5}
  plan: [start: assassins-blood, {change: assassins-blood, with: {dc: 20, damage: 10}}]
  expect: {hp: 30 - 5}
  says: [counts only for another]

a poison ends when the saves that it needs are cut to those already made:
  stats: {hp: 30}
  dice: {d20: [1, 20], d6: 1}
  plan:
    - start: burnt-othur-fumes
    - wait: 1 round
    - {change: burnt-othur-fumes, with: {saves-to-end: 1}}
  expect: {burnt-othur-fumes: false}

a dose that has been swallowed cannot be made a partial one:
  stats: {hp: 30}
  dice: {d20: 1, d6: 1}
  plan: [start: pale-tincture, {change: pale-tincture, with: {partial-dose: easier-save}}]
  expect: {pale-tincture.partial-dose: none}
  says: [its size is settled]
