"""Dialogs that each make one step of a plan: for the table now, or for a forecast."""

from collections.abc import Awaitable, Sequence
from copy import copy
from functools import partial

from peril.reference import Entry
from peril.syntax.documents import identifier
from peril.web.own import offers
from peril.web.parts.entries import Entries, group_field
from peril.web.parts.forms import Values, field, form, values_of
from peril.web.parts.tags import Live, Tag, button, note
from peril.web.table import bonus_form, checks, rule_form, stop_form
from peril.web.table.step_form import StepForm

_MOST_FOUND = 40


class StepDialog(StepForm):
    def hazard(self, who: Sequence[str] = ()) -> None:
        """The form that the search leads to has only those in `who` ticked, if there are any."""
        dialog = copy(self)
        dialog.who = [*who] or self.who
        dialog._search("rule")

    def action(self) -> None:
        self._search("action")

    def _search(self, likely_kind: str) -> None:
        """One box finds everything. The kind that the GM set out for comes first among equals."""
        book = self.screen.book

        def found(values: Values) -> list[Entry]:
            return book.search(values["word"], values["group"], likely_kind)

        async def take_first(values: Values) -> None:
            """A rule from the library comes before the game's only if the words are in its name."""
            words, entries = values["word"], found(values)
            own = offers.in_the_library(self.screen, words * (likely_kind == "rule"))
            own = [d for d in own if not entries or identifier(words) in identifier(d.name)]
            if own:
                await offers.bring_in(self.screen, own[0], self.fill_in)
            elif entries:
                await self.fill_in(entries[0])

        def follow(values: Values) -> None:
            results.show(entries := found(values))
            offer(values["word"], bool(entries))

        def offer(words: str, has_found: bool) -> None:
            if likely_kind == "rule":
                own.show(words, has_found)

        example = "In everyday words, " + (
            "such as cold" if likely_kind == "rule" else "such as rest"
        )
        with self.screen.dialog.showing(
            "Find a hazard, action or piece of gear", "tall", likely_kind
        ):
            with form(take_first, follow, "finder"):
                field("Search", "word", type="search", autofocus=True, placeholder=example)
                group_field(book.groups())
            if likely_kind == "rule" and bonus_form.kinds_in(self.screen):
                with Tag("row"):
                    button("Give a bonus or penalty…", self.bonus, "link")
            own = Live(partial(offers.in_a_search, self.screen, self.fill_in), "stack")
            results = Entries(self.fill_in, _MOST_FOUND)
            results.show(book.search("", likely_kind=likely_kind))
            offer("", True)

    def check(self, kind: str = "") -> None:
        async def call(values: Values) -> None:
            await self.take(self.placed(checks.step_of(values), values))

        book = self.screen.book
        with self.screen.dialog.showing("Call for a check", "filled", (self.who, self.verb, kind)):
            with form(call, lambda values: fields.show(book, values["check"].split()[-1])):
                chosen = checks.check_field(book, kind)
                fields = Live(checks.parameter_fields, "part")
                self.who_field()
                note("Whoever is sure to pass, or sure to fail, is not asked to roll.")
                self.submit("Call for it")
            fields.show(book, chosen)

    def move(self) -> None:
        def move(values: Values) -> Awaitable[None]:
            return self.take(self.placed({"move": values["to"]}, values))

        with self.screen.dialog.showing("Move", "filled"), form(move):
            self.place_field("To", "to")
            self.who_field()
            with Tag("fields"):
                self.when_fields()
            self.submit("Move")

    async def fill_in(self, entry: Entry, begun: Values | None = None) -> None:
        """Who and when may have been `begun` in another form."""
        if entry.kind == "check":
            self.check(entry.id)
        elif entry.kind == "action" and not (begun or self.who or self.verb):
            patients = await self.screen.consult(lambda game: game.patients(entry.id))
            rule_form.fill_in(self, entry, values_of(("who", name) for name in patients or ()))
        else:
            rule_form.fill_in(self, entry, begun)

    def bonus(self) -> None:
        bonus_form.open_bonus(self)

    async def stop(self) -> None:
        await stop_form.open_stop(self)
