"""A party that is too large to tell of one by one, as counts by group and by place."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple, Self, TypeVar

from msgspec import Struct

from peril.errors import unknown
from peril.state.status import Health, Person
from peril.story.grammar import listed, people, plural, some_of
from peril.syntax.documents import identifier

MOST_LISTED = 24  # characters who are shown one by one
_MOST_GROUPS = 4  # that are named in one line
_UNGROUPED, _NOWHERE = "Others", "nowhere"
P = TypeVar("P", bound=Person)


class Count(NamedTuple):
    """How the people of a group or a place stand."""

    name: str
    people: int
    tracks: dict[str, tuple[int, int]]  # the least and the most, unless all are at nothing
    conditions: dict[str, int]  # how many have each, the commonest first


class Crowd(Struct, frozen=True):
    """Those of a large party who are counted. A few with names of their own are left out of it."""

    group_of: Mapping[str, str]  # by name; blank for someone in no group

    @classmethod
    def among(cls, group_of: Mapping[str, str]) -> Self:
        if len(group_of) <= MOST_LISTED:
            return cls({})
        members = {name: group for name, group in group_of.items() if group}
        return cls(members if len(group_of) - len(members) <= MOST_LISTED else group_of)

    @classmethod
    def of(cls, party: Mapping[str, Person]) -> Self:
        return cls.among({name: sheet.get("group", "") for name, sheet in party.items()})

    def __bool__(self) -> bool:
        return bool(self.group_of)

    def __contains__(self, name: str) -> bool:
        return name in self.group_of

    @property
    def members(self) -> dict[str, list[str]]:
        """Of each group. Those who are in none make one of their own."""
        members: dict[str, list[str]] = {}
        for name, group in self.group_of.items():
            members.setdefault(group or _UNGROUPED, []).append(name)
        return members

    @property
    def groups(self) -> list[str]:
        """Those that a command can name."""
        return [*filter(None, dict.fromkeys(self.group_of.values()))]

    def phrase(self, names: Iterable[str]) -> str:
        """As in "12 Dockers, Clerk 3 and Ada", or "12 Dockers, 9 Smiths and 30 others"."""
        groups: dict[str, list[str]] = {}
        for name in dict.fromkeys(names) if self else ():
            groups.setdefault(self.group_of.get(name) or name, []).append(name)
        told = {g: f"{len(own):,} {plural(g)}" if own[1:] else own[0] for g, own in groups.items()}
        if len(groups) <= _MOST_GROUPS:
            return listed([*told.values()]) if self else ", ".join(names)
        first, second, *rest = sorted(groups, key=lambda group: -len(groups[group]))
        return f"{told[first]}, {told[second]} and {sum(len(groups[g]) for g in rest):,} others"

    def alike(self, news: Iterable[tuple[str, str]]) -> Iterator[tuple[list[str], str]]:
        """From each name and what is so of them. Members of whom the same is so come together."""
        found: dict[tuple[str, str], list[str]] = {}
        for who, text in news:
            found.setdefault(("" if who in self else who, text), []).append(who)
        return ((names, text) for (_, text), names in found.items())

    def told(self, news: Iterable[tuple[str, str]]) -> Iterator[str]:
        return (f"{self.phrase(names)}{text}" for names, text in self.alike(news))

    def groups_of(self, names: Sequence[str]) -> str:
        """Briefly, as in "Docker, Clerk", for some members of each."""
        if len(names) == 1:
            return names[0]
        if len(names) == len(self.group_of):
            return "the crowd"
        groups = dict.fromkeys(self.group_of[name] or _UNGROUPED for name in names)
        return (
            some_of([*groups], most=_MOST_GROUPS)
            if groups.keys() - {_UNGROUPED}
            else people(len(names))
        )

    def marks(self, name: str, sheet: Person) -> list[str]:
        """The words that find someone: each count that they are in."""
        group = sheet.get("group") or _UNGROUPED * (name in self)
        place = sheet["place"] or _NOWHERE * bool(self)
        return [*filter(None, (group, place)), *sheet["conditions"]]

    def by_group(self, party: Mapping[str, Health]) -> list[Count]:
        return [_count(group, [party[n] for n in own]) for group, own in self.members.items()]

    def by_place(self, party: Mapping[str, Person]) -> list[Count]:
        """Everyone counts here. There are none if nobody is in any place."""
        if not (self and any(sheet["place"] for sheet in party.values())):
            return []
        return _counts((sheet["place"] or _NOWHERE, sheet) for sheet in party.values())


NO_CROWD = Crowd({})


def found(party: Mapping[str, P], typed: str) -> dict[str, P]:
    """The character of that name, or else those of a group, in a place or with a condition."""
    word = identifier(typed)
    if named := {name: sheet for name, sheet in party.items() if identifier(name) == word}:
        return named
    crowd = Crowd.of(party)
    marks = {name: crowd.marks(name, sheet) for name, sheet in party.items()}
    if fitting := {n: party[n] for n, own in marks.items() if word in map(identifier, own)}:
        return fitting
    known = sorted({*party, *(mark for own in marks.values() for mark in own)})
    raise unknown("character, group, place or condition", typed, known)


def _counts(sheets: Iterable[tuple[str, Health]]) -> list[Count]:
    together: dict[str, list[Health]] = {}
    for name, sheet in sheets:
        together.setdefault(name, []).append(sheet)
    return [_count(name, own) for name, own in together.items()]


def _count(name: str, sheets: list[Health]) -> Count:
    levels = {track: [sheet["tracks"][track] for sheet in sheets] for track in sheets[0]["tracks"]}
    tracks = {track: (min(each), max(each)) for track, each in levels.items() if any(each)}
    conditions = Counter(condition for sheet in sheets for condition in sheet["conditions"])
    return Count(name, len(sheets), tracks, dict(conditions.most_common()))
