settings:
  travel-day:
    default: 8
    min: 1
    basis: assumed
    about: The hours that a creature can travel in a day before it must save.
  forced-march-dc:
    default: 10
    basis: assumed
    about: The DC of that save, to which each hour beyond the limit adds 1.

vars:
  hours-travelled: 0

effects:
  travel-cost: {combine: product, about: How many hours an hour of travel counts as.}
  shelter: {combine: any, hidden: true, about: Weather that does not reach a creature.}

formulas:
  cold-proof: resistant(cold) or immune(cold) or immune(exhaustion)
  heat-proof: resistant(fire) or immune(fire) or immune(exhaustion)
  whereabouts: place if place else 'anywhere'

procedures:
  ice-at:
    about: The square of ice in a place, if it has one.
    params:
      spot: {type: word}
    do:
      - let: {found-there: none}
      - within: running(ice-sheet)
        do: {if: site == spot or site == 'anywhere', set: {found-there: self}}
    gives: found-there

  endure:
    about: A Constitution save, with a level of Exhaustion for failing it.
    params:
      difficulty: {type: whole}
    do: {save: constitution, dc: difficulty, fail: {damage: {exhaustion: 1}}}

  keep-footing:
    about: The Dexterity save against slipping.
    needs: not prone
    do: {save: dexterity, dc: dc, fail: {start: prone}}

  test-the-ice:
    about: Weighs everyone on the square against what it bears.
    do:
      - {if: not ice-at(whereabouts), start: ice-sheet, with: {site: whereabouts}}
      - let: {load: 0, square: ice-at(whereabouts), walkers: "those([me] + nearby, thin-ice)"}
      - {each: walker, in: walkers, do: {add: {load: walker.thin-ice.pounds}}}
      - if: load > square.tolerance or square.broken
        then:
          - note: "the ice gives way under {load} pounds"
          - {within: square, do: {set: {broken: true}}}
          - {within: "those(walkers, not dead)", do: {start: frigid-water}}

templates:
  weather:
    about: A temperature, on either scale.
    params:
      celsius:
        {type: number, min: -273, instead-of: fahrenheit, about: "Give °C or °F, and leave the other."}
      fahrenheit: {type: number, default: celsius * 1.8 + 32, min: -460, about: The air.}

  no-flames:
    about: Puts out a burning creature, and keeps it from catching fire.
    rulings:
      burning-is-an-open-flame: Whatever puts out open flames also puts out a burning creature.
    prevents: [burning]
    on-start: {end: burning}

