"""Turns a parsed effect or static ability into terms of the vocabulary, in the order of its words."""

from collections.abc import Callable
from functools import reduce
from typing import Any

from pyrules.terms import head, join, split, substitute
from pyrules.wording.changes import keeping_types
from pyrules.wording.events import open_event
from pyrules.wording.logic import (
    OTHER,
    UNREAD_CONDITION,
    as_filter,
    conj,
    holds,
    is_simple,
    non,
    nouns,
    parts_of,
    require,
    rewrite,
    seq,
    times,
    words,
)
from pyrules.wording.modifications import as_modification, core
from pyrules.wording.parser import Unreadable, build
from pyrules.wording.scope import Mention, Scope, is_players

HEARS_TRANSFORM = ("keyword", "hears_transform")
_THE_PLAYER = ("the", "player")
_MOVES = {"destroy", "bury", "sacrifice", "discard", "move", "enter", "counter"}
SETS_RESULT = _MOVES | {"create", "mill", "exile_top", "look"}
_WITH_AMOUNT = {"damage", "gain_life", "lose_life", "draw", "mill", "create", "put_counters", "remove_counters"}
_PARTICIPLES = {
    "destroy": "destroyed", "exile_top": "exiled", "discard": "discarded", "sacrifice": "sacrificed", "mill": "milled",
    "move": "returned", "enter": "returned", "look": "revealed",
}  # fmt: skip
_IDENTITY = {"add_type", "add_subtype", "set_colors", "add_colors", "set_power", "lose_abilities"}
_UNSTABLE = {"tapped", "has_counter", "stat", "keyword", "modified"}


def effect(scope: Scope, term: Any) -> Any:
    return _FORMS.get(head(term), _atom)(scope, term)


def then(first: Any, second: Any) -> Any:
    """One effect after another. What uses a pick or a named colour goes inside the effect that binds it."""
    if head(first) == "seq":
        return seq(first[1], then(first[2], second))
    if head(first) == "name" or (head(first) in ("pick", "may") and "pick" in words(first) and uses_pick(second)):
        return (*first[:-1], then(first[-1], second))
    if head(first) == head(second) == "each" and first[1] == second[1] and holds(second, ("theirs", "result")):
        return ("each", first[1], then(first[2], substitute(second[2], {("theirs", "result"): "result"})))
    return seq(first, second)


def uses_pick(term: Any) -> bool:
    if not isinstance(term, tuple):
        return bool(term == "picked")
    return any(map(uses_pick, term[1:-1] if term[0] == "pick" else term[1:]))


def _is_several(ref: Any) -> bool:
    return head(ref[1] if head(ref) == "only" else ref) in ("players", "opponents")


def _with(scope: Scope, marker: str, value: Any, term: Any) -> Any:
    outer = scope.bound.get(marker)
    scope.bound[marker] = value
    resolved = effect(scope, term)
    scope.bound[marker] = outer
    return resolved


def _by(scope: Scope, term: Any) -> Any:
    subject = scope.resolve(term[1])
    if _is_several(subject):
        scope.note(Mention(None, is_player=True))
    if head(subject) in ("controller", "owner") and subject[1] not in ("self", "event_source"):
        # In "that creature's controller sacrifices it", the creature is not the subject, so "it" may mean it.
        scope.mentions += [mention for mention in scope.fresh if mention.ref == subject[1]]
    is_many = head(term[1]) == "new_target" and term[1][2] != 1 and is_players(term[1][3])
    if is_many and (holds(term[2], _THE_PLAYER) or "total" in words(term[2])):
        scope.note(Mention("each", is_player=True))
        done = _with(scope, "subject", "each", term[2])
        scope.forget()
        return ("each", subject, done)
    done = _with(scope, "subject", subject, term[2])
    is_target = head(subject) == "target" and any(one[0] == subject[1] and is_players(one[3]) for one in scope.targets)
    if is_target and any("target" in words(step) and not holds(step, subject) for step in split("seq", done)):
        # An illegal target does nothing, even to the other targets (608.2b).
        return ("if", ("some", subject), done, "nothing")
    return done


