"""A character's card on a player's phone. It draws only what `game/players.py` has passed."""

from collections.abc import Callable
from functools import partial

from peril import Game, PerilError
from peril.game import players
from peril.state.copies import Copy, Differences, Numbers
from peril.state.status import OwnSheet
from peril.story import cards, copies
from peril.story.burdens import burdens
from peril.story.grammar import capital
from peril.story.levels import levels
from peril.story.names import Names
from peril.web.open_game import OpenGame
from peril.web.parts import sheets
from peril.web.parts.copies import PresentValues, to_copy
from peril.web.parts.pages import Page
from peril.web.parts.tags import Live, Tag, heading, icon, note, span


class PlayerCard(Tag):
    def __init__(
        self, page: Page, open_game: OpenGame, may_write: Callable[[], bool], name: str
    ) -> None:
        super().__init__("card", tag="article", aria_label=name)
        self._page, self._open_game, self._may_write, self._name = page, open_game, may_write, name
        self._typing: PresentValues | None = None
        self._sent: Numbers = {}
        with self:
            self._sheet = Live(partial(_sheet, name, may_write()), "part")
            self._changes = Live(self._draw_changes, "part")
            if may_write():
                self._typing = PresentValues(
                    "Send what my sheet says", "Send to the GM", self._send
                )
            self._burdens = Live(_burdens, "part")

    def show(self, at_a_glance: tuple[OwnSheet, list[str]]) -> None:
        names, (sheet, summed) = self._open_game.names, at_a_glance
        self._sheet.show(names, sheet, summed)
        self._burdens.show(names, sheet)
        if self._typing:
            changes = self._open_game.now.changes(self._name, names)
            self._changes.show(names, changes)
            self._typing.show(names, changes["sheet"])
            if refusal := copies.refused(names, self._sent, changes):
                self._page.tell(refusal)
            self._sent = changes["sent"]

    def _draw_changes(self, names: Names, changes: Differences) -> None:
        to_copy(names, changes, "To copy onto your sheet", self._tick_off)
        if sent := copies.sent(names, changes):
            note(f"Sent, and waiting for your GM: {sent}", "sent")

    async def _tick_off(self, seen: Copy) -> None:
        await self._write(lambda game: game.tick_off(self._name, seen=seen))

    async def _send(self, numbers: dict[str, str]) -> bool:
        return await self._write(lambda game: game.send(self._name, numbers))

    async def _write(self, work: Callable[[Game], object]) -> bool:
        if not self._may_write():
            return False
        try:
            await self._open_game.consult(work, unasked=True)
        except PerilError as error:
            self._page.tell(capital(players.refusal_for(error)))
            return False
        self._page.take_back()
        return True


def _sheet(name: str, is_own: bool, names: Names, sheet: OwnSheet, summed: list[str]) -> None:
    """What they feel is addressed to the one player, so the shared view leaves it out."""
    with Tag("row spread"):
        heading(name, 2)
        if sheet["place"]:
            with Tag("place"):
                icon("place")
                span(names.place_label(sheet["place"]))
    sheets.tracks(levels(names, sheet, sheet["effects"]))
    passing = [cards.Condition(word, word, "benign") for word in summed]
    sheets.conditions(cards.conditions(names, sheet) + passing)
    for feeling in sheet["feels"] if is_own else ():
        note(feeling, "feels")
    sheets.gauges(cards.gauges(names, sheet))


def _burdens(names: Names, sheet: OwnSheet) -> None:
    of_rules, of_gear = burdens(names, sheet, sheet)
    with Tag("effects"):
        for effect in of_rules:
            sheets.burden(effect)
    if gear := cards.gear(names, sheet, of_gear):
        span(capital("; ".join(gear)), "hint")
