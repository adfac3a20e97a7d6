"""A pack's rules by id. Each is read when it is first used, so those that lie idle cost nothing."""

from collections.abc import Callable, Iterator, Mapping
from functools import cached_property
from typing import NamedTuple

from peril.language.rules import Rule, RuleReader
from peril.syntax.documents import Node


class Outline(NamedTuple):
    """What can be known of a rule without reading it."""

    kind: str
    tags: tuple[str, ...]
    switches: frozenset[str]
    is_watched: bool  # it has a `while` or a `when`
    is_affliction: bool

    @classmethod
    def of(cls, rule: Rule) -> "Outline":
        is_watched = bool(rule.holds_while or rule.starts_when)
        return cls(rule.kind, rule.tags, rule.switches, is_watched, bool(rule.affliction))


class Rules(Mapping[str, Rule]):
    """A pack's rules. Going through the values reads them all, so choose among `outlines` first."""

    def __init__(
        self, reader: RuleReader, written: dict[str, Node], outlines: dict[str, Outline]
    ) -> None:
        self._reader = reader
        self.written = written
        alike: dict[Outline, Outline] = {}  # so that a cached pack holds each once
        self.outlines = {name: alike.setdefault(each, each) for name, each in outlines.items()}

    def __getitem__(self, name: str) -> Rule:
        return self._reader.entry(name, self.written[name], self.outlines[name].kind)

    def __contains__(self, name: object) -> bool:
        return name in self.outlines

    def __iter__(self) -> Iterator[str]:
        return iter(self.outlines)

    def __len__(self) -> int:
        return len(self.outlines)

    def where(self, fits: Callable[[Outline], object]) -> list[Rule]:
        """The rules whose outlines fit. No others are read."""
        return [self[name] for name, outline in self.outlines.items() if fits(outline)]

    def of_kind(self, kind: str) -> list[str]:
        return [name for name, outline in self.outlines.items() if outline.kind == kind]

    def tagged(self, tag: str) -> list[str]:
        return self._by_tag.get(tag, [])

    @cached_property
    def _by_tag(self) -> dict[str, list[str]]:
        found: dict[str, list[str]] = {}
        for name, outline in self.outlines.items():
            for tag in outline.tags:
                found.setdefault(tag, []).append(name)
        return found

    @cached_property
    def positions(self) -> dict[str, int]:
        """Each rule's place in the pack's order."""
        return {name: position for position, name in enumerate(self.outlines)}
