"""Plain data as YAML that reads back as it was."""

import re

from peril.syntax.documents.reading import NULLS


def as_yaml(data: object, compact: bool = False) -> str:
    """The text of some data. If `compact`, the innermost lists and pairs go in brackets."""
    import yaml  # type: ignore[import-untyped]

    class Dumper(yaml.SafeDumper):  # type: ignore[misc]
        def ignore_aliases(self, data: object) -> bool:
            return True

    # Every scalar is text here, so numbers and flags need no quotes.
    Dumper.yaml_implicit_resolvers = {}
    Dumper.add_implicit_resolver(
        "tag:yaml.org,2002:null", re.compile(f"({'|'.join(NULLS)})$"), None
    )
    style = {"default_flow_style": None, "width": 96} if compact else {"width": 4096}
    return str(yaml.dump(data, Dumper=Dumper, allow_unicode=True, sort_keys=False, **style))
