"""Characters, and the rules that might run on them. Each has its slots from the start."""

from collections.abc import Hashable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from peril.compiler.variables import Variable
from peril.language.formulas import fingerprint
from peril.language.rules import Rule
from peril.machine.terms import Slot
from peril.state.words import COPY_MARK, SEAT_MARK
from peril.syntax.documents import Node

SHARED_SEAT = -2


class Source(NamedTuple):
    id: str
    tags: tuple[str, ...] = ()


# What harm is put down to when no rule caused it.
NO_SOURCE = Source("other")


@dataclass(eq=False)
class Character:
    name: str
    seat: int
    sheet: Mapping[str, Node]
    ready: Slot = field(init=False)
    blamed: Slot = field(init=False)  # the number of whatever last did them harm
    variables: dict[str, Variable] = field(default_factory=dict)
    instances: "dict[Hashable, Instance]" = field(default_factory=dict)

    def __post_init__(self) -> None:
        self.ready = Slot("ready", self.seat, False)
        self.blamed = Slot("blamed", self.seat)

    @property
    def word(self) -> str:
        return f"{SEAT_MARK}{self.name}"

    def variable(self, name: str) -> Variable:
        if name not in self.variables:
            self.variables[name] = Variable(name, self.seat)
        return self.variables[name]

    def instance(self, rule: Rule, copy: str = "", place: str = "") -> "Instance":
        """Only the world has instances that belong to a `place`."""
        if (key := (rule, copy, place)) not in self.instances:
            word = f"{rule.id}{COPY_MARK}{copy}" if copy else rule.id
            self.instances[key] = Instance(
                self, rule, word, Source(rule.id, rule.tags), place=place
            )
        return self.instances[key]

    def part(
        self, rule: Rule, parent: "Instance | None", owner: "Instance | None", source: Source
    ) -> "Instance":
        if (rule, parent, source) not in self.instances:
            self.instances[rule, parent, source] = Instance(
                self, rule, rule.id, source, parent, owner, parent.place if parent else ""
            )
            # A part that outlives the rules around it may still read their variables.
            for outer in parent.chain() if parent and owner is not parent else ():
                outer.outlived = True
        return self.instances[rule, parent, source]


@dataclass(eq=False)
class Instance:
    character: Character
    rule: Rule
    word: str
    source: Source
    parent: "Instance | None" = None  # whose names it sees
    owner: "Instance | None" = None  # whose end is its end
    place: str = ""  # whose clock it keeps, and outside which nobody feels it
    outlived: bool = False
    borrowed: set[str] = field(default_factory=set)  # locals that it keeps a copy of
    slots: dict[str, Slot] = field(default_factory=dict)
    variables: dict[str, Variable] = field(default_factory=dict)

    def chain(self) -> "Iterator[Instance]":
        """Itself, then outwards."""
        yield self
        if self.parent:
            yield from self.parent.chain()

    @property
    def root(self) -> "Instance":
        return self.parent.root if self.parent else self

    def child(self, rule: Rule) -> "Instance":
        return self.character.part(rule, self, self, self.source)

    @property
    def is_whole(self) -> bool:
        """Whether it is a rule in its own right, and no part or stage of one."""
        return self.rule.kind in ("rule", "condition", "gear")

    @property
    def is_condition(self) -> bool:
        return self.rule.kind == "condition"

    @property
    def tags(self) -> tuple[str, ...]:
        rule = self.rule
        return rule.id, *rule.tags, *((rule.kind, rule.listed_as) if self.is_whole else ())

    @property
    def label(self) -> str:
        rule = self.rule
        own = f"stage {rule.id}" if rule.kind == "stage" and rule.id.isdigit() else rule.id
        orphan = not self.is_whole and (self.source != NO_SOURCE or not own)
        outer = self.parent.label if self.parent else self.source.id if orphan else ""
        return ": ".join(filter(None, (outer, own)))

    @property
    def active(self) -> Slot:
        return self.slot("active", False)

    def slot(self, name: str, initial: int = 0) -> Slot:
        if name not in self.slots:
            self.slots[name] = Slot(f"{self.label} {name}", self.character.seat, initial)
        return self.slots[name]

    def declares(self, name: str) -> bool:
        return name in self.rule.params or name in self.rule.vars or name in self.borrowed

    def variable(self, name: str) -> Variable:
        if name not in self.variables:
            self.variables[name] = Variable(name, self.character.seat)
        return self.variables[name]

    @property
    def position(self) -> tuple[tuple[int, int, str], ...]:
        """Where it stands within its rule: parts, then stages, then what steps hold."""
        outer, rule = self.parent.position if self.parent else (), self.rule
        if rule.kind == "hold":
            mark = f"{rule.id} {self.source.id} {fingerprint(rule.written)}"
            return *outer, (2, rule.where.line if self.parent else 0, mark)
        if self.parent is None:
            return ((0, 0, f"{self.word} {self.place}".strip()),)
        if rule.kind == "part":
            return *outer, (0, self.parent.rule.parts.index(rule), "")
        return *outer, (1, [*self.parent.rule.stages].index(rule.id), "")
