import pytest

from peril.language.loader import load_pack
from peril.reference import Rulebook


def found(system, words):
    return [entry.id for entry in Rulebook(system).search(words)]


@pytest.mark.parametrize(
    ("system", "words", "wanted"),
    [
        ("5e", "disease", "sewer-plague"),
        ("imperium", "sick", "cholera"),
        ("wcrpg", "first aid", "care"),
        ("wcrpg", "warm up", "rest"),
        ("wcrpg", "campfire", "temperature"),
        ("5e", "drown", "suffocation"),
        ("5e", "starving", "malnutrition"),
        ("5e", "blizzard", "extreme-cold"),
        ("wcrpg", "frostbite", "temperature"),
        ("endless-horizons", "vacuum", "lack-of-air"),
        ("endless-horizons", "revive", "resuscitate"),
        ("5e", "sewre plage", "sewer-plague"),
        ("5e", "suffoc", "suffocation"),
    ],
)
def test_an_everyday_word_finds_its_rule_among_the_first_few(system, words, wanted):
    assert wanted in found(system, words)[:5]


def test_a_whole_title_comes_first():
    assert found("5e", "Long Rest")[0] == "long-rest"


def test_a_whole_id_comes_before_a_title_like_it():
    assert found("wcrpg", "sleep-deprivation")[0] == "sleep-deprivation"


def test_whoever_looks_for_an_action_finds_it_before_a_rule_of_that_name():
    assert Rulebook("pf2e").search("antiplague", likely_kind="action")[0].kind == "action"


def test_nonsense_finds_nothing():
    assert found("5e", "xylophone") == found("5e", "?!") == []


@pytest.fixture
def book(write):
    pack = """
    rules: {ague: {tags: [fen]}, frost: {}}
    wording: {fen: {group: Marsh ills, also: [bog]}, frost: {also: [rime]}}
    """
    return Rulebook(load_pack(write(pack).with_name("pack.yaml")))


def test_a_packs_own_words_find_a_rule_or_all_with_a_tag(book):
    assert [[e.id for e in book.search(word)] for word in ("rime", "bog")] == [["frost"], ["ague"]]


def test_rules_are_browsed_by_their_tags_group_or_else_by_their_kind(book):
    assert book.groups() == ["Marsh ills", "Hazards and routines", "Conditions", "Checks"]
    assert [entry.id for entry in book.search("", "Marsh ills")] == ["ague"]


def test_the_very_word_counts_for_more_than_another_form_of_it():
    assert {entry.group for entry in Rulebook("wcrpg").search("sick")[:5]} == {"Diseases"}


def test_a_description_has_no_backticks():
    assert not [entry.id for entry in Rulebook("wcrpg").entries() if "`" in entry.in_words]
