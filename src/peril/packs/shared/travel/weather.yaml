# The world's weather, a day at a time and in four parts of the day.
settings:
  weather:
    default: rolled
    choices: [rolled, fair]
    basis: assumed
    about: Whether the weather is rolled, or every day is mild, dry and calm.
  weather-month:
    default: 5
    type: whole
    min: 1
    max: 12
    basis: assumed
    about: The month in which a game without a calendar begins, where 1 is the coldest.

tables:
  skies:
    about: The least millimetres of water that each sky brings, and the share of speed it leaves.
    basis: assumed
    rows:
      "clear, cloudy": {least: 0, pace: 1}
      "light-rain, light-snow": {least: 1, pace: 1}
      steady-rain: {least: 5, pace: 1}
      heavy-rain: {least: 20, pace: 0.75}
      steady-snow: {least: 3, pace: 0.75}
      heavy-snow: {least: 8, pace: 0.5}
  wind-force:
    about: The wind's name, by its speed in km/h. A strong wind is one of 20 miles an hour.
    basis: assumed
    rows:
      "< 12": "'little-wind'"
      "< 32": "'a-breeze'"
      "< 62": "'a-strong-wind'"
      else: "'a-gale'"

formulas:
  "in-fahrenheit(degrees)": round(degrees * 1.8 + 32)
  weather-pace: >-
    min(skies(the-weather.overhead, pace), 0.75 if wind-force(the-weather.kph) == 'a-gale' else 1)
    if the-weather else 1

rules:
  the-weather:
    like: in-a-climate
    about: >-
      Temperature, wind, rain and snow for a climate and the time of year, which come in spells.
      Everyone who is not indoors meets the game's own hazards for them.
    tags: [outdoors]
    shared: true
    ambient: true
    rulings:
      four-parts-of-a-day: >-
        The afternoon is at the day's high, the six hours after midnight are at its low, and the
        morning and evening are midway.
      snow-or-rain: It snows on a day whose mean is at or below freezing.
    params:
      metres:
        {type: number, default: none, min: 0, max: 9000, instead-of: height, about: Or in feet.}
      height:
        type: number
        default: round(metres / 0.3048) if metres else 0
        min: 0
        max: 30000
        about: In feet above the sea.
    vars:
      # The dice, of which each day keeps some from the days before.
      rolled-for: -1
      warmth: 0
      warmth-before: 0
      warmth-earlier: 0
      gust: 0
      gust-before: 0
      dampness: 0
      downfall: 1
      timing: 1
      # The day.
      day: today(number)
      twelfth: 1
      high: 0
      low: 0
      kph: 0
      millimetres: 0
      sky: "'clear'"
      falls: "'day-and-night'"
      is-stale: true # so that the day is worked out afresh
      is-overruled: false
      is-humid: false
      is-sandy: false
      # The present part of it.
      celsius: 0
      overhead: "'clear'"
      span: 0 seconds
    has: [out-in-the-weather]
    gauges: {sky: overhead, air-temperature: celsius, wind: kph}
    on-change: renew-the-weather
    stages:
      part-of-the-day:
        hidden: true
        on-start:
          - if: is-stale or day != today(number)
            then: [{set: {day: today(number), is-stale: false}}, find-the-weather]
          - settle-the-hour
        lasts: span
        inclusive: true # so that its last hour counts against those who were out in it
        then: {go: part-of-the-day}

procedures:
  work-out-the-weather:
    about: Finds a day's weather from its dice and from what the GM has said of it.
    do:
      - set: {high: 18, low: 12, kph: 0, millimetres: 0, sky: "'clear'", is-overruled: false}
      - {if: weather == rolled and rolled-for == day, then: read-the-dice}
      - let: {this-day: day, said: none}
      - {within: running(overruled-weather), do: {if: day == this-day, set: {said: self}}}
      - if: said
        then:
          - let: {day-to-night: high - low}
          - if: said.high != none or said.low != none
            set:
              high: said.low + day-to-night if said.high == none else said.high
              low: said.high - day-to-night if said.low == none else said.low
          - {if: millimetres > 0, then: name-the-downfall}
          - if: said.sky
            set: {sky: said.sky, millimetres: "skies(said.sky, least)", falls: "'day-and-night'"}
          - {if: said.kph != none, set: {kph: said.kph}}
          - set:
              is-overruled: said.sky or said.kph != none or said.high != none or said.low != none

  find-the-weather:
    about: Rolls the day's dice unless they are at hand, works out its weather, and tells it.
    do: [{if: rolled-for != day, then: roll-the-weather}, work-out-the-weather, tell-the-weather]

  renew-the-weather:
    about: Has today's weather worked out again, after a change.
    do: [{set: {is-stale: true}}, {if: stage, go: part-of-the-day}]

  tell-the-weather:
    about: Tells the day's weather in one line.
    do:
      - let: {force: wind-force(kph), high-f: in-fahrenheit(high), low-f: in-fahrenheit(low)}
      - if: millimetres > 0
        then:
          note: "Weather: {sky} {falls}, {force}, {low} to {high} °C ({low-f} to {high-f} °F)."
          routine: has(journey) # which tells the weather itself
        else:
          note: "Weather: {sky}, {force}, {low} to {high} °C ({low-f} to {high-f} °F)."
          routine: has(journey)

  settle-the-hour:
    about: Finds the temperature and the sky for this part of the day.
    do:
      - let: {quarter: time-of-day // 6 hours}
      - let: {is-dry: "falls == ('by-night' if quarter == 1 or quarter == 2 else 'by-day')"}
      - set:
          celsius: low if quarter == 0 else high if quarter == 2 else (high + low) // 2
          overhead: "'cloudy' if millimetres > 0 and is-dry else sky"
          span: 6 hours - time-of-day % 6 hours

  look-a-day-ahead:
    about: Moves the weather on a day, and tells it. The week ahead is a rehearsal of this.
    do: [{add: {day: 1}}, find-the-weather]
