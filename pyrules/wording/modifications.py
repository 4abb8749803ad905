"""Replacement and prevention effects.

Their second half is parsed as an effect. The parts that change the event itself come out as `modify(Event, Part)`, and
`as_modification` sorts them from whatever else happens.
"""

from typing import Any

from pyrules.terms import head, join, split, substitute
from pyrules.wording.lexicon import BASIC_LAND_TYPES
from pyrules.wording.logic import conj, disj, everything, negate, nest, only_if, require, seq, times, words
from pyrules.wording.parser import Productions

_COUNTED_BY_PLAYER = ("gain_life", "lose_life", "mill")


def one_of(*alternatives: Any) -> Any:
    return join("one_of", [part for alternative in alternatives for part in split("one_of", alternative)], "decline")


def as_modification(pattern: Any, effect: Any) -> Any:
    """The Modification for a resolved effect that happens in place of an event."""
    if head(effect) == "may":
        return one_of(as_modification(pattern, effect[2]), "decline")
    if head(effect) == "choose" and ("modify" in words(effect) or head(core(pattern)) == "create"):
        return one_of(as_modification(pattern, effect[2]), as_modification(pattern, effect[3]))
    event = core(pattern)
    parts: list[Any] = []
    others = []
    for step in [step for part in split("seq", effect) for step in split("together", part)]:
        part = _change_of(event, step, parts)
        if part is None:
            others.append(step)
        else:
            parts.append(part)
    rest = seq(*others)
    require("modify" not in words(rest))
    # "Put it onto the battlefield" is the same entering, and not a new event.
    require(head(event) != "enter" or parts or "enter" not in words(rest))
    if not parts:
        return ("instead", rest)
    return conj(*parts, *([("also", rest)] if rest != "nothing" else []))


def core(pattern: Any) -> Any:
    """The event that a pattern is about."""
    while head(pattern) in ("amount", "either", "once", "once_each_turn"):
        pattern = pattern[1] if head(pattern) == "either" else pattern[-1]
    return pattern


def _change_of(event: Any, step: Any, earlier: list[Any]) -> Any:
    kind, name = head(event), head(step)
    if name == "modify":
        require(step[1] == kind)
        return step[2]
    if not isinstance(step, tuple):
        return None
    is_same = step[1] in ("it", "that_player") or ("is", step[1]) == event[1]
    if kind in ("move", "enter") and is_same and name == "move":
        return ("to", step[2])
    if is_same and name == "put_counters" and any(head(part) == "to" for part in earlier):
        return ("with_counters", *step[2:])
    if kind == name and kind in _COUNTED_BY_PLAYER and is_same:
        return ("instead", "nothing") if step[2] == 0 else ("amount", step[2])
    if (
        kind == "counters"
        and name == "put_counters"
        and step[2] == event[3]
        and event[2] == conj("player", ("is", step[1]))
    ):
        return ("amount", step[3])
    if kind == name == "damage" and step[1::2] == ("event_source", "that") and event[2] == ("is", step[2]):
        return ("amount", "that")
    if kind == name == "create" and (step[1] == "that_player" or ("is", step[1]) == event[1]):
        require(step[3:] == ("that", "untapped"))
        return ("swap_tokens", step[2])
    return None


def _prevention(extent: Any, modification: Any = ("prevent", "that")) -> Any:
    """From the phrases after "damage that would be dealt", which come in any order."""
    parts = {part[0]: part[1] for part in split("and", extent)}
    require(len(parts) == len(split("and", extent)))
    kind = parts["kind"]
    pattern: Any = ("damage", parts.get("from_source", "any"), parts.get("to", "any"), kind)
    if "to_and_by" in parts:
        require("new_target" not in words(parts["to_and_by"]) or head(parts["to_and_by"]) == "is")
        again = ("is", "pronoun") if "new_target" in words(parts["to_and_by"]) else parts["to_and_by"]
        pattern = ("either", ("damage", "any", parts["to_and_by"], kind), ("damage", again, "any", kind))
    rule: Any = ("replace_by", pattern, modification)
    if "period" in parts:
        rule = ("when", parts["period"], rule)
    return ("timed", parts["duration"], rule) if "duration" in parts else rule


def _untimed(extent: Any, modification: Any = ("prevent", "that")) -> Any:
    rule = _prevention(extent, modification)
    require(head(rule) != "timed")
    return rule


def _timed(uses: Any, extent: Any, modification: Any = ("prevent", "that")) -> Any:
    rule = _prevention(extent, modification)
    require(head(rule) == "timed")
    # Each recipient would have a shield of its own.
    require(uses == "unlimited" or all(head(part[1]) == "is" for part in split("and", extent) if part[0] == "to"))
    return ("leaving", rule[1], uses, rule[2])


def _entering(match: Any, modification: Any) -> Any:
    return ("replace_by", ("enter", match), modification)


