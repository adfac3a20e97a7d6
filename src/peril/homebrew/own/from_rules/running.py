"""What a rule or a stage does while it runs: its held effects, timers, parts and handlers."""

from dataclasses import dataclass, field, replace
from typing import NamedTuple

from peril.drafts import Affliction, Effect, Menu, Repeat
from peril.drafts.model import REMINDER
from peril.homebrew.own.from_rules.matching import (
    HALF,
    effect_spelt,
    for_a_time,
    spelling_of,
    templates_in,
)
from peril.homebrew.own.from_rules.supposing import entered, usually
from peril.homebrew.own.from_rules.tracing import Trace, Tracer
from peril.language.rules import Handler, Rule
from peril.language.steps import Steps
from peril.reference.prose.constants import TRUE, truth_of
from peril.reference.prose.events import event_in_words
from peril.reference.prose.scope import Scope
from peril.syntax.expressions.syntax import Formula, Tree

_WORST_MARGIN = 10


class _Part(NamedTuple):
    """A part of a rule, with what it would do to someone who fails every check."""

    rule: Rule
    scope: Scope
    formula: Formula | None  # that starts it
    test: Tree  # what that comes to
    opening: Trace
    holds: Trace  # the opening, and what it holds
    closing: Trace

    @classmethod
    def of(cls, rule: Rule, scope: Scope, tracer: Tracer) -> "_Part":
        formula = rule.holds_while or rule.starts_when
        test = scope.value(formula.tree) if formula else TRUE
        opening, closing = (
            tracer.trace(rule.hooks.get(hook, ()), Trace(scope)) for hook in ("on-start", "then")
        )
        return cls(rule, scope, formula, test, opening, tracer.held(rule, opening), closing)

    @property
    def does_more(self) -> bool:
        rule = self.rule
        return bool(rule.every or rule.first or rule.parts or rule.stages or rule.handlers)


