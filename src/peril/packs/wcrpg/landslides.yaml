settings:
  burial-air:
    default: airless
    choices: [airless, air-pocket]
    basis: ruling
    about: Whether someone buried must hold their breath at once, or has a pocket of air first.
  air-pocket-time:
    default: 15 minutes
    min: 1 second
    basis: assumed
    about: How long an air pocket lasts.

procedures:
  slide-at:
    about: The path of the slide in a place.
    params:
      spot: {type: word}
    do:
      - let: {found-there: none}
      - within: running(slide-path)
        do: {if: site == spot, set: {found-there: self}}
    gives: found-there

rules:
  landslide:
    about: A slide of rock, mud or snow carries off and buries those who cannot get clear.
    rulings:
      landslide.caught.pace: The GM gives the time and the extras. One Check covers the slide.
      landslide.burial.unit: Distance is in metres. Depth rounds down, perhaps to nothing.
    params:
      near-edge: {default: false, basis: decision, about: Near enough to try three Reflex Saves.}
      duration: {default: 0 seconds, min: 0, basis: decision, about: How long the slide runs.}
      extras:
        default: []
        type: list
        choices: [boulders, mud, snow]
        basis: decision
        about: "What a failed Check brings: a falling object, or suffocation or cold until free."
      boulder-size: {default: 5, type: whole, min: 0, max: 100, basis: decision, about: Size Class.}
      boulder-drop: {default: 5, min: 0, max: 10000, basis: decision, about: In metres.}
      snow-severity: {default: 5, type: whole, min: 0, basis: decision, about: Of the cold.}
      distance:
        {default: none, type: number, min: 0, about: "In metres. Left out, it is d% times 50."}
    vars: {travel: 0}
    on-start:
      - {if: distance == none, start: slide-path, with: {site: whereabouts}}
      - let: {path: slide-at(whereabouts)}
      - set: {travel: path.metres if distance == none else distance}
      - {decide: near-edge, ask: "Are they near enough to the slide's edge to try to get clear?"}
      - {if: near-edge, then: {save: reflex, times: 3, pass: end}}
    on-change:
      - if: "'distance' in changed and distance != none"
        set: {travel: distance}
      - if: "stage != carried and ('distance' in changed or 'duration' in changed)"
        note: The slide has come to rest. Change the depth of buried to alter how deep they lie.
      - if: >-
          'near-edge' in changed or 'extras' in changed or 'boulder-size' in changed
          or 'boulder-drop' in changed
        note: "The slide has caught {me} already, and that was settled as it struck."
    stages:
      carried:
        on-start:
          if: extras
          check: dexterous-maneuvers
          fail:
            - if: boulders in extras
              start: falling-object
              with: {metres: boulder-drop, size: boulder-size}
            - {if: mud in extras, hold: {has: [suffocation]}, ends-with: rule}
            - {if: snow in extras, hold: {direct-cold: {all: snow-severity}}, ends-with: rule}
        lasts: duration
      at-rest:
        on-start:
          - note: "Carried {travel} metres."
          - {if: travel >= 200, start: buried, with: {depth: travel // 200}}
        parts:
          free: {when: not buried, on-start: end}

  slide-path:
    about: Keeps how far a landslide runs, so that it is the same for all who are in it.
    shared: true
    hidden: true
    one-per: site
    params:
      site: {default: "'anywhere'", type: word}
    vars: {metres: d% * 50}
    lasts: 1 second

conditions:
  buried:
    about: Under a slide, and suffocating. Each minute a Check at -25 digs one metre up.
    rulings:
      landslide.burial.air: There is no air unless the GM allows a pocket, so few dig out in time.
    params:
      depth: {default: 1, type: whole, min: 1, about: In metres.}
      digs: {default: true, basis: decision, about: Whether the victim tries to dig out.}
    bans: [movement]
    parts:
      no-air: {while: burial-air == airless, has: [suffocation]}
      pocket:
        while: burial-air == air-pocket
        lasts: air-pocket-time
        gauges: {air: remaining}
        then:
          - alert: The pocket of air has run out.
          - hold: {has: [suffocation]}
      digging:
        while: digs and not unconscious
        every: 1 minute
        do:
          check: dexterous-maneuvers
          penalty: 25
          pass: [{add: {depth: -1}}, {if: depth == 0, then: end}]
