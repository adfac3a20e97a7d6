"""The manual's examples run, its links and the buttons that it names exist, and it is current."""

import re
import runpy
import shlex
import shutil
from functools import cache
from pathlib import Path

import pytest

import peril
from peril import cli

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted((ROOT / "docs").glob("*.md"))]
FOR_DEVELOPERS = {"architecture.md", "performance.md"}
MANUAL = [page for page in PAGES if page.name not in FOR_DEVELOPERS]
# tests/homebrew/test_tutorial.py runs writing-rules.md, some of whose examples are meant to fail.
WITH_EXAMPLES = [p for p in MANUAL if "```" in p.read_text("utf-8") and p.stem != "writing-rules"]
BLOCK = re.compile(r"^```(\w+) ?(\S*)\n(.*?)^```", re.DOTALL | re.MULTILINE)
NEVER_ENDS = re.compile(r"peril( serve.*| play)?")  # tests/web and tests/desktop start these


def named(page):
    return page.relative_to(ROOT).as_posix()


def blocks(page, language):
    found = BLOCK.findall((ROOT / page).read_text("utf-8"))
    return [text for kind, _, text in found if kind == language]


def prose(page):
    return BLOCK.sub("", page.read_text("utf-8"))


def flowed(text):
    return " ".join(text.split())


class Reader:
    """Does what each block of a page says. There is a method for each language."""

    def __init__(self, command, capsys):
        self._command, self._capsys = command, capsys
        self._printed = ""
        self.unused_files = set()

    def yaml(self, block):
        """A block that begins with a file's name is that file, and any other is a scenario."""
        self._note_uses(block.partition("\n")[2])
        if name := re.match(r"# ([\w/-]+\.yaml)", block):
            path = Path(name[1])
            path.parent.mkdir(parents=True, exist_ok=True)
            with path.open("a", encoding="utf-8") as file:
                file.write(block)
            self.unused_files.add(path.parts[0])
        else:
            assert peril.parse_scenario(block).run(seed=1).log

    def csv(self, block):
        assert block in [path.read_text("utf-8") for path in Path("examples").rglob("*.csv")]

    def sh(self, block):
        self._printed = ""
        for words in (shlex.split(line, comments=True) for line in block.splitlines()):
            if words[:2] == ["python", "dev.py"]:
                assert f"python dev.py {words[2]}" in (ROOT / "dev.py").read_text("utf-8")
            elif words[0] == "peril" and not NEVER_ENDS.fullmatch(" ".join(words)):
                self._printed += self._type(words[1:])

    def text(self, block):
        """Lines from what the last commands or the last program printed."""
        for line in block.splitlines():
            assert flowed(line) in flowed(self._printed)

    def console(self, block):
        """Commands, each with all that it prints, where `...` stands for some lines."""
        for exchange in re.split(r"^\$ peril ", block, flags=re.MULTILINE)[1:]:
            line, _, shown = exchange.partition("\n")
            printed = self._type(shlex.split(line))
            pattern = ".*".join(re.escape(flowed(part)) for part in shown.split("...\n"))
            assert re.fullmatch(pattern, flowed(printed)), f"{line}\n{printed}"

    def python(self, block):
        self._note_uses(block)
        exec(block, {})
        self._printed = self._capsys.readouterr().out

    def _type(self, words):
        self._note_uses(" ".join(words))
        outcome = self._command(*words)
        assert not outcome.status, f"{words}\n{outcome.out}{outcome.err}"
        return outcome.out + outcome.err

    def _note_uses(self, text):
        self.unused_files -= {*re.findall(r"[\w.-]+", text)}


@pytest.mark.parametrize("page", WITH_EXAMPLES, ids=named)
def test_a_pages_examples_run_and_print_what_it_shows(page, command, capsys, tmp_path, monkeypatch):
    shutil.copytree(ROOT / "examples", tmp_path / "examples")
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("PERIL_GAME", raising=False)
    monkeypatch.setenv("PERIL_DATA", str(tmp_path / "data"))
    reader = Reader(command, capsys)

    for language, file, block in BLOCK.findall(page.read_text("utf-8")):
        if file:
            Path(file).write_text(block, "utf-8")
        else:
            getattr(reader, language)(block)

    assert reader.unused_files == set()


def test_the_scenarios_do_what_their_page_says():
    ice, places, reacting, town, timed, hindered = (
        peril.parse_scenario(text) for text in blocks("docs/scenarios.md", "yaml")
    )

    assert (ice.run().clock, places.run().clock) == (8.5 * 3600, 7 * 3600)
    assert reacting.risk("anyone exhaustion > 3").chance == 0
    assert len(town.groups) == 201
    assert timed.run().characters["Brenna"].conditions == ["frightened", "poisoned"]
    assert hindered.run().plans["sprained-ankle"]["who"] == ["Ada"]


def test_the_first_journey_arrives_when_its_page_says():
    first = blocks("docs/journeys.md", "yaml")[0]

    fair = peril.parse_scenario(first + "rulings: {weather: fair, getting-lost: false}").run()

    assert fair.clock // 60 == (4 * 24 + 8) * 60 + 34


@cache
def anchors(page):
    headings = re.findall(r"^#+ (.*)", prose(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def test_every_link_leads_somewhere():
    broken = []
    for page in PAGES:
        for link in re.findall(r'(?:\]\(|src=")(?!http)([^)"\s]+)', prose(page)):
            path, _, anchor = link.partition("#")
            target = page.parent / path if path else page
            if not target.exists() or (anchor and anchor not in anchors(target)):
                broken.append(f"{named(page)}: {link}")

    assert broken == []


def test_the_index_lists_every_page():
    index = prose(ROOT / "docs/README.md")

    assert [p.name for p in PAGES[2:] if p.name != "README.md" and f"({p.name})" not in index] == []


def test_every_name_in_bold_is_a_text_of_the_page():
    files = (
        path
        for part in ("web", "exports", "homebrew")
        for path in (ROOT / "src/peril" / part).rglob("*.py")
    )
    source = "".join(path.read_text("utf-8") for path in files)
    wording = "".join(
        p.read_text("utf-8") for p in ROOT.glob("src/peril/packs/*/**/*wording*.yaml")
    )
    titles = {title.lower() for title in re.findall(r": ([^:{},\n]+)", wording)}

    unknown = [
        f"{named(page)}: {name}"
        for page in MANUAL
        for name in map(flowed, re.findall(r"\*\*(.+?)\*\*", prose(page), re.DOTALL))
        if f'"{name}"' not in source and name.lower() not in titles
    ]

    assert unknown == []


def test_every_command_is_in_the_docs():
    docs = "".join(page.read_text("utf-8") for page in MANUAL)

    for name in cli.COMMANDS:
        assert re.search(rf"(`|peril ){name}\b", docs), name


def test_the_rules_reference_is_current():
    pages = runpy.run_path(str(ROOT / "docs/generate.py"))["pages"]()

    on_disk = {path: path.read_text("utf-8") for path in (ROOT / "docs/rules").iterdir()}

    assert on_disk == pages, "run: python dev.py docs"
