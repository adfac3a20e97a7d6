burning deals 1d4 a turn until the creature rolls:
  covers: burning
  stats: {hp: 20}
  dice: {d4: [3, 4]}
  plan:
    - start: burning
    - wait: 2 rounds
    - do: drop-and-roll
    - expect: {prone: true}
    - wait: 1 minute
  expect: {hp: 20 - 3 - 4, burning: false}

fire resistance halves each turn's burn, and dousing ends it:
  covers: burning
  gear: [{resistance: fire}]
  dice: {d4: [1, 3]}
  plan: [{start: burning}, {wait: 2 rounds}, {do: douse}]
  expect: {hp: 10 - 0 - 1, burning: false, prone: false}

each day without water costs a level, and six kill:
  covers: dehydration
  plan:
    - start: dehydration
    - wait: 5 days
    - expect: {exhaustion: 5, dehydrated: true}
    - wait: 1 day
  expect: {dead: true}

half the water needed is enough, and the need goes by size:
  covers: dehydration
  party: [{name: Ada}, {name: Ox, stats: {size: large}}]
  plan:
    - {start: dehydration, with: {gallons: 0.5}}
    - wait: 2 days
    - {expect: {exhaustion: 2}, who: [Ox]}
  expect: {exhaustion: 0}

thirst's exhaustion stays until a full day's water is drunk:
  covers: dehydration
  plan:
    - start: dehydration
    - wait: 1 day
    - do: gain-exhaustion
    - {do: drink, with: {amount: 0.5}}
    - {do: remove-exhaustion, with: {levels: 2}}
    - expect: {exhaustion: 1}
    - {do: drink, with: {amount: 0.5}}
    - do: finish-long-rest
    - wait: 1 day
  expect: {exhaustion: 0, dehydrated: false}

the fifth day without food costs a level, and so does each one after:
  covers: malnutrition
  plan:
    - start: malnutrition
    - wait: 4 days
    - expect: {exhaustion: 0}
    - wait: 3 days
    - do: finish-long-rest
    - expect: {exhaustion: 3, malnourished: true}
    - do: eat
    - do: remove-exhaustion
    - wait: 5 days  # one fed, four fasting
  expect: {exhaustion: 2}

less than half rations call for a save each day:
  covers: malnutrition
  dice: {d20: [10, 9, 11]}  # the last is 11 - 2
  plan:
    - {start: malnutrition, with: {pounds: 0.25}}
    - wait: 3 days
    - {start: malnutrition, with: {pounds: 0.5}}
    - wait: 9 days
  expect: {exhaustion: 2, malnourished: true}

a fall deals a die per full 10 feet and leaves the creature prone:
  covers: falling
  stats: {hp: 30}
  dice: {d6: 4}
  plan: [{start: falling, with: {feet: 39}}]
  expect: {hp: 30 - 3 * 4, prone: true}

no fall deals more than 20d6:
  covers: falling
  stats: {hp: 100}
  dice: {d6: 4}
  plan: [{start: falling, with: {feet: 1000}}]
  expect: {hp: 100 - 20 * 4}

a fall may be given in metres:
  covers: falling
  stats: {hp: 30}
  dice: {d6: 4}
  plan: [{start: falling, with: {metres: 14}}]  # 45.9 feet
  expect: {hp: 30 - 4 * 4}

a harmless fall leaves the creature standing:
  covers: falling
  gear: [{resistance: bludgeoning}]
  dice: {d6: 1}
  plan: [{start: falling, with: {feet: 9}}, {start: falling, with: {feet: 10}}]
  expect: {hp: 10, prone: false}

a good dive halves the damage:
  covers: falling
  stats: {hp: 30, athletics: 5}
  dice: {d20: [10, 9], d6: 3}
  plan:
    - {start: falling, with: {feet: 30, into-water: true}}
    - {start: falling, with: {feet: 30, into-water: true}}
  expect: {hp: 30 - 4 - 9}

breath lasts 1 + modifier minutes, and air removes only what suffocation gave:
  covers: suffocation
  stats: {constitution: 14, exhaustion: 1}
  plan:
    - start: suffocation
    - wait: 3 minutes
    - expect: {exhaustion: 1}
    - wait: 3 rounds
    - expect: {exhaustion: 4}
    - stop: suffocation
  expect: {exhaustion: 1, suffocation: false}

the frail hold their breath for 30 seconds:
  covers: suffocation
  stats: {constitution: 6}
  plan: [{start: suffocation}, {wait: 36 seconds}]
  expect: {exhaustion: 1}

choking kills in six rounds, and air comes too late:
  covers: suffocation
  plan: [{start: suffocation, with: {choking: true}}, {wait: 6 rounds}, {stop: suffocation}]
  expect: {dead: true, exhaustion: 6}

a creature that falls stays prone until it stands:
  covers: [falling, prone]
  dice: {d6: 1}
  plan: [{start: falling}, {wait: 1 minute}, {expect: {prone: true}}, {do: stand-up}]
  expect: {prone: false}

someone who begins to choke has no breath left to hold:
  plan: [start: suffocation, {change: suffocation, with: {choking: true}}, wait: 2 rounds]
  expect: {exhaustion: 2}
