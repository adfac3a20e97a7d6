"""The meanings that give a check, and say which effects follow from how it goes."""

from dataclasses import replace

from peril.drafts import Check, Effect, Repeat
from peril.pasting.grammar import Found
from peril.pasting.interpreter import Interpreter, Within, need
from peril.syntax.expressions.durations import in_digits


class Outcomes(Interpreter):
    def _on_meanwhile(self, found: Found, within: Within) -> None:
        listed = next(part for part in found.parts if part.meaning == "list")
        need(self.read_list(listed.start, listed.end, self._during(found, within)))

    def _fill(self, found: Found, path: str) -> None:
        if found.parts:
            self._take(found.parts, found.start, found.end, Within(path))
        else:
            self.read_list(found.start, found.end, Within(path))

    def _on_always(self, found: Found, _: Within) -> None:
        need(not (self.block.draft.main_check or self.block.is_lost))
        self._fill(found, "always")

    def _on_surely(self, found: Found, _: Within) -> None:
        """Effects that stand by themselves, which count only if some are understood."""
        need(not (self.block.draft.main_check or self.block.is_lost or self.block.is_deferred))
        need(self.read_list(found.start, found.end, Within("always")))

    def _on_regardless(self, found: Found, _: Within) -> None:
        need(self.block.draft.check and not (self.block.draft.repeat or self.block.is_lost))
        need(
            not self.block.draft.only_if
            and self.read_list(found.start, found.end, Within("always"))
        )

    def _on_by_degree(self, *_: object) -> None:
        self.block.draft.by_degree = True

    def _on_degree(self, found: Found, _: Within) -> None:
        """A paragraph for one degree of success. Its value is a list's path, or else `best`."""
        block, path = self.block, found.value.replace("-", "_")
        need(block.draft.by_degree and path not in block.degrees)
        block.degrees.append(path)
        block.paragraph = "always" if path == "best" else path
        self._fill(found, block.paragraph)

    def _on_as_scaled(self, found: Found, within: Within) -> None:
        """A degree's share of the damage, which the check's own scaling gives it."""
        need(self.block.draft.halved and within.path == found.value.replace("-", "_"))
        self._understood(found, f"{self.block.place(within.path)}: this share of the damage")

    def _on_hit(self, *_: object) -> None:
        need(not self.block.has_hit)
        self.block.has_hit = True

    def _on_throughout(self, found: Found, _: Within) -> None:
        need(not self.block.draft.by_degree)
        self._fill(found, "failure")

    def _on_afterwards(self, found: Found, _: Within) -> None:
        self._fill(found, "afterwards")

    def _outcome(self, found: Found) -> None:
        draft = self.block.draft
        is_later = found.value == "later" or (draft.repeat and found.value != "first")
        need(not self.block.is_lost and (draft.repeat if is_later else draft.check))
        self._fill(found, f"repeat.{found.meaning}" if is_later else found.meaning)

    def _on_failure(self, found: Found, _: Within) -> None:
        self._outcome(found)

    def _on_success(self, found: Found, _: Within) -> None:
        self._outcome(found)

    def _on_bad_failure(self, found: Found, _: Within) -> None:
        draft = self.block.draft
        need(draft.check and not (draft.bad_failure or self.block.is_lost))
        margin, listed = found.parts
        draft.margin = int(margin.value)
        if margin.meaning == "total":
            need(draft.check and draft.check.dc)
            draft.margin = ((draft.check and draft.check.dc) or 0) - draft.margin
        need(draft.margin > 0)
        self._understood(found, f"a bad failure is one by {draft.margin} or more")
        need(self.read_list(listed.start, listed.end, Within("bad_failure")))

    def _on_same_as(self, found: Found, within: Within) -> None:
        draft = self.block.draft
        if number := found.part("number"):
            need(within.path.startswith("stages") and 0 < int(number) < len(draft.stages))
            source, name = draft.stages[int(number) - 1].effects, f"stage {number}"
        else:
            need(draft.by_degree and within.path == "bad_failure" and not draft.halved)
            source, name = draft.failure, "on a failure"
        copied = [*map(replace, source)]
        self._understood(found, f"{self.block.place(within.path)}: as {name}")
        before = len(self.block.effects_at(within.path))
        for rest in (part for part in found.parts if part.meaning != "number"):
            self.read_list(rest.start, rest.end, within)
            told = self.block.effects_at(within.path)[before:]
            if rest.meaning == "changes":  # each takes the place of its like
                changed = {(effect.kind, effect.what) for effect in told}
                copied = [effect for effect in copied if (effect.kind, effect.what) not in changed]
        self.block.effects_at(within.path)[before:before] = copied

    def _on_recast(self, found: Found, _: Within) -> None:
        """A later sentence says how an effect ends, which makes it one of another kind."""
        effects = [
            e for e in self.block.draft.effects if found.value in self.menu.kind_of(e).recast
        ]
        need(effects)
        for effect in effects:
            effect.kind = self.menu.kind_of(effect).recast[found.value]
            effect.what = effect.what if self.menu.kinds[effect.kind].choices else ""
        self._understood(found, self.menu.describe(effects[-1]))

    def _on_foretold(self, found: Found, _: Within) -> None:
        """The same, for an effect that is still to be told."""
        self.block.recasts.append(found.value)
        self._understood(found, "this says how long a later effect lasts")

    def _check_in(self, found: Found) -> Check:
        check = Check(found.part("stat"), int(found.part("dc")) if found.part("dc") else None)
        need(self.menu.check and (not check.stat or check.stat in self.menu.check.stats))
        self._take([p for p in found.parts if p.meaning not in ("stat", "dc")], 0, 0, Within())
        return check

    def _on_check(self, found: Found, within: Within) -> None:
        need(not (self.block.draft.main_check or self.block.is_deferred))
        need(within.path in ("", "always"))
        self.block.draft.check, self.block.is_lost = self._check_in(found), False
        self._understood(found, self.menu.describe(self.block.draft.check))

    def _on_only_if(self, found: Found, _: Within) -> None:
        draft = self.block.draft
        need(not (draft.main_check or draft.only_if))
        draft.only_if = f"Is it so that {' '.join(self.text[found.start : found.end].split())}?"
        self._understood(found, "the GM is asked whether this is so")

    def _on_repeat(self, found: Found, within: Within) -> None:
        draft = self.block.draft
        own = next((self._check_in(part) for part in found.parts if part.meaning == "check"), None)
        need(not draft.repeat and within.path in ("", "always", "failure"))
        need((own and own.stat) or (draft.check and not self.block.is_lost))
        if (
            own
            and draft.check
            and own.stat in ("", draft.check.stat)
            and own.dc in (None, draft.check.dc)
        ):
            own = None
        draft.repeat = Repeat(self._time(found.part("every")), own, successes=0)
        self.block.is_lost = False
        check = self.menu.describe(own) if own else "the check again"
        self._understood(found, f"{check}, {self.menu.each(draft.repeat.every)}")

    def _on_ends(self, found: Found, _: Within) -> None:
        repeat = self.block.draft.repeat
        need(repeat and not self.block.is_lost)
        assert repeat
        repeat.successes = int(in_digits(found.part("number") or "1"))
        repeat.in_a_row = any(part.meaning == "in-a-row" for part in found.parts)
        many = f"{repeat.successes} successes{' in a row' * repeat.in_a_row} end it"
        self._understood(found, "a success ends it" if repeat.successes == 1 else many)

    def _avoided(self, found: Found, kind: str, within: Within) -> list[Effect]:
        """What a success lessens may have been told before the check, as if it always happened."""
        draft, named = self.block.draft, {p.value for p in found.parts if p.meaning == "what"}
        need(draft.check and not self.block.is_lost and not within.path.startswith("repeat"))
        picked = [
            [e for e in effects if e.kind == kind and (not named or e.what in named)]
            for effects in (draft.failure, draft.always)
        ]
        if picked[0]:
            return picked[0]
        wound = draft.always[0] if self.block.has_hit and picked[1][1:] else None
        moved = [effect for effect in picked[1] if effect is not wound or effect.kind != "damage"]
        need(moved)
        for effect in moved:
            draft.always[:] = [each for each in draft.always if each is not effect]
            draft.failure.append(effect)
            self.block.mark_effect(effect, self.menu)
        return moved

    def _on_half(self, found: Found, within: Within) -> None:
        halved = self._avoided(found, "damage", within)
        need(len(halved) == sum(effect.kind == "damage" for effect in self.block.draft.failure))
        self.block.draft.half_on_success = True
        self._understood(found, "on a success: half damage")

    def _on_scaled(self, found: Found, _: Within) -> None:
        """A word in the check says that its result scales the damage, which may be told later."""
        self.block.draft.half_on_success, self.block.scaled_at = True, (found.start, found.end)

    def _on_scaled_damage(self, found: Found, _: Within) -> None:
        draft = self.block.draft
        need(self.block.scaled_at and not (draft.halved or draft.stages or self.block.is_lost))
        need(not self.block.degrees)
        self._fill(found, "failure")

    def _on_besides(self, found: Found, _: Within) -> None:
        """What a failure does as well as the damage that the check scales."""
        need(self.block.draft.halved and not (self.block.degrees or self.block.is_lost))
        need(self.read_list(found.start, found.end, Within("failure")))

    def _on_unless(self, found: Found, within: Within) -> None:
        """What a success does is told before the check, so its parts are taken last first."""
        self._take(found.parts[::-1], found.start, found.end, within)

    def _on_negated(self, found: Found, within: Within) -> None:
        spared = self._avoided(found, "condition", within)
        self._understood(found, f"on a success: not {', '.join(e.what for e in spared)}")
