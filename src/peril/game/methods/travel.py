"""The weather and the journey."""

from collections.abc import Mapping

from peril.game import journeys, players, weather
from peril.game.methods.opened import Opened
from peril.game.recorder import Report
from peril.language.routes import JOURNEY
from peril.state.journeys import Journey, Packed
from peril.state.weather import Outlook, Weather


class TravelMethods(Opened):
    def weather(self, who: str = "") -> Weather | None:
        """Today's weather where that character is, as players may know it, if there is any."""
        return next(map(weather.for_players, self.weather_ahead(0, who)), None)

    def weather_ahead(self, days: int = 7, who: str = "") -> list[Outlook]:
        """Today and so many more days, in the present climate. It is the GM's secret."""
        present = self._present
        return weather.days_from_today(present.edition, present.turn, days, who)

    def overrule_weather(
        self,
        day: int | str = "today",
        *,
        sky: str | None = None,
        high: int | None = None,
        low: int | None = None,
        kph: int | None = None,
        as_rolled: bool = False,
    ) -> Report:
        """`day` is its number, or such as "tomorrow" or "3 March". Degrees are Celsius.

        What is left out stays as it was, unless the day is to be `as_rolled` again.
        """
        said = {"sky": sky, "high": high, "low": low, "kph": kph, "as-rolled": as_rolled or None}
        present = self._present
        return self.follow(weather.overruling(present.edition, present.turn, day, said))

    def journey(self, as_player: str | None = None) -> Journey | None:
        """The route with the party's place on it, the jobs and the stores. None, if there is none.

        A player is given what the party believes.
        """
        present = self._present
        account = journeys.account(present.turn, present.edition.cast.names)
        if account and account["progress"] == "not begun":
            account = {**account, **present.packed()}
        if account and as_player is not None and present.turn.named(as_player):
            return players.journey_for(account)
        return account

    def packed(self) -> Packed:
        """How long the food and the water would last and what they weigh, even with no route."""
        return self._present.packed()

    def set_journey(self, orders: Mapping[str, object] | None = None) -> Report:
        """Begin the journey or change it, as in set_journey({"pace": "slow", "lookout": "Ada"})."""
        return self.follow({"start": JOURNEY} | ({"with": orders} if orders else {}))

    def next_day(self, through: bool = False) -> Report:
        """A day's travel and the night after it. If it stops for the GM, call it again to go on."""
        return self._recorder.play(lambda turn: journeys.next_day(turn, not through))

    def dungeon_turn(self) -> Report:
        """One turn of exploring, in which lights and spells burn down."""
        return self._recorder.play(journeys.dungeon_turn)

    def has_leg(self, name: str) -> bool:
        return journeys.has_leg(self._file.head(), name)

    def add_leg(
        self, name: str, given: Mapping[str, object], position: int | None = None
    ) -> Report:
        """As in add_leg("the fens", {"terrain": "swamp", "miles": 36}). By default it goes last.

        With a blank name, it is called after its terrain.
        """
        return self._recorder.play(lambda turn: journeys.add_leg(turn, name, given, position))

    def change_leg(
        self, name: str, given: Mapping[str, object], position: int | None = None
    ) -> Report:
        return self._recorder.play(lambda turn: journeys.change_leg(turn, name, given, position))

    def move_leg(self, name: str, position: int) -> Report:
        """Positions count from 1, among all the legs that `journey` lists."""
        return self.change_leg(name, {}, position)

    def drop_leg(self, name: str) -> Report:
        return self._recorder.play(lambda turn: journeys.drop_leg(turn, name))
