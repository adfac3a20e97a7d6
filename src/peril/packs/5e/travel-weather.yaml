# The weather, as this game's own hazards. The limits of cold, heat and height are the book's.
settings:
  winter-clothing-degrees:
    default: 20
    min: 0
    basis: assumed
    about: The degrees Celsius by which winter clothing eases the weather's cold.

gear:
  winter-clothing:
    about: >-
      Furs and wool against the weather on a journey. It is ours, since the book has no such gear,
      and so it does nothing against Extreme cold that the GM starts.

rules:
  out-in-the-weather:
    rulings:
      sand-on-the-wind: A strong wind in a desert is a sandstorm.
    parts:
      cold-spell:
        like: brought-by-weather
        while: celsius-felt + (winter-clothing-degrees if winter-clothing else 0) <= -18
        hazard: extreme-cold
        bring: {start: extreme-cold}
      hot-spell:
        like: brought-by-weather
        while: celsius-felt >= 38
        hazard: extreme-heat
        bring: {start: extreme-heat}
      windy-spell:
        like: brought-by-weather
        while: in-strong-wind
        hazard: strong-wind
        harshness-now: 1 if the-weather.is-sandy else 0
        bring: {start: strong-wind, with: {sandstorm: the-weather.is-sandy}}
      wet-spell:
        like: brought-by-weather
        while: in-heavy-downfall
        hazard: heavy-precipitation
        harshness-now: 1 if sky-felt == 'heavy-snow' else 0
        bring:
          start: heavy-precipitation
          with: {kind: "snow if sky-felt == 'heavy-snow' else rain"}
      high-up:
        like: brought-by-weather
        while: the-weather.height >= 10000
        hazard: high-altitude
        harshness-now: the-weather.height
        bring: {start: high-altitude, with: {feet: the-weather.height}}
