# How a filled form is written as a rule of this game.
drafts:
  check:
    kind: test
    difficulty: modifier
    title: modifier
    usual: 0
    stats: [toughness, willpower, strength, initiative, nerve, sagacity]
  shapes:
    disease:
      remedies:
        rule: {like: [own-disease], symptomatic: {$id: $showing}}
        as-a-stage-ends: heed-cure
  choices:
    condition: [dehydrated, in-shock, pneumonia, rotting-flesh]
    score:
      [hp, weapon-skill, ballistic-skill, strength, toughness, initiative, willpower, sagacity,
       nerve, leadership]
  effects:
    insanity: {title: insanity points, amount: required, does: {damage: {insanity: $amount}}}
    penalty: {title: a penalty to all tests, amount: required, holds: {bonuses: {all: -$amount}}}
    halved: {title: all characteristics halved, holds: {scales: {characteristic: 0.5}}}
    weakened:
      title: a quarter off all characteristics but Toughness
      holds: {scales: {characteristic and not toughness: 0.75}}
    drain:
      title: points off every characteristic, with death at 0
      amount: required
      does: {drain: $amount}
      stays: true
      keeps: {vars: {drained: 0}, has: [wasting]}
  copying:
    checks:
      resist: {stat: toughness, difficulty: resistance}
    told:
      disease: >-
        The book has a test each hour of exposure, which masks and suits bear on. The worse it is
        failed, the longer the illness; these times are for a failure by 25.

templates:
  own-disease:
    about: A disease of the GM's own, which is diagnosed and treated as the book's are.
    tags: [medical-case, sickness]
    known-as: self.id if diagnosed else believed if believed else 'illness'
    vars: {diagnosed: false, believed: none, examined: false, changed: false, cured: false}
    before:
      time-left and own: {set: {left: 100 years}}  # its checks decide when it ends

procedures:
  heed-cure:
    about: A disease of the GM's own that has been cured goes on to no other stage.
    do: {if: cured, then: end}

wording:
  medical-case: disease
  drained: points lost
  heed-cure: {reads: it ends if it has been cured}
  own-disease: {ends: "are clear of {name}", helps: [diagnose, treat]}
