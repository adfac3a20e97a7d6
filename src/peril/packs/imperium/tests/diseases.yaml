contact anthrax does a D3 every six hours and spares Toughness:
  covers: anthrax-contact
  stats: {strength: 60}
  dice: {d100: 71, d6: 2, d3: 2}  # 11 short: 2 + 2 days
  plan:
    - start: anthrax-contact
    - wait: 2 days 5 hours
    - expect: {hp: 50, strength: 45, toughness: 50}
    - wait: 10 days
  expect: {hp: 50 - 16 * 2, strength: 60, anthrax-contact: false}

ingested anthrax does a D6 every three hours and halves everything:
  covers: anthrax-ingested
  dice: {d100: 60, d6: [1, 3]}  # 10 short: 1 + 1 days
  plan:
    - start: anthrax-ingested
    - wait: 1 day 3 hours
    - expect: {hp: 47, toughness: 25, test(nerve): 25}
    - wait: 10 days
  expect: {hp: 50 - 16 * 3, toughness: 50}

airborne anthrax waits a D3 of days, then does a D10 an hour:
  covers: anthrax-airborne
  dice: {d100: 31, d6: 1, d3: 2, d10: 7}
  plan:
    - start: anthrax-airborne
    - wait: 2 days 23 hours
    - expect: {hp: 50, strength: 50}
    - wait: 4 hours
    - expect: {hp: 50 - 3 * 7, strength: 25, in-shock: true}
    - wait: 5 hours
  expect: {dead: true}

airborne anthrax lasts four days and more:
  covers: anthrax-airborne
  stats: {hp: 100}
  dice: {d100: 31, d6: 1, d3: 3, d10: 1}  # 4 + 1 days, the last two in shock
  plan: [{start: anthrax-airborne}, {wait: 20 days}]
  expect: {hp: 100 - 48, anthrax-airborne: false}

airborne anthrax that is cured early never brings shock:
  covers: anthrax-airborne
  stats: {medic: true}
  dice: {d100: 11, d3: 1, d2: 2}
  plan:
    - {start: anthrax-airborne, stage: ill, with: {diagnosed: true}}
    - do: treat
    - wait: 36 hours
  expect: {in-shock: false, hp: 50}

cholera dehydrates for as long as it lasts:
  covers: cholera
  dice: {d100: 51, d3: 1, d6: 2}  # 3 + 1 days
  plan:
    - start: cholera
    - wait: 1 day
    - expect: {dehydrated: true, hp: 50}
    - wait: 10 days
  expect: {hp: 50 - 16 * 2, dehydrated: false}

only clean water ends cholera's dehydration:
  covers: cholera
  dice: {d6: 5}
  plan:
    - {start: cholera, stage: ill}
    - {do: give-water, with: {clean: false}}
    - wait: 12 hours
    - do: give-water
    - wait: 1 day
  expect: {hp: 50 - 2 * 5, cholera: true, dehydrated: false}

treatment eases cholera only with clean water:
  covers: [cholera, treat]
  stats: {medic: true}
  dice: {d100: 45, d6: 4}
  plan:
    - {start: cholera, stage: ill, with: {diagnosed: true}}
    - {do: treat, with: {clean-water: false}}
    - wait: 1 day
    - do: treat
    - wait: 1 day
  expect: {hp: 50 - 16 - 16 / 2}

influenza takes 10 from everything while it lasts:
  covers: influenza
  dice: {d100: 71, d3: 2}  # 21 short: 3 + 3 days
  plan:
    - start: influenza
    - wait: 7 days 23 hours
    - expect: {sagacity: 40, pneumonia: false}
    - wait: 1 hour
  expect: {sagacity: 50}

after a matched failure influenza takes 10 a day, past the margin:
  covers: influenza
  dice: {d100: 55, d3: 1}  # 5 short: 3 + 1 days
  plan:
    - start: influenza
    - wait: 4 days 23 hours
    - expect: {sagacity: 50 - 4 * 10, pneumonia: true}
    - wait: 1 hour
  expect: {sagacity: 50, dead: false}

