"""Static abilities.

A `<rule>` may also be left in force by a spell. Each yields `rule(Rule)`, `lasting(Ref, Change)`, `inert(Reason)` or a
replacement, and `when(Condition, ...)` wraps any of them.
"""

from typing import Any

from pyrules.terms import head, split, substitute
from pyrules.wording.effects import rounded, where
from pyrules.wording.logic import conj, disj, everything, in_play, negate, only_if, require, rewrite, times, words
from pyrules.wording.parser import Productions, build


def _cant(doer: Any, forbidden: Any) -> Any:
    return conj(*[("rule", substitute(rule, {"doer": doer})) for rule in split("and", forbidden)])


def _as_long_as(static: Any, condition: Any) -> Any:
    """The condition comes last, and its "it" is the subject."""
    require(head(static) != "and")
    if head(static) == "lasting" and words(condition) & {"pronoun", "possessor", "they", "bearer"}:
        ref = static[1]
        if head(ref) == "all" and head(condition) == "some" and condition[1][1] in ("pronoun", "they"):
            return ("lasting", ("all", ref[1], conj(ref[2], condition[1][2])), static[2])
        require(ref in ("self", "attached"))
        condition = substitute(condition, {"pronoun": ref, "possessor": ref, "bearer": ref})
    return ("when", condition, static)


def _spell(match: Any) -> Any:
    require("spell" in words(match) and "in" not in words(match))
    return conj("any", *[part for part in split("and", match) if part != "spell"])


def _cost_change(caster: Any, match: Any, change: Any) -> Any:
    return ("rule", ("cost_change", caster, _spell(match), change))


def _cheaper(amount: Any) -> Any:
    return -amount if isinstance(amount, int) else ("minus", 0, amount)


def _player_has(players: Any, keywords: Any) -> Any:
    names = [entry if isinstance(entry, str) else entry[1] for entry in split("and", keywords)]
    require(all(head(name) in ("hexproof", "shroud", "protection") for name in names))
    return conj(*[("rule", ("player_has", players, name)) for name in names])


def _shared(ref: Any, keywords: Any) -> Any:
    grants = conj(*[("grant_keyword", keyword) for keyword in split("and", keywords)])
    return conj(_player_has("you", keywords), ("lasting", ref, grants))


def _shared_until(_: Any, match: Any, keywords: Any, duration: Any) -> Any:
    *rules, (_, ref, grants) = split("and", _shared(everything(match), keywords))
    return ("seq", ("leaving", duration, "unlimited", conj(*rules)), ("affect", ref, grants, duration))


def _unpreventable(extent: Any) -> Any:
    parts = {part[0]: part[1] for part in split("and", extent)}
    require(set(parts) <= {"kind", "from_source", "to"})
    return (
        "rule",
        ("unpreventable", ("damage", parts.get("from_source", "any"), parts.get("to", "any"), parts["kind"])),
    )


def _silenced(which: str) -> Any:
    return lambda source: ("rule", ("cant_activate", in_play(source), which))


def _borrowing(ref: Any, lenders: Any = None) -> Any:
    """Unknown activated abilities matter only to mana and to activating, and only if there is a lender."""
    unknown = build(
        "and(grant(activated(battlefield,unread(cost),any,unread(mana))),grant(unread(battlefield,activate,is(self))))"
    )
    return ("lasting", ref, unknown) if lenders is None else ("when", ("some", lenders), ("lasting", ref, unknown))


def _borrowing_all(ref: Any, lenders: Any) -> Any:
    return ("lasting", ref, ("borrow", lenders))


def _defining(*stats: str) -> Any:
    return lambda amount: conj(*[("defining", (f"set_{stat}", amount)) for stat in stats])


def _may_play(verb: str) -> Any:
    def rule(match: Any) -> Any:
        cards = conj(*["card" if part == "spell" else part for part in split("and", match)])
        require("in" in words(cards) and "library" not in words(cards))
        return ("rule", (verb, "you", everything(cards)))

    return rule


_OFF_BATTLEFIELD = ("hand", "library", "graveyard", "exile", "command")


def _everywhere(static: Any, spells: Any, cards: Any) -> Any:
    require(head(static) == "lasting" and "spell" in split("and", spells) and "card" in split("and", cards))
    stack = ("all", "stack", disj(everything(spells)[2], cards))
    others = [stack, *[everything(conj(cards, ("in", zone))) for zone in _OFF_BATTLEFIELD]]
    return conj(static, *[("lasting", ref, static[2]) for ref in others])


