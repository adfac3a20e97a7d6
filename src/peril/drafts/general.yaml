# The plain writing of a draft, which a pack's own `drafts` section amends.
effects:
  damage:
    title: damage
    reads: "{amount} {what} damage"
    needs: track
    what: damage-type
    amount: required
    does: {damage: {$track: $amount}, as: $what}
  condition:
    title: a condition
    reads: "{what} {amount}"
    what: condition
    amount: optional
    holds: {has: [$what]}
    holds-with-amount: {has: [{$what: $amount}]}
  wasting:
    title: a lowered stat or maximum, until it ends
    reads: "{what} lowered by {amount} while it lasts"
    what: score
    amount: required
    does: {add: {$what-lost: $amount}}
    stays: true
    keeps: {vars: {$what-lost: 0}, adjusts: {$what: 0 - $what-lost}}
  no-healing: {title: no healing, needs: track, holds: {locks: [$track]}}
  unhealing-harm: {title: its damage does not heal, holds: {locks: [own]}}
  immunity: {title: immunity to it, holds: {prevents: [$id]}}
  infection: {title: it stays until it is cured, reads: it takes hold, holds: {}}
  death: {title: death, needs: dead, does: {start: dead}}
  recovery: {title: it ends, does: end}

moments:
  turn-start: {title: the start of their turn, time: 1 round, turn: start}
  turn-end: {title: the end of their turn, time: 1 round, turn: end}
  source-turn-end: {title: the end of its source's turn, time: 1 round, turn: source-end}

ties:
  other:
    after: {end and $what: end}
    parts:
      unfazed: {while: prevents($what), on-start: end}

# A game's shape may have `remedies`, with the keys by which that game's treatments reach a rule that
# is written out in full. They are for the `rule`, for one whose stages give certain `conditions`,
# for an `unstaged` one, and for an `untimed-stage`. The step `as-a-stage-ends` comes before a
# timed stage's own.
shapes:
  poison: {known-as: poison, felt-at-once: true, interval: 1 round}
  disease: {known-as: illness, caught-once: true, interval: 1 day}
  curse: {known-as: malady, caught-once: true, interval: 1 day}
  attack: {interval: 1 round}
  trap: {interval: 1 round}
  hazard: {interval: 1 round}
