"""Noun phrases without their determiner: "nontoken creature an opponent controls"."""

from typing import Any

from pyrules.terms import head, split
from pyrules.wording.logic import OTHER, conj, disj, non, only_if, require, words
from pyrules.wording.parser import Productions

_ONLY_OF_CREATURES = {"keyword", "power", "toughness"}
_OUTLAWS = ("Assassin", "Mercenary", "Pirate", "Rogue", "Warlock")
_SIZE = ("power", "toughness")


def _item(adjectives: Any, kinds: Any) -> Any:
    return ("item", adjectives, kinds)


def _alternatives(items: Any) -> Any:
    """The first item's adjectives cover the whole list, unless later items bring their own."""
    (_, first, first_kinds), *rest = split("or", items)
    adjectives = split("and", first)
    is_whole = ("supertype", "basic") in adjectives and first_kinds == ("type", "land")
    require(all(item[1:] != ("any", first_kinds) for item in rest))
    noun = split("and", rest[-1][2])[1:] if rest else []
    if noun and all(head(kinds) == "subtype" for kinds in (first_kinds, *[item[2] for item in rest[:-1]])):
        # In "Ninja or Rogue creature", both are creatures.
        last = rest[-1]
        if head(last[2][1]) == "subtype" and last[1] == "any" and "subtype" not in words(conj(*noun)):
            shorter = disj(*split("or", items)[:-1], _item("any", last[2][1]))
            return conj(_alternatives(shorter), *noun)
    kinds = split("and", first_kinds)
    if rest and kinds[1:] == [("type", "instant")] and rest[0][1:] == ("any", ("type", "sorcery")):
        # In "Adventure instant or sorcery", both are Adventures.
        return conj(kinds[0], _alternatives(disj(_item(first, kinds[1]), *rest)))
    is_whole = is_whole or ("equipped" in adjectives and ("subtype", '"Equipment"') in [i[2] for i in rest])
    # In "enchanted creature or enchantment creature", each item is whole.
    if is_whole or first_kinds in noun or any(item[1] != "any" for item in rest):
        shared = [adjective for adjective in adjectives if adjective == OTHER]
    else:
        shared = adjectives
    own = conj("any", *[adjective for adjective in adjectives if adjective not in shared])
    return conj(*shared, disj(conj(own, first_kinds), *[conj(*item[1:]) for item in rest]))


def _with_noun(match: Any, noun: Any) -> Any:
    """A "permanent card" or "permanent spell" is not on the battlefield."""
    parts = split("and", match)
    require(not words(match) & {"card", "spell", "source"})
    if "permanent" in parts and noun in ("card", "spell"):
        return conj(*["permanent_card" if part == "permanent" else part for part in parts], noun)
    require("permanent" not in words(match))
    return conj(match, noun)


def _qualified(match: Any, quality: Any) -> Any:
    """In "artifact or creature with flying", only the creature needs flying."""
    parts = split("and", match)
    for index, part in enumerate(parts):
        *others, last = split("or", part)
        is_mixed = any(head(other) == "type" for other in others) and last == ("type", "creature")
        if is_mixed and words(quality) & _ONLY_OF_CREATURES:
            return conj(*parts[:index], disj(*others, conj(last, quality)), *parts[index + 1 :])
    return conj(match, quality)


def _either(first: Any, second: Any) -> Any:
    """Two whole phrases. The first must end in a noun or qualifier of its own, or this is one list of kinds."""
    require(words(first) & {"card", "spell", "controlled_by"} and words(second) & {"card", "spell", "controlled_by"})
    require(("controlled_by" in words(first)) == ("controlled_by" in words(second)))
    require(("in" in words(first)) == ("in" in words(second)))
    shared = [part for part in split("and", first) if part in ("card", "spell") and part in split("and", second)]
    sides = [conj("any", *[part for part in split("and", side) if part not in shared]) for side in (first, second)]
    return conj(disj(*sides), *shared)


def _one_or_other(first: Any, second: Any) -> Any:
    """In "a Shaman or another Wizard you control", you control both."""
    if second == "spell":
        second = conj(*[part for part in split("and", first) if head(part) == "color"], second)
    control = [part for part in split("and", second) if head(part) == "controlled_by"]
    is_bare = words(first) & {"type", "subtype"} and not words(first) & {"controlled_by", "owned_by", "player"}
    return ("or", conj(first, *control) if is_bare and head(first) != "or" else first, second)


