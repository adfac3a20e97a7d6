# How any disease is caught, and the course that it then runs.
settings:
  gas-mask-bonus: {default: 30, basis: assumed, about: What a gas mask adds to resist disease.}
  syn-skin-bonus: {default: 10, basis: assumed, about: What syn-skin adds to resist disease.}
  filters-add-up:
    default: true
    basis: assumed
    about: Whether two filters both count. If not, the better one does.
  suits-stop-airborne:
    default: true
    basis: assumed
    about: Whether an intact airtight suit also keeps out a disease that is only airborne.
  ordinary-margin:
    default: 25
    type: whole
    min: 1
    basis: assumed
    about: The margin of failure for an inflicted disease, which has no test to give it one.

effects:
  filters:
    combine: sum if filters-add-up else max
    about: Added to Resistance tests against airborne disease.

formulas:
  immunity: 10 if immunity-to-disease else 0
  filtered-air: filters // (2 if contact in vector else 1) if airborne in vector else 0
  breached-suit: 20 if contact in vector and has(airtight) and not has(intact) else 0
  unhurt-handler: 60 if handling and fluid in vector and hp.lost == 0 and bleeding == 0 else 0
  carriers-bleeding: 10 * carrier-bleeding if fluid in vector else 0
  gloved: thick-gloves and vector == contact
  sealed-in: has(intact) and (contact in vector or vector == airborne and suits-stop-airborne)
  out-of-reach: gloved or sealed-in or not (species in hosts)

checks:
  resist:
    about: The Resistance test, which is secret. Its defaults are those of the disease named.
    tags: [toughness, secret]
    params:
      against: {type: rule, tagged: disease}
      resistance: {type: whole, default: against.resistance}
      vector: {type: list, default: against.vector}
      handling: {type: flag, default: against.handling}
      carrier-bleeding: {type: whole, default: against.carrier-bleeding}
    roll: d100
    at-most: >-
      toughness + resistance + immunity + filtered-air + breached-suit + unhurt-handler
      - carriers-bleeding + bonuses
    results: {matched: doubles}

procedures:
  check-reach:
    about: Says so if the character is proof against the disease in hand.
    do: {if: out-of-reach, note: It cannot reach this character.}
  risk-infection:
    about: One Resistance test, whose margin and matching a failure keeps for the illness.
    needs: not out-of-reach
    do:
      resist: self
      resistance: resistance
      vector: vector
      handling: handling
      carrier-bleeding: carrier-bleeding
      fail:
        - set: {failed-by: -margin, severe: matched}
        - go: incubating
  time-left:
    about: How long the symptoms have still to run. The stage that has them fills it in.
    params: {left: 0 hours}
    do: []
    gives: left
  drain:
    about: Takes points from every characteristic until the illness is over.
    params: {points: {type: whole}, limit: {type: whole, default: none}}
    do:
      - set: {drained: "drained + points if limit == none else min(drained + points, limit)"}
      - note: Every characteristic is now down by {drained}.

