"""What the players know a running rule as. An affliction is the GM's secret until its pack says."""

from functools import lru_cache

from peril.compiler.character import selectors
from peril.compiler.core.instances import NO_SOURCE, Instance
from peril.compiler.core.scope import Scope
from peril.compiler.core.values import NONE, Value, as_flag, named
from peril.language.pack import Pack
from peril.language.procedures import Procedure
from peril.language.schedules import TIMED
from peril.machine import terms
from peril.machine.terms import Term

SECRET = "secret"  # the tag of an action that its target does not notice

KNOWN = "what the players know it as"


def of(scope: Scope, instance: Instance) -> Value:
    rule = instance.rule
    if rule.known_as:
        return instance.variable(KNOWN).read()
    if TIMED in rule.tags and not instance.within:  # its own name would tell a save's difficulty
        return named(TIMED)
    is_open = instance.is_whole and not (rule.affliction or rule.is_unannounced)
    return named(rule.listed_as) if is_open else NONE


def of_source(scope: Scope) -> Value:
    """What the players know the rule as that the step in hand belongs to."""
    if scope.instance is None or scope.instance.source != scope.source:
        return NONE
    return of(scope, scope.instance.root)


def is_felt(scope: Scope, holder: Instance) -> Term:
    """Whether a holder's effects count. In the players' view, they count only if it is known."""
    root, rule = holder.root, holder.root.rule
    is_hidden = "hidden" in rule.switches and "always" not in rule.switches
    if not (rule.affliction or rule.known_as or is_hidden):
        return True
    scope.draft.secrets_felt += 1
    return not scope.limits.as_known or as_flag(of(scope, root))


def may_ask(scope: Scope) -> Term:
    """Whether a player can be asked to roll here without learning a secret."""
    if scope.source == NO_SOURCE:
        return True
    rule = scope.instance.root.rule if scope.instance else None
    if rule and "always" in rule.switches and not ("hidden" in rule.switches or rule.known_as):
        return True
    if rule and rule.affliction:  # an open action may also reach one that is still a secret
        return as_flag(of_source(scope))
    return terms.either(scope.occasion.openly, as_flag(of_source(scope)))


@lru_cache(maxsize=8)
def _telling_names(pack: Pack) -> set[str]:
    afflictions = (item for item in pack.rules.outlines.items() if item[1].is_affliction)
    return {"running", *(tag for name, outline in afflictions for tag in (name, *outline.tags))}


def needs_an_affliction(scope: Scope, action: Procedure) -> bool:
    needs = action.needs.names() if action.needs else []
    return not _telling_names(scope.pack).isdisjoint(scope.build.names_reached(needs))


def is_open(scope: Scope, action: Procedure) -> Term:
    """An action that needs an affliction would betray one, unless one is known already."""
    if not scope.build.live or SECRET in action.tags:
        return False
    if not needs_an_affliction(scope, action):
        return True
    suffered = (i for i in selectors.tagged(scope, "all") if i.rule.affliction)
    return scope.kept_term(
        terms.any_of(terms.both(i.active, as_flag(of(scope, i))) for i in suffered)
    )
