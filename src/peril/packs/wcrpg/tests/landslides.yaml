# The ordinary sheet has Reflex 37 and a DC of 32 in every Skill, so digging needs 7 or less.
three Saves at the edge avoid the slide:
  covers: wcrpg.landslide.caught
  dice: {d%: 37}
  plan: [{start: landslide, with: {near-edge: true, distance: 1000}}, {wait: 1 round}]
  expect: {buried: false, landslide: false}

failing the third Save is being caught:
  covers: wcrpg.landslide.caught
  dice: {d%: [37, 37, 38]}
  plan: [{start: landslide, with: {near-edge: true, distance: 1000}}]
  expect: {buried.depth: 5}

a failed Check brings the extras that the GM chose:
  covers: wcrpg.landslide.caught
  dice: {d%: 33, 3d5: 9, d(0..9): 3}
  plan:
    - start: landslide
      with: {distance: 150, duration: 2 rounds, extras: [boulders, mud, snow], snow-severity: 4}
    - expect: {hp: 67 - 9, suffocation: true, effective-severity: 4}
    - wait: 2 rounds
  expect: {suffocation: false, effective-severity: 0, buried: false, landslide: false}

a passed Check avoids them:
  covers: wcrpg.landslide.caught
  dice: {d%: 32}
  plan:
    - {start: landslide, with: {distance: 150, duration: 2 rounds, extras: [boulders, mud, snow]}}
  expect: {hp: 67, suffocation: false, effective-severity: 0}

one roll gives the distance for everyone, and each whole 200 metres buries a metre:
  covers: wcrpg.landslide.burial
  party: [{name: Ada}, {name: Bo}]
  dice: {d%: [15, 99]}    # 750 metres
  plan:
    - start: landslide
    - {expect: {buried.depth: 3, suffocation: true}, who: [Ada, Bo]}

the buried suffocate before they can dig:
  covers: wcrpg.landslide.burial
  dice: {d%: 50, d10: 5}
  plan:
    - {start: landslide, with: {distance: 200}}
    - wait: 6 rounds    # 2 of held breath, a failed Check, and 3 more
  expect: {dead: true}

with an air pocket there is time to dig a metre a minute:
  covers: wcrpg.landslide.burial
  rulings: {burial-air: air-pocket}
  dice: {d%: [7, 8, 7]}
  plan:
    - {start: landslide, with: {distance: 400}}
    - wait: 2 minutes
    - expect: {buried.depth: 1, suffocation: false}
    - wait: 1 minute
  expect: {buried: false, landslide: false, nhp: 67}

an air pocket runs out, and rescue brings air:
  covers: wcrpg.landslide.burial
  rulings: {burial-air: air-pocket, air-pocket-time: 5 minutes}
  dice: {d%: 8}
  plan:
    - {start: landslide, with: {distance: 400}}
    - wait: 5 minutes
    - expect: {suffocation: true}
    - stop: buried
  expect: {suffocation: false, landslide: false}

a distance of nothing is not rolled for:
  covers: wcrpg.landslide.burial
  plan: [{start: landslide, with: {distance: 0}}]
  expect: {buried: false, landslide: false}

mud that ends in burial gives no fresh breath:
  covers: [wcrpg.landslide.caught, wcrpg.landslide.burial]
  dice: {d%: 99, d10: 5}
  plan:
    - {start: landslide, with: {distance: 200, duration: 4 rounds, extras: [mud]}}
    - wait: 6 rounds
  expect: {dead: true}

slides in two places run their own distances:
  places: {north: [], south: []}
  party: [{name: Ada, place: north}, {name: Bo, place: south}, {name: Cy, place: north}]
  dice: {d%: [4, 8]}
  plan:
    - start: landslide
    - {expect: {buried.depth: 4 * 50 // 200}, who: [Ada, Cy]}
    - {expect: {buried.depth: 8 * 50 // 200}, who: Bo}

a slide that is lengthened while it runs buries deeper:
  dice: {d%: 0}
  plan:
    - {start: landslide, with: {distance: 100, duration: 2 rounds}}
    - {change: landslide, with: {distance: 600}}
    - wait: 2 rounds
  expect: {buried.depth: 600 / 200}
