# The GM's own tables of encounters or events. A table is any rule, such as an imported roll table.
settings:
  encounter-chance:
    default: 15
    min: 0
    max: 100
    basis: assumed
    about: The percentage chance of an encounter each day, and again each night, where there is a table.

rules:
  encounters:
    about: >-
      Your table of encounters or events for a terrain. A journey rolls for it each day and night,
      and starts it on the lookout or on whoever has the watch.
    tags: [journeys]
    shared: true
    known-as: none
    one-per: terrain
    params:
      terrain:
        choices:
          [anywhere, arctic, coastal, desert, forest, grassland, hill, jungle, mountain, swamp,
           underdark, urban, waterborne]
        default: anywhere
        about: A table for anywhere serves where a terrain has none of its own.
      events: {type: rule, default: none, about: "The table. Left out, the game only stops for you."}
      by-day: {type: number, default: encounter-chance, min: 0, max: 100, about: A percentage.}
      by-night: {type: number, default: by-day, min: 0, max: 100, about: A percentage.}

  watchkeeping:
    about: The roll to see an encounter coming. A journey calls for it, so you need not.
    tags: [journeys]
    params:
      events: {type: rule, default: none, about: The table to read afterwards.}
    on-start: be-awake
    lasts: 0 seconds # so that they are awake by the time of the roll
    then:
      - try-to-notice
      - if: result
        then: {tell: "{me} sees it in good time.", routine: true}
        else: {tell: "{me} is caught unawares."}
      - {if: events, start: events}
      - end

procedures:
  time-the-encounters:
    about: Settles in the morning the hours at which the day's and the night's encounters are rolled for.
    do:
      - let: {has-a-table: has(encounters)}
      - {within: running(leg), do: {if: events and not finished, set: {has-a-table: true}}}
      - if: has-a-table
        then:
          - hold:
              lasts: (die(8)) hours - 30 minutes
              then: [{roll-for-an-encounter: scout, is-night: false}, {release: this}]
            name: encounter-by-day
            ends-with: rule
          - let: {hour: die(8)}
          - hold:
              lasts: until(bedtime) + (hour) hours - 30 minutes
              then: [{roll-for-an-encounter: watch-at(hour), is-night: true}, {release: this}]
            name: encounter-by-night
            ends-with: rule

  roll-for-an-encounter:
    about: Uses the chance and the table of the leg that the party is on at that hour.
    params:
      watcher: {type: word}
      is-night: {type: flag}
    needs: travellers and this-leg and not has(delving)
    do:
      - let: {chosen: none}
      - within: running(encounters)
        do:
          if: terrain == journey.ground or (terrain == 'anywhere' and not chosen)
          set: {chosen: self}
      - let: {odds: "(chosen.by-night if is-night else chosen.by-day) if chosen else encounter-chance"}
      - if: (chosen or this-leg.events) and die(100) <= odds
        then: {meet: watcher, which: this-leg.events if this-leg.events else chosen.events}

  watch-at:
    about: Who has the watch in an hour of the night, from 1 to 8. They take equal turns, in order.
    params:
      hour: {type: whole}
    do:
      - let: {turn: (2 * hour - 1) * count(watchers) // 16, watcher: none}
      - within: watchers
        do: [{if: turn == 0, set: {watcher: me}}, {add: {turn: -1}}]
    gives: watcher

  meet:
    about: Stops for an encounter, has the watcher roll to notice it, and reads the table.
    params:
      watcher: {type: word}
      which: {type: rule}
    do:
      - {tell: "Something comes the party's way.", stops: true}
      - let: {on-watch: "those(able-travellers, me == watcher)"}
      - if: on-watch
        then: {within: on-watch, do: {start: watchkeeping, with: {events: which}}}
        else: [{tell: Nobody is on watch.}, {read-a-table: which}]

  read-a-table:
    about: Starts a table of encounters on the first of the travellers.
    params:
      which: {type: rule}
    needs: which
    do:
      - let: {first-met: none}
      - {within: travellers, do: {if: not first-met, set: {first-met: me}}}
      - {within: first-met, do: {start: which}}
