"""A rule, a parameter or a setting as it is listed."""

from dataclasses import dataclass, replace

from peril.language.params import Param
from peril.language.procedures import Check, Verb
from peril.language.rules import Rule


@dataclass(frozen=True)
class Entry:
    id: str
    kind: str  # rule, condition, gear, action, check, procedure, template, formula or table
    about: str
    tags: tuple[str, ...]
    title: str
    group: str  # the heading under which it is browsed

    @property
    def in_words(self) -> str:
        """What it is about, for where Markdown is not rendered."""
        return self.about.replace("`", "")


@dataclass(frozen=True)
class Value:
    """A parameter, setting or stat."""

    id: str
    takes: str
    default: str
    basis: str
    about: str
    title: str = ""
    reads: str = ""  # the default, in words

    @property
    def in_words(self) -> str:
        """The summary for reading aloud, which leaves out the words that could be typed."""
        return replace(self, takes="any").summary

    @property
    def summary(self) -> str:
        default = (
            f"{self.reads or self.default}{'' if self.basis == 'book' else f' ({self.basis})'}"
        )
        takes = "" if self.takes in ("any", "flag") else f"[{self.takes}]"
        return " ".join(
            filter(None, (f"{default if self.default else 'Required'}.", takes, self.about))
        )


def kind_of(thing: Rule | Verb) -> str:
    if isinstance(thing, Rule):
        return thing.kind
    kind = "check" if isinstance(thing, Check) else "procedure"
    return "action" if getattr(thing, "is_action", False) else kind


def described(param: Param) -> Value:
    limits = [
        f"{word} {limit}" for word, limit in (("from", param.low), ("to", param.high)) if limit
    ]
    takes = ", ".join(param.choices) or " ".join((param.tagged, param.type, *limits)).strip()
    default = str(param.read(param.default)) if param.default and param.type != "steps" else ""
    return Value(param.id, takes, default, param.basis, param.about)
