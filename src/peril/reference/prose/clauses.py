"""The steps that are said in one clause, such as "lose 1d6 HP"."""

from collections.abc import Mapping

from peril.language import steps
from peril.language.params import Param
from peril.language.procedures import Check
from peril.language.rules import VALUE, Rule
from peril.reference.prose import constants
from peril.reference.prose.constants import (
    FALSE,
    NONE,
    ONE,
    TRUE,
    Unknown,
    is_plain,
    truth_of,
    words_of,
)
from peril.reference.prose.phrases import Phrases
from peril.reference.prose.scope import Bound, Handed, Scope
from peril.reference.prose.sentences import Bookkeeping
from peril.story.grammar import listed
from peril.story.names import NOTHING
from peril.syntax.documents import Node
from peril.syntax.expressions.syntax import (
    Binary,
    Listing,
    Member,
    Name,
    Number,
    Quoted,
    Tree,
    Unary,
)


def harm(say: Phrases, scope: Scope, step: steps.Change) -> str:
    """Damage, healing, or a reduction to some level."""
    kinds_of = scope.words(step.tags.tree) if step.tags else NONE
    each = kinds_of.items if isinstance(kinds_of, Listing) else (kinds_of,)
    tags = [word for item in each for word in words_of(item) or ()]
    said: dict[str, list[str]] = {}
    for key, formula in step.amounts:
        which, amount = scope.words(key.tree), scope.value(formula.tree)
        for target in which.items if isinstance(which, Listing) else (which,):
            track = scope.pack.tracks.get(target.word) if isinstance(target, Quoted) else None
            rises, title = bool(track and track.rises), say.operand(target)
            if step.verb == "reduce":
                said.setdefault("rise to" if rises else "drop to", []).append(
                    _points(say, target, amount)
                )
            elif truth_of(amount) is not False:
                gaining = "gain" if rises else "regain"
                verb = gaining if rises == (step.verb == "damage") else "lose"
                kinds = [say.names.title(t) for t in tags if track and t in track.damage_types]
                points = _points(say, target, amount) if track else f"{say.operand(amount)} {title}"
                said.setdefault(verb, []).append(points + f" ({listed(kinds)})" * bool(kinds))
    return listed([f"{verb} {listed(amounts)}" for verb, amounts in said.items()])


def _points(say: Phrases, track: Tree, amount: Tree) -> str:
    title, said = say.amount(track), say.amount(amount)
    if isinstance(track, Quoted) and is_plain(amount):
        return say.names.amount(track.word, said)
    return said if said.endswith(f"of maximum {title}") else f"{title} equal to {said}"


def change(say: Phrases, scope: Scope, verb: str, key: Tree, value: Tree, of: str) -> str:
    """A `set` or an `add`. A variable that nothing else tells of is the rule's own affair."""
    target = scope.value(key.items[0] if isinstance(key, Listing) and key.items else key)
    if isinstance(key, Name) and key.id in scope.bound:
        target = target if isinstance(target, Unknown) else scope.unknown(key.id)
    stat = scope.pack.stats.get(target.id) if isinstance(target, Name) else None
    is_private = isinstance(target, Unknown) or (stat and not stat.on_sheet)
    is_raised = isinstance(target, Unknown) and value == TRUE
    if is_raised and (worded := say.names.filled(say.names.wording(str(target), of).reads, {})):
        return "" if worded == NOTHING else worded
    if stat and stat.on_sheet and value in (TRUE, FALSE):
        return f"they are {'now' if value == TRUE else 'no longer'} {say.amount(target)}"
    if target == value or (is_private and str(target) not in say.mentioned):
        return ""
    said = _changed(say, verb, target, value)
    return Bookkeeping(said) if is_private else said


def _changed(say: Phrases, verb: str, target: Tree, value: Tree) -> str:
    if target == Name("remaining") and verb == "set":
        return f"it goes on for {say.amount(value)} from then"
    if target == Name("passed"):
        return f"it counts as a {'pass' if truth_of(value) else 'failure'}"
    if (
        verb == "set"
        and isinstance(value, Binary)
        and value.operator in ("+", "-")
        and value.left == target
    ):
        verb, value = "add", value.right if value.operator == "+" else constants.minus(value.right)
    what = say.amount(target)
    if verb == "set":
        for sign, said in (("//", f"halve {what}, rounding down"), ("*", f"double {what}")):
            if value == Binary(sign, target, constants.whole(2)):
                return said
        if value in (TRUE, FALSE) and not isinstance(target, Member):
            return f"it {'now' if value == TRUE else 'no longer'} counts as {say.test(target)}"
        return f"set {what} to {say.amount(value)}"
    if isinstance(value, Unary) or (isinstance(value, Number) and value.value < 0):
        return f"take {say.operand(constants.minus(value), True)} from {what}"
    return f"add {say.operand(value, True)} to {what}" if truth_of(value) is not False else ""


