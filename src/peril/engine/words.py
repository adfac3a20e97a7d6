"""How characters and running rules are spelt, where they are values."""

# A running rule is named by its id, then this and a mark of its own if there may be several.
COPY_MARK = "#"
SEAT_MARK = "@"


def plain_word(word: str) -> str:
    """A word as people read it."""
    return word[1:] if word.startswith(SEAT_MARK) else word.partition(COPY_MARK)[0]
