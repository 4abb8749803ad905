"""Keyword abilities (702), and the abilities that they stand for.

A keyword is its name, or `stands_for(Keyword, Ability...)` with abilities that are already resolved.
"""

from collections.abc import Callable, Iterator
from typing import Any

from pyrules.cards import subtypes
from pyrules.terms import head, render, split, substitute
from pyrules.wording.logic import conj, draining, only_if, require, words
from pyrules.wording.parser import Builder, Productions, Scanner, build
from pyrules.wording.tokens import Tokens


def _names(text: str) -> list[str]:
    return [name.strip() for name in text.split(",")]


# The encodings know these, or they matter only in combat, in the untap step or in deck building.
_PLAIN = _names(
    "deathtouch, defender, double strike, first strike, flash, flying, haste, hexproof, indestructible, intimidate,"
    "lifelink, reach, shroud, trample, vigilance, banding, flanking, shadow, horsemanship, fear, provoke, split second,"
    "wither, infect, exalted, battle cry, dethrone, menace, skulk, melee, devoid, myriad, mentor, training, enlist,"
    "partner, umbra armor, phasing, plainswalk, islandwalk, swampwalk, mountainwalk, forestwalk, desertwalk, landwalk,"
    "fuse, decayed, ascend, bargain, conspire, friends forever, choose a background, doctor's companion, double team,"
    "hidden agenda, double agenda, assist, space sculptor"
)
_COMBAT_WITH_NUMBER = _names(
    "rampage, bushido, frenzy, annihilator, afflict, mobilize, casualty, land casualty, teamwork, starting intensity"
)
# Optional costs and other ways to cast or play a card, which no step takes.
_OPTIONS = _names(
    "buyback, kicker, multikicker, morph, megamorph, entwine, replicate, evoke, prowl, miracle, overload, dash,"
    "surge, emerge, spectacle, mutate, foretell, cleave, blitz, squad, disguise, plot, freerunning,"
    "offspring, warp, web-slinging, sneak, more than meets the eye, prototype, awaken, splice, gift,"
    "companion, partner with"
)
_FROM_GRAVEYARD = _names("flashback, escape, disturb, harmonize, mayhem, retrace, jump-start, aftermath")

_ENTERS = "triggered(battlefield,true,enter(is(self)),{})"
_AS_ENTERS = "replace(battlefield,true,enter(is(self)),{})"
_DIES = "triggered(battlefield,{},move(is(self),battlefield,graveyard),{})"
_UPKEEP = "triggered(battlefield,{},begin(upkeep,is(you)),{})"
_WHEN_CAST = "triggered(stack,true,cast(any,is(self)),unread(effect))"
_HITS_PLAYER = "triggered(battlefield,{},damage(is(self),player,combat),{})"
_MY_CREATURES = "all(battlefield,and(type(creature),controlled_by(you)))"
_IS_HERE = "some(only(self,in(battlefield)))"
_ELSEWHERE = "unread(anywhere,cast,is(self)),unread(battlefield,state,is(self))"
# These need a scope to mean anything, and a keyword has none.
_MARKERS = {"pronoun", "bearer", "possessor", "the", "those", "they", "new_target", "chosen_type", "that_color"}
_MARKERS |= {"half", "this_spell", "unnamed_self", "defending_player", "enchanted_player", "the_chosen", "the_exiled"}
_PLUS = '"+1/+1"'


def _token(name: str, types: str, colors: str, size: int, more: str = "unchanged") -> str:
    parts = [f"add_type({kind})" for kind in types.split()] + [f'add_subtype("{word}")' for word in name.split()]
    for part in [*parts, f"set_colors({colors})", f"set_power({size})", f"set_toughness({size})"][::-1]:
        more = f"and({part},{more})"
    return f'token("{name}",{more})'


def _carried_by(token: str) -> str:
    return _ENTERS.format(f"seq(create(you,{token},1,untapped),pick(you,1,1,result,attach(self,picked)))")


def _returns_with(kind: str) -> str:
    """The counter goes on as it enters, so a replacement effect is left for that moment."""
    entering = f"until(resolution,once,{_AS_ENTERS.format(f'with_counters({kind},1)')})"
    dying = f"move(and(is(self),non(has_counter({kind}))),battlefield,graveyard)"
    effect = f"seq({entering},enter(self,owners,untapped))"
    return f"triggered(battlefield,true,{dying},{effect})"