def _for_each_player(scope: Scope, players: Any, term: Any) -> Any:
    scope.note(Mention("each", is_player=True))
    is_subject = scope.bound["subject"] == players
    inner = _with(scope, "subject", "each" if is_subject else scope.bound["subject"], term)
    # Each turn of the loop has a `result` of its own.
    gone = ("each", "result") if words(inner) & SETS_RESULT else ("each",)
    scope.mentions = [one._replace(ref=None) if one.ref in gone else one for one in scope.mentions]
    if "result" in gone:
        scope.bound |= dict.fromkeys(("the_result", "result_of", "that"))
        scope.bound |= {"exiled": "theirs"} if "exiled" in scope.bound else {}
    return ("each", players, inner)


def _atom(scope: Scope, term: Any) -> Any:
    if isinstance(term, str):
        require(term in ("nothing", "proliferate"))
        return term
    subject = scope.bound["subject"]
    if "an_exiled" in term or holds(term, ("copy_of", "an_exiled")):
        term = substitute(term, {"an_exiled": ("some_of", 1, 1, "exiled_with")})
    choices = [part for part in parts_of(term) if head(part) == "some_of"]
    if choices:
        return _pick(scope, term, choices)
    is_personal = holds(term, _THE_PLAYER) or ("that" in words(term) and "subject" in words(scope.bound.get("that", 0)))
    if _is_several(subject) and (is_personal or any(holds(part, "subject") for part in term[2:])):
        return _for_each_player(scope, subject, term)
    several = [part for part in term[1:] if _is_several(part)]
    if several and is_personal:
        return _for_each_player(scope, several[0], tuple("each" if part == several[0] else part for part in term))
    resolved: Any = substitute(scope.resolve(term), {"subject": subject})
    require(resolved[0] != "transform" or resolved[1] != scope.bound.get("moved") or term[1] != "pronoun")
    require(resolved[0] != "attach" or resolved[1] != resolved[2])
    require(resolved[0] != "damage" or resolved[1] != resolved[2] or term[2] in ("subject", "self"))
    # The vocabulary has no way to say that another player puts the counters.
    require(resolved[0] != "put_counters" or subject == "you" or term[1] == "subject")
    if resolved[0] == "damage" and resolved[1] == scope.bound.get("moved") and scope.bound.get("exiled") == "result":
        # A card that deals damage from exile has the power that it has there (400.7j).
        there: Any = {("total", "power", resolved[1]): ("total", "power", ("all", "exile", ("is", resolved[1])))}
        resolved = substitute(resolved, there)
    _require_fit(scope, resolved)
    _remember(scope, resolved)
    return _if_theirs(subject, resolved[1]) if resolved[0] == "sacrifice" else resolved


def _if_theirs(player: Any, ref: Any) -> Any:
    """A player sacrifices only what they control (701.21a). The encodings check that for your `self` and `result`."""
    is_checked = ref == "picked" or (player == "you" and ref in ("self", "result"))
    if is_checked or not is_simple(ref) or not is_simple(player):
        return ("sacrifice", ref)
    holder = "any" if player == ("controller", ref) else ("controlled_by", player)
    if holder == "any" and ref not in ("self", "result"):
        return ("sacrifice", ref)
    return ("sacrifice", ("all", "battlefield", conj(("is", ref), holder)))


def named(ref: Any) -> Any:
    """The Ref that the text gave, before it was narrowed to what is now on the battlefield."""
    first = split("and", ref[2])[0] if ref[:2] == ("all", "battlefield") else ref
    return first[1] if head(first) == "is" else ref


def _require_fit(scope: Scope, done: Any) -> None:
    """A word that refers back has been misread if the thing that it found cannot undergo the effect."""
    name, ref = done[0], done[2 if done[0] == "damage" else 1]
    is_size = (name == "put_counters" and "/" in done[2]) or (name == "apply" and "boost" in words(done[2]))
    if is_size or name in _MOVES | {"tap", "untap", "apply", "attach", "transform"}:
        require(not is_players(ref))
    if is_size or name in ("tap", "untap", "damage", "sacrifice", "destroy"):
        require(ref != "result" or not scope.bound.get("result_is_off"))


