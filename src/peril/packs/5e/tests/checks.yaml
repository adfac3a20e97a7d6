a save uses the score's modifier unless the sheet gives a total:
  covers: saving-throw
  stats: {constitution: 15, dexterity: 7, wisdom: 8, wisdom-save: 5}
  expect:
    chance(save(constitution)): 65  # +2 needs an 8
    chance(save(dexterity)): 45  # -2 needs a 12
    chance(save(wisdom, 15)): 55  # +5 needs a 10

a check uses a skill's total or a bare ability's modifier:
  covers: advantage
  stats: {wisdom: 14, perception: 6}
  expect: {chance(check(wisdom)): 65, chance(check(medicine)): 65, chance(check(perception)): 85}

advantage keeps the higher die:
  covers: advantage
  gear: [{advantage-on: poison}]
  dice: {d20: [3, 11]}
  plan: [{start: truth-serum}]
  expect: {poisoned: false}

disadvantage keeps the lower die:
  covers: disadvantage
  gear: [{disadvantage-on: save}]
  dice: {d20: [19, 10]}
  plan: [{start: truth-serum}]
  expect: {poisoned: true}

one advantage cancels any number of disadvantages:
  covers: [advantage, disadvantage]
  gear: [{advantage-on: perception}]
  plan:
    - expect: {chance(check(perception)): 79.75}  # 1 - 0.45 * 0.45
    - start: poisoned
    - start: heavy-precipitation
  expect: {chance(check(perception)): 55, chance(check(stealth)): 30.25}

a creature may choose to fail one save:
  covers: saving-throw
  dice: {d20: 20}
  plan:
    - start: fail-next-save
    - start: truth-serum
    - start: malice
  expect: {truth-serum: true, malice: false}

a flat bonus helps saves but not checks:
  covers: saving-throw
  gear: [{save-bonus: 3}]
  expect: {chance(save(wisdom)): 70, chance(check(wisdom)): 55}

each level of exhaustion costs 2 on every test and 5 feet:
  covers: exhaustion
  plan: [{do: gain-exhaustion, with: {levels: 2}}]
  expect:
    exhausted: true
    speed: 30 - 2 * 5
    chance(save(strength)): 55 - 4 * 5
    chance(check(stealth)): 35
    chance(attack()): 35
    chance(enemy-attack()): 55

the sixth level of exhaustion kills:
  covers: exhaustion
  stats: {exhaustion: 5}
  plan:
    - expect: {dead: false}
    - do: gain-exhaustion
  expect: {dead: true}

exhaustion ends at level 0:
  covers: exhaustion
  stats: {exhaustion: 1}
  plan: [{do: remove-exhaustion}]
  expect: {exhausted: false, speed: 30}

a creature immune to exhaustion gains none:
  covers: [exhaustion, immunity]
  gear: [{immunity: exhaustion}]
  plan: [{do: gain-exhaustion}]
  expect: {exhaustion: 0}

the blinded fail checks that need sight and fight badly:
  covers: blinded
  plan: [{start: blinded}]
  expect:
    chance(check(perception, sight)): 0
    chance(check(perception)): 55
    chance(attack()): 30.25
    chance(enemy-attack()): 79.75

the poisoned have disadvantage on checks and attacks but not on saves:
  covers: poisoned
  plan: [{start: poisoned}]
  expect: {chance(check(athletics)): 30.25, chance(attack()): 30.25, chance(save(strength)): 55}

the incapacitated take no actions and are slow on initiative:
  covers: incapacitated
  plan: [{start: burning}, {start: incapacitated}, {do: drop-and-roll}]
  expect: {burning: true, "chance(check(dexterity, initiative))": 30.25}

the unconscious fail strength and dexterity saves, and roll the others:
  covers: unconscious
  plan: [start: unconscious]
  expect:
    chance(save(strength)): 0
    chance(save(dexterity)): 0
    chance(save(constitution)) > 0: true

the paralyzed fail strength and dexterity saves and suffer critical hits:
  covers: paralyzed
  dice: {d20: 12}
  plan:
    - start: paralyzed
    - run: {enemy-attack: 0, tags: [adjacent]}
  expect:
    incapacitated: true
    speed: 0
    chance(save(dexterity)): 0
    chance(save(strength)): 0
    chance(save(constitution)): 55
  says: [critical]

