"""Amounts, and comparisons with them."""

from typing import Any

from pyrules.terms import head, split
from pyrules.wording.logic import conj, everything, require, times, words
from pyrules.wording.parser import Productions

_EVERYWHERE = ("battlefield", "command", "graveyard", "exile", "hand", "library", "stack")
# `affected` may stand for several like tokens, each of which counts the rest.
_KIN = (
    "plus(count(all(battlefield,and(type(creature),and(non(is(affected)),shares(creature_type,affected))))),"
    "max(0,minus(count(only(affected,shares(creature_type,affected))),1)))"
)
_YOUR_COMMANDERS = ("all", "battlefield", ("and", "commander", ("owned_by", "you")))


def _among_commanders(stat: str) -> Any:
    greatest: Any = 0
    for zone in _EVERYWHERE:
        here = ("greatest", stat, ("all", zone, ("and", "commander", ("owned_by", "you"))))
        greatest = ("max", here, greatest) if greatest else here
    return greatest


def _of_one(stat: str, ref: Any) -> Any:
    require(ref != "they")
    return ("total", stat, ref)


def _of_one_player(stat: str, player: Any) -> Any:
    require(player not in ("players", "opponents"))
    return ("total", stat, player)


def moved_this_way(match: Any, verb: str) -> Any:
    """They have moved by now, so where they were and who controlled them cannot be tested."""
    require(words(match).isdisjoint({"controlled_by", "in", "tapped", "has_counter"}))
    return ("count", ("this_way", verb, conj("any", *[part for part in split("and", match) if part != "permanent"])))


def _counters_on(kind: str, ref: Any) -> Any:
    return ("counters", kind, "bearer" if ref == "pronoun" else ref)


def _count(match: Any) -> Any:
    ref = everything(match)
    if head(ref) == "all" and ref[1] in ("hand", "library", "graveyard") and head(ref[2]) == "owned_by":
        return ("total", f"{ref[1]}_size", ref[2][1])
    return ("count", ref)


