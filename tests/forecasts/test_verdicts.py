"""Each forecast leads with a sentence that can be read aloud. Every test of grit is a toss."""

import pytest

import peril
from peril.forecasts.better_plan import better_plan
from peril.forecasts.phrases import around, often
from peril.odds.chances import Chance

DAY = 86_400
PACK = """
tracks:
  old-scars: {counts: up}
conditions:
  out-cold: {alert: true}
  dozing: {}
  stiff: {while: health <= 0}
rules:
  hard-frost: {every: 1 hour, do: {test: grit, fail: {damage: {health: 5}}}}
  marsh-fever:
    affliction: true
    lasts: 15 days
    then: [{test: grit, fail: {damage: {health: 20}}}, end]
  thin-air: {every: 1 hour, do: {test: grit, fail: {hold: {lasts: 1 minute, has: [out-cold]}}}}
  nap: {lasts: 1 hour, has: [dozing]}
  rest: {every: 1 hour, do: {test: grit, pass: {heal: {health: 5}}}}
wording:
  health: HP
  hard-frost: {cause: the cold}
  dozing: {quiet: true}
"""


@pytest.fixture
def story(scenario):
    return lambda plan, party="[Ada]": scenario(PACK, plan, party)


def printed(command, *words):
    outcome = command(*words)
    assert outcome.status == 0, outcome.err
    return " ".join(outcome.out.split())


def test_it_says_who_dies_how_often_of_what_and_when(story, effort):
    odds = story("[{start: marsh-fever, who: Bo}, wait: 30 days]", "[Ada, Bo]").odds(**effort)

    said = "Within 30 days, Bo dies 50% of the time, of marsh fever, typically in the third week."
    assert str(odds) == said
    assert odds.to_dict()["dies_after"] == {"Bo": 15 * DAY}


def test_the_typical_time_of_death_is_the_median_among_those_who_die(story, effort):
    # The fourth failure comes in the 4th, 5th or 6th hour in 4, 8 and 10 cases of 64.
    odds = story("[start: hard-frost, wait: 6 hours]").odds(**effort)

    assert str(odds).endswith("34% of the time, of the cold, typically after 5 hours.")


def test_those_who_fare_alike_share_a_sentence(story):
    odds = story("[start: marsh-fever, wait: 30 days]", "[Ada, Bo]").odds()

    assert "each of Ada and Bo dies 50% of the time" in str(odds)
    assert str(odds).endswith(
        "At least one of them dies 75% of the time. They all die 25% of the time."
    )


def test_that_everyone_dies_is_said_once(story):
    odds = story("[start: dead, wait: 1 hour]", "[Ada, Bo, Cy]").odds()

    assert "everyone dies" in str(odds) and str(odds).count("die") == 1


def test_what_ails_the_survivors_leaves_out_what_comes_with_death(story, effort, near):
    ada = story("[start: hard-frost, wait: 4 hours]").odds(**effort).survivors["Ada"]

    # One case in 16 dies. Of the other 15, one has no failure and four have three.
    assert (ada.ever, [*ada.tracks]) == ({}, ["health"])
    assert ada.tracks["health"].chances[20] == near(1 / 15)
    assert ada.tracks["health"].chances[5] == near(4 / 15)


def test_the_terminal_leaves_out_the_dead_s_conditions_and_idle_tracks(write, command):
    said = printed(command, "odds", write(PACK, "[start: hard-frost, start: nap, wait: 4 hours]"))

    assert "If alive at the end: HP mean" in said
    assert [
        word for word in ("stiff", "scars", "dozing", "hard-frost") if word in said.lower()
    ] == []


@pytest.mark.parametrize(
    ("plan", "said"),
    [
        ("start: nap", "nobody dies."),
        ("start: hard-frost", "nobody dies, but Ada loses 5 HP on average."),
        (
            "start: hard-frost, start: thin-air",
            "nobody dies, but Ada is left out cold 75% of the time.",
        ),
        (
            "start: marsh-fever, start: thin-air",
            "nobody dies, but Ada is left out cold 75% of the time, "
            "and gets marsh fever every time.",
        ),
        ("start: marsh-fever", "nobody dies, but Ada gets marsh fever every time."),
    ],
)
def test_when_nobody_dies_it_is_about_the_worst_that_may_well_happen(story, plan, said):
    assert str(story(f"[{plan}, wait: 2 hours]").odds()) == f"Within 2 hours, {said}"


