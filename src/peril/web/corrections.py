"""The offer to take up rules that have been corrected since a game was saved."""

from functools import partial

from peril.game.take_up.corrections import Offer
from peril.web.parts.tags import Live, Tag, button, icon, span
from peril.web.screen import Screen
from peril.web.taking_up import offer


class Corrections(Live):
    def __init__(self, screen: Screen, can_put_away: bool) -> None:
        super().__init__(self._draw_offer, "offer")
        self._screen, self._can_put_away = screen, can_put_away
        screen.redraws.append(self._redraw)

    def _redraw(self) -> None:
        open_game = self._screen.open_game
        is_away = self._can_put_away and open_game.offer_is_away
        self.show(None if is_away else open_game.corrections)

    def _draw_offer(self, offered: Offer | None) -> None:
        if offered is None:
            return
        with Tag("banner"):
            icon("published_with_changes")
            span(offered.text, "grow")
            with Tag("row tight"):
                if self._can_put_away:
                    put_away = self._screen.open_game.put_offer_away
                    button("Not now", put_away, "quiet", title="The offer stays under Rules")
                if offered.system:
                    title = "Take up the corrected rules?"
                    preview = partial(offer, self._screen, title, path=offered.system)
                    button("See what changes", preview, "primary")
                else:
                    Tag("", "peril take-up FILE", "code")
