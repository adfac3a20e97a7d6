"""The check that a GM calls for, from words such as "constitution save" or "perception"."""

from collections.abc import Iterator, Mapping

from peril.errors import unknown
from peril.language.pack import Pack
from peril.language.params import SCORE_TYPES
from peril.language.procedures import Check
from peril.syntax.documents import Node, node_of


def checks_of(pack: Pack) -> dict[str, Check]:
    return {name: verb for name, verb in pack.verbs.items() if isinstance(verb, Check)}


def subjects_of(pack: Pack, check: Check) -> list[str]:
    """The stats that it can be a check of. There are none if its first parameter is no stat."""
    main = check.params.get(check.main)
    if not main or main.type != "stat":
        return []
    scores = (s for s in pack.stats.values() if s.on_sheet and s.param.type in SCORE_TYPES)
    return [*main.choices] or [
        s.param.id for s in scores if main.tagged in ("", s.param.id, *s.tags)
    ]


def called_for(pack: Pack, words: Node) -> tuple[Check, str]:
    """The kind of check, and the stat if one is named. Either may come first, or stand alone."""
    spellings: dict[str, list[tuple[Check, str]]] = {}
    for spelling, check, subject in _spellings(pack):
        spellings.setdefault(spelling, []).append((check, subject))
    if words.id() not in spellings:
        raise unknown("check", words.text(), spellings, words.where)
    first, *others = spellings[words.id()]
    if others and first[1]:
        ways = " or ".join(f"'{subject} {check.id}'" for check, subject in (first, *others))
        raise words.error(f"say which is meant, {ways}")
    return first


def check_step(
    pack: Pack, check: Check, subject: str, given: Mapping[str, object], words: Node
) -> dict[str, object]:
    """The step of a rule that makes it."""
    known = (*check.params, "tags", "times")
    arguments = {**node_of(given, words.where).fields(known, f"parameter of {check.id}")}
    if subject:
        arguments[check.main] = Node(subject, words.where)
    elif (subjects := subjects_of(pack, check)) and check.main not in arguments:
        raise words.error(f"say which {check.id}, as in '{subjects[0]} {check.id}'")
    return {check.id: None, **arguments}


def _spellings(pack: Pack) -> Iterator[tuple[str, Check, str]]:
    checks = checks_of(pack).values()
    yield from ((check.id, check, "") for check in checks)
    for check in checks:
        for subject in subjects_of(pack, check):
            for spelling in (f"{subject}-{check.id}", f"{check.id}-{subject}", subject):
                yield spelling, check, subject
