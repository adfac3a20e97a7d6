# How poisons, drink and radiation read. What a stage feels like never names its cause.
wording:
  poison:
    group: Poisons
    ends: are clear of {name}
    feels: Something is badly wrong, and it is getting worse.
    stakes: It goes on acting until it is treated, or two series of saves in a row are passed.
    helps: [anti-toxin, treat-poison]
    repeats: next saves against {name}
  poison.latent: {title: not yet acting, quiet: true, runs-out: "{name} begins to act"}
  poison.poisoned: {title: at work, begins: "are poisoned by {name}", runs-out: "{name} wears off"}
  poison.saves: {title: saves in a series, reads: "{value} save(s)"}
  poison.period: {title: time between doses, reads: "a dose every {value}"}
  poison.vector: {reads: "by {value}"}
  treat-poison:
    also: [antidote]
    begins: ["try to treat {patient} for poison", try a treatment for poison unaided]
    rolled: to treat the poison
    skill: [specialized-medicine]
    stakes: A pass ends the poison at once.
  anti-toxin:
    title: antitoxin
    also: [antivenom, serum]
    begins: ["give {patient} a shot of antitoxin", take a shot of antitoxin]
    rolled: to give antitoxin
    skill: [specialized-medicine]
    stakes: A pass ends a poison at once, and may ease radiation sickness.
  rouse:
    also: [wake, smelling salts]
    begins: ["rouse {patient}", stir]
  surgery:
    also: [operate, debride]
    begins: ["cut the dead tissue from the wounds of {patient}", have surgery]

  simple-poison:
    also: [sting, bite, dart]
    begins: ["are exposed to a poison by {vector}", are exposed to a poison]
    ends: are clear of the poison
    cause: the poison
    repeats: next saves against the poison
  simple-poison.poisoned: {begins: are poisoned}
  overdose:
    begins: take an overdose
    ends: are over the overdose
    cause: the overdose
  overdose.poisoned: {begins: none, feels: "Your heart is racing, and you are drenched in sweat."}
  sedative:
    also: [knockout, sleeping gas, anaesthetic]
    begins: are dosed with a sedative
    ends: their sedative wears off
    cause: the sedative
    stakes: It takes 10 NHP a round, and HP too from someone who has no NHP left.
  sedative.poisoned:
    begins: none
    feels: Your limbs grow heavy, and your eyes will not stay open.
  tranquilizer:
    also: [dart, knockout]
    begins: are dosed with a tranquilizer
    ends: their tranquilizer wears off
    cause: the tranquilizer
    stakes: It takes NHP down to 0, and then keeps its victim under for 1d5 hours.
  tranquilizer.poisoned: {begins: none, feels: A warm drowsiness is pulling you under.}
  tranquilizer.under: {begins: go under, runs-out: tranquilizer wears off}
  strychnine: {also: [convulsions, rat poison]}
  strychnine.poisoned: {feels: "Your muscles seize in spasms, each worse than the last."}

  venom:
    also: [bite, sting, spider, scorpion]
    begins: ["take a dose of {name} in the {location}", "take a dose of {name}"]
  venom.location: {reads: "the {value} as the site", quiet: true}
  venom.taking-hold: {begins: "their {name} takes hold"}
  venom.mild: {begins: "have a mild case of {name}", runs-out: "{name} wears off"}
  venom.painful: {begins: "have a painful case of {name}", runs-out: "{name} wears off"}
  venom.severe: {begins: "have a severe case of {name}", runs-out: "{name} wears off"}
  venom.complications: {quiet: true}
  hemotoxin:
    also: [snakebite]
    stakes: It does harm again and again for up to five hours, and at worst stops the heart.
  hemotoxin.mild: {feels: The wound throbs and swells.}
  hemotoxin.painful: {feels: "The swelling spreads, and the pain is fierce."}
  hemotoxin.severe: {feels: "You are in agony, sick to your stomach, and bleeding too freely."}
  hemotoxin.cardiac-arrest:
    begins: go into cardiac arrest
    feels: A crushing pain grips your chest.
  necrosis.mild: {feels: "The wound burns, and the skin around it is darkening."}
  necrosis.painful: {feels: "The flesh around the wound is dying, and it hurts badly."}
  necrosis.severe: {feels: "You are feverish and sick, and the rot is spreading."}
  necrotoxin:
    stakes: It does harm again and again for up to five days, and at worst kills outright.
  dark-patch:
    begins: develop a dark patch of skin
    ends: their dark patch has healed
    feels: A patch of your skin has turned dark and numb.
  necrotic-patch:
    begins: develop a patch of dead tissue
    ends: their patch of dead tissue has healed
    stakes: It is a wound that cannot heal for months, and it may scar.
    helps: none
  necrotic-patch.dark: {quiet: true, runs-out: dead tissue comes away}
  necrotic-patch.sloughed:
    begins: their dead tissue comes away
    feels: The dark patch has come away, and left a raw hollow.
    runs-out: wound from the dead tissue can heal
  wound-infection:
    also: [gangrene, sepsis, festering]
    begins: risk a wound infection
    ends: are clear of the infection
    cause: the infection
    stakes: It does harm for up to five days, and at worst kills. The wound needs surgery.
    helps: [treat-poison, anti-toxin, surgery]
  infected-wound:
    group: Poisons
    begins: have an infected wound
    ends: their infected wound has healed
    stakes: It cannot heal without surgery, and then leaves a scar.
    helps: [surgery]
  infected-wound.festering:
    begins: none
    feels: Your wound is hot and swollen, and will not close.
  infected-wound.cleaned: {begins: their wound is clean and can heal}
  arsenic:
    stakes: It may do harm again and again, and it lowers maximum HP and NHP by 5 for good.
  arsenic.mild:
    begins: have a mild case of arsenic poisoning
    feels: You are tired, and your head aches.
    runs-out: arsenic wears off
  arsenic.serious:
    begins: have a serious case of arsenic poisoning
    feels: Your stomach cramps, and you are unsteady on your feet.
  arsenic.grave:
    begins: have a grave case of arsenic poisoning
    feels: Your guts are on fire, and you can barely stand.
  organ-damage: {begins: suffer lasting organ damage, ends: their organ damage is gone}

  cyanide:
    also: [chemical weapon, suicide pill]
    stakes: It costs HP with every dose, brings a coma after five minutes, and soon kills.
  cyanide.poisoned:
    feels: You gasp for air, your head swims, and your legs give way.
    runs-out: cyanide brings on a coma
  nerve-agent:
    also: [nerve gas, sarin, chemical weapon]
    begins: ["are exposed to a nerve agent of {potency} potency", are exposed to a nerve agent]
    ends: are clear of the nerve agent
    cause: the nerve agent
    stakes: Each failed series brings on the next of five stages, and the last stops the breath.
  nerve-agent.poisoned:
    begins: their nerves begin to fail
    feels: Your nose runs, your chest is tight, and the light seems dim.
  nerve-agent.stage-2: {feels: You are retching and twitching.}
  nerve-agent.stage-3: {feels: "Your eyes are in agony, and you can hardly see."}
  nerve-agent.stage-4: {feels: You cannot move.}
  nerve-agent.breathless: {title: not breathing, begins: stop breathing}
  nerve-agent.last-breath:
    quiet: true
    reads: they suffocate, with no breath held and no check
  nerve-damage: {begins: are left with nerve damage, ends: their nerve damage is gone}
  muddled:
    begins: are left muddled
    ends: can think clearly again
    feels: Your thoughts slip away from you.
  sulfur-mustard:
    also: [mustard gas, blister agent, chemical weapon]
    stakes: It burns each part that it touched, again and again for weeks, and shortens life.
  sulfur-mustard.poisoned:
    begins: are burned by sulfur mustard
    feels: Your skin itches, reddens and then burns.
  blisters:
    begins: break out in blisters
    ends: their blisters have closed
    feels: Your skin is covered in great yellow blisters.
    stakes: The burns cannot heal for months, though any lost Sight returns sooner.
    helps: none
  blisters.raw: {begins: none, runs-out: blisters begin to close}
  blisters.closing:
    begins: their blisters begin to close
    feels: Your blisters are slowly closing.
    runs-out: burns can heal

  intoxication:
    also: [drinking, carousing, drugs]
    begins:
      - have {drinks} drink(s) and {doses} dose(s) of a drug
      - have {drinks} drink(s)
      - take {doses} dose(s) of a drug
      - indulge
    changes: none
    ends: none
    cause: intoxication
    feels: It has gone to your head.
    stakes: A failure brings on as much drunkenness as the tally of drinks calls for.
    helps: [treat-poison, anti-toxin]
    repeats: next saves to sober up
    runs-out: none
  intoxication.sober: {quiet: true}
  intoxication.tipsy: {begins: are tipsy, feels: "You feel warm, and a little bold."}
  intoxication.merry: {begins: are merry, feels: "Everything is funny, and your hands are clumsy."}
  intoxication.drunk: {begins: are drunk, feels: "The room sways, and your words run together."}
  intoxication.stupefied:
    begins: are in a stupor
    feels: You feel no pain, and will remember little of this.
  intoxication.dead-drunk:
    begins: are dead drunk
    feels: You can barely stand or speak.
    runs-out: blackout
  intoxication.under-the-influence: {quiet: true}
  intoxication.passing-out: {quiet: true}
  intoxication.sobering: {quiet: true}
  intoxication.hourly: {quiet: true}
  drink-in-the-blood: {title: drinking, quiet: true, runs-out: none, repeats: none}
  recent-drinks: {reads: "{size} drink(s) in the last three hours"}
  bonuses.save and pain: {reads: feels no pain}
  blackout:
    begins: black out
    ends: come out of the blackout
    feels: You know nothing of what goes on around you.
    stakes: A blackout passes by itself, but a coma needs healing or treatment.
  blackout.out: {quiet: true, runs-out: blackout ends}
  blackout.sunk: {title: coma, begins: none}
  blackout.airway: {quiet: true}
  hangover:
    begins: have a hangover
    ends: are over the hangover
    cause: the hangover
    feels: Your head pounds, your stomach heaves, and everything is too loud.
    stakes: It passes by itself, after an hour for each drink.
    helps: none
    runs-out: hangover lifts

  radiation:
    group: Radiation
    also: [reactor, gamma rays]
    reads: ["level {level} radiation", "{grays} Gy of radiation"]
    begins: &dose
      - are exposed to level {level} radiation
      - are exposed to {grays} Gy of radiation
      - are exposed to radiation
    changes: *dose
    ends: are out of the radiation
    stakes: One failed save brings on the whole sickness of that level.
    repeats: next saves against radiation
  radiation.saves:
    quiet: true
    reads: >-
      at once and then every 10 minutes, make as many Fortitude saves as the level. Each series is 5
      harder than the last, and one failure brings on the sickness of that level
  radiation-sickness:
    group: Radiation
    begins: have {name}
    ends: are over the radiation sickness
    cause: radiation sickness
  mild-radiation:
    stakes: It slows healing for some weeks, and passes by itself.
    helps: none
    runs-out: radiation sickness passes
  radiation-course: {helps: [anti-toxin, antibiotics]}
  radiation-course.incubation:
    title: incubating
    quiet: true
    runs-out: radiation sickness begins to show
  radiation-course.1:
    begins: start to vomit from radiation sickness
    feels: Waves of nausea come over you, and you cannot stop vomiting.
    runs-out: nausea passes
  radiation-course.2:
    begins: seem to recover, as the radiation sickness lies low
    feels: The nausea has passed, and you feel almost well.
    runs-out: radiation sickness returns
  radiation-course.3:
    begins: their radiation sickness returns in force
    feels: You are utterly worn out, your head aches, and nothing heals.
    runs-out: radiation sickness comes to its crisis
  radiation-course.4: {begins: their radiation sickness comes to its crisis}
  radiation-course.aftermath: {begins: are past the worst of the radiation sickness}
  radiation-course.bleeding: {quiet: true, repeats: next bleeding}
  radiation-course.lingering: {title: lingering symptoms, runs-out: lingering symptoms ease}
  radiation-relief: {title: relief, runs-out: relief wears off}
  radiation-bleeding: bleeding
  radiation-death:
    title: dying
    begins: are dying of radiation sickness
    stakes: Physique falls each minute until brain death, and no drug can stop it.
    helps: none
    feels: Your strength is running out of you, and the world is going dim.
  caps.recuperation and not has(own and radiation-relief):
    reads: no Recuperation without a drug's relief
  radiation-1: level 1 radiation sickness
  radiation-2: level 2 radiation sickness
  radiation-3: level 3 radiation sickness
  radiation-4:
    title: level 4 radiation sickness
    stakes: Untreated, it means weeks of illness, and kills one in ten.
  radiation-5:
    title: level 5 radiation sickness
    stakes: Untreated, it means months of illness, and kills about one in three.
  radiation-6:
    title: level 6 radiation sickness
    stakes: Untreated, it means months of illness and bleeding, and kills half.
  radiation-7:
    title: level 7 radiation sickness
    stakes: Untreated, it kills six in ten, and most of the rest never get better.
  radiation-8:
    title: level 8 radiation sickness
    stakes: Untreated, it kills all but one in a hundred.
  radiation-9:
    title: level 9 radiation sickness
    stakes: Untreated, it kills in about a week.
  radiation-10:
    title: level 10 radiation sickness
    stakes: Untreated, it kills in about three days.

  # For stat blocks, where the steps would read badly.
  intoxication.worn-off:
    reads: it ends once they are sober, and three hours have passed since the last drink
  radiation-course.recovery:
    reads: it ends once stage 3 is over and its last symptom has gone
  no-recovery: no healing
  poor-recovery:
    title: slow healing
    reads: slow healing (-{by} to Recuperation)
  run-its-course:
    reads: it ends
  resist-poison:
    reads: >-
      make {saves} Fortitude save(s), and shrug it off if none fails
  doses.do:
    reads: >-
      make {saves} Fortitude save(s). If any fails, take the same harm again. Two clean series in a
      row end the poison.
  radiation-course.incubation.after: {reads: A worse dose takes the place of this one.}
  radiation-course.2.then:
    reads: >-
      go on to stage 3, which is that of a lower level if drugs have worked
  radiation-sickness.on-end: {reads: none}
  radiation-course.after:
    reads: >-
      Once a day, antibiotics (a Treatment check) or antitoxin (a Specialized Medicine check at -10)
      may make stage 3 milder, or shorten its symptoms. Antitoxin also prevents stage 4, and during
      incubation it ends the sickness.
  cyanide.poisoned.on-start: {reads: lose 5 HP}
  cyanide.poisoned.then:
    reads: >-
      drop to -200 NHP and fall into a coma. Each failed series now costs 10 HP, and after 5 more
      minutes Physique falls by 5 a minute.
  nerve-agent.latent.on-start: {reads: none}
  nerve-agent.poisoned.on-start:
    reads: >-
      The first step of its symptoms comes at once, and each harm adds the next. The fifth stops the
      breath.
  nerve-agent.reached: {title: step reached}
  sulfur-mustard.poisoned.on-start:
    reads: >-
      Gain a burn (2 wounds) on each part that was bare, and lose 5 Sight if the eyes were.
  intoxication.on-start:
    reads: >-
      Make a series of Fortitude saves for each drink or dose.
  intoxication.on-end: {reads: none}
  treat-poison.do:
    reads: >-
      Make a Specialized Medicine check for each poison. On a pass, it ends. It can be tried once
      between one dose and the next.
  radiation-course.permanent: {reads: keep the symptoms for good}
  necrosis.choking: {reads: none}
  blackout.healed: {reads: none}
  anti-toxin.do:
    reads: >-
      Make a Specialized Medicine check at +20 for each poison. On a pass, it ends.
  in-a-limb: it went into a limb