_SERVOS = f"create(you,{_token('Servo', 'artifact creature', 'c', 1)},A,untapped)"
_BIGGER = "or(stat(power,gt,total(power,self)),stat(toughness,gt,total(toughness,self)))"
_EXPANSIONS = {
    "changeling": ["defining(all_creature_types)"],
    "prowess": ["triggered(battlefield,true,cast(is(you),non(type(creature))),apply(self,boost(1,1),end_of_turn))"],
    "persist": [_returns_with('"-1/-1"')],
    "undying": [_returns_with(_PLUS)],
    "extort": [
        'triggered(battlefield,true,cast(is(you),any),may_pay(you,mana("{W/B}"),'
        f"{render(draining(('lose_life', 'opponents', 1)))},nothing))"
    ],
    "evolve": [
        f"triggered(battlefield,some(only(it,{_BIGGER})),enter(and(type(creature),controlled_by(you))),"
        f"put_counters(self,{_PLUS},1))"
    ],
    "riot": [_AS_ENTERS.format(f"one_of(with_counters({_PLUS},1),also(apply(it,grant(keyword(haste)),forever)))")],
    "unleash": [_AS_ENTERS.format(f"one_of(with_counters({_PLUS},1),decline)")],
    "sunburst": [
        f"replace(battlefield,true,enter(and(is(self),type(creature))),with_counters({_PLUS},fact(colors_spent,self)))",
        (
            "replace(battlefield,true,enter(and(is(self),non(type(creature)))),"
            'with_counters("charge",fact(colors_spent,self)))'
        ),
    ],
    "ravenous": [
        _AS_ENTERS.format(f"with_counters({_PLUS},x)"),
        "triggered(battlefield,compare(x,ge,5),enter(is(self)),draw(you,1))",
    ],
    "living weapon": [_carried_by(_token("Phyrexian Germ", "creature", "b", 0))],
    "for mirrodin !": [_carried_by(_token("Rebel", "creature", "r", 2))],
    "job select": [_carried_by(_token("Hero", "creature", "c", 1))],
    "living metal": ["static(battlefield,some(only(you,active)),self,and(add_type(artifact),add_type(creature)))"],
    "exploit": [_ENTERS.format("unread(effect)")],
    "soulbond": ["triggered(battlefield,true,enter(and(type(creature),controlled_by(you))),unread(lasting))"],
    "ingest": [_HITS_PLAYER.format("true", "exile_top(that_player,1)")],
    "start your engines !": [
        # The player has one such trigger, however many permanents stand for it (702.179d).
        "triggered(battlefield,and(some(only(you,active)),and(compare(fact(speed,you),lt,4),"
        "compare(fact(speed_rose,you),eq,0))),once_each_turn(lose_life(is(opponents))),"
        "seq(set_fact(speed_rose,you,1),set_fact(speed,you,plus(max(1,fact(speed,you)),1))))"
    ],
    "station": [
        "activated(battlefield,spend(tap,1,all(battlefield,and(non(is(self)),and(non(tapped),and(type(creature),"
        'controlled_by(you)))))),sorcery,put_counters(self,"charge",total(power,paid)))'
    ],
    "increment": ["triggered(battlefield,true,cast(is(you),any),unread(effect))"],
    "compleated": ["unread(anywhere,cast,is(self))"],
    "read ahead": [
        _AS_ENTERS.format("unread(effect)"),
        # Chapters may be skipped for the rest of that turn (702.155a).
        "static(battlefield,some(only(self,entered_this_turn)),self,grant(unread(battlefield,counters,is(self))))",
    ],
    "daybound": ["triggered(battlefield,true,begin(upkeep,any),unread(lasting))"],
    "nightbound": ["triggered(battlefield,true,begin(upkeep,any),unread(lasting))"],
    **{name: [_WHEN_CAST] for name in _names("storm, gravestorm, cascade, demonstrate")},
    **{name: ["unread(anywhere,cast,is(self))"] for name in _names("convoke, delve, improvise")},
    **{name: ["unread(stack,move,is(self))"] for name in _names("rebound, cipher, epic, paradigm")},
    "haunt": ["triggered(anywhere,true,move(is(self),any,graveyard),unread(lasting))"],
    "undaunted": ["rule(stack,true,cost_change(any,is(self),minus(0,count(opponents))))"],
}
_WITH_NUMBER = {
    "fading": [
        _AS_ENTERS.format('with_counters("fade",A)'),
        _UPKEEP.format(
            "true", 'if(some(only(self,has_counter("fade"))),remove_counters(self,"fade",1),sacrifice(self))'
        ),
    ],
    "vanishing": [
        _AS_ENTERS.format('with_counters("time",A)'),
        _UPKEEP.format('some(only(self,has_counter("time")))', 'remove_counters(self,"time",1)'),
        'triggered(battlefield,true,remove_counters(and(is(self),non(has_counter("time"))),"time"),sacrifice(self))',
    ],
    "modular": [
        _AS_ENTERS.format(f"with_counters({_PLUS},A)"),
        _DIES.format(
            "true",
            "target(1,1,1,all(battlefield,and(type(artifact),type(creature))),"
            f"may(you,put_counters(target(1),{_PLUS},counters({_PLUS},self))))",
        ),
    ],
    "graft": [
        _AS_ENTERS.format(f"with_counters({_PLUS},A)"),
        f"triggered(battlefield,some(only(self,has_counter({_PLUS}))),enter(and(non(is(self)),type(creature))),"
        f"may(you,seq(remove_counters(self,{_PLUS},1),put_counters(it,{_PLUS},1))))",
    ],
    "bloodthirst": [
        f"replace(battlefield,some(only(opponents,damaged_by(players))),enter(is(self)),with_counters({_PLUS},A))"
    ],
    "fabricate": [_ENTERS.format(f"if({_IS_HERE},choose(you,put_counters(self,{_PLUS},A),{_SERVOS}),{_SERVOS})")],
    "afterlife": [
        _DIES.format(
            "true", f"create(you,{_token('Spirit', 'creature', 'or(w,b)', 1, 'grant(keyword(flying))')},A,untapped)"
        )
    ],
    "soulshift": [
        _DIES.format(
            "true",
            'target(1,1,1,all(graveyard,and(subtype("Spirit"),and(stat(mana_value,le,A),owned_by(you)))),'
            "may(you,move(target(1),hand)))",
        )
    ],
    "renown": [
        _HITS_PLAYER.format(
            "none(only(self,flag(renowned)))", f"seq(put_counters(self,{_PLUS},A),set_fact(renowned,self,1))"
        )
    ],
    "poisonous": [_HITS_PLAYER.format("true", 'put_counters(that_player,"poison",A)')],
    "absorb": ["replace(battlefield,true,damage(any,is(self),any),prevent(A))"],
    "firebending": ["triggered(battlefield,true,never,add(you,of(r,A),any))"],
    "crew": [
        "activated(battlefield,unread(cost),any,apply(self,and(add_type(artifact),add_type(creature)),end_of_turn))"
    ],
    "saddle": ["activated(battlefield,unread(cost),sorcery,unread(lasting))"],
    "ripple": [_WHEN_CAST],
    **{name: [_AS_ENTERS.format("unread(effect)")] for name in _names("devour, amplify, tribute")},
    "hideaway": [_ENTERS.format("unread(effect)")],
    "backup": [_ENTERS.format("seq(unread(lasting),unread(target))")],
}
_DISCARD = "and(A,spend(discard,1,self))"
_EXILE = "and(A,spend(exile,1,self))"
_EQUIP = "activated(battlefield,A,sorcery,target(1,1,1,{},attach(self,target(1))))"
_WITH_COST = {
    "equip": [_EQUIP.format(_MY_CREATURES)],
    "fortify": [_EQUIP.format("all(battlefield,and(type(land),controlled_by(you)))")],
    "reconfigure": [
        _EQUIP.format("all(battlefield,and(non(is(self)),and(type(creature),controlled_by(you))))"),
        "activated(battlefield,A,sorcery,unread(lasting))",
        "static(battlefield,some(attached),self,and(remove_type(creature),clear_subtypes(creature)))",
    ],
    "cycling": [f"activated(hand,{_DISCARD},any,draw(you,1))"],
    "ward": [
        "triggered(battlefield,true,targeted(is(self),is(opponents)),"
        "may_pay(controller(event_source),A,nothing,counter(event_source,graveyard)))"
    ],
    "level up": ['activated(battlefield,A,sorcery,put_counters(self,"level",1))'],
    "outlast": [f"activated(battlefield,and(A,tap_self),sorcery,put_counters(self,{_PLUS},1))"],
    "scavenge": [
        f"activated(graveyard,{_EXILE},sorcery,target(1,1,1,all(battlefield,type(creature)),"
        f"put_counters(target(1),{_PLUS},total(power,self))))"
    ],
    "unearth": ["activated(graveyard,A,sorcery,seq(enter(self,you,untapped),unread(lasting)))"],
    **{
        name: [f"activated(graveyard,{_EXILE},sorcery,unread(effect))"] for name in _names("embalm, eternalize, encore")
    },
    "transmute": [f"activated(hand,{_DISCARD},sorcery,unread(effect))"],
    "transfigure": ["activated(battlefield,and(A,spend(sacrifice,1,self)),sorcery,unread(effect))"],
    "ninjutsu": ["activated(hand,and(A,unread(cost)),any,unread(effect))"],
    "commander ninjutsu": ["activated(anywhere,and(A,unread(cost)),any,unread(effect))"],
    "aura swap": ["activated(battlefield,A,any,unread(effect))"],
    "specialize": ["activated(battlefield,and(A,unread(cost)),sorcery,unread(lasting))"],
    "echo": [_UPKEEP.format("true", "unread(effect)")],
    "madness": ["replace(hand,true,discard(any,is(self)),unread(effect))"],
    "recover": [
        "triggered(graveyard,true,move(and(type(creature),owned_by(you)),battlefield,graveyard),unread(effect))"
    ],
}


