"""Rules. A hazard, a condition, a piece of gear, a stage and a symptom all have this one shape."""

import re
from collections.abc import Collection, Iterator, Mapping
from functools import cache
from itertools import pairwise

from msgspec import Struct

from peril.errors import Location, PerilError, complain
from peril.language import formulas
from peril.language.params import Param, read_param
from peril.language.steps import Steps, read_steps
from peril.language.templates import MOST_USES, Budget, Expander
from peril.syntax.documents import Fields, Node, node_of
from peril.syntax.expressions.durations import in_digits
from peril.syntax.expressions.syntax import Binary, Formula, Listing, Name, Quoted, Tree

HOOKS = ("on-start", "on-restart", "on-change", "on-stop", "on-end", "do", "then")
SWITCHES = (
    *("always", "shared", "separate", "final", "relentless"),
    *("early", "inclusive", "hidden", "alert", "benign", "unfit", "ambient", "lingers"),
)
KEYS = (
    *("like", "about", "tags", "rulings", "params", "vars", "has", "parts", "stages", "each-stage"),
    *("while", "when", "every", "first", "lasts", "turn", "before", "after"),
    *("affliction", "listed-as", "known-as", "gauges", "one-per", "shorthand", *HOOKS, *SWITCHES),
)
# Where a timer may fall in a fight: on the character's own turn, or on that in which it was set.
TURN_POINTS = ("start", "end", "source-end")
VALUE = "value"  # the parameter that gives a condition a value
UNANNOUNCED = ("hidden", "always")  # the switches of rules that are never listed
LOWERING = ("adjusts", "scales", "caps")  # the effects that can lower a stat or a maximum
MOST_NESTING = 12
MOST_PARTS = 100


class Held(Struct, frozen=True, eq=False):
    """One line of an effect, such as -5 on the checks that a selector picks."""

    kind: str
    selector: Formula
    value: Formula


class Handler(Struct, frozen=True, eq=False):
    moment: str  # before or after
    selector: Formula  # its first name is the event
    body: Steps

    @property
    def events(self) -> list[str]:
        """What it listens for: the first name of the selector, or of each alternative in it."""
        return [*dict.fromkeys(_first_names(self.selector.tree))]


def _first_names(selector: Tree) -> Iterator[str]:
    match selector:
        case Name(name) | Quoted(name):
            yield name
        case Binary("or", left, right):
            yield from (*_first_names(left), *_first_names(right))
        case Binary(_, left, _):
            yield from _first_names(left)
        case Listing(items):
            yield from (name for item in items for name in _first_names(item))


class Given(Struct, frozen=True, eq=False):
    """What an entry of a `has` list gives its condition, as in `{weary: 2}`."""

    condition: Formula
    arguments: Node

    def to(self, condition: "Rule") -> Fields:
        """A lone value is for the condition's first parameter."""
        given = self.arguments
        if given.value is not None and not isinstance(given.value, dict):
            if not condition.params:
                raise given.error(f"'{condition.id}' takes no value")
            given = Node({next(iter(condition.params)): given}, given.where)
        return condition.arguments(given)


