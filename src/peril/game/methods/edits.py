"""Playing on with other rules, another calendar or another party."""

from os import PathLike

from peril.errors import TYPED
from peril.game.methods.standing import StandingMethods
from peril.game.own_rules import OwnRules
from peril.game.recorder import Report
from peril.game.take_up import calendars, preview
from peril.game.take_up.preview import Preview
from peril.syntax.documents import node_of


class EditMethods(StandingMethods):
    def preview(
        self,
        path: str | PathLike[str] | None = None,
        *,
        text: str | None = None,
        sheets: object = None,
        own: OwnRules | None = None,
    ) -> Preview:
        """What `take_up` would do. Nothing is changed."""
        return self._recorder.preview(preview.Edit(path, text, sheets, own=own))

    def take_up(
        self,
        path: str | PathLike[str] | None = None,
        *,
        text: str | None = None,
        sheets: object = None,
        own: OwnRules | None = None,
    ) -> Report:
        """Play on with an edited pack, or with changed or added characters.

        `path` is a pack or a scenario, whose pack takes the place of the game's unless it is an
        `addition`. `text` is homebrew on top of that, in place of any earlier text.
        `sheets` is a list like a scenario's `party`.
        `own` takes the place of `own_rules`; `peril.homebrew.own` makes it.
        """
        return self.take_up_previewed(self.preview(path, text=text, sheets=sheets, own=own))

    def take_up_previewed(self, previewed: Preview) -> Report:
        """Do just what a `preview` showed. It raises `StaleError` if the game has changed since."""
        before, retired = self.status(), self.retired
        report = self._recorder.take_up_previewed(previewed)
        self._copies.follow_sheets(before, report.status, retired)
        return report

    def set_calendar(self, calendar: object = None, today: str = "") -> Report:
        """A calendar's id, path or keys; the date that it is now; or both."""
        turn = self._file.head()
        section = calendars.dated(turn, self._file.edition(turn), node_of(calendar, TYPED), today)
        return self._recorder.take_up(preview.Edit(None, None, None, section))

    def retire(self, *who: str) -> Report:
        """Take the dead or the departed out of the party. Their story stays."""
        return self._recorder.take_up(preview.Edit(None, None, None, leaving=who))

    def rejoin(self, *who: str) -> Report:
        """Bring back those who were retired, as they were when they left."""
        return self._recorder.take_up(preview.Edit(None, None, None, returning=who))
