settings:
  vehicle-scale:
    default: 10
    min: 1
    basis: assumed
    about: How many of a character's HP make one of a vehicle's or a building's.

tables:
  storm-force:
    about: What each kind of storm adds to the tier.
    rows: {"thunderstorm, hailstorm": 0, "electrical-storm, windstorm": 1}
  hail-dice:
    about: The d5s of damage in a round, by tier.
    rows: {1: 5, 2: 10, 3: 15}
  lightning-gap:
    about: The rounds between strikes, by tier.
    rows: {1: one-to-ten-roll, 2: 1d5, 3: 1d2}
  tornado-class:
    about: By tier, the kilometres of width before the die, and what multiplies the damage.
    rows:
      1: {span: 0.25, force: 1}
      2: {span: 0.75, force: 5}
      3: {span: 1.25, force: vehicle-scale}

formulas:
  "storm-tier(face)": storm-force(severe-weather.storm) + (1 if face <= 4 else 2)
  hail-tier: storm-tier(severe-weather.hail-roll)
  lightning-tier: storm-tier(severe-weather.lightning-roll)
  tornado-tier: storm-tier(severe-weather.tornado-roll)
  tornado-width: tornado-class(tornado-tier, span) + severe-weather.width-roll * 0.1
  tornado-dice: 10 if distance == 0 else 5 if distance <= 100 else 1
  tornado-scale: tornado-class(tornado-tier, force) / (1 if is-creature else vehicle-scale)
  lightning-lure: 25
  for-height: 25 if lightning.tallest else 0
  for-metal: 25 if lightning.metal else 0
  for-lying-flat: 25 if prone else 0
  whereabouts: place if place else 'anywhere'
  lightning-targets: those(party, lightning and is-creature and not dead and whereabouts == site)

procedures:
  thunder-over:
    about: What throws the bolts in a place, if anything does.
    params:
      spot: {type: word}
    do:
      - let: {found-there: none}
      - within: running(thunderhead)
        do: {if: site == spot, set: {found-there: self}}
    gives: found-there

checks:
  lightning-attack:
    about: The storm's attack on someone in the open. To pass is to risk being struck.
    roll: d%
    at-most: hd + lightning-lure + for-height + for-metal - for-lying-flat

templates:
  storm-hazard:
    about: Found only in Severe Weather. Starting it brings that on, and it ends when that does.
    params:
      storm: &storm
        default: none
        choices: [thunderstorm, hailstorm, electrical-storm, windstorm]
        about: Left out, it is the storm that is blowing already, or else a thunderstorm.
    on-start: &gather
      if: storm and (not severe-weather or storm != severe-weather.storm)
      then: {start: severe-weather, with: {storm: storm}}
      else: {start: severe-weather}
    parts:
      kind-given:
        while: storm
        on-start: [*gather, {set: {storm: none}}]
      left-behind:
        while: not severe-weather
        on-start: {if: surrounds(self), then: *gather, else: end}

