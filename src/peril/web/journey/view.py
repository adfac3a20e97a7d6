"""The Journey view: where each of its panels goes, and what each is given."""

from functools import partial

from nicegui import background_tasks

from peril import Game
from peril.game.travel import stores_rule
from peril.language.routes import DELVING, JOURNEY
from peril.state.journeys import Journey as Account
from peril.state.journeys import Packed
from peril.state.weather import Weather
from peril.story import journeys
from peril.story.scenes import scenes_in
from peril.story.standing import present_clock
from peril.story.travel_days import Told, latest_day
from peril.web import jobs
from peril.web.background import in_worker
from peril.web.journey import animals, encounters, orders, route, stores, weather
from peril.web.journey.delving import Delving
from peril.web.journey.party import Traveller
from peril.web.parts import road
from peril.web.parts.tags import Cards, Live, Tag, button, heading, icon, note, span
from peril.web.screen import Screen
from peril.web.table import calendar, scenes, time
from peril.web.table.log import Log
from peril.web.table.rollers import open_rollers
from peril.web.table.rolls import Rolls
from peril.web.table.steps import StepDialog

_PURPOSE = (
    "Take the party across country, a day at a click. Peril rolls the weather, counts the miles,"
    " the food and the water, and stops when you are needed."
)
_FIRST_STEPS = (
    "Add a leg for each stretch of the way, set the stores, choose a pace, and set out. Before"
    " they go, Forecast the road tells you when they will arrive and what to pack. For a hexcrawl,"
    " add only the first leg now, and each of the others as they come to it."
)


