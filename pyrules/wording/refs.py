"""Phrases that stand for objects and players.

Besides the vocabulary's Refs they yield markers, which `scope.py` resolves in the order of the text: `pronoun`,
`possessor`, `they`, `the(Noun)`, `new_target(Min, Max, Ref)` and `some_of(Min, Max, Ref)`.
"""

from typing import Any

from pyrules.terms import head, split, substitute
from pyrules.wording.logic import conj, everything, narrow, only_if, require, words
from pyrules.wording.parser import Productions, build

_ANY_TARGET = "both(players,all(battlefield,or(type(creature),or(type(planeswalker),type(battle)))))"


def _target(bounds: Any, ref: Any) -> Any:
    return ("new_target", bounds[1], bounds[2], _from_one_place(bounds, ref))


def _from_one_place(bounds: Any, ref: Any) -> Any:
    """Several cards "from an opponent's graveyard" come from the same one, which a Ref cannot say."""
    is_spread = head(ref) == "all" and ref[1] == "graveyard" and ("owned_by", "opponents") in split("and", ref[2])
    return only_if(bounds[2] == 1 or not is_spread, ref)


def _other_target(bounds: Any, ref: Any) -> Any:
    return _target(bounds, narrow(ref, "other_target"))


def _some(bounds: Any, match: Any) -> Any:
    return ("some_of", bounds[1], bounds[2], _from_one_place(bounds, everything(match)))


def _and_all(first: Any, _: Any, match: Any) -> Any:
    """ "Artifacts and creatures you control" is one noun phrase."""
    require(head(first) not in ("all", "new_target") or "controlled_by" in words(first))
    return ("both", first, everything(match))


def _spell_or(match: Any) -> Any:
    """What follows the second noun describes the spell too."""
    require("spell" not in words(match))
    parts = split("and", match)
    nouns = [index for index, part in enumerate(parts) if head(part) in ("type", "subtype", "permanent")]
    after = parts[nouns[-1] + 1 :] if nouns else [part for part in parts if head(part) == "controlled_by"]
    require(words(("parts", *after)).isdisjoint({"keyword", "power", "toughness", "has_counter"}))
    return ("both", ("all", "stack", conj("spell", *after)), everything(match))


def _with_theirs(first: Any, second: Any) -> Any:
    """In "each opponent and each creature they control", "they" are all of those players."""
    is_several = first in ("players", "opponents")
    return ("both", first, substitute(second, {("the", "player"): first}) if is_several else second)


