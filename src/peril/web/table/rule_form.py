"""The form that starts a hazard, imposes a condition, puts on gear or takes an action."""

from functools import partial
from typing import Any

from peril.language.procedures import Verb
from peril.language.rules import Rule
from peril.language.timed_effects import why_it_cannot_last
from peril.reference import Entry
from peril.story.cards import stage_title
from peril.story.grammar import capital, listed, some_of
from peril.web.forecast.risk import Risk
from peril.web.jobs import Step
from peril.web.parts.forms import Values, choice, form, given, values_of
from peril.web.parts.parameters import description, parameters
from peril.web.parts.tags import Live, Tag, note
from peril.web.table import blanks
from peril.web.table.expiry_fields import ExpiryFields, endings_in
from peril.web.table.holders import rules_on, who_has
from peril.web.table.step_form import StepForm
from peril.web.table.who import doer_field, ticked, who_field

_LATER = ("place", "timing")  # a risk is for those who meet the hazard, whenever they do
_WHEN = ("timing", "time", "test")
_OPTIONS = ("by", "from-afar", "place", "stage")
_VERBS = {"action": "Do it", "gear": "Put on"}


def fill_in(steps: StepForm, entry: Entry, begun: Values | None = None) -> None:
    """Who and when may have been `begun` in another form."""
    screen, is_action = steps.screen, entry.kind == "action"
    pack, now = screen.book.pack, screen.now
    thing: Rule | Verb = pack.actions[entry.id] if is_action else pack.rules[entry.id]
    rule, risk = None if is_action else pack.rules[entry.id], None
    endings: ExpiryFields | None = None
    is_choosy = any(param.running for param in thing.params.values())
    if begun is None:
        begun = values_of(("who", name) for name in steps.who or now.names)

    def kept(values: Values) -> dict[str, str]:
        if rule and (place := values.get("place")):
            return blanks.in_place(screen, rule, place, ticked(screen, values))
        return blanks.on_them(screen, rule, ticked(screen, values)) if rule else {}

    def step_of(values: Values, arguments: dict[str, str]) -> Step:
        step: dict[str, Any] = {"do" if is_action else "start": entry.id}
        step |= {key: values[key] for key in _OPTIONS if values.get(key)}
        step |= endings_in(values)
        return steps.placed(step | ({"with": arguments} if arguments else {}), values)

    def lacking(values: Values) -> list[str]:
        """The labels of the blanks that nothing stands in for."""
        settled = {*kept(values), *given(values, "with ")}
        needed = (p.id for p in screen.book.parameters(thing) if p.default is None)
        return [screen.names.label(name, entry.id) for name in needed if name not in settled]

    async def submit(values: Values) -> None:
        # A place's hazard is replaced whole, so the step must give what the blanks stand for.
        is_replaced = rule and values.get("place") and "ambient" not in rule.switches
        arguments = (kept(values) if is_replaced else {}) | given(values, "with ")
        if mixed := [name for name, value in arguments.items() if value == blanks.DIFFERS]:
            label = screen.names.label(mixed[0], entry.id)
            screen.tell(f"{label} differs between them there. Type it, or tick fewer.")
            return
        if risk and not values.get("timing") and (empty := lacking(values)):
            screen.tell(f"Fill in {listed(empty)} first.")
            return
        await steps.take(step_of(values, arguments))

    def follow(values: Values) -> None:
        in_force, is_placed = kept(values), bool(values.get("place"))
        patients = ticked(screen, values) if is_choosy else ()
        running = {name for who in patients for name in rules_on(screen.now.status, who)}
        fields.show(thing, in_force, is_placed and bool(in_force), running)
        if endings:
            endings.follow(values)
        if risk:
            there = {k: v for k, v in in_force.items() if is_placed and v != blanks.DIFFERS}
            here = values_of(pair for pair in values.multi_items() if pair[0] not in _LATER)
            step = step_of(here, there | given(values, "with "))
            risk.wait_for(lacking(values))
            risk.of([{**step, "afresh": True} if is_placed else step])

    has_risk = entry.kind == "rule" and not steps.verb
    style = "filled wide" if has_risk else "filled"
    with screen.dialog.showing(screen.names.label(entry.id), style, (steps.who, steps.verb)):
        with form(submit, follow):
            fields = Live(partial(_parameter_fields, steps), "part")
            who_field(screen, ticked(screen, begun))
            if rule and not why_it_cannot_last(pack, rule):
                endings = ExpiryFields(screen.book, "shared" in rule.switches)
            with Tag("fields"):
                if rule is None:
                    patients = ticked(screen, begun) or now.names
                    doer_field(screen, entry.id, patients, begun.get("by", ""))
                    if len(screen.places) > 1:
                        choice("From afar", "from-afar", {"": "No", "yes": "Allow it"})
                elif rule.kind == "rule" and rule.can_have_a_place:
                    steps.place_field("Only in the place", "place", "Wherever they are")
                if rule and rule.affliction and rule.stages:
                    choice("Begin at", "stage", _stages(steps, rule))
                steps.when_fields(**{key: begun.get(key, "") for key in _WHEN})
            steps.submit(_VERBS.get(entry.kind, "Start"))
        if rule and has_risk:
            risk = Risk(screen, is_slow=bool(rule.affliction))
        follow(begun)


def _stages(steps: StepForm, rule: Rule) -> dict[str, str]:
    titles = {stage: stage_title(steps.screen.names, stage, rule.id) for stage in rule.stages}
    return {"": "The beginning"} | {stage: capital(title) for stage, title in titles.items()}


def _parameter_fields(
    steps: StepForm, thing: Rule | Verb, in_force: dict[str, str], there: bool, running: set[str]
) -> None:
    screen = steps.screen
    description(screen.book, thing, in_force)
    if there:
        note("The place has this already, and a blank keeps its value there.", "hint")
    elif in_force:
        note("Where this is running already, a blank keeps its present value.", "hint")
    elif isinstance(thing, Rule) and thing.affliction and (ill := who_has(screen, thing.id)):
        again = "Starting it again is a new exposure. To change it, click its chip."
        note(f"This is running on {some_of(ill) or 'everyone'}. {again}", "hint")
    elif any(param.default for param in screen.book.parameters(thing)):
        note("Fill in only what differs. A blank takes the faint value.", "hint")
    params = screen.book.narrowed(screen.book.parameters(thing), running)
    parameters(screen.book, params, "with ", in_force, of=thing.id)
