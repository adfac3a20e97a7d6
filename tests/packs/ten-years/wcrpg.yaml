party:
  - name: Weak
    stats: {physique: 10, acumen: 10, stamina: 0, survival: 0, fortitude: 5, reflex: 5, willpower: 5}
  - name: Ordinary
  - name: Strong
    stats:
      {physique: 150, acumen: 150, stamina: 100, survival: 100, fortitude: 95, reflex: 95, willpower: 95}
