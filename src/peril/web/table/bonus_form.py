"""The form that gives a bonus or a penalty on rolls."""

from collections.abc import Awaitable

from peril.language.modifiers import leanings, switches_in, to_choose_among
from peril.language.roll_names import rolls_in
from peril.story.effects import picked
from peril.story.grammar import capital
from peril.syntax.expressions.syntax import Name
from peril.web.parts.forms import Values, choice, field, form
from peril.web.parts.tags import Live, Tag
from peril.web.screen import Screen
from peril.web.table.expiry_fields import ExpiryFields, endings_in
from peril.web.table.step_form import StepForm


def kinds_in(screen: Screen) -> dict[str, str]:
    """The label of each kind of bonus, by the words that it adds to the step."""
    pack, label = screen.book.pack, screen.names.label
    sized = {kind: label(kind) for kind in to_choose_among(pack)}
    plain = {"": "Bonus or penalty"} if leanings(pack) else {}
    return plain | sized | {kind: label(kind) for kind in switches_in(pack)}


def open_bonus(steps: StepForm) -> None:
    screen, kinds = steps.screen, kinds_in(steps.screen)
    switches = switches_in(screen.book.pack)

    def give(values: Values) -> Awaitable[None]:
        amount = "" if values["kind"] in switches else values.get("amount", "")
        step = {"bonus": f"{amount} {values['kind']} on {values['on']}".strip()}
        name = {"name": values["name"]} if values["name"] else {}
        return steps.take(steps.placed({**step, **name, **endings_in(values)}, values))

    def draw_amount(has_a_size: bool) -> None:
        if has_a_size:
            field("Amount", "amount", required=True, placeholder="+2 helps, and -2 hinders")

    def follow(values: Values) -> None:
        size.show(values["kind"] not in switches)
        endings.follow(values)

    rolls = [picked(screen.names, Name(tag)) for tag in rolls_in(screen.book.pack)]
    with screen.dialog.showing("Give a bonus or penalty", "filled", (steps.who, steps.verb)):
        with form(give, follow):
            with Tag("fields"):
                choice("Kind", "kind", kinds)
                size = Live(draw_amount, "part")
                field("On", "on", "", map(capital, rolls), required=True, placeholder=rolls[0])
                field("Name", "name", placeholder="Optional, such as the spell's")
            steps.who_field()
            endings = ExpiryFields(screen.book, length="Until it is cancelled")
            with Tag("fields"):
                steps.when_fields()
            steps.submit("Give it")
        size.show(next(iter(kinds)) not in switches)
