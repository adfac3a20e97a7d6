import csv
import io
import json
import re
from html.parser import HTMLParser

import pytest

import peril
from peril import exports

PACK = """
tags: [illness]
rules:
  frost: {every: 1 hour, do: {damage: {health: 2}}}
  chatter:
    params: {words: 1}
    every: 1 minute
    do: {note: "%s"}
  ague:
    about: Shakes & <shivers>.
    affliction: true
    known-as: illness if stage == 2 else none
    stages:
      - {lasts: 3 days, every: 1 day, do: {test: grit}}
      - {lasts: 5 days, has: [weary], every: 1 day, do: {damage: {health: 3}}}
"""
ODD = "=1+1 <script>x</script> @everyone <@12> [[a]] #b **c** https://d.example :e:"


@pytest.fixture
def new_game(write, tmp_path):
    def new_game(name="a", who="Ada", says="hello"):
        party = json.dumps([{"name": who}, {"name": "Bo"}])
        return peril.Game.create(tmp_path / f"{name}.peril", write(PACK % says, party=party), 1)

    return new_game


def text(game, format, as_players=None):
    return exports.export(game, format, as_players).decode("utf-8-sig")


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.texts = set(), []
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        self.tags.add(tag)

    def handle_data(self, data):
        self.texts.append(data)

    def after(self, label):
        return self.texts[self.texts.index(label) + 1]


def test_the_log_has_a_line_for_each_fact_with_its_numbers_as_numbers(new_game):
    game = new_game()
    game.follow({"start": "frost", "who": "Ada"})
    game.wait("2 hours")

    rows = [*csv.DictReader(io.StringIO(text(game, "csv")))]
    facts = [*map(json.loads, text(game, "jsonl").splitlines())]

    assert [row["n"] for row in rows] == [str(fact["n"]) for fact in facts] == [*"12345"]
    assert [rows[-1][key] for key in ("time", "who", "track", "change", "now")] == [
        *("Day 1 02:00", "Ada", "health", "-2", "16")
    ]
    assert (facts[-1]["change"], facts[-1]["says"]) == (-2, "Ada loses 2 health to frost (now 16).")


def test_the_note_has_properties_an_entry_for_each_day_and_no_commands(new_game):
    game = new_game()
    game.follow({"start": "ague", "who": "Ada"})
    game.wait("4 days", through=True)

    assert text(game, "markdown", ["Ada"]).splitlines() == [
        *("---", "tags: [peril/recap]", 'game-time: "Day 5 00:00"', "---", ""),
        *("# The story so far", ""),
        "- **Day 4.** Ada shows signs of illness and is now weary.",
        "- **Day 5.** Ada loses 3 health to illness.",
        *("", "## As of Day 5 00:00", "", "- **Ada**: Health 17/20, illness, weary"),
    ]
    assert "wait" not in text(game, "markdown")


def test_users_text_stays_text_in_every_format(new_game):
    game = new_game(who=ODD)
    game.follow({"start": "ague"})

    assert [*csv.DictReader(io.StringIO(text(game, "csv")))][1]["who"] == f"'{ODD}"
    assert json.loads(text(game, "jsonl").splitlines()[1])["who"] == ODD
    for page in map(Page, (text(game, "html"), exports.affliction_page(game, "ague"))):
        assert ODD in page.texts
        assert "script" not in page.tags
    for recap in (text(game, "markdown"), *exports.discord_pieces(game)):
        name = re.search(r"- \*\*(.*)\*\*: Health", recap)[1]
        assert re.sub(r"\\(.)|\u200b", r"\1", name) == ODD
        assert not re.search(r"[<>\[\]#*=@]|://|:e", re.sub(r"\\.", "", name))
        assert not re.search(r"@(everyone|12)", recap)


