"""Named values that someone supplies: a rule's parameters, a pack's settings, a sheet's stats."""

from collections.abc import Collection
from functools import lru_cache

from msgspec import Struct

from peril.errors import Location, PerilError, strictly
from peril.language import formulas
from peril.language.steps import Steps, read_steps
from peril.syntax.documents import FLAGS, Fields, Node, identifier
from peril.syntax.expressions.syntax import Formula, Name, Number, Timed, Unary

SCORE_TYPES = ("number", "whole", "any")  # of the stats that are numbers
WORD_TYPES = ("word", "list", "stat", "rule", "character")
TYPES = ("number", "whole", "flag", "duration", *WORD_TYPES, "steps", "any")
BASES = ("book", "ruling", "assumed", "decision")
KEYS = (
    "type",
    "default",
    "choices",
    "tagged",
    "running",
    "min",
    "max",
    "each-use",
    "each-start",
    "instead-of",
    "basis",
    "about",
)


class Param(Struct, frozen=True, eq=False):
    id: str
    where: Location
    type: str = "any"
    default: Node | None = None
    choices: tuple[str, ...] = ()
    tagged: str = ""  # a stat or rule must have this tag
    running: bool = False  # only the rules that are running on the patient are offered for it
    low: Formula | None = None
    high: Formula | None = None
    each_use: bool = False  # kept as a formula, so that its dice are rolled anew
    each_start: bool = False  # what one start was given is not kept for the next
    instead_of: str = ""  # another parameter, which is worked out from this one if this is given
    basis: str = "book"
    about: str = ""

    @property
    def default_text(self) -> str:
        """The default as text, by which a saved game can tell whether it has been edited."""
        return repr(self.default and self.default.plain())

    def read(self, node: Node) -> Formula | Steps:
        try:
            return _sound(self.type, node)
        except PerilError:  # it is read again, so that each mistake in it can be gathered
            return _read(self.type, node)


@lru_cache(maxsize=100_000)
def _sound(kind: str, node: Node) -> Formula | Steps:
    with strictly():
        return _read(kind, node)


def _read(kind: str, node: Node) -> Formula | Steps:
    if kind == "steps":
        return read_steps(node)
    if kind == "duration":
        return formulas.duration(node)
    if kind == "character":  # a name may hold anything, so it is never read as an expression
        return Formula(Name(identifier(node.text())), node.text(), node.where)
    return formulas.words(node) if kind in WORD_TYPES else formulas.formula(node)


def spelt_out(node: Node) -> Node:
    """`size: 3` is short for `size: {default: 3}`."""
    if node.value is None or isinstance(node.value, dict):
        return node
    return Node({"default": node}, node.where)


def read_params(node: Node) -> dict[str, Param]:
    return {name: read_param(name, spec) for name, spec in node.fields().items()}


def read_param(name: str, node: Node, other_keys: Collection[str] = ()) -> Param:
    fields = spelt_out(node).fields((*KEYS, *other_keys))
    param = Param(
        id=name,
        where=node.where,
        type=fields["type"].choice("type", TYPES) if "type" in fields else _implied_type(fields),
        default=fields.get("default"),
        choices=fields.ids("choices"),
        tagged=fields.text("tagged"),
        running=fields.flag("running"),
        low=formulas.optional(fields, "min"),
        high=formulas.optional(fields, "max"),
        each_use=fields.flag("each-use"),
        each_start=fields.flag("each-start"),
        instead_of=fields.text("instead-of"),
        basis=read_basis(fields),
        about=fields.text("about"),
    )
    if param.default:
        param.read(param.default)
    return param


def read_basis(fields: Fields) -> str:
    return fields["basis"].choice("basis", BASES) if "basis" in fields else "book"


def _implied_type(fields: Fields) -> str:
    default = fields.optional("default")
    if isinstance(default.value, list):
        return "list"
    if "choices" in fields:
        return "word"
    if default.value is None:
        return "any"
    if default.id() in FLAGS:
        return "flag"
    tree = formulas.formula(default).tree
    if isinstance(tree, Timed):
        return "duration"
    return (
        "number" if isinstance(tree.operand if isinstance(tree, Unary) else tree, Number) else "any"
    )
