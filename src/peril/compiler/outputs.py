"""How a program's results are labelled."""

from typing import NamedTuple

# These kinds of note describe the present. They are no part of the story.
KINDS = ("maximum", "whereabouts", "running")


class Output(NamedTuple):
    who: str
    kind: str  # "tracks", "conditions", or a kind of probe
    id: str
