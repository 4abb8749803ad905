"""Short noun phrases for the terms that a mana source depends on."""

from typing import Any

from pyrules.terms import Term, head, split, unquote

_WHOSE = {"you": "you control", "opponents": "an opponent controls"}
_COLORS = {"w": "white", "u": "blue", "b": "black", "r": "red", "g": "green"}
_BOUNDS = {"ge": "{} or more", "gt": "more than {}", "le": "{} or fewer", "lt": "fewer than {}", "eq": "exactly {}"}
_REFS = {
    "self": "it",
    "attached": "what it is attached to",
    "exiled_with": "the cards exiled with it",
    "paid": "the objects spent on its cost",
    "you": "you",
}
_ADJECTIVES = ("supertype", "color", "non", "colorless", "monocolored", "multicolored", "historic", "chosen")
_NOUNS = ("subtype", "type", "named", "commander", "token", "or")


def things(ref: Any) -> str:
    """The plural of what a Ref means: `lands an opponent controls`."""
    match ref:
        case ("all", zone, test):
            owners = (part[1] for part in split("and", test) if head(part) in ("controlled_by", "owned_by"))
            owner = next(owners, None)
            if zone != "battlefield":
                return f"{kinds(test, 'card')} in {'your' if owner == 'you' else 'a'} {zone}"
            return f"{kinds(test, 'permanent')} {_WHOSE.get(str(owner), 'on the battlefield')}"
        case ("both", *refs):
            return " and ".join(map(things, refs))
    return _REFS.get(ref, "other objects")


def kinds(test: Term, noun: str, *, always: bool = False) -> str:
    """The plural of what a Filter matches. `noun` stands in if it names no type, or `always` follows."""
    parts = split("and", test)
    words = [_word(part) for names in (_ADJECTIVES, _NOUNS) for part in parts if head(part) in names]
    if always or all(head(part) not in _NOUNS for part in parts):
        words.append(noun)
    phrase = " ".join(filter(None, words))
    # In "red or green creature", the last noun serves both.
    shares_noun = words[-1] == noun or " or " not in words[-1]
    phrase = _plural(phrase) if shares_noun else " or ".join(map(_plural, phrase.split(" or ")))
    return f"{phrase} of the chosen kind" if any(head(part) == "chosen" for part in parts) else phrase


def _word(part: Any) -> str:
    match part:
        case ("or", *_):
            return " or ".join(" ".join(filter(None, map(_word, split("and", option)))) for option in split("or", part))
        case ("non", ("is", "self")):
            return "other"
        case ("non", "tapped"):
            return "untapped"
        case ("non", other):
            return f"non{_word(other)}" if _word(other) else ""
        case ("color", color):
            return _COLORS[color]
        case ("type" | "supertype" | "subtype" | "named", name):
            return unquote(name)
    return part.replace("color", "colour") if isinstance(part, str) else ""


def _plural(phrase: str) -> str:
    if phrase.endswith("Elf"):
        return phrase[:-1] + "ves"
    if phrase.endswith(("ry", "ly")):
        return phrase[:-1] + "ies"
    return phrase if phrase.endswith("s") else phrase + "s"


def quantity(term: Any) -> str:
    match term:
        case ("count", ref):
            return f"the number of {things(ref)}"
        case ("counters", kind, ref):
            return f"{'' if kind == 'any' else unquote(kind) + ' '}counters on {things(ref)}"
        case ("total" | "greatest", stat, ref):
            owner, stat = {"self": "its", "you": "your"}.get(ref), stat.replace("_", " ")
            return f"{owner} {stat}" if owner else f"the {stat} of {things(ref)}"
        case ("distinct", quality, ref):
            return f"the {quality.replace('_', ' ').replace('color', 'colour')} among {things(ref)}"
        case ("fact", name, _):
            return str(name).replace("_", " ")
        case ("devotion", _):
            return "your devotion"
        case (_, *operands):
            return " and ".join(dict.fromkeys(quantity(part) for part in operands if not isinstance(part, int)))
    return "the value of X" if term == "x" else "an amount that varies"


def condition(term: Any) -> str:
    match term:
        case ("and" | "or" as joiner, *_):
            return f" {joiner} ".join(dict.fromkeys(map(condition, split(joiner, term))))
        case ("some" | "none", ("only", "you", "active")):
            return "whose turn it is"
        case ("some" | "none", ("only", *_)):
            return "a condition in its text"
        case ("some" | "none", ref):
            return things(ref)
        case ("compare", ("count", ref), bound, int(number)) if bound in _BOUNDS:
            return f"{_BOUNDS[bound].format(number)} {things(ref)}"
        case ("compare", amount, _, _):
            return quantity(amount)
        case ("during" | "not_during", _):
            return "the step of the turn"
    return "a condition that was not read"
