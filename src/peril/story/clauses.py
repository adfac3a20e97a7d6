"""One record, as what is said of its character."""

from collections.abc import Mapping

from peril.language.routes import LEG, called_after
from peril.language.rules import VALUE
from peril.language.schedules import TIMED
from peril.state.records import Acted, Record, Retuned, Said, Shown, Transition
from peril.story import checks, expiries, harm
from peril.story.grammar import capital, listed, with_plurals
from peril.story.names import NOTHING, Names, in_capitals
from peril.story.phrases import PATIENT, SELF, Form, Phrase, phrase, remark

# What is said of each kind of rule that has no wording. The first word is the record's kind.
_USUALLY = {
    "start gear": "equip {}",
    "end gear": "put away {}",
    "stop gear": "put away {}",
    "start condition": "are now {}",
    "end condition": "are no longer {}",
    "start affliction": "are exposed to {}",
    "end affliction": "are free of {}",
    "start": "now face {}",
    "end": "no longer face {}",
    "stop": "are no longer exposed to {}",
    "retune": "their {} changes",
}
# A note that begins with one of these is said of its character, as in "is not hurt".
_OF_SEVERAL = {"is": "are", "has": "have", "needs": "need", "takes": "take"}
_OF_SEVERAL |= {"cannot": "cannot", "will": "will"}
_INCUBATING = "incubating"
_OF_THE_WORLD = {"start": "begins", "end": "ends", "stop": "is stopped", "retune": "changes"}


def parties_to(record: Record) -> tuple[str, str]:
    """Whom it is told of, and any patient. An action is recorded for its patient."""
    if (record["kind"] == "action" or record["kind"] == "skipped") and record["actor"] != record[
        "who"
    ]:
        return record["actor"], record["who"]
    return record["who"], ""


def clause(record: Record, names: Names, with_cause: bool = True) -> Phrase:
    said = _clause(record, names, with_cause)
    if (place := record.get("at")) and record["kind"] != "expectation":
        mark = ":" if said.form is Form.REMARK else ","
        return said._replace(lead=f"In {names.place(place)}{mark} ")
    return said


def _clause(record: Record, names: Names, with_cause: bool) -> Phrase:
    match record["kind"]:
        case "start" | "end" | "stop" | "retune" | "stage":
            return phrase(_transition(record, names))
        case "check":
            return phrase(checks.outcome(record, names))
        case "regraded":
            return phrase(f"turn that into {checks.degree_in_words(record['degree'], names)}")
        case "rolled":
            degree = checks.degree_in_words(record["degree"], names) if "degree" in record else ""
            return remark(checks.as_rolled(record, degree))
        case "aim":
            return phrase(checks.prospect(record, names))
        case "banned":
            name, by = checks.name_of(record, names), names.text(record["by"])
            return phrase(f"fail the {name} unrolled ({by})")
        case "damage" | "heal" if record["change"]:
            (said,) = harm.totals([record], names, record["rule"] * with_cause)
            return phrase(said)
        case "damage":
            verb = "gain" if harm.is_harm(record["track"], 1, names) else "lose"
            return phrase(f"{verb} no {names.title(record['track'])}")
        case "heal":
            return phrase(f"have no {names.title(record['track'])} to make good")
        case "capped":
            holders = record.get("by")
            by = names.text(names.wording(holders).cause or holders) if holders else ""
            limit = f"the limit set by {by}" if by else "the new limit"
            return phrase(f"drop to {names.amount(record['track'], record['now'])} ({limit})")
        case "locked":
            track, by = names.title(record["track"]), names.text(record["by"])
            return phrase(f"cannot recover {track} ({by})")
        case "stat":
            now, felt = names.value(record["now"]), names.value(record.get("felt", record["now"]))
            affected = f", or {felt} with all that affects it" * (felt != now)
            return phrase(f"their {stat_title(record['stat'], names)} is now {now}{affected}")
        case "value":
            rule, name = record["rule"], record["name"]
            was, now = names.value(record["was"]), names.value(record["now"])
            by = f", through {record['by']}" if record["by"] else ""
            title = f"{names.label(rule)}: {names.title(name, rule)}"
            return remark(f"{title} goes from {was} to {now}{by}")
        case "table":
            return remark(f"The table is read at {names.value(record['result'])}")
        case "move":
            place = record["place"]
            return phrase(f"move to {names.place(place)}" if place else "are now in no place")
        case "shows":
            return remark(_shows(record["rule"], record["name"], names))
        case "decision":
            return remark(
                f"{names.text(record['question'])} {capital(names.value(record['answer']))}"
            )
        case "prevented":
            rule, by = names.title(record["rule"]), names.text(record["by"])
            return phrase(f"are proof against {rule} ({by})")
        case "action" | "skipped":
            return phrase(_action(record, names))
        case "answer" | "expectation":
            question, answer = names.formula(record["question"]), names.value(record["answer"])
            return phrase(
                f"their {question} is {answer}"
                if record["who"]
                else f"{capital(question)} is {answer}"
            )
        case "party":
            return Phrase(Form.IMPERSONAL, (str(record["text"][0]),))
        case "command":
            typed = capital(names.formula(str(record["text"][0])))
            return Phrase(Form.IMPERSONAL, (record.get("reads", typed),))
    return _said(record, names)


