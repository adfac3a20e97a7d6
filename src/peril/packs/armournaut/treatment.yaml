settings:
  scene-length:
    default: 1 hour
    min: 0
    basis: assumed
    about: >-
      How long before a diagnosis, or an instant treatment that failed, can be tried again, unless
      `new-scene` comes sooner.
  failed-diagnosis:
    default: hinders
    choices: [hinders, blocks]
    basis: ruling
    about: >-
      hinders: care may go ahead with the shortfall added, and a new try replaces the old.
      blocks: care waits for a success, and the last shortfall is added even then.
  failed-treatment-costs:
    default: false
    basis: ruling
    about: Whether the credits or the cure item are spent when the check fails.
  cure-item-pays:
    default: true
    basis: assumed
    about: Whether a syndrome's cure item meets the cost. One that is not a facility is used up.

# A case is a syndrome, or a condition that has a cause of its own. These read the `case` in hand.
formulas:
  cases: those(running(ailment), not inflicts(self) or self.apart > 0)
  case-severity: case.apart if inflicts(case) else case.severity
  case-parts: case.members if case is syndrome else case
  is-bodily: case-parts is physical or not case-parts
  care-skill: "'aid' if is-bodily else 'resolve'"
  diagnosis-skill: "'detect' if is-bodily else 'insight'"

  listed-ds: >-
    case.ds * case-severity if case is impairment
    else case.ds if case.ds != none else highest(by-ds, case-parts)
  listed-cost: >-
    case.cost * case-severity if case is impairment
    else case.cost if case.cost != none else highest(by-cost, case-parts)
  listed-time: >-
    case.time * case-severity if case is impairment
    else case.time if case.time != none else highest(by-time, case-parts)
  to-diagnose: >-
    case.ds + case-severity if case is impairment
    else case.ds + highest(by-severity, case-parts) if case.ds != none
    else highest(by-diagnosis, case-parts)

  # Skipping one requirement doubles the others, and skipping two triples the last.
  multiplier: 1 + count(skip)
  "required(what)": not (what in skip or what in waive)
  "to-hand(item)": has(item) or actor.has(item)
  item-pays: cure-item-pays and required('credits') and (cure-item or to-hand(case.cure))
  for-skipping: listed-ds * (multiplier - 1)
  misdiagnosis: case.shortfall
  treatment-ds: listed-ds + for-skipping + misdiagnosis + penalty - bonus
  treatment-cost: >-
    max(0, listed-cost * multiplier + extra-cost) if required('credits') and not item-pays else 0
  treatment-time: >-
    max(0 hours, listed-time * multiplier + extra-time) if required('time') else 0 hours
  waits-for-check: clock < max(case.spent-until, case.tried-until) and not 'wait' in waive
  held-up: >-
    waits-for-check and (required('check') or
    (clock < case.spent-until and clock + treatment-time >= case.spent-until))
  carer-unable: actor.bans(test, relies-on)

