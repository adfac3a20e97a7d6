"""A pack's `pasting` phrases as a parser. docs/pasting.md describes how they are written."""

import re
from collections.abc import Iterator
from functools import cache, lru_cache
from pathlib import Path
from typing import Any, NamedTuple

import pyparsing as pp

from peril.errors import PerilError, unknown
from peril.language.pack import Pack
from peril.pasting.foundry import FOUNDRY
from peril.pasting.parsers import absent, first_of, in_turn, perhaps, repeated, token
from peril.syntax.documents import Node, read_document

_DIE = r"(?:[1-9][0-9]{0,2})?d[1-9][0-9]{0,2}"
_WHOLE = r"(?![\w/]|[.,][0-9])"
_TOKENS = {
    "number": rf"[0-9]{{1,3}}{_WHOLE}",
    "dice": rf"(?i:{_DIE}(?:\s?[-+]\s?(?:{_DIE}|[0-9]{{1,3}})){{0,3}}){_WHOLE}",
    "word": r"[\w'/-]+",
    "capitalised": r"(?![a-z\W\d])\w[\w'-]*",
    "line-start": r"(?<=\n)",
}
_ANYTHING = r"[\w'/-]+|\S"
_WITHIN_A_CLAUSE = r"[\w'/-]+|[^\s;:]"


class Found(NamedTuple):
    """A stretch of the text that has a meaning."""

    meaning: str
    value: str  # as the pattern gives it, or else the text in small letters
    start: int
    end: int
    parts: tuple["Found", ...]

    def part(self, meaning: str) -> str:
        return next((part.value for part in self.parts if part.meaning == meaning), "")

    def moved(self, by: int) -> "Found":
        parts = tuple(part.moved(by) for part in self.parts)
        return self._replace(start=self.start + by, end=self.end + by, parts=parts)


class Match(NamedTuple):
    start: int
    end: int
    found: tuple[Found, ...]


class _Piece(NamedTuple):
    """Of a pattern."""

    kind: str
    parts: list[Any]


@cache
def _notation() -> pp.ParserElement:
    def piece(kind: str, written: pp.ParserElement) -> pp.ParserElement:
        return written.add_parse_action(lambda parts: _Piece(kind, [*parts]))

    def between(kind: str, marks: str, inner: pp.ParserElement) -> pp.ParserElement:
        return piece(kind, pp.Suppress(marks[0]) + inner + pp.Suppress(marks[1]))

    choice, name = pp.Forward(), pp.Regex(r"[a-z-]+")
    value = pp.Opt(pp.Suppress("=") + pp.Regex(r"[^:<>]+"), default="")
    atom = (
        piece("skip", pp.Literal("...") | "___")
        | piece("end", pp.Literal("$"))
        | between("group", "()", choice)
        | between("optional", "[]", choice)
        | between("phrase", "{}", name)
        | between("meaning", "<>", name + value + pp.Suppress(":") + pp.Opt(choice))
        | piece("word", pp.Regex(r"\w[\w'-]*|\\\S|[^\s\w()\[\]{}<>|*!&$]"))
    )
    item = piece("ahead", pp.one_of("! &") + atom) | piece("many", atom + pp.Suppress("*")) | atom
    sequence = piece("sequence", pp.OneOrMore(item))
    choice <<= piece("choice", pp.DelimitedList(sequence, "|"))
    return choice


@lru_cache(maxsize=4096)
def _word(word: str) -> pp.ParserElement:
    """Commas, apostrophes and hyphens are often lost, so none of them is needed."""
    if word == ",":
        return perhaps(token(","))
    if not word[0].isalnum():
        return token(re.escape(word[-1]))
    spelt = word.replace("-", r"[-\s]?").replace("'", "'?")
    after = r"\w" if word[-1].isdigit() else r"[^\W\d]"
    return token(rf"(?i:{spelt})(?!{after}|'\w|-[^\W\d])")


def _words_in(piece: object) -> int:
    if not isinstance(piece, _Piece):
        return 0
    if piece.kind == "choice":
        return max(map(_words_in, piece.parts))
    return 1 if piece.kind in ("word", "phrase") else sum(map(_words_in, piece.parts))


