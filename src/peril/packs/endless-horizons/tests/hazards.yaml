a splash of acid hurts once, with its potency added:
  covers: acid
  dice: {d6: 4, d10: 10}
  plan:
    - {start: acid, with: {potency: 3}}
    - wait: 1 minute
  expect: {hp: 35 - (4 + 3)}

a vat deals 10d6 a round, less the suit, until one is out:
  covers: acid
  gear: [ssp-99]
  dice: {10d6: 20, d10: 10}
  plan:
    - {start: acid, with: {submerged: true, potency: 1}}
    - wait: 2 rounds
    - stop: acid
    - wait: 1 minute
  expect: {hp: 35 - 2 * (20 + 1 - 8), wounds: 2 * (13 - 10)}

a hit that the suit stops has no wound roll:
  covers: [acid, wounds]
  gear: [skat-9]
  dice: {d6: 3}
  plan:
    - start: acid
  expect: {hp: 35}
  says: The suit stops 3

a fall is one hit of a die for each full 3 metres:
  covers: falling
  dice: {d6: 3, d10: 7}
  plan:
    - {start: falling, with: {metres: 14}}
  expect: {hp: 35 - 4 * 3, wounds: 12 - 7}

a fall of under 3 metres is harmless:
  covers: falling
  plan:
    - {start: falling, with: {metres: 2.9, deliberate: true}}
  expect: {hp: 35}

a good jump cancels the first die:
  covers: falling
  stats: {acrobatics: 2, dexterity: 6}
  dice: {d6: 4, d10: 8}  # 8 + 2 + 1 against 5 + 6
  plan:
    - {start: falling, with: {metres: 6, deliberate: true}}
  expect: {hp: 35 - 4}

a bad jump cancels nothing:
  covers: falling
  stats: {acrobatics: 2, dexterity: 6}
  dice: {d6: 4, d10: [7, 10]}
  plan:
    - {start: falling, with: {metres: 6, deliberate: true}}
  expect: {hp: 35 - 2 * 4}

soft ground takes metres off:
  covers: falling
  dice: {d6: 2, d10: 10}
  plan:
    - {start: falling, with: {metres: 9, surface: soft}}  # 6 m
    - expect: {hp: 35 - 2 * 2}
    - {start: falling, with: {metres: 9, surface: soft, cushion: 5}}  # 4 m
  expect: {hp: 31 - 2}

deep water counts each full 5 metres above 20:
  covers: falling
  dice: {d6: 2, d10: 10}
  plan:
    - {start: falling, with: {metres: 10, surface: water}}
    - {start: falling, with: {metres: 24, surface: water}}
    - expect: {hp: 35}
    - {start: falling, with: {metres: 34, surface: water}}
  expect: {hp: 35 - 2 * 2}

a fire burns once:
  covers: fire
  dice: {d6: 5, d10: 10}
  plan:
    - start: fire
    - wait: 1 minute
  expect: {hp: 35 - 5, burning: false}

engulfing flames add dice to one hit:
  covers: fire
  gear: [skat-9]
  dice: {d6: 3, d10: 10}
  plan:
    - {start: fire, with: {extra-dice: 3}}
    - expect: {hp: 35 - (4 * 3 - 4)}
    - {start: fire, with: {engulfed: true}}
  expect: {hp: 27 - (3 * 3 - 4)}

a dodge avoids the fire, and a failed one does not:
  covers: fire
  stats: {dexterity: 7}
  dice: {d6: 5, d10: [6, 5, 10]}
  plan:
    - {start: fire, with: {dodge: true, dodge-dc: 8, ignites: true}}
    - expect: {hp: 35, burning: false}
    - {start: fire, with: {dodge: true, dodge-dc: 8, ignites: true}}
  expect: {hp: 30, burning: true}

a suit that stops the damage may still catch fire:
  covers: [fire, burning]
  gear: [ssp-99]
  dice: {d6: 6, d10: 1}
  plan:
    - {start: fire, with: {ignites: true}}
    - wait: 3 rounds
  expect: {hp: 35, burning: true}

burning goes on until the better of dexterity and strength makes 7:
  covers: burning
  stats: {strength: 7, dexterity: 3}
  dice: {d6: 2, d10: [10, 4, 10, 5]}  # a wound roll and an attempt, twice
  plan:
    - start: burning
    - wait: 1 minute
  expect: {hp: 37 - 2 * 2, burning: false}

the unconscious cannot put themselves out, but a companion can:
  covers: burning
  party: [{name: Ada}, {name: Bo}]
  dice: {d6: 2, d10: 10}
  plan:
    - {start: unconscious, who: [Ada]}
    - {start: burning, who: [Ada]}
    - wait: 3 rounds
    - {do: put-out-fire, by: Bo}
    - wait: 1 minute
  expect: {hp: 35 - 3 * 2, burning: false}

a companion with bare hands makes the check:
  covers: burning
  party: [{name: Ada}, {name: Bo, stats: {dexterity: 8}}]
  dice: {d10: [3, 4]}
  plan:
    - {start: burning, who: [Ada]}
    - {do: put-out-fire, by: Bo, with: {equipped: false}}
    - expect: {burning: true}
    - {do: put-out-fire, by: Bo, with: {equipped: false}}
  expect: {burning: false}

venting the air ends a fire and allows no other:
  covers: [fire, burning]
  plan:
    - start: burning
    - do: vent-air
    - {start: fire, with: {ignites: true}}
  expect: {burning: false, breathless: true, hp: 35}

radiation wounds each full minute, less the suit, with no roll:
  covers: radiation
  gear: [skat-9]
  plan:
    - {start: radiation, with: {level: 7}}
    - wait: 3 minutes 59 seconds
    - stop: radiation
    - wait: 1 hour
  expect: {wounds: 3 * (7 - 4), hp: 35 - 9, radiation-sickness: true}

a suit can stop radiation altogether:
  covers: radiation
  gear: [ssp-99]
  plan:
    - {start: radiation, with: {level: 8}}
    - wait: 1 day
  expect: {wounds: 0}

a new level takes effect at the next minute:
  covers: radiation
  plan:
    - {start: radiation, with: {level: 1}}
    - wait: 90 seconds
    - {start: radiation, with: {level: 4}}
    - wait: 30 seconds
  expect: {wounds: 1 + 4}

radiation kills when the maximum is gone:
  covers: [radiation, down]
  plan:
    - {start: radiation, with: {level: 5}}
    - wait: 6 minutes
    - expect: {dead: false}
    - wait: 1 hour
  expect: {dead: true, wounds: 7 * 5}

radiation sickness is treated as a wound, and the HP do not come back with it:
  covers: [radiation, treatment]
  dice: {d10: 10}
  plan:
    - start: radiation
    - wait: 1 minute
    - stop: radiation
    - {do: treat, with: {heals: wounds}}
  expect: {radiation-sickness: false, hp: 34, hp.max: 35}

going from a vat of acid to mere contact ends the 10d6:
  covers: acid
  dice: {d10: 10, d6: 1}
  plan:
    - {start: acid, with: {submerged: true}}
    - wait: 1 round
    - {start: acid, with: {submerged: false}}
    - wait: 1 minute
  expect: {hp: 35 - 10 - 1, acid: false}

acid that is changed to cover nobody deals no more damage:
  covers: acid
  plan:
    - {start: acid, with: {submerged: true}}
    - {change: acid, with: {submerged: false}}
    - wait: 1 minute
  expect: {hp: 35, acid: false}
