with:
  gravity: [{g: 0}, {g: 6}]
  falling: [{metres: 8.4, gravity: 2.3, tumble: true}, {metres: 3000, parachute: true}]
  falling-object: [{metres: 3, size: 8}, {metres: 20, size: 2, vehicle: true}]
  landslide: [{}, {near-edge: true, duration: 1 minute, extras: [boulders, mud, snow]}]
  wind: [{kph: 30}, {kph: 120}]
  current: {kph: 80}
  severe-weather: {storm: windstorm, tornadoes: true}
  hail: [{}, {sheltered: true}]
  lightning: [{}, {storm: electrical-storm, tallest: true, metal: true}]
  tornado: [{}, {distance: 0, lifts: true}]
