"""Initiative and turns. Each expected moment is counted by hand from the order of turns."""

import random

import pytest

import peril
from peril import PerilError

PACK = """
rules:
  seizure: {every: 1 round, turn: end, do: {test: grit, pass: end, fail: {damage: {health: 1}}}}
  bleeding: {every: 1 round, turn: start, do: {damage: {health: 1}}}
  slow-drip: {every: 3 rounds, turn: start, do: {damage: {health: 1}}}
  smoke: {every: 1 round, do: {damage: {health: 1}}}
  glare: {lasts: 1 round}
  daze: {lasts: 1 round, turn: end}
  howl: {lasts: 1 round, turn: source-end}
  hex: {lasts: 5 rounds}
  vigil: {lasts: 8 hours}
"""
PARTY = "[{name: Ada, stats: {grit: 0}}, {name: Bo, stats: {grit: 0}}]"
ORDER = {"Ada": 20, "wolves": 10, "Bo": 5}


@pytest.fixture
def new_game(write, tmp_path):
    def new_game(name="game.peril", pack=PACK):
        return peril.Game.create(tmp_path / name, write(pack, party=PARTY), seed=1)

    return new_game


@pytest.fixture
def fight(game):
    game.initiative(ORDER)
    return game


def test_a_wait_for_a_test_ends_a_fight_only_if_it_lasts_too_long(fight):
    fight.follow({"start": "hex", "who": "Ada"}, {"start": "vigil", "who": "Ada"})
    fight.wait("until Ada not hex")
    assert now(fight) == (6, "Ada")
    fight.wait("until Ada not vigil")
    assert ("fight" in fight.status(), fight.status()["clock"]) == (False, 8 * 3600)


def now(game):
    fight = game.status()["fight"]
    return fight["round"], fight["whose"]


def on_to(game, round_, whose):
    for _ in range(50):
        if now(game) == (round_, whose):
            return
        game.next_turn()
    pytest.fail(f"{whose} had no turn in round {round_}")


def lost(game, who):
    return 20 - game.status()["characters"][who]["tracks"]["health"]


def gone_by(game, rule, who):
    """The first turn at whose start the rule is no longer running."""
    while rule in game.status()["characters"][who]["running"]:
        game.next_turn()
    return now(game)


def test_turns_go_from_the_highest_initiative_and_the_clock_moves_once_a_round(fight):
    seen = [(*now(fight), fight.status()["clock"])]
    for _ in range(4):
        fight.next_turn()
        seen.append((*now(fight), fight.status()["clock"]))

    assert seen == [(1, "Ada", 0), (1, "wolves", 0), (1, "Bo", 0), (2, "Ada", 6), (2, "wolves", 6)]


def test_a_blank_is_rolled_and_a_signed_number_is_a_bonus(game):
    game.set_rulings({"initiative-die": "d1 + 10"})

    order = game.initiative({"bo": "11.5", "wolves": "+3", "rats": "-2"}).status["fight"]["order"]

    expected = [("wolves", 14), ("Bo", 11.5), ("Ada", 11), ("rats", 9)]
    assert [(each["name"], each["count"]) for each in order] == expected


def test_each_fight_rolls_afresh(game):
    orders = set()
    for _ in range(5):
        orders.add(str(game.initiative().status["fight"]["order"]))
        game.end_fight()

    assert len(orders) > 1


def test_a_save_at_the_end_of_a_turn_falls_there_whoever_has_gone_already(fight):
    on_to(fight, 1, "wolves")
    fight.follow({"start": "seizure"})
    harm = {}
    for _ in range(5):
        fight.next_turn()
        harm[now(fight)] = lost(fight, "Ada"), lost(fight, "Bo")

    assert harm == {
        (1, "Bo"): (0, 0),
        (2, "Ada"): (0, 1),
        (2, "wolves"): (1, 1),
        (2, "Bo"): (1, 1),
        (3, "Ada"): (1, 2),
    }


@pytest.mark.parametrize(
    ("rule", "set_in", "who", "gone"),
    [
        ("glare", "Bo", "Ada", (2, "Bo")),
        ("hex", "wolves", "Ada", (6, "wolves")),
        ("howl", "wolves", "Ada", (2, "Bo")),
        ("daze", "wolves", "Bo", (2, "Ada")),
        ("daze", "wolves", "Ada", (2, "wolves")),
        ("daze", "Ada", "Ada", (2, "wolves")),
    ],
)
def test_a_duration_ends_on_the_turn_that_its_rule_says(fight, rule, set_in, who, gone):
    on_to(fight, 1, set_in)
    fight.follow({"start": rule, "who": who})

    assert gone_by(fight, rule, who) == gone


def test_a_longer_period_counts_the_characters_own_turns(fight):
    on_to(fight, 1, "wolves")
    fight.follow({"start": "slow-drip"})

    on_to(fight, 3, "wolves")
    assert (lost(fight, "Ada"), lost(fight, "Bo")) == (0, 0)
    on_to(fight, 3, "Bo")
    assert (lost(fight, "Ada"), lost(fight, "Bo")) == (0, 1)
    on_to(fight, 4, "Ada")
    assert (lost(fight, "Ada"), lost(fight, "Bo")) == (1, 1)


