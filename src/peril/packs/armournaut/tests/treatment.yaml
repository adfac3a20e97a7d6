# Eye damage is listed at DS 6, 8000 cs and 14 days.

severe eye damage is treated in full:
  covers: [treat, severity]
  stats: {credits: 50000}
  plan:
    - {start: eye-damage, with: {severity: 2}}
    - {do: treat, with: {diagnosed: true, skip: [], rolled: 12}}
    - expect: {credits: 50000 - 8000 * 2 * 1}
    - wait: 28 days - 1 second  # 14 * 2 * 1
    - expect: {eye-damage: true}
    - wait: 1 second
  expect: {eye-damage: false, blind: false}
  says: needs at least 12)  # 6 * 2 * 1

severe eye damage is treated without time:
  covers: [treat, severity]
  stats: {credits: 50000}
  plan:
    - {start: eye-damage, with: {severity: 2}}
    - {do: treat, with: {diagnosed: true, skip: [time], rolled: 24}}
  expect: {eye-damage: false, blind: false, credits: 50000 - 8000 * 2 * 2}
  says: needs at least 24)  # 6 * 2 * 2

severe eye damage is treated without credits:
  covers: [treat, severity]
  stats: {credits: 50000}
  plan:
    - {start: eye-damage, with: {severity: 2}}
    - {do: treat, with: {diagnosed: true, skip: [credits], rolled: 24}}
    - expect: {credits: 50000}
    - wait: 56 days - 1 second  # 14 * 2 * 2
    - expect: {eye-damage: true}
    - wait: 1 second
  expect: {eye-damage: false, blind: false}
  says: needs at least 24)  # 6 * 2 * 2

severe eye damage is treated without the check:
  covers: [treat, severity]
  stats: {credits: 50000}
  plan:
    - {start: eye-damage, with: {severity: 2}}
    - {do: treat, with: {diagnosed: true, skip: [check]}}
    - expect: {credits: 50000 - 8000 * 2 * 2}
    - wait: 56 days - 1 second  # 14 * 2 * 2
    - expect: {eye-damage: true}
    - wait: 1 second
  expect: {eye-damage: false, blind: false}

severe eye damage is treated by the check alone:
  covers: [treat, severity]
  stats: {credits: 50000}
  plan:
    - {start: eye-damage, with: {severity: 2}}
    - {do: treat, with: {diagnosed: true, skip: [credits, time], rolled: 36}}
  expect: {eye-damage: false, blind: false, credits: 50000}
  says: needs at least 36)  # 6 * 2 * 3

severe eye damage is treated by credits alone:
  covers: [treat, severity]
  stats: {credits: 50000}
  plan:
    - {start: eye-damage, with: {severity: 2}}
    - {do: treat, with: {diagnosed: true, skip: [check, time]}}
  expect: {eye-damage: false, blind: false, credits: 50000 - 8000 * 2 * 3}

severe eye damage is treated by time alone:
  covers: [treat, severity]
  stats: {credits: 50000}
  plan:
    - {start: eye-damage, with: {severity: 2}}
    - {do: treat, with: {diagnosed: true, skip: [check, credits]}}
    - expect: {credits: 50000}
    - wait: 84 days - 1 second  # 14 * 2 * 3
    - expect: {eye-damage: true}
    - wait: 1 second
  expect: {eye-damage: false, blind: false}

all three cannot be skipped:
  covers: treat
  plan: [{start: eye-damage}, {do: treat, with: {skip: [check, credits, time]}}]
  error: at most two

a failed check costs nothing and cures nothing:
  covers: treat
  stats: {credits: 9000}
  plan: &failure
    - start: eye-damage
    - {do: treat, with: {diagnosed: true, rolled: 5}}
    - wait: 1 year
  expect: {eye-damage: true, credits: 9000}

a failed check can be ruled to cost the credits:
  covers: treat
  rulings: {failed-treatment-costs: true}
  stats: {credits: 9000}
  plan: *failure
  expect: {eye-damage: true, credits: 9000 - 8000}

a failed treatment spends its time before the next can begin:
  covers: treat
  stats: {credits: 50000}
  plan:
    - start: eye-damage
    - {do: treat, with: {diagnosed: true, rolled: 5}}
    - &pass {do: treat, with: {rolled: 6}}
    - {do: treat, with: {skip: [check]}}
    - wait: 14 days - 1 second
    - do: new-scene
    - *pass
    - expect: {eye-damage.under-treatment: false, credits: 50000}
    - wait: 1 second
    - *pass
    - wait: 14 days
  expect: {eye-damage: false, credits: 50000 - 8000}
  says: [takes another 14 days, takes another 1 second]

an instant treatment that fails is not tried again in that scene:
  covers: treat
  plan:
    - start: arm-injury
    - {do: treat, with: {diagnosed: true, skip: [credits, time], rolled: 8}}
    - &miracle {do: treat, with: {skip: [credits, time], rolled: 9}}
    - expect: {arm-injury: true}
    - do: new-scene
    - *miracle
  expect: {arm-injury: false}
  says: has already failed in this scene

after a failure, a bought cure or the GM's leave need not wait:
  covers: [treat, gm-adjustments]
  stats: {credits: 50000}
  plan:
    - start: arm-injury
    - start: leg-injury
    - {do: treat, with: {diagnosed: true, rolled: 0}}
    - {do: treat, with: {condition: arm-injury, skip: [check, time]}}
    - {do: treat, with: {waive: [wait], rolled: 3}}
    - wait: 7 days
  expect: {has(ailment): false, credits: 50000 - 3 * 2000 - 2000}

