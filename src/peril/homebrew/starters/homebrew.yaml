# Rules of your own, on top of a game. Keep what you want, and delete the rest.
extends: $system

# To change one number, give only the keys that lead to it. This is its present value.
settings:
  $setting

rules:
  # A poison. Starting it is taking a dose.
  adder-bite:
    about: Resist it, or take harm each minute for a few minutes.
    affliction: true # listed among a character's conditions
    known-as: snakebite # without this, it is a secret from the players
    on-start:
      - $resist
    lasts: 1d4 minutes
    inclusive: true # the last minute's harm still happens
    every: 1 minute
    do:
      - damage: {$track: 1}

  # A disease. Each stage gives way to the next, and the last ends it.
  fen-ague:
    about: A few quiet days, and then a fever that must be fought off each day.
    affliction: true
    known-as: none if stage == quiet else 'illness'
    on-start:
      - $resist
    stages:
      quiet:
        lasts: 1d3 days
      burning:
        lasts: 1 week
        locks: own # its harm does not heal meanwhile
        every: 1 day
        do:
          - damage: {$track: 1d2}
          - $resist
