each suit has its rating and its air:
  covers: suits
  party:
    - {name: Ada, gear: [ssp-99]}
    - {name: Bo, gear: [ssp-99m]}
    - {name: Cy, gear: [seva-mk1]}
    - {name: Di, gear: [seva-mk2]}
    - {name: Ed, gear: [skat-9]}
    - {name: Flo, gear: [skat-9m]}
  plan:
    - {who: [Ada], expect: {hazard-rating(fire): 8, ssp-99.air: 10 hours}}
    - {who: [Bo], expect: {hazard-rating(acid): 6, ssp-99m.air: 8 hours}}
    - {who: [Cy], expect: {hazard-rating(radiation): 6, seva-mk1.air: 8 hours}}
    - {who: [Di], expect: {hazard-rating(fire): 5, seva-mk2.air: 6 hours}}
    - {who: [Ed], expect: {hazard-rating(fire): 4, skat-9.air: 6 hours}}
    - {who: [Flo], expect: {hazard-rating(fire): 2, skat-9m.air: 6 hours}}

a tank puts off the first check until a minute after it is dry:
  covers: [suits, lack-of-air]
  gear: [skat-9]
  dice: {d10: 1}
  plan:
    - start: lack-of-air
    - wait: 6 hours 59 seconds
    - expect: {tank-empty: true, breathless: true, suffocating: false}
    - wait: 1 second
  expect: {suffocating: true}

a tank is drawn on only in bad air:
  covers: suits
  gear: [{skat-9: 12 minutes}]
  plan:
    - start: lack-of-air
    - wait: 10 minutes
    - stop: lack-of-air
    - wait: 1 day
    - expect: {air-left: 2 minutes}
    - start: lack-of-air
    - wait: 119 seconds
    - expect: {tank-empty: false}
    - wait: 1 second
  expect: {tank-empty: true, air-left: 0}

a refill ends the lack of air and lasts a full tank:
  covers: suits
  gear: [{skat-9: 1 minute}]
  plan:
    - start: lack-of-air
    - wait: 90 seconds
    - do: refill-tank
    - expect: {breathless: false}
    - wait: 1 hour
    - do: refill-tank
    - wait: 5 hours 59 minutes
    - expect: {tank-empty: false}
    - wait: 1 minute
  expect: {tank-empty: true}

an open helmet gives no air and uses none:
  covers: suits
  gear: [{skat-9: {air: 1 minute, sealed: false}}]
  dice: {d10: 10}
  plan:
    - start: lack-of-air
    - wait: 2 minutes
    - expect: {breathless: true}
    - do: seal-helmet
    - expect: {breathless: false, tank-empty: false}
    - do: open-helmet
  expect: {breathless: true}

a second suit replaces the first:
  covers: suits
  gear: [ssp-99]
  plan:
    - start: skat-9m
  expect: {ssp-99: false, hazard-rating(fire): 2}

a powered suit covers -100 C and no lower:
  covers: [suits, cold]
  gear: [skat-9m]
  plan:
    - {start: cold, with: {celsius: -100}}
    - expect: {chilled: false}
    - {start: cold, with: {celsius: -101}}
  expect: {chilled: true}

an unpowered suit covers -20 C and no lower:
  covers: [suits, cold]
  gear: [{skat-9m: {powered: false}}]
  plan:
    - {start: cold, with: {celsius: -20}}
    - expect: {chilled: false}
    - {start: cold, with: {celsius: -25}}
  expect: {chilled: true}

losing power does not refill the tank:
  covers: suits
  gear: [skat-9m]
  plan:
    - start: lack-of-air
    - wait: 2 hours
    - {start: skat-9m, with: {powered: false}}
  expect: {air-left: 4 hours, skat-9m.powered: false}

a suit does not soften a fall:
  covers: [suits, falling]
  gear: [ssp-99]
  dice: {d6: 4, d10: 10}
  plan:
    - {start: falling, with: {metres: 3}}
  expect: {hp: 35 - 4}

the GM is told when a tank runs dry:
  gear: [{skat-9: 12 minutes}]
  plan: [{start: lack-of-air}, {wait: 12 minutes}]
  expect: {tank-empty: true, air-left: 0}
  says: [The air tank is empty]

a refill takes nothing from a tank that holds more than it should:
  covers: suits
  gear: [{skat-9: 8 hours}]
  plan: [do: refill-tank, do: seal-helmet]
  expect: {air-left: 8 hours}
  says: [The tank is full already., The helmet is sealed already.]

a worn suit that is changed to hold more air has that, less what was used:
  covers: suits
  gear: [{skat-9: 12 minutes}]
  plan:
    - start: lack-of-air
    - wait: 5 minutes
    - {change: skat-9, with: {air: 60 minutes}}
    - wait: 20 minutes
  expect: {air-left: 35 minutes, breathless: false}  # 60 - 5 - 20

a tank that has run dry can be changed to hold more:
  covers: suits
  gear: [{skat-9: 12 minutes}]
  plan:
    - start: lack-of-air
    - wait: 12 minutes 30 seconds
    - {change: skat-9, with: {air: 60 minutes}}
    - expect: {air-left: 48 minutes, tank-empty: false, breathless: false}
    - wait: 48 minutes
  expect: {tank-empty: true}

a tank that began empty can be changed to hold some, and a full one to hold none:
  covers: suits
  gear: [{skat-9: 0 minutes}]
  plan:
    - start: lack-of-air
    - wait: 30 seconds
    - {change: skat-9, with: {air: 60 minutes}}
    - expect: {air-left: 60 minutes, breathless: false}
    - {change: skat-9, with: {air: 0 minutes}}
    - wait: 1 second
  expect: {breathless: true}

a worn suit's rating and power can be changed:
  covers: suits
  gear: [skat-9]
  plan:
    - {start: radiation, with: {level: 6}}
    - {start: cold, with: {celsius: -30}}
    - {change: skat-9, with: {rating: 5, powered: false}}
    - wait: 3 minutes
    - {change: radiation, with: {level: 9}}
    - wait: 1 minute
  expect: {wounds: 3 * (6 - 5) + (9 - 5), chilled: true}
