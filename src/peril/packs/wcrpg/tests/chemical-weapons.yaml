# The ordinary sheet has 67 in each pool, Fortitude 37, and 32 on every Check.
cyanide doubles at minute five and drains Physique from minute ten:
  covers: wcrpg.poison.cyanide
  stats: {hp: 200, nhp: 67}
  dice: {d%: 99, d10: 3, d5: 2}
  plan:
    - start: cyanide
    - wait: 4 minutes
    - expect: {hp: 200 - 5 * 5, nhp: 67, check(knowledge): 32 - 6, check(lifting): 32 - 2}
    - wait: 1 minute
    - expect: {hp: 175 - 10, nhp: -200, comatose: true}
    - wait: 5 minutes
    - expect: {hp: 165 - 5 * 10, physique: 70}
    - wait: 2 minutes
  expect: {physique: 70 - 2 * 5}

a second pass at minute five ends cyanide before Stage II:
  covers: wcrpg.poison.cyanide
  dice: {d%: [99, 99, 99, 99, 0], d10: 3, d5: 2}
  plan: [{start: cyanide}, {wait: 1 hour}]
  expect: {hp: 67 - 4 * 5, nhp: 67, cyanide: false, physique: 70}

a nerve agent's stages add up to suffocation:
  covers: wcrpg.poison.nerve-agent
  dice: {d%: 99, d10: 4, d5: 2}
  plan:
    - {start: nerve-agent, with: {potency: strong}}
    - expect: {smell: -2, sight: -2}
    - wait: 3 minutes
    - expect: {hp: 63, wounds: 4, sight: -2 - 5, check(dexterous-maneuvers): 12, paralysed: true}
    - wait: 1 minute 2 rounds
    - expect: {nhp: -200, dead: false, paralysed: true}
    - wait: 1 round
  expect: {dead: true}

one pass holds a nerve agent's stage, and a survivor keeps -10:
  covers: wcrpg.poison.nerve-agent
  dice: {d%: [99, 0], d5: 2}
  plan:
    - {start: nerve-agent, with: {period: 5 minutes}}
    - wait: 5 minutes
    - expect: {nerve-agent.reached: 1}
    - wait: 5 minutes
  expect: {nerve-agent: false, sight: 0, check(knowledge): 32 - 10, check(lifting): 32}

medicine stops a nerve agent's last stage:
  covers: wcrpg.poison.nerve-agent
  party: [{name: Ada}, {name: Bo}]
  dice: {d%: [99, 99, 99, 99, 99, 0], d10: 4, d5: 2}
  plan:
    - {start: nerve-agent, with: {potency: extreme}, who: [Ada]}
    - wait: 5 rounds
    - {do: treat-poison, by: Bo, who: [Ada]}
    - wait: 1 hour
  expect: {dead: false, suffocation: false, comatose: true, nerve-damage: true}

sulfur mustard burns hourly, and Sight and Wounds recover at different times:
  covers: wcrpg.poison.sulfur-mustard
  dice: {d%: [99, 99, 0], 4d5: 10, 3d5: 9, d5: 2, d10: 1}
  plan:
    - {start: sulfur-mustard, with: {exposed: [eyes, arms]}}
    - start: rest
    - wait: 15 hours
    - expect: {wounds: 2 * 2, sight: -5, lifespan: 100 - 9}
    - wait: 13 days
    - expect: {wounds: 8, sight: -10, lifespan: 91, sulfur-mustard: false}
    - wait: 1 day
    - expect: {sight: 0}
    - wait: 29 days
    - expect: {wounds: 8}
    - wait: 8 days
  expect: {wounds: 7}

sulfur mustard spares covered eyes, and stops with its weeks:
  covers: wcrpg.poison.sulfur-mustard
  dice: {d%: 99, 4d5: 10, 3d5: 9, d5: 1, d10: 1}
  plan:
    - {start: sulfur-mustard, with: {exposed: [arms]}}
    - wait: 1 day
    - expect: {sight: 0}
    - wait: 1 week
  expect: {wounds: 2 * (1 + 7 * 24), sulfur-mustard: false}

curing a nerve agent's last stage leaves someone in vacuum to their Checks:
  covers: wcrpg.poison.nerve-agent
  party: [{name: Ada, stats: {stamina: 100}}, {name: Bo}]
  dice: {d%: [99, 99, 99, 99, 99, 0], d10: 4, d5: 2}
  plan:
    - {start: suffocation, who: [Ada]}
    - {start: nerve-agent, with: {potency: extreme}, who: [Ada]}
    - wait: 5 rounds
    - expect: {suffocating: true}
    - {do: treat-poison, by: Bo, who: [Ada]}
    - wait: 3 rounds
  expect: {dead: false, suffocation: true, suffocating: false}

fresh air does not stop a nerve agent's last stage:
  covers: wcrpg.poison.nerve-agent
  dice: {d%: 99, d10: 4, d5: 2}
  plan:
    - {start: nerve-agent, with: {potency: extreme}}
    - wait: 5 rounds
    - stop: suffocation
    - wait: 2 rounds
  expect: {dead: true}

stasis holds a nerve agent's last stage, which then goes on where it was:
  covers: [wcrpg.poison.nerve-agent, wcrpg.disease.stasis]
  dice: {d%: 99, d10: 4, d5: 2}
  plan:
    - {start: nerve-agent, with: {potency: extreme}}
    - wait: 5 rounds
    - start: stasis
    - wait: 1 year
    - stop: stasis
    - wait: 1 round
    - expect: {dead: false}
    - wait: 1 round
  expect: {dead: true}

a nerve agent can be cured in stasis:
  covers: [wcrpg.poison.nerve-agent, wcrpg.disease.stasis]
  party: [{name: Ada}, {name: Bo}]
  dice: {d%: [99, 99, 99, 99, 99, 0], d10: 4, d5: 2}
  plan:
    - {start: nerve-agent, with: {potency: extreme}, who: [Ada]}
    - wait: 5 rounds
    - {start: stasis, who: [Ada]}
    - wait: 1 day
    - {do: treat-poison, by: Bo, who: [Ada]}
    - stop: stasis
    - wait: 1 hour
  expect: {dead: false, suffocation: false}

Physique that cyanide drained returns by a point for each day of rest after the cure:
  covers: [wcrpg.poison.cyanide, wcrpg.core.physique-drain]
  party: [{name: Ada, stats: {hp: 200, fortitude: 0}}, {name: Bo}]
  dice: {d%: 0, d10: 3, d5: 2}
  plan:
    - {start: cyanide, who: [Ada]}
    - wait: 14 minutes
    - {do: treat-poison, by: Bo, who: [Ada]}
    - wait: 1 week
    - expect: {physique: 70 - 4 * 5}
    - start: rest
    - wait: 3 days
    - expect: {physique: 50 + 3}
    - wait: 1 year
  expect: {physique: 70, nhp: 67, physique-loss: false}

a potency takes the place of a period that was given:
  dice: {d%: 99, d5: 1, d10: 1}
  plan:
    - {start: nerve-agent, with: {period: 1 hour}}
    - {change: nerve-agent, with: {potency: strong}}
  expect: {nerve-agent.period: 1 minute}

what was left bare takes the place of the parts that were listed:
  dice: {d%: 99, d5: 1, d10: 1}
  plan:
    - {start: sulfur-mustard, with: {exposed: [eyes]}}
    - {change: sulfur-mustard, with: {bare: legs-only}}
  expect: {count(sulfur-mustard.exposed): 0}
