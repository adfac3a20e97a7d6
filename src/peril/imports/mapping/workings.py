"""Work out a mapping's formulas for one character.

The file's values are written into a formula's text, and the engine then works it out.
"""

import math
import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from functools import lru_cache
from typing import Any, NamedTuple, TypeAlias

from peril.compiler.core import reading, values
from peril.compiler.meanings import fixed, pack_scope
from peril.errors import PerilError
from peril.imports.cells import one_line
from peril.imports.mapping.paths import Document, find, first
from peril.imports.mapping.patterns import any_fits, plain_word
from peril.language.pack import Pack
from peril.language.params import SCORE_TYPES, Param
from peril.syntax.documents import Fields, Node, identifier
from peril.syntax.expressions.parser import parse

Bound: TypeAlias = Mapping[str, object]
IN_BRACES = re.compile(r"\{([^{}]*)\}")
MOST_MATCHES = 1_000_000
_MENTION = re.compile(
    r"'[^']*'|\b(?P<head>[a-z][a-z0-9-]*)(?P<path>(?:\.(?:\*|\w+(?:-[a-z]\w*)*))*)(?P<optional>\?)?"
)
_NUMBER = re.compile(r"[+-]?[0-9]{1,12}(\.[0-9]{1,12})?")
_MATCHING = ("each", "where", "unless", "let", "if")
_RESULTS = ("is", "sum", "most", "all", "last", "with", "at", "say")
_MADE_FROM = "made from"  # the key by which a list's record knows the one that it was kept from


class Absent(Exception):
    """The character lacks something that a formula needs."""


class Senseless(Exception):
    """What the file has does not suit a formula, as when a word stands in place of a number."""


class Worked(NamedTuple):
    value: Any
    parts: dict[str, Any]  # of a sum whose terms have names
    source: str  # the names of the items that it came from


@lru_cache(maxsize=4096)
def worked_out(pack: Pack, text: str, is_number: bool) -> Any:
    """The value of a formula. It is cached, as a party's sums are much alike."""
    read = reading.number_of if is_number else reading.value_of
    value = fixed(pack_scope(pack), lambda scope: read(scope, parse(text)))
    return (
        [word for word, is_there in value.flags.items() if is_there]
        if isinstance(value, values.Words) and len(value.flags) > 1
        else values.shown(value)
    )


@lru_cache(maxsize=1024)
def _fields(way: Node) -> Fields:
    spelt_out = Node({"is": way}, way.where) if isinstance(way.value, str) else way
    return spelt_out.fields((*_MATCHING, *_RESULTS))