def start(say: Phrases, scope: Scope, step: steps.Start) -> str:
    if words_of(which := scope.words(step.rule.tree)) == []:
        return ""
    rule = scope.pack.rules.get(which.word) if isinstance(which, Quoted) else None
    title = say.amount(which)
    is_inner_working = rule is not None and "hidden" in rule.switches and rule.kind == "rule"
    if rule and rule.kind == "condition" and step.given.value:
        title = condition(say, scope, rule, rule.arguments(step.given))
    elif rule:
        given = rule.arguments(step.given).items()
        bound = {name: scope.argument(rule.params[name], node) for name, node in given}
        title += details(say, rule.id, rule.params, bound)
    if step.stage:
        title += f" at {stage(say, scope.words(step.stage.tree), rule.id if rule else '')}"
    if is_inner_working:
        return Bookkeeping(f"begin {title}")
    if step.verb == "become":
        return f"it turns into {title}"
    if rule and "final" in rule.switches:
        return f"they are {title}"
    if rule and rule.kind == "condition":
        return f"gain the condition {title}"
    return (
        f"they are exposed to {title}"
        if rule and rule.affliction and not step.stage
        else f"begin {title}"
    )


def condition(say: Phrases, scope: Scope, rule: Rule, given: Mapping[str, Node]) -> str:
    """A condition with what it is given, as in "weary 2". It is blank if its value is 0."""
    bound = {name: scope.argument(rule.params[name], node) for name, node in given.items()}
    title = say.names.title(rule.id)
    if rule.is_valued and not isinstance(value := bound.get(VALUE, Handed(())), Handed):
        return "" if truth_of(value) is False else f"{title} {say.operand(value, True)}"
    plain = {n: say.amount(v) for n, v in bound.items() if not isinstance(v, Handed)}
    worded = say.names.filled(say.names.wording(rule.id).reads, plain, rule.id)
    return worded or title + details(say, rule.id, rule.params, bound)


def stage(say: Phrases, which: Tree, of: str) -> str:
    word = constants.as_word(which)
    if not isinstance(which, Quoted | Number | Name) or isinstance(which, Unknown):
        return f"the stage given by {say.amount(which)}"
    title = say.names.title(word, of)
    if title.isdecimal():
        return f"stage {title}"
    return f'the "{title}" stage' if " " in title else f"the {title} stage"


def roll(say: Phrases, check: Check, given: Mapping[str, Bound], times: Tree) -> str:
    """The clause for a check, as in "make a Constitution save (DC 10)"."""
    main, title = check.params.get(check.main), say.names.title(check.id)
    subject = given.get(check.main) if main and main.type == "stat" else None
    if subject and not isinstance(subject, Handed):
        title = f"{say.operand(subject).removeprefix('the ')} {title}"
    hidden = ("stat", "rule", "list")
    rest = {
        n: v for n, v in given.items() if n in check.params and check.params[n].type not in hidden
    }
    if times == ONE:
        title = f"{'an' if title[0].lower() in 'aeiou' else 'a'} {title}"
    else:
        title = f"{say.operand(times)} {title}{'s' * (not title.endswith('s'))}"
    return f"make {title}{details(say, check.id, check.params, rest)}"


def details(
    say: Phrases, of: str, params: Mapping[str, Param], given: Mapping[str, Bound], itself: str = ""
) -> str:
    """Arguments in brackets, without those that come to nothing."""
    said = []
    for name, value in given.items():
        if isinstance(value, Handed) or truth_of(value) is False or name not in params:
            continue
        title = say.names.title(name, of)
        if value == TRUE:
            said.append(title)
        elif is_plain(value):
            said.append(say.names.amount(name, say.amount(value), of))
        elif value not in (NONE, Quoted(itself)) and (
            text := say.operand(value, True)
        ).removeprefix("the ") != title.removeprefix("the "):
            said.append(f"{title.removeprefix('the ')}: {text}")
    return f" ({', '.join(said)})" if said else ""
