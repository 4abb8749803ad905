"""The `effects` of a scenario: what a card's spell or ability has left in force."""

from collections.abc import Iterator
from typing import Any

from pyrules.cards.face import Ability
from pyrules.errors import InputError
from pyrules.game.caveats import Caveat, Source
from pyrules.game.draft import Draft
from pyrules.game.game import Game
from pyrules.game.lasting import leave_in_force
from pyrules.game.references import choice_terms, in_scenario
from pyrules.game.state import Frame, Thing
from pyrules.scenario.model import Effect
from pyrules.solver.facts import words_of
from pyrules.terms import Compound, Term, head, substitute, subterms

_OF_EVENTS = ("mana", "damage", "life", "draw", "mill", "tokens", "counters", "enter", "move", "destroy", "lose")
_ANY_TOPIC = ("types", "colors", "abilities", "size", "cast", "play", "activate", "target", "begin", "tap", *_OF_EVENTS)


def _lasting(effect: Any) -> Iterator[Compound]:
    """The instructions in an effect that leave something in force. A condition on the way is taken as unread."""
    if head(effect) in ("until", "apply") or effect == ("unread", "lasting"):
        yield effect
    elif head(effect) == "if" and any(True for branch in effect[2:] for _ in _lasting(branch)):
        yield ("unread", "lasting")
    elif head(effect) == "pick" and effect[2] == ("count", effect[4]):  # It picks them all, only to keep the set.
        yield from _lasting(substitute(effect[5], {"picked": effect[4]}))
    elif isinstance(effect, tuple) and effect[0] != "create":
        for part in effect[1:]:
            yield from _lasting(part)


def _choices(effect: Effect) -> list[tuple[Ability, list[Compound]]]:
    """Each ability or mode of the card that leaves something in force."""
    found = []
    for ability in effect.face.abilities:
        if ability.term[0] in ("spell", "activated", "triggered"):
            found += [(ability, parts) for mode in _modes(ability.term[-1]) if (parts := list(_lasting(mode)))]
    return found


def _modes(effect: Any) -> Iterator[Term]:
    if head(effect) in ("modal", "target"):
        yield from _modes(effect[-1])
    elif head(effect) == "or":
        yield from (mode for part in effect[1:] for mode in _modes(part))
    else:
        yield effect


def leave_effect(game: Game, draft: Draft, effect: Effect, timestamp: int) -> None:
    choices, name = _choices(effect), effect.face.name
    if not choices and not any("unread" in ability.words for ability in effect.face.abilities):
        return
    if (effect.ability or 1) > max(1, len(choices)):
        raise InputError(f"{effect.place}.ability: {name} has {len(choices)} that leave an effect. Count from 1.")
    if effect.ability is None:  # One that changes events is likelier to be meant than a pump.
        choices.sort(key=lambda choice: not any(part[0] == "until" for part in choice[1]))
    ability, parts = choices[(effect.ability or 1) - 1] if choices else (None, [("unread", "lasting")])
    player = game.ids[effect.controller]
    frame = Frame(_refs(game, draft, effect, player), name, ability.line if ability else 0, effect.x)
    if len(choices) > 1 and effect.ability is None:
        game.report(draft.state.with_frame(frame), game.view(draft.state), [("assumed", "this", "ability")])
    targets = {ref for part in parts for ref in words_of(part)} & {"target", "picked", "it"}
    if targets and not effect.target:
        game.report(draft.state.with_frame(frame), game.view(draft.state), [("assumed", "this", "target")])
    for part in parts:
        for thing in _leave(draft, frame, part, effect.x):
            draft.edit(thing, timestamp=timestamp)


def _refs(game: Game, draft: Draft, effect: Effect, player: str) -> tuple[tuple[Term, Term], ...]:
    cards = [t for t in draft.things.values() if t.face.name == effect.face.name and t.zone == "battlefield"]
    sources = [t for t in cards if t.controller == player] or [draft.create(effect.face, "gone", player)]
    refs: list[tuple[Term, Term]] = [("self", sources[0].id), ("you", player)]
    refs += [(("chosen", kind), value) for kind, value in choice_terms(game, effect.chosen)]
    if effect.target:
        target = in_scenario(game, draft.state, effect.target, f"{effect.place}.target", "battlefield")[0]
        if isinstance(target, int):
            draft.split(target, 1)
        refs += [(ref, target) for ref in (("target", 1), "picked", "it")]
        refs += [("that_player", target)] * isinstance(target, str)
    return tuple(refs)


def _leave(draft: Draft, frame: Frame, part: Compound, x: int) -> list[int]:
    match substitute(part, {"x": x}):
        case ("until", duration, uses, ability) if head(uses) != "points" or isinstance(uses[1], int):
            if not words_of(ability) & {"result", "each"} and ("target", 2) not in subterms(ability):
                points = uses[1] if head(uses) == "points" else 0
                return [leave_in_force(draft, frame, ability, duration, uses == "once", points)]
        case ("apply", ref, change, duration):
            return [leave_in_force(draft, frame, ("static", "battlefield", "true", ref, change), duration, False, 0)]
    unread = [("unread", "battlefield", topic, "any") for topic in _ANY_TOPIC]
    return [leave_in_force(draft, frame, ability, "forever", False, 0) for ability in unread]


def leave_chapters(game: Game, draft: Draft, saga: Thing) -> None:
    """A Saga as written has been through the chapters that its lore counters show, and keeps what they gave it."""
    lore = draft.state.tally(saga.id, ("counters", '"lore"'))
    for ability in saga.face.abilities:
        match ability.term:
            case (_, _, ("compare", ("counters", '"lore"', "self"), "ge", chapter), _, ("apply", "self", _, "forever")):
                frame = Frame((("self", saga.id), ("you", saga.controller)), saga.face.name, ability.line)
                if chapter <= lore:
                    draft.edit(*_leave(draft, frame, ability.term[4], 0), timestamp=saga.timestamp)
                elif not lore:
                    game.caveats.add(Caveat("assumed", Source(saga.face.name, ability.line, saga.controller), "lore"))
