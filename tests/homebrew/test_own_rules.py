"""A GM's own afflictions: the form's fields, the game that takes them, and the library."""

import json
from dataclasses import replace

import pytest

from peril import Game, PerilError, homebrew
from peril.drafts import Affliction, Check, Effect, Repeat, Stage, menu_of
from peril.homebrew.own import Filling, Library, beginnings, drafts_in, put_in, take_out
from peril.homebrew.own.keeping import keep_and_put_in
from peril.homebrew.own.library import Kept, shared
from peril.homebrew.own.trials import Trial
from peril.homebrew.own.typed import time_from
from peril.homebrew.own.unfinished import Begun, Unfinished
from peril.language.loader import find_pack, load_pack, systems

WICK = {"name": "Wick", "stats": {"hp": 10, "constitution-save": 0, "dexterity-save": 0}}
BANE = Affliction("Bane", check=Check("constitution", 11), failure=[Effect("damage", "fire", "50")])
AGUE = Affliction(
    "Ague", "disease", stages=[Stage([Effect("condition", "blinded")], "1 day")], course="in-order"
)


@pytest.fixture(scope="module")
def menu():
    return menu_of(load_pack(find_pack("5e")))


@pytest.fixture
def game(tmp_path):
    return Game.create(tmp_path / "fen.peril", {"system": "5e", "party": [WICK]}, seed=1)


@pytest.fixture
def library(tmp_path, monkeypatch):
    monkeypatch.setenv("PERIL_DATA", str(tmp_path / "data"))
    return Library()


def conditions(game):
    return game.status()["characters"]["Wick"]["conditions"]


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("a day", "1 day"),
        ("3d", "3 days"),
        ("1D4 Hrs", "1d4 hours"),
        ("2+1d5 days", "2+1d5 days"),
        ("every round", "1 round"),
        ("half an hour", "30 minutes"),
        ("1h 30m", "90 minutes"),
        ("daily", "1 day"),
        ("until the end of a long rest", "long-rest"),
        ("1d4", "1d4"),
        ("soon", "soon"),
    ],
)
def test_a_time_is_read_as_people_type_it(menu, typed, meant):
    assert time_from(typed, menu) == meant


def test_a_draft_comes_back_from_its_fields_as_it_was(menu):
    draft = Affliction(
        "Bite",
        always=[Effect("damage", "piercing", "1d6 + 1")],
        check=Check("wisdom", 12),
        failure=[Effect("condition", "poisoned"), Effect("unread", "hears bells")],
        bad_failure=[Effect("condition", "stunned", lasts="turn-end")],
        stages=[Stage([], "1 day", "an itch"), Stage([Effect("damage", "", "2", every="1 hour")])],
        repeat=Repeat(
            "dawn", Check("strength", 9), [Effect("exhaustion", amount="1")], [], 3, True
        ),
    )

    assert Filling.of(draft, menu).spelt() == (draft, {}, [])


def test_a_fault_is_given_by_its_field_though_rows_before_it_have_gone(menu):
    filling = Filling.of(replace(AGUE, stages=AGUE.stages * 2), menu)
    filling.remove("stages.0")
    filling.update({"stages.0.interval": "a late message", "stages.1.effects.1.kind": "damage"})
    filling.update({"stages.1.effects.1.amount": "lots", "check.dc": "hard"})

    assert [*filling.spelt().faults] == ["stages.1.effects.1.amount", "check.dc"]
    assert filling.rows("stages") == ["stages.1", "stages.2"]
    assert len(filling.rows("stages.1.effects")) == 3


def test_what_was_typed_for_another_kind_of_effect_does_not_count(menu):
    filling = Filling.of(BANE, menu)
    filling.update({"failure.0.kind": "condition.poisoned"})
    filling.update({"failure.0.what": "fire"})

    assert filling.spelt().draft.failure == [Effect("condition", "poisoned")]
    assert filling.spelt().draft.tied_to == "poisoned"


@pytest.mark.parametrize("system", systems())
def test_each_shape_filled_in_for_any_game_does_its_harm(system, tmp_path):
    game = Game.create(tmp_path / "any.peril", {"system": system, "party": ["Ada"]})
    offered = menu_of(game.pack)
    before = game.status()["characters"]["Ada"]["tracks"][offered.track]

    for shape in ("poison", "disease", "trap", "hazard"):
        filling = Filling.blank(offered, "Grue", shape)
        row = "stages.0.effects.0" if shape == "disease" else "failure.0"
        filling.update({f"{row}.kind": "damage", f"{row}.amount": "1", "check.stat": ""})
        filling.update({"every": "a minute" * (shape == "hazard"), "course": "in-order"})
        draft, faults, _ = filling.spelt()
        trial = Trial(game, draft)
        after = trial.exposed("1 minute").odds().characters["Ada"].tracks[offered.track]

        assert faults == {}
        assert abs(after.mean - before) == pytest.approx(1), shape
        assert trial.stat_blocks()[0].entry.title == "Grue"