rules:
  deep-water:
    about: Swimming over 100 feet down. Without a Swim Speed, a DC 10 save each hour or Exhaustion.
    tags: [environment]
    params:
      dc: {type: whole, default: 10, min: 1, about: The DC of its save.}
    has: [no-flames]
    parts:
      pressure:
        while: swim-speed.base == 0 and not immune(exhaustion)
        every: 1 hour
        do: {endure: dc}
      at-ease:
        while: swim-speed.base > 0 or immune(exhaustion)
        on-start: {note: "is not tired by deep water, and needs no saves"}

  extreme-cold:
    like: weather
    about: >-
      At 0 °F (-18 °C) or below, a DC 10 save each hour or a level of Exhaustion. Resistance or
      Immunity to cold passes it.
    tags: [environment]
    celsius: -18
    params:
      dc: {type: whole, default: 10, min: 1, about: The DC of its save.}
    parts:
      chill:
        while: fahrenheit <= 0 and not (cold-proof or shelter(extreme-cold))
        every: 1 hour
        do: {endure: dc}
      mild: {while: fahrenheit > 0, on-start: {note: "needs no saves above 0 °F (-18 °C)"}}
      at-ease: {while: cold-proof, on-start: {note: is proof against the cold and needs no saves}}

  extreme-heat:
    like: weather
    about: >-
      At 100 °F (38 °C) or above with nothing to drink, a save each hour or a level of Exhaustion,
      from DC 5 upwards. Medium and heavy armor hinder it; Resistance or Immunity to fire passes it.
    tags: [environment]
    rulings:
      relief-resets-the-heat: The DC goes back to 5 after water, cooler air or protection.
      stores-count: Any water in the party's stores is water to drink. Dehydration uses it up.
    celsius: 38
    params:
      water:
        type: flag
        default: has(water-in-stock)
        each-use: true
        about: Whether there is water to drink.
      dc: {type: whole, default: 5, min: 1, about: For the first hour. Each later hour adds 1.}
    parts:
      swelter:
        while: fahrenheit >= 100 and not (water or heat-proof or shelter(extreme-heat))
        vars: {earlier-hours: 0}
        every: 1 hour
        do: [{endure: dc + earlier-hours}, {add: {earlier-hours: 1}}]
      mild: {while: fahrenheit < 100, on-start: {note: "needs no saves below 100 °F (38 °C)"}}
      watered: {while: water, on-start: {note: needs no saves while there is water to drink}}
      at-ease: {while: heat-proof, on-start: {note: is proof against the heat and needs no saves}}

  frigid-water:
    about: >-
      Harmless for a minute per point of Constitution, then a DC 10 save each minute or Exhaustion.
      Resistance or Immunity to cold passes it, as does being cold-adapted.
    tags: [environment]
    rulings:
      minute-ends-in-a-save: Each extra minute's save comes at its end.
    params:
      dc: {type: whole, default: 10, min: 1, about: The DC of its save.}
    has: [no-flames]
    parts:
      at-ease:
        while: cold-proof or cold-adapted
        on-start: {note: is proof against the cold and needs no saves}
    stages:
      bearing-it: {lasts: (constitution) minutes}
      freezing:
        parts:
          chill:
            while: not (cold-proof or cold-adapted)
            every: 1 minute
            do: {endure: dc}

  heavy-precipitation:
    about: Heavy rain or snow. All Perception checks have Disadvantage, and rain puts out flames.
    tags: [environment]
    params:
      kind: {choices: [rain, snow], default: rain}
    parts:
      murk:
        while: not shelter(heavy-precipitation)
        has: [lightly-obscured]
        disadvantage: [perception]
      downpour: {while: kind == rain and not shelter(heavy-precipitation), has: [no-flames]}

  high-altitude:
    like: measured
    about: >-
      From 10,000 feet up, each hour of travel counts as two. Thirty days there acclimate a
      creature, but above 20,000 feet only if it is native to such heights.
    tags: [environment]
    rulings:
      acclimation-is-unbroken: The 30 days must be in one stay, and their benefit is for good.
    feet: metres / metres-per-foot if metres != none else 10000
    params:
      native: {default: false, about: Whether the creature comes from above 20000 feet.}
    parts:
      thin-air:
        while: feet >= 10000 and not (acclimated and (feet <= 20000 or native))
        travel-cost: {all: 2}
        parts:
          adjusting: {while: feet <= 20000 or native, lasts: 30 days, then: {start: acclimated}}
      lowland: {while: feet < 10000, on-start: {note: "travels as usual below 10,000 feet"}}

  travel:
    about: >-
      On the march. Once the day's hours are used up, each further hour needs a harder save against
      Exhaustion. High altitude uses them up twice as fast. A rest ends it, so start it again to
      go on.
    rulings:
      travel-day-resets: A day of travel ends with a Long Rest, or 24 hours after setting out.
      rest-comes-first: Those who are told to set out during a rest finish it first.
      one-save-an-hour: At altitude there is still one save for each real hour.
    on-start:
      - {if: long-rest and rested, then: [{note: gives up waiting to rest}, {end: long-rest}]}
      - {if: short-rest or long-rest, note: will set out when the rest is over}
    parts:
      marching:
        while: not (short-rest or long-rest or incapacitated)
        parts:
          setting-out: {while: not day-on-the-road, on-start: {start: day-on-the-road}}
        every: 1 hour
        do:
          - {if: recuperation, then: interrupt-rest}
          - add: {hours-travelled: travel-cost}
          - if: hours-travelled > travel-day
            endure: forced-march-dc + hours-travelled - travel-day

  day-on-the-road:
    about: The 24 hours from setting out, over which the hours of travel add up.
    hidden: true
    relentless: true
    lasts: 24 hours
    then: [{set: {hours-travelled: 0}}, end]

  slippery-ice:
    about: Difficult Terrain. A DC 10 Dexterity save on stepping onto it and each turn, or Prone.
    tags: [environment]
    rulings:
      down-on-the-ice: Someone who slips stays down until they stand-up or are off the ice.
    params:
      dc: {type: whole, default: 10, min: 1, about: The DC of its save.}
    has: [difficult-terrain]
    pauses: [getting-up]
    on-start: keep-footing
    parts:
      upright: {while: not (prone or immune(prone)), every: 1 round, turn: start, do: keep-footing}

  strong-wind:
    about: >-
      Ranged weapon attacks have Disadvantage, flames go out and fog clears. A flier lands or falls
      at the end of its turn. A sandstorm hinders Perception too.
    tags: [environment]
    params:
      sandstorm: {default: false, about: Whether it is raising desert sand.}
      flying-at: {default: 0, min: 0, about: The creature's height above the ground in feet.}
      lands: {default: true, about: Whether a flier comes down in time.}
    parts:
      gusts:
        while: not shelter(strong-wind)
        has: [no-flames]
        disadvantage: {attack and ranged and weapon: true, perception: sandstorm}
      aloft:
        while: flying-at > 0
        lasts: 1 round
        turn: end
        then:
          - if: lands and not incapacitated
            then: {note: lands}
            else: {start: falling, with: {feet: flying-at}}
          - set: {flying-at: 0}

  thin-ice:
    about: >-
      Stand on a 10-foot square that bears 3d10 x 10 pounds. Any more, and everyone on it drops into
      frigid water.
    tags: [environment]
    rulings:
      one-square: All on thin ice in one place share a square. Once all are off, the next is new.
    params:
      pounds: {type: number, default: weight, min: 0, about: What this creature puts on the ice.}
    on-start: test-the-ice
    on-restart: [retune, test-the-ice]
    on-change: test-the-ice
    on-end:
      within: running(ice-sheet)
      do:
        if: not those(party, thin-ice and (site == whereabouts or site == 'anywhere'))
        then: end

  ice-sheet:
    about: The square that thin-ice puts creatures on. Start it first to choose what it bears.
    shared: true
    ambient: true
    one-per: site
    params:
      site: {default: "'anywhere'", type: word, about: "The place, where a walker has found it."}
      tolerance: {type: number, default: 3d10 * 10, min: 0, about: In pounds.}
    vars: {broken: false}
    on-start: {note: "the ice bears {tolerance} pounds"}
    on-change:
      if: "'tolerance' in changed"
      then:
        if: broken
        then: {note: "the ice has broken already, so it bears nothing"}
        else:
          each: walker
          in: those(party, thin-ice and (site == whereabouts or site == 'anywhere'))
          do: {if: not broken, within: walker, do: test-the-ice}

gear:
  acclimated:
    about: Used to high altitude, and travels there as well as anywhere.
