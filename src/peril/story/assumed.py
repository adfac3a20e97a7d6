"""What a play or a forecast took for granted, in words."""

import re
from collections.abc import Iterator

from peril.compiler.assumptions import Assumptions
from peril.story.cards import Row
from peril.story.crowds import Crowd
from peril.story.grammar import capital
from peril.story.names import Names
from peril.syntax.documents import FLAGS

# A formula that is given one word, perhaps with a number added to it.
_CALL = re.compile(r"(\d+ \+ )?([\w-]+)\('?([\w-]+)'?\)")


def values_assumed(names: Names, assumed: Assumptions) -> dict[str, Row]:
    """By the name that is typed to change it: what each is, and what it was taken to be."""
    rows = {}
    for key, value in assumed.settings.items():
        rule, _, name = key.rpartition(".")
        label = f"{names.label(rule)}: {names.title(name, rule)}" if rule else names.label(name)
        rows[key] = label, _value(names, value)
    return rows | {table: (names.label(table), "an assumed table") for table in assumed.tables}


def stats_assumed(names: Names, assumed: Assumptions, crowd: Crowd) -> Iterator[Row]:
    """Whose sheets lack what, with what stood in for it."""
    taken = (
        (who, "; ".join(f"{names.title(stat)}: {_value(names, v)}" for stat, v in stats.items()))
        for who, stats in assumed.stats.items()
    )
    return ((crowd.groups_of(who), capital(text)) for who, text in crowd.alike(taken))


def _value(names: Names, text: str) -> str:
    if (call := _CALL.fullmatch(text)) and (formula := names.pack.formulas.get(call[2])):
        given = {param: names.title(call[3]) for param in formula.params}
        if said := names.filled(names.wording(call[2]).reads, given):
            return (call[1] or "") + said
    return names.formula(names.value(FLAGS.get(text, text.replace("'", "").strip("[]") or None)))
