"""Faces as the solver sees them, and the faces that effects make up: tokens and copies."""

from dataclasses import replace
from functools import lru_cache
from typing import Any

from pyrules import limits
from pyrules.cards import subtypes, table, tokens
from pyrules.cards.face import Ability, Face
from pyrules.errors import LimitError
from pyrules.game.state import State, Thing, Traits
from pyrules.mana import COLORS, symbols
from pyrules.terms import Compound, Term, head, quote, split, subterms, unquote

SUBTYPES = {
    "creature": subtypes.CREATURE_TYPES,
    "land": subtypes.LAND_TYPES,
    "artifact": subtypes.ARTIFACT_TYPES,
    "enchantment": subtypes.ENCHANTMENT_TYPES,
    "planeswalker": subtypes.PLANESWALKER_TYPES,
}
# A copy's abilities are other effects than those printed on the card (CR 614.5), so they get other indices.
_COPIED = 100
_DOUBLE_FACED = ("transform", "modal_dfc")
_ONE_HALF = frozenset({"proposed", ("was_in", "stack"), ("was_in", "battlefield")})


def _constant(word: str) -> Term:
    return word.lower() if word.isascii() and word.isalpha() and word.lower() != "not" else quote(word)


@lru_cache(maxsize=4096)
def _printed(face: Face, first_index: int) -> tuple[frozenset[Term], tuple[tuple[Term, Ability], ...]]:
    qualities: list[Term] = [("type", _constant(word)) for word in face.types]
    qualities += [("supertype", _constant(word)) for word in face.supertypes]
    qualities += [("subtype", quote(word)) for word in face.subtypes]
    qualities += [("color", letter.lower()) for letter in face.colors]
    qualities += [ability.term for ability in face.abilities if ability.term[0] == "keyword"]
    numbered = enumerate(face.abilities, first_index)
    return frozenset(qualities), tuple((index, ability) for index, ability in numbered if ability.term[0] != "keyword")


def printed_traits(thing: Thing) -> Traits:
    """The copiable values (CR 613.2), or the last known information of what is gone."""
    if thing.last_known:
        return thing.last_known
    qualities, abilities = _printed(whole_face(thing), 0 if thing.face is thing.card else _COPIED)
    return Traits(qualities, abilities, thing.controller, thing.face.power, thing.face.toughness)


def whole_face(thing: Thing) -> Face:
    """CR 709.4: a split card is both of its halves, unless one is cast, or is the side of a Room that is in play."""
    if thing.face.layout != "split" or thing.zone in ("stack", "battlefield") or thing.marks & _ONE_HALF:
        return thing.face
    return _combined(thing.face)


@lru_cache(maxsize=256)
def _combined(face: Face) -> Face:
    halves = [half for name in face.faces if (half := table.lookup(name))]
    return replace(
        face,
        cost="".join(half.cost for half in halves),
        colors="".join(letter for letter in COLORS if any(letter in half.colors for half in halves)),
        types=tuple(dict.fromkeys(word for half in halves for word in half.types)),
    )


def valued_cost(thing: Thing) -> str:
    """CR 202.3b: the back of a transforming card has its front's mana value. A copy of it has none."""
    face = whole_face(thing)
    is_back = face.layout == "transform" and thing.face is thing.card and "token" not in thing.marks
    return front.cost if is_back and (front := table.lookup(face.faces[0])) else face.cost


def other_face(face: Face) -> Face | None:
    """The face that a card or token would transform into, if it can (CR 111.10i, 712.9, 712.10)."""
    if face.layout not in _DOUBLE_FACED:
        return None
    name = face.faces[face.name == face.faces[0]]
    other = table.exact(name) or tokens.predefined(name)
    return other if other and not other.is_instant_or_sorcery else None


def names_of(thing: Thing) -> tuple[str, ...]:
    """CR 709.4a, 111.4"""
    if _is_mistaken_for_card(thing.face):
        return (f"{thing.face.name} Token",)
    # A rebalanced card's "A-" is no part of its name.
    return (thing.face.name.removeprefix("A-"),) if whole_face(thing) is thing.face else thing.face.faces


def _is_mistaken_for_card(face: Face) -> bool:
    """A token goes by its subtypes alone, and those may spell the name of a card that it is no copy of."""
    if face.cost or face.supertypes or face.name != " ".join(face.subtypes):
        return False
    return (card := table.exact(face.name)) is not None and set(card.abilities).isdisjoint(face.abilities)


