"""A running game takes up an edited pack, or changed sheets, only when told to."""

import pytest

import peril
from peril.errors import StaleError

HOUR, DAY = 3600, 86_400


def ada(game):
    return game.status()["characters"]["Ada"]


def health_after(game, duration):
    return game.wait(duration, through=True).status["characters"]["Ada"]["tracks"]["health"]


def test_editing_the_packs_file_changes_nothing_until_it_is_taken_up(frail, tmp_path):
    frail.follow({"start": "frost"})
    pack = tmp_path / "pack.yaml"
    pack.write_text(pack.read_text().replace("bite: 2", "bite: 5"))

    before = health_after(frail, "1 hour")
    frail.take_up(pack)

    assert (before, health_after(frail, "1 hour")) == (20 - 2, 20 - 2 - 5)


def test_a_preview_says_what_changes_and_changes_nothing(frail):
    frail.follow({"start": "frost"})
    revision = frail.revision

    preview = frail.preview(text="settings: {bite: 3}\nrules: {frost: removed, dew: {}}")

    assert preview.changes == [
        "settings.bite: 2 becomes 3",
        "rules: removes frost",
        "rules: adds dew",
    ]
    assert preview.consequences == ["Ada: frost is gone, so it ends; any harm that it did stays"]
    assert (frail.revision, ada(frail)["running"]) == (revision, ["frost"])


def test_taking_up_is_undone_and_redone_also_after_reopening(frail, tmp_path):
    frail.take_up(text="rules: {dew: {}}")
    reopened = peril.Game(tmp_path / "game.peril")

    reopened.undo()
    without = "dew" in frail.pack.rules, frail.homebrew
    reopened.redo()

    assert without == (False, "")
    assert ("dew" in frail.pack.rules, frail.homebrew) == (True, "rules: {dew: {}}")


def test_new_text_takes_the_place_of_the_old(frail):
    frail.take_up(text="rules: {dew: {}}")
    frail.take_up(text="rules: {mist: {}}")

    assert {"dew", "mist"} & frail.pack.rules.keys() == {"mist"}


def test_the_harm_of_a_removed_rule_stays_and_can_heal(frail):
    frail.follow({"start": "sapping"})
    frail.wait("1 minute")
    frail.take_up(text="rules: {sapping: removed, tank: removed}")

    hurt = health_after(frail, "1 hour")
    frail.follow({"heal": {"health": 4}})

    assert (hurt, ada(frail)["tracks"]["health"]) == (13, 17)


def test_an_event_that_would_start_a_removed_rule_is_dropped(frail):
    frail.follow({"after": "1 hour", "name": "slide", "then": [{"start": "rockfall"}]})

    preview = frail.preview(text="rules: {rockfall: removed}")
    frail.take_up(text="rules: {rockfall: removed}")

    assert preview.consequences == ["All: slide is dropped, since it needs something that is gone"]
    assert health_after(frail, "2 hours") == 20


def test_a_set_timer_keeps_its_time_and_then_takes_the_new_period(frail):
    frail.follow({"start": "frost"})
    frail.take_up(text="rules: {frost: {every: 10 minutes}}")

    assert [health_after(frail, d) for d in ("59m", "1m", "10m")] == [20, 18, 16]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("rules: {frost: {evrey: 1 hour}}", "<homebrew>:1: unknown key 'evrey'"),
        ("settings: {start-time: 6 hours}", "start-time cannot change"),
        ("extends: 5e", "these rules are for 5e, not for small"),
    ],
)
def test_what_cannot_be_taken_up_changes_nothing(frail, text, cause):
    with pytest.raises(peril.PerilError, match=cause):
        frail.take_up(text=text)

    assert frail.revision == 0


def test_a_file_that_extends_nothing_does_not_replace_the_game(frail, tmp_path):
    (tmp_path / "dew.yaml").write_text("rules: {dew: {}}")

    with pytest.raises(peril.PerilError, match="begin it with 'extends: small'"):
        frail.preview(tmp_path / "dew.yaml")


