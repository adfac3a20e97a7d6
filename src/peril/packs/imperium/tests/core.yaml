a test passes on its target, and a double is matched:
  covers: [test, matched-result]
  stats: {nerve: 44}
  dice: {d100: [44, 45, 100]}
  plan:
    - run: [{test: nerve}, {if: passed and matched, note: matched success}]
    - run: [{test: nerve}, {if: not passed and not matched and margin == -1, note: plain failure}]
    - run: [{test: nerve}, {if: matched and not passed, note: matched failure}]
  says: [matched success, plain failure, matched failure]
  expect: {"test(nerve, 10)": 44 + 10, test(strength): 50}

a character dies at no hit points:
  covers: down
  plan:
    - run: {damage: {hp: 49}}
    - expect: {dead: false}
    - run: {damage: {hp: 1}}
  expect: {dead: true}

each night's passed Toughness test returns a D3:
  covers: rest
  dice: {d100: [50, 51, 1], d3: [3, 2]}
  plan:
    - run: {damage: {hp: 20}}
    - start: rest
    - wait: 3 days
  expect: {hp: 30 + 3 + 0 + 2}

nobody heals until rest is started, and the unhurt do not roll:
  covers: rest
  party: [{name: Ada}, {name: Bo}]
  plan:
    - {run: {damage: {hp: 20}}, who: [Ada]}
    - {start: rest, who: [Bo]}
    - wait: 3 days
  expect: {hp: 30}

dehydration costs a D6 every six hours until the water is clean:
  covers: dehydration
  dice: {d6: 4}
  plan:
    - start: dehydration
    - wait: 12 hours
    - {do: give-water, with: {clean: false}}
    - wait: 6 hours
    - do: give-water
    - wait: 1 day
  expect: {hp: 50 - 3 * 4, dehydrated: false}

a night's rest heals at waking time after a spell on the bench:
  rulings: {waking-time: 6 hours, rest-healing: 2}
  dice: {d100: 1}
  plan: [damage: {hp: 9}, start: rest, start: benched, wait: 4 hours, stop: benched, wait: 2 hours]
  expect: {hp: 50 - 9 + 2}
