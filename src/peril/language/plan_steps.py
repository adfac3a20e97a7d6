"""The steps of a plan, once they have been read."""

from collections.abc import Mapping

from msgspec import Struct

from peril.calendars.moments import Moment
from peril.errors import Location
from peril.language import steps
from peril.language.outcomes import Outcome
from peril.language.procedures import Procedure
from peril.language.rules import Rule
from peril.syntax.documents import Fields, Node
from peril.syntax.expressions.syntax import Formula

# Who follows a step that starts a rule for the party as a whole.
SHARED = ("",)


class PlanStep(Struct, frozen=True, eq=False):
    where: Location
    who: tuple[str, ...]


class Awaited(Struct, frozen=True, eq=False):
    """A test that ends a wait."""

    text: str  # as it was typed, after "until"
    outcome: Outcome
    is_arrival: bool = False
    excused: Formula | None = None  # true of those who are not waited for
    needs: Formula | None = None  # true of the world, or the test could never be met


class Wait(PlanStep, frozen=True):
    length: Formula | Moment  # or what it lasts until
    awaited: Awaited | None = None  # with one, the length is the longest that it may take


class Order(PlanStep, frozen=True):
    """Rule steps for each of some characters. The dead are left out, unless it is a `decree`."""

    body: steps.Steps
    decree: bool = True


class Starting(Order, frozen=True, kw_only=True):
    rule: Rule
    limit: steps.Steps = ()  # taken within the rule, if it is started only for a time


class Stopping(Order, frozen=True, kw_only=True):
    rule: Rule


class Action(PlanStep, frozen=True):
    action: Procedure
    given: Fields
    by: str | None
    unnamed: str  # THEMSELVES or OUTSIDER, if `by` said that in place of a name
    from_afar: bool  # it is allowed though the two are in different places


class Ask(PlanStep, frozen=True):
    question: Formula
    expected: Formula | None = None


class Rehearsal(PlanStep, frozen=True):
    """A step that is put off, translated now only so that its mistakes show now."""

    step: PlanStep


class Retuning(PlanStep, frozen=True):
    """New parameters for a running rule, which is not started again."""

    rule: Rule
    copy: str  # its word; a rule's plain id stands for every copy
    given: Mapping[str, Node]


class PlaceChange(PlanStep, frozen=True):
    """Starts, changes or stops one of a place's hazards."""

    verb: str
    place: str
    rule: Rule
    given: Node
    only: frozenset[str]  # those whom it is for, if not everyone


class AllAtOnce(PlanStep, frozen=True):
    """Orders that the world gives to several owners, with nothing happening in between."""

    orders: tuple[Order, ...]


class Cancelling(PlanStep, frozen=True):
    """Drops an event or a reaction, or leaves some characters out of one of the world's."""

    event: str
    own_only: bool = False  # the world's is left alone
