"""Commented files to start from, filled in with the chosen game's own track and check."""

import json
import os
import re
from collections import Counter
from contextlib import ExitStack, suppress
from itertools import takewhile
from pathlib import Path
from string import Template

from peril.errors import Location, PerilError, unknown
from peril.homebrew.schemas import schema
from peril.language import steps
from peril.language.contents import everything
from peril.language.loader import (
    COMMON,
    PACKS,
    find_pack,
    kept_within,
    load_pack,
    shown,
    system_of,
    systems,
)
from peril.language.pack import Pack
from peril.language.procedures import Check
from peril.syntax.documents import Fields
from peril.writing import write_whole

KINDS = ("homebrew", "scenario", "system")
_STARTERS = Path(__file__).with_name("starters")


def starter(kind: str, pack: Pack, system: str = "") -> str:
    """The text of a piece of homebrew, or of a scenario, that names the pack as `system`."""
    if kind not in KINDS[:2]:
        raise unknown("kind of starter", kind, KINDS[:2])
    if not pack.tracks:
        raise PerilError(f"'{pack.id}' has no track for a rule to harm")
    numbers = (s for s in pack.settings.values() if re.match(r"'\d", s.default_text))
    setting = max(numbers, key=lambda s: s.where.file != shown(COMMON))
    return Template((_STARTERS / f"{kind}.yaml").read_text("utf-8")).substitute(
        system=system or system_of(pack),
        track=next(iter(pack.tracks)),
        setting=f"{setting.id}: {_scalar(setting.default.plain() if setting.default else '')}",
        resist=_resistance(pack),
    )


def _scalar(value: object) -> str:
    is_plain = isinstance(value, str) and re.fullmatch(r"[\w./ -]+", value)
    return str(value) if is_plain else json.dumps(value)


def _resistance(pack: Pack) -> str:
    """The check that the game's rules call for most, with numbers that they use for it."""
    calls: list[tuple[Check, Fields]] = [
        (check, check.arguments(step.given))
        for step in everything(pack)
        if isinstance(step, steps.Invoke) and isinstance(check := pack.verbs[step.verb], Check)
    ]
    usual = Counter(
        (c, g.text(c.main)) for c, g in calls if str(g.optional(c.main).value) in pack.stats
    )
    if not usual:
        return "{if: 1d2 == 1, then: end}"
    check, stat = usual.most_common(1)[0][0]
    step = {check.id: stat}
    for name in (n for n, param in check.params.items() if not param.default and n != check.main):
        used = (str(given.optional(name).value) for called, given in calls if called is check)
        step[name] = next(filter(str.isdecimal, used), "1")
    return f"{{{''.join(f'{key}: {value}, ' for key, value in step.items())}pass: end}}"


def init(kind: str, path: Path, system: str = "") -> list[Path]:
    """Write a starter, and beside it a schema for editors. Nothing is written over."""
    if kind not in KINDS:
        raise unknown("kind of starter", kind, KINDS)
    if kind == "system":
        folder = _STARTERS / kind
        files = sorted(folder.glob("**/*.yaml"))
        texts = {path / file.relative_to(folder): file.read_text("utf-8") for file in files}
        pack, schema_file = load_pack(COMMON), path / "schema.json"
    elif not system:
        raise PerilError(
            f"say which game it is for, with --system: {', '.join(systems())} or a path"
        )
    else:
        found = find_pack(system)
        if path.name in ("", ".."):
            raise PerilError("that is a folder; give the new file's name", Location(str(path), 0))
        pack, path = load_pack(found), path if path.suffix else path.with_suffix(".yaml")
        if kind == "homebrew" and found.parent != PACKS:
            kept_within(path.parent, found)
        name = found.name if found.parent == PACKS else os.path.relpath(found, path.parent)
        texts = {path: starter(kind, pack, _scalar(Path(name).as_posix()))}
        schema_file = path.with_name(f"{pack.id}.schema.json")
    for file in [file for file in texts if file.parent == schema_file.parent]:
        texts[file] = f"# yaml-language-server: $schema=./{schema_file.name}\n{texts[file]}"
    if not os.path.lexists(schema_file):
        texts[schema_file] = json.dumps(schema(pack), indent=1)
    _write_new(texts)
    return [*texts]


def _write_new(texts: dict[Path, str]) -> None:
    """All of them, or else none."""
    if taken := next(filter(os.path.lexists, texts), None):
        raise PerilError("this is there already; choose another name", Location(str(taken), 0))
    with ExitStack() as undoing:
        for file, text in texts.items():
            try:
                for folder in reversed([*takewhile(lambda f: not f.exists(), file.parents)]):
                    folder.mkdir(exist_ok=True)
                    undoing.callback(_remove_if_empty, folder)
            except OSError as error:
                cause = f"cannot be written: {error.strerror}"
                raise PerilError(cause, Location(str(file), 0)) from None
            write_whole(file, text.encode(), replace=False)
            undoing.callback(file.unlink)
        undoing.pop_all()


def _remove_if_empty(folder: Path) -> None:
    with suppress(OSError):
        folder.rmdir()