class Rule(Struct, frozen=True, eq=False):
    id: str
    kind: str  # rule, condition or gear; or within one of those, stage, part or hold
    where: Location
    written: Node
    about: str
    tags: tuple[str, ...]
    rulings: dict[str, str]
    switches: frozenset[str]
    params: dict[str, Param]
    vars: dict[str, Formula]
    held: tuple[Held, ...]
    handlers: tuple[Handler, ...]
    conditions: tuple[Formula, ...]
    given: tuple[Given, ...]  # to some of those conditions
    parts: "tuple[Rule, ...]"
    stages: "dict[str, Rule]"
    following: dict[str, str]  # the stage after each, where there is one
    hooks: dict[str, Steps]
    holds_while: Formula | None
    starts_when: Formula | None
    every: Formula | None
    first: Formula | None
    lasts: Formula | None
    turn: str  # one of TURN_POINTS, for `every` or else for `lasts`; blank if the book is silent
    affliction: Formula | None
    listed_as: str
    known_as: Formula | None
    gauges: dict[str, Formula]
    one_per: str
    shorthand: str

    @property
    def mentions(self) -> list[str]:
        return formulas.mentions(self.written)

    @property
    def can_have_a_place(self) -> bool:
        return "ambient" in self.switches or "shared" not in self.switches

    @property
    def has_copies(self) -> bool:
        """Whether several of it may run on one character at once."""
        return bool(self.one_per) or "separate" in self.switches

    @property
    def runs_its_course(self) -> bool:
        """Whether it is an affliction that a `stop` leaves running once it has been caught."""
        return bool(self.affliction) and "on-stop" not in self.hooks

    @property
    def is_roll_table(self) -> bool:
        """Whether it does nothing but read a table and end."""
        return [step.verb for step in self.hooks.get("on-start", ())] == ["table", "end"]

    @property
    def is_unannounced(self) -> bool:
        """Whether it is the pack's own machinery, which the story and the cards leave out."""
        return not self.switches.isdisjoint(UNANNOUNCED)

    @property
    def is_drain(self) -> bool:
        """Whether it does harm with no damage, by lowering a stat or a maximum."""
        is_unfit = self.kind == "rule" and "unfit" in self.switches
        return is_unfit and any(effect.kind in LOWERING for effect in self.held)

    @property
    def is_valued(self) -> bool:
        return self.kind == "condition" and VALUE in self.params

    def arguments_for(self, entry: Formula, condition: "Rule") -> dict[str, Node]:
        """What one entry of its `has` list gives the condition."""
        return next(({**g.to(condition)} for g in self.given if g.condition is entry), {})

    def displaced_by(self, given: Collection[str]) -> set[str]:
        """The parameters that say in another way what some of those `given` say."""
        pairs = [(p.id, p.instead_of) for p in self.params.values() if p.instead_of]
        alike = {*given}
        for _ in pairs:  # one may stand instead of a second, which stands instead of a third
            alike.update(*[pair for pair in pairs if not alike.isdisjoint(pair)])
        return alike - {*given}

    def amended(self, given: Node, changes: Mapping[str, Node]) -> Node:
        """The arguments, with some of them changed."""
        displaced = self.displaced_by(changes)
        kept = {name: node for name, node in self.arguments(given).items() if name not in displaced}
        return Node({**kept, **changes}, given.where)

    def arguments(self, given: Node) -> Fields:
        """What `with` says, as pairs or in the rule's shorthand."""
        if not (self.shorthand and isinstance(given.value, str)):
            return given.fields(self.params, f"parameter of {self.id}")
        texts = map(re.escape, re.split(r"\{[\w-]+\}", self.shorthand.lower()))
        first, *rest = (re.sub(r"(\\ )?([,/])(\\ )?", r"\\s*\2\\s*", text) for text in texts)
        # Each value but the last ends at its first chance, so that a misfit fails at once.
        values = [*(f"(?>(.+?){text})" for text in rest[:-1]), *(f"(.+?){t}" for t in rest[-1:])]
        typed = in_digits(" ".join(given.text().lower().strip("()").split()))
        if not (found := re.fullmatch(rf"{first}{''.join(values)}s?\.?", typed)):
            raise given.error(f"'{given.text()}' does not fit the form '{self.shorthand}'")
        names = re.findall(r"\{([\w-]+)\}", self.shorthand)
        return self.arguments(node_of(dict(zip(names, found.groups(), strict=True)), given.where))