def _constant(name: str) -> str:
    return "_".join(name.replace("-", " ").replace("'", "").replace("!", "").split())


def _standing_for(name: str, abilities: list[str]) -> Callable[..., Any]:
    def entry(*values: Any) -> Any:
        payer = ("controller", "event_source") if name == "ward" else "you"
        require(words(("values", *values)).isdisjoint(_MARKERS))
        values = tuple(substitute(value, {"payer": payer}) for value in values)
        return ("stands_for", _constant(name), *[build(ability, *values) for ability in abilities])

    return entry


def _equip(quality: Any, cost: Any) -> Any:
    match = conj(_quality(quality), ("controlled_by", "you"))
    return build(
        f"stands_for(equip,{_EQUIP.format('B')})", substitute(cost, {"payer": "you"}), ("all", "battlefield", match)
    )


def _typecycling(tokens: Tokens, start: int) -> Iterator[tuple[int, Any]]:
    word = tokens[start].raw
    if word.endswith("cycling") and word != "cycling" and word != "Cycling":
        kind = word.removesuffix("cycling")
        if kind.capitalize() in subtypes.LAND_TYPES | subtypes.CREATURE_TYPES | {"Land"}:
            yield start + 1, ("type", "land") if kind.lower() == "land" else ("subtype", f'"{kind.capitalize()}"')


