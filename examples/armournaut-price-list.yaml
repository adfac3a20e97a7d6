title: What will it take to fix Kestrel's leg?
about: >-
  The seven ways to treat a leg that has been hit twice, each with its cost, its time and the
  medic's chance. Use `peril run`; nothing is rolled.
system: armournaut
party:
  - name: Kestrel
    stats: {credits: 9000}
  - name: Okoro
    stats: {reason: 5, aid: 5}
plan:
  - start: leg-injury
    with: {severity: 2}
    who: [Kestrel]
  - do: price-list
    by: Okoro
    who: [Kestrel]
