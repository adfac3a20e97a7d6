"""Dialogs that each make one step of a plan: for the table now, or for a forecast."""

from collections.abc import Awaitable, Callable, Sequence
from functools import partial
from typing import Any, TypeAlias

from peril.language.params import Param
from peril.reference import Entry, Rulebook
from peril.web.forecast.risk import Risk
from peril.web.forms import Values, choice, field, form, given, named, parameter, ticks, values_of
from peril.web.jobs import Step
from peril.web.parts import Live, Tag, button, note, span, words
from peril.web.screen import Screen
from peril.web.sheets import track_name

Taker: TypeAlias = Callable[[Step], Awaitable[None]]

_MOST_FOUND, _MOST_PARAMETERS = 40, 4
_LATER = ("place", "timing")  # a risk is for those who meet the hazard, whenever they do
_TIMINGS = {
    "": "Now",
    "at": "At",
    "after": "After",
    "daily": "Daily at",
    "every": "Every",
    "when": "As soon as",
}


def entry_row(entry: Entry, pick: Callable[[], object]) -> None:
    with button("", pick, "entry"):
        Tag("", words(entry.id), "b")
        if entry.kind != "rule":
            span(entry.kind, "chip")
        span(entry.about, "hint")


class StepDialog:
    def __init__(self, screen: Screen, who: Sequence[str] = (), take: Taker | None = None) -> None:
        """Unless someone else is to `take` the step, it is carried out."""
        self._screen = screen
        self._who = [name for name in who if name]
        self._take = take or screen.follow
        self._verb = "Add to the plan" if take else ""

    def hazard(self) -> None:
        self._search("Add a hazard, condition or gear", ("rule", "condition", "gear"))

    def action(self) -> None:
        self._search("Take an action", ("action",))

    def _search(self, title: str, kinds: tuple[str, ...]) -> None:
        def found(word: str) -> list[Entry]:
            return [entry for entry in self._screen.book.ranked(word) if entry.kind in kinds]

        def draw(word: str) -> None:
            for entry in (entries := found(word))[:_MOST_FOUND]:
                entry_row(entry, partial(self.fill_in, entry))
            if more := len(entries[_MOST_FOUND:]):
                note(f"Type to search {more} more.")
            if not entries:
                note("Nothing matches. You can write a rule of your own under Homebrew.")

        def take_first(values: Values) -> None:
            for entry in found(values["word"])[:1]:
                self.fill_in(entry)

        with self._screen.dialog.showing(title, "tall"):
            with form(take_first, lambda values: results.show(values["word"])):
                field("Search", "word", type="search", autofocus=True)
            results = Live(draw, "list")
            results.show("")

    def fill_in(self, entry: Entry) -> None:
        screen, is_action = self._screen, entry.kind == "action"
        pack, now = screen.book.pack, screen.now
        params = (pack.actions[entry.id] if is_action else pack.rules[entry.id]).params

        def step_of(values: Values) -> Step:
            step: dict[str, Any] = {"do" if is_action else "start": entry.id}
            step |= {key: values[key] for key in ("by", "place", "stage") if values.get(key)}
            step |= {"with": arguments} if (arguments := given(values, "with ")) else {}
            return self._placed(step, values)

        def submit(values: Values) -> Awaitable[None]:
            return self._take(step_of(values))

        def preview(values: Values) -> None:
            if risk:
                risk.of([step_of(values_of(p for p in values.multi_items() if p[0] not in _LATER))])

        rule, risk = None if is_action else pack.rules[entry.id], None
        has_risk = entry.kind == "rule" and not self._verb
        with screen.dialog.showing(words(entry.id), "filled wide" if has_risk else "filled"):
            with form(submit, preview):
                note(entry.about)
                if rule and params and not rule.affliction and rule.id in self._running():
                    note("Where this is running already, a blank keeps its present value.", "hint")
                self._parameters([param for param in params.values() if param.type != "steps"])
                self._who_field()
                with Tag("fields"):
                    if rule is None:
                        helpers = {name: name for name in now.names}
                        choice("Done by", "by", {"": "Themselves"} | helpers)
                    elif rule.kind == "rule" and "shared" not in rule.switches:
                        self._place_field("Only in the place", "place", "Wherever they are")
                    if rule and rule.affliction and rule.stages:
                        choice("Begin at", "stage", {"": "The beginning"} | named(rule.stages))
                    self._when_fields()
                self._submit("Start" if rule else "Do it")
            if rule and has_risk:
                risk = Risk(screen, is_slow=bool(rule.affliction))
                preview(values_of(("who", name) for name in self._who or now.names))

    def _running(self) -> set[str]:
        status = self._screen.now.status
        sheets = [*status["characters"].values(), status["shared"]]
        return {label for sheet in sheets for label in (*sheet["running"], *sheet["gear"])}

    def _parameters(self, params: list[Param]) -> None:
        """Those that the GM must settle come first, and the rest are folded away."""
        params = sorted(params, key=lambda p: bool(p.default) and p.basis != "decision")
        with Tag("fields"):
            for param in params[:_MOST_PARAMETERS]:
                parameter(self._screen.book, param, f"with {param.id}")
        if others := params[_MOST_PARAMETERS:]:
            with Tag(tag="details"):
                Tag("", f"More: {', '.join(words(p.id).lower() for p in others)}", "summary")
                with Tag("fields"):
                    for param in others:
                        parameter(self._screen.book, param, f"with {param.id}")

    def move(self) -> None:
        def move(values: Values) -> Awaitable[None]:
            return self._take(self._placed({"move": values["to"]}, values))

        with self._screen.dialog.showing("Move"), form(move):
            self._place_field("To", "to")
            self._who_field()
            with Tag("fields"):
                self._when_fields()
            self._submit("Move")

    def stop(self) -> None:
        """An exposure, a piece of gear or something scheduled."""
        now, rules = self._screen.now, self._screen.book.pack.rules
        running = self._running().union(*now.places.values())
        events = sorted(now.events & {due["rule"] for due in now.status["due"]}) + now.reactions
        options = {f"stop {rule}": words(rule) for rule in sorted(running & {*rules})}
        options |= {f"cancel {event}": f"{words(event)} (scheduled)" for event in events}

        def stop(values: Values) -> Awaitable[None]:
            verb, _, what = values.get("what", "stop ").partition(" ")
            place = {"place": values["place"]} if verb == "stop" and values["place"] else {}
            return self._take(self._placed({verb: what, **place}, values))

        with self._screen.dialog.showing("Stop"), form(stop):
            choice("What", "what", options)
            self._who_field()
            with Tag("fields"):
                self._place_field("For good in the place", "place", "Only for now")
                self._when_fields()
            self._submit("Stop")

    def harm(self) -> None:
        with self._screen.dialog.showing("Harm or heal"):
            harm_form(self._screen.book, self._take, "", self._who, self._screen.now.names)

    def _who_field(self) -> None:
        names = self._screen.now.names
        ticks("Who", "who", names, self._who or names)

    def _place_field(self, label: str, name: str, blank: str = "") -> None:
        """A scenario may list the places. Otherwise any name makes one."""
        now = self._screen.now
        if not now.has_fixed_places:
            hint = blank or "Name a place"
            field(label, name, "", now.places, required=not blank, placeholder=hint)
            return
        options = {"": blank} if blank else {}
        for place, hazards in now.places.items():
            options[place] = words(place) + f" ({', '.join(hazards)})" * bool(hazards)
        choice(label, name, options)

    def _when_fields(self) -> None:
        with Tag("when-fields"):
            choice("When", "timing", _TIMINGS)
            field("Time", "time", placeholder="14:00, or 2 hours")
            track = next(iter(self._screen.book.pack.tracks), "")
            field("This is so", "test", placeholder=f"anyone {track} < 5")

    def _placed(self, step: dict[str, Any], values: Values) -> Step:
        if (who := values.getlist("who")) != self._screen.now.names:
            step |= {"who": who}
        if not (timing := values.get("timing")):
            return step
        return {timing: values["test" if timing == "when" else "time"], "then": [step]}

    def _submit(self, label: str) -> None:
        with Tag("row pinned"):
            button(self._verb or label, style="primary")


def harm_form(
    book: Rulebook, take: Taker, track: str, who: list[str], party: Sequence[str] = ()
) -> None:
    """With a `party`, the GM picks among them and among the tracks."""

    def change(values: Values) -> Awaitable[None]:
        amounts = {values.get("track", track): values["amount"]}
        return take({values["verb"]: amounts, "who": values.getlist("who") if party else who})

    with form(change):
        if party:
            ticks("Who", "who", party, who)
        with Tag("row end"):
            if not track:
                choice("Track", "track", {name: track_name(name) for name in book.pack.tracks})
            field("Amount", "amount", required=True, placeholder="7, or 2d6", autofocus=True)
            button("Damage", style="primary", name="verb", value="damage")
            button("Heal", name="verb", value="heal")
            button("Set", name="verb", value="set")
