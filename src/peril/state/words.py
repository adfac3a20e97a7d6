"""How characters and running rules are spelt as values, and changes to a sheet as variables."""

# A running rule is named by its id, then this and a mark of its own if there may be several.
COPY_MARK = "#"
SEAT_MARK = "@"
# The variable of a running rule that lists the parameters which were given to it.
GIVEN = "the parameters that were given"


def maximum_of(track: str) -> str:
    """The name under which a track's maximum is changed, like a stat."""
    return f"{track}.max"


def by_hand(name: str) -> str:
    """The name of the GM's own share in what has changed about a stat or a maximum."""
    return f"{name} by hand"


def as_set(name: str) -> str:
    """The name of how far a score stood from the sheet when the GM last gave it outright."""
    return f"{name} as set"


def kept_for(name: str) -> tuple[str, ...]:
    """All the variables that a changed stat or maximum may have."""
    return name, by_hand(name), as_set(name)


def plain_word(word: str) -> str:
    """A word as people read it."""
    return word[1:] if word.startswith(SEAT_MARK) else word.partition(COPY_MARK)[0]
