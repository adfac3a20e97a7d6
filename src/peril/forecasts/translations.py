"""A case's translation, made afresh only when no earlier one will serve."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from peril.compiler import keeping
from peril.compiler.core.values import Amount
from peril.compiler.translation import Resumed, Translation, length_of, new_build, translate
from peril.errors import PerilError
from peril.language.pack import Pack
from peril.language.plan_steps import Wait
from peril.language.plans import Script
from peril.machine.terms import Term
from peril.syntax.documents import Node

_STRETCH = 4  # a translation with dials serves for waits that differ by up to so many times
_MOST_RECENT = 4

# The latest of those in the cache, which would each take a tenth of a second to read again.
recent: dict[Path | None, Translation] = {}


class Source(NamedTuple):
    script: Script
    start: Resumed | None
    supposed: Sequence[Node]  # what the steps that the start supposes were read from

    def key(self, with_waits: bool) -> object:
        script, start = self.script, self.start
        # After a wait for a test, the lengths of waits are part of the code.
        with_waits |= any(isinstance(step, Wait) and step.awaited for step in script.plan)
        steps = [
            node if with_waits or "wait" not in node.fields() else "" for node in script.written
        ]
        saved = start and (start._replace(supposed=()), len(start.supposed))
        return steps, saved, self.supposed


def as_written(source: Source) -> Translation:
    is_known = source.script.is_as_written
    file = keeping.file_of(source.script, source.key(with_waits=True)) if is_known else None
    translation: Translation | None = recent.pop(file, None) or keeping.fetch(file)
    if translation is None:
        translation = translate(source.script, source.start)
        if translation.build.facts.work_done <= keeping.WORTH_KEEPING or not file:
            return translation
        keeping.keep(file, translation)
    recent[file] = translation
    for oldest in [*recent][:-_MOST_RECENT]:
        del recent[oldest]
    return translation


@dataclass(frozen=True)
class _Wanted:
    pack: Pack
    key: str
    shapes: tuple[Amount, ...]
    ahead: int
    source: Source = field(compare=False)


def with_dials(source: Source, settings: Sequence[Amount]) -> Translation | None:
    """A translation with its dials set. None if the rules need the settings, or refuse them."""
    script, ahead = source.script, 1
    assert script.is_as_written
    with suppress(PerilError):
        length = length_of(script, source.start)
        while ahead < length:
            ahead *= _STRETCH
        key = repr((keeping.setting_of(script), source.key(with_waits=False)))
        shapes = tuple(amount._replace(top=0) for amount in settings)
        if made := _template(_Wanted(script.pack, key, shapes, ahead, source)):
            (translation, refusals), dials = made, made[0].build.dials
            if not dials.are_refused(refusals, settings):
                start = {**translation.program.start, **dials.set_to(settings)}
                program = replace(translation.program, start=start, has_dials=True)
                return replace(translation, program=program).retimed(script, source.start)
    return None


@lru_cache(maxsize=8)
def _template(wanted: _Wanted) -> tuple[Translation, list[Term]] | None:
    script, start, _ = wanted.source
    with suppress(PerilError):
        build = new_build(script, dials=wanted.shapes)
        translation = translate(script, start, build, wanted.ahead)
        if not build.dials.were_needed:
            return translation, build.dials.refusals(translation.program)
    return None
