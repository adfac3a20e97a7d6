title: Six minutes at the reactor
about: Two engineers in different suits patch a leaking core, and a gas line flares as they leave.
system: endless-horizons
party:
  - name: Mara
    stats: {constitution: 6, strength: 5, dexterity: 7}
    gear: [seva-mk1]
  - name: Teo
    stats: {constitution: 5, strength: 6, dexterity: 4}
    gear: [skat-9]
plan:
  - {start: radiation, with: {level: 7}}
  - {start: smoke, with: {penalty: 3}}
  - ask: check(perception, 6)
  - wait: 6 minutes
  - stop: radiation
  - {start: fire, with: {engulfed: true, dodge: true, ignites: true}}
  - wait: 3 rounds
  - do: vent-air