def test_what_ran_before_the_fight_and_names_no_turn_goes_by_the_clock(game):
    game.follow({"start": "smoke"})
    game.initiative(ORDER)

    on_to(game, 1, "Bo")
    assert lost(game, "Bo") == 0
    on_to(game, 2, "Ada")
    assert lost(game, "Bo") == 1


@pytest.mark.parametrize("seed", range(6))
def test_stepping_through_whole_rounds_equals_waiting_for_them(new_game, seed):
    rules = ("seizure", "bleeding", "slow-drip", "smoke", "hex", "vigil")
    stepped, waited = new_game("stepped.peril"), new_game("waited.peril")
    for game in (stepped, waited):
        chance = random.Random(seed)
        game.initiative(ORDER)
        for _ in range(4):
            game.follow({"start": chance.choice(rules), "who": chance.choice(["Ada", "Bo"])})
            game.next_turn()
    rounds = chance.randint(1, 5)

    for _ in range(rounds * len(ORDER)):
        stepped.next_turn()
    waited.wait(f"{rounds} rounds", through=True)

    for part in ("characters", "due", "fight", "clock"):
        assert stepped.status()[part] == waited.status()[part]


@pytest.mark.parametrize("last", ["Ada", "wolves", "Bo"])
def test_a_long_timer_keeps_its_true_time_wherever_the_fight_ends(fight, last):
    on_to(fight, 1, "wolves")
    fight.follow({"start": "vigil", "who": "Ada"})
    on_to(fight, 3, last)

    (timer,) = fight.end_fight().status["due"]

    assert timer["seconds"] == 8 * 3600 - 12
    assert "fight" not in fight.status()


def test_a_long_wait_ends_the_fight_and_undo_brings_it_back(fight):
    report = fight.wait("1 hour")

    assert "fight" not in report.status
    assert report.records[0]["text"] == ["The fight is over"]
    assert fight.undo().status["fight"]["whose"] == "Ada"


def test_each_player_is_asked_on_their_own_turn(new_game):
    game = new_game(pack=PACK + "  fever: {every: 1 round, turn: start, do: {test: grit}}")
    game.follow({"set": {"grit": 50}})
    game.set_roller("player")
    game.initiative({"Ada": 20, "Bo": 5})
    game.follow({"start": "seizure", "who": "Ada"}, {"start": "fever", "who": "Bo"})

    asked = game.next_turn().status["questions"]
    assert ([q["who"] for q in asked], now(game)) == (["Ada"], (1, "Ada"))
    asked = game.answer({"Ada": 90}).status["questions"]
    assert ([q["who"] for q in asked], now(game), lost(game, "Ada")) == (["Bo"], (1, "Bo"), 1)
    assert peril.Game(game.path).answer({"Bo": 1}).status["questions"] == []
    assert (now(game), lost(game, "Ada")) == ((1, "Bo"), 1)


def test_the_dead_and_those_who_leave_are_passed_over_but_what_they_caused_runs_out(fight):
    on_to(fight, 1, "wolves")
    fight.follow({"start": "glare", "who": "Ada"}, {"damage": {"health": 20}, "who": "Bo"})

    fight.leave_fight("Wolves")

    assert now(fight) == (2, "Ada")
    assert gone_by(fight, "glare", "Ada") == (3, "Ada")


def test_joining_in_the_middle_keeps_the_present_turn(fight):
    on_to(fight, 1, "wolves")

    fight.initiative({"bear": 7, "Ada": 6})
    fight.next_turn()

    assert now(fight) == (1, "bear")


def test_a_forecast_counts_what_is_left_of_the_fight(fight):
    fight.follow({"start": "bleeding", "who": "Bo"})
    on_to(fight, 2, "Ada")

    run = fight.scenario({"wait": "3 rounds"}).run(seed=1)

    assert run.characters["Bo"].tracks["health"] == 20 - 1 - 3


def test_players_are_not_told_what_the_gms_turns_are_called(fight):
    assert fight.status("Bo")["fight"] == {"round": 1, "whose": "Ada"}
    fight.next_turn()

    assert "wolves" not in str([fight.status("Bo"), fight.log(as_player="Bo"), fight.recap([])])


@pytest.mark.parametrize(
    ("command", "reason"),
    [
        (lambda game: game.initiative(), "has begun already"),
        (lambda game: game.initiative({"Ada": "fast"}), "'fast' is no initiative for Ada"),
        (lambda game: game.initiative({" ": 3}), "needs a name"),
        (lambda game: game.leave_fight("wolfs"), "did you mean 'wolves'"),
        (lambda game: game.leave_fight(*ORDER), "end the fight"),
    ],
)
def test_a_mistake_is_refused_and_changes_nothing(fight, command, reason):
    revision = fight.revision

    with pytest.raises(PerilError, match=reason):
        command(fight)

    assert fight.revision == revision


def test_there_is_no_turn_outside_a_fight(game):
    with pytest.raises(PerilError, match="no fight is going on"):
        game.next_turn()


def test_a_turn_of_the_gms_is_not_known_by_its_first_word(fight):
    fight.initiative({"Goblin King": 15})

    order = fight.initiative({"Goblin": 2}).status["fight"]["order"]

    counts = {each["name"]: each["count"] for each in order}
    assert (counts["Goblin King"], counts.get("Goblin")) == (15, 2)
