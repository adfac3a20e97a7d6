party:
  - name: Weak
    stats: {constitution: 1, strength: 1, dexterity: 1}
  - name: Ordinary
    stats: {constitution: 5, strength: 5}
  - name: Strong
    stats: {constitution: 10, strength: 10, dexterity: 10}
    gear: [ssp-99]
with:
  acid: [{}, {submerged: true, potency: 2}]
  cold: [{celsius: 10}, {celsius: -10}, {celsius: -30}, {celsius: -120}]
  falling: [{metres: 14, deliberate: true}, {metres: 200, surface: water}]
  fire: [{dodge: true}, {engulfed: true, ignites: true}]
  provisions: [{}, {water: 60, food: 30, spare-air: 20 hours}]
  radiation: [{level: 1}, {level: 9}]
  smoke: [{}, {payload: fire}, {payload: radiation}]
  storm: [{}, {sand: true, wind: 600}, {payload: acid, radiation-level: 2}]
  thirst: [{}, {hot: true}]
