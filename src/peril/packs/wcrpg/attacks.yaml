tags: [melee, ranged, into-smoke]

checks:
  attack:
    about: An attack roll. d% at or under the HD of its target hits.
    params:
      weapon: &weapon
        default: slugthrower
        choices:
          - unarmed
          - blade
          - flamethrower
          - bow
          - spray
          - thrown
          - grenade
          - slugthrower
          - missile
          - railgun
          - laser
          - energy-weapon
      target-hd: {default: hd, type: whole, about: "Left out, it is the attacker's own HD."}
      reach: &reach
        default: "melee if weapon in [unarmed, blade] else ranged"
        choices: [melee, ranged]
    roll: d%
    at-most: target-hd + bonuses - penalties

actions:
  make-attack:
    about: One character attacks another, through whatever wind, rain or smoke there is.
    params:
      weapon: *weapon
      reach: *reach
      points:
        default: 0
        type: number
        min: 0
        each-use: true
        about: The weapon's Lethal damage, which may be dice. Left out, a hit is only reported.
    needs: actor != me
    do:
      - let: {their-hd: hd, murk: "[into-smoke] if smoke else []"}
      - attack: weapon
        by: actor
        target-hd: their-hd
        reach: reach
        tags: [murk]
        pass:
          - note: The attack hits.
          - hit: laser-damage(points) if weapon == laser else points
        fail: {note: The attack misses.}
