the caster spends the slot, and the target does not:
  party: [{name: Ada, stats: {spell-slots-2: 2}}, {name: Bo, stats: {spell-slots-2: 2}}]
  plan:
    - {do: protection-from-poison, by: Ada, who: Bo}
    - {expect: {slots-left(2): 2, poison-ward: true}, who: Bo}
  expect: {slots-left(2): 1}

the lowest slot that will do goes first, and then the spell cannot be cast:
  party: [{name: Ada, stats: {spell-slots-1: 4, spell-slots-2: 1, spell-slots-4: 1}}, {name: Bo}]
  plan:
    - &poison {start: poisoned, who: Bo}
    - &cure {do: lesser-restoration, by: Ada, who: Bo}
    - {expect: {slots-left(2): 0, slots-left(4): 1}, who: Ada}
    - *poison
    - *cure
    - {expect: {poisoned: false}, who: Bo}
    - *poison
    - *cure
    - {expect: {poisoned: true}, who: Bo}
  expect: {slots-left(1): 4, slots-left(4): 0}
  says: [has no spell slot of level 2 or higher left]

a caster who lists no slots just casts:
  party: [{name: Ada}, {name: Bo}]
  plan: [*poison, *cure, *poison, *cure, *poison, *cure]
  expect: {"count(those(party, poisoned))": 0, spell-slots: false}

a spell with no target costs nothing:
  party: [{name: Ada, stats: {spell-slots-2: 1}}, {name: Bo}]
  plan: [*cure]
  expect: {slots-left(2): 1}

a slot that is too low or is spent is refused, and a scroll needs none:
  stats: {spell-slots-1: 1, spell-slots-2: 1}
  plan:
    - {do: protection-from-poison, with: {slot: 1}}
    - {do: protection-from-poison, with: {slot: 3}}
    - expect: {poison-ward: false}
    - {do: protection-from-poison, with: {slot: 0}}
  expect: {poison-ward: true, slots-left(1): 1, slots-left(2): 1}
  says: [cannot cast a level 2 spell with a level 1 slot, has no level 3 spell slot left]

a caster who is down cannot heal themselves, though an outsider can:
  party: [{name: Ada, stats: {spell-slots-1: 1}}]
  dice: {d4: 1}
  plan:
    - damage: {hp: 10}
    - {do: healing-word, by: Ada}
    - expect: {hp: 0}
    - do: healing-word
  expect: {hp: 1 + 1 + 3, slots-left(1): 1}

slots come back with a long rest, and a warlock's with a short one:
  party:
    - {name: Ada, stats: {spell-slots-3: 2}}
    - {name: Bo, stats: {spell-slots-3: 2}, gear: [pact-magic]}
  plan:
    - {do: cast-spell, with: {slot: 3}}
    - start: short-rest
    - wait: 1 hour
    - {expect: {slots-left(3): 1}, who: Ada}
    - {expect: {slots-left(3): 2}, who: Bo}
    - start: long-rest
    - wait: 8 hours
  expect: {slots-left(3): 2}

three targets share one slot, and a fourth takes another:
  party: [{name: Ada, stats: {spell-slots-2: 3}}, {name: Bo}, {name: Cy}, {name: Di}]
  plan:
    - {do: aid, by: Ada, who: [Bo, Cy, Di]}
    - {expect: {slots-left(2): 2}, who: Ada}
    - wait: 1 round
    - {do: aid, by: Ada}
  expect: {slots-left(2): 0, "count(those(party, aided))": 4}

the last slot serves all of its targets:
  party: [{name: Ada, stats: {spell-slots-1: 1}}, {name: Bo}, {name: Cy}]
  plan: [{do: bless, by: Ada}]
  expect: {slots-left(1): 0, "count(those(party, blessed))": 3}

casting a spell breaks the caster's rest:
  party: [{name: Ada}, {name: Bo}]
  plan: [{start: short-rest}, {do: protection-from-poison, by: Ada, who: Bo}]
  expect: {short-rest: false, "count(those(party, short-rest))": 1}

