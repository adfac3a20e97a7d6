"""Where a piece of a rule stands: whose it is, which names it sees, and where its code goes."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from types import MappingProxyType
from typing import TYPE_CHECKING, NamedTuple, TypeVar

from msgspec import Struct, field
from msgspec.structs import replace

from peril.compiler.core import values
from peril.compiler.core.inference import Facts
from peril.compiler.core.instances import NO_SOURCE, Character, Instance, Source
from peril.compiler.core.trail import OnlyIfReached, Trail
from peril.compiler.core.values import NONE, People, Value, Words
from peril.compiler.core.variables import Store, Variable
from peril.errors import Location, PerilError
from peril.language.pack import Pack
from peril.language.steps import Steps
from peril.machine import terms
from peril.machine.ir import Assign, Block, Call, Each, Fail, If, Routine, Statement
from peril.machine.terms import EACH, ME, Slot, Term
from peril.syntax.expressions.syntax import Tree

if TYPE_CHECKING:
    from peril.compiler.core.build import Build, InstanceWork

MOST_WRITTEN_OUT = 50_000
# Two of the places where dice make no sense, as an error names them.
TRIGGER = "'while' and 'when'"
WATCHED = "an outcome at any time"

_Result = TypeVar("_Result")
_NOTHING: Mapping[str, "Local"] = MappingProxyType({})


class Local(Struct):
    """A name that lasts for some steps. It becomes a variable once something is seen to set it."""

    site: tuple[Hashable, ...]
    content: Value | Variable

    def read(self) -> Value:
        return self.content.read() if isinstance(self.content, Variable) else self.content


class Workings(Struct):
    """The formulas that one expression has worked out so far, so that none is worked out twice."""

    block: list[Statement]  # the expression's own, which comes before any of its branches
    locals: Mapping[str, Local]
    values: dict[Hashable, Value] = field(default_factory=dict)
    spoilt: bool = False  # by steps, which may change anything


class Draft(Struct):
    """One translation of one routine."""

    routine: Routine
    seats: Sequence[int] = ()  # if it serves only some of the characters
    written_out: int = 0  # steps and formulas
    secrets_felt: int = 0  # effects met so far that the players might not know of


class Occasion(NamedTuple):
    """The event, check or action in hand."""

    tags: Words = NONE
    patient: Character | None = None  # whom the action is done to
    openly: Term = False  # the players know why this is being rolled
    behind: Source | None = None  # what dealt the damage that the game's own rules are answering


class Limits(NamedTuple):
    """What an expression may not see or do."""

    hidden: tuple[Variable, ...] = ()  # being defined, so that their names mean the outer ones
    steady: str = ""  # if dice make no sense here, what "here" is
    as_known: bool = False  # leave out the effects of what the character does not know of


class Scope(Struct, frozen=True):
    # Where the code goes.
    build: "Build"
    draft: Draft
    block: list[Statement]
    # Whose it is.
    character: Character
    instance: Instance | None
    source: Source  # what damage and checks are put down to
    # How translation came here.
    where: Location | None = None
    trail: Trail = Trail()
    occasion: Occasion = Occasion()
    # What names mean.
    locals: Mapping[str, Local] = _NOTHING
    naming: bool = False  # a stat or rule stands for its name, not its value
    limits: Limits = Limits()
    workings: Workings | None = None  # within an expression

    def evaluate(self, tree: Tree) -> Value:
        return self.build.meanings.evaluate(self, tree)

    def run(self, body: Steps) -> "Scope":
        """Returns the scope after the last step, with the names that the steps have added."""
        return self.build.meanings.run(self, body) if body else self

    @property
    def routine(self) -> Routine:
        return self.draft.routine

    @property
    def pack(self) -> Pack:
        return self.build.pack

    @property
    def facts(self) -> Facts:
        return self.build.facts

    @property
    def is_typed(self) -> bool:
        """Whether this is a command that the GM is giving at the table, and no rule's doing."""
        return self.build.live and bool(self.routine.mark) and self.source == NO_SOURCE

    @property
    def for_values(self) -> "Scope":
        return replace(self, naming=False) if self.naming else self

    @property
    def for_names(self) -> "Scope":
        return self if self.naming else replace(self, naming=True)

    def emit(self, *statements: Statement) -> None:
        self.block.extend(statements)

    def call(self, instance: Instance, purpose: str, lower: "InstanceWork") -> None:
        self.call_for(instance.character, self.build.routine(instance, purpose, lower))

    def call_for(self, character: Character, routine: Routine) -> None:
        self.emit(Call(routine, character.seat if routine.seat == EACH else ME))

    def enlist(self, holder: Character | Instance, topic: Hashable, instance: Instance) -> None:
        """Make known that the instance is among the holder's. They keep the pack's order."""
        self.facts.add((holder.generic, topic), instance.generic, self.build.rank(instance))

    def listed(self, holder: Character | Instance, topic: Hashable) -> list[Instance]:
        character = holder.character if isinstance(holder, Instance) else holder
        return [instance.of(character) for instance in self.facts.read((holder.generic, topic))]

    def own_and_shared(self, *topic: Hashable) -> list[Instance]:
        """The instances listed for this character, and then those for the party as a whole."""
        own = [] if self.character.is_world else self.listed(self.character, topic)
        return own + self.facts.read((self.build.world.generic, topic))

    def inside(self, place: Hashable, name: str = "") -> "Scope":
        """Go one level deeper. With a name, coming back to the same place is an error."""
        trail, seat = self.trail, self.character.seat
        if name:
            trail.refuse_loops(place, name, seat, len(self.build.party))
            trail = trail.visiting(place, seat)
        self.draft.written_out += 1
        if self.draft.written_out > MOST_WRITTEN_OUT:
            raise PerilError(f"this comes to more than {MOST_WRITTEN_OUT:,} steps and formulas")
        return replace(self, trail=trail.deeper(place))

    def with_tags(self, tags: Words) -> "Scope":
        _, patient, openly, behind = self.occasion
        return replace(self, occasion=Occasion(tags, patient, openly, behind))

    def with_openness(self, openly: Term) -> "Scope":
        tags, patient, _, behind = self.occasion
        return replace(self, occasion=Occasion(tags, patient, openly, behind))

    def hiding(self, *variables: Variable) -> "Scope":
        _, steady, as_known = self.limits
        return replace(self, limits=Limits(variables, steady, as_known))

    def steadied(self, what: str) -> "Scope":
        """The scope for `what`, which cannot roll dice.

        With nothing named, dice are allowed again.
        """
        hidden, steady, as_known = self.limits
        return self if what == steady else replace(self, limits=Limits(hidden, what, as_known))

    def as_owner(self, instance: Instance) -> "Scope":
        """The view from within a rule, for evaluating something of its own."""
        return replace(
            self,
            instance=instance,
            character=instance.character,
            source=instance.source,
            locals=_NOTHING,
            naming=False,
        )

    def nested(self, lower: "Callable[[Scope], _Result]") -> tuple[list[Statement], _Result]:
        block: list[Statement] = []
        return block, lower(replace(self, block=block))

    def _branch(self, lower: "Callable[[Scope], _Result]") -> tuple[Block, _Result | Words]:
        try:
            return self.nested(lower)
        except OnlyIfReached as fault:
            return [Fail(PerilError(fault.cause, fault.where or self.where, fault.meant))], NONE

    def when(
        self,
        test: Term,
        then: "Callable[[Scope], object]",
        otherwise: "Callable[[Scope], object]" = lambda _: None,
    ) -> None:
        if isinstance(test, int):
            (then if test else otherwise)(self)
            return
        yes, no = self._branch(then)[0], self._branch(otherwise)[0]
        if yes or no:
            self.emit(If(test, yes, no) if yes else If(terms.negate(test), no))

    def either(
        self, test: Term, then: "Callable[[Scope], Value]", otherwise: "Callable[[Scope], Value]"
    ) -> Value:
        """One of two values. Each side's dice are rolled only when it is the one chosen."""
        if isinstance(test, int):
            return (then if test else otherwise)(self)
        (yes, a), (no, b) = self._branch(then), self._branch(otherwise)
        if is_pure(yes) and is_pure(no):
            self.emit(*yes, *no)
        else:
            test = self.kept_term(test)
            self.emit(If(test, yes, no) if yes else If(terms.negate(test), no))
        return values.choose(test, a, b)

    def only_if(self, test: Term, value: "Callable[[Scope], Value]") -> Value:
        return self.either(test, value, lambda _: NONE)

    def require(self, test: Term, cause: str) -> None:
        self.when(
            terms.negate(terms.decided(test)), lambda s: s.emit(Fail(PerilError(cause, self.where)))
        )

    def kept_term(self, term: Term) -> Term:
        """The term's present value, safe from later changes."""
        if (type(term) is Slot and term.copy_of is not None) or (
            terms.is_short(term) and terms.is_fixed(term)
        ):
            return term
        slot = Slot("kept", initial=False if terms.is_flag(term) else 0, copy_of=term)
        self.emit(Assign(slot, term))
        return slot

    def gathered(self, names: Sequence[str], seat: Slot, block: Block, test: Term) -> People:
        """Those for whom a test holds now, after a block that is run for each seat."""
        row = Slot("gathered", initial=False, width=len(names))
        self.emit(Each(seat, 0, len(names), [*block, Assign(terms.at(row, ME, seat), test)]))
        return People(names, terms.at(row, ME, terms.ANYONE))

    def kept(self, value: Value) -> Value:
        if values.is_constant(value):
            return value
        copies: dict[Term, Term] = {}

        def copy(term: Term) -> Term:
            if not isinstance(term, int) and term not in copies:
                copies[term] = self.kept_term(term)
            return copies.get(term, term)

        if (people := values.several(value)) and not _is_settled(people.test):
            gathered = self.gathered(people.names, seat := terms.seat_slot(), (), people.has(seat))
            value = Words(values.as_words(value).flags, gathered)
        return values.mapped(value, copy)

    def let(self, bound: Mapping[str, Value]) -> "Scope":
        """The scope with more names."""
        added = {}
        for name, value in bound.items():
            if variables := self.facts.read((self.routine, self.trail.site, name)):
                variables[0].write(self, value)
                added[name] = Local(self.trail.site, variables[0])
            else:
                added[name] = Local(self.trail.site, self.kept(value))
        return replace(self, locals={**self.locals, **added})

    def reading(self, bound: Mapping[str, Value]) -> "Scope":
        """The scope with more names, for an expression, during which they cannot change."""
        added = {
            name: Local(self.trail.site, self.shortened(value)) for name, value in bound.items()
        }
        return replace(self, locals={**self.locals, **added}) if added else self

    def shortened(self, value: Value) -> Value:
        """The value with its long terms set aside, since they may be read many times."""
        return values.mapped(value, lambda t: t if terms.is_short(t) else self.kept_term(t))

    def assign(self, name: str, value: Value) -> None:
        """Change a local."""
        local = self.locals[name]
        if not isinstance(local.content, Variable):
            # The routine will be translated again. Meanwhile, the rest of it finds what it can.
            if not self.facts.read(topic := (self.routine, local.site, name)):
                self.facts.add(topic, Variable(Store(name, None, self.facts), ME))
            (variable,) = self.facts.read(topic)
            variable.write(self, local.content)
            local.content = variable
        local.content.write(self, value)


def raise_first(block: Block) -> None:
    """Raise now the error that the block is certain to meet, if there is one."""
    for statement in block:
        if isinstance(statement, Fail):
            raise statement.error


def is_pure(block: Block) -> bool:
    """Whether it only sets values aside, and so does no harm where it is not needed."""
    return all(
        type(s) is Assign and type(s.slot) is Slot and s.slot.copy_of is not None for s in block
    )


def _is_settled(test: Term) -> bool:
    """Whether no step could change what it comes to."""
    slots = (slot for slot in terms.slots_in(test) if slot is not terms.ANYONE)
    return all(s.column or s.copy_of is not None or s.name == "gathered" for s in slots)
