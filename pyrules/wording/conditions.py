"""What follows "if", "unless", "while" and "as long as"."""

from typing import Any

from pyrules.terms import head, split, substitute
from pyrules.wording.logic import YOUR_TURN, conj, everything, negate, non, only_if, require
from pyrules.wording.parser import Productions, build
from pyrules.wording.quantities import moved_this_way

_NOT_YOUR_TURN = negate(YOUR_TURN)
_OTHERS = "and(type(creature),non(is(pronoun)))"
# A state may be written with the blessing due, and not yet given (702.131b).
_BLESSING = (
    "or(and(compare(count(all(battlefield,controlled_by(you))),ge,10),"
    "some(all(battlefield,and(keyword(ascend),controlled_by(you))))),compare(fact(citys_blessing,you),ge,1))"
)


def compare(quantity: Any, test: Any) -> Any:
    if head(quantity) == "count" and test[1:] in (("ge", 1), ("eq", 0)):
        return ("some" if test[2] else "none", quantity[1])
    return ("compare", quantity, *test[1:])


def _is_printed(match: Any) -> bool:
    """Whether the filter asks only about types and colours."""
    parts = split("and", match) if head(match) == "and" else split("or", match)
    if len(parts) > 1:
        return all(map(_is_printed, parts))
    atom = match[1] if head(match) == "non" else match
    return head(atom) in ("type", "subtype", "supertype", "color", "card", "permanent_card")


def _controls(player: Any, test: Any, match: Any) -> Any:
    return compare(("count", everything(conj(match, ("controlled_by", player)))), test)


def _an_opponent_controls(test: Any, match: Any) -> Any:
    if test[1:] == ("ge", 1):
        return _controls("opponents", test, match)
    require(test[1] in ("ge", "gt"))
    return compare(("most", "opponents", match), test)


def _controls_more(player: Any, match: Any) -> Any:
    return ("compare", ("most", player, match), "gt", ("count", everything(conj(match, ("controlled_by", "you")))))


def _any_of(players: Any, stat: str, test: Any) -> Any:
    return ("some", ("only", players, ("stat", stat, *test[1:])))


def _fact(name: str, ref: Any = "you") -> Any:
    return lambda test=("test", "ge", 1): compare(("fact", name, ref), test)


def _one_did(name: str) -> Any:
    """Some one player did it that often. A sum over players says the same only for "at all"."""

    def condition(players: Any, test: Any = ("test", "ge", 1)) -> Any:
        require(players not in ("opponents", "players") or test[1:] == ("ge", 1))
        return compare(("fact", name, players), test)

    return condition