def qualities_of(face: Face) -> frozenset[Term]:
    return _printed(face, 0)[0]


def mana_value(cost: str) -> int:
    """CR 202.3, without X."""
    halves = [symbol.split("/")[0] for symbol in symbols(cost)]
    return sum(int(half) if half.isdecimal() else half not in "XYZ" for half in halves)


def piles(face: Face, count: int) -> list[int]:
    """Tokens stay one count, unless each has an effect of its own or tells itself from the others."""
    own_effects = any(ability.term[0] in ("static", "replace", "rule") for ability in face.abilities)
    sees_others = any(("non", ("is", "self")) in subterms(ability.term) for ability in face.abilities)
    if not (own_effects or sees_others):
        return [count]
    if count > limits.OBJECTS:
        raise LimitError(f"More than {limits.OBJECTS:,} of {face.name}, each with its own effect, passes the limit.")
    return [1] * count


def token_face(state: State, token: Compound, defined: list[Face]) -> Face:
    """The face for a Token term. `defined(N)` is the Nth token that the question itself spelled out."""
    match token:
        case ("defined", number):
            return defined[int(number)]
        case ("copy_of", original):
            return _copiable(state.board[original])
        case ("predefined", name):
            return tokens.predefined(unquote(name)) or altered(Face(unquote(name)), ("unread", "types"))
    return altered(Face(unquote(token[1])), token[2])


def _copiable(thing: Thing) -> Face:
    """CR 707.8a: a token gets no second face from what its original only copies."""
    if thing.face is thing.card or thing.face.layout not in _DOUBLE_FACED:
        return thing.face
    return replace(thing.face, layout="normal")


@lru_cache(maxsize=1024)
def altered(face: Face, change: Term) -> Face:
    """A face with a Change written into it (CR 111.3, 707.9)."""
    parts = split("and", change)
    for part in sorted(parts, key=lambda part: head(part) not in ("set_types", "clear_subtypes")):
        face = replace(face, **_written(face, part))
    return (
        _without_stray_subtypes(face) if {"set_types", "remove_type", "add_subtype"} & set(map(head, parts)) else face
    )


def _without_stray_subtypes(face: Face) -> Face:
    """CR 205.1a, 205.3d: subtypes go with their card type."""
    kept = {"creature" if word == "Kindred" else word.lower() for word in face.types}
    lost = {word for family, words in SUBTYPES.items() if family not in kept for word in words}
    abilities = (a for a in face.abilities if "creature" in kept or a.term != ("defining", "all_creature_types"))
    return replace(face, subtypes=tuple(word for word in face.subtypes if word not in lost), abilities=tuple(abilities))


def _written(face: Face, part: Any) -> dict[str, Any]:
    match part:
        case "unchanged":
            return {}
        case "set_types":
            return {"types": ()}
        case ("add_type" | "add_supertype" | "add_subtype" as verb, word):
            field = verb.removeprefix("add_") + "s"
            spelled = unquote(word) if field == "subtypes" else word.title()
            return {field: tuple(dict.fromkeys((*getattr(face, field), spelled)))}
        case ("remove_type" | "remove_supertype" as verb, word):
            field = verb.removeprefix("remove_") + "s"
            return {field: tuple(kept for kept in getattr(face, field) if kept.lower() != word)}
        case ("clear_subtypes", family):
            return {"subtypes": tuple(word for word in face.subtypes if word not in SUBTYPES[family])}
        case ("set_colors" | "add_colors" as verb, types) if set(split("or", types)) <= {*"wubrgc", "colors"}:
            letters = "".join(split("or", types)).replace("colors", COLORS).upper()
            letters += face.colors if verb == "add_colors" else ""
            return {"colors": "".join(letter for letter in COLORS if letter in letters)}
        case ("set_power" | "set_toughness" as verb, int(size)):
            kept = tuple(a for a in face.abilities if not (a.term[0] == "defining" and verb in a.words))  # CR 707.9d
            return {verb.removeprefix("set_"): size, "abilities": kept}
        case ("grant", ability):
            return {"abilities": (*face.abilities, Ability(ability))}
        case "all_creature_types":
            return {"abilities": (*face.abilities, Ability(("defining", part)))}
    doubts = (Ability(("static", "battlefield", "true", "self", ("unread", topic))) for topic in ("types", "size"))
    return {"abilities": (*face.abilities, *doubts)}
