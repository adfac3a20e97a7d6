"""The tutorial's commands run in an empty folder, and print what it shows."""

import re
import shlex
from pathlib import Path

PAGE = (Path(__file__).parents[1] / "docs/tutorial.md").read_text("utf-8")


def blocks(language):
    return "".join(re.findall(rf"```{language}\n(.*?)```", PAGE, re.DOTALL))


def flowed(text):
    return " ".join(text.split())


def test_each_command_prints_what_the_page_shows(command, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("PERIL_GAME", raising=False)
    Path("moor.yaml").write_text(blocks("yaml"))

    for exchange in re.split(r"^\$ peril ", blocks("console"), flags=re.MULTILINE)[1:]:
        line, _, shown = exchange.partition("\n")
        outcome = command(*shlex.split(line))
        pattern = ".*".join(re.escape(flowed(part)) for part in shown.split("...\n"))

        assert (outcome.status, outcome.err) == (0, ""), line
        assert re.fullmatch(pattern, flowed(outcome.out)), f"{line}\n{outcome.out}"
    assert Path("moor.peril").exists()
