"""What was made of each piece of a pasted text."""

import re
from dataclasses import asdict, dataclass
from itertools import groupby, zip_longest
from typing import Any, Literal, NamedTuple, TypeAlias

from peril.drafts import Affliction

# `wording` only joins what is understood. An `aside` is about the monster or the item, and not
# about what happens to the victim.
Status: TypeAlias = Literal["understood", "wording", "description", "aside", "unread"]
_STOP = re.compile(r"\.\s")


class Gap(NamedTuple):
    """Something that the text does not give, and what is done instead."""

    kind: Literal["dc", "stat", "interval", "degree", "shape"]
    lack: str
    remedy: str

    @property
    def text(self) -> str:
        return f"{self.lack}, so {self.remedy}"


class Mark(NamedTuple):
    """A later mark lies on top of an earlier one."""

    start: int
    end: int
    status: Status
    says: str = ""


@dataclass(frozen=True)
class Span:
    start: int
    end: int
    text: str
    status: Status
    says: str  # what it was understood as, or when its reminder comes up
    draft: int | None  # the position of the draft that it belongs to


@dataclass(frozen=True)
class Reading:
    text: str  # made plain; the spans cover all of it, in order
    drafts: list[Affliction]
    spans: list[Span]
    gaps: list[list[Gap]]  # for each draft

    def rows(self) -> list[tuple[str, Span]]:
        """Each span that says something, with the mere wording that its sentence puts around it."""
        rows, start = [], 0
        telling = [span for span in self.spans if span.status != "wording"]
        for span, following in zip_longest(telling, telling[1:]):
            end = len(self.text) if following is None else span.end
            if following and not span.text.rstrip().endswith("."):
                stop = _STOP.search(self.text, span.end, following.start)
                end = stop.end() if stop else end
            rows.append((" ".join(self.text[start:end].split()), span))
            start = end
        return rows

    def to_dict(self) -> dict[str, Any]:
        gaps = [[gap._asdict() for gap in own] for own in self.gaps]
        return asdict(self) | {"gaps": gaps}


def spans_of(text: str, marks: list[tuple[Mark, int | None]]) -> list[Span]:
    """A space or a stop that no mark covers goes with what comes before it."""
    top: list[tuple[Mark, int | None] | None] = [None] * len(text)
    for mark, draft in marks:
        top[mark.start : mark.end] = [(mark, draft)] * (mark.end - mark.start)
    for place, each in enumerate(top):
        is_loose = (each is None or each[0].status == "wording") and not text[place].isalnum()
        if is_loose and place and top[place - 1] and text[place] not in "([":
            top[place] = top[place - 1]
    spans, start = [], 0
    for each, run in groupby(top):
        end = start + len([*run])
        mark, draft = each or (Mark(start, end, "wording"), None)
        spans.append(Span(start, end, text[start:end], mark.status, mark.says, draft))
        start = end
    return spans
