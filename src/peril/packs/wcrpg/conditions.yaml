settings:
  fatigue-penalty:
    default: 0
    basis: assumed
    about: What being fatigued takes from every Check. The chapter never says.
  brain-death-delay:
    default: 10 minutes
    min: 0
    basis: assumed
    about: From clinical death to brain death.

conditions:
  fatigued:
    about: Worn out, by any number of causes. It counts once, and ends with the last of them.
    penalties: {check: fatigue-penalty}
  prone:
    about: Lying on the ground.
    benign: true
  contagious:
    about: Can pass on a disease.
    known-as: none
  unconscious:
    about: Out cold, as anyone is at 0 NHP. Fortitude, Stamina and Survival are still rolled.
    while: nhp <= 0 and not (roused and felled-by-sleep-debt)
    alert: true
    bans: [action and not decree, reflex]
  comatose:
    about: Unconscious, and far from waking.
    alert: true
    has: [unconscious]
  dead:
    about: Clinical death, at 0 HP or 0 Physique. Revival is possible until brain death.
    rulings:
      physique-drain.death: Physique 0 kills, whatever the HP.
    when: hp <= 0 or physique <= 0
    final: true
    bans: [action and not decree]
    lasts: brain-death-delay
    then: {hold: brain-dead}
  brain-dead:
    about: Past revival.
  physique-loss:
    about: Physique has been drained, and returns with rest. End this to make the loss permanent.
    rulings:
      physique-drain.recovery: The book calls no drain permanent, so all of it can return.
    hidden: true
    unfit: true
    vars: {undrained: physique.base}
    parts:
      restored: {when: physique.base >= undrained, on-start: end}

procedures:
  knock-out:
    about: NHP fall to 0, which fells even someone who was up and about with none.
    do: {reduce: {nhp: 0}}

actions:
  stand-up:
    about: Get up from Prone.
    needs: prone
    do: {stop: prone}
  revive:
    tags: [decree]
    about: The GM's word that revival has worked. The chapter leaves the attempt to another.
    params:
      points: {default: 1, type: whole, min: 1, basis: assumed, about: The HP to come back with.}
    needs: dead and not brain-dead
    do:
      - end: dead
      - set: {hp: "max(hp, points)", physique: "max(physique.base, 1)"}

templates:
  physique-drain:
    about: Physique falls each minute until death.
    alert: true
    rulings:
      physique-drain.endpoint: A drain that runs to brain death goes on through a revival.
    params:
      points: 1
      to-brain-death: false
    parts:
      drain:
        while: not brain-dead and (to-brain-death or not has-died)
        relentless: true
        every: 1 minute
        do:
          if: physique > 0
          then: [{start: physique-loss}, {add: {physique: "-min(points, physique)"}}]
    vars: {has-died: false}
    after:
      start and dead: {set: {has-died: true}}
