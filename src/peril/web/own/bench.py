"""One affliction in the making: its form, what it would do, and the buttons that use it."""

import json
from dataclasses import replace

from nicegui import ui

from peril import Game, PerilError
from peril.drafts import Menu
from peril.homebrew.own import Filling
from peril.homebrew.own.filling import EFFECTS, Spelt
from peril.homebrew.own.keeping import keep, keep_and_put_in
from peril.homebrew.own.unfinished import Begun
from peril.story.grammar import capital
from peril.web.own.fields import Fields
from peril.web.own.origins import origins
from peril.web.own.putting_in import entry_made
from peril.web.own.trial import TrialPanel
from peril.web.parts.forms import Values, form
from peril.web.parts.pages import problem
from peril.web.parts.tags import Live, Tag, button
from peril.web.screen import Screen
from peril.web.table.steps import StepDialog

_TO_THE_LIBRARY = "to the library"


class Bench(Tag):
    def __init__(self, screen: Screen, menu: Menu, begun: Begun) -> None:
        super().__init__("bench")
        self._screen, self.begun = screen, begun
        self._filling = Filling(menu, begun.values)
        self._used = dict(self._filling.values)  # as they were opened, or last kept
        self._was_refused = False
        with self:
            with Tag("stack"):
                origins(screen, begun)
                with form(self._submit, self._typed, "stack rule-form") as self._form:
                    self._form.on(
                        "keydown.enter", js_handler="event => peril.ruleForm.onward(event)"
                    )
                    self._fields = Fields(self._filling, self._remove)
                    self._unkept = Live(problem)
                    with Tag("row pinned"):
                        self._put = button("Put it in the game", style="primary")
                        button("Only keep it in my library", style="quiet", name=_TO_THE_LIBRARY)
            self._trial = TrialPanel(screen, menu, self._set_dc)
        self.follow()

    def invite(self) -> None:
        """Puts the cursor in the name or the DC, if either is still to be typed."""
        with self:
            ui.timer(0, lambda: self._call("begin"), once=True)

    def follow(self) -> None:
        spelt = self._filling.spelt()
        faults, values = spelt.faults, self._filling.values
        asked = {name: _ask_for(name, self._filling.menu) for name in spelt.missing}
        is_read = self._was_refused or self.begun.read
        marked = asked | faults if is_read else {n: t for n, t in faults.items() if values.get(n)}
        self._fields.follow(marked)
        is_there = any(d.name == self.begun.was for d in self._screen.open_game.own_drafts.values())
        self._put.say("Change it in the game" if is_there else "Put it in the game")
        wanted = [text for name, text in (faults | asked).items() if name != "name"]
        if wanted:
            self._trial.wait_for(f"For its stat block and its risk to this party: {wanted[0]}.")
        else:
            self._trial.show(replace(spelt.draft, name=self.begun.name), self.begun.was)

    def _typed(self, values: Values) -> None:
        self._fields.take(values)
        self._changed()

    def _remove(self, row: str) -> None:
        self._filling.remove(row)
        self._changed()

    def _changed(self) -> None:
        forms, self.begun.values = self._screen.open_game.forms, dict(self._filling.values)
        try:
            if self._filling.values != self._used or forms.has(self.begun):
                forms.keep(self.begun)
        except PerilError as error:
            self._unkept.show(error)
        else:
            self._unkept.show(None)
        self.follow()

    def _set_dc(self, dc: int) -> None:
        path = "check" if self._filling.spelt().draft.check else "repeat.check"
        self._call("fill", f"{path}.dc", str(dc))

    def _call(self, name: str, *arguments: str) -> None:
        listed = json.dumps([self._form.id, *arguments])
        self.client.run_javascript(f"peril.ruleForm.{name}(...{listed})")

    async def _submit(self, values: Values) -> None:
        self._typed(values)
        spelt = self._filling.spelt()
        if spelt.faults:
            self._was_refused = True
            self.follow()
            name, text = next(iter(spelt.faults.items()))
            self._screen.tell(f"{capital(text)}.")
            self._call("focus", "" if name == EFFECTS else name)
        elif not (self._screen.working or self._screen.dialog.value):  # a second click is too late
            await (self._keep if _TO_THE_LIBRARY in values else self._put_in)(spelt)

    async def _keep(self, spelt: Spelt) -> None:
        library, was, sent = self._screen.open_game.library, self.begun.was, self.begun.values

        def keep_it(game: Game) -> bool:
            keep(game, library, spelt.draft, was)
            return True

        if await self._screen.consult(keep_it):
            self._finish(spelt.draft.name, sent)
            self._screen.confirm(f"{spelt.draft.name} is in your library, under My rules.")

    async def _put_in(self, spelt: Spelt) -> None:
        screen, was, sent = self._screen, self.begun.was, self.begun.values
        known, library = {*screen.open_game.own_drafts}, screen.open_game.library
        entry = await entry_made(screen, lambda g: keep_and_put_in(g, library, spelt.draft, was))
        if not entry:
            return
        self._finish(spelt.draft.name, sent)
        if entry.id in known:
            screen.confirm(f"{spelt.draft.name} is changed, in this game and in your library.")
        else:
            screen.confirm(f"{spelt.draft.name} is in the game. Start it now, or from Add hazard.")
            await StepDialog(screen).fill_in(entry)

    def _finish(self, name: str, sent: dict[str, str]) -> None:
        """The form goes on as an edit of what was kept. More may have been typed meanwhile."""
        self.begun.was, self._used, self._was_refused = name, sent, False
        self._screen.open_game.forms.drop(self.begun)
        if not self.is_deleted:
            self._changed()


def _ask_for(name: str, menu: Menu) -> str:
    is_dc = name.endswith(".dc") and menu.check
    return (
        f"give the {menu.check.title}" if is_dc and menu.check else "say how long each stage lasts"
    )
