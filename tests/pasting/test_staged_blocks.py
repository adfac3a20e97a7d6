"""Pathfinder's format, in blocks that are made up for these tests."""

import json
from concurrent.futures import ThreadPoolExecutor

import pytest
from pytest import approx

import peril
from peril.drafts import Check, Effect
from peril.language.loader import find_pack, load_pack
from peril.pasting import paste
from peril.pasting.grammar import grammar_of

BLOCK = """Bog Newt Venom (injury, poison)
Saving Throw DC 16 Fortitude
Maximum Duration 6 rounds
Stage 1 1d6 poison damage and off-guard (1 round)
Stage 2 2d6 poison damage, enfeebled 2, and -5-foot status penalty to Speeds (2 rounds)"""
IN_FOUNDRY = (
    "<p><strong>Saving Throw</strong> @Check[fortitude|dc:16|traits:poison]</p><hr />"
    "<p><strong>Maximum Duration</strong> [[/gmr 6 #rounds]]{6 rounds}</p>"
    "<p><strong>Stage 1</strong> @Damage[1d6[poison]] damage and "
    "@UUID[Compendium.pf2e.conditionitems.Item.Off-Guard] (1 round)</p>"
    "<p><strong>Stage 2</strong> @Damage[(2d6)[poison]] damage, "
    "@UUID[Compendium.pf2e.conditionitems.Item.MIRkyAjyBeXivMa7]{Enfeebled 2}, and "
    "&ndash;5-foot status penalty to Speeds (2 rounds)</p>"
)
ITEM = {
    "name": "Bog Newt Venom",
    "type": "action",
    "system": {"description": {"value": IN_FOUNDRY}, "traits": {"value": ["injury", "poison"]}},
}


def stage_one(text):
    return f"Test (poison) Saving Throw DC 16 Fortitude; Stage 1 {text} (1 round)"


def unread(pasted):
    return [note.text for note in pasted.notes if note.kind == "unread"]


def test_a_plain_block_is_read_whole(read):
    pasted = read(BLOCK, "pf2e")
    (draft,) = pasted.drafts

    assert (draft.name, draft.shape, draft.traits) == ("Bog Newt Venom", "poison", ["injury"])
    assert (draft.check, draft.duration) == (Check("fortitude", 16), "6 rounds")
    assert [stage.interval for stage in draft.stages] == ["1 round", "2 rounds"]
    assert draft.stages[1].effects == [
        Effect("damage", "poison", "2d6"),
        Effect("condition", "enfeebled", "2"),
        Effect("status-penalty", "speeds", "5"),
    ]
    assert pasted.notes == []


def test_its_rule_has_the_odds_of_the_text(odds):
    # At +5, a 2 to 10 fails and a 1 fails critically.
    got = odds(BLOCK, "pf2e", {"wait": "1 second"}, stats={"fortitude": 5})

    assert got["lost"] == approx(0.45 * 3.5 + 0.05 * 7)
    assert (got["off-guard"], got["enfeebled"]) == (approx(0.45), approx(0.05))


@pytest.mark.parametrize(
    "text",
    [
        " ".join(BLOCK.split()),
        BLOCK.replace("\n", "; ").replace("off-guard", "flat-footed"),
        BLOCK.replace("poison damage", "poi-\nson\r\ndamage").replace("off-", "off-\n"),
        BLOCK.replace("Fortitude", "Forti- tude").replace("Stage 2", "Stage\n2"),
        BLOCK.replace("ff", "\ufb00").replace("-5", "\u20135").replace(" (", "\u00a0("),
        "### "
        + BLOCK.replace("\nS", "\n- **S")
        .replace("Throw", "Throw**", 1)
        .replace("Stage 1", "Stage 1:**")
        .replace("Stage 2", "Stage 2**")
        .replace("enfeebled 2", "[enfeebled 2](conditions.md#Enfeebled)"),
        BLOCK.replace("Saving Throw DC 16 Fortitude", "Fort DC 16").replace("e 1 ", "e 1: "),
        json.dumps(ITEM),
        json.dumps({"name": "Bog Newt", "type": "npc", "system": {}, "items": [ITEM]}),
    ],
    ids=[
        "one-line",
        "older",
        "columns",
        "split",
        "ligatures",
        "markdown",
        "notes",
        "item",
        "creature",
    ],
)
def test_text_as_it_arrives_reads_like_clean_text(read, text):
    assert read(text, "pf2e").drafts == read(BLOCK, "pf2e").drafts


