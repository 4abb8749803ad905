"""The scanners: numbers, symbols, types, kinds of counter, quotations, and stretches of words that are not read."""

import re
from collections.abc import Callable, Iterator, Mapping
from functools import cache
from typing import Any

from pyrules.cards import subtypes
from pyrules.terms import quote
from pyrules.wording.parser import Scanner
from pyrules.wording.tokens import Token, Tokens, stem, tokenize

Found = Iterator[tuple[int, Any]]

COLORS = {"white": "w", "blue": "u", "black": "b", "red": "r", "green": "g"}
CARD_TYPES = ("artifact", "battle", "creature", "enchantment", "instant", "kindred", "land", "planeswalker", "sorcery")
SUPERTYPES = ("basic", "legendary", "snow", "world")
BASIC_LAND_TYPES = tuple(map(quote, ("Plains", "Island", "Swamp", "Mountain", "Forest")))
_UNITS = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen "
    "eighteen nineteen twenty"
)
_NUMBERS = {word: number for number, word in enumerate(_UNITS.split())} | {"thirty": 30, "forty": 40, "fifty": 50}
_SYMBOL = r"\{(?:\d{1,6}|[WUBRGCXS]|[WUBRGC2]/[WUBRG](?:/P)?|[WUBRGC]/P)\}"
_AMOUNT = r"(?:\d{1,6}|x)"
_TWO_WORD_COUNTERS = ("first strike", "double strike")
_COUNTER_NAME = re.compile(r"[a-z]+|[+-][0-9]/[+-][0-9]")
_NOT_COUNTERS = set(_NUMBERS)
_NOT_COUNTERS |= {"a", "more", "of", "that", "the", "no", "all", "each", "x", "many", "additional", "and", "or", "any"}
_NOT_COUNTERS |= {"may", "then", "with", "have", "another", "fewer", "one", "to", "you", "get", "put", "remove", "its"}
# These do what only their reminder text says, and the rules (122.1) do not know them.
_NOT_COUNTERS |= {"manabond", "primeval"}


def _one(read: Callable[[Token], Any]) -> Scanner:
    def scan(tokens: Tokens, start: int) -> Found:
        value = read(tokens[start])
        if value is not None:
            yield start + 1, value

    return scan


def _among(values: Mapping[str, Any]) -> Scanner:
    return _one(lambda token: values.get(token.word))


def _number(token: Token) -> int | None:
    return int(token.word) if re.fullmatch("[0-9]{1,6}", token.word) else _NUMBERS.get(token.word)


def _signed(text: str) -> Any:
    return {"x": "x", "+x": "x", "-x": ("minus", 0, "x")}.get(text) or int(text)


def _pair(sign: str) -> Scanner:
    pattern = re.compile(f"{sign}{_AMOUNT}/{sign}{_AMOUNT}", re.ASCII)
    return _one(lambda token: ("pair", *map(_signed, token.word.split("/"))) if pattern.fullmatch(token.word) else None)


def _symbols(pattern: str, read: Callable[[str], Any]) -> Scanner:
    run = re.compile(f"(?:{pattern})+", re.ASCII)
    return _one(lambda token: read(token.raw.upper()) if run.fullmatch(token.raw.upper()) else None)


@cache
def _subtypes() -> dict[tuple[str, ...], str]:
    names = subtypes.CREATURE_TYPES | subtypes.LAND_TYPES | subtypes.ARTIFACT_TYPES | subtypes.ENCHANTMENT_TYPES
    names |= subtypes.PLANESWALKER_TYPES | subtypes.SPELL_TYPES
    return {tuple(token.word for token in tokenize(name)): quote(name) for name in sorted(names)}


def _subtype(tokens: Tokens, start: int) -> Found:
    first = tokens[start].word
    if (first,) in _subtypes():
        yield start + 1, _subtypes()[first,]
    if start + 1 < len(tokens) and (first, tokens[start + 1].word) in _subtypes():
        yield start + 2, _subtypes()[first, tokens[start + 1].word]


def _negated(token: Token) -> Any:
    if not token.word.startswith("non"):
        return None
    word = stem(token.raw[3:].lstrip("-") or "-")
    if word in COLORS:
        return ("non", ("color", COLORS[word]))
    if word in CARD_TYPES or word in SUPERTYPES:
        return ("non", ("type" if word in CARD_TYPES else "supertype", word))
    if word in ("token", "attacking", "blocking", "historic", "commander"):
        return ("non", word)
    return ("non", ("subtype", _subtypes()[word,])) if (word,) in _subtypes() else None