def _pick(scope: Scope, term: Any, choices: list[Any]) -> Any:
    subject = scope.bound["subject"]
    require(len(choices) == 1 and subject != "picked")
    picker = subject if is_players(subject) or head(subject) in ("target", "each", "attached") else "you"
    choice = choices[0]
    if _is_several(subject):
        choice = substitute(choice, {_THE_PLAYER: "picker"})
        if term[0] == "enter":
            require(holds(choice, ("owned_by", "picker")))
            term = substitute(term, {"subject": "owners"})
    least, most, ref = (scope.resolve(part) for part in choice[1:])
    require(not uses_pick(ref) and (term[0] != "enter" or ref[:2] != ("all", "battlefield")))
    if picker == "you":
        ref = substitute(ref, {"picker": "you"})
    scope.note(Mention("picked", is_players(ref), nouns(ref), is_plural=most != 1))
    amount = scope.bound.get("that")
    done = effect(scope, ("upon", "picked", term[2]) if term[0] == "upon" else substitute(term, {choices[0]: "picked"}))
    scope.end_clause()
    if choices[0][2] == "that":
        scope.bound["that"] = amount
    return ("pick", picker, least, most, ref, done)


def _remember(scope: Scope, done: Any) -> None:
    """Note what the effect leaves for later words to refer to."""
    name, first = done[0], done[1]
    mine = [mention for mention in scope.fresh if mention.ref == first]
    scope.end_clause()
    if name in _WITH_AMOUNT and "that" not in words(done):
        scope.bound["that"] = None
    if name == "damage":
        scope.bound["recipient"] = done[2]
        if head(first) == head(done[2]) == "target" and first != done[2]:
            # "It" could now be either.
            scope.mentions.append(Mention(None, nouns=frozenset({"ambiguous"})))
        first = done[2]
    if name in ("scry", "surveil"):
        # They use `result` for their own cards.
        scope.mentions = [one._replace(ref=None) if one.ref == "result" else one for one in scope.mentions]
        scope.bound |= {"the_result": None, "result_of": None}
    if name == "add":
        scope.bound["the_types"] = done[2][1] if head(done[2]) == "of" else None
    is_one = head(first) == "only" and head(first[2]) == "in"
    is_group = head(first) in ("all", "both", "only") and not is_players(first) and not is_one
    if name not in SETS_RESULT:
        if is_group:
            is_stable = name in ("untap", "put_counters", "apply") and not words(first) & _UNSTABLE
            is_stable = is_stable and not words(done) & {"control", "add_type", "add_subtype", "set_colors"}
            scope.mentions.append(Mention(first if is_stable else None, nouns=frozenset(words(first)), is_plural=True))
        return
    if first != "result":
        scope.mentions = [one._replace(ref=None) if one.ref == "result" else one for one in scope.mentions]
    scope.bound |= {"the_result": "result", "moved": first, "result_of": _participle(done)}
    scope.bound["as_sent"] = as_sent = _as_sent(done)
    scope.bound["arrived"] = tuple(ref for ref in scope.bound.get("arrived") or () if ref != "result")
    scope.bound["result_is_off"] = name not in ("create", "enter")
    if name == "exile_top" or (name == "move" and done[2] == "exile"):
        scope.bound["exiled"] = "result"
    elif "exiled" in scope.bound:
        scope.bound["exiled"] = None
    if name not in _MOVES:
        amount = done[3] if name == "create" else done[2]
        nouns = frozenset({"token", *words(done[2])} if name == "create" else {"unseen"})
        scope.mentions.append(Mention("result", nouns=nouns, is_plural=amount != 1 or _is_several(first)))
    elif is_one:
        scope.mentions.append(Mention("result"))
    elif is_group or first == "picked":
        is_plural = is_group or any(mention.is_plural for mention in mine)
        scope.mentions = [one for one in scope.mentions if one.ref != "picked"]
        scope.mentions.append(Mention("result", is_plural=is_plural))
        if name != "discard" and is_plural and scope.bound.get("that") == "that":
            scope.bound["that"] = None
        elif name in ("discard", "move", "sacrifice") and (is_plural or scope.bound.get("that") != "that"):
            counted = conj(("owned_by", "subject") if _is_several(scope.bound["subject"]) else "any", as_sent)
            scope.bound["that"] = ("count", "result" if counted == "any" else ("only", "result", counted))


def _as_sent(done: Any) -> Any:
    """ "That many" and "this way" leave out what a replacement effect sent elsewhere (614.6)."""
    if done[0] != "move" or done[2] == "exile":
        return "any"
    if done[2] in ("top", "bottom", "shuffled"):  # After a shuffle, a card cannot be found in its library.
        return conj(("non", ("in", "command")), ("non", ("in", "exile")))
    return ("in", done[2])


