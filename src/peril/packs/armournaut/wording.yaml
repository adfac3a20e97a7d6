# How the sheet, tests, statuses and care read.
wording:
  hp: {title: HP, also: [hit points, health]}
  wounds: {reads: ["{value} wound(s)"]}
  credits: {also: [money, cryptoscrip], reads: ["{value} credit(s)"]}
  ds: {title: DS, reads: ["DS {value}"]}
  cost: {reads: ["{value} credit(s) to treat"]}
  time: {reads: ["{value} to treat"]}
  rolled: score rolled
  relies-on: {title: what it needs, reads: ["needing {value}"]}

  test: {picks: tests, also: [check, roll]}
  penalties: {title: penalty, reads: ["{signed} DS on {on}"]}
  arm: {picks: tests that need the arm}
  leg: {picks: tests that need the leg}
  sight: {picks: tests that need sight}
  hearing: {picks: tests that need hearing}
  speech: {picks: tests that need speech}
  athletics, endurance: Athletics and Endurance tests
  bans.test: {reads: fails every test}
  bans.act: {reads: no actions}
  bans.action and not new-scene: {reads: no actions}
  bans.test and arm: {reads: fails tests that need the arm}
  bans.test and leg: {reads: fails tests that need the leg}
  bans.test and (arm or leg): {reads: fails tests that need an arm or a leg}
  bans.test and sight: {reads: fails tests that need sight}
  bans.test and hearing: {reads: fails tests that need hearing}
  bans.test and speech: {reads: fails tests that need speech}
  felt-severity: {title: severity, reads: ["severity {size}"]}
  levels: {title: level, reads: ["{on} at level {size}"]}
  eased: {title: temporised, reads: ["severity 0 for {on}"]}

  attempt:
    title: attempt a test
    also: [check, skill]
    begins: ["put {patient} to the test", make an attempt]
  act:
    title: spend an action
    also: [tactical, brief, manoeuvre, reflex]
    begins: ["have {patient} act", try to act]
  hurt:
    also: [damage, hit, shot]
    begins: ["hurt {patient}", get hurt]
    cause: the hit
  exertion:
    also: [effort, running]
    begins: start to work hard
    ends: ease off
  dead: {begins: die, ends: come back to life}

  status: {group: Statuses, helps: [clear-statuses]}
  graded-status: {reads: ["{name} at level {level}"]}
  blind: {begins: go blind, ends: can see again, feels: You cannot see.}
  deaf: {begins: go deaf, ends: can hear again, feels: You cannot hear.}
  mute: {begins: cannot speak, ends: can speak again, feels: You cannot make a sound.}
  paralysed: {begins: are paralysed, ends: can move again, feels: You cannot move.}
  unconscious:
    begins: fall unconscious
    ends: come round
    stakes: No test or action is possible until it ends.
  frenzied:
    also: [rage, berserk]
    begins: fly into a frenzy
    ends: calm down
    feels: You want to hurt everyone in sight.
    stakes: What the frenzy does is for you to apply.
  suffocating:
    also: [drowning, vacuum, choking]
    begins: start to suffocate
    ends: can breathe again
    feels: You cannot get enough air.
    stakes: What the lack of air does is for you to apply.
  starvation:
    title: starving
    begins: are starving
    feels: You are always hungry, whatever you eat.
  hemorrhage:
    title: hemorrhaging
    also: [bleeding]
    begins: start to hemorrhage
    ends: stop hemorrhaging
    feels: You are bleeding, and it will not stop.

  diagnose:
    group: Care
    also: [examine]
    begins: ["examine {patient}", try a diagnosis]
    rolled: to diagnose
    skill: [detect, insight]
    stakes: Whatever it falls short by is added to the DS of care.
  treat:
    group: Care
    also: [surgery, therapy, hospital]
    begins: ["try to treat {patient}", try a treatment]
    rolled: to treat
    skill: [aid, resolve]
    cause: the treatment
    stakes: A treatment that fails still takes its whole time.
  price-list:
    group: Care
    also: [cost, quote]
    begins: ["weigh up the ways to treat {patient}", weigh up the ways to be treated]
  new-scene: {group: Care, begins: A new scene begins}
  temporise:
    group: Care
    also: [temporize, first aid, field dressing, stabilise]
    begins: ["try to patch {patient} up", try to patch things up]
    rolled: to temporise
    skill: [aid, resolve]
    stakes: A success holds the conditions at severity 0 for some hours.
  clear-statuses:
    group: Care
    also: [first aid, revive, wake]
    begins: ["try to clear {patient}'s statuses", try to clear some statuses]
  temporised:
    group: Care
    begins: are patched up for now
    changes: are patched up afresh
    ends: their temporising ends
    feels: You are patched up, but one more hit would undo it.
    runs-out: temporising wears off
  held-off:
    title: a status held off
    group: Care
    reads: ["{what} held off"]
    quiet: true
    runs-out: cleared status returns
  cure-item: {group: Cure items}
  iv-antibiotic-kit: IV antibiotic kit
  prussian-blue-tablets: Prussian blue tablets
