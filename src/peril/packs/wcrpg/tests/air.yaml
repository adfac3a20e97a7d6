smoke allows a minute, then each failure adds a die and steepens the fall:
  covers: [wcrpg.smoke.inhalation, example-7]
  stats: &ada {hp: 67, nhp: 67, physique: 70, stamina: 73} # DC 80, and 7 rounds of breath
  dice: {d%: [80, 76, 0, 99, 99, 99], d5: 2}
  plan:
    - start: smoke
    - wait: 59 seconds
    - expect: {"check(stamina, smoke)": 80}
    - wait: 1 second
    - expect: {"check(stamina, smoke)": 75, nhp: 67, coughing: false}
    - wait: 1 round # the first failure
    - expect: {"check(stamina, smoke)": 75 - 10, nhp: 65, coughing: true}
    - wait: 1 round # a pass still hurts
    - expect: {"check(stamina, smoke)": 65 - 10, nhp: 63}
    - wait: 1 round
    - expect: {"check(stamina, smoke)": 55 - 10, nhp: 63 - 2 * 2}
    - wait: 1 round
    - expect: {"check(stamina, smoke)": 45 - 15, nhp: 59 - 3 * 2}
    - wait: 1 round
  expect: {"check(stamina, smoke)": 30 - 20, nhp: 53 - 4 * 2, check(stamina): 80}

by the other reading, three failures take 10, 15 and 20:
  covers: wcrpg.smoke.inhalation
  rulings: {inhalation-steps: rule}
  stats: *ada
  dice: {d%: 99, d5: 2}
  plan: [start: smoke, wait: 12 rounds]
  expect: {"check(stamina, smoke)": 80 - 10 - 15 - 20}

smoke goes on hurting the Unconscious, but never kills:
  covers: wcrpg.smoke.inhalation
  stats: *ada
  dice: {d%: 99, d5: 5}
  plan: [start: smoke, wait: 19 rounds]
  expect: {nhp: 67 - 5 * 55, hp: 67} # 1 + 2 + ... + 10 dice

the cough lasts as long as the smoke did, and does no harm:
  covers: wcrpg.smoke.recovery
  stats: *ada
  dice: {d%: 99, d5: 2}
  plan:
    - start: smoke
    - wait: 66 seconds
    - stop: smoke
    - start: rest
    - wait: 65 seconds
    - expect: {coughing: true, nhp: 67 - 2 - 4}
    - wait: 1 second
    - expect: {coughing: false}
    - wait: 2 hours
  expect: {nhp: 67}

the cough wears off only while conscious:
  covers: wcrpg.smoke.recovery
  stats: *ada
  dice: {d%: 99, d5: 2}
  plan:
    - start: smoke
    - wait: 1 minute
    - start: unconscious
    - stop: smoke
    - wait: 1 hour
    - stop: unconscious
    - wait: 59 seconds
    - expect: {coughing: true}
    - wait: 1 second
  expect: {coughing: false}

going back into smoke starts afresh:
  covers: wcrpg.smoke.recovery
  stats: *ada
  dice: {d%: 99, d5: 2}
  plan: &back [start: smoke, wait: 1 minute, stop: smoke, start: smoke, wait: 1 round]
  expect: {nhp: 67 - 2, "check(stamina, smoke)": 80}

by the other reading, smoke resumes with the next round:
  covers: wcrpg.smoke.recovery
  rulings: {time-re-entry: resumes}
  stats: *ada
  dice: {d%: 99, d5: 2}
  plan: *back
  expect: {nhp: 67 - 2 - 4, "check(stamina, smoke)": 80 - 10 - 10}

an attack into or out of smoke is at -25, once:
  covers: wcrpg.smoke.side-effects
  stats: {hd: 43}
  plan:
    - expect: {attack(laser): 43, "attack(laser, into-smoke)": 43 - 25}
    - start: smoke
  expect: {attack(laser): 43 - 25, "attack(laser, into-smoke)": 43 - 25}

a poisonous gas poisons as well:
  covers: wcrpg.smoke.side-effects
  dice: {d%: 99, d10: 5, d5: 3}
  plan: [{start: smoke, with: {gas: sulfur-mustard}}]
  expect: {smoke: true, sulfur-mustard: true}

thin air is 5 harder each minute, and hurts only on a failure:
  covers: [wcrpg.thin-air.exposure, example-8]
  stats: *ada
  dice: {d%: [80, 76, 70], d5: 4}
  plan:
    - start: thin-air
    - wait: 1 minute
    - expect: {"check(stamina, thin-air)": 75, nhp: 67, fatigued: false}
    - wait: 1 minute
    - expect: {"check(stamina, thin-air)": 70, nhp: 63, fatigued: true}
    - wait: 1 minute
  expect: {nhp: 63}

thin air goes on hurting the Unconscious:
  covers: wcrpg.thin-air.exposure
  stats: *ada
  dice: {d%: 99, d5: 4}
  plan: [start: thin-air, wait: 20 minutes]
  expect: {nhp: 67 - 20 * 4, hp: 67}

the loss heals only in better air, and the fatigue ends when it has:
  covers: wcrpg.thin-air.exposure
  stats: {nhp: 67, stamina: 500, recuperation: 20} # 3 NHP an hour
  dice: {d%: 99, d5: 4}
  plan:
    - start: thin-air
    - wait: 83 minutes # DC 507 first falls under 99 at the 83rd Check
    - expect: {nhp: 63}
    - run: {heal: {nhp: 10}}
    - expect: {nhp: 63}
    - stop: thin-air
    - start: rest
    - wait: 1 hour
    - expect: {nhp: 66, fatigued: true}
    - run: {damage: {nhp: 20}}
    - run: {heal: {nhp: 1}, only: thin-air}
  expect: {nhp: 66 - 20 + 1, fatigued: false}

