"""The editor of YAML: rules checked as they are typed, and tried on this party before use."""

import asyncio
from collections.abc import Callable
from functools import partial

from peril import PerilError, homebrew
from peril.homebrew.glossary import glossary
from peril.imports.files import File
from peril.imports.foundry.tables import holds_tables, tables_in
from peril.web import jobs
from peril.web.background import InBackground
from peril.web.editor_reference import Reference
from peril.web.forecast.risk import Risk
from peril.web.parts.code import Code
from peril.web.parts.forms import Values, choice, file_button, form
from peril.web.parts.pages import problem
from peril.web.parts.tags import Live, Tag, button, icon, note, span
from peril.web.screen import Screen
from peril.web.taking_up import offer

_SUFFIXES = (".yaml", ".yml", ".json")
_MOST_SHOWN = 5_000  # characters of each earlier text


class Editor:
    def __init__(self, screen: Screen) -> None:
        self._screen = screen
        open_game = screen.open_game
        self._sound_text, self._tried = "", ""
        self._risk: Risk | None = None
        with Tag("workshop"):
            with Tag("stack"):
                with Tag("row"):
                    Tag("grow", "Rules in YAML", "h2")
                    with Tag("row") as self._starter:
                        button("Start from an example", self._fill, sign="edit_note")
                        file_button("Open rules or roll tables", _SUFFIXES, self._open)
                    self._earlier = button(
                        "Earlier texts", self._list_earlier, "quiet", sign="history"
                    )
                    button("Save as a file", self._save, "quiet", "download")
                self._code = Code(open_game.drafts.latest, "Your rules", self._keep)
                self._code.offer(words := glossary(screen.book.pack))
            with Tag("stack"):
                with Tag("row"):
                    self._take_up = button("Preview and take up", self._offer, "primary")
                    self._state = span("", "dim")
                self._unkept = Live(problem)
                self._verdict = InBackground(open_game, jobs.check, self._draw_verdict)
                self._trial = Live(self._draw_trial, "stack")
                Reference(words)
        screen.redraws.append(self._redraw)
        open_game.watch_drafts(screen.client, self._redraw)

    def _redraw(self) -> None:
        """Every tab shows the latest draft, whatever the game has taken up or undone."""
        if self._screen.view != "Homebrew":
            return
        open_game = self._screen.open_game
        self._code.show(text := open_game.drafts.latest)
        self._starter.set(hidden=bool(text.strip()))
        self._earlier.set(hidden=not open_game.drafts.earlier())
        is_same = text == open_game.homebrew
        self._take_up.set(disabled=is_same)
        self._state.say("" if is_same and not text else "In play" if is_same else "Not in play")
        self._verdict.ask(text)
        self._try()

    def _keep(self) -> None:
        self._write(self._code.text, self)

    def _write(self, text: str, typist: object = None) -> None:
        try:
            self._screen.open_game.drafts.write(text, typist)
        except PerilError as error:
            self._unkept.show(error)
        else:
            self._unkept.show(None)
        self._screen.open_game.redraw_editors()

    def _draw_verdict(self, checked: jobs.Checked) -> None:
        ours = [p for p in checked.problems if p.file == homebrew.TEXT and p.line]
        self._code.mark(p.line for p in ours)
        for found in checked.problems:
            where = f"Line {found.line}: " if found in ours else ""
            where = where if found.file == homebrew.TEXT else f"{found.where}: "
            with Tag("problem" if found.is_error else "banner unbroken"):
                icon("error_outline" if found.is_error else "warning_amber")
                span(where + found.cause)
        self._trial.set(hidden=not (checked.is_sound and checked.text.strip()))
        if checked.is_sound and checked.text.strip():
            self._sound_text = checked.text
            self._tried = (
                self._tried if self._tried in checked.rules else next(iter(checked.rules), "")
            )
            self._trial.show(checked.rules, checked.titles, self._tried)
            self._try()
        if not checked.text.strip():
            note("Add an affliction, or change one number of this game's rules.")
        elif not checked.problems:
            with Tag("row sound"):
                icon("check_circle")
                span("No problems found")

    def _draw_trial(self, rules: dict[str, bool], titles: dict[str, str], tried: str) -> None:
        def choose(values: Values) -> None:
            self._tried = values["rule"]
            self._trial.show(rules, titles, self._tried)
            self._try()

        if rules:
            with form(on_change=choose):
                choice("Expose everyone to", "rule", titles | {"": "Nothing new"}, tried)
        self._risk = Risk(self._screen, is_slow=rules.get(tried, False))

    def _try(self) -> None:
        if self._risk and self._screen.view == "Homebrew":
            self._risk.of([{"start": self._tried}] if self._tried else [], self._sound_text)

    async def _begin_with(self, text: Callable[[], str]) -> None:
        if written := await self._screen.attempt(asyncio.to_thread(text)):
            self._write(written)

    async def _fill(self) -> None:
        await self._begin_with(lambda: homebrew.starter("homebrew", self._screen.book.pack))

    async def _open(self, contents: dict[str, bytes]) -> None:
        await self._begin_with(lambda: _text_of([File(*pair) for pair in contents.items()]))

    def _list_earlier(self) -> None:
        screen = self._screen

        def bring_back(text: str) -> None:
            screen.dialog.close()
            self._write(text)

        with screen.dialog.showing("Earlier texts"):
            note("Bringing one back puts the editor's present text in this list.")
            for text, written in screen.open_game.drafts.earlier().items():
                with Tag("row spread"):
                    span(
                        f"{written:%d %b, %H:%M}"
                        + " · In play" * (text == screen.open_game.homebrew)
                    )
                    button("Bring back", partial(bring_back, text))
                Tag("piece", text[:_MOST_SHOWN], "pre", tabindex=0)

    async def _offer(self) -> None:
        await offer(self._screen, "Take up these rules?", text=self._code.text)

    def _save(self) -> None:
        self._screen.client.download(self._code.text.encode(), "homebrew.yaml", "text/yaml")


def _text_of(files: list[File]) -> str:
    if len(files) == 1 and not holds_tables(files[0]):
        try:
            return files[0].content.decode("utf-8-sig").replace("\r\n", "\n")
        except UnicodeDecodeError:
            raise PerilError("save this as UTF-8 first", files[0].where) from None
    tables = tables_in(files)
    return "".join(f"# {' '.join(note.text.split())}\n" for note in tables.notes) + tables.as_yaml()
