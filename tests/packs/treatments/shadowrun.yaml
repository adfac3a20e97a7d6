patient: {stats: {body: 2}}
medic: {stats: {sorcery: 6}}

afflictions:
  all: {horizon: 12 hours, beside: [constant-toxin]}
  toxic-area: {with: [{rating: 2}, {rating: 1, physical: true, route: contact}]}
  constant-toxin:
    with: [{power: 5, level: moderate}, {power: 4, level: light, route: radiation}]
    beside: [toxic-area]
  beating: {start: [{do: hurt, with: {amount: 12}}]}

treatments:
  medical-care: {for: [beating]}
  magical-healing: {for: [beating, toxic-area, constant-toxin]}
  resting: {steps: [start: resting], for: [beating], lasting: {resting: The rest goes on.}}
  filter-mask:
    steps: [{start: filter-mask, with: {rating: 4}}]
    for: [toxic-area, constant-toxin]
    lasting: {filter-mask: The patient keeps it on.}

no-treatment:
  hurt: It deals damage.
