"""Costs, and the limits on activating an ability."""

from collections.abc import Callable
from typing import Any

from pyrules.terms import head, split
from pyrules.wording.logic import conj, everything, narrow, only_if, require, words
from pyrules.wording.parser import Productions


def _spend(action: str, zone: str = "battlefield") -> Callable[[Any], Any]:
    """What is spent is the payer's, unless the text says whose. `payer` becomes whoever pays."""

    def cost(spent: Any) -> Any:
        _, amount, match = spent
        if match == ("is", "attached") and action == "sacrifice":
            return ("spend", action, amount, ("only", "attached", ("controlled_by", "payer")))
        if head(match) == "is":
            return ("spend", action, amount, match[1])
        if zone != "battlefield" and "in" not in words(match):
            match = conj(match, ("in", zone), ("owned_by", "payer"))
        ref = everything(match)
        if ref[:2] == ("all", "battlefield") and action != "to_hand" and "controlled_by" not in words(match):
            ref = narrow(ref, ("controlled_by", "payer"))
        return ("spend", action, amount, ref)

    return cost


def _remove_counters(amount: Any, kind: Any, ref: Any) -> Any:
    require(ref in ("self", "pronoun"))
    return ("remove_counters", "self", kind, amount)


def _sacrifice_each(spent: Any) -> Any:
    return conj(*map(_spend("sacrifice"), split("and", spent)))


PRODUCTIONS: Productions = {
    "costs": {"<cost>": "A", "<costs> (,|and|, and) <cost>": conj},
    "cost": {
        "[pay] <mana_cost>": "mana(A)",
        "{T}": "tap_self",
        "{Q}": "untap_self",
        "[pay] <numeral> life": "pay_life(A)",
        "pay life equal to <quantity>": "pay_life(A)",
        "pay half your life , rounded up": "pay_life(half_up(total(life,you)))",
        "[pay] <energy>": 'remove_counters(payer,"energy",A)',
        "pay <numeral> {E}": 'remove_counters(payer,"energy",A)',
        "sacrifice <spent_list>": _sacrifice_each,
        "discard <spent>": _spend("discard", "hand"),
        "discard your|their hand": "spend(discard,every,all(hand,owned_by(payer)))",
        "exile <spent>": _spend("exile"),
        "exile ~ from your graveyard|hand": "spend(exile,1,self)",
        "tap <spent>": _spend("tap"),
        "untap <spent>": _spend("untap"),
        "return <spent> to (its|their) owner's hand": _spend("to_hand"),
        "reveal <spent>": _spend("reveal", "hand"),
        "reveal ~ from your hand": "spend(reveal,1,self)",
        "remove <cost_count> <counter_kind> from <thing>": _remove_counters,
        "remove all <counter_kind> from ~": "remove_counters(self,A,counters(A,self))",
        "put <count> <counter_kind> on ~": "put_counters(self,B,A)",
        "mill <count> card": "mill(A)",
        "exert ~": "free",
    },
    "cost_count": {"a": "1", "<numeral>": "A", "any number of": "x"},
    "spent_list": {
        "<spent>": "A",
        "<spent> and <spent>": "and(A,B)",
        "<spent> , <spent> , and <spent>": "and(A,and(B,C))",
    },
    "spent": {
        "~": "spent(1,is(self))",
        "it": "spent(1,is(pronoun))",
        "enchanted-object": "spent(1,is(attached))",
        "<cost_count> <noun>": "spent(A,B)",
        "another <noun>": "spent(1,and(non(is(self)),A))",
        "a <noun> or a <noun>": lambda first, second: only_if(
            "in" not in words(second), ("spent", 1, ("or", first, second))
        ),
        "all <noun>": "spent(every,A)",
    },
    "limits": {"<limit>": "A", "<limits> (and|, and|,) [only] <limit>": conj},
    "limit": {
        "(as a sorcery|any time you could cast a sorcery)": "sorcery",
        "once each turn": "once_each_turn",
        "once": "once",
        "if <condition>": "provided(A)",
        "<period>": "provided(A)",
    },
}