def _cycling_for(match: Any, cost: Any) -> Any:
    search = "seq(pick(you,0,1,all(library,and(B,owned_by(you))),move(picked,hand)),shuffle(you))"
    return build(
        f"stands_for(cycling,activated(hand,{_DISCARD},any,{search}))", substitute(cost, {"payer": "you"}), match
    )


def _cumulative_upkeep(cost: Any) -> Any:
    """Only a cost that the vocabulary can multiply by the age counters is read."""
    payment: Any = ("unread", "effect")
    if head(cost) == "pay_life":
        life = ("pay_life", ("times", cost[1], ("counters", '"age"', "self")))
        payment = ("may_pay", "you", life, "nothing", ("sacrifice", "self"))
    return build(
        f"""stands_for(cumulative_upkeep,{_UPKEEP.format(_IS_HERE, 'seq(put_counters(self,"age",1),A)')})""", payment
    )


def _protection(name: str) -> Builder:
    return lambda qualities: conj(*[("stands_for", (name, entry[1])) for entry in split("and", qualities)])


def _quality(match: Any) -> Any:
    require(words(match).isdisjoint(_MARKERS))
    return conj("any", *[part for part in split("and", match) if part != "source"])


def _enchant(match: Any) -> Any:
    """The encodings attach Auras only to permanents and players."""
    elsewhere = f",{_ELSEWHERE}" if "in" in words(match) else ""
    return build(f"stands_for(enchant(A){elsewhere})", match)


def _keyword_names() -> dict[str, Builder]:
    names = [
        "bestow",
        "impending",
        *_PLAIN,
        *_COMBAT_WITH_NUMBER,
        *_OPTIONS,
        *_FROM_GRAVEYARD,
        *_EXPANSIONS,
        *_WITH_NUMBER,
        *_WITH_COST,
    ]
    return {_template(name): _constant(name) for name in names}


