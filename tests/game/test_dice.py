import pytest

import peril
from peril.game.questions import Throw
from peril.syntax.dice import Pool, standard_die


def healths(status):
    return [character["tracks"]["health"] for character in status["characters"].values()]


def asked(report):
    return [question["who"] for question in report.status["questions"]]


@pytest.fixture
def cold(game):
    game.set_roller("player")
    game.follow({"start": "frost"})
    return game


def test_one_prompt_serves_the_party_and_gives_die_target_and_direction(cold):
    questions = cold.wait("3 hours").status["questions"]

    assert [(q["who"], q["dice"], q["text"]) for q in questions] == [
        (who, "1d100", "Grit test against frost: needs 50 or less.") for who in ("Ada", "Bo")
    ]


def test_results_may_come_one_at_a_time_as_numbers_or_verdicts(cold):
    cold.wait("1 hour")

    assert asked(cold.answer({"bo": "00"})) == ["Ada"]
    assert healths(cold.answer({"Ada": "pass"}).status) == [20, 18]


def test_a_verdict_will_not_do_where_the_margin_counts(frail):
    frail.set_roller("player")
    frail.follow({"start": "grinding"})
    frail.wait("1 hour")

    with pytest.raises(peril.PerilError, match="'fail' is not enough"):
        frail.answer({"Ada": "fail"})
    assert healths(frail.answer({"Ada": 75}).status) == [20 - 3]


def test_a_roll_that_cannot_matter_is_not_asked_for(frail):
    frail.set_roller("player")
    frail.follow({"start": "frost"})

    assert asked(frail.wait("2 hours")) == []


def test_peril_can_roll_the_rest(cold):
    cold.wait("5 hours")

    status = cold.answer({"Ada": 1}, rest=True).status

    assert (status["clock"], status["questions"]) == (5 * 3600, [])


def test_who_rolls_is_set_by_character_and_by_rule(cold):
    cold.set_roller("secret", ["Bo"], "frost")

    assert asked(cold.wait("1 hour")) == ["Ada"]


def test_an_impossible_result_is_refused_and_changes_nothing(game):
    game.set_roller("player-all")
    before = game.follow({"start": "rockfall", "who": "Ada"}).status

    with pytest.raises(peril.PerilError, match="2d6 cannot come to 13"):
        game.answer({"Ada": 13})
    with pytest.raises(peril.PerilError, match="waiting for an answer from Ada"):
        game.wait("1 hour")
    assert game.status() == before
    assert healths(game.answer({"Ada": "3,4"}).status) == [13, 20]


def test_typed_rolls_are_kept_when_something_else_is_undone_and_fixed(cold):
    cold.wait("1 hour")
    cold.answer({"Ada": 60, "Bo": 60})
    cold.undo()
    cold.undo()
    cold.follow({"set": {"grit": 70}, "who": "Ada"})

    report = cold.wait("1 hour")

    assert (asked(report), healths(report.status)) == ([], [20, 18])


def test_a_command_keeps_its_heading_when_a_roll_is_changed(game):
    rolled = game.follow({"start": "rockfall", "who": "Ada"})
    (fact,) = (record["n"] for record in rolled.records if record["dice"])

    game.force(fact, 12)
    game.force(fact, 11)

    headings = [record["reads"] for record in game.log() if record["kind"] == "command"]
    assert headings == ["Start rockfall for Ada, with a roll changed"]


def test_the_gm_can_force_or_reroll_a_result_and_undo_that(game):
    rolled = game.follow({"start": "rockfall", "who": "Ada"})
    (fact,) = (record["n"] for record in rolled.records if record["dice"])

    assert healths(game.force(fact, 12).status) == [8, 20]
    assert game.undo().status == rolled.status
    assert len({healths(game.force(fact).status)[0] for _ in range(8)}) > 1


@pytest.mark.parametrize(
    ("pool", "count", "mark", "answer", "total"),
    [
        (Pool(standard_die("6")), 3, 0, "17", 17),
        (Pool(standard_die("20"), keep=1), 2, 0, "7", 7),
        (Pool(standard_die("20"), keep=-1), 2, 0, "7 19", 7),
        (Pool(standard_die("6"), explodes=True, counts=True), 5, 9, "2", 2),
        (Pool(standard_die("6"), scores=(0, 0, 0, 1, 1, 2)), 4, 0, "7", 7),
        (Pool(standard_die("(0..99)")), 1, 0, "00", 0),
        (Pool(standard_die("100")), 1, 0, "00", 100),
    ],
)
def test_a_typed_total_is_read_as_each_kind_of_pool_would_show_it(pool, count, mark, answer, total):
    shown = Throw(pool, count, mark).faces_for(answer, verdict_will_do=False)

    assert (len(shown), pool.total(shown, mark)) == (count, total)