def _participle(done: Any) -> str | None:
    """What "this way" may call the objects that the effect leaves in `result`."""
    return "exiled" if done[0] == "move" and done[2] == "exile" else _PARTICIPLES.get(done[0])


def _peek(scope: Scope, term: Any) -> Any:
    done = _atom(scope, ("look", *term[1:]))
    scope.bound["result_of"] = None
    return done


def _upon(scope: Scope, term: Any) -> Any:
    if head(term[1]) == "some_of":
        return _pick(scope, term, [term[1]])
    ref = scope.resolve(term[1])
    return _with(scope, "object", ref, term[2])


def _if(scope: Scope, term: Any) -> Any:
    condition = scope.resolve(term[1])
    scope.end_clause()
    note_difference(scope, condition)
    done = term[2]
    if scope.card.is_spell and "self" in words(term[1]) and done[:2] == ("by", "pronoun") and "damage" in words(done):
        # "If this spell was kicked, it deals..."
        require("possessor" not in words(done) and not holds(done, ("total", "power", "subject")))
        done = ("by", "self", done[2])
    known = len(scope.targets)
    are_tokens = any(one.ref == "result" and "token" in one.nouns for one in scope.mentions)
    done = _perhaps(scope, done)
    targets_only_if(scope, condition, known)
    if are_tokens and term[3] == "nothing" and (for_some := _for_those_that_fit(condition, done)):
        return for_some
    return ("if", condition, done, _perhaps(scope, term[3]))


def _for_those_that_fit(condition: Any, done: Any) -> Any:
    """A replacement effect may make "the token" several unlike ones, and each is tested on its own (614.1a)."""
    match condition, done:
        case ("some" | "none" as test, ("only", "result", fit)), ("apply" | "put_counters" as verb, "result", *rest):
            return (verb, ("only", "result", fit if test == "some" else non(fit)), *rest)
    return None


def is_about_costs(scope: Scope, condition: Any) -> bool:
    """Whether the condition asks which optional costs were paid for this spell."""
    match condition:
        case ("some" | "none", ("only", "self", ("flag", fact))):
            return scope.card.is_spell and fact.endswith(("kicked", "bargained", "_paid", "promised"))
    return False


def targets_only_if(scope: Scope, condition: Any, start: int, end: int | None = None) -> None:
    """A part of a spell that depends on a cost has its targets only if that part applies (601.2c)."""
    if not is_about_costs(scope, condition):
        return
    applies = ("count", condition[1]) if condition[0] == "some" else ("minus", 1, ("count", condition[1]))
    require(all(most != "any" for _, _, most, _ in scope.targets[start:end]))
    scope.targets[start:end] = [
        (number, times(least, applies), times(most, applies), choices)
        for number, least, most, choices in scope.targets[start:end]
    ]


def _perhaps(scope: Scope, term: Any) -> Any:
    """An effect that may not happen, so later words cannot count on what it puts onto the battlefield."""
    arrived = scope.bound.get("arrived")
    done = effect(scope, term)
    scope.bound["arrived"] = arrived
    return done


def note_difference(scope: Scope, condition: Any) -> None:
    if head(condition) == "some" and head(condition[1]) == "only" and head(condition[1][2]) == "stat":
        _, ref, (_, stat, operator, limit) = condition[1]
        if operator == "lt" and ref == "you":
            scope.bound["the_difference"] = ("minus", limit, ("total", stat, ref))


def _if_after(scope: Scope, term: Any) -> Any:
    had_result = "the_result" in scope.bound
    known = len(scope.targets)
    done = _perhaps(scope, term[1])
    condition = scope.resolve(term[2])
    targets_only_if(scope, condition, known)
    require(had_result or "result" not in words(condition))
    require(not uses_pick(condition))
    # "You may cast it if it's an instant spell" is about the spell that the card would be.
    require("spell" not in words(condition) or not words(done) & {"may_cast", "may_play"})
    return ("if", condition, done, "nothing")


def _unless_paid(scope: Scope, term: Any) -> Any:
    had_result = "the_result" in scope.bound
    done = effect(scope, term[1])
    payer = scope.resolve(term[2])
    require(not _is_several(payer) and (had_result or "result" not in words(payer)))
    return ("may_pay", payer, _cost(scope, payer, term[3]), "nothing", done)