def _template(name: str) -> str:
    return f"({name})"


def expand(entry: Any) -> list[Any]:
    """The abilities for one keyword."""
    return [("keyword", entry)] if isinstance(entry, str) else [("keyword", entry[1]), *entry[2:]]


def _rest_of_line(tokens: Tokens, start: int) -> Iterator[tuple[int, Any]]:
    """A cost or the like that need not be read: it starts with a symbol, a dash or a number."""
    if tokens[start].word[0] in "{—0123456789x":
        yield len(tokens), "any"


SCANNERS: dict[str, Scanner] = {"typecycling": _typecycling, "parameters": _rest_of_line}
_AGEING_FOR_MANA = _UPKEEP.format(
    _IS_HERE, 'seq(put_counters(self,"age",1),choose(you,add(you,of(A,counters("age",self)),any),sacrifice(self)))'
)
_GIVES_BACK = "triggered(battlefield,true,move(is(self),battlefield,any),enter(exiled_with,owners,untapped))"
_SUSPENDED = [
    'triggered(exile,some(only(self,has_counter("time"))),begin(upkeep,is(you)),unread(effect))',
    "triggered(exile,true,unread(counters),unread(effect))",
]
_AFFINITY = (
    "stands_for(affinity,rule(stack,true,cost_change(any,is(self),"
    "minus(0,count(all(battlefield,and(A,controlled_by(you))))))))"
)
# No step promises a gift, but a state may say that one was, and not to whom (702.174b).
GIFT_PROMISED = "some(only(self,flag(gift_promised)))"
_GIFT = f"triggered(battlefield,{GIFT_PROMISED},enter(is(self)),unread(effect))"
_BESTOWED = "static(battlefield,some(attached),self,unread(types))"
# Time counters do something only if the impending cost was paid.
_IMPENDING = [
    'static(battlefield,some(only(self,has_counter("time"))),self,unread(types))',
    'triggered(battlefield,some(only(self,has_counter("time"))),begin(end,is(you)),unread(effect))',
]
_ONLY_FROM_GRAVEYARD = "rule(anywhere,true,cant(cast(any,and(is(self),non(from(graveyard))))))"
_GRAVEYARD_CAST = ["unread(graveyard,cast,is(self))"]
OTHER_PROTECTION = (
    "stands_for(other_protection,unread(battlefield,damage,is(self)),unread(battlefield,target,is(self)))"
)
_OPTION = ["inert(casting_option)"]

