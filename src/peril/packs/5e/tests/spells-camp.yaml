Create Food and Water is cast once for the party, and its food is eaten first:
  party: [{name: Ada, stats: {spell-slots-3: 2}}, {name: Bo}, {name: Cy}]
  plan:
    - {start: provisions, with: {water: 1, food: 5}}
    - {do: create-food-and-water, by: Ada}
    - expect: {provisions.water: 31, conjured-food.left: 45}
    - wait: 1 day
    - expect: {provisions.water: 28, provisions.food: 5, conjured-food: false}
    - wait: 1 day
  expect: {provisions.food: 2, slots-left(3): 1}

water is created or destroyed 10 gallons to the level:
  party: [{name: Ada}, {name: Bo}]
  plan:
    - {start: provisions, with: {water: 1, food: 5}}
    - {do: create-or-destroy-water, by: Ada}
    - {do: create-or-destroy-water, by: Ada}
    - {do: create-or-destroy-water, by: Ada, with: {slot: 3}}
    - expect: {provisions.water: 51}
    - {do: create-or-destroy-water, by: Ada, with: {use: destroy}}
  expect: {provisions.water: 41}

created water is drunk at once where no stores are counted:
  party: [{name: Ada}, {name: Bo}]
  plan: [{start: dehydration}, {do: create-or-destroy-water, by: Ada}, {wait: 1 day}]
  expect: {"count(those(party, exhausted))": 0}

rain from the spell puts out flames:
  plan: [{start: burning}, {start: torch}, {do: create-or-destroy-water, with: {use: rain}}]
  expect: {burning: false, torch: false}

a goodberry heals 1 and is a day's food, and the rest vanish in 24 hours:
  plan:
    - {start: provisions, with: {water: 9, food: 5}}
    - damage: {hp: 5}
    - do: goodberry
    - {do: eat-goodberry, with: {berries: 2}}
    - expect: {hp: 7, goodberries.left: 8}
    - wait: 1 day
  expect: {provisions.food: 5, goodberries: false}

a daily Goodberry feeds a party with no food:
  party: [{name: Ada, stats: {spell-slots-1: 1}}, {name: Bo}]
  plan:
    - {start: provisions, with: {water: 40}}
    - start: resting
    - {daily: "12:00", then: [{do: goodberry, by: Ada}]}
    - wait: 10 days
  expect: {"count(those(party, exhausted))": 0, malnutrition.days-fasting: 0}

berries from two castings vanish a day after each:
  plan:
    - do: goodberry
    - wait: 6 hours
    - do: goodberry
    - expect: {goodberries.left: 20}
    - wait: 18 hours
    - expect: {goodberries.left: 10}
    - wait: 6 hours
  expect: {goodberries: false}

tainted stores expose whoever drinks, until they are purified:
  party: [{name: Ada}, {name: Bo}]
  dice: {d20: 1}
  plan:
    - {start: provisions, with: {water: 9, food: 9}}
    - {start: tainted-stores, with: {taint: truth-serum}}
    - do: eat
    - {do: drink, who: Bo}
    - {expect: {poisoned: true}, who: Bo}
    - {do: purify-food-and-drink, by: Ada}
    - {do: drink, who: Ada}
  expect: {poisoned: false}

a Tiny Hut keeps off the weather for 8 hours, and as a ritual takes no slot:
  party: [{name: Ada, stats: {spell-slots-3: 1}}, {name: Bo}]
  dice: {d20: 1}
  plan:
    - start: extreme-cold
    - start: strong-wind
    - {do: tiny-hut, by: Ada, who: Bo}
    - expect: {"chance(attack(0, ranged, weapon))": 55}
    - wait: 8 hours
    - expect: {exhaustion: 0, in-tiny-hut: false}
    - wait: 1 hour
  expect: {exhaustion: 1, slots-left(3): 1}

a Tiny Hut ends for all when its caster leaves, but not when a guest does:
  places: {camp: [], road: []}
  party: [{name: Ada, place: camp}, {name: Bo, place: camp}, {name: Cy, place: camp}]
  plan:
    - {do: tiny-hut, by: Ada}
    - {move: road, who: Bo}
    - expect: {"count(those(party, in-tiny-hut))": 2}
    - {start: travel, who: Ada}
  expect: {"count(those(party, in-tiny-hut))": 0}

berries that are about to vanish are eaten as that day's food:
  covers: fed-early
  party: [{name: Ada}, {name: Bo}]
  plan:
    - {start: provisions, with: {water: 9, food: 5}}
    - wait: 16 hours
    - {do: goodberry, by: Ada}
    - wait: 32 hours
    - expect: {provisions.food: 5, goodberries: false, fed-early: false}
    - wait: 1 day
  expect: {provisions.food: 3}

conjured food that is about to spoil is eaten as that day's food:
  plan:
    - {start: provisions, with: {water: 9, food: 5}}
    - wait: 16 hours
    - do: create-food-and-water
    - wait: 32 hours
  expect: {provisions.food: 5, conjured-food: false}
