"""Characters, and the rules that might run on them.

The characters share one set of slots and instances, as they share their code. A `Character` is that
set as seen at one seat, which may be known only as the program runs.
"""

from collections.abc import Hashable, Iterator
from copy import copy
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from peril.compiler.core.inference import Facts
from peril.compiler.core.variables import Store, Variable
from peril.language.formulas import fingerprint
from peril.language.rules import Rule
from peril.machine.terms import EACH, ME, WORLD, Place, Slot, Term, at
from peril.state.words import COPY_MARK


class Source(NamedTuple):
    id: str
    tags: tuple[str, ...] = ()


# What harm is put down to when no rule caused it.
NO_SOURCE = Source("other")


@dataclass(eq=False)
class Belongings:
    """The slots and variables of one thing, each made when it is first wanted."""

    seat: int
    facts: Facts
    slots: dict[str, Slot] = field(default_factory=dict)
    stores: dict[str, Store] = field(default_factory=dict)

    def slot(self, name: str, initial: int = 0) -> Slot:
        return self.slots.get(name) or self.slots.setdefault(name, Slot(name, self.seat, initial))

    def store(self, name: str) -> Store:
        return self.stores.get(name) or self.stores.setdefault(
            name, Store(name, self.seat, self.facts)
        )


@dataclass(eq=False)
class Role(Belongings):
    """All that every character has, or else all that the world has."""

    instances: "dict[Hashable, Instance]" = field(default_factory=dict)

    @property
    def own(self) -> "Character":
        """The character as the role's own routines see it."""
        return Character(self, ME if self.seat == EACH else self.seat)


class Character(NamedTuple):
    generic: Role
    seat: Term

    @property
    def is_world(self) -> bool:
        return self.generic.seat == WORLD

    @property
    def ready(self) -> Place:
        return self.slot("ready", False)

    @property
    def blamed(self) -> Place:
        """The number of whatever last did them harm."""
        return self.slot("blamed")

    def slot(self, name: str, initial: int = 0) -> Place:
        return at(self.generic.slot(name, initial), self.seat)

    def variable(self, name: str) -> Variable:
        return Variable(self.generic.store(name), self.seat)

    def instance(self, rule: Rule, copy: str = "", place: str = "") -> "Instance":
        """Only the world has instances that belong to a `place`."""
        known = self.generic.instances
        if (key := (rule, copy, place)) not in known:
            word = f"{rule.id}{COPY_MARK}{copy}" if copy else rule.id
            known[key] = Instance(self.generic.own, rule, word, Source(rule.id, rule.tags), place)
        return known[key].of(self)

    def part(
        self, rule: Rule, parent: "Instance | None", owner: "Instance | None", source: Source
    ) -> "Instance":
        is_apart = bool(parent and parent.character != self and not parent.character.is_world)
        known = self.generic.instances
        if (key := (rule, parent and parent.generic, source, is_apart)) not in known:
            chain = [*parent.chain()] if parent else []
            known[key] = part = Instance(self.generic.own, rule, rule.id, source)
            if parent:
                part.within, part.place = parent.generic, parent.place
                part.levels_to_owner = chain.index(owner) + 1 if owner else 0
                part.whose = Slot("whose", self.generic.seat) if is_apart else None
            # A part that outlives the rules around it may still read their variables.
            for outer in chain if owner is not parent else ():
                outer.generic.outlived = True
        return known[key].of(self)


@dataclass(eq=False)
class Instance:
    character: Character
    rule: Rule
    word: str
    source: Source
    place: str = ""  # whose clock it keeps, and outside which nobody feels it
    within: "Instance | None" = None  # its `parent`, as that is for its own character
    whose: Slot | None = None  # the seat of its parent, if that is another character's
    levels_to_owner: int = 0
    outlived: bool = False
    borrowed: set[str] = field(default_factory=set)  # locals that it keeps a copy of

    def __post_init__(self) -> None:
        self.generic = self  # as its own routines see it
        self.belongings = Belongings(self.character.generic.seat, self.character.generic.facts)
        self._views = {self.character.seat: self}

    def of(self, character: Character) -> "Instance":
        """The instance as one character has it. The world's is the same to all."""
        if character.generic is not self.character.generic:
            return self
        if (view := self._views.get(character.seat)) is None:
            view = self._views[character.seat] = copy(self.generic)
            view.character = character
        return view

    @property
    def parent(self) -> "Instance | None":
        """The instance whose names this one sees."""
        character = self.character
        if self.whose:
            character = character._replace(seat=at(self.whose, character.seat))
        return self.within and self.within.of(character)

    @property
    def owner(self) -> "Instance | None":
        """The instance whose end is also the end of this one."""
        return [*self.chain()][self.levels_to_owner] if self.levels_to_owner else None

    @property
    def is_apart(self) -> bool:
        """Whether its owner is the world's or another character's."""
        owner = self.generic.owner
        return bool(owner and owner.character != self.generic.character)

    def chain(self) -> "Iterator[Instance]":
        """This instance, and then each that encloses it."""
        instance: Instance | None = self
        while instance:
            yield instance
            instance = instance.within and instance.parent

    @property
    def root(self) -> "Instance":
        return parent.root if self.within and (parent := self.parent) else self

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
        outer = self.within.label if self.within else self.source.id if orphan else ""
        return ": ".join(filter(None, (outer, own)))

    @property
    def active(self) -> Place:
        return self.slot("active", False)

    @property
    def imposed(self) -> Place:
        """Whether a `start` or a `when` began it, so that it stays when its holders let go."""
        return self.slot("imposed", False)

    def slot(self, name: str, initial: int = 0) -> Place:
        return at(self.belongings.slot(name, initial), self.character.seat)

    def declares(self, name: str) -> bool:
        return name in self.rule.params or name in self.rule.vars or name in self.borrowed

    def variable(self, name: str) -> Variable:
        return Variable(self.belongings.store(name), self.character.seat)

    @cached_property
    def position(self) -> tuple[tuple[int, int, str], ...]:
        """Where it stands within its rule: parts, then stages, then what steps hold."""
        parent, rule = self.within, self.rule
        outer = parent.position if parent else ()
        if rule.kind == "hold":
            mark = f"{rule.id} {self.source.id} {fingerprint(rule.written)}"
            return *outer, (2, rule.where.line if parent else 0, mark)
        if parent is None:
            return ((0, 0, f"{self.word} {self.place}".strip()),)
        if rule.kind == "part":
            return *outer, (0, parent.rule.parts.index(rule), "")
        return *outer, (1, [*parent.rule.stages].index(rule.id), "")
