# Poisons for a blade or a dart, up to level 8.
rules:
  antipode-oil:  # Treasure Vault
    like: poison
    about: Freezes and burns by turns. Other cold makes it easier to resist, and other fire harder.
    tags: [injury]
    level: 6
    dc: 24
    virulent: true
    max-duration: 6 rounds
    vars: {burning: false}
    parts: {swing: {every: 1 round, turn: end, early: true, do: {set: {burning: not burning}}}}
    after: {damage and cold and not own: {shift-dc: -2}, damage and fire and not own: {shift-dc: 1}}
    stages:
      - {damage: 2d6, type: fire if burning else cold, lasts: 1 round}
      - {damage: 3d6, type: fire if burning else cold, lasts: 1 round}

  black-adder-venom:  # GM Core
    like: poison
    about: A common snake venom for a blade, which does plain harm.
    tags: [injury]
    level: 2
    dc: 18
    max-duration: 3 rounds
    stages:
      - {damage: 1d4, lasts: 1 round}
      - {damage: 1d6, lasts: 1 round}
      - {damage: 1d8, lasts: 1 round}

  brightshade:  # Treasure Vault
    like: poison
    about: A fey plant's poison, which harms the undead too. They take vitality damage instead.
    tags: [injury]
    level: 4
    dc: 21
    max-duration: 6 rounds
    params: {undead: {default: false, about: The victim is undead.}}
    stages:
      - {damage: 1d6, type: vitality if undead else 'poison', lasts: 1 round}
      - {damage: 2d6, type: vitality if undead else 'poison', lasts: 1 round}

  cladis-poison:  # GM Core
    like: poison
    about: The slow poison on the spine of a trapped lock, which drains the blood.
    level: 1
    dc: 19
    max-duration: 4 hours
    stages:
      - {damage: 1d6, has: [{drained: 1}], lasts: 1 hour}
      - {damage: 2d6, has: [{drained: 2}], lasts: 1 hour}
      - {damage: 3d6, has: [{drained: 2}], lasts: 1 hour}

  clown-monarch:  # Treasure Vault
    like: poison
    about: Ruins the sense of balance, so that its victim keeps falling over.
    tags: [injury]
    level: 5
    dc: 22
    max-duration: 6 rounds
    stages:
      - {has: [prone], before: {stand: {flat-check: 5, fail: cancel}}, lasts: 1 round}
      - {has: [prone], before: {stand: {flat-check: 10, fail: cancel}}, lasts: 1 round}
      - {has: [prone], before: {stand: {flat-check: 15, fail: cancel}}, lasts: 1 round}

  curare:  # Treasure Vault
    like: poison
    about: A hunter's bark poison, which can leave its victim paralyzed for minutes.
    tags: [injury]
    level: 8
    dc: 25
    max-duration: 6 rounds
    has: [incapacitating]
    stages:
      - {damage: 2d6, has: [{clumsy: 1}, {enfeebled: 1}], lasts: 1 round}
      - {damage: 3d6, has: [{clumsy: 2}, {enfeebled: 2}, {slowed: 1}], lasts: 1 minute}
      - damage: 4d6
        has: [{clumsy: 2}, {enfeebled: 2}, {slowed: 1}]
        lasts: 1 round
        then:
          save: save
          dc: dc
          pass: [{set: {botched: false}}, {move-stage: "stages-for(degree, virulent)"}]
          fail: [{paralyze-for: 2d6 minutes}, end]

  cytillesh-oil:  # Player Core 2
    like: poison
    about: A thick oil from a cave fungus. Unlike the fungus, it leaves the memory alone.
    tags: [injury]
    level: 3
    dc: 19
    max-duration: 4 rounds
    stages:
      - {damage: 1d8, lasts: 1 round}
      - {damage: 1d10, lasts: 1 round}
      - {damage: 2d8, lasts: 1 round}

  darkening-poison:  # Monster Core
    like: poison
    about: A caligni's spider poison, which spoils darkvision.
    tags: [injury]
    level: 0
    dc: 16
    max-duration: 6 rounds
    stages:
      - {damage: 1d6, lasts: 1 round}
      - damage: 1d6
        also: {note: Anyone seen only by darkvision is concealed from them.}
        lasts: 1 round
      - damage: 1d6
        also: {note: Anyone seen only by darkvision is hidden from them.}
        lasts: 1 round

  essence-of-mandragora:  # Howl of the Wild
    like: poison
    about: Drawn from a mandragora's thorns. It dulls and then scrambles the mind.
    tags: [injury]
    level: 4
    dc: 21
    max-duration: 6 rounds
    stages:
      - {damage: 1d6, has: [{stupefied: 1}], lasts: 1 round}
      - {damage: 1d6, has: [confused, {stupefied: 1}], lasts: 1 round}
      - {damage: 2d6, has: [confused, {stupefied: 1}], lasts: 1 round}

  fearflower-nectar:  # GM Core
    like: poison
    about: The nectar of a desert flower, which brings on panic.
    tags: [injury]
    level: 4
    dc: 21
    max-duration: 6 rounds
    stages:
      - {damage: 1d6, has: [{frightened: 1}], lasts: 1 round}
      - {damage: 1d6, has: [{frightened: 2}], lasts: 1 round}
      - {damage: 1d6, has: [{frightened: 3}], lasts: 1 round}

  flesset-poison:  # GM Core
    like: poison
    about: The poison on the darts of a trapped gallery, which numbs the limbs.
    level: 8
    dc: 22
    max-duration: 6 rounds
    stages:
      - {damage: 1d6, has: [{clumsy: 1}], lasts: 1 round}
      - {damage: 2d6, has: [{clumsy: 2}], lasts: 1 round}
      - {damage: 3d6, has: [{clumsy: 3}], lasts: 1 round}

  giant-centipede-venom:  # GM Core
    like: poison
    about: A weak venom for a blade, which tires and stiffens its victim.
    tags: [injury]
    level: 1
    dc: 17
    max-duration: 6 rounds
    stages:
      - {damage: 1d4, lasts: 1 round}
      - {damage: 1d4, has: [fatigued], lasts: 1 round}
      - {damage: 1d4, has: [{clumsy: 1}, fatigued], lasts: 1 round}

  giant-scorpion-venom:  # GM Core
    like: poison
    about: An agonizing venom that saps strength.
    tags: [injury]
    level: 6
    dc: 22
    max-duration: 6 rounds
    stages:
      - {damage: 2d6, has: [{enfeebled: 1}], lasts: 1 round}
      - {damage: 2d8, has: [{enfeebled: 1}], lasts: 1 round}
      - {damage: 2d10, has: [{enfeebled: 2}], lasts: 1 round}

  graveroot:  # GM Core
    like: poison
    about: A shrub's white sap, which muddles thought.
    tags: [injury]
    level: 3
    dc: 19
    max-duration: 4 rounds
    stages:
      - {damage: 1d8, lasts: 1 round}
      - {damage: 1d10, has: [{stupefied: 1}], lasts: 1 round}
      - {damage: 2d6, has: [{stupefied: 2}], lasts: 1 round}

  leadenleg:  # Player Core 2
    like: poison
    about: Numbs the legs, so that its victim can barely walk.
    tags: [injury]
    level: 4
    dc: 20
    max-duration: 6 rounds
    stages:
      - {damage: 1d10, status-penalty: {speeds: 5}, lasts: 1 round}
      - {damage: 2d6, status-penalty: {speeds: 10}, lasts: 1 round}
      - {damage: 2d6, status-penalty: {speeds: 20}, lasts: 1 round}

  lethargy-poison:  # GM Core
    like: poison
    about: Slows its victim and then brings a sleep that no noise breaks. Another dose does nothing.
    tags: [injury, sleep]
    level: 2
    dc: 18
    max-duration: 4 hours
    has: [incapacitating]
    on-restart: []
    stages:
      - {has: [{slowed: 1}], lasts: 1 round}
      - {has: [{slowed: 1}], lasts: 1 minute}
      - {has: [unconscious], lasts: 1 round}
      - {has: [unconscious], lasts: 1d4 hours}

  scarlet-mist:  # Treasure Vault
    like: poison
    about: Opens wounds that cannot be closed while it lasts, and whose spray poisons those nearby.
    tags: [injury]
    level: 8
    dc: 25
    max-duration: 6 rounds
    keeps: [persistent-bleed]
    stages:
      - damage: 3d6
        has: [{persistent-bleed: 1d4}]
        also: {note: "Each time they bleed, all within 5 feet take 1 poison splash damage."}
        lasts: 1 round
      - damage: 3d6
        has: [{persistent-bleed: 2d4}]
        also: {note: "Each time they bleed, all within 5 feet take 2 poison splash damage."}
        lasts: 1 round
      - damage: 3d6
        has: [{persistent-bleed: 3d4}]
        also: {note: "Each time they bleed, all within 5 feet take 3 poison splash damage."}
        lasts: 1 round

  smother-shroud:  # Treasure Vault
    like: poison
    about: Swells the face until it is unrecognizable, and at last shuts off the breath.
    tags: [injury]
    level: 7
    dc: 22
    max-duration: 10 rounds
    after:
      start and dead:
        note: "The corpse cannot speak, and each try uses up an answer of Talking Corpse."
    stages:
      - damage: 2d4
        has: [dazzled]
        also: {note: The DC to recognize them is 2 higher.}
        lasts: 1 round
      - damage: 3d4
        has: [dazzled]
        status-penalty: {perception and hearing: 4, perception and smell: 4}
        also:
          note: >-
            The DC to recognize them is 4 higher, and an auditory action needs a DC 10 flat check.
        lasts: 1 round
      - damage: 4d4
        has: [blinded, deafened, suffocation]
        bans: [check and smell, speech]
        also: {note: "The DC to recognize them is 6 higher, and they can take no auditory action."}

  spear-frog-poison:  # Treasure Vault
    like: poison
    about: Taken from a frog's skin. It raises a rash and weakens the limbs.
    tags: [injury]
    level: 1
    dc: 15
    max-duration: 6 rounds
    stages:
      - {damage: 1d4, lasts: 1 round}
      - {damage: 1d6, has: [{enfeebled: 1}], lasts: 1 round}

  spider-venom:  # GM Core
    like: poison
    about: A venom for a blade, which leaves its victim queasy and fumbling.
    tags: [injury]
    level: 5
    dc: 22
    max-duration: 6 rounds
    stages:
      - {damage: 1d10, has: [{sickened: 1}], lasts: 1 round}
      - {damage: 1d12, has: [{clumsy: 1}, {sickened: 2}], lasts: 1 round}
      - {damage: 2d6, has: [{clumsy: 2}, {sickened: 3}], lasts: 1 round}

  stupor-poison:  # Treasure Vault
    like: poison
    about: A stronger lethargy poison, whose sleep no noise breaks. Another dose does nothing.
    tags: [injury, sleep]
    level: 7
    dc: 20
    max-duration: 6 hours
    has: [incapacitating]
    on-restart: []
    stages:
      - {has: [{slowed: 1}, off-guard], lasts: 1 round}
      - {has: [{slowed: 2}, off-guard], lasts: 1 round}
      - {has: [unconscious], lasts: 1 round}
      - {has: [unconscious], lasts: 1d6 hours}

  warpwobble-poison:  # Treasure Vault
    like: poison
    about: Makes space seem to bend, so that the ground cannot be trusted.
    tags: [injury]
    level: 8
    save: will
    dc: 26
    max-duration: 6 rounds
    stages:
      - {also: {note: All ground is difficult terrain for them.}, lasts: 1 round}
      - {also: {note: All ground is greater difficult terrain for them.}, lasts: 1 round}
      - also:
          note: >-
            All ground is uneven (DC 26). A critical success to Balance is only a success, and a
            success moves as through greater difficult terrain.
        lasts: 1 round

  wyvern-poison:  # GM Core
    like: poison
    about: A wyvern's sting, preserved for use on a blade.
    tags: [injury]
    level: 8
    dc: 26
    max-duration: 6 rounds
    stages:
      - {damage: 3d6, lasts: 1 round}
      - {damage: 3d8, lasts: 1 round}
      - {damage: 3d10, lasts: 1 round}
