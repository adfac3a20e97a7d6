title: Over the pass in a blizzard
about: Six hours in killing cold, and each failed save makes the next one harder.
system: 5e
party:
  - name: Brenna
    stats: {hp: 44, constitution-save: 6}
  - name: Tomas
    stats: {hp: 33, constitution-save: 2}
  - name: Wick
    stats: {hp: 22, constitution-save: 0}
plan:
  - start: extreme-cold
  - wait: 6 hours