def test_a_result_that_was_withdrawn_is_not_kept(cold):
    cold.wait("1 hour")
    for result in (4, "auto"):
        cold.answer({"Ada": result})
        cold.undo()
    cold.undo()

    assert asked(cold.wait("1 hour")) == ["Ada", "Bo"]


def test_a_medic_rolls_for_an_illness_only_once_it_is_known(new_game):
    game = new_game(party="[{name: Ada, stats: {grit: 0}}, {name: Bo}]")
    game.set_roller("player", ["Bo"])
    game.follow({"start": "ague", "who": "Ada"})
    dose = {"do": "dose", "who": "Ada", "by": "Bo"}

    assert asked(game.follow(dose)) == []
    game.wait("3 days")
    assert asked(game.follow(dose)) == ["Bo"]


def test_a_check_that_the_gm_calls_for_is_the_players_to_roll(game):
    game.set_roller("player")

    assert asked(game.follow({"run": {"test": "grit"}, "who": "Bo"})) == ["Bo"]


def test_a_verdict_will_not_do_where_only_the_number_is_used(game):
    game.set_roller("player")

    (question,) = game.follow({"start": "tally", "who": "Ada"}).status["questions"]

    assert question["choices"] == []
    assert healths(game.answer({"Ada": 42}).status) == [20 - 4, 20]


def test_a_forecast_counts_the_step_that_waits_for_a_roll(game):
    game.set_roller("player-all")
    game.follow({"start": "rockfall", "who": "Ada"})

    assert game.scenario().risk("Ada health <= 10").chance == pytest.approx((3 + 2 + 1) / 36)


@pytest.fixture
def in_the_cold(tmp_path):
    """Each is asked for a Constitution save against 10. Wick adds 4, and Bo nothing."""
    party = [{"name": "Wick", "stats": {"constitution-save": 4}}, "Bo"]
    game = peril.Game.create(tmp_path / "5e.peril", {"system": "5e", "party": party}, seed=1)
    game.set_roller("player")
    game.follow({"start": "extreme-cold"})
    return game


def exhaustion(report):
    return [each["tracks"]["exhaustion"] for each in report.status["characters"].values()]


@pytest.mark.parametrize(
    ("typing", "typed", "levels"),
    [("dice", "9", 0), ("totals", "9", 1), ("dice", "total 9", 1), ("totals", "die 9", 0)],
)
def test_a_number_is_the_die_or_the_total_as_the_table_chose(in_the_cold, typing, typed, levels):
    in_the_cold.set_typing(typing)
    in_the_cold.wait("1 hour")

    (question,) = in_the_cold.status("Wick")["questions"]
    report = in_the_cold.answer({"Wick": typed, "Bo": 10})

    assert (question["plus"], question["wants"]) == (4, typing.rstrip("s"))
    assert exhaustion(report) == [levels, 0]


@pytest.mark.parametrize("total", [4, 25])
def test_a_total_that_the_die_cannot_give_is_refused(in_the_cold, total):
    in_the_cold.set_typing("totals")
    in_the_cold.wait("1 hour")

    with pytest.raises(peril.PerilError, match="comes to 5 to 24"):
        in_the_cold.answer({"Wick": total})


def test_a_question_on_show_takes_its_own_answer(in_the_cold):
    in_the_cold.wait("1 hour")
    in_the_cold.answer({"Wick": 1})
    in_the_cold.undo()

    waiting = in_the_cold.answer({"Bo": 15}).status["questions"]
    report = in_the_cold.answer({"Wick": 11})

    assert [question["who"] for question in waiting] == ["Wick"]
    assert exhaustion(report) == [0, 0]


@pytest.mark.parametrize("word", ["pass", "Passed", "fail", "reroll 3"])
def test_only_the_gm_may_declare_a_result(in_the_cold, word):
    in_the_cold.wait("1 hour")

    with pytest.raises(peril.PerilError, match="only the GM"):
        in_the_cold.answer({"Wick": word}, by_player=True)


@pytest.mark.parametrize("method", ["exact", "sample"])
def test_a_forecast_keeps_the_dice_that_have_been_typed(in_the_cold, method):
    in_the_cold.wait("1 hour")
    in_the_cold.answer({"Wick": 1})

    odds = in_the_cold.scenario({"wait": "1 hour"}).odds(method, trials=4000, seed=1)

    # Wick has failed once, and fails the next on 7 or less. Bo fails on 9, or then on 11.
    wick, bo = (odds.characters[who].tracks["exhaustion"].mean for who in ("Wick", "Bo"))
    assert wick == pytest.approx(1 + 7 / 20, abs=0.03)
    assert bo == pytest.approx(0.45 + 0.45 * 0.55 + 0.55 * 0.45, abs=0.04)
