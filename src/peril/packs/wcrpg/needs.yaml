settings:
  hunger-thirst-asleep:
    default: deferred
    choices: [deferred, rolled]
    basis: ruling
    about: Whether the time to the next Save for hunger or thirst stands still during sleep.
  iv-skill:
    default: treatment
    type: stat
    tagged: skill
    basis: assumed
    about: The Check for putting in an IV. The chapter names none.
  iv-retry-time:
    default: 1 minute
    min: 0
    basis: assumed
    about: The time that a failed attempt at an IV takes, before another can be made.

vars:
  next-iv-try: 0 seconds

stats:
  needs-food: {default: true}
  needs-water: {default: true}
  hours-between-meals: {default: 7, min: 1, basis: assumed, about: The norm is five to seven.}
  hours-between-drinks: {default: 2, min: 1, basis: assumed, about: The norm is one to two.}

conditions:
  hungry: {about: Overdue for a meal.}
  thirsty: {about: Overdue for a drink.}
  starving: {about: Past the species' limit without food or water., alert: true}

templates:
  need:
    about: Hourly Fortitude Saves once it is overdue, daily damage after a failure, then starvation.
    rulings:
      needs.hunger-thirst.interval: Unless the sheet says otherwise, the longest normal gap applies.
      needs.hunger-thirst.saves: The first Save is at the deadline. Days count from the failure.
      needs.hunger-thirst.asleep: Sleep puts off the Saves, but not starvation.
      needs.starvation.start: The limit counts from the last intake. Harm begins an hour after it.
      needs.hunger-thirst.short: >-
        Stores too small to go round are split evenly. Half a meal or drink lasts half as long.
    params:
      applies: {type: flag}
      interval: {type: duration, each-use: true, about: From an intake to the first Save.}
      limit: {type: number, each-use: true, about: The days from an intake to starvation.}
      points: {type: number, min: 0}
      in-store: {type: flag, each-use: true, about: Whether any can be had from the stores now.}
      stock: {type: number, each-use: true, about: What the stores hold.}
      consume: {type: steps}
      use-up: {type: steps, about: Empties the stores.}
      forage:
        type: steps
        default: {if: in-store and not unconscious, then: draw-on-stores}
        about: Tried before each Save or loss.
    vars: {days-without: 0}
    on-start: &needless
      if: not applies
      then: [{note: "{me} has no such need."}, end]
    on-change: *needless
    pauses: {"sated, wanting": asleep and hunger-thirst-asleep == deferred}
    parts:
      limit-reached:
        while: days-without > 0 and days-without >= limit
        on-start: {go: starved}
      supplied:
        while: in-store and not (unconscious or asleep or paralysed)
        on-start: {if: stage and stage != sated, run: forage}
    stages:
      sated:
        on-start:
          - set: {days-without: 0}
          - within: self
            do:
              hold:
                early: true
                every: 1 day if limit % 1 == 0 else 1 hour
                do: {add: {days-without: 1 if limit % 1 == 0 else 1 / 24}}
              name: days-without
        before:
          take-share and own: {set: {left: remaining}}
        after:
          tide-over and own: {set: {remaining: "min(span, interval)"}}
        lasts: interval
        then:
          - run: forage
          - {if: remaining == 0 seconds, then: next}
      wanting:
        first: 0
        every: 1 hour
        do:
          - {if: nth > 1, run: forage}
          - if: stage == wanting
            then: {save: fortitude, penalty: 5 * (nth - 1), fail: next}
      weakened:
        has: [fatigued]
        locks: [own]
        first: 0
        every: 1 day
        do:
          - {if: nth > 1, run: forage}
          - {if: stage == weakened, damage: {nhp: points}}
      starved:
        has: [fatigued, starving]
        locks: [own]
        every: 1 hour
        do:
          - run: forage
          - {if: stage == starved, damage: {"nhp, hp": points}, as: spill-proof}

rules:
  hunger:
    like: need
    about: From now on the character must `eat`. Going without costs 5 points at a time.
    applies: needs-food
    interval: (hours-between-meals) hours
    limit: days-without-food
    points: 5
    in-store: provisions and provisions.meals >= 1 and not has(off-food)
    stock: provisions.meals
    consume: eat
    use-up:
      - if: short-of-food
        then: {note: The last of the food is shared out.}
        else: {alert: The last of the food is shared out.}
      - set: {provisions.meals: 0}
    parts:
      pangs: {while: stage != sated, has: [hungry]}
      exempt: {when: not needs-food, on-start: end}
    after:
      eat: {go: sated}
      nourish: {go: sated}

  thirst:
    like: need
    about: From now on the character must `drink`. Going without costs 10 points at a time.
    applies: needs-water
    interval: (hours-between-drinks) hours
    limit: days-without-water
    points: 10
    in-store: provisions and provisions.drinks >= 1
    stock: provisions.drinks
    consume: drink
    use-up:
      - if: short-of-water
        then: {note: The last of the water is shared out.}
        else: {alert: The last of the water is shared out.}
      - set: {provisions.drinks: 0}
    parts:
      pangs: {while: stage != sated, has: [thirsty]}
      exempt: {when: not needs-water, on-start: end}
    after:
      drink: {go: sated}
      nourish: {go: sated}

  bodily-needs:
    about: Hunger, thirst and the need for sleep together.
    on-start: {start: [hunger, thirst, sleep-deprivation]}
    on-end: {stop: "hunger, thirst, sleep-deprivation"}

  provisions:
    about: >-
      The party's stores. They start hunger and thirst, and everyone eats and drinks from them at
      need, while they last.
    shared: true
    params:
      meals: {default: 0, type: whole, min: 0}
      drinks: {default: 0, type: whole, min: 0}
    gauges: {meals: meals, drinks: drinks}
    before:
      eat:
        if: meals == 0 and not found
        note: No meals are left. Food from elsewhere is eaten with found=true.
      drink:
        if: drinks == 0 and not found
        note: No drinks are left. Water from elsewhere is drunk with found=true.
    after:
      eat:
        if: not found
        then:
          - {if: meals == 1 and not short-of-food, alert: That was the last of the food.}
          - add: {meals: -1}
      drink:
        if: not found
        then:
          - {if: drinks == 1 and not short-of-water, alert: That was the last of the water.}
          - add: {drinks: -1}

  last-share:
    about: One character's part of the last food or water.
    hidden: true
    one-per: of
    params:
      of: {type: rule, default: hunger}
      portion: {type: number, default: 0, min: 0}
    on-start: [{let: {each-gets: portion}}, {within: of, do: {take-share: each-gets}}, end]

  living-on-stores:
    about: Starts hunger and thirst for everyone who shares the stores, and for whoever joins them.
    hidden: true
    while: provisions and not dead
    on-start:
      - {if: needs-food and not hunger, start: hunger}
      - {if: needs-water and not thirst, start: thirst}

procedures:
  draw-on-stores:
    about: Takes a meal or a drink, or shares out the last of them if they will not go round.
    do:
      - let: {want: self.id}
      - let:
          sharers: >-
            those(party, has(want) and want.in-store and not (unconscious or dead or benched))
      - if: stock >= count(sharers)
        then: {run: consume}
        else:
          - let: {each-gets: stock / count(sharers)}
          - run: use-up
          - {within: sharers, do: {start: last-share, with: {of: want, portion: each-gets}}}
  take-share:
    about: Part of a meal or a drink, which adds its part of the time to what was left.
    params:
      portion: {type: number}
      left: 0 seconds
    do: [{go: sated}, {tide-over: left + portion * interval}]
  tide-over:
    about: Sets the time until a need is next felt.
    params:
      span: {type: duration}
    do: []
  nourish:
    about: Food and water, by a vein.
    do: []

actions:
  eat:
    about: Have a meal. The Unconscious cannot.
    params:
      found: {default: false, about: It does not come from the stores.}
    needs: not (unconscious or dead) and (found or not provisions or provisions.meals > 0)
    do: []
  drink:
    about: Have some water. The Unconscious cannot.
    params:
      found: {default: false, about: It does not come from the stores.}
    needs: not (unconscious or dead) and (found or not provisions or provisions.drinks > 0)
    do: []
  iv:
    about: Another character puts in an IV sack, which on a passed Check is both food and water.
    needs: (hunger or thirst) and actor != me and not dead
    do:
      if: clock < next-iv-try
      then: {note: "It is too soon. The next try at an IV is in {next-iv-try - clock}."}
      else:
        check: iv-skill
        by: actor
        pass: nourish
        fail: {set: {next-iv-try: clock + iv-retry-time}}
