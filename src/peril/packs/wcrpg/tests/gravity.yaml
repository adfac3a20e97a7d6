# The ordinary sheet has 67 HP and NHP, Reflex 37, and a DC of 32 in every Skill.
gravity within two tenths of native does nothing:
  covers: wcrpg.gravity.tolerance
  plan:
    - {start: gravity, with: {g: 1.2}}
    - expect: {check(lifting): 32}
    - {start: gravity, with: {g: 0.71}}
  expect: {check(lifting): 32}

each whole tenth past the band hinders Power and Finesse alone, until it ends:
  covers: wcrpg.gravity.tolerance
  plan:
    - {start: gravity, with: {g: 2.35}}
    - expect:
        check(lifting): 32 - 11
        check(dodge): 32 - 11
        check(stamina): 32
        save(reflex): 37
    - {start: gravity, with: {g: 0.5}}
    - expect: {check(lifting): 32 - 3}
    - stop: gravity
  expect: {check(lifting): 32}

weightlessness costs a Terran 18:
  covers: wcrpg.gravity.tolerance
  plan: [{start: gravity, with: {g: 0}}]
  expect: {check(brawling): 32 - 8 - 10}

a species that tolerates weightlessness loses nothing by it:
  covers: wcrpg.gravity.tolerance
  stats: {native-gravity: 0.2}
  plan: [{start: gravity, with: {g: 0}}]
  expect: {check(brawling): 32}

a DC that gravity brings to 0 fails even where 00 could otherwise meet it:
  covers: wcrpg.gravity.tolerance
  rulings: {checks-zero-dc: rolls}
  stats: {size-class: 0}
  dice: {d%: 0}
  plan:
    - {start: pinned-down, with: {size: 2}}
    - {start: gravity, with: {g: 3.4}}    # 32 - 22 - 10
    - do: lift-object
  expect: {pinned-down: true}

a fall of 6.4 metres at 2.3 gees rolls seven dice, and 22 on them deals 50:
  covers: [wcrpg.falling.damage, example-10, example-11]
  dice: {7d5: 22, d(0..9): 3}
  plan: [{start: falling, with: {metres: 6.4, gravity: 2.3}}]
  expect: {hp: 67 - 50, nhp: 67, falling: false}

by the other reading the same fall rolls four dice:
  covers: wcrpg.falling.damage
  rulings: {falling-damage-dice: past-two}
  dice: {4d5: 12, d(0..9): 3}
  plan: [{start: falling, with: {metres: 6.4, gravity: 2.3}}]
  expect: {hp: 67 - 27}

a fall takes the local gravity, and multiplies exactly:
  covers: wcrpg.falling.damage
  stats: {hp: 100}
  dice: {10d5: 30, d(0..9): 3}
  plan:
    - {start: gravity, with: {g: 2.3}}
    - {start: falling, with: {metres: 10}}
  expect: {hp: 100 - 69}

a fall of two metres rolls nothing:
  covers: wcrpg.falling.damage
  plan: [{start: falling, with: {metres: 2, gravity: 3, tumble: true}}]
  expect: {hp: 67}

where a fall lands may multiply it:
  covers: wcrpg.falling.damage
  rulings: {vital-multiplier: 2}
  dice: {3d5: 9, d(0..9): 0}
  plan: [{start: falling, with: {metres: 3}}]
  expect: {hp: 67 - 2 * 9}

a tumble takes a d10 off after gravity:
  covers: wcrpg.falling.mitigation
  dice: {5d5: 15, d%: 37, d10: 6, d(0..9): 3}
  plan: [{start: falling, with: {metres: 5, gravity: 2, tumble: true}}]
  expect: {hp: 67 - (30 - 6)}

a tumble needs both Saves:
  covers: wcrpg.falling.mitigation
  dice: {5d5: 15, d%: [37, 38], d(0..9): 6}
  plan: [{start: falling, with: {metres: 5, tumble: true}}]
  expect: {hp: 67 - 15}

a tumble cannot heal:
  covers: wcrpg.falling.mitigation
  dice: {3d5: [10, 3], d%: 0, d10: 9, d(0..9): 3}
  plan:
    - {start: falling, with: {metres: 3}}
    - {start: falling, with: {metres: 3, tumble: true}}
  expect: {hp: 67 - 10}

a parachute leaves one Non-Lethal die from any height:
  covers: wcrpg.falling.mitigation
  dice: {d10: 7}
  plan: [{start: falling, with: {metres: 3000, gravity: 3, parachute: true}}]
  expect: {hp: 67, nhp: 67 - 7}

an object's drop is scaled by gravity, and its size is not:
  covers: wcrpg.falling-object.damage
  dice: {5d5: 15, 1d5: 4, d(0..9): 3}
  plan: [{start: falling-object, with: {metres: 6.4, size: 6, gravity: 1.5}}]
  expect: {hp: 67 - 22 - 4, prone: false}

an object two classes larger knocks down even one who saves:
  covers: [wcrpg.falling-object.pin, wcrpg.falling-object.damage]
  dice: {2d5: 6, d(0..9): 3, d%: 37}
  plan: [{start: falling-object, with: {metres: 1, size: 7}}]
  expect: {hp: 67 - 6, prone: true, pinned-down: false}

a pin holds until a Lifting Check at five per class of the object:
  covers: wcrpg.falling-object.pin
  stats: {lifting: 60}
  dice: {3d5: 6, d(0..9): 3, d%: [37, 38, 28, 27]}    # Lifting 67 - 5 * 8
  plan:
    - {start: falling-object, with: {metres: 2, size: 8}}
    - do: stand-up
    - do: lift-object
    - expect: {pinned-down: true, object-grapple-bonus: 5 * 3}
    - do: lift-object
    - expect: {pinned-down: false, prone: true}
    - do: stand-up
  expect: {prone: false}

a falling vehicle is ten classes larger, and a friend may lift it by mind:
  covers: [wcrpg.falling-object.pin, wcrpg.psionics.skills, example-14]
  party:
    - name: Ada
    - {name: Bo, stats: {esper-potential: 50, psychokinesis: 60}}
  dice: {6d5: 20, d(0..9): 3, d%: [99, 10]}    # 65 - 5 * 11
  plan:
    - {start: falling-object, with: {metres: 2, size: 1, vehicle: true}, who: [Ada]}
    - expect: {hp: 67 - 20, object-grapple-bonus: 5 * 6}
    - {do: lift-object, with: {skill: psychokinesis}, by: Bo, who: [Ada]}
  expect: {pinned-down: false}
