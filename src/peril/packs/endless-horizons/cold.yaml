settings:
  cold-dc-rises:
    default: hourly
    choices: [hourly, per-check]
    basis: ruling
    about: Whether the DC against cold goes up by 1 with each hour begun or with each check.

formulas:
  added-exposure: checks-made if cold-dc-rises == per-check else full-hours

procedures:
  endure-cold:
    about: One constitution check against the cold.
    do:
      - check: constitution
        dc: 5 + added-exposure
        fail: {damage: {hp: 1d6}}
      - add: {checks-made: 1}

rules:
  cold:
    about: >-
      Unprotected, a constitution check or 1d6: hourly below 5 C, and every ten minutes below -20.
      Below -40 it is 1d6 a minute with no check. None of it heals until the character is warm.
    params:
      celsius: {default: 0, min: -273.15, basis: decision}
    rulings:
      limits: Each band lies strictly below its limit, so -20 C is ordinary cold.
      first-check: The first check comes after one full interval in a band.
      rising-dc: The DC starts at 5 and climbs alike in both checked bands, until one is warm.
    on-start: {decide: celsius, ask: "How cold is it, in degrees Celsius?", together: true}
    parts:
      exposed:
        while: celsius < 5 and not protects(cold)
        has: [chilled]
        locks: [cold]
        vars: {since: clock, full-hours: (clock - since) // 1 hour, checks-made: 0}
        parts:
          ordinary-cold:
            while: celsius >= -20
            every: 1 hour
            do: endure-cold
          severe-cold:
            while: celsius < -20 and celsius >= -40
            every: 10 minutes
            do: endure-cold
          extreme-cold:
            while: celsius < -40
            every: 1 minute
            do: {damage: {hp: 1d6}}
          # This part comes last, so that the check at 60:00 still belongs to the first hour.
          another-hour:
            every: 1 hour
            do: {add: {full-hours: 1}}

conditions:
  chilled:
    about: Out in the cold without enough protection.

  warming-up:
    about: Out of the cold, its damage comes back at 1 HP an hour. Wounds stay.
    rulings:
      no-rest-needed: Warming up begins by itself, with or without rest.
    while: harm(hp, cold) > 0 and not chilled and not dead
    every: 1 hour
    do: {heal: {hp: 1}, only: cold}