influenza kills when any characteristic reaches 0:
  covers: influenza
  stats: {leadership: 30}
  dice: {d100: 55, d3: 1}
  plan:
    - start: influenza
    - wait: 2 days 23 hours
    - expect: {dead: false}
    - wait: 1 hour
  expect: {dead: true}

malaria drains a D10 a day as far as the margin:
  covers: malaria
  dice: {d100: 71, d10: [1, 9]}  # 8 days' incubation; 21 short: 7 + 5 days
  plan:
    - start: malaria
    - wait: 10 days
    - expect: {nerve: 50 - 18}
    - wait: 9 days 23 hours
    - expect: {nerve: 50 - 21, hp: 50}
    - wait: 1 hour
  expect: {nerve: 50, malaria: false}

after a matched failure malaria also does a D10 a day:
  covers: malaria
  dice: {d100: 55, d10: [1, 4]}  # 5 short: 7 + 1 days
  plan: [{start: malaria}, {wait: 30 days}]
  expect: {hp: 50 - 8 * 4}

malaria kills when any characteristic reaches 0:
  covers: malaria
  stats: {strength: 20}
  dice: {d100: 70, d10: [1, 10]}
  plan: [{start: malaria}, {wait: 10 days}]
  expect: {dead: true}

typhoid drains a D6 a day as far as the margin:
  covers: typhoid
  dice: {d100: 61, d6: [2, 5]}  # 9 days' incubation; 11 short: 14 + 3 days
  plan:
    - start: typhoid
    - wait: 11 days
    - expect: {nerve: 40}
    - wait: 14 days 23 hours
    - expect: {nerve: 50 - 11}
    - wait: 1 hour
  expect: {nerve: 50, typhoid: false}

typhoid kills when any characteristic reaches 0:
  covers: typhoid
  dice: {d100: 100, d6: [1, 6]}  # 50 short, reached on the ninth day
  plan:
    - start: typhoid
    - wait: 16 days
    - expect: {dead: false}
    - wait: 1 day
  expect: {dead: true, hp: 50}

untreated plague halves everything, then turns pneumonic for a D10 a day:
  covers: bubonic-plague
  dice: {d100: 41, d6: [1, 3], d10: 6}  # 7 + 1 days, the last five pneumonic
  plan:
    - start: bubonic-plague
    - wait: 3 days 23 hours
    - expect: {strength: 25, pneumonic-plague: false}
    - wait: 1 hour
    - expect: {strength: 25, pneumonic-plague: true, hp: 50}
    - wait: 20 days
  expect: {hp: 50 - 5 * 6, strength: 50, pneumonic-plague: false}

a plain success keeps plague from the lungs:
  covers: bubonic-plague
  party: &ward [{name: Ada}, {name: Doc, stats: {medic: true}}]
  dice: {d100: 45, d6: 3}
  plan: &treated
    - {start: bubonic-plague, stage: ill, with: {diagnosed: true}, who: [Ada]}
    - {do: treat, by: Doc}
    - wait: 3 days
  expect: {pneumonic-plague: false}

by the other reading a plain success does not:
  covers: bubonic-plague
  rulings: {plague-checked-by: cure}
  party: *ward
  dice: {d100: 45, d6: 3}
  plan: *treated
  expect: {pneumonic-plague: true}

a success without antibiotics, or too late, does not check plague:
  covers: bubonic-plague
  party: *ward
  dice: {d100: 45, d6: 1, d10: 8}
  plan:
    - {start: bubonic-plague, stage: ill, with: {diagnosed: true}, who: [Ada]}
    - {do: treat, by: Doc, with: {antibiotics: false}}
    - wait: 1 day
    - {do: treat, by: Doc}
    - wait: 1 day
  expect: {pneumonic-plague: true, hp: 50 - 8 / 2}

the GM may let some plague stay out of the lungs:
  covers: bubonic-plague
  rulings: {pneumonic-chance: 90}
  dice: {d100: 91, d6: 1}
  plan: [{start: bubonic-plague, stage: ill}, {wait: 3 days}]
  expect: {pneumonic-plague: false}

a natural disease that does nothing says so:
  covers: exposure
  plan: [start: natural-disease]
  says: it does no harm