actions:
  diagnose:
    about: >-
      Test detect for the body or insight for the mind, once a scene. Whatever a failure falls
      short by is added to the DS of treating and temporising.
    rulings:
      diagnosis-ds: The DS is the listed one, not doubled, plus the severity.
      once-a-scene: The one try in a scene is for each condition, whoever makes it.
    params:
      condition: &condition
        default: cases
        type: list
        tagged: ailment
        about: A condition or syndrome, or a list. Left out, each one that the patient has.
      including: &including
        default: none
        type: rule
        tagged: impairment
        about: Of several syndromes, only the one that includes this condition.
      skill: &skill
        default: none
        type: stat
        about: A skill to test in place of the usual one.
      relies-on: &relies-on
        default: []
        choices: [arm, leg, sight, hearing, speech]
        about: What the GM says that the work needs, so that the carer's injuries hinder it.
      bonus: &bonus {default: 0, type: whole, min: 0, about: The GM takes this off the DS.}
      penalty: &penalty {default: 0, type: whole, min: 0, about: The GM adds this to the DS.}
      veto: &veto {default: false, about: The GM rules that it cannot be done here.}
      waive:
        default: []
        choices: [check, scene]
        about: What the GM lets go, be it the roll or the limit of one try a scene.
      rolled: &rolled
        default: none
        type: whole
        min: 0
        about: The score from the player's own dice.
    needs: &has-it has(ailment and condition) and not dead
    do:
      - name-the-absent
      - each: case
        in: running(condition)
        do:
          - admit: case
          - if: result
            then:
              - if: case.is-diagnosed and (case.shortfall == 0 or failed-diagnosis == blocks)
                then: {note: "{case} is already diagnosed"}
                else:
                  if: clock < case.examined-until and not 'scene' in waive
                  then: {note: "{case} has already been examined in this scene"}
                  else:
                    if: carer-unable and not 'check' in waive
                    then: say-unable
                    else: examine

  new-scene:
    about: Begin a new scene, so that diagnoses and instant treatments may be tried again.
    do: {within: running(ailment), do: {set: {examined-until: 0 hours, tried-until: 0 hours}}}

  treat:
    about: >-
      Pass a check, pay and wait, and the condition is gone. Skip one of the three and the other
      two double; skip two and the last triples.
    rulings:
      multipliers-stack: Skipping multiplies values that severity 2 has already doubled.
      additions-come-last: A shortfall or a GM's adjustment is added after all multiplying.
      order-of-treatment: The check comes first, then the patient pays, then the time runs.
      course-runs-on: A course ends the condition on time, even if it has worsened meanwhile.
      second-course: A second course is begun only if it would finish before the first.
      failed-course: >-
        A failed treatment takes its whole time, and the next check waits for that and for a new
        scene. Meanwhile, only a treatment that has no check and would finish sooner can begin.
      older-injuries: >-
        An injury that a syndrome has worsened is treated by itself, at the severity that it has
        without the syndrome.
    params:
      condition: *condition
      including: *including
      skip:
        default: []
        choices: [check, credits, time]
        about: Up to two requirements to do without.
      diagnosed: {default: false, about: Declares that the diagnosis has been made.}
      cure-item: &cure-item
        default: false
        about: Declares that the cure item is to hand, though neither sheet lists it.
      skill: *skill
      relies-on: *relies-on
      bonus: *bonus
      penalty: *penalty
      extra-cost: &extra-cost
        default: 0
        type: whole
        about: The GM adds this to the cost. Negative for a discount.
      extra-time: &extra-time
        default: 0 hours
        about: The GM adds this to the time. Negative to shorten it.
      veto: *veto
      waive: &waive
        default: []
        choices: [check, credits, time, diagnosis, wait]
        about: What the GM lets go, with no doubling of the rest. `wait` is that after a failure.
      rolled: *rolled
    needs: *has-it
    do:
      - if: count(skip) == 3
        refuse: a treatment can skip at most two of check, credits and time
      - name-the-absent
      - each: case
        in: running(condition)
        do:
          - admit: case
          - if: result
            then:
              - if: diagnosed
                then: {within: case, do: {set: {is-diagnosed: true}}}
              - if: not (case.is-diagnosed or 'diagnosis' in waive)
                then: {note: "{case} must be diagnosed first"}
                else: try-treatment

  price-list:
    about: >-
      List the seven ways to treat, each with its cost, its time and this carer's chance. It rolls
      and changes nothing, and takes the diagnosis as made.
    params:
      condition: *condition
      including: *including
      cure-item: *cure-item
      skill: *skill
      relies-on: *relies-on
      bonus: *bonus
      penalty: *penalty
      extra-cost: *extra-cost
      extra-time: *extra-time
      waive: *waive
    needs: *has-it
    do:
      - name-the-absent
      - each: case
        in: running(condition)
        do:
          - let: {veto: false}
          - admit: case
          - if: result
            then:
              - {if: waits-for-check, then: say-wait}
              - quote: []
              - quote: [time]
              - quote: [credits]
              - quote: [check]
              - quote: [credits, time]
              - quote: [check, time]
              - quote: [check, credits]

