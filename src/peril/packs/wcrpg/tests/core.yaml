# The ordinary sheet has 67 in each pool, Fortitude 37, and 25 + 70 // 10 = 32 on every Check.
a d10 shows 0, so damage can be nothing:
  covers: wcrpg.core.dice
  dice: {d10: 0}
  plan: [run: {damage: {hp: 1d10}}]
  expect: {hp: 67}

the other reading of the d10 has no 0:
  covers: wcrpg.core.dice
  rulings: {dice.d10: one-to-ten}
  dice: {d10: 0}
  plan: [run: {damage: {hp: 1d10}}]
  error: a d10 cannot show 0

a Check passes at its DC, and keeps its roll and margin:
  covers: wcrpg.core.checks
  stats: {stamina: 45, physique: 79}
  dice: {d%: [52, 53]}
  plan:
    - run: [{check: stamina, pass: {damage: {nhp: roll}}}, {check: stamina, fail: {damage: {hp: -margin}}}]
  expect: {check(stamina): 45 + 7, nhp: 67 - 52, hp: 67 - 1}

criticals are 00-04 and 95-99, and only where the Check has them:
  covers: wcrpg.core.checks
  dice: {d%: [4, 5, 94, 95, 0]}
  plan:
    - run:
        - repeat: 4
          do: [{check: stamina, has-criticals: true}, {if: critical, damage: {hp: 1}}]
        - check: stamina
        - {if: critical, damage: {hp: 10}}
  expect: {hp: 67 - 2}

00 does not beat a DC of 0:
  covers: wcrpg.core.checks
  stats: {fortitude: 0}
  expect: {chance(save(fortitude)): 0}

by the other reading it does:
  covers: wcrpg.core.checks
  rulings: {checks.zero-dc: rolls}
  stats: {fortitude: 0}
  expect: {chance(save(fortitude)): 1}

one failure sinks a series, and the rest is not rolled:
  covers: wcrpg.core.series
  dice: {d%: [37, 38, 0, 99]}
  plan:
    - run:
        - {save: fortitude, times: 1 + 2, fail: {damage: {hp: 1}}}
        - {save: fortitude, fail: {damage: {hp: 10}}}
  expect: {hp: 67 - 1}

rounds and years are on one clock:
  covers: wcrpg.core.time
  plan: [wait: 10 rounds, expect: {clock: 1 minute}, wait: 1 year, wait: 1 month]
  expect: {clock: 395 days 1 minute}

the three tracks are separate, and NHP go negative:
  covers: wcrpg.core.damage
  plan: [run: [damage: {nhp: 267}, {wound: 2, location: arms}]]
  expect: {nhp: -200, hp: 67, wounds: 2, "harm(wounds, arms)": 2, unconscious: true, dead: false}

with the overflow switch, what passes 0 NHP is Lethal:
  covers: wcrpg.core.damage
  rulings: {damage.overflow: spills}
  plan: [run: {damage: {nhp: 70}}, expect: {hp: 67 - 3}, run: {damage: {nhp: 5}}]
  expect: {hp: 67 - 3 - 5}

rest heals NHP by the hour, HP by the day and Wounds by the week:
  covers: wcrpg.core.damage
  plan:
    - run: [damage: {hp: 30, nhp: 30}, {wound: 2, location: arms}]
    - start: rest
    - wait: 2 hours
    - expect: {nhp: 37 + 2 * 3, hp: 37}
    - wait: 166 hours
  expect: {nhp: 67, hp: 37 + 7 * 3, wounds: 1}

penalties pick a skill, a group or all other Checks, and miss Saves:
  covers: wcrpg.core.modifiers
  plan:
    - run:
        hold: {has: [fever: 3, weakness: 4, confusion: 5], penalties: {check and other: 10}}
  expect:
    check(stamina): 32 - 3
    check(lifting): 32 - 4
    check(perception): 32 - 5
    check(dodge): 32 - 10
    save(fortitude): 37

two sources of one symptom add up:
  covers: wcrpg.core.modifiers
  plan: &two-fevers [run: {hold: [fever: 3]}, run: {hold: [fever: 5]}]
  expect: {check(stamina): 32 - 8}

by the other reading only the worse counts:
  covers: wcrpg.core.modifiers
  rulings: {modifiers.sources: worst}
  plan: *two-fevers
  expect: {check(stamina): 32 - 5}

a Trait stops at -25, and comes back by only what was lost:
  covers: wcrpg.core.modifiers
  stats: {comeliness: -20}
  plan: [run: {hold: {has: [blemish: 9], lasts: 1 day}}, expect: {comeliness: -25}, wait: 1 day]
  expect: {comeliness: -20}

fatigue from two causes ends with the second:
  covers: wcrpg.core.conditions
  rulings: {fatigue-penalty: 5}
  plan:
    - run: [hold: {has: fatigued, lasts: 1 hour}, hold: {has: fatigued, lasts: 2 hours}]
    - expect: {check(dodge): 32 - 5}
    - wait: 1 hour
    - expect: {fatigued: true}
    - wait: 1 hour
  expect: {fatigued: false}

the Unconscious still roll Fortitude, but not Reflex, and take no action:
  covers: wcrpg.core.conditions
  plan: [start: prone, run: {reduce: {nhp: 0}}, do: stand-up]
  expect: {chance(save(fortitude)): 38, chance(save(reflex)): 0, prone: true}

a drain kills at Physique 0, and brain death follows:
  covers: wcrpg.core.physique-drain
  plan:
    - run: {hold: [physique-drain: 10]}
    - wait: 6 minutes
    - expect: {physique: 10, dead: false}
    - wait: 10 minutes
    - expect: {dead: true, brain-dead: false}
    - wait: 1 minute
    - do: revive
  expect: {dead: true, brain-dead: true}

revival ends a drain to clinical death:
  covers: wcrpg.core.physique-drain
  plan: [run: {hold: [physique-drain: 10]}, wait: 8 minutes, do: revive, wait: 1 hour]
  expect: {dead: false}

but not one to brain death:
  covers: wcrpg.core.physique-drain
  plan:
    - run: {hold: [physique-drain: {points: 10, to-brain-death: true}]}
    - wait: 8 minutes
    - do: revive
    - wait: 1 minute
  expect: {dead: true}

the revived regain their Physique, and no more if the GM has given some back:
  covers: wcrpg.core.physique-drain
  dice: {d10: 1, d5: 1}
  plan:
    - {start: pox, stage: dying}
    - wait: 71 minutes
    - do: revive
    - start: rest
    - wait: 9 days
    - expect: {physique: 1 + 9}
    - set: {physique: 68}
    - wait: 9 days
  expect: {physique: 70}

no Physique returns while its drain only stands still:
  covers: wcrpg.core.physique-drain
  plan: [{start: pox, stage: dying}, wait: 10 minutes, start: stasis, start: rest, wait: 1 week]
  expect: {physique: 60}

a Wound costs the same HP whoever deals it:
  covers: wcrpg.core.damage
  rulings: {hp-per-wound: 2}
  plan: [run: {wound: 3, location: arms}, expect: {hp: 67 - 6}, damage: {wounds: 3}]
  expect: {hp: 67 - 12}
