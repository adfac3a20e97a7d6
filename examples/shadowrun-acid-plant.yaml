title: Through the acid plant
about: Corrosive mist gets past a mask. Halfway through, the mage tries to heal her partner.
system: shadowrun
party:
  - name: Razor
    stats: {body: 6, willpower: 3}
    gear: [{filter-mask: 6}, {sealed-suit: 2}]
  - name: Wren
    stats: {body: 3, willpower: 6, sorcery: 6}
    gear: [{sealed-suit: 5}]
plan:
  - start: constant-toxin
    with:
      power: 7
      level: moderate
      route: contact
      physical: true
      every: 30 minutes
      background-count: 2
  - wait: 1 hour
  - {do: magical-healing, by: Wren, who: [Razor]}
  - wait: 1 hour
