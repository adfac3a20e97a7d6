resistance halves and then vulnerability doubles:
  covers: [resistance, vulnerability]
  stats: {hp: 50}
  gear: [{resistance: everything}, {vulnerability: fire}]
  plan: [{do: take-damage, with: {amount: 23, type: fire}}]
  expect: {hp: 50 - 11 * 2}

two resistances count as one and leave other types alone:
  covers: resistance
  stats: {hp: 50}
  gear: [{resistance: [cold, fire]}, {resistance: cold}]
  plan:
    - {do: take-damage, with: {amount: 9, type: cold}}
    - {do: take-damage, with: {amount: 9, type: acid}}
  expect: {hp: 50 - 4 - 9}

a resistance from a potion runs out and leaves an inborn one:
  covers: resistance
  gear: [{resistance: fire}]
  plan:
    - {start: resistance, with: {to: cold, duration: 1 hour}}
    - expect: {resistant(cold): true}
    - wait: 1 hour
  expect: {resistant(cold): false, resistant(fire): true}

immunity to poison damage does not keep off the condition:
  covers: immunity
  gear: [{immunity: poison}]
  dice: {d20: 1, d12: 9}
  plan: [{start: assassins-blood}]
  expect: {hp: 10, poisoned: true}

a misspelt damage type is refused:
  covers: resistance
  gear: [{resistance: frost}]
  error: frost

temporary hit points go first:
  covers: temporary-hit-points
  stats: {hp: 20}
  plan:
    - {do: gain-temp-hp, with: {amount: 5}}
    - {do: take-damage, with: {amount: 7}}
  expect: {temp-hp: 0, hp: 20 - 2}

temporary hit points do not stack, heal or wake:
  covers: temporary-hit-points
  plan:
    - {do: take-damage, with: {amount: 10}}
    - {do: gain-temp-hp, with: {amount: 10}}
    - {do: gain-temp-hp, with: {amount: 12}}
    - {do: gain-temp-hp, with: {amount: 3}}
  expect: {temp-hp: 12, hp: 0, unconscious: true}

healing stops at the maximum:
  covers: healing
  stats: {hp: 20}
  plan:
    - {do: take-damage, with: {amount: 10}}
    - expect: {bloodied: true}
    - {do: healing, with: {amount: 18}}
  expect: {hp: 20, bloodied: false}

damage left over that equals the maximum kills outright:
  covers: instant-death
  stats: {hp: 12}
  plan:
    - {do: take-damage, with: {amount: 6}}
    - {do: take-damage, with: {amount: 18}}
  expect: {dead: true, dying: false}

one point less leaves the character dying:
  covers: instant-death
  stats: {hp: 12}
  plan: [{do: take-damage, with: {amount: 23}}]
  expect: {dead: false, dying: true, unconscious: true, death-save-failures: 0}

a monster dies at 0 hit points:
  covers: instant-death
  gear: [monster]
  plan: [{do: take-damage, with: {amount: 10}}]
  expect: {dead: true, dying: false}

a maximum of 0 kills:
  covers: instant-death
  plan: [{start: drain, with: {amount: 10}}]
  expect: {dead: true}

three successes make a character stable, and 1d4 hours bring one hit point:
  covers: [death-saves, stable]
  dice: {d20: [10, 9, 10, 9, 10], d4: 2}
  plan:
    - {do: take-damage, with: {amount: 10}}
    - wait: 4 rounds
    - expect: {dying: true, death-save-successes: 2, death-save-failures: 2}
    - wait: 1 round
    - expect: {stable: true, dying: false, unconscious: true, death-save-failures: 0}
    - wait: 2 hours
  expect: {hp: 1, stable: false, unconscious: false}

a natural 1 is two failures, and three kill:
  covers: death-saves
  dice: {d20: [1, 9]}
  plan: [{start: dying}, {wait: 2 rounds}]
  expect: {dead: true}

a natural 20 restores a hit point however exhausted:
  covers: death-saves
  stats: {exhaustion: 5}
  dice: {d20: [19, 20]}
  plan:
    - start: dying
    - wait: 1 round
    - expect: {death-save-failures: 1}  # 19 - 10 is under 10
    - wait: 1 round
  expect: {hp: 1, dying: false, death-save-failures: 0}

damage at 0 is one failure, or two from a critical hit:
  covers: death-saves
  plan:
    - start: dying
    - {do: take-damage, with: {amount: 1}}
    - expect: {death-save-failures: 1}
    - {do: take-damage, with: {amount: 1, critical: true}}
  expect: {dead: true}

damage at 0 that equals the maximum kills:
  covers: death-saves
  plan: [{start: dying}, {do: take-damage, with: {amount: 10}}]
  expect: {dead: true}

