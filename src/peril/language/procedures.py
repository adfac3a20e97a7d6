"""What a pack adds to the language: procedures and checks, formulas and tables."""

from functools import cached_property

from msgspec import Struct
from msgspec.structs import replace

from peril.errors import TYPED, Location
from peril.language import formulas
from peril.language.degrees import Degrees, read_degrees
from peril.language.formulas import Row
from peril.language.params import Param, read_basis, read_params
from peril.language.rules import read_ruling_texts
from peril.language.steps import Steps, read_steps
from peril.syntax.documents import Fields, Node
from peril.syntax.expressions.parser import parse
from peril.syntax.expressions.syntax import Binary, Call, Formula, Name

_COMMON = ("about", "tags", "rulings", "params")
_OPTION_TYPES = {"tags": "list", "by": "word", "times": "whole", "pass": "steps", "fail": "steps"}
# What a step may say beside a verb's own parameters.
OPTIONS = {name: Param(name, TYPED, kind) for name, kind in _OPTION_TYPES.items()}
WHOM = "whom"  # in an action, all those for whom the same step of a plan does it
# What a plan's `by` may say in place of a name.
THEMSELVES, OUTSIDER = "themselves", "outsider"
NAMED = "actor-named"  # an action that reads this may have its help from outside the party
BLIND = "no-verdict"  # of an action or a rule: players are not told whether a roll is enough
GM_ROLLS = "gm-rolls"  # the tag of a check that is made against a character, and not by them
_DIRECTIONS = ("at-most", "at-least", "each-at-least")
_OVERRIDES = ("fails-if", "passes-if")
CHECK_KEYS = (*_COMMON, "roll", *_DIRECTIONS, "plus", *_OVERRIDES, "degrees", "shift", "results")
PROCEDURE_KEYS = (*_COMMON, "needs", "do", "gives")
TABLE_KEYS = ("about", "basis", "rows")


class Verb(Struct, frozen=True, eq=False):
    id: str
    where: Location
    written: Node
    about: str
    tags: tuple[str, ...]
    rulings: dict[str, str]
    params: dict[str, Param]

    @property
    def options(self) -> dict[str, Param]:
        """What a step may give beside its parameters."""
        return {name: OPTIONS[name] for name in ("tags", "by")}

    def param(self, name: str) -> Param:
        return self.params.get(name) or self.options[name]

    @property
    def main(self) -> str:
        return next(iter(self.params), "")

    def arguments(self, given: Fields) -> Fields:
        """The value beside the verb is for its first parameter."""
        named = {key: node for key, node in given.items() if key != self.id or key in self.params}
        main = given.optional(self.id)
        if main.value is not None and self.id not in self.params:
            if not self.params:
                raise main.error(f"'{self.id}' takes no value")
            named[self.main] = main
        known = (*self.params, *self.options)
        return Node(named, given.where).fields(known, f"parameter of {self.id}")


class Procedure(Verb, frozen=True, dict=True):
    is_action: bool  # something that a character does, so a plan may ask for it
    needs: Formula | None
    body: Steps
    gives: Formula | None

    @cached_property
    def asks_whom(self) -> bool:
        return self.is_action and WHOM in formulas.mentions(self.written)


class Check(Verb, frozen=True, dict=True):
    roll: Formula
    direction: str
    target: Formula
    plus: Formula | None
    fails_if: Formula | None
    passes_if: Formula | None
    degrees: Degrees | None
    shift: Formula | None  # by how many degrees the result is moved
    results: dict[str, Formula]

    @cached_property
    def options(self) -> dict[str, Param]:
        branches = self.degrees.names if self.degrees else ()
        return OPTIONS | {name: Param(name, TYPED, "steps") for name in branches}

    @property
    def under(self) -> bool:
        return self.direction == "at-most"

    @property
    def counts(self) -> bool:
        """Whether the target is for each die, and one success is enough."""
        return self.direction == "each-at-least"


class Definition(Struct, frozen=True, eq=False):
    """A named formula."""

    params: tuple[str, ...]
    body: Formula


class Lookup(Struct, frozen=True, eq=False):
    """A table of values. A row without columns has the one column ""."""

    id: str
    where: Location
    about: str
    basis: str
    rows: tuple[Row[dict[str, Formula]], ...]


def _common(
    name: str, node: Node, fields: Fields
) -> tuple[str, Location, Node, str, tuple[str, ...], dict[str, str], dict[str, Param]]:
    params = read_params(fields.optional("params"))
    return (
        name,
        node.where,
        node,
        fields.text("about"),
        fields.ids("tags"),
        read_ruling_texts(fields),
        params,
    )


def read_procedure(name: str, node: Node, is_action: bool) -> Procedure:
    fields = node.fields(PROCEDURE_KEYS)
    body = read_steps(fields.optional("do"))
    needs, gives = formulas.optional(fields, "needs"), formulas.optional(fields, "gives")
    return Procedure(*_common(name, node, fields), is_action, needs, body, gives)


def read_check(name: str, node: Node) -> Check:
    fields = node.fields(CHECK_KEYS)
    directions = [direction for direction in _DIRECTIONS if direction in fields]
    if len(directions) != 1:
        raise node.error(f"check '{name}' needs exactly one of {', '.join(_DIRECTIONS)}")
    if "shift" in fields and "degrees" not in fields:
        raise fields["shift"].error("'shift' moves a result among 'degrees', and there are none")
    if "degrees" in fields and (clashes := [key for key in _OVERRIDES if key in fields]):
        raise fields[clashes[0]].error(f"a check with 'degrees' takes 'shift', not '{clashes[0]}'")
    roll = formulas.formula(fields["roll"])
    if "each-at-least" in fields:
        roll = replace(roll, tree=Call("count", (Binary(">=", roll.tree, Name("target")),)))
    return Check(
        *_common(name, node, fields),
        roll=roll,
        direction=directions[0],
        target=formulas.formula(fields[directions[0]]),
        plus=formulas.optional(fields, "plus"),
        fails_if=formulas.optional(fields, "fails-if"),
        passes_if=formulas.optional(fields, "passes-if"),
        degrees=read_degrees(fields["degrees"]) if "degrees" in fields else None,
        shift=formulas.optional(fields, "shift"),
        results={n: formulas.formula(v) for n, v in fields.optional("results").fields().items()},
    )


def read_definition(head: str, node: Node) -> tuple[str, Definition]:
    match parse(head, node.where).tree:
        case Name(name):
            return name, Definition((), formulas.formula(node))
        case Call(name, arguments):
            return name, Definition(tuple(map(str, arguments)), formulas.formula(node))
    raise node.error(f"'{head}' should be a name, or a name with its parameters in brackets")


def read_lookup(name: str, node: Node) -> Lookup:
    fields = node.fields(TABLE_KEYS)
    rows = []
    for key, row in fields["rows"].pairs().items():
        cells = row.fields() if isinstance(row.value, dict) else {"": row}
        columns = {column: formulas.formula(cell) for column, cell in cells.items()}
        rows.append(Row(formulas.row_test(key, row.where), columns))
    return Lookup(name, node.where, fields.text("about"), read_basis(fields), tuple(rows))
