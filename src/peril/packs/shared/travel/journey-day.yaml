# How a day of a journey begins, and how it is told when it is over.
settings:
  rain-for-a-day:
    default: 15
    min: 0
    basis: assumed
    about: >-
      The millimetres of rain from which each traveller catches a day's water. With 0, none is caught.

formulas:
  "miles-as-told(distance)": round(as-miles(distance)) if as-miles(distance) >= 2 else as-miles(distance)
  under-the-sky: the-weather and ground != 'underdark'
  rain-falls: the-weather.sky in ['light-rain', 'steady-rain', 'heavy-rain']
  rain-caught: >- # in days of water for one
    count(travellers) * the-weather.millimetres // rain-for-a-day
    if rain-for-a-day > 0 and under-the-sky and rain-falls else 0

rules:
  short-of-food:
    about: Stops the day in camp, while there is time to act, when the food is about to run out.
    tags: [journeys]
    shared: true
    hidden: true
    params: &when-it-goes
      tonight: {default: true, about: Whether it runs out before the party next sets out.}
    on-start:
      if: food-stored > 0
      then:
        if: tonight
        then: {tell: The food in store runs out tonight., stops: true}
        else: {tell: The food in store runs out tomorrow., stops: true}
      else: {tell: There is no food in store for tonight., stops: true}

  short-of-water:
    about: Stops the day in camp, while there is time to act, when the water is about to run out.
    tags: [journeys]
    shared: true
    hidden: true
    params: *when-it-goes
    on-start:
      if: water-stored > 0
      then:
        if: tonight
        then: {tell: The water in store runs out tonight., stops: true}
        else: {tell: The water in store runs out tomorrow., stops: true}
      else: {tell: There is no water in store for tonight., stops: true}

