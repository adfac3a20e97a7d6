title: The vial breaks
about: >-
  A heretic drops the life-eater at his own feet. It leaps 50 yards from each victim, so whether it
  reaches the sniper depends on the sergeant who stands between them.
system: imperium
party:
  - name: Heretic
  - name: Inquisitor
    stats: {toughness: 75, position: 5}
    gear: [{power-armour: {breached: true}}, gas-mask]
  - name: Sergeant
    stats: {toughness: 80, position: 45, immunity-to-disease: true}
    gear: [gas-mask]
  - name: Sniper
    stats: {position: 90}
plan:
  - {ask: resist(life-eater), who: [Inquisitor, Sergeant]}
  - {start: life-eater, with: {once: true}, who: [Heretic]}
  - do: incinerate
    who: [Sniper]