class Grammar:
    """Each phrase is compiled when it is first used."""

    def __init__(self, phrases: dict[str, Node]) -> None:
        self._written = phrases
        self._lines: dict[str, list[pp.ParserElement] | None] = {}
        self._phrases: dict[str, pp.ParserElement] = {n: token(t) for n, t in _TOKENS.items()}
        texts = " ".join(node.text() for node in phrases.values())
        self.words = frozenset(re.findall(r"[a-z]{3,}", texts))

    def matches(self, phrase: str, text: str, start: int, end: int) -> Iterator[Match]:
        """Each way in which the stretch begins with the phrase, in the order of its lines."""
        stretch = text[start:end]
        for line in self._lines_of(phrase) if phrase in self._written else ():
            try:
                first, found, last = line.parse_string(stretch)
            except pp.ParseException:
                continue
            last = len(stretch[:last].rstrip())
            yield Match(start + first, start + last, tuple(each.moved(start) for each in found))

    def match(self, phrase: str, text: str, start: int, end: int) -> Match | None:
        return next(self.matches(phrase, text, start, end), None)

    def starts(self, phrase: str, text: str, start: int, end: int) -> Iterator[int]:
        """Each word or mark of the stretch with which the phrase begins."""
        if phrase in self._written:
            parser, stretch = self._phrase(phrase, self._written[phrase]), text[:end]
            for word in re.compile(_ANYTHING).finditer(stretch, start):
                if parser.can_parse_next(stretch, word.start()):
                    yield word.start()

    def has(self, phrase: str, text: str, start: int, end: int) -> bool:
        return next(self.starts(phrase, text, start, end), None) is not None

    def _lines_of(self, name: str) -> list[pp.ParserElement]:
        node = self._written[name]
        if name not in self._lines:
            self._lines[name] = None
            lines: list[pp.ParserElement] = []
            for line in re.split(r"\n(?=\S)", node.text().strip()):
                if (alone := re.fullmatch(r"\{(.+)\}", line)) and alone[1] in self._written:
                    lines += self._lines_of(alone[1])  # so that each of those is tried in turn
                else:
                    lines.append(pp.Located(self._line(line, node)))
            self._lines[name] = lines
        if (compiled := self._lines[name]) is None:
            raise node.error(f"the phrase '{name}' is made of itself")
        return compiled

    def _phrase(self, name: str, used_in: Node) -> pp.ParserElement:
        if name not in self._phrases:
            if name not in self._written:
                raise unknown("phrase", name, (*self._written, *_TOKENS), used_in.where)
            lines = [line.recurse()[0] for line in self._lines_of(name)]
            self._phrases[name] = first_of(lines)
        return self._phrases[name]

    def _line(self, line: str, node: Node) -> pp.ParserElement:
        try:
            pattern = _notation().parse_string(line, parse_all=True)[0]
        except pp.ParseException as error:
            raise node.error(f"cannot read the pattern at '{line[error.loc :][:30]}'") from None
        return self._compiled(pattern, [], node)

    def _compiled(self, piece: _Piece, then: list[pp.ParserElement], at: Node) -> pp.ParserElement:
        """`then` is the rest of the line, which is where a skip stops."""
        parts = piece.parts
        match piece.kind:
            case "word":
                return _word(parts[0])
            case "phrase":
                return self._phrase(parts[0], at)
            case "end":
                return token(r"\Z")
            case "group":
                return self._compiled(parts[0], then, at)
            case "optional":
                return perhaps(self._compiled(parts[0], then, at))
            case "many":
                return repeated(self._compiled(parts[0], [], at))
            case "ahead":
                lacking = absent(self._compiled(parts[1], [], at))
                return lacking if parts[0] == "!" else absent(lacking)
            case "skip":
                return self._skip(parts[0] == "___", then, at)
            case "meaning":
                inner = self._compiled(parts[2], then, at) if parts[2:] else pp.Empty()
                return _meaning(parts[0], " ".join(parts[1].split()), inner)
            case "choice":
                longest_first = sorted(parts, key=_words_in, reverse=True)
                return first_of([self._compiled(part, then, at) for part in longest_first])
        items: list[pp.ParserElement] = []
        for part in reversed(parts):
            items.insert(0, self._compiled(part, [*items, *then], at))
        return in_turn(items)

    def _skip(self, is_free: bool, then: list[pp.ParserElement], at: Node) -> pp.ParserElement:
        word = token(_ANYTHING if is_free else _WITHIN_A_CLAUSE)
        step = word if is_free else in_turn([absent(self._phrase("telling", at)), word])
        return in_turn([step, repeated(in_turn([absent(in_turn(then)), step]) if then else step)])


def _meaning(name: str, value: str, inner: pp.ParserElement) -> pp.ParserElement:
    def found(text: str, _: int, located: pp.ParseResults) -> list[Found]:
        start, parts, end = located
        start += len(text[start:end]) - len(text[start:end].lstrip())
        words = " ".join(text[start:end].lower().split())
        return [
            Found(name, value or words, start, start + len(text[start:end].rstrip()), (*parts,))
        ]

    return pp.Located(inner).set_parse_action(found).set_name(name)


@lru_cache(maxsize=4)
def grammar_of(pack: Pack) -> Grammar:
    groups = pack.document.fields().optional("pasting").fields().items()
    own = {k: v for name, group in groups if name != FOUNDRY for k, v in group.pairs().items()}
    if not own:
        raise PerilError(f"Peril does not know how the stat blocks of {pack.title} are worded")
    general = read_document(Path(__file__).with_name("general.yaml"))
    return Grammar(general.pairs() | own)