the prone are easy to hit from close by and hard from afar:
  covers: prone
  plan: [{start: prone}]
  expect:
    chance(enemy-attack(0, adjacent)): 79.75
    chance(enemy-attack(0)): 30.25
    chance(attack()): 30.25

if the GM says so, a prone creature stands on its next turn unless its speed is 0:
  covers: prone
  rulings: {gets-up: true}
  plan:
    - start: prone
    - start: paralyzed
    - do: stand-up
    - wait: 1 minute
    - expect: {prone: true}
    - stop: paralyzed
    - wait: 1 round
  expect: {prone: false}

a creature that wakes is still prone:
  covers: unconscious
  plan:
    - start: unconscious
    - expect: {incapacitated: true, prone: true, speed: 0, chance(check(perception)): 0}
    - stop: unconscious
    - wait: 1 minute
    - expect: {incapacitated: false, prone: true}
    - do: stand-up
  expect: {prone: false}

each time a creature is given exhaustion it gains a level:
  covers: exhaustion
  plan: [{start: exhaustion}, {start: exhaustion}]
  expect: {exhaustion: 2, exhausted: true}

an attack always hits on a 20 and misses on a 1:
  covers: advantage
  expect: {"chance(attack(0, 30))": 5, "chance(attack(20, 10))": 95}

natural attack rolls can be switched off:
  covers: advantage
  rulings: {natural-attack-rolls: false}
  expect: {"chance(attack(0, 30))": 0, "chance(attack(20, 10))": 100}

rough ground, crawling and haze can be changed by the GM:
  covers: [slippery-ice, heavy-precipitation]
  rulings: {difficult-terrain-cost: 3, crawling-cost: 2, obscured-hinders-sight: false}
  plan: [{start: difficult-terrain}, {start: prone}, {start: lightly-obscured}]
  expect: {feet-per-turn: 30 / (1 + 3 + 2), "chance(check(perception, sight))": 55}

haze hinders only what is noticed by sight:
  covers: heavy-precipitation
  plan: [{start: lightly-obscured}]
  expect: {"chance(check(perception, sight))": 30.25, chance(check(perception)): 55}

exhaustion costs nothing while a later immunity lasts:
  covers: [exhaustion, immunity]
  stats: {exhaustion: 2}
  plan:
    - {start: immunity, with: {to: exhaustion, duration: 1 hour}}
    - expect: {chance(check(survival)): 55, speed: 30, exhausted: false}
    - wait: 1 hour
  expect: {chance(check(survival)): 35, speed: 20, exhaustion: 2}

being poisoned costs nothing while a later immunity lasts:
  covers: [poisoned, immunity]
  plan:
    - start: poisoned
    - {start: immunity, with: {to: poisoned, duration: 1 hour}}
    - expect: {chance(check(survival)): 55}
    - wait: 1 hour
  expect: {chance(check(survival)): 30.25}

lesser restoration ends one condition with each casting:
  covers: [blinded, paralyzed, poisoned]
  plan:
    - start: blinded
    - start: paralyzed
    - start: poisoned
    - {do: lesser-restoration, with: {condition: paralyzed}}
    - expect: {blinded: true, paralyzed: false, incapacitated: false, poisoned: true}
    - do: lesser-restoration
    - expect: {blinded: true, poisoned: false}
    - do: lesser-restoration
    - expect: {blinded: false}
    - start: paralyzed
    - do: lesser-restoration
  expect: {paralyzed: false}

lesser restoration can lift a poison's blindness and leave the poison:
  covers: [blinded, malice]
  dice: {d20: 1}
  plan: [{start: malice}, {do: lesser-restoration, with: {condition: blinded}}, {wait: 1 minute}]
  expect: {blinded: false, poisoned: true}

d4s that are given as a bonus or a penalty are rolled afresh for each roll:
  stats: {constitution-save: 0}
  dice: {d20: 10, d4: [3, 1, 1, 4]}  # 10 + 3 - 1 passes DC 10, and 10 + 1 - 4 fails
  plan: [bonus: +1d4 to saves, bonus: -1d4 to saves, start: extreme-cold, wait: 2 hours]
  expect: {exhaustion: 1}
