"""The Table view: where each of its panels goes, and what each is given."""

from functools import partial

from peril.language.called_checks import checks_of
from peril.story.cards import gauges, running
from peril.story.due import due_in
from peril.story.scenes import scenes_in
from peril.story.standing import present_clock
from peril.web.corrections import Corrections
from peril.web.parts.tags import Live, Tag, button, heading
from peril.web.screen import Screen
from peril.web.table import calendar, cards, fight, places, scenes, stores, time
from peril.web.table.due_next import due_next
from peril.web.table.harm import open_harm
from peril.web.table.log import Log
from peril.web.table.rollers import open_rollers
from peril.web.table.rolls import Rolls
from peril.web.table.steps import StepDialog

_ACTION = "Rest, treat someone, cast a spell, or do something else that the rules cover"
_CHECK = "Call for a save or a check, with all that bears on it"
_MOVE = "Send characters to another place, where they meet its hazards"
_STOP = "End a hazard or a condition, take off gear, or call off what is scheduled"


class Table:
    def __init__(self, screen: Screen, rolls: Rolls) -> None:
        self._screen = screen
        steps = StepDialog(screen)
        with Tag("table"):
            with Tag("time", tag="section", aria_label="The clock"):
                with Tag("now"):
                    self._clock = Tag("clock", role="timer")
                    self._date = button("Calendar", partial(calendar.open_calendar, screen), "link")
                with Tag("part", tag="fieldset") as waits:
                    time.controls(screen)
            with Tag("doing"):
                with Tag("row tools", tag="fieldset") as tools:
                    button("Add hazard", steps.hazard, "primary", "add")
                    button("Action", steps.action, sign="healing", title=_ACTION)
                    if checks_of(screen.book.pack):
                        button("Check", steps.check, sign="task_alt", title=_CHECK)
                    button("Move", steps.move, sign="directions_walk", title=_MOVE)
                    button("Places", partial(places.open_places, screen), sign="map")
                    button("Stop", steps.stop, sign="do_not_disturb_on", title=_STOP)
                    button("Harm", partial(open_harm, screen), sign="heart_broken")
                    button(
                        "Fight", partial(fight.open_initiative, screen), sign="sports_martial_arts"
                    )
                    button("Dice", partial(open_rollers, screen), sign="casino")
                self._banner = time.Banner(screen, rolls)
                self._fight = fight.FightBar(screen)
                Corrections(screen, can_put_away=True)
            with Tag("party", tag="section", aria_label="The party"):
                self._scenes = Live(partial(scenes.panel, screen), "scenes", tag="fieldset")
                self._party = cards.Party(screen)
                to_files = partial(screen.go_to, "Files")
                button("Add characters, or update their sheets", to_files, "link")
            with Tag("ahead"):
                with Tag("panel due", tag="section", aria_label="Due next"):
                    heading("Due next")
                    self._due = Live(partial(due_next, screen), "due-list", tag="fieldset")
                panel = partial(stores.panel, screen)
                self._stores = Live(panel, "panel stores", tag="section", aria_label="Stores")
            self._log = Log(screen)
        self._commands = waits, tools, self._fight, self._scenes, self._due
        screen.redraws.append(self._redraw)

    def _redraw(self) -> None:
        status = self._screen.now.status
        self._clock.say(present_clock(status))
        self._date.say(status.get("date", "Calendar"))
        for controls in self._commands:  # the game takes nothing else until it has its answers
            controls.set(disabled=bool(status["questions"]))
        self._banner.redraw()
        self._fight.show(status.get("fight"))
        self._scenes.show(scenes_in(self._screen.names, status))
        self._party.redraw()
        shared = {each.rule: each.text for each in running(self._screen.names, status["shared"])}
        self._stores.show(gauges(self._screen.names, status["shared"]), shared)
        self._due.show(due_in(self._screen.names, status), not status["clock"])
        self._log.redraw()
