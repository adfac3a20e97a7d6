"""Why someone never gets fit."""

from collections.abc import Mapping
from typing import TYPE_CHECKING

from peril.forecasts.glossary import Glossary, Gravity
from peril.forecasts.phrases import CERTAIN, RARE, figure, often
from peril.machine import ir
from peril.machine.ir import Note, Program
from peril.odds.chances import Chance
from peril.story.grammar import capital, listed, of_one, some_of

if TYPE_CHECKING:
    from peril.forecasts.times import Recovery

_MOST_REASONS, _MOST_TOLD = 2, 3
_NO_HEALING = "Nothing in this plan heals anyone, so add rest or treatment."
_NEVER_AT_ONCE = "Each is fit at times, but an illness returns, or they are never fit together."


def anything_heals(program: Program) -> bool:
    """A program has only what its plan can reach."""
    statements = (s for block in (*program.steps, *program.bodies.values()) for s in ir.walk(block))
    return any(isinstance(statement, Note) and statement.kind == "heal" for statement in statements)


def why_not(recovery: "Recovery") -> list[str]:
    """A sentence for each of the few who most often keep the party from being fit."""
    glossary, alike = recovery.glossary, dict[tuple[str, ...], list[str]]()
    own = {who: left for who, left in recovery.hindrances.items() if who in recovery.listed}
    for who in sorted(own, key=lambda who: -max(each.chance for each in own[who].values())):
        if reasons := _reasons(glossary, own[who]):
            alike.setdefault(reasons, []).append(who)
    said = [_sentence(who, reasons) for reasons, who in alike.items()]
    for group, left in recovery.hindered.items():
        chief = max(left, key=left.__getitem__)
        said.append(
            capital(f"about {figure(left[chief])} of the {group} group {_verb(glossary, chief)}.")
        )
    names = set[str]().union(*own.values(), *recovery.hindered.values())
    is_unhealed = not recovery.can_heal and not names.isdisjoint(glossary.tracks)
    return (said[:_MOST_TOLD] or [_NEVER_AT_ONCE]) + [_NO_HEALING] * is_unhealed


def _sentence(who: list[str], reasons: tuple[str, ...]) -> str:
    subject = some_of(who) if who[_MOST_TOLD:] else listed(who)
    return f"{subject} {', and '.join(reasons if who[1:] else map(of_one, reasons))}."


def _reasons(glossary: Glossary, left: Mapping[str, Chance]) -> tuple[str, ...]:
    """The chief reasons, each as it is said of several, such as "die 50% of the time"."""
    likeliest = sorted(left, key=lambda name: -left[name].chance)
    # A chance that is just the same as another is that of one thing under two names.
    distinct = {
        name if left[name].chance >= CERTAIN else left[name].chance: name
        for name in reversed(likeliest)
    }
    likeliest = [name for name in likeliest if name in distinct.values()][:_MOST_REASONS]
    return tuple(
        _verb(glossary, name) + f" {often(left[name])}" * (left[name].chance < CERTAIN)
        for name in likeliest
        if left[name].chance >= RARE
    )


def _verb(glossary: Glossary, name: str) -> str:
    if track := glossary.tracks.get(name):
        return (
            f"still have {track.title}" if track.harm > 0 else f"are still short of {track.title}"
        )
    title, state, gravity, *_ = glossary.conditions[name]
    if gravity == Gravity.FATAL:
        return "die"
    return f"are still {title}" if state == title else f"still have {title}"
