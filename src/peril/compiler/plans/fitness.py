"""What stands between a character and being fit. A rule that is `benign` never does."""

from peril.compiler.character import scores, selectors, whereabouts
from peril.compiler.core import values
from peril.compiler.core.scope import Scope
from peril.compiler.events import harm
from peril.compiler.plans import report
from peril.language.rules import Rule
from peril.machine import terms
from peril.machine.terms import Term


def _ailments(scope: Scope) -> list[Rule]:
    rules = (instance.rule for instance in selectors.tagged(scope, "all"))
    return [rule for rule in rules if "benign" not in rule.switches]


def hindrances(scope: Scope) -> dict[str, Term]:
    """Conditions, afflictions, `unfit` rules and harmed tracks, and whether each applies.

    A track that counts down from no maximum is a store, such as money, so spending it is no harm.
    """
    ailing = {rule.listed_as for rule in _ailments(scope)}
    listed = {name: flag for name, flag in report.conditions(scope).items() if name in ailing}
    marked = (i for i in selectors.tagged(scope, "all") if "unfit" in i.rule.switches)
    listed |= values.possible((i.source.id, whereabouts.reaches(scope, i)) for i in marked)
    tracks = (name for name, track in scope.pack.tracks.items() if track.rises or track.high)
    return listed | {name: terms.less(0, scores.lost(scope, name).top) for name in tracks}


def reasons(scope: Scope) -> dict[str, Term]:
    """The hindrances that are worth naming. For the dead, that is only death."""
    alive = scope.kept_term(terms.negate(harm.is_final(scope)))
    fatal = {rule.listed_as for rule in _ailments(scope) if "final" in rule.switches}
    found = hindrances(scope).items()
    return {name: flag if name in fatal else terms.both(alive, flag) for name, flag in found}


def is_fit(scope: Scope) -> Term:
    return terms.negate(terms.any_of(hindrances(scope).values()))


def is_afflicted(scope: Scope) -> Term:
    """Whether the character has any affliction, even one that does not show yet."""
    afflictions = {rule.listed_as for rule in _ailments(scope) if rule.affliction}
    return terms.any_of(f for name, f in report.conditions(scope).items() if name in afflictions)