a standing order cures until the slots run out, and again after a rest:
  party: [{name: Ada, stats: {spell-slots-2: 2}}, {name: Bo}]
  plan:
    - {whenever: poisoned, then: [{do: lesser-restoration, by: Ada}]}
    - *poison
    - *poison
    - {expect: {poisoned: false}, who: Bo}
    - *poison
    - {expect: {poisoned: true}, who: Bo}
    - {stop: poisoned, who: Bo}
    - do: finish-long-rest
    - *poison
  expect: {"count(those(party, poisoned))": 0, slots-left(2): 1}

another spell is cast once by whoever is named, or else by each:
  party: [{name: Ada, stats: {spell-slots-1: 3}}, {name: Bo, stats: {spell-slots-1: 3}}]
  plan:
    - {do: cast-spell, by: Bo, with: {concentration: true}}
    - do: cast-spell
    - {expect: {slots-left(1): 1, concentrating: true}, who: Bo}
  expect: {slots-left(1): 2, concentrating: false}

each spell of a routine spends one slot, however large the party:
  party:
    - {name: Ada, stats: {spell-slots-1: 9, spell-slots-2: 9, spell-slots-3: 9}}
    - {name: Bo}
    - {name: Cy}
  plan:
    - {start: provisions, with: {water: 0, food: 9}}
    - daily: "08:00"
      then:
        - {do: goodberry, by: Ada}
        - {do: create-or-destroy-water, by: Ada}
        - {do: create-or-destroy-water, by: Ada}
        - {do: aid, by: Ada}
        - {do: bless, by: Ada}
        - {do: tiny-hut, by: Ada, with: {slot: 3}}
    - wait: 8 hours
  expect:
    slots-left(1): 9 - 4
    slots-left(2): 9 - 1
    slots-left(3): 9 - 1
    provisions.water: 20
    goodberries.left: 10
    count(those(party, aided and blessed and in-tiny-hut)): 3

a spell with no targets is cast once for one creature's reaction, and once for the party's:
  party: [{name: Ada}, {name: Bo}, {name: Cy}]
  plan:
    - {whenever: poisoned, then: [{do: goodberry, by: Ada}]}
    - {whenever: anyone blinded, then: [{do: goodberry, by: Ada}]}
    - {start: poisoned, who: Bo}
    - expect: {goodberries.left: 10}
    - {start: blinded, who: Bo}
  expect: {goodberries.left: 20}

a caster who is only asleep is woken, and the spell interrupts the rest:
  party: [{name: Ada, stats: {spell-slots-2: 2}}, {name: Bo}]
  plan:
    - start: long-rest
    - wait: 1 hour
    - *poison
    - *cure
    - {expect: {poisoned: false, unconscious: true}, who: Bo}
  expect: {slots-left(2): 1, unconscious: false, long-rest.remaining: 8 hours}
  says: [is woken to cast the spell]

a sleeper with slots pays for a spell when nobody is named:
  party: [{name: Bo}, {name: Ada, stats: {spell-slots-1: 2}}]
  plan:
    - start: long-rest
    - wait: 1 hour
    - do: goodberry
    - {expect: {slots-left(1): 1, unconscious: false}, who: Ada}
  expect: {goodberries.left: 10, unconscious: true}

a caster who has been woken keeps up the spell:
  party: [{name: Ada, stats: {spell-slots-1: 2}}, {name: Bo}]
  plan:
    - start: long-rest
    - wait: 1 hour
    - {do: bless, by: Ada}
    - {expect: {blessed: true}, who: Bo}
    - {expect: {concentrating: true, blessed: true}, who: Ada}
    - wait: 1 round
    - {start: stunned, who: Ada}
  expect: {slots-left(1): 1, concentrating: false}

a sleeper is woken for a cantrip too, which does not interrupt the rest:
  party: [{name: Ada}]
  plan:
    - start: long-rest
    - wait: 1 hour
    - {do: cast-spell, by: Ada, with: {slot: 0, concentration: true}}
  expect: {unconscious: false, concentrating: true, long-rest.remaining: 7 hours}

a sleeper who could not act if woken casts nothing:
  party:
    - {name: Ada, stats: {spell-slots-1: 2}}
    - {name: Bo, stats: {spell-slots-1: 2}}
  plan:
    - {start: unconscious, who: Ada}
    - wait: 1 minute
    - start: long-rest
    - wait: 1 hour
    - {start: paralyzed, who: Bo}
    - {do: goodberry, by: Ada}
    - {do: goodberry, by: Bo}
  expect: {goodberries: false}
  says: [is in no state to cast a spell]