def _cost(scope: Scope, payer: Any, cost: Any) -> Any:
    require("{X}" not in repr(cost) or scope.bound.get("x") == "x")
    scope.bound["payer"] = payer
    resolved = scope.resolve(cost)
    scope.bound["payer"] = "you"
    return resolved


def _may(scope: Scope, term: Any) -> Any:
    subject, inner = scope.bound["subject"], term[2]
    is_optional = any(head(part) == "some_of" and part[1] == 0 for part in inner[1:]) and head(inner) != "upon"
    is_optional = is_optional and "library" not in words(inner)
    if is_optional:
        return effect(scope, inner)
    if _is_several(subject):
        return _for_each_player(scope, subject, term)
    if head(inner) == "pay":
        require("{X}" not in repr(inner) and "x" not in words(inner))
        return ("may_pay", subject, _cost(scope, subject, inner[1]), "nothing", "nothing")
    had_result = "the_result" in scope.bound
    done = _perhaps(scope, inner)
    if not had_result and words(done) & SETS_RESULT == {"enter"}:
        scope.bound["arrived"] = ("result",)
    if had_result and words(done) & SETS_RESULT:
        # If it is declined, `result` still holds what went before.
        scope.bound["result_of"] = None
    if done[:2] == ("remove_counters", "self") and isinstance(done[3], int):
        # As a cost, it cannot be paid once the permanent has left.
        return ("may_pay", subject, done, "nothing", "nothing")
    return ("may", subject, done)


def _choose(scope: Scope, term: Any) -> Any:
    return ("choose", scope.resolve(term[1]), effect(scope, term[2]), effect(scope, term[3]))


def _name(scope: Scope, term: Any) -> Any:
    require(not _is_several(scope.bound["subject"]))
    scope.bound["the_types"] = "chosen"
    return ("name", scope.bound["subject"], term[2], "nothing")


def _mention(scope: Scope, term: Any) -> Any:
    scope.resolve(term[1])
    scope.end_clause()
    return "nothing"


def _shuffle_in(scope: Scope, term: Any) -> Any:
    subject = scope.bound["subject"]
    ref: Any = substitute(term[1], {("owned_by", _THE_PLAYER): ("owned_by", "subject")})
    if subject == "players":
        ref = substitute(ref, {("owned_by", "subject"): "any"})
    moved = _atom(scope, ("move", ref, "shuffled"))
    # The library is shuffled even if there are no such cards (701.24d).
    may_be_none = any(
        head(part) == "all" or part[:2] in (("new_target", 0), ("some_of", 0)) for part in split("both", ref)
    )
    return seq(moved, ("shuffle", subject)) if may_be_none else moved


def _shield(scope: Scope, term: Any) -> Any:
    ref = scope.resolve(term[1])
    scope.end_clause()
    if head(scope.replaced) == "destroy":
        return ("regenerate", ref)
    shield = "until(end_of_turn,once,replace(battlefield,true,destroy(is(A)),instead(regenerate(it))))"
    is_one = is_simple(ref) and not any(mention.is_plural for mention in scope.mentions if mention.ref == ref)
    return build(shield, ref) if is_one else ("each", ref, build(shield, "each"))


def _enter(scope: Scope, term: Any) -> Any:
    moved = scope.bound.get("moved")
    done = _atom(scope, term)
    scope.bound |= {"entered": True, "arrived": (done[1] if head(done) == "enter" else "picked", "result")}
    is_return = head(done) == "enter" and done[1] == moved and head(moved) == "target"
    return (done[0], "result", *done[2:]) if is_return else done


def _transform(scope: Scope, term: Any) -> Any:
    """Transforming is no event, and the face that waits for it may be the one that was down until now."""
    is_heard = ("some", ("all", "battlefield", HEARS_TRANSFORM))
    return seq(_atom(scope, term), ("if", is_heard, ("unread", "effect"), "nothing"))


