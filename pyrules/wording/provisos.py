"""What the rules add to a whole ability, beyond its words."""

import re
from typing import Any

from pyrules.terms import head, split, substitute
from pyrules.wording.logic import (
    OTHER,
    UNREAD_CONDITION,
    as_filter,
    conj,
    finishing,
    holds,
    is_simple,
    narrow,
    parts_of,
    rewrite,
    seq,
    words,
)
from pyrules.wording.parser import build

_ASCEND = build("if(compare(count(all(battlefield,controlled_by(you))),ge,10),set_fact(citys_blessing,you,1),nothing)")
_ATTACKERS = build("count(all(battlefield,and(type(creature),flag(attacked))))")
_IF_ANOTHERS = build("if(some(only(it,non(owned_by(you)))),unread(effect),nothing)")
_LATER_DRAW = (
    "static(battlefield,and(during(draw),and(some(only(active_player,A)),compare(fact(cards_drawn,active_player),ge,2))),"
    "self,grant(triggered(battlefield,true,unread(draw),nothing)))"
)
_NOT_AFFECTED = ("non", ("is", "affected"))
_OTHER_PROTECTION = ("keyword", "other_protection")
_ALWAYS_REPORTED = build("grant(triggered(battlefield,true,state(unread(condition)),nothing))")


def settled(ability: Any, text: str) -> list[Any]:
    """The ability, and any that must stand beside it. The text is that of its line."""
    if re.search(r"[Pp]revent that damage(?:,| and|\.)(?![^\"]*prevented this way)", text):
        ability = rewrite(ability, _counting_all_damage)
    if re.search(r"\bif you cast (?:it|~)(?! from your hand)", text):
        ability = _doubting_the_caster(ability)
    if ability[0] == "static" and ("grant", ("keyword", "devoid")) in split("and", ability[4]):
        # A printed devoid is in the card's colours already.
        ability = (*ability[:4], conj(ability[4], ("set_colors", "c")))
    if holds(ability, _NOT_AFFECTED) and not any(
        head(part) == "only" and part[1] == "affected" for part in parts_of(ability)
    ):
        ability = rewrite(ability, _counting_like_tokens)
    if "protection from" in text:
        ability = rewrite(ability, _protecting_for_you)
    if ability[0] == "rule" and head(ability[3]) == "cost_change":
        return _cost_change(ability)
    if ability[0] == "triggered" and re.match(r"[^,]* except the first one", text):
        return [ability, *_later_draws(ability)]
    is_doubtful = ability[0] == "static" and holds(ability[2], UNREAD_CONDITION)
    return [*(_doubtful_grants(ability) if is_doubtful else [ability]), *_falling_off(ability, text)]


def ascending(effect: Any) -> Any:
    """The spell gives the city's blessing before it does anything else (702.131a)."""
    if head(effect) == "target":
        return (*effect[:-1], ascending(effect[-1]))
    return effect if head(effect) == "modal" else seq(_ASCEND, effect)


def _doubtful_grants(ability: Any) -> list[Any]:
    """No doubt is raised about an unread or static ability that may have been given, so it is reported outright."""
    _, zone, condition, ref, change = ability
    kept, unread = [], []
    for part in split("and", change):
        given = part[1] if head(part) == "grant" else "nothing"
        if head(given) == "unread":
            unread.append(("unread", zone, given[2], as_filter(ref) if given[3] == ("is", "self") else "any"))
        elif head(given) == "static":
            unread += [("unread", zone, topic, "any") for topic in ("types", "colors", "abilities", "size")]
        else:
            kept.append(part)
    return [*([("static", zone, condition, ref, conj(*kept))] if kept else []), *unread] if unread else [ability]


def _counting_all_damage(part: Any) -> Any:
    """In "prevent that damage and mill that many cards", the amount is the damage, prevented or not (615.12)."""
    match part:
        case ("and", ("prevent", "that"), ("also", rest)) if "that" in words(rest):
            return conj(part, "regardless")
    return part


def _doubting_the_caster(ability: Any) -> Any:
    """No state says who cast a permanent. It is taken to be its controller, which is in doubt if another owns it."""
    if ability[0] not in ("triggered", "replace") or head(ability[3]) != "enter" or "cast" not in words(ability[2]):
        return ability
    if ability[0] == "triggered":
        return (*ability[:4], finishing(ability[4], _IF_ANOTHERS))
    return (*ability[:4], conj(ability[4], ("also", _IF_ANOTHERS)))


def _protecting_for_you(part: Any) -> Any:
    """A keyword reads "your opponents" from its holder, but an effect that gives it means those of its own "you"."""
    if head(part) != "apply" or not is_simple(part[1]):
        return part
    if not any(head(one) == "protection" and words(one) & {"you", "opponents"} for one in parts_of(part[2])):
        return part
    stolen = conj(("is", part[1]), ("non", ("controlled_by", "you")))
    doubts = [("unread", "battlefield", topic, stolen) for topic in ("damage", "target", "state")]
    return seq(part, *[("until", part[3], "unlimited", doubt) for doubt in doubts])


def _later_draws(ability: Any) -> list[Any]:
    """A draw step's first card need not be the turn's first, as others may have been drawn in the upkeep."""
    return [build(_LATER_DRAW, part[1]) for part in split("either", ability[3]) if head(part) == "draw"]


def _counting_like_tokens(part: Any) -> Any:
    """`affected` may stand for several like tokens, each of which counts the rest."""
    match part:
        case ("count", ("all", "battlefield", others)) if _NOT_AFFECTED in split("and", others):
            alike = ("count", ("only", "affected", substitute(others, {_NOT_AFFECTED: "any"})))
            return ("plus", part, ("max", 0, ("minus", alike, 1)))
    return part


def _cost_change(ability: Any) -> list[Any]:
    if holds(ability[3], _ATTACKERS):
        # Those that have left the battlefield count too (608.2i), and no state remembers them.
        return [ability, ("unread", ability[1], "cast", ability[3][2])]
    # A negative power takes nothing off, and adds nothing (107.1b).
    powers = [part for part in parts_of(ability[3][3]) if head(part) == "total" and part[1] == "power"]
    amount = substitute(ability[3][3], {power: ("max", 0, power) for power in powers})
    return [ability if "max" in words(ability[3][3]) else (*ability[:3], (*ability[3][:3], amount))]


def _falling_off(ability: Any, text: str) -> list[Any]:
    """Protection that was not read may remove what is attached (702.16c), so a board with any such is reported."""
    if ability == _OTHER_PROTECTION:
        ability = ("static", "battlefield", "true", "self", ("grant", ability))
    if ability[0] != "static" or ("grant", _OTHER_PROTECTION) not in split("and", ability[4]):
        return []
    _, zone, condition, ref, _ = ability
    worn = conj(("attached_to", ref), OTHER, *[("non", "colorless")] * ("color" in text))
    at_risk = ("all", "battlefield", worn) if is_simple(ref) else narrow(ref, ("or", "enchanted", "equipped"))
    known = [part for part in split("and", condition) if not holds(part, UNREAD_CONDITION)]
    return [("static", zone, conj(*known, ("some", at_risk)), "self", _ALWAYS_REPORTED)]