def stat_title(stat: str, names: Names) -> str:
    return names.formula(stat) if "." in stat else names.title(stat)


def _said(record: Said, names: Names) -> Phrase:
    rule, stage = record["rule"], record.get("name", "")
    if record.get("of") == TIMED:
        return phrase(expiries.told(record, names))
    match record.get("of"):
        case "sign":
            return phrase(f"their {names.title(rule)} begins to show")
        case "stage" | "part":
            return phrase(_stage(rule, stage, names))
        case str(kind):
            return phrase(_whole("start", rule, kind, {}, bool(record["who"]), names))
    if record.get("aloud"):
        return remark(capital(_read_aloud(record["text"], names)))
    text = "".join(map(names.value, record["text"]))
    verb, _, rest = text.partition(" ")
    if record["who"] and verb in _OF_SEVERAL:
        return phrase(f"{_OF_SEVERAL[verb]} {rest.removesuffix('.')}")
    return remark(capital(text))


def _read_aloud(pieces: list[Shown], names: Names) -> str:
    """Every other piece is a value. A word of the GM's own is taken for a proper name."""

    def value(shown: Shown) -> str:
        is_name = isinstance(shown, str) and shown.islower() and shown not in names.pack.names
        return _place(str(shown), names) if is_name else names.value(shown)

    return with_plurals("".join(value(p) if n % 2 else str(p) for n, p in enumerate(pieces)))


def _place(name: str, names: Names) -> str:
    """A leg that is only called after its terrain is told as that kind of country."""
    country = names.pack.wording.get(f"{LEG}.{called_after(name)}")
    return names.filled(country.reads if country else (), {}) or names.place(name)


def _action(record: Acted, names: Names) -> str:
    action, patient = record["action"], PATIENT if record["who"] != record["actor"] else None
    blanks = {"patient": patient, "themselves": SELF if record.get("own") else None}
    said = names.filled(names.wording(action).begins, blanks, action)
    usual = (
        f"take the {in_capitals(names.title(action))} action{f' for {patient}' if patient else ''}"
    )
    said = said if said not in ("", NOTHING) else usual
    if record["kind"] == "skipped":
        veil = " (to the players it looks tried)" * is_told_as_tried(record)
        return f"{_denied(said)}, as it would change nothing{veil}"
    said += " from someone outside the party" * record.get("outside", False)
    banned_by = record.get("banned_by")
    return f"cannot {said} ({names.text(banned_by)})" if banned_by else said


