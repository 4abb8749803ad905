"""One-shot effects, and the sentences that join them.

A verb phrase leaves its doer as `subject`, which `by(Ref, Effect)` binds. A sentence that builds on the one before
yields a link, such as `if_done(Effect)`, which `sentences.py` folds in.
"""

from collections.abc import Callable
from typing import Any

from pyrules.terms import head, split, substitute, subterms
from pyrules.wording.logic import conj, everything, narrow, negate, only_if, require, rewrite, seq, times, words
from pyrules.wording.mana import scale
from pyrules.wording.parser import Builder, Productions, build

_AMOUNT_AT = {
    "damage": 3, "gain_life": 2, "lose_life": 2, "draw": 2, "mill": 2, "exile_top": 2, "create": 3,
    "put_counters": 3, "remove_counters": 3,
}  # fmt: skip
_BACK_REFERENCES = {"pronoun", "bearer", "possessor", "they", "the", "the_chosen", "those", "new_target"}
_CHANGEABLE = {"hand_size", "life", "library_size", "graveyard_size"}
_OF_THE_DOER = frozenset({"possessor", "they", "the"})
_CLUE = build('create(subject,predefined("Clue"),1,untapped)')
_MAX_REPEATS = 10


def _for_each(effect: Any, quantity: Any) -> Any:
    name = head(effect)
    if name == "one_by_one":
        require("subject" not in words(quantity))
        return ("repeat", quantity, effect[1])
    if name in ("by", "told"):
        return (*effect[:-1], _for_each(effect[-1], quantity))
    if name == "add":
        return (name, effect[1], scale(effect[2], quantity), effect[3])
    if name == "move" and head(effect[1]) == "some_of" and effect[1][1:3] == (1, 1):
        return (name, ("some_of", quantity, quantity, effect[1][3]), effect[2])
    if name == "pay" and effect[1] == ("pay_life", 1):
        return (name, ("pay_life", quantity))
    require(name in _AMOUNT_AT)
    index = _AMOUNT_AT[name]
    return (*effect[:index], times(effect[index], quantity), *effect[index + 1 :])


def _for_each_first(quantity: Any, effect: Any) -> Any:
    require(quantity == "prevented" or not words(effect) & _BACK_REFERENCES)
    return _for_each(effect, quantity)


def _then(first: Any, second: Any) -> Any:
    """After "you may" or "they", a bare verb goes on with that phrase."""
    last = split("seq", first)[-1]
    is_they = head(last) == "by" and (
        last[1] == ("the", "player") or (head(last[1]) == "new_target" and last[1][2] != 1)
    )
    is_open = is_they or (head(last) == "by" and head(split("seq", last[2])[-1]) == "may")
    require(not is_open or head(second) != "told")
    return ("seq", first, second)


def _and(first: Any, second: Any) -> Any:
    require(head(split("seq", first)[-1]) != "may")
    return ("seq", first, second)


def where(term: Any, quantity: Any) -> Any:
    """X is fixed once, so it cannot be measured again after the effect has changed what it measures."""
    # Both halves of a boost are read at one time.
    whole = rewrite(term, lambda part: ("boost", "x") if head(part) == "boost" and "x" in words(part) else part)
    uses = [part for part in subterms(whole) if isinstance(part, tuple) and "x" in part[1:]]
    require(uses)
    if len(uses) > 1:
        require(not words(quantity) & _CHANGEABLE)
        require("count" not in words(quantity) or not words(term) & {"create", "move", "sacrifice", "destroy"})
    require("new_target" not in words(quantity) or list(subterms(term)).count("x") == 1)
    if head(quantity) == "minus" or (head(quantity) in ("total", "greatest") and quantity[1] in ("power", "life")):
        # A boost or a sum keeps its sign, but X is never negative (107.1b).
        floored: Any = {"x": ("max", 0, quantity)}
        term = rewrite(term, lambda part: substitute(part, floored) if head(part) in ("boost", "plus") else part)
    return substitute(term, {"x": quantity})


def _where_once(effect: Any, quantity: Any) -> Any:
    """Marks an X that several instructions share, so that it is measured for the first of them."""
    done = where(effect, quantity)
    is_shared = "seq" in words(effect) and list(subterms(effect)).count("x") > 1
    return ("sharing_x", substitute(done, {quantity: ("shared_x", quantity)})) if is_shared else done


