# Suits, and the other gear that keeps a hazard off.

templates:
  suit:
    params:
      air: {type: duration, min: 0, about: What is in the tank as it is put on.}
      rating: {type: whole, min: 0, about: "Comes off damage from fire, acid and radiation."}
      capacity: {type: duration, min: 0, about: What a full tank holds.}
      powered: {default: true, about: "Covers -100 to 100 C with power, and -20 to 40 C without."}
      sealed: {default: true, about: Whether the helmet is closed.}
    rulings:
      tank: The tank is drawn on only while the helmet is sealed and the air outside is bad.
      out-of-range: Below its range a suit does nothing against cold.
      one-suit: Putting on a suit takes off any other.
    hazard-rating: {"fire, acid, radiation": rating}
    protects:
      cold: cold.celsius >= (-100 if powered else -20)
      breathing: sealed and not dry
      sandblast: true
    on-start:
      - end: suit and not own
      - set: {dry: air == 0}
    before:
      damage and (fire or acid or radiation) and not inhaled:
        - note: "The suit stops {min(amount, rating)} of {amount}"
        - if: amount > rating
          then: {set: {amount: amount - rating}}
          else: cancel
    after:
      seal-helmet:
        if: sealed
        then: {note: The helmet is sealed already.}
        else: {set: {sealed: true}}
      open-helmet:
        if: sealed
        then: {set: {sealed: false}}
        else: {note: The helmet is open already.}
    vars: {dry: false}
    lasts: air
    then:
      - set: {dry: true}
      - alert: The air tank is empty.
    gauges: {air: remaining}
    pauses: {own: not (sealed and has(bad-air))}
    parts:
      no-air-left:
        while: dry
        has: [tank-empty]
        # This is set by a step, since a variable that is made from `air` follows a change to it.
        vars: {used-up: none}
        on-start: {set: {used-up: air}}
        parts:
          given-more:
            while: used-up != none and air > used-up
            on-start: {set: {remaining: air - used-up, dry: false}}

formulas:
  air-left: running(suit).remaining

gear:
  ssp-99:
    about: A suit with hazard rating 8 and air for 10 hours.
    like: suit
    rating: 8
    capacity: 10 hours
    air: 10 hours
  ssp-99m:
    about: A suit with hazard rating 6 and air for 8 hours.
    like: suit
    rating: 6
    capacity: 8 hours
    air: 8 hours
  seva-mk1:
    about: A suit with hazard rating 6 and air for 8 hours.
    like: suit
    rating: 6
    capacity: 8 hours
    air: 8 hours
  seva-mk2:
    about: A suit with hazard rating 5 and air for 6 hours.
    like: suit
    rating: 5
    capacity: 6 hours
    air: 6 hours
  skat-9:
    about: A suit with hazard rating 4 and air for 6 hours.
    like: suit
    rating: 4
    capacity: 6 hours
    air: 6 hours
  skat-9m:
    about: A suit with hazard rating 2 and air for 6 hours.
    like: suit
    rating: 2
    capacity: 6 hours
    air: 6 hours

  gas-mask:
    about: Keeps fumes out of the lungs. It is no help where there is no air.
    protects: [fumes]

  warm-clothing:
    about: Protects from cold down to a temperature that the GM picks.
    params:
      down-to: {default: -20, max: 5, basis: assumed, about: In degrees Celsius.}
    protects: {cold: cold.celsius >= down-to}

conditions:
  tank-empty:
    about: The suit has no air left to give.
    benign: true

actions:
  refill-tank:
    about: Fills the suit's tank, from the party's stores if there are any.
    needs: has(suit)
    do:
      - let: {room: running(suit).capacity - air-left}
      - if: room <= 0 seconds
        then: {note: The tank is full already.}
        else:
          if: provisions
          then:
            - if: room > provisions.spare-air
              note: The stores have too little air to fill the tank.
            - draw-air: min(room, provisions.spare-air)
          else: {within: running(suit), do: {set: {remaining: capacity, dry: false}}}
  seal-helmet:
    about: Closes the helmet, so that the wearer breathes from the tank in bad air.
    needs: has(suit)
  open-helmet:
    about: Opens the helmet, which saves the tank and lets in whatever is outside.
    needs: has(suit)
