"""Events: the heads of triggers, what a replacement effect waits for, and what cannot happen.

Tense is dropped before matching ("would deal" and "deals" are one template), so all three share these productions.
"""

from typing import Any

from pyrules.terms import head, split, substitute
from pyrules.wording.logic import conj, in_play, nest, non, only_if, require, rewrite, words
from pyrules.wording.parser import Productions

_ORDINALS = {"first": 1, "second": 2, "third": 3, "fourth": 4, "fifth": 5}
# "One or more ... deal damage to a player" triggers once for each of these.
EACH_PLAYER = ("player", ("is", "opponents"))
_OFF_BATTLEFIELD = ("hand", "library", "stack", "exile", "command")


def _done_by(doer: Any, event: Any) -> Any:
    return substitute(event, {"doer": doer})


def _amount(test: Any, pattern: Any) -> Any:
    return pattern if test[1:] == ("ge", 1) else ("amount", *test[1:], pattern)


def _cast(match: Any) -> Any:
    """Where a spell is cast from is written like where a card is."""
    parts = [("from", part[1]) if head(part) == "in" else part for part in split("and", match)]
    return conj("any", *[part for part in parts if part != "spell"])


def _moved(match: Any, destination: Any, origin: Any = "any") -> Any:
    zones = [[part for part in split("and", place) if head(part) == "in"] for place in (origin, destination)]
    owners = [part for place in (origin, destination) for part in split("and", place) if head(part) == "owned_by"]
    start, end = (zone[0][1] if zone else "any" for zone in zones)
    return ("move", conj(match, *dict.fromkeys(owners)), start, end)


def _leaving(zone: Any) -> Any:
    _, card, origin, _ = _moved("doer", "any", zone)
    return ("leave", card, origin)


def _put_into(destination: Any) -> Any:
    return ("unsaid_origin", _moved("doer", destination))


def _with_origin(match: Any, move: Any) -> Any:
    """Without "from", a permanent can only come from the battlefield, and a card from anywhere."""
    anywhere = match == "any" or words(match) & {"card", "spell"}
    return ("move", move[1], "any" if anywhere else "battlefield", move[3])


def _object_event(match: Any, event: Any) -> Any:
    require(not words(match) & {"player"} or "damage" in words(event) or "targeted" in words(event))
    if head(event) == "unsaid_origin" and (zones := [part for part in split("and", match) if head(part) == "in"]):
        # "A card in your graveyard" says where it comes from.
        return _done_by(substitute(match, {zones[0]: "any"}), (*event[1][:2], zones[0][1], event[1][3]))
    event = rewrite(event, lambda part: _with_origin(match, part[1]) if head(part) == "unsaid_origin" else part)
    event = rewrite(event, lambda part: (part[0], in_play(match), part[2]) if head(part) == "targeted" else part)
    return _done_by(match, event)


def _several(match: Any, event: Any) -> Any:
    pattern = _object_event(match, event)
    require(head(pattern) != "damage" or pattern[2] in (("is", "you"), ("is", "self"), *EACH_PLAYER))
    return pattern if pattern == "never" else ("once", pattern)


def _either_deed(first: Any, second: Any) -> Any:
    """In "play a land or cast a spell from exile", both come from there."""
    if head(first) == "play_land" and head(second) == "cast" and "from" not in words(first):
        first = (*first[:2], conj(first[2], *[part for part in split("and", second[2]) if "from" in words(part)]))
    return ("either", first, second)


def _neither(first: Any, second: Any) -> Any:
    if head(first) == head(second) == "cant":
        first = ("cant", _either_deed(first[1], second[1])[1])
    return ("and", first, second)


def _nth(fact: str, pattern: Any) -> Any:
    return lambda number: ("nth", fact, number, pattern)


