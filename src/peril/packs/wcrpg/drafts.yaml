# How a filled form is written as a rule of this game.
drafts:
  check:
    {kind: save, stats: [fortitude, reflex, willpower], difficulty: penalty, title: penalty,
     usual: 0}
  shapes:
    poison:
      interval: 1 minute
      remedies:
        rule: {like: [own-poison], vars: {period: $period}}
    disease:
      remedies:
        rule: {like: [own-disease]}
        as-a-stage-ends: heed-antibiotics
        unstaged: {has: [open-ended]}
        untimed-stage: {has: [open-ended]}
  choices:
    condition:
      [blinded, comatose, contagious, coughing, enfeebled, fatigued, paralysed, prone, unconscious]
    score: [hp, nhp, power, finesse, physique, intellect, acumen, charm]
    checks:
      {all: everything, physical: physical Checks, mental: mental Checks, save: Saves,
       attack: attacks}
    symptom:
      [ache, blemish, confusion, cough, difficulty-breathing, fever, headache, nausea, rash,
       runny-nose, slowed, slurred-speech, sore-throat, thin-blood, unsteadiness, weakness]
  copying:
    rolled-stages: [severe, grave]
    successes-in-a-row: {doses: 2}
    passed-over: [period]
    told:
      venom: The book rolls for how bad a case it is. This is a severe one.
      arsenic: The book rolls for how bad a case it is. This is a grave one.
      disease: Inoculation, and catching it from others, are left to you.
  effects:
    symptom:
      title: a symptom
      reads: "{what} {amount}"
      what: symptom
      amount: required
      holds: {has: [{$what: $amount}]}
    non-lethal: {title: non-lethal damage, amount: required, does: {damage: {nhp: $amount}}}
    penalty:
      {title: a penalty, what: checks, amount: required, holds: {penalties: {$what: $amount}}}

templates:
  own-poison:
    like: curable-poison
    about: A poison of the GM's own, which is treated as the book's are.
  own-disease:
    about: A disease of the GM's own, on which care and antibiotics work as on the book's.
    tags: [medical-case]
    known-as: self.id if diagnosed else 'illness'
    params:
      medical-penalty: {default: 0, type: whole, about: Taken from the DC of Checks to treat it.}
    vars: {last-treated: -1, last-treated-in-vain: -1, diagnosed: false}
    after:
      foretell and own: {note: "If Saves against it follow, the next will count as passed."}
      save and own: heed-care
  open-ended:
    about: It comes a day after antibiotics have worked.
    while: has(cut-short and own)
    lasts: 1 day
    then: end

procedures:
  heed-care:
    about: Care secures the next Saves against a disease of the GM's own.
    do: {if: has(under-care and own), then: [{set: {passed: true}}, {release: under-care and own}]}
  heed-antibiotics:
    about: A disease of the GM's own ends with its stage, if a shot has worked.
    do: {if: has(cut-short and own), then: end}

wording:
  medical-case: disease
  own-poison: {stakes: It goes on acting until it is treated or runs its course.}
  own-disease: {ends: "are clear of {name}", helps: [care, antibiotics]}
  open-ended: {title: recovery, quiet: true, runs-out: "{name} gives way to the antibiotics"}
  heed-care: {reads: they count as passed if care has worked}
  heed-antibiotics: {reads: it ends if antibiotics have worked}
