"""Merging, for rules that are `like` a template."""

from collections.abc import Callable, Collection, Mapping
from typing import TypeVar

from msgspec import Struct, field

from peril.errors import unknown
from peril.language.params import spelt_out
from peril.syntax.documents import Fields, Node, corrected

MOST_TEMPLATES = 12
MOST_USES = 500_000
MOST_USES_IN_A_RULE = 20_000
_JOINED = ("has", "tags")

_Key = TypeVar("_Key")
_Made = TypeVar("_Made")


class Budget(Struct):
    """Templates that each use the last several times would otherwise take for ever."""

    most: float = MOST_USES
    spent: int = 0

    def spend(self, node: Node, uses: int = 1) -> None:
        self.spent += uses
        if uses > MOST_USES_IN_A_RULE or self.spent > self.most:
            most = MOST_USES_IN_A_RULE if uses > MOST_USES_IN_A_RULE else MOST_USES
            raise node.error(
                f"more than {most:,} rules, parts and stages, counting each use of a template"
            )

    def once(
        self, known: dict[_Key, tuple[_Made, int]], key: _Key, node: Node, make: Callable[[], _Made]
    ) -> _Made:
        """What has been made already is not made again, but is paid for again."""
        if key in known:
            self.spend(node, known[key][1])
            return known[key][0]
        before, made = self.spent, make()
        uses, self.spent = self.spent - before, before
        self.spend(node, uses)
        return known.setdefault(key, (made, uses))[0]


def merged(base: Node | None, over: Node) -> Node:
    """Pairs merge key by key; anything else is replaced."""
    if base is None or not (isinstance(base.value, dict) and isinstance(over.value, dict)):
        return over
    changed = {key: merged(base.value.get(key), node) for key, node in over.value.items()}
    return Node(base.value | changed, over.where)


class Expander(Struct):
    templates: Mapping[str, Node]
    keys: Collection[str]
    budget: Budget
    _known: dict[tuple[str, ...], tuple[Fields, int]] = field(default_factory=dict)

    def expanded(self, node: Node, within: tuple[str, ...] = ()) -> Fields:
        """A rule's fields with its templates' beneath them.

        `stages` comes back as a list of groups, the template's first, each a set of named stages.
        """
        own = node.fields()
        self.budget.spend(node)
        if len(within) > MOST_TEMPLATES:
            raise node.error(f"templates are built on templates more than {MOST_TEMPLATES} deep")
        fields = Fields(node.where)
        for like in own.pop("like").items() if "like" in own else ():
            inherited = self.template(like, within)
            tags = Node([like, *inherited.optional("tags").items()], like.where)
            _overlay(fields, inherited | {"tags": tags})
        if not all(key in self.keys for key in own):
            self._correct(own, fields)
        if "stages" in own:
            own["stages"] = _group(own["stages"], own.get("each-stage") or fields.get("each-stage"))
        if "params" in own:
            specs = {name: spelt_out(spec) for name, spec in own["params"].fields().items()}
            own["params"] = Node(specs, own["params"].where)
        defaults = {key: own.pop(key) for key in [*own] if key not in self.keys}
        _overlay(fields, own)
        params = dict(fields.optional("params").pairs())
        for key, default in defaults.items():
            params[key] = Node(params[key].pairs() | {"default": default}, default.where)
        fields["params"] = Node(params, node.where)
        return fields

    def template(self, like: Node, within: tuple[str, ...] = ()) -> Fields:
        """The fields of the template that `like` names. They are shared, so never change them."""
        if like.id() in within:
            raise like.error(f"template '{like.id()}' is like itself")
        name = like.choice("template", self.templates)
        line, node = (*within, name), self.templates[name]
        return self.budget.once(self._known, line, node, lambda: self.expanded(node, line))

    def _correct(self, own: Fields, inherited: Fields) -> None:
        """A key that is not the language's must name a parameter."""
        params = {*inherited.optional("params").pairs(), *own.optional("params").fields()}
        for key in [key for key in own if key not in self.keys and key not in params]:
            value = own.pop(key)
            if meant := corrected(unknown("key", key, {*self.keys, *params}, value.where), own):
                own[meant] = value


def _overlay(fields: Fields, over: dict[str, Node]) -> None:
    for key, node in over.items():
        if key not in fields and key != "stages":
            fields[key] = node
        elif key in _JOINED:
            fields[key] = Node([*fields.optional(key).items(), *node.items()], node.where)
        elif key == "stages":
            fields[key] = _joined_groups(fields.optional(key), node)
        elif key in ("do", "then") or key.startswith("on-"):
            fields[key] = node
        else:
            fields[key] = merged(fields.get(key), node)


def _group(stages: Node, template: Node | None) -> Node:
    listed = isinstance(stages.value, list)
    named = {str(n): s for n, s in enumerate(stages.items(), 1)} if listed else stages.fields()
    if template and listed:
        named = {name: _also_like(stage, template) for name, stage in named.items()}
    return Node([Node(dict(named), stages.where)], stages.where)


def _also_like(stage: Node, template: Node) -> Node:
    likes = [*template.items(), *stage.fields().optional("like").items()]
    return Node(stage.pairs() | {"like": Node(likes, stage.where)}, stage.where)


def _joined_groups(base: Node, over: Node) -> Node:
    """A stage with a name that the template uses amends the template's."""
    groups = [dict(group.pairs()) for group in base.items()]
    for group in over.items():
        fresh = {}
        for name, stage in group.pairs().items():
            if home := next((known for known in groups if name in known), None):
                home[name] = merged(home[name], stage)
            else:
                fresh[name] = stage
        groups.append(fresh)
    return Node([Node(group, over.where) for group in groups if group], over.where)
