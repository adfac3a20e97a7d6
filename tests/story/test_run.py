import peril
from peril.story.assumed import stats_assumed
from peril.story.crowds import NO_CROWD
from peril.story.trace import details, trace_of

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


def test_the_verbose_story_shows_the_die_and_each_modifiers_source(scenario):
    played = scenario(FROST, "[start: certain-frost, wait: 1 hour]")

    check = played.run(hand=lambda *_: [41]).log[2]

    assert trace_of(check) == "certain-frost: grit test failed (41, needs at most 40)"
    assert (*details(check),) == ("rolled 1d100: 41", "target 40 = 50 grit - 10 weary")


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


def test_what_stands_in_for_a_blank_stat_is_put_into_words():
    played = peril.parse_scenario("{system: 5e, party: [Wick], plan: [ask: armor-class]}")

    [(_, said)] = stats_assumed(played.names, played.run().assumed, NO_CROWD)

    assert "Armor Class: 10 + the Dexterity modifier" in said
