from math import comb

import pytest

import peril
from peril.machine.backends.native import compiling, tables
from peril.machine.backends.native.compiling import Code
from peril.odds import exact, sampling
from peril.odds.chances import Basis, Chance

FROST = "rules: {frost: {every: 1 hour, do: {test: grit, fail: {damage: {health: 5}}}}}"
PLAN = "[start: frost, wait: 6 hours]"
# Four failures in six even chances.
DEATH = sum(comb(6, failures) for failures in (4, 5, 6)) / 2**6


def test_auto_is_exact_when_that_is_quick(scenario):
    odds = scenario(FROST, PLAN).odds()

    assert (odds.method, odds.trials) == ("exact", None)
    assert odds.characters["Ada"].conditions["dead"].chance == pytest.approx(DEATH)


def test_auto_samples_past_its_budget(scenario, monkeypatch):
    monkeypatch.setattr(exact, "AUTO_BUDGET", 2)

    odds = scenario(FROST, PLAN).odds(trials=30_000, seed=1)

    assert (odds.method, odds.trials) == ("sample", 30_000)
    assert odds.characters["Ada"].conditions["dead"].chance == pytest.approx(DEATH, abs=0.01)


def test_exact_refuses_past_its_budget(scenario, monkeypatch):
    monkeypatch.setattr(exact, "EXACT_BUDGET", 2)

    with pytest.raises(peril.PerilError, match="too many possible states"):
        scenario(FROST, PLAN).odds("exact")


def test_a_seed_fixes_the_sample(scenario):
    first, again, other = (scenario(FROST, PLAN).odds("sample", 999, seed) for seed in (1, 1, 2))

    assert first == again
    assert first.characters != other.characters


def test_progress_rises_to_one(scenario):
    shares = []

    scenario(FROST, PLAN, "[{name: A}, {name: B}]").odds("sample", 150_001, 1, shares.append)

    assert len(shares) > 2
    assert shares == sorted(shares)
    assert shares[-1] == 1


def estimate(share, trials):
    return Basis("sample", trials, 1, "trials").estimate(share)


def test_the_interval_is_wilsons():
    # With none seen in n, the upper end is z^2 / (n + z^2).
    assert estimate(0, 100).high == pytest.approx(3.8415 / 103.8415, abs=1e-5)
    assert (estimate(0.5, 100).low, estimate(0.5, 100).high) == pytest.approx(
        (0.4038, 0.5962), abs=1e-4
    )


def test_a_difference_combines_the_near_sides_of_two_intervals():
    gap = Chance(0.5, 0.47, 0.62).minus(Chance(0.2, 0.15, 0.24))

    assert (gap.chance, gap.low, gap.high) == pytest.approx((0.3, 0.3 - 0.05, 0.3 + 0.13))


def test_a_risk_that_no_trial_had_is_not_called_zero(scenario):
    rare = "rules: {bolt: {on-start: {if: 1d10000 + 1d10000 == 2, damage: {health: 20}}}}"

    odds = scenario(rare, "[start: bolt]").odds("sample", 1_000, seed=1)

    assert str(odds.anyone_dies) == "under 1 in 260"  # 1003.84 / 3.84, rounded down


def test_by_default_a_sample_is_good_to_half_a_point(scenario):
    odds = scenario(FROST, PLAN).odds("sample", seed=1, seconds=600)

    assert odds.basis.ended == "precision"
    assert 0.004 < (odds.anyone_dies.high - odds.anyone_dies.low) / 2 < 0.005


def test_sampling_that_runs_out_of_time_says_what_it_reached(scenario):
    hurried = scenario(FROST, PLAN).odds("sample", seed=1, seconds=0)

    assert (hurried.basis.ended, hurried.trials < 40_000) == ("time", True)
    assert f"{hurried.trials:,} trials in the time allowed" in str(hurried.basis)
    assert hurried.characters == scenario(FROST, PLAN).odds("sample", hurried.trials, 1).characters