def test_a_changed_sheet_keeps_afflictions_and_harm(frail):
    frail.follow({"start": "ague"}, {"damage": {"health": 8}})

    preview = frail.preview(sheets=[{"name": "ada", "stats": {"health": 25}}])
    frail.take_up(sheets=[{"name": "ada", "stats": {"health": 25}}])

    assert preview.changes == ["Ada's sheet: health 25"]
    assert preview.consequences == ["Ada: health goes from 12/20 to 17/25"]
    assert (ada(frail)["tracks"], ada(frail)["conditions"]) == ({"health": 17}, ["ague"])
    assert frail.ask("grit")[0]["answer"] == 0


def test_one_line_covers_new_wording(frail):
    preview = frail.preview(text="wording: {ague: the shakes, grit: Pluck}")

    assert len(preview.changes) == 1 and "changes no rule" in preview.changes[0]


def test_a_lower_maximum_fells_nobody(frail):
    frail.follow({"damage": {"health": 14}})

    frail.take_up(sheets=[{"name": "Ada", "stats": {"health": 10}}])

    assert ada(frail)["tracks"] == {"health": 1}


def test_a_newcomer_has_their_gear_the_standing_rules_and_the_places_hazards(tmp_path):
    scenario = {
        "system": "5e",
        "gear": {"charm": {"adjusts": {"wisdom": 2}}},
        "rules": {
            "ageing": {"always": True, "every": "1 hour", "do": {"damage": {"hp": 1}}},
            "fumes": {"every": "1 hour", "do": {"damage": {"hp": 3}}},
        },
        "places": {"cellar": ["fumes"]},
        "party": [{"name": "Ada"}],
    }
    game = peril.Game.create(tmp_path / "game.peril", scenario)
    game.wait("1 hour")

    game.take_up(sheets=[{"name": "Bo", "stats": {"hp": 30}, "gear": "charm", "place": "cellar"}])
    bo = game.wait("2 hours").status["characters"]["Bo"]

    assert (bo["tracks"]["hp"], bo["gear"]) == (30 - 2 * (1 + 3), ["charm"])
    assert ada(game)["tracks"]["hp"] == 10 - 3


def test_gear_follows_the_sheet_only_where_the_sheet_has_changed(tmp_path):
    text = """
    system: 5e
    gear: {hat: {}, boots: {}, cloak: {}}
    party: [{name: Ada, gear: [hat, boots]}]
    """
    game = peril.Game.create(tmp_path / "game.peril", text=text)
    game.follow({"stop": "hat"})

    game.take_up(sheets=[{"name": "Ada", "gear": ["hat", "cloak"]}])

    assert ada(game)["gear"] == ["cloak"]


@pytest.mark.parametrize(
    "command",
    [lambda g: g.wait("1h"), lambda g: g.undo(), lambda g: g.take_up(text="rules: {dew: {}}")],
)
def test_a_command_is_refused_if_the_game_has_changed_since_its_revision(game, command):
    seen = game.revision
    game.as_of(seen).follow({"start": "frost"})

    with pytest.raises(StaleError):
        command(game.as_of(seen))

    assert game.revision == seen + 1


def test_a_scenarios_own_rules_outlast_a_change_of_pack_but_not_of_scenario(tmp_path):
    scenario = "system: 5e\nparty: [name: Ada]\nrules: {dew: {}}"
    game = peril.Game.create(tmp_path / "game.peril", text=scenario)
    (tmp_path / "house.yaml").write_text("extends: 5e\nrules: {mist: {}}")
    (tmp_path / "again.yaml").write_text(scenario.replace("dew", "hail"))

    with_pack = game.preview(tmp_path / "house.yaml").changes
    with_scenario = game.preview(tmp_path / "again.yaml").changes

    assert with_pack == ["rules: adds mist"]
    assert with_scenario == ["rules: removes dew", "rules: adds hail"]


def test_all_that_files_have_added_outlasts_a_change_of_pack(frail, tmp_path):
    added = ("conditions: {itchy: {}}", "rules: {newt: {}, eft: {}}", "rules: {newt: {has: itchy}}")
    for text in added:
        (path := tmp_path / "added.yaml").write_text(f"addition: true\n{text}")
        frail.take_up(path)

    frail.take_up(tmp_path / "pack.yaml")
    frail.follow({"start": "newt"}, {"start": "eft"})

    assert "itchy" in ada(frail)["conditions"]
