"""Write docs/rules/ from the packs. A test fails when the two differ."""

import re
from pathlib import Path

from peril.language.loader import systems
from peril.reference import Rulebook

FOLDER = Path(__file__).with_name("rules")
SECTIONS = {
    "rule": "Rules",
    "action": "Actions",
    "condition": "Conditions",
    "gear": "Gear",
    "check": "Checks",
    "template": "Templates",
    "procedure": "Procedures",
}


def escaped(text):
    return re.sub(r"([*_<|\[])", r"\\\1", " ".join(text.split()))


def table(heading, values):
    if values:
        yield from (f"| {heading} | Takes | Default | Basis | About |", "|---|---|---|---|---|")
        for v in values:
            default = f"`{v.default}`" if v.default else "required"
            yield f"| `{v.id}` | {escaped(v.takes)} | {default} | {v.basis} | {escaped(v.about)} |"
        yield ""


def rulings(texts):
    if texts:
        yield from (f"- Ruling `{name}`: {escaped(text)}" for name, text in texts.items())
        yield ""


def entry(block):
    yield from (f"### {block.entry.id}", "")
    if block.entry.about:
        yield from (escaped(block.entry.about), "")
    yield from table("Parameter", block.params)
    yield from rulings(block.rulings)
    if block.uses:
        yield from (f"Built on {', '.join(f'[{n}](#{n})' for n in block.uses)}.", "")


def page(system):
    book = Rulebook(system)
    pack = book.pack
    yield from (
        f"# {pack.title} (`{system}`)",
        "",
        escaped(pack.about),
        "",
        escaped(pack.credit),
        "",
    )
    yield f"Generated from [the pack](../../src/peril/packs/{system}) by `python dev.py docs`."
    yield from (f"`peril show {system} RULE` prints a rule's mechanics as well.", "")
    yield from ("## Sheet", "", f"Tracks: {', '.join(f'`{t}`' for t in pack.tracks)}.", "")
    yield from table("Stat", book.stats)
    yield from ("## Settings", "", "A scenario changes these under `rulings`.", "")
    yield from table("Setting", book.settings)
    yield from rulings(pack.rulings)
    blocks = book.all_stat_blocks()
    for kind, title in SECTIONS.items():
        chosen = [b for b in blocks if b.entry.kind == kind]
        if chosen:
            yield from (f"## {title}", "")
        for block in chosen:
            yield from entry(block)


def pages():
    return {FOLDER / f"{system}.md": "\n".join(page(system)) for system in systems()}


if __name__ == "__main__":
    FOLDER.mkdir(exist_ok=True)
    for path, text in pages().items():
        path.write_text(text, encoding="utf-8")
