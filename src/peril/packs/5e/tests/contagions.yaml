cackle fever brings a level after 1d4 days that rest cannot lift:
  covers: cackle-fever
  dice: {d4: 2, d20: 1}
  plan:
    - start: cackle-fever
    - wait: 47 hours
    - expect: {cackle-fever: true, exhaustion: 0}
    - wait: 1 hour
    - do: finish-long-rest
  expect: {exhaustion: 1}

gnomes and non-humanoids do not catch cackle fever:
  covers: cackle-fever
  party: [{name: Ada, gear: [gnome]}, {name: Rex, stats: {creature-type: beast}}]
  plan: [{start: cackle-fever}]
  expect: {party.cackle-fever: false}

damage sets off laughter until a save succeeds:
  covers: cackle-fever
  stats: {hp: 30}
  dice: {d4: 1, d20: [14, 14, 15], d10: 6}  # DC 13, at -2
  plan:
    - start: cackle-fever
    - wait: 1 day
    - {do: take-damage, with: {amount: 1, type: psychic}}
    - expect: {laughing: false}
    - {do: take-damage, with: {amount: 2}}
    - wait: 1 round
    - expect: {incapacitated: true, hp: 30 - 1 - 2 - 6}
    - wait: 1 round
  expect: {incapacitated: false}

the laughter stops by itself after a minute:
  covers: cackle-fever
  dice: {d4: 1, d20: 1, d10: 1}
  plan:
    - start: cackle-fever
    - wait: 1 day
    - {do: take-damage, with: {amount: 1}}
    - wait: 59 seconds
    - expect: {laughing: true}
    - wait: 1 second
  expect: {laughing: false, hp: 8}

three saves after long rests end cackle fever and give a year's immunity:
  covers: cackle-fever
  dice: {d4: 1, d20: [15, 14, 15, 15]}
  plan:
    - start: cackle-fever
    - wait: 1 day
    - start: resting
    - wait: 3 days
    - expect: {cackle-fever: true}
    - wait: 8 hours
    - stop: resting
    - start: cackle-fever
    - expect: {cackle-fever: false, exhaustion: 0}
    - wait: 1 year
    - start: cackle-fever
  expect: {cackle-fever: true}

a save against one carrier protects from that one alone, for a day:
  covers: [cackle-fever, spread]
  party: [{name: Ada}, {name: Bo}, {name: Cy}]
  dice: {d4: 4, d20: [10, 10, 9]}
  plan:
    - {start: cackle-fever, who: [Bo, Cy]}
    - {do: come-near, by: Bo, who: [Ada]}
    - {do: come-near, by: Ada, who: [Bo]}
    - {do: come-near, by: Cy, who: [Ada]}
    - wait: 23 hours
    - {do: come-near, by: Bo, who: [Ada]}
    - expect: {cackle-fever: false}
    - wait: 1 hour
    - {do: come-near, by: Bo, who: [Ada]}
  expect: {cackle-fever: true}

at close quarters cackle fever is risked once a day:
  covers: [cackle-fever, spread]
  party: [{name: Ada}, {name: Bo}, {name: Far}]
  dice: {d4: 4, d20: [10, 10, 9]}
  plan:
    - {start: close-quarters, who: [Ada, Bo]}
    - wait: 1 hour
    - {start: cackle-fever, who: [Bo]}
    - wait: 47 hours
    - expect: {cackle-fever: false}
    - wait: 2 hours
    - {expect: {cackle-fever: false}, who: [Far]}
  expect: {cackle-fever: true}

a dc 11 save avoids sewer plague:
  covers: sewer-plague
  dice: {d20: 11}
  plan: [{start: sewer-plague}]
  expect: {sewer-plague: false}

sewer plague moves a level each dawn and ends at none:
  covers: sewer-plague
  dice: {d4: 1, d20: [10, 12, 15, 13]}  # 12 - 2 fails; 15 - 4 and 13 - 2 pass
  plan:
    - start: sewer-plague
    - wait: 29 hours
    - expect: {exhaustion: 1}
    - wait: 1 hour
    - expect: {exhaustion: 2}
    - wait: 2 days
  expect: {exhaustion: 0, sewer-plague: false}

sewer plague spoils long rests and halves hit point dice, but not magic:
  covers: sewer-plague
  stats: {hp: 30}
  dice: {d4: 1, d20: 1, d8: 7}
  plan:
    - start: sewer-plague
    - wait: 1 day
    - {do: take-damage, with: {amount: 20}}
    - do: finish-short-rest
    - do: finish-long-rest
    - {do: healing, with: {amount: 5}}
  expect: {hp: 10 + 3 + 5, exhaustion: 1, hit-dice-left: 1}

sight rot blinds beasts and humanoids until magic ends it:
  covers: sight-rot
  stats: {creature-type: beast}
  dice: {d20: [15, 14]}
  plan:
    - start: sight-rot
    - expect: {blinded: false}
    - start: sight-rot
    - wait: 1 year
    - expect: {blinded: true}
    - do: lesser-restoration
  expect: {blinded: false, sight-rot: false}

