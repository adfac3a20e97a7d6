# What all diseases share. Each turning point is a procedure, so that treatment, inoculation and
# other diseases can answer it: contract, finish-stage, gate, disease-roll, turn-into and recover.
tags: [incurable, resistant, symptomless]

stats:
  unaffected-by:
    default: []
    tagged: disease
    basis: decision
    about: The diseases that this character's species cannot catch.

settings:
  contagion-interval:
    default: 1 day
    min: 1 minute
    basis: assumed
    about: The time spent with someone contagious that counts as one exposure.
  appetite-retry-time:
    default: 1 hour
    min: 0
    basis: assumed
    about: How soon someone who could not face a meal may try again.

effects:
  immunity: {combine: any, about: Exposure to these diseases comes to nothing.}
  spreads: {combine: any, about: Others can catch these diseases from the holder.}

formulas:
  "reaches(ways)": ways in vectors or (injury in ways and injection in vectors)
  "is-identified(case)": case.diagnosed or case.origin == inoculation

templates:
  disease:
    about: Opening Saves, an incubation, then stages until recovery. Its damage waits for that.
    tags: [medical-case]
    rulings:
      disease.contraction.repeat: Being exposed to a disease that one already has does nothing.
      disease.contraction.vector: Only the listed vectors work, and an injury is an injection.
      disease.contraction.immunity: Immunity stops exposure, but not a complication or psionics.
      disease.progression.nhp-lock: The disease's NHP stay lost as well. Other injuries heal.
      disease.progression.terminal: A new disease or a death stage has only its own symptoms.
      series.dc-label: A number of Saves that is headed as a DC is still a number of Saves.
    affliction: true
    known-as: >-
      none if not stage or stage in [exposure, incubation] or has(symptomless and own)
      else self if is-identified(self) else 'illness'
    params:
      vectors:
        type: list
        choices: &vectors [inhalation, ingestion, injection, injury]
        about: The ways in which it can be caught.
      incubation-period: {type: duration, each-use: true, about: From exposure to Stage I.}
      medical-penalty: {type: whole, about: Taken from the DC of Checks to treat it.}
      saves: {type: whole, min: 0, max: 20, about: The Fortitude Saves that avoid it.}
      recovery-delay:
        {default: 0 hours, each-use: true, about: From passing a stage's Saves to recovery.}
      once-recovered: {type: steps, default: [end], about: What recovery leads to.}
      vector: {default: vectors, type: list, choices: *vectors, about: How the pathogen was met.}
      origin:
        default: exposure
        choices: [exposure, inoculation, complication, relapse]
        about: How this bout began.
    vars: {last-treated: -1, last-treated-in-vain: -1, diagnosed: false}
    on-restart: {note: "{me} has {self} already."}
    on-change:
      - if: "'vector' in changed or 'vectors' in changed or 'saves' in changed"
        note: "{me} has caught it already, and that bears only on catching it."
      - if: "'incubation-period' in changed and stage != incubation"
        note: "The incubation is over, so its length no longer matters."
      - if: "'origin' in changed"
        note: "This bout has begun already, and how it began does not alter its course."
    locks: own
    stages:
      exposure:
        on-start:
          if: self in unaffected-by or immunity(self)
          then: [{note: "{me} is immune."}, end]
          else:
            if: reaches(vector)
            then: {save: fortitude, times: saves, pass: end, fail: next}
            else: [{note: It is not caught by that vector.}, end]
      incubation: {lasts: incubation-period, then: {go: 1}}
      dying: {like: death-stage}
    each-stage: disease-stage
    parts:
      caught:
        when: stage != exposure
        on-start: {contract: origin}

  disease-stage:
    about: A stage, with the Saves that the book prints beneath it. With none, failure follows.
    rulings:
      disease.progression.gate: The Saves printed under a stage are rolled as it ends.
      disease.progression.delay: Symptoms go on through the wait for recovery.
      disease.progression.nausea: Nausea hurts once, at the start of a stage that lists it.
      modifiers.stages: A stage's symptoms replace the last one's, unless it says they go on.
      modifiers.all-other: The other Checks are those that no symptom of that stage penalises.
    params:
      saves: 0
      success: {type: steps, default: [mend]}
      failure: {type: steps, default: [next]}
      fatal: {default: false, about: Death follows it without Saves.}
    vars: {mending: false}
    then: finish-stage
    after:
      foretell and own:
        if: mending or has(cut-short and own)
        then: {note: "Recovery will follow this stage anyway, and care cannot hasten it."}
        else:
          if: saves > 0
          then: {note: The Saves at the end of this stage will pass without a roll.}
          else:
            if: not fatal
            then: {note: "This stage has no Saves, so care cannot change its course."}
            else:
              if: has(resistant and own) or in-the-mind(self)
              then: {note: "Death follows this stage. Neither care nor antibiotics can save {me}."}
              else: {note: "Death follows this stage. Only antibiotics can save {me}."}

  death-stage:
    about: Physique falls a point a minute. Reviving the victim ends it, unless it is final.
    tags: [incurable]
    params: {until-brain-death: false}
    has: [physique-drain: {to-brain-death: until-brain-death}]
    after:
      end and dead: {if: not until-brain-death, then: recover}

  infectious:
    about: The character is contagious with this disease.
    params: {illness: {default: self, type: word}}
    while: not in-the-mind(self)
    has: [contagious]
    spreads: [illness]

  reduced-to:
    about: HP and NHP fall to a share of their maximum, or of what remains, and stay there.
    params: {share: {type: number}, of-what-remains: false}
    vars:
      most-hp: max(1, floor(share * (hp if of-what-remains else hp.max)))
      most-nhp: max(1, floor(share * (nhp if of-what-remains else nhp.max)))
    on-start: {reduce: {hp: most-hp, nhp: most-nhp}}
    caps: {hp: most-hp, nhp: most-nhp}

  weight-loss:
    about: Lowers Health and Mass.
    params: {health-lost: {type: number}, kilograms: {type: number}}
    adjusts: {health: -health-lost, mass: -kilograms}

  poor-appetite:
    about: Eating takes so many Willpower Saves.
    rulings:
      disease.mind-fever.eating: A failed Save means no meal, and no new try for a while.
    params: {tries: 1}
    before:
      eat and not unconscious:
        if: has(off-food and own)
        then: [{note: It is too soon to try eating again.}, cancel]
        else:
          save: willpower
          times: tries
          fail:
            - {note: No food stays down.}
            - {hold: {lasts: "max(appetite-retry-time, 1 round)"}, name: off-food}
            - cancel

procedures:
  lose-share:
    about: Costs a share of maximum HP and NHP, as damage.
    params: {share: {type: number}}
    do: {damage: {hp: hp.max * share, nhp: nhp.max * share}}
  contract:
    about: A disease takes hold.
    params: {how: {type: word}}
    do: []
  finish-stage:
    about: A stage's time is up.
    params: {cured: {default: mending, type: flag}}
    do:
      if: cured
      then: recover
      else:
        if: saves > 0 and gate(saves)
        then: {run: success}
        else: {run: failure}
  gate:
    about: The Fortitude Saves between two stages. Favour passes them unrolled, and doom fails them.
    params: {length: {type: whole}, favoured: false, doomed: false}
    do:
      - let: {resisted: favoured}
      - if: favoured or doomed
        then: {note: "The Saves are {'passed' if favoured else 'failed'} without a roll."}
        else: {save: fortitude, times: length, pass: {set: {resisted: true}}}
    gives: resisted
  disease-roll:
    about: The d% for one of a disease's tables. Favour takes the best result unrolled.
    params: {best: {type: whole}, favoured: false}
    do: []
    gives: best if favoured else d%
  mend:
    about: The stage's symptoms run on for a last while, and then comes recovery.
    params: {delay: {default: recovery-delay, type: duration}}
    do:
      - set: {mending: true, remaining: delay}
      - {if: delay > 0 hours, note: "Recovery begins in {delay}."}
  recover:
    about: The bout is over. If outright, nothing of the disease stays behind.
    params: {outright: false}
    do: {if: outright, then: end, else: {run: once-recovered}}
  turn-into:
    about: One disease gives way to Stage I of another, which takes over its damage.
    rulings:
      disease.flu.handover: The new disease has no opening Saves or incubation. Pneumonia is viral.
    params: {sequel: {type: rule, tagged: disease}}
    do:
      - {within: sequel, do: skip-incubation}
      - {become: sequel, stage: 1, with: {origin: complication}}
  skip-incubation:
    about: A disease that was incubating is brought on by another.
    needs: stage == incubation
    do: [set: {origin: complication}, go: 1]

conditions:
  lasting-loss:
    about: Maximum HP and NHP that a disease has taken for good. Each loss adds to the last.
    hidden: true
    params: {hp-lost: 0, nhp-lost: 0}
    vars: {all-hp-lost: hp-lost, all-nhp-lost: nhp-lost}
    adjusts: {hp: -all-hp-lost, nhp: -all-nhp-lost}
    on-restart: {add: {all-hp-lost: hp-lost, all-nhp-lost: nhp-lost}}

rules:
  contagion:
    about: Start it on those who share a place. Each is exposed daily to what the others spread.
    known-as: none
    rulings:
      conditions.contagious: Sharing a place exposes; giving treatment does only if the GM says so.
    params:
      shared-by:
        default: [inhalation, ingestion]
        choices: *vectors
        basis: decision
        about: The vectors that the company allows.
    parts:
      in-company:
        while: those(nearby, contagion and contagious and not dead)
        every: contagion-interval
        do:
          each: sickness
          in: rules(disease)
          do:
            if: those(nearby, contagion and spreads(sickness) and not dead) and not has(sickness)
            start: sickness
            with: {vector: shared-by}
