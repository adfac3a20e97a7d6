an event on a wait's last second happens:
  plan: [start: frost, wait: 2 hours]
  expect: {health: 18}

one long wait passes through every stage on time:
  dice: {d6: 1}
  plan:
    - start: ague
    - wait: 2 days 23 hours 59 minutes
    - expect: {ague.stage: 1}
    - wait: 1 minute
    - expect: {ague.stage: 2, ague.elapsed: 3 days}
    - wait: 5 days
  expect: {ague: false}

rounds and minutes are one clock:
  plan: [start: daze, wait: 29 seconds, expect: {daze: true}, wait: 1 second]
  expect: {daze: false, clock: 5 rounds}

a limit comes before a repeat on the same second, and nothing follows:
  plan: [start: venom, wait: 1 hour]
  expect: {tally: 2}

an inclusive limit lets that repeat happen:
  plan: [start: lingering-venom, wait: 1 hour]
  expect: {tally: 3}

a paused timer keeps the time that it had left:
  dice: {d6: 1}
  plan:
    - start: ague
    - wait: 1 day
    - start: stasis
    - wait: 1 year
    - stop: stasis
    - wait: 47 hours
    - expect: {ague.stage: 1}
    - wait: 1 hour
  expect: {ague.stage: 2}

the dead take no more damage, and their timers stop:
  plan: [start: venom, run: {damage: {health: 99}}, run: {damage: {strain: 1}}, wait: 1 hour]
  expect: {dead: true, health: 0, strain: 0, tally: 0}

starting a hazard again retunes it, and keeps its timer:
  plan: [start: frost, wait: 90 minutes, {start: frost, with: {bite: 5}}, wait: 30 minutes]
  expect: {health: 20 - 1 - 5}

what runs out is over before a routine of the same instant:
  plan: [{daily: "22:00", then: [start: nap]}, wait: 10 days]
  expect: {tally: 9}

a routine also waits for what runs out last:
  plan: [{daily: "08:00", then: [start: vigil-kept]}, wait: 4 days 9 hours]
  expect: {tally: 4, vigil-kept: true}

seven sevenths make one:
  plan: [start: drip, wait: 6 days, expect: {health: 20}, wait: 1 day]
  expect: {health: 19}

eleven elevenths make one:
  plan: [{start: drip, with: {days: 11}}, wait: 11 days]
  expect: {health: 19}

so do nine ninths, where the nine was rolled:
  dice: {d10: 9}
  plan: [{start: drip, with: {days: 1d10}}, wait: 9 days]
  expect: {health: 19}
