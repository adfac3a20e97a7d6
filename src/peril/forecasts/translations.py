"""A case's translation, made afresh only when no earlier one will serve."""

from collections.abc import Sequence
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple, TypeAlias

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

_STRETCH = 3  # a translation with dials serves for plans up to so many times as long, or as short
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


_Dialled: TypeAlias = tuple[Translation, list[Term]] | None  # with the tests that refuse a setting


def with_dials(source: Source, settings: Sequence[Amount]) -> Translation | None:
    """A translation with its dials set. None if the rules need the settings, or refuse them."""
    script = source.script
    assert script.is_as_written
    with suppress(PerilError):
        length, shapes = length_of(script, source.start), (*(a._replace(top=0) for a in settings),)
        key = repr((keeping.setting_of(script), source.key(with_waits=False)))
        by_length = _made_with_dials(script.pack, key, shapes)
        near = (n for n in by_length if n <= length * _STRETCH and length <= n * _STRETCH)
        if (length := next(near, length)) not in by_length:
            by_length[length] = _dialled(source, shapes, length * _STRETCH)
        if made := by_length[length]:
            (translation, refusals), dials = made, made[0].build.dials
            if not dials.are_refused(refusals, settings):
                start = {**translation.program.start, **dials.set_to(settings)}
                program = replace(translation.program, start=start, is_turned=True, has_dials=True)
                return replace(translation, program=program).retimed(script, source.start)
    return None


@lru_cache(maxsize=8)
def _made_with_dials(_pack: Pack, _key: str, _shapes: tuple[Amount, ...]) -> dict[int, _Dialled]:
    """Those that differ only in how long a plan they were made for."""
    return {}


def _dialled(source: Source, shapes: tuple[Amount, ...], ahead: int) -> _Dialled:
    with suppress(PerilError):
        build = new_build(source.script, dials=shapes)
        translation = translate(source.script, source.start, build, ahead)
        if not build.dials.were_needed:
            return translation, build.dials.refusals(translation.program)
    return None


def turned(source: Source) -> Translation:
    """For a knob that cannot be a dial. Its next value is likely to differ, so none is kept."""
    translation = translate(source.script, source.start)
    return replace(translation, program=replace(translation.program, is_turned=True))
