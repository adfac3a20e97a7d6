"""The Players view: a link and a QR code for each character, and who rolls their dice."""

from functools import partial

import segno

from peril import PerilError
from peril.story.grammar import listed
from peril.web.host import Host
from peril.web.links import EVERYONE, Links, Seat
from peril.web.network import LOOPBACK
from peril.web.parts.card_finder import CardFinder
from peril.web.parts.forms import Values, choice, form
from peril.web.parts.tags import (
    Live,
    Tag,
    button,
    copy_button,
    heading,
    icon,
    live_card,
    note,
    span,
)
from peril.web.parts.wording import sentence
from peril.web.screen import Screen
from peril.web.table.rollers import roller_choice

_SHARED = "Shared view"


def _draw_moved(lost: list[str]) -> None:
    if lost:
        with Tag("banner"):
            icon("qr_code_2")
            span(f"Peril's address has changed. Have the code scanned again for {listed(lost)}.")


class Invitations:
    def __init__(self, screen: Screen, links: Links, host: Host) -> None:
        self._screen, self._links, self._host = screen, links, host
        self._site = ""
        with Tag("page stack"):
            heading("Players", 2)
            note("A link shows what one character knows, and takes their rolls. It needs no app.")
            self._reach = Live(self._draw_reach, "stack")
            self._moved = Live(_draw_moved, "stack")
            self._cards = CardFinder(self._blank_card, "Find by name")
        screen.redraws.append(self._redraw)

    def _draw_reach(self, sites: list[str]) -> None:
        self._site = sites[0]
        if LOOPBACK in self._site:
            with Tag("banner"):
                icon("wifi_off")
                span("These links work only on this computer.", "grow")
                title = "Let phones on your network reach their pages, until you quit"
                button("Let phones join", self._let_phones_join, "primary", title=title)
        if len(sites) > 1:
            with form(on_change=self._use_site, style="row"):
                choice("This computer's address", "site", {site: site for site in sites})

    def _let_phones_join(self) -> None:
        try:
            self._host.let_phones_join()
        except PerilError as error:
            self._screen.tell(sentence(error))
        else:
            self._screen.confirm("Phones on your network can join. Show each player their code.")
            self._screen.open_game.redraw()

    def _seat(self, who: str) -> Seat:
        return Seat(str(self._screen.open_game.path), str(self._screen.open_game.seed), who)

    def _use_site(self, values: Values) -> None:
        self._site = values["site"]
        self._redraw()

    def _link(self, who: str) -> str:
        return f"{self._site}/player/{self._links.token(self._seat(who))}"

    def _redraw(self) -> None:
        self._reach.show(self._host.sites())
        now = self._screen.now
        seats = {who: who or _SHARED for who in (EVERYONE, *now.names)}
        path, seed, _ = self._seat(EVERYONE)
        last = self._links.last_sites(path, seed)
        lost = (who for who in seats if who in last and self._host.has_moved_from(last[who]))
        self._moved.show([who or "the shared view" for who in lost])
        self._cards.show(seats, lambda who: (self._link(who), now.roller(who)))

    def _blank_card(self, who: str) -> Tag:
        return live_card(who or _SHARED, partial(self._card, who))

    def _card(self, who: str, seat: tuple[str, str]) -> None:
        link, roller = seat
        heading(who or _SHARED, 2)
        button("Show the code", partial(self._show_code, who, link), sign="qr_code_2")
        with Tag("row tight"):
            with Tag("button quiet", tag="a", href=link, target="_blank"):
                icon("open_in_new")
                span("Open")
            copy_button(link)
            title = "Shut out whoever has this link, and make a new one"
            button("Revoke", partial(self._revoke, who), "quiet", "block", title=title)
        if who:
            roller_choice(self._screen, [who], roller)
        else:
            note("All that the party knows, in large type for a TV. It takes no rolls.")

    def _show_code(self, who: str, link: str) -> None:
        """One at a time, so that nobody scans a neighbour's."""
        with self._screen.dialog.showing(who or _SHARED, "narrow"):
            code = segno.make(link).svg_data_uri(light="white")
            Tag("qr", tag="img", src=code, alt=f"QR code for {who or 'the shared view'}")
            Tag("hint address", link, "code")

    def _revoke(self, who: str) -> None:
        self._links.revoke(self._seat(who))
        self._screen.open_game.redraw()
        whose = who or "the shared view"
        self._screen.confirm(f"The old link for {whose} no longer works. The card has a new one.")
