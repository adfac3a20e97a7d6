"""A loss that is still to come back keeps a character unfit, and one that is for good does not."""

import pytest

import peril

HOUR = 3600
DAY = 24 * HOUR


def time_until_fit(system, plan, who="Ada"):
    scenario = f"{{system: {system}, party: [{who}], plan: {plan}}}"
    return peril.parse_scenario(scenario).recovery(seed=1, trials=200).party


def test_a_drained_score_is_unfit_until_the_long_rest_is_over():
    plan = "[{start: drain, with: {of: strength, amount: 4}}, start: long-rest]"
    assert time_until_fit("5e", plan).median == 8 * HOUR


def test_drained_physique_is_unfit_until_it_has_come_back():
    # A minute of Stage IV takes one point, and a day of rest gives it back.
    plan = "[{start: radiation-10, stage: 4}, wait: 1 minute, end: radiation-10, start: rest]"
    unhurt_by_it = "{name: Ada, stats: {hp: 60, nhp: 60}}"
    assert time_until_fit("wcrpg", plan, unhurt_by_it).median == DAY


def test_health_lost_to_radiation_is_unfit_after_the_sickness_itself():
    # The sickness is cut to a second, and the point of Health stays lost for 1d2 weeks.
    plan = "[start: radiation-2, set: {radiation-2.remaining: 1 second}]"
    assert time_until_fit("wcrpg", plan).late == 14 * DAY


@pytest.mark.parametrize(("system", "score"), [("5e", "strength"), ("wcrpg", "physique")])
def test_a_loss_for_good_is_fit(system, score):
    assert time_until_fit(system, f"[add: {{{score}: -4}}]").late == 0
