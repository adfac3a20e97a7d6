"""A whole rule as a draft, with a reminder in the place of each piece that a draft cannot run."""

from collections.abc import Iterator
from typing import NamedTuple, get_args

from msgspec.structs import replace

from peril.drafts import Affliction, Effect, Menu, menu_of
from peril.drafts.effects import EffectWriter
from peril.drafts.model import Shape
from peril.drafts.shorthand import by_shortcuts, staged
from peril.homebrew.own.from_rules.matching import effects_set_by
from peril.homebrew.own.from_rules.reminders import Reminders
from peril.homebrew.own.from_rules.running import Copier, less
from peril.homebrew.own.from_rules.staging import copy_stages
from peril.homebrew.own.from_rules.supposing import PlainScope, entered
from peril.homebrew.own.from_rules.tracing import Tracer
from peril.language.contents import contents
from peril.language.procedures import Procedure
from peril.language.remedies import actions_bearing_on
from peril.language.rules import Handler, Rule
from peril.reference import Rulebook
from peril.reference.prose.constants import TRUE, truth_of
from peril.reference.prose.scope import Handed
from peril.story.grammar import capital, listed
from peril.syntax.documents import node_of
from peril.syntax.expressions.syntax import Formula, Name, Number, Quoted

_NUMBERS = ("own_level", "spot_dc", "disarm_dc")


class Start(NamedTuple):
    draft: Affliction
    left_out: list[str]  # the draft's reminders that stand for something the rule would have run


def start_from(book: Rulebook, name: str) -> Start | None:
    """None, unless the rule is an affliction, a trap, or a hazard that a draft can run."""
    rule = book.pack.rules.get(name)
    if not rule or rule.kind != "rule" or rule.holds_while or rule.starts_when:
        return None
    is_trap = "ambient" in rule.switches and "trap" in rule.tags
    if {"always", "shared"} & rule.switches and not is_trap:
        return None
    start = _Shaper(book, rule, is_trap).start()
    draft = start.draft
    runs = any(not effect.is_reminder for effect in draft.effects)
    has_a_shape = draft.check or draft.every or draft.repeat or runs
    is_named = rule.affliction or is_trap or {*rule.tags} & {*get_args(Shape)}
    return start if draft.effects and (is_named or has_a_shape) else None