def test_an_interruption_gives_the_result_so_far(scenario):
    def impatient(share):
        if share > 1e-5:
            raise KeyboardInterrupt

    odds = scenario(FROST, PLAN).odds("sample", 10**9, 1, impatient)

    assert (odds.basis.ended, 10**4 < odds.trials < 10**8) == ("interrupted", True)
    assert odds.characters == scenario(FROST, PLAN).odds("sample", odds.trials, 1).characters


@pytest.mark.parametrize(("cores", "care"), [(1, 0), (5, 0), (2, 1), (2, 2)])
def test_neither_cores_nor_care_in_compiling_change_a_sample(scenario, monkeypatch, cores, care):
    party = "[{name: A}, {name: B, stats: {grit: 30}}]"
    usual = scenario(FROST, PLAN, party).odds("sample", 50_000, seed=1)

    def with_that_care(text):
        code = Code(f"{text}; {cores} {care}")  # so that it is not the one in the cache
        code.compile(care)
        code.worth = lambda work, cores: None
        return code

    monkeypatch.setattr(sampling, "cores", lambda: cores)
    monkeypatch.setattr(sampling, "code_for", with_that_care)

    assert scenario(FROST, PLAN, party).odds("sample", 50_000, seed=1) == usual


def test_characters_who_share_their_code_keep_their_own_stats(scenario):
    grits = {"A": 20, "B": 50, "C": 90}
    party = str([{"name": name, "stats": {"grit": grit}} for name, grit in grits.items()])

    odds = scenario(FROST, "[start: frost, wait: 1 hour]", party).odds("sample", 20_000, seed=1)

    unhurt = [100 * fate.tracks["health"].chances[20] for fate in odds.characters.values()]
    assert unhurt == pytest.approx([*grits.values()], abs=1.5)


def test_dice_that_outgrow_their_tables_still_roll_true(scenario, monkeypatch):
    monkeypatch.setattr(tables, "_MOST_CELLS", 1_000)
    pack = """
        tracks: {soot: {counts: up}}
        rules: {smoke: {every: 1 minute, do: {damage: {soot: (nth)d4}}}}
    """

    odds = scenario(pack, "[start: smoke, wait: 10 minutes]").odds("sample", 400, seed=1)

    assert odds.characters["Ada"].tracks["soot"].mean == pytest.approx(55 * 2.5, abs=2)


