party:
  - name: Weak
    stats: {grit: 1, technique: 1, reason: 1, cunning: 1, diligence: 1, hp: 4}
  - name: Ordinary
    stats: {credits: 5000}
  - name: Strong
    stats: {grit: 6, technique: 6, reason: 6, cunning: 6, diligence: 6, hp: 30, credits: 100000}
with:
  held-off: {what: stunned}
  homebrew-syndrome:
    - {conditions: [arm-injury, mood-symptoms]}
    - {severe: [organ-trauma], psychosomatic: true, statuses: [dazed], lowers: vigor}