def test_no_export_can_command_a_terminal(new_game):
    game = new_game(says="\\e[2J \\x9b31m \\a")
    game.follow({"start": "chatter"})
    game.wait("1 minute")

    pages = [text(game, format) for format in exports.FORMATS]
    pages.append(exports.affliction_page(game, "chatter"))

    assert "2J" in text(game, "csv")
    assert not re.search("[\x1b\x9b\a]", "".join(pages))


@pytest.mark.parametrize(
    "says", ["brr", "\U0001f976" * 1500, "*" * 3000, "so cold " * 700], ids=len
)
def test_discords_pieces_fit_and_lose_nothing(new_game, says):
    game = new_game(says=f"{says} {{nth}}")
    game.follow({"start": "chatter", "who": "Ada"})
    game.wait("6 hours" if says == "brr" else "2 minutes")

    pieces = exports.discord_pieces(game)

    assert len(pieces) > 2
    assert max(len(piece.encode("utf-16-le")) // 2 for piece in pieces) <= 2000
    assert "".join("".join(pieces).replace("\u2026", "").split()) == "".join(game.recap().split())
    assert not any(p.endswith("\\") or p.splitlines()[-1].startswith("#") for p in pieces)


def test_no_export_for_players_betrays_a_hidden_infection(new_game):
    def everything(game):
        with pytest.raises(peril.PerilError) as refusal:
            exports.affliction_page(game, "ague", [])
        seen = [text(game, format, who) for format in exports.FORMATS for who in ([], ["Ada"])]
        return [*seen, str(refusal.value)]

    well, sick = new_game("well"), new_game("sick")
    sick.follow({"start": "ague", "who": "Ada"})
    for game in (well, sick):
        game.follow({"damage": {"health": 1}})
        game.wait("2 days")
    assert everything(sick) == everything(well)

    sick.wait("2 days", through=True)

    assert "ague" not in str(everything(sick)[:-1])
    assert all("Bo" not in text(sick, format, ["Ada"]) for format in exports.FORMATS)


def test_the_gms_title_is_kept_from_players(write, tmp_path):
    scenario = write()
    scenario.write_text(f"title: The poisoned well\n{scenario.read_text()}")
    game = peril.Game.create(tmp_path / "a.peril", scenario)

    for format in ("markdown", "discord", "html"):
        assert "The poisoned well" in text(game, format)
    for format in exports.FORMATS:
        assert "poisoned" not in text(game, format, [])


def test_the_pages_show_the_rule_to_the_gm_and_only_its_signs_to_players(new_game):
    game = new_game()
    game.follow({"start": "ague", "who": "Ada"})
    game.wait("4 days", through=True)

    party, rule = Page(text(game, "html")), Page(exports.affliction_page(game, "Ague"))
    handout = Page(exports.affliction_page(game, "illness", []))

    assert party.after("Health") == "17/20"
    assert re.fullmatch("Ague.*, weary.*", party.after("Conditions"))
    assert re.search("10.*tests", party.after("Effects"))
    assert {"Shakes & <shivers>.", "3 days", "Ada", "In 4 days"} <= {*rule.texts}
    assert handout.after("Conditions") == "Illness, weary"
    assert "Ada loses 3 health to illness (now 17)." in handout.texts
    assert not any("Bo" in page.texts for page in (rule, handout))
    assert not re.search("ague|Shakes|days", " ".join(handout.texts))


@pytest.mark.parametrize("readers", [None, ["Ada"]])
def test_the_log_does_not_tell_of_a_recovery_when_conditions_end_with_a_death(tmp_path, readers):
    game = peril.Game.create(tmp_path / "g.peril", {"system": "5e", "party": ["Ada"]}, seed=1)
    game.follow({"damage": {"hp": 10}})
    game.follow({"damage": {"hp": 10}})  # as much as her maximum, which kills outright

    said = [row["says"] for row in csv.DictReader(io.StringIO(text(game, "csv", readers)))]

    assert "Ada is dead, which ends the unconscious condition." in said
    assert "Ada comes round." not in said
