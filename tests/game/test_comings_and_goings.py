"""Characters who leave the party, join it and come back."""

import pytest

import peril
from peril.errors import StaleError
from peril.game.watching import Watcher

TRIO = "[{name: Ada, stats: {grit: 0}}, {name: Bo}, {name: Cy}]"


@pytest.fixture
def trio(new_game):
    return new_game(party=TRIO)


def health(game):
    return {who: sheet["tracks"]["health"] for who, sheet in game.status()["characters"].items()}


def test_someone_retired_is_out_of_everything_but_the_story(trio):
    full = health(trio)["Bo"]
    trio.follow({"damage": {"health": 3}, "who": "Ada"})

    trio.retire("ada")
    trio.wait("1 day")
    trio.follow({"damage": {"health": 1}})

    assert health(trio) == {"Bo": full - 1, "Cy": full - 1}
    assert (trio.retired, [*trio.changes()]) == (["Ada"], ["Bo", "Cy"])
    assert [*trio.scenario({"wait": "1 hour"}).odds().characters] == ["Bo", "Cy"]
    assert [record["change"] for record in trio.why("Ada", "health")] == [-3]
    for readers in (None, []):
        assert "Ada loses 3" in trio.recap(readers)
        assert "Ada leaves the party." in trio.recap(readers)


def test_retiring_can_be_undone(trio):
    before = trio.status()

    trio.retire("Ada", "Bo")
    trio.undo()

    assert (trio.status(), trio.retired) == (before, [])


@pytest.mark.parametrize(
    "back",
    [lambda game: game.rejoin("ada"), lambda game: game.take_up(sheets=[{"name": "Ada"}])],
)
def test_someone_comes_back_as_they_left_however_long_they_were_away(trio, back):
    full = health(trio)["Ada"]
    trio.follow({"start": "frost", "who": "Ada"})
    trio.wait("90 minutes")
    trio.retire("Ada")
    trio.wait("1 week")
    trio.take_up(text="rules: {dew: {}}")

    report = back(trio)

    assert ["Ada rejoins the party"] in [record.get("text") for record in report.records]
    assert (health(trio)["Ada"], trio.retired) == (full - 2, [])
    assert [(t["who"], t["seconds"]) for t in trio.status()["due"]] == [("Ada", 30 * 60)]
    assert trio.stats("Ada")["grit"] == 0


def test_whoever_joins_or_comes_back_is_where_the_party_is_and_meets_only_its_hazards(trio):
    trio.follow({"start": "frost", "place": "ice"}, {"move": "ice"})
    trio.retire("Ada")
    trio.follow({"move": "hut"})
    trio.drop_place("ice")

    trio.take_up(sheets=[{"name": "Ada"}, {"name": "Di"}])

    party = trio.status()["characters"].values()
    assert [(sheet["place"], sheet["running"]) for sheet in party] == [("hut", [])] * 4


def test_routines_go_on_for_those_who_stay(trio):
    full = health(trio)["Bo"]
    steps = [
        {"damage": {"health": 1}, "who": ["Ada", "Bo"]},
        {"damage": {"health": 5}, "who": "Ada"},
        {"do": "dose", "by": "Ada"},
        {"damage": {"health": 2}},
    ]
    trio.follow({"every": "1 hour", "then": steps})
    trio.follow({"after": "1 hour", "who": ["Ada", "Cy"], "then": [{"damage": {"health": 4}}]})

    trio.retire("Ada")
    trio.wait("1 hour")

    assert health(trio) == {"Bo": full - 1 - 2, "Cy": full - 2 - 4}


@pytest.mark.parametrize(("test", "moved"), [("", ["Di"]), ("anyone ", ["Bo", "Cy", "Di"])])
def test_a_reaction_that_is_for_everyone_takes_in_a_replacement(trio, test, moved):
    trio.follow({"when": f"{test}health < 9", "then": [{"move": "ward"}]})

    trio.take_up(sheets=[{"name": "Di"}])
    trio.retire("Ada")
    party = trio.follow({"set": {"health": 8}, "who": "Di"}).status["characters"]

    assert [who for who, sheet in party.items() if sheet["place"]] == moved


def test_a_reaction_that_is_for_some_leaves_a_newcomer_out(trio):
    trio.follow({"when": "health < 9", "who": ["Ada", "Bo"], "then": [{"move": "ward"}]})

    trio.take_up(sheets=[{"name": "Di"}])
    party = trio.follow({"set": {"health": 8}}).status["characters"]

    assert [who for who, sheet in party.items() if sheet["place"]] == ["Ada", "Bo"]


@pytest.mark.parametrize("test", ["Ada health < 9", "everyone health < 9"])
def test_a_reaction_to_someone_who_has_left_ends_without_going_off(trio, test):
    trio.follow({"when": test, "who": "Ada", "then": [{"move": "ward", "who": "Bo"}]})

    status = trio.retire("Ada").status

    assert (status["planned"], status["characters"]["Bo"]["place"]) == ([], None)


