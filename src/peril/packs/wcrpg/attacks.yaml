tags: [melee, ranged, into-smoke]

checks:
  attack:
    about: An attack roll. d% at or under the HD of its target hits.
    params:
      weapon:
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
      reach:
        default: "melee if weapon in [unarmed, blade] else ranged"
        choices: [melee, ranged]
    roll: d%
    at-most: target-hd + bonuses - penalties