def _measured(stat: str, test: Any) -> Any:
    """In "with toughness greater than its power", "its" is each candidate's, which a filter cannot say."""
    require(not (head(test[2]) == "total" and test[2][2] == "possessor" and test[2][1] != stat))
    return ("stat", stat, *test[1:])


PRODUCTIONS: Productions = {
    "noun": {
        "<qualified>": "A",
        "<qualified> or|and|and/or <qualified>": _either,
    },
    "qualified": {
        "<unqualified>": "A",
        "<qualified> <qualifier>": _qualified,
    },
    "unqualified": {
        "<adjective> or <kind> <kind>": "and(or(A,B),C)",
        "<kind_list>": _alternatives,
        "<kind_list> <head_noun>": lambda items, noun: _with_noun(_alternatives(items), noun),
        "<adjectives> <head_noun>": conj,
        "<head_noun>": "A",
        "<adjective> or|and/or <kind> <head_noun>": "and(or(A,B),C)",
        "<kind> or|and/or <adjective> <head_noun>": "and(or(A,B),C)",
        "card or token": "any",
        "spell or permanent": "or(spell,permanent)",
    },
    "head_noun": {"card": "card", "spell": "spell", "source": "source"},
    "kind_list": {
        "<item>": "A",
        "<item> or|and|and/or <item>": "or(A,B)",
        "<items> , or|and|and/or <item>": "or(A,B)",
    },
    "items": {"<item> , <item>": "or(A,B)", "<items> , <item>": "or(A,B)"},
    "item": {"<kinds>": "item(any,A)", "<adjectives> <kinds>": _item},
    "kinds": {"<kind>": "A", "<kinds> <kind>": conj},
    "kind": {
        "<card_type>": "type(A)",
        "<subtype>": "subtype(A)",
        "permanent": "permanent",
        "token": "token",
        "commander": "commander",
        "outlaw": lambda: disj(*[("subtype", f'"{name}"') for name in _OUTLAWS]),
    },
    "adjectives": {"<adjective>": "A", "<adjectives> [,] <adjective>": conj},
    "adjective": {
        "<colors_or>": "A",
        "<negated>": "A",
        "<supertype>": "supertype(A)",
        "<state>": "A",
        "other": "non(is(self))",
        "colorless": "colorless",
        "multicolored": "multicolored",
        "monocolored": "monocolored",
        "colored": "non(colorless)",
        "historic": "historic",
        "exiled": "in(exile)",
        "kicked": "flag(times_kicked)",
        "<size>": lambda size: conj(("stat", "power", "eq", size[1]), ("stat", "toughness", "eq", size[2])),
    },
    "colors_or": {
        "<color>": "color(A)",
        "<color> or|and/or <color>": "or(color(A),color(B))",
        "<color> , <color> , or|and/or <color>": "or(color(A),or(color(B),color(C)))",
    },
    "state": {
        "tapped": "tapped",
        "untapped": "non(tapped)",
        "attacking": "attacking",
        "blocking": "blocking",
        "attacking or blocking": "or(attacking,blocking)",
        "blocked": "and(attacking,flag(blocked))",
        "unblocked": "and(attacking,non(flag(blocked)))",
        "enchanted": "enchanted",
        "equipped": "equipped",
        "enchanted or equipped": "or(enchanted,equipped)",
        "modified": "modified",
        "face-down": "flag(face_down)",
        "monstrous": "flag(monstrous)",
        "renowned": "flag(renowned)",
        "saddled": "flag(saddled)",
    },
    "qualifier": {
        "dealt damage this way": "damaged_by(this_spell)",
        "not on the battlefield": "non(in(battlefield))",
        "that (isn't|is not) on the battlefield": "non(in(battlefield))",
        "<holder> [already] control": "controlled_by(A)",
        "<holder> don't control": "non(controlled_by(A))",
        "<holder> own": "owned_by(A)",
        "<holder> don't own": "non(owned_by(A))",
        "you both own and control": "and(owned_by(you),controlled_by(you))",
        "you own and control": "and(owned_by(you),controlled_by(you))",
        "you control but don't own": "and(controlled_by(you),non(owned_by(you)))",
        "defending player control": "controlled_by(defending_player)",
        "on the battlefield": "in(battlefield)",
        "in|from <zone>": "A",
        "with <traits>": "A",
        "that have <traits>": "A",
        "without <trait>": non,
        "that don't have <trait>": non,
        "that is <description>": "A",
        "that isn't <description>": non,
        "<named>": "named(A)",
        "not <named>": "non(named(A))",
        "other than <thing>": lambda ref: only_if(ref != "self", ("non", ("is", ref))),
        "other than <self_alone>": "non(is(unnamed_self))",
        "of the chosen color": "chosen(color)",
        "of that color": "that_color",
        "of the chosen type": "chosen(chosen_type)",
        "of the chosen creature type": "chosen(creature_type)",
        "attached to <thing>": "attached_to(A)",
        "attached to you": "attached_to(you)",
        "that entered this turn": "entered_this_turn",
        "that attacked this turn": "flag(attacked)",
        "that didn't attack this turn": "non(flag(attacked))",
        "blocking ~": "and(blocking,flag(in_combat_with_source))",
        "it is blocking": "and(attacking,flag(in_combat_with_source))",
        "dealt damage by <thing> this turn": "damaged_by(A)",
        "dealt damage this turn by a source you controlled": "damaged_by(you)",
        "that was dealt damage this turn": "damaged_by(players)",
        "that share a color with <thing>": "shares(color,A)",
        "that share a creature type with <thing>": "shares(creature_type,A)",
        "that could produce <mana_run>": lambda run: only_if(len(run) == 1, ("could_produce", run)),
        "that could produce any type of mana <thing> could produce": "shares(could_produce,A)",
    },
    "description": {
        "<adjective>": "A",
        "[a] <noun>": "A",
        "a <noun> or a <noun>": "or(A,B)",
        "a <noun> , a <noun> , or a <noun>": "or(A,or(B,C))",
        "one or more colors": "non(colorless)",
        "on the battlefield": "in(battlefield)",
        "in <zone>": "A",
        "in <zone> or on the battlefield": "or(A,in(battlefield))",
        "the chosen color": "chosen(color)",
        "[of] the chosen type": "chosen(chosen_type)",
    },
    "traits": {"<trait>": "A", "<trait> or <trait>": "or(A,B)", "<trait> and <trait>": "and(A,B)"},
    "trait": {
        "a cycling ability": "keyword(cycling)",
        "<plain_keyword>": "keyword(A)",
        "<stat> <comparison>": _measured,
        "power or toughness <comparison>": lambda test: disj(*[("stat", stat, *test[1:]) for stat in _SIZE]),
        "[a|one or more] <counter_kind> on it|them": "has_counter(A)",
        "[a|one or more] counter on it|them": "has_counter(any)",
        "no <counter_kind> on it|them": "non(has_counter(A))",
        "no counter on it|them": "non(has_counter(any))",
        "[a] even mana value": "parity(0)",
        "[a] odd mana value": "parity(1)",
        "the chosen name": "chosen(card_name)",
        "the same name as <thing>": "shares(name,A)",
        "a mana ability": "has_mana_ability",
    },
    "zone": {
        "<whose> <private_zone>": "and(in(B),owned_by(A))",
        "[a|all] graveyard": "in(graveyard)",
        "[a|all] library": "in(library)",
        "exile": "in(exile)",
        "the command zone": "in(command)",
    },
    "private_zone": {"graveyard": "graveyard", "hand": "hand", "library": "library"},
    "stat": {"power": "power", "toughness": "toughness", "mana value": "mana_value"},
    # Filters for patterns, which match one object or player.
    "one": {
        "your commander": "and(commander,owned_by(you))",
        "<a_noun>": "A",
        "<thing>": "is(A)",
        "<who_in_particular>": "A",
        "<one> or|and|and/or <one_more>": _one_or_other,
        "<one> , <one_more> , or|and <one_more>": "or(A,or(B,C))",
        "a <noun> or player": "or(A,player)",
        "a <noun> or opponent": "or(A,is(opponents))",
        "a player or <noun>": "or(player,A)",
        "a opponent or <noun>": "or(is(opponents),A)",
        "a <items> , or opponent": lambda items: disj(_alternatives(items), ("is", "opponents")),
        "<noun>": "A",
    },
    "one_more": {
        "<a_noun>": "A",
        "<thing>": "is(A)",
        "<who_in_particular>": "A",
        "<plural> <noun>": "B",
        "on yourself": "is(you)",
    },
    "a_noun": {"a|each|any <noun>": "A", "another <noun>": "and(non(is(self)),A)"},
    "who": {"[a|each] player": "any", "<who_in_particular>": lambda who: only_if(who != "player", who)},
    "who_in_particular": {
        "you|yourself": "is(you)",
        "(a|each|your|one of your) opponent": "is(opponents)",
        "(another|each other) player": "and(player,non(is(you)))",
        "[a|each] player": "player",
        "<one_player>": "is(A)",
    },
}