thin air and lost breath start afresh on a return:
  covers: [wcrpg.thin-air.exposure, wcrpg.suffocation.breath]
  stats: *ada
  dice: {d%: 0}
  plan: &return
    - start: thin-air
    - start: suffocation
    - wait: 1 minute
    - stop: thin-air
    - stop: suffocation
    - start: thin-air
    - start: suffocation
  expect: {"check(stamina, thin-air)": 80, "check(stamina, suffocation)": 80}

by the other reading, both resume:
  covers: [wcrpg.thin-air.exposure, wcrpg.suffocation.breath]
  rulings: {time-re-entry: resumes}
  stats: *ada
  dice: {d%: 0}
  plan: *return
  expect: {"check(stamina, thin-air)": 80 - 5, "check(stamina, suffocation)": 80 - 3 * 10}

breath lasts a round for each 10 Stamina, then each Check is 10 harder:
  covers: [wcrpg.suffocation.breath, example-9]
  stats: *ada
  dice: {d%: [80, 70, 61]}
  plan:
    - start: suffocation
    - wait: 7 rounds
    - expect: {"check(stamina, suffocation)": 80}
    - wait: 1 round
    - expect: {"check(stamina, suffocation)": 70}
    - wait: 1 round
    - expect: {"check(stamina, suffocation)": 60, suffocating: false}
    - wait: 1 round
  expect: {suffocating: true, nhp: 67}

the Unconscious hold no breath, so their first Check is at once:
  covers: wcrpg.suffocation.breath
  stats: *ada
  dice: {d%: [80, 71], d10: 4}
  plan:
    - start: unconscious
    - start: suffocation
    - expect: {"check(stamina, suffocation)": 70, suffocating: false}
    - wait: 3 rounds # the second Check fails after one round
    - expect: {wounds: 12, dead: false}
    - wait: 1 round
  expect: {dead: true}

passing out lets the breath go:
  covers: wcrpg.suffocation.breath
  stats: *ada
  dice: {d%: 99}
  plan: [start: suffocation, wait: 1 round, start: unconscious]
  expect: {suffocating: true}

a failure takes the NHP, then deals 3d10 Wounds, then kills:
  covers: wcrpg.suffocation.sequence
  stats: *ada
  dice: {d%: 99, d10: 4}
  plan:
    - start: suffocation
    - wait: 9 rounds
    - expect: {nhp: 0, unconscious: true, wounds: 0}
    - wait: 1 round
    - expect: {"harm(wounds, body)": 12, hp: 67}
    - wait: 1 round
  expect: {hp: 0, dead: true, suffocating: false}

someone revived with still no air is checked again:
  covers: wcrpg.suffocation.sequence
  stats: *ada
  dice: {d%: 99, d10: 4}
  plan:
    - {start: suffocation, stage: dying}
    - wait: 1 minute
    - do: revive
    - wait: 2 rounds
    - expect: {dead: false, suffocating: true}
    - wait: 2 rounds
  expect: {dead: true, wounds: 2 * 12}

a nerve agent's last stage overtakes a held breath:
  covers: wcrpg.suffocation.sequence
  stats: {hp: 67, nhp: 67, stamina: 500}
  dice: {d%: 99, d10: 4, d5: 2}
  plan:
    - start: suffocation
    - {start: nerve-agent, with: {potency: extreme}} # Stage V comes after four rounds
    - wait: 6 rounds
    - expect: {suffocating: true, dead: false}
    - wait: 1 round
  expect: {dead: true}

a rescue halts it and undoes nothing:
  covers: wcrpg.suffocation.sequence
  stats: *ada
  dice: {d%: 99, d10: 4}
  plan: [start: suffocation, wait: 10 rounds, stop: suffocation, wait: 1 hour]
  expect: {nhp: 0, wounds: 12, dead: false, suffocating: false}

a stranglehold suffocates until the pin is broken:
  covers: wcrpg.suffocation.strangulation
  stats: *ada
  dice: {d%: 99}
  plan:
    - {start: strangulation, with: {grapple-margin: 10}}
    - wait: 9 rounds
    - stop: strangulation
    - wait: 1 minute
  expect: {nhp: 0, dead: false, suffocation: false}

strangling takes both a pin and a margin of ten:
  covers: wcrpg.suffocation.strangulation
  plan:
    - {start: strangulation, with: {grapple-margin: 9}}
    - expect: {suffocation: false}
    - {start: strangulation, with: {grapple-margin: 30, pins: false}}
  expect: {suffocation: false, strangulation: false}

breaking a pin under water gives no air:
  covers: wcrpg.suffocation.strangulation
  plan: [start: strangulation, start: suffocation, stop: strangulation]
  expect: {suffocation: true}

smoke that is changed to a gas poisons, but only once:
  dice: {d%: 99, d5: 1, d10: 1}
  plan:
    - start: smoke
    - {change: smoke, with: {gas: cyanide}}
    - expect: {has(cyanide): true, hp.lost: 5}
    - {change: smoke, with: {gas: none}}
    - {change: smoke, with: {gas: cyanide}}
  expect: {hp.lost: 5}
  says: [this is no new dose]

a stranglehold ends when the pin is taken away:
  plan: [start: strangulation, {change: strangulation, with: {pins: false}}]
  expect: {strangulation: false, suffocation: false}
