# Thirst and starvation. Each runs from the last full day's ration.

templates:
  need:
    when: living-on-stores
    vars: {taken: 0}
    rulings:
      first-check: The first check comes one interval after the grace, against DC 6.
      portions: Portions add up, a full day's ration begins the grace anew, and none is banked.

procedures:
  go-without:
    about: A constitution check that is 1 harder each time, or 1d6.
    do:
      check: constitution
      dc: 5 + nth
      fail: {damage: {hp: 1d6}}

rules:
  thirst:
    about: After a day and constitution hours without water, an hourly check or 1d6.
    like: need
    params:
      hot: {default: false, about: Raises the day's need from 2 litres to 4.}
    rulings:
      heat: Heat raises the ration, and leaves the grace as it is.
    stages:
      grace:
        lasts: (24 + constitution) hours
        gauges: {time-to-thirst: remaining}
        parts:
          supplied:
            like: water-ration
            first: max(remaining - (constitution) hours, 0 seconds)
      parched:
        has: [dehydrated]
        parts: {supplied: {like: water-ration}}
        every: 1 hour
        do: go-without
    after:
      drink:
        - add: {taken: litres}
        - if: taken >= daily-water
          then: [{set: {taken: 0}}, {go: grace}]

  starvation:
    about: After three days without food, a daily check or 1d6.
    like: need
    stages:
      grace:
        lasts: 3 days
        gauges: {time-to-hunger: remaining}
        parts:
          supplied:
            like: food-ration
            first: max(remaining - 2 days, 0 seconds)
      famished:
        has: [starving]
        parts: {supplied: {like: food-ration}}
        every: 1 day
        do: go-without
    after:
      eat:
        - add: {taken: rations}
        - if: taken >= 1
          then: [{set: {taken: 0}}, {go: grace}]

formulas:
  daily-water: 4 if thirst.hot else 2

conditions:
  dehydrated:
    about: Past the grace for water, and checking every hour.
    alert: true
  starving:
    about: Past the grace for food, and checking every day.
    alert: true

actions:
  drink:
    about: Drinks water, by default all that a day calls for.
    params:
      litres: {default: daily-water, type: number, min: 0}
      found: {default: false, about: It does not come from the stores.}
    needs: thirst and not dead
  eat:
    about: Eats, by default all that a day calls for.
    params:
      rations: {default: 1, type: number, min: 0, about: In days of food.}
      found: {default: false, about: It does not come from the stores.}
    needs: starvation and not dead