class _Shaper:
    def __init__(self, book: Rulebook, rule: Rule, is_trap: bool) -> None:
        self._names, self._menu, self._is_trap = book.names, menu_of(book.pack), is_trap
        self._rule = rule = _without_kept_templates(rule, self._menu)
        rulings = {setting: node_of(value, rule.where) for setting, value in book.rulings.items()}
        plain = PlainScope(book.names, rulings)
        self._read, self._scope = plain.read, entered(rule, plain.let({"self": Quoted(rule.id)}))
        self._reminders = Reminders(book.names, rule)
        self._draft = Affliction(capital(book.names.title(rule.id)), about=book.entry(rule).about)
        self._copier = Copier(self._menu, Tracer(self._menu, rule, self._reminders), self._draft)

    def start(self) -> Start:
        rule, draft, copier, scope = self._rule, self._draft, self._copier, self._scope
        general = self._trap() if self._is_trap else self._affliction()
        copier.answer_handlers()
        ending = copier.tracer.outcomes(rule.hooks.get("on-end", ()), scope).failed
        draft.afterwards = (
            copier.hook(rule, "on-end", scope, "then") if ending.check else copier.kept(ending)
        )
        self._describe()
        if rule.affliction and not (draft.effects or general):
            general = copier.reminding(draft.about or draft.name)
        self._place([*general, *copier.reminding(*self._remarks())])
        self._place(copier.reminding(*self._lost_in_longhand()))
        return Start(draft, [*dict.fromkeys(self._left_out())])

    def _affliction(self) -> list[Effect]:
        """Gives the reminders that belong to no one moment."""
        rule, draft, copier, scope = self._rule, self._draft, self._copier, self._scope
        opening = rule.hooks.get("on-start", ())
        copier.exposure(opening, scope)
        if (failed := copier.tracer.outcomes(opening, scope).failed).exit == "end":
            return self._over_at_once()
        draft.failure += effects_set_by(rule, scope, self._menu)
        general = copy_stages(copier, rule, scope, failed.goes_to)
        draft.duration = copier.length(rule, scope, general)
        copier.running(rule, scope, draft.failure)
        general += copier.hook(rule, "then", scope, "when its time is up")
        if "on-restart" in rule.written.pairs():
            renewed = scope.let({"remaining": scope.unknown("remaining")})  # as a draft's time is
            general += copier.hook(rule, "on-restart", renewed, "on another exposure")
        return general

    def _over_at_once(self) -> list[Effect]:
        """What it would hold, if it ever stayed, is only told."""
        rule, scope = self._rule, self._scope
        answers = replace(rule, held=(), conditions=(), parts=(), every=None, hooks={})
        self._copier.running(answers, scope, self._draft.failure)
        if not (rule.lasts and (rule.conditions or rule.parts)):
            return []
        held = {"held": rule.held, "conditions": rule.conditions, "parts": rule.parts}
        said = self._reminders.of_piece(rule, scope, "if it takes hold", **held)
        length = self._reminders.say.amount(scope.value(rule.lasts.tree))
        return self._copier.reminding(f"If it takes hold, for {length}: {said}")

    def _trap(self) -> list[Effect]:
        """The form has a trap's own way of lying hidden, so what counts is how it strikes."""
        rule, copier, scope = self._rule, self._copier, self._scope
        traces = {each: copier.tracer.outcomes(each.body, scope).failed for each in rule.handlers}
        usual = self._usual_handlers()

        def weight(handler: Handler) -> tuple[bool, int, bool]:
            trace = traces[handler]
            return bool(trace.check), len(trace.effects), _place_of(handler) not in usual

        blow = max(traces, key=weight, default=None)
        copier.exposure(blow.body if blow else (), scope)
        unusual = (each for each in traces if _place_of(each) not in usual)
        others = (each for each in unusual if each is not blow and traces[each].does_anything)
        groups = rule.written.fields().optional("stages").items()
        own = {name for group in groups for name in group.fields()}
        stages = (stage for name, stage in rule.stages.items() if name in own or name.isdecimal())
        return copier.reminding(
            *(self._reminders.of_piece(rule, scope, "near it", handlers=(h,)) for h in others),
            *(self._reminders.of_stage(stage, entered(stage, scope)) for stage in stages),
        )

    def _usual_handlers(self) -> set[object]:
        """Those of the templates on which the form would write a trap."""
        shortcuts = (
            s for s in self._menu.spelling("shortcuts") or () if "trap" in s.get("needs", ())
        )
        templates = (_template(name, self._menu) for s in shortcuts for name in s["writes"]["like"])
        return {_place_of(handler) for each in templates for handler in each.handlers}

    def _describe(self) -> None:
        rule, draft, menu = self._rule, self._draft, self._menu
        named = (s for s in get_args(Shape) if s in rule.tags and s != "hazard")
        usual: Shape = "disease" if draft.stages or self._is_kept_as_an_illness() else "attack"
        draft.shape = "hazard" if draft.every else next(named, usual)
        if draft.shape == "attack" and not (draft.check or draft.onset):  # so it is a plain hit
            draft.always += _blows(draft.failure)
            draft.failure = less(draft.failure, _blows(draft.failure))
        is_set = (t for t in menu.traits if t in rule.tags or self._scope.bound.get(t) == TRUE)
        draft.traits = [trait for trait in is_set if trait != draft.shape]
        self._read.update(draft.traits)
        draft.own_level, draft.spot_dc, draft.disarm_dc = map(self._number, _NUMBERS)
        draft.notices = self._names.wording(rule.id).feels
        given = {effect.what for effect in draft.failure if not effect.lasts}
        usual_tie = next((name for name in menu.spelling("ties") if name in given), "")
        draft.tied_to = draft.tied_to or usual_tie

    def _lost_in_longhand(self) -> Iterator[str]:
        """A game's templates do some things that a rule which is written out in full does not."""
        draft, menu = self._draft, self._menu
        writer = EffectWriter(menu, self._rule.id)
        if self._is_trap and not by_shortcuts(draft, writer):
            yield "The book's lies hidden until it is sprung. This one goes off as you start it."
        is_split = len(_blows([*draft.always, *draft.failure])) > 1 and not self._is_trap
        if is_split and menu.spelling("shortcuts") and not by_shortcuts(draft, writer):
            yield "Its kinds of damage strike as one blow."
        is_staged = draft.stages and {*(menu.spelling("staged", "shapes") or ())} & {
            *self._rule.tags
        }
        if is_staged and not staged(draft, writer):
            yield "In the book, a critical success or failure moves it by two stages."

    def _is_kept_as_an_illness(self) -> bool:
        return any("like" in self._menu.kinds[each.kind].keeps for each in self._draft.effects)

    def _number(self, field: str) -> int | None:
        """From the parameter that the menu would write that field of a draft to."""
        written = [(self._menu.spelling("staged", "rule") or {}, f"${field}")]
        shortcuts = self._menu.spelling("shortcuts") or ()
        written += (
            (s["writes"], s["takes"][field]) for s in shortcuts if field in s.get("takes", ())
        )
        names = (key for keys, blank in written for key in keys if keys[key] == blank)
        values = (self._scope.value(Name(name)) for name in names if name in self._rule.params)
        return next((int(value.value) for value in values if isinstance(value, Number)), None)

    def _remarks(self) -> Iterator[str]:
        """What bears on the rule from outside its own course."""
        rule, names, scope, pack = self._rule, self._names, self._scope, self._menu.pack
        told = self._menu.spelling("copying", "told") or {}
        yield from (told[tag] for tag in (rule.id, *rule.tags) if tag in told)
        if any(name.startswith("average(") for name in self._read):
            yield "Its numbers rise with the party's level. These are for the lowest."
        passed_over = {*self._read, *(self._menu.spelling("copying", "passed-over") or ())}
        for name in (n for n in rule.params if n in rule.written.pairs() and n not in passed_over):
            if not isinstance(value := scope.bound[name], Handed):
                said = "yes" if value == TRUE else self._reminders.say.amount(value)
                is_none = truth_of(value) is False and not isinstance(value, Number)
                yield f"{names.label(name, rule.id)}: {'no' if is_none else said}."
        actions = (pack.actions[name] for name in actions_bearing_on(pack, rule))
        if for_it := [names.title(each.id) for each in actions if self._is_named_in(each)]:
            yield f"These actions work only on the book's own rule: {listed(for_it)}."

    def _is_named_in(self, action: Procedure) -> bool:
        formulas = (each for each in contents(self._menu.pack, action) if isinstance(each, Formula))
        return any(self._rule.id in formula.names() for formula in formulas)

    def _place(self, general: list[Effect]) -> None:
        """A reminder of the whole affliction comes up at the first stage that does anything."""
        draft = self._draft
        if draft.stages:
            general += [effect for effect in draft.failure if effect.is_reminder]
            draft.failure = less(draft.failure, general)
        lists = [stage.effects for stage in draft.stages] or [draft.always]
        next(filter(None, lists), lists[0]).extend(general)
        for _, effects in draft.lists():
            reminders = {(e.what, e.every): e for e in effects if e.is_reminder}
            effects[:] = [*(e for e in effects if not e.is_reminder), *reminders.values()]

    def _left_out(self) -> Iterator[str]:
        for path, effects in self._draft.lists():
            stage = f"Stage {int(path.split('.')[1]) + 1}: " if path.startswith("stages") else ""
            texts = (effect.what for effect in effects if effect.is_reminder)
            yield from (stage + text for text in texts if text in self._copier.left_out)


