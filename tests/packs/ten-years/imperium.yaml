party:
  - name: Weak
    stats: {toughness: 15, strength: 20, sagacity: 20, hp: 15, size: small}
  - name: Ordinary
  - name: Strong
    stats: {toughness: 95, strength: 90, sagacity: 90, hp: 150, immunity-to-disease: true}
    gear: [gas-mask, thick-gloves]
with:
  influenza: [{}, {inflicted: true, severe: true, failed-by: 40}]
  malaria: [{}, {carrier-bleeding: 2}, {inflicted: true, severe: true, failed-by: 40}]
  bubonic-plague: [{}, {vector: airborne}]
  natural-disease: [{}, {penalty: 10, daily-damage: 1}]
  nurgles-rot: [{}, {inflicted: true, becomes-nurgling: true}]
  life-eater-outbreak: [{}, {population-toughness: 90}, {firestorm: true}]
  tainted-ground: [{}, {occupied: true}]
  wrong-diagnosis: {illness: typhoid}
  sealed-suit: [{}, {breached: true}]
