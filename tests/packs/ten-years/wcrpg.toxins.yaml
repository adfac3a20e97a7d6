with:
  simple-poison: ["Sting, 4 HP/min, One Save", "Bite, 1d5 NHP/hour, One Save"]
  nerve-agent: [{potency: mild}, {potency: extreme}]
  intoxication: [{drinks: 1}, {drinks: 6}, {drinks: 30}, {doses: 2}]
  blackout: [{}, {deep: true}]
  radiation: [{}, {level: 7}, {grays: 0.3}, {grays: 0}]
  sleep-deprivation: [{}, {sleeps: 6}]
