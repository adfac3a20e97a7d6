# What monsters take from a Hit Point maximum or a score, and what keeps it from coming back.
templates:
  sapped:
    about: Each start adds to what has been lost.
    tags: [drain, named-drain]
    unfit: true
    params:
      amount: {type: whole, default: 1, min: 1, about: How much is lost.}
    vars: {of: "'hp'", lost: amount}
    adjusts: {of: -lost}
    on-restart: [{add: {lost: amount}}, {note: "is drained of {amount} more ({lost} in all)"}]

  lowered-maximum:
    like: sapped
    about: The Hit Point maximum is lowered, and at 0 the creature dies.

  outlasts-rest:
    about: A Long Rest does not restore the lowered Hit Point maximums that it keeps.
    vars: {waking: false, keeps: self}
    before:
      finish-long-rest: {set: {waking: hp > 0 and not has(spoils-long-rests)}}
      end and keeps: {if: waking and source.of == 'hp', then: cancel}
    after:
      finish-long-rest: {set: {waking: false}}

  keeps-maximum-down:
    like: outlasts-rest
    about: A Long Rest does not restore the Hit Point maximum, whatever lowered it.
    vars: {keeps: "'drain'"}

  spoils-short-rests:
    about: Finishing a Short Rest gives no benefit.
    before:
      finish-short-rest: [{note: is none the better for the Short Rest}, cancel]

  spoils-long-rests:
    about: Finishing a Long Rest gives no benefit.
    before:
      finish-long-rest:
        - note: is none the better for the Long Rest
        - start: rested
        - end: long-rest
        - cancel

rules:
  life-drain:
    like: lowered-maximum
    about: A Hit Point maximum that a monster has lowered. A Long Rest restores it.

  lasting-drain:
    like: [lowered-maximum, outlasts-rest]
    about: A lowered Hit Point maximum that no rest restores. Greater Restoration does.

  wasting:
    like: [lowered-maximum, outlasts-rest]
    about: A Hit Point maximum that a disease or a curse has lowered, until that is cured.
    one-per: cause
    params:
      cause: {type: rule, default: mummy-rot, about: The disease or the curse.}
    parts:
      cured: {while: not has(cause), on-start: end}

  strength-drain:
    like: sapped
    about: Strength that a shadow has taken, until a Long Rest. At 0 Strength the creature dies.
    vars: {of: "'strength'"}
    parts:
      fatal: {while: strength <= 0, on-start: {start: dead}}