PRODUCTIONS: Productions = {
    "event": {
        "<one> would die or <one> would be put into <zone>": lambda dying, card, zone: (
            "either",
            ("move", dying, "battlefield", "graveyard"),
            _moved(card, zone),
        ),
        "<one> [would] <object_events>": _object_event,
        "one or more <noun> [would] <object_events>": _several,
        "~ (and/or|or) one or more other <noun> <object_events>": lambda match, event: _several(
            ("or", ("is", "self"), match), event
        ),
        "<who> [would] <player_events>": _done_by,
        "<damage_kind> [would] is|be dealt to <one>": "damage(any,B,A)",
        "<damage_kind> [would] is|be dealt to <one> by <one>": "damage(C,B,A)",
        "one or more <counter_kinds> is put on [one or more] <plural> <noun>": "once(counters(any,C,A,any))",
        "one or more <counter_kinds> [would] is|be put on <one>": "counters(any,B,A,any)",
        "a effect would put one or more <counter_kinds> on <one>": "counters(any,B,A,effect)",
        "one or more <token_noun> [would] is|be created": "create(any,A,any)",
        "one or more <token_noun> [would] is|be created under your control": "create(is(you),A,any)",
        "a effect would create one or more <token_noun>": "create(any,A,effect)",
        "a effect would create one or more <token_noun> under your control": "create(is(you),A,effect)",
        "a <noun> 's ability causes you to add one or more mana of <made_types>": "mana(is(you),A,any,B)",
    },
    "token_noun": {
        "<noun>": lambda match: conj("any", *[part for part in split("and", match) if part != "token"]),
        "<items> , or <kind> token": lambda items, last: nest("or", *[item[2] for item in split("or", items)], last),
    },
    "counter_kinds": {"<counter_kind>": "A", "counter": "any"},
    "damage_kind": {"damage": "any", "combat damage": "combat", "noncombat damage": "noncombat"},
    "made_types": {"the chosen color": "chosen"},
    "tapped_for": {
        "for mana": "mana(tapper,tapped_source,tapped,any)",
        "for <mana_symbol>": "mana(tapper,tapped_source,tapped,A)",
        "for mana of <made_types>": "mana(tapper,tapped_source,tapped,A)",
        "for <how_many> mana": lambda test: _amount(test, ("mana", "tapper", "tapped_source", "tapped", "any")),
    },
    "object_events": {
        "<object_event>": "A",
        "<object_event> or <object_event>": "either(A,B)",
        "<object_event> , <object_event> , or <object_event>": "either(A,either(B,C))",
    },
    "object_event": {
        "is exiled from the battlefield": "move(doer,battlefield,exile)",
        "enter": "enter(doer)",
        "enter under <whose> control": "enter(and(doer,controlled_by(A)))",
        "enter tapped": "enter(and(doer,tapped))",
        "enter untapped": "enter(and(doer,non(tapped)))",
        "enter from <zone>": lambda zone: ("enter", conj("doer", _cast(zone))),
        "enter and it wasn't cast": "enter(and(doer,non(flag(cast))))",
        "die": "move(doer,battlefield,graveyard)",
        "leave the battlefield": "move(doer,battlefield,any)",
        "leave <zone>": _leaving,
        "is|be put into <zone>": _put_into,
        "is|be put into <zone> from anywhere": lambda zone: _moved("doer", zone),
        "is|be put into <zone> from the battlefield": lambda zone: _moved("doer", zone, ("in", "battlefield")),
        "is|be put into <zone> from <zone>": lambda zone, origin: _moved("doer", zone, origin),
        "is|be put into <zone> from anywhere other than the battlefield": lambda zone: nest(
            "either", *[_moved("doer", zone, ("in", origin)) for origin in _OFF_BATTLEFIELD]
        ),
        "is|be destroyed": "destroy(doer)",
        "is|be sacrificed": "sacrifice(any,doer)",
        "become tapped": "tap(doer)",
        "become untapped": "untap(doer)",
        "is|be tapped <tapped_for>": lambda mana: substitute(mana, {"tapper": "any", "tapped_source": "doer"}),
        "deal <damage_kind>": "damage(doer,any,A)",
        "deal <damage_kind> to <one>": "damage(doer,B,A)",
        "deal <damage_kind> to one or more <noun>": "damage(doer,several(B),A)",
        "deal <damage_kind> to you and/or one or more <noun>": "damage(doer,several(or(is(you),B)),A)",
        "deal <how_many> <damage_kind>": lambda test, kind: _amount(test, ("damage", "doer", "any", kind)),
        "deal <how_many> <damage_kind> to <one>": lambda test, kind, to: _amount(test, ("damage", "doer", to, kind)),
        "deal a amount of <damage_kind> <comparison> to <one>": lambda kind, test, to: _amount(
            test, ("damage", "doer", to, kind)
        ),
        "is|be dealt <damage_kind>": "damage(any,doer,A)",
        "is|be dealt <damage_kind> by <one>": "damage(B,doer,A)",
        "become the target of a spell or ability": "targeted(doer,any)",
        "become the target of a spell or ability <holder> control": "targeted(doer,is(A))",
        "(attack|block|become blocked|is turned face up|mutate|become monstrous|specialize|crew a Vehicle)": "never",
        "(attack alone|attack and isn't blocked|attack a player|attack you|attack while saddled)": "never",
        "(block|become blocked by|block or become blocked by) a creature": "never",
    },
    "player_events": {
        "<player_event>": "A",
        "<player_event> or <player_event>": _either_deed,
        "create or sacrifice a token": "either(create(doer,any,any),sacrifice(doer,token))",
        "gain or lose life": "either(gain_life(doer),lose_life(doer))",
    },
    "player_event": {
        "cycle ~": "activate(doer,and(is(self),in(hand)))",
        "play a card from exile": "either(play_land(doer,from(exile)),cast(doer,from(exile)))",
        "cast <a_noun> from their|your hand": lambda match: ("cast", "doer", conj(_cast(match), ("from", "hand"))),
        "gain life": "gain_life(doer)",
        "lose life": "lose_life(doer)",
        "draw a card": "draw(doer)",
        "draw a card except the first one you|they draw in each of your|their draw steps": (
            "draw(and(doer,non(first_draw)))"
        ),
        "draw <number> or more card": lambda number: _amount(("test", "ge", number), ("draws", "doer")),
        "draw your|their <ordinal> card (each|in a) turn": _nth("cards_drawn", ("draw", "doer")),
        "cast your|their <ordinal> spell (each|in a) turn": _nth("spells_cast", ("cast", "doer", "any")),
        "mill one or more card": "mill(doer)",
        "cast ~": "cast(doer,is(self))",
        "cast <a_noun>": lambda match: ("cast", "doer", _cast(match)),
        "cast <a_noun> or <a_noun>": lambda first, second: ("cast", "doer", ("or", _cast(first), _cast(second))),
        # Only effects that are not read can copy a spell.
        "cast or copy <a_noun>": lambda match: ("cast", "doer", _cast(match)),
        "cast your commander": "cast(doer,and(commander,owned_by(you)))",
        "cast <a_noun> from anywhere other than your|their hand": lambda match: (
            "cast",
            "doer",
            conj(_cast(match), non(("from", "hand"))),
        ),
        "play <a_noun>": lambda match: only_if("land" in words(match), ("play_land", "doer", _cast(match))),
        "tap <one> <tapped_for>": lambda source, mana: substitute(mana, {"tapper": "doer", "tapped_source": source}),
        "sacrifice <one>": "sacrifice(doer,A)",
        "sacrifice one or more <noun>": "once(sacrifice(doer,A))",
        "discard <one>": "discard(doer,A)",
        "cycle or discard <one>": "discard(doer,A)",
        "discard one or more <noun>": "once(discard(doer,A))",
        "create one or more <token_noun>": "create(doer,A,any)",
        "create a <token_noun>": "each_token(create(doer,A,any))",
        "put one or more <counter_kinds> on <one>": "counters(doer,B,A,any)",
        "get one or more <counter_kinds>": "counters(any,and(player,doer),A,any)",
        "get one or more {E}": 'counters(any,and(player,doer),"energy",any)',
        "lose the game": "lose_game(doer)",
        "win the game": "win_game(doer)",
        "activate a ability that isn't a mana ability": "activate(doer,any)",
        "activate a ability of <a_noun> that isn't a mana ability": lambda match: ("activate", "doer", in_play(match)),
        "attack": "never",
    },
    "ordinal": {word: str(number) for word, number in _ORDINALS.items()},
    "trigger": {
        "when <event>": "A",
        "when <event> or <event>": "either(A,B)",
        "when <event> , or <event> , or <event>": "either(A,either(B,C))",
        "when <event> for the first time each turn": "first_time(A)",
        "when <event> <period>": "while(A,B)",
        "when <event> while <condition>": "while(A,B)",
        "when <condition>": "state(A)",
        "at the beginning of <beginning>": "A",
        "at [the] end of combat": "never",
        "<trigger> (and|or) <trigger>": "either(A,B)",
    },
    "beginning": {
        "[each of] your <step>": "begin(A,is(you))",
        "(each|the|each player's) <step>": "begin(A,any)",
        "each opponent's <step>": "begin(A,is(opponents))",
        "each other player's <step>": "begin(A,non(is(you)))",
        "<one_player> 's <step>": "begin(B,is(A))",
        "the <step> of <one_player>": "begin(A,is(B))",
        "combat on your turn": "begin(combat,is(you))",
        "combat on each opponent's turn": "begin(combat,is(opponents))",
        "combat on each player's turn": "begin(combat,any)",
        "each of your main phases": "either(begin(main1,is(you)),begin(main2,is(you)))",
    },
    # What a player can't do.
    "forbidden": {
        "gain life": "cant(gain_life(doer))",
        "lose life": "cant(lose_life(doer))",
        "draw cards": "cant(draw(doer))",
        "lose the game": "cant(lose_game(doer))",
        "win the game": "cant(win_game(doer))",
        "get <counter_kinds>": "cant(counters(any,and(player,doer),A,any))",
        "cast <noun>": lambda match: ("cant", ("cast", "doer", _cast(match))),
        "cast <noun> from anywhere other than your|their hand": lambda match: (
            "cant",
            ("cast", "doer", conj(_cast(match), non(("from", "hand")))),
        ),
        "cast spells from graveyards or libraries": "cant(cast(doer,or(from(graveyard),from(library))))",
        "play <noun>": lambda match: only_if("land" in words(match), ("cant", ("play_land", "doer", _cast(match)))),
        "draw more than <number> card each turn": "draw_limit(doer,A)",
        "cast more than <number> spell each turn": "spell_limit(doer,A)",
        "activate abilities of <noun>": lambda match: (
            "cant_activate",
            conj(in_play(match), ("controlled_as", "doer")),
            "any",
        ),
        "<forbidden> or <forbidden>": _neither,
    },
}
