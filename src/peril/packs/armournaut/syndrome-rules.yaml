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
        A psychosomatic part acts once, on the syndrome's own conditions first, and any new
        condition that it brings joins the syndrome.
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
    inflicts: {severe: 2, members and not severe: 1}
    on-start:
      - if: not (members or psychosomatic)
        refuse: "a syndrome needs some conditions, as in with: conditions: [weakened-body]"
      - start: conditions
      - {start: severe, with: {severity: 2}}
      - if: psychosomatic
        then:
          - let: {had: running(physical)}
          - psychosomatic: running(physical and members)
          - if: not result in had
            add: {members: result}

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

rules:
  homebrew-syndrome:
    like: syndrome
    about: >-
      A syndrome made up at the table. For several on one character, give each an entry that is
      like `syndrome`, in a pack that extends this one.
    params:
      statuses: {default: [], tagged: status, about: Statuses that it holds as its extra effect.}
      lowers: {default: none, type: stat, about: A stat that it lowers as its extra effect.}
      lowers-by: {default: 1, type: whole, min: 0}
    has: [statuses]
    adjusts: {lowers: -lowers-by}

  exertion:
    about: Hard physical effort, which silicosis makes dangerous. Stop it when the effort ends.
