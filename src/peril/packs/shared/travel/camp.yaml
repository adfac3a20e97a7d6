# The night's camp, and turns underground.
templates:
  light:
    about: Burns for a time, and then a spare takes its place, if there is one.
    params:
      spares: {type: whole, default: 0, min: 0, about: How many more are lit one after another.}
      burns-for: {type: duration, min: 1 second, about: How long each one lasts.}
    lasts: burns-for
    relentless: true
    then:
      if: spares > 0
      then:
        - add: {spares: -1}
        - set: {remaining: burns-for}
        - if: spares > 0
          then: {note: "has replaced a light that burnt out, with {spares} more to spare"}
          else: {note: has replaced a light that burnt out with the last spare}
      else: [{alert: has nothing more to burn}, end]

rules:
  camp:
    about: The party is in camp, perhaps with shelter and a fire. A journey makes one each evening.
    tags: [journeys]
    shared: true
    params:
      tents: {default: true, about: Whether it has shelter.}
      campfire: {default: true, about: Whether it has a fire.}
    parts:
      under-cover: {while: tents, has: [sheltered]}
      fireside: {while: campfire, has: [by-a-fire]}

  delving:
    about: >-
      The party explores by turns of ten minutes, in which its lights and spells burn down. Its
      journey waits until this is stopped.
    tags: [journeys]
    shared: true
    params:
      events: {type: rule, default: none, about: A table of wandering monsters or events.}
      odds:
        type: number
        default: 5 if events else 0
        min: 0
        max: 100
        basis: assumed
        about: The percentage chance of an encounter in each turn.
    has: [indoors]
    gauges: {turns-taken: elapsed // dungeon-turn}
    parts:
      gone-in: # camp is struck only now, so that nobody is left in the weather for an instant
        hidden: true
        while: not those(party, not indoors)
        on-start: {end: camp}
      wandering:
        while: odds > 0
        every: dungeon-turn
        do:
          if: die(100) <= odds
          then: [{tell: "Something comes the party's way.", stops: true}, {read-a-table: events}]

  carried-light:
    like: light
    about: Any light that burns down, such as a torch, a lamp or a spell. Say how long it lasts.
    tags: [journeys]
    params:
      burns-for: {default: 1 hour, basis: assumed}

settings:
  dungeon-turn:
    default: 10 minutes
    min: 1 second
    basis: assumed
    about: The length of a turn of exploring.

procedures:
  pitch-camp:
    about: Makes camp, with a fire if there is fuel, unless the party has only paused on its way.
    needs: (staying or has-said-why or not (day-is-open and this-leg)) and not has(delving)
    do:
      - let: {has-fire: "going(ground, fuel) if campfire == none else campfire"}
      - if: campfire == none and not (has-fire or camp or vessel-speed or is-there)
        tell: There is no fuel for a fire here.
        routine: true
      - {start: camp, with: {tents: tents, campfire: has-fire}}