PRODUCTIONS: Productions = {
    "static": {
        "<plain_static>": "A",
        "<plain_static> (,|, and|and) <plain_static>": "and(A,B)",
        "<static> [,] where x is <quantity>": where,
        "<static> , rounded up": rounded("up"),
        "<static> , rounded down": rounded("down"),
        "(as long as|if) <any_condition> , <static>": "when(A,B)",
        "<period> , <static>": "when(A,B)",
        "<plain_static> (as long as|if|while) <any_condition>": _as_long_as,
        "<plain_static> unless <condition>": lambda static, condition: _as_long_as(static, negate(condition)),
        "<plain_static> <period>": _as_long_as,
        "<plain_static> . it is still a <kind>": "still_its_types(A)",
        "<plain_static> . they is still <kind>": "still_its_types(A)",
        "<plain_static> . the same is true for <noun> and <noun> that aren't on the battlefield": _everywhere,
        "<plain_static> . if ~ leaves the battlefield , this effect continues until end of turn": (
            "and(A,unread(battlefield,move,is(self)))"
        ),
    },
    "opening": {"as long as <condition> ,": "A", "<period> ,": "A"},
    "plain_static": {
        "you don't lose the game for having 0 or less life": "unread(battlefield,lose,any)",
        "<affected> <changes> , and they <changes>": "lasting(A,and(B,C))",
        "all cards that aren't on the battlefield , spells , and permanents <changes>": lambda change: conj(
            *[("lasting", ("all", zone, "any"), change) for zone in ("battlefield", "stack", *_OFF_BATTLEFIELD)]
        ),
        "you , <plural> <noun> , and <plural> <noun> have <keywords>": lambda _, first, __, second, keywords: _shared(
            ("both", everything(first), everything(second)), keywords
        ),
        "you and <plural> <noun> have <keywords>": lambda _, match, keywords: _shared(everything(match), keywords),
        "<rule>": "A",
        "<affected> have all activated abilities of <object>": _borrowing_all,
        "<affected> have all loyalty abilities of <object>": _borrowing,
        "<affected> have all activated|loyalty abilities of <unread_quality>": lambda ref, _: _borrowing(ref),
        "<affected> have all activated abilities of all <noun> exiled with ~|it": lambda ref, match: _borrowing_all(
            ref, ("only", "exiled_with", match)
        ),
        # A later effect may give the keyword back, so it stays in doubt.
        "<affected> lose <plain_keyword> and can't have or gain <plain_keyword>": (
            "and(lasting(A,lose(B)),when(unread(condition),lasting(A,lose(C))))"
        ),
        "<noun> that aren't on the battlefield <changes>": lambda match, change: only_if(
            "card" in split("and", match),
            conj(*[("lasting", ("all", zone, match), change) for zone in ("stack", *_OFF_BATTLEFIELD)]),
        ),
        "each <noun> have <by_color>": lambda match, gifts: conj(
            *[("lasting", everything(conj(match, gift[2])), gift[1]) for gift in split("and", gifts)]
        ),
        "<affected> <changes>": "lasting(A,B)",
        "~ is indestructible": "lasting(self,grant_keyword(indestructible))",
        "you control enchanted-object": "lasting(attached,control(you))",
        "~'s power and toughness is each equal to <quantity>": _defining("power", "toughness"),
        "~'s power is equal to <quantity>": _defining("power"),
        "~'s toughness is equal to <quantity>": _defining("toughness"),
        "~'s power is equal to <quantity> and its toughness is equal to that number plus <number>": (
            "and(defining(set_power(A)),defining(set_toughness(plus(A,B))))"
        ),
        "~'s power is equal to <quantity> and its toughness is equal to <quantity>": (
            "and(defining(set_power(A)),defining(set_toughness(B)))"
        ),
        "~ costs <price_change>": "on_stack(rule(cost_change(any,is(self),A)))",
        "as a additional cost to cast ~ , <costs>": "additional_cost(A)",
        "as a additional cost to cast ~ , you may <any_words>": "inert(casting_option)",
        "as a additional cost to cast ~ , <any_words>": "additional_cost(unread(cost))",
        "if ~ was kicked , it has split second": (
            "on_stack(when(some(only(self,flag(times_kicked))),lasting(self,grant(keyword(split_second)))))"
        ),
        "you may cast ~ as though it had flash": "anywhere(rule(flash(any,is(self))))",
        "you may cast ~ from your graveyard": "in_graveyard(rule(may_cast(owner(self),self)))",
        # No step draws for the turn, so all that is lost with a step is its triggers (500.11).
        "skip your <step>": "rule(no_trigger(begin(A,is(you))))",
        "(players|each player) skip their <step>": "rule(no_trigger(begin(A,any)))",
        "you may choose not to untap ~ during your untap step": "inert(untap_step)",
    },
    "rule": {
        "you may spend <color> mana as though it were mana of any color": "rule(spend_as_any_color(you,A))",
        "you may play lands and cast spells from your graveyard": "rule(may_play(you,all(graveyard,owned_by(you))))",
        "<noun> in graveyards and libraries can't enter": lambda match: (
            "rule",
            ("cant", ("enter", conj(match, ("or", ("from", "graveyard"), ("from", "library"))))),
        ),
        "(any player|players) may cast <noun> as though they had flash": lambda match: (
            "rule",
            ("flash", "any", _spell(match)),
        ),
        "<noun> you cast have flash": lambda match: ("rule", ("flash", ("is", "you"), _spell(match))),
        "<who> can't <forbidden>": _cant,
        "your life total can't change": "and(rule(cant(gain_life(is(you)))),rule(cant(lose_life(is(you)))))",
        "<damage_kind> can't be prevented": "rule(unpreventable(damage(any,any,A)))",
        "<damage_extent> can't be prevented": _unpreventable,
        "<counter_kinds> can't be put on <one>": lambda kind, match: (
            "rule",
            ("cant", ("counters", "any", in_play(match), kind, "any")),
        ),
        "<noun> can't enter": lambda match: ("rule", ("cant", ("enter", _from_zone(match)))),
        "<player> have|gain <keywords>": _player_has,
        "<player> may play <count> additional land [on|during] [each of your turns|each of their turns]": (
            "rule(extra_lands(A,B))"
        ),
        "you may play <noun>": _may_play("may_play"),
        "you may cast <noun> as though they had flash": lambda match: ("rule", ("flash", ("is", "you"), _spell(match))),
        "<noun> cost <price_change>": lambda match, change: _cost_change("any", match, change),
        "[each] <noun> <who> cast cost <price_change>": lambda match, who, change: _cost_change(who, match, change),
        "<noun> you cast <qualifier> cost <price_change>": lambda match, more, change: _cost_change(
            ("is", "you"), conj(match, more), change
        ),
        "each spell a player casts costs <generic> more to cast for each other spell that player has cast this turn": (
            "when(compare(fact(spells_cast,players),ge,1),lasting(self,grant(unread(battlefield,pay,any))))"
        ),
        "<thing> 's activated abilities can't be activated": "rule(cant_activate(is(A),any))",
        "activated abilities of <one> can't be activated": _silenced("any"),
        "activated abilities of <one> can't be activated unless they is mana abilities": _silenced("nonmana"),
        "you may activate abilities of <noun> as though that creature had haste": "rule(as_though_haste(A))",
        "<causes> don't cause abilities to trigger": "rule(no_trigger(A))",
        "if <causes> causes a triggered ability of <one> to trigger , that ability triggers a additional time": (
            lambda cause, source: ("rule", ("extra_trigger", in_play(source), cause))
        ),
        "if a [triggered] ability of <one> triggers , (it|that ability) triggers a additional time": lambda source: (
            "rule",
            ("extra_trigger", in_play(source), "any"),
        ),
        "<player> don't lose unspent <kept_mana> as steps and phases end": "rule(keeps_mana(A,B))",
        "players don't lose unspent mana as steps and phases end": "rule(keeps_mana(players,any))",
        "you may spend mana as though it were mana of any color": "rule(any_color(you))",
        "players may spend mana as though it were mana of any color": "rule(any_color(players))",
        "the <quoted> doesn't apply": "rule(no_legend_rule(any))",
        "the <quoted> doesn't apply to <noun>": "rule(no_legend_rule(B))",
        "<player> have no maximum hand size": "inert(hand_size)",
    },
    "clause": {"you and <plural> <noun> gain <keywords> <duration>": _shared_until},
    "by_color": {
        "<ability> if it is <color>": "gift(A,color(B))",
        "<by_color> , [and] <ability> if it is <color>": "and(A,gift(B,color(C)))",
    },
    "kept_mana": {"mana": "any", "<color> mana": "A"},
    "causes": {
        "<one> entering": "enter(A)",
        "<one> dying": "move(A,battlefield,graveyard)",
        "<one> entering or dying": "either(enter(A),move(A,battlefield,graveyard))",
        "<one> entering or leaving the battlefield": "either(enter(A),move(A,battlefield,any))",
        "<one> attacking": "never",
    },
    "price_change": {
        "<generic> less to cast": _cheaper,
        "<generic> more to cast": "A",
        "<generic> less to cast for each <countable>": lambda amount, each: _cheaper(times(amount, each)),
        "<generic> more to cast for each <countable>": times,
    },
}


def _from_zone(match: Any) -> Any:
    return rewrite(match, lambda part: ("from", part[1]) if head(part) == "in" else part)
