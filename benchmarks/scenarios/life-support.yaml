# Cold and thin air begin after three hours, smoke after six, and the air runs out after nine.
# Nobody lives. The better dressed last long enough to meet the smoke, and perhaps to suffocate.
system: wcrpg
party:
  - name: Ada
    stats: {hp: 67, nhp: 67, physique: 75, stamina: 55, acumen: 90, survival: 40}
  - name: Bo
    stats: {hp: 65, nhp: 65, physique: 50, stamina: 30, acumen: 70, survival: 25}
  - name: Cy
    stats: {hp: 66, nhp: 66, physique: 60, stamina: 45, acumen: 60, survival: 30}
    gear: [sweater]
  - name: Di
    stats: {hp: 68, nhp: 68, physique: 85, stamina: 60, acumen: 80, survival: 61}
    gear: [{cold-gear: 4}]
plan:
  - start: life-support-failure
    with: {size: 3}
  - wait: 12 hours
