title: A week after the sewers
about: >-
  Everyone waded through the filth. Ilse takes to her bed if she falls ill, and the others carry on
  as usual. Who is fit to travel in a week, and is anyone in danger of dying?
system: 5e
rulings: {start-time: 22 hours}
party:
  - name: Hob
    stats: {hp: 28, constitution-save: 5}
  - name: Ilse
    stats: {hp: 14, constitution-save: 0}
  - name: Marek
    stats: {hp: 21, constitution-save: 1}
plan:
  - start: sewer-plague
  - {start: recuperation, who: [Ilse]}
  - wait: 7 days 12 hours