def _played_tapped(match: Any) -> Any:
    """A land is played too (701.18b), but nothing tells that from being put onto the battlefield."""
    require("land" not in words(match))
    theirs = conj(match, ("controlled_by", "opponents"))
    unsure = _entering(conj(theirs, ("type", "land"), ("non", "token")), ("unread", "effect"))
    return conj(_entering(conj(theirs, ("flag", "cast")), "tapped"), unsure)


def _with_counters(counters: Any, each: Any = 1) -> Any:
    parts = split("and", counters)
    return conj(*[("with_counters", kind, amount if each == 1 else times(amount, each)) for _, kind, amount in parts])


def _about(match: Any, condition: Any, rule: Any) -> Any:
    require(match == ("is", "self") or words(condition).isdisjoint({"pronoun", "possessor", "bearer"}))
    return ("when", substitute(condition, {"pronoun": "self", "possessor": "self", "bearer": "self"}), rule)


def _by_land_type(products: Any) -> Any:
    pairs = split("and", products)
    sources = disj(*[("subtype", pair[1]) for pair in pairs])
    alternatives = [
        ("and", ("provided", ("some", ("only", "it", ("subtype", name)))), ("mana_type", "any", mana))
        for _, name, mana in pairs
    ]
    return ("replace_by", ("mana", "any", sources, "tapped", "any"), one_of(*alternatives))


def _one_of_each(event: Any) -> Any:
    require(head(event) == "each_token")
    names = [part[1] for part in split("or", event[1][2])]
    require(all(head(part) == "subtype" for part in split("or", event[1][2])))
    return ("replace_by", event[1], conj(*[("swap_tokens", ("predefined", name)) for name in names]))


def _replacing(event: Any, effect: Any) -> Any:
    """ "If you would create a Fish, create a Shark" is about each token."""
    if head(event) == "each_token":
        made = effect[-1] if head(effect) in ("told", "by") else effect
        require(head(made) == "create" and made[3] == 1)
        return ("replacing", event[1], substitute(effect, {made: (*made[:3], "that", made[4])}))
    require(words(event).isdisjoint({"never", "leave"}))
    return ("replacing", event, effect)


def _chosen_source(match: Any, recipient: Any, effect: Any) -> Any:
    """The source must still have its qualities when it deals the damage (609.7b)."""
    qualities = conj("any", *[part for part in split("and", match) if part != "source"])
    sources: Any = ("all", "battlefield", qualities)
    if "source" in words(match):
        sources = ("both", sources, ("all", "stack", qualities))
    require("spell" not in words(match))
    event = ("damage", conj(("is", "object"), match), recipient, "any")
    return ("upon", ("some_of", 1, 1, sources), ("leaving", "end_of_turn", "once", _replacing(event, effect)))


def _plus_tokens(tokens: Any) -> Any:
    require(tokens[3] == "untapped")
    return ("modify", "create", ("add_tokens", tokens[1], tokens[2]))


def _other_than(color: str) -> Any:
    return ("choose", "color", disj(*[other for other in "wubrg" if other != color]))


_ARE_PUT = "is put on (it|them|~|that creature|that permanent|that permanent or player)"
_SAME_RECIPIENT = (
    "[to it|to them|to you|to ~|to enchanted-object|to that player|to that creature|to that permanent"
    "|to that permanent or player|to that player or permanent|to that creature or player]"
)

