"""The Players view: a link and a QR code for each character, and who rolls their dice."""

import json
from functools import partial

import segno

from peril.web.forms import Values, choice, form
from peril.web.links import EVERYONE, Links, Seat
from peril.web.network import LOOPBACK
from peril.web.parts import Live, Tag, button, heading, icon, note, span
from peril.web.screen import Screen
from peril.web.table.rolls import roller_choice


class Invitations:
    def __init__(self, screen: Screen, links: Links, sites: list[str]) -> None:
        self._screen, self._links, self._site = screen, links, sites[0]
        with Tag("page stack"):
            heading("Players", 2)
            note("A link shows what one character knows, and takes their rolls. It needs no app.")
            if LOOPBACK in self._site:
                with Tag("banner"):
                    icon("wifi_off")
                    span("These links work only on this computer. For phones on your network, run")
                    Tag("", "peril serve --share", "code")
            if len(sites) > 1:
                with form(on_change=self._use_site, style="row"):
                    choice("This computer's address", "site", {site: site for site in sites})
            with Tag("cards"):
                seats = [*screen.now.names, EVERYONE]
                label = {who: who or "Shared view" for who in seats}
                self._cards = {
                    who: Live(self._card, "card", tag="section", aria_label=label[who])
                    for who in seats
                }
        self._tokens = {who: links.token(self._seat(who)) for who in seats}
        screen.redraws.append(self._redraw)

    def _seat(self, who: str) -> Seat:
        return Seat(str(self._screen.sitting.path), str(self._screen.sitting.seed), who)

    def _use_site(self, values: Values) -> None:
        self._site = values["site"]
        self._redraw()

    def _redraw(self) -> None:
        for who, card in self._cards.items():
            card.show(who, f"{self._site}/player/{self._tokens[who]}", self._screen.now.roller(who))

    def _card(self, who: str, link: str, roller: str) -> None:
        heading(who or "Shared view", 2)
        button("Show the code", partial(self._show_code, who, link), sign="qr_code_2")
        with Tag("row tight"):
            with Tag("button quiet", tag="a", href=link, target="_blank"):
                icon("open_in_new")
                span("Open")
            copy = button("Copy", style="quiet", sign="link")
            copy.on("click", js_handler=f"() => peril.copy({json.dumps(link)})")
            title = "Shut out whoever has this link, and make a new one"
            button("Revoke", partial(self._revoke, who), "quiet", "block", title=title)
        if who:
            roller_choice(self._screen, [who], roller)
        else:
            note("All that the party knows, in large type for a TV. It takes no rolls.")

    def _show_code(self, who: str, link: str) -> None:
        """One at a time, so that nobody scans a neighbour's."""
        with self._screen.dialog.showing(who or "Shared view", "narrow"):
            code = segno.make(link).svg_data_uri(light="white")
            Tag("qr", tag="img", src=code, alt=f"QR code for {who or 'the shared view'}")
            Tag("hint address", link, "code")

    def _revoke(self, who: str) -> None:
        self._links.revoke(self._seat(who))
        self._tokens[who] = self._links.token(self._seat(who))
        self._screen.sitting.redraw()
