"""Cards that are never permanents, and work from the command zone (CR 311 to 315), and sticker sheets."""

from typing import Any

from pyrules.terms import head, substitute
from pyrules.wording.logic import UNREAD_CONDITION, conj, rewrite, words

_PLANAR = {"Plane", "Phenomenon"}
_IN_COMMAND_ZONE = _PLANAR | {"Vanguard", "Scheme", "Conspiracy", "Dungeon", "Emblem"}
_WITH_ZONE = ("static", "rule", "replace", "triggered", "activated", "unread")
_CONTROLLER = {"you", "opponents", "team"}


def placed(types: tuple[str, ...], ability: Any) -> Any:
    """The ability as it works on a card of those types. Such a card never changes zones, so any zone will do."""
    if "Stickers" in types:
        # What a sticker does depends on what it is stuck to, which no state says.
        return ("unread", "anywhere", "abilities", "any")
    if _IN_COMMAND_ZONE.isdisjoint(types) or ability[0] not in _WITH_ZONE or ability[1] != "battlefield":
        return ability
    ability = (ability[0], "anywhere", *ability[2:])
    return _for_anyone(ability) if _PLANAR & set(types) else ability


def _for_anyone(ability: Any) -> Any:
    """A plane changes controller from turn to turn (901.6), so who "you" is stays in doubt."""
    if words(ability).isdisjoint(_CONTROLLER):
        return ability
    wide: Any = rewrite(substitute(ability, dict.fromkeys(_CONTROLLER, "players")), _without_exception)
    if ability[0] == "unread":
        return wide
    if ability[0] == "activated":
        return (*ability[:3], conj(ability[3], ("unread", "limit")), ability[4])
    return (*wide[:2], UNREAD_CONDITION, *wide[3:])


def _without_exception(part: Any) -> Any:
    return "any" if head(part) == "non" and "players" in words(part) else part