def test_what_someone_has_already_is_no_news(write, tmp_path):
    game = peril.Game.create(tmp_path / "game.peril", write(PACK))
    game.follow({"start": "marsh-fever"}, {"damage": {"health": 5}})

    odds = game.scenario({"wait": "1 hour"}).odds()

    assert (str(odds), odds.survivors["Ada"].tracks) == ("Within 1 hour, nobody dies.", {})


def test_plans_in_which_nobody_dies_are_told_apart_by_the_next_worst_thing(story, effort):
    plans = {
        "pushing on": story("[start: thin-air, wait: 2 hours]"),
        "digging in": story("[wait: 2 hours]"),
    }

    assert str(peril.compare(plans, **effort)) == (
        "Digging in is better. Nobody dies either way. "
        "With pushing on, Ada is left out cold 75% of the time; with digging in, never."
    )


def test_of_three_plans_deaths_put_one_aside_and_harm_decides_between_the_others(story):
    hours = {"A": 4, "B": 2, "C": 1}
    odds = {
        name: story(f"[start: hard-frost, wait: {n} hours]").odds() for name, n in hours.items()
    }

    assert better_plan(odds) == (
        "C is best. With A, someone dies 6% of the time; with B or C, never. "
        "With B, Ada loses 5 HP on average; with C, 2.5."
    )


def test_where_as_many_plans_end_in_a_death_the_one_with_fewer_deaths_is_better(story):
    plans = {
        who: story(f"[{{damage: {{health: 20}}, who: {who}}}]", "[Ada, Bo]")
        for who in ("Ada", "[Ada, Bo]")
    }

    assert str(peril.compare(plans)).startswith("Ada is better.")


def test_a_slight_difference_short_of_death_decides_nothing(story):
    plans = {n: story(f"[damage: {{old-scars: {n}}}]") for n in ("100", "98")}

    assert str(peril.compare(plans)) == "Nothing tells the plans apart. Nobody dies either way."


def test_chances_that_differ_are_not_rounded_alike(story):
    # Two failures kill, so it is 0.1 squared against 0.11 squared.
    party = "[{{name: Ada, stats: {{health: 10, grit: {}}}}}]"
    plans = {n: story("[start: hard-frost, wait: 2 hours]", party.format(n)) for n in ("90", "89")}

    assert str(peril.compare(plans)).endswith("dies 1.21% of the time; with 90, 1.00%.")


def test_a_longer_stay_and_a_quicker_recovery_are_better(story):
    cold, hurt = story("[start: hard-frost]"), story("[damage: {health: 5}]")
    stays = {"cold": cold.how_long(within="1 day"), "warm": hurt.how_long(within="1 day")}
    rests = {"resting": hurt.then({"start": "rest"}).recovery(), "idling": hurt.recovery()}

    assert better_plan(stays) == (
        "Warm is better. With cold, they can stay less than 4 hours; with warm, the whole day."
    )
    assert better_plan(rests).startswith("Resting is better.")


def test_more_of_what_is_hoped_for_is_better(story):
    hurt = story("[damage: {health: 5}]")
    plans = {
        "idling": hurt.then({"wait": "1h"}),
        "resting": hurt.then({"start": "rest"}, {"wait": "1h"}),
    }

    assert str(peril.compare(plans, "everyone fit at the end")).startswith("Resting is better.")


@pytest.mark.parametrize(
    ("outcome", "said"),
    [
        ("anyone health < 20", "Someone is under 20 HP 75% of the time."),
        (
            "everyone health <= 15 at the end",
            "Everyone is at 15 HP or less at the end 25% of the time.",
        ),
        (
            "Bo health < 20 and not out-cold",
            "Bo is under 20 HP and is not out cold 50% of the time.",
        ),
        ("Ada marsh-fever", "It never happens that Ada has marsh fever."),
        (
            "Ada health < health.max / 2",
            "It never happens that Ada has HP under HP max divided by 2.",
        ),
        ("anyone dies", "Nobody dies."),
    ],
)
def test_an_outcome_is_said_in_words(story, outcome, said):
    assert str(story("[start: hard-frost, wait: 1 hour]", "[Ada, Bo]").risk(outcome)) == said


def test_it_says_why_someone_never_gets_fit(story):
    unrested = story("[{damage: {health: 5}, who: Bo}]", "[Ada, Bo]").recovery(within="9 days")
    feverish = story("[start: marsh-fever, start: rest]").recovery()

    assert str(unrested) == (
        "Within 9 days, there is no time at which everyone is fit. Bo is still short of HP. "
        "Nothing in this plan heals anyone, so add rest or treatment."
    )
    assert str(feverish).endswith("only 50% of the time. Ada dies 50% of the time.")


