healing passes over locked damage, and says why:
  plan: [start: frost, wait: 3 hours, run: {damage: {health: 4}}, run: {heal: {health: 10}}]
  expect: {health: 17, "harm(health, frost)": 3}
  says: health cannot heal, because of frost

a lock can let one kind of healing through:
  plan: [start: frost, wait: 3 hours, run: {heal: {health: 10}, as: magic}]
  expect: {health: 20}

healing can be for one cause only:
  plan:
    - start: frost
    - wait: 3 hours
    - stop: frost
    - run: [damage: {health: 4}, {heal: {health: 10}, only: frost}]
  expect: {health: 16}

a lower maximum leaves a wounded character's points alone:
  plan: [run: {damage: {health: 8}}, start: wounded, expect: {health: 12, health.max: 17}, stop: wounded]
  expect: {health: 12, health.max: 20}

a lower maximum takes a healthy character's points with it:
  plan: [start: wounded, expect: {health: 17, health.max: 17}, stop: wounded]
  expect: {health: 17, health.max: 20}

damage follows a rule into what it becomes:
  plan: [start: chill, wait: 1 hour, run: {heal: {health: 10}}]
  expect: {chill: false, health: 16, "harm(health, frost)": 4}

a track that counts up stops at both ends:
  plan: [run: {damage: {strain: 15}}, expect: {strain: 10}, run: {heal: {strain: 15}}]
  expect: {strain: 0}

reducing to a level never heals:
  plan: [run: {reduce: {health: 8}}, run: {reduce: {health: 12}}]
  expect: {health: 8}

the room under a lifted maximum is put down to what lowered it:
  plan: [start: wounded, stop: wounded]
  expect: {"harm(health, wounded)": 3}
