# The poisons whose effects are rolled on a table. Each row is a stage.
vars:
  arsenic-doses: 0

formulas:
  in-a-limb: location in [arms, legs]

templates:
  venom:
    like: poison
    params:
      location:
        default: random-location
        choices: [head, eyes, body, arms, legs]
        basis: decision
        about: Where it went in. Left out, it is rolled.
    vectors: [injection]
    saves: 3
    felt-at-once: false
    stages:
      # A stage of its own, so that the victim knows by then and may roll the Saves that it brings.
      latent: {then: {go: taking-hold}}

  thin-blood: {like: symptom, adjusts: {bleeder: -by}}

  necrosis:
    like: venom
    rulings:
      poison.necrotoxin.zero: Surviving the top row makes the breathing trouble certain.
    params:
      patch-scars: {default: true, about: Whether the patch of dead tissue leaves its own scar.}
    onset: 2+1d5 hours
    period: 1 hour
    vars: {choking: false}
    stages:
      taking-hold:
        first: 0
        do:
          - start: necrotic-patch
            with: {location: location, scars: patch-scars}
          - table: d%
            rows:
              0-25: {go: mild}
              26-60: {go: painful}
              61-85: {go: severe}
              86-99:
                save: fortitude
                times: 5
                pass: [{set: {choking: true}}, {go: severe}]
                fail: [{reduce: {hp: 0}}, end]
      mild:
        like: timed-doses
        lasts: 1d5 days
        repeats: {damage: {hp: 1}}
        has: [in-pain]
      painful:
        like: timed-doses
        lasts: 1d5 days
        repeats: {damage: {hp: 2}}
        has: [in-pain]
        parts:
          complications:
            on-start:
              if: d% <= 49
              hold: [{fever: 1d5}, {nausea: {by: 1d10, lethal: 1d5}}]
      severe:
        like: timed-doses
        lasts: 1d5 days
        repeats: &severe-dose
          - damage: {hp: 3}
          - {if: in-a-limb, then: {wound: 1d5, location: location}}
        has:
          - in-pain
          - {fever: 1d10, nausea: {by: 1d10, lethal: 1d5}, thin-blood: 1d5}
          - fatigued
        parts:
          complications:
            on-start:
              if: choking or d% <= 49
              hold: [{difficulty-breathing: 2d10}, {unsteadiness: 5}]

rules:
  hemotoxin:
    like: venom
    about: Attacks the blood every ten minutes for some hours, and may stop the heart.
    rulings:
      poison.hemotoxin.bracket: The Save against pain does not prevent the Nausea.
      poison.hemotoxin.arrest: A cardiac arrest ends only with death or a medical cure.
      poison.hemotoxin.limb: Whether a limb is lost is left to the GM.
    onset: d% minutes
    period: 10 minutes
    stages:
      taking-hold:
        first: 0
        do:
          table: d%
          rows:
            0-25: {go: mild}
            26-60: {go: painful}
            61-85: {go: severe}
            86-99: {save: fortitude, times: 5, pass: {go: severe}, fail: {go: cardiac-arrest}}
      mild:
        like: timed-doses
        lasts: 1d5 hours
        repeats: {damage: {hp: 1}}
      painful:
        like: timed-doses
        lasts: 1d5 hours
        repeats:
          - damage: {hp: 2}
          - {if: in-a-limb, then: {wound: 1, location: location}}
        has: [in-pain]
      severe:
        like: timed-doses
        lasts: 1d5 hours
        repeats: *severe-dose
        has: [in-pain, {nausea: {by: 1d10, lethal: 1d5}}, {thin-blood: 1d5}, fatigued]
      cardiac-arrest:
        has: [{physique-drain: 10}]
        after: {start and dead: end}

  necrotoxin:
    like: necrosis
    about: Kills tissue hour by hour for some days, leaves a dead patch, and may stop the breath.

  necrotic-patch:
    about: Dead tissue where a necrotoxin went in. It is one Wound, which cannot heal for months.
    rulings:
      poison.necrotoxin-patch.d4: The d4 stands. The patch forms at onset, and outlasts any cure.
    tags: [poison]
    affliction: true
    known-as: "'dark-patch'"
    separate: true
    params:
      location: {default: body, choices: [head, eyes, body, arms, legs]}
      scars: true
    vars: {ugliness: 1d5}
    on-start: {damage: {wounds: 1}, as: "location, paid-for"}
    on-change:
      - {if: "'location' in changed", note: "The patch has formed, and stays where it is."}
      - if: "'scars' in changed and stage == sloughed"
        note: "The patch has come away, so any scar is settled."
    locks: [own]
    stages:
      dark:
        lasts: 1d4 weeks
        adjusts: {comeliness: -ugliness}
      sloughed:
        on-start:
          if: scars
          add: {comeliness: -ugliness if d% <= 9 else -1}
        lasts: 1+1d5 months

  wound-infection:
    like: necrosis
    about: After a critical failure to heal a Wound. It acts as a necrotoxin, and the Wound festers.
    rulings:
      poison.wound-infection.scar: The first series can avert it. Its scar replaces the patch's.
    patch-scars: false
    known-as: none if not stage or stage == latent else 'illness'
    stages:
      latent:
        tags: [unnoticed]
        on-start: {start: infected-wound, with: {location: location}}

  infected-wound:
    about: One of the character's Wounds. It heals only after surgery, and then costs Comeliness.
    affliction: true
    known-as: none if has(unnoticed) else self
    separate: true
    params:
      location: {default: body, choices: [head, eyes, body, arms, legs]}
    on-start: # the same Wound, put down to the infection
      - heal: {wounds: 1}
      - {damage: {wounds: 1}, as: "location, paid-for"}
    on-change: {note: "The Wound has been dealt, and stays where it is."}
    stages:
      festering: {locks: [own]}
      cleaned:
        parts:
          scar:
            when: harm(wounds, own) == 0
            on-start: [{add: {comeliness: -1d5}}, end]

  arsenic:
    like: poison
    about: A slow poison with no time limit. Whatever comes of it, both maximums fall by 5 for good.
    rulings:
      poison.arsenic.scope: It acts at once, and each failed first series lowers the maximums once.
    vectors: [injection]
    saves: 4
    period: 1 hour
    stages:
      latent:
        on-start: {add: {arsenic-doses: 1}}
        then:
          table: d%
          rows:
            0-35: {go: mild}
            36-70: {go: serious}
            71-99: {go: grave}
      mild:
        has: [{headache: 1d5}, fatigued]
        lasts: 1 hour
        then: end
      serious:
        like: doses
        repeats: [{damage: {hp: 5}}, {wound: 1, location: body}]
        has: [{headache: 1d2}, {unsteadiness: 10}]
      grave:
        like: doses
        repeats: [{damage: {hp: 10}}, {wound: 1d2, location: body}]
        has: [{headache: 1d5}, {unsteadiness: 20}]

  organ-damage:
    about: What arsenic leaves behind.
    known-as: none
    while: arsenic-doses > 0
    adjusts: {"hp, nhp": -5 * arsenic-doses}

actions:
  surgery:
    tags: [decree]
    about: The GM's word that the dead tissue is cut out of every infected Wound.
    needs: has(festering)
    do: {within: infected-wound, do: {go: cleaned}}
