"""A draft as a rule that is written out in full, which suits any game."""

from dataclasses import dataclass, replace
from typing import Any

from peril.drafts.effects import EffectWriter, as_told
from peril.drafts.entries import filled, join
from peril.drafts.menus import CheckMenu, Entry
from peril.drafts.model import Affliction, Check, Effect, Repeat, Stage
from peril.language.rules import HOOKS
from peril.syntax.documents import Fields

_CAUGHT = "has-taken-hold"  # a variable of the written rule
_MOVES = {
    "up-and-down": ({"go": "stage - 1"}, {"go": "stage + 1"}),
    "end-or-worsen": ("end", {"go": "stage + 1"}),
}


def asked_interval(draft: Affliction, writer: EffectWriter) -> Entry:
    """Where a stage has no interval, the GM is asked for one."""
    if all(stage.interval for stage in draft.stages[:-1]):
        return {}
    usual = writer.menu.spelling("shapes", draft.shape, "interval")
    return {
        "params": {"interval": {"default": usual, "basis": "decision", "min": "1 second"}},
        "on-start": [{"decide": "interval", "ask": "How long is a stage?", "together": True}],
    }


def interval_of(draft: Affliction, stage: Stage) -> str:
    return stage.interval or ("" if stage is draft.stages[-1] else "interval")


def first_noticed(draft: Affliction) -> int:
    """The number of the first stage that does or shows anything."""
    showing = (n for n, stage in enumerate(draft.stages, 1) if stage.effects or stage.notices)
    return next(showing, 1)


