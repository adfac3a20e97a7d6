5 C is not cold:
  covers: cold
  plan:
    - {start: cold, with: {celsius: 5}}
    - wait: 1 day
  expect: {hp: 35, chilled: false}

ordinary cold is checked hourly, against 5 and then 6:
  covers: cold
  dice: {d10: 5, d6: 3}
  plan:
    - {start: cold, with: {celsius: -20}}
    - wait: 1 hour 59 minutes
    - expect: {hp: 35}
    - wait: 1 minute
  expect: {hp: 35 - 3}

severe cold is checked every ten minutes, and the DC holds through the hour:
  covers: cold
  dice: {d10: 5, d6: 1}
  plan:
    - {start: cold, with: {celsius: -40}}
    - wait: 60 minutes
    - expect: {hp: 35}
    - wait: 60 minutes
  expect: {hp: 35 - 6}

the DC may rise with each check:
  covers: cold
  rulings: {cold-dc-rises: per-check}
  dice: {d10: 6, d6: 1}
  plan:
    - {start: cold, with: {celsius: -25}}
    - wait: 40 minutes  # against 5, 6, 7 and 8
  expect: {hp: 35 - 2}

extreme cold hurts every minute with no check:
  covers: cold
  dice: {d10: 10, d6: 2}
  plan:
    - {start: cold, with: {celsius: -41}}
    - wait: 5 minutes
  expect: {hp: 35 - 5 * 2}

a change of band keeps the hours already spent:
  covers: cold
  dice: {d10: 6, d6: 3}
  plan:
    - {start: cold, with: {celsius: 0}}
    - wait: 2 hours
    - {start: cold, with: {celsius: -30}}
    - wait: 10 minutes  # the third hour, so DC 7
  expect: {hp: 35 - 3}

warmth gives back a point an hour, and only what the cold took:
  covers: cold
  dice: {d10: [10, 6], d6: 6}
  plan:
    - {start: cold, with: {celsius: -50}}
    - wait: 1 minute
    - {do: hurt, with: {amount: 10}}  # and 4 wounds
    - stop: cold
    - wait: 2 hours
    - expect: {hp: 35 - 16 + 2, warming-up: true}
    - wait: 1 day
  expect: {hp: 35 - 10, wounds: 4, warming-up: false}

in the cold, healing reaches only other damage:
  covers: cold
  dice: {d10: 10, d6: 6}
  plan:
    - {start: cold, with: {celsius: -50}}
    - wait: 1 minute
    - {do: hurt, with: {amount: 4}}
    - run: {heal: {hp: 10}}
  expect: {hp: 35 - 6}

warm clothing counts as getting out of the cold:
  covers: cold
  dice: {d10: 4, d6: 3}
  plan:
    - {start: cold, with: {celsius: -10}}
    - wait: 1 hour
    - start: warm-clothing
    - wait: 2 hours
  expect: {hp: 35 - 3 + 2}

cold damage that the GM deals waits for warmth too:
  covers: cold
  dice: {d10: 10}
  plan:
    - {start: cold, with: {celsius: 0}}
    - {damage: {hp: 4}, as: cold}
    - heal: {hp: 4}
    - expect: {hp: 35 - 4}
    - stop: cold
    - wait: 4 hours
  expect: {hp: 35}
