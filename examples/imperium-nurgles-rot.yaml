title: The relic from the hulk
about: >-
  Two explorers carry a tainted relic for half an hour, and only one wears gloves. What is left of
  the other ten months later?
system: imperium
party:
  - name: Vey
    stats: {toughness: 55, sagacity: 70}
  - name: Holt
    gear: [thick-gloves]
plan:
  - start: nurgles-rot
  - wait: 30 minutes
  - stop: nurgles-rot
  - wait: 10 months
