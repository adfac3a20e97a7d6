# Each syndrome's parts, extra effect and treatment line, then its cure item.

acarid-infestation needs DS 5, 5000 credits and 3 days:
  covers: acarid-infestation
  party:
    - {name: Ada, stats: {credits: 60000, endurance: 5}}
    - {name: Bo, gear: [acaricides]}
    - {name: Cy}
  plan:
    - {start: acarid-infestation, who: [Ada, Bo]}
    - expect:
        dissociative-symptoms.severity: 1
        mood-symptoms.severity: 1
        weakened-body.severity: 1
        endurance: 5 - 3
    - do: treat
      by: Cy
      with: {condition: acarid-infestation, diagnosed: true, rolled: 5}
    - wait: 3 days - 1 second
    - expect: {acarid-infestation: true, credits: 60000 - 5000}
    - wait: 1 second
    - {expect: {acarid-infestation: false}, who: [Bo]}
  expect: {has(ailment): false, endurance: 5}
  says: needs at least 5)

radiation-sickness needs DS 8, 10000 credits and 14 days:
  covers: radiation-sickness
  party:
    - {name: Ada, stats: {credits: 60000, resilience: 5}}
    - {name: Bo, gear: [prussian-blue-tablets]}
    - {name: Cy}
  plan:
    - {start: radiation-sickness, who: [Ada, Bo]}
    - expect:
        weakened-body.severity: 1
        respiratory-damage.severity: 1
        organ-trauma.severity: 1
        resilience: 5 - 2
    - do: treat
      by: Cy
      with: {condition: radiation-sickness, diagnosed: true, rolled: 8}
    - wait: 14 days - 1 second
    - expect: {radiation-sickness: true, credits: 60000 - 10000}
    - wait: 1 second
    - {expect: {radiation-sickness: false}, who: [Bo]}
  expect: {has(ailment): false, resilience: 5}
  says: needs at least 8)

cold-injury needs DS 7, 8000 credits and 21 days:
  covers: cold-injury
  party:
    - {name: Ada, stats: {credits: 60000, speed: 5}}
    - {name: Bo, gear: [hyperbaric-oxygen-chamber]}
    - {name: Cy}
  plan:
    - {start: cold-injury, who: [Ada, Bo]}
    - expect:
        respiratory-damage.severity: 1
        weakened-body.severity: 1
        speed: 5 - 1
    - do: treat
      by: Cy
      with: {condition: cold-injury, diagnosed: true, rolled: 7}
    - wait: 21 days - 1 second
    - expect: {cold-injury: true, credits: 60000 - 8000}
    - wait: 1 second
    - {expect: {cold-injury: false}, who: [Bo]}
  expect: {has(ailment): false, speed: 5}
  says: needs at least 7)

envenomation needs DS 7, 12000 credits and 3 days:
  covers: envenomation
  party:
    - {name: Ada, stats: {credits: 60000}}
    - {name: Bo, gear: [polyvalent-antivenom]}
    - {name: Cy}
  plan:
    - {start: envenomation, who: [Ada, Bo]}
    - expect:
        internal-bleeding.severity: 1
        cardiac-damage.severity: 1
        stunned: true
    - do: treat
      by: Cy
      with: {condition: envenomation, diagnosed: true, rolled: 7}
    - wait: 3 days - 1 second
    - expect: {envenomation: true, credits: 60000 - 12000}
    - wait: 1 second
    - {expect: {envenomation: false}, who: [Bo]}
  expect: {has(ailment): false, stunned: false}
  says: needs at least 7)

repeated-head-trauma needs DS 6, 15000 credits and 60 days:
  covers: repeated-head-trauma
  party:
    - {name: Ada, stats: {credits: 60000, reason: 5}}
    - {name: Bo, gear: [neuroregenerative-stimulant]}
    - {name: Cy}
  plan:
    - {start: repeated-head-trauma, who: [Ada, Bo]}
    - expect:
        brain-injury.severity: 1
        trauma-symptoms.severity: 1
        reason: 5 - 2
    - do: treat
      by: Cy
      with: {condition: repeated-head-trauma, diagnosed: true, rolled: 6}
    - wait: 60 days - 1 second
    - expect: {repeated-head-trauma: true, credits: 60000 - 15000}
    - wait: 1 second
    - {expect: {repeated-head-trauma: false}, who: [Bo]}
  expect: {has(ailment): false, reason: 5}
  says: needs at least 6)

