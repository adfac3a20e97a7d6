party:
  - name: Weak
    stats: {body: 1, willpower: 1, allergy: severe, stun: 9}
  - name: Ordinary
    stats: {body: 3, willpower: 3}
  - name: Strong
    stats: {body: 6, willpower: 6}
    gear: [{filter-mask: 2}]
with:
  toxic-area:
    - {rating: 1}
    - {rating: 3, route: radiation}
    - {rating: 4, physical: true, every: 30 minutes}
  constant-toxin:
    - {power: 6}
    - {power: 8, level: deadly, route: contact}