@dataclass
class Longhand:
    draft: Affliction
    writer: EffectWriter

    def rule(self) -> Entry:
        draft, writer = self.draft, self.writer
        rule = join(self._heading(), self._hazard() if draft.every else self._affliction())
        rule["on-end"] = writer.steps(draft.afterwards)
        if self._stays and not draft.every:
            join(writer.keeps, self._for_treatment(rule))
        for name in writer.keeps.get("like", ()):
            _make_room_for(writer.menu.pack.reader.templates[name].fields(), rule)
        return join(join(rule, self._known_as()), writer.keeps)

    @property
    def _stays(self) -> bool:
        """Whether it goes on running after the exposure."""
        draft = self.draft
        stays = any(map(self.writer.stays, (*draft.failure, *draft.bad_failure)))
        return bool(stays or draft.stages or draft.repeat or draft.onset)

    @property
    def _unseen(self) -> str:
        """A test that is true until it shows. Someone who resists a disease never knows of it."""
        draft = self.draft
        if (first := first_noticed(draft)) > 1:
            return f"stage < {first}"
        if draft.onset:
            return "stage == incubating"
        is_felt_at_once = draft.every or self._shape("felt-at-once") or not self._shape("known-as")
        return "" if is_felt_at_once or not (draft.check or draft.only_if) else f"not {_CAUGHT}"

    def _shape(self, *path: str) -> Any:
        return self.writer.menu.spelling("shapes", self.draft.shape, *path)

    def _heading(self) -> Entry:
        draft, menu = self.draft, self.writer.menu
        heading: Entry = {"tags": [*(self._shape("tags") or ()), *draft.traits]}
        if self._shape("known-as"):
            heading["affliction"] = True
        if (check := draft.main_check) and menu.check and menu.check.difficulty:
            asked = {"type": "whole", "about": f"The {menu.check.title}, which was not given."}
            heading["params"] = {"dc": asked if check.dc is None else check.dc}
        return heading

    def _known_as(self) -> Entry:
        """A template may have a name for it that changes, as with a diagnosis."""
        if not (usual := self._shape("known-as")):
            return {}
        reader, likes = self.writer.menu.pack.reader, self.writer.keeps.get("like", ())
        theirs = (reader.read(like, reader.templates[like], "template").known_as for like in likes)
        name = next((each.text for each in theirs if each), f"'{usual}'")
        return {"known-as": f"none if {self._unseen} else {name}" if self._unseen else name}

    def _for_treatment(self, rule: Entry) -> Entry:
        """The keys by which the game's own diagnoses and cures reach it."""
        draft, menu = self.draft, self.writer.menu
        times = (
            draft.repeat and draft.repeat.every,
            *(effect.every for effect in draft.effects),
            *(stage.interval for stage in draft.stages),
            self._shape("interval"),
        )
        values = {
            "id": self.writer.id,
            "stat": draft.main_check and draft.main_check.stat,
            "own_level": draft.own_level,
            "period": next(time for time in times if time and time not in menu.moments),
            "showing": f"not ({self._unseen})" if self._unseen else "true",
        }
        keys: Entry = filled(self._shape("remedies", "rule") or {}, values)
        for name in rule.get("params", ()):
            keys.get("params", {}).pop(name, None)
        for effect in (effect for stage in draft.stages for effect in stage.effects):
            if effect.kind == "condition":
                join(keys, self._shape("remedies", "conditions", effect.what) or {})
        return join(keys, {} if draft.stages else self._shape("remedies", "unstaged") or {})

    def _hazard(self) -> Entry:
        draft, writer = self.draft, self.writer
        rule = writer.repeating(draft.every, self._exposure(writer.steps(draft.failure), []))
        ending = writer.lasting(draft.duration)
        return join(
            rule,
            {"parts": {"time-limit": ending | {"then": "end"}}}
            if "turn" in ending
            else ending | {"inclusive": bool(ending) or None},
        )

    def _affliction(self) -> Entry:
        draft, writer = self.draft, self.writer
        steps, keys = writer.split(draft.failure)
        if draft.by_degree:  # what a failure holds is not held after a bad one
            steps, keys = writer.steps(draft.failure), {}
        rule: Entry = {"vars": {_CAUGHT: False}} if _CAUGHT in self._unseen else {}
        if not self._stays:
            return rule | {"on-start": [*self._exposure(steps, []), "end"]}
        running = self._running(keys)
        at_once = [] if draft.onset else steps
        opening = self._exposure(at_once, ["end"])
        if draft.check and (draft.stages or draft.onset):  # whoever is put at a stage has caught it
            opening = [{"if": "not begun-at-a-stage", "then": opening}]
        if _CAUGHT in self._unseen:
            opening.append({"set": {_CAUGHT: True}})
        join(join(rule, asked_interval(draft, writer)), {"on-start": opening})
        if self._shape("caught-once") or draft.stages or draft.onset:
            rule["on-restart"] = writer.steps(draft.always)
        else:
            length = running.get("lasts")
            again = [{"set": {"remaining": f"max(remaining, {length})"}}] if length else []
            rule["on-restart"] = self._exposure([*steps, *again, "renew"], [])
        stages = {str(n): self._stage(stage) for n, stage in enumerate(draft.stages, 1)}
        if not draft.onset:
            return join(join(rule, running), {"stages": [*stages.values()]})
        first = {"go": "1"} if stages else "next"
        incubating = {"incubating": {"lasts": draft.onset, "then": first}}
        active = join({"on-start": steps}, running)
        if not stages:
            return rule | {"stages": incubating | {"active": active}}
        if "lasts" in active:
            active["then"] = "end"
        if steps or running:
            rule["parts"] = {"active": {"while": "stage > 0"} | active}
        return rule | {"stages": incubating | stages}

    def _running(self, held: Entry) -> Entry:
        """The keys for all that goes on from the end of the onset."""
        draft, writer = self.draft, self.writer
        if "has" in held and not draft.onset:  # the story tells of those that a part holds
            held = join({"parts": {"taking-hold": {"has": held.pop("has")}}}, held)
        keys = join(held, writer.lasting(draft.duration))
        if draft.tied_to:
            tie = writer.menu.spelling("ties", draft.tied_to) or writer.menu.spelling(
                "ties", "other"
            )
            join(keys, filled(tie, {"what": draft.tied_to}))
        if draft.repeat:
            timer = writer.repeating(draft.repeat.every, self._repeated(draft.repeat))
            join(keys, {"parts": {"shaking-it-off": timer}} if "turn" in keys else timer)
        return keys

    def _exposure(self, on_failure: list[Any], if_spared: list[Any]) -> list[Any]:
        draft, writer = self.draft, self.writer
        steps = [*on_failure]
        if draft.check and draft.by_degree:
            steps = [self._check(draft.check) | self._by_degree(steps, if_spared)]
        elif draft.check:
            if draft.bad_failure:
                worse = writer.steps(draft.bad_failure)
                steps.append({"if": f"margin <= -{draft.margin}", "then": worse})
            passed = [*self._half_damage(), *writer.steps(draft.success), *if_spared]
            steps = [self._check(draft.check) | {"pass": passed, "fail": self._doubling(steps)}]
        if draft.only_if:
            asking = {"decide": "applies", "ask": as_told(draft.only_if), "default": True}
            steps = [asking, {"if": "applies", "then": steps or "renew", "else": if_spared}]
        return [*writer.steps(draft.always), *steps]

    def _scaled_damage(self, by: str) -> list[Any]:
        damage = self.draft.halved
        return self.writer.steps([replace(e, amount=_bracketed(e.amount) + by) for e in damage])

    def _half_damage(self) -> list[Any]:
        steps, check = self._scaled_damage(" // 2"), self.writer.menu.check
        spares = check.spares if check and steps else ""
        return [{"if": f"degree != {spares}", "then": steps}] if spares else steps

    def _doubling(self, on_failure: list[Any]) -> list[Any]:
        """In some games, the worst failure doubles the damage that a success halves."""
        check, full = self.writer.menu.check, self.writer.steps(self.draft.halved)
        if not (check and check.doubles and full and full[0] in on_failure):
            return on_failure
        choice = {"if": f"degree == {check.doubles}", "then": self._doubled(check), "else": full}
        return [choice, *(step for step in on_failure if step not in full)]

    def _doubled(self, check: CheckMenu) -> list[Any]:
        return [
            step | {"as": [*filter(None, (step.get("as"), check.doubled_as))]}
            for step in self._scaled_damage(" * 2")
        ]

    def _by_degree(self, on_failure: list[Any], if_spared: list[Any]) -> Entry:
        draft, writer, check = self.draft, self.writer, self.writer.menu.check
        assert check

        def at(degree: str, steps: list[Any]) -> list[Any]:
            return [{"if": f"degree {degree}", "then": steps}] if steps else []

        passed = [*self._scaled_damage(" // 2"), *writer.steps(draft.success)]
        worst = [*self._doubled(check), *writer.steps(draft.bad_failure)]
        either = [{"if": f"degree == {check.doubles}", "then": worst, "else": on_failure}]
        return {
            "pass": [*at(f"!= {check.spares}", passed), *if_spared],
            "fail": either if worst else at(f"!= {check.doubles}", on_failure),
        }

    def _repeated(self, repeat: Repeat) -> list[Any]:
        passed, failed = self.writer.steps(repeat.success), self.writer.steps(repeat.failure)
        if repeat.successes == 1:
            passed.append("end")
        elif repeat.successes:
            join(self.writer.keeps, {"vars": {"passes": 0}})
            passed += [
                {"add": {"passes": 1}},
                {"if": f"passes >= {repeat.successes}", "then": "end"},
            ]
            failed += [{"set": {"passes": 0}}] if repeat.in_a_row else []
        return [self._check(repeat.check) | {"pass": passed, "fail": failed}]

    def _stage(self, stage: Stage) -> Entry:
        steps, keys = self.writer.split(stage.effects, "alert")
        entry = {"on-start": steps, **keys, "lasts": interval_of(self.draft, stage)}
        if entry["lasts"] and (moves := _MOVES.get(self.draft.course)):
            entry["then"] = self._check(self.draft.check) | {"pass": moves[0], "fail": moves[1]}
        if not entry["lasts"]:
            return join(entry, self._shape("remedies", "untimed-stage") or {})
        if first := self._shape("remedies", "as-a-stage-ends"):
            entry["then"] = [first, entry.get("then", "next")]
        return entry

    def _check(self, check: Check | None) -> Entry:
        main, spelling = self.draft.main_check, self.writer.menu.check
        assert main and spelling  # or else the draft has a fault
        check = check or main
        step: Entry = {spelling.kind: check.stat or main.stat or next(iter(spelling.stats))}
        if spelling.difficulty:
            step[spelling.difficulty] = "dc" if check.dc in (None, main.dc) else check.dc
        return step | {"times": check.times, "tags": self._against(spelling)}

    def _against(self, check: CheckMenu) -> list[str]:
        """So that an advantage against poison, or against a condition, counts."""
        draft = self.draft
        effects: list[Effect] = [*draft.failure, *(draft.repeat.failure if draft.repeat else ())]
        tags = [effect.what for effect in effects if effect.kind in ("damage", "condition")]
        tags = [*(tags if check.against else ()), *(self._shape("against") or ()), *check.tags]
        return [tag for tag in dict.fromkeys(tags) if tag]


def _make_room_for(template: Fields, rule: Entry) -> None:
    """A rule's steps would replace its template's, so the template's are written after them."""
    for hook in (hook for hook in HOOKS if rule.get(hook) and hook in template):
        if hook != "on-restart":  # the draft has its own answer to a second exposure
            join(rule, {hook: template[hook].plain()})


def _bracketed(amount: str) -> str:
    return amount if amount.isalnum() else f"({amount})"