PRODUCTIONS: Productions = {
    # Objects that are known already, or are targets: what a Filter can mention.
    "thing": {
        "~": "self",
        "enchanted-object": "attached",
        "it": "pronoun",
        "them|they": "they",
        "<bare> that|the <referent>": "the(B)",
        "<inflected> those <referent>": "those(B)",
        "each of (them|that creature)": "they",
        "the sacrificed|discarded <referent>": "the_paid",
        "the exiled card|creature": "the_exiled",
        "[the|all|each] card exiled with ~|it": "exiled_with",
        "a card exiled with ~|it": "an_exiled",
        "[the|all] card exiled this way": "the_exiled",
        "the chosen <referent>": "the_chosen(A)",
        "<target>": "A",
    },
    "referent": {
        "<card_type> [card|spell|token]": "A",
        "<subtype>": "A",
        "permanent": "permanent",
        "card": "card",
        "token": "token",
        "spell": "spell",
        "source": "source",
        "spell or ability": "source",
        "creature or planeswalker": "permanent",
    },
    "target": {
        "target <targetable>": "new_target(1,1,A)",
        "another target <targetable>": lambda ref: _other_target(("bounds", 1, 1), ref),
        "[each of] <bounds> target <targetable>": _target,
        "[each of] <bounds> other target <targetable>": _other_target,
        "any target": f"new_target(1,1,{_ANY_TARGET})",
        "any other target": lambda: _other_target(("bounds", 1, 1), build(_ANY_TARGET)),
        "each of <bounds> targets": lambda bounds: _target(bounds, build(_ANY_TARGET)),
    },
    "targetable": {
        "spell or <noun>": _spell_or,
        "<noun>": everything,
        "<noun> or player": lambda match: ("both", "players", everything(match)),
        "<noun> or opponent": lambda match: ("both", "opponents", everything(match)),
        "player or <noun>": lambda match: ("both", "players", everything(match)),
        "opponent or <noun>": lambda match: ("both", "opponents", everything(match)),
    },
    "bounds": {
        "<numeral>": "bounds(A,A)",
        "up to <numeral>": "bounds(0,A)",
        "any number of": "bounds(0,any)",
        "one or two": "bounds(1,2)",
        "one , two , or three": "bounds(1,3)",
    },
    "object": {
        "<thing>": "A",
        "[all|each] <noun>": everything,
        "your commander": "all(battlefield,and(commander,owned_by(you)))",
        "~ from <zone>": "self_from(A)",
        "(that card|it) from <zone>": lambda zone: ("only", "pronoun", split("and", zone)[0]),
        "<whose> graveyard": "all(graveyard,owned_by(A))",
        "the cards in your|their hand": "all(hand,owned_by(subject))",
        "all graveyards": "all(graveyard,any)",
    },
    "objects": {
        "<object>": "A",
        "<chosen_objects>": "A",
        "<object> and <marked_object>": "both(A,B)",
        "<object> and <plural> <noun>": _and_all,
        "<object> , <marked_object> , and <marked_object>": "both(A,both(B,C))",
        "<target> , <target> , <target> , and <target>": "both(A,both(B,both(C,D)))",
    },
    "marked_object": {"<thing>": "A", "all|each <noun>": everything},
    "affected": {
        "<object>": "A",
        "<object> and <marked_object>": "both(A,B)",
        "<object> and <plural> <noun>": _and_all,
    },
    "chosen_objects": {
        "a <noun>": lambda match: _some(("bounds", 1, 1), match),
        "another <noun>": lambda match: _some(("bounds", 1, 1), conj(("non", ("is", "self")), match)),
        "<bounds> <noun>": _some,
        "that many <noun>": lambda match: _some(("bounds", "that", "that"), match),
        "<bounds> of (them|that card)": lambda bounds: ("some_of", *bounds[1:], "they"),
        "a <noun> from among (them|that card|the milled card|the card milled this way)": "some_of(1,1,only(they,A))",
        "<bounds> <noun> from among (them|that card)": lambda bounds, match: (
            "some_of",
            *bounds[1:],
            ("only", "they", match),
        ),
    },
    "one_player": {
        "(that|the) player": "the(player)",
        "that opponent": "the(player)",
        "they": "the(player)",
        "the chosen player|opponent": "chosen_player",
        "enchanted-player": "enchanted_player",
        "target player": "new_target(1,1,players)",
        "target opponent": "new_target(1,1,opponents)",
        "<possessive> controller": "controller(A)",
        "<possessive> owner": "owner(A)",
        "the active player": "active_player",
        "defending player": "defending_player",
    },
    "player": {
        "<plural> player": "players",
        "you": "you",
        "<one_player>": "A",
        "each player": "players",
        "(each|your) opponent": "opponents",
        "each other player": "other_players",
        "<bounds> target player [each]": lambda bounds: _target(bounds, "players"),
        "<bounds> target opponent [each]": lambda bounds: _target(bounds, "opponents"),
    },
    "holder": {
        "you": "you",
        "(a|your) opponent": "opponents",
        "your team": "team",
        "<one_player>": "A",
    },
    "whose": {
        "all players'": "players",
        "your": "you",
        "their": "the(player)",
        "(a|your|each) opponent's": "opponents",
        "(a|each) player's": "players",
        "<one_player> 's": "A",
    },
    "possessive": {"its": "possessor", "their": "they", "<thing> 's": "A"},
    "recipient": {
        "<object>": "A",
        "<player>": "A",
        "itself": "subject",
        "that (permanent or player|player or permanent|creature or player|player or planeswalker)": "the(recipient)",
    },
    "recipients": {
        "<recipient>": "A",
        "<recipient> and <marked_object>": _with_theirs,
        "<recipient> and <plural> <noun>": _and_all,
        "<recipient> and <player>": "both(A,B)",
    },
}
