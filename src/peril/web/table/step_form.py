"""What the dialogs that make a step of a plan have in common: who, where, when, and the button."""

from collections.abc import Awaitable, Callable, Iterable, Sequence
from functools import partial
from typing import Any, TypeAlias

from peril.web.jobs import Step
from peril.web.parts.forms import Values, choice, field
from peril.web.parts.tags import Tag, button
from peril.web.screen import Screen
from peril.web.table.who import ticked, who_field

Taker: TypeAlias = Callable[[Step], Awaitable[None]]

_TIMINGS = {
    "": "Now",
    "at": "At",
    "after": "After",
    "daily": "Daily at",
    "every": "Every",
    "when": "As soon as",
}


class StepForm:
    def __init__(
        self,
        screen: Screen,
        who: Sequence[str] = (),
        take: Taker | None = None,
        planned: Iterable[str] = (),
    ) -> None:
        """The step is carried out, unless a plan is to `take` it. That may stop what it starts."""
        self.planned = {*planned}
        self.screen = screen
        self.who = [name for name in who if name]
        self._use = partial(self._add, take) if take else screen.follow
        self.verb = "Add to the plan" if take else ""

    async def take(self, step: Step) -> None:
        if "then" in step and not next(iter(step.values())):
            self.screen.tell("Say when it is to happen, or choose Now.")
        else:
            await self._use(step)

    async def _add(self, take: Taker, step: Step) -> None:
        """A step that cannot be read is refused while its dialog is still open."""
        shown = self.screen.dialog.shown
        if not await self.screen.consult(lambda game: game.scenario(step)):
            return
        await take(step)
        self.screen.dialog.finish(shown)

    def who_field(self, names: Sequence[str] = ()) -> None:
        who_field(self.screen, names or self.who or self.screen.now.names)

    def place_field(self, label: str, name: str, blank: str = "") -> None:
        """A scenario may list the places. Otherwise any name makes one."""
        places, names = self.screen.places, self.screen.names
        if not self.screen.now.has_fixed_places:
            hint = blank or "Name a place"
            spelt = [names.spellings.get(place, place) for place in places]
            field(label, name, "", spelt, required=not blank, placeholder=hint)
            return
        options = {"": blank} if blank else {}
        for place, hazards in places.items():
            rules = dict.fromkeys(names.title(hazard.rule) for hazard in hazards)
            options[place] = names.place_label(place) + f" ({', '.join(rules)})" * bool(rules)
        choice(label, name, options)

    def when_fields(self, timing: str = "", time: str = "", test: str = "") -> None:
        with Tag("when-fields"):
            choice("When", "timing", _TIMINGS, timing)
            field("Time", "time", time, placeholder="14:00, or 2 hours")
            track = next(iter(self.screen.book.pack.tracks), "")
            field("This is so", "test", test, placeholder=f"anyone {track} < 5")

    def placed(self, step: dict[str, Any], values: Values) -> Step:
        if ticked(self.screen, values) != self.screen.now.names:
            step |= {"who": values.getlist("who")}
        if not (timing := values.get("timing")):
            return step
        return {timing: values["test" if timing == "when" else "time"], "then": [step]}

    def submit(self, label: str) -> None:
        with Tag("row pinned"):
            button(self.verb or label, style="primary")
