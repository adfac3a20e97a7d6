# Unless a test says otherwise every ability is 5, so there are 35 HP and no modifiers.

hit points are 25 with constitution and strength:
  covers: hp
  stats: {constitution: 7, strength: 4}
  expect: {hp: 25 + 7 + 4}

a skill check adds the rank and two modifiers:
  covers: [abilities, check, skill-check]
  stats: {acrobatics: 2, medicine: 3, dexterity: 8, constitution: 4, intelligence: 7, perception: 6}
  expect:
    bonus('dexterity'): 8 - 5
    bonus('acrobatics'): 2 + 3 - 1
    bonus('medicine'): 3 + 2 + 1
    bonus('first-aid'): 0 + 2 + 1

checks may roll 2d6:
  covers: check
  rulings: {check-die: 2d6}
  dice: {2d6: 7}
  plan:
    - {do: hurt, with: {amount: 10}}
  expect: {wounds: 10 - 7}

the shortfall of the wound roll becomes wounds:
  covers: wounds
  stats: {constitution: 7, strength: 6}
  dice: {d10: 4}
  plan:
    - {do: hurt, with: {amount: 10}}
  expect: {wounds: 10 - (4 + 2 + 1), hp: 38 - 10, hp.max: 38 - 3}

a wound roll that equals the damage leaves no wound:
  covers: wounds
  dice: {d10: 6}
  plan:
    - {do: hurt, with: {amount: 6}}
  expect: {wounds: 0, hp: 35 - 6}

at exactly 0 HP there is no roll to stay awake:
  covers: down
  dice: {d10: [10, 1]}
  stats: {hp: 10}
  plan:
    - {do: hurt, with: {amount: 10}}
  expect: {hp: 0, unconscious: false}

below 0 HP each hit calls for a roll against the deficit:
  covers: down
  stats: {hp: 10}
  dice: {d10: [10, 10, 4, 10, 4]}  # wound; wound and awake; wound and awake
  plan:
    - {do: hurt, with: {amount: 10}}
    - {do: hurt, with: {amount: 4}}
    - expect: {hp: -4, unconscious: false}
    - {do: hurt, with: {amount: 1}}
  expect: {hp: -5, unconscious: true, dead: false}

wounds bring death nearer:
  covers: down
  dice: {d10: 5}
  plan:
    - {do: hurt, with: {amount: 30}}  # 25 wounds, so 5 of 10 HP
    - {do: hurt, with: {amount: 5}}
    - {do: hurt, with: {amount: 5}}
    - {do: hurt, with: {amount: 4}}
    - expect: {hp: -9, dead: false}
    - {do: hurt, with: {amount: 1}}
  expect: {hp: -10, dead: true}

nobody heals without resting:
  covers: healing
  dice: {d10: 10}
  plan:
    - {do: hurt, with: {amount: 5}}
    - wait: 30 days
  expect: {hp: 30}

a restful week heals a point on a check against the wounds:
  covers: healing
  dice: {d10: [4, 5, 6]}  # 6 wounds; then a failure and a success against 6
  plan:
    - {do: hurt, with: {amount: 10}}
    - start: resting
    - wait: 7 days
    - expect: {hp: 25}
    - wait: 7 days
  expect: {hp: 26, wounds: 6}

healing above 0 HP wakes the unconscious:
  covers: [down, healing]
  stats: {hp: 5}
  dice: {d10: [10, 1, 10]}
  plan:
    - {do: hurt, with: {amount: 7}}
    - start: resting
    - wait: 14 days
    - expect: {hp: 0, unconscious: true}
    - wait: 7 days
  expect: {hp: 1, unconscious: false}

medicine works against half the HP lost, and heals a point a day for a week:
  covers: [treatment, healing]
  party: [{name: Ada}, {name: Bo, stats: {medicine: 1}}]
  dice: {d10: [10, 6, 2]}  # DC 5: 6 + 1 is 2 over, and 2 + 1 + 2 just passes
  plan:
    - {do: hurt, with: {amount: 10}, who: [Ada]}
    - {do: treat, by: Bo, who: [Ada]}
    - wait: 10 days
  expect: {hp: 25 + 7, treated: false}

first aid works against all the HP lost, and a bad diagnosis counts against it:
  covers: treatment
  party: [{name: Ada}, {name: Bo, stats: {first-aid: 3}}]
  dice: {d10: [10, 5, 8]}  # DC 10: 5 + 3 is 2 short, and 8 + 3 - 2 fails
  plan:
    - {do: hurt, with: {amount: 10}, who: [Ada]}
    - {do: treat, by: Bo, who: [Ada]}
  expect: {treated: false}

treating oneself is 2 harder, and a success removes one wound:
  covers: treatment
  stats: {first-aid: 1}
  dice: {d10: [6, 5, 4, 5, 5]}  # 4 wounds, so DC 6: totals of 6 and 5, then 6 and 6
  plan:
    - {do: hurt, with: {amount: 10}}
    - {do: treat, with: {heals: wounds}}
    - expect: {wounds: 4}
    - wait: 1 hour
    - {do: treat, with: {heals: wounds}}
  expect: {wounds: 3, hp.max: 32, hp: 25}

a failed treatment takes its time before the next:
  covers: treatment
  dice: {d10: [10, 1, 1, 10]}  # no wound, two bad rolls, and good ones from then on
  plan:
    - {do: hurt, with: {amount: 10}}
    - do: treat
    - wait: 59 minutes
    - do: treat
    - expect: {treated: false}
    - wait: 1 minute
    - do: treat
  expect: {treated: true}
  says: takes another 1 minute

treatment every day heals a point every day:
  covers: [treatment, healing]
  dice: {d10: 10}
  plan:
    - {do: hurt, with: {amount: 10}}
    - do: treat
    - {every: 1 day, then: [do: treat]}
    - wait: 9 days
  expect: {hp: 25 + 9}

treatment takes the place of the weekly check:
  covers: healing
  dice: {d10: 10}
  plan:
    - {do: hurt, with: {amount: 10}}
    - start: resting
    - do: treat
    - wait: 7 days
    - expect: {hp: 25 + 7}
    - wait: 7 days
  expect: {hp: 25 + 7 + 1}

the unhurt are not treated:
  covers: treatment
  plan:
    - do: treat
  expect: {treated: false}
