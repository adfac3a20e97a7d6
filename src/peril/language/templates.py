"""Merging, for rules that are `like` a template."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass

from peril.errors import unknown
from peril.language.params import spelt_out
from peril.syntax.documents import Fields, Node, corrected

MOST_TEMPLATES = 12
MOST_USES = 20_000
_JOINED = ("has", "tags")


@dataclass
class Budget:
    """Templates that each use the last several times would otherwise take for ever."""

    left: float = MOST_USES

    def spend(self, node: Node) -> None:
        self.left -= 1
        if self.left < 0:
            cause = (
                f"more than {MOST_USES:,} rules, parts and stages, counting each use of a template"
            )
            raise node.error(cause)


def merged(base: Node | None, over: Node) -> Node:
    """Pairs merge key by key; anything else is replaced."""
    if base is None or not (isinstance(base.value, dict) and isinstance(over.value, dict)):
        return over
    changed = {key: merged(base.value.get(key), node) for key, node in over.value.items()}
    return Node(base.value | changed, over.where)


def expanded(
    node: Node,
    templates: Mapping[str, Node],
    keys: Collection[str],
    budget: Budget,
    within: tuple[str, ...] = (),
) -> Fields:
    """A rule's fields with its templates' beneath them.

    `stages` comes back as a list of groups, the template's first, each a set of named stages.
    """
    own = node.fields()
    budget.spend(node)
    if len(within) > MOST_TEMPLATES:
        raise node.error(f"templates are built on templates more than {MOST_TEMPLATES} deep")
    fields = Fields(node.where)
    for like in own.pop("like", Node(None, node.where)).items():
        if like.id() in within:
            raise like.error(f"template '{like.id()}' is like itself")
        name = like.choice("template", templates)
        inherited = expanded(templates[name], templates, keys, budget, (*within, name))
        inherited["tags"] = Node([like, *inherited.optional("tags").items()], like.where)
        _overlay(fields, inherited)
    known = {*keys, *fields.optional("params").pairs(), *own.optional("params").fields()}
    for key in [key for key in own if key not in known]:
        value = own.pop(key)
        if meant := corrected(unknown("key", key, known, value.where), own):
            own[meant] = value
    if "stages" in own:
        own["stages"] = _group(own["stages"], own.get("each-stage") or fields.get("each-stage"))
    if "params" in own:
        specs = {name: spelt_out(spec) for name, spec in own["params"].fields().items()}
        own["params"] = Node(specs, own["params"].where)
    defaults = {key: own.pop(key) for key in [*own] if key not in keys}
    _overlay(fields, own)
    params = dict(fields.optional("params").pairs())
    for key, default in defaults.items():
        params[key] = Node(params[key].pairs() | {"default": default}, default.where)
    fields["params"] = Node(params, node.where)
    return fields


def _overlay(fields: Fields, over: Fields) -> None:
    for key, node in over.items():
        if key in _JOINED:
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