def test_an_item_as_a_rulebook_prints_it(read):
    text = (
        "NEWT EXTRACT ITEM 4\nUNCOMMON ALCHEMICAL CONSUMABLE INGESTED POISON VIRULENT\n"
        "Price 12 gp\nUsage held in 1 hand; Bulk L\nActivate [one-action] Interact\n"
        "A green paste.\nSaving Throw DC 20 Fortitude; Onset 10 minutes; Maximum Duration 1 hour; "
        "Stage 1 sickened 1 (10 minutes); "
        "Stage 2 as stage 1, plus 2d6 negative damage (1d4 minutes)"
    )

    pasted = read(text, "pf2e")
    (draft,) = pasted.drafts

    assert (draft.name, draft.own_level, draft.about) == ("Newt Extract", 4, "A green paste.")
    assert (draft.traits, draft.onset) == (["ingested", "virulent"], "10 minutes")
    assert [effect.what for effect in draft.stages[1].effects] == ["sickened", "void"]
    assert unread(pasted) == []


def test_each_affliction_of_a_text_is_a_rule(read):
    text = (
        f"{BLOCK} Fen Ague (disease) Saving Throw DC 14 Will; Stage 1 carrier (1 day); Stage 2 dead"
    )

    rules = read(text, "pf2e").written.pack["rules"]

    assert {name: rule["dc"] for name, rule in rules.items()} == {
        "bog-newt-venom": "16",
        "fen-ague": "14",
    }


@pytest.mark.parametrize(
    ("text", "applied", "left"),
    [
        ("1d6 poison damage and hiccups", ["poison"], "hiccups"),
        ("hiccups, clumsy 1, and dazzled", ["clumsy", "dazzled"], "hiccups"),
        (
            "1d6 fire damage, clumsy 1 and slowed 1 while wet",
            ["fire"],
            "clumsy 1 and slowed 1 while wet",
        ),
        (
            "1d6 fire damage and clumsy 1, unless it swims",
            [],
            "1d6 fire damage and clumsy 1, unless it swims",
        ),
        ("1d6 cold or fire damage", [], "1d6 cold or fire damage"),
        ("clumsy 1, enfeebled 1, or drained 1", [], "clumsy 1, enfeebled 1, or drained 1"),
        ("dazzled and, if wet, clumsy 1", ["dazzled"], "if wet, clumsy 1"),
        (
            "immune to blinded, dazzled, and deafened",
            [],
            "immune to blinded, dazzled, and deafened",
        ),
        ("1d6 poison damage and sickened", ["poison"], "sickened"),
    ],
)
def test_what_may_be_restricted_is_unread_and_not_applied(read, text, applied, left):
    pasted = read(stage_one(text), "pf2e")
    effects = pasted.drafts[0].stages[0].effects

    assert [effect.what for effect in effects if not effect.is_reminder] == applied
    assert unread(pasted) == [left]


def test_an_unread_piece_comes_up_at_its_stage(scenario):
    text = "Test (poison) Saving Throw DC 99 Fortitude Stage 1 no effect (1 round) Stage 2 {hums}"

    def is_told(fortitude):
        return "Reminder: (hums)" in str(
            scenario(text, "pf2e", stats={"fortitude": fortitude}).run(seed=1).to_dict()
        )

    assert (is_told(0), is_told(200)) == (True, False)


def test_a_list_that_breaks_off_keeps_what_came_before(read):
    assert read(stage_one("dazzled, and"), "pf2e").drafts[0].stages[0].effects == [
        Effect("condition", "dazzled")
    ]


def test_a_missing_dc_is_asked_for(read, scenario, odds):
    text = BLOCK.replace("DC 16 ", "")

    assert read(text, "pf2e").drafts[0].missing == ["check.dc"]
    with pytest.raises(peril.PerilError, match="dc"):
        scenario(text, "pf2e").run()
    assert odds(text, "pf2e", stats={"fortitude": 5}, given={"dc": 16})["off-guard"] == approx(0.45)


def test_a_missing_interval_is_noted(read):
    text = "Test (poison) Saving Throw DC 9 Stage 1 dazzled Stage 2 blinded (1 hour)"
    text += " Stage 3 dazzled Stage 4 dead"

    pasted = read(text, "pf2e")

    assert [stage.interval for stage in pasted.drafts[0].stages] == ["", "1 hour", "1 hour", ""]
    assert [note.text for note in pasted.notes if note.kind == "missing"] == [
        "it does not say what is rolled, so Fortitude is assumed",
        "stage 1 has no interval, so the GM is asked; odds assume 1 round",
        "stage 3 has no interval, so it takes the one before's, 1 hour",
    ]