def rounded(direction: str) -> Callable[[Any], Any]:
    def round_halves(term: Any) -> Any:
        require("half" in words(term))
        return rewrite(term, lambda part: (f"half_{direction}", part[1]) if head(part) == "half" else part)

    return round_halves


def _lasting(duration: Any, effect: Any) -> Any:
    require(words(effect) & {"unsaid", "needs_duration"})
    return substitute(effect, {"unsaid": duration, "needs_duration": duration})


def _create(tokens: Any) -> Any:
    made = [("create", "subject", *part[1:]) for part in split("and", tokens)]
    return made[0] if len(made) == 1 else ("at_once", conj(*made))


def _put(counters: Any, ref: Any) -> Any:
    return ("upon", ref, ("jointly", *[("put_counters", "object", *part[1:]) for part in split("and", counters)]))


def _put_some(counters: Any, ref: Any) -> Any:
    if head(ref) == "new_target":
        counters = substitute(counters, {"possessor": "earlier_possessor"})
    return ("put_counters", ref, *counters[1:]) if head(counters) != "and" else _put(counters, ref)


def _own(zone: str, action: str) -> Builder:
    """Players sacrifice and discard only what is theirs."""
    tie = "controlled_by" if zone == "battlefield" else "owned_by"

    def effect(ref: Any) -> Any:
        if head(ref) == "some_of":
            return (action, (*ref[:3], narrow(ref[3], (tie, "picker"))))
        return (action, narrow(ref, (tie, "subject")) if head(ref) == "all" and tie not in words(ref) else ref)

    return effect


def _in(zone: str, match: Any) -> Any:
    return everything(conj(match, ("in", zone), ("owned_by", "picker")))


def _their_hand(match: Any) -> Any:
    return everything(conj(match, ("in", "hand"), ("owned_by", ("the", "player"))))


def _search(bounds: Any, match: Any) -> Any:
    # A search for a card with a stated quality may fail to find (701.23b).
    return ("some_of", bounds[1] if match == "card" else 0, bounds[2], _in("library", match))


def _send(ref: Any, destination: Any) -> Any:
    return substitute(destination, {"moved": ref})


def _with_you(player: Any, action: Any) -> Any:
    """At once, or in turn order (101.4). An action with choices of its own is taken by one, then the other."""
    is_plain = head(action) in ("draw", "mill", "gain_life", "lose_life", "create", "one_by_one")
    if is_plain and words(action).isdisjoint(_OF_THE_DOER):
        return ("by", ("both", "you", player), action)
    return ("seq", ("by", "you", action), ("by", player, action))


def _two_ways(match: Any, destination: Any, place: Any) -> Any:
    """With one card found, it takes the first way."""
    search = _search(("bounds", 1, 1), match)
    # A first card that was kept off the battlefield is still in the library, and is not the second.
    is_kept_out = (
        "and",
        ("some", "object"),
        ("compare", ("count", substitute(search[3], {"picker": "subject"})), "ge", 2),
    )
    second = ("if", ("or", ("some", "the_result"), is_kept_out), ("move", search, place), "nothing")
    return ("upon", search, ("seq", _send("object", destination), second))


def _one_of_each(first: Any, second: Any, destination: Any) -> Any:
    """Both go at once. Until then the first waits in `result`, on top of the library that is about to be shuffled."""
    one = ("bounds", 1, 1)
    other = _search(one, conj(second, ("non", ("is", "the_result"))))
    return (
        "seq",
        ("move", _search(one, first), "top"),
        ("upon", other, _send(("both", "the_result", "object"), destination)),
    )


def _of_one_type(destination: Any) -> Any:
    """A single card need not have a land type."""
    basic = build("and(supertype(basic),type(land))")
    two = _search(("bounds", 0, 2), conj(basic, ("chosen", "land_type")))
    return (
        "choose",
        "you",
        ("naming", "land_type", _send(two, destination)),
        _send(_search(("bounds", 0, 1), basic), destination),
    )


def _damage(parts: Any) -> Any:
    dealt = [("damage", "subject", *part[1:]) for part in split("and", parts)]
    return dealt[0] if len(dealt) == 1 else ("at_once", conj(*dealt))


def _attach(attachment: Any, host: Any) -> Any:
    """Of several hosts, `attach` offers only those that it may be attached to (608.2d)."""
    return ("attach", attachment, host[3] if host[:3] == ("some_of", 1, 1) else host)


def _own_size(quantity: Any) -> Any:
    return substitute(quantity, {"possessor": "subject", "bearer": "subject"})