class RuleReader:
    """Reads rules from YAML.

    Those that are built on one template share whatever they leave as it is.
    """

    def __init__(
        self, templates: Mapping[str, Node], effects: Collection[str], most: float = MOST_USES
    ) -> None:
        self.templates = templates
        self.effects = effects
        self.budget = Budget(most)
        self._expander = Expander(templates, {*KEYS, *effects}, self.budget)
        self._inline: dict[tuple[str, int, int], Rule] = {}
        self._entries: dict[tuple[Node, str, str], Rule] = {}
        self._inner: dict[tuple[Node, str, str, int], tuple[Rule, int]] = {}
        self._steps = cache(read_steps)
        self._param = cache(read_param)
        self._formula = cache(formulas.formula)
        self._handlers = cache(_read_handlers)
        self._keyed = cache(formulas.keyed)
        self._had = cache(self._one_had)

    def __reduce__(self) -> tuple[object, ...]:
        """A copy knows the same rules, since a translation knows them by their identity."""
        known = {"_inline": self._inline, "_entries": self._entries}
        return RuleReader, (self.templates, self.effects, self.budget.most), known

    def learn_from(self, earlier: "RuleReader") -> bool:
        """Takes over what a pack that is being amended has read, if it would read the same."""
        kept = all(self.templates.get(name) is node for name, node in earlier.templates.items())
        if is_alike := kept and self.effects == earlier.effects:
            self._inline |= earlier._inline
            self._entries |= earlier._entries
        return is_alike

    def entry(self, name: str, node: Node, kind: str) -> Rule:
        """The rule for one of a pack's own entries, which is read only once."""
        key = (node, name, kind)
        return self._entries.get(key) or self._entries.setdefault(key, self.read(name, node, kind))

    def inline(self, name: str, node: Node) -> Rule:
        """The rule that a `hold` step spells out. A copy from a saved game is the same rule."""
        key = (name, node.where.line, formulas.fingerprint(node))
        return self._inline.get(key) or self._inline.setdefault(key, self.read(name, node, "hold"))

    def read(self, name: str, node: Node, kind: str, depth: int = 0) -> Rule:
        key = (node, name, kind, depth)
        return self.budget.once(self._inner, key, node, lambda: self._read(name, node, kind, depth))

    def _read(self, name: str, node: Node, kind: str, depth: int) -> Rule:
        if depth > MOST_NESTING:
            raise PerilError(
                f"'{name}' contains itself, or is over {MOST_NESTING} deep", node.where
            )
        fields = self._expander.expanded(node)
        if ("every" in fields or "first" in fields) != ("do" in fields):
            complain(node.error(f"'{name}' needs 'every' and 'do' together"))
        groups = [group.pairs() for group in fields.optional("stages").items()]
        stages = {n: stage for group in groups for n, stage in group.items()}
        had = [each for item in fields.optional("has").items() for each in self._had(item)]
        parts = [each for each in had if isinstance(each, tuple)]
        parts += fields.optional("parts").fields().items()
        if len(stages) + len(parts) > MOST_PARTS:
            raise node.error(f"'{name}' has more than {MOST_PARTS} stages and parts")
        params = {n: self._param(n, spec) for n, spec in fields["params"].pairs().items()}
        timing = {
            k: formulas.duration(fields[k]) for k in ("every", "first", "lasts") if k in fields
        }
        return Rule(
            id=name,
            kind=kind,
            where=node.where,
            written=node,
            about=fields.text("about"),
            tags=tuple(dict.fromkeys(fields.ids("tags"))),
            rulings=read_ruling_texts(fields),
            switches=frozenset(filter(fields.flag, SWITCHES)),
            params=params,
            vars={n: self._formula(v) for n, v in fields.optional("vars").fields().items()},
            held=tuple(
                Held(effect, *line)
                for effect in self.effects
                if effect in fields
                for line in self._keyed(fields[effect])
            ),
            handlers=tuple(
                handler
                for moment in ("before", "after")
                if moment in fields
                for handler in self._handlers(moment, fields[moment])
            ),
            conditions=tuple(
                each.condition if isinstance(each, Given) else each
                for each in had
                if not isinstance(each, tuple)
            ),
            given=tuple(each for each in had if isinstance(each, Given)),
            parts=tuple(self.read(n, part, "part", depth + 1) for n, part in parts),
            stages={n: self.read(n, stage, "stage", depth + 1) for n, stage in stages.items()},
            following=dict(pair for group in groups for pair in pairwise(group)),
            hooks={hook: self._steps(fields[hook]) for hook in HOOKS if hook in fields},
            holds_while=formulas.optional(fields, "while"),
            starts_when=formulas.optional(fields, "when"),
            every=timing.get("every"),
            first=timing.get("first"),
            lasts=timing.get("lasts"),
            turn=fields["turn"].choice("point of a turn", TURN_POINTS) if "turn" in fields else "",
            affliction=formulas.optional(fields, "affliction"),
            listed_as=fields.text("listed-as", name),
            known_as=formulas.words(fields["known-as"]) if "known-as" in fields else None,
            gauges={n: formulas.formula(v) for n, v in fields.optional("gauges").fields().items()},
            one_per=fields["one-per"].choice("parameter", params) if "one-per" in fields else "",
            shorthand=fields.text("shorthand"),
        )

    def _one_had(self, item: Node) -> list[Formula | Given | tuple[str, Node]]:
        """An entry of a `has` list is a condition, or else parts that are made from templates."""
        if not isinstance(item.value, str):
            return [
                (name, self._use(name, given))
                if name in self.templates
                else Given(formulas.words(Node(name, given.where)), given)
                for name, given in item.fields().items()
            ]
        if item.id() in self.templates:
            return [(item.id(), self._use(item.id(), Node(None, item.where)))]
        return [formulas.words(item)]

    def _use(self, template: str, given: Node) -> Node:
        """A lone value is for the template's first parameter."""
        like = {"like": Node(template, given.where)}
        if given.value is None or isinstance(given.value, dict):
            return Node(like | given.pairs(), given.where)
        params = self._expander.template(like["like"])["params"].pairs()
        return Node(like | {next(iter(params), "value"): given}, given.where)


def _read_handlers(moment: str, node: Node) -> list[Handler]:
    return [
        Handler(moment, formulas.selector(event, body.where), read_steps(body))
        for event, body in node.pairs().items()
    ]


def read_ruling_texts(fields: Fields) -> dict[str, str]:
    return {name: node.text() for name, node in fields.optional("rulings").pairs().items()}