PRODUCTIONS: Productions = {
    "numeral": {"<number>": "A", "x": "x"},
    # Before a noun: "draw twice that many cards".
    "count": {
        "a": "1",
        "<numeral>": "A",
        "that many|much": "that",
        "<multiple> (that many|that much)": "times(A,that)",
        "<multiple> x": "times(A,x)",
        "that many plus <number>": "plus(that,A)",
        "x plus <number>": "plus(x,A)",
        "half x": "half(x)",
        "half that many|much": "half(that)",
    },
    "multiple": {"twice|double": "2", "triple": "3", "<number> times": "A"},
    "quantity": {
        "<measure>": "A",
        "<measure> plus <measure>": "plus(A,B)",
        "<measure> minus <measure>": "minus(A,B)",
    },
    "measure": {
        "the highest life total among (your opponents)": "greatest(life,opponents)",
        "the highest life total among [all] players": "greatest(life,players)",
        "the greatest number of <noun> a player controls": "most(players,A)",
        "the greatest number of <noun> a opponent controls": "most(opponents,A)",
        "<numeral>": "A",
        "the [total] number of <countable>": "A",
        "<multiple> <measure>": times,
        "half <measure>": "half(A)",
        "<possessive> <stat>": lambda ref, stat: _of_one(stat, ref),
        "the <stat> of <thing>": _of_one,
        "<possessive> loyalty": 'counters("loyalty",A)',
        "<whose> life total": lambda player: _of_one_player("life", player),
        "your starting life total": "starting_life",
        "your speed": "fact(speed,you)",
        "the total <stat> of <object>": "total(A,B)",
        "the greatest|highest <stat> among <object>": lambda stat, ref: (
            _among_commanders(stat) if ref == _YOUR_COMMANDERS else ("greatest", stat, ref)
        ),
        "your devotion to <color>": "devotion(A)",
        "your devotion to <color> and <color>": "devotion(or(A,B))",
        "your devotion to (that|the chosen) color": "devotion(chosen)",
        "the [amount of] damage prevented this way": "prevented",
        "the amount of life you [have] gained this turn": "fact(life_gained,you)",
        "the [amount of] life you [have] lost this turn": "fact(life_lost,you)",
        "the [total] [amount of] life (your opponents lost|lost by your opponents) this turn": (
            "fact(life_lost,opponents)"
        ),
        "the life <one_player> lost this turn": "fact(life_lost,A)",
        "the amount of mana spent to cast <thing>": "fact(mana_spent,A)",
        "the amount of {E} you have": 'counters("energy",you)',
        "the difference": "the_difference",
        "that much|damage": "that",
    },
    # After "the number of" and "for each".
    "countable": {
        "other spell cast this turn": "max(0,minus(fact(spells_cast,players),fact(cast,unnamed_self)))",
        "1 life your opponents have lost this turn": "fact(life_lost,opponents)",
        "card your opponents have drawn this turn": "fact(cards_drawn,opponents)",
        "<noun>": _count,
        "other creature on the battlefield that shares at least one creature type with it": _KIN,
        "<noun> in each graveyard": lambda match: _count(conj(match, ("in", "graveyard"))),
        "<countable> and [for] each <countable>": "plus(A,B)",
        "<counter_kind> on <object>": _counters_on,
        "<counter_kind> among <object>": "counters(A,B)",
        "counter on|among <object>": lambda ref: _counters_on("any", ref),
        "<counter_kind> <holder> have": "counters(A,B)",
        "<counter_kind> removed [from ~] this way": "the_removed",
        "opponent [you have]": "count(opponents)",
        "player [in the game]": "count(players)",
        "opponent who [have] lost life this turn": "count(only(opponents,flag(life_lost)))",
        "color among <object>": "distinct(colors,A)",
        "of <possessive> colors": "distinct(colors,A)",
        "basic land type among <object>": "distinct(basic_land_types,A)",
        "card type among <object>": "distinct(card_types,A)",
        "different power among <object>": "distinct(powers,A)",
        "differently named <object>": "distinct(names,A)",
        "<noun> with different names": lambda match: ("distinct", "names", everything(match)),
        "<noun> with different powers": lambda match: ("distinct", "powers", everything(match)),
        "time <thing> was kicked": "fact(times_kicked,A)",
        "color of mana spent to cast <thing>": "fact(colors_spent,A)",
        "mana spent to cast <thing>": "fact(mana_spent,A)",
        "creature that died this turn": "fact(creatures_died,players)",
        "creature that died under your control this turn": "fact(creatures_died,you)",
        "land that entered under your control this turn": "fact(lands_entered,you)",
        "card you have drawn this turn": "fact(cards_drawn,you)",
        "spell you have cast this turn": "fact(spells_cast,you)",
        "1 damage prevented this way": "prevented",
        "1 life you gained|lost": "that",
        "card exiled with ~|it": "count(exiled_with)",
        "<noun> <moved> this way": moved_this_way,
    },
    "moved": {
        verb: verb for verb in ("destroyed", "exiled", "discarded", "sacrificed", "milled", "returned", "revealed")
    },
    "comparison": {
        "<numeral>": "test(eq,A)",
        "<numeral> or less|fewer": "test(le,A)",
        "<numeral> or greater|more": "test(ge,A)",
        "less|fewer than <quantity>": "test(lt,A)",
        "greater|more than <quantity>": "test(gt,A)",
        "less than or equal to <quantity>": "test(le,A)",
        "greater than or equal to <quantity>": "test(ge,A)",
        "equal to or greater than <quantity>": "test(ge,A)",
        "equal to <quantity>": "test(eq,A)",
        "at least <quantity>": "test(ge,A)",
        "exactly <numeral>": "test(eq,A)",
    },
    # Before a noun: "three or more artifacts".
    "how_many": {
        "<numeral> or more": "test(ge,A)",
        "<numeral> or less|fewer": "test(le,A)",
        "at least <numeral>": "test(ge,A)",
        "exactly <numeral>": "test(eq,A)",
        "less|fewer than <numeral>": "test(lt,A)",
        "more than <numeral>": "test(gt,A)",
        "no": "test(eq,0)",
        "a|any": "test(ge,1)",
    },
}
