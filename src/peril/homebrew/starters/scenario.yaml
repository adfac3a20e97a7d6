# Who the party is, and what they walk into. Try `peril run` and `peril odds` on this file.
title: Across the fen
system: $system # or the path of a pack of your own

party: # or the path of a spreadsheet
  - name: Scout
    stats: {} # `peril rules` lists a game's stats; any left out take an ordinary value
  - name: Porter
    count: 2

# Rules for this scenario alone, written as in a pack.
rules:
  leeches:
    about: A little blood for each hour in the water.
    every: 1 hour
    do:
      - damage: {$track: 1d2}

plan:
  - start: leeches
  - wait: 2 hours
  - stop: leeches
    who: [Scout]
  - wait: 1 hour
