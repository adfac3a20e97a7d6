a latecomer meets the place's clock:
  places: {cellar: [flood], loft: []}
  party: [{name: A, place: loft}]
  plan: [wait: 3 hours, expect: {weary: false}, move: cellar]
  expect: {flood.depth: 3, weary: true, test(grit): 50 - 10 - 3}

what a place runs stays there:
  places: {cellar: [flood], loft: []}
  party: [{name: A, place: cellar}, {name: B, place: cellar}]
  plan:
    - wait: 3 hours
    - {move: loft, who: A}
    - wait: 1 hour
    - {expect: {health: 20 - 4, weary: true}, who: B}
  expect: {health: 20 - 3, weary: false, flood: false, test(grit): 50}

each place has a clock of its own:
  places: {cellar: [flood], crypt: []}
  party: [{name: A, place: cellar}]
  plan:
    - wait: 2 hours
    - {start: flood, place: crypt}
    - wait: 1 hour
    - expect: {flood.depth: 3}
    - move: crypt
  expect: {flood.depth: 1}

a place's handlers answer only those who are there:
  places: {cellar: [flood], loft: []}
  party: [{name: A, place: cellar}, {name: B, place: loft}]
  plan: [{damage: {health: 6}, as: flame}, {expect: {health: 14}, who: B}]
  expect: {health: 20}

to stop or change it from within is to do so for the place:
  places: {cellar: [flood], crypt: [flood]}
  party: [{name: A, place: cellar}, {name: B, place: crypt}]
  plan:
    - {start: flood, with: {rate: 2}, who: A}
    - {stop: flood, who: B}
    - wait: 1 hour
    - {expect: {flood: false}, who: B}
  expect: {flood.depth: 2}

a benched character does not stop the place's clock:
  places: {cellar: [flood]}
  party: [{name: A, place: cellar}]
  plan: [start: benched, wait: 2 hours]
  expect: {flood.depth: 2}

a change to a place's hazard is no new exposure, and is there for the next visitor:
  places: {hall: [{start: tank, with: {spare: 2}}], yard: []}
  party: [{name: A, place: hall}, {name: B, place: yard}]
  plan:
    - wait: 5 minutes
    - {change: tank, with: {air: 1 hour}, place: hall}
    - {move: hall, who: B}
    - {expect: {tank.remaining: 1 hour, tank.spare: 2}, who: B}
    - expect: {tank.remaining: 55 minutes, surrounds('tank'): true}
    - move: yard
  expect: {tank: false}

a place's hazard can be lifted for one character:
  places: {ice: [frost]}
  party: [{name: A, place: ice}, {name: B, place: ice}]
  plan:
    - wait: 90 minutes
    - {stop: frost, place: ice, who: A}
    - wait: 30 minutes
    - {expect: {health: 18}, who: B}
  expect: {health: 19}

a place can be added on the way:
  places: {hall: []}
  plan: [new-place: ice, {start: frost, place: ice}, move: ice, wait: 1 hour]
  expect: {health: 19}

an event keeps the world's time for someone who was benched:
  plan:
    - {after: 5 hours, then: [start: frost]}
    - start: benched
    - wait: 4 hours
    - stop: benched
    - wait: 1 hour
  expect: {frost: true}

an event's time is rolled once:
  party: [{name: A}, {name: B}]
  dice: {d6: [2, 6]}
  plan: [{after: 1d6 hours, then: [start: weary]}, wait: 2 hours, {expect: {weary: true}, who: B}]
  expect: {weary: true}

a routine passes over the benched:
  plan: [{every: 1 hour, then: [add: {tally: 1}]}, start: benched, wait: 150 minutes, stop: benched,
         wait: 30 minutes]
  expect: {tally: 1}

a routine can be cancelled for one character:
  party: [{name: A}, {name: B}]
  plan:
    - {every: 1 hour, name: toll, then: [add: {tally: 1}]}
    - wait: 1 hour
    - {cancel: toll, who: A}
    - wait: 2 hours
    - {expect: {tally: 3}, who: B}
  expect: {tally: 1}

nobody is treated from another place, unless the GM insists:
  places: {hall: [], yard: []}
  party: [{name: A, place: hall}, {name: B, place: yard}]
  dice: {d100: 1}
  plan:
    - damage: {health: 10}
    - {do: bandage, who: A, by: B}
    - expect: {health: 10}
    - {do: bandage, who: A, by: B, from-afar: true}
  expect: {health: 15}
  says: [who is in another place]

an event can set another:
  plan: [{after: 1 hour, then: [{after: 2 hours, then: [damage: {health: 2}]}]}, wait: 3 hours]
  expect: {health: 18}

