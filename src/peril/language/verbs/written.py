"""One step of a plan as it was written, and the keys that each verb takes."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from peril.calendars.moments import Moment, read_moment
from peril.errors import located
from peril.language import schedules, steps, timed_effects
from peril.language.called_checks import check_step
from peril.language.expiries import ENDING_KEYS, Expiry, read_expiry
from peril.language.pack import Pack
from peril.language.party import Sheet
from peril.language.plan_steps import SHARED, Order, PlanStep, Rehearsal
from peril.language.rules import Rule
from peril.language.who import in_brief
from peril.syntax.documents import Fields, Node, identifier, node_of

PUT_OFF = (*schedules.TIMINGS, *schedules.REACTIONS)
VERBS: dict[str, tuple[str, ...]] = {
    "start": ("with", "who", "stage", "place", "afresh", *ENDING_KEYS),
    "stop": ("who", "place"),
    "do": ("with", "who", "by", "from-afar"),
    "call": ("with", "who"),
    "wait": (),
    "move": ("who",),
    "new-place": (),
    "ask": ("who",),
    "change": ("with", "who", "place"),
    "set": ("who",),
    **dict.fromkeys(("add", "bonus"), ("who", "name", *ENDING_KEYS)),
    **dict.fromkeys(("damage", "heal"), ("who", "as")),
    "end": ("who", "place"),
    "next": ("who", "stage"),
    "run": ("who",),
    **dict.fromkeys(PUT_OFF, ("then", "who", "name")),
    "cancel": ("who",),
}


def verbs_in(fields: Mapping[str, object]) -> list[str]:
    """The keys of a step that are verbs. Beside `start`, say, `every` is an option and no verb."""
    verbs = [key for key in fields if key in VERBS]
    return [verb for verb in verbs if not any(verb in VERBS[other] for other in verbs)]


class Written(NamedTuple):
    pack: Pack
    party: tuple[Sheet, ...]
    verb: str
    main: Node
    fields: Fields
    who: tuple[str, ...]
    is_personal: bool  # it is part of what one character does, on their own clock
    read_later: Callable[[Node], list[PlanStep]]  # reads a step that this one puts off

    def order(self, data: object, decree: bool = True) -> list[PlanStep]:
        body = steps.read_steps(node_of(data, self.main.where))
        return [Order(self.main.where, self.who, body, decree)]

    def name(self) -> str:
        """An event that a rule sets may have none, and goes by its timing and its first step."""
        first = [
            pair for n in self.fields.optional("then").items()[:1] for pair in n.fields().items()
        ]
        said = [
            pair for pair in self.fields.items() if pair[0] in (*PUT_OFF, "bonus", "for", "until")
        ] + first[:1]
        words = (
            f"{key} {node.value}" if isinstance(node.value, str) else key for key, node in said
        )
        return identifier(self.fields.text("name", timed_effects.as_a_name(" ".join(words))))

    def later(self) -> list[Node]:
        """The steps in `then`, which are for the same characters unless they say otherwise."""
        who, nodes = in_brief(self.party, self.who), self.fields["then"].items()
        return [node_of({"who": who, **node.fields()}, node.where) for node in nodes]

    def expiry(self) -> Expiry:
        return read_expiry(self.pack, self.fields)

    def rehearsal_of(self, expiry: Expiry) -> list[PlanStep]:
        """A save is first made later, but what is wrong with it must show now."""
        if not (save := expiry.save):
            return []
        made = check_step(self.pack, save.check, save.subject, save.given, self.main)
        (order,) = self._replace(who=self.who[:1]).order(made)
        return [Rehearsal(order.where, order.who, order)]

    def moment(self, text: str) -> Moment:
        with located(self.main.where):
            return read_moment(self.pack.calendar, text)

    def rule(self) -> str:
        return self.main.choice("rule", self.pack.rules)

    def whom(self, rule: Rule) -> tuple[str, ...]:
        """What is done to a shared rule is done once."""
        return SHARED if "shared" in rule.switches else self.who

    def near(self, rule: Rule) -> tuple[str, ...]:
        """A rule that places run is reached through those who are there, even if it is shared."""
        return self.who if "ambient" in rule.switches else self.whom(rule)
