"""The words in which a GM is reminded of the pieces of a rule that a draft cannot run."""

from typing import Any

from msgspec.structs import replace

from peril.language import steps
from peril.language.contents import contents, names_changed_by
from peril.language.pack import Pack
from peril.language.procedures import Procedure
from peril.language.rules import Held, Rule
from peril.reference.prose.activity import Activity
from peril.reference.prose.constants import FALSE, truth_of
from peril.reference.prose.legibility import is_obscure
from peril.reference.prose.phrases import Phrases
from peril.reference.prose.scope import Scope
from peril.reference.prose.sentences import Deeds, in_a_line, under
from peril.story.grammar import capital, full_stop
from peril.story.names import Names
from peril.syntax.expressions.syntax import Tree

_LONGEST = 320  # characters
_NOTHING: dict[str, Any] = {
    **dict.fromkeys(("held", "handlers", "conditions", "parts"), ()),
    "hooks": {},
    "every": None,
    "first": None,
}


class Reminders:
    """Each is a sentence as the rule's stat block has it, or else says where to look."""

    def __init__(self, names: Names, rule: Rule) -> None:
        self._names, self._rule, self.say = names, rule, Phrases(names)
        pieces = contents(names.pack, rule)
        # The names that its held effects read, and those of its own that its steps may set.
        self.felt = {n for line in pieces if isinstance(line, Held) for n in line.value.names()}
        self.changing = _written_within(names.pack, pieces) & {*rule.vars, *rule.params}
        self._own_lines = {node.where for node in rule.written.walk()}

    def is_own(self, step: steps.Step) -> bool:
        """Whether the step is in the rule's own text, and not in a template or a procedure."""
        return step.where in self._own_lines

    def note(self, step: steps.Say, scope: Scope) -> str:
        """Blank for a note that only reports on a play."""
        values = [each if isinstance(each, str) else scope.value(each.tree) for each in step.text]
        if any(not isinstance(each, str) and truth_of(each) is None for each in values):
            return ""
        text = "".join(each if isinstance(each, str) else self.say.amount(each) for each in values)
        if text[:1].islower():
            return full_stop(f"The character {text}") if self.is_own(step) else ""
        return text

    def of_steps(self, body: steps.Steps, scope: Scope, when: str = "") -> str:
        deeds = self._activity().reader.deeds(body, self._opened(scope))
        return self._told(under(when, deeds) if when else deeds, when or "at this point")

    def of_hook(self, holder: Rule, hook: str, scope: Scope, when: str) -> str:
        deeds = self._activity(holder).steps(holder, hook, self._opened(scope))
        return self._told(under(when, deeds), when)

    def of_piece(self, holder: Rule, scope: Scope, called: str, **piece: Any) -> str:
        """`piece` has those fields of the holder that are meant, such as one of its parts."""
        alone = replace(holder, **(_NOTHING | piece))
        return self._told(self._activity(holder).doing(alone, self._opened(scope)), called)

    def of_stage(self, stage: Rule, scope: Scope) -> str:
        activity, scope = self._activity(stage), self._opened(scope)
        deeds = activity.doing(stage, scope, with_start=True)
        if stage.lasts:
            then = activity.steps(stage, "then", scope) or ("that stage is over",)
            deeds += under(f"after {activity.amount(stage.lasts, scope)}", then)
        when = f"in the stage {self._names.title(stage.id, self._rule.id)}"
        return self._told(under(when, deeds), when)

    def only(self, word: str, test: Tree) -> str:
        said = f"this holds only {word} {self.say.test(test)}"
        return self._told((said,), "to some creatures")

    def noted(self, test: Tree, note: str) -> str:
        return note if truth_of(test) is not None else f"When {self.say.test(test)}: {note}"

    def _activity(self, holder: Rule | None = None) -> Activity:
        activity = Activity(self.say, self.changing)
        activity.reader.rule = self._rule.id
        activity.reader.following = self._rule.following.get(holder.id, "") if holder else ""
        return activity

    def _opened(self, scope: Scope) -> Scope:
        """A reminder is for any creature at any moment, so nothing is supposed."""
        is_open = (n for n in self.changing if n in self._rule.vars or scope.bound[n] == FALSE)
        unknown = {name: scope.unknown(name, self._rule.id) for name in is_open}
        return Scope(scope.names, scope.rulings, {**scope.bound, **unknown})

    def _told(self, deeds: Deeds, when: str) -> str:
        said = in_a_line(deeds)
        if not 0 < len(said) < _LONGEST or is_obscure(said):
            title = self._names.title(self._rule.id)
            said = f"look up {title} under Rules for what else happens {when}"
        return full_stop(capital(said))


def _written_within(pack: Pack, pieces: list[object]) -> set[str]:
    """The names that a rule's steps set, with those of the procedures that they call."""
    called: dict[str, Procedure] = {}
    waiting = [each for each in pieces if isinstance(each, steps.Step)]
    own = names_changed_by(pack, waiting)
    while waiting:
        verb = pack.verbs.get(waiting.pop().verb)
        if isinstance(verb, Procedure) and verb.id not in called:
            called[verb.id] = verb
            waiting += (s for s in contents(pack, verb) if isinstance(s, steps.Step))
    return own.union(*(names_changed_by(pack, verb.body) for verb in called.values()))
