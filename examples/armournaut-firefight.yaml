title: Two critical hits, a field dressing, and back into the fight
about: >-
  Okoro examines Kestrel and temporises what he can. An hour later she is shot again, which puts
  everything that was temporised at severity 2.
system: armournaut
party:
  - name: Kestrel
    stats: {grit: 4, hp: 14}
  - name: Okoro
    stats: {reason: 5, diligence: 4, aid: 5, detect: 4}
plan:
  - {start: critical-hit, who: [Kestrel]}
  - {start: critical-hit, who: [Kestrel]}
  - {do: diagnose, by: Okoro, who: [Kestrel]}
  - {do: temporise, by: Okoro, who: [Kestrel]}
  - wait: 1 hour
  - {do: hurt, with: {amount: 3}, who: [Kestrel]}
  - {do: act, with: {kind: manoeuvre}, who: [Kestrel]}
  - {ask: "test(athletics, 4, leg)", who: [Kestrel]}
