import pytest

import peril


def reacting(reaction, hours=6):
    return f"[start: frost, {reaction}, wait: {hours} hours]"


def test_each_reacts_to_their_own_state(plan, effort, near, failing):
    odds = plan(reacting("{when: health <= 10, then: [stop: frost]}")).odds(**effort)

    assert odds.anyone_dies.chance == 0
    assert odds.characters["Bo"].tracks["health"].chances[10] == near(failing(2, 6))


def test_the_party_leaves_when_anyone_is_hurt(plan, effort, near):
    # Bo is hurt only if Ada, who rolls first each hour, has never failed.
    odds = plan(reacting("{when: anyone health < 20, then: [stop: frost]}")).odds(**effort)

    bo = sum(0.25**hour for hour in range(1, 7))
    assert odds.characters["Bo"].tracks["health"].chances[15] == near(bo)


def test_the_party_waits_for_everyone(plan):
    steps = "{when: everyone health < 20, then: [start: chill, stop: frost]}"

    risk = plan(reacting(steps, hours=3)).risk("everyone weary")  # too soon for a death

    assert risk.chance == pytest.approx((1 - 0.5**3) ** 2)


def test_one_character_may_be_watched_and_another_act(plan):
    steps = "{when: Bo health < 20, then: [{start: chill, who: Ada}]}"

    risk = plan(reacting(steps)).risk("anyone weary")

    assert [c.chance for c in risk.characters.values()] == pytest.approx([1 - 0.5**6, 0], abs=0.03)


@pytest.mark.parametrize(("verb", "health"), [("when", 0), ("whenever", 20)])
def test_when_is_once_and_whenever_is_each_time(plan, verb, health):
    frail = "[{name: Ada, stats: {grit: 0}}]"

    run = plan(
        reacting(f"{{{verb}: anyone health < 20, then: [heal: {{health: 5}}]}}"), frail
    ).run()

    assert run.characters["Ada"].tracks["health"] == health


def test_a_reaction_is_saved_with_a_game_and_can_be_cancelled(file, tmp_path):
    path = tmp_path / "game.peril"
    game = peril.Game.create(path, file(party="[{name: Ada, stats: {grit: 0}}, {name: Bo}]"))
    leave = {"when": "Ada health <= 10", "name": "leave", "then": [{"stop": "frost"}]}
    game.follow({"start": "frost", "who": "Ada"}, leave)

    def health():
        return peril.Game(path).wait("6 hours", through=True).status["characters"]["Ada"]["tracks"]

    assert health() == {"health": 10}
    game.undo()
    game.follow({"cancel": "leave"})
    assert health() == {"health": 0}


def test_what_a_reaction_puts_right_still_happened(plan, effort):
    revival = "{whenever: dead, then: [end: dead, set: {health: 20}]}"

    odds = plan(f"[{revival}, damage: {{health: 20}}, wait: 1 hour]").odds(**effort)

    assert odds.characters["Ada"].tracks["health"].mean == 20
    assert odds.everyone_dies.chance == 1