def test_incapacitation_betters_the_saves_of_the_higher_level(odds):
    text = BLOCK.replace("injury", "incapacitation")

    got = odds(text, "pf2e", stats={"fortitude": 5, "level": 4}, given={"level": 3})

    assert (got["off-guard"], got.get("enfeebled", 0)) == (approx(0.05), 0)


def test_a_shipped_rule_of_the_same_name_is_left_alone(read):
    pasted = read(BLOCK.replace("Bog Newt Venom", "Goblin Pox"), "pf2e")

    assert pasted.written.ids == ["my-goblin-pox"]


def test_stages_with_no_save_at_all_are_refused_where_nobody_can_be_asked(command, tmp_path):
    block = tmp_path / "boon.txt"
    block.write_text("Ember Gift (curse) Stage 1 sickened 1 (1 day); Stage 2 sickened 2 (1 day)")

    assert "does not say what is rolled" in command("import", block, "--system", "pf2e").err


def test_turning_to_stone_does_not_hold_up_the_poison_that_does_it(command, tmp_path):
    block, rules = tmp_path / "spit.txt", tmp_path / "spit.yaml"
    block.write_text(
        "Stone Spit (poison) Saving Throw DC 40 Fortitude; Maximum Duration 6 rounds;"
        " Stage 1 petrified (1 round); Stage 2 petrified (1 round)"
    )
    command("import", block, "--system", "pf2e", "--output", rules)
    text = "system: spit.yaml\nparty: [Ada]\nplan: [start: stone-spit, wait: 1 minute]"

    assert peril.parse_scenario(text, tmp_path).run(seed=1).characters["Ada"].conditions == []


def test_two_pastes_at_once_do_not_trip_over_the_grammar():
    grammar_of.cache_clear()
    pack = load_pack(find_pack("pf2e"))
    text = "Newt Venom (poison) Saving Throw DC 16 Fortitude; Stage 1 1d6 poison damage (1 round)"

    with ThreadPoolExecutor(4) as threads:
        found = [*threads.map(lambda _: paste(text, pack), range(4))]

    assert [pasted.drafts[0].check.dc for pasted in found] == [16] * 4


@pytest.mark.parametrize(
    "text",
    [
        "Saving Throw DC 22 basic Reflex; 8 slashing damage",
        "DC 22 basic Reflex save; 8 slashing damage",
        "Effect The blade deals 8 slashing damage to all in the hall (DC 22 basic Reflex save).",
        "Each creature in the hall takes 8 slashing damage, with a DC 22 basic Reflex save.",
    ],
)
def test_a_basic_save_does_none_half_full_or_double(odds, text):
    # At +14, 1 is a critical failure, 2 to 7 fail, 8 to 17 succeed, and the rest do so critically.
    got = odds(f"Blade Hazard 4\nMechanical Trap\n{text}", "pf2e", stats={"reflex": 14})

    assert got["lost"] == approx((1 * 16 + 6 * 8 + 10 * 4) / 20)


def test_a_basic_save_with_no_damage_of_its_own_is_not_passed_over(read):
    assert unread(read(BLOCK.replace("Fortitude", "basic Reflex"), "pf2e")) == ["basic"]


def test_a_basic_save_does_not_take_the_place_of_the_poisons_own(read):
    text = BLOCK.replace("Saving", "It deals 2 fire damage (DC 20 basic Reflex save). Saving")

    blast, poison = read(text, "pf2e").drafts

    assert (blast.check, [poison]) == (Check("reflex", 20), read(BLOCK, "pf2e").drafts)


def test_a_hazard_after_a_poison_is_no_part_of_it(read):
    hazard = "Scything Blade Hazard 4\nMechanical Trap\nStealth DC 23 (trained)\n"
    hazard += "Description A blade swings. It deals 8 slashing damage (DC 22 basic Reflex save)."

    poison, blade = read(f"{BLOCK}\n\n{hazard}", "pf2e").drafts

    assert [poison] == read(BLOCK, "pf2e").drafts
    assert (blade.name, blade.halved) == ("Scything Blade", [Effect("damage", "slashing", "8")])