def _counter_kind(tokens: Tokens, start: int) -> Found:
    """The words before "counter"."""
    words = [token.word for token in tokens[start : start + 3]]
    if " ".join(words[:2]) in _TWO_WORD_COUNTERS and words[2:] == ["counter"]:
        yield start + 3, quote(" ".join(words[:2]))
    elif words[1:2] == ["counter"] and words[0] not in _NOT_COUNTERS and _COUNTER_NAME.fullmatch(words[0]):
        yield start + 2, quote(tokens[start].raw.lower())


def _proper_name(tokens: Tokens, start: int) -> Found:
    end = start
    while end < len(tokens) and (tokens[end].raw[0].isupper() or (end > start and tokens[end].word in ("of", "the"))):
        end += 1
        yield end, quote(" ".join(token.raw for token in tokens[start:end]))


def _verb_form(*, inflected: bool) -> Scanner:
    """Reads nothing. "Draws" goes on with the last subject, where "draw" tells you to."""

    def scan(tokens: Tokens, start: int) -> Found:
        if (tokens[start].raw.lower() != tokens[start].word) == inflected:
            yield start, "any"

    return scan


def _command(tokens: Tokens, start: int) -> Found:
    """Reads nothing. Holds before a verb that tells you to do something."""
    if tokens[start].raw.lower() == tokens[start].word != "may":
        yield start, "any"


def _plural(tokens: Tokens, start: int) -> Found:
    """Reads nothing. Holds before a noun phrase in the plural."""
    for token in tokens[start : start + 4]:
        if token.word in ("a", "you", "your", "that", "with", "target", "each", "the"):
            return
        if token.raw.lower() != token.word:
            yield start, "any"
            return


def _self_alone(tokens: Tokens, start: int) -> Found:
    """The card itself, unless it only opens a list, as in "other than ~ and the chosen creature"."""
    words = [token.word for token in tokens[start : start + 3]]
    if words[0] == "~" and words[1:] not in (["and", "the"], ["and", "that"], ["and", "target"]):
        yield start + 1, "self"


def _stretch(stops: str, value: Any) -> Scanner:
    """Any run of words without those."""
    stop_words = frozenset(stops.split())

    def scan(tokens: Tokens, start: int) -> Found:
        for end in range(start, len(tokens)):
            if tokens[end].word in stop_words:
                return
            yield end + 1, value

    return scan


SCANNERS: dict[str, Scanner] = {
    "number": _one(_number),
    "color": _among(COLORS),
    "card_type": _among({name: name for name in CARD_TYPES} | {"tribal": "kindred"}),
    "supertype": _among({name: name for name in SUPERTYPES}),
    "subtype": _subtype,
    "negated": _one(_negated),
    "size": _pair(""),
    "boost": _pair("[+-]"),
    "mana_cost": _symbols(_SYMBOL, quote),
    "mana_run": _symbols(r"\{[WUBRGC]\}", lambda run: run[1::3].lower()),
    "generic": _one(
        lambda token: _signed(token.word[1:-1]) if re.fullmatch(r"\{([0-9]{1,6}|x)\}", token.word) else None
    ),
    "energy": _symbols(r"\{E\}", lambda run: run.count("E")),
    "counter_kind": _counter_kind,
    "named": _one(lambda token: quote(token.raw[6:]) if token.raw.startswith("named ") else None),
    "proper_name": _proper_name,
    "quoted": _one(lambda token: ("quoted", token.raw) if token.word == '"' and len(token.raw) > 2 else None),
    "inflected": _verb_form(inflected=True),
    "command": _command,
    "plural": _plural,
    "self_alone": _self_alone,
    "bare": _verb_form(inflected=False),
    "unread_condition": _stretch(', . : " target would long instead then where', ("unread", "condition")),
    "unread_quality": _stretch(', . : " target would long instead then where and until if unless as', "any"),
    "combat_words": _stretch(', . : " and then target but where long sacrifice return tap transform', "any"),
    "any_words": _stretch('. "', "any"),
}