def with_the_rest(done: Any, place: Any) -> Any:
    """The cards that a pick from `result` leaves go first, while `result` still holds them, unless others enter."""
    if head(done) == "seq":
        return seq(done[1], with_the_rest(done[2], place))
    is_optional = head(done) == "may"
    pick = done[2] if is_optional else done
    require(head(pick) == "pick" and holds(pick[4], "result") and (not is_optional or pick[2] == 1))
    rest = ("move", ("only", "result", ("non", ("is", "picked"))), place)
    both = ("before_the_rest", pick[5], place) if head(pick[5]) == "enter" else seq(rest, pick[5])
    return ("pick", pick[1], 0 if is_optional else pick[2], pick[3], pick[4], both)


def _sorted(scope: Scope, term: Any) -> Any:
    """All the revealed cards that match go one way, and the rest another."""
    chosen = ("only", scope.lookup("the_result"), scope.resolve(term[1]))
    everyone = ("count", chosen)
    done = ("pick", "you", everyone, everyone, chosen, _atom(scope, term[2]))
    return with_the_rest(done, term[3])


def _split_change(scope: Scope, ref: Any, change: Any) -> tuple[Any, list[Any], list[Any]]:
    """The Change proper, the Rules that were said in the same breath, and the inert parts."""
    parts = split("and", change)
    inert = [part for part in parts if head(part) == "inert"]
    rules = [substitute(scope.resolve(part[1]), {"ruled": as_filter(ref)}) for part in parts if head(part) == "ruling"]
    scope.bound |= {"possessor": "affected", "changed": ref if ref in ("self", "attached") else "affected"}
    proper = scope.resolve(conj("unchanged", *[part for part in parts if head(part) not in ("inert", "ruling")]))
    del scope.bound["possessor"], scope.bound["changed"]
    return proper, rules, inert


def _affect(scope: Scope, term: Any) -> Any:
    require(term[1] != "subject" or not is_players(scope.bound["subject"]))
    ref = scope.resolve(term[1])
    duration = "forever" if term[3] == "unsaid" else term[3]
    change, rules, _ = _split_change(scope, ref, term[2])
    require(not rules or term[3] != "unsaid")
    # Auras may have to fall off, which only an unread effect reports.
    require(
        "other_protection" not in words(change) and not ("protection" in words(change) and "chosen" in words(change))
    )
    # "It's an enchantment" says how it enters, not what happens to it afterwards.
    require(term[3] != "unsaid" or "entered" not in scope.bound or not words(change) & _IDENTITY)
    require(not _is_several(scope.bound["subject"]))
    done = ("apply", ref, change, duration)
    _require_fit(scope, done)
    _remember(scope, done)
    left = [("until", duration, "unlimited", ("rule", "battlefield", "true", rule)) for rule in rules]
    return seq(*([done] if change != "unchanged" else []), *left)


def _leaving(scope: Scope, term: Any) -> Any:
    _, duration, uses, parsed = term
    require(duration != "needs_duration")
    if holds(parsed, "only_theirs"):
        players = scope.bound["subject"]
        rule: Any = substitute(parsed, {"only_theirs": ("theirs", "result"), "subject": "each"})
        require(_is_several(players) and scope.bound.get("exiled"))
        return ("each", players, ("until", duration, uses, ("rule", "battlefield", "true", rule[1])))
    uses = scope.resolve(uses)
    abilities = [ability for ability in statics(scope, parsed) if ability[0] != "inert"]
    require(all(ability[0] in ("rule", "replace", "unread") for ability in abilities))
    # A lasting effect follows what was moved, and so would read the name that it has afterwards.
    require(not any(holds(ability, ("shares", "name", ("target", 1))) for ability in abilities))
    scope.end_clause()
    duration = "forever" if duration == "unsaid" else duration
    return seq(*[_if_creature_now(("until", duration, uses, ability)) for ability in abilities])


def _if_creature_now(left: Any) -> Any:
    """Whether "that creature" is one is tested as the effect begins. It may be something else when it dies."""
    match left[3]:
        case ("replace", _, _, ("move", ("and", ("is", ("target", _) as ref), ("type", "creature")) as dying, *_), _):
            is_creature = ("some", ("only", ref, ("type", "creature")))
            return ("if", is_creature, substitute(left, {dying: ("is", ref)}), "nothing")
    return left


