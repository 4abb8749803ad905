"""What a line of text looks at that one mana ability could change for another. It errs towards too much."""

from collections.abc import Iterator
from functools import lru_cache
from typing import Any, NamedTuple

from pyrules.cards.face import Ability
from pyrules.solver.facts import words_of
from pyrules.terms import Term, head, split, subterms

# How text responds to what it reads. MORE: a rise may help, and a fall may harm. STOCK: the same, but the planner
# already counts the falls. EITHER: any change may help.
MORE, STOCK, EITHER = "more", "stock", "either"

_NOT_MONOTONE = frozenset({"none", "lt", "le", "eq", "ne", "minus", "if"})
_LIFE = ("life", ("fact", "life_lost"), ("fact", "life_gained"))
_ZONES = tuple(("in", zone) for zone in ("graveyard", "exile", "hand"))
# The features that an event changes.
_EVENTS: dict[str, tuple[Term, ...]] = {
    **dict.fromkeys(("damage", "gain_life", "lose_life", "life_from_damage"), _LIFE),
    "counters": ("counters",),
    "move": (*_ZONES, ("fact", "creatures_died")),
    "mana": ("mana",),
}
_COSTS = frozenset({"sacrifice", "discard", "tap", "untap", "move", "counters", "lose_life"})
_SIZES = frozenset({"boost", "set_power", "set_toughness", "switch"})
_ATTACHMENTS = ("or", ("subtype", '"Aura"'), ("subtype", '"Equipment"'))


class Read(NamedTuple):
    """A feature, of the objects in `scope`: a Filter, `self`, or `devoted` for those with a coloured mana cost."""

    feature: Term
    scope: Term
    sense: str


class Bearing(NamedTuple):
    """An ability matters to a payment if it `shapes` mana, or a feature that some ability which matters reads."""

    shapes: frozenset[Term]
    reads: frozenset[Read]
    only_gives: bool


@lru_cache(maxsize=4096)
def bearing(ability: Ability) -> Bearing:
    term = ability.term
    if not (shapes := frozenset(_shapes(term))):
        return Bearing(shapes, frozenset(), only_gives=True)
    gives = _only_gives(term)
    sense = MORE if gives and ability.words.isdisjoint(_NOT_MONOTONE) else EITHER
    if term[0] == "static":  # That an affected object comes or goes changes nothing for the others.
        reads = [*_reads(term[2], "any", sense), *_tests(term[3], sense), *_reads(term[4], "any", sense)]
    else:
        reads = [read for part in term[1:] for read in _reads(part, "any", sense)]
    return Bearing(shapes, frozenset(reads), gives)


def _shapes(term: Any) -> Iterator[Term]:
    match term:
        case ("activated", _, cost, _, effect):
            yield from ["mana"] * ("add" in words_of(effect) and "loyalty" not in words_of(cost))
        case ("triggered", _, _, pattern, effect):
            yield from ["mana"] * ("mana" in words_of(pattern) and "add" in words_of(effect))
        case ("replace", _, _, pattern, _):
            yield from (feature for event in _events(pattern) for feature in _EVENTS.get(event, ()))
        case ("rule", _, _, ("cant", pattern)):
            for event in _events(pattern):
                yield from ["mana"] if event in _COSTS else _EVENTS.get(event, ())
        case ("rule", _, _, ("cant_activate", _, "any") | ("as_though_haste" | "any_color" | "spend_as_any_color", *_)):
            yield "mana"
        case ("static", _, _, _, change) | ("defining", change):
            yield from (feature for part in split("and", change) for feature in _changed(part))


def _changed(change: Any) -> Iterator[Term]:
    match change:
        case ("grant", ("keyword", keyword)) | ("lose", keyword):
            yield "mana" if keyword == "haste" else "keyword"
        case ("grant", ability):
            yield from _shapes(ability)
        case _ if head(change) not in ("unread", "unchanged"):
            yield "size" if head(change) in _SIZES else "mana"


def _events(pattern: Any) -> list[str]:
    return [e for p in split("either", pattern) for e in (_events(p[3]) if head(p) == "amount" else [head(p)])]


