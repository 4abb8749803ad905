"""Adding mana, and the restrictions on spending it."""

from collections import Counter
from itertools import combinations_with_replacement
from typing import Any

from pyrules.terms import head, split
from pyrules.wording.logic import conj, disj, everything, only_if, require, times, words
from pyrules.wording.parser import Productions


def _run(symbols: str) -> Any:
    return conj(*[("of", mana, amount) for mana, amount in Counter(symbols).items()])


def _single(symbols: str) -> str:
    require(len(symbols) == 1)
    return symbols


def _alternatives(options: Any) -> Any:
    yields = split("or", options)
    if all(head(option) == "of" and option[2] == yields[0][2] for option in yields):
        return ("of", disj(*[option[1] for option in yields]), yields[0][2])
    parts = [part for option in yields for part in split("and", option)]
    if all(head(part) == "of" and isinstance(part[2], int) and len(part[1]) == 1 for part in parts):
        runs = {"".join(sorted("".join(part[1] * part[2] for part in split("and", option)))) for option in yields}
        types, size = list(dict.fromkeys(part[1] for part in parts)), len(min(runs))
        if size < 4 and runs == set(map("".join, combinations_with_replacement(sorted(types), size))):
            return ("mix", disj(*types), size)
    return options


def scale(made: Any, quantity: Any) -> Any:
    if head(made) == "and":
        return ("and", scale(made[1], quantity), scale(made[2], quantity))
    require(head(made) in ("of", "mix"))
    # The colour is chosen anew for each one.
    is_open = made[1] not in ("chosen", "produced", *"wubrgc")
    require(not is_open or made[2] == 1)
    return ("mix" if is_open else made[0], made[1], times(made[2], quantity))


def _add(made: Any) -> Any:
    options: list[Any] = [("add", "subject", option, "any") for option in split("or", made)]
    *rest, effect = options
    for option in reversed(rest):
        effect = ("choose", "subject", option, effect)
    return effect


def _spells(match: Any) -> Any:
    require("in" not in words(match))
    return conj("any", *[part for part in split("and", match) if part not in ("spell", "source")])


def _sources(match: Any) -> Any:
    """Without "source" or "card", a description means a permanent (109.2)."""
    is_anywhere = words(match) & {"source", "card", "permanent"}
    return conj(_spells(match), "any" if is_anywhere else "permanent")


PRODUCTIONS: Productions = {
    "verb_phrase": {"add [a additional] <yields>": _add},
    "yields": {
        "<yield>": "A",
        "<yield> or <yield>": lambda first, second: _alternatives(("or", first, second)),
        "<yield_list> , or <yield>": lambda first, second: _alternatives(("or", first, second)),
        "<yield> and <yield>": conj,
    },
    "yield_list": {"<yield> , <yield>": "or(A,B)", "<yield_list> , <yield>": "or(A,B)"},
    "yield": {
        "<mana_run>": _run,
        "<count> <mana_symbol>": "of(B,A)",
        "[a] amount of <mana_symbol> equal to <quantity>": "of(A,B)",
        "<count> [additional] mana of <mana_types>": lambda amount, types: ("of", types, amount),
        "[a] amount of mana of <mana_types> equal to <quantity>": "of(A,B)",
        "<count> mana in any combination of <combined_types>": "mix(B,A)",
        "<number> mana of different colors": "different(colors,A)",
        "one mana of each color": "each_of(colors)",
        "one mana of each color among <object>": "each_of(among(A))",
    },
    "mana_symbol": {"<mana_run>": _single},
    "combined_types": {
        "colors": "colors",
        "<mana_symbol> and/or <mana_symbol>": "or(A,B)",
        "<mana_symbol> , <mana_symbol> , and/or <mana_symbol>": "or(A,or(B,C))",
        "<possessive> colors": "among(A)",
    },
    "mana_types": {
        "(a chosen color|either of the circled colors|the color last chosen|~'s last noted type)": "chosen",
        "any color that shares a color with a permanent a player controls": "among(all(battlefield,any))",
        "any [one] color [they choose]": "colors",
        "(a|the) color of your choice": "colors",
        "any [one] type": "any",
        "the chosen color": "chosen",
        "(any|either) of the chosen colors": "chosen",
        "that color|type": "the_types",
        "any color in your commander's color identity": "identity",
        "any color among <object>": "among(A)",
        "any of <possessive> colors": "among(A)",
        "any color [that] <producer> could produce": "could(A,colors)",
        "any type [that] <producer> could produce": "could(A,any)",
        "any type [that] <thing> produced": "produced",
    },
    "producer": {"a <noun>": everything, "<thing>": "A"},
    "sentence": {
        "spend this mana only <uses>": "restricted(A)",
        "spend this mana only <any_words>": "restricted(unread(restriction))",
        "spend this mana only <uses> , and that spell can't be countered": "restricted(A)",
        "this mana can't be spent to cast [a] <noun>": lambda match: ("restricted", ("not_spells", _spells(match))),
        "this mana can't be spent to <any_words>": "restricted(unread(restriction))",
        "(when|if) (that|this) mana is spent <any_words>": "restricted(unread(rider))",
        "(when|if) you spend (that|this) mana <any_words>": "restricted(unread(rider))",
        "if any of that mana is spent <any_words>": "restricted(unread(rider))",
        "choose a color of a <noun>": lambda match: ("name_types", ("among", everything(match))),
        "for each color among <object> , add one mana of that color": "add(you,each_of(among(A)),any)",
    },
    "uses": {"to <use>": "A", "<uses> (or|and|,|, or) [to] <use>": disj},
    "use": {
        "[cast] [a] <noun>": lambda match: only_if("spell" in split("and", match), ("spells", _spells(match))),
        "cast your commander": "spells(and(commander,owned_by(you)))",
        "activate [a] ability": "abilities(any)",
        "activate [a] ability of [a] <noun>": lambda match: ("abilities", _sources(match)),
        "pay cumulative upkeep costs": "never",
        "turn (permanents|a permanent|creatures) face up": "never",
        "foretell (cards|a card from your hand)": "never",
        "unlock [a] door": "never",
    },
}
