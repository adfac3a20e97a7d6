"""One affliction while it is being read, and what is settled once all of it has been."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from peril.drafts import Affliction, Effect, Menu
from peril.drafts.effects import EffectWriter
from peril.drafts.model import UNREAD, Shape
from peril.pasting.readings import Gap, Mark

SHAPES: tuple[Shape, ...] = ("disease", "poison", "curse")  # of several, the first is taken
_PLACES = {
    "always": "on exposure",
    "failure": "on a failure",
    "success": "on a success",
    "bad_failure": "on a bad failure",
    "afterwards": "when it ends",
    "repeat.failure": "on a later failure",
    "repeat.success": "on a later success",
}


@dataclass
class Block:
    draft: Affliction = field(default_factory=Affliction)
    marks: list[Mark] = field(default_factory=list)
    origins: list[tuple[Effect, int, int]] = field(default_factory=list)
    about: list[str] = field(default_factory=list)
    traits: list[str] = field(default_factory=list)
    hints: list[str] = field(default_factory=list)  # at its shape, where no trait gives that
    dependent: list[Effect] = field(default_factory=list)  # on a condition, for how long they last
    scaled_at: tuple[int, int] | None = None  # the word that says that the check scales damage
    degrees: list[str] = field(default_factory=list)  # those that have had a paragraph
    paragraph: str = ""  # the path of the effects for the outcome that is being told
    recasts: list[str] = field(default_factory=list)  # for the effects that are still to be told
    has_hit: bool = False
    has_unread_end: bool = False
    is_deferred: bool = False  # an unread sentence says when the next check is made
    is_lost: bool = False  # a check went unread, so "on a failure" may be about that one

    @property
    def has_substance(self) -> bool:
        draft = self.draft
        is_lasting = any(not each.is_reminder and each.kind != "damage" for each in draft.effects)
        return bool(draft.main_check or draft.stages or is_lasting)

    @property
    def has_begun(self) -> bool:
        return self.has_substance or self.has_hit

    @property
    def has_outcomes(self) -> bool:
        """If so, another check is another affliction's."""
        return bool(self.draft.stages or self.scaled_at or self.draft.by_degree)

    @property
    def has_shape(self) -> bool:
        return any(shape in self.traits for shape in SHAPES)

    @property
    def reminded_at(self) -> str:
        """The path for an unread sentence. An outcome whose own label went unread has none."""
        if self.paragraph == "bad_failure" and not (self.degrees or self.draft.bad_failure):
            return "failure"
        return self.paragraph or "always"

    def effects_at(self, path: str) -> list[Effect]:
        return dict(self.draft.lists())[path]

    def place(self, path: str) -> str:
        if path == "bad_failure" and self.draft.by_degree:
            return "on the worst failure"
        if path == "failure" and (self.draft.stages or not self.draft.check):
            return "while it lasts"
        return _PLACES.get(path) or f"at stage {int(path.split('.')[1]) + 1}"

    def leave_unread(self, text: str, start: int, end: int, *paths: str) -> None:
        if not (words := " ".join(text[start:end].split()).strip(",; ")):
            return
        for path in paths:
            self.effects_at(path).append(Effect(UNREAD, words))
        self.marks.append(Mark(start, end, "unread", f"a reminder {self.place(paths[0])}"))

    def mark_effect(self, effect: Effect, menu: Menu) -> None:
        """Says, beside the words that gave the effect, all that they are now taken to mean."""
        span = next(origin[1:] for origin in self.origins if origin[0] is effect)
        fellows = [origin[0] for origin in self.origins if origin[1:] == span]
        says = []
        for path, effects in self.draft.lists():
            if here := [menu.describe(e) for e in effects if any(e is each for each in fellows)]:
                says.append(f"{self.place(path)}: {'; '.join(here)}")
        mark = Mark(*span, "understood", "; ".join(says))
        if any(each[:3] == mark[:3] for each in self.marks):
            self.marks[:] = [mark if each[:3] == mark[:3] else each for each in self.marks]
        else:
            self.marks.append(mark)

    def settle(self, text: str, menu: Menu) -> list[Gap]:
        """Finishes the draft. Gives what the text leaves out, and what is done instead."""
        draft, writer = self.draft, EffectWriter(menu, "")
        told = [
            *(shape for shape in SHAPES if shape in self.traits),
            *(s for s in SHAPES if s in self.hints),
        ]
        staged: Shape = "poison" if draft.duration else "disease"
        draft.shape = told[0] if told else staged if draft.stages else "attack"
        is_guessed = draft.stages and not self.has_shape
        guess = Gap("shape", "no trait says what kind it is", f"it is taken for a {draft.shape}")
        draft.traits = [
            t for t in dict.fromkeys(self.traits) if t in menu.traits and t != draft.shape
        ]
        draft.about = " ".join(dict.fromkeys(self.about))
        draft.name = draft.name or f"Pasted {draft.shape}"
        if not draft.check:
            draft.failure[:0] = filter(writer.is_held, draft.always)
            draft.always[:] = [effect for effect in draft.always if not writer.is_held(effect)]
        self._settle_scaling(text, menu)
        if draft.by_degree or (self.scaled_at and not draft.stages):
            self._settle_degrees(menu)
        self._refuse_endless(text, writer)
        if not (draft.stages or draft.by_degree):
            self._settle_time(writer)
        return [*self._gaps(menu), *([guess] if is_guessed else [])]

    def _settle_scaling(self, text: str, menu: Menu) -> None:
        """A check cannot scale damage that was not read, so the GM is reminded of that word."""
        if self.scaled_at and self.draft.halved and menu.check:
            title = menu.check.doubles.replace("-", " ")
            says = "half damage on a success" + f", and double on a {title}" * bool(title)
            self.marks.append(Mark(*self.scaled_at, "understood", says))
        elif self.scaled_at:
            self.draft.half_on_success = False
            self.leave_unread(text, *self.scaled_at, "always")

    def _settle_degrees(self, menu: Menu) -> None:
        draft = self.draft
        for effect in (*draft.success, *draft.failure, *draft.bad_failure):
            if not (effect.lasts or effect.every):
                effect.kind = menu.kind_of(effect).recast.get("untimed", effect.kind)
        if draft.by_degree and "bad_failure" not in self.degrees:
            draft.bad_failure = [replace(e) for e in draft.failure if e not in draft.halved]

    def _refuse_endless(self, text: str, writer: EffectWriter) -> None:
        """What a check does not decide needs an end of its own, and so does recurring harm."""
        draft = self.draft
        has_end = draft.duration or draft.stages or (draft.repeat and draft.repeat.successes)
        is_endless = self.has_unread_end and not has_end and draft.shape in ("poison", "attack")
        for path in ("always", "success", "afterwards", *["failure"] * is_endless):
            staying = filter(writer.stays, self.effects_at(path))
            for effect in [each for each in staying if each.every or path != "failure"]:
                self.effects_at(path).remove(effect)
                origin = next((each[1:] for each in self.origins if each[0] is effect), None)
                if origin and not any(m[:3] == (*origin, "unread") for m in self.marks):
                    self.leave_unread(text, *origin, path)

    def _settle_time(self, writer: EffectWriter) -> None:
        """A time that all the lasting effects share is the affliction's own."""
        draft, menu = self.draft, writer.menu
        is_caught_once = menu.spelling("shapes", draft.shape, "caught-once")
        if not (is_caught_once or draft.repeat or draft.unread):
            for effect in draft.failure:
                effect.kind = menu.kind_of(effect).recast.get("unsaid", effect.kind)
        times = [*dict.fromkeys(effect.lasts for effect in draft.failure if effect.lasts)]
        is_one_time = len(times) == 1 or (times and draft.repeat)
        if is_one_time and not (draft.duration or any(map(writer.stays, draft.failure))):
            draft.duration = times[-1]
        for effect in (*draft.failure, *draft.bad_failure):
            effect.lasts = "" if effect.lasts == draft.duration else effect.lasts
        staying = filter(writer.stays, (*draft.failure, *draft.bad_failure))
        own = [each for each in staying if not any(each is other for other in self.dependent)]
        if len(own) == 1 and own[0].kind == "condition" and own[0] in draft.failure:
            draft.tied_to = "" if is_caught_once else own[0].what

    def _gaps(self, menu: Menu) -> Iterator[Gap]:
        draft = self.draft
        if (check := draft.main_check) and menu.check:
            if check.dc is None:
                yield Gap(
                    "dc", f"no {menu.check.title} is given", "say it as the rule starts: dc=..."
                )
            if not check.stat:
                check.stat, usual = next(iter(menu.check.stats.items()))
                yield Gap("stat", "it does not say what is rolled", f"{usual} is assumed")
        if draft.by_degree and draft.success and "best" not in self.degrees:
            yield Gap("degree", "nothing is said of the best success", "it is taken to do nothing")
        for number, stage in enumerate(draft.stages, 1):
            is_over = any(effect.kind in ("death", "recovery") for effect in stage.effects)
            if stage.interval or (is_over and number == len(draft.stages)):
                continue
            if number == len(draft.stages):
                remedy = "no check ends it"
            elif number > 1 and (before := draft.stages[number - 2].interval):
                stage.interval, remedy = before, f"it takes the one before's, {before}"
            else:
                usual = menu.spelling("shapes", draft.shape, "interval")
                remedy = f"the GM is asked; odds assume {usual}"
            yield Gap("interval", f"stage {number} has no interval", remedy)
