wording:
  the-weather:
    title: weather
    also: [climate, season, forecast, temperature, rain, snow, wind]
    quiet: true
    changes: none
  the-weather.sky: {title: sky, reads: ["{value}"]}
  the-weather.air-temperature: {title: air in °C, reads: ["{value} °C"]}
  the-weather.wind: {title: wind in km/h, reads: ["wind {value} km/h"]}
  overruled-weather: {title: the GM's weather, also: [overrule, set the weather]}
  out-in-the-weather: {title: out in the weather, cause: the weather}
  sheltered: {also: [tent, cave, shade], quiet: true, off-sheet: true}
  by-a-fire: {also: [campfire], quiet: true, off-sheet: true}
  indoors: {also: [inside, underground], begins: go indoors, ends: go outside, off-sheet: true}
  the-weather.part-of-the-day: {quiet: true, runs-out: the day wears on}
  the-weather.span: rest of these six hours
  the-weather.part-of-the-day.then: {reads: The next part of the day begins.}
  the-weather.part-of-the-day.on-start:
    reads: Each midnight, the day's sky, wind and temperatures are rolled, and told in one line.
  celsius-felt: felt temperature in °C
  weather-pace: share of speed that the weather leaves
