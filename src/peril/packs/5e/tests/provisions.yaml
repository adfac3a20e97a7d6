four quarter-gallon drinks meet a 1-gallon need, and the store drops by exactly 1:
  covers: dehydration
  plan:
    - {start: provisions, with: {water: 5}}
    - start: dehydration
    - {do: drink, with: {amount: 0.25}}
    - {do: drink, with: {amount: 0.25}}
    - {do: drink, with: {amount: 0.25}}
    - {do: drink, with: {amount: 0.25}}
    - wait: 1 day
  expect: {provisions.water: 5 - 1, exhaustion: 0}

the party draws by size without prompting:
  covers: [dehydration, malnutrition]
  party: [{name: Ada}, {name: Ox, stats: {size: large}}]
  plan:
    - {start: provisions, with: {water: 40, food: 35}}
    - start: dehydration
    - start: malnutrition
    - wait: 6 days
  expect: {provisions.water: 40 - 6 * (1 + 4), provisions.food: 35 - 6 * (1 + 4), exhaustion: 0}

only what the day still lacks is drawn:
  covers: malnutrition
  plan:
    - {start: provisions, with: {food: 5}}
    - {start: malnutrition, with: {pounds: 0.25}}
    - {do: eat, with: {amount: 0.5}}
    - wait: 1 day
  expect: {provisions.food: 5 - 0.5 - 0.25}

thirst begins when the water is gone, and new stores lift it:
  covers: dehydration
  plan:
    - {start: provisions, with: {water: 1.5}}
    - start: dehydration
    - wait: 3 days  # a full day, a half, and none
    - expect: {provisions.water: 0, exhaustion: 1, dehydrated: true}
    - {start: provisions, with: {water: 3}}
    - wait: 1 day
  expect: {provisions.water: 3 - 1, exhaustion: 1, dehydrated: false}
  says: [That was the last of the water.]

a meal beyond the stores is found elsewhere:
  covers: malnutrition
  plan:
    - {start: provisions, with: {food: 0.25}}
    - start: malnutrition
    - do: eat
    - wait: 1 day
  expect: {provisions.food: 0, exhaustion: 0}
  says: [That was the last of the food.]

nothing is drawn while no need runs:
  plan: [{start: provisions, with: {water: 4, food: 2}}, {wait: 9 days}]
  expect: {provisions.water: 4, provisions.food: 2}