a carer who cannot make the test spends neither the diagnosis nor the treatment:
  covers: [treat, diagnose]
  party: [{name: Ada, stats: {credits: 9000}}, {name: Bo}]
  plan:
    - {start: arm-injury, who: [Ada]}
    - {start: blind, who: [Bo]}
    - {do: diagnose, by: Bo, who: [Ada], with: {relies-on: [sight]}}
    - expect: {arm-injury.is-diagnosed: false}
    - {do: treat, by: Bo, who: [Ada], with: {diagnosed: true, relies-on: [sight]}}
    - {do: treat, by: Bo, who: [Ada], with: {rolled: 3}}
  expect: {arm-injury.under-treatment: true}
  says: Bo is in no state to make this test

a patient who cannot pay is not treated, however rich the carer:
  covers: treat
  party: [{name: Ada, stats: {credits: 7999}}, {name: Bo, stats: {credits: 50000}}]
  plan:
    - {start: eye-damage, who: [Ada]}
    - {do: treat, by: Bo, with: {diagnosed: true}}
    - wait: 1 year
  expect: {eye-damage: true, credits: 7999}
  says: cannot afford 8000 credits

the carer's injuries hinder the check, and the patient's do not:
  covers: treat
  party: [{name: Ada, stats: {credits: 9000}}, {name: Bo}]
  plan:
    - {start: weakened-body, with: {severity: 2}, who: [Ada]}
    - {start: arm-injury, who: [Bo]}
    - {do: treat, by: Bo, who: [Ada], with: {diagnosed: true, relies-on: [arm], rolled: 7}}
  says: aid test for Ada passed (7, needs at least 7)  # 3 * 2 + 1

a mental condition is treated with resolve, and only the one named is treated:
  covers: treat
  stats: {cunning: 4}
  plan:
    - start: anxious-symptoms
    - start: arm-injury
    - do: treat
      with: {condition: anxious-symptoms, diagnosed: true, skip: [credits, time], rolled: 9}
  expect: {cunning: 4, arm-injury: true}
  says: resolve test passed (9, needs at least 9)

a course is not paid for twice, but can be overtaken:
  covers: treat
  stats: {credits: 20000}
  plan:
    - start: arm-injury
    - {do: treat, with: {diagnosed: true, rolled: 3}}
    - do: treat
    - expect: {credits: 20000 - 2000}
    - {do: treat, with: {skip: [check, time]}}
    - expect: {arm-injury: false, credits: 18000 - 3 * 2000}
    - start: arm-injury
    - wait: 8 days
  expect: {arm-injury: true}

treating what is not there is skipped:
  covers: treat
  plan: [{start: leg-injury}, {do: treat, with: {condition: arm-injury}}]
  says: treat skipped

the dead are not treated:
  covers: treat
  stats: {credits: 20000}
  plan:
    - start: arm-injury
    - start: dead
    - {do: treat, with: {diagnosed: true, skip: [check, time]}}
  expect: {arm-injury: true, credits: 20000}

the GM changes the DS, the cost and the time:
  covers: gm-adjustments
  stats: {credits: 9000}
  plan:
    - start: eye-damage
    - do: treat
      with: {diagnosed: true, bonus: 2, extra-cost: -3000, extra-time: 1 day, rolled: 4}
    - wait: 14 days
    - expect: {eye-damage: true, credits: 9000 - 5000}
    - wait: 1 day
  expect: {eye-damage: false}

a waiver doubles nothing, and a veto stops everything:
  covers: gm-adjustments
  plan:
    - start: eye-damage
    - {do: treat, with: {veto: true, waive: [check, credits, time, diagnosis]}}
    - {do: treat, with: {waive: [credits, diagnosis], rolled: 6}}
    - expect: {eye-damage: true}
    - wait: 14 days
  expect: {eye-damage: false}

the price list gives all seven ways, and changes nothing:
  covers: price-list
  party:
    - {name: Ada, stats: {credits: 5000}}
    - {name: Bo, stats: {reason: 2, aid: 1}}
  plan:
    - {start: arm-injury, who: [Ada]}
    - {do: price-list, by: Bo, who: [Ada]}
  expect: {credits: 5000, arm-injury.is-diagnosed: false}
  # Of 216 throws of three dice, 27 score 0, 54 score 1 and 63 score 2, so 72 reach 3. One scores 6.
  says:
    - "skip none: 2000 cs (affordable), 7 days, 33.33% (aid DS 3)"
    - "skip time: 4000 cs (affordable), instant, 0.46% (aid DS 6)"
    - "skip credits: 0 cs (affordable), 14 days, 0.46% (aid DS 6)"
    - "skip check: 4000 cs (affordable), 14 days, 100% (no check)"
    - "skip credits, time: 0 cs (affordable), instant, 0% (aid DS 9)"
    - "skip check, time: 6000 cs (unaffordable), instant, 100% (no check)"
    - "skip check, credits: 0 cs (affordable), 21 days, 100% (no check)"

the price list counts a shortfall, the GM's bonus and the carer's injuries:
  covers: price-list
  party: [{name: Ada}, {name: Bo, stats: {reason: 2, aid: 1}}]
  plan:
    - start: arm-injury
    - {do: diagnose, by: Bo, who: [Ada], with: {rolled: 1}}
    - {do: price-list, by: Bo, who: [Ada], with: {bonus: 1, relies-on: [arm]}}
  says: "7 days, 0.46% (aid DS 6)"  # 3 + 3 short - 1 + 1
