"""The form that stops an exposure, takes off gear or calls off something scheduled."""

from peril.game.endings import Endings, stoppable_first
from peril.language.rules import Rule
from peril.story.due import due_in
from peril.web.parts.forms import Values, choice, form, values_of
from peril.web.parts.tags import Live, Tag, button, note
from peril.web.table import endings
from peril.web.table.holders import MOST_ASKED, rules_on, who_has
from peril.web.table.rule_form import fill_in
from peril.web.table.step_form import StepForm
from peril.web.table.who import ticked


async def open_stop(steps: StepForm) -> None:
    """An exposure, a piece of gear or something scheduled. What will not stop says why."""
    screen = steps.screen
    now, rules = screen.now, screen.book.pack.rules
    placed = (hazard.rule for hazards in screen.places.values() for hazard in hazards)
    running = steps.planned.union(
        *(rules_on(now.status, name) for name in (*now.names, "")), placed
    )
    events = {due.event: due.text for due in due_in(screen.names, now.status) if due.event}
    offered_first = stoppable_first(screen.names, now.status, running & {*rules})
    labels = {("stop", rule): screen.names.label(rule) for rule in offered_first}
    labels |= {("cancel", event): f"{text} (scheduled)" for event, text in events.items()}
    choices = {" ".join(step): step for step in labels}
    options = {key: labels[step] for key, step in choices.items()}

    async def stop(values: Values) -> None:
        if action := values.get("action"):
            fill_in(steps, screen.book.entry(screen.book.pack.actions[action]), values)
            return
        verb, what = choices[values["what"]]
        place = {"place": values["place"]} if verb == "stop" and values["place"] else {}
        await steps.take(steps.placed({values.get("verb", verb): what, **place}, values))

    def draw(rule: Rule | None, ways: Endings | None) -> None:
        if rule is None or ways is None or ways.stop:
            steps.submit("Stop")
            return
        endings.account(screen, ways)
        with Tag("row pinned"):
            for verb, label in endings.verbs(rule, ways).items():
                button(label, style="primary", name="verb", value=verb)

    async def follow(values: Values) -> None:
        found = await _endings(steps, *choices[values["what"]], values)
        if not offered.is_deleted:
            offered.show(*found)

    if not options:
        with screen.dialog.showing("Stop"):
            note("Nothing is running or scheduled.")
        return
    everyone = (("who", name) for name in steps.who or now.names)
    first = await _endings(steps, *next(iter(choices.values())), values_of(everyone))
    with screen.dialog.showing("Stop", about=steps.verb), form(stop, follow):
        choice("What", "what", options)
        steps.who_field()
        with Tag("fields"):
            steps.place_field("For good in the place", "place", "Only for now")
            steps.when_fields()
        offered = Live(draw, "part")
        offered.show(*first)


async def _endings(
    steps: StepForm, verb: str, what: str, values: Values
) -> tuple[Rule | None, Endings | None]:
    """The best that anyone ticked can do, if they have it now."""
    screen = steps.screen
    is_running = verb == "stop" and not values.get("place")
    chosen = {"", *ticked(screen, values)}
    having = [name for name in who_has(screen, what) if is_running and name in chosen]
    each = await screen.consult(lambda g: [g.endings(what, n) for n in having[:MOST_ASKED]])
    best = max(each or (), key=lambda ways: (ways.stop, ways.end), default=None)
    return screen.book.pack.rules.get(what) if best else None, best