def test_a_plan_that_heals_too_slowly_is_not_said_to_heal_nobody(story):
    slow = story("[damage: {health: 15}, start: rest]").recovery(within="2 hours")

    assert str(slow).endswith("Ada is still short of HP.")


def test_knobs_and_charts_have_titles(story):
    frost = story("[start: hard-frost, start: thin-air, wait: 2 hours]")
    odds = frost.odds(points=2)

    assert {"the wait", "Ada's HP", "everyone's Grit"} <= {knob.label for knob in frost.knobs}
    assert odds.chart("out-cold").title == "The chance of being out cold"
    assert [line.name for line in odds.chart().series] == ["Ada: out cold"]


@pytest.mark.parametrize(
    ("share", "said"),
    [
        (0, "never"),
        (0.002, "1 time in 500"),
        (0.134, "13% of the time"),
        (0.999, "almost every time"),
    ],
)
def test_a_chance_is_never_rounded_to_impossible_or_certain(share, said):
    assert often(Chance(share, share, share)) == said


@pytest.mark.parametrize(
    ("seconds", "said"),
    [
        (0, "at once"),
        (90, "after 1 minute 30 seconds"),
        (3 * DAY, "on the third day"),
        (14 * DAY, "in the second week"),
    ],
)
def test_a_time_is_said_in_a_fitting_unit(seconds, said):
    assert around(seconds) == said


def test_those_who_die_of_different_things_or_far_apart_are_told_apart(scenario):
    pack = "rules: {fumes: {lasts: 1 minute, then: {damage: {health: 99}}},"
    pack += " chill: {params: {delay: 7 hours}, lasts: delay, then: {damage: {health: 99}}}}"
    plan = "[{start: chill, who: Ada}, {start: fumes, who: Bo},"
    plan += " {start: chill, with: {delay: 1 hour}, who: Cy}, wait: 1 day]"

    said = str(scenario(pack, plan, "[Ada, Bo, Cy]").odds())

    assert "everyone dies: Bo, of fumes, typically after 1 minute; " in said
    assert "Cy, of chill, typically after 1 hour; " in said
    assert "Ada, of chill, typically after 7 hours." in said


@pytest.fixture
def ailing(write, tmp_path):
    """Ada is down to 2 health, and Bo is about to lose 4."""
    pack = """
    conditions: {out-cold: {alert: true, while: health <= 1}}
    rules:
      mending: {params: {by: 1}, lasts: 1 hour, then: [{heal: {health: by}}, end]}
      blister: {lasts: 1 hour, then: [{damage: {health: 4}}, end]}
    """
    game = peril.Game.create(tmp_path / "game.peril", write(pack, party="[Ada, Bo]"))
    game.follow({"set": {"health": 2}, "who": "Ada"}, {"start": "blister", "who": "Bo"})
    return game


def after_mending(game, by):
    mending = {"start": "mending", "with": {"by": by}, "who": "Ada"}
    return game.scenario().then(mending, {"wait": "2 hours"}).odds()


def test_the_verdict_is_on_one_who_began_low_and_on_how_far_they_recover(ailing):
    plans = {"walking": after_mending(ailing, 1), "resting": after_mending(ailing, 10)}

    assert "but Ada is left with 3 health on average, and Bo loses 4" in str(plans["walking"])
    assert better_plan(plans).endswith("Ada is left with 3 health on average; with resting, 12.")


def test_one_who_has_collapsed_already_is_in_danger_of_staying_so(ailing):
    ailing.follow({"set": {"health": 1}, "who": "Ada"})
    plans = {"walking": after_mending(ailing, 0), "resting": after_mending(ailing, 10)}

    assert better_plan(plans).endswith("Ada is left out cold every time; with resting, never.")


def test_a_plan_that_heals_more_is_better_though_neither_does_harm(ailing):
    ailing.follow({"end": "blister", "who": "Bo"})
    plans = {"walking": after_mending(ailing, 1), "resting": after_mending(ailing, 10)}

    assert better_plan(plans).startswith("Resting is better.")


def test_a_condition_is_ranked_before_those_that_only_come_with_it(scenario):
    pack = "conditions: {blind: {}, sick: {}, senseless: {has: [blind]}, dying: {alert: true}}"
    plan = "[start: blind, start: sick, start: senseless, start: dying]"
    glossary = scenario(pack, plan).odds().glossary

    ranked = glossary.gravest_first({"blind": 0.2, "sick": 0.1, "senseless": 0.2, "dying": 0.1})

    assert ranked == ["dying", "senseless", "sick", "blind"]
    assert glossary.gravest_first({"senseless": 0.2, "blind": 0.9}) == ["blind", "senseless"]
