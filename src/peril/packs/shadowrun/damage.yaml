# The two tracks: wound levels, overflow, wound modifiers, and getting better.

settings:
  overflow-limit:
    default: body
    type: whole
    min: 0
    basis: assumed
    about: The boxes past a full physical track that a character survives.
  recovery-retry:
    default: 1 hour
    min: 1 minute
    basis: assumed
    about: How long a rest with no successes goes on before the next test.
  healing-spell-target:
    default: 4
    type: whole
    min: 2
    basis: assumed
    about: The target for a healing spell, before the background count and the caster's wounds.

tables:
  boxes:
    about: The boxes for each wound level, from 1 for Light to 4 for Deadly (second-hand).
    basis: ruling
    rows: {"< 1": 0, 1: 1, 2: 3, 3: 6, 4: 10}
  wound-modifier:
    about: What the boxes on one track add to target numbers (second-hand).
    basis: ruling
    rows: {0: 0, 1-2: 1, 3-5: 2, 6+: 3}

formulas:
  stun-modifier: wound-modifier(stun)
  physical-modifier: wound-modifier(physical)
  healable-stun: harm(stun, not toxin) if has(exposure) else stun
  time-for-a-box: 60 minutes / rate if rate > 0 else recovery-retry

rules:
  wounds:
    about: Damage on either track makes tests harder, and stun past its track turns physical.
    always: true
    known-as: self
    rulings:
      modifiers: (Second-hand.) The two tracks' modifiers add up, and spare resistance tests.
      overflow: (Second-hand.) Stun overflows box for box.
    penalties:
      not resistance: stun-modifier + physical-modifier
    parts:
      dying: {while: physical >= 10, alert: true}
    after:
      damage and stun:
        if: excess > 0
        then:
          if: tagged(toxin)
          then: {damage: {physical: excess}, as: toxin}
          else: {damage: {physical: excess}}

  resting:
    about: >-
      The higher of body and willpower is tested against 2, with wound modifiers. One box of stun
      then clears in 60 minutes divided by the successes.
    rulings:
      recovery: (Second-hand.) Each box has a test of its own, made as its time begins.
      stun-only: Rest clears no physical damage; the GM gives that back with medical-care.
    parts:
      recovering:
        while: healable-stun > 0
        vars: {rate: 0}
        on-start: test-recovery
        lasts: time-for-a-box
        then:
          - {if: rate > 0, heal: {stun: 1}}
          - if: healable-stun > 0
            then: [test-recovery, {set: {remaining: time-for-a-box}}]
      held-back:
        while: stun > 0 and healable-stun == 0
        on-start: {note: Rest cannot clear a toxin's damage while the exposure lasts}

procedures:
  test-recovery:
    about: The test for the next box of stun.
    do:
      - test: "'willpower' if willpower > body else 'body'"
        base: 2
        tags: [recovery]
      - set: {rate: successes}

conditions:
  unconscious:
    about: One of the two tracks is full (second-hand). Resistance and recovery go on.
    while: stun >= 10 or physical >= 10
    bans: [action and not befalls]
    alert: true

  dead:
    about: Physical damage has passed the full track by more than the overflow limit.
    rulings:
      no-bleeding: A character in overflow gets no worse without new damage.
    when: physical > 10 + overflow-limit
    final: true
    bans: [all]

actions:
  hurt:
    about: Boxes of damage from something other than a toxin, already resisted.
    tags: [befalls]
    params:
      amount: {default: 1, type: whole, min: 0}
      track: {default: stun, choices: [stun, physical]}
    needs: not dead
    do: {damage: {"[track]": amount}}

  medical-care:
    about: Gives back as many boxes as the GM allows, but none of a toxin's during exposure.
    tags: [befalls]
    params:
      amount: {default: 1, type: whole, min: 0, basis: decision}
      track: {default: physical, choices: [stun, physical]}
    needs: not dead and score(track) > 0
    do:
      - {decide: amount, ask: "How many boxes does the care give back?"}
      - heal: {"[track]": amount}

  magical-healing:
    about: A sorcery test that heals even during exposure. A background count makes it harder.
    tags: [magic]
    rulings:
      stand-in: The house rule gives no spell, so ours heals a box a success, physical first.
    needs: not dead and stun + physical > 0
    do:
      - within: actor
        do:
          within: running(exposure)
          do: {decide: background-count, ask: "What is the background count here?"}
      - test: sorcery
        base: healing-spell-target
        by: actor
        tags: [magic]
      - let: {spare: successes - physical}
      - {heal: {physical: successes}, as: magic}
      - {heal: {stun: spare}, as: magic}
