"""What a card says of a character, a place or the party: what ails them and surrounds them."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Literal, NamedTuple, TypeAlias

from peril.machine.passes.pruning import reachable
from peril.state.status import Health, OwnSheet, Situation, Stores, rule_of
from peril.story.burdens import Burden, burdens
from peril.story.crowds import Count
from peril.story.grammar import capital, listed, people
from peril.story.levels import ranges
from peril.story.names import Names
from peril.story.time_left import Lasting, how_much_longer

Row: TypeAlias = tuple[str, str]  # a term, and what there is to say of it
Gravity: TypeAlias = Literal["benign", "ailment", "grave"]

_NUMBERED = "stage "


class Condition(NamedTuple):
    name: str
    text: str  # with its stages
    gravity: Gravity
    is_secret: bool = False
    cause: str = ""
    is_pressing: bool = False  # a wait stops for it, or for what it leads to

    def __str__(self) -> str:
        remarks = (self.cause and f"from {self.cause}", "secret" * self.is_secret)
        return self.text + (f" ({said})" if (said := "; ".join(filter(None, remarks))) else "")


class Running(NamedTuple):
    """A rule that is no condition, such as a hazard."""

    rule: str
    text: str
    is_quiet: bool


def stage_title(names: Names, part: str, rule: str) -> str:
    """Of a stage or a part, as a label has it."""
    return names.wording(part.removeprefix(_NUMBERED), rule).title or names.title(part, rule)


def stages_in(holder: Situation) -> dict[str, list[str]]:
    """Each running rule, with the stages that it is at, outermost first."""
    found: dict[str, list[str]] = {}
    for label in holder["running"]:
        stages = found.setdefault(rule := rule_of(holder, label), [])
        if label != rule and (stage := label.rpartition(": ")[2]) not in stages:
            stages.append(stage)
    return found


def staged(names: Names, title: str, rule: str, stages: list[str]) -> str:
    told = dict.fromkeys(stage_title(names, stage, rule) for stage in stages)
    return f"{title}: {', '.join(told)}" if told else title


def _listed_as(names: Names, rule: str) -> str:
    return names.pack.rules[rule].listed_as if _is_affliction(names, rule) else rule


def _is_affliction(names: Names, rule: str) -> bool:
    return rule in names.pack.rules.outlines and names.is_affliction(rule)


def _gravity(names: Names, condition: str) -> Gravity:
    outline = names.pack.rules.outlines.get(condition)
    switches = outline.switches if outline else frozenset()
    is_grave = outline and outline.kind == "condition" and switches & {"alert", "final"}
    return "benign" if "benign" in switches else "grave" if is_grave else "ailment"


def _presses(names: Names, condition: str) -> bool:
    outline = names.pack.rules.outlines.get(condition)
    if not outline or "benign" in outline.switches:
        return False
    return "alert" in outline.switches or bool(names.wording(condition).stakes)


def _with_time_left(text: str, rule: str, lasting: Sequence[Lasting]) -> str:
    """If a limit is on just what the text says, such as one value of a condition, that counts."""
    exact = [each for each in lasting if each.what == text]
    return ", ".join(filter(None, (text, how_much_longer(exact or lasting, rule))))


def sole_cause(holder: Situation, condition: str) -> str:
    """The rule that alone holds it, perhaps through other conditions. Blank if there is none."""
    held_by = holder["held_by"]
    roots = {name for name in reachable(held_by, [condition]) if not held_by.get(name)}
    return "" if roots == {condition} or len(roots) != 1 else roots.pop()


def summed_under(names: Names, holder: Situation, condition: str) -> Condition | None:
    """What is shown in its place, if it comes only of something such as sleep."""
    rule = sole_cause(holder, condition)
    return (
        Condition(rule, word, "benign") if rule and (word := names.wording(rule).leaves) else None
    )


def conditions(
    names: Names, sheet: Health, holder: Situation | None = None, lasting: Sequence[Lasting] = ()
) -> list[Condition]:
    """The gravest first. Stages, causes and secrets come from the GM's `holder`.

    The dead are shown with only their afflictions, which may have killed them.
    """
    stages = {_listed_as(names, r): (r, s) for r, s in stages_in(holder).items()} if holder else {}
    found: list[Condition] = []
    for name in sheet["conditions"]:
        if names.is_dead(sheet) and not (names.is_final(name) or names.is_affliction(name)):
            continue
        if holder and (summed := summed_under(names, holder, name)):
            if summed not in found:
                found.append(summed)
            continue
        title = names.filled(names.wording(name).reads, sheet["tracks"], name) or names.title(name)
        if value := sheet.get("condition_values", {}).get(name):
            title = f"{names.title(name)} {value}"
        text = staged(names, title, *stages.get(name, (name, [])))
        condition = Condition(name, text, _gravity(names, name), is_pressing=_presses(names, name))
        if holder:
            cause = listed([*map(names.title, holder["held_by"].get(name, ()))])
            is_secret = name not in holder["known"]["conditions"]
            # While another rule holds it, its own time limit does not say when it will end.
            rule = stages[name][0] if name in stages else name
            text = text if cause else _with_time_left(text, rule, lasting)
            condition = condition._replace(text=text, is_secret=is_secret, cause=cause)
        found.append(condition)
    return sorted(found, key=lambda each: ("grave", "ailment", "benign").index(each.gravity))


def believed(names: Names, sheet: Health, holder: Situation) -> str:
    """What the players take a secret for."""
    mistaken = (name for name in holder["known"]["conditions"] if name not in sheet["conditions"])
    return listed([*map(names.title, mistaken)])


def running(
    names: Names, holder: Situation, sheet: Health | None = None, lasting: Sequence[Lasting] = ()
) -> list[Running]:
    """All but the `sheet`'s conditions. Quiet stages are left out, and the dead's quiet rules."""
    found = []
    for rule, stages in stages_in(holder).items():
        if not (sheet and _listed_as(names, rule) in sheet["conditions"]):
            told = [s for s in stages if not names.wording(s.removeprefix(_NUMBERED), rule).quiet]
            wording, given = names.wording(rule), holder.get("given", {}).get(rule, {})
            title = names.filled(wording.reads, given, rule) or names.title(rule)
            if sheet and _is_affliction(names, rule) and not wording.quiet:
                told = told or stages[:1]  # its bare name would say that they have it
            text = _with_time_left(staged(names, title, rule, told), rule, lasting)
            found.append(Running(rule, text, wording.quiet and not told))
    shown = (each for each in found if not (each.is_quiet and names.is_dead(sheet)))
    return sorted(shown, key=lambda each: each.is_quiet)


def goes_without_saying(names: Names, each: Running, shared: Situation) -> bool:
    """Whether it is quiet and comes with something of the party's, as hunger does with stores."""
    test = (
        each.is_quiet and each.rule in names.pack.rules and names.pack.rules[each.rule].holds_while
    )
    return bool(test and any(name in shared["running"] for name in test.names()))


