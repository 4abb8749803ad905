"""Resolves a pattern, and lets the words after it refer to the event's objects, players and amount."""

from typing import Any

from pyrules.terms import head, split, substitute
from pyrules.wording.logic import OTHER, conj, in_play, nest, nouns, require, rewrite, words
from pyrules.wording.modifications import core
from pyrules.wording.scope import Mention, Scope

_WITH_AMOUNT = {"damage", "gain_life", "lose_life", "draws", "mill", "create", "counters", "mana"}
# Where each kind of event has its player and its object.
_PLAYER_AT = dict.fromkeys(
    (
        "mana", "gain_life", "lose_life", "draw", "draws", "mill", "create", "sacrifice", "discard", "cast",
        "play_land", "activate", "lose_game", "win_game",
    ),
    1,
) | {"begin": 2}  # fmt: skip
_OBJECT_AT = dict.fromkeys(("mana", "sacrifice", "discard", "cast", "play_land", "counters", "damage"), 2)
_OBJECT_AT |= dict.fromkeys(("enter", "move", "leave", "destroy", "tap", "untap", "targeted"), 1)
_PLAYERS = ("player", ("is", "you"), ("is", "opponents"), ("is", "chosen_player"))


def open_event(scope: Scope, parsed: Any) -> Any:
    """The Pattern. The scope then knows the event."""
    pattern = rewrite(nest("either", scope.resolve(rewrite(parsed, _among_permanents))), _other_than_attached)
    # A player that the pattern names, such as the enchanted one, may be "that player" afterwards.
    scope.mentions += [mention for mention in scope.fresh if mention.ref != "self"]
    scope.fresh = []
    events = [core(part) for part in split("either", pattern)]
    require(len(events) == 1 or not words(pattern) & {"once", "state"})
    is_curse = any(mention.ref == "attached" and mention.is_player for mention in scope.mentions)
    views = [_mentions(_against_player(event) if is_curse else event) for event in events]
    if head(pattern) == "once":
        scope.mentions += [*[one for one in views[0] if one.is_player], Mention(None, is_plural=True)]
        if head(events[0]) == "counters":
            scope.bound["that"] = "that"
        return pattern
    for mention in views[0]:
        is_shared = all(any(other[:2] == mention[:2] for other in view) for view in views)
        scope.mentions.append(mention if is_shared else mention._replace(ref=None))
    if all(head(event) in _WITH_AMOUNT for event in events):
        scope.bound["that"] = "that"
    event = events[0]
    if head(event) == "damage":
        scope.bound |= {"source": "event_source", "recipient": "it"}
    if head(event) == "targeted":
        scope.bound["source"] = "event_source"
    if head(event) == "mana":
        scope.bound["the_types"] = event[4] if event[4] != "any" else "produced"
    return pattern


def _against_player(event: Any) -> Any:
    return (*event[:2], "player", event[3]) if head(event) == "damage" and event[2] == ("is", "attached") else event


def _among_permanents(event: Any) -> Any:
    """A card in a hand can deal damage, and one in exile can get counters, but neither is "a creature" (109.2)."""
    if head(event) == "damage" and event[3] != "combat":
        return (event[0], in_play(event[1]), *event[2:])
    return (*event[:2], in_play(event[2]), *event[3:]) if head(event) == "counters" and len(event) == 5 else event


def _other_than_attached(event: Any) -> Any:
    """ "Another creature" that deals damage to the equipped creature is other than that one."""
    if head(event) != "damage" or event[2] != ("is", "attached") or "creature" not in nouns(event[1]):
        return event
    return substitute(event, {OTHER: ("non", ("is", "attached"))})


def open_never(scope: Scope, subject: str) -> None:
    """An event that no step does is not parsed, so "it" has only the trigger's first words to go by."""
    scope.bound["defending_player"] = "that_player"
    scope.mentions = [Mention("that_player", is_player=True)]
    if subject in ("self", "attached"):
        scope.mentions += [Mention("it"), Mention(subject)]
    else:
        scope.mentions.append(Mention("it" if subject == "one" else None, nouns=frozenset({"creature"})))


def _object(match: Any, ref: str, *more: str) -> Mention:
    return Mention("self" if match == ("is", "self") else ref, nouns=nouns(match) | set(more))


def _mentions(event: Any) -> list[Mention]:
    name = head(event)
    if name == "state":
        return [Mention("self")] if "self" in words(event) else []
    if name == "damage":
        return _damage_mentions(event[1], event[2])
    mentions = []
    if name in _PLAYER_AT:
        if event[_PLAYER_AT[name]] != ("is", "you"):
            mentions.append(Mention("that_player", is_player=True))
    elif name == "targeted":
        mentions += [Mention(("controller", "event_source"), is_player=True), Mention("event_source", nouns=_SPELL)]
    elif name in _OBJECT_AT and _names_a_player(event[_OBJECT_AT[name]]):
        is_owned = "owned_by" in words(event[_OBJECT_AT[name]])
        mentions.append(Mention(("owner", "it") if is_owned else "that_player", is_player=True))
    if name in _OBJECT_AT and event[_OBJECT_AT[name]] != ("is", "you"):
        mentions.append(_object(event[_OBJECT_AT[name]], "it", *(["spell"] if name == "cast" else [])))
    return mentions


def _names_a_player(match: Any) -> bool:
    return not words(match).isdisjoint({"player", "players", "opponents", "attached", "chosen_player"})


_SPELL = frozenset({"spell"})


def _damage_mentions(source: Any, recipient: Any) -> list[Mention]:
    mentions = [] if source == "any" else [_object(source, "event_source")]
    if recipient in _PLAYERS or recipient == "any":
        return [*mentions, Mention("that_player", is_player=True)] if recipient != ("is", "you") else mentions
    target = _object(recipient, "it")
    if not mentions or conj(source) == ("controlled_by", "you"):
        return [Mention("that_player", is_player=True), target]
    if "creature" in nouns(source) and ("creature" in nouns(recipient) or recipient == ("is", "attached")):
        return [Mention("that_player", is_player=True), *mentions, target, Mention(None, nouns=frozenset({"creature"}))]
    # "That creature" is whichever is not the card itself, and "it" could be either.
    return [Mention("that_player", is_player=True), *mentions, target, Mention(None, nouns=frozenset({"ambiguous"}))]
