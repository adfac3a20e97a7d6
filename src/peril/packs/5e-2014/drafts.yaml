# This edition's cures end any poison. The tag `poison` would make all of its damage poison damage.
tags: [own-poison]

drafts:
  shapes:
    poison:
      remedies:
        rule: {tags: [own-poison]}

wording:
  own-poison: poison
