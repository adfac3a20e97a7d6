breath is checked each minute against 5, 7 and 9, and damage begins a round later:
  covers: lack-of-air
  dice: {d10: [5, 7, 8, 10], d6: 4}
  plan:
    - start: lack-of-air
    - wait: 3 minutes
    - expect: {suffocating: true, hp: 35}
    - wait: 2 rounds
  expect: {hp: 35 - 2 * 4}

suffocation knocks out at 0 HP with no roll, and kills at minus the maximum:
  covers: lack-of-air
  dice: {d10: [1, 10], d6: 5}
  plan:
    - start: lack-of-air
    - wait: 1 minute 7 rounds
    - expect: {hp: 0, unconscious: true}
    - wait: 6 rounds
    - expect: {dead: false}
    - wait: 1 hour
  expect: {hp: -35, dead: true}

air stops the damage but returns none of it:
  covers: lack-of-air
  dice: {d10: [1, 10], d6: 5}
  plan:
    - start: lack-of-air
    - wait: 1 minute 2 rounds
    - stop: lack-of-air
    - wait: 1 hour
  expect: {hp: 25, suffocating: false}

resuscitation returns the suffocation damage over a minute, and no other:
  covers: lack-of-air
  party: [{name: Ada}, {name: Bo, stats: {first-aid: 2, intelligence: 6}}]
  dice: {d10: [10, 1, 4, 4, 4, 4, 4, 4, 5], d6: 5}  # the last is 5 + 2 + 1 against 8
  plan:
    - {do: hurt, with: {amount: 10}, who: [Ada]}
    - {start: lack-of-air, who: [Ada]}
    - wait: 1 minute 6 rounds
    - expect: {hp: 25 - 30, wounds: 6, unconscious: true}
    - {do: resuscitate, by: Bo}
    - expect: {unconscious: false, suffocating: false}
    - wait: 30 seconds
    - expect: {hp: -5 + 15}
    - wait: 30 seconds
    - expect: {hp: 25, wounds: 6, on-oxygen: true}
    - stop: lack-of-air
  expect: {on-oxygen: false}

a failed resuscitation changes nothing:
  covers: lack-of-air
  party: [{name: Ada}, {name: Bo, stats: {medicine: 2}}]
  dice: {d10: [1, 5], d6: 5}
  plan:
    - {start: lack-of-air, who: [Ada]}
    - wait: 1 minute 7 rounds
    - {do: resuscitate, by: Bo}
    - wait: 1 round
  expect: {hp: -5, unconscious: true}

the unconscious cannot resuscitate themselves, and the dead are past it:
  covers: lack-of-air
  party: [{name: Ada}, {name: Bo}]
  dice: {d10: [1, 10], d6: 5}
  plan:
    - {start: lack-of-air, who: [Ada]}
    - wait: 1 minute 7 rounds
    - {do: resuscitate, who: [Ada]}
    - wait: 7 rounds
    - {do: resuscitate, by: Bo}
    - wait: 1 minute
  expect: {dead: true, hp: -35}

fog raises perception DCs and does nothing else:
  covers: fog
  plan:
    - {start: fog, with: {penalty: 3}}
    - wait: 1 hour
  expect:
    check(perception, 6): 6 + 3
    check(perception, hearing, 6): 6
    check(strength, 6): 6
    breathless: false

smoke is held off like a lack of air:
  covers: smoke
  dice: {d10: [5, 6, 10], d6: 2}
  plan:
    - start: smoke
    - wait: 2 minutes 3 rounds
  expect: {hp: 35 - 3 * 2}

inhaled fire comes on top of suffocation, past any suit:
  covers: smoke
  gear: [{ssp-99: {sealed: false}}]
  dice: {d10: [1, 10], d6: 2}
  plan:
    - {start: smoke, with: {payload: fire}}
    - wait: 1 minute 3 rounds
  expect: {hp: 35 - 3 * (2 + 2), "harm(hp, suffocation)": 6}

inhaled radiation wounds by the minute:
  covers: smoke
  dice: {d10: [1, 10], d6: 1}
  plan:
    - {start: smoke, with: {payload: radiation, level: 3}}
    - wait: 2 minutes
  expect: {wounds: 3, hp: 35 - 10, radiation-sickness: true}

a mask or a sealed suit keeps smoke out, though not its penalty:
  covers: smoke
  party: [{name: Ada, gear: [gas-mask]}, {name: Bo, gear: [skat-9]}]
  plan:
    - {start: smoke, with: {payload: fire, penalty: 4}}
    - wait: 1 hour
    - {who: [Ada, Bo], expect: {hp: 35, breathless: false, "check(perception, 5)": 9}}
    - {who: [Bo], expect: {air-left: 5 hours}}

a mask is no help without air:
  covers: lack-of-air
  gear: [gas-mask]
  plan:
    - start: lack-of-air
  expect: {breathless: true}

steam scalds through a mask:
  covers: fog
  gear: [gas-mask]
  dice: {d10: 10, d6: 3}
  plan:
    - start: steam
    - wait: 2 rounds
  expect: {hp: 35 - 2 * 3}

acid fog hurts on contact, less the suit:
  covers: fog
  gear: [skat-9m]
  dice: {d10: 10, d6: 3}
  plan:
    - {start: fog, with: {payload: acid, potency: 1}}
    - wait: 2 rounds
  expect: {hp: 35 - 2 * (3 + 1 - 2)}

acid-fog burns the skin each round, and the lungs too when the breath gives out:
  covers: fog
  dice: {d10: [10, 10, 10, 10, 10, 10, 10, 10, 10, 4, 4, 10], d6: 1}  # a 4 misses DC 5
  plan:
    - start: acid-fog
    - wait: 1 minute
    - expect: {hp: 35 - 10, suffocating: true, "check(perception, 5)": 5 + 2}
    - wait: 2 rounds
    - stop: acid-fog
    - wait: 1 minute
  expect: {hp: 25 - 2 * 3, "harm(hp, inhaled)": 2, "harm(hp, suffocation)": 2}

a sealed suit of rating 6 keeps acid-fog off altogether:
  covers: fog
  gear: [seva-mk1]
  dice: {d6: 6}
  plan: [start: acid-fog, wait: 5 minutes]
  expect: {hp: 35, breathless: false}

smoke and a lack of air suffocate only once:
  covers: [smoke, lack-of-air]
  dice: {d10: [1, 10], d6: 2}
  plan:
    - start: smoke
    - start: lack-of-air
    - wait: 1 minute 1 round
    - stop: smoke
    - wait: 1 round
  expect: {hp: 35 - 2 * 2}
