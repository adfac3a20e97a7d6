four half-litre drinks meet a 2-litre need, and the store drops by exactly 2:
  covers: thirst
  plan:
    - start: thirst
    - {start: provisions, with: {water: 10}}
    - wait: 20 hours
    - {do: drink, with: {litres: 0.5}}
    - {do: drink, with: {litres: 0.5}}
    - {do: drink, with: {litres: 0.5}}
    - {do: drink, with: {litres: 0.5}}
    - wait: 23 hours  # past the first grace of 29, and short of the next ration
  expect: {provisions.water: 10 - 2, dehydrated: false}

the party takes a ration a day without prompting:
  covers: [thirst, starvation]
  party: [{name: Ada}, {name: Bo}]
  plan:
    - {start: provisions, with: {water: 40, food: 12}}
    - {start: thirst, who: [Ada]}
    - {start: thirst, with: {hot: true}, who: [Bo]}
    - start: starvation
    - wait: 5 days
  expect: {provisions.water: 40 - 5 * (2 + 4), provisions.food: 12 - 5 * 2, starving: false}

only what the day still lacks is drawn:
  covers: [thirst, starvation]
  plan:
    - {start: provisions, with: {water: 10, food: 3}}
    - start: thirst
    - start: starvation
    - {do: drink, with: {litres: 0.5}}
    - {do: eat, with: {rations: 0.5}}
    - wait: 1 day
  expect: {provisions.water: 10 - 2, provisions.food: 3 - 1}

thirst follows the last full ration, and new stores end it:
  covers: thirst
  plan:
    - {start: provisions, with: {water: 3}}
    - start: thirst
    - wait: 53 hours  # 24 + 29
    - expect: {provisions.water: 0, dehydrated: true}
    - {start: provisions, with: {water: 5}}
    - wait: 1 minute
  expect: {provisions.water: 5 - 1, dehydrated: false}
  says: [That was the last of the water.]

a meal is no bigger than the stores, unless it is found:
  covers: starvation
  plan:
    - start: starvation
    - wait: 3 days
    - {start: provisions, with: {food: 0.5}}
    - do: eat
    - expect: {provisions.food: 0, starving: true}
    - {do: eat, with: {rations: 0.5, found: true}}
  expect: {provisions.food: 0, starving: false}
  says: [That was the last of the food.]

the stores start both needs for everyone:
  covers: [thirst, starvation]
  party: [{name: Ada}, {name: Bo}]
  plan: [{start: provisions, with: {water: 40, food: 12}}, {wait: 3 days}]
  expect: {provisions.water: 40 - 3 * 2 * 2, provisions.food: 12 - 3 * 2, dehydrated: false}

the needs outlast the stores:
  covers: thirst
  plan: [{start: provisions, with: {water: 40}}, {stop: provisions}, {wait: 29 hours}]
  expect: {dehydrated: true, starvation: true}

spare air alone starts no need, until water joins it:
  plan:
    - {start: provisions, with: {spare-air: 3 hours}}
    - expect: {thirst: false, starvation: false}
    - {start: provisions, with: {water: 4}}
  expect: {thirst: true, starvation: true}

nothing is drawn for needs that are stopped:
  gear: [skat-9]
  plan:
    - {start: provisions, with: {water: 4, food: 2, spare-air: 3 hours}}
    - stop: thirst
    - stop: starvation
    - wait: 9 days
  expect: {provisions.water: 4, provisions.food: 2, provisions.spare-air: 3 hours}

tanks are refilled as they run out, and share the last of the air:
  covers: suits
  party: [{name: Ada, gear: [skat-9]}, {name: Bo, gear: [skat-9]}]
  plan:
    - {start: provisions, with: {spare-air: 16 hours}}
    - start: lack-of-air
    - wait: 7 hours
    - expect: {air-left: 5 hours, provisions.spare-air: 4 hours}  # 16 - 2 * 6
    - wait: 6 hours
    - expect: {air-left: 1 hour, provisions.spare-air: 0 hours}  # 2 each at hour 12
    - wait: 1 hour
  expect: {tank-empty: true}
  says: [That was the last of the spare air.]

a refill takes what the tank has room for, and no more than is spare:
  covers: suits
  gear: [{skat-9: 2 hours}]
  plan:
    - {start: provisions, with: {spare-air: 5 hours}}
    - start: lack-of-air
    - do: refill-tank
    - wait: 3 hours
    - expect: {air-left: 3 hours, provisions.spare-air: 1 hour}  # 5 - 4
    - do: refill-tank
    - do: refill-tank
  expect: {air-left: 4 hours, provisions.spare-air: 0 hours}

new stores refill a tank that is already dry:
  covers: suits
  gear: [{skat-9: 1 hour}]
  plan:
    - start: lack-of-air
    - wait: 1 hour
    - {start: provisions, with: {spare-air: 8 hours}}
    - wait: 1 hour
  expect: {air-left: 5 hours, provisions.spare-air: 2 hours, breathless: false}

a refill that cannot be made takes nothing from the stores:
  covers: suits
  gear: [{skat-9: 2 hours}]
  plan:
    - {start: provisions, with: {spare-air: 5 hours}}
    - start: unconscious
    - do: refill-tank
  expect: {air-left: 2 hours, provisions.spare-air: 5 hours}

short stores are split in proportion to need:
  covers: [thirst, starvation]
  party: [{name: Ada}, {name: Bo}, {name: Cy}]
  plan:
    - {start: provisions, with: {water: 4, food: 1}}
    - {start: thirst, with: {hot: true}, who: Ada}
    - wait: 1 day
    - {expect: {thirst.taken: 1, starvation.taken: 1 / 3}, who: [Bo, Cy]}
  expect: {thirst.taken: 2, starvation.taken: 1 / 3, provisions.water: 0, provisions.food: 0}
