drained constitution lowers the save, typed or not, and the hit point maximum:
  party:
    - {name: Bare, stats: {hp: 40, level: 5, constitution: 14}}
    - {name: Total, stats: {hp: 40, level: 5, constitution: 14, constitution-save: 2}}
  plan:
    - {start: drain, with: {of: constitution, amount: 8}}  # from +2 to -2
    - {expect: {constitution-save: -2, hp.max: 40 - 5 * 4, hp: 20}, who: [Bare, Total]}
    - do: finish-long-rest
    - {expect: {constitution-save: 2, hp: 40}, who: [Bare, Total]}

skills move with their own score, and keep their proficiency:
  stats: {wisdom: 15, medicine: 5, strength: 12, athletics: 3}
  plan: [{start: drain, with: {of: wisdom, amount: 4}}]
  expect: {medicine: 5 - 2, survival: 0, wisdom-save: 0, athletics: 3, hp.max: 10}

armor class follows dexterity as far as the armor lets it:
  party:
    - {name: Ada, stats: {dexterity: 18, armor-class: 16}}
    - {name: Bo, stats: {dexterity: 18, armor-class: 16}, gear: [medium-armor]}
    - {name: Cy, stats: {dexterity: 18, armor-class: 16}, gear: [heavy-armor]}
  plan:
    - {start: drain, with: {of: dexterity, amount: 6}}  # from +4 to +1
    - {expect: {armor-class: 16 - 1}, who: [Bo]}
    - {expect: {armor-class: 16}, who: [Cy]}
  expect: {armor-class: 16 - 3}

lost constitution leaves a hit point for each level:
  stats: {hp: 14, level: 3}
  plan: [{start: drain, with: {of: constitution, amount: 9}}]
  expect: {hp.max: 3, dead: false}

a drain that a routine repeats adds up:
  stats: {strength: 16}
  plan:
    - {every: 1 hour, then: [{start: drain, with: {of: strength, amount: 2}}]}
    - wait: 3 hours
  expect: {strength: 16 - 3 * 2}

a total that is not on the sheet follows a score that is set:
  plan: [{set: {wisdom: 16}}]
  expect: {wisdom-save: 3, survival: 3}

a score that is raised for a time takes its totals with it:
  stats: {hp: 40, level: 5, constitution: 14, constitution-save: 5}
  plan:
    - {add: {constitution: 4}, for: 1 hour}
    - expect: {constitution-save: 5 + 2, hp.max: 40 + 5 * 2}
    - wait: 1 hour
  expect: {constitution-save: 5, hp.max: 40}

constitution that is lost for good lowers the save and the hit point maximum:
  party:
    - {name: Bare, stats: {hp: 40, level: 5, constitution: 14}}
    - {name: Total, stats: {hp: 40, level: 5, constitution: 14, constitution-save: 2}}
  plan:
    - add: {constitution: -8}  # from +2 to -2
    - {expect: {constitution-save: -2, hp.max: 40 - 5 * 4, hp: 20}, who: [Bare, Total]}
    - {start: drain, with: {of: constitution, amount: 2}}
    - {expect: {constitution-save: -3, hp.max: 40 - 5 * 5}, who: [Bare, Total]}
    - do: finish-long-rest
    - {expect: {constitution-save: -2, hp.max: 20}, who: [Bare, Total]}

dexterity that is lost for good lowers armor class as far as the armor lets it:
  stats: {dexterity: 18, armor-class: 16}
  gear: [medium-armor]
  plan: [{add: {dexterity: -6}}]
  expect: {armor-class: 16 - 1}

a score that is set leaves the totals on the sheet as they are:
  stats: {hp: 40, level: 5, constitution: 14, constitution-save: 2}
  plan: [{set: {constitution: 6}}]
  expect: {constitution-save: 2, hp.max: 40}