first aid stabilizes with the helper's skill, and damage undoes it:
  covers: stable
  party: [{name: Ada}, {name: Bo, stats: {medicine: 4}}]
  dice: {d20: [5, 6], d4: 4}
  plan:
    - {start: dying, who: [Ada]}
    - {do: first-aid, by: Bo, who: [Ada]}
    - expect: {stable: false}
    - {do: first-aid, by: Bo, who: [Ada]}
    - expect: {stable: true}
    - {do: take-damage, with: {amount: 1}, who: [Ada]}
  expect: {stable: false, dying: true, death-save-failures: 1}

a knockout leaves one hit point and an hour asleep:
  covers: knocking-out
  dice: {d8: 4}
  plan:
    - {do: take-damage, with: {amount: 30, knock-out: true}}
    - expect: {hp: 1, unconscious: true, dying: false}
    - wait: 1 hour
  expect: {unconscious: false, hp: 1 + 4}

healing ends a knockout early, and its short rest goes on:
  covers: knocking-out
  dice: {d8: 4}
  plan:
    - {do: take-damage, with: {amount: 10, knock-out: true}}
    - wait: 20 minutes
    - {do: healing, with: {amount: 1}}
    - wait: 39 minutes
    - expect: {unconscious: false, hp: 2}
    - wait: 1 minute
  expect: {hp: 2 + 4}

the dead are not healed, but can be revived:
  covers: instant-death
  stats: {exhaustion: 5}
  plan:
    - {do: take-damage, with: {amount: 4}}
    - do: gain-exhaustion
    - {do: healing, with: {amount: 4}}
    - expect: {hp: 6, dead: true}
    - do: revive
  expect: {dead: false, hp: 1, exhaustion: 5}

the revived return with one level of exhaustion fewer:
  covers: instant-death
  party: [{name: Ada, stats: {exhaustion: 3}}, {name: Bo}]
  plan: [{damage: {hp: 20}}, {do: revive}, {expect: {exhaustion: 0, dead: false}, who: [Bo]}]
  expect: {exhaustion: 2, hp: 1}

someone who suffocated is rid of those levels when revived in air:
  covers: suffocation
  plan:
    - {start: suffocation, with: {choking: true}}
    - wait: 1 minute
    - stop: suffocation
    - do: revive
  expect: {dead: false, exhaustion: 0}

a poison's time runs on while its victim is dead:
  covers: instant-death
  dice: {d20: 1}
  plan:
    - start: malice
    - start: oil-of-taggit
    - start: midnight-tears
    - start: dead
    - wait: 2 hours
    - do: revive
    - expect: {blinded: false, oil-of-taggit: true}
    - start: dead
    - wait: 1 day
    - do: revive
  expect: {poisoned: false, midnight-tears: false, hp: 1}

a plain blow that is marked as a knockout does what the action does:
  covers: knocking-out
  plan: [{damage: {hp: 30}, as: knockout-blow}]
  expect: {hp: 1, knocked-out: true}

a blow too light to fell knocks nobody out:
  covers: knocking-out
  stats: {temp-hp: 3}
  plan: [{do: take-damage, with: {amount: 12, knock-out: true}}]
  expect: {hp: 1, knocked-out: false}

damage that an immunity stops is told:
  covers: immunity
  gear: [{immunity: fire}]
  plan: [{do: take-damage, with: {amount: 5, type: fire}}]
  expect: {hp: 10}
  says: [is immune to that damage]

plain damage is resisted just as the action's is:
  covers: resistance
  stats: {hp: 90}
  gear: [{resistance: [bludgeoning, fire]}, {vulnerability: cold}]
  plan:
    - damage: {hp: 11}
    - expect: {hp: 90 - 5}
    - {do: take-damage, with: {amount: 11}}
    - expect: {hp: 90 - 5 - 5}
    - {damage: {hp: 11}, as: fire}
    - {damage: {hp: 11}, as: cold}
    - {damage: {hp: 11}, as: slashing}
  expect: {hp: 90 - 5 - 5 - 5 - 22 - 11}

a blast of the GM's own shares one roll:
  party: [{name: Ada, stats: {hp: 40}}, {name: Bo, stats: {hp: 40}, gear: [{resistance: fire}]}]
  dice: {8d6: [27, 40]}
  plan:
    - {do: take-damage, with: {amount: together(8d6), type: fire}}
    - {expect: {hp: 40 - 13}, who: [Bo]}
  expect: {hp: 40 - 27}

damage dealt to several at once is rolled once, either way:
  party: [{name: A, stats: {hp: 30}}, {name: B, stats: {hp: 30}}]
  dice: {d6: [5, 2, 1]}
  plan:
    - damage: {hp: 1d6}
    - {do: take-damage, with: {amount: 1d6}}
    - {expect: {hp: 30 - 5 - 2}, who: B}
  expect: {hp: 30 - 5 - 2}
