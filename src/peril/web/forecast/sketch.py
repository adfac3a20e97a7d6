"""All that the GM has set up in the Forecast view, which a page that is opened later takes on."""

from typing import NamedTuple

from peril.web.jobs import Dial, Question, Step


class Sketch(NamedTuple):
    plans: tuple[tuple[Step, ...], ...] = ((),)
    question: Question = Question()
    curve: str = ""
    dials: tuple[Dial, ...] = ()  # those that have a slider
    changes: tuple[tuple[str, str], ...] = ()