@pytest.mark.parametrize("method", ["exact", "sample"])
def test_division_rounds_down_as_in_play(scenario, method):
    pack = """
        tracks: {a: {counts: up}, b: {counts: up}}
        rules:
          sums:
            on-start:
              - let: {top: 1d2 * 14 - 21, by: 1d2 * 3 - 4}
              - damage: {a: 10 + top // by, b: 10 + top % by}
    """
    pairs = [(top, by) for top in (-7, 7) for by in (-1, 2)]

    tracks = scenario(pack, "[start: sums]").odds(method, 500, seed=1).characters["Ada"].tracks

    assert {*tracks["a"].chances} == {10 + top // by for top, by in pairs}
    assert {*tracks["b"].chances} == {10 + top % by for top, by in pairs}


@pytest.mark.parametrize("method", ["play", "exact", "sample"])
@pytest.mark.parametrize(
    "growth", ["set: {x: x * x}", "set: {x: x + x}", "damage: {soot: soot + x}"]
)
def test_a_number_too_large_to_hold_is_refused(scenario, method, growth):
    steps = f"[{growth}, damage: {{health: x % 2 - 1}}]"
    rule = f"{{vars: {{x: 1d2 + 1}}, every: 1 minute, do: {steps}}}"
    pack = f"tracks: {{soot: {{counts: up}}}}\nrules: {{swell: {rule}}}"
    swelling = scenario(pack, "[start: swell, wait: 2 hours]")

    with pytest.raises(peril.PerilError, match="grown too large"):
        swelling.run() if method == "play" else swelling.odds(method, 10, seed=1)


RELAY = """
    rules:
      relay:
        stages: [lasts: 1d6 hours, lasts: 1d6 hours, on-start: {damage: {health: 20}}]
"""


@pytest.mark.parametrize("hours", [1, 5, 7, 11, 12, 500])
def test_exact_odds_keep_the_clock_wherever_the_end_of_the_wait_matters(scenario, hours):
    in_time = sum(a + b <= hours for a in range(1, 7) for b in range(1, 7)) / 36

    odds = scenario(RELAY, f"[start: relay, wait: {hours} hours]").odds("exact")

    assert odds.anyone_dies.chance == pytest.approx(in_time)


def test_an_illness_that_ends_in_time_is_solved_without_the_clock(scenario, monkeypatch):
    monkeypatch.setattr(exact, "EXACT_BUDGET", 5_000_000)  # the clock would take millions of rows
    stages = ", ".join(["lasts: 1d1000 seconds"] * 8)
    pack = f"rules: {{slow: {{stages: [{stages}, on-start: {{damage: {{health: 1d20}}}}]}}}}"

    assert scenario(pack, "[start: slow, wait: 1 day]").risk(
        method="exact"
    ).chance == pytest.approx(0.05)


SOOT = "tracks: {soot: {counts: up}}\nrules: {smoke: {every: 1 minute, do: %s}}"


def test_a_track_that_only_rises_is_not_followed_past_what_is_asked(scenario, monkeypatch):
    monkeypatch.setattr(exact, "EXACT_BUDGET", 5_000_000)  # all of it would take 10^8 rows
    smoke = scenario(SOOT % "{damage: {soot: 1d1000}}", "[start: smoke, wait: 20 minutes]")

    assert smoke.risk("Ada soot > 20", method="exact").chance == pytest.approx(1)


@pytest.mark.parametrize(
    ("steps", "test", "chance"),
    [
        ("{damage: {soot: 1d2}}", "soot == 4", 3 / 8),
        ("{damage: {soot: 1d2}}", "soot <= 4", 4 / 8),
        ("{damage: {soot: 1d2}}", "soot < 4 or soot >= 6", 2 / 8),
        ("{damage: {soot: 1d2}}", "soot > 3 and soot % 2 == 0", 4 / 8),
        ("[damage: {soot: 1d2 * 9}, heal: {soot: 9}]", "soot > 9", 4 / 8),
    ],
)
def test_a_track_is_followed_as_far_as_matters(scenario, steps, test, chance):
    smoke = scenario(SOOT % steps, "[start: smoke, wait: 3 minutes]")

    assert smoke.risk(f"Ada {test} at the end", method="exact").chance == pytest.approx(chance)


def test_a_second_forecast_compiles_nothing_and_gives_the_same_sample(scenario, monkeypatch):
    first = scenario(FROST, PLAN).odds("sample", 500, seed=1)
    compiling.code_for.cache_clear()
    monkeypatch.delattr(compiling.llvm, "create_pass_builder")

    assert scenario(FROST, PLAN).odds("sample", 500, seed=1) == first


def test_a_plan_that_was_too_large_to_solve_says_nothing_of_a_shorter_one(scenario, monkeypatch):
    monkeypatch.setattr("peril.odds.exact.AUTO_BUDGET", 1_000_000)
    pack = "rules: {drip: {every: 1 minute, do: {add: {grit: 1d6}}, lasts: 9 days}}"
    long, short = (scenario(pack, f"[start: drip, wait: {n} minutes]") for n in (9_000, 2))

    methods = [
        plan.risk("anyone grit % 7 == 0 at the end", trials=9).method
        for plan in (long, long, short)
    ]

    assert methods == ["sample", "sample", "exact"]


@pytest.mark.parametrize(("people", "fewest"), [(2, 1_000), (200, 120), (2_000, 40)])
def test_even_a_hurried_sample_plays_enough_lives(scenario, people, fewest):
    party = f"[{{name: Guard, count: {people}}}]"

    hurried = scenario(FROST, PLAN, party=party).odds("sample", seed=1, seconds=0)

    assert hurried.trials >= fewest