def _without_kept_templates(rule: Rule, menu: Menu) -> Rule:
    """A kind of effect may bring a template, and then the copy has all that the template does."""
    kept = {name for kind in menu.kinds.values() for name in kind.keeps.get("like", ())}
    for name in kept.intersection(rule.tags):
        theirs = _template(name, menu)
        lines = {(each.kind, each.selector.text, each.value.text) for each in theirs.held}
        parts, handlers = (
            [each.written for each in theirs.parts],
            {*map(_place_of, theirs.handlers)},
        )
        rule = replace(
            rule,
            held=(*(h for h in rule.held if (h.kind, h.selector.text, h.value.text) not in lines),),
            parts=(*(part for part in rule.parts if part.written not in parts),),
            handlers=(*(each for each in rule.handlers if _place_of(each) not in handlers),),
            hooks={k: body for k, body in rule.hooks.items() if body != theirs.hooks.get(k)},
        )
    return rule


def _blows(effects: list[Effect]) -> list[Effect]:
    return [effect for effect in effects if effect.kind == "damage" and not effect.every]


def _template(name: str, menu: Menu) -> Rule:
    return menu.pack.reader.read(name, menu.pack.reader.templates[name], "template")


def _place_of(handler: Handler) -> object:
    """Each rule has its own copy of a template's handlers, so they are known by their lines."""
    return handler.selector.text, *(step.where for step in handler.body)
