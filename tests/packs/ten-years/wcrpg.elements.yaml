with:
  temperature:
    - {category: arctic, severity: 3}
    - {category: temperate}
    - {category: tropical}
    - {category: inferno}
  fire: [{}, {flamethrower: true}]
  burning: [{}, {drops-prone: true}, {fights-it: false}]
  acid: [{}, {strength: strong, immersed: true}]
  caustic: [{ignites: true}, {corrodes: false, cold: 8}]
  acid-fumes: [{}, {distance: 3}]
  space-radiation: [{}, {ambient-radiation: extreme}]
  life-support-failure:
    - {size: 1}
    - {size: 20, gravity-loss: residual}
