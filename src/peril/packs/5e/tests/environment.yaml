deep water tires those with no swim speed:
  covers: deep-water
  party: [{name: Ada}, {name: Eel, stats: {swim-speed: 30}}]
  dice: {d20: [10, 9]}
  plan:
    - start: deep-water
    - wait: 2 hours
    - {expect: {exhaustion: 0}, who: [Eel]}
  expect: {exhaustion: 1}

each failure in extreme cold makes the next hour harder:
  covers: extreme-cold
  stats: {constitution-save: 2}
  dice: {d20: [8, 7, 9, 12]}  # 10, 9, 11 - 2, 14 - 4
  plan: [{start: extreme-cold}, {wait: 4 hours}, {stop: extreme-cold}, {wait: 1 day}]
  expect: {exhaustion: 2}

resistance or immunity to cold needs no roll:
  covers: extreme-cold
  party: [{name: Ada, gear: [{resistance: cold}]}, {name: Bo, gear: [{immunity: cold}]}]
  plan: [{start: extreme-cold}, {wait: 1 day}]
  expect: {exhaustion: 0}

cold is extreme only at 0 fahrenheit or below:
  covers: extreme-cold
  dice: {d20: 1}
  plan:
    - {start: extreme-cold, with: {celsius: 0}}
    - wait: 5 hours
    - {start: extreme-cold, with: {celsius: -18}}
    - wait: 1 hour
  expect: {exhaustion: 1}

the heat's dc rises from 5 by 1 an hour:
  covers: extreme-heat
  dice: {d20: [5, 6, 7, 7]}
  plan:
    - start: extreme-heat
    - wait: 3 hours
    - expect: {exhaustion: 0}
    - wait: 1 hour
  expect: {exhaustion: 1}

armor gives disadvantage against heat and nothing else:
  covers: extreme-heat
  party: [{name: Ada, gear: [medium-armor]}, {name: Bo, gear: [heavy-armor]}]
  dice: {d20: [20, 4, 4, 20]}
  plan:
    - expect: {chance(save(constitution)): 55}
    - start: extreme-heat
    - wait: 1 hour
  expect: {exhaustion: 1, "count(those(party, exhausted))": 2}

water, mild air or fire resistance keeps off the heat:
  covers: extreme-heat
  party: [{name: Ada}, {name: Bo}, {name: Cy, gear: [{resistance: fire}]}]
  plan:
    - {start: extreme-heat, with: {water: true}, who: [Ada]}
    - {start: extreme-heat, with: {fahrenheit: 99}, who: [Bo]}
    - {start: extreme-heat, who: [Cy]}
    - wait: 1 day
  expect: {party.exhausted: false}

frigid water is harmless for a minute per point of constitution:
  covers: frigid-water
  stats: {constitution: 12}
  dice: {d20: [8, 11]}  # 9, then 12 - 2
  plan:
    - start: frigid-water
    - wait: 12 minutes 59 seconds
    - expect: {exhaustion: 0}
    - wait: 61 seconds
  expect: {exhaustion: 1}

the cold-adapted swim in frigid water unharmed:
  covers: frigid-water
  gear: [cold-adapted]
  plan: [{start: burning}, {start: frigid-water}, {wait: 1 hour}]
  expect: {exhaustion: 0, burning: false}

heavy snow hinders perception, and heavy rain puts out fire too:
  covers: heavy-precipitation
  plan:
    - start: burning
    - {start: heavy-precipitation, with: {kind: snow}}
    - expect: {burning: true, lightly-obscured: true, chance(check(perception)): 30.25}
    - {start: heavy-precipitation, with: {kind: rain}}
  expect: {burning: false, chance(check(insight)): 55}

at altitude four hours of travel use up the day:
  covers: high-altitude
  dice: {d20: 11}  # the fifth hour counts as the tenth, for DC 12
  plan:
    - start: high-altitude
    - start: travel
    - wait: 4 hours
    - expect: {hours-travelled: 8, exhaustion: 0}
    - wait: 1 hour
  expect: {exhaustion: 1}

lower down an hour is an hour:
  covers: high-altitude
  plan: [{start: high-altitude, with: {metres: 3000}}, {start: travel}, {wait: 8 hours}]
  expect: {hours-travelled: 8}

thirty days acclimate a creature, but not for heights above 20,000 feet:
  covers: high-altitude
  plan:
    - start: high-altitude
    - wait: 29 days
    - expect: {travel-cost: 2}
    - wait: 1 day
    - expect: {travel-cost: 1}
    - {start: high-altitude, with: {feet: 20001}}
    - wait: 60 days
  expect: {travel-cost: 2}

a native acclimates at any height:
  covers: high-altitude
  plan: [{start: high-altitude, with: {feet: 25000, native: true}}, {wait: 30 days}]
  expect: {travel-cost: 1}

slippery ice needs a save on entry and on each turn:
  covers: slippery-ice
  stats: {dexterity: 14}
  dice: {d20: [8, 7, 8]}
  plan:
    - start: slippery-ice
    - expect: {prone: false, difficult-terrain: true, feet-per-turn: 15}
    - wait: 1 minute
    - expect: {prone: true}
    - do: stand-up
    - wait: 1 round
  expect: {prone: false}

