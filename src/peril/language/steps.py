"""Steps: what a rule does, in order."""

from collections.abc import Callable
from functools import lru_cache
from typing import TypeAlias

from msgspec import Struct

from peril.errors import Location, complain, passable, unknown
from peril.language.formulas import Row, formula, keyed, optional, row_test, words
from peril.syntax.documents import Fields, Node, corrected, identifier
from peril.syntax.expressions.syntax import Formula

GUARD_KEYS = ("if", "then", "else")


class Step(Struct, frozen=True, eq=False):
    verb: str
    where: Location


Steps: TypeAlias = tuple[Step, ...]


class If(Step, frozen=True):
    test: Formula
    then: Steps
    otherwise: Steps


class Let(Step, frozen=True):
    values: dict[str, Formula]


class Change(Step, frozen=True):
    """set, add, damage, reduce or heal."""

    amounts: tuple[tuple[Formula, Formula], ...]
    tags: Formula | None
    only: Formula | None


class Start(Step, frozen=True):
    """start or become."""

    rule: Formula
    given: Node
    stage: Formula | None
    afresh: bool = False  # if it is running, what is not given goes back to its default


class Direct(Step, frozen=True):
    """stop, end, go, next, run and the like: a verb, and at most one thing to do it to."""

    target: Formula | None


class Hold(Step, frozen=True):
    rule: Node
    name: str
    ends_with: str


class Table(Step, frozen=True):
    key: Formula
    rows: tuple[Row[Steps], ...]


class Each(Step, frozen=True):
    name: str
    among: Formula
    body: Steps


class Within(Step, frozen=True):
    owner: Formula
    body: Steps


class Repeat(Step, frozen=True):
    times: Formula
    until: Formula | None
    body: Steps


class Say(Step, frozen=True):
    """note, tell, alert or refuse. The text alternates between fixed words and those in braces."""

    text: tuple[str | Formula, ...]
    stops: bool = False  # a wait, at the table
    routine: Formula | None = None  # while this is true, journals leave it out


class Decide(Step, frozen=True):
    name: str
    question: str
    choices: tuple[str, ...]  # none, for yes or no
    default: Formula | None  # none where the name is a parameter, which has its own
    together: bool  # one answer serves all who meet it at once
    is_players: bool  # it is asked only for a character whose player rolls
    among: Formula | None  # those of the choices that are worth offering


class Planned(Step, frozen=True):
    """Steps of a plan, put off until later."""

    plan: Node
    for_all: bool  # the world's event, of which each character follows their share


class Invoke(Step, frozen=True):
    """A procedure or check. Its arguments are read once their types are known."""

    given: Fields


@lru_cache(maxsize=4096)
def steps_within(step: Step, degrees: tuple[str, ...] = ()) -> Steps:
    """The steps in a step's branches or its loop.

    `degrees` are those of the check that it makes.
    """
    match step:
        case If():
            return *step.then, *step.otherwise
        case Table():
            return tuple(inner for row in step.rows for inner in row.result)
        case Each() | Repeat() | Within():
            return step.body
        case Invoke():
            outcomes = (step.given.optional(key) for key in ("pass", "fail", *degrees))
            return tuple(inner for node in outcomes for inner in read_steps(node))
    return ()


def read_steps(node: Node) -> Steps:
    steps = []
    for item in node.items():
        with passable():
            steps.append(_read_step(item))
    return tuple(steps)


def _read_step(node: Node) -> Step:
    if isinstance(node.value, str):
        node = Node({node.value: Node(None, node.where)}, node.where)
    fields = node.fields()
    test = fields.pop("if", None)
    if not test:
        return _unguarded(fields)
    otherwise = read_steps(fields.pop("else", Node(None, node.where)))
    if "then" in fields:
        node.fields(GUARD_KEYS)
        return If("if", test.where, formula(test), read_steps(fields["then"]), otherwise)
    return If("if", test.where, formula(test), (_unguarded(fields),), otherwise)


def _unguarded(fields: Fields) -> Step:
    verb = next(iter(fields), None)
    if verb is None:
        raise fields.optional("").error("this step has nothing to do")
    if verb not in VERBS:
        return Invoke(verb, fields[verb].where, fields)
    read, options = VERBS[verb]
    for key, node in [*fields.items()]:
        if key in (verb, *options):
            continue
        if key in VERBS:
            complain(node.error(f"'{key}' is a step of its own; begin it with '- '"))
        else:
            error = unknown(f"key of '{verb}'", key, (*options, "if"), node.where)
            fields[corrected(error, fields)] = node
    return read(verb, fields[verb], fields)


