effects:
  inflicts:
    {combine: sum, hidden: true, about: The severity of a condition that is owed to syndromes.}

templates:
  syndrome:
    like: ailment
    about: Several conditions with one cause, which are diagnosed, treated and temporised as one.
    known-as: >-
      self.id if is-diagnosed and (shortfall == 0 or failed-diagnosis == blocks) else 'illness'
    rulings:
      own-line: A syndrome's own DS, cost and time are not doubled by the severity of its parts.
      no-line: Without its own value, it takes the highest among its parts at their severities.
      syndrome-diagnosis: Its own DS to diagnose is raised by the highest severity among its parts.
      mixed-syndromes: It is cared for as a physical condition if any of its parts is physical.
      extra-effects: Temporising eases its conditions, but not its extra effect.
      second-exposure: Catching a syndrome that one already has changes nothing.
      psychosomatic-part: >-
        A psychosomatic part acts once, on the syndrome's own conditions first, and the
        condition that it brings or worsens joins the syndrome.
    params:
      conditions: {default: [], tagged: impairment, about: The conditions it gives at severity 1.}
      severe: {default: [], tagged: impairment, about: The conditions it gives at severity 2.}
      psychosomatic: {default: false, about: Whether it also gives psychosomatic symptoms.}
      ds: {default: none, type: whole, min: 0, about: The DS to treat it.}
      cost: {default: none, type: whole, min: 0, about: The credits to treat it.}
      time: {default: none, type: duration, min: 0, about: The time to treat it.}
      cure: {default: none, type: rule, tagged: cure-item, about: Its cure item.}
    vars:
      members: "[conditions, severe]"
      aggravated: none
      began-mild: none
      began-severe: none
    inflicts: {severe: 2, members and not severe: 1, aggravated: 1}
    on-start:
      - if: not (members or psychosomatic or self is own-syndrome)
        refuse: "a syndrome needs some conditions, as in with: conditions: [weakened-body]"
      - set: {began-mild: conditions, began-severe: severe}
      - inflict: members
      - if: psychosomatic
        then:
          - psychosomatic: running(physical and members)
          - if: has(result) and result.severity == 2
            then: {note: "{result} is already at severity 2"}
            else:
              - if: result in members
                set: {aggravated: result}
              - add: {members: result}
              - inflict: result
    on-restart: {note: "already has it, and catching it again changes nothing"}
    on-change:
      if: "'psychosomatic' in changed"
      note: "psychosomatic symptoms act only at the start; start psychosomatic-symptoms for more"
    on-end: {reckon: members}
    parts:
      changed-by-the-gm:
        while: (began-mild or began-severe) and (conditions != began-mild or severe != began-severe)
        on-start:
          - let: {dropped: began-mild + began-severe - conditions - severe}
          - set: {began-mild: conditions, began-severe: severe, aggravated: aggravated - dropped}
          - set: {members: members - dropped + conditions + severe}
          - reckon: dropped
          - inflict: members

  neglect:
    about: A status that comes on once a syndrome has gone untreated for a time.
    rulings:
      untreated: A syndrome is untreated until a course begins, and beginning one lifts the status.
    params:
      delay: {type: duration, min: 0}
      brings: {type: rule, tagged: status}
    while: not under-treatment
    stages:
      untreated: {lasts: delay}
      advanced: {has: [brings]}

procedures:
  inflict:
    about: Gives a syndrome's conditions, or worsens those that the character has already.
    params:
      parts: {type: list, tagged: impairment}
    do:
      each: part
      in: parts
      do:
        if: has(part)
        then: {reckon: part}
        else:
          - if: inflicts(part) > 1
            then: {start: part, with: {severity: 2}}
            else: {start: part}
          - {within: part, do: {set: {apart: 0}}}

rules:
  homebrew-syndrome:
    like: syndrome
    about: >-
      A syndrome made up at the table. Each start makes another, and `including` picks one of them
      to diagnose or treat.
    separate: true
    params:
      statuses: {default: [], tagged: status, about: Statuses that it holds as its extra effect.}
      lowers: {default: none, type: stat, about: A stat that it lowers as its extra effect.}
      lowers-by: {default: 1, type: whole, min: 0}
    has: [statuses]
    adjusts: {lowers: -lowers-by}

  exertion:
    about: Hard physical effort, which silicosis makes dangerous. Stop it when the effort ends.