def is_told_as_tried(record: Record) -> bool:
    """Whether there was anything to treat may be a secret, so a skipped action may count too."""
    is_tried = record["kind"] == "action" or record.get("telling", record["kind"] == "skipped")
    return bool(is_tried) and not record.get("secret")


def _denied(said: str) -> str:
    return f"are not {said.removeprefix('are ')}" if said.startswith("are ") else f"do not {said}"


def _transition(record: Transition | Retuned, names: Names) -> str:
    rule, given, is_personal = record["rule"], record["given"], bool(record["who"])
    if record["kind"] == "retune":
        return _whole("retune", rule, "rule", given, is_personal, names)
    if record["kind"] == "stage":
        return _stage(rule, record["name"], names, is_personal)
    if "was" in record:
        return _sign(rule, record["was"], names)
    calls = {n: v for n, v in record.get("calls", {}).items() if n not in given and v is not None}
    quiet = {n: value for n, value in calls.items() if names.wording(n, rule).quiet}
    said = own_words(record["kind"], rule, quiet | given, names)
    if said in ("", NOTHING):
        said = _whole(record["kind"], rule, record["of"], given, is_personal, names)
    usual = [names.amount(n, value, rule) for n, value in calls.items() if n not in quiet]
    return f"{said}, with {listed(usual)} by default" if usual else said


def own_words(kind: str, rule: str, given: Mapping[str, Shown], names: Names) -> str:
    """What the pack has a rule say as it starts, ends or changes, if anything."""
    wording = names.wording(rule)
    texts = {"start": wording.begins, "end": wording.ends, "retune": wording.changes}
    return names.filled(texts.get(kind, ()), given, rule)


def _whole(
    kind: str, rule: str, of: str, given: Mapping[str, Shown], is_personal: bool, names: Names
) -> str:
    if (said := own_words(kind, rule, given, names)) not in ("", NOTHING):
        return said
    details = f" ({names.parameters(rule, given)})" if given else ""
    if not is_personal:
        return f"{names.label(rule)} {_OF_THE_WORLD[kind]}{details}"
    if kind == "retune" and names.is_valued(rule) and given.get(VALUE):
        return _USUALLY["start condition"].format(names.rule(rule, given))
    if kind == "retune":
        return _USUALLY[kind].format(names.title(rule)) + details
    usual = _USUALLY.get(
        f"{kind} {'affliction' if of == 'rule' and names.is_affliction(rule) else of}"
    )
    return (usual or _USUALLY[kind]).format(names.rule(rule, given))


def _stage(rule: str, stage: str, names: Names, is_personal: bool = True) -> str:
    said = names.filled(names.wording(stage, rule).begins, {}, rule)
    if said not in ("", NOTHING):
        return said
    title = names.title(stage, rule)
    if is_personal and title == _INCUBATING:
        return f"their {names.title(rule)} is {title}"
    reached = f"stage {title}" if title.isdigit() else f"its {title} stage"
    reached = title if title.lower().startswith("stage") else reached
    return f"{f'their {names.title(rule)}' if is_personal else names.label(rule)} reaches {reached}"


def _shows(rule: str, known_as: str, names: Names) -> str:
    """For the GM."""
    title, known = names.title(rule), names.title(known_as)
    if known == title:
        return f"The players now know that it is {title}"
    title = title.removeprefix("the ")
    if known_as in names.pack.rules:
        return f"The players now take the {title} for {known}"
    return f"The players know of the {title}, but only as {known}"


def _sign(name: str, was: str | None, names: Names) -> str:
    """For players, who know a rule by a name that may change, and may be wrong."""
    rules, title = names.pack.rules, names.title(name)
    if was and name in rules:
        return f"seem to have {title}{f', and not {names.title(was)}' if was in rules else ''}"
    if was in rules:
        return f"do not have {names.title(was or '')} after all"
    said = "" if name in rules else own_words("start", name, {}, names)
    return said or f"show signs of {title}"