def _only_gives(term: Any) -> bool:
    """Whether nobody is better off without it."""
    match term:
        case ("activated" | "triggered" | "keyword" | "add_subtype", *_):
            return True
        case ("rule", _, _, rule):
            return head(rule) not in ("cant", "cant_activate")
        case ("replace", _, _, _, ("amount", ("times", int(factor), "that"))):
            return factor > 0 and _events(term[3]) == ["mana"]
        case ("static", _, _, _, change):
            return all(map(_only_gives, split("and", change)))
        case ("grant", ability):
            return _only_gives(ability)
        case ("boost", int(power), int(toughness)):
            return min(power, toughness) >= 0
    return False


def _scope(ref: Any) -> Term:
    scope: Term = ref[2] if head(ref) == "all" else "self" if ref == "self" else "any"
    return scope


def _tests(ref: Any, sense: str) -> Iterator[Read]:
    """What a Ref asks of each object, apart from its being there."""
    for part in split("both", ref):
        yield from _reads(part[2], part[2], sense) if head(part) == "all" else _reads(part, "any", sense)


def _reads(term: Any, scope: Term, sense: str) -> Iterator[Read]:
    match term:
        case ("grant", _):  # Its text is read on the objects that have it.
            return
        case ("all", zone, wanted):
            yield Read(("in", zone), wanted, sense)
            yield from _reads(wanted, wanted, sense)
        case ("only", ref, wanted):
            yield from _reads(ref, scope, sense)
            yield from _reads(wanted, "self" if ref == "self" else wanted, sense)
        case ("non", atom):
            yield from _reads(atom, scope, EITHER)
        case ("mana", player, source, _, _):
            yield from _reads(("and", player, source), "any", sense)
        case ("spend", action, _, ref):
            yield from _spent(action, ref)
        case _:
            yield from _own_reads(term, scope, sense)
            for part in term[1:] if isinstance(term, tuple) else ():
                yield from _reads(part, scope, sense)


def _spent(action: str, ref: Any) -> Iterator[Read]:
    if action in ("tap", "untap"):
        yield Read("untapped" if action == "tap" else "tapped", _scope(ref), STOCK)
    if head(ref) == "all":
        yield Read(("in", ref[1]), ref[2], STOCK)
        for atom in split("and", ref[2]):
            if action not in ("tap", "untap") or "tapped" not in subterms(atom):
                yield from _reads(atom, ref[2], MORE)


def _own_reads(term: Any, scope: Term, sense: str) -> Iterator[Read]:
    match term:
        case "tap_self":
            yield Read("untapped", "self", STOCK)
        case "untap_self":
            yield Read("tapped", "self", STOCK)
        case ("untap", ref):
            yield Read("tapped", _scope(ref), STOCK)
        case "tapped":
            yield Read("tapped", scope, sense)
        case ("remove_counters", ref, _, _):
            yield Read("counters", _scope(ref), STOCK)
        case ("counters", _, ref):
            yield Read("counters", _scope(ref), sense)
        case ("has_counter", _):
            yield Read("counters", scope, sense)
        case "modified" | "enchanted" | "equipped":
            yield Read(("in", "battlefield"), _ATTACHMENTS, sense)
            yield from [Read("counters", scope, sense)] * (term == "modified")
        case ("in", _):
            yield Read(term, scope, sense)
        case "exiled_with":
            yield Read(("in", "exile"), "any", sense)
        case "by_devotion" | ("devotion", _):
            yield Read(("in", "battlefield"), "devoted", sense)
        case ("most", _, wanted):
            yield Read(("in", "battlefield"), wanted, sense)
        case ("fact" | "flag", name, *_):
            yield Read(("fact", name), "any", sense)
        case ("keyword", _):
            yield Read("keyword", "any", sense)
        case ("pay_life", amount):
            yield Read(("pay_life", amount), "any", MORE)
        case ("mana", str(cost)) if "{X}" in cost:
            yield Read("pool", "any", STOCK)
        case ("total" | "greatest" | "stat" | "distinct", stat, *_):
            yield from _stat_reads(stat, sense)


def _stat_reads(stat: str, sense: str) -> Iterator[Read]:
    if stat in ("power", "toughness", "powers"):
        yield from (Read("size", "any", sense), Read("counters", ("type", "creature"), EITHER))
    elif stat == "life":
        yield Read("life", "any", sense)
    elif stat.endswith("_size"):
        yield Read(("in", stat.removesuffix("_size")), "any", sense)
