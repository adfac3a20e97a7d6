"""Work out a pack's `imports.foundry` formulas for one actor.

The actor's values are written into a formula's text, and the engine then works it out.
"""

import re
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from functools import lru_cache
from typing import Any, NamedTuple

from peril.documents import Fields, Node, identifier
from peril.engine import expressions, values
from peril.engine.build import Build
from peril.engine.plan import bare_scope, fixed
from peril.errors import PerilError
from peril.expressions.parser import parse
from peril.imports.foundry.documents import Document, find, plain_text
from peril.language.pack import Pack

_MENTION = re.compile(
    r"'[^']*'|\b(?P<head>[a-z][a-z0-9-]*)(?P<path>(?:\.[\w*]+)*)(?P<optional>\?)?"
)
_NUMBER = re.compile(r"\d+(\.\d+)?")
# Foundry keeps a bonus as a formula of its own: "1 + @abilities.cha.mod + 1d4".
_IS_SUM = re.compile(r"@|^[\s+(-]*d?\d")
_TERM = re.compile(r"([\s+-]*)((?:\([^)]*\)|(?<=[a-z])-(?=[a-z])|[^+-])+)")


class Absent(Exception):
    """The actor lacks something that a formula needs."""


class Worked(NamedTuple):
    value: Any
    parts: dict[str, Any]  # of a sum whose terms have names
    source: str  # the name of the item that it came from


@lru_cache(maxsize=4096)
def _result(pack: Pack, text: str, is_number: bool) -> Any:
    """A party's sums are much alike, and each character's skills more so."""
    read = expressions.number_of if is_number else expressions.value_of
    value = fixed(bare_scope(Build(pack, {}, [])), lambda scope: read(scope, parse(text)))
    return (
        [*value.flags]
        if isinstance(value, values.Words) and len(value.flags) > 1
        else values.shown(value)
    )


class Workings:
    def __init__(
        self, pack: Pack, rules: Fields, actor: Document, uncounted: Callable[[str], None]
    ) -> None:
        self._pack = pack
        self._named = rules.optional("values").fields() | rules["sheet"].fields()
        self._words = rules.optional("words").pairs()
        self._actor = {key: actor.get(key) for key in ("system", "flags", "items", "type")}
        self._uncounted = uncounted
        self._worked: dict[str, Worked | None] = {}

    def named(self, name: str) -> Worked | None:
        if name not in self._worked:
            self._worked[name] = None  # so that one which needs itself has no value
            self._worked[name] = self.result(self._named[name])
        return self._worked[name]

    def result(self, ways: Node, **bound: object) -> Worked | None:
        """By the first of the ways for which the actor has all that is needed."""
        for way in ways.items():
            fields = (Node({"is": way}, way.where) if isinstance(way.value, str) else way).fields(
                ("each", "if", "is", "sum")
            )
            with suppress(Absent):
                return self._by(fields, self._actor | bound)
        return None

    def remarks(self, remark: Node) -> Iterator[str]:
        """A text with paths and names in braces, wherever the actor has them all."""
        fields = remark.fields(("each", "if", "say"))
        pieces = re.split(r"[{}]", fields["say"].text())
        for bound in self._matches(fields, self._actor):
            with suppress(Absent):
                yield "".join(self._shown(p, bound) if n % 2 else p for n, p in enumerate(pieces))

    def _shown(self, mention: str, bound: Mapping[str, object]) -> str:
        found = [self.named(mention)] if mention in self._named else find(bound, mention)
        if not found or found[0] is None:
            raise Absent
        return plain_text(found[0].value if isinstance(found[0], Worked) else found[0])

    def _by(self, way: Fields, actor: Mapping[str, object]) -> Worked:
        if not (matches := [*self._matches(way, actor)]):
            raise Absent
        sources = (find(matches[0][name], "name") for name in way.optional("each").pairs())
        source = plain_text(next((names[0] for names in sources if names), ""))
        if "sum" not in way:
            return Worked(self._value(way["is"], matches[0]), {}, source)
        terms = way["sum"].pairs() if isinstance(way["sum"].value, dict) else {"": way["sum"]}
        parts = {
            label: sum(self._value(term, bound, is_number=True) for bound in matches)
            for label, term in terms.items()
        }
        return Worked(sum(parts.values()), {} if "" in parts else parts, source)

    def _matches(self, way: Fields, actor: Mapping[str, object]) -> Iterator[Mapping[str, object]]:
        """Every way of giving a value to each name under `each` that passes the test."""
        matches = [actor]
        for name, paths in way.optional("each").pairs().items():
            matches = [
                {**bound, name: found}
                for bound in matches
                for found in next(filter(None, (find(bound, p.text()) for p in paths.items())), [])
            ]
        for bound in matches:
            with suppress(Absent):
                if "if" not in way or self._value(way["if"], bound):
                    yield bound

    def _value(self, formula: Node, bound: Mapping[str, object], is_number: bool = False) -> Any:
        text = self._filled(formula.text(), bound)
        try:
            return _result(self._pack, text, is_number)
        except PerilError as error:
            raise PerilError(f"{error.cause}, in '{formula.text()}' ({formula.where})") from None

    def _filled(self, formula: str, bound: Mapping[str, object]) -> str:
        def spelt(mention: re.Match[str]) -> str:
            head = mention["head"]
            if head in bound:
                found = find(bound[head], mention["path"])
            elif head in self._named:
                found = [worked.value] if (worked := self.named(head)) else []
            else:
                return mention[0]
            if not (found or mention["optional"]):
                raise Absent
            return self._literal(found if found[1:] else found[0] if found else None)

        return _MENTION.sub(spelt, formula)

    def _literal(self, value: object) -> str:
        if value is None or isinstance(value, bool):
            return str(value).lower()
        if isinstance(value, int | float):
            return f"({round(value, 6)})"
        if isinstance(value, list):
            return f"[{', '.join(self._literal(v) for v in value if isinstance(v, str))}]"
        text = value.strip() if isinstance(value, str) else "something"
        if text in self._words:
            return f"({self._filled(self._words[text].text(), {})})"
        if _IS_SUM.search(text):
            return f"(0{''.join(self._term(*term) for term in _TERM.findall(text[:500]))})"
        return f"'{re.sub(r'[^a-z0-9-]', '', identifier(text))[:100] or 'something'}'"

    def _term(self, signs: str, term: str) -> str:
        sign, term = "-" if signs.count("-") % 2 else "+", term.strip()
        if _NUMBER.fullmatch(term):
            return f" {sign} {term}"
        if term.startswith("@") and term in self._words:
            return f" {sign} {self._literal(term)}"
        if term:
            self._uncounted(term)
        return ""