PRODUCTIONS: Productions = {
    "plain_keyword": _keyword_names(),
    "keywords": {"<keyword>": "A", "<keywords> (,|;|and|, and) <keyword>": conj},
    "keyword": {
        **{_template(name): _constant(name) for name in _PLAIN},
        **{f"{_template(name)} <numeral>": _constant(name) for name in _COMBAT_WITH_NUMBER},
        **{_template(name): _standing_for(name, abilities) for name, abilities in _EXPANSIONS.items()},
        **{f"{_template(name)} <number>": _standing_for(name, terms) for name, terms in _WITH_NUMBER.items()},
        **{f"{_template(name)} <keyword_cost>": _standing_for(name, terms) for name, terms in _WITH_COST.items()},
        **{f"{_template(name)} <parameters>": _standing_for(name, _OPTION) for name in _OPTIONS},
        **{f"{_template(name)} <parameters>": _standing_for(name, _GRAVEYARD_CAST) for name in _FROM_GRAVEYARD},
        **{_template(name): _standing_for(name, _GRAVEYARD_CAST) for name in _FROM_GRAVEYARD},
        "(aftermath)": _standing_for("aftermath", [*_GRAVEYARD_CAST, _ONLY_FROM_GRAVEYARD]),
        "escalate <parameters>": "stands_for(escalate,unread(anywhere,cast,is(self)))",
        "bestow <parameters>": _standing_for("bestow", [_BESTOWED]),
        "impending <parameters>": _standing_for("impending", [*_OPTION, *_IMPENDING]),
        "totem armor": "umbra_armor",
        "(legendary|nonbasic|snow) (landwalk|swampwalk|forestwalk)": "landwalk",
        "trample over planeswalkers": "trample",
        "bands with other <noun>": "banding",
        "vanishing": _standing_for("vanishing", _WITH_NUMBER["vanishing"][1:]),
        "partner <parameters>": "partner",
        "partner with <any_words>": _standing_for("partner", [_ENTERS.format("seq(unread(effect),unread(target))")]),
        "(splice onto|emerge from) <any_words>": "stands_for(casting_option,inert(casting_option))",
        "gift a <any_words>": _standing_for("gift", [*_OPTION, _GIFT]),
        "<kind> offering": "stands_for(offering,inert(casting_option))",
        "suspend <parameters>": _standing_for("suspend", _SUSPENDED),
        "craft with <any_words>": _standing_for(
            "craft", ["activated(battlefield,unread(cost),sorcery,unread(effect))"]
        ),
        "champion <any_words>": _standing_for("champion", [_ENTERS.format("unread(lasting)"), _GIVES_BACK]),
        "devour <any_words>": _standing_for("devour", _WITH_NUMBER["devour"]),
        "modular — sunburst": _standing_for("modular", [_EXPANSIONS["sunburst"][0], _WITH_NUMBER["modular"][1]]),
        "reinforce <numeral> <keyword_cost>": (
            "stands_for(reinforce,activated(hand,and(B,spend(discard,1,self)),any,"
            f"target(1,1,1,all(battlefield,type(creature)),put_counters(target(1),{_PLUS},A))))"
        ),
        "cumulative upkeep <keyword_cost>": _cumulative_upkeep,
        "cumulative upkeep <mana_cost> or <mana_cost>": lambda *_: _cumulative_upkeep(("unread", "cost")),
        "bloodthirst x": _standing_for("bloodthirst", [_AS_ENTERS.format("unread(effect)")]),
        "mobilize x , where <any_words>": "mobilize",
        "firebending x , where <any_words>": "stands_for(firebending,triggered(battlefield,true,never,unread(mana)))",
        "cumulative upkeep — add <mana_symbol>": _standing_for("cumulative upkeep", [_AGEING_FOR_MANA]),
        "equip <equipped> <keyword_cost>": _equip,
        "<typecycling> <keyword_cost>": _cycling_for,
        "basic landcycling <keyword_cost>": lambda cost: _cycling_for(build("and(supertype(basic),type(land))"), cost),
        "artifact landcycling <keyword_cost>": lambda cost: _cycling_for(build("and(type(artifact),type(land))"), cost),
        "equip <mana_cost> or <mana_cost>": lambda *_: _equip(("type", "creature"), ("unread", "cost")),
        "affinity for <noun>": lambda match: build(_AFFINITY, _quality(match)),
        "enchant creature card in a graveyard": (
            "stands_for(enchant(type(creature)),unread(anywhere,cast,is(self)),unread(anywhere,enter,is(self)))"
        ),
        "enchant creature <any_words>": f"stands_for(enchant(type(creature)),{_ELSEWHERE})",
        "equip <unread_quality> <mana_cost>": (
            "stands_for(equip,activated(battlefield,mana(B),sorcery,seq(unread(lasting),unread(target))))"
        ),
        "protection from <unread_quality> [and from <unread_quality>]": OTHER_PROTECTION,
        "toxic <number>": "stands_for(toxic(A))",
        "dredge <number>": "stands_for(dredge(A))",
        "protection <qualities>": _protection("protection"),
        "hexproof <qualities>": _protection("hexproof_from"),
        "enchant <enchantable>": _enchant,
    },
    "keyword_cost": {"<mana_cost>": "mana(A)", "— <costs>": "A", "— <any_words>": "unread(cost)"},
    "equipped": {"<noun>": lambda match: match if "type" in words(match) else conj(match, ("type", "creature"))},
    "enchantable": {"<noun>": _quality, "player": "player", "opponent": "is(opponents)"},
    "qualities": {"from <quality>": "quality(A)", "<qualities> (and|,|, and) from <quality>": "and(A,quality(B))"},
    "quality": {
        "<adjective>": "A",
        "<noun>": _quality,
        "everything": "any",
        "(all colors|each color)": "non(colorless)",
        "the chosen color": "chosen(color)",
        "the chosen player": "controlled_by(chosen_player)",
        "each of your opponents": "controlled_by(opponents)",
        "mana value <comparison>": lambda test: only_if(isinstance(test[2], int), ("stat", "mana_value", *test[1:])),
    },
}