@pytest.mark.parametrize(
    ("rest", "effects"),
    [
        ("enfeebled 3 and flat-footed", ["poison 2d6", "speeds 5", "enfeebled 3", "off-guard "]),
        ("3d6 poison damage", ["enfeebled 2", "speeds 5", "poison 3d6"]),
        ("also 1 poison damage", ["poison 2d6", "enfeebled 2", "speeds 5", "poison 1"]),
        ("only at night", ["as stage 2, but only at night "]),
    ],
)
def test_a_stage_that_is_as_another_but_for_something(read, rest, effects):
    (draft,) = read(f"{BLOCK} Stage 3 as stage 2, but {rest} (1 round)", "pf2e").drafts

    assert [f"{each.what} {each.amount}" for each in draft.stages[2].effects] == effects


def test_half_as_much_from_healing(odds):
    text = stage_one("20 void damage and regains half as many Hit Points from healing")

    got = odds(text.replace("16", "99"), "pf2e", {"do": "healing", "with": {"amount": 10}})

    assert got["lost"] == approx(15)


BY_DEGREES = """Spore Puff (poison) Each creature nearby must attempt a DC 16 Fortitude save.
Critical Success The creature is unaffected. Success The creature takes 1 poison damage.
Failure The creature takes 10 poison damage and is sickened 1.
Critical Failure The creature takes 100 poison damage and is dazzled for 1 minute."""


def test_each_degree_of_success_has_its_own_paragraphs_effects(odds):
    # At +5, a 1 fails critically, 2 to 10 fail, 11 to 19 succeed and a 20 succeeds critically.
    got = odds(BY_DEGREES, "pf2e", stats={"fortitude": 5})

    assert got["lost"] == approx(0.05 * 100 + 0.45 * 10 + 0.45 * 1)
    assert (got["sickened"], got["dazzled"]) == (approx(0.45), approx(0.05))


def test_with_no_paragraph_of_its_own_a_critical_failure_is_a_failure(odds):
    text = BY_DEGREES.partition("\nCritical Failure")[0]

    assert odds(text, "pf2e", stats={"fortitude": 5})["sickened"] == approx(0.5)


@pytest.mark.parametrize(
    "text",
    [
        "The vent deals 20 fire damage. Each creature must attempt a DC 16 basic Reflex save.",
        "Each creature must attempt a DC 16 basic Reflex save. The vent deals 20 fire damage.",
        "The vent deals 20 fire damage. Each creature must attempt a DC 16 Reflex save. Critical "
        "Success No effect. Success The creature takes half damage. Failure The creature takes "
        "full damage. Critical Failure The creature takes double damage.",
    ],
)
def test_damage_may_be_told_apart_from_its_save(odds, text):
    got = odds(f"Steam Vent (trap) {text}", "pf2e", stats={"reflex": 5})

    assert got["lost"] == approx(0.05 * 40 + 0.45 * 20 + 0.45 * 10)


def test_the_gm_is_asked_for_the_level_that_incapacitation_needs(read):
    text = BY_DEGREES.replace("(poison)", "(incapacitation)")

    assert "What level is its source?" in read(text, "pf2e").as_yaml()
    assert "What level" not in read(text.replace(")", ") Level 3;", 1), "pf2e").as_yaml()


def test_a_level_below_zero_may_have_a_space_after_its_sign(read):
    assert read(BLOCK.replace(")", ") Level - 1;", 1), "pf2e").drafts[0].own_level == -1


@pytest.mark.parametrize(("level", "dazzled"), [(3, 0.05), (4, 0)])
@pytest.mark.parametrize("text", [BY_DEGREES, stage_one("slowed 1") + " Stage 2 dazzled (1 round)"])
def test_incapacitation_goes_by_the_level_in_the_block(odds, text, level, dazzled):
    text = text.replace("(poison)", "(incapacitation) Level 3;")

    got = odds(text, "pf2e", stats={"fortitude": 5, "level": level})

    assert got.get("dazzled", 0) == approx(dazzled)


@pytest.mark.parametrize(
    ("text", "effects"),
    [
        ("10-foot status penalty to Speed", ["status-penalty speeds 10"]),
        ("dazzled, but you become clumsy 1", ["condition dazzled", "condition clumsy 1"]),
        ("it itches, inflicting drained 1", ["unread it itches", "condition drained 1"]),
        ("asleep and can't be woken", ["condition unconscious", "no-waking"]),
        ("asleep with no Perception check to wake", ["condition unconscious", "no-stirring"]),
        ("the victim is permanently deaf", ["for-good deafened"]),
        ("immune to acid and cold", ["immune acid", "immune cold"]),
        ("immune to acid and dazzled", ["unread immune to acid and dazzled"]),
        ("immune to poison", ["unread immune to poison"]),
    ],
)
def test_other_wordings_of_a_stage(read, text, effects):
    (stage,) = read(stage_one(text), "pf2e").drafts[0].stages

    assert [" ".join(f"{e.kind} {e.what} {e.amount}".split()) for e in stage.effects] == effects


