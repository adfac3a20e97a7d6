import pytest

import peril
from peril.machine.backends import timeless


def test_anyone_and_everyone(plan, effort, near, failing):
    odds, each = plan().odds(**effort), failing(4, 6)

    assert odds.characters["Ada"].dies.chance == near(each)
    assert odds.anyone_dies.chance == near(1 - (1 - each) ** 2)
    assert odds.everyone_dies.chance == near(each**2)


def test_fates_that_are_tied_are_not_taken_for_independent(plan, effort, near):
    both = "{each: p, in: party, do: {within: p, do: {damage: {health: 20}}}}"

    odds = plan(f"[{{run: [{{test: grit, fail: {both}}}], who: Ada}}]").odds(**effort)

    assert (odds.anyone_dies.chance, odds.everyone_dies.chance) == (near(0.5), near(0.5))


def test_a_condition_that_has_passed_counts_as_had(plan, effort, near):
    ada = plan("[run: [{test: grit, fail: {start: chill}}], wait: 2 hours]").odds(**effort)

    fate = ada.characters["Ada"]
    assert fate.ever["weary"].chance == near(0.5)
    assert "weary" not in fate.conditions or fate.conditions["weary"].chance == 0


def test_a_death_is_put_down_to_the_last_harm(plan, effort, near, failing):
    steps = "[start: frost, wait: 4 hours, stop: frost, start: rockfall]"

    causes = plan(steps).odds(**effort).characters["Ada"].causes

    assert [*causes] == ["rockfall", "frost"]
    assert causes["frost"].chance == near(failing(4, 4))
    assert causes["rockfall"].chance == near(failing(2, 4) - failing(4, 4))


def test_a_rule_that_kills_outright_takes_the_blame(plan):
    odds = plan("[start: rays, start: rockfall, wait: 2 days]").odds()

    assert {name: c.chance for name, c in odds.characters["Bo"].causes.items()} == {"rays": 1}


def test_curves_count_what_happens_on_their_very_second(plan, effort, near, failing):
    odds = plan().odds(points=6, **effort)

    assert [moment.clock for moment in odds.curves] == [hour * 3600 for hour in range(7)]
    for hour, moment in enumerate(odds.curves):
        assert moment.characters["Bo"].dies.chance == near(failing(4, hour))
    assert odds.curves[2].characters["Bo"].tracks["health"].chances[15] == near(0.5)
    assert odds.characters == odds.curves[-1].characters


def test_the_replays_are_real_plays(plan):
    replays = plan().replays(seed=1)

    typical, bad = (plan().run(each.seed).characters for each in (replays.typical, replays.bad))

    assert (typical, bad) == (replays.typical.characters, replays.bad.characters)
    # Both die one time in nine, and neither does nearly half of the time.
    assert [state.conditions for state in bad.values()] == [["dead"], ["dead"]]
    assert sum("dead" in state.conditions for state in typical.values()) == 1


@pytest.mark.parametrize(
    ("outcome", "chance"),
    [
        ("anyone health < 20", 1 - 0.5**4),
        ("everyone is health < 20", 0.75**2),
        ("bo: health <= 10", 0.25),
        ("Ada health == 15", 0.75),
        ("Ada health == 15 at the end", 0.5),
        ("everyone fit at the end", 0.5**4),
    ],
)
def test_the_risk_of_an_outcome(plan, effort, near, outcome, chance):
    assert plan("[start: frost, wait: 2 hours]").risk(outcome, **effort).chance == near(chance)


@pytest.mark.parametrize(
    ("outcome", "message"),
    [
        ("anyone helth < 3", "did you mean 'health'"),
        ("anyone 1d6 > 3", "cannot roll dice"),
        ("Ada dyes", "did you mean 'dies'"),
        ("Adda dies", "character 'Adda'; did you mean 'Ada'"),
    ],
)
def test_a_bad_outcome_is_explained(plan, outcome, message):
    with pytest.raises(peril.PerilError, match=message):
        plan().risk(outcome)


def test_plans_side_by_side(plan, effort, near, failing):
    start = plan("[start: frost]", "[{name: Ada}]")
    plans = {f"{hours}h": start.then({"wait": f"{hours}h"}) for hours in (6, 4)}

    comparison = peril.compare(plans, **effort)

    gap = comparison.differences["4h"]
    assert gap.chance == near(failing(4, 4) - failing(4, 6))
    assert gap.low - 1e-9 <= failing(4, 4) - failing(4, 6) <= gap.high + 1e-9
    assert str(comparison) == "4h is better. With 6h, Ada dies 34% of the time; with 4h, 6%."


def test_plans_that_are_alike_are_not_ranked(plan, effort):
    assert "Nothing tells the plans apart" in str(
        peril.compare({"a": plan(), "b": plan()}, **effort)
    )


def test_a_condition_that_the_sheet_brings_holds_from_the_start(scenario, effort):
    pack = "conditions: {meek: {while: grit < 10}}"

    odds = scenario(pack, "[wait: 1 hour]", "[{name: Ada, stats: {grit: 5}}]").odds(**effort)

    assert odds.characters["Ada"].conditions["meek"].chance == 1


def test_an_outcome_that_reads_the_clock_is_only_for_the_end(plan, effort):
    chilled = plan("[start: chill, wait: 50 minutes]")
    nearly_over = "Ada chill.remaining == 10 minutes"

    assert chilled.risk(f"{nearly_over} at the end", **effort).chance == 1
    with pytest.raises(peril.PerilError, match="at the end"):
        chilled.risk(nearly_over)


def test_asking_when_death_comes_does_not_bring_the_clock_into_exact_odds(scenario, monkeypatch):
    pack = "rules: {pox: {lasts: 1d6 days, then: {test: grit, fail: {start: dead}, pass: end}}}"
    suited, suits = [], timeless.suits
    monkeypatch.setattr(timeless, "suits", lambda *a: suited.append(suits(*a)) or suited[-1])

    odds = scenario(pack, "[start: pox, wait: 1 week]").odds("exact")

    assert odds.anyone_dies.chance == pytest.approx(0.5)
    assert odds.dies_after["Ada"] in (3 * 86_400, 4 * 86_400)
    assert suited[0]


def test_the_time_of_death_is_right_where_exact_odds_have_merged_early_with_late(scenario):
    """A d6 and a d4 come to 5 or less in 10 of 24 throws, and to 6 or less in 14."""
    first, second = (
        "{lasts: 1d6 days, then: [start: b, end]}",
        "{lasts: 1d4 days, then: [start: dead]}",
    )

    odds = scenario(f"rules: {{a: {first}, b: {second}}}", "[start: a, wait: 4 weeks]").odds(
        "exact"
    )

    assert odds.dies_after == {"Ada": 6 * 86_400}


@pytest.mark.parametrize("points", [0, 5])
def test_each_days_deaths_count_once_towards_the_time_of_death(scenario, points):
    """Of the 94% who die within ten days, 46% have by the second and 61% by the third."""
    pack = "rules: {pox: {every: 1 day, do: {if: 1d4 == 1, then: {start: dead}}}}"
    pox = scenario(pack, "[start: pox, wait: 10 days]", party="[Ada, Bo]")

    assert pox.odds("exact", points=points).dies_after == {"Ada": 3 * 86_400, "Bo": 3 * 86_400}
