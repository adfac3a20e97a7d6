title: Stakeout at the dump
about: Six hours beside a leaking landfill, with and without a good mask, and then two of rest.
system: shadowrun
party:
  - name: Brick
    stats: {body: 8, willpower: 3}
  - name: Wire
    stats: {body: 3, willpower: 5}
    gear: [{filter-mask: 6}]
  - name: Fern
    stats: {body: 4, willpower: 4, allergy: moderate}
    gear: [{filter-mask: 3}]
plan:
  - {start: toxic-area, with: {rating: 2}}
  - wait: 6 hours
  - ask: test(willpower, 4)
  - stop: toxic-area
  - start: resting
  - wait: 2 hours
