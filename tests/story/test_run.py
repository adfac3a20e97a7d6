from peril.story.timeline import timeline

FROST = """
rules:
  frost: {every: 1 hour, do: {test: grit, fail: {damage: {health: 1d2}}}}
  certain-frost: {has: [weary], every: 1 hour, do: {test: grit, fail: {damage: {health: 1}}}}
"""


def test_one_long_wait_is_many_short_ones(scenario):
    whole = scenario(FROST, "[start: frost, wait: 12 hours]").run(seed=5)
    pieces = scenario(FROST, f"[start: frost, {'wait: 20 minutes, ' * 36}]").run(seed=5)

    assert whole.to_dict() == pieces.to_dict()


def test_one_characters_dice_do_not_shift_anothers(scenario):
    plan = "[start: frost, wait: 12 hours]"
    alone = scenario(FROST, plan).run(seed=5)
    together = scenario(FROST, plan, "[{name: Bo}, {name: Ada}]").run(seed=5)

    assert [record for record in together.log if record["who"] == "Ada"] == alone.log


def test_a_quiet_stretch_folds_into_one_line(scenario):
    party = "[{name: Ada, stats: {grit: 0}}]"
    run = scenario(FROST, "[start: certain-frost, wait: 14 hours]", party).run()

    assert [line.text for line in timeline(run.log)] == [
        "certain-frost begins",
        "now weary",
        "certain-frost: 14 checks, 14 failed, -14 health",
    ]


def test_a_daily_routine_is_told_once(scenario):
    run = scenario("", '[{daily: "9:00", then: [move: ward]}, wait: 5 days]').run()

    assert [line.text for line in timeline(run.log)] == ["moves to ward"]
    assert len(timeline(run.log, verbose=True)) == 5


def test_the_verbose_story_shows_the_die_and_each_modifiers_source(scenario):
    played = scenario(FROST, "[start: certain-frost, wait: 1 hour]")

    check = timeline(played.run(hand=lambda *_: [41]).log, verbose=True)[2]

    assert check.text == "certain-frost: grit test failed (41, needs at most 40)"
    assert check.details == ("rolled 1d100: 41", "target 40 = 50 grit - 10 weary")


def test_a_run_says_what_is_due_next(scenario):
    run = scenario(FROST, "[start: frost, wait: 100 minutes]").run()

    assert [(due.who, due.rule, due.seconds) for due in run.due] == [("Ada", "frost", 20 * 60)]


def test_assumed_values_and_missing_stats_are_named_only_when_read(scenario):
    pack = """
    settings:
      bite: {default: 3, basis: assumed}
      unused: {default: 4, basis: assumed}
    rules:
      nip: {on-start: {damage: {health: bite}}}
    """

    assumed = scenario(pack, "[start: nip]").run().assumed

    assert assumed.settings == {"bite": "3"}
    assert assumed.stats == {"Ada": {"health": "20"}}


def test_chores_fold_and_a_stage_begun_again_is_no_news(scenario):
    pack = """
    actions: {sip: {do: []}}
    rules:
      thirst: {stages: {sated: {lasts: 2 hours, then: [sip, go: sated]}}}
    """

    run = scenario(pack, "[start: thirst, wait: 10 hours]").run()

    assert [line.text for line in timeline(run.log)] == [
        "thirst begins",
        "thirst: sated",
        "thirst: sip 5 times",
    ]
