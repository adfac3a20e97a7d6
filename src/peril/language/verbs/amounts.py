"""The verbs that change a number: a track, a stat, a store or a roll."""

from peril.errors import unknown
from peril.language import bonuses, formulas, timed_effects
from peril.language.expiries import refuse_negative
from peril.language.pack import Pack
from peril.language.params import SCORE_TYPES
from peril.language.plan_steps import Order, PlanStep
from peril.language.verbs.running_rules import retuned
from peril.language.verbs.written import Written
from peril.syntax.documents import Node, identifier
from peril.syntax.expressions.syntax import Dice


def read_bonus(step: Written) -> list[PlanStep]:
    lines, expiry = bonuses.read_bonus(step.pack, step.main), step.expiry()
    body = timed_effects.bonus(step.pack, lines, expiry, step.name(), step.main)
    return [*step.rehearsal_of(expiry), Order(step.main.where, step.who, body, decree=False)]


def read_add(step: Written) -> list[PlanStep]:
    if not (expiry := step.expiry()).typed:
        return read_set(step)
    amounts = {_adjustable(step.pack, key, n): n for key, n in _amounts(step).items()}
    body = timed_effects.changed(step.pack, amounts, expiry, step.name(), step.main)
    return [*step.rehearsal_of(expiry), Order(step.main.where, step.who, body, decree=False)]


def read_set(step: Written) -> list[PlanStep]:
    # A track moves with its maximum, so a value that is given for it must come second.
    amounts = {identifier(key): amount for key, amount in _amounts(step).items()}
    keys = sorted(amounts, key=lambda key: not key.endswith(".max"))
    return [change for key in keys for change in _set_one(step, key, amounts[key])]


def _set_one(step: Written, key: str, value: Node) -> list[PlanStep]:
    """`rule.name` belongs to a running rule, and `track.max` is a maximum."""
    owner, _, name = key.rpartition(".")
    if not owner or (owner in step.pack.tracks and name == "max"):
        return step.order({step.verb: {key: value}})
    if not (rule := step.pack.rules.get(owner)):
        maxima = (f"{track}.max" for track in step.pack.tracks)
        if owner in step.pack.tracks:
            raise unknown("value", key, (owner, *maxima), value.where)
        raise unknown("rule", owner, step.pack.rules, value.where)
    if name not in (known := (*rule.params, *rule.vars, *("remaining",) * bool(rule.lasts))):
        raise unknown(f"value of {rule.id}", name, known, value.where)
    if step.verb == "set" and name in rule.params:
        return [retuned(step, rule, {name: value})]
    change = {step.verb: {f"'{rule.id}'.{name}": value}}
    return step._replace(who=step.whom(rule)).order(change)


def _adjustable(pack: Pack, key: str, amount: Node) -> str:
    """The stat or track that a key names.

    Of a track that starts full, only the maximum can be meant.
    """
    on_sheet = (stat.param for stat in pack.stats.values() if stat.on_sheet)
    known = {param.id: param.id for param in on_sheet if param.type in SCORE_TYPES}
    known |= {name + ".max" * track.is_pool: name for name, track in pack.tracks.items()}
    return known[Node(key, amount.where).choice("stat or maximum", known)]


def _amounts(step: Written) -> dict[str, Node]:
    if not isinstance(step.main.value, dict) or not step.main.value:
        example = f"{step.verb}: {{{next(iter(step.pack.tracks), 'name')}: 5}}"
        raise step.main.error(f"'{step.verb}' needs a name and an amount, as in '{example}'")
    return step.main.value


def read_harm(step: Written) -> list[PlanStep]:
    """Damage of no stated type is of its track's usual type, so the game's rules see it."""
    named = [tag.choice("tag", step.pack.words) for tag in step.fields.optional("as").items()]
    changes = []
    for key, amount in _amounts(step).items():
        refuse_negative(amount)
        ids = map(identifier, key.split(",")) if step.verb == "damage" else ()
        tracks = [step.pack.tracks[name] for name in ids if name in step.pack.tracks]
        types = [kind for track in tracks for kind in track.damage_types]
        usual = types[:1] if {*types}.isdisjoint(named) else []
        if any(track.together for track in tracks) and formulas.formula(amount).contains(Dice):
            amount = Node(f"together({amount.text()})", amount.where)
        changes.append({step.verb: {key: amount}, "as": [*named, *usual] or None})
    return step.order(changes, decree=False)
