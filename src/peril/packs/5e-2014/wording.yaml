# How the rules that differ read. The diseases and poisons are in wording-afflictions.yaml.
wording:
  disturbed-rest: removed
  exhausted: {cause: exhaustion}
  exhausted.effects:
    reads: "Disadvantage on ability checks, and from level 3 on attacks and saves"
  exhausted.slowed: {reads: "From level 2, Speed is halved."}
  exhausted.frail: {reads: "From level 4, the HP maximum is halved."}
  exhausted.spent: {reads: "From level 5, Speed is 0."}
  petrified.before: {reads: No new poison or disease can take hold.}
  pauses.poison: {reads: poisons stand still}
  pauses.leaves-poisoned: {reads: venoms stand still}
  pauses.disease: {reads: diseases stand still}

  knocked-out:
    ends: none
    stakes: They are stable, and come round in 1d4 hours unless healed sooner.
    helps: [healing]
    runs-out: removed
  knocked-out.after: removed
  knocked-out.then: removed
  knocked-out.on-end: removed
  first-aid:
    stakes: A success stabilizes the dying.

  suffocation:
    stakes: A few rounds after the breath runs out, they drop to 0 HP, and only air can help.
    repeats: removed
  suffocation.out-of-breath:
    stakes: Without air, they will drop to 0 HP.
    runs-out: drop to 0 HP from lack of air
  suffocation.airless:
    title: without air
    begins: black out for lack of air
    feels: Everything goes dark.
    stakes: Until they can breathe, nothing can heal or stabilize them.
    helps: none
  suffocation.airless.on-start: {reads: Drop to 0 HP and start dying.}
  suffocation.airless.effects: {reads: cannot regain HP}
  suffocation.airless.before: {reads: They cannot be stabilized.}
  suffocation.on-end: {reads: Anyone who has passed three death saves is now stable.}
  locks.hp: {reads: cannot regain HP}

  falling: {rolled: removed, stakes: removed}
  falling.on-start:
    reads: Lose 1d6 HP (bludgeoning) for every full 10 feet fallen, up to 20d6.

  dehydration:
    stakes: >-
      A failed save adds a level of exhaustion, or two for anyone who has some already. They stay
      until a full day's water is drunk.
  dehydration.after: {reads: none}
  dehydration.hot: hot weather
  dehydration.hot-day: {reads: A day with any extreme heat in it needs twice the water.}
  dehydration.dry: {reads: "With nothing at all to drink, a Long Rest lifts no exhaustion."}
  dehydration.do:
    reads: >-
      drink from the stores, if there are any. On half a day's water, make a Constitution save (DC
      {dc}) or gain 1 level of exhaustion, and on less there is no save. Anyone who is exhausted
      already gains 2. A full day's water lets those levels lift.
  malnutrition:
    stakes: Each day past the limit adds a level of exhaustion, which stays until a full day's food.
  malnutrition.unfed: {reads: "With nothing at all to eat, a Long Rest lifts no exhaustion."}
  malnutrition.do:
    reads: >-
      eat from the stores, if there are any. Count a day without food, or half a day on half
      rations. Once the count is above 3 + the Constitution modifier (at least 1), gain 1 level of
      exhaustion. A full day's food clears the count, and lets those levels lift.
  locks.exhaustion and overnight: {reads: Long Rests lift no exhaustion}

  finish-short-rest.do: &hit-dice
    reads: >-
      Spend Hit Dice one at a time, until none are left or there is nothing to heal. Each heals its
      roll plus the Constitution modifier.
  short-rest.then: *hit-dice
  finish-long-rest.do: &overnight
    reads: >-
      Regain all HP, and spent Hit Dice up to half of the total (at least one). With food and drink,
      lose 1 level of exhaustion. Temporary HP are lost.
  long-rest.then: *overnight
  long-rest.after:
    reads: >-
      Damage wakes a sleeper. Once interruptions add up to an hour, the rest gives nothing, and the
      GM decides whether it begins again.
  long-rest.too-soon: {reads: "It waits if need be, so as to end 24 hours after the last one."}
  long-rest.roused: {runs-out: time to go back to sleep}
  long-rest.resume: beginning again after an interruption
  broken-night: {quiet: true}
  interrupt-rest.time: {reads: ["for {value}"]}
  any-fight-breaks-a-rest: any fight spoils a Long Rest

  travel:
    also: [forced march, pace, miles]
    begins: ["set out at a {pace} pace", set out]
    changes: ["change to a {pace} pace"]
  travel.marching.do:
    reads: >-
      cover the hour's miles. Past the day's hours, make a Constitution save (DC 10, and 1 more for
      each such hour) or gain 1 level of exhaustion.

  is-living: the patient is living
  hands-can-cure: there is something to cure
  cure-comes-first: a cure comes first
  lay-on-hands.which: what to cure
  lesser-restoration.which: which disease
  protection-from-poison.which: which poison
  lesser-restoration: {also: [cure, spell, disease, madness, blindness, deafness, paralysis]}
  lesser-restoration.do: {reads: "The GM chooses what ends, if there are several things."}
  heal-spell: {also: [spell, cure, disease, blindness]}
  heal-spell.do: {reads: "Heal the HP, and end blindness, deafness and every disease."}
  protection-from-poison.do: {reads: "End one poison, and begin the hour's protection."}
  plainly-ailing: the ailment shows
  end-one: {reads: "end one {sort}"}
  lay-on-hands: {also: [paladin, heal, cure, disease]}
  lay-on-hands.do:
    reads: Each point from the pool heals 1 HP, and 5 points end one disease or one poison.
  save and (poison or sickening or poisoned): saves against poison
