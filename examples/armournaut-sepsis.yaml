title: Sepsis, no money, and one antibiotic kit
about: >-
  Kestrel collapses after a day without treatment. The kit covers the cost, but a treatment that
  fails still takes its week. Use `peril odds` to see how often she is well after two tries.
system: armournaut
party:
  - name: Kestrel
    stats: {credits: 300}
  - name: Okoro
    stats: {reason: 7, aid: 9, detect: 9}
    gear: [iv-antibiotic-kit]
plan:
  - {start: sepsis, who: [Kestrel]}
  - wait: 6 hours
  - {do: diagnose, by: Okoro, who: [Kestrel]}
  - {do: treat, by: Okoro, who: [Kestrel]}
  - wait: 7 days
  - {do: diagnose, by: Okoro, who: [Kestrel]}
  - {do: treat, by: Okoro, who: [Kestrel]}
  - wait: 7 days
