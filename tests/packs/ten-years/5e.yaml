party:
  - name: Weak
    stats: {hp: 4, strength: 6, dexterity: 6, constitution: 6, weight: 30, size: small}
    gear: [herbalism-kit]
  - name: Ordinary
    gear: [herbalism-kit]
  - name: Strong
    stats: {hp: 150, level: 15, strength: 20, dexterity: 16, constitution: 20, constitution-save: 7}
    gear: [herbalism-kit, heavy-armor, {resistance: poison}]
with:
  resistance: [{to: cold}, {to: everything, duration: 1 hour}]
  vulnerability: {to: fire}
  immunity: {to: [poison, poisoned]}
  advantage-on: {to: poison}
  disadvantage-on: {to: stealth}
  advantage-on-saves: {to: constitution}
  disadvantage-on-saves: {to: wisdom}
  drain: [{}, {of: constitution, amount: 30}]
  cackle-fever: [{}, {infected: false}]
  dehydration: [{}, {gallons: 0.5}]
  malnutrition: [{}, {pounds: 0.25}]
  falling: [{}, {feet: 500}, {metres: 20, into-water: true}]
  provisions: [{}, {water: 30, food: 30}]
  suffocation: [{}, {choking: true}]
  extreme-heat: [{}, {water: true}]
  high-altitude: [{}, {feet: 25000}]
  strong-wind: [{sandstorm: true}, {flying-at: 60, lands: false}]
  shrugged-off-cackle-fever: {carrier: stranger}
  shrugged-off-sight-rot: {carrier: stranger}
  meeting-a-carrier: {illness: sight-rot, patient: stranger, dc: 15}