so can a routine, each time, for some of the party:
  party: [{name: A}, {name: B}]
  plan:
    - daily: "08:00"
      who: A
      then: [start: weary, {after: 8 hours, then: [stop: weary, add: {tally: 1}]}]
    - wait: 3 days
    - {expect: {tally: 0}, who: B}
  expect: {tally: 3, weary: false}

an event can cancel a routine, or set off a reaction:
  party: [{name: A}, {name: B}]
  plan:
    - {every: 1 hour, name: toll, then: [add: {tally: 1}]}
    - {after: 150 minutes, then: [cancel: toll, {when: anyone weary, then: [damage: {health: 1}]}]}
    - wait: 5 hours
    - {start: weary, who: B}
  expect: {tally: 2, health: 19}

a reaction can set an event, and cancel a routine for whoever reacts:
  party: [{name: A}, {name: B}]
  plan:
    - {every: 1 hour, name: toll, then: [add: {tally: 1}]}
    - {when: weary, then: [cancel: toll, {after: 1 hour, then: [damage: {health: 1}]}]}
    - {start: weary, who: A}
    - wait: 2 hours
    - {expect: {tally: 2, health: 20}, who: B}
  expect: {tally: 0, health: 19}

the party's reaction can set an event that changes a store once:
  party: [{name: A}, {name: B}]
  plan:
    - start: larder
    - {when: anyone weary, then: [{after: 1 hour, then: [add: {larder.food: 5}, add: {tally: 1}]}]}
    - {start: weary, who: B}
    - wait: 2 hours
  expect: {larder.food: 5, tally: 1}

the party's reaction can give a place a hazard:
  places: {ice: []}
  party: [{name: A, place: ice}, {name: B}]
  plan: [{when: anyone weary, then: [{start: frost, place: ice}]}, {start: weary, who: B}, wait: 1 hour]
  expect: {health: 19}

a hazard that is started in a place again strikes again:
  places: {hall: []}
  party: [{name: A, place: hall}]
  dice: {d6: 2}
  plan: [{every: 1 hour, then: [{start: blast, place: hall}]}, wait: 3 hours]
  expect: {health: 20 - 3 * 2}

two characters can each have a routine by one name:
  party: [{name: A}, {name: B}]
  plan:
    - {every: 1 hour, name: dose, who: A, then: [add: {tally: 1}]}
    - {every: 90 minutes, name: dose, who: B, then: [add: {tally: 1}]}
    - wait: 3 hours
    - {expect: {tally: 2}, who: B}
  expect: {tally: 3}

a name given again for one character replaces the party's routine for them alone:
  party: [{name: A}, {name: B}]
  plan:
    - {every: 1 hour, name: dose, then: [add: {tally: 1}]}
    - {every: 3 hours, name: dose, who: A, then: [add: {tally: 1}]}
    - wait: 3 hours
    - {expect: {tally: 3}, who: B}
  expect: {tally: 1}

a reaction replaces a routine by the same name:
  plan:
    - {every: 1 hour, name: dose, then: [add: {tally: 1}]}
    - {when: weary, name: dose, then: [stop: weary]}
    - wait: 3 hours
  expect: {tally: 0}

one character's routine keeps the world's time, and passes over them on the bench:
  party: [{name: A}, {name: B}]
  plan:
    - {every: 1 hour, who: A, then: [add: {tally: 1}]}
    - start: benched
    - wait: 150 minutes
    - stop: benched
    - wait: 30 minutes
  expect: {tally: 1}

whoever a routine leaves out is left out of the events that it sets:
  party: [{name: A}, {name: B}, {name: C}]
  plan:
    - {every: 2 hours, name: toll, then: [{after: 1 hour, then: [add: {tally: 1}]}]}
    - {cancel: toll, who: A}
    - {start: benched, who: B}
    - wait: 3 hours
    - {expect: {tally: 0}, who: B}
    - {expect: {tally: 1}, who: C}
  expect: {tally: 0}

a reaction to everyone that an event sets waits for them all:
  party: [{name: A}, {name: B}]
  plan:
    - {start: weary, who: A}
    - {after: 1 hour, then: [{when: everyone weary, then: [add: {tally: 1}]}]}
    - wait: 2 hours
    - expect: {tally: 0}
    - {start: weary, who: B}
  expect: {tally: 1}

one character's event starts a place's hazard once, however deep:
  places: {hall: []}
  party: [{name: A, place: hall}, {name: B}]
  dice: {d6: 2}
  plan:
    - after: 1 hour
      who: A
      then: [{start: blast, place: hall}, {after: 1 hour, then: [{start: blast, place: hall}]}]
    - wait: 2 hours
  expect: {health: 20 - 2 * 2}
