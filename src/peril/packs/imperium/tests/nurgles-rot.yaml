each month moves the characteristics towards the daemon's and brings Insanity:
  covers: nurgles-rot
  rulings: {daemon-toughness: 80, daemon-sagacity: 20, daemon-nerve: 58}
  dice: {d100: 21, d10: [7, 6, 3, 5, 4]}  # attributes, then drift and Insanity by the month
  plan:
    - start: nurgles-rot
    - wait: 29 days
    - expect: {toughness: 50, insanity: 0}
    - wait: 31 days
  expect: {toughness: 50 + 6 + 5, sagacity: 50 - 6 - 5, nerve: 58, insanity: 3 + 4}

three stages of three months end in death, and rebirth 7:07:07 later:
  covers: nurgles-rot
  dice: {d100: 21, d10: [10, 2]}
  plan:
    - start: nurgles-rot
    - wait: 89 days
    - expect: {rotting-flesh: true, horns: false, chaos-attributes: 2}  # 7 x 2/9, rounded up
    - wait: 1 day
    - expect: {horns: true, hooves: false}
    - wait: 90 days
    - expect: {hooves: true, cyclopean-eye: true}
    - wait: 89 days
    - expect: {dead: false}
    - wait: 1 day
    - expect: {dead: true, insanity: 9 * 2, chaos-attributes: 10 - 3}
    - wait: 7 hours 7 minutes 6 seconds
    - expect: {plaguebearer: false}
    - wait: 1 second
  expect: {plaguebearer: true, dead: true, hp: 50}

there is always one attribute:
  covers: nurgles-rot
  dice: {d100: 21, d10: 1}
  plan: [{start: nurgles-rot}, {wait: 1 year}]
  expect: {chaos-attributes: 1}

a victim who is killed first is not reborn:
  covers: nurgles-rot
  dice: {d100: 21, d10: 1}
  plan:
    - start: nurgles-rot
    - wait: 8 months
    - run: {damage: {hp: 50}}
    - wait: 1 year
  expect: {plaguebearer: false, insanity: 8}

it can be diagnosed but not treated:
  covers: nurgles-rot
  stats: {medic: true}
  dice: {d100: [21, 11], d10: 1}
  plan: [{start: nurgles-rot}, {do: diagnose}, {do: treat}, {wait: 1 week}]
  expect: {nurgles-rot.diagnosed: true, nurgles-rot.stage: ill}

a god can lift it:
  covers: nurgles-rot
  dice: {d100: 21, d10: 1}
  plan: [{start: nurgles-rot}, {wait: 4 months}, {do: divine-intervention}, {wait: 1 year}]
  expect: {dead: false, horns: false, insanity: 4}

the large shrink and the small grow, whatever their species:
  covers: nurgles-rot
  party:
    - {name: Ada, stats: {size: large, species: other-organic}}
    - {name: Bo, stats: {size: small}}
  dice: {d100: 21, d10: 1}
  plan:
    - start: nurgles-rot
    - {expect: {growth: true, shrink: false}, who: [Bo]}
  expect: {shrink: true, growth: false}

the small may become Nurglings instead:
  covers: nurgles-rot
  stats: {size: small}
  dice: {d100: 21, d10: 1}
  plan: [{start: nurgles-rot, with: {becomes-nurgling: true}}, {wait: 1 year}]
  expect: {nurgling: true, plaguebearer: false}
