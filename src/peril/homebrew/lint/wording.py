"""Wording that would do nothing, or would read wrongly."""

import re
from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator

from peril.errors import Location, unknown
from peril.homebrew.problems import Problem
from peril.language import steps, vocabulary
from peril.language.contents import contents
from peril.language.pack import Pack
from peril.language.procedures import Check, Procedure
from peril.language.rules import Rule
from peril.language.wording import PIECES
from peril.story.effects import sizes
from peril.story.grammar import of_several
from peril.story.names import NOTHING, blanks_in
from peril.syntax.documents import Fields, Node, identifier
from peril.syntax.expressions.syntax import Formula, Quoted, walk

_SENTENCES = ("begins", "changes", "ends")
_TIMERS = ("repeats", "runs-out")
_OF_AN_EFFECT = ("on", *sizes(1))
_OPERATORS = ("and", "or", "not", "has")
_NAMING = ("move", "place", "name")
_WORD = re.compile(r"[^\s(),\[\]]+")


def places_and_events(top: Fields) -> set[str]:
    """A scenario need not list its places, so those that it moves anyone to count too."""
    maps = (n.value for part in top.values() for n in part.walk() if isinstance(n.value, dict))
    named = (n.value for each in maps for key, n in each.items() if key in _NAMING)
    listed = places if isinstance(places := top.optional("places").value, dict) else ()
    words = (word for word in (*named, *listed) if isinstance(word, str))
    return {*map(identifier, words)}


def mistakes(
    pack: Pack, is_own: Callable[[Location], bool], outside: Collection[str]
) -> Iterator[Problem]:
    """`outside` has the ids of a scenario's places and events."""
    written = pack.document.fields().optional("wording").pairs().items()
    own = {key: node for key, node in written if any(is_own(n.where) for n in node.walk())}
    if not own:
        return
    ids = _Ids(pack, outside)
    for key, node in own.items():
        if stray := ids.stray(key, node.where):
            yield stray
        elif isinstance(node.value, dict):
            for field, texts in node.fields().items():
                for text in (n for n in texts.walk() if isinstance(n.value, str)):
                    yield from _in_text(ids, key, field, text)


def _in_text(ids: "_Ids", key: str, field: str, node: Node) -> Iterator[Problem]:
    text, actions = node.text(), ids.pack.actions
    if field == "helps" and text not in (NOTHING, *actions):
        yield _warning("action", text, actions, node.where)
    if field == "skill" and text not in (skills := {*ids.pack.stats, *ids.gauges}):
        yield _warning("stat", text, skills, node.where)
    for blank in blanks_in(text):
        if blank in (values := ids.values(key, field)):
            continue
        if values:
            yield _warning("value in braces", blank, values, node.where)
        else:
            yield Problem.at(node.where, f"'{field}' takes no values; write out {{{blank}}}")
    if field in _SENTENCES and (plural := of_several(text)) != text:
        cause = f"'{text}' is said of one; write it as it goes after \"they\": '{plural}'"
        yield Problem.at(node.where, cause)


def _warning(kind: str, word: str, known: Iterable[str], where: Location) -> Problem:
    return Problem.of(unknown(kind, word, sorted(known)), where)._replace(is_error=False)


class _Ids:
    """All that wording can be for."""

    def __init__(self, pack: Pack, outside: Collection[str]) -> None:
        self.pack = pack
        # By the id or tag of a rule or verb.
        self._members: dict[str, set[str]] = defaultdict(set)
        self._params: dict[str, set[str]] = defaultdict(set)
        self._inner: set[str] = set()  # stages and parts
        self.gauges: set[str] = set()
        self._held = {*pack.reader.templates}  # parts that a step may start within any rule
        self._all = {*pack.names, *pack.verbs, *pack.reader.templates, *outside}
        things: list[Rule | Procedure | Check] = [*pack.rules.values(), *pack.verbs.values()]
        things += (pack.reader.read(n, t, "template") for n, t in pack.reader.templates.items())
        for thing in things:
            members = {*self._within(thing)}
            self._all |= members
            for owner in (thing.id, *thing.tags):
                self._members[owner] |= members
                self._params[owner] |= {*thing.params} if isinstance(thing, Rule) else set()

    def _within(self, thing: Rule | Procedure | Check) -> Iterator[str]:
        yield from thing.params
        for part in contents(self.pack, thing):
            match part:
                case Rule():
                    self._inner |= {part.id} - {thing.id}
                    self.gauges |= {*part.gauges}
                    yield from (part.id, *part.tags, *part.params, *part.vars, *part.gauges)
                    yield part.listed_as
                case Check() | steps.Let() | steps.Each() | steps.Decide():
                    yield from vocabulary.names_declared_by(part)
                case steps.Hold():
                    self._held.add(part.name)
                    yield part.name
                case Formula():
                    yield from (n.word for n in walk(part.tree) if isinstance(n, Quoted))

    def stray(self, key: str, where: Location) -> Problem | None:
        """The first word of an entry's key that stands for nothing."""
        owner, *members = key.split(".")
        is_effect = owner in self.pack.effects
        for word in _WORD.findall(" ".join((owner, *members)) if is_effect else owner):
            if (
                identifier(word) not in (*_OPERATORS, *self._all)
                and identifier(key) not in self._all
            ):
                return _warning("id in the wording", word, self._all, where)
        known = self._members[identifier(owner)]
        for member in () if is_effect else members:
            if identifier(member) not in (*PIECES, *known, *self._held):
                return _warning(f"stage, part or parameter of {owner}", member, known - {""}, where)
        return None

    def values(self, key: str, field: str) -> set[str]:
        """The names that one of its texts may have in braces."""
        if field == "in-a-fight":
            return {"who", "turn"}
        pack, (owner, *members) = self.pack, map(identifier, key.split("."))
        params = set() if members else self._params[owner]
        if field in _SENTENCES:
            is_action = any(owner in (name, *each.tags) for name, each in pack.actions.items())
            return {"name", *params, *["patient", "themselves"] * is_action}
        if field != "reads":
            return {"name"} if field in _TIMERS else set()
        if owner in pack.effects:
            return {"name", *_OF_AN_EFFECT}
        if formula := pack.formulas.get(owner):
            return {*formula.params}
        last = (owner, *members)[-1]
        if last in (*PIECES, *self._inner, *pack.verbs):
            return {"name", "value", *self._all}
        return {"name", *params, *pack.tracks} if params else {"name", "value", *pack.tracks}
