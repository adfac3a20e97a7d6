# Medicine, elixirs and counteracting.
tables:
  wound-care:
    about: The DC of Treat Wounds at each rank of Medicine, and the Hit Points that it adds.
    rows:
      trained: {dc: 15, extra: 0}
      expert: {dc: 20, extra: 10}
      master: {dc: 30, extra: 30}
      legendary: {dc: 40, extra: 50}
  elixir-bonus:
    about: The item bonus of an antidote or an antiplague.
    rows: {lesser: 2, moderate: 3, "greater, major": 4}

formulas:
  "counteract-reach(outcome)": >-
    3 if outcome == critical-success else 1 if outcome == success else -1
  "rank-of(its-level)": max(ceil(its-level / 2), 0)

procedures:
  one-of:
    about: The affliction that was named, or else the first of those that will do.
    params:
      among: {type: list}
      wanted: {type: word, default: none}
    do:
      - let: {found: none}
      - each: candidate
        in: among
        do: {if: not found and (not wanted or candidate.id == wanted), set: {found: candidate}}
    gives: found

  tend:
    about: >-
      A Medicine check against the affliction's DC, once between saves. The next save has +2 for a
      success, +4 for a critical success, and -2 for a critical failure.
    do:
      - {check: medicine, dc: dc, by: actor}
      - let:
          help: 4 if degree == critical-success else 2 if passed else 0
          hindrance: 2 if degree == critical-failure else 0
      - set: {tended: true}
      - hold:
          circumstance-bonus: {save and own: help}
          circumstance-penalty: {save and own: hindrance}
          after: {save and own: [{set: {tended: false}}, {release: this}]}
        name: care
        ends-with: rule

  untended:
    about: The affliction has not been treated since its last save.
    params:
      ailments: {type: list}
    do:
      - let: {ailment: "one-of(ailments, which)"}
      - set: {explained: "ailment in those(ailments, tended)"}
      - {if: explained, note: has been treated already since the last save}
    gives: not explained

  try-to-counteract:
    about: >-
      A check against the affliction's DC. It ends one of a lower rank on a failure, one up to 1
      higher on a success, and one up to 3 higher on a critical success.
    do:
      - {counteract-check: bonus, dc: dc, by: actor}
      - if: degree != critical-failure and rank-of(level) <= rank + counteract-reach(degree)
        then: end

  purge:
    about: A save at once against one affliction of level 14 or lower, which ends on a success.
    params:
      among: {type: list}
    do:
      within: one-of(those(among, level <= 14), which)
      do: {save: save, dc: dc, pass: end}

templates:
  elixir:
    params:
      grade: {choices: [lesser, moderate, greater, major], default: lesser}
    on-restart: [retune, {set: {remaining: good-for}}]
    lasts: good-for

rules:
  antidote:
    like: elixir
    about: An item bonus to Fortitude saves against poison, for 6 hours.
    vars: {good-for: 6 hours}
    item-bonus: {save and fortitude and poison: elixir-bonus(grade)}

  antiplague:
    like: elixir
    about: An item bonus to Fortitude saves against disease, for 24 hours.
    rulings:
      antiplague-covers-the-day: It still counts for a save on the last second of its 24 hours.
    inclusive: true
    vars: {good-for: 24 hours}
    item-bonus: {save and fortitude and disease: elixir-bonus(grade)}

  wounds-treated:
    about: Treat Wounds can do no more for this patient until an hour has gone by.
    lasts: 1 hour