@dataclass
class Copier:
    """Fills in one draft. Each method adds to the list of effects that it is given."""

    menu: Menu
    tracer: Tracer
    draft: Affliction
    left_out: set[str] = field(default_factory=set)  # the reminders that stand for a mechanic
    # A handler may answer the cure of a condition that is met later, so all of them wait.
    _handlers: list[tuple[Rule, Handler, Scope, list[Effect]]] = field(default_factory=list)

    def reminding(self, *texts: str) -> list[Effect]:
        self.left_out.update(texts)
        return [Effect(REMINDER, text) for text in texts]

    def kept(self, trace: Trace) -> list[Effect]:
        halves = [effect for effect in trace.effects if effect.amount.endswith(HALF)]
        wholes = (replace(each, amount=each.amount.removesuffix(HALF)) for each in halves)
        halved = (f"Half of {self.menu.describe(effect)}." for effect in wholes)
        return [*less([*trace.effects], halves), *self.reminding(*halved, *trace.left_out)]

    def exposure(self, body: Steps, scope: Scope) -> None:
        draft = self.draft
        failed, passed = self.tracer.outcomes(body, scope)
        on_failure = self.kept(failed)
        if not failed.check:
            draft.failure += on_failure
            return
        draft.check = failed.check
        halves = [effect for effect in passed.effects if effect.amount.endswith(HALF)]
        on_success = self.kept(replace(passed, effects=(*less([*passed.effects], halves),)))
        always = [effect for effect in on_failure if effect in on_success]
        draft.always += [*draft.failure, *always]
        draft.failure[:], draft.success = less(on_failure, always), less(on_success, always)
        draft.half_on_success = bool(halves)
        if halves != [replace(each, amount=each.amount + HALF) for each in draft.halved]:
            draft.half_on_success = False
            draft.success += self.kept(Trace(scope, (*halves,)))
        for margin in range(2, _WORST_MARGIN + 1):
            worse = self.kept(replace(self.tracer, margin=-margin).trace(body, Trace(scope)))
            if more := less(worse, [*on_failure, *draft.bad_failure]):
                draft.margin = draft.margin if draft.bad_failure else margin
                draft.bad_failure += (
                    more
                    if margin == draft.margin
                    else self.reminding(*(self._on_failing_by(margin, each) for each in more))
                )

    def _on_failing_by(self, margin: int, effect: Effect) -> str:
        said = effect.what if effect.is_reminder else f"{self.menu.describe(effect)}."
        return f"On a failure by {margin} or more: {said}"

    def length(self, holder: Rule, scope: Scope, effects: list[Effect]) -> str:
        """Of a rule, stage or part. Only a stage's cannot be a moment."""
        turn = None if holder.kind == "stage" else "" if holder.every else holder.turn
        time = self.tracer.time(holder.lasts, scope, turn)
        if time is None and holder.lasts:
            said = self.tracer.reminders.say.amount(scope.value(holder.lasts.tree))
            effects += self.reminding(
                f"{'This stage' if holder.kind == 'stage' else 'It'} lasts {said}."
            )
        return time or ""

    def running(self, holder: Rule, scope: Scope, effects: list[Effect]) -> None:
        """All but its start, its length and its stages."""
        effects += self.kept(self.tracer.held(holder, Trace(scope)))
        if every := self.tracer.time(holder.every, scope, holder.turn):
            self._timer(holder, every, scope, effects)
        elif self.tracer.outcomes(holder.hooks.get("do", ()), scope).failed.does_anything:
            effects += self.reminding(self._of_timer(holder, scope))
        self._handlers += ((holder, handler, scope, effects) for handler in holder.handlers)
        for part in holder.parts:
            self._part(holder, part, scope, effects)

    def hook(self, holder: Rule, hook: str, scope: Scope, when: str) -> list[Effect]:
        """A reminder of steps that a draft has no place for, if they do anything."""
        if not any(
            w.does_anything for w in self.tracer.outcomes(holder.hooks.get(hook, ()), scope)
        ):
            return []
        return self.reminding(self.tracer.reminders.of_hook(holder, hook, scope, when))

    def answer_handlers(self) -> None:
        reminders = self.tracer.reminders
        for holder, handler, scope, effects in self._handlers:
            text = handler.selector.text
            moment = next((n for n, each in self.menu.moments.items() if each.event == text), "")
            verb = self.menu.pack.verbs.get(text.partition(" ")[0])
            seen = scope.let({name: scope.unknown(name) for name in (verb.params if verb else ())})
            failed, passed = self.tracer.outcomes(handler.body, seen)
            if moment and failed.check and self._repeated(moment, handler.body, scope):
                continue
            if self._is_inner(text, failed) or (not failed.harm and self._is_tied(text)):
                continue
            if failed.does_anything or failed.exit or passed.exit or handler.moment == "before":
                event = event_in_words(reminders.say, handler.selector.tree)
                when = f"{handler.moment} {event}"
                effects += self.reminding(
                    reminders.of_piece(holder, scope, when, handlers=(handler,))
                )

    def _of_timer(self, holder: Rule, scope: Scope) -> str:
        timer = {"every": holder.every, "first": holder.first, "hooks": holder.hooks}
        return self.tracer.reminders.of_piece(holder, scope, "as time passes", **timer)

    def _timer(self, holder: Rule, every: str, scope: Scope, effects: list[Effect]) -> None:
        draft, rule, body = self.draft, self.tracer.rule, holder.hooks["do"]
        failed, passed = self.tracer.outcomes(body, scope)
        if self._is_bare() and not (passed.exit or passed.successes):
            draft.every, lasting = every, [*draft.failure]
            draft.failure.clear()
            self.exposure(body, scope)
            draft.always += lasting
            is_held = not failed.exit
        elif failed.check:
            # A draft's repeated check goes on through all of its stages.
            is_throughout = effects is draft.failure
            is_held = (is_throughout or len(draft.stages) <= 1) and self._repeated(
                every, body, scope
            )
            in_a_row = self.menu.spelling("copying", "successes-in-a-row") or {}
            run = next((int(in_a_row[tag]) for tag in holder.tags if tag in in_a_row), 0)
            if is_held and run and draft.repeat:
                draft.repeat.successes, draft.repeat.in_a_row = run, True
            else:
                is_held &= is_throughout or holder.id not in rule.following
        else:
            effects += [replace(effect, every=every) for effect in self.kept(failed)]
            is_held = not (failed.exit or failed.successes)
        if (
            not is_held
            or self.tracer.time(holder.first or holder.every, scope, holder.turn) != every
        ):
            effects += self.reminding(self._of_timer(holder, scope))

    def _is_bare(self) -> bool:
        """Whether it does nothing so far, so that a timer would make it a repeating hazard."""
        draft = self.draft
        runs = draft.check or draft.stages or draft.every or draft.onset
        return not (runs or self.tracer.rule.affliction) and all(
            e.is_reminder for e in draft.effects
        )

    def _repeated(self, every: str, body: Steps, scope: Scope) -> bool:
        """Whether the draft now holds all of a check that comes round."""
        draft = self.draft
        if draft.repeat or draft.every:
            return False
        failed, passed = self.tracer.outcomes(body, scope)
        successes = passed.successes or int(passed.exit == "end")
        check = None if failed.check == draft.check else failed.check
        draft.repeat = Repeat(every, check, self.kept(failed), self.kept(passed), successes)
        counts_failures = failed.successes and not passed.successes
        return not (failed.exit or counts_failures) and passed.exit in ("", "end")

    def _part(self, holder: Rule, part: Rule, outer: Scope, effects: list[Effect]) -> None:
        if part.id in self._written_by_the_form():
            return
        scope = entered(part, outer)
        if effect := self._as_an_effect(part, scope):
            effects.append(effect)
        elif not self._took_part(_Part.of(part, scope, self.tracer), effects):
            called = f"with {scope.names.title(part.id, self.tracer.rule.id)}"
            said = self.tracer.reminders.of_piece(holder, outer, called, parts=(part,))
            effects += self.reminding(said)

    def _as_an_effect(self, part: Rule, scope: Scope) -> Effect | None:
        """A template that the menu offers, such as a symptom with its one number."""
        given = [name for name in part.params if name in part.written.pairs()]
        amount = spelling_of(scope.bound[given[0]]) if given else "true"
        return None if given[1:] else effect_spelt({"has": {part.id: amount}}, self.menu)

    def _took_part(self, part: "_Part", effects: list[Effect]) -> bool:
        """Whether the draft now has all that the part does, which may be nothing."""
        rule, holds, closing, tracer = part.rule, part.holds, part.closing, self.tracer
        does_harm = holds.harm or part.does_more or closing.does_anything
        if closing.exit == "end" and not does_harm and effects is self.draft.failure:
            self.draft.duration = self.length(rule, part.scope, effects) or self.draft.duration
            return True
        if part.formula and truth_of(part.test) is False:
            # A plain creature never has it, so it counts only if play may bring it on.
            if not (tracer.may_change(part.formula) and (does_harm or holds.effects)):
                return True
        elif not (does_harm or holds.does_anything or holds.exit):
            return True
        if self._usually_runs(part):
            return self._took_running_part(part, effects)
        if does_harm or holds.exit:
            return False
        notes = (tracer.reminders.noted(part.test, note.what) for note in holds.effects)
        effects += self.reminding(*notes)
        return True

    def _usually_runs(self, part: "_Part") -> bool:
        """A hazard's own timer is taken to run, whatever it waits for."""
        if part.rule.every and truth_of(part.test) is None and self._is_bare():
            strike = self.tracer.outcomes(part.rule.hooks["do"], part.scope).failed
            return bool(strike.check) or not all(each.is_reminder for each in strike.effects)
        return bool(truth_of(part.test) or (part.formula and usually(part.formula, part.scope)))

    def _took_running_part(self, part: "_Part", effects: list[Effect]) -> bool:
        rule, opening, holds = part.rule, part.opening, part.holds
        if opening.exit or opening.check or "on-end" in rule.hooks or len(rule.stages) > 1:
            return False
        if rule.lasts:
            time = self.tracer.time(rule.lasts, part.scope, rule.turn)
            timed = for_a_time([*holds.effects], time, self.menu) if time else None
            if not timed or part.does_more or holds.left_out or "then" in rule.hooks:
                return False
            effects += timed
        else:
            effects += self.kept(opening)
            for each in (rule, *rule.stages.values()):
                self.running(each, entered(each, part.scope), effects)
        if not truth_of(part.test):
            effects += self.reminding(self.tracer.reminders.only("while", part.test))
        return True

    def _written_by_the_form(self) -> set[str]:
        """The parts that come with a tie, or with a kind of effect."""
        ties = self.menu.spelling("ties").values()
        needs = (*ties, *(kind.keeps for kind in self.menu.kinds.values()))
        return {name for keys in needs for name in templates_in(keys)}

    def _is_inner(self, event: str, answer: Trace) -> bool:
        """Whether it is the rule's own check, which was traced, or a mere detail of its working."""
        name, _, rest = event.partition(" ")
        is_detail = name in self.menu.pack.verbs and not (
            answer.harm or answer.check or answer.exit
        )
        is_the_check = bool(self.menu.check and name == self.menu.check.kind)
        return rest == "and own" and (is_detail or is_the_check)

    def _is_tied(self, event: str) -> bool:
        """Whether the event is the cure of a condition that it gives, which a draft can say."""
        draft = self.draft
        given = [e.what for e in draft.failure if e.kind == "condition" and not e.lasts]
        cured = next((name for name in given if {"end", name} <= {*event.split()}), "")
        draft.tied_to = draft.tied_to or cured
        return bool(cured) and cured == draft.tied_to


def less(effects: list[Effect], others: list[Effect]) -> list[Effect]:
    return [effect for effect in effects if effect not in others]