three doses of ointment cure sight rot, even with a gap:
  covers: sight-rot
  gear: [herbalism-kit]
  plan:
    - {start: sight-rot, with: {infected: true}}
    - do: apply-ointment
    - {start: make-ointment, with: {doses: 3}}
    - wait: 5 hours
    - expect: {ointment: 3, blinded: true}
    - do: apply-ointment
    - expect: {blinded: false}
    - wait: 3 days
    - expect: {blinded: true}
    - do: apply-ointment
    - wait: 1 day
    - do: apply-ointment
    - wait: 23 hours
    - expect: {sight-rot: true}
    - wait: 1 hour
  expect: {sight-rot: false, blinded: false, ointment: 0}

ointment needs a herbalism kit:
  covers: sight-rot
  plan: [{start: make-ointment}]
  error: needs herbalism-kit

sight rot passes by touch to humanoids only:
  covers: [sight-rot, spread]
  party: [{name: Ada}, {name: Bo}, {name: Rex, stats: {creature-type: beast}}]
  dice: {d20: [15, 14]}
  plan:
    - {start: sight-rot, with: {infected: true}, who: [Bo]}
    - {do: touch, by: Bo, who: [Ada, Rex]}
    - {do: touch, by: Bo, who: [Ada]}
    - start: close-quarters
    - wait: 2 days
    - expect: {sight-rot: false}
    - {start: close-quarters, with: {touching: true}}
    - wait: 1 round
    - {expect: {sight-rot: false}, who: [Rex]}
  expect: {sight-rot: true, blinded: true}

three days of recuperation can earn a day of advantage:
  covers: recuperation
  dice: {d4: 3, d20: [15, 1, 13]}  # the recuperation save, then two dice at dawn
  plan:
    - {start: sewer-plague, with: {infected: true}}
    - wait: 1 second
    - {start: save-bonus, with: {bonus: 2}}
    - start: recuperation
    - wait: 3 days
    - expect: {rallying: true, chance(save(constitution)): 55}
    - wait: 6 hours
    - expect: {sewer-plague: false}
    - wait: 18 hours
  expect: {rallying: false}

an interruption starts the three days again:
  covers: recuperation
  dice: {d20: 15}
  plan:
    - {start: sight-rot, with: {infected: true}}
    - start: recuperation
    - wait: 2 days
    - do: interrupt-rest
    - wait: 71 hours
    - expect: {rallying: false}
    - wait: 1 hour
  expect: {rallying: true}

a carrier passes on its own strain's dc:
  covers: [sight-rot, spread]
  party: [{name: Ada}, {name: Bo}]
  dice: {d20: 17}
  plan:
    - {start: sight-rot, with: {catch-dc: 18}, who: [Bo]}
    - {do: touch, by: Bo, who: [Ada]}
  expect: {sight-rot: true}

close quarters spread nothing between places, until someone moves:
  covers: cackle-fever
  places: {hall: [], barn: []}
  party: [{name: Ada, place: hall}, {name: Bo, place: barn}]
  dice: {d4: 4, d20: 1}
  plan:
    - start: close-quarters
    - {start: cackle-fever, who: [Bo]}
    - wait: 1 hour
    - expect: {cackle-fever: false}
    - {move: hall, who: [Bo]}
    - wait: 1 round
  expect: {cackle-fever: true}

an immunity gained later ends a contagion:
  covers: [immunity, cackle-fever, sight-rot]
  dice: {d4: 1}
  plan:
    - start: cackle-fever
    - {start: sight-rot, with: {infected: true}}
    - wait: 1 day
    - {start: immunity, with: {to: cackle-fever}}
    - expect: {cackle-fever: false, exhaustion: 0, blinded: true}
    - {start: immunity, with: {to: contagion}}
  expect: {sight-rot: false, blinded: false}

curing cackle fever stops a fit of laughter:
  covers: cackle-fever
  dice: {d4: 1, d20: 1, d10: 1}
  plan:
    - start: cackle-fever
    - wait: 1 day
    - damage: {hp: 1}
    - expect: {laughing: true}
    - do: cure-contagion
  expect: {incapacitated: false, exhaustion: 0}

the save against sewer plague comes at dawn after a spell on the bench:
  dice: {d20: 1}
  plan:
    - {start: sewer-plague, stage: fatigued}
    - start: benched
    - wait: 4 hours
    - stop: benched
    - wait: 2 hours
  expect: {exhaustion: 2}

those at close quarters who begin to touch can pass on sight rot:
  party: [{name: Ada}, {name: Bo}]
  dice: {d20: 1}
  plan:
    - {start: sight-rot, who: [Bo]}
    - start: close-quarters
    - wait: 1 minute
    - expect: {sight-rot: false}
      who: [Ada]
    - {change: close-quarters, with: {touching: true}}
    - wait: 1 round
  expect: {sight-rot: true}

a contagion that has been caught says that it is too late to change who catches it:
  dice: {d4: 1}
  plan: [start: cackle-fever, {change: cackle-fever, with: {infected: false}}]
  expect: {cackle-fever: true}
  says: [has caught it already]

an affliction that is begun at a stage has been caught, however good the save would be:
  party: [{name: Ada, stats: {hp: 50, constitution-save: 30, charisma-save: 30}}]
  plan:
    - {start: sewer-plague, stage: incubating}
    - {start: demonic-possession, stage: lurking}
    - {start: basilisk-gaze, stage: stone}
  dice: {d4: 2}
  expect: {sewer-plague.stage: incubating, demonic-possession: true, petrified: true}