PRODUCTIONS: Productions = {
    "any_condition": {"<condition>": "A", "<unread_condition>": "A"},
    "condition": {
        "<claim>": "A",
        "<claim> and [if] <claim>": "and(A,B)",
        "<claim> or [if] <claim>": "or(A,B)",
    },
    "single_player": {"you": "you", "<one_player>": "A"},
    "some_player": {"<single_player>": "A", "a opponent": "opponents", "a player": "players"},
    "holding": {
        "<how_many> <noun>": lambda test, match: _controls("holder", test, match),
        "another <noun>": lambda match: _controls("holder", ("test", "ge", 1), conj(("non", ("is", "self")), match)),
        "<how_many> <noun> with different names": lambda test, match: compare(
            ("distinct", "names", everything(conj(match, ("controlled_by", "holder")))), test
        ),
        "<how_many> <noun> with different powers": lambda test, match: compare(
            ("distinct", "powers", everything(conj(match, ("controlled_by", "holder")))), test
        ),
        "<noun> with total <stat> <comparison>": lambda match, stat, test: compare(
            ("total", stat, everything(conj(match, ("controlled_by", "holder")))), test
        ),
        "your commander": "some(all(battlefield,and(commander,and(owned_by(you),controlled_by(holder)))))",
    },
    "holdings": {
        "<holding>": "A",
        "<holding> and <holding>": "and(A,B)",
        "<holding> or <holding>": "or(A,B)",
        "<holding> , <holding> , or <holding>": "or(A,or(B,C))",
        "<holding> , <holding> , and <holding>": "and(A,and(B,C))",
    },
    "claim": {
        "the sacrificed <referent> 's <stat> was <comparison>": lambda _, stat, test: compare(
            ("total", stat, "the_paid"), test
        ),
        "the sacrificed <referent> was <description>": "some(only(the_paid,B))",
        "you don't have the city's blessing": lambda: negate(build(_BLESSING)),
        "a card is exiled with ~": "some(exiled_with)",
        "~ is paired with (a|another) creature": "some(only(self,flag(paired)))",
        "~ is attached to a creature": "some(only(attached,type(creature)))",
        "<how_many> <noun> is exiled with ~": lambda test, match: compare(
            ("count", ("only", "exiled_with", match)), test
        ),
        "<single_player> control <holdings>": lambda player, held: substitute(held, {"holder": player}),
        "<single_player> don't control <holding>": lambda player, held: negate(substitute(held, {"holder": player})),
        "your opponents control <holdings>": lambda held: substitute(held, {"holder": "opponents"}),
        "your team controls <holdings>": lambda held: substitute(held, {"holder": "team"}),
        "a opponent controls <how_many> <noun>": _an_opponent_controls,
        "no opponent controls a <noun>": lambda match: _controls("opponents", ("test", "eq", 0), match),
        "<some_player> controls more <noun> than you [do]": _controls_more,
        "there is <how_many> <countable>": lambda test, quantity: compare(quantity, test),
        "<how_many> <noun> is in <zone>": lambda test, match, zone: compare(
            ("count", everything(conj(match, zone))), test
        ),
        "<how_many> <noun> is on the battlefield": lambda test, match: compare(("count", everything(match)), test),
        "<single_player> have <how_many> <noun> in <zone>": lambda _, test, match, zone: compare(
            ("count", everything(conj(match, zone))), test
        ),
        "<some_player> have <how_many> life": lambda player, test: _any_of(player, "life", test),
        "<some_player> have <how_many> card in hand": lambda player, test: _any_of(player, "hand_size", test),
        "a opponent have <how_many> card in their graveyard": lambda test: _any_of("opponents", "graveyard_size", test),
        "<whose> library have <how_many> card in it": lambda player, test: _any_of(player, "library_size", test),
        "a graveyard have <how_many> card in it": lambda test: _any_of("players", "graveyard_size", test),
        "you have at least <number> life more than your starting life total": (
            "compare(total(life,you),ge,plus(starting_life,A))"
        ),
        "a opponent have more life than you": "compare(greatest(life,opponents),gt,total(life,you))",
        "a opponent have more cards in hand than you": "compare(greatest(hand_size,opponents),gt,total(hand_size,you))",
        "you have more life than each opponent": "compare(total(life,you),gt,greatest(life,opponents))",
        "you have <how_many> opponent": lambda test: compare(("count", "opponents"), test),
        "<single_player> have <how_many> <counter_kind>": lambda who, test, kind: compare(
            ("counters", kind, who), test
        ),
        "<quantity> is <comparison>": compare,
        "its power is greater than each other creature's power": (
            f"or(compare(total(power,pronoun),gt,greatest(power,all(battlefield,{_OTHERS}))),"
            f"none(all(battlefield,{_OTHERS})))"
        ),
        "<thing> is <description>": "some(only(A,B))",
        "<thing> was <description>": lambda ref, match: only_if(
            _is_printed(match), ("some", ("only", ("as_it_was", ref), match))
        ),
        "<how_many> <noun> is|was <moved> this way": lambda test, match, verb: only_if(
            _is_printed(match) and verb in ("exiled", "discarded", "milled", "revealed"),
            compare(moved_this_way(match, verb), test),
        ),
        "<thing> (isn't|is not) <description>": "none(only(A,B))",
        "<thing> have <traits>": "some(only(A,B))",
        "<thing> don't have <trait>": "none(only(A,B))",
        "<thing> have <how_many> <counter_kind> on it|~": lambda ref, test, kind: compare(
            ("counters", kind, ref), test
        ),
        "<thing> have <how_many> counter on it|~": lambda ref, test: compare(("counters", "any", ref), test),
        "<thing> entered this turn": "some(only(A,entered_this_turn))",
        "<thing> attacked this turn": "some(only(A,flag(attacked)))",
        "<thing> was kicked": "some(only(A,flag(times_kicked)))",
        "<thing> wasn't kicked": "none(only(A,flag(times_kicked)))",
        "<thing> was bargained": "some(only(A,flag(bargained)))",
        "<thing> was foretold": "some(only(A,flag(foretold)))",
        "<thing> escaped": "some(only(A,flag(escaped)))",
        "<thing> was cast": "some(only(A,flag(cast)))",
        "<thing> wasn't cast": "none(only(A,flag(cast)))",
        "<thing> was kicked with its <mana_cost> kicker": lambda ref, cost: _paid(ref, "kicker", cost),
        "<possessive> <optional_cost> cost was paid": lambda ref, name: _paid(ref, name),
        "the gift was promised": "some(only(unnamed_self,flag(gift_promised)))",
        "the gift wasn't promised": "none(only(unnamed_self,flag(gift_promised)))",
        "you cast <thing>": "some(only(A,and(controlled_by(you),flag(cast))))",
        "you cast <thing> from your hand": "some(only(A,and(owned_by(you),flag(cast_from_hand))))",
        "you didn't cast <thing> from your hand": "none(only(A,and(owned_by(you),flag(cast_from_hand))))",
        "<how_many> mana was spent to cast <thing>": lambda test, ref: compare(("fact", "mana_spent", ref), test),
        "<how_many> colors of mana was spent to cast <thing>": lambda test, ref: compare(
            ("fact", "colors_spent", ref), test
        ),
        "(this|it) is the <ordinal> time [this ability has resolved this turn]": lambda number: compare(
            ("fact", "times_resolved", "unnamed_self"), ("test", "eq", number - 1)
        ),
        "you haven't added mana with this ability this turn": "none(only(unnamed_self,flag(added_mana)))",
        "it is your turn": lambda: YOUR_TURN,
        "it (is not|isn't) your turn": lambda: _NOT_YOUR_TURN,
        "it is a opponent's turn": "some(only(opponents,active))",
        "it (is not|isn't) (that player's|their) turn": "none(only(the(player),active))",
        "it is your main phase": lambda: conj(YOUR_TURN, build("or(during(main1),during(main2))")),
        "you is the monarch": _fact("monarch"),
        "you have the initiative": _fact("initiative"),
        "you have completed a dungeon": _fact("dungeons_completed"),
        "you have the city's blessing": _BLESSING,
        "you have max speed": "compare(fact(speed,you),ge,4)",
        "you [have] attacked [with a creature] this turn": _fact("attacked"),
        "you didn't attack with a creature this turn": "compare(fact(attacked,you),eq,0)",
        "you was the starting player": _fact("starting_player"),
        "you wasn't the starting player": "compare(fact(starting_player,you),eq,0)",
        "<some_player> [have] gained life this turn": _one_did("life_gained"),
        "<some_player> [have] gained <how_many> life this turn": _one_did("life_gained"),
        "<some_player> [have] lost life this turn": _one_did("life_lost"),
        "<some_player> [have] lost <how_many> life this turn": _one_did("life_lost"),
        "you gained or lost life this turn": "compare(plus(fact(life_gained,you),fact(life_lost,you)),ge,1)",
        "<some_player> have drawn <how_many> card this turn": _one_did("cards_drawn"),
        "<some_player> [have] cast <how_many> spell this turn": _one_did("spells_cast"),
        "<some_player> [have] played <how_many> land this turn": _one_did("lands_played"),
        "you haven't cast a spell this turn": "compare(fact(spells_cast,you),eq,0)",
        "<how_many> creature died this turn": _fact("creatures_died", "players"),
        "<how_many> creature died under your control this turn": _fact("creatures_died"),
        "a land entered under your control this turn": _fact("lands_entered"),
        "you had a land enter under your control this turn": _fact("lands_entered"),
    },
    "optional_cost": {
        name: name for name in ("madness", "surge", "prowl", "spectacle", "emerge", "sneak", "freerunning")
    },
    # What an object was as it died.
    "past": {
        "it was <description>": "A",
        "it wasn't <description>": non,
        "it had <traits>": "A",
        "it didn't have <trait>": non,
    },
    # A time, which may stand before or after a static ability.
    "period": {
        "during your turn": lambda: YOUR_TURN,
        "during turns other than yours": lambda: _NOT_YOUR_TURN,
        "during (a|each|your) opponent's turn": "some(only(opponents,active))",
        "during your <step>": lambda step: conj(YOUR_TURN, ("during", step)),
        "during (a|each) opponent's <step>": "and(some(only(opponents,active)),during(A))",
        "during (any|each|the) <step>": "during(A)",
        "during combat": "during(combat)",
    },
    "step": {
        "upkeep [step]": "upkeep",
        "draw step": "draw",
        "(first|precombat) main phase": "main1",
        "combat": "combat",
        "(second|postcombat) main phase": "main2",
        "end step": "end",
    },
}


def _paid(ref: Any, name: str, cost: str = "") -> Any:
    suffix = "_" + "".join(filter(str.isalnum, cost)).lower() if cost else ""
    return ("some", ("only", ref, ("flag", f"{name}{suffix}_paid")))
