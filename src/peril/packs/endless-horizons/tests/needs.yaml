thirst is first checked an hour after the grace, against 6 and then 7:
  covers: thirst
  stats: {constitution: 7}
  dice: {d10: [3, 10, 5, 5, 10], d6: 2}  # with 2 added: a failure, a pass at 7, a failure at 8
  plan:
    - start: thirst
    - wait: 31 hours 59 minutes
    - expect: {hp: 37, dehydrated: true}
    - wait: 1 minute
    - expect: {hp: 37 - 2}
    - wait: 2 hours
  expect: {hp: 37 - 2 * 2}

four half litres make a day's water:
  covers: thirst
  plan:
    - start: thirst
    - wait: 29 hours
    - {do: drink, with: {litres: 0.5}}
    - {do: drink, with: {litres: 0.5}}
    - {do: drink, with: {litres: 0.5}}
    - expect: {dehydrated: true}
    - {do: drink, with: {litres: 0.5}}
    - wait: 28 hours
  expect: {dehydrated: false}

heat calls for 4 litres:
  covers: thirst
  plan:
    - {start: thirst, with: {hot: true}}
    - wait: 29 hours
    - {do: drink, with: {litres: 2}}
    - expect: {dehydrated: true}
    - {do: drink, with: {litres: 2}}
  expect: {dehydrated: false}

a drink within the grace begins it anew:
  covers: thirst
  plan:
    - start: thirst
    - wait: 1 day
    - do: drink
    - wait: 28 hours
    - expect: {dehydrated: false}
    - wait: 1 hour
  expect: {dehydrated: true}

hunger is first checked at the end of day 4, against 6 and then 7:
  covers: starvation
  dice: {d10: 6, d6: 4}
  plan:
    - start: starvation
    - wait: 4 days
    - expect: {hp: 35, starving: true}
    - wait: 1 day
  expect: {hp: 35 - 4}

a day's food resets the grace and the DC:
  covers: starvation
  dice: {d10: 6}
  plan:
    - start: starvation
    - wait: 4 days
    - do: eat
    - expect: {starving: false}
    - wait: 4 days
  expect: {hp: 35, starving: true}
