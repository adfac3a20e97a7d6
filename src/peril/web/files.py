"""The Files view: the log, the recap and pages to print, and new sheets for the party."""

import asyncio
from collections.abc import Callable
from functools import partial

from peril import Game, exports
from peril.game.evenings import LATEST
from peril.game.players import status_for
from peril.game.rollers import PLAYERS_OWN
from peril.web.parts.forms import Values, choice, form
from peril.web.parts.party_form import PartyForm
from peril.web.parts.tags import Live, Tag, button, copy_button, heading, note, span
from peril.web.screen import Screen
from peril.web.taking_up import offer

_WHOLE = 0  # in place of an evening's number
_READERS = {"gm": "The GM, with every secret", "party": "The players, with what they know"}


class Files:
    def __init__(self, screen: Screen) -> None:
        self._screen = screen
        self._reader, self._evening = "gm", LATEST
        with Tag("page stack"):
            heading("Files", 2)
            note("Save or print what has happened, and bring in new characters or changed sheets.")
            with Tag("files"):
                self._exports = Live(self._draw_exports, "card")
                with form(self._offer_sheets, lambda values: self._sheets.keep(values), "card"):
                    heading("Add characters, or update their sheets")
                    note("A known name keeps its harm, its afflictions and what you leave blank.")
                    self._sheets = PartyForm(rows=1)
                    with Tag("row"):
                        button("Preview and take up")
            self._retired = Live(self._draw_retired, "part")
            note(f"The game is saved after every command, in {screen.open_game.path}", "hint")
        screen.redraws.append(self._redraw)

    @property
    def _players(self) -> list[str] | None:
        readers: dict[str, list[str] | None] = {"gm": None, "party": []}
        return (readers | {f"as {name}": [name] for name in self._screen.now.names})[self._reader]

    def _choose(self, values: Values) -> None:
        self._reader, self._evening = values["reader"], int(values.get("evening", LATEST))
        self._redraw()

    def _redraw(self) -> None:
        now = self._screen.now
        names = [n for n in now.names if n not in now.crowd or now.roller(n) in PLAYERS_OWN]
        if self._reader not in (*_READERS, *(f"as {name}" for name in names)):
            self._reader = "party"  # their joining was undone, or they have no player now
        players = self._players
        if players is None:
            rules = self._screen.book.pack.rules.values()
            ailments = sorted(rule.id for rule in rules if rule.affliction)
        else:
            sheets = status_for(now.status, *(n for n in now.names if n in players or not players))
            ailments = sorted({c for s in sheets["characters"].values() for c in s["conditions"]})
        self._sheets.use(self._screen.book)
        self._evening = self._evening if self._evening < now.evenings else LATEST
        self._exports.show(names, self._reader, ailments, now.evenings)
        self._retired.show(now.retired)

    def _draw_retired(self, names: list[str]) -> None:
        async def bring_back(values: Values) -> None:
            await self._screen.command(lambda game: game.rejoin(values["name"]))

        if names:
            with form(bring_back, style="row end"):
                choice("No longer in the party", "name", {name: name for name in reversed(names)})
                button("Bring back", sign="person_add")

    def _draw_exports(
        self, names: list[str], reader: str, ailments: list[str], evenings: int
    ) -> None:
        heading("The story and the party")
        with form(on_change=self._choose):
            choice("For", "reader", _READERS | {f"as {n}": f"{n}'s player" for n in names}, reader)
            if earlier := {str(n): f"Evening {n}" for n in range(evenings - 1, 0, -1)}:
                spans = {str(LATEST): "The latest evening", str(_WHOLE): "The whole campaign"}
                choice("The recap covers", "evening", spans | earlier, str(self._evening))
        for name, kind in exports.FORMATS.items():
            with Tag("row spread"):
                span(kind.about)
                if name == "discord":
                    button("Copy…", self._copy_pieces, sign="content_copy")
                else:
                    download = partial(self._download, name)
                    _download_button(kind.about, kind.suffix, download)
        if titles := {rule: self._screen.names.label(rule) for rule in ailments}:
            with form(self._download_affliction, style="row end"):
                choice("An affliction, to print", "rule", titles)
                _download_button("Download the affliction", ".html")

    async def _send(
        self, write: Callable[[Game, list[str] | None], bytes], what: str, kind: exports.Format
    ) -> None:
        players = self._players
        reader = players[0] if players else self._reader
        if (content := await self._screen.consult(lambda game: write(game, players))) is not None:
            self._screen.client.download(content, f"{what}-{reader}{kind.suffix}", kind.media_type)

    async def _download(self, name: str) -> None:
        """The game's file is named for its title, which may give the plot away."""
        what = self._screen.open_game.path.stem if self._players is None else "story"
        kind = exports.FORMATS[name]
        evening = self._evening or None if kind.is_recap else None
        await self._send(lambda game, who: exports.export(game, name, who, evening), what, kind)

    async def _download_affliction(self, values: Values) -> None:
        def page(game: Game, players: list[str] | None) -> bytes:
            return exports.affliction_page(game, values["rule"], players).encode()

        await self._send(page, values["rule"], exports.FORMATS["html"])

    async def _copy_pieces(self) -> None:
        screen = self._screen
        players, evening = self._players, self._evening or None
        if pieces := await screen.consult(lambda g: exports.discord_pieces(g, players, evening)):
            with screen.dialog.showing("The recap, for Discord"):
                for number, piece in enumerate(pieces, 1):
                    with Tag("row spread"):
                        heading(f"Message {number} of {len(pieces)}")
                        copy_button(piece)
                    Tag("piece", piece, "pre", tabindex=0)

    async def _offer_sheets(self, values: Values) -> None:
        if party := await self._screen.attempt(asyncio.to_thread(self._sheets.party, values)):
            title, left_out = "Take up these sheets?", self._sheets.files.left_out
            await offer(self._screen, title, self._sheets.empty, left_out, sheets=party)


def _download_button(what: str, suffix: str, act: Callable[[], object] | None = None) -> None:
    """Voice control finds a button by the words on it, so its spoken name has them too."""
    button(suffix, act, sign="download", aria_label=f"{what}, as {suffix}")
