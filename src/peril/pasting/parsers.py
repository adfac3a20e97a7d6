"""Parsers, and the ways to combine them.

Most of a grammar only tests for words, and gives no meaning. Each such part is made into one
regular expression, which is many times quicker. Like a parser, it never goes back on a match.
"""

import re
from collections.abc import Sequence
from functools import cached_property
from typing import Any

import pyparsing as pp


class Plain(pp.Token):
    """Words that mean nothing by themselves."""

    def __init__(self, source: str) -> None:
        super().__init__()
        self.source = source

    @cached_property
    def _pattern(self) -> re.Pattern[str]:
        return re.compile(self.source)

    def _generateDefaultName(self) -> str:
        return "words"

    def parseImpl(self, text: str, place: int, do_actions: bool = True) -> tuple[int, Any]:
        if match := self._pattern.match(text, place):
            return match.end(), []
        raise pp.ParseException(text, place, "")


def token(pattern: str) -> Plain:
    return Plain(rf"\s*+(?>{pattern})")


def in_turn(parts: Sequence[pp.ParserElement]) -> pp.ParserElement:
    joined: list[pp.ParserElement] = []
    for part in parts:
        if joined and isinstance(last := joined[-1], Plain) and isinstance(part, Plain):
            joined[-1] = Plain(last.source + part.source)
        else:
            joined.append(part)
    return pp.And(joined).set_name("sequence") if joined[1:] else joined[0]


def first_of(options: Sequence[pp.ParserElement]) -> pp.ParserElement:
    sources = [option.source for option in options if isinstance(option, Plain)]
    if not options[1:]:
        return options[0]
    if len(sources) == len(options):
        return Plain(f"(?>{'|'.join(sources)})")
    return pp.MatchFirst(options).set_name("choice")


def perhaps(part: pp.ParserElement) -> pp.ParserElement:
    return Plain(f"(?>{part.source}|)") if isinstance(part, Plain) else pp.Opt(part)


def repeated(part: pp.ParserElement) -> pp.ParserElement:
    return Plain(f"(?>(?:{part.source})*)") if isinstance(part, Plain) else pp.ZeroOrMore(part)


def absent(part: pp.ParserElement) -> pp.ParserElement:
    return Plain(f"(?!{part.source})") if isinstance(part, Plain) else pp.NotAny(part)
