# How critical hits, conditions and syndromes read.
wording:
  critical-hit:
    group: Injuries and symptoms
    also: [crit, d66]
    begins: take a critical hit
    ends: none
  psychosomatic-symptoms:
    group: Injuries and symptoms
    begins: suffer psychosomatic symptoms
    ends: none

  ailment: {helps: [diagnose, treat, temporise]}
  ailment.course: {title: course of treatment, runs-out: "treatment for {name} is complete"}
  ailment.is-diagnosed: diagnosed
  ailment.shortfall: shortfall of the diagnosis
  worsen: {reads: it goes to severity 2}
  impairment: {group: Injuries and symptoms}
  physical:
    also: [injury]
    begins: ["suffer {name} at severity {severity}", "suffer {name}"]
    changes: ["their {name} is now at severity {severity}"]
    ends: their {name} heals
  mental:
    also: [madness, psychological]
    begins: ["develop {name} at severity {severity}", "develop {name}"]
    changes: ["their {name} are now at severity {severity}"]
    ends: their {name} lift

  arm-injury:
    also: [broken, fracture, hand]
    begins: &an ["suffer an {name} at severity {severity}", "suffer an {name}"]
  arm-injury.severity-1: {feels: Your arm hurts whenever you use it.}
  arm-injury.severity-2: {feels: Your arm hangs useless.}
  leg-injury:
    also: [broken, fracture, limp]
    begins: &a ["suffer a {name} at severity {severity}", "suffer a {name}"]
  leg-injury.severity-1: {feels: Your leg hurts whenever you use it.}
  leg-injury.severity-2: {feels: Your leg will not bear you.}
  brain-injury:
    also: [concussion, head]
    begins: *a
    rolled: to act despite the brain injury
    stakes: A failure loses the brief action.
  brain-injury.severity-1: {feels: Your thoughts come slowly.}
  brain-injury.severity-2: {feels: You can hardly keep your mind on anything.}
  eye-damage: {also: [blind]}
  eye-damage.severity-1: {feels: Your eyes are failing you.}
  ear-damage: {also: [deaf]}
  ear-damage.severity-1: {feels: Your ears ring.}
  throat-damage: {also: [mute, voice]}
  throat-damage.severity-1: {feels: Your throat is raw.}
  internal-bleeding: {ends: their internal bleeding stops}
  internal-bleeding.severity-1: {feels: Something tears inside when you move fast.}
  internal-bleeding.severity-2: {feels: Something tears inside whatever you do.}
  weakened-body:
    also: [weakness, frail]
    begins: ["are weakened in body, at severity {severity}", are weakened in body]
    ends: are strong again
  weakened-body.severity-1: {feels: Everything is an effort.}
  weakened-body.severity-2: {feels: You have no strength left.}
  organ-trauma.severity-1: {feels: "You ache deep inside, and every blow hurts more."}
  respiratory-damage: {also: [lungs]}
  respiratory-damage.severity-1: {feels: You are short of breath.}
  cardiac-damage:
    also: [heart]
    rolled: to act despite the cardiac damage
    stakes: A failure loses the tactical action.
  cardiac-damage.severity-1: {feels: Your heart flutters when you push yourself.}
  cardiac-damage.severity-2: {feels: Your heart lurches at any effort.}
  spinal-damage: {also: [back, paralysed]}
  spinal-damage.severity-1: {feels: "Your back is on fire, and your limbs are slow to obey."}
  mood-symptoms: {also: [depression], feels: Nothing seems worth the trouble.}
  dissociative-symptoms: {feels: Your hands feel like someone else's.}
  trauma-symptoms: {also: [ptsd, flashbacks], feels: The worst moments keep coming back.}
  psychotic-symptoms: {also: [hallucinations], feels: You are not sure what is real.}
  anxious-symptoms: {also: [anxiety, panic], feels: You cannot shake off a sense of dread.}

  # Players know a syndrome by this name until it is diagnosed.
  illness:
    begins: fall ill
    ends: are well again
    cause: the illness
    feels: Something is wrong with you that rest does not mend.
  syndrome:
    group: Syndromes
    also: [disease]
    begins: develop {name}
    ends: recover from {name}
  syndrome.psychosomatic: psychosomatic symptoms
  syndrome.on-start:
    reads:
      - gain {conditions} at severity 1, {severe} at severity 2, and {psychosomatic}
      - gain {conditions} at severity 1, and {psychosomatic}
      - gain {severe} at severity 2, and {psychosomatic}
      - gain {conditions} at severity 1, and {severe} at severity 2
      - gain {conditions} at severity 1
      - gain {severe} at severity 2
      - gain {psychosomatic}
  reckon: {reads: "its conditions end, unless something else causes them"}
  syndrome.changed-by-the-gm: {reads: none}
  syndrome.neglect: {reads: "after {delay} without treatment, they are {brings}"}
  syndrome.severe: severe conditions
  syndrome.cure: cure item
  syndrome.untreated: {quiet: true, runs-out: "{name} turns grave"}
  syndrome.advanced: {begins: "have gone too long without treatment for {name}"}
  homebrew-syndrome:
    also: [custom]
    begins: develop a syndrome
    ends: recover from a syndrome
  acarid-infestation:
    also: [mites, ticks, parasite]
    begins: are infested with acarids
    ends: are rid of the acarids
    feels: Your skin crawls, and you tire at once.
  radiation-sickness: {feels: "You are queasy, and you bruise at a touch."}
  cold-injury:
    also: [frostbite, hypothermia, blizzard]
    begins: suffer a cold injury
    ends: their cold injury heals
    feels: Your fingers and toes are numb and waxy.
  envenomation:
    also: [poison, snakebite, sting]
    begins: are envenomed
    feels: Your veins burn, and the room spins.
  repeated-head-trauma:
    also: [concussion]
    begins: suffer one blow to the head too many
    feels: You forget things, and you snap at people.
  silicosis: {also: [dust, mining], feels: Any effort leaves you choking.}
  blood-parasite:
    also: [malaria, anaemia]
    begins: pick up a blood parasite
    ends: are rid of the blood parasite
    feels: You are pale and faint.
  decompression-sickness:
    also: [bends, diving, vacuum]
    feels: Your joints ache, and your head swims.
  spinal-autoimmune-disease: {feels: Your back is stiff and burning.}
  lockjaw: {also: [tetanus], feels: Your jaw is clenched and your muscles are rigid.}
  black-lung: {also: [coal, mining], feels: You cough up black and never catch your breath.}
  optic-nerve-damage:
    also: [blind]
    begins: suffer optic nerve damage
    feels: There is a pain behind your eyes.
  optic-nerve-damage.blackout: {runs-out: sight returns}
  sepsis: {also: [blood poisoning, infection], feels: "You are feverish, and your pulse races."}
  fungal-overgrowth:
    also: [mould, fungus]
    begins: develop a fungal overgrowth
    ends: are rid of the fungus
    feels: Your skin itches and flakes away.
  barotrauma:
    also: [blast, explosion, pressure]
    begins: suffer barotrauma
    feels: The floor will not stay level.
  rabies: {also: [bite], feels: "You are restless, and it hurts to swallow."}
  retinal-burn:
    also: [flash, laser, blind]
    begins: suffer a retinal burn
    ends: their retinal burn heals
    feels: A bright blot hangs over everything.
  potts-disease:
    title: Pott's disease
    also: [tuberculosis]
    feels: Your back aches and will not straighten.
  viral-encephalitis: {also: [coma, insect], feels: "Your head pounds, and light hurts."}
  clotting-crisis:
    also: [blood]
    begins: suffer a clotting crisis
    ends: their clotting crisis passes
    feels: Bruises spread under your skin.
  wasting:
    also: [starving]
    begins: start to waste away
    ends: stop wasting away
    feels: Your clothes hang loose on you.

  # For stat blocks, where the steps would read badly.
  psychosomatic-symptoms.on-start: {reads: none}
  physical.effects: {reads: Its severity counts as 0 while it is temporised.}
  mental.effects:
    reads: "-1 to {lowers} for each point of severity, unless it is temporised."
  internal-bleeding.severity-1.after: {reads: Each manoeuvre or reflex costs 1 wound.}
  internal-bleeding.severity-2.after: {reads: Each action that is not free costs 1 wound.}
  temporised.after:
    reads: >-
      Losing any HP ends it, and leaves the conditions that it covered at severity 2.