silicosis needs DS 8, 9000 credits and 90 days:
  covers: silicosis
  party:
    - {name: Ada, stats: {credits: 60000}}
    - {name: Bo, gear: [bronchodilator-injector]}
    - {name: Cy}
  plan:
    - {start: silicosis, who: [Ada, Bo]}
    - expect:
        respiratory-damage.severity: 2
        eye-damage.severity: 1
        suffocating: true
    - do: treat
      by: Cy
      with: {condition: silicosis, diagnosed: true, rolled: 8}
    - wait: 90 days - 1 second
    - expect: {silicosis: true, credits: 60000 - 9000}
    - wait: 1 second
    - {expect: {silicosis: false}, who: [Bo]}
  expect: {has(ailment): false, suffocating: false}
  says: needs at least 8)

blood-parasite needs DS 6, 6000 credits and 14 days:
  covers: blood-parasite
  party:
    - {name: Ada, stats: {credits: 60000, vigor: 5}}
    - {name: Bo, gear: [artemisinin-supplements]}
    - {name: Cy}
  plan:
    - {start: blood-parasite, who: [Ada, Bo]}
    - expect:
        internal-bleeding.severity: 1
        weakened-body.severity: 1
        vigor: 5 - 3
    - do: treat
      by: Cy
      with: {condition: blood-parasite, diagnosed: true, rolled: 6}
    - wait: 14 days - 1 second
    - expect: {blood-parasite: true, credits: 60000 - 6000}
    - wait: 1 second
    - {expect: {blood-parasite: false}, who: [Bo]}
  expect: {has(ailment): false, vigor: 5}
  says: needs at least 6)

decompression-sickness needs DS 7, 20000 credits and 1 day:
  covers: decompression-sickness
  party:
    - {name: Ada, stats: {credits: 60000}}
    - {name: Bo, gear: [hyperbaric-chamber-access]}
    - {name: Cy}
  plan:
    - {start: decompression-sickness, who: [Ada, Bo]}
    - expect:
        respiratory-damage.severity: 1
        psychotic-symptoms.severity: 1
        dazed: true
    - do: treat
      by: Cy
      with: {condition: decompression-sickness, diagnosed: true, rolled: 7}
    - wait: 1 day - 1 second
    - expect: {decompression-sickness: true, credits: 60000 - 20000}
    - wait: 1 second
    - {expect: {decompression-sickness: false}, who: [Bo]}
  expect: {has(ailment): false, dazed: false}
  says: needs at least 7)

spinal-autoimmune-disease needs DS 10, 50000 credits and 180 days:
  covers: spinal-autoimmune-disease
  party:
    - {name: Ada, stats: {credits: 60000, fortitude: 5}}
    - {name: Bo, gear: [stem-cell-therapy]}
    - {name: Cy}
  plan:
    - {start: spinal-autoimmune-disease, who: [Ada, Bo]}
    - expect:
        spinal-damage.severity: 2
        fortitude: 5 - 2
    - do: treat
      by: Cy
      with: {condition: spinal-autoimmune-disease, diagnosed: true, rolled: 10}
    - wait: 180 days - 1 second
    - expect: {spinal-autoimmune-disease: true, credits: 60000 - 50000}
    - wait: 1 second
    - {expect: {spinal-autoimmune-disease: false}, who: [Bo]}
  expect: {has(ailment): false, fortitude: 5}
  says: needs at least 10)

lockjaw needs DS 6, 8000 credits and 10 days:
  covers: lockjaw
  party:
    - {name: Ada, stats: {credits: 60000}}
    - {name: Bo, gear: [tetanus-antitoxin]}
    - {name: Cy}
  plan:
    - {start: lockjaw, who: [Ada, Bo]}
    - expect:
        throat-damage.severity: 1
        dissociative-symptoms.severity: 1
        restrained: true
    - do: treat
      by: Cy
      with: {condition: lockjaw, diagnosed: true, rolled: 6}
    - wait: 10 days - 1 second
    - expect: {lockjaw: true, credits: 60000 - 8000}
    - wait: 1 second
    - {expect: {lockjaw: false}, who: [Bo]}
  expect: {has(ailment): false, restrained: false}
  says: needs at least 6)

black-lung needs DS 8, 15000 credits and 365 days:
  covers: black-lung
  party:
    - {name: Ada, stats: {credits: 60000}}
    - {name: Bo, gear: [lung-transplant]}
    - {name: Cy}
  plan:
    - {start: black-lung, who: [Ada, Bo]}
    - expect:
        respiratory-damage.severity: 2
        organ-trauma.severity: 1
        exhausted: true
    - do: treat
      by: Cy
      with: {condition: black-lung, diagnosed: true, rolled: 8}
    - wait: 365 days - 1 second
    - expect: {black-lung: true, credits: 60000 - 15000}
    - wait: 1 second
    - {expect: {black-lung: false}, who: [Bo]}
  expect: {has(ailment): false, exhausted: false}
  says: needs at least 8)
