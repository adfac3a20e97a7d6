# `peril test` on the folder above plays these with the dice given.
a failed hour of sleet costs a die of vitality:
  dice: {2d6: [7, 6], d3: 2} # with 1 for hardiness, 7 passes and 6 fails
  plan:
    - start: sleet
    - wait: 2 hours
  expect: {vitality: 10}
