"""Small operations on filters, conditions and effects."""

from collections.abc import Callable
from typing import Any

from pyrules.terms import head, join, split, subterms
from pyrules.wording.parser import Unreadable

_OPPOSITE = {"lt": "ge", "le": "gt", "eq": "ne", "ne": "eq", "ge": "lt", "gt": "le"}
_DUAL = {"and": "or", "or": "and", "some": "none", "none": "some", "during": "not_during", "not_during": "during"}
_NEUTRAL = {"and": ("any", "true", "free", "unchanged"), "seq": ("nothing",), "either": ("never",), "or": ()}
OTHER = ("non", ("is", "self"))
UNREAD_CONDITION = ("unread", "condition")
YOUR_TURN = ("some", ("only", "you", "active"))


def require(holds: object) -> None:
    if not holds:
        raise Unreadable


def only_if(holds: object, value: Any) -> Any:
    require(holds)
    return value


def parts_of(term: Any) -> list[Any]:
    return list(subterms(term))


def words(term: Any) -> set[Any]:
    """Every name, string and number in the term."""
    return {part[0] if isinstance(part, tuple) else part for part in subterms(term)}


def nouns(term: Any) -> frozenset[Any]:
    """The words that say what a thing is, without those that say what it is not."""
    return frozenset(words(rewrite(term, lambda part: "any" if head(part) == "non" else part)))


def holds(term: Any, part: Any) -> bool:
    return any(found == part for found in subterms(term))


def rewrite(term: Any, change: Callable[[Any], Any]) -> Any:
    """Apply the function to every part of the term, innermost first."""
    if isinstance(term, tuple):
        term = (term[0], *[rewrite(part, change) for part in term[1:]])
    return change(term)


def nest(functor: str, *parts: Any) -> Any:
    """Join the parts to the right, flat and without the neutral ones."""
    flat = [leaf for part in parts for leaf in split(functor, part)]
    return join(functor, [leaf for leaf in flat if leaf not in _NEUTRAL[functor]], flat[0] if flat else "any")


def conj(*parts: Any) -> Any:
    return nest("and", *parts)


def disj(*parts: Any) -> Any:
    return nest("or", *parts)


def seq(*parts: Any) -> Any:
    return nest("seq", "nothing", *parts)


def times(first: Any, second: Any) -> Any:
    return second if first == 1 else 0 if first == 0 else ("times", first, second)


def tidy(term: Any) -> Any:
    return rewrite(term, lambda part: nest(*part) if isinstance(part, tuple) and part[0] in _NEUTRAL else part)


def non(match: Any) -> Any:
    """The filter's opposite, with `non` on atoms only."""
    require(match != "any")
    if head(match) in ("and", "or"):
        return (_DUAL[match[0]], non(match[1]), non(match[2]))
    return match[1] if head(match) == "non" else ("non", match)


def negate(condition: Any) -> Any:
    name = head(condition)
    require(name != "true")
    if name in ("and", "or"):
        return (_DUAL[name], negate(condition[1]), negate(condition[2]))
    if name == "compare":
        return (name, condition[1], _OPPOSITE[condition[2]], condition[3])
    return (_DUAL[name], condition[1]) if name in _DUAL else condition


def everything(match: Any) -> Any:
    """The Ref for a noun phrase. Its noun says where to look: on the battlefield, unless it is a card or a spell."""
    parts = split("and", match)
    zones = [part for part in parts if head(part) == "in"]
    rest = [part for part in parts if part not in (*zones, "card", "permanent")]
    inner = _nouns(conj("any", *rest))
    if head(match) == "or" and inner & {"in", "spell"}:
        return ("both", everything(match[1]), everything(match[2]))
    require(len(zones) <= 1 and not inner & {"player", "in", "source"})
    if zones:
        return ("all", zones[0][1], conj("any", *rest))
    require("card" not in parts and "card" not in inner and ("spell" in parts or "spell" not in inner))
    return ("all", "stack" if "spell" in parts else "battlefield", conj("any", *rest))


def _nouns(match: Any) -> set[str]:
    return _nouns(match[1]) | _nouns(match[2]) if head(match) in ("and", "or") else {head(match)}


def is_simple(ref: Any) -> bool:
    return all(head(part) not in ("all", "only") for part in split("both", ref))


def narrow(ref: Any, match: Any) -> Any:
    """Those of the Ref that match."""
    if head(ref) in ("all", "only"):
        return (ref[0], ref[1], conj(ref[2], match))
    return ("both", narrow(ref[1], match), narrow(ref[2], match)) if head(ref) == "both" else ("only", ref, match)


def finishing(effect: Any, last: Any) -> Any:
    """The effect of a whole ability, with one more step at the end of each mode."""
    if head(effect) == "target":
        return (*effect[:-1], finishing(effect[-1], last))
    if head(effect) == "modal":
        return (*effect[:-1], join("or", [finishing(mode, last) for mode in split("or", effect[-1])], "nothing"))
    return seq(effect, last)


def in_play(match: Any) -> Any:
    """A type without "card", "spell" or "source" means a permanent (109.2)."""
    if head(match) == "or" and words(match) & {"is", "player", "spell"}:
        return ("or", in_play(match[1]), in_play(match[2]))
    said = words(match)
    is_bare = (
        head(match) != "is"
        and said & {"type", "subtype", "token"}
        and not said & {"card", "spell", "source", "permanent", "player"}
    )
    return conj(match, "permanent") if is_bare else match


def draining(loss: Any) -> Any:
    """The loss of life, and then you gain what was really lost, after any replacement effects."""
    lost = ("fact", "life_lost", loss[1])
    gain = ("gain_life", "you", ("minus", lost, ("fact", "life_lost_before_drain", "you")))
    return seq(("set_fact", "life_lost_before_drain", "you", lost), loss, gain)


def as_filter(ref: Any) -> Any:
    """A filter that matches the members of the Ref."""
    if head(ref) == "all":
        place = {"battlefield": "permanent", "stack": "spell"}.get(ref[1], ("in", ref[1]))
        return conj(*[part for part in split("and", ref[2]) if part != place], place)
    if head(ref) == "only":
        return conj(("is", ref[1]), ref[2])
    return disj(as_filter(ref[1]), as_filter(ref[2])) if head(ref) == "both" else ("is", ref)


def under(condition: Any, ability: Any) -> Any:
    """The ability, which exists only while the condition holds."""
    if condition == "true" or ability[0] == "inert":
        return ability
    if ability[0] in ("static", "rule", "replace"):
        return (*ability[:2], conj(condition, ability[2]), *ability[3:])
    if ability[0] == "activated" and ability[1] != "battlefield":
        return (*ability[:3], conj(ability[3], ("provided", condition)), ability[4])
    change = ability[1] if ability[0] == "defining" else ("grant", ability)
    is_elsewhere = ability[0] in ("triggered", "unread") and ability[1] != "battlefield"
    return ("static", "anywhere" if is_elsewhere else "battlefield", condition, "self", change)
