"""Stops, prompts, and what players are told of their rolls and their illnesses."""

import pytest

import peril
from peril.story.phrases import cast_in
from peril.story.timeline import timeline

PACK = """
checks:
  dodge: {roll: d20, plus: 4 - penalties, at-least: 10}
conditions:
  down: {while: health <= 5, alert: true}
actions:
  rouse: {needs: down, do: {heal: {health: 1}}}
  examine: {needs: ague, do: {add: {ague.looks: 1}}}
rules:
  hail: {every: 1 hour, do: dodge}
  sapping: {every: 1 hour, do: {damage: {health: 2}}}
  curse: {affliction: true, penalties: {all: 3}}
  cold: {affliction: true}
  ague:
    affliction: true
    vars: {looks: 0}
    known-as: >-
      none if stage == quiet else 'illness' if looks == 0 else 'cold' if looks == 1 else 'ague'
    stages: {quiet: {lasts: 1 day}, shaking: {}}
wording:
  hail: {cause: the hail, stakes: A failure stings.}
  down: {begins: collapse, stakes: A little more will kill.}
  illness: {begins: fall ill}
  ague.shaking: {feels: Your teeth chatter.}
"""


@pytest.fixture
def game(write, tmp_path):
    return peril.Game.create(tmp_path / "game.peril", write(PACK, party="[Ada, Bo]"), seed=1)


def story_for(game, who):
    cast = cast_in(game.status(who), game.names, reader=who)
    return [line.text for line in timeline(game.log(as_player=who), cast)]


def test_a_stop_says_what_is_at_stake_and_what_might_help(game):
    game.follow({"start": "sapping"})

    status = game.wait("1 day").status

    assert status["stopped"] == ["Ada and Bo collapse. A little more will kill."]
    assert status["remedies"] == [
        {"who": who, "action": "rouse", "by": ""} for who in ("Ada", "Bo")
    ]


def test_a_long_wait_opens_with_what_changed(game, command):
    for hour in range(8):
        game.follow({"at": f"0{hour}:30", "then": [{"move": f"room {hour}"}]})
    game.follow({"start": "sapping", "who": "Bo"})

    said = command("wait", "8h", "--through", "--game", game.path).out

    assert said.startswith("In short: Bo loses 16 health (now 4) and collapses.\n")


def test_the_gm_is_told_the_stakes_and_the_secret_and_the_player_neither(game):
    game.set_roller("player", ["Ada"])
    game.follow({"start": "hail", "who": "Ada"}, {"start": "curse", "who": "Ada"})

    (question,) = game.wait("1 hour").status["questions"]
    (request,) = game.status("Ada")["questions"]

    assert question["text"] == (
        "Dodge against the hail: needs 10, adding 1 (the player does not know of -3)."
        " A failure stings."
    )
    assert (request["purpose"], request["plus"]) == ("Dodge against the hail", 4)


@pytest.mark.parametrize("is_cursed", [False, True])
@pytest.mark.parametrize(
    ("die", "verdict"), [(7, "That should be enough."), (5, "That does not look enough.")]
)
def test_a_player_is_told_the_result_that_they_would_work_out(game, is_cursed, die, verdict):
    game.set_roller("player", ["Ada"])
    game.follow(*({"start": rule, "who": "Ada"} for rule in ["hail", *["curse"] * is_cursed]))
    game.wait("1 hour")

    game.answer({"Ada": die}, by_player=True)

    assert story_for(game, "Ada")[-1] == f"Dodge against the hail: {die} + 4 = {die + 4}. {verdict}"


def test_a_roll_for_a_secret_is_asked_for_with_no_purpose(write, tmp_path):
    pack = "rules: {pox: {affliction: true, every: 1 hour, do: {test: grit}}}"
    game = peril.Game.create(tmp_path / "game.peril", write(pack))
    game.set_roller("player", rule="pox")
    game.follow({"start": "pox"})

    game.wait("1 hour")
    purposes = [request["purpose"] for request in game.status("Ada")["questions"]]
    game.answer({"Ada": 7}, by_player=True)

    assert (purposes, game.log(as_player="Ada")) == ([""], [])


@pytest.fixture
def diagnosed(game):
    """Ada falls ill on day 2. Bo takes it for a cold on day 3, and knows better on day 5."""
    game.follow({"start": "ague", "who": "Ada"})
    for _ in range(2):
        game.wait("2 days", through=True)
        game.follow({"do": "examine", "who": "Ada", "by": "Bo"})
    return game


