settings:
  falling-damage-dice:
    default: every-metre
    choices: [every-metre, past-two]
    basis: ruling
    about: Whether a fall rolls for every metre, as the example does, or for whole metres past two.

tags: [movement]

stats:
  native-gravity: {default: 1, min: 0, max: 100, about: "What the species is used to, in gees."}

formulas:
  local-gravity: cabin-pull(all) if has(gravity-failure) else gravity.g
  gravity-steps: max(0, (abs(local-gravity - native-gravity) - 0.2) // 0.1)
  weightlessness: 10 if local-gravity == 0 and native-gravity > 0.2 else 0
  fall-dice: ceil(metres) if falling-damage-dice == every-metre else floor(metres - 2)
  drop-dice: max(0, ceil(metres - 2))
  object-class: size + 10 if vehicle else size
  classes-larger: max(0, object-class - size-class)
  object-grapple-bonus: 5 * (pinned-down.size - size-class) if pinned-down else 0

rules:
  gravity:
    about: More than 0.2 gees from what is native hinders Power and Finesse Skills.
    rulings:
      gravity.tolerance.steps: Only whole tenths past the band count, and the -10 at 0 g is extra.
    params:
      g: {default: 1, type: number, min: 0, max: 100, about: The local pull in gees.}
    penalties: {"power-skill, finesse-skill": gravity-steps + weightlessness}
    after:
      check and (power-skill or finesse-skill):
        {if: target <= 0 and gravity-steps + weightlessness > 0, set: {passed: false}}

  falling:
    about: A fall of over 2 metres deals d5s times gravity. A tumble or a parachute softens it.
    rulings:
      falling.damage.dice: Past 2 metres, every metre of the fall is a die, rounding up.
      falling.damage.gravity: Gravity multiplies the total, and there is no terminal velocity.
      falling.mitigation.order: A tumble comes off after gravity. A parachute replaces all of it.
      falling.mitigation.deploy: The GM says whether a parachute opens.
    params:
      metres: &metres {type: number, min: 0, max: 10000}
      gravity: &gees {default: local-gravity, type: number, min: 0, max: 100, about: In gees.}
      tumble: {default: false, basis: decision, about: Try two Reflex Saves to take 1d10 less.}
      parachute: {default: false, about: Something has slowed the fall.}
    on-start:
      - if: parachute
        then: {damage: {nhp: 1d10}}
        else:
          - let: {impact: floor((fall-dice)d5 * gravity) if metres > 2 else 0}
          - if: tumble and impact > 0
            then: {save: reflex, times: 2, pass: {set: {impact: "max(0, impact - 1d10)"}}}
          - hit: impact
      - end

  falling-object:
    about: Hurts by its drop and by its size. One that is two classes larger may pin its victim.
    rulings:
      falling-object.damage.size: The dice for size ignore gravity, and are due from any height.
      falling-object.pin.prone: Only an object that is large enough to pin knocks anyone down.
      falling-object.pin.grapple: Failing a Save is enough to be pinned; the bonus is for escapes.
    params:
      metres: *metres
      size: {default: 5, type: whole, min: 0, max: 100, basis: decision, about: Its Size Class.}
      vehicle: {default: false, about: "The size is a vehicle's, and so counts ten higher."}
      gravity: *gees
    on-start:
      - {decide: size, ask: "What is the Size Class of the falling object?", together: true}
      - hit: floor((drop-dice)d5 * gravity) + (classes-larger)d5
      - if: classes-larger >= 2 and hp > 0
        then:
          - start: prone
          - save: reflex
            times: 2
            fail: {start: pinned-down, with: {size: object-class}}
      - end

conditions:
  pinned-down:
    about: Trapped under a fallen object, until it is lifted off.
    params:
      size: {default: 7, type: whole, min: 0, about: "The object's Size Class, as a creature's."}
    has: [prone]
    bans: [stand-up, movement]
    on-start: {note: "The object has +{object-grapple-bonus} on Grapple Checks."}
    on-restart: {if: size > pinned-down.size, then: retune}

actions:
  lift-object:
    about: Free someone who is pinned down, by a Lifting Check at -5 per Size Class of the object.
    params:
      skill: {default: lifting, type: stat, choices: [lifting, psychokinesis]}
    needs: pinned-down
    do:
      check: skill
      by: actor
      penalty: 5 * pinned-down.size
      pass: {stop: pinned-down}
