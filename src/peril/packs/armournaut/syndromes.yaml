settings:
  temporary-blindness:
    default: 24 hours
    min: 0
    basis: assumed
    about: How long optic nerve damage blinds.
  encephalitis-coma:
    default: 24 hours
    min: 0
    basis: assumed
    about: How long viral encephalitis goes untreated before the patient passes out.
  rabies-final-stage:
    default: 7 days
    min: 0
    basis: assumed
    about: How long rabies goes untreated before the frenzy.

rulings:
  syndrome-names: The text has lost the names of its syndromes, so these are ours, in its order.

rules:
  acarid-infestation:
    like: syndrome
    about: Clumps of larval parasites drain the blood and poison it.
    conditions: [weakened-body, mood-symptoms, dissociative-symptoms]
    ds: 5
    cost: 5000
    time: 3 days
    cure: acaricides
    adjusts: {endurance: -3}

  radiation-sickness:
    like: syndrome
    about: Too long near a radioactive source has wrecked the immune system.
    conditions: [organ-trauma, respiratory-damage, weakened-body]
    ds: 8
    cost: 10000
    time: 14 days
    cure: prussian-blue-tablets
    adjusts: {resilience: -2}

  cold-injury:
    like: syndrome
    about: Deep cold has damaged the lungs and frozen the flesh.
    conditions: [respiratory-damage, weakened-body]
    ds: 7
    cost: 8000
    time: 21 days
    cure: hyperbaric-oxygen-chamber
    adjusts: {speed: -1}

  envenomation:
    like: syndrome
    about: Venom is at work on the blood, the heart and the nerves.
    conditions: [internal-bleeding, cardiac-damage]
    ds: 7
    cost: 12000
    time: 3 days
    cure: polyvalent-antivenom
    has: [stunned]

  repeated-head-trauma:
    like: syndrome
    about: One concussion too many has dulled the memory and shortened the temper.
    conditions: [brain-injury, trauma-symptoms]
    ds: 6
    cost: 15000
    time: 60 days
    cure: neuroregenerative-stimulant
    adjusts: {reason: -2}

  silicosis:
    like: syndrome
    about: Rock dust has ruined the lungs, so that any effort leaves the patient choking.
    conditions: [eye-damage]
    severe: [respiratory-damage]
    ds: 8
    cost: 9000
    time: 90 days
    cure: bronchodilator-injector
    parts:
      breathless: {while: exertion, has: [suffocating]}

  blood-parasite:
    like: syndrome
    about: A parasite in the blood leaves the patient badly anaemic.
    conditions: [internal-bleeding, weakened-body]
    ds: 6
    cost: 6000
    time: 14 days
    cure: artemisinin-supplements
    adjusts: {vigor: -3}

  decompression-sickness:
    like: syndrome
    about: The bends, after surfacing too fast.
    conditions: [respiratory-damage, psychotic-symptoms]
    ds: 7
    cost: 20000
    time: 1 day
    cure: hyperbaric-chamber-access
    has: [dazed]

  spinal-autoimmune-disease:
    like: syndrome
    about: The body's own defences have turned on the spine.
    conditions: [spinal-damage]
    ds: 10
    cost: 50000
    time: 180 days
    cure: stem-cell-therapy
    psychosomatic: true
    adjusts: {fortitude: -2}

  lockjaw:
    like: syndrome
    about: An infection carried by tiny metallic mites locks the muscles.
    conditions: [throat-damage, dissociative-symptoms]
    ds: 6
    cost: 8000
    time: 10 days
    cure: tetanus-antitoxin
    has: [restrained]

  black-lung:
    like: syndrome
    about: Years of mine dust leave the body always short of oxygen.
    conditions: [organ-trauma]
    severe: [respiratory-damage]
    ds: 8
    cost: 15000
    time: 365 days
    cure: lung-transplant
    has: [exhausted]

  optic-nerve-damage:
    like: syndrome
    about: A blow or a great strain has cut off sight for a while.
    conditions: [eye-damage, anxious-symptoms]
    ds: 6
    cost: 10000
    time: 30 days
    cure: retinal-prosthesis
    parts:
      blackout: {lasts: temporary-blindness, has: [blind]}

  sepsis:
    like: syndrome
    about: An infection has reached the organs. A day without treatment brings collapse.
    conditions: [trauma-symptoms]
    severe: [organ-trauma]
    ds: 9
    cost: 20000
    time: 7 days
    cure: iv-antibiotic-kit
    has: [{neglect: {delay: 24 hours, brings: unconscious}}]

  fungal-overgrowth:
    like: syndrome
    about: Mould from neglected life support is eating at the skin.
    severe: [weakened-body]
    ds: 7
    cost: 8000
    time: 30 days
    cure: fluconazole-injector
    psychosomatic: true
    adjusts: {defense: -1}

  barotrauma:
    like: syndrome
    about: A blast or a dive has burst the ears and upset the heart and the balance.
    conditions: [cardiac-damage]
    severe: [ear-damage]
    ds: 5
    cost: 12000
    time: 14 days
    cure: tympanic-membrane-patch
    adjusts: {resilience: -2}

  rabies:
    like: syndrome
    about: A virus from a bite, which ends in frenzy if it is left.
    conditions: [leg-injury]
    severe: [mood-symptoms]
    ds: 8
    cost: 50000
    time: 10 days
    cure: rabies-immunoglobulin
    has: [{neglect: {delay: rabies-final-stage, brings: frenzied}}]

  retinal-burn:
    like: syndrome
    about: Fierce light has scorched the eyes.
    conditions: [weakened-body]
    severe: [eye-damage]
    ds: 6
    cost: 7000
    time: 60 days
    cure: photorepair-nanodrops
    has: [exhausted]

  potts-disease:
    like: syndrome
    about: Bacteria are crumbling the backbone.
    conditions: [spinal-damage, weakened-body]
    ds: 9
    cost: 30000
    time: 180 days
    cure: rifampin-injector
    adjusts: {defense: -3}

  viral-encephalitis:
    like: syndrome
    about: An insect bite has led to a swollen brain, and to coma if it is left.
    conditions: [brain-injury]
    severe: [dissociative-symptoms]
    ds: 7
    cost: 15000
    time: 21 days
    cure: acyclovir-infusion
    has: [{neglect: {delay: encephalitis-coma, brings: unconscious}}]

  clotting-crisis:
    like: syndrome
    about: After grave injury or infection, the blood both clots and will not stop.
    conditions: [psychotic-symptoms]
    severe: [internal-bleeding]
    ds: 10
    cost: 25000
    time: 7 days
    cure: heparin-dispenser
    has: [hemorrhage]
    levels: {hemorrhage: 2}

  wasting:
    like: syndrome
    about: Long illness has left the body unable to feed itself.
    conditions: [anxious-symptoms]
    severe: [organ-trauma]
    ds: 7
    cost: 12000
    time: 90 days
    cure: anabolic-steroid-pack
    has: [starvation]
