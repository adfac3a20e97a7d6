from peril.game.watching import Watcher
from peril.story.phrases import cast_in
from peril.story.timeline import timeline


def test_a_watcher_keeps_the_whole_story_through_commands_undo_and_redo(game, tmp_path):
    watcher = Watcher(tmp_path / "game.peril")
    commands = [
        lambda: game.follow({"start": "frost"}),
        lambda: game.wait("3 hours"),
        lambda: game.force(game.log(1)[0]["n"] - 1),
        game.undo,
        game.undo,
        game.redo,
        lambda: (game.undo(), game.wait("1 hour"), game.wait("2 hours")),
    ]

    for command in commands:
        command()
        assert [*watcher.look().records] == game.log()
    assert watcher.look() is watcher.look()


def test_a_snapshot_names_what_undo_and_redo_would_do_and_each_places_hazards(game, tmp_path):
    game.follow({"start": "frost", "place": "ice"}, {"move": "hut"})
    game.wait("1 hour")
    game.undo()

    now = Watcher(tmp_path / "game.peril").look()

    assert (now.done, now.undone) == ("start frost in ice; move to hut", "wait 1 hour")
    hazards = {place: [h.rule for h in own] for place, own in now.places(game.pack).items()}
    assert hazards == {"hut": [], "ice": ["frost"]}


def test_a_folded_line_leads_back_to_each_of_its_checks(frail):
    frail.follow({"start": "frost"})
    frail.wait("5 hours")
    now = Watcher(frail.path).look()

    line = timeline(now.records, cast_in(now.status, frail.names))[-1]

    checks = [record["clock"] for record in now.behind(line) if record["kind"] == "check"]
    assert checks == [3600 * n for n in range(1, 6)]


def test_secret_facts_do_not_shorten_a_players_story(game, tmp_path):
    game.follow({"damage": {"health": 1}})
    game.follow({"start": "ague"})
    game.wait("2 days")

    _, records = Watcher(tmp_path / "game.peril").look().seen_by(["Ada"], 1, game.names)

    assert [record["change"] for record in records] == [-1]
