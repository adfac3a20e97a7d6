settings:
  use-wind-chill: {default: true, basis: ruling, about: Whether wind makes the cold worse.}
  use-blast-furnace: {default: true, basis: ruling, about: Whether wind makes the heat worse.}
  hovercopter-drift-time:
    default: 1 round
    min: 1 second
    basis: assumed
    about: How often a hovercopter is pushed downwind.

stats:
  form:
    default: creature
    choices: [creature, land-vehicle, sea-vehicle, submarine, aircraft, hovercopter, building]
    about: Anything but a creature has its Size Class and HP on the vehicle scale.
  upwind-pace: {default: pace, about: "The best speed into a wind, as a multiple of the normal."}

vars:
  metres-blown: 0
  increments-blown: 0

tags: [extinguishing]

effects:
  terrain-levels: {combine: sum, about: "Added to a vehicle's terrain difficulty, last of all."}

formulas:
  is-creature: form == creature
  is-vehicle: "not (form in [creature, building])"
  is-aircraft: "form in [aircraft, hovercopter]"
  afoot: is-creature and not flying
  "blowing(speed)": kph > 0 and kph >= speed
  vehicle-class: size-class + 10
  can-overturn: is-vehicle and not is-aircraft and not (form == submarine and submerged)

conditions:
  flying:
    about: A creature on the wing. Wind treats it as a flier until this is stopped.
    benign: true
  submerged: {about: "A submarine under the surface, where nothing capsizes it.", benign: true}
  impeded:
    about: Moving upwind takes a Run action, and is at base speed.
    benign: true
    caps: {upwind-pace: 1}
    bans: [move-upwind and walking]
  blocked:
    about: No headway can be made upwind.
    benign: true
    caps: {upwind-pace: 0}
    bans: [move-upwind]
  swept-away:
    about: Carried off by a wind or a current, for 1d5 damage a round.
    rulings:
      wind.ground.carried: How far is for the GM to say.
      wind.vehicles.damage: A vehicle has no use for NHP, so its damage comes off its HP.
    has: [blocked]
    parts:
      scraping:
        while: nhp > lowest-nhp
        every: 1 round
        do: {if: is-creature, then: {damage: {nhp: 1d5}}, else: {damage: {hp: 1d5}}}
  overturned: {about: A vehicle that has rolled or capsized., bans: [movement]}

templates:
  flow:
    about: What moving air or water does to creatures and vehicles, by their size.
    rulings:
      wind.ground.small: Each threshold is tested alone, and met by an equal speed. Calm is safe.
      wind.vehicles.thresholds: A vehicle is stopped at 10 times its class, and swept off at 15.
      wind.terrain.cap: Only the added levels of difficulty are given; the ladder is elsewhere.
      wind.overturn.scale: Overturning goes by the vehicle's own class, without the added ten.
      wind.overturn.cadence: Land and sea craft roll once at first, and again at each rise.
      wind.hovercopter.cadence: A hovercopter drifts every round.
    params:
      kph: {type: number, min: 0, max: 5000}
    vars: {last-kph: 0}
    terrain-levels: {all: "kph // (20 if is-aircraft else 15) if is-vehicle else 0"}
    parts:
      struggling: {while: afoot and blowing(10 * size-class), has: [impeded]}
      held-back: {while: afoot and blowing(10 * size-class + 10), has: [blocked]}
      knocked-down:
        while: afoot and blowing(15 * size-class)
        on-start: {start: prone}
        has: [prone]
        bans: [stand-up]
      carried: {while: afoot and blowing(20 * size-class), has: [swept-away]}

      vehicle-held-back: {while: is-vehicle and blowing(10 * vehicle-class), has: [blocked]}
      vehicle-carried: {while: is-vehicle and blowing(15 * vehicle-class), has: [swept-away]}
      gust:
        while: is-vehicle and kph != last-kph
        on-start:
          - if: kph > last-kph and blowing(15 * size-class) and can-overturn and not overturned
            then: {if: d(0..9) == 0, start: overturned}
          - set: {last-kph: kph}
      drifting:
        while: form == hovercopter and kph >= 20
        on-start: {note: "Blown {kph // 20} range increments downwind in {hovercopter-drift-time}."}
        every: hovercopter-drift-time
        do: {add: {increments-blown: kph // 20}}

rules:
  wind:
    like: flow
    about: Hinders movement, aim, hearing and putting out fires, and sharpens cold and heat.
    rulings:
      wind.fire.sign: Wind makes a fire harder to put out.
      wind.chill.species: Chill and blast furnace go by the place's category, whatever the species.
    penalties:
      extinguishing: floor(kph)
      perception and listening: floor(kph)
      attack and (flamethrower or bow or spray or thrown or grenade): floor(kph)
      attack and blade and ranged: floor(kph)
      attack and (slugthrower or missile or railgun): kph // 5
    wind-chill: {all: kph // 10 if use-wind-chill else 0}
    blast-furnace: {all: kph // 10 if use-blast-furnace else 0}

  current:
    like: flow
    about: Moving liquid, which pushes swimmers and vessels as a wind would.
    rulings:
      wind.currents.scope: A current has only the rules for movement and for vehicles.

actions:
  move-upwind:
    tags: [movement]
    about: Make headway into a wind or a current, if it allows.
    params:
      gait: {default: running, choices: [walking, running]}
    do:
      note: "Moves at {upwind-pace if gait == running else min(1, upwind-pace)} times base speed."

  fly:
    tags: [movement]
    about: A flier's move action. A strong wind then blows it back, and the strongest buffets it.
    rulings:
      wind.fliers.direction: The flier drifts downwind, by the highest tier alone.
    needs: is-creature
    do:
      - start: flying
      - let: {kph: wind.kph if wind else 0}
      - let:
          gusts: >-
            4 if blowing(20 * size-class) else 2 if blowing(15 * size-class)
            else 1 if blowing(10 * size-class) else 0
      - if: gusts > 0
        then:
          - let: {drift: (gusts)d5}
          - add: {metres-blown: 2 * drift}
          - note: "Blown {2 * drift} metres downwind."
          - {if: gusts == 4, damage: {nhp: drift}}
