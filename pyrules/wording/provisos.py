"""What the rules add to a whole ability, beyond its words."""

from typing import Any

from pyrules.terms import head, split
from pyrules.wording.logic import UNREAD_CONDITION, as_filter, conj, holds, seq
from pyrules.wording.parser import build

_ASCEND = build("if(compare(count(all(battlefield,controlled_by(you))),ge,10),set_fact(citys_blessing,you,1),nothing)")
_ATTACKERS = build("count(all(battlefield,and(type(creature),flag(attacked))))")


def settled(ability: Any) -> list[Any]:
    if ability[0] == "static" and holds(ability[2], UNREAD_CONDITION):
        return _doubtful_grants(ability)
    if ability[0] == "rule" and head(ability[3]) == "cost_change" and holds(ability[3], _ATTACKERS):
        # Those that have left the battlefield count too (608.2i), and no state remembers them.
        return [ability, ("unread", ability[1], "cast", ability[3][2])]
    return [ability]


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
