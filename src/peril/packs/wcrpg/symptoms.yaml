# Each symptom is written once. An entry gives it a size: has: [{fever: 1d5}, {nausea: 1d10}]
templates:
  symptom:
    params: {by: {type: number}}

  cough: {like: symptom, penalties: {hiding-and-seeking: by}}
  fever: {like: symptom, penalties: {stamina: by}}
  difficulty-breathing: {like: symptom, penalties: {stamina: by}}
  headache: {like: symptom, penalties: {concentration: by}}
  sore-throat: {like: symptom, penalties: {concentration: by}}
  weakness: {like: symptom, penalties: {power-skill: by}}
  ache: {like: symptom, penalties: {power-skill: by}}
  unsteadiness: {like: symptom, penalties: {dexterous-maneuvers: by}}
  confusion: {like: symptom, penalties: {mental: by}}
  slurred-speech: {like: symptom, penalties: {communications-skill: by}}
  runny-nose: {like: symptom, adjusts: {smell: -by}}
  blemish: {like: symptom, adjusts: {comeliness: -by}}
  slowed: {like: symptom, about: No faster than so many times the normal rate., caps: {pace: by}}

  rash:
    like: blemish
    params: {stiffness: 0}
    adjusts: {reflexes: -stiffness}

  nausea:
    about: Costs NHP once, and as many HP unless a separate roll is given.
    params: {by: {type: number}, lethal: by}
    on-start:
      damage: {nhp: by, hp: lethal}