templates:
  disease:
    about: A secret test at once and then hourly, until it is stopped or takes. Then it incubates.
    tags: [sickness, medical-case]
    affliction: stage != exposed
    known-as: >-
      none if not stage or stage == exposed or stage == incubating
      else self.id if diagnosed else believed if believed else 'illness'
    rulings:
      exposure-ends: An exposure is over once it takes, and recovery gives no immunity.
      last-day: Damage first falls a period after its symptoms begin, and last as the illness ends.
      recovery: Lost characteristics return when the illness ends, but hit points need rest.
      both-vectors: Gloves do not stop a disease that is also airborne, but an intact suit does.
      late-start: A disease begun at a later stage has had no test, so we assume a margin of 25.
      species: Unless the text says otherwise, only humans catch it.
    params:
      vector:
        type: list
        choices: [ingested, fluid, contact, airborne]
        about: How it gets in, which decides what protects against it.
      resistance: {type: whole, basis: assumed, about: Added to the Resistance test.}
      incubation:
        {type: duration, min: 0, each-use: true, basis: assumed, about: From infection to symptoms.}
      duration:
        {type: duration, min: 0, each-use: true, basis: assumed, about: How long the symptoms last.}
      hosts:
        type: list
        choices: [human, warm-blooded, other-organic, inorganic]
        default: [human]
        about: The species that can catch it.
      once: {default: false, about: "A single exposure, such as a bite or a meal, with one test."}
      carrier-bleeding:
        {default: 0, type: whole, min: 0, about: "The D3s of bleeding in a carrier, at -10 each."}
      handling:
        type: flag
        default: carrier-bleeding > 0
        about: The contact is with a wounded carrier, which gives an unhurt character +60.
      inflicted: {default: false, about: The GM gives it to the character without a test.}
      failed-by:
        default: ordinary-margin if inflicted else 25
        type: whole
        min: 0
        about: The margin of the failed Resistance test. Give it only where there is no test.
      severe:
        default: false
        about: Whether the Resistance test was a matched failure. Give it only where there is none.
      diagnosed: {default: false, about: "Already known for what it is, and so open to treatment."}
    vars:
      drained: 0  # points lost from every characteristic
      believed: self.id if diagnosed else none  # what the medic thinks it is
      examined: false
      changed: false  # new symptoms since the last attempt at diagnosis
      cured: false
    on-stop: {if: stage == exposed, then: end}
    on-restart:
      if: stage == exposed
      then:
        - {if: inflicted or not once, then: retune}
        - {if: inflicted, then: {go: incubating}, else: [check-reach, risk-infection]}
      else:  # going back to a sickroom, or nursing there, is not worth a line each time
        if: inflicted or once and not handling
        note: It has taken hold already, so this changes nothing.
    on-change:
      if: stage == exposed
      then:
        - if: "'failed-by' in changed and not inflicted or 'severe' in changed and not inflicted"
          note: "It has not taken hold yet, and the test that fails will decide how badly."
        - if: inflicted
          then: {go: incubating}
          else:
            if: once
            then: [{note: "The one test has been made, so the exposure is over."}, end]
            else: check-reach
      else:
        - if: >-
            'resistance' in changed or 'hosts' in changed or 'once' in changed
            or 'handling' in changed or 'carrier-bleeding' in changed or 'inflicted' in changed
            or 'vector' in changed
          note: "It has taken hold already, and that bears only on catching it."
        - if: "'incubation' in changed and stage != incubating"
          note: "The incubation is over, so its length no longer matters."
    stages:
      exposed:
        on-start:
          - if: inflicted
            then: {go: incubating}
            else:
              - check-reach
              - {if: once, then: [risk-infection, {if: stage == exposed, then: end}]}
        parts:
          hourly:
            while: not out-of-reach and resist(self) < 100
            first: 0
            every: 1 hour
            do: risk-infection
      incubating:
        lasts: incubation
      ill:
        lasts: duration
        inclusive: true
        before:
          time-left and own: {set: {left: remaining}}

  wasting:
    about: Holds the characteristics down by what has been drained, and kills if one reaches 0.
    adjusts: {characteristic: -drained}
    parts:
      collapse:
        when: >-
          min(weapon-skill, ballistic-skill, strength, toughness, initiative, willpower, sagacity,
          nerve, leadership) <= 0
        on-start:
          - note: A characteristic has fallen to 0.
          - start: dead

  airtight:
    about: A suit that keeps disease out for as long as it is whole.
    tags: [covering]
    params:
      breached: {default: false, about: "Holed by a shot, a blade or a fall."}
    parts:
      intact: {while: not breached}

gear:
  gas-mask:
    about: A filter against airborne disease.
    filters: {all: gas-mask-bonus}
  syn-skin:
    about: A filter against airborne disease.
    filters: {all: syn-skin-bonus}
  thick-gloves:
    about: Proof against a disease that spreads only by contact.
  thick-clothing:
    about: Stops an injector half the time.
    tags: [covering]
  armour:
    about: Any armour that is not airtight. It may stop an injector.
    tags: [armoured]
  sealed-suit:
    about: Proof against contact while intact, and worth +20 once breached.
    like: airtight
  power-armour:
    about: Airtight armour, which protects as a sealed suit does and may stop an injector.
    like: airtight
    tags: [armoured]
  tactical-dreadnought-armour:
    about: Airtight armour, which protects as a sealed suit does and may stop an injector.
    like: airtight
    tags: [armoured]
