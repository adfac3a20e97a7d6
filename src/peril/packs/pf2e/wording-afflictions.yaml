# How afflictions and their treatments read. An entry needs only its own `title`, `also` and
# `feels`.
wording:
  # The names that players know them by.
  illness: {begins: fall ill, ends: are well again, cause: the illness, feels: You feel ill.}
  malady:
    title: a strange malady
    begins: are stricken by something unnatural
    ends: are themselves again
    cause: the malady
    feels: Something unnatural has hold of you.

  affliction:
    stakes: A failure adds a stage and a critical failure two. A success takes one off.
    helps: [cleanse-affliction, counteract]
  affliction.exposed: {title: exposure, quiet: true}
  affliction.incubating:
    title: onset
    begins: are affected, though nothing shows yet
    runs-out: "{name} takes hold"
  affliction.time-limit:
    title: maximum duration
    reads: ["It ends after {max-duration} at most, not counting any onset.", none]
    runs-out: "{name} runs its course"
  affliction.care: {title: treatment, cause: the treatment}
  affliction.max-duration: maximum duration
  affliction.shows-at: first stage with symptoms
  affliction.due: the stage that it starts at
  affliction-stage: {runs-out: "next save against {name}"}
  catch-it: {reads: ["stage {at-stage} after an onset of {onset}", "stage {at-stage}"]}
  stage-save: {reads: ["save again ({virulent})", save again]}
  poison:
    group: Poisons
    also: [venom, toxin]
    helps: [treat-poison, take-antidote, cleanse-affliction, counteract]
  disease:
    group: Diseases
    ends: are clear of {name}
    helps: [treat-disease, take-antiplague, cleanse-affliction, counteract]
  curse: {group: Curses, also: [hex]}

  which: affliction
  treat-poison: {title: Treat Poison, begins: ["treat {patient} for poison", treat the poison]}
  treat-disease:
    title: Treat Disease
    also: [nurse]
    begins: ["nurse {patient} for eight hours", nurse the disease]
  treat-wounds:
    title: Treat Wounds
    also: [bandage, medicine]
    begins: ["treat {patient}'s wounds", treat the wounds]
    cause: the treatment
    rolled: to treat the wounds
  wounds-treated: {title: recent treatment, quiet: true, runs-out: Treat Wounds can be tried again}
  stabilize:
    also: [first aid]
    begins: ["try to stabilize {patient}", are given first aid]
    rolled: to stabilize
  stop-bleeding:
    also: [first aid, bandage]
    begins: ["try to stop {patient}'s bleeding", try to stop the bleeding]
  elixir:
    begins: none
    changes: none
    ends: "their {name} wears off"
    runs-out: "{name} wears off"
  antidote: {reads: ["{grade} antidote"]}
  antiplague: {reads: ["{grade} antiplague"]}
  take-antidote: {also: [antitoxin], begins: ["give {patient} an antidote", take an antidote]}
  take-antiplague: {begins: ["give {patient} an antiplague", take an antiplague]}
  counteract:
    also: [dispel, cure, remove curse]
    begins: ["try to counteract what ails {patient}", try to counteract the affliction]
  cleanse-affliction:
    title: Cleanse Affliction
    also: [cure, remove disease, neutralize poison]
    begins: ["cast Cleanse Affliction on {patient}", cast Cleanse Affliction]
