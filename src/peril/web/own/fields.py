"""The form for an affliction: how it is caught, what it does, and how it ends."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import AbstractContextManager, contextmanager

from peril.homebrew.own import Filling
from peril.homebrew.own.filling import STAGES, UNTIED
from peril.story.grammar import capital
from peril.web.own.controls import Controls
from peril.web.own.rows import LENGTHS, MOMENTS, Lists
from peril.web.parts.forms import Values, entry, hint_list
from peril.web.parts.tags import Tag, heading, span

SHAPES = {
    "disease": "Disease",
    "poison": "Poison",
    "trap": "Trap",
    "hazard": "Repeating hazard",
    "curse": "Curse",
    "attack": "Creature's attack",
}
_COURSES = {
    "up-and-down": "Check: back a stage, or on a stage",
    "end-or-worsen": "Check: cured, or on a stage",
    "in-order": "No check: on to the next stage",
}
_USUAL_LENGTHS = (
    "1 round",
    "1 minute",
    "10 minutes",
    "1 hour",
    "8 hours",
    "1 day",
    "1d4 days",
    "1 week",
)
_STAGED = ("disease", "curse", "poison")
_SUDDEN = ("poison", "trap", "hazard", "attack")
_SHOW_ALL = "show all"


class Fields:
    """Each shape shows the fields that it usually needs, and any that has something in it."""

    def __init__(self, filling: Filling, remove: Callable[[str], None]) -> None:
        self._filling, self._menu = filling, filling.menu
        self._shows_all = False
        self._controls = controls = Controls(filling)
        self._lists = Lists(controls, remove, lambda: self._shows_all)
        hint_list(LENGTHS, _USUAL_LENGTHS)
        hint_list(MOMENTS, (*_USUAL_LENGTHS, *(each.title for each in self._menu.moments.values())))
        with Tag("fields"):
            controls.text("Name", "name", placeholder="such as Marsh fever")
            controls.choice("It is a", "shape", SHAPES)
        self._caught()
        self._does()
        self._ends()
        with Tag("fields"):
            controls.text("What players notice", "notices", placeholder="such as a burning thirst")
            controls.text("Your own description", "about")
        with Tag("row"), Tag("tick", tag="label"):
            entry(_SHOW_ALL, "yes", type="checkbox")
            span("Show every field")

    def take(self, values: Values) -> None:
        self._shows_all = _SHOW_ALL in values
        self._filling.update(dict.fromkeys(self._controls.ticks, "") | dict(values))

    def follow(self, faults: Mapping[str, str]) -> None:
        self._lists.follow()
        self._controls.follow(faults)

    def _usual(self, shapes: tuple[str, ...], *paths: str) -> AbstractContextManager[Tag]:
        """For those shapes, and whenever something is typed under any of the paths."""
        filling = self._filling
        return self._controls.shown_if(
            lambda: (
                self._shows_all
                or filling.values["shape"] in shapes
                or not all(map(filling.is_blank, paths))
            )
        )

    @contextmanager
    def _section(self, title: str) -> Iterator[None]:
        with Tag("panel", tag="section", aria_label=title):
            heading(title)
            yield

    def _check(self, path: str, label: str, blank: str, again: str = "") -> None:
        if check := self._menu.check:
            stats = {stat: capital(title) for stat, title in check.stats.items()}
            self._controls.choice(label, f"{path}.stat", stats | {"": blank})
            if check.difficulty:
                title = again + check.title if again else capital(check.title)
                usual = "" if again or check.usual is None else str(check.usual)
                self._controls.text(title, f"{path}.dc", placeholder=usual)
            with self._usual((), f"{path}.times"):
                self._controls.text("Times in a row", f"{path}.times", placeholder="once")

    def _caught(self) -> None:
        controls, check = self._controls, self._menu.check
        with self._section("How it is caught"):
            with Tag("fields"):
                self._check("check", capital(check.kind) if check else "", "None: it always works")
                with self._usual(_STAGED, "onset"):
                    controls.text(
                        "Delay before it starts", "onset", list=LENGTHS, placeholder="none"
                    )
                with self._usual(("hazard",), "every"):
                    controls.text(
                        "Strikes every", "every", list=MOMENTS, placeholder="such as 1 hour"
                    )
                with self._usual(("trap",), "spot_dc", "disarm_dc"):
                    controls.text("To spot it", "spot_dc")
                    controls.text("To disarm it", "disarm_dc")
                with self._usual((), "only_if"):
                    controls.text("First ask the GM", "only_if", placeholder="Did it draw blood?")
                with self._usual((), "own_level"):
                    controls.text("Its level", "own_level")
            with Tag("row"):
                for trait, title in self._menu.traits.items():
                    with self._usual((), f"traits.{trait}"):
                        controls.tick(capital(title), f"traits.{trait}")

    def _does(self) -> None:
        controls, lists = self._controls, self._lists
        with self._section("What it does"):
            with self._usual(("attack",), "always"):
                lists.effects("At once, whatever is rolled", "always")
            with self._usual(_SUDDEN, "failure"):
                lists.effects("On a failure", "failure")
            with self._usual(_SUDDEN, "half_on_success"), Tag("row"):
                controls.tick("Half damage on a success", "half_on_success")
            with self._usual((), "bad_failure"):
                lists.effects("On a bad failure, as well", "bad_failure")
                with Tag("fields"):
                    controls.text("A bad failure is one by", "margin")
            if self._menu.check and self._menu.check.doubles:
                with self._usual((), "by_degree"), Tag("row"):
                    label = "A bad failure is a critical one, and has only its own effects"
                    controls.tick(label, "by_degree")
            with self._usual((), "success"):
                lists.effects("On a success", "success")
            with self._usual(_STAGED, STAGES):
                lists.stages()

    def _ends(self) -> None:
        controls, lists = self._controls, self._lists
        conditions = self._menu.kinds["condition"].choices
        repeat = ("repeat.every", "repeat.check", "repeat.failure", "repeat.success")
        with self._section("How it ends"):
            with Tag("fields"):
                with self._usual(("disease", "curse"), STAGES):
                    controls.choice("After each stage", "course", _COURSES)
                controls.text("It lasts at most", "duration", list=MOMENTS, placeholder="no limit")
                with self._usual(("poison", "attack"), *repeat):
                    controls.text(
                        "Check again every", "repeat.every", list=MOMENTS, placeholder="never"
                    )
                with self._usual((), *repeat):
                    self._check("repeat.check", "That check", "The same as the first", "Its ")
                    controls.text("Successes that end it", "repeat.successes")
                with self._usual((), "tied_to"):
                    ties = {"": "As is usual", UNTIED: "No condition"}
                    ties |= {name: capital(title) for name, title in conditions.items()}
                    controls.choice("It ends with the cure of", "tied_to", ties)
            with self._usual((), *repeat):
                with Tag("row"):
                    controls.tick("The successes must be in a row", "repeat.in_a_row")
                lists.effects("Each time that check is failed", "repeat.failure")
            with self._usual((), "repeat.success"):
                lists.effects("Each time that check is passed", "repeat.success")
            with self._usual((), "afterwards"):
                lists.effects("Once it has ended", "afterwards")
