"""Card text as lines, sentences and word tokens.

Words are stemmed, so that one template covers "draw a card" and "draws two cards".
"""

import re
from functools import lru_cache
from typing import NamedTuple

from pyrules.cards import subtypes
from pyrules.cards.face import Face

SELF = "~"
# Inside a granted ability, the card's name means the granter and not the object that has the ability.
GRANTER = "granter"


class Token(NamedTuple):
    word: str
    raw: str


Tokens = tuple[Token, ...]

_TYPOGRAPHY = str.maketrans(
    {"’": "'", "‘": "'", "“": '"', "”": '"', "−": "-", "–": "—", "\xa0": " ", "\t": " ", "\ufeff": ""}
)
_REMINDER = re.compile(r" ?\([^()]*\)")
_THIS = re.compile(
    r"\b[Tt]his (?:creature|land|artifact|enchantment|permanent|spell|card|token|planeswalker|battle|Aura|Equipment"
    r"|Vehicle|Saga|Class|Case|Room|Siege|Spacecraft|Planet|Mount|Attraction|Contraption|Fortification)\b|CARDNAME"
)
_REWRITES = [
    (re.compile(pattern, re.IGNORECASE), replacement)
    for pattern, replacement in {
        r"\b(enter(?:s|ed|ing)?) the battlefield": r"\1",
        r" to (?:your|their|his or her) mana pool": "",
        r"\bconverted mana cost": "mana value",
        r"\bhis or her\b": "their",
        r"\b(?:he or she|him or her)\b": "they",
        r"\bs?he's\b": "~ is",
        r"\b(?:his|her(?= (?:power|toughness|owner|controller|other|base|mana|loyalty)))\b": "~'s",
        r"\b(?:s?he|him|her)\b": "~",
        r"\b(?:him|her)self\b": "itself",
        r"\b(it|that|there|who)'s\b": r"\1 is",
        r"\b(you|they)'re\b": r"\1 are",
        r"\b(you|they)'ve\b": r"\1 have",
        r"\bcannot\b": "can't",
        r"(?<=\d),(?=\d{3}\b)": "",
        r" --? |(?<=\w)—(?=(?:At the|When|Whenever) )": " — ",
        r"\benchanted (?:player|opponent)\b": "enchanted-player",
        r"(?<=~ or )(?:enchanted|equipped) creature\b": "enchanted-object",
        r"(?<!target )(?<!\ban )(?<!each )(?<!another )(?<!\bor )\b(?:enchanted"
        r"|equipped|fortified) (?:artifact creature"
        r"|creature|land|permanent|artifact|enchantment|planeswalker|equipment|vehicle|wall|forest|plains|island|swamp"
        r"|mountain)\b": "enchanted-object",
    }.items()
]
_TOKEN = re.compile(
    r'"[^"]*"|(?:\{[^{} ]{1,9}\})+|named [A-Z][\w\'-]*(?:(?:,| of| the| of the)? [A-Z][\w\'-]*)*'
    r"|[+-]?[\dXY*]+/[+-]?[\dXY*]+|and/or|'s\b|(?<=s)'(?!\w)|\w+(?:-\w+|'t)*|\S"
)
_STEMS = {
    "an": "a", "are": "is", "were": "was", "has": "have", "does": "do", "doesn't": "don't", "aren't": "isn't",
    "weren't": "wasn't", "hasn't": "haven't", "dies": "die", "'": "'s", "those": "that", "mice": "mouse",
    "oxen": "ox", "fungi": "fungus", "pegasi": "pegasus", "homunculi": "homunculus", "heroes": "hero",
    "zombies": "zombie", "faeries": "faerie", "cyclopes": "cyclops", "octopuses": "octopus", "whenever": "when",
    "scries": "scry", "its": "its", "as": "as", "'s": "'s", "yours": "yours", "horses": "horse",
}  # fmt: skip
_ENDINGS = (("ies", "y"), ("lves", "lf"), ("rves", "rf"), ("ches", "ch"), ("shes", "sh"), ("xes", "x"), ("sses", "ss"))


@lru_cache(maxsize=8192)
def stem(raw: str) -> str:
    word = raw.lower()
    if word in _STEMS:
        return _STEMS[word]
    if not word.endswith("s") or word.endswith(("ss", "us", "is")):
        return word
    for ending, singular in _ENDINGS:
        if word.endswith(ending):
            return word.removesuffix(ending) + singular
    return word[:-1]