actions:
  treat-poison:
    about: A Medicine check against a poison's DC, to help with the next save against it.
    tags: [takes-an-action, manipulates]
    params:
      which:
        {type: rule, tagged: poison, running: true, default: none, about: If there are several.}
    needs: has(poison) and not dead and untended(running(poison))
    do: {within: "one-of(running(poison), which)", do: tend}

  treat-disease:
    about: >-
      Eight hours of care, and a Medicine check against a disease's DC, to help with the next save
      against it. It does not move the clock, so wait out the hours yourself.
    rulings:
      care-is-given-first: The clock does not move, so do this once the hours of care have passed.
    tags: [takes-an-action, manipulates]
    params:
      which:
        {type: rule, tagged: disease, running: true, default: none, about: If there are several.}
    needs: has(disease) and not dead and untended(running(disease))
    do: {within: "one-of(running(disease), which)", do: tend}

  treat-wounds:
    about: >-
      Ten minutes and a Medicine check, once an hour. A success heals 2d8 and ends wounded, a
      critical success heals 4d8, and a critical failure deals 1d8 damage. It does not move the
      clock, so wait out the minutes yourself.
    rulings:
      wounds-are-treated-first: The clock does not move, and the hour runs from this moment.
    tags: [takes-an-action, manipulates]
    params:
      training:
        choices: [trained, expert, master, legendary]
        default: trained
        about: The rank of Medicine at which it is tried. A higher one is harder, and heals more.
      for-an-hour: {default: false, about: Going on for an hour doubles the healing.}
    needs: (hp.lost > 0 or wounded) and not (wounds-treated or dead)
    do:
      - start: wounds-treated
      - check: medicine
        dc: wound-care(training, dc)
        by: actor
        pass:
          - let:
              mended: (4d8 if degree == critical-success else 2d8) + wound-care(training, extra)
          - heal: {hp: mended * 2 if for-an-hour else mended}
          - {if: dying, set: {dying.spared: true}}
          - end: wounded
        critical-failure: {damage: {hp: 1d8}}

  stabilize:
    about: >-
      First aid for the dying: a Medicine check against 5 more than their recovery DC. A success
      ends dying, and a critical failure adds 1 to it.
    tags: [takes-an-action, manipulates]
    needs: dying and not dead
    do:
      check: medicine
      dc: 15 + dying.value - recovery-eased
      by: actor
      pass: {end: dying}
      critical-failure: {add: {dying.value: 1}}

  stop-bleeding:
    about: >-
      First aid for bleeding: a Medicine check against its cause's DC. A success gives a DC 10 flat
      check to end it, and a critical failure deals its damage at once.
    rulings:
      apt-help: The lowered DC of that flat check is taken to be 10.
    tags: [takes-an-action, manipulates]
    needs: persistent-bleed and not dead
    do:
      within: persistent-bleed
      do:
        check: medicine
        dc: dc
        by: actor
        pass: {if: not keeps(self), then: {flat-check: 10, pass: end}}
        critical-failure: {damage: {hp: amount}, as: bleed}

  take-antidote:
    about: >-
      Drink an antidote, for +2, +3 or +4 against poison for 6 hours. A major one also gives a save
      at once to end one poison of level 14 or lower.
    params:
      grade: {choices: [lesser, moderate, greater, major], default: lesser}
      which:
        {type: rule, tagged: poison, running: true, default: none, about: For a major one to end.}
    needs: not dead
    do:
      if: sickened and not unconscious
      then: {note: cannot swallow anything while sickened}
      else:
        - {start: antidote, with: {grade: grade}}
        - {if: grade == major, purge: running(poison)}

  take-antiplague:
    about: >-
      Drink an antiplague, for +2, +3 or +4 against disease for 24 hours. A major one also gives a
      save at once to end one disease of level 14 or lower.
    params:
      grade: {choices: [lesser, moderate, greater, major], default: lesser}
      which:
        {type: rule, tagged: disease, running: true, default: none, about: For a major one to end.}
    needs: not dead
    do:
      if: sickened and not unconscious
      then: {note: cannot swallow anything while sickened}
      else:
        - {start: antiplague, with: {grade: grade}}
        - {if: grade == major, purge: running(disease)}

  counteract:
    about: >-
      Try to end an affliction with a spell or an item, whose rank is set against half its level.
    params:
      rank: {type: whole, default: 3, min: 0, max: 10, basis: assumed, about: Of the spell.}
      bonus: {type: whole, default: 10, basis: assumed, about: The caster's spell modifier.}
      which:
        {type: rule, tagged: affliction, running: true, default: none, about: If there are several.}
    needs: has(affliction) and not dead
    do: {within: "one-of(running(affliction), which)", do: try-to-counteract}

  cleanse-affliction:
    about: >-
      A spell that takes an affliction down a stage, once, if it is past the first. From rank 3 it
      also tries to counteract a disease or a poison, and from rank 4 a curse.
    rulings:
      counteract-comes-first: >-
        The counteract check is made first. If the stage is then lowered, its effects happen.
    params:
      rank: {type: whole, default: 2, min: 2, max: 10, about: At which it is cast.}
      bonus: {type: whole, default: 10, basis: assumed, about: The caster's spell modifier.}
      which:
        {type: rule, tagged: affliction, running: true, default: none, about: If there are several.}
    needs: has(affliction) and not dead
    do:
      within: one-of(running(affliction), which)
      do:
        - {if: rank >= (4 if self is curse else 3), then: try-to-counteract}
        - if: not self is unstaged and stage > 1 and not cleansed
          then: [{set: {cleansed: true, botched: false}}, {move-stage: -1}]
