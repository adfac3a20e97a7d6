rulings:
  psionics.skills.count: Clairvoyance and precognition are a single Skill.

tags: [backlash]

stats:
  esper-potential:
    {default: 0, type: whole, min: 0, max: 999, tags: [attribute], about: The seventh Attribute.}
  telepathy: &esper
    default: 0
    type: whole
    min: -999
    max: 999
    tags: [skill, esper-skill, mental]
    data: {attribute: esper-potential}
  clairvoyance-and-precognition: *esper
  psychokinesis: *esper
  empathic-sense: {default: 0, type: whole, min: 0, max: 999, about: A Talent.}
  psionic:
    default: esper-potential + telepathy + clairvoyance-and-precognition + psychokinesis > 0
    type: flag
    about: Whether the character has any psionic ability.

vars:
  psionics-today: 0
  foresights-today: 0

formulas:
  psionic-allowance: 1 + esper-potential // 10
  foresight-allowance: 1 + empathic-sense // 5
  past-the-allowance: 10 * max(0, psionics-today + 1 - psionic-allowance)
  extreme-roll: roll < critical-band if passed else roll > 99 - critical-band

checks:
  psionic-resistance:
    about: The Willpower Save that counters a psionic Check. The non-psionic add 10 to the roll.
    tags: [save, saving-throw, willpower]
    roll: d%
    plus: 0 if psionic else 10
    at-most: willpower + bonuses - penalties
    fails-if: impossible

procedures:
  psionic-backlash:
    about: Non-Lethal damage as far as 0 NHP, and Lethal damage for the rest.
    params:
      points: {type: number}
    needs: points > 0
    do:
      - let: {absorbed: "min(points, max(0, nhp))"}
      - {if: absorbed > 0, damage: {nhp: absorbed}, as: [backlash, spill-proof]}
      - {if: points > absorbed, damage: {hp: points - absorbed}, as: backlash}
      - start: psionically-spent

conditions:
  psionically-spent:
    about: No psionic Checks until all the damage from backlash has healed.
    bans: [esper-skill, foresee]
    parts:
      recovered:
        when: harm(nhp, backlash) + harm(hp, backlash) == 0
        on-start: end

rules:
  psionics:
    about: Each psionic Check counts towards the day's allowance, and a failed one hurts its maker.
    rulings:
      psionics.daily-limit.soft: The allowance may be passed, at a price. Failures use it up too.
    always: true
    penalties: {check and esper-skill: past-the-allowance}
    after:
      check and esper-skill:
        if: not psionically-spent
        then:
          - add: {psionics-today: 1}
          - let: {vision: "those(running(foreseen), tagged(subject))"}
          - psionic-backlash: (vision.seen if vision else roll) - target
    parts:
      new-day:
        while: psionics-today > 0
        lasts: until(0 hours)
        after:
          end and (benched or dead):
            set: {remaining: until(0 hours) if elapsed <= time-of-day else 0 seconds}
        then: {set: {psionics-today: 0, foresights-today: 0}}

  foreseen:
    about: The next Check or Save of this kind comes up as it was seen to.
    rulings:
      psionics.foresight.binding: A roll seen ahead stands, if the character goes on to make it.
    one-per: subject
    params:
      subject: {default: perception, type: stat, about: A Skill or a Save.}
      seen: {default: d%, type: whole, min: 0, max: 99}
    on-start: {note: "The next roll for {subject} will be {seen}."}
    on-restart: {note: "The next roll for {subject} is known already."}
    after:
      check and subject:
        - set: &as-seen
            roll: seen
            margin: target - seen
            passed: seen <= target and not impossible
        - set: {critical: has-criticals and extreme-roll}
        - &tell {note: "The roll is the {seen} that was foreseen."}
        - end
      save and subject: [{set: *as-seen}, *tell, end]

actions:
  use-psionics:
    about: A psionic Check, perhaps in place of another Skill. A creature may counter it.
    rulings:
      psionics.resistance.sign: The +10 goes on the roll, so it hurts, and on Willpower alone.
      psionics.resistance.backlash: Being countered brings no backlash; only a failed roll does.
    params:
      skill: {type: stat, tagged: esper-skill}
      instead-of: {default: none, type: stat, tagged: skill, about: The Skill that it replaces.}
      penalty: {default: 0, about: Any that the task itself carries.}
      resisted: {default: true, basis: decision, about: "Whether a target, if another, fights it."}
    needs: actor.psionic
    do:
      - {if: instead-of, note: "{skill} stands in for {instead-of}."}
      - let: {works: false}
      - {check: skill, by: actor, penalty: penalty, pass: {set: {works: true}}}
      - if: works and resisted and actor != me and not dead
        then: {psionic-resistance: , pass: {set: {works: false}}}
      - if: works
        then: {note: The power takes effect.}
        else: {note: The power has no effect.}

  foresee:
    about: Look at a hidden roll, or at one yet to be made, by a Check at -15. Few are had a day.
    rulings:
      psionics.foresight.scope: >-
        Only looking at rolls takes the -15 and has a hard limit. It uses the day's allowance too.
    params:
      pre-roll:
        default: none
        type: stat
        about: The Skill or Save to roll ahead. Left out, the GM shows a hidden roll.
    needs: actor.psionic and actor.foresights-today < actor.foresight-allowance
    do:
      - within: actor
        do: {add: {foresights-today: 1}}
      - check: clairvoyance-and-precognition
        by: actor
        penalty: 15
        pass:
          if: pre-roll
          then: {start: foreseen, with: {subject: pre-roll}}
          else: {note: "Show {actor} the hidden roll."}