def _watching(scope: Scope, term: Any) -> Any:
    _, uses, duration, trigger, parsed = term
    require(duration != "needs_duration" and "new_target" not in words(parsed))
    inner = scope.copy()
    # The new event takes over these names.
    # A group that is known only by its description may be another by then.
    lost = _EVENT_REFS | {"all"}
    inner.mentions = [one._replace(ref=None) if words(one.ref or 0) & lost else one for one in inner.mentions]
    inner.bound |= {"that": None, "prevented": None, "result_is_off": None}
    require(trigger != "never" and head(trigger) != "create")
    pattern = open_event(inner.copy() if uses == "once" else inner, trigger)
    require(head(pattern) != "once" or head(pattern[1]) != "damage")
    scope.targets = inner.targets
    done = effect(inner, parsed)
    # Later sentences may belong to the trigger, so they cannot be read as if they did not.
    scope.forget()
    is_single = head(pattern) == "move" and head(split("and", pattern[1])[0]) == "is"
    return ("until", duration, "once" if is_single else uses, ("triggered", "battlefield", "true", pattern, done))


_EVENT_REFS = {"it", "that_player", "event_source"}


def _at_once(scope: Scope, term: Any) -> Any:
    parts = [effect(scope, part) for part in split("and", term[1])]
    require(all(head(part) in ("damage", "create") for part in parts))
    return join("together", parts, "nothing")


def _jointly(scope: Scope, term: Any) -> Any:
    """One verb puts all these counters, so it is one event. Only a choice of recipient keeps them apart."""
    parts = [effect(scope, part) for part in term[1:]]
    is_plain = all(head(part) in ("put_counters", "together") for part in parts)
    return join("together", parts, "nothing") if is_plain else reduce(then, parts)


def _modify(scope: Scope, term: Any) -> Any:
    require(head(scope.replaced) == term[1])
    part = scope.resolve(term[2])
    if head(part) == "prevent":
        scope.bound["prevented"] = "that"
    return ("modify", term[1], part)


def _repeat(scope: Scope, term: Any) -> Any:
    require(not _is_several(scope.bound["subject"]))
    count = scope.resolve(term[1])
    done = effect(scope, term[2])
    scope.forget()
    return ("repeat", count, done)


def _sharing_x(scope: Scope, term: Any) -> Any:
    return rewrite(_measured_once(effect(scope, term[1])), lambda part: part[1] if head(part) == "shared_x" else part)


def _measured_once(done: Any) -> Any:
    """X is kept in a fact, since whatever replaces the first instruction may change what it measures (608.2h)."""
    if not isinstance(done, tuple) or "shared_x" not in words(done):
        return done
    steps = split("seq", done)
    users = [index for index, step in enumerate(steps) if "shared_x" in words(step)]
    if len(users) == 1:
        return (done[0], *map(_measured_once, done[1:]))
    shared, *others = {part for part in parts_of(done) if head(part) == "shared_x"}
    if others or words(shared) & {"each", "picker", "affected"}:
        return done
    later: list[Any] = [substitute(step, {shared: ("fact", "value_of_x", "you")}) for step in steps[users[0] + 1 :]]
    require(not any(head(step) == "until" and "value_of_x" in words(step[3]) for step in later))
    return seq(*steps[: users[0]], ("set_fact", "value_of_x", "you", shared), steps[users[0]], *later)


def _refuse(*_: Any) -> Any:
    raise Unreadable


_FORMS: dict[str, Callable[[Scope, Any], Any]] = {
    "seq": lambda scope, term: then(effect(scope, term[1]), effect(scope, term[2])),
    "told": lambda scope, term: _with(scope, "subject", "you", term[1]),
    "delayed": lambda scope, term: _watching(scope, ("watching", "once", "forever", *term[1:])),
    "and_the_rest": lambda scope, term: with_the_rest(effect(scope, term[1]), term[2]),
    "unread": lambda _, term: term,
    "one_by_one": lambda scope, term: effect(scope, term[1]),
    "sorted": _sorted,
    "repeat": _repeat,
    "sharing_x": _sharing_x,
    "naming": lambda scope, term: ("name", "you", term[1], effect(scope, term[2])),
    "by": _by,
    "upon": _upon,
    "peek": _peek,
    "if": _if,
    "if_after": _if_after,
    "unless_paid": _unless_paid,
    "may": _may,
    "pay": _refuse,
    "choose": _choose,
    "name": _name,
    "mention": _mention,
    "shuffle_in": _shuffle_in,
    "shield": _shield,
    "enter": _enter,
    "transform": _transform,
    "affect": _affect,
    "leaving": _leaving,
    "watching": _watching,
    "at_once": _at_once,
    "jointly": _jointly,
    "modify": _modify,
}
_ZONES = {"on_stack": "stack", "anywhere": "anywhere", "in_graveyard": "graveyard"}
Continuation = Callable[[Scope, Any], Any]


