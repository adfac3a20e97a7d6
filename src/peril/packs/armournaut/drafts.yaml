# How a filled form is written as a rule of this game.
drafts:
  check:
    kind: test
    difficulty: ds
    title: DS
    stats: [endurance, resilience, vigor, fortitude, resolve, athletics, grit, diligence]
  shapes:
    poison:
      felt-at-once: null
      remedies: &as-a-syndrome
        rule: {like: [own-syndrome]}
    disease: {remedies: *as-a-syndrome}
  choices:
    condition: [blind, deaf, mute, dazed, stunned, restrained, paralysed, unconscious, frenzied,
                suffocating, starvation, exhausted, hemorrhage]
    impairment: impairment
    cure: cure-item
    stat:
      [endurance, resilience, vigor, fortitude, speed, defense, grit, technique, reason, cunning,
       diligence]
    score: [hp, grit, technique, reason, cunning, diligence]
  effects:
    wounds: {title: wounds, amount: required, does: {damage: {wounds: $amount}}}
    penalty:
      {title: a higher DS for all tests, amount: required, holds: {penalties: {all: $amount}}}
    lowered:
      title: a lowered stat
      reads: "{what} lowered by {amount}"
      what: stat
      amount: required
      holds: {adjusts: {$what: -$amount}}
    # Each of these makes it a syndrome, which is diagnosed and treated as the book's are.
    mild:
      title: a syndrome's condition, at severity 1
      what: impairment
      stays: true
      keeps: {like: [syndrome], conditions: [$what]}
    severe:
      title: a syndrome's condition, at severity 2
      what: impairment
      stays: true
      keeps: {like: [syndrome], severe: [$what]}
    psychosomatic:
      title: a syndrome's psychosomatic symptoms
      stays: true
      keeps: {like: [syndrome], psychosomatic: true}
    treatment-ds:
      {title: a syndrome's DS to treat, amount: required, keeps: {like: [syndrome], ds: $amount}}
    treatment-cost:
      title: a syndrome's credits to treat
      amount: required
      keeps: {like: [syndrome], cost: $amount}
    treatment-time:
      title: a syndrome's days to treat
      amount: required
      keeps: {like: [syndrome], time: $amount days}
    cure-item: {title: a syndrome's cure item, what: cure, keeps: {like: [syndrome], cure: $what}}

templates:
  own-syndrome:
    like: syndrome
    about: A disease or a poison of the GM's own. It may have no conditions to take a price from.
    params:
      ds: {default: none if has-parts else 5, basis: assumed}
      cost: {default: none if has-parts else 5000, basis: assumed}
      time: {default: none if has-parts else 3 days, basis: assumed}
    on-start: {inflict: members}

formulas:
  has-parts: count(conditions) + count(severe) > 0 or psychosomatic

wording:
  own-syndrome: {begins: "are exposed to {name}"}
  own-syndrome.ds: DS to treat it
