import json
from pathlib import Path

import pytest

import peril

ROOT = Path(__file__).parents[2]


@pytest.fixture
def game(write, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("PERIL_GAME", raising=False)
    pack = "rules: {ague: {affliction: true, lasts: 5 days}}"
    return peril.Game.create("a.peril", write(pack, party="[{name: Ada, stats: {grit: 40}}]"))


def test_importing_again_keeps_afflictions_and_harm_and_can_be_undone(command, game):
    game.follow({"start": "ague"}, {"damage": {"health": 5}})
    before = game.status()["characters"]
    Path("party.csv").write_text("Name,Health,Grit,Luck\nADA,30,,1\nBo,8,70,2")

    outcome = command("import", "party.csv")

    ada, bo = game.status()["characters"].values()
    assert (ada["conditions"], ada["tracks"], ada["maxima"]) == (
        ["ague"],
        {"health": 25},
        {"health": 30},
    )
    assert bo["tracks"] == {"health": 8}
    assert game.ask("grit", ["Ada"])[0]["answer"] == 40
    assert "unknown column 'Luck'" in outcome.err
    assert "The game is unchanged" in command("import", "party.csv").out
    command("undo")
    assert game.status()["characters"] == before


def test_present_values_are_offered_and_taken_only_when_asked_for(command, tmp_path):
    path, hero = tmp_path / "b.peril", ROOT / "examples/files/beyond.json"
    game = peril.Game.create(path, {"system": "5e", "party": ["Ada"]})

    def standing(*options):
        printed = command("import", hero, "--game", path, *options).out
        tracks = game.status()["characters"]["Tamsin"]["tracks"]
        return tracks["hp"], tracks["exhaustion"], printed

    *first, offer = standing()
    game.follow({"set": {"hp": 5, "exhaustion": 3}, "who": "Tamsin"})

    assert (first, "HP 18 of 27, temporary HP 0, exhaustion 1" in offer) == ([27, 1], True)
    assert ("Athletics 0" in " ".join(offer.split()), "slots" in offer) == (True, False)
    assert standing()[:2] == standing("--present", "--preview")[:2] == (5, 3)
    assert standing("--present")[:2] == (18, 1)
    assert "The game is unchanged" in standing("--present")[2]
    game.undo()
    assert standing("--preview")[:2] == (5, 3)


@pytest.mark.parametrize(("file", "hp"), [("beyond.json", 18), ("actor.json", 0)])
def test_a_party_printed_with_present_values_begins_at_them(command, tmp_path, file, hp):
    data = json.loads((ROOT / "examples/files" / file).read_text())
    data.get("system", {}).get("attributes", {}).get("hp", {})["value"] = 0
    (tmp_path / file).write_text(json.dumps(data))

    printed = command("import", tmp_path / file, "--system", "5e", "--present").out

    (hero,) = peril.parse_scenario(f"system: 5e\n{printed}").run().characters.values()
    assert (hero.tracks["hp"], "dying" in hero.conditions) == (hp, hp == 0)


def test_a_blank_gear_cell_keeps_what_is_worn_and_none_takes_it_off(command, tmp_path):
    (tmp_path / "s.yaml").write_text("system: 5e\nparty: [{name: Ada, gear: [heavy-armor]}]")
    game, file = peril.Game.create(tmp_path / "a.peril", tmp_path / "s.yaml"), tmp_path / "p.csv"

    for cell, worn in (("", 1), ("none", 0)):
        file.write_text(f"name,hp,gear\nAda,9,{cell}")
        assert command("import", file, "--game", game.path).status == 0
        assert len(game.status()["characters"]["Ada"]["gear"]) == worn


def test_a_known_character_takes_an_actors_exhaustion_and_temporary_hp(command, tmp_path):
    (tmp_path / "s.yaml").write_text("system: 5e\nparty: [{name: Orla, stats: {hp: 29}}]")
    game, file = peril.Game.create(tmp_path / "a.peril", tmp_path / "s.yaml"), tmp_path / "a.json"
    actor = json.loads((ROOT / "examples/files/actor.json").read_text("utf-8"))
    attributes = actor["system"]["attributes"]

    for exhaustion, temporary in ((2, 7), (0, 0)):
        attributes["exhaustion"], attributes["hp"]["temp"] = exhaustion, temporary
        file.write_text(json.dumps(actor))
        assert command("import", file, "--game", game.path).status == 0

        tracks = game.status()["characters"]["Orla"]["tracks"]
        assert tracks == {"hp": 29, "temp-hp": temporary, "exhaustion": exhaustion}

    game.follow({"damage": {"exhaustion": 1}})
    command("import", file, "--game", game.path)
    assert game.status()["characters"]["Orla"]["tracks"]["exhaustion"] == 1  # the file is unchanged


def test_a_column_for_one_piece_of_gear_leaves_the_rest_on(command, tmp_path):
    party = [{"name": "Ada", "gear": ["sweater", "heavy-coat"]}]
    game = peril.Game.create(tmp_path / "a.peril", {"system": "wcrpg", "party": party})
    (file := tmp_path / "party.csv").write_text("Name,Gear,Sweater,Cold gear\nAda,,no,3\n")

    assert command("import", file, "--game", game.path).status == 0

    assert game.status()["characters"]["Ada"]["gear"] == ["heavy-coat", "cold-gear"]


def test_json_has_numbers_as_numbers_and_names_as_text(command, tmp_path):
    (tmp_path / "p.csv").write_text(
        "name,count,hp,weight,size,gear\n7,2,12,80.5,small,save bonus 2"
    )

    printed = command("import", tmp_path / "p.csv", "--system", "5e", "--json").out

    stats = {"hp": 12, "weight": 80.5, "size": "small"}
    assert json.loads(printed)["party"] == [
        {"name": "7", "count": 2, "stats": stats, "gear": [{"save-bonus": 2}]}
    ]


def test_a_failed_import_or_a_preview_changes_nothing(command, game):
    Path("good.csv").write_text("name,health\nBo,8")
    Path("bad.csv").write_text("name,health\nCy,9\nDi,lots")
    before = Path("a.peril").read_bytes()

    failed = command("import", "good.csv", "bad.csv")
    previewed = json.loads(command("import", "good.csv", "--preview", "--json").out)

    cause = "'health' should be a plain number, not 'lots'; so all 2 files are left out"
    assert failed == (2, "", f"peril: bad.csv:3: {cause}\n")
    assert (previewed["changes"], previewed["taken_up"]) == (["Bo joins the party"], False)
    assert Path("a.peril").read_bytes() == before


def test_what_is_printed_for_a_system_is_a_scenarios_party(command, tmp_path):
    (tmp_path / "p.csv").write_text(
        "name,hp,weight,resistance\n007,12,80.5,cold\nnull,3,,\na: b,4,,"
    )

    printed = command("import", tmp_path / "p.csv", "--system", "5e").out

    party = peril.parse_scenario(f"system: 5e\n{printed}").run().characters
    assert {name: c.maxima["hp"] for name, c in party.items()} == {"007": 12, "null": 3, "a: b": 4}


def test_no_file_is_written_over_unasked_and_never_a_game(command, game):
    Path("notes.md").write_text("mine")

    assert "add --replace" in command("export", "markdown", "-o", "notes.md").err
    assert command("export", "csv", "-o", "a.peril", "--replace").status == 2
    assert Path("notes.md").read_text() == "mine"
    assert command("export", "markdown", "-o", "notes.md", "--replace").status == 0
    assert game.recap() in Path("notes.md").read_text()


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("markdwn", "did you mean 'markdown'?"),
        ("csv log.csv", "use -o log.csv"),
        ("html ague --system pack.yaml --players", "only for the GM"),
        ("html --as Adaa", "did you mean 'Ada'?"),
    ],
)
def test_an_export_that_makes_no_sense_is_refused(command, game, words, message):
    status, out, err = command("export", *words.split())

    assert (status, out) == (2, "")
    assert message in err


def test_a_preview_shows_the_numbers_that_were_read_or_that_no_file_was(command, write, tmp_path):
    game, good, bad = tmp_path / "g.peril", tmp_path / "good.csv", tmp_path / "bad.csv"
    command("new", game, "--from", write())
    good.write_text("Name,Grit,Health\nCy,61,17\n")
    bad.write_text("")

    read = command("import", good, "--preview", "--game", game).out
    refused = command("import", good, bad, "--preview", "--game", game).err

    assert "health 17, Grit 61" in read
    assert "bad.csv" in refused and "all 2 files are left out" in refused
