a death save bonus lets a 9 pass, and leaves other saves alone:
  gear: [{death-save-bonus: 1}]
  dice: {d20: 9}
  plan: [{set: {hp: 0}}, {wait: 1 round}]
  expect: {death-save-successes: 1, death-save-failures: 0, chance(save(wisdom)): 55}

an ability check bonus is for bare abilities alone:
  gear: [{ability-check-bonus: {bonus: 1, with-charisma: 3}}]
  expect:
    chance(check(charisma)): 75  # +4 needs a 6
    chance(check(wisdom)): 60  # +1 needs a 9
    chance(check(deception)): 55
    chance(save(charisma)): 55

advantage or disadvantage on an ability's saves leaves its checks alone:
  gear: [{advantage-on-saves: constitution}, {disadvantage-on-saves: wisdom}]
  expect:
    chance(save(constitution, 11)): 75
    chance(save(wisdom, 11)): 25
    chance(save(strength, 11)): 50
    chance(check(constitution, 11)): 50

advantage against being poisoned helps with each poison that brings the condition:
  stats: {hp: 50}
  gear: [{advantage-on: poisoned}]
  dice: {d20: [2, 19, 2, 19, 2, 19], d6: 1}
  plan: [{start: malice}, {start: essence-of-ether}, {start: pale-tincture}]
  expect: {poisoned: false, hp: 50}

advantage against being poisoned is no help with a poison that only does damage:
  stats: {hp: 50}
  gear: [{advantage-on: poisoned}]
  dice: {d20: [2, 19], d6: 2}
  plan: [{start: serpent-venom}]
  expect: {hp: 44}
