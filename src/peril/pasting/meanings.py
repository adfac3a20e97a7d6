"""The meanings that are about the affliction as a whole, and those that are not acted on."""

from string import capwords

from peril.drafts.effects import EffectWriter
from peril.pasting.grammar import Found
from peril.pasting.interpreter import Within, need
from peril.pasting.outcomes import Outcomes
from peril.pasting.readings import Mark


class Meanings(Outcomes):
    def _on_duration(self, found: Found, _: Within) -> None:
        draft = self.block.draft
        need(not (draft.duration or self.block.is_lost))
        need(not draft.failure or any(map(EffectWriter(self.menu, "").stays, draft.failure)))
        draft.duration = self._time(found.part("lasts"))
        self._understood(found, f"it lasts {self.menu.length(draft.duration)}")

    def _on_onset(self, found: Found, _: Within) -> None:
        need(not self.block.draft.onset)
        self.block.draft.onset = self._time(found.part("lasts"))
        self._understood(found, f"it begins after {self.block.draft.onset}")

    def _on_name(self, found: Found, _: Within) -> None:
        name = " ".join(self.text[found.start : found.end].split())
        self.block.draft.name = capwords(name) if name.isupper() else name
        self.block.traits.clear()
        self._understood(found, "its name")

    def _on_level(self, found: Found, _: Within) -> None:
        self.block.draft.own_level = int(found.part("number").replace(" ", ""))
        self.block.traits += filter(None, [found.part("trait")])
        self._understood(found, f"it is of level {self.block.draft.own_level}")

    def _on_trait(self, found: Found, _: Within) -> None:
        self.block.traits.append(found.value)
        if found.end > found.start:
            self._understood(found, f"trait: {found.value}")

    def _on_hint(self, found: Found, _: Within) -> None:
        self.block.hints.append(found.value)

    # What is not acted on.

    def _on_known(self, found: Found, _: Within) -> None:
        need(self.block.has_substance)
        self._understood(found, "this is so by the game's own rules")

    def _on_aside(self, found: Found, _: Within) -> None:
        self.block.marks.append(Mark(found.start, found.end, "aside", "left to the table"))

    def _on_occasion(self, found: Found, _: Within) -> None:
        """When its source uses it, which can only be told before what it does."""
        need(not self.block.has_begun)
        self.block.marks.append(Mark(found.start, found.end, "aside", "start it when this happens"))

    def _on_exposure(self, found: Found, _: Within) -> None:
        words = " ".join(self.text[found.start : found.end].split()).rstrip(",")
        self.block.about.append(f"It is for {words[:1].lower()}{words[1:]}.")
        says = "start it on whoever this is"
        self.block.marks.append(Mark(found.start, found.end, "aside", says))

    def _on_unread(self, found: Found, within: Within) -> None:
        self.block.leave_unread(self.text, found.start, found.end, within.path or "always")
