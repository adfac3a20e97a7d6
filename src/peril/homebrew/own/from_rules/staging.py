"""A rule's stages as the rows of a draft: those that are met by someone who fails every check."""

from typing import NamedTuple

from peril.drafts import Effect, Stage
from peril.homebrew.own.from_rules.running import Copier
from peril.homebrew.own.from_rules.supposing import entered
from peril.homebrew.own.from_rules.tracing import Outcomes, Trace
from peril.language.rules import Rule
from peril.language.steps import Steps
from peril.reference.prose.scope import Scope


class _Row(NamedTuple):
    stage: Rule
    scope: Scope
    ending: Outcomes
    in_draft: Stage


def copy_stages(copier: Copier, rule: Rule, scope: Scope, first: str) -> list[Effect]:
    """Gives the reminders of the stages that lie off that path. A blank `first` is the topmost."""
    draft, tracer = copier.draft, copier.tracer
    rows: list[_Row] = []
    met: list[str] = []
    name = first or next(iter(rule.stages), "")
    while name and name not in met:
        met.append(name)
        stage = rule.stages[name]
        inside = entered(stage, scope)
        catching = _catching(copier, stage, inside) if not (rows or draft.check) else ()
        if catching:
            copier.exposure(catching, inside)
            name = _after(rule, name, tracer.outcomes(catching, inside).failed, met)
            continue
        opening = tracer.outcomes(stage.hooks.get("on-start", ()), inside).failed
        effects = (
            copier.hook(stage, "on-start", inside, "at once")
            if opening.check
            else copier.kept(opening)
        )
        ending = tracer.outcomes(stage.hooks.get("then", ()), inside)
        if not (stage.lasts or stage.every) and stage.first:
            ending = tracer.outcomes(stage.hooks["do"], inside)
        row = Stage(effects, copier.length(stage, inside, effects), _feels(stage, rule, scope))
        does = stage.held or stage.conditions or stage.parts or stage.every or stage.stages
        is_quiet = not does and all(effect.is_reminder for effect in effects)
        is_early = not (rows or name.isdecimal() or ending.failed.check)
        if (
            is_early
            and is_quiet
            and (stage.lasts or stage.first)
            and not (draft.onset and row.interval)
        ):
            draft.onset = draft.onset or row.interval
            draft.failure += effects
            copier.running(stage, inside, draft.failure)
            draft.failure += copier.hook(stage, "then", inside, "as it sets in")
        else:
            draft.stages.append(row)
            rows.append(_Row(stage, inside, ending, row))
            copier.running(stage, inside, effects)
            for inner in stage.stages.values():
                effects += copier.reminding(
                    tracer.reminders.of_stage(inner, entered(inner, inside))
                )
            effects += copier.hook(stage, "on-end", inside, "as this stage ends")
        goes_on = stage.lasts and ("then" not in stage.hooks or name.isdecimal())
        name = _after(rule, name, ending.failed, met) if goes_on or ending.failed.exit else ""
    _choose_course(copier, rows)
    if tracer.rolled_stage in met:
        return []
    others = (stage for stage in rule.stages.values() if stage.id not in met)
    told = ((stage, entered(stage, scope)) for stage in others if not _is_idle(stage))
    return copier.reminding(*(tracer.reminders.of_stage(*pair) for pair in told))


def _is_idle(stage: Rule) -> bool:
    """Whether it only passes the time, as a template's onset does."""
    does = stage.held or stage.conditions or stage.parts or stage.stages or stage.handlers
    return not (does or stage.hooks.keys() - {"then"})


def _feels(stage: Rule, rule: Rule, scope: Scope) -> str:
    return scope.names.wording(stage.id, rule.id).feels


def _catching(copier: Copier, stage: Rule, scope: Scope) -> Steps:
    """The steps with the check, if the stage is only the matter of catching the affliction."""
    bodies = (stage.hooks.get("on-start", ()), *(p.hooks.get("do", ()) for p in stage.parts))
    failures = ((body, copier.tracer.outcomes(body, scope).failed) for body in bodies)
    caught = (body for body, failed in failures if failed.check and failed.exit in ("go", "next"))
    return () if stage.lasts else next(caught, ())


def _after(rule: Rule, name: str, failed: Trace, met: list[str]) -> str:
    """The stage that follows. Where only play can tell, it is the next that has a number."""
    if failed.exit == "end" or (failed.goes_to and not name.isdecimal()):
        return failed.goes_to
    if failed.exit == "go":
        return next((each for each in rule.stages if each.isdecimal() and each not in met), "")
    return rule.following.get(name, "")


def _choose_course(copier: Copier, rows: list[_Row]) -> None:
    """A draft has one course for all its stages, so a stage that ends otherwise says so."""
    draft = copier.draft
    checked = [row.ending for row in rows if row.stage.lasts and row.ending.failed.check]
    is_timed = any(row.stage.lasts for row in rows)
    if rows and (not draft.check or (is_timed and not checked)):
        draft.course = "in-order"
    elif any(ending.passed.exit != "go" for ending in checked):
        draft.course = "end-or-worsen"
    for row in (row for row in rows if row.stage.lasts):
        failed, passed = row.ending
        is_last = row is rows[-1]
        if draft.course == "in-order":
            moves = "then" not in row.stage.hooks or (failed.exit == "end") == is_last
            fits = not failed.check and moves and (failed.exit or "then" not in row.stage.hooks)
        else:
            wanted = "go" if draft.course == "up-and-down" else "end"
            moves = failed.exit == "go" or (failed.exit == "next" and not is_last)
            fits = failed.check == draft.check and passed.exit == wanted and moves
        if not fits or failed.effects or passed.effects or failed.left_out or passed.left_out:
            when = "as this stage ends"
            said = f"No check is made {when}."
            if "then" in row.stage.hooks:
                said = copier.tracer.reminders.of_hook(row.stage, "then", row.scope, when)
            row.in_draft.effects += copier.reminding(said)