def test_a_hazard_for_someone_who_has_left_does_not_fall_on_everyone(trio):
    trio.follow({"start": "frost", "place": "ice", "who": "Ada"}, {"move": "ice"})

    assert trio.retire("Ada").status["due"] == []


def test_a_fight_passes_over_someone_who_has_left(trio):
    trio.initiative({"Bo": 20, "Ada": 10, "Cy": 5})

    trio.retire("Ada")

    assert trio.next_turn().status["fight"]["whose"] == "Cy"


def test_a_group_leaves_and_comes_back_whole(new_game):
    game = new_game(party="[{name: Ada}, {name: Porter, count: 2}]")

    with pytest.raises(peril.PerilError, match="only all of Porter can go"):
        game.retire("Porter 1")
    assert [*game.retire("Porter").status["characters"]] == ["Ada"]
    assert [*game.rejoin("Porter").status["characters"]] == ["Ada", "Porter 1", "Porter 2"]


@pytest.mark.parametrize(
    ("command", "refusal"),
    [
        (lambda game: game.retire("Ada", "Bo"), "nobody would be left"),
        (lambda game: game.retire(), "say who"),
        (lambda game: game.retire("Zed"), "unknown character"),
        (lambda game: game.rejoin("Ada"), "unknown retired character"),
        (lambda game: game.rejoin(), "say who"),
    ],
)
def test_what_cannot_be_done_is_refused(game, command, refusal):
    with pytest.raises(peril.PerilError, match=refusal):
        command(game)


def test_the_gm_is_told_of_a_new_sheet_and_the_players_are_not(game):
    game.take_up(sheets=[{"name": "Ada", "stats": {"grit": 77}}])

    assert "77" in game.recap()
    assert "77" not in game.recap([])


def test_a_preview_is_taken_up_only_if_the_game_has_not_changed_since(game):
    stale = game.preview(sheets=[{"name": "Cy"}])
    game.take_up_previewed(game.preview(sheets=[{"name": "Di"}]))

    with pytest.raises(StaleError):
        game.take_up_previewed(stale)
    assert [*health(game)] == ["Ada", "Bo", "Di"]


def test_a_place_is_dropped_with_its_hazards_once_nobody_is_there(game):
    game.follow({"start": "frost", "place": "ice"}, {"move": "ice"})
    with pytest.raises(peril.PerilError, match="first move Ada, Bo out of"):
        game.drop_place("ice")
    game.follow({"move": "hut"})

    game.drop_place("ice")

    assert Watcher(game.path).look().places(game.pack) == {"hut": []}


@pytest.mark.parametrize("step", [{"move": "ice"}, {"start": "frost", "place": "ice"}])
def test_a_place_is_not_dropped_while_something_is_due_there(game, step):
    game.follow({"start": "frost", "place": "ice"})
    game.follow({"after": "1 hour", "name": "soon", "then": {"after": "1 hour", "then": step}})
    with pytest.raises(peril.PerilError, match="first call off what is due to happen at Ice"):
        game.drop_place("ice")
    game.follow({"cancel": "soon"})

    game.drop_place("ice")

    assert Watcher(game.path).look().places(game.pack) == {}


def test_a_command_for_someone_who_has_left_says_so(trio):
    trio.retire("Ada")

    with pytest.raises(peril.PerilError, match="Ada has left the party"):
        trio.follow({"damage": {"health": 1}, "who": "ada"})
    with pytest.raises(peril.PerilError, match="Ada has left the party"):
        trio.stats("Ada")


def test_a_routine_that_was_only_for_someone_who_has_left_is_called_off(trio):
    trio.follow({"daily": "08:00", "then": [{"damage": {"health": 1}, "who": "Ada"}]})

    status = trio.retire("Ada").status

    assert (status["planned"], status["due"]) == ([], [])


def test_an_event_that_names_someone_who_has_left_as_a_parameter_names_nobody(trio):
    full = health(trio)["Bo"]
    harm = "[{damage: {health: 1}}, {within: twin, do: {damage: {health: 1}}}]"
    trio.take_up(
        text=f"rules: {{bond: {{params: {{twin: {{type: character}}}}, on-start: {harm}}}}}"
    )
    bonds = [{"start": "bond", "who": "Bo", "with": {"twin": "Ada"}}]
    trio.follow({"after": "1 hour", "then": bonds})

    trio.retire("Ada")
    trio.wait("2 hours", through=True)

    assert health(trio) == {"Bo": full - 1, "Cy": full}


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("Kes", "Kes O'Dell"),
        ("Brunna", "Brünna Ironfoot"),
        ("Brunna Ironfoot", "Brünna Ironfoot"),
        ("Oda", ""),
    ],
)
def test_a_newcomer_whose_name_is_nearly_someones_is_warned_of(new_game, typed, meant):
    game = new_game(party="[Kes O'Dell, Brünna Ironfoot, Ada]")

    said = game.preview(sheets=[{"name": typed}]).consequences

    warning = f"{typed} will be someone new. To change {meant}'s sheet, write {meant}"
    assert said == [warning] * bool(meant)
