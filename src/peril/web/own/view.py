"""The Homebrew view, and which of its three parts is on show."""

from contextlib import suppress
from functools import partial

from nicegui import ui

from peril import PerilError
from peril.drafts import menu_of
from peril.homebrew.own.beginnings import blank, can_paste
from peril.homebrew.own.unfinished import Begun
from peril.web import jobs
from peril.web.background import in_worker
from peril.web.editor import Editor
from peril.web.own import offers
from peril.web.own.bench import Bench
from peril.web.own.my_rules import MyRules
from peril.web.own.paste_dialog import ask_for_text
from peril.web.parts.tags import Tag, button
from peril.web.screen import Screen
from peril.web.table.steps import StepDialog

_FORM, _MINE, _YAML = _PARTS = "Form", "My rules", "YAML"
_WORKERS = 2  # for the stat block and the risk, started while the GM types the name


class Homebrew:
    def __init__(self, screen: Screen) -> None:
        """It opens on whatever the GM has left unfinished."""
        self._screen = screen
        self._bench: Bench | None = None
        self._editor: Editor | None = None
        with Tag("row spread homebrew-bar"):
            with Tag("segments", role="group", aria_label="Ways to make a rule"):
                self._tabs = {part: button(part, partial(self._show, part)) for part in _PARTS}
            with Tag("row"):
                if can_paste(screen.book.pack):
                    start = StepDialog(screen).fill_in
                    button("Paste", partial(ask_for_text, screen, start), sign="content_paste")
                button("New", partial(offers.make, screen), sign="add")
        self._panels = {_FORM: Tag(), _MINE: (mine := MyRules(screen)), _YAML: Tag()}
        self._mine = mine
        open_game = screen.open_game
        writes_yaml = open_game.drafts.latest.strip() and not open_game.forms.all()
        self._part = _YAML if writes_yaml else _FORM
        screen.redraws.append(self._redraw)
        for _ in range(_WORKERS):
            ui.timer(0, lambda: in_worker(open_game, jobs.get_ready), once=True)

    def _show(self, part: str) -> None:
        self._part = part
        self._screen.redraw()

    def _redraw(self) -> None:
        screen = self._screen
        if screen.view != "Homebrew":
            return
        if begun := screen.for_the_form:
            screen.for_the_form, self._part = None, _FORM
            self._open(begun).invite()
            if begun.read:  # it was pasted, so there is something to lose
                with suppress(PerilError):
                    screen.open_game.forms.keep(begun)
        for part in _PARTS:
            self._tabs[part].set(aria_pressed=str(part == self._part).lower())
            self._panels[part].set(hidden=part != self._part)
        if self._part == _MINE:
            self._mine.follow()
        elif self._part == _YAML and not self._editor:
            with self._panels[_YAML]:
                self._editor = Editor(screen)
        elif self._part == _FORM and self._bench:
            self._bench.follow()
        elif self._part == _FORM:
            self._open(next(iter(screen.open_game.forms.all()), None) or blank(screen.book.pack))

    def _open(self, begun: Begun) -> Bench:
        with self._panels[_FORM].clear():
            self._bench = Bench(self._screen, menu_of(self._screen.book.pack), begun)
        return self._bench
