"""Questions about how things stand."""

from collections.abc import Mapping, Sequence
from typing import overload

from peril.game import players
from peril.game.endings import Endings
from peril.game.methods.opened import Opened
from peril.game.own_rules import OwnRules
from peril.game.take_up.corrections import Offer
from peril.language.pack import Pack
from peril.scenario import Scenario
from peril.state.records import Aim, Answered, Shown
from peril.state.status import AnyStatus, PlayersStatus, Status
from peril.state.turns import rulings_in
from peril.syntax.documents import Plain


class StandingMethods(Opened):
    @property
    def homebrew(self) -> str:
        """The text that was last taken up."""
        return self._present.edition.homebrew

    @property
    def base_pack(self) -> Pack:
        """The pack that `homebrew` is on top of."""
        return self._present.edition.beneath_homebrew

    @property
    def own_rules(self) -> OwnRules:
        """Those that were made in the form, by their ids."""
        return self._present.edition.own

    @property
    def rulings(self) -> dict[str, Plain]:
        """The switches and assumed values that the scenario or the GM has changed."""
        return rulings_in(self._file.head().state)

    @property
    def retired(self) -> list[str]:
        return [*self._file.head().state.get("retired", ())]

    @property
    def words(self) -> list[str]:
        """What commands can name, for completion."""
        return self._present.words()

    @property
    def corrections(self) -> Offer | None:
        """An offer to take up the shipped rules, if they are not those that the game holds."""
        return self._present.corrections()

    @overload
    def status(self, as_player: None = None) -> Status: ...

    @overload
    def status(self, as_player: str) -> PlayersStatus: ...

    def status(self, as_player: str | None = None) -> AnyStatus:
        turn = self._file.head()
        if as_player is None:
            return turn.status
        return players.status_for(turn.status, turn.named(as_player))

    def ask(self, expression: str, who: Sequence[str] = ()) -> list[Answered | Aim]:
        """A value or a check's target with its breakdown. Nothing is changed or recorded."""
        return self._present.explain(expression, who)

    def stats(self, who: str) -> dict[str, Shown]:
        """The present value of each stat that is on the character's sheet, or was set since."""
        return self._present.stats(who)

    def blank_stats(self, who: str, among: Sequence[str]) -> dict[str, Shown]:
        """The present value of each of those stats that the character has only by default."""
        return self._present.blank_stats(who, among)

    def parameters(self, rule: str, who: str = "") -> dict[str, str]:
        """Those in force for a running rule, as they would be typed. None, if it is not running."""
        return self._present.parameters(rule, who)

    def parameters_of_each(self, rule: str) -> list[dict[str, str]]:
        """`parameters`, for each running copy of a rule."""
        return self._present.parameters_of_each(rule)

    def parameters_by_character(self, rule: str) -> dict[str, dict[str, str]]:
        """`parameters`, for each character who has any."""
        return self._present.parameters_by_character(rule)

    def hazard(self, rule: str, place: str, who: str = "") -> dict[str, str]:
        """The parameters that a place has for one of its hazards, as they would be typed.

        Where they differ between characters, `who` says whose are wanted.
        """
        return self._present.hazard(rule, place, who)

    def endings(self, rule: str, who: str = "") -> Endings:
        """What would end a running rule, and what keeps it going."""
        return self._present.endings(rule, who)

    def patients(self, action: str) -> list[str]:
        """Those whom an action could help now. Nothing is changed."""
        return self._present.patients(action)

    def scenario(self, *steps: Mapping[str, object]) -> Scenario:
        """The game as it stands, secrets included, with a plan to forecast. Nothing is changed."""
        return self._present.scenario().then(*steps)

    def get_ready(self) -> None:
        """Translate the rules that the coming days can reach, so that no wait stops to do it."""
        self._present.get_ready()
