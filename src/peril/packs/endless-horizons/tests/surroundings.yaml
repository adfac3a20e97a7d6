darkness blinds while it lasts:
  covers: darkness
  plan:
    - start: darkness
    - expect: {blinded: true, bans(sight): true, "check(perception, 5)": 5 + 5}
    - expect: {"check(perception, hearing, 5)": 5}
    - stop: darkness
  expect: {blinded: false}

goggles, echolocation and scent each serve in darkness:
  covers: darkness
  party:
    - {name: Ada, gear: [night-vision-goggles]}
    - {name: Bo, gear: [thermal-goggles]}
    - {name: Cy, gear: [echolocation]}
    - {name: Di, gear: [scent]}
    - {name: Ed, gear: [low-light-vision]}
  plan:
    - start: darkness
    - {who: [Ada, Bo, Cy, Di], expect: {blinded: false}}
    - {who: [Ed], expect: {blinded: true}}

low light raises the DC of whatever rests on perception, unless one has an aid:
  covers: low-light
  plan:
    - {start: low-light, with: {penalty: 4}}
    - expect: {"check(perception, 5)": 9, "check(first-aid, 8)": 12, "check(acrobatics, 5)": 5}
    - start: night-vision-goggles
  expect: {"check(perception, 5)": 5}

the low-light penalty is at most 5:
  covers: low-light
  plan:
    - {start: low-light, with: {penalty: 6}}
  error: at most 5

a storm slows movement and hinders piloting, driving and sight:
  covers: storm
  plan:
    - {start: storm, with: {penalty: 4}}
  expect:
    difficult-terrain: true
    pace: 50
    check(piloting, 6): 10
    check(driving, 6): 10
    check(perception, 6): 10
    check(medicine, 6): 6

sand hurts the unsuited, and only above 500 km/h:
  covers: storm
  party: [{name: Ada}, {name: Bo, gear: [skat-9m]}]
  dice: {d6: 4, d10: 10}
  plan:
    - {start: storm, with: {sand: true, wind: 500}}
    - wait: 1 hour
    - {start: storm, with: {wind: 501}}
    - wait: 3 minutes
    - {who: [Bo], expect: {hp: 35}}
  expect: {hp: 35 - 3 * 4}

a storm may carry radiation, which a suit reduces:
  covers: storm
  gear: [skat-9m]
  plan:
    - {start: storm, with: {radiation-level: 3}}
    - wait: 5 minutes
  expect: {wounds: 5 * (3 - 2)}

a storm may carry fumes:
  covers: storm
  dice: {d6: 2, d10: [1, 10]}
  plan:
    - {start: storm, with: {toxic: true}}
    - wait: 1 minute 2 rounds
  expect: {hp: 35 - 2 * 2}
