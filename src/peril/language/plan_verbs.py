"""Reading one step of a plan. The longer verbs are in `verbs`."""

from collections.abc import Callable
from functools import partial

from peril.language import formulas, schedules, vocabulary
from peril.language.called_checks import called_for, check_step
from peril.language.mentions import reached_from
from peril.language.pack import Pack
from peril.language.party import Sheet
from peril.language.plan_steps import Action, Ask, Order, PlanStep
from peril.language.procedures import NAMED, OUTSIDER, THEMSELVES
from peril.language.verbs import amounts, putting_off, running_rules, waiting
from peril.language.verbs.event_naming import event_names, with_names
from peril.language.verbs.written import VERBS, Written, verbs_in
from peril.language.who import read_character, read_who
from peril.syntax.documents import Node

__all__ = ["VERBS", "event_names", "read_plan_step", "verbs_in", "with_names"]


def read_plan_step(
    pack: Pack, party: tuple[Sheet, ...], node: Node, is_personal: bool = False
) -> list[PlanStep]:
    fields = node.fields({*VERBS, *(key for options in VERBS.values() for key in options)})
    verbs = verbs_in(fields)
    if len(verbs) != 1:
        raise node.error(f"each step of a plan has exactly one of {', '.join(VERBS)}")
    (verb,) = verbs
    for key, option in fields.items():
        if key not in (verb, *VERBS[verb]):
            raise option.error(f"'{verb}' takes no '{key}'")
    who, later = read_who(party, fields), partial(read_plan_step, pack, party, is_personal=True)
    return _READERS[verb](Written(pack, party, verb, fields[verb], fields, who, is_personal, later))


def _ask(step: Written) -> list[PlanStep]:
    question = formulas.formula(step.main)
    vocabulary.check_formula(step.pack, question)
    return [Ask(step.main.where, step.who, question)]


def _do(step: Written) -> list[PlanStep]:
    action, fields = step.pack.actions[step.main.choice("action", step.pack.actions)], step.fields
    given = fields.optional("with").fields(action.params, f"parameter of {action.id}")
    word = fields.text("by").lower()
    is_a_name = any(sheet.name.lower() == word for sheet in step.party)
    unnamed = word if word in (THEMSELVES, OUTSIDER) and not is_a_name else ""
    if unnamed == OUTSIDER and NAMED not in reached_from(step.pack, action.written):
        raise fields["by"].error(f"'{action.id}' has to be done by someone in the party")
    by = read_character(step.party, fields["by"]) if "by" in fields and not unnamed else None
    from_afar = fields.flag("from-afar")
    return [Action(step.main.where, step.who, action, given, by, unnamed, from_afar)]


def _call(step: Written) -> list[PlanStep]:
    check, subject = called_for(step.pack, step.main)
    given = step.fields.optional("with").pairs()
    return step.order(check_step(step.pack, check, subject, given, step.main), decree=False)


def _move(step: Written) -> list[PlanStep]:
    return [Order(step.main.where, step.who, schedules.moved(step.main))]


_READERS: dict[str, Callable[[Written], list[PlanStep]]] = {
    "start": running_rules.read_start,
    "stop": running_rules.read_stop,
    "change": running_rules.read_change,
    "end": running_rules.read_end,
    "next": running_rules.read_next,
    "do": _do,
    "call": _call,
    "wait": waiting.read_wait,
    "move": _move,
    "new-place": lambda step: [],
    "ask": _ask,
    "run": lambda step: step.order(step.main),
    "set": amounts.read_set,
    "add": amounts.read_add,
    "bonus": amounts.read_bonus,
    **dict.fromkeys(("damage", "heal"), amounts.read_harm),
    **dict.fromkeys(schedules.TIMINGS, putting_off.read_timed),
    **dict.fromkeys(schedules.REACTIONS, putting_off.read_reaction),
    "cancel": putting_off.read_cancel,
}