def _any_protection(duration: Any) -> Any:
    options: list[Any] = [
        ("affect", "subject", ("grant", ("keyword", ("protection", ("color", color)))), duration) for color in "wubrg"
    ]
    *rest, effect = options
    for option in reversed(rest):
        effect = ("choose", "you", option, effect)
    return effect


def _fight(other: Any) -> Any:
    return ("upon", ("rival", other), build(_FIGHT))


_FIGHT = (
    "if(and(some(only(subject,and(in(battlefield),type(creature)))),some(only(object,and(in(battlefield),"
    "type(creature))))),together(damage(subject,object,total(power,subject)),"
    "damage(object,subject,total(power,object))),nothing)"
)
_ARMY = 'all(battlefield,and(subtype("Army"),and(type(creature),controlled_by(you))))'

PRODUCTIONS: Productions = {
    "sentence": {
        "you gain life equal to the [total] life lost this way": "drained",
        "(it|they|that token|the token) [each] have <abilities>": "token_text(A)",
        "[then] <statement>": "A",
        "if (you|they|the player|that player) do , <statement>": "if_done(A)",
        "if (you|they|the player|that player) don't , <statement>": "if_not_done(A)",
        "if (you|they|the player|that player) can't , <statement>": "if_impossible(A)",
        "otherwise , <statement>": "otherwise(A)",
        "(it|they|that creature|a creature destroyed this way|creatures destroyed this way) can't be regenerated": (
            "no_regeneration"
        ),
        "(it|they|~) is still [a] <kind>": "still_its_types",
        (
            "if that spell is countered this way , <countered_to> instead of "
            "(putting it into its owner's|into that player's) graveyard"
        ): ("countered_to(A)"),
        "[then] put (the rest|the other) <place>": "the_rest(A)",
        "(activate|activate this ability) only <limits>": "limited(A)",
        "(activate|activate this ability) only <any_words>": "limited(unread(limit))",
        "activate no more than <any_words>": "limited(unread(limit))",
        "(any player|only) <any_words> this ability [but only as a sorcery]": "limited(unread(limit))",
        "this ability costs <any_words>": "repriced",
        "this ability triggers only once each turn": "triggers_once",
    },
    "countered_to": {
        "exile it": "exile",
        "put it <place>": "A",
        "put that card on your choice of the top or bottom of its owner's library": "or(top,bottom)",
    },
    "statement": {
        (
            "each player discards their hand , then draws cards equal to "
            "the greatest number of cards a player discarded this way"
        ): (
            "seq(set_fact(greatest_hand,you,greatest(hand_size,players)),"
            "seq(discard(all(hand,any)),draw(players,fact(greatest_hand,you))))"
        ),
        "each player reveals the top card of their library": "told(look(players,1))",
        "<effects> , each rounded up": rounded("up"),
        "<effects> , each rounded down": rounded("down"),
        "if damage is prevented this way , <effects>": lambda effect: only_if(
            "that" in words(effect), substitute(effect, {"that": "prevented"})
        ),
        "<effects>": "A",
        "<effects> [,] where x is <quantity>": _where_once,
        "<effects> , where x is <quantity> , rounded up": lambda done, x: _where_once(done, rounded("up")(x)),
        "<effects> , where x is <quantity> , rounded down": lambda done, x: _where_once(done, rounded("down")(x)),
        "<duration> , <statement>": _lasting,
        "if <any_condition> , <statement>": "if(A,B,nothing)",
        "<clause> if <any_condition>": "if_after(A,B)",
        "<clause> unless <condition>": lambda effect, condition: ("if_after", effect, negate(condition)),
        "<clause> unless <player> <costs>": "unless_paid(A,B,C)",
        "<effects> , then if <any_condition> , <effects>": "seq(A,if(B,C,nothing))",
        "for each <countable> , <clause>": _for_each_first,
        "for each <countable> , add <yields> and you gain <life>": lambda each, made, life: only_if(
            "new_target" not in words(each),
            seq(("add", "you", scale(made, each), "any"), ("gain_life", "you", times(life, each))),
        ),
        "at the beginning of <next_step> , <effects>": "delayed(A,B)",
        "<clause> at the beginning of <next_step>": "delayed(B,A)",
        "<trigger> this turn , <effects>": "watching(unlimited,end_of_turn,A,B)",
        "<trigger> , <effects>": lambda trigger, effect: ("watching", "unlimited", "needs_duration", trigger, effect),
    },
    "next_step": {
        "the next <step>": "begin(A,any)",
        "your next <step>": "begin(A,is(you))",
        "the next turn's upkeep": "begin(upkeep,any)",
    },
    "duration": {
        "(until end of turn|this turn|until the end of turn)": "end_of_turn",
        "until your next turn": "your_next_turn",
        "until the end of your next turn": "end_of_your_next_turn",
        "until your next end step": "your_next_end_step",
        "until your next upkeep": "your_next_upkeep",
        "(until end of combat|this combat)": "end_of_combat",
        "for as long as ~ remains on the battlefield": "while_source",
        "for the rest of the game": "forever",
    },
    "effects": {"<clause>": "A", "<effects> (and|, and|, then|,|and then) <clause>": _then},
    "clause": {
        "you may cast <noun> this turn as though they had flash": lambda match: only_if(
            match == "spell", build("leaving(end_of_turn,unlimited,rule(flash(is(you),any)))")
        ),
        "the owner of <thing> <actions>": "by(owner(A),B)",
        "a player of your choice <actions>": "upon(some_of(1,1,players),by(object,A))",
        "<command> <action>": "told(B)",
        "<player> <actions>": "by(A,B)",
        "you <bare_actions>": "by(you,A)",
        "<bounds> target <either_side> each <bare_actions>": lambda bounds, players, done: only_if(
            words(done).isdisjoint({"total", "the", "may", "that"}), ("by", ("new_target", *bounds[1:], players), done)
        ),
        "they <bare_actions>": "by(the(player),A)",
        "you and <player> each <action>": _with_you,
        "<thing> <deeds>": "by(A,B)",
        "<affected> <timed_changes>": "by(A,B)",
        "<whose> life total become [equal to] <quantity>": "set_life(A,B)",
        "<player> 's life total become half their starting life total , rounded down": (
            "set_life(A,half_down(starting_life))"
        ),
        "it becomes equal to your starting life total": "set_life(you,starting_life)",
        "<rule> <duration>": "leaving(B,unlimited,A)",
        "<rule>": "leaving(needs_duration,unlimited,A)",
    },
    "repeats": {"twice": "2", "<number> times": lambda number: only_if(number <= _MAX_REPEATS, number)},
    "either_side": {"player": "players", "opponent": "opponents"},
    "timed_changes": {
        "become the basic land type of your choice <duration>": (
            "naming(land_type,affect(subject,and(set_land_type,add_chosen(land_type)),A))"
        ),
        "become the <bare> color of your choice <duration>": "naming(color,affect(subject,set_colors(chosen),B))",
        "gain protection from the color of your choice <duration>": _any_protection,
        "gain protection from colorless or from the color of your choice <duration>": lambda duration: (
            "choose",
            "you",
            build("affect(subject,grant(keyword(protection(colorless))),A)", duration),
            _any_protection(duration),
        ),
        "<changes>": "affect(subject,A,unsaid)",
        "<changes> <duration>": "affect(subject,A,B)",
        "<changes> <duration> for each <countable>": lambda change, duration, each: only_if(
            head(change) == "boost",
            ("affect", "subject", ("boost", times(change[1], each), times(change[2], each)), duration),
        ),
        "<changes> <duration> and <changes> <duration>": "seq(affect(subject,A,B),affect(subject,C,D))",
        "<changes> <duration> and <deeds>": "seq(affect(subject,A,B),C)",
        "gain your choice of <ability> or <ability> <duration>": "choose(you,affect(subject,A,C),affect(subject,B,C))",
    },
    "actions": {"<action>": "A", "<actions> (and|, and|, then|,) <inflected> <action>": lambda a, _, b: _and(a, b)},
    "bare_actions": {
        "<action>": "A",
        "<bare_actions> (and|, and|, then|,) <bare> <action>": lambda a, _, b: _and(a, b),
    },
    "action": {
        "<verb_phrase>": "A",
        "<verb_phrase> for each <countable>": _for_each,
        "<action> , rounded up": rounded("up"),
        "<action> , rounded down": rounded("down"),
        "may <bare_actions>": "may(subject,A)",
        "may <verb_phrase> or <verb_phrase>": "may(subject,choose(subject,A,B))",
        "may have <player> <bare_actions>": "may(subject,by(A,B))",
        "may have <thing> <deeds>": "may(subject,by(A,B))",
        "may have <affected> <timed_changes>": "may(subject,by(A,B))",
        "may play <playable> <play_span>": "leaving(B,unlimited,rule(may_play(subject,A)))",
        "may cast <playable> <play_span>": "leaving(B,unlimited,rule(may_cast(subject,A)))",
        "may play <playable>": "leaving(needs_duration,unlimited,rule(may_play(subject,A)))",
        "may cast <playable>": "leaving(needs_duration,unlimited,rule(may_cast(subject,A)))",
    },
    "playable": {
        "<thing>": lambda ref: only_if(ref != "self", ref),
        "the card they exiled this way": "only_theirs",
        "cards exiled this way": "the_result",
    },
    "play_span": {"<duration>": "A", "for as long as (it|they|that card) remain exiled": "forever"},
    "deeds": {
        "deal <damages>": _damage,
        "deal <damages> , rounded up": lambda parts: rounded("up")(_damage(parts)),
        "deal <damages> for each <countable>": lambda parts, each: _for_each(_damage(parts), each),
        "deal <count> damage": "damage(subject,the(recipient),A)",
        "fight <thing>": _fight,
    },
    "damages": {"<damage>": "A", "<damage> and <damage>": "and(A,B)"},
    "damage": {
        "<count> damage to <recipients>": "dealt(B,A)",
        "damage equal to <quantity> to <recipients>": lambda amount, to: ("dealt", to, _own_size(amount)),
        "damage to <recipients> equal to <quantity>": lambda to, amount: (
            "dealt",
            to,
            _own_size(amount) if to == "subject" else amount,
        ),
    },
    "cards": {
        "that many cards minus <number>": "max(0,minus(that,A))",
        "<count> [additional|more] card": "A",
        "[a number of] cards equal to <quantity>": "A",
        "that many cards plus <number>": "plus(that,A)",
    },
    "life": {
        "<count> life": "A",
        "[a amount of] life equal to <quantity>": "A",
        "that much life plus <number>": "plus(that,A)",
        "half (your|their) life": "half(total(life,subject))",
        "no life": "0",
    },
    "top_cards": {"the top card": "1", "the top <numeral> card": "A", "<count> card from the top": "A"},
    "counters": {
        "a additional <numeral> <counter_kind>": "given(B,A)",
        "<count> [additional] <counter_kind>": "given(B,A)",
        "another <counter_kind>": "given(A,1)",
        "a number of [additional] <counter_kind> equal to <quantity>": "given(A,B)",
        "<counters> (and|,|, and) <count> <counter_kind>": "and(A,given(C,B))",
    },
    "all_tokens": {"<tokens>": "A", "<all_tokens> (and|,|, and) <tokens>": conj},
    "place": {
        "on the bottom of that player's library": "bottom",
        "(to|into) (your|their|its owner's|their owner's|that player's) hand": "hand",
        "into (your|their|its owner's|their owner's|that player's) graveyard": "graveyard",
        (
            "on top [of your library|of their library|of its owner's library|of their owner's library] [in any order]"
        ): "top",
        (
            "on the bottom [of your library|of their library|of its owner's library|of "
            "their owner's library] [in any order|in a random order]"
        ): ("bottom"),
        "into exile": "exile",
    },
    "destination": {
        "<place>": "move(moved,A)",
        "(to|onto) the battlefield": "enter(moved,subject,untapped)",
        "(to|onto) the battlefield tapped": "enter(moved,subject,tapped)",
        "(to|onto) the battlefield <control>": "enter(moved,A,untapped)",
        "(to|onto) the battlefield tapped <control>": "enter(moved,A,tapped)",
        "(to|onto) the battlefield <control> tapped": "enter(moved,A,tapped)",
    },
    "control": {"under your control": "you", "under (its|their|~'s) owner's control": "owners"},
    "sought": {
        "a <noun>": lambda match: _search(("bounds", 1, 1), match),
        "<bounds> <noun>": _search,
        "up to that many <noun>": lambda match: _search(("bounds", 0, "that"), match),
        "a <noun> or a <noun>": lambda *matches: _search(("bounds", 1, 1), ("or", *matches)),
    },
    "found": {
        (
            "(,|and) [reveal it|reveal that card|reveal them] [,] [and] put (it|that card|them|the card) <destination>"
        ): "A",
        "(,|and) exile (it|that card|them)": "move(moved,exile)",
    },
    "discarded": {
        "<count> <noun>": lambda amount, match: ("some_of", amount, amount, _in("hand", match)),
        "<bounds> <noun>": lambda bounds, match: ("some_of", *bounds[1:], _in("hand", match)),
        "(your hand|their hand|all the cards in your hand|all the cards in their hand)": "all(hand,owned_by(subject))",
        "<thing>": "A",
    },
    "shuffled": {
        "~ and your graveyard": "both(self,all(graveyard,owned_by(you)))",
        "<objects>": "A",
        "(your|their|the cards from their|the cards from your|all cards from their) hand": (
            "all(hand,owned_by(subject))"
        ),
        "(your|their) hand and graveyard": "both(all(hand,owned_by(subject)),all(graveyard,owned_by(subject)))",
        "(your|their) hand , [your|their] graveyard , and all permanents you|they own": (
            "both(all(hand,owned_by(subject)),"
            "both(all(graveyard,owned_by(subject)),all(battlefield,owned_by(subject))))"
        ),
        "all cards from their hand and all permanents they own": (
            "both(all(hand,owned_by(subject)),all(battlefield,owned_by(subject)))"
        ),
    },
    "verb_phrase": {
        "choose a <noun> from it": lambda match: only_if(
            "card" in words(match), ("upon", ("some_of", 1, 1, _their_hand(match)), "nothing")
        ),
        "put them back in any order": "move(they,top)",
        "put your commander into your hand from the command zone": (
            "move(some_of(1,1,all(command,and(commander,owned_by(you)))),hand)"
        ),
        "search your library for <sought> , where x is <quantity> <found>": lambda ref, amount, destination: _send(
            where(ref, amount), destination
        ),
        "search your library for a <noun> and a <noun> <found>": _one_of_each,
        "search your library for up to two basic land cards that share a land type <found>": _of_one_type,
        "choose a player": "upon(some_of(1,1,players),nothing)",
        "choose target player": "mention(new_target(1,1,players))",
        "choose target opponent": "mention(new_target(1,1,opponents))",
        (
            "search your library for up to two <noun> , reveal (them|those "
            "cards) , put one <destination> and the other <place>"
        ): _two_ways,
        "put one <place> and the (rest|other) <place>": "and_the_rest(move(some_of(1,1,they),A),B)",
        "put all <noun> revealed this way <destination> and the rest <place>": lambda match, destination, place: (
            "sorted",
            match,
            _send("picked", destination),
            place,
        ),
        "give <player> <counters>": lambda player, counters: _put_some(counters, player),
        "choose <chosen_objects>": lambda choice: only_if(choice[1] != 0, ("upon", choice, "nothing")),
        "support <number>": (
            'put_counters(new_target(0,A,all(battlefield,and(non(is(unnamed_self)),type(creature)))),"+1/+1",1)'
        ),
        "draw up to two cards": "choose(subject,nothing,choose(subject,draw(subject,1),draw(subject,2)))",
        "double <whose> life total": "upon(A,set_life(object,times(2,total(life,object))))",
        "draw <cards>": "draw(subject,A)",
        "mill <cards>": "mill(subject,A)",
        "gain <life>": "gain_life(subject,A)",
        "lose <life>": "lose_life(subject,A)",
        "scry <numeral>": "scry(subject,A)",
        "surveil <numeral>": "surveil(subject,A)",
        "shuffle [your library|their library]": "shuffle(subject)",
        "proliferate": "proliferate",
        "proliferate <repeats>": lambda number: seq(*["proliferate"] * number),
        # Each investigation is an event of its own, which a replacement effect changes anew.
        "investigate [once]": lambda: ("one_by_one", _CLUE),
        "investigate <repeats>": lambda number: ("one_by_one", seq(*[_CLUE] * number)),
        "investigate x times": lambda: ("repeat", "x", _CLUE),
        "populate": (
            "pick(you,1,1,all(battlefield,and(token,and(type(creature),controlled_by(you)))),"
            "create(you,copy_of(picked),1,untapped))"
        ),
        "adapt <numeral>": 'if(none(only(self,has_counter("+1/+1"))),put_counters(self,"+1/+1",A),nothing)',
        "amass <subtype> <numeral>": (
            f"seq(if(none({_ARMY}),create(you,token(army_name(A),and(add_type(creature),and(add_subtype(A),"
            'and(add_subtype("Army"),and(set_colors(b),and(set_power(0),set_toughness(0))))))),1,untapped),nothing),'
            f'pick(you,1,1,{_ARMY},seq(put_counters(picked,"+1/+1",B),'
            "if(none(only(picked,subtype(A))),apply(picked,add_subtype(A),forever),nothing))))"
        ),
        "gain life and draw cards equal to <quantity>": lambda amount: only_if(
            words(amount).isdisjoint(_CHANGEABLE),
            _where_once(build("seq(gain_life(subject,x),draw(subject,x))"), amount),
        ),
        "end the turn": "unread(lasting)",
        "win the game": "win(subject)",
        "lose the game": "lose(subject)",
        "create <all_tokens>": _create,
        "create <tokens> or <tokens>": lambda *tokens: ("choose", "subject", *map(_create, tokens)),
        "put <counters> on <objects>": _put_some,
        "put a number of <counter_kind> on <objects> equal to <quantity>": "put_counters(B,A,C)",
        "put <counters> on <objects> and <counters> on <objects>": lambda first, here, second, there: (
            "jointly",
            _put_some(first, here),
            _put_some(second, there),
        ),
        "get <counters>": lambda counters: _put_some(counters, "subject"),
        "get <energy>": 'put_counters(subject,"energy",A)',
        "get <count> {E}": 'put_counters(subject,"energy",A)',
        "remove <count> <counter_kind> from <objects>": "remove_counters(C,B,A)",
        "remove all <counter_kind> from <thing>": "upon(B,remove_counters(object,A,counters(A,object)))",
        "destroy <objects>": "destroy(A)",
        "exile <objects>": "move(A,exile)",
        "exile <objects> with <counters> on it|them": lambda ref, counters: seq(
            ("move", ref, "exile"), _put_some(counters, "self" if ref == "self" else "pronoun")
        ),
        "exile <objects> until ~ leaves the battlefield": "seq(move(A,exile),unread(lasting))",
        "exile <top_cards> of <whose> library": "exile_top(B,A)",
        "look at <top_cards> of <whose> library": "peek(B,A)",
        "reveal <top_cards> of <whose> library": "look(B,A)",
        "reveal <thing>": "mention(A)",
        "reveal (your|their) hand": "nothing",
        "look at <whose> hand": "mention(A)",
        "sacrifice <objects> [of their choice]": _own("battlefield", "sacrifice"),
        "discard <discarded>": "discard(A)",
        "(return|put) <objects> <destination>": _send,
        "return to (your hand|its owner's hand) <objects>": "move(A,hand)",
        "(return|put) <objects> <destination> and the (rest|other) <place>": lambda ref, destination, place: (
            "and_the_rest",
            _send(ref, destination),
            place,
        ),
        "reveal <chosen_objects> and put (it|that card|them) <destination>": _send,
        "shuffle <shuffled> into (your|their|its owner's|their owner's) library": "shuffle_in(A)",
        "search (your|their) library for <sought> <found>": _send,
        (
            "search (your|their) library for <sought> [, reveal it|, reveal that "
            "card] , then shuffle and put (it|that card|the card) on top"
        ): ("upon(A,seq(shuffle(subject),move(object,top)))"),
        "counter <object>": "counter(A,graveyard)",
        "tap <objects>": "tap(A)",
        "untap <objects>": "untap(A)",
        "tap or untap <thing>": "upon(A,choose(subject,tap(object),untap(object)))",
        "attach <thing> to <objects>": _attach,
        "regenerate <object>": "shield(A)",
        "(transform|convert) <thing>": "transform(A)",
        "goad <object>": "mention(A)",
        "gain control of <object>": "affect(A,control(subject),unsaid)",
        "gain control of <object> <duration>": "affect(A,control(subject),B)",
        "switch <possessive> power and toughness <duration>": "affect(A,switch,B)",
        "double <possessive> power <duration>": "affect(A,boost(total(power,affected),0),B)",
        "double the power and toughness of <object> <duration>": (
            "affect(A,boost(total(power,affected),total(toughness,affected)),B)"
        ),
        "double the number of <counter_kind> on <object>": "each(B,put_counters(each,A,counters(A,each)))",
        "choose <target>": "mention(A)",
        "choose a color": "name(subject,color,nothing)",
        "choose a basic land type": "name(subject,land_type,nothing)",
        "pay <costs>": lambda cost: only_if(words(cost).isdisjoint({"spend", "tap_self"}), ("pay", cost)),
        "pay <energy>": 'pay(remove_counters(payer,"energy",A))',
    },
}