def gauges(names: Names, holder: Stores) -> dict[str, Row]:
    """Each by its id, with its label and its reading. One that reads nothing is left out."""
    return {
        gauge: (capital(gauge_title(names, gauge)), names.value(reading))
        for gauge, reading in holder["gauges"].items()
        if reading is not None
    }


def gauge_title(names: Names, gauge: str) -> str:
    """A reading does not say whose gauge it is, so any rule's wording for it will do."""
    entries = (key.rpartition(".") for key in names.pack.wording)
    return names.title(gauge, next((owner for owner, _, name in entries if name == gauge), ""))


def rows(
    names: Names,
    holder: Situation | OwnSheet,
    sheet: Health | None = None,
    lasting: Sequence[Lasting] = (),
) -> Iterator[Row]:
    """What a card says after its tracks and conditions, for a screen of text or a printed page."""
    if "running" in holder:
        if sheet and (name := believed(names, sheet, holder)):
            yield "Players see", capital(name)
        yield from _joined(
            "Under way", [r.text for r in running(names, holder, sheet, lasting) if not r.is_quiet]
        )
    else:
        yield from (("Feels", text) for text in holder["feels"])
    of_rules, of_gear = burdens(names, holder, sheet, sizes=True, lasting=lasting)
    yield from (("Effects", capital(str(burden))) for burden in of_rules)
    yield from _joined("Gear", gear(names, holder, of_gear, lasting))
    yield from gauges(names, holder).values()


def gear(
    names: Names,
    holder: Situation | OwnSheet,
    effects: list[Burden],
    lasting: Sequence[Lasting] = (),
) -> list[str]:
    """The pieces, and then what they do. A quiet piece goes unnamed if its effect is told."""
    told = {rule for effect in effects for rule in effect.rules if names.wording(rule).quiet}
    lent = {each.what: each.of for each in lasting if each.of in holder["gear"]}
    pieces = [names.title(p) for p in holder["gear"] if p not in (*told, *lent.values())]
    timed = (_with_time_left(what, piece, lasting) for what, piece in lent.items())
    does = (effect.text for effect in effects if effect.text not in lent)
    return [*filter(None, (listed(pieces), *timed, *does))]


def _joined(term: str, items: list[str]) -> list[Row]:
    return [(term, capital("; ".join(items)))] if items else []


def cases(names: Names, count: Count) -> Mapping[str, str]:
    """By condition, as in "bubonic plague 12"."""
    return {name: f"{names.title(name)} {many:,}" for name, many in count.conditions.items()}


def summary(names: Names, count: Count) -> str:
    return "; ".join(
        filter(
            None,
            (people(count.people), ranges(names, count), ", ".join(cases(names, count).values())),
        )
    )
