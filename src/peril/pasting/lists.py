"""A list of effects, cut into the items that can be read and those that cannot.

Words that are not understood may restrict their neighbours, as in "sore and weary while in
sunlight". Whatever they might restrict is left unread with them.
"""

from dataclasses import dataclass
from typing import NamedTuple

from peril.pasting.grammar import Found, Grammar, Match

TIMING = ("lasts", "every", "while")  # the meanings that say when an effect holds or happens


class Item(NamedTuple):
    start: int
    end: int
    found: tuple[Found, ...] | None  # or `None`, if it is unread

    @property
    def kinds(self) -> set[str]:
        return {each.value for each in self.found or () if each.meaning in ("effect", "same-as")}

    @property
    def is_timed(self) -> bool:
        return any(each.meaning in TIMING for each in self.found or ())


@dataclass
class ListReader:
    grammar: Grammar
    text: str
    end: int
    shares_time: bool  # whether a time at the end of the list may be meant for all of it

    def items(self, start: int) -> list[Item]:
        items: list[Item] = []
        while self.text[start : self.end].strip(" \n.,;"):
            joint = self._match("joint", start)
            is_added = joint is not None and any(map(str.isalpha, self.text[start : joint.end]))
            start = self._past_spaces(joint.end if joint else start)
            if whole := self._whole_effect(start):
                items.append(Item(*whole))
            else:
                first = self._reach(items, start, is_added)
                from_ = items[first].start if items[first:] else start
                items[first:] = [Item(from_, self._end_of_unread(from_, start), None)]
            start = items[-1].end
        return items

    def _match(self, phrase: str, start: int) -> Match | None:
        return self.grammar.match(phrase, self.text, start, self.end)

    def _past_spaces(self, start: int) -> int:
        return self.end - len(self.text[start : self.end].lstrip())

    def _whole_effect(self, start: int) -> Match | None:
        for match in self.grammar.matches("effect", self.text, start, self.end):
            is_last = not self.text[match.end : self.end].strip(" \n.,;")
            if match.end > start and (is_last or self._match("joint", match.end)):
                return match
        return None

    def _reach(self, items: list[Item], start: int, is_added: bool) -> int:
        """The position of the first item that the unread one at `start` may bear on."""
        first = len(items)
        if self._match("subject", start):
            return first
        effects = self.grammar.matches("effect", self.text, start, self.end)
        begun = max(effects, key=lambda match: match.end, default=None)
        kinds = Item(*begun).kinds if begun else set()
        tail = begun.end if begun else None if is_added else start
        is_total = tail is not None and self._match("reaches-back", tail)
        is_partial = tail is not None and self._match("restricts", tail)
        is_timed = self.shares_time and self.grammar.has("lasting", self.text, start, self.end)
        while first and (before := items[first - 1]).found is not None:
            is_alike = not begun or before.kinds & kinds
            is_open = not before.is_timed and before.kinds - {"damage"}
            if not (
                before.kinds and (is_total or (is_partial and is_alike) or (is_timed and is_open))
            ):
                break
            first -= 1
            if self._match("subject", before.start):
                break
        return first

    def _end_of_unread(self, first: int, start: int) -> int:
        """At the next item that can be read, unless something on the way may govern the rest."""
        if self._governs_the_rest(start):
            return self.end
        for place in self.grammar.starts("joint", self.text, start + 1, self.end):
            passed = self.text[first:place]
            if self.grammar.has("governs", self.text, start, place):
                break
            joint = self._match("joint", place)
            if joint and passed.count("(") == passed.count(")"):
                after = self._past_spaces(joint.end)
                if self._match("resumes", after) and self._whole_effect(after):
                    return first + len(passed.rstrip())
                if self._governs_the_rest(after):
                    break
        return self.end

    def _governs_the_rest(self, start: int) -> bool:
        """As "after three failures" does, in "after three failures, it dies"."""
        return any(self._match(phrase, start) for phrase in ("reaches-back", "restricts"))