strong wind spoils ranged weapons and flames, and a sandstorm spoils perception:
  covers: strong-wind
  plan:
    - start: burning
    - start: strong-wind
    - expect:
        burning: false
        chance(attack(0, ranged, weapon)): 30.25
        chance(attack(0, ranged, spell)): 55
        chance(check(perception)): 55
    - {start: strong-wind, with: {sandstorm: true}}
  expect: {chance(check(perception)): 30.25}

a flier that does not land falls:
  covers: strong-wind
  dice: {d6: 2}
  plan:
    - {start: strong-wind, with: {flying-at: 30}}
    - wait: 1 round
    - expect: {hp: 10}
    - {start: strong-wind, with: {flying-at: 30, lands: false}}
    - wait: 1 minute
  expect: {hp: 10 - 3 * 2}

thin ice bears its tolerance, and one pound more drops everyone on it:
  covers: thin-ice
  party: [{name: Ada, stats: {weight: 150}}, {name: Bo}, {name: Cy}]
  dice: {d10: 5}
  plan:
    - {start: thin-ice, who: [Ada]}
    - expect: {frigid-water: false}
    - {start: thin-ice, with: {pounds: 1}, who: [Bo]}
    - {expect: {frigid-water: true}, who: [Ada, Bo]}
    - {expect: {frigid-water: false}, who: [Cy]}

crossing one at a time puts each on a new square:
  covers: thin-ice
  party: [{name: Ada, stats: {weight: 150}}, {name: Bo, stats: {weight: 150}}]
  dice: {3d10: [15, 14]}
  plan:
    - {start: thin-ice, who: [Ada]}
    - {stop: thin-ice, who: [Ada]}
    - {start: thin-ice, who: [Bo]}
    - {expect: {frigid-water: true}, who: [Bo]}
  expect: {frigid-water: false}

a drink puts the heat's dc back to 5:
  covers: extreme-heat
  dice: {d20: [5, 6, 5]}
  plan:
    - start: extreme-heat
    - wait: 2 hours
    - {start: extreme-heat, with: {water: true}}
    - {start: extreme-heat, with: {water: false}}
    - wait: 1 hour
  expect: {exhaustion: 0}

weather that calls for no saves says why:
  covers: [extreme-cold, extreme-heat]
  gear: [{resistance: fire}]
  plan: [{start: extreme-cold, with: {fahrenheit: 5}}, {start: extreme-heat}, {wait: 1 day}]
  expect: {exhaustion: 0}
  says: [needs no saves above 0 °F, is proof against the heat]

the ice in one place bears only those who are there:
  covers: thin-ice
  places: {lake: [], pond: []}
  party:
    - {name: Ada, place: lake, stats: {weight: 150}}
    - {name: Bo, place: pond, stats: {weight: 150}}
  dice: {3d10: [15, 14]}
  plan: [start: thin-ice, {expect: {frigid-water: true}, who: Bo}]
  expect: {frigid-water: false}

a place's own ice stays broken for the next to come:
  covers: thin-ice
  places: {lake: [{start: ice-sheet, with: {tolerance: 100}}, thin-ice], shore: []}
  party:
    - {name: Ada, place: shore, stats: {weight: 50}}
    - {name: Bo, place: shore, stats: {weight: 150}}
  plan: [{move: lake, who: Bo}, {move: shore, who: Bo}, {move: lake, who: Ada}]
  expect: {frigid-water: true}

a temperature on one scale takes the place of one on the other:
  dice: {d20: 1}
  plan:
    - {start: extreme-cold, with: {fahrenheit: -10}}
    - {start: extreme-cold, with: {celsius: 20}}
    - {start: extreme-heat, with: {fahrenheit: 120}}
    - {change: extreme-heat, with: {celsius: 20}}
    - wait: 3 hours
  expect: {extreme-cold.fahrenheit: 68, extreme-heat.fahrenheit: 68, exhaustion: 0}

a height in metres takes the place of one in feet:
  plan:
    - {start: high-altitude, with: {feet: 15000}}
    - {change: high-altitude, with: {metres: 304.8}}
    - expect: {high-altitude.feet: 1000, travel-cost: 1}
    - {change: high-altitude, with: {feet: 12000}}
    - expect: {travel-cost: 2}
    - {start: high-altitude, with: {metres: 0}}
  expect: {high-altitude.feet: 0, travel-cost: 1}

ice gives way when the load on it is raised:
  plan:
    - {start: ice-sheet, with: {tolerance: 250}}
    - {start: thin-ice, with: {pounds: 200}}
    - expect: {frigid-water: false}
    - {change: thin-ice, with: {pounds: 300}}
  expect: {frigid-water: true}

ice gives way when what it bears is lowered:
  plan:
    - {start: ice-sheet, with: {tolerance: 250}}
    - {start: thin-ice, with: {pounds: 200}}
    - {change: ice-sheet, with: {tolerance: 150}}
  expect: {frigid-water: true}
