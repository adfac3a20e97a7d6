"""Foundry's own formulas, such as "1 + floor(@prof / 2) + 1d4[Blessed]"."""

import re

REFERENCE = re.compile(r"@\w+(?:\.\w+|-[A-Za-z]\w*)*")
_FUNCTIONS = "floor|ceil|round|abs|min|max"
_BEGINNING = re.compile(rf"@|^[\s+(-]*(d?\.?\d|(Math\.)?({_FUNCTIONS})\()")
_ARITHMETIC = re.compile(rf"(?:[0-9.\s()+*/%,-]|(?:{_FUNCTIONS})\()+")
LONGEST = 2_000


def is_formula(value: object) -> bool:
    return isinstance(value, str) and bool(_BEGINNING.search(value))


def is_arithmetic(text: str) -> bool:
    return len(text) <= LONGEST and bool(_ARITHMETIC.fullmatch(text))


def terms(formula: str) -> list[str]:
    """What is added up, each with its sign and without its label."""
    if len(formula) > LONGEST:
        return [formula]
    found, depth = [""], 0
    bare = re.sub(r"\[[^\]]*\]|Math\.", "", formula)
    for token in re.findall(rf"(?s){REFERENCE.pattern}|.", bare):
        if token in "+-" and not depth and re.search(r"[^\s+*/%-]\s*$", found[-1]):
            found.append("")
        depth += (token == "(") - (token == ")")
        found[-1] += token
    return [term.lstrip("+ ").strip() for term in found if term.strip("+- ")]