def tokenize(text: str) -> Tokens:
    """A quotation is one token. The full stop or comma that closes it is repeated outside."""
    tokens = []
    for match in _TOKEN.finditer(text):
        raw = match[0]
        tokens.append(Token('"' if raw[0] == '"' else stem(raw), raw))
        if raw.endswith('."') and not text[match.end() :].lstrip()[:1].islower():
            tokens.append(Token(".", "."))
        elif raw.endswith(',"'):
            tokens.append(Token(",", ","))
    return tuple(tokens)


def spell_out(tokens: Tokens) -> str:
    """The stems as one string, for regular expressions. Quotations are a lone quote mark."""
    return " ".join(token.word for token in tokens)


def cut(tokens: Tokens, separator: str) -> list[Tokens]:
    pieces: list[list[Token]] = [[]]
    for token in tokens:
        if token.word == separator:
            pieces.append([])
        else:
            pieces[-1].append(token)
    return [tuple(piece) for piece in pieces if piece]


def numbered_lines(face: Face, text: str) -> list[tuple[int, str]]:
    """The lines that say something, without reminder text, and with `~` for the card itself."""
    names = _own_names(face)
    lines = []
    for number, line in enumerate(text.translate(_TYPOGRAPHY).splitlines(), 1):
        line = " ".join(_REMINDER.sub("", _REMINDER.sub("", line)).split())
        pieces = line.split('"')
        for name in names:
            pieces = [_rename(piece, name, GRANTER if index % 2 else SELF) for index, piece in enumerate(pieces)]
        line = _THIS.sub(SELF, '"'.join(pieces))
        for pattern, replacement in _REWRITES:
            line = pattern.sub(replacement, line)
        if line:
            lines.append((number, line))
    return lines


def _own_names(face: Face) -> list[str]:
    name = face.name.translate(_TYPOGRAPHY).strip()
    names = [name, name.removeprefix("A-")]
    if "Legendary" in face.supertypes or "," in name:
        words = names[-1].split(" ")
        names += [names[-1].split(",")[0], re.split(" the | of ", names[-1])[0], " ".join(words[:2]), words[0]]
    return [name for name in dict.fromkeys(names) if name not in ("", "The")]


# A name may also be a type, a keyword or a verb. Its neighbours tell.
_BEFORE_OTHER_USE = re.compile(r"\b(?:named|an?|[Aa]nother|[Ee]ach|[Tt]arget|[Oo]ther|with partner|Partner with) $")
_BEFORE_NAME = re.compile(
    r"\b(?:[Ww]hen(?:ever)?|on|to|from|than|[Ss]acrifice|[Ee]xile|[Rr]eturn|[Uu]ntap|[Rr]egenerate|damage|if|have) $"
)
_AFTER_OTHER_USE = re.compile(r"[\w-]| (?:target|all|an?|the top|tokens?|creatures?|cards?|spells?|you control|\d|\{)")
_AFTER_SUBJECT = re.compile(r"'s| (?:deals|enters|gets|gains|has|is|can't|attacks|dies|becomes)\b")


def _rename(text: str, name: str, replacement: str) -> str:
    if name not in text or text == name:
        return text

    def rename(match: re.Match[str]) -> str:
        before, end = text[max(0, match.start() - 14) : match.start()], match.end()
        if _BEFORE_OTHER_USE.search(before) or before[-1:].isalnum():
            return name
        if _AFTER_SUBJECT.match(text, end):
            return replacement
        is_type = name in subtypes.CREATURE_TYPES or name in subtypes.LAND_TYPES or name in subtypes.ARTIFACT_TYPES
        is_type = is_type and not _BEFORE_NAME.search(before)
        other = _AFTER_OTHER_USE.match(text, end)
        is_word = other and (not other[0].startswith(" a") or not text[other.end() : other.end() + 1].isalpha())
        return name if is_type or is_word else replacement

    return re.sub(re.escape(name), rename, text)


def respell(tokens: Tokens) -> str:
    text = " ".join(token.raw for token in tokens)
    return re.sub(r" '(?=s\b| |$)", "'", text).replace('." .', '."').replace('," ,', ',"')


def is_inside_list(tokens: Tokens, comma: int) -> bool:
    after = spell_out(tokens[comma + 1 : comma + 5])
    if tokens[comma - 1].word in ("die", "enter", "attack", "upkeep", "step") and not re.match(r"\S+ , or |or ", after):
        return False
    is_item = re.match(r"(?:or|and|and/or) |non\w+ |(?:a )?\S+ , (?:or |and/or |\S+ ,)", after)
    return is_item is not None and not re.match(r"(?:investigate|proliferate|populate|learn) ,", after)
