"""A whole text, cut into afflictions, labelled fields, stages and sentences."""

import re
from bisect import bisect_right

from peril.drafts import Affliction, Check, Menu, Stage
from peril.drafts.faults import MOST_STAGES, is_time
from peril.pasting.blocks import Block
from peril.pasting.grammar import Grammar, Match
from peril.pasting.interpreter import Within, time_in
from peril.pasting.meanings import Meanings
from peril.pasting.readings import Mark, Reading, spans_of

MOST_IN_A_SENTENCE = 700  # characters; a longer one is left unread
_STOP = re.compile(r"(?<!\bft)[.!?](?=\s|$)|(?<=\bft)\.(?=\s[A-Z]|$)")
_BETWEEN = " \n.,;:"


class Reader:
    def __init__(self, text: str, grammar: Grammar, menu: Menu) -> None:
        self._text, self._grammar = text, grammar
        self._meanings = Meanings(text, grammar, menu)
        self._done: list[Block] = []
        self._labels = [*self._find_labels(), len(text)]

    @property
    def _block(self) -> Block:
        return self._meanings.block

    def read(self) -> Reading:
        place = self._past_stops(0)
        place = self._field("opening", place) or place
        while (place := self._past_stops(place)) < len(self._text):
            place = self._stage(place) or self._field("field", place) or self._sentence(place)
        return self._reading([*self._done, self._block])

    def _reading(self, blocks: list[Block]) -> Reading:
        """Bare damage counts as an affliction only if the text has nothing more like one."""
        kept = [block for block in blocks if block.has_substance] or [
            block for block in blocks if not all(each.is_reminder for each in block.draft.effects)
        ]
        drafts: list[Affliction] = []
        marks: list[tuple[Mark, int | None]] = []
        gaps = []
        for block in blocks:
            if any(block is each for each in kept):
                if block.draft.stages and not block.has_shape:
                    block.hints += self._hints_in(block)
                gaps.append(block.settle(self._text, self._meanings.menu))
                marks += [(mark, len(drafts)) for mark in block.marks]
                drafts.append(block.draft)
            elif block.marks:
                start, end = min(m.start for m in block.marks), max(m.end for m in block.marks)
                marks.append((Mark(start, end, "unread", "no affliction is found in this"), None))
        return Reading(self._text, drafts, spans_of(self._text, marks), gaps)

    def _hints_in(self, block: Block) -> list[str]:
        """The shapes that its own words call it, as "this curse" does."""
        start, end = min(m.start for m in block.marks), max(m.end for m in block.marks)
        places = self._grammar.starts("called", self._text, start, end)
        matches = (self._match("called", place) for place in places)
        return [match.found[0].value for match in matches if match]

    def _find_labels(self) -> list[int]:
        """Labels are found by their words, since the lines of a pasted text cannot be trusted."""
        text, labels, reached = self._text, [], 0
        for start in self._grammar.starts("label", text, 0, len(text)):
            before = re.search(r"[\w']+\s\Z", text[max(start - 20, 0) : start])
            is_mention = before and self._grammar.match("mention", before[0], 0, len(before[0]))
            if start >= reached and not is_mention and (label := self._match("label", start)):
                labels.append(start)
                reached = label.end
        return labels

    def _match(self, phrase: str, start: int) -> Match | None:
        return self._grammar.match(phrase, self._text, start, start + MOST_IN_A_SENTENCE)

    def _past_stops(self, place: int) -> int:
        return len(self._text) - len(self._text[place:].lstrip(_BETWEEN))

    def _next_label(self, place: int) -> int:
        return self._labels[min(bisect_right(self._labels, place), len(self._labels) - 1)]

    def _begin_another(self, name: str = "") -> None:
        traits = [*self._block.traits]
        self._done.append(self._block)
        self._meanings.block = Block(Affliction(name), traits=traits if name else [])

    def _field(self, phrase: str, start: int) -> int:
        """Gives where it ends, or 0 if there is none here."""
        for match in self._grammar.matches(phrase, self._text, start, start + MOST_IN_A_SENTENCE):
            meanings = {each.meaning: each.value for each in match.found}
            if "name" in meanings and self._block.marks:
                if meanings["name"] != "within" or self._block.has_substance:
                    self._begin_another()
            elif "check" in meanings and self._block.has_outcomes:
                self._begin_another(self._block.draft.name)
            if match.end > start and self._meanings.attempt(
                match.found, start, match.end, Within()
            ):
                return match.end
        return 0

    def _sentence_end(self, start: int, end: int) -> int:
        stop = _STOP.search(self._text, start + 1, end)
        return start + len(self._text[start : stop.start() if stop else end].rstrip(_BETWEEN))

    def _sentence(self, start: int, *paths: str) -> int:
        """If it is unread, its reminder goes to each of `paths`."""
        text, grammar = self._text, self._grammar
        end = max(self._sentence_end(start, self._next_label(start)), start + 1)
        is_short = end - start <= MOST_IN_A_SENTENCE
        if label := grammar.match("paragraph", text, start, end):
            self._block.paragraph = label.found[0].value.replace("-", "_")
        if is_short and not paths and self._is_understood(start, end):
            return end
        block = self._block
        if is_short and not (block.has_begun or grammar.has("mechanical", text, start, end)):
            block.about.append(f"{text[start:end]}.".replace("\n", " "))
            block.marks.append(Mark(start, end, "description", "kept as its description"))
        else:
            may_end_it = block.has_substance and grammar.has("endings", text, start, end)
            later = ["repeat.success"] if may_end_it and block.draft.repeat else []
            block.leave_unread(text, start, end, *(paths or [block.reminded_at, *later]))
            block.is_deferred |= grammar.has("defers", text, start, end)
            block.has_unread_end |= may_end_it
            block.is_lost |= grammar.has("another-check", text, start, end)
        return end

    def _is_understood(self, start: int, end: int) -> bool:
        lead = self._grammar.match("lead-in", self._text, start, end)
        return any(
            match.end == end and self._meanings.attempt(match.found, start, end, Within())
            for match in self._grammar.matches(
                "sentence", self._text, lead.end if lead else start, end
            )
        )

    def _stage(self, start: int) -> int:
        label = self._match("stage", start) if start in self._labels else None
        number = int(label.found[0].value) if label else 0
        if number == 1 and (self._block.draft.stages or self._block.draft.by_degree):
            self._begin_another(self._block.draft.name)
        draft = self._block.draft
        if not label or number != len(draft.stages) + 1 or number > MOST_STAGES:
            return 0
        draft.stages.append(Stage())
        draft.check = draft.check or Check()
        self._block.marks.append(Mark(start, label.end, "wording"))
        path, end = f"stages.{number - 1}.effects", self._next_label(start)
        first = min(self._past_stops(label.end), end)
        interval = self._interval(first, end)
        last = min(self._sentence_end(first, end), interval.start if interval else end)
        self._list(first, last, path)
        place = last
        while (place := self._past_stops(place)) < end:
            if interval and place == interval.start:
                place = interval.end
                if last == first or self._match("goes-on", place):
                    first, place = self._past_stops(place), self._sentence_end(place, end)
                    self._list(first, place, path)
            elif not interval or place > interval.start:
                # After the last stage, a sentence may be about all of it.
                is_last = not self._match("stage", end)
                after = self._field("field", place) if is_last else 0
                place = after or self._sentence(place, path, *["always"] * is_last)
                if self._block.draft.stages[number - 1 :] == []:
                    break
            else:
                stop = max(self._sentence_end(place, interval.start), place + 1)
                self._block.leave_unread(self._text, place, stop, path)
                place = stop
        return place

    def _list(self, start: int, end: int, path: str) -> None:
        if end - start > MOST_IN_A_SENTENCE:
            self._block.leave_unread(self._text, start, end, path)
        elif start < end:
            self._block.marks.append(Mark(start, end, "wording"))
            self._meanings.read_list(
                start, start + len(self._text[start:end].rstrip()), Within(path)
            )

    def _interval(self, start: int, end: int) -> Match | None:
        """The stage's own is the first time that stands in brackets by itself."""
        for place in self._grammar.starts("interval", self._text, start, end):
            match = self._grammar.match("interval", self._text, place, end)
            if match and is_time(time := time_in(match.found[-1].value), None):
                stages = self._block.draft.stages
                stages[-1].interval = time
                says = f"stage {len(stages)} lasts {time}"
                self._block.marks.append(Mark(place, match.end, "understood", says))
                for aside in match.found[:-1]:
                    path = f"stages.{len(stages) - 1}.effects"
                    self._block.leave_unread(self._text, aside.start, aside.end, path)
                return match
        return None
