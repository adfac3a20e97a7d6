"""Bad input exits 2 with one message that gives the file, the line and the cause."""

import pytest

PACK = """\
rules:
  frost:
    params:
      depth: {default: 1, type: whole, min: 0, max: 9}
      side: {default: north, choices: [north, south]}
    every: 1 hour
    do: {damage: {health: depth}}
"""


def assert_refused(outcome, *fragments):
    assert (outcome.status, outcome.out) == (2, "")
    assert outcome.err.count("\n") == 1
    for fragment in fragments:
        assert fragment in outcome.err


@pytest.mark.parametrize(
    ("step", "cause"),
    [
        ("start: frots", "did you mean 'frost'?"),
        ("strat: frost", "did you mean 'start'?"),
        ("{start: frost, with: {dept: 1}}", "did you mean 'depth'?"),
        ("{start: frost, with: {side: soth}}", "did you mean 'south'?"),
        ("{start: frost, with: {depth: deep}}", "should be a whole number"),
        ("{start: frost, with: {depth: 1.5}}", "should be a whole number"),
        ("{start: frost, with: {depth: [1, 2]}}", "should be a whole number"),
        ("{start: frost, with: {depth: 10}}", "at most 9, not 10"),
        ("{start: frost, who: Adda}", "unknown character 'Adda'; did you mean 'Ada'?"),
        ("{start: frost, wait: 1 hour}", "exactly one of"),
        ("wait: soonish", "a duration"),
        ("wait: 5", "needs a unit"),
        ("wait: -1 hour", "forwards"),
        ("wait: 1d6 hours", "without dice"),
        ("ask: test(grti)", "did you mean 'grit'?"),
        ("run: {damage: {helth: 1}}", "did you mean 'health'?"),
        ("{start: frost", "not valid YAML"),
    ],
)
@pytest.mark.parametrize("verb", ["run", "odds"])
def test_a_bad_step(command, write, verb, step, cause):
    path = write(PACK, f"\n- wait: 1 hour\n- {step}")

    assert_refused(command(verb, path), "scenario.yaml:5:", cause)


@pytest.mark.parametrize(
    ("party", "cause"),
    [
        ("[{name: Ada, stats: {girt: 3}}]", "did you mean 'grit'?"),
        ("[{name: Ada, stats: {grit: strong}}]", "should be a number"),
        ("[{name: Ada, stats: {health: -3}}]", "at least 0"),
        ("[{name: Ada}, {name: ada}]", "two characters"),
        ("[{stats: {grit: 3}}]", "'name' is missing"),
        ("[]", "from 1 to"),
    ],
)
def test_a_bad_party(command, write, party, cause):
    assert_refused(command("run", write(party=party)), "scenario.yaml:2:", cause)


@pytest.mark.parametrize(
    ("rule", "cause"),
    [
        ("{evrey: 1 hour}", "did you mean 'every'?"),
        ("{lasts: soonish}", "unknown name 'soonish'"),
        ("{on-start: {damage: {health: girt}}}", "did you mean 'grit'?"),
        ("{on-start: {damage: {health: grit-1}}}", "put spaces around the minus"),
        ("{on-start: {testt: grit}}", "did you mean 'test'?"),
        ("{on-start: {start: weray}}", "did you mean 'weary'?"),
        ("{has: [weray]}", "did you mean 'weary'?"),
        ("{every: 1 hour}", "'every' and 'do' together"),
    ],
)
def test_a_typo_in_a_rule_that_the_plan_never_starts(command, write, rule, cause):
    assert_refused(command("run", write(f"rules:\n  idle: {rule}")), "pack.yaml:3:", cause)


@pytest.mark.parametrize(
    "rules",
    [
        "  ping: {every: 0 seconds, do: {add: {grit: 1}}}",
        "  ping: {stages: [{lasts: 0, then: {go: 1}}]}",
        "  ping: {on-start: [end, start: pong]}\n  pong: {on-start: [end, start: ping]}",
        "  ping: {parts: {seesaw: {while: not weary, has: [weary]}}}",
        "  ping: {adjusts: {grit: grit}, on-start: {test: grit}}",
    ],
)
@pytest.mark.parametrize("verb", [["run"], ["odds"], ["odds", "--method", "sample"]])
def test_a_rule_that_loops_forever(command, write, rules, verb):
    path = write(f"rules:\n{rules}", "[start: ping, wait: 1 hour]")

    assert_refused(command(*verb, path), "pack.yaml:3:", "loop forever")


def test_a_missing_file(command, tmp_path):
    assert_refused(command("run", tmp_path / "nowhere.yaml"), "nowhere.yaml", "cannot be read")


def test_an_unknown_system_or_rule(command):
    assert_refused(command("show", "wcrgp", "flu"), "did you mean 'wcrpg'?")
    assert_refused(command("show", "5e", "extreme-clod"), "did you mean 'extreme-cold'?")


@pytest.mark.parametrize("text", ["3d+", "d0", "d1!", "1/0", "99999d6", "(1"])
def test_bad_dice(command, text):
    assert_refused(command("roll", text), "peril: ")
