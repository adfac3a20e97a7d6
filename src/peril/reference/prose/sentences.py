"""What some steps come to, and how that is set out in sentences."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import NamedTuple, TypeAlias

from peril.story.grammar import capital, full_stop, listed

ENDS = "it ends"


@dataclass(frozen=True)
class Line:
    """A sentence or two, and the lines that are set in beneath them."""

    text: str
    below: "tuple[Line, ...]" = ()

    def __len__(self) -> int:
        return len(self.text) + sum(map(len, self.below))

    def outline(self, depth: int = 0) -> Iterator[tuple[int, str]]:
        yield depth, self.text
        for line in self.below:
            yield from line.outline(depth + 1)


class Quotation(str):
    """The author's own sentences, which are never joined to others."""

    __slots__ = ()


class Bookkeeping(str):
    """A change to a variable of the rule's own. It is only worth telling beside something else."""

    __slots__ = ()


class Case(NamedTuple):
    heading: str  # as in "if it is raining" or "on a failure"
    deeds: "Deeds"


class Cases(NamedTuple):
    """Alternatives, perhaps after a `lead` such as a roll."""

    lead: str
    cases: tuple[Case, ...]
    is_table: bool = False

    @property
    def is_roll(self) -> bool:
        return bool(self.lead) and not self.is_table


Deed: TypeAlias = str | Cases
Deeds: TypeAlias = tuple[Deed, ...]


def under(heading: str, deeds: Deeds) -> Deeds:
    """Some deeds beneath a heading. With no deeds, the heading is dropped too."""
    if len(deeds) == 1 and isinstance(only := deeds[0], Cases):
        if only.lead:
            return (only._replace(lead=f"{heading}{',' * (heading != 'then')} {only.lead}"),)
        if len(only.cases) == 1:
            return under(f"{heading}, {only.cases[0].heading}", only.cases[0].deeds)
    return (Cases("", (Case(heading, deeds),)),) if deeds else ()


def lines_of(deeds: Iterable[Deed]) -> list[Line]:
    lines = []
    for is_clause, run in groupby(deeds, _is_clause):
        if is_clause:
            lines.append(Line(_sentence(_joined([*map(str, run)]))))
        else:
            lines += [Line(_sentence(d)) if isinstance(d, str) else d for d in _each_set_out(run)]
    return lines


def _each_set_out(deeds: Iterable[Deed]) -> Iterator[Line | str]:
    for deed in deeds:
        yield from [deed] if isinstance(deed, str) else _set_out(deed)


def _set_out(cases: Cases) -> list[Line]:
    lines = [_case(case, cases.is_table) for case in cases.cases if case.deeds]
    lead = [_sentence(cases.lead)] if cases.lead else []
    if cases.is_table or any(not _is_simple(case.deeds) for case in cases.cases):
        return [Line(lead[0], (*lines,))] if lead else lines
    return [Line(" ".join((*lead, *(line.text for line in lines))))]


def _case(case: Case, is_row: bool) -> Line:
    heading = capital(case.heading)
    if _is_simple(case.deeds) and not is_row:
        pause = "" if case.heading == "then" else ","
        return Line(full_stop(f"{heading}{pause} {_joined([*map(str, case.deeds)])}"))
    lines = lines_of(case.deeds)
    if len(lines) == 1 and not lines[0].below:
        return Line(f"{heading}: {lines[0].text}")
    return Line(f"{heading}:", (*lines,))


def _is_simple(deeds: Deeds) -> bool:
    return all(map(_is_clause, deeds))


def _is_clause(deed: Deed) -> bool:
    return isinstance(deed, str) and not isinstance(deed, Quotation)


def clauses_in(deeds: Deeds) -> Iterator[str]:
    for deed in deeds:
        if isinstance(deed, str):
            yield deed
        else:
            yield from [deed.lead] * deed.is_roll
            yield from (clause for case in deed.cases for clause in clauses_in(case.deeds))


def if_telling(deeds: Deeds) -> Deeds:
    """The same deeds, or none if they are all bookkeeping."""
    return () if all(isinstance(clause, Bookkeeping) for clause in clauses_in(deeds)) else deeds


def _joined(clauses: Sequence[str]) -> str:
    clauses = sorted(clauses, key=lambda clause: clause == ENDS)
    has_pauses = any("," in clause or " and " in clause for clause in clauses)
    changes_subject = len({clause.startswith(("it ", "they ")) for clause in clauses}) > 1
    return "; ".join(clauses) if has_pauses or changes_subject else listed(clauses)


def _sentence(text: str) -> str:
    return full_stop(text if re.match(r"d[\d%]", text) else capital(text))


def in_a_line(deeds: Deeds) -> str:
    """Some deeds as they read in the middle of another sentence."""
    if _is_simple(deeds):
        return _joined([*map(str, deeds)])
    text = " ".join(text for line in lines_of(deeds) for _, text in line.outline())
    return lower_case(text.removesuffix("."))


def lower_case(text: str) -> str:
    """The text with a small first letter, unless that begins an abbreviation."""
    return text if text[1:2].isupper() else text[:1].lower() + text[1:]


def length_of(deeds: Deeds) -> int:
    return sum(map(len, lines_of(deeds)))
