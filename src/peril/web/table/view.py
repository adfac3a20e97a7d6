"""The Table view, and its smaller panels."""

from functools import partial
from itertools import islice
from typing import Any

from peril import Game
from peril.expressions.durations import DAY
from peril.web.parts import sheets
from peril.web.parts.forms import entry, form
from peril.web.parts.story import Story
from peril.web.parts.tags import Live, Tag, button, heading, icon, icon_button, note, span
from peril.web.parts.wording import briefly, some_of, time_of, words
from peril.web.screen import Screen
from peril.web.table import cards, explanations
from peril.web.table.harm import open_harm
from peril.web.table.rolls import Rolls, open_rollers
from peril.web.table.running import running_chips
from peril.web.table.steps import StepDialog

_STEPS = ("1 round", "1 minute", "10 minutes", "1 hour", "8 hours", "1 day", "1 week")
_OPEN_ENDED = "1 year"
_LONGEST_TOLD = 180 * DAY  # what is left of an open-ended wait is of no interest
_LINES, _RECORDS_PER_LINE = 40, 12
_MOST_DUE = 60


class Table:
    def __init__(self, screen: Screen, rolls: Rolls) -> None:
        self._screen, self._rolls = screen, rolls
        self._most_lines = _LINES
        steps = StepDialog(screen)
        with Tag("table"):
            with Tag("time", tag="section", aria_label="The clock"):
                self._clock = Tag("clock", role="timer")
                self._waits()
            with Tag("doing"):
                with Tag("row tools"):
                    button("Add hazard", steps.hazard, "primary", "add")
                    button("Action", steps.action, sign="healing")
                    button("Move", steps.move, sign="directions_walk")
                    button("Stop", steps.stop, sign="do_not_disturb_on")
                    button("Harm", partial(open_harm, screen), sign="heart_broken")
                    button("Dice", partial(open_rollers, screen), sign="casino")
                self._banner = Live(self._draw_banner, "banners", role="status")
            with Tag("party", tag="section", aria_label="The party"):
                self._party = cards.Party(screen)
            with Tag("ahead"):
                with Tag("panel due", tag="section", aria_label="Due next"):
                    heading("Due next")
                    self._due = Live(self._draw_due, "due-list")
                self._stores = Live(self._draw_stores, "panel stores", aria_label="Stores")
            with Tag("panel log", tag="section"):
                with Tag("row spread"):
                    heading("Log")
                    self._earlier = button("Show earlier", self._show_earlier, "link")
                self._story = Story(partial(explanations.of_lines, screen))
        screen.redraws.append(self._redraw)

    async def _wait(self, length: str) -> None:
        await self._screen.command(lambda game: game.wait(length))

    def _waits(self) -> None:
        with Tag("segments", role="group", aria_label="Let time pass"):
            for length in _STEPS:
                label = length.replace("minutes", "min").replace("minute", "min")
                button(label, partial(self._wait, length), aria_label=f"Wait {length}")
        with form(lambda values: self._wait(values["length"]), style="segments"):
            hint = {"placeholder": "3h, until 14:00", "aria_label": "How long to wait"}
            entry("length", required=True, **hint)
            button("Wait")
        title = "Wait for the next symptom, collapse or roll"
        button("Until something shows", partial(self._wait, _OPEN_ENDED), title=title)

    def _redraw(self) -> None:
        now = self._screen.now
        status = now.status
        self._clock.say(time_of(status))
        waiting = [question["who"] or "you" for question in status["questions"]]
        self._banner.show(status.get("stopped", []), waiting, status["wait_left"])
        self._party.redraw()
        self._stores.show(status["shared"]["gauges"], status["shared"]["running"])
        self._due.show(status["due"], now.reactions, len(now.names))
        most = self._most_lines * max(_RECORDS_PER_LINE, len(now.names))
        left_out = self._story.show(now.records[-most:], status, self._most_lines)
        self._earlier.set(hidden=not left_out and len(now.records) <= most)

    def _show_earlier(self) -> None:
        self._most_lines *= 3
        self._redraw()

    def _draw_banner(self, reasons: list[str], waiting: list[str], left: int) -> None:
        if not (reasons or waiting or 0 < left < _LONGEST_TOLD):
            return
        is_bounded = 0 < left < _LONGEST_TOLD
        with Tag("banner"):
            icon("casino" if waiting else "front_hand" if reasons else "pause")
            with Tag("grow"):
                said = (some_of(reasons, " · "), f"Waiting for {some_of(waiting)}" * bool(waiting))
                span(f"{' · '.join(filter(None, said))} ", "strong")
                if left and not waiting:
                    span(f"{briefly(left)} to go" if is_bounded else "", "dim")
            with Tag("row tight"):
                if waiting:
                    button("Enter results", self._rolls.open, "primary")
                elif left:
                    if is_bounded:
                        skip = partial(self._screen.command, lambda game: game.go_on(through=True))
                        button("Skip stops", skip, "quiet", title="Stop for nothing, ask nothing")
                    button("Continue", partial(self._screen.command, Game.go_on), "primary")

    def _draw_stores(self, readings: dict[str, Any], running: list[str]) -> None:
        if readings or running:
            heading("Stores" if readings else "Everyone")
            sheets.gauges(readings)
            running_chips(self._screen, "", running)

    def _draw_due(self, due: list[dict[str, Any]], reactions: list[str], party: int) -> None:
        together: dict[tuple[int, bool, str, str], list[str]] = {}
        for each in due:
            key = (each["seconds"], each["paused"], each["rule"], each["event"])
            together.setdefault(key, []).append(each["who"])
        events = self._screen.now.events
        for (seconds, paused, rule, event), names in islice(together.items(), _MOST_DUE):
            with Tag("due-row"):
                length = briefly(seconds) if seconds else "Now"
                if paused or not seconds:
                    span(length, "when dim")
                else:
                    skip = partial(self._wait, f"{seconds} seconds")
                    button(length, skip, "when link", title="Wait until then")
                who = "everyone" if len({*names}) == party > 1 else some_of(names)
                event = "paused" if paused else "" if rule in events else event
                with Tag("grow", f"{words(rule)} "):
                    span(f"{event} · {who}".rstrip(" ·"), "dim")
                if rule in events:
                    self._cancel_button(rule)
        if len(together) > _MOST_DUE:
            note(f"And {len(together) - _MOST_DUE:,} after those.")
        for name in reactions:
            with Tag("due-row"):
                span("Ready", "when dim")
                span(words(name), "grow")
                self._cancel_button(name)
        if not (due or reactions):
            note("Nothing is ticking. Add a hazard to begin.")

    def _cancel_button(self, event: str) -> None:
        icon_button("close", f"Cancel {event}", partial(self._screen.follow, {"cancel": event}))
