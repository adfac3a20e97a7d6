# Concentration, and the spells that hang on it.
formulas:
  "concentration-dc(taken)": min(max(taken // 2, 10), 30)

conditions:
  concentrating:
    about: >-
      Keeping a spell going. Damage calls for a Constitution save, at DC 10 or half the damage, up
      to DC 30. The spell ends if that fails, on being Incapacitated or dying, or on starting this
      again for another spell.
    benign: true
    params:
      duration: {type: duration, default: none, min: 1 second, about: How long the spell lasts.}
    vars:
      absorbed: 0 # what Temporary Hit Points took of the last hit
      waking: false # the caster has been woken for the spell, and comes round in this instant
    on-restart: [drop-spell, retune, {release: time-limit}, limit-concentration]
    on-start: limit-concentration
    on-end: drop-spell
    parts:
      broken: {while: (incapacitated and not waking) or dead, on-start: end}
      wide-awake: {hidden: true, while: waking and not incapacitated, on-start: {set: {waking: false}}}
    after:
      damage and hp:
        if: hp > 0 and not (incapacitated or dead)
        save: constitution
        dc: concentration-dc(amount + absorbed)
        fail: end

templates:
  concentration-spell:
    about: What a spell does to one target. It ends when its caster stops concentrating.
    params:
      caster: {type: word, default: none, about: "Who keeps it going, if they are in the party."}

procedures:
  concentrate:
    about: Has a caster begin to concentrate, even one who was asleep a moment ago.
    params:
      longest: {type: duration, default: none, about: How long the spell can be kept up.}
    do:
      - {start: concentrating, with: {duration: longest}}
      - {within: concentrating, do: {set: {waking: incapacitated}}}

  limit-concentration:
    about: Ends concentration when the spell's time is up.
    needs: duration
    do: {hold: {lasts: duration, inclusive: true, then: end}, name: time-limit}

  drop-spell:
    about: Ends what this character was concentrating on, for every target.
    do:
      - let: {dropper: me}
      - {within: running(casting), do: {if: sustained and caster == dropper, then: end}}
      - within: party
        do: {within: running(concentration-spell), do: {if: caster == dropper, then: end}}