def _words_at(fields: Fields, key: str) -> Formula | None:
    return words(fields[key]) if fields.optional(key).value is not None else None


def _let(verb: str, main: Node, fields: Fields) -> Step:
    return Let(verb, main.where, {name: formula(node) for name, node in main.fields().items()})


def _change(verb: str, main: Node, fields: Fields) -> Step:
    if not isinstance(main.value, dict):
        raise main.error(f"'{verb}' needs a name and an amount, as in '{verb}: {{name: 1d6}}'")
    return Change(verb, main.where, keyed(main), _words_at(fields, "as"), _words_at(fields, "only"))


def _start(verb: str, main: Node, fields: Fields) -> Step:
    return Start(verb, main.where, words(main), fields.optional("with"), _words_at(fields, "stage"))


def _direct(verb: str, main: Node, fields: Fields) -> Step:
    if verb not in ("end", "next", "cancel", "retune", "renew") and main.value is None:
        raise main.error(f"'{verb}' needs a name after it")
    return Direct(verb, main.where, _words_at(fields, verb))


def _hold(verb: str, main: Node, fields: Fields) -> Step:
    rule = main if isinstance(main.value, dict) else Node({"has": main}, main.where)
    ends_with = "this"
    if "ends-with" in fields:
        ends_with = fields["ends-with"].choice("lifetime", ("this", "stage", "rule", "nothing"))
    return Hold(verb, main.where, rule, identifier(fields.text("name")), ends_with)


def _table(verb: str, main: Node, fields: Fields) -> Step:
    rows = fields["rows"].pairs().items()
    read = tuple(Row(row_test(key, node.where), read_steps(node)) for key, node in rows)
    return Table(verb, main.where, formula(main), read)


def _each(verb: str, main: Node, fields: Fields) -> Step:
    return Each(verb, main.where, main.id(), words(fields["in"]), read_steps(fields["do"]))


def _within(verb: str, main: Node, fields: Fields) -> Step:
    return Within(verb, main.where, words(main), read_steps(fields["do"]))


def _repeat(verb: str, main: Node, fields: Fields) -> Step:
    until = optional(fields, "until")
    return Repeat(verb, main.where, formula(main), until, read_steps(fields["do"]))


def _say(verb: str, main: Node, fields: Fields) -> Step:
    pieces = enumerate(main.text().replace("}", "{").split("{"))
    text = tuple(formula(Node(piece, main.where)) if n % 2 else piece for n, piece in pieces)
    stops = verb == "alert" or fields.flag("stops")
    return Say(verb, main.where, text, stops, optional(fields, "routine"))


def _decide(verb: str, main: Node, fields: Fields) -> Step:
    question, choices = fields["ask"].text(), fields.ids("choices")
    default = words(fields["default"]) if choices or "default" in fields else None
    flags = fields.flag("together"), fields.flag("players-call")
    among = words(fields["among"]) if "among" in fields else None
    return Decide(verb, main.where, main.id(), question, choices, default, *flags, among)


def _planned(verb: str, main: Node, fields: Fields) -> Step:
    return Planned(verb, main.where, main, fields.flag("for-all"))


VERBS: dict[str, tuple[Callable[[str, Node, Fields], Step], tuple[str, ...]]] = {
    "let": (_let, ()),
    "set": (_change, ()),
    "add": (_change, ()),
    "damage": (_change, ("as",)),
    "reduce": (_change, ("as",)),
    "heal": (_change, ("as", "only")),
    "start": (_start, ("with", "stage")),
    "become": (_start, ("with", "stage")),
    **dict.fromkeys(
        ("stop", "end", "go", "next", "release", "cancel", "retune", "renew", "run"), (_direct, ())
    ),
    "hold": (_hold, ("name", "ends-with")),
    "table": (_table, ("rows",)),
    "each": (_each, ("in", "do")),
    "within": (_within, ("do",)),
    "repeat": (_repeat, ("until", "do")),
    "note": (_say, ("routine",)),
    "tell": (_say, ("stops", "routine")),
    "alert": (_say, ()),
    "refuse": (_say, ()),
    "decide": (_decide, ("ask", "choices", "default", "together", "players-call", "among")),
    "plan": (_planned, ("for-all",)),
}
