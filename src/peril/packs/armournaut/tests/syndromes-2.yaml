# Each syndrome's parts, extra effect and treatment line, then its cure item.

optic-nerve-damage needs DS 6, 10000 credits and 30 days:
  covers: optic-nerve-damage
  party:
    - {name: Ada, stats: {credits: 60000}}
    - {name: Bo, gear: [retinal-prosthesis]}
    - {name: Cy}
  plan:
    - {start: optic-nerve-damage, who: [Ada, Bo]}
    - expect:
        eye-damage.severity: 1
        anxious-symptoms.severity: 1
        blind: true
    - do: treat
      by: Cy
      with: {condition: optic-nerve-damage, diagnosed: true, rolled: 6}
    - wait: 30 days - 1 second
    - expect: {optic-nerve-damage: true, credits: 60000 - 10000}
    - wait: 1 second
    - {expect: {optic-nerve-damage: false}, who: [Bo]}
  expect: {has(ailment): false, blind: false}
  says: needs at least 6)

sepsis needs DS 9, 20000 credits and 7 days:
  covers: sepsis
  party:
    - {name: Ada, stats: {credits: 60000}}
    - {name: Bo, gear: [iv-antibiotic-kit]}
    - {name: Cy}
  plan:
    - {start: sepsis, who: [Ada, Bo]}
    - expect:
        organ-trauma.severity: 2
        trauma-symptoms.severity: 1
        unconscious: false
    - do: treat
      by: Cy
      with: {condition: sepsis, diagnosed: true, rolled: 9}
    - wait: 7 days - 1 second
    - expect: {sepsis: true, credits: 60000 - 20000}
    - wait: 1 second
    - {expect: {sepsis: false}, who: [Bo]}
  expect: {has(ailment): false, unconscious: false}
  says: needs at least 9)

fungal-overgrowth needs DS 7, 8000 credits and 30 days:
  covers: fungal-overgrowth
  party:
    - {name: Ada, stats: {credits: 60000, defense: 5}}
    - {name: Bo, gear: [fluconazole-injector]}
    - {name: Cy}
  dice: {d5: 1, d6: 1}  # the psychosomatic part rolls 11
  plan:
    - {start: fungal-overgrowth, who: [Ada, Bo]}
    - expect:
        weakened-body.severity: 2
        arm-injury.severity: 1
        defense: 5 - 1
    - do: treat
      by: Cy
      with: {condition: fungal-overgrowth, diagnosed: true, rolled: 7}
    - wait: 30 days - 1 second
    - expect: {fungal-overgrowth: true, credits: 60000 - 8000}
    - wait: 1 second
    - {expect: {fungal-overgrowth: false}, who: [Bo]}
  expect: {has(ailment): false, defense: 5}
  says: needs at least 7)

barotrauma needs DS 5, 12000 credits and 14 days:
  covers: barotrauma
  party:
    - {name: Ada, stats: {credits: 60000, resilience: 5}}
    - {name: Bo, gear: [tympanic-membrane-patch]}
    - {name: Cy}
  plan:
    - {start: barotrauma, who: [Ada, Bo]}
    - expect:
        ear-damage.severity: 2
        cardiac-damage.severity: 1
        resilience: 5 - 2
    - do: treat
      by: Cy
      with: {condition: barotrauma, diagnosed: true, rolled: 5}
    - wait: 14 days - 1 second
    - expect: {barotrauma: true, credits: 60000 - 12000}
    - wait: 1 second
    - {expect: {barotrauma: false}, who: [Bo]}
  expect: {has(ailment): false, resilience: 5}
  says: needs at least 5)

rabies needs DS 8, 50000 credits and 10 days:
  covers: rabies
  party:
    - {name: Ada, stats: {credits: 60000}}
    - {name: Bo, gear: [rabies-immunoglobulin]}
    - {name: Cy}
  plan:
    - {start: rabies, who: [Ada, Bo]}
    - expect:
        leg-injury.severity: 1
        mood-symptoms.severity: 2
        frenzied: false
    - do: treat
      by: Cy
      with: {condition: rabies, diagnosed: true, rolled: 8}
    - wait: 10 days - 1 second
    - expect: {rabies: true, credits: 60000 - 50000}
    - wait: 1 second
    - {expect: {rabies: false}, who: [Bo]}
  expect: {has(ailment): false, frenzied: false}
  says: needs at least 8)

