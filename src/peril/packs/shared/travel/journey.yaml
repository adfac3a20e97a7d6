# A journey walks the legs of the route, a stride at a time. A stride ends on the hour, at the end
# of a leg, or when something changes. What differs between games is in journey-defaults.yaml.
#
# A procedure is translated at each use and a stage only once, so each long procedure has one use.
formulas:
  travellers: those(party, not left-behind)
  party-is-held-up: >-
    staying or has(delving) or (not vessel-speed and (those(travellers, still-resting)
    or (those(travellers, hindrance) and not (carrying and those(travellers, not hindrance)))))
  weather-pace-felt: 1 if indoors else weather-pace
  bedtime: (sets-out + 24 hours - night-length) % 24 hours
  evening-length: 6 hours # from the forager's return to bedtime, on a day that is spent in camp

effects:
  rationed: {combine: any, about: Food or water of which only half a day's is taken.}

tags: [eating, drinking]

rules:
  journey:
    about: >-
      The party follows its route. It sets out each morning, finds its way and forages, and camps
      each night. It halts while anyone cannot go on.
    tags: [journeys]
    shared: true
    rulings:
      one-roll-a-day: >-
        The navigator and the forager roll as the party sets out, for the leg that it is then on.
      the-slowest-sets-the-pace: The party keeps together, and leaves only the dead and the benched.
      camps-after-arriving: At the end of the route it camps each night, until the journey is stopped.
    params:
      pace: {choices: [slow, normal, fast], default: normal}
      hours:
        type: number
        default: none
        min: 1
        max: 24
        about: Of travel each day. Left out, as many as need no forced march.
      sets-out: {default: 8 hours, min: 0, max: 23 hours, about: "The time of day, from midnight."}
      at-once: {default: false, about: "On the first day, sets out now and not in the morning."}
      mounted: {default: false, about: Everyone rides.}
      staying: {default: false, about: The party stays in camp until this is changed.}
      carrying: {default: false, about: "Those who cannot go on are carried, at half the speed."}
      navigator: &job {type: character, default: none, about: "Left out, whoever is best at it."}
      forager: *job
      lookout: *job
      foraging: {default: true, about: Whether anyone forages.}
      food-rations: {choices: [full, half], default: full}
      water-rations: {choices: [full, half], default: full}
      tents: {default: true, about: Whether the camp has shelter.}
      campfire:
        type: flag
        default: none
        about: Whether the camp has a fire. Left out, it has one wherever there is fuel.
      watches: {default: true, about: Whether the party takes turns to keep watch at night.}
    vars:
      this-leg: none
      ground: "'grassland'"
      on-a-road: false
      vessel-speed: 0
      gait: pace # what the ground and the slowest allow
      days-out: 0
      day-is-open: false
      has-begun: false # the day's rolls have been made
      has-navigated: false
      is-untold: false
      is-bedtime: false
      marched: 0 seconds # today
      walked: 0 # since the day was last told
      walked-earlier: 0 # today, before that
      stride: 0 seconds
      stride-speed: 0 # in feet an hour
      is-halted: true
      has-said-why: false
      is-late: false # it has waited today for someone to finish resting
      is-there: false
      guide: none
      gatherer: none
      scout: none
      watchers: none
      exposed-to: none # the hazard of the leg
      climate-given: none # to the weather
      height-given: 0
      by-water: false
      water-room: 0 # the most that the stores have held
      # The stores, for whoever shows the journey.
      food-in-store: none
      water-in-store: none
      magic-food: 0 # days for one, besides the stores
      food-each-day: 0
      water-each-day: 0
      food-taken: 0 # since the morning
      water-taken: 0
      load-carried: 0
      load-allowed: 0
      is-weighed: weigh-stores
      # What there is to tell of the day.
      crossing: none
      has-crossed: false # from one leg into another
      had-a-way: false # the last stride was on a road or on water
      leader: none
      finder: none
      gathered: 0
      finds-water: false
      met-water: false
    rationed: {eating: food-rations == 'half', drinking: water-rations == 'half'}
    on-start:
      - check-the-orders
      - {if: not has(leg), note: The route has no legs yet.}
      - set: {day-is-open: at-once}
    on-change: [check-the-orders, {go: taking-stock}]
    on-end:
      - {within: party, do: [fall-out, {if: exposed-to, stop: exposed-to}]}
      - end: camp or off-course or short-of-food or short-of-water
    parts:
      mornings:
        first: until(sets-out, true)
        every: until(sets-out)
        do:
          - set: {day-is-open: false} # a day of 24 hours ends as the next begins
          - go: halted
          - set: {has-begun: false, has-navigated: false, has-said-why: false, marched: 0 seconds}
          - set: {is-late: false}
          - set: {day-is-open: true, is-bedtime: false, food-taken: 0, water-taken: 0}
          - go: taking-stock
      evenings:
        first: until(bedtime)
        every: until(bedtime)
        do:
          - set: {is-bedtime: true}
          - if: day-is-open and not (stage == walking and hours != none)
            then: [{set: {day-is-open: false}}, {go: taking-stock}]
      day-in-camp: # it is told while everyone is still up, as a day on the march is
        hidden: true
        while: staying and is-untold
        lasts: max(until(bedtime) - evening-length, 0 seconds)
        then: {go: halted}
      turning-in:
        while: is-bedtime and (vessel-speed or not day-is-open) and not has(delving)
        on-start: [{set: {is-bedtime: false}}, {within: travellers, do: bed-down}]
      stores-change:
        hidden: true
        while: food-stored != food-in-store or water-stored != water-in-store
        on-start:
          - if: keeps-stores and food-in-store != none
            add:
              food-taken: max(food-in-store - food-stored, 0)
              water-taken: max(water-in-store - water-stored, 0)
          - set: {food-in-store: food-stored, water-in-store: water-stored, load-carried: stores-weight}
      magic-changes:
        hidden: true
        while: fed-by-magic != magic-food
        on-start: {set: {magic-food: fed-by-magic}}
      underground: {while: ground == 'underdark', has: [indoors]}
      waiting:
        while: day-is-open and party-is-held-up
        on-start: {go: taking-stock}
        on-end: {if: journey and day-is-open, go: taking-stock}
    stages:
      taking-stock:
        hidden: true
        on-start:
          - let: {was-there: is-there}
          - find-the-leg
          - hand-out-jobs
          - set: {food-each-day: food-used(), water-each-day: water-used()}
          - set: {load-allowed: load-limit(), is-weighed: weigh-stores}
          - {if: marched >= day-of-travel(), set: {day-is-open: false}}
          - let: {has-far-to-go: this-leg and day-is-open and travellers and not has(delving)}
          - let: {goes-on: has-far-to-go and not party-is-held-up}
          - {if: goes-on, set: {gait: best-pace, is-halted: false}}
          - if: has-far-to-go and not has-begun and (goes-on or not those(travellers, still-resting))
            then: begin-travel-day
          - if: goes-on
            then: [set-out, {go: walking}]
            else:
              - halt-the-party
              - go: halted
              - {if: is-there and not was-there, then: arrive}
              - pitch-camp
      walking:
        hidden: true
        on-start: [keep-in-step, plan-a-stride]
        lasts: stride
        inclusive: true # so that the hour is counted against each traveller first
        then:
          - go: between-strides
          - if: this-leg.finished or marched >= day-of-travel() or not travellers
            then: {go: taking-stock}
            else: {go: walking}
        on-end: cover-ground
      between-strides: {hidden: true, about: The last stride has been counted.}
      halted:
        hidden: true
        about: The party makes camp, unless it is only resting.
        on-start:
          if: >-
            is-untold
            and (is-there or not day-is-open or (staying and until(bedtime) <= evening-length))
          then: tell-the-day

procedures:
  check-the-orders:
    about: Refuses what the game cannot do.
    do:
      if: not has-half-rations and (food-rations == 'half' or water-rations == 'half')
      refuse: This game has no rule for half rations.

  find-the-leg:
    about: Finds the first leg that is not finished, and sees whether the party has arrived.
    do:
      - let: {next-leg: none, least: 0, any-behind: false}
      - within: running(leg)
        do:
          if: finished
          then: {set: {any-behind: true}}
          else: {if: next-leg == none or order < least, set: {next-leg: self, least: order}}
      - {if: next-leg.name != this-leg.name, then: reach-a-landmark}
      - set: {this-leg: next-leg}
      - if: exposed-to and exposed-to != this-leg.hazard
        then: [{within: party, do: {stop: exposed-to}}, {set: {exposed-to: none}}]
      - if: this-leg
        then:
          - set:
              ground: this-leg.terrain
              on-a-road: this-leg.road
              vessel-speed: this-leg.mph if this-leg.mph else 0
              by-water: this-leg.water == 'plenty'
              met-water: met-water or this-leg.water == 'plenty'
              is-there: false
          - go-astray: 0 # the leg may have been shortened
          - follow-the-climate
          - {within: "those(party, arrived)", do: {end: arrived}}
      - {if: any-behind and not this-leg, set: {is-there: true}}

  arrive:
    about: Marks the travellers as having arrived, and stops for the GM.
    needs: travellers
    do:
      - {within: travellers, do: {start: arrived}}
      - {within: running(the-route), do: {tell: The party has arrived., stops: true}}

  day-of-travel:
    about: How long the party travels today.
    do:
      - let: {most: hours if hours else 24}
      - if: not hours
        within: travellers
        do: {set: {most: "min(most, usual-hours)"}}
    gives: (round(most * 60)) minutes

  set-out:
    about: Breaks camp, and has the navigator roll, if that is yet to be done.
    do:
      - {if: camp, end: camp}
      - set: {is-untold: true, has-said-why: false}
      - {if: not has-navigated, then: find-the-way}

  keep-in-step:
    about: Sets the pace for a stride, and has those march who can.
    do:
      - set: {gait: best-pace}
      - within: travellers
        do: {if: vessel-speed or hindrance, then: fall-out, else: fall-in}

  plan-a-stride:
    about: Works out the party's speed, and how long it will be until that is looked at again.
    do:
      - let: {slowest: round((vessel-speed if vessel-speed else 1000) * feet-per-mile)}
      - if: not vessel-speed
        then:
          - within: those(travellers, not hindrance)
            do: {set: {slowest: "min(slowest, round(ground-speed * weather-pace-felt * feet-per-mile))"}}
          - if: those(travellers, hindrance) or (weigh-stores and stores-weight > load-allowed)
            set: {slowest: slowest // 2}
      - set: {stride-speed: "max(slowest, 1)"}
      - let: {to-go: as-distance(this-leg.miles) - this-leg.covered}
      - let: {to-the-end: "(max(to-go // true-speed, 1)) seconds"}
      - set: {stride: "min(to-the-end, 1 hour - marched % 1 hour, day-of-travel() - marched)"}

  cover-ground:
    about: Counts the stride that has just been made.
    do:
      - let: {seconds-gone: elapsed // 1 second, gaining: true-speed}
      - add: {marched: elapsed, walked: stride-speed * seconds-gone}
      - let: {place-name: this-leg.spelling if this-leg.spelling else this-leg.name}
      - if: seconds-gone > 0
        set:
          has-crossed: has-crossed or (crossing and crossing != place-name)
          crossing: place-name
          had-a-way: on-a-road or ground == 'waterborne'
      - if: seconds-gone > 0 and marched % 1 hour == 0 seconds and not vessel-speed
        within: those(travellers, not hindrance and marched > (usual-hours) hours)
        do: push-on
      - within: this-leg
        do:
          - add: {covered: gaining * seconds-gone}
          - if: seconds-gone > 0 and covered + gaining > as-distance(miles)
            set: {covered: "max(covered, as-distance(miles))", finished: true}
      - go-astray: (stride-speed - gaining) * seconds-gone
      - {if: this-leg.finished, then: reach-a-landmark}

  halt-the-party:
    about: Stops the march, and says why if someone cannot go on.
    do:
      - {if: not is-halted, within: party, do: fall-out}
      - set: {is-halted: true}
      - if: this-leg and day-is-open and not (staying or has(delving) or has-said-why)
        within: those(travellers, hindrance and not still-resting)
        do: [{alert: "cannot go on, being {hindrance}"}, {set: {has-said-why: true}}]
      - if: this-leg and day-is-open and not (staying or has(delving) or has-begun or is-late)
        within: those(travellers, still-resting)
        do:
          - note: is still resting, so the party waits; to set out on time, stop that rest
          - set: {is-late: true}