rules:
  severe-weather:
    about: >-
      A storm over one place, or else the whole party. Its kind and a d10 set the tier of each of
      its hazards.
    rulings:
      weather.storm-tier.shared: Hail, lightning and tornadoes have a d10 each, kept for the storm.
      weather.storm-tier.middle: A low roll in a greater storm equals a high roll in a lesser one.
      weather.hail.presence: The GM says when hail and lightning begin and end.
      weather.tornado-formation.cadence: A storm rolls once for a tornado, which the GM ends.
    shared: true
    ambient: true
    params:
      storm: {<<: *storm, default: thunderstorm, basis: decision, about: The kind of storm.}
      tornadoes: {default: false, basis: decision, about: Roll to see whether a tornado forms.}
      hail-roll: &tier-roll {default: d10, type: whole, min: 0, max: 10}
      lightning-roll: *tier-roll
      tornado-roll: *tier-roll
    vars: {width-roll: 1d5, has-rolled: false}
    parts:
      tornado-watch:
        while: tornadoes and not has-rolled
        on-start:
          - set: {has-rolled: true}
          - if: d10 % 10 == 0
            then: {each: person, in: party, do: {within: person, do: {start: tornado}}}
    on-end:
      each: person
      in: party
      do: {within: person, do: {if: not severe-weather, end: storm-hazard}}

  hail:
    like: storm-hazard
    about: Deals 5d5, 10d5 or 15d5 Lethal damage each round to a creature in the open.
    rulings:
      weather.precipitation.hail: Hail is precipitation as well.
    params:
      sheltered: {default: false, about: Under a cover that keeps it off.}
    has: [precipitation]
    parts:
      pelting:
        while: is-creature and not sheltered
        every: 1 round
        do: {damage: {hp: (hail-dice(hail-tier))d5}}

  lightning:
    like: storm-hazard
    about: Every few rounds a bolt may strike one of those in the open, for 15d5 and 1-10 burns.
    rulings:
      weather.lightning.sign: The storm's +25 goes on the HD, which makes a strike likelier.
      weather.lightning.interval: Each gap is a new roll, and on its d10 zero is ten.
      weather.lightning.group: All in one place are rolled against. The best hit lands, ties by lot.
    params:
      tallest: {default: false, about: The tallest thing around.}
      metal: {default: false, about: Wearing anything made of metal.}
    parts:
      in-the-open:
        while: is-creature and not dead
        vars: {last-site: whereabouts}
        parts:
          arriving:
            on-start: &draw-the-bolts
              - set: {last-site: whereabouts}
              - {if: not thunder-over(whereabouts), start: thunderhead, with: {site: whereabouts}}
          moving-on: {while: last-site != whereabouts, on-start: *draw-the-bolts}

  thunderhead:
    about: Throws the bolts for lightning, one at a time for all who are in one place.
    shared: true
    hidden: true
    one-per: site
    params:
      site: {default: "'anywhere'", type: word}
    every: lightning-gap(lightning-targets.lightning-tier if lightning-targets else 1) rounds
    do:
      - let: {victim: none, best: -1, tied: 0}
      - each: person
        in: lightning-targets
        do:
          - within: person
            do:
              lightning-attack:
              pass:
                - {if: margin > best, set: {best: margin, tied: 0}}
                - if: margin == best
                  then:
                    - add: {tied: 1}
                    - {if: tied == 1 or die(tied) == 1, set: {victim: person}}
      - within: victim
        do:
          within: lightning
          do: [{damage: {hp: 15d5}}, {burn: one-to-ten-roll}]
    parts:
      passed-over: {when: not lightning-targets, on-start: end}

  tornado:
    like: storm-hazard
    about: Each minute, 1d5 within 250 metres, 5d5 within 100 or 10d5 in contact, scaled by tier.
    rulings:
      weather.tornado-damage.distance: Distance is from the edge, and only the worst band counts.
      weather.tornado-damage.scale: The damage is Lethal. The tier scales all of it but the fall.
      weather.tornado-damage.lift: The GM says who is lifted and how long. The drop ends contact.
    params:
      distance:
        {default: 250, min: 0, basis: decision, about: Metres from its edge; 0 is a direct hit.}
      lifts: {default: false, basis: decision, about: A direct hit sucks a creature up.}
      aloft: {default: 1 minute, min: 1 second, basis: decision, about: The time until the drop.}
    parts:
      funnel:
        on-start:
          - note: "The tornado is {tornado-width} km wide."
          - decide: distance
            ask: How many metres away is the tornado's edge? A direct hit is 0.
            together: true
      direct-hit:
        while: distance == 0 and is-creature and not dead
        on-start: {decide: lifts, ask: "Does the tornado suck them up?"}
      battering:
        while: distance <= 250
        every: 1 minute
        do: {damage: {hp: (tornado-dice)d5 * tornado-scale}}
      lifted:
        while: lifts and distance == 0 and is-creature
        on-start: {decide: aloft, ask: "How long is it until the tornado drops them?"}
        lasts: aloft
        inclusive: true
        then: end
        on-end:
          start: falling
          with: {metres: one-to-ten-roll + one-to-ten-roll + one-to-ten-roll}
