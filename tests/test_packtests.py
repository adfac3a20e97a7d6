"""A pack's own tests, as a GM may miswrite them."""

from peril.packtests import pack_tests


def test_a_face_with_two_signs_is_a_mistake_with_a_line(tmp_path):
    (tmp_path / "pack.yaml").write_text("extends: shadowrun")
    (tmp_path / "tests").mkdir()
    (tmp_path / "tests" / "dice.yaml").write_text("slip: {dice: {d6: --5}, expect: {1: 1}}")

    ((failure,),) = (case.failures() for case in pack_tests(tmp_path))

    assert failure.endswith("dice.yaml:1: expected a face of d6, not '--5'")