procedures:
  begin-travel-day:
    about: Rolls for food, times the encounters, and exposes everyone to the leg's hazard.
    do:
      - set: {has-begun: true, is-untold: true, walked-earlier: 0}
      - {if: keeps-stores, set: {water-room: "max(water-room, water-stored)"}}
      - add: {days-out: 1}
      - find-food
      - time-the-encounters
      - set: {exposed-to: this-leg.hazard}
      - {if: exposed-to, within: travellers, do: {start: exposed-to}}

  follow-the-climate:
    about: >-
      Starts the weather, and changes it where a leg has another climate or height. If no climate has
      been given, the terrain suggests one.
    do:
      - let:
          likely: >-
            'arctic' if ground == 'arctic' else 'desert' if ground == 'desert'
            else 'rainforest' if ground == 'jungle' else 'temperate'
      - let: {is-new: this-leg.climate and this-leg.climate != climate-given}
      - if: is-new or not (the-weather or climate-given)
        then:
          - set: {climate-given: this-leg.climate if is-new else likely}
          - {start: the-weather, with: {climate: climate-given}}
      - if: the-weather and this-leg.height != height-given
        then:
          - set: {height-given: this-leg.height}
          - {start: the-weather, with: {height: height-given}}

  distance-to-go:
    about: What is truly left of the route.
    do:
      - let: {ahead: 0}
      - {within: running(leg), do: {if: not finished, add: {ahead: as-distance(miles) - covered}}}
    gives: ahead

  tell-the-day:
    about: Adds what was found to the stores, and tells the day in a few lines.
    do:
      - tell-the-miles
      - {if: under-the-sky and weather == rolled, then: tell-the-sky}
      - {if: finder, then: tell-the-foraging}
      - {if: keeps-stores and travellers, then: [fill-the-skins, {tell-the-stores: result}]}
      - add: {walked-earlier: walked}
      - set: {walked: 0, crossing: none, has-crossed: false, leader: none, is-untold: false}
      - set: {finder: none, gathered: 0, met-water: false}

  tell-the-miles:
    about: >-
      Says how far the party believes that it has come, and who led it. A lost party is not told of
      more miles than its leg would hold.
    do:
      - let:
          too-hopeful: off-course.mistaken if off-course else 0
          is-overdue: off-course and off-course.wasted > off-course.mistaken
      - let: {believed: "max(distance-to-go() - too-hopeful, as-distance(1))"}
      - let: {far: miles-as-told(walked), left: round(as-miles(believed))}
      - let: {way: "'and-reaches' if has-crossed else 'along' if had-a-way else 'through'"}
      - table: 1 if walked == 0 else 2 if not this-leg else 3 if is-overdue else 4 if leader else 5
        rows:
          1: {tell: The party goes no further today.}
          2: {tell: "The party covers {far} mile(s) {way} {crossing}."}
          3: {tell: "The party presses on {way} {crossing}, with about {left} mile(s) to go."}
          4: {tell: "{leader} leads the party {far} mile(s) {way} {crossing}, with about {left} to go."}
          5: {tell: "The party covers {far} mile(s) {way} {crossing}, with {left} to go."}
      - if: walked-earlier > 0 and not is-overdue
        then: {tell: "That makes {miles-as-told(walked-earlier + walked)} mile(s) today.", routine: true}

  tell-the-sky:
    about: Says what the day's weather has been. Journals keep it only if it slowed the party.
    do:
      - let: {sky: the-weather.sky, warmest: the-weather.high}
      - let: {warmest-f: in-fahrenheit(warmest), is-easy: "skies(sky, pace) == 1"}
      - if: the-weather.millimetres == 0
        then: {tell: "It is {sky}, and reaches {warmest} °C ({warmest-f} °F).", routine: true}
        else:
          if: the-weather.falls == 'by-night'
          then:
            tell: "It reaches {warmest} °C ({warmest-f} °F), with {sky} only by night."
            routine: true
          else: {tell: "There is {sky}, at {warmest} °C ({warmest-f} °F).", routine: is-easy}

  tell-the-foraging:
    about: Says what the forager has found, and adds it to the stores.
    do:
      if: gathered == 0
      then: {tell: "{finder} forages, and finds nothing.", routine: true}
      else:
        - stock-up: gathered * food-portion
          more-water: gathered * water-portion if finds-water else 0
        - if: finds-water
          then: {tell: "{finder} finds {gathered} day(s) of food and water for one person.", routine: true}
          else: {tell: "{finder} finds {gathered} day(s) of food for one person.", routine: true}

  fill-the-skins:
    about: >-
      Adds the water of a river or of the rain, up to the most that the stores have held, or at least
      a day's. It gives whether any rain was caught.
    do:
      - let: {room: "max(water-room, water-used()) - water-stored"}
      - let: {drawn: "room if met-water else min(room, rain-caught * water-portion)"}
      - {if: drawn > 0, stock-up: 0, more-water: drawn}
    gives: drawn > 0 and not met-water

  tell-the-stores:
    about: >-
      Says for how many whole days there is food and water, once today's have been had, and warns if
      either will run out before the next camp.
    params:
      with-rain: {type: flag}
    do:
      - let: {daily-food: food-used(), daily-drink: water-used()}
      - let: {guests: "0 if is-there else min(fed-by-magic, count(travellers))"}
      - let:
          food-ahead: 0 if is-there else daily-food * (count(travellers) - guests) / count(travellers)
          water-ahead: 0 if is-there else daily-drink
      - let: {food-due: "max(food-ahead - food-taken, 0)", water-due: "max(water-ahead - water-taken, 0)"}
      - let: {eaten: "max(ceil(daily-food * 100), 1)", drunk: "max(ceil(daily-drink * 100), 1)"}
      - let:
          fed: floor(max(food-stored - food-due, 0) * 100) // eaten
          watered: floor(max(water-stored - water-due, 0) * 100) // drunk
      - {if: guests > 0, tell: "Food made by magic feeds {guests} of the party today."}
      - table: 1 if fed == 0 else 2 if met-water else 3 if watered == 0 else 4 if with-rain else 5
        rows:
          1:
            if: food-stored > 0
            then: {tell: There is too little food for another day., routine: true}
            else: {tell: There is no food left., routine: true}
          2: {tell: "There is food for {fed} day(s), and plenty of water to be had.", routine: true}
          3: {tell: "There is food for {fed} day(s), but too little water for another.", routine: true}
          4: {tell: "There is food for {fed} day(s), and with the rain, water for {watered}.", routine: true}
          5: {tell: "There is food for {fed} day(s), and water for {watered}.", routine: true}
      - if: fed == 0 and not met-water
        then:
          if: watered == 0
          then: {tell: There is too little water for another day., routine: true}
          else: {tell: "There is water for {watered} day(s).", routine: true}
      - if: with-rain and (fed == 0 or watered == 0)
        then: {tell: The party has caught some rain., routine: true}
      - if: food-ahead > 0 and food-stored <= heaviest-day(food-ahead)
        then: {if: not short-of-food, start: short-of-food, with: {tonight: food-stored <= food-due}}
        else: {end: short-of-food}
      - if: water-ahead > 0 and water-stored <= heaviest-day(water-ahead) and not met-water
        then: {if: not short-of-water, start: short-of-water, with: {tonight: water-stored <= water-due}}
        else: {end: short-of-water}