def test_an_edit_reaches_whoever_has_it_even_with_a_new_name_and_undo_takes_it_back(game):
    game.follow({"start": put_in(game, AGUE)})
    deafening = replace(
        AGUE, name="Ear rot", stages=[Stage([Effect("condition", "deafened")], "1 day")]
    )

    assert put_in(game, deafening, was="Ague") == "ague"
    assert drafts_in(Game(game.path)) == {"ague": deafening}
    assert {*conditions(game)} & {"blinded", "deafened"} == {"deafened"}
    game.undo()
    assert "blinded" in conditions(game)
    take_out(game, "Ague")
    assert not conditions(game)


def test_own_rules_outlast_new_yaml_and_a_new_pack_and_never_amend_the_books(game):
    name = put_in(game, replace(BANE, name="Malice"))
    text = "rules: {worse: {on-start: {start: my-malice}}}"

    assert homebrew.Draft(text, game).problems == []
    game.take_up(text=text)
    game.take_up("5e")
    assert game.pack.rules["malice"].params["dc"].default.text() == "15"
    assert game.pack.rules[name].params["dc"].default.text() == "11"


@pytest.mark.parametrize("shape", ["poison", "trap", "hazard"])
def test_the_dc_for_a_chance_of_death_is_the_one_that_a_d20_gives(game, shape):
    draft = replace(BANE, shape=shape, every="1 hour" * (shape == "hazard"))

    tuned = Trial(game, draft).tuned(0.26, span="1 hour")

    assert tuned.dc == tuned.draft.check.dc == 6  # which 1 to 5 fail
    assert "25.0%" in tuned.said


def test_where_no_dc_is_deadly_enough_it_says_so(game):
    tuned = Trial(game, replace(BANE, failure=[Effect("damage", "fire", "1")])).tuned(0.5)

    assert tuned.dc is None
    assert "Whatever the DC" in tuned.said


@pytest.mark.parametrize(
    ("name", "shape"),
    [("Newt venom", "poison"), ("Spiked pits", "trap"), ("Pitted skin", "disease")],
)
def test_a_name_suggests_the_shape_of_a_blank_form(menu, name, shape):
    assert beginnings.blank(menu.pack, name).values["shape"] == shape


def test_the_library_offers_a_rule_to_its_own_game_and_follows_a_renaming(game, library):
    keep_and_put_in(game, library, BANE)
    keep_and_put_in(game, library, renamed := replace(BANE, name="Wolfsbane"), was="Bane")

    assert library.search("wolf poison", "5e-2014") == [Kept("5e", renamed)] == library.rules()
    assert library.rules("pf2e") == []


def test_a_new_rule_never_takes_the_place_of_another_with_its_name(game, library):
    library.keep("5e", BANE)

    with pytest.raises(PerilError, match="called bane already"):
        keep_and_put_in(game, library, replace(AGUE, name="bane"))

    assert (library.rules(), game.own_rules) == ([Kept("5e", BANE)], {})


def test_a_shared_file_adds_only_what_is_new_and_keeps_both_of_one_name(library):
    library.keep("5e", BANE)
    content = shared([Kept("5e", BANE), Kept("5e", replace(AGUE, name="Bane"))])

    assert [kept.draft.name for kept in library.take_in(content, "theirs")] == ["Bane 2"]
    assert library.take_in(content, "theirs") == []
    assert library.named("bane").draft == BANE


@pytest.mark.parametrize(
    "content",
    [
        b"\xff\xfe",
        b"[]",
        b'{"peril-rules": 2, "rules": []}',
        b'{"peril-rules": 1, "rules": [{"system": "5e", "draft": {"stages": 3}}]}',
        b'{"peril-rules": 1, "rules": [{"system": "5e", "draft": {}}]}',
    ],
)
def test_a_file_that_is_not_of_shared_rules_is_refused(library, content):
    with pytest.raises(PerilError, match=r"^theirs: "):
        library.take_in(content, "theirs")

    assert library.rules() == []


def test_unfinished_forms_are_kept_apart_and_a_damaged_one_costs_no_other(tmp_path):
    forms, first = Unfinished(tmp_path / "form"), Begun({"name": "Ag"})
    forms.keep(first)
    forms.keep(second := first.afresh())
    (tmp_path / "form.damaged.json").write_text("{")
    forms.drop(first)

    assert forms.all() == [second]


def test_the_command_shares_removes_adds_and_uses(command, game, library, tmp_path):
    library.keep("5e", AGUE)
    file = tmp_path / "mine.peril-rules"

    command("library", "share", "-o", file)
    command("library", "remove", "ague")
    assert "is empty" in command("library").out
    assert "Added Ague" in command("library", "add", file).out
    assert "peril start ague" in command("library", "use", "Ague", "--game", game.path).out
    assert drafts_in(game) == {"ague": AGUE}
    assert json.loads(command("library", "--json").out)[0]["system"] == "5e"


def test_the_log_names_the_rule_that_was_added_changed_or_taken_out(game):
    put_in(game, AGUE)
    put_in(game, replace(AGUE, name="Ear rot"), was="Ague")
    take_out(game, "Ear rot")

    undone = [game.undo().title for _ in range(3)]

    assert undone == [
        "undid: take out your own Ear rot",
        "undid: change your own Ear rot",
        "undid: add your own Ague",
    ]
