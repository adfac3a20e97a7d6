from math import ceil

import pytest

import peril

ALONE = "[{name: Ada}]"


def chances(sweep):
    return {value: risk.chance for value, risk in sweep.risks.items()}


def test_a_parameter(plan, failing):
    sweep = plan(party=ALONE).sweep("bite", ["3..5", 20])

    assert sweep.name == "frost.bite"
    assert chances(sweep) == {
        str(n): pytest.approx(failing(ceil(20 / n), 6)) for n in (3, 4, 5, 20)
    }


def test_a_parameter_is_changed_in_places_and_in_steps_that_are_put_off(plan, failing):
    placed = "[{start: frost, place: ice}, move: ice, wait: 1 hour]"
    put_off = "[{after: 1 hour, then: [start: frost]}, wait: 2 hours]"

    for steps in (placed, put_off):
        assert plan(steps, ALONE).changed({"frost.bite": 20}).risk().chance == pytest.approx(0.5)


def test_a_stat_for_one_or_for_all(plan, failing):
    one, everyone = (plan().changed({name: 100}).risk() for name in ("ada.grit", "grit"))

    assert (one.chance, everyone.chance) == (pytest.approx(failing(4, 6)), 0)


def test_a_switch_needs_no_values(plan, failing):
    assert chances(plan(party=ALONE).sweep("kindly")) == {
        "false": pytest.approx(failing(4, 6)),
        "true": 0,
    }


def test_a_wait_and_a_ruling_that_is_a_duration(plan, failing):
    waits = chances(plan(party=ALONE).sweep("wait", ["2h..14h"]))
    intervals = chances(plan(party=ALONE).sweep("interval", ["30m", "90m"]))

    assert waits == {f"{n} hours": pytest.approx(failing(4, n)) for n in range(2, 15)}
    assert [*intervals.values()] == pytest.approx([failing(4, 12), failing(4, 4)])


def test_solving_for_a_target(plan, effort, failing):
    # Less grit is more danger, so the risk falls as the knob rises.
    nearest = min(range(101), key=lambda grit: abs(failing(4, 6, 1 - grit / 100) - 0.12))

    solved = plan(party=ALONE).solve("grit", 0.12, low=0, high=100, **effort)

    assert solved.value == str(nearest)


def test_a_target_out_of_reach_says_so(plan):
    solved = plan(party=ALONE).solve("bite", 0.99)

    assert solved.value is None
    assert "0 gives 0.0%, and 20 gives 98.4%" in str(solved)  # 1 - 2^-6


def test_the_knobs_are_those_that_bear_on_the_plan(plan):
    knobs = {knob.name: knob for knob in plan().knobs}

    assert {"frost.bite", "wait", "grit", "Bo.grit", "interval", "kindly"} <= {*knobs}
    assert "month-length" not in knobs
    assert (knobs["frost.bite"].value, knobs["frost.bite"].high) == ("5", "20")


@pytest.mark.parametrize(
    ("name", "values", "message"),
    [
        ("frost.bight", [1], "did you mean 'frost.bite'"),
        ("bite", [21], "at most 20"),
        ("bite", ["9..3"], "from a low value"),
        ("bite", ["a..b"], "plain numbers"),
    ],
)
def test_a_bad_sweep_is_explained(plan, name, values, message):
    with pytest.raises(peril.PerilError, match=message):
        plan().sweep(name, values)


@pytest.mark.parametrize(
    "ask",
    [
        lambda plan, **options: peril.compare({"one": plan, "other": plan}, **options),
        lambda plan, **options: plan.solve("grit", 0.1, **options),
        lambda plan, **options: plan.how_long(then=[{"wait": "1h"}], **options),
    ],
)
def test_an_interruption_draws_no_conclusion_from_too_little(plan, ask):
    def impatient(share):
        if share > 0:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        ask(plan(), method="sample", trials=10**8, progress=impatient)


def test_names_that_differ_only_in_punctuation_have_a_knob_each(plan):
    pair = plan("[start: frost, wait: 1 hour]", "[Mary Ann, Mary-Ann]")

    for name, hurt in (("Mary-Ann", [0.5, 0]), ("mary ann", [0, 0.5])):
        risk = pair.changed({f"{name}.Grit": 100}).risk("anyone health < 20")
        assert [each.chance for each in risk.characters.values()] == pytest.approx(hurt)
    with pytest.raises(peril.PerilError, match=r"could be Mary Ann\.grit or Mary-Ann\.grit"):
        pair.changed({"mary_ann.grit": 100})


def test_the_wait_that_is_being_asked_for_cannot_be_set(plan):
    later = plan("[wait: 1 hour, start: frost, wait: 1 hour]")

    assert later.changed({"wait": "2h"}).how_long().seconds == 4 * 3600
    with pytest.raises(peril.PerilError, match="its length is the answer"):
        later.changed({"wait.2": "2h"}).how_long()


HUMP = """
rules:
  leap:  # The middling gaps are the deadly ones: 10% at 1 or 9, and 50% at 5.
    params: {gap: {default: 5, type: whole, min: 0, max: 10}}
    on-start: {if: "d10 <= min(gap, 10 - gap)", start: dead}
"""


def test_a_risk_that_rises_and_falls_is_solved_and_said_to_turn(scenario):
    leap = scenario(HUMP, "[start: leap]")
    solved, out_of_reach = leap.solve("gap", 0.32), leap.solve("gap", 0.6)

    assert solved.value == "3"
    assert str(solved).endswith(
        "The risk turns back near 5, which gives 50.0%. It also passes the target between 6 and 7."
    )
    assert (out_of_reach.value, out_of_reach.turns_at) == (None, "5")