retinal-burn needs DS 6, 7000 credits and 60 days:
  covers: retinal-burn
  party:
    - {name: Ada, stats: {credits: 60000}}
    - {name: Bo, gear: [photorepair-nanodrops]}
    - {name: Cy}
  plan:
    - {start: retinal-burn, who: [Ada, Bo]}
    - expect:
        eye-damage.severity: 2
        weakened-body.severity: 1
        exhausted: true
    - do: treat
      by: Cy
      with: {condition: retinal-burn, diagnosed: true, rolled: 6}
    - wait: 60 days - 1 second
    - expect: {retinal-burn: true, credits: 60000 - 7000}
    - wait: 1 second
    - {expect: {retinal-burn: false}, who: [Bo]}
  expect: {has(ailment): false, exhausted: false}
  says: needs at least 6)

potts-disease needs DS 9, 30000 credits and 180 days:
  covers: potts-disease
  party:
    - {name: Ada, stats: {credits: 60000, defense: 5}}
    - {name: Bo, gear: [rifampin-injector]}
    - {name: Cy}
  plan:
    - {start: potts-disease, who: [Ada, Bo]}
    - expect:
        spinal-damage.severity: 1
        weakened-body.severity: 1
        defense: 5 - 3
    - do: treat
      by: Cy
      with: {condition: potts-disease, diagnosed: true, rolled: 9}
    - wait: 180 days - 1 second
    - expect: {potts-disease: true, credits: 60000 - 30000}
    - wait: 1 second
    - {expect: {potts-disease: false}, who: [Bo]}
  expect: {has(ailment): false, defense: 5}
  says: needs at least 9)

viral-encephalitis needs DS 7, 15000 credits and 21 days:
  covers: viral-encephalitis
  party:
    - {name: Ada, stats: {credits: 60000}}
    - {name: Bo, gear: [acyclovir-infusion]}
    - {name: Cy}
  plan:
    - {start: viral-encephalitis, who: [Ada, Bo]}
    - expect:
        brain-injury.severity: 1
        dissociative-symptoms.severity: 2
        unconscious: false
    - do: treat
      by: Cy
      with: {condition: viral-encephalitis, diagnosed: true, rolled: 7}
    - wait: 21 days - 1 second
    - expect: {viral-encephalitis: true, credits: 60000 - 15000}
    - wait: 1 second
    - {expect: {viral-encephalitis: false}, who: [Bo]}
  expect: {has(ailment): false, unconscious: false}
  says: needs at least 7)

clotting-crisis needs DS 10, 25000 credits and 7 days:
  covers: clotting-crisis
  party:
    - {name: Ada, stats: {credits: 60000}}
    - {name: Bo, gear: [heparin-dispenser]}
    - {name: Cy}
  plan:
    - {start: clotting-crisis, who: [Ada, Bo]}
    - expect:
        internal-bleeding.severity: 2
        psychotic-symptoms.severity: 1
        hemorrhage: true
    - do: treat
      by: Cy
      with: {condition: clotting-crisis, diagnosed: true, rolled: 10}
    - wait: 7 days - 1 second
    - expect: {clotting-crisis: true, credits: 60000 - 25000}
    - wait: 1 second
    - {expect: {clotting-crisis: false}, who: [Bo]}
  expect: {has(ailment): false, hemorrhage: false}
  says: needs at least 10)

wasting needs DS 7, 12000 credits and 90 days:
  covers: wasting
  party:
    - {name: Ada, stats: {credits: 60000}}
    - {name: Bo, gear: [anabolic-steroid-pack]}
    - {name: Cy}
  plan:
    - {start: wasting, who: [Ada, Bo]}
    - expect:
        organ-trauma.severity: 2
        anxious-symptoms.severity: 1
        starvation: true
    - do: treat
      by: Cy
      with: {condition: wasting, diagnosed: true, rolled: 7}
    - wait: 90 days - 1 second
    - expect: {wasting: true, credits: 60000 - 12000}
    - wait: 1 second
    - {expect: {wasting: false}, who: [Bo]}
  expect: {has(ailment): false, starvation: false}
  says: needs at least 7)
