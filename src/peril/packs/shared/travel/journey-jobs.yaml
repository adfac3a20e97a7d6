# Who navigates, forages and keeps a lookout, and what comes of the first two.
settings:
  getting-lost:
    default: true
    basis: assumed
    about: Whether the navigator rolls each day to keep the party on its way, where there is no road.
  progress-when-lost:
    default: 0.5
    min: 0.01
    max: 1
    basis: assumed
    about: The share of the miles walked that bring a lost party any nearer.
  forage-yield:
    default: 1d6
    basis: assumed
    about: The days of food for one person that a forager finds, and as many of water.

formulas:
  true-speed: max(round(stride-speed * progress-when-lost), 1) if off-course else stride-speed
  able-travellers: those(travellers, still-resting or not hindrance)
  keeps-stores: food-stored != none

templates:
  fieldcraft:
    about: One traveller's roll for the party. A journey calls for it, so you need not.
    tags: [journeys]
    params:
      ground: {type: word, default: "'grassland'", about: The terrain.}

rules:
  navigating:
    like: fieldcraft
    about: The navigator's roll for the day. On a failure the party is lost, and does not know it.
    tags: [no-verdict]
    on-start:
      - try-the-way
      - {if: result, then: reach-a-landmark, else: {if: not off-course, start: off-course}}
      - end

  food-gathering:
    like: fieldcraft
    about: The forager's roll for the day. What is found goes into the stores in the evening.
    params:
      on-the-move: {default: true, about: Whether the party is travelling meanwhile.}
    on-start: [try-foraging, {within: running(journey), do: {set: {gathered: result}}}, end]

  off-course:
    about: >-
      The party is lost, and does not know it. It finds out when the navigator next succeeds, or at
      the end of the leg.
    tags: [journeys]
    shared: true
    known-as: none
    vars:
      wasted: 0
      mistaken: 0 # how much nearer the party believes itself to be than it is

procedures:
  best-at:
    about: Whoever was named for a job, or else the best at it of those who have none yet.
    params:
      named: {type: word}
      busy: {type: word}
      also-busy: {type: word}
      job: {choices: [way, food, watch]}
    do:
      - let: {chosen: none, best: 0}
      - within: able
        do:
          - let:
              knack: >-
                pathfinding-skill if job == 'way' else foraging-skill if job == 'food'
                else lookout-skill
              standing: 1 if me == named else -1 if me == busy or me == also-busy else 0
          - let: {claim: standing * 1000000 + knack} # no skill outweighs a standing
          - {if: chosen == none or claim > best, set: {chosen: me, best: claim}}
    gives: chosen

  hand-out-jobs:
    about: Chooses the navigator, the forager, the lookout and the night's watches.
    do:
      - let: {able: able-travellers}
      - set: {guide: "best-at(navigator, forager, lookout, 'way')"}
      - set: {gatherer: "best-at(forager, guide, lookout, 'food') if foraging else none"}
      - set: {scout: "best-at(lookout, guide, gatherer, 'watch')"}
      - set: {watchers: able if watches else none}

  find-the-way:
    about: The navigator rolls, unless there is a road.
    do:
      - set: {has-navigated: true, leader: guide if getting-lost and not on-a-road else none}
      - if: leader
        then: {within: leader, do: {start: navigating, with: {ground: ground}}}
        else: reach-a-landmark

  find-food:
    about: The forager rolls, if the party is counting its stores.
    do:
      - set: {finder: gatherer if keeps-stores else none, finds-water: this-leg.water == 'scarce'}
      - within: finder
        do: {start: food-gathering, with: {ground: ground, on-the-move: not party-is-held-up}}

  go-astray:
    about: >-
      Counts what a lost party has walked for nothing. It can see that the leg is not over, so it never
      believes itself past the last mile.
    params:
      astray: {type: whole}
    needs: off-course
    do:
      - let: {would-fit: "max(as-distance(this-leg.miles - 1) - this-leg.covered, 0)"}
      - within: running(off-course)
        do: [{add: {wasted: astray}}, {set: {mistaken: "min(mistaken + astray, would-fit)"}}]

  reach-a-landmark:
    about: A party that was lost finds out, and is on its way again.
    do:
      within: running(off-course)
      do:
        - if: wasted > 0
          tell: The party finds that it has been lost, which has cost it {miles-as-told(wasted)} mile(s).
        - end
