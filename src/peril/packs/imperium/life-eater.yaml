settings:
  resurgence-delay:
    default: 1d100 years
    basis: assumed
    min: 0
    about: When in the next century the life-eater returns, if it does.

formulas:
  # Within one instant a victim is out of hit points before being marked as dead.
  alive: hp > 0 and not dead
  whereabouts: place if place else 'anywhere'

rules:
  life-eater:
    about: >-
      The weapon of Exterminatus. A victim dissolves at once, and everyone within 50 yards must test
      in turn. Distances come from `position` on the sheets.
    rulings:
      one-place: It leaps only to those who are in the victim's place.
      each-victim: Every new victim forces another test on those in reach.
    like: disease
    tags: [incurable]
    vector: [airborne, contact]
    hosts: [human, warm-blooded, other-organic]
    resistance: -60
    incubation: 0 days
    duration: 0 days
    failed-by: 0
    stages:
      ill:
        then:
          - note: The body collapses into sludge.
          - reduce: {hp: 0}
          - {if: not taint-at(whereabouts), start: tainted-ground, with: {site: whereabouts}}
          - let: {here: position, strain: resistance}
          - each: neighbour
            in: nearby
            do:
              within: neighbour
              do:
                if: alive and abs(position - here) <= 50
                start: life-eater
                with: {once: true, resistance: strain}

  life-eater-outbreak:
    about: >-
      The virus loose in a crowd, a field or a forest. One test stands for all, and each failure
      carries it 100 yards further per point of the margin, until a test is passed.
    rulings:
      first-test: The text has the first test spread the virus if passed, which we take as a slip.
      no-escape: Those inside the radius die without a test of their own, unless sealed in a suit.
    shared: true
    ambient: true
    params:
      population-toughness:
        {default: 50, type: whole, min: 0, basis: decision, about: The Toughness of the many.}
      resistance: {default: life-eater.resistance, type: whole, basis: assumed, about: Added to it.}
      extent:
        default: 20000
        type: whole
        min: 0
        max: 1000000
        basis: decision
        about: The yards from ground zero at which it runs out of living things.
      firestorm:
        default: false
        basis: decision
        about: On a planet's scale the air may ignite, killing all survivors and the virus too.
    vars: {radius: 0}
    on-start:
      - let: {ground-zero: party.whereabouts}
      - if: those(party, whereabouts != ground-zero)
        refuse: the party is in more than one place, so give the place where the outbreak begins
      - {decide: extent, ask: How many yards from ground zero does it run out of living things?}
      - sweep
    on-restart: sweep
    on-change:
      note: The outbreak has swept through already. Start it again to have it sweep on like this.

  tainted-ground:
    about: Where the life-eater has fed. Unless all is burnt, one time in ten it comes back.
    rulings:
      one-site: There is one roll for the whole site, however many died there.
    shared: true
    ambient: true
    one-per: site
    known-as: none
    params:
      site: {default: "'anywhere'", type: word, about: "The place, where a victim has tainted one."}
      occupied:
        {default: false, basis: decision, about: Whether the party is there when it comes back.}
    vars: {returned: false}
    on-start:
      if: d100 <= 10
      hold:
        vars: {delay: resurgence-delay}
        lasts: delay
        on-start: {note: "For the GM: unless burnt out, the virus will return in {delay}."}
        then:
          - note: The life-eater has returned.
          - set: {returned: true}
          - let: {visitors: "those(party, site == 'anywhere' or site == whereabouts)"}
          - if: visitors
            then:
              - decide: party-is-there
                ask: The life-eater has returned. Is the party on the tainted ground?
                default: occupied
              - if: party-is-there
                within: visitors
                do: {if: alive, start: life-eater, with: {once: true}}
      name: dormant

checks:
  mass-resistance:
    about: One Resistance test for everything in the life-eater's path.
    params: {population-toughness: 50, resistance: life-eater.resistance}
    roll: d100
    at-most: population-toughness + resistance

procedures:
  taint-at:
    about: The tainted ground in a place, if it has any.
    params:
      spot: {type: word}
    do:
      - let: {found-there: none}
      - within: running(tainted-ground)
        do: {if: site == spot or site == 'anywhere', set: {found-there: self}}
    gives: found-there

  sweep:
    about: Finds how far an outbreak goes, and who is caught in it.
    do:
      - repeat: ceil(extent / 100)
        until: passed or radius >= extent
        do:
          mass-resistance: population-toughness
          resistance: resistance
          fail: {set: {radius: "min(radius + 100 * -margin, extent)"}}
      - note: Nothing is left alive within {radius} yards of ground zero.
      - {if: firestorm, note: "The air catches fire, and nothing survives it."}
      - each: victim
        in: party
        do:
          within: victim
          do:
            if: firestorm
            then: {reduce: {hp: 0}}
            else:
              if: >-
                alive and radius > 0 and abs(position) <= radius
                and species != inorganic and not has(intact)
              start: life-eater
              with: {inflicted: true, resistance: resistance}
      - let: {swept: party.whereabouts if party else 'anywhere'}
      - if: firestorm
        then: {within: taint-at(swept), do: end}
        else: {if: radius > 0 and not taint-at(swept), start: tainted-ground, with: {site: swept}}

actions:
  incinerate:
    about: Burns all that the life-eater may have touched in this place, so that it cannot return.
    needs: taint-at(whereabouts)
    do: {within: taint-at(whereabouts), do: end}
