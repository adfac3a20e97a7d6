"""Translations on disk."""

from peril.compiler.keeping import fetch, keep


def test_what_changes_while_it_is_being_kept_is_not_kept(tmp_path):
    class Growing:
        def __reduce__(self):
            rules["late"] = 1
            return int, ()

    rules = {"first": Growing(), "second": 2}

    keep(tmp_path / "entry", rules)

    assert fetch(tmp_path / "entry") is None
