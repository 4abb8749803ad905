"""What a mana ability depends on, as its terms say."""

from collections.abc import Iterator
from typing import Any

from pyrules.decks import nouns
from pyrules.decks.cards import parts
from pyrules.terms import Compound, Term, head, split, subterms, unquote

_SPENDING = {"sacrifice": "sacrificing", "exile": "exiling", "tap": "tapping", "untap": "untapping"}
_SPENDING |= {"discard": "discarding", "to_hand": "returning", "reveal": "revealing"}
_OTHER_COSTS = {"untap_self": "untapping it", "mill": "milling", "loyalty": "a loyalty ability"}
_TRIGGERS = {
    "mana": "a permanent being tapped for mana",
    "enter": "a permanent entering",
    "begin": "the beginning of a step",
    "cast": "a spell being cast",
    "move": "a card changing zones",
}


def needs(ability: Compound, granted_if: Term) -> list[str]:
    """What must be paid or be true for the ability to give mana that can be spent on anything."""
    found = [nouns.condition(granted_if)] if granted_if != "true" else []
    if ability[0] == "activated":
        found += [words for cost in split("and", ability[2]) if (words := _cost(cost))]
        found += [words for limit in split("and", ability[3]) if (words := _limit(limit))]
    elif ability[0] == "triggered":
        found.append(_TRIGGERS.get(head(ability[3]), "its trigger"))
    effect = ability[-1]
    # There is always a player to target.
    targets = (aim for aim in parts(effect, "target") if len(aim) == 6 and aim[2] != 0 and head(aim[4]) == "all")
    found += [f"targeting {nouns.things(aim[4])}" for aim in targets]
    found += [nouns.condition(branch[1]) for branch in parts(effect, "if") if _decides_types(branch)]
    for _, _, mana, restriction in parts(effect, "add"):
        found += _yield(mana)
        found += _restriction(restriction)
    return list(dict.fromkeys(found))


def choices(ability: Compound) -> list[str]:
    """What the types of its mana follow that is settled before it is activated."""
    words = {head(part) for add in parts(ability, "add") for part in subterms(add[2])}
    words -= {"chosen"} if parts(ability, "name") else set()
    settled = {"chosen": "the colour chosen", "identity": "your commander", "exiled_with": "the cards exiled with it"}
    return [phrase for word, phrase in settled.items() if word in words]


def _decides_types(branch: Compound) -> bool:
    """False for an "if" that changes only the amount, or has nothing to do with mana."""
    then, otherwise = ({mana[1] for mana in parts(effect, "of", "mix", "each_of")} for effect in branch[2:])
    return then != otherwise


def _cost(cost: Any) -> str | None:
    """None for tapping, life and nothing. Any other cost is named, if only as a cost."""
    match cost:
        case "free" | "tap_self" | ("pay_life", _):
            return None
        case ("mana", symbols):
            return None if unquote(symbols) == "{0}" else f"paying {unquote(symbols)}"
        case ("spend", action, _, ref):
            return f"{_SPENDING[action]} {nouns.things(ref)}"
        case ("remove_counters", _, kind, _):
            return "counters" if kind == "any" else f"{unquote(kind)} counters"
        case ("unread", _):
            return "a cost that was not read"
        case ("put_counters", ref, kind, _):
            return f"putting {unquote(kind)} counters on {nouns.things(ref)}"
        case ("loyalty", int(change)) if change < 0:
            return f"paying {-change} loyalty"
    return _OTHER_COSTS.get(head(cost), "a further cost")


def _limit(limit: Any) -> str | None:
    """None for a limit that leaves an activation in each of your turns."""
    match limit:
        case "any" | "sorcery" | "once_each_turn":
            return None
        case ("provided", condition):
            return nouns.condition(condition)
    return "not having been used before" if limit == "once" else "a condition that was not read"


def _yield(mana: Term) -> Iterator[str]:
    """An amount of X is left to the cost that sets it."""
    for part in split("and", mana):
        if part == "by_devotion":
            yield "your devotion"
        elif part[0] in ("of", "mix") and not isinstance(part[2], int) and part[2] != "x":
            yield nouns.quantity(part[2])
    yield from (f"what {nouns.things(could[1])} could produce" for could in parts(mana, "could"))
    yield from (f"the colours of {nouns.things(ref)}" for _, ref in parts(mana, "among") if ref != "exiled_with")


def _restriction(restriction: Term) -> Iterator[str]:
    uses = []
    for use in split("or", restriction):
        match use:
            case ("spells", test):
                spells = nouns.kinds(test, "spell", always=True)
                uses.append("certain spells" if spells == "spells" and test != "any" else spells)
            case ("abilities", _):
                uses.append("certain abilities")
            case "never" | ("not_spells", _) | ("unread", "restriction"):
                uses.append("what its text allows")
    if uses:
        yield f"spending it on {' or '.join(dict.fromkeys(uses))}"
