title: Poison at the duke's feast
about: >-
  The toast at eight is laced with Midnight Tears, and an assassin with a coated blade finds the
  bard at eleven. The cleric tends to him, but nobody suspects the wine. Who sees the morning?
system: 5e
rulings: {start-time: 20 hours}
party:
  - name: Dagna
    stats: {hp: 43, constitution-save: 3, medicine: 7}
    gear: [{resistance: poison}]
  - name: Lucan
    stats: {hp: 33, constitution-save: 1}
  - name: Sefa
    stats: {hp: 49, constitution-save: 6}
plan:
  - start: midnight-tears
  - wait: 3 hours
  - do: take-damage
    with: {amount: 1d6 + 3, type: piercing, coated-with: serpent-venom}
    who: [Lucan]
  - {do: healing, with: {amount: 2d8 + 4}, by: Dagna, who: [Lucan]}
  - wait: 1 hour 2 rounds
  - {do: first-aid, by: Dagna, who: [Lucan, Sefa]}
  - wait: 6 hours
