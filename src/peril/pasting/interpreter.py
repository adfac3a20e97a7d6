"""Taking what a phrase means into the affliction that is being read, all of it or none."""

import pickle
import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from peril.drafts import Effect, Menu
from peril.drafts.effects import EffectWriter
from peril.drafts.faults import effect_faults, is_time
from peril.errors import PerilError
from peril.pasting.blocks import Block
from peril.pasting.grammar import Found, Grammar
from peril.pasting.lists import TIMING, ListReader
from peril.pasting.readings import Mark
from peril.syntax.documents import identifier
from peril.syntax.expressions.durations import UNITS, in_digits

_OPEN = "open"  # as `lasts`: for as long as the affliction does


class Unfit(Exception):
    """The words can be parsed, but make no sense where they stand."""


class Within(NamedTuple):
    """Where the effects that are being read belong."""

    path: str = ""
    lasts: str | None = None  # if they last as long as some condition does


def need(test: object) -> None:
    if not test:
        raise Unfit


def time_in(words: str) -> str:
    """Such as "1d4 hours" for "2 (1d4) hours", and "1 day" for "a day" or "day"."""
    words = re.sub(r"^\d+ ?\( ?(.*?) ?\) ?", r"\1 ", in_digits(words))
    return f"1 {words}" if words.removesuffix("s") in UNITS else re.sub(r"^an? ", "1 ", words)


@dataclass
class Interpreter:
    """A subclass's method `_on_x` carries out the meaning `x`."""

    text: str
    grammar: Grammar
    menu: Menu
    block: Block = field(default_factory=Block)

    def attempt(self, found: Sequence[Found], start: int, end: int, within: Within) -> bool:
        """All of it is taken, or else nothing changes."""
        marks, before = [*self.block.marks], pickle.dumps(replace(self.block, marks=[]))
        try:
            self.block.marks.append(Mark(start, end, "wording"))
            self._take(found, start, end, within)
        except Unfit:
            self.block = replace(pickle.loads(before), marks=marks)
            return False
        return True

    def read_list(self, start: int, end: int, within: Within) -> bool:
        """Gives whether any of it was understood."""
        is_staged, understood = within.path.startswith("stages"), False
        items = ListReader(self.grammar, self.text, end, not is_staged).items(start)
        for item in items:
            if item.found is not None and self.attempt(item.found, item.start, item.end, within):
                understood = True
            else:
                self._leave_unread(item.start, item.end, within)
        return understood

    def _leave_unread(self, start: int, end: int, within: Within) -> None:
        self.block.leave_unread(self.text, start, end, within.path or "always")
        self.block.is_lost |= self.grammar.has("another-check", self.text, start, end)

    def _take(self, found: Sequence[Found], start: int, end: int, within: Within) -> None:
        timing = {each.meaning: each for each in found if each.meaning in TIMING}
        if effects := [each for each in found if each.meaning == "effect"]:
            if "while" in timing:
                within = self._during(timing["while"], within)
            self._add_effects(effects, timing, (start, end), within)
        for each in found:
            if each.meaning not in (*TIMING, "effect"):
                meant = getattr(self, f"_on_{each.meaning.replace('-', '_')}", None)
                if meant is None:
                    raise PerilError(f"a phrase for stat blocks has no meaning '{each.meaning}'")
                meant(each, within)

    def _understood(self, found: Found, says: str) -> None:
        self.block.marks.append(Mark(found.start, found.end, "understood", says))

    def _time(self, words: str) -> str:
        need(is_time(time := time_in(words), self.menu))
        return time

    def _add_effects(
        self, found: list[Found], timing: dict[str, Found], span: tuple[int, int], within: Within
    ) -> None:
        need(within.path)
        lasts, every = (
            self._time(timing[name].value) if name in timing and timing[name].value != _OPEN else ""
            for name in TIMING[:2]
        )
        writer, added = EffectWriter(self.menu, ""), []
        for each in found:
            amount = "".join(in_digits(each.part("amount")).split())
            named = [part.value for part in each.parts if part.meaning == "what"]
            for what in named or [""]:
                effect = Effect(self._foretold(each.value), what, amount, lasts, every)
                choices = (
                    self.menu.kinds[each.value].choices if each.value in self.menu.kinds else ()
                )
                effect.what = next((c for c in choices if _bare(c) == _bare(what)), what)
                if each.value in self.menu.kinds and writer.is_held(effect):
                    effect.lasts = lasts or within.lasts or ""
                    if within.lasts is not None and not lasts:
                        self.block.dependent.append(effect)
                elif len(found) > 1:
                    effect.lasts = ""  # it is for the others, as in "prone and blinded for a round"
                need(not any(effect_faults("", effect, self.menu)))
                added.append(effect)
        effects = self.block.effects_at(within.path)
        if lasts and not within.path.startswith("stages"):
            self._share_time(lasts, span[0], effects, writer)
        for effect in added:
            same = (
                e
                for e in effects
                if e.kind == "condition" and replace(e, amount=effect.amount) == effect
            )
            if earlier := next(same, None):
                effects.remove(earlier)
            effects.append(effect)
            self.block.origins.append((effect, *span))
        self.block.mark_effect(added[-1], self.menu)

    def _foretold(self, kind: str) -> str:
        """An earlier sentence may have said how an effect of this kind ends."""
        recast = self.menu.kinds[kind].recast if kind in self.menu.kinds else {}
        return next((recast[how] for how in self.block.recasts if how in recast), kind)

    def _share_time(
        self, lasts: str, start: int, effects: list[Effect], writer: EffectWriter
    ) -> None:
        """In "is blinded and has disadvantage for a minute", the minute is for both."""
        for effect, first, end in reversed(self.block.origins):
            joint = self.grammar.match("joint", self.text, end, start) if end <= start else None
            is_next = first == start or (joint and not self.text[joint.end : start].strip())
            if not is_next or not any(effect is each for each in effects):
                return
            if writer.is_held(effect) and not effect.lasts and effect.kind != "infection":
                effect.lasts = lasts
                self.block.mark_effect(effect, self.menu)
            start = first

    def _during(self, found: Found, within: Within) -> Within:
        """What happens while a condition holds goes where that condition is.

        In the paragraph for a bad failure it stays there, though any failure gives the condition.
        """
        if not within.path and self.block.paragraph == "bad_failure":
            need(self.block.draft.bad_failure)
            within = Within(self.block.paragraph)
        if not (condition := found.part("what")):
            need(not self.block.is_lost)
            infections = (e for e in self.block.draft.failure if e.kind == "infection" and e.lasts)
            return Within(within.path or "failure", next((e.lasts for e in infections), None))
        for path in (within.path, "bad_failure", "failure", "always"):
            for effect in self.block.effects_at(path) if path else ():
                if (effect.kind, effect.what) == ("condition", condition):
                    return Within(within.path or path, effect.lasts)
        raise Unfit


def _bare(word: str) -> str:
    return identifier(word).replace("-", "")