PRODUCTIONS: Productions = {
    "rule": {
        (
            "if ~ would enter , you may <costs> . if you do , put ~ onto the "
            "battlefield . if you don't , put it into its owner's graveyard"
        ): ("replace_by(enter(is(self)),one_of(paying(A),to(graveyard)))"),
        "<replacement>": "A",
        "prevent all <damage_extent>": _untimed,
        "all <damage_extent> is dealt to <new_recipient>": lambda extent, to: _untimed(extent, ("redirect", to)),
        "damage that would reduce your life total to less than <number> reduces it to <number>": lambda low, floor: (
            only_if(low == floor, ("replace_by", ("life_from_damage", ("is", "you")), ("floor", floor)))
        ),
        "<one> enter <entering>": _entering,
        "<one> enter <entering> unless <any_condition>": lambda match, how, condition: _about(
            match, negate(condition), _entering(match, how)
        ),
        "<one> enter <entering> if <any_condition>": lambda match, how, condition: _about(
            match, condition, _entering(match, how)
        ),
        "<noun> played by your opponents enter tapped": _played_tapped,
        "as ~|it enters , <on_entering>": "replace_by(enter(is(self)),A)",
        "you may have ~ enter <entering>": "replace_by(enter(is(self)),one_of(A,decline))",
        "if tapped for mana , <land_products> instead of any other type": _by_land_type,
        "<noun> tapped for mana produce <new_mana>": "replace_by(mana(any,A,tapped,any),B)",
        "spells and abilities you control that would add colored mana add that much <color> mana": (
            "replace_by(mana(any,controlled_by(you),any,colors),mana_type(colors,A))"
        ),
    },
    "replacement": {
        "if <who> would draw a card , that player exiles that card face up": (
            "replacing(draw(A),exile_top(the(player),1))"
        ),
        "if <event> , <consequence>": _replacing,
        "if <event> , create one of each": _one_of_each,
        "if <event> while <any_condition> , <consequence>": lambda event, condition, effect: (
            "replacing_while",
            *_replacing(event, effect)[1:],
            condition,
        ),
        "if <event> <period> , <consequence>": lambda event, period, effect: (
            "when",
            period,
            _replacing(event, effect),
        ),
    },
    "awaited": {
        "if <event> ,": "A",
        "if <event> while <any_condition> ,": "A",
        "if <event> <period> ,": "A",
    },
    "consequence": {"<effects>": "A"},
    "new_recipient": {"<thing>": "A", "<single_player>": "A"},
    "clause": {
        "each time <event> this turn , <consequence>": lambda *parts: (
            "leaving",
            "end_of_turn",
            "unlimited",
            _replacing(*parts),
        ),
        "if <one> would deal <damage_kind> this turn to <one> , <consequence>": (
            "leaving(end_of_turn,unlimited,replacing(damage(A,C,B),D))"
        ),
        "the next time a <noun> of your choice would deal damage to <one> this turn , <consequence>": _chosen_source,
        "<replacement>": "leaving(unsaid,unlimited,A)",
        "if <event> this turn , <consequence>": lambda *parts: (
            "leaving",
            "end_of_turn",
            "unlimited",
            _replacing(*parts),
        ),
        "the next time <event> this turn , <consequence>": lambda *parts: (
            "leaving",
            "end_of_turn",
            "once",
            _replacing(*parts),
        ),
        "prevent all <damage_extent>": lambda extent: _timed("unlimited", extent),
        "prevent the next <numeral> <damage_extent>": lambda amount, extent: _timed(
            ("points", amount), extent, "shield"
        ),
        "all <damage_extent> is dealt to <new_recipient>": lambda extent, to: _timed(
            "unlimited", extent, ("redirect", to)
        ),
        f"(it|that source|that creature|that spell|~) deal <new_damage> {_SAME_RECIPIENT}": "modify(damage,amount(A))",
        "(it|that source) deal that damage to its controller": "modify(damage,redirect(controller(event_source)))",
        "that damage is dealt to <new_recipient>": "modify(damage,redirect(A))",
        "(it|that land|that permanent|that Mountain) produce <new_mana>": "modify(mana,A)",
        "<count> [of each] of that (token|kinds of tokens) is created": "modify(create,amount(A))",
        "it creates <count> of those tokens": "modify(create,amount(A))",
        "those tokens plus <tokens> is created": _plus_tokens,
        "that many <token> is created": "modify(create,swap_tokens(A))",
        f"<new_counters> {_ARE_PUT}": "modify(counters,amount(A))",
        "it puts <new_counters> on (it|that permanent|that creature)": "modify(counters,amount(A))",
        "it enters under your control": "modify(enter,under(you))",
        "that card is [revealed and] put <place>": "move(the(card),A)",
    },
    "verb_phrase": {
        "prevent <prevented>": "modify(damage,prevent(A))",
        "skip that draw": "nothing",
        "create those tokens plus <tokens>": _plus_tokens,
        "create <count> [of each] of that (token|kinds of tokens)": "modify(create,amount(A))",
        "put <new_counters> on (it|that permanent|that creature|that permanent or player)": lambda amount: only_if(
            amount != "that", ("modify", "counters", ("amount", amount))
        ),
        "get <new_counters>": "modify(counters,amount(A))",
        "get <count> {E}": lambda amount: only_if("that" in words(amount), ("modify", "counters", ("amount", amount))),
    },
    "prevented": {
        "(that|all that) damage": "that",
        "<numeral> of that damage": "A",
        "half that damage": "half(that)",
        "all but <number> of that damage": "max(0,minus(that,A))",
        "<number> damage that spell would deal to that permanent or player": "A",
    },
    "new_damage": {
        "<multiple> (that damage|that much damage)": "times(A,that)",
        "that much damage plus <measure>": "plus(that,A)",
        "that much damage plus a amount of damage equal to <quantity>": "plus(that,A)",
        "that much damage minus <number>": "max(0,minus(that,A))",
        "half that damage , rounded down [,]": "half_down(that)",
        "half that damage , rounded up [,]": "half_up(that)",
        "<number> damage": "A",
        "damage equal to <quantity>": "A",
    },
    "new_counters": {
        "<count> [of each] of that (counter|kinds of counters)": "A",
        "<count> <counter_kind>": lambda amount, kind: only_if("that" in words(amount), ("of_kind", kind, amount)),
        "that many <counter_kind> minus <number>": "of_kind(A,max(0,minus(that,B)))",
    },
    "new_mana": {
        "<multiple> as much of that mana": "amount(times(A,that))",
        "<mana_symbol> instead of any other type and amount": "mana_only(A)",
        "one mana of <mana_types> instead of any other type and amount": "mana_only(A)",
        "<mana_kind> instead of any other type": "mana_type(any,A)",
        "<mana_kind> instead of any other color": "mana_type(colors,A)",
        "<mana_kind> instead of <color> mana": "mana_type(B,A)",
    },
    "mana_kind": {"<mana_symbol>": "A", "colorless mana": "c", "<color> mana": "A", "mana of <mana_types>": "A"},
    "land_products": {
        "<subtype> produce <mana_symbol>": "makes(A,B)",
        "<land_products> (,|, and|and) <subtype> produce <mana_symbol>": "and(A,makes(B,C))",
    },
    "damage_extent": {
        "<damage_kind> that would be dealt": "kind(A)",
        "<damage_kind> [that] <one> would deal": "and(kind(A),from_source(B))",
        "<damage_extent> to <one>": "and(A,to(B))",
        "<damage_extent> by <one>": "and(A,from_source(B))",
        "<damage_extent> to and dealt by <one>": "and(A,to_and_by(B))",
        "<damage_extent> this turn": "and(A,duration(end_of_turn))",
        "<damage_extent> <period>": "and(A,period(B))",
    },
    "entering": {
        "with <counters> on (it|~) for each <countable> and <counters> on (it|~) for each <countable>": (
            lambda first, each, second, other: conj(_with_counters(first, each), _with_counters(second, other))
        ),
        "with <counters>": _with_counters,
        "<entering> and as a <subtype> in addition to its other types": "and(A,also(apply(it,add_subtype(B),forever)))",
        "tapped": "tapped",
        "untapped": "untapped",
        "with <counters> on (it|them|~)": _with_counters,
        "with <counters> on (it|them|~) for each <countable>": _with_counters,
        "with a number of [additional] <counter_kind> on (it|them|~) equal to <quantity>": "with_counters(A,B)",
        "with your choice of a <counter_kind> or a <counter_kind> on it": (
            "one_of(with_counters(A,1),with_counters(B,1))"
        ),
        "with your choice of a <counter_kind> , a <counter_kind> , or a <counter_kind> on it": (
            "one_of(with_counters(A,1),one_of(with_counters(B,1),with_counters(C,1)))"
        ),
        "tapped [and] <entering>": lambda how: only_if(head(how) != "one_of", conj("tapped", how)),
        "tapped and doesn't untap during your untap step": "tapped",
        "as a copy of <original>": "copy(A,unchanged)",
        "as a copy of <original> [,] except <copy_exceptions>": "copy(A,B)",
    },
    "original": {
        "~": "self",
        "(a|any) <noun>": everything,
        "another <noun>": lambda match: everything(conj(("non", ("is", "self")), match)),
    },
    "on_entering": {
        "choose <choice>": "A",
        "you lose <life>": "also(lose_life(you,A))",
        "you may <costs> . if you don't , ~|it enters tapped": "one_of(paying(A),tapped)",
        "you may <costs> . ~ enters tapped unless you revealed a <noun> this way or <condition>": (
            "one_of(paying(A),one_of(provided(C),and(provided(opposite(C)),tapped)))"
        ),
        "choose <choice> . then you may <costs> . if you don't , ~|it enters tapped": (
            "one_of(and(paying(B),A),and(tapped,A))"
        ),
        "you may <costs> . if you do , ~|it enters <entering>": "one_of(and(paying(A),B),decline)",
    },
    "subtype_list": {"<subtype> , <subtype>": "or(A,B)", "<subtype_list> , <subtype>": disj},
    "choice": {
        "<subtype_list> , or <subtype>": lambda names, last: only_if(
            names[1] not in BASIC_LAND_TYPES, ("choose", "creature_type", disj(names, last))
        ),
        "a color": "choose(color,any)",
        "a color other than <color>": _other_than,
        "<color> or <color>": "choose(color,or(A,B))",
        "a creature type": "choose(creature_type,any)",
        "a basic land type": lambda: ("choose", "land_type", nest("or", *BASIC_LAND_TYPES)),
        "a player": "choose(player,players)",
        "a opponent": "choose(player,opponents)",
        "a [nonland|nonbasic land] card name": "choose(card_name,any)",
        "<proper_name> or <proper_name>": lambda *names: (
            "choose",
            "land_type" if set(names) <= set(BASIC_LAND_TYPES) else "mode",
            disj(*names),
        ),
    },
}
