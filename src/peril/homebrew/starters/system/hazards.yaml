# What a plan can start.
rules:
  sleet:
    about: Resist each hour, or lose vitality.
    params:
      difficulty: {default: 8, about: Higher for worse weather.}
    every: 1 hour
    do:
      resist: hardiness
      difficulty: difficulty
      fail: {damage: {vitality: 1d3}}