class Workings:
    """Works out one character's values. `roots` are the names with which a path may begin."""

    def __init__(self, pack: Pack, rules: Fields, roots: Bound) -> None:
        self._pack, self._roots = pack, roots
        self._named = rules.optional("values").fields() | rules["sheet"].fields()
        self._lists = rules.optional("lists").fields()
        self._words = rules.optional("words").pairs()
        self._worked: dict[str, Worked | None] = {}
        self._listed: dict[str, list[Document]] = {}
        self._tried = 0
        self.problems: list[str] = []  # what could not be counted, in words

    def named(self, name: str) -> Worked | None:
        if name not in self._worked:
            self._worked[name] = None  # so that one which needs itself has no value
            self._worked[name] = self.attempt(name, self._named[name])
        return self._worked[name]

    def attempt(self, name: str, ways: Node) -> Worked | None:
        try:
            return self.result(ways, this=name)
        except Senseless as error:
            self.problems.append(f"cannot work out {name}: {error}")
            return None

    def cell(self, name: str, stat: Param | None) -> object:
        """What a sheet can hold of a value, so that one odd value does not spoil the rest."""
        value = worked.value if (worked := self.named(name)) else None
        if value is None or stat is None or stat.type in ("flag", "list"):
            return value
        if stat.choices or stat.type not in SCORE_TYPES:
            is_held = isinstance(value, str) and value in (stat.choices or [value])
        else:
            is_held = isinstance(value, int | float)
        if not is_held:
            self.problems.append(f"unknown {name} '{value}' is left out")
            return None
        if isinstance(value, str):
            return value
        held = math.floor(value) if stat.type == "whole" else value
        for limit, within in ((stat.low, max), (stat.high, min)):
            with suppress(PerilError):  # a limit that depends on the sheet is checked with it
                held = within(held, worked_out(self._pack, limit.text, True)) if limit else held
        if held != value:
            self.problems.append(f"a sheet cannot have {name} {value:g}, so it has {held:g}")
        return held

    def result(self, ways: Node, /, **bound: object) -> Worked | None:
        """A value, by the first of its ways for which the character has all that is needed."""
        for way in ways.items():
            with suppress(Absent):
                return self._by(_fields(way), {**self._roots, **bound})
        return None

    def remarks(self, remark: Node) -> list[str]:
        """A text with paths and names in braces, wherever the character has them all."""
        fields = remark.fields((*_MATCHING, "say", "list", "kind"))
        listed: dict[str, dict[str, None]] = {}
        with suppress(Senseless):
            for bound in self._matches(fields, self._roots):
                with suppress(Absent):
                    text = self._said(fields["say"].text(), bound)
                    more = [self._said(fields["list"].text(), bound)] if "list" in fields else []
                    listed.setdefault(text, {}).update(dict.fromkeys(more))
        return [f"{text}: {', '.join(more)}" if more else text for text, more in listed.items()]

    def _records(self, name: str) -> list[Document]:
        if name not in self._listed:
            self._listed[name] = []  # so that one which needs itself is empty
            try:
                parts = self._lists[name].items()
                self._listed[name] = [record for part in parts for record in self._kept(part)]
            except Senseless:
                del self._listed[name]
                raise
        return self._listed[name]

    def _kept(self, part: Node) -> Iterator[Document]:
        """A record has what is under `keep`, and all the names of its `let`."""
        fields = part.fields((*_MATCHING, "keep", "rows"))
        for name, row in fields.optional("rows").pairs().items():
            yield {"name": name} | {key: node.plain() for key, node in row.pairs().items()}
        for bound in self._matches(fields, self._roots) if "rows" not in fields else ():
            kept = self._first(bound, fields["keep"].text()) if "keep" in fields else {}
            if isinstance(kept, dict):
                own = {name: bound[name] for name in fields.optional("let").pairs()}
                yield kept | own | {"used": False, _MADE_FROM: kept}

    def _find(self, bound: Bound, path: str) -> list[Any]:
        head, _, rest = path.partition(".")
        if head in bound:
            return find(bound[head], rest)
        if head in self._lists:
            return find(self._records(head), rest or "*")
        worked = self.named(head) if head in self._named else None
        return [] if not worked else find(worked.value, rest) if rest else [worked.value]

    def _first(self, bound: Bound, path: str) -> Any:
        return next(iter(self._find(bound, path)), None)

    def _said(self, text: str, bound: Bound) -> str:
        return IN_BRACES.sub(lambda mention: self._shown(mention[1], bound), text)

    def _shown(self, mention: str, bound: Bound) -> str:
        if (found := self._first(bound, mention)) is None:
            raise Absent
        return one_line(str(found))

    def _by(self, way: Fields, outer: Bound) -> Worked:
        if not (matches := [*self._matches(way, outer)]):
            raise Absent
        names = [*way.optional("each").pairs()]
        causes = matches if "all" in way else matches[:1]
        sources = (first([bound[name] for name in names], "*.name") for bound in causes)
        source = ", ".join(dict.fromkeys(one_line(str(each)) for each in sources if each))
        value, parts = self._outcome(way, matches)
        for record in (bound[name] for bound in matches for name in names):
            while isinstance(record, dict) and _MADE_FROM in record:
                record["used"], record = True, record[_MADE_FROM]
        return Worked(value, parts, source)

    def _outcome(self, way: Fields, matches: list[Bound]) -> tuple[object, dict[str, Any]]:
        if "all" in way:
            words = [self._value(way["all"], bound) for bound in matches]
            return [word for n, word in enumerate(words) if word not in words[:n]], {}
        if "last" in way:
            return self._value(way["last"], matches[-1]), {}
        if "most" in way:
            return max(self._value(way["most"], bound, True) or 0 for bound in matches), {}
        if "with" in way:
            given = {k: self._value(node, matches[0]) for k, node in way["with"].pairs().items()}
            return {param: value for param, value in given.items() if value}, {}
        if "say" in way:
            return self._said(way["say"].text(), matches[0]), {}
        if "at" in way:
            if not (found := self._at(way["at"], matches[0])):
                raise Absent
            return found[0], {}
        if "sum" not in way:
            return self._value(way["is"], matches[0]), {}
        terms = way["sum"].pairs() if isinstance(way["sum"].value, dict) else {"": way["sum"]}
        parts = {
            label: sum(self._value(term, bound, is_number=True) or 0 for bound in matches)
            for label, term in terms.items()
        }
        return sum(parts.values()), {} if "" in parts else parts

    def _matches(self, way: Fields, outer: Bound) -> Iterator[Bound]:
        """Every way of giving a value to each name under `each` that passes the tests.

        A pattern is tried as soon as its name has a value, so that joining two lists is quick.
        """
        each, wanted = way.optional("each").pairs(), way.optional("where").pairs()
        due = {path: path.partition(".")[0] for path in wanted}
        general = {path: wanted[path] for path in wanted if due[path] not in each}
        matches = [outer] if self._fits(self._patterns(general, outer), outer) else []
        for name, paths in each.items():
            own = {path: wanted[path] for path in wanted if due[path] == name}
            matches = [wider for bound in matches for wider in self._with(name, paths, own, bound)]
        for bound in matches:
            barred = (self._patterns(bar.pairs(), bound) for bar in way.optional("unless").items())
            if any(self._fits(patterns, bound) for patterns in barred):
                continue
            known = dict(bound)
            for name, ways in way.optional("let").pairs().items():
                known[name] = worked.value if (worked := self.result(ways, **known)) else None
            with suppress(Absent):
                if "if" not in way or self._value(way["if"], known):
                    yield known

    def _with(
        self, name: str, paths: Node, wanted: dict[str, Node], bound: Bound
    ) -> Iterator[Bound]:
        found, patterns = self._at(paths, bound), self._patterns(wanted, bound)
        self._tried += len(found)
        if self._tried > MOST_MATCHES:
            raise PerilError("this character has too many items and features to work through")
        return ({**bound, name: one} for one in found if self._fits(patterns, {name: one}))

    def _patterns(self, wanted: dict[str, Node], bound: Bound) -> dict[str, list[str]]:
        def word(mention: re.Match[str]) -> str:
            return plain_word(self._first(bound, mention[1]))

        return {
            path: [IN_BRACES.sub(word, pattern.text()) for pattern in patterns.items()]
            for path, patterns in wanted.items()
        }

    def _fits(self, patterns: dict[str, list[str]], bound: Bound) -> bool:
        return all(any_fits(self._find(bound, path), each) for path, each in patterns.items())

    def _at(self, paths: Node, bound: Bound) -> list[Any]:
        for path in paths.items():
            with suppress(Absent):
                if found := self._find(bound, self._said(path.text(), bound)):
                    return found
        return []

    def _value(self, formula: Node, bound: Bound, is_number: bool = False) -> Any:
        text = self._filled(formula.text(), bound)
        try:
            return worked_out(self._pack, text, is_number)
        except PerilError as error:
            raise Senseless(f"{error.cause} ({formula.where})") from None

    def _filled(self, formula: str, bound: Bound) -> str:
        def spelt(mention: re.Match[str]) -> str:
            head = mention["head"]
            if head not in bound and head not in self._named and head not in self._lists:
                return mention[0]
            if not ((found := self._find(bound, head + mention["path"])) or mention["optional"]):
                raise Absent
            return self._literal(found if found[1:] else found[0] if found else None)

        return _MENTION.sub(spelt, formula)

    def _literal(self, value: object) -> str:
        if value is None or isinstance(value, bool):
            return str(value).lower()
        if isinstance(value, int | float):
            return f"({round(value, 6)})"
        if isinstance(value, list):
            return f"[{', '.join(self._word(v) for v in value if isinstance(v, str))}]"
        return self._from_text(value.strip() if isinstance(value, str) else "something")

    def _from_text(self, text: str) -> str:
        return f"({text.lstrip('+')})" if _NUMBER.fullmatch(text) else self._word(text)

    def _word(self, text: str) -> str:
        if text in self._words:
            return f"({self._filled(self._words[text].text(), {})})"
        return f"'{re.sub(r'[^a-z0-9-]', '', identifier(text))[:100] or 'something'}'"