class Journey:
    def __init__(self, screen: Screen, rolls: Rolls) -> None:
        self._screen = screen
        self._account: Account | None = None
        self._is_new = True  # it has yet to be shown
        self._commands: list[Tag] = []  # which wait while any question is open
        with Tag("journey"):
            with Tag("journey-head"):
                self._draw_head()
                self._banner = time.Banner(screen, rolls)
                self._delving = Delving(screen)
            with Tag("stack journey-way"):
                self._scenes = Live(partial(scenes.panel, screen), "scenes", tag="fieldset")
                self._commands.append(self._scenes)
                self._draw_route()
                self._party = Cards(partial(Traveller, screen))
            with Tag("stack journey-day"):
                with Tag("panel", tag="section", aria_label="The day") as self._day:
                    heading("The day")
                    self._telling = Live(_telling, "telling", aria_live="polite")
                self._log = Log(screen)
            with Tag("stack journey-camp"):
                self._draw_camp()
        screen.redraws.append(self._redraw)

    def _controls(self, style: str, label: str | None = None) -> Tag:
        self._commands.append(made := Tag(style, tag="fieldset", aria_label=label))
        return made

    def _draw_head(self) -> None:
        screen, steps = self._screen, StepDialog(self._screen)
        with Tag("now"):
            self._clock = Tag("clock", role="timer")
            self._date = button("Calendar", partial(calendar.open_calendar, screen), "link")
        with self._controls("row tools"):
            button("Add hazard", steps.hazard, sign="add")
            button("Action", steps.action, sign="healing")
            button("Dice", partial(open_rollers, screen), sign="casino")
            explore, about = partial(screen.follow, {"start": DELVING}), "A dungeon, turn by turn"
            self._explore = button("Explore", explore, sign="door_front", title=about)
            go_on = partial(screen.command, Game.next_day)
            self._next = button("Next day", go_on, "primary next-day", "east", data_repeats=True)

    def _draw_route(self) -> None:
        screen = self._screen
        with Tag("panel", tag="section", aria_label="The route") as self._route:
            with Tag("row spread"):
                heading("The route")
                self._forecast = button("Forecast the road", screen.forecast_the_road, "link")
            self._progress = Live(_progress, "stack progress")
            with self._controls("stack route"):
                self._legs = route.Legs(screen)
                with Tag("row"):
                    self._adding = Live(self._draw_adding, "part")
                    button(
                        "Encounters", partial(encounters.open_encounters, screen), sign="visibility"
                    )
                    button("Animals", partial(animals.open_animals, screen), sign="pets")

    def _draw_adding(self, is_first: bool) -> None:
        style = "primary" * is_first
        button("Add a leg", lambda: route.open_new(self._screen, self._account), style, "add")

    def _draw_camp(self) -> None:
        screen = self._screen
        with self._controls("panel", "Weather"):
            with Tag("row spread"):
                heading("Weather")
                self._week = button("The coming week", partial(weather.open_week, screen), "link")
            self._weather = Live(_weather, "part")
        with self._controls("panel", "Food and water") as self._stores_panel:
            with Tag("row spread"):
                heading("Food and water")
                button("Set the stores", self._set_stores, "link")
            self._stores = Live(stores.days_left, "days-left")
            self._amounts = span("", "hint")
        with self._controls("panel", "Pace and jobs"):
            with Tag("row spread"):
                heading("Pace and jobs")
                self._others = button("Other orders", self._other_orders, "link")
            self._setting_out = Live(partial(orders.setting_out, screen))
            self._orders = orders.Orders(screen)
            self._facts = Live(road.facts, "part")

    async def _set_stores(self) -> None:
        if rule := stores_rule(self._screen.book.pack):
            await stores.open_stores(self._screen, rule)

    def _other_orders(self) -> None:
        if self._account:
            orders.open_others(self._screen, self._account)

    def _redraw(self) -> None:
        screen = self._screen
        if screen.view != "Journey":
            return
        now, status = screen.now, screen.now.status
        has_begun, is_delving = (r in status["shared"]["running"] for r in (JOURNEY, DELVING))
        self._clock.say(present_clock(status))
        self._date.say(status.get("date", "Calendar"))
        for controls in (*self._commands, self._delving):
            controls.set(disabled=bool(status["questions"]))
        self._next.set(hidden=not has_begun or is_delving)
        self._explore.set(hidden=is_delving)
        self._banner.redraw()
        self._delving.redraw(is_delving)
        self._scenes.show(scenes_in(screen.names, status))
        self._route.set(hidden=is_delving)
        self._party.show_each({name: now.as_shown(name, screen.names) for name in now.listed})
        self._log.redraw()
        packed = self._show_stores(has_begun)
        records = now.records if has_begun else ()  # or all of them would be searched in vain
        told = latest_day(records, screen.cast, status["start_time"], now.sets_out)
        self._day.set(hidden=not has_begun or is_delving)
        self._telling.show(told)
        self._show(now.journey(screen.names), packed, screen.open_game.weather())

    def _show_stores(self, has_begun: bool) -> Packed | None:
        """Gives what is packed, if there are stores and no journey is counting them yet."""
        screen, rule = self._screen, stores_rule(self._screen.book.pack)
        self._stores_panel.set(hidden=not rule)
        if rule:
            self._amounts.say(journeys.amounts(screen.names, screen.now.status, rule.gauges))
        is_packing = rule and rule.id in screen.now.status["shared"]["running"] and not has_begun
        return screen.open_game.last_read(Game.packed) if is_packing else None

    def _show(self, account: Account | None, packed: Packed | None, today: Weather | None) -> None:
        if account and packed:
            account = {**account, **packed}
        self._account = account
        begun = account if account and account["progress"] != "not begun" else None
        has_route = bool(account and account["legs"])
        self._forecast.set(hidden=not has_route)
        self._adding.show(not has_route)
        if has_route and self._is_new:  # a route that is being laid out would soon be another
            background_tasks.create(in_worker(self._screen.open_game, jobs.foresee_the_road))
        self._is_new = False
        self._progress.show(account if has_route else None)
        self._legs.show_each(account["legs"] if account else [])
        self._weather.show(today)
        self._week.set(hidden=not today)
        self._stores.show(counted["stores"] if (counted := account or packed) else {})
        self._setting_out.show(self._screen.now.listed, has_route)
        self._setting_out.set(hidden=bool(begun))
        for part in (self._orders, self._others):
            part.set(hidden=not begun)
        self._facts.show(journeys.camp_facts(account) if account else [])
        if begun:
            self._orders.follow(begun)


def _progress(account: Account | None) -> None:
    if not account:
        note(_PURPOSE, "lead")
        note(_FIRST_STEPS)
        return
    road.progress(account)
    if secret := journeys.secret(account):
        _secret(f"{secret}.")


def _secret(text: str) -> None:
    with Tag("chip secret lost", title="The players do not know this"):
        icon("visibility_off")
        span(f"Secret: {text}")


def _weather(today: Weather | None) -> None:
    if today:
        road.weather(today)
    else:
        note("On a journey, it is rolled each day from the route's climate.")


def _telling(lines: list[Told]) -> None:
    for text, is_secret in lines:
        if is_secret:
            _secret(text)
        else:
            note(text, "")
    if not lines:
        note("Click Next day, and the day is told here, ready to read aloud.")