def statics(scope: Scope, term: Any, condition: Any = "true", go_on: Continuation | None = None) -> list[Any]:
    """The Abilities for a parsed static ability. `go_on` adds later sentences to what a replacement effect does."""
    name = head(term)
    if name == "and":
        return [ability for part in term[1:] for ability in statics(scope, part, condition, go_on)]
    if name == "when":
        condition = conj(condition, scope.resolve(term[1]))
        scope.end_clause()
        return statics(scope, term[2], condition, go_on)
    if name in _ZONES:
        return [(one[0], _ZONES[name], *one[2:]) for one in statics(scope, term[1], condition)]
    if name == "still_its_types":
        require(head(term[1]) == "lasting")
        return statics(scope, ("lasting", term[1][1], keeping_types(term[1][2])), condition)
    if name in ("replacing", "replacing_while", "replace_by"):
        return [_replacement(scope, term, condition, go_on)]
    if name == "lasting":
        return _lasting(scope, term, condition)
    if name == "rule":
        return [("rule", "battlefield", condition, scope.resolve(term[1]))]
    if name in ("inert", "unread", "triggered"):
        return [term]
    if name == "defining" and condition != "true":
        return [("static", "battlefield", condition, "self", scope.resolve(term[1]))]
    require(name in ("defining", "additional_cost") and condition == "true")
    scope.mentions.append(Mention("self"))
    return [scope.resolve(term)]


def _replacement(scope: Scope, term: Any, condition: Any, go_on: Continuation | None) -> Any:
    inner = scope.copy()
    pattern = open_event(inner, term[1])
    require(head(pattern) not in ("once", "never"))
    inner.replaced = core(pattern)
    if term[0] == "replacing_while":
        condition = conj(condition, inner.resolve(term[3]))
    if term[0] == "replace_by":
        modification = inner.resolve(_without_inert(term[2]))
    else:
        done = effect(inner, term[2])
        modification = as_modification(pattern, go_on(inner, done) if go_on else done)
    require(not holds(modification, ("redirect", "it")))
    scope.targets = inner.targets
    scope.mentions += [mention for mention in inner.mentions if head(mention.ref or 0) == "target"]
    return ("replace", "battlefield", condition, pattern, modification)


def _without_inert(term: Any) -> Any:
    return rewrite(term, lambda part: "unchanged" if head(part) == "inert" else part)


def _other_than_attached(ref: Any) -> Any:
    """On an Aura, "as long as you control another creature" means other than the enchanted one."""
    is_creatures = head(ref) == "all" and ("type", "creature") in split("and", ref[2])
    return substitute(ref, {OTHER: ("non", ("is", "attached"))}) if is_creatures else ref


def _lasting(scope: Scope, term: Any, condition: Any) -> list[Any]:
    ref = scope.resolve(term[1])
    # On an Aura, "enchanted creatures" may be only its own.
    require("Aura" not in scope.card.subtypes or ref != build("all(battlefield,and(enchanted,type(creature)))"))
    scope.end_clause()
    change, rules, inert = _split_change(scope, ref, term[2])
    if ref == "attached":
        condition = rewrite(condition, _other_than_attached)
    zone = "stack" if ref == "self" and any(head(rule) == "uncounterable" for rule in rules) else "battlefield"
    abilities = [("rule", zone, condition, rule) for rule in rules] + inert[:1]
    if change == "unchanged":
        return abilities
    is_defining = head(change) in ("set_colors", "all_creature_types") and "chosen" not in words(change)
    if ref == "self" and condition == "true" and is_defining:
        return [("defining", change), *abilities]
    if ref == "self" and condition == "true" and {head(part) for part in split("and", change)} == {"add_subtype"}:
        return [("defining", change), *abilities]  # 604.3
    if holds(condition, UNREAD_CONDITION) and head(change) == "boost":
        is_growth = all(isinstance(amount, int) and amount >= 0 for amount in change[1:])
        condition, change = "true", ("unread", "growth" if is_growth else "size")
    return [("static", "battlefield", condition, ref, change), *abilities]
