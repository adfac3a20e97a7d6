"""Make one like it: a game's own rule as the start of a form."""

import json
from functools import cache

import pytest

import peril
from peril.drafts import Check, Effect, menu_of, write
from peril.homebrew.own import Filling
from peril.homebrew.own.from_rules import start_from
from peril.language.loader import extended
from peril.reference import Rulebook
from peril.syntax.documents import parse_text

book_of = cache(Rulebook)


def reminders(effects):
    return " ".join(effect.what for effect in effects if effect.is_reminder)


def odds(system, rule, span, **more):
    scenario = {"system": system, "party": ["Ada"], "plan": [{"start": rule}, {"wait": span}]}
    return peril.parse_scenario(json.dumps(scenario | more)).odds(method="exact").characters["Ada"]


def odds_of_draft(system, draft, span):
    written = write([draft], menu_of(book_of(system).pack))
    return odds(system, written.ids[0], span, rules=written.pack["rules"])


@pytest.mark.parametrize(
    ("system", "rule", "span"),
    [
        ("5e", "serpent-venom", "1 minute"),
        ("5e", "burnt-othur-fumes", "3 rounds"),
        ("5e", "crawler-mucus", "2 rounds"),
        ("5e", "extreme-cold", "4 hours"),
        ("5e", "young-green-dragon-rend", "1 second"),
        ("pf2e", "giant-centipede-venom", "2 rounds"),
        ("pf2e", "viper-fang-venom", "1 round"),
        ("armournaut", "optic-nerve-damage", "1 hour"),
        ("shadowrun", "constant-toxin", "4 hours"),
    ],
)
def test_a_rule_that_the_form_holds_whole_has_the_books_odds(system, rule, span):
    draft, left_out = start_from(book_of(system), rule)
    through_the_form = Filling.of(draft, menu_of(book_of(system).pack)).spelt().draft

    ours, books = odds_of_draft(system, through_the_form, span), odds(system, rule, span)

    assert left_out == []
    assert ours.dies.chance == pytest.approx(books.dies.chance)
    for track, spread in books.tracks.items():
        assert ours.tracks[track].mean == pytest.approx(spread.mean)
    for name in books.conditions.keys() - {rule}:
        assert ours.conditions[name].chance == pytest.approx(books.conditions[name].chance)


@pytest.mark.parametrize("system", ["5e", "armournaut", "imperium", "wcrpg"])
def test_every_affliction_opens_with_no_fault_and_what_is_left_out_is_a_reminder(system):
    book = book_of(system)
    menu = menu_of(book.pack)
    rules = (rule for rule in book.pack.rules.values() if rule.kind == "rule" and rule.affliction)

    for rule in (rule for rule in rules if not (rule.holds_while or rule.starts_when)):
        draft, left_out = start_from(book, rule.id)

        assert Filling.of(draft, menu).spelt().faults == {}, rule.id
        assert all(text.split(": ", 1)[-1] in reminders(draft.effects) for text in left_out)


def test_a_stages_note_is_a_reminder_at_that_stage():
    draft, left_out = start_from(book_of("pf2e"), "ghoul-fever")

    assert draft.stages[5].effects == [
        Effect("death"),
        Effect("reminder", "They rise as a ghoul at the next midnight."),
    ]
    assert left_out == []


def test_what_the_form_cannot_run_is_said_and_is_a_reminder_at_its_stage():
    draft, left_out = start_from(book_of("5e"), "sewer-plague")

    assert "Stage 1: Long Rests do not heal." in left_out
    assert "Long Rests do not heal." in reminders(draft.stages[0].effects)


def test_a_part_that_waits_on_a_condition_is_not_passed_over():
    assert "Suffocating" in start_from(book_of("armournaut"), "silicosis").left_out[0]


def test_a_trap_that_the_form_cannot_hide_says_so():
    draft, left_out = start_from(book_of("5e-2014"), "simple-pit")

    assert draft.failure == [Effect("fall", amount="10")]
    assert "goes off as you start it" in left_out[0]


def test_a_rule_of_another_shape_is_not_offered():
    assert start_from(book_of("5e"), "long-rest") is None


def test_a_games_other_check_is_read_as_the_forms():
    draft = start_from(book_of("imperium"), "anthrax-contact").draft

    assert (draft.check, draft.onset) == (Check("toughness", 10), "1d6 days")
    assert Effect("damage", "", "1d3", every="6 hours") in draft.stages[0].effects


def test_a_venom_with_a_table_of_cases_is_copied_as_its_severe_case():
    draft, left_out = start_from(book_of("wcrpg"), "hemotoxin")

    assert (draft.onset, [stage.interval for stage in draft.stages]) == (
        "1d% minutes",
        ["1d5 hours"],
    )
    assert Effect("damage", "", "3") in draft.repeat.failure
    assert (draft.repeat.every, draft.repeat.successes) == ("10 minutes", 2)
    assert "10 minutes" not in " ".join(left_out)


def test_a_series_of_checks_must_all_be_passed():
    draft = start_from(book_of("5e"), "serpent-venom").draft
    draft.check, draft.half_on_success = Check("constitution", 11, times=3), False
    draft.failure = [Effect("damage", "poison", "1000")]

    assert odds_of_draft("5e", draft, "1 second").dies.chance == pytest.approx(1 - 0.5**3)


def start_from_homebrew(rule):
    pack = extended(book_of("5e").pack, parse_text(f"rules: {{own: {rule}}}", "homebrew"))
    return start_from(Rulebook(pack), "own")


@pytest.mark.parametrize("stages", ["{Set Off: {has: poisoned}}", "[{has: poisoned}]"])
def test_a_traps_own_stages_are_reminders_however_they_are_written(stages):
    trap = f"{{tags: [trap], ambient: true, shared: true, stages: {stages}}}"

    assert "poisoned" in " ".join(start_from_homebrew(trap).left_out).lower()


def test_a_copy_begins_at_the_stage_that_the_rule_goes_to():
    stages = "{mild: {lasts: 1 day, has: poisoned}, grave: {lasts: 1 day, has: blinded}}"

    draft, _ = start_from_homebrew(f"{{on-start: {{go: grave}}, stages: {stages}}}")

    assert draft.stages[0].effects[0].what == "blinded"


COUNT = "[{add: {tally: 1}}, {if: tally >= 3, then: %s}]"


@pytest.mark.parametrize(
    "does",
    [
        f"every: 1 day, do: {COUNT % 'end'}",
        f"every: 1 day, do: {{save: constitution, dc: 12, fail: {COUNT % 'end'}}}",
        f"every: 1 day, do: {{save: wisdom, dc: 12, pass: {COUNT % '[start: blinded, end]'}}}",
        "on-start: {damage: {hp: 10 - (1d4 + 1)}}",
    ],
)
def test_what_a_copy_would_get_wrong_is_said_to_be_left_out(does):
    rule = f"{{affliction: true, has: poisoned, vars: {{tally: 0}}, {does}}}"

    assert start_from_homebrew(rule).left_out