procedures:
  name-the-absent:
    about: Tells the GM of each condition that was named, but that the patient does not have.
    do:
      each: named
      in: condition
      do: {if: not has(named), note: "does not have {named}"}

  say-unable:
    about: Tells the GM that the carer is in no state to make the test.
    do: {note: "{actor} is in no state to make this test"}

  say-wait:
    about: Tells the GM how long a failed treatment still holds up the next.
    do:
      if: case.spent-until >= case.tried-until
      then: {note: "the failed treatment of {case} takes another {case.spent-until - clock}"}
      else:
        if: clock < case.spent-until
        then:
          note: >-
            the failed treatment of {case} takes another {case.spent-until - clock}, and the next
            check needs a new scene
        else: {note: "treating {case} has already failed in this scene"}

  admit:
    about: Gives whether care for this can go ahead, and tells the GM why if not.
    params:
      which: {type: rule, tagged: ailment}
    do:
      - let: {meant: not including or including in which.members}
      - if: not which in cases
        then: {note: "{which} is part of a syndrome, which is cared for as a whole"}
      - if: which in cases and not meant
        then: {note: "passes over {which}, which is no syndrome with {including}"}
      - if: which in cases and meant and veto
        then: {note: "the GM rules this out for {which}"}
    gives: which in cases and meant and not veto

  examine:
    about: One try at diagnosing the case in hand.
    do:
      - let: {short-by: 0}
      - if: not 'check' in waive
        then:
          test: skill if skill else diagnosis-skill
          ds: to-diagnose + penalty - bonus
          relies-on: relies-on
          rolled: rolled
          by: actor
          fail: {set: {short-by: "max(1, -margin)"}}
      - within: case
        do:
          - set: {examined-until: clock + scene-length}
          - if: short-by or failed-diagnosis == hinders
            set: {shortfall: short-by}
          - set: {is-diagnosed: short-by == 0 or failed-diagnosis == hinders}
          - if: short-by
            then: {note: "the signs are misread, so care for {self.id} is {short-by} harder"}
            else: {note: "the diagnosis is {self.id}"}

  try-treatment:
    about: Treats the case in hand, once it is diagnosed, or tells the GM what stands in the way.
    do:
      if: case.under-treatment and clock + treatment-time >= case.cured-at
      then: {note: "{case} is already being treated, and this would be no quicker"}
      else:
        if: held-up
        then: say-wait
        else:
          if: credits < treatment-cost
          then:
            - note: "cannot afford {treatment-cost} credits for {case}"
            - tell: "The treatment of {me} does not go ahead, for want of credits."
          else:
            if: required('check') and carer-unable
            then: say-unable
            else: give-treatment

  give-treatment:
    about: One try at treating the case in hand.
    do:
      - let: {worked: true, length: treatment-time}
      - if: required('check')
        then:
          test: skill if skill else care-skill
          ds: treatment-ds
          relies-on: relies-on
          rolled: rolled
          by: actor
          fail: {set: {worked: false}}
      - if: worked or failed-treatment-costs
        then: pay
      - if: worked
        then: {begin-course: length}
        else:
          - within: case
            do: {set: {spent-until: clock + length, tried-until: clock + scene-length}}
          - if: length > 0
            then: {note: "the treatment of {case} fails, and takes {length} all the same"}
            else: {note: "the treatment of {case} fails, and cannot be tried again in this scene"}

  pay:
    about: Spends the patient's credits, or else the cure item, the patient's before the carer's.
    do:
      - add: {credits: -treatment-cost}
      - let: {item: case.cure}
      - if: item-pays and not cure-item and not item is facility
        then:
          if: has(item)
          then: {end: item}
          else: {within: actor, do: {end: item}}

  begin-course:
    about: Cures the case in hand once the time has passed.
    params:
      length: {type: duration}
    do:
      within: case
      do:
        if: length == 0
        then: {cure: self}
        else:
          - set: {under-treatment: true, cured-at: clock + length}
          - note: "is under treatment for {length}, to cure {self.id}"
          - hold: {lasts: length, then: {cure: self}}
            name: course

  cure:
    about: Ends a syndrome or an injury. A condition that has another cause stays, and may ease.
    params:
      which: {type: rule, tagged: ailment}
    do:
      within: which
      do:
        if: self is syndrome
        then: end
        else:
          - set: {apart: 0, under-treatment: false}
          - release: course and own
          - reckon: self

  quote:
    about: One line of the price list.
    params:
      skip: {default: [], choices: [check, credits, time]}
    do:
      - let:
          price: treatment-cost
          means: "'affordable' if credits >= price else 'unaffordable'"
          wait: treatment-time if required('time') else 'instant'
      - if: required('check')
        then:
          - let:
              tested: skill if skill else care-skill
              needed: treatment-ds
              mark: actor.test(tested, needed, relies-on)
              odds: actor.chance(test(tested, needed, relies-on))
          - note: "{case}, skip {skip}: {price} cs ({means}), {wait}, {odds}% ({tested} DS {mark})"
        else:
          - note: "{case}, skip {skip}: {price} cs ({means}), {wait}, 100% (no check)"
