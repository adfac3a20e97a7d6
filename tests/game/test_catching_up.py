"""A rule that is running when its pack is edited goes on by the new text."""

import pytest

DRIP = """
rules:
  drip:
    params: {size: 1, twice: size * 2}
    every: 1 hour
    do: {damage: {health: twice}}
"""


def ada(game):
    return game.status()["characters"]["Ada"]


def health_after(game, duration):
    game.wait(duration, through=True)
    return ada(game)["tracks"]["health"]


@pytest.mark.parametrize(("given", "harm"), [({}, 3 * 2), ({"size": 2}, 2 * 2)])
def test_a_new_default_is_taken_unless_a_value_was_given(frail, given, harm):
    frail.take_up(text=DRIP)
    frail.follow({"start": "drip", "with": given})

    frail.take_up(text=DRIP.replace("size: 1", "size: 3"))

    assert health_after(frail, "1 hour") == 20 - harm


def test_a_running_rule_gains_variables_timers_parts_and_rolled_effects(frail):
    frail.follow({"start": "frost"})
    frail.take_up(
        text="""
        rules:
          frost:
            vars: {depth: 3}
            lasts: 30 minutes
            adjusts: {grit: 2d1}
            parts: {sting: {every: 20 minutes, do: {damage: {health: depth}}}}
        """
    )

    assert frail.ask("grit")[0]["answer"] == 0 + 2
    assert (health_after(frail, "2 hours"), ada(frail)["running"]) == (20 - 3, [])


def test_a_timer_that_is_removed_never_fires(frail):
    frail.follow({"start": "frost"})

    frail.take_up(text="rules: {frost: {every: removed, do: removed}}")

    assert (health_after(frail, "2 hours"), ada(frail)["running"]) == (20, ["frost"])


def test_a_stage_that_is_gone_gives_way_to_the_one_in_its_place(frail):
    renamed = "rules: {ague: {known-as: illness, stages: {mild: {lasts: 1 hour}, dire: {}}}}"
    frail.follow({"start": "ague"})

    said = frail.preview(text=renamed).consequences
    frail.take_up(text=renamed)
    at_once = ada(frail)["running"]
    frail.wait("1 hour", through=True)

    assert "Ada: stage 1 of ague is gone, so stage mild begins" in said
    assert (at_once, ada(frail)["running"]) == (["ague", "ague: mild"], ["ague", "ague: dire"])


@pytest.mark.parametrize(
    ("edit", "left"),
    [
        ("{ague: removed}\nactions: {dose: removed}", []),
        ("{ague: {stages: {2: {has: []}}}}", ["ague"]),
    ],
)
def test_a_condition_ends_when_nothing_holds_it_any_more(frail, edit, left):
    frail.follow({"start": "ague", "stage": 2})

    frail.take_up(text=f"rules: {edit}")

    assert ada(frail)["conditions"] == left


def test_a_condition_that_is_still_held_stays(frail):
    frail.follow({"start": "ague", "stage": 2})

    report = frail.take_up(text="settings: {bite: 3}")

    assert (ada(frail)["conditions"], report.records) == (["ague", "weary"], [])


def test_a_new_part_whose_test_is_met_already_starts_at_once(game):
    game.follow({"start": "frost"})

    report = game.take_up(text="rules: {frost: {parts: {ache: {while: health > 0, has: [weary]}}}}")

    assert report.status["characters"]["Ada"]["conditions"] == ["weary"]
