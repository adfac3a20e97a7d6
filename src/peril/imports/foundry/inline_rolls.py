"""Foundry's inline rolls, checks and links, as the words that it would show."""

import re

UNNAMED_LINK = "(a link)"
# Foundry works these out from other parts of the item, so its text does not have them.
UNSAID_ROLL, UNSAID_NUMBER = "(a roll)", "(a number)"
_BRACKETS = r"\[((?:[^\[\]]|\[[^\[\]]*\]){0,300})\]"  # which may hold a pair of their own
_LABEL = r"(?:\{([^{}]{0,300})\})?"
_LINK = re.compile(rf"(?:@|&amp;|&)([A-Za-z]{{1,30}}){_BRACKETS}{_LABEL}")
_ROLL = re.compile(rf"\[(?=\[(?:/|lookup |\(?[0-9]*d[0-9]))(?:{_BRACKETS})\]{_LABEL}")
_ID = re.compile(r"(?=.+[A-Z0-9])[A-Za-z0-9]{16}")
_TYPED = re.compile(r"(?P<formula>[^\[\],]+)(?:\[(?P<types>[^\[\]]*)\])?")


def without_inline_rolls(text: str) -> str:
    return _LINK.sub(_link, _ROLL.sub(_roll, text))


def _link(link: re.Match[str]) -> str:
    kind, (target, *options), label = link[1].lower(), link[2].split("|"), link[3]
    if kind == "check":
        given = {
            key: value for key, _, value in (each.partition(":") for each in (target, *options))
        }
        stat = given.get("type") or target
        dc = f"DC {given['dc']}" if given.get("dc", "").isdecimal() else ""
        basic = "basic" if given.get("basic", "false") != "false" else ""
        return " ".join(filter(None, (dc, basic, label or stat.capitalize())))
    if label:
        return label
    if kind == "damage":
        return _damage(target)
    if kind == "template":
        return f"{''.join(re.findall(r'distance:([0-9]+)', link[2]))}-foot {target.split(':')[-1]}"
    if kind == "reference":
        return re.split(r" \w+=", target)[0]
    name = target.rpartition(".")[2]  # a document's id, or in some files its name
    is_id = _ID.fullmatch(name) or (kind in ("uuid", "embed") and not name[:1].isupper())
    return UNNAMED_LINK if is_id else name


def _damage(formula: str) -> str:
    """Such as `(2d6+1)[persistent,fire],1d4[acid]`."""
    terms = (
        " ".join((re.sub(r"^[({](.*)[)}]$", r"\1", typed), *types.split(","))).strip()
        for typed, types in _TYPED.findall(formula.strip("{}"))
    )
    return " damage plus ".join(terms)


def _roll(roll: re.Match[str]) -> str:
    if roll[2]:
        return roll[2]
    if not roll[1].startswith(("/", "lookup ")):
        return _damage(roll[1])
    command, _, rest = roll[1].lstrip("/").partition(" ")
    if command == "lookup":
        return "creature" if rest.startswith("@name") else UNSAID_NUMBER
    if command == "attack":
        return UNSAID_ROLL
    if command not in ("save", "check", "skill", "damage"):
        return _damage(rest.partition("#")[0].strip())
    options = dict(re.findall(r"(\w+)=(\S+)", rest))
    bare = [
        word for word in rest.split() if "=" not in word and word not in ("average", "extended")
    ]
    if command == "damage":
        damage = " ".join(filter(None, (options.get("formula"), *bare, options.get("type"))))
        return damage if re.search("[0-9]", damage) else UNSAID_ROLL
    dc = options.get("dc") or next(filter(str.isdecimal, bare), "")
    stat = options.get("ability") or next((word for word in bare if not word.isdecimal()), "")
    long = ("saving throw" if command == "save" else "check") * (options.get("format") == "long")
    return (
        " ".join(filter(None, (f"DC {dc}" * dc.isdecimal(), stat.capitalize(), long)))
        or UNSAID_ROLL
    )
