# The legs of a route. A scenario's `route` starts one copy of `leg` for each.
settings:
  boat-speed:
    default: 2
    min: 0.1
    basis: assumed
    about: The miles an hour of a boat, on a waterborne leg that gives no speed of its own.

formulas:
  # Distances are kept as feet an hour times seconds, so that they are always whole numbers.
  feet-per-mile: 5280
  "as-distance(length)": round(length * feet-per-mile) * 3600
  "as-miles(distance)": round(distance / (feet-per-mile * 360)) / 10

rules:
  leg:
    about: >-
      One stretch of a journey's route. Start it again by the same name to change it, or to drop it.
    like: in-a-climate
    tags: [journeys]
    shared: true
    hidden: true
    one-per: name
    params:
      name: {type: word, default: "'the-way'", about: What this stretch is called.}
      spelling: {type: word, default: none, about: "Its name, if that has an apostrophe."}
      terrain:
        choices:
          [arctic, coastal, desert, forest, grassland, hill, jungle, mountain, swamp, underdark,
           urban, waterborne]
        default: grassland
      km: {type: number, default: none, min: 0, max: 100000, instead-of: miles, about: Instead of miles.}
      miles: {type: number, default: km / 1.609344 if km else 0, min: 0, max: 100000}
      road: {default: false, about: "A good road, or a river, that nobody can lose."}
      climate: {default: none, about: "Left out, it stays as it was."}
      metres: {type: number, default: none, min: 0, max: 9000, instead-of: height}
      height:
        type: number
        default: round(metres / 0.3048) if metres else 0
        min: 0
        max: 30000
        about: In feet above the sea.
      water:
        choices: [plenty, scarce, dry]
        default: scarce
        about: Plenty refills the stores each day, and where it is scarce the forager may find some.
      mph:
        type: number
        default: boat-speed if terrain == 'waterborne' else none
        min: 0.1
        max: 1000
        about: The speed of a boat or another vessel, which takes the place of a pace.
      events: {type: rule, default: none, about: "A table of encounters, in place of the terrain's."}
      hazard: {type: rule, default: none, about: What everyone is exposed to on each day here.}
      order: {type: number, default: none, about: "Its place in the route. Left out, it comes last."}
      dropped: {default: false, about: Takes what is left of it off the route.}
    vars: {covered: 0, finished: false}
    on-start:
      - {if: dropped, refuse: "The route has no leg called {name}."}
      - {if: miles == 0, refuse: "Say how long {name} is, in miles or km."}
      - {if: not the-route, start: the-route}
      - {if: order == none, set: {order: the-route.last-order + 1}}
      - keep-count: order
      - think-again
    on-change:
      - set: {finished: finished and covered + as-distance(0.1) > as-distance(miles)}
      - keep-count: order
      - think-again
      - let: {is-too-short: covered >= as-distance(miles + 0.1)}
      - if: is-too-short and not dropped
        note: The party has already covered {as-miles(covered)} miles of this leg, so it ends there.
      - if: dropped and (finished or as-miles(covered) == 0)
        then: end
        else:
          if: dropped or is-too-short or (as-miles(covered) >= miles and not finished)
          then: # it ends where the party stands
            - set: {km: none, miles: as-miles(covered), finished: true, dropped: false}
            - set: {covered: as-distance(miles)}
            - think-again
    on-end: think-again

  the-route:
    about: Keeps count of the legs, so that a new one goes last.
    tags: [journeys]
    shared: true
    hidden: true
    vars: {last-order: 0}

  arrived:
    about: This character has reached the end of the route.
    tags: [journeys]
    hidden: true

procedures:
  keep-count:
    about: Notes the place of a leg in the route.
    params:
      taken: {type: number}
    do: {within: the-route, do: {set: {last-order: "max(taken, last-order)"}}}

  think-again:
    about: Has the journey count the ground covered so far, and look at what lies ahead.
    do: {within: running(journey), do: {if: stage, go: taking-stock}}
