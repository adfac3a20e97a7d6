"""My rules: those in this game, those in the library, and forms that were left unfinished."""

import asyncio
from functools import partial

from peril import PerilError
from peril.drafts import Affliction
from peril.homebrew.own import take_out
from peril.homebrew.own.library import SUFFIX, Kept, shared
from peril.homebrew.own.unfinished import Begun
from peril.language.loader import system_of
from peril.story.grammar import listed
from peril.web.own import offers
from peril.web.own.fields import SHAPES
from peril.web.parts.forms import file_button
from peril.web.parts.tags import Live, Tag, button, heading, note, span
from peril.web.parts.wording import sentence
from peril.web.screen import Screen
from peril.web.table.steps import StepDialog


class MyRules(Tag):
    def __init__(self, screen: Screen) -> None:
        super().__init__("page stack")
        self._screen, self._library = screen, screen.open_game.library
        with self:
            with Tag("row"):
                Tag("grow", "My rules", "h2")
                file_button("Open shared rules", (SUFFIX,), self._open)
                self._share_all = button("Share them all", self._share_everything, sign="download")
            self._lists = Live(self._draw, "stack")

    @property
    def _system(self) -> str:
        return system_of(self._screen.book.pack)

    def follow(self) -> None:
        open_game = self._screen.open_game
        kept = [each.draft for each in self._library.rules(self._system)]
        self._lists.show(open_game.own_drafts, kept, open_game.forms.all())
        self._share_all.set(disabled=not (kept or open_game.own_drafts))

    def _draw(
        self, here: dict[str, Affliction], kept: list[Affliction], begun: list[Begun]
    ) -> None:
        screen, use = self._screen, StepDialog(self._screen).fill_in
        if not (here or kept or begun):
            note("What you make in the form is kept here, for every game of this system.")
        if begun:
            heading("Unfinished")
        for each in begun:
            with _row(each.name, each.values.get("shape", "")):
                button("Carry on", partial(screen.open_in_form, each))
                button("Discard", partial(self._discard, each), "quiet")
        if here:
            heading("In this game")
        for name, draft in here.items():
            with _row(draft.name, draft.shape):
                if rule := screen.book.pack.rules.get(name):
                    button("Start", partial(use, screen.book.entry(rule)))
                self._edit_and_share(draft)
                button("Take out", partial(self._take_out, draft), "quiet")
        names = {draft.name for draft in here.values()}
        if elsewhere := [draft for draft in kept if draft not in here.values()]:
            heading("In your library")
        for draft in elsewhere:
            with _row(draft.name, draft.shape):
                label = "Use this version" if draft.name in names else "Put it in the game"
                button(label, partial(offers.bring_in, screen, draft, use))
                self._edit_and_share(draft)
                button("Remove", partial(self._ask_to_remove, draft), "quiet")

    def _edit_and_share(self, draft: Affliction) -> None:
        button("Edit", partial(offers.edit, self._screen, draft))
        button("Share", partial(self._share, [draft], draft.name), "quiet")

    def _share(self, drafts: list[Affliction], name: str) -> None:
        content = shared(Kept(self._system, draft) for draft in drafts)
        self._screen.client.download(content, f"{name}{SUFFIX}", "application/octet-stream")

    def _share_everything(self) -> None:
        kept = (each.draft for each in self._library.rules(self._system))
        drafts = {each.name: each for each in (*kept, *self._screen.open_game.own_drafts.values())}
        self._share([*drafts.values()], f"My {self._system} rules")

    async def _open(self, contents: dict[str, bytes]) -> None:
        for file, content in contents.items():
            work = asyncio.to_thread(self._library.take_in, content, file)
            if (added := await self._screen.attempt(work)) is not None:
                names = [
                    k.draft.name + f" (for {k.system})" * (not k.suits(self._system)) for k in added
                ]
                said = f"Added {listed(names)}." if names else "You have all of those already."
                self._screen.confirm(said)
        self.follow()

    def _discard(self, begun: Begun) -> None:
        self._screen.open_game.forms.drop(begun)
        self.follow()

    async def _take_out(self, draft: Affliction) -> None:
        if await self._screen.command(lambda game: take_out(game, draft.name)):
            self._screen.confirm(f"{draft.name} has ended and left this game. Undo brings it back.")

    def _ask_to_remove(self, draft: Affliction) -> None:
        def remove() -> None:
            try:
                self._library.remove(draft.name, self._system)
            except PerilError as error:
                self._screen.tell(sentence(error))
            self._screen.dialog.close()
            self.follow()

        with self._screen.dialog.showing(f"Remove {draft.name}?", "narrow"):
            note("It leaves your library. A game that has it keeps it.")
            button("Remove it", remove, "primary")


def _row(name: str, shape: str) -> Tag:
    with Tag("row own-rule", role="group", aria_label=name) as made, Tag("row grow"):
        Tag("", name, "b")
        span(SHAPES.get(shape, shape), "chip")
    return made