def test_a_patient_feels_the_symptoms_and_a_medic_sees_the_diagnoses(diagnosed):
    patient, medic = (story_for(diagnosed, who) for who in ("Ada", "Bo"))

    assert patient[0] == "You fall ill. Your teeth chatter."
    assert medic == [
        "You take the Examine action for Ada.",
        "Ada seems to have cold.",
        "You take the Examine action for Ada.",
        "Ada seems to have ague, and not cold.",
    ]


def test_a_recap_tells_a_changed_diagnosis_as_one_illness(diagnosed):
    recap = diagnosed.recap([])

    assert "**Day 2.** Ada falls ill (it is taken for cold" in recap
    assert "taken for cold on day 3 and for ague on day 5)." in recap
    assert "seems to have" not in recap


def test_players_are_not_told_of_an_action_that_was_plainly_not_needed(game):
    game.follow({"do": "rouse", "who": "Ada", "by": "Bo"})

    assert story_for(game, "Ada") == story_for(game, "Bo") == []


def test_a_hazard_is_put_down_only_to_the_place_that_has_it(game):
    game.follow({"start": "hail", "place": "moor"})
    for step in ({"move": "hut"}, {"start": "sapping"}, {"move": "moor"}):
        game.follow(step)

    assert story_for(game, "Ada") == [
        "You move to Hut.",
        "You now face sapping.",
        "You move to Moor: hail.",
    ]


def test_healing_is_not_folded_across_harm(game):
    game.take_up(text="rules: {mending: {every: 1 hour, do: {heal: {health: 1}}}}")
    game.follow({"set": {"health": 10}}, {"start": "mending"})
    game.follow({"at": "03:30", "then": [{"damage": {"health": 5}}]})

    game.wait("6 hours")

    assert story_for(game, "Ada")[-3:] == [
        "Over 2 hours, you regain 3 health from mending (now 13).",
        "You lose 5 health (now 8).",
        "Over 2 hours, you regain 3 health from mending (now 11).",
    ]


def test_leaving_is_offered_where_the_place_does_the_harm(game):
    game.take_up(text="rules: {pit: {every: 1 hour, do: {damage: {health: 7}}}}")
    game.follow({"start": "pit", "place": "mine"}, {"move": "mine", "who": "Bo"})

    status = game.wait("1 day").status

    assert status["stopped"] == [
        "Bo is close to the end, at 6 health, and may not survive more of pit."
    ]
    assert status["remedies"] == [{"who": "Bo", "action": "", "by": ""}]


@pytest.fixture
def fallen(tmp_path):
    """Wick is dropped outside any wait, and his player rolls. Tomas is elsewhere."""
    party = [{"name": name, "stats": {"hp": 9}} for name in ("Tomas", "Wick", "Brenna")]
    game = peril.Game.create(tmp_path / "game.peril", {"system": "5e", "party": party}, seed=1)
    game.set_roller("player", ["Wick"])
    game.follow({"move": "cellar", "who": "Tomas"})
    game.follow({"damage": {"hp": 9}, "who": "Wick"})
    return game


def test_help_is_offered_for_any_collapse_by_someone_who_is_there(fallen):
    assert {"who": "Wick", "action": "first-aid", "by": "Brenna"} in fallen.status()["remedies"]


def test_a_wait_stops_before_the_death_save_that_could_be_the_third_failure(fallen):
    fallen.wait("1 minute")
    fallen.answer({"Wick": 5})

    status = fallen.answer({"Wick": 6}).status

    assert status["stopped"] == ["Wick has failed two death saves. One more kills."]
    assert not status["questions"]


def test_a_player_is_told_of_an_action_that_their_plain_condition_prevents(fallen):
    fallen.follow({"do": "first-aid", "who": "Wick"})

    assert story_for(fallen, "Wick")[-1].startswith("You cannot ")


def test_a_poison_that_does_its_harm_and_ends_is_not_said_to_be_shaken_off(fallen):
    fallen.set_roller("player", ["Brenna"])
    fallen.follow({"start": "serpent-venom", "who": "Brenna"})

    fallen.answer({"Brenna": 1})

    said = " ".join(story_for(fallen, "Brenna"))
    assert "has run its course" in said and "shake" not in said
