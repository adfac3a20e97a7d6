"""What an answer needs of its game's wording, as plain data that can pass between processes."""

from collections.abc import Iterable, Mapping
from enum import IntEnum
from typing import NamedTuple

from peril.language.pack import Pack
from peril.story.names import Names, spaced
from peril.story.predicates import state_of


class Gravity(IntEnum):
    """How grave a condition is. An `ALARMING` one stops a wait at the table."""

    HARMLESS = 0
    PLAIN = 1
    AFFLICTION = 2
    ALARMING = 3
    FATAL = 4


class Condition(NamedTuple):
    title: str
    state: str  # as it reads after "is left": "unconscious", or "with pneumonia"
    gravity: Gravity
    quiet: bool  # it is nothing grave, and the story passes over it, as it does over sleep
    brings: frozenset[str]  # the conditions that it holds, as being unconscious does being prone


class Track(NamedTuple):
    title: str
    harm: int  # 1 if harm adds to it and -1 if harm takes from it. A store has 0.


class Glossary(NamedTuple):
    conditions: dict[str, Condition]
    tracks: dict[str, Track]
    causes: dict[str, str]  # as each reads after "dies of"
    places: dict[str, str]

    def title(self, name: str) -> str:
        """The title of a track or a condition."""
        known = self.tracks.get(name) or self.conditions.get(name)
        return known.title if known else spaced(name)

    def gravest_first(self, chances: Mapping[str, float]) -> list[str]:
        """Among the equally grave, one that may only come with another of them is told later."""

        def rank(name: str) -> tuple[int, bool, float]:
            causes = (other for other in chances if name in self.conditions[other].brings)
            follows = any(chances[other] >= chances[name] for other in causes)
            return -self.conditions[name].gravity, follows, -chances[name]

        return sorted(chances, key=rank)


def fatal_conditions(pack: Pack) -> frozenset[str]:
    final = pack.rules.where(lambda each: "final" in each.switches)
    return frozenset(rule.listed_as for rule in final if rule.listed_as)


def gravity_of(pack: Pack, condition: str) -> Gravity:
    """A name that is no rule's is one under which several afflictions are listed."""
    if (outline := pack.rules.outlines.get(condition)) is None:
        return Gravity.AFFLICTION
    marks = {"final": Gravity.FATAL, "benign": Gravity.HARMLESS, "alert": Gravity.ALARMING}
    unmarked = Gravity.AFFLICTION if outline.is_affliction else Gravity.PLAIN
    return next((marks[switch] for switch in marks if switch in outline.switches), unmarked)


def _part_of_sleep(names: Names, known: list[str], in_play: Iterable[str]) -> set[str]:
    """Those of the conditions that a rule such as a night's rest holds, and its wording sums up."""
    rules, found = names.pack.rules, set[str]()
    pending = [rules[name] for name in {*in_play} if name in rules and names.wording(name).leaves]
    while pending:
        rule = pending.pop()
        named = (name for each in rule.conditions for name in each.names())
        held = {name for name in named if name in known and name in rules} - found
        found |= held
        pending += (*rule.parts, *rule.stages.values(), *(rules[name] for name in held))
    return found


def _condition(names: Names, name: str, is_part_of_sleep: bool) -> Condition:
    gravity = gravity_of(names.pack, name)
    is_quiet = (is_part_of_sleep or names.wording(name).quiet) and gravity <= Gravity.PLAIN
    held = names.pack.rules[name].conditions if name in names.pack.rules else ()
    brings = frozenset(word for each in held for word in each.names())
    return Condition(names.title(name), state_of(names, name), gravity, is_quiet, brings)


def glossary(
    names: Names,
    conditions: Iterable[str],
    causes: Iterable[str] = (),
    places: Iterable[str] = (),
    in_play: Iterable[str] = (),
) -> Glossary:
    """`in_play` has the ids of the rules that the plan may run."""
    pack = names.pack
    known = [name for name in conditions if name not in pack.tracks]
    sleep = _part_of_sleep(names, known, in_play)
    return Glossary(
        {name: _condition(names, name, name in sleep) for name in known},
        {
            name: Track(names.title(name), 1 if track.rises else -track.is_pool)
            for name, track in pack.tracks.items()
        },
        {name: names.cause(name) for name in causes},
        {name: names.place_label(name) for name in places},
    )
