effects:
  laser-power: {combine: product, about: Multiplies the range and the damage of a laser.}

formulas:
  "laser-range(normal)": floor(normal * laser-power(laser))
  "laser-damage(normal)": floor(normal * laser-power(laser))

templates:
  bank:
    about: Keeps the rolls for a patch of weather, so that they are the same for all in it.
    shared: true
    ambient: true
    hidden: true

rules:
  haze-bank:
    like: bank
    vars: {dimming: 1d5}
    parts:
      cleared: {when: not (haze or mist or party.haze or party.mist), on-start: end}
  fog-bank:
    like: bank
    vars: {dimming: 2d10, cover: 2d10}
    parts:
      cleared: {when: not (fog or party.fog), on-start: end}

conditions:
  haze:
    about: Makes it 1d5 harder to spot anything past 100 metres. Ask with spotting and distant.
    benign: true
    ambient: true
    on-start: {start: haze-bank}
    penalties:
      (perception or hiding-and-seeking) and spotting and distant: 0 if fog else haze-bank.dimming
  mist:
    about: The same as haze.
    benign: true
    ambient: true
    on-start: {start: haze-bank}
    has: [haze]
  fog:
    about: Makes it 2d10 harder to spot anything, and 2d10 easier to stay hidden.
    benign: true
    rulings:
      weather.fog.rolls: A fog bank has one roll for seekers and one for hiders, and replaces haze.
    ambient: true
    on-start: {start: fog-bank}
    penalties:
      (perception or hiding-and-seeking) and spotting: fog-bank.dimming
    bonuses:
      hiding-and-seeking and hiding: fog-bank.cover
  precipitation:
    about: Rain, sleet or snow. A `temperature` is a step colder, and shots and lasers suffer.
    benign: true
    rulings:
      weather.precipitation.neutral: Where it is neither hot nor cold, this makes cold severity 1.
    colder: {all: 1}
    penalties: {attack and ranged: 5}
    laser-power: {laser: 0.9}