def test_a_stage_that_is_as_another_keeps_its_effects_though_the_change_is_unread(read):
    text = stage_one("slowed 1") + " Stage 2 as stage 1, but the rash spreads (1 round)"

    effects = read(text, "pf2e").drafts[0].stages[1].effects

    assert [each.what for each in effects] == ["slowed", "the rash spreads"]


@pytest.mark.parametrize(
    ("heading", "shape", "is_guessed"),
    [
        ("Fen Rot; ", "disease", True),
        ("Fen Rot\nSalt lifts this curse. ", "curse", True),
        ("Fen Rot. (poison) ", "poison", False),
        ("Fen Rot Curse 3\n", "curse", False),
        ("Fen Rot\nTraits Poison, Fungus\n", "poison", False),
    ],
)
def test_the_name_and_kind_of_an_affliction(read, heading, shape, is_guessed):
    pasted = read(f"{heading}Saving Throw DC 16 Fortitude; Stage 1 dazzled (1 day)", "pf2e")

    assert (pasted.drafts[0].name, pasted.drafts[0].shape) == ("Fen Rot", shape)
    assert any(note.kind == "missing" for note in pasted.notes) == is_guessed


def sure(text):
    """Ada cannot help failing."""
    return f"Test (poison) Saving Throw DC 99 Will; Stage 1 {text} (1 day)"


def test_the_mental_trait_spares_the_mindless_and_leaves_the_damage_as_it_is(odds):
    text = sure("10 poison damage").replace("(poison)", "(mental, poison)")

    assert odds(text, "pf2e", gear=[{"immunity": ["mental"]}])["lost"] == 0
    assert odds(text, "pf2e", gear=[{"immunity": ["fire"]}])["lost"] == approx(10)


@pytest.mark.parametrize(
    ("text", "then", "lost"),
    [
        ("4 temporary Hit Points", {"do": "take-damage", "with": {"amount": 10}}, 6),
        ("immune to fire", {"do": "take-damage", "with": {"amount": 10, "type": "fire"}}, 0),
        ("10 poison damage and fast healing 3", {"wait": "2 rounds"}, 4),
        ("increase drained by 2", {"wait": "1 round"}, 2),
    ],
)
def test_what_a_stage_does_to_hit_points(odds, text, then, lost):
    assert odds(sure(text), "pf2e", then, stats={"level": 1})["lost"] == approx(lost)


def test_a_drained_value_that_falls_each_hour(odds):
    text = sure("drained 2").replace(
        "Saving", "Any drained value from this venom is reduced by 1 each hour. Saving"
    )

    assert odds(text, "pf2e", {"wait": "90 minutes"})["drained"] == approx(1)
    assert "drained" not in odds(text, "pf2e", {"wait": "150 minutes"})


def test_a_block_in_markdown_is_not_taken_for_a_party(command, tmp_path):
    block = tmp_path / "newt.txt"
    block.write_text("Newt Venom\n**Saving Throw** DC 16 Fortitude; **Stage 1** dazzled (1 round)")

    assert "newt-venom" in command("import", block, "--system", "pf2e").out


def test_a_stages_condition_for_one_round_lasts_through_the_victims_turn(read):
    (stage,) = read(stage_one("confused for 1 round"), "pf2e").written.pack["rules"]["test"][
        "stages"
    ]

    assert stage["also"]["hold"] == {"has": ["confused"], "lasts": "1 round", "turn": "end"}


@pytest.mark.parametrize(
    ("what", "is_read"),
    [("greylung", True), ("this disease", True), ("the drained condition", False), ("0 HP", False)],
)
def test_a_condition_may_be_kept_while_you_have_the_affliction(read, what, is_read):
    kept = f"You can't reduce your sickened condition while you have {what}."
    text = f"Greylung (disease) {kept} Saving Throw DC 16 Fortitude; Stage 1 sickened 1 (1 day)"

    pasted = read(text, "pf2e")

    assert any(effect.kind == "kept" for effect in pasted.drafts[0].effects) == is_read
    assert bool(unread(pasted)) != is_read
