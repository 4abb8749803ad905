"""One step of replacement (encodings/replacement.lp), decoded and given its amounts."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any, NamedTuple, cast

from pyrules.cards import table
from pyrules.cards.subtypes import CREATURE_TYPES
from pyrules.game import zones
from pyrules.game.arithmetic import Amounts
from pyrules.game.faces import qualities_of, token_face
from pyrules.game.game import Game
from pyrules.game.state import Event, Frame, State, tallied
from pyrules.game.view import View
from pyrules.mana import TYPES
from pyrules.solver.solve import AnswerSet
from pyrules.terms import Compound, Term, quote

_EVERY_TYPE = tuple((letter.lower(), 1) for letter in TYPES)
_REMEMBERED = 2_000
_ABILITIES = ("replace", "rule", "unread")


@dataclass(eq=False)
class Option:
    """One way to apply an effect. `gives` has (part, amount, whose `that`), and `riders` (effect, its `that`)."""

    choice: Term
    declines: bool
    becomes: Compound | None
    takes: frozenset[Term]
    gives: tuple[Compound, ...]
    riders: tuple[Compound, ...]
    once_for_all: bool
    afresh: bool
    shield: int | None


@dataclass(eq=False)
class Effect:
    id: Compound
    concerns: set[Term] = field(default_factory=set)
    guards: list[Compound] = field(default_factory=list)
    after: list[Term] = field(default_factory=list)
    options: list[Option] = field(default_factory=list)
    decider: str | None = None


class Step(NamedTuple):
    """What the rules say of one event, whatever its amounts."""

    model: AnswerSet
    effects: tuple[Effect, ...]
    barred: frozenset[Term]
    chooser: str | None


def _decode(model: AnswerSet) -> Step:
    details: dict[Compound, dict[str, list[Compound]]] = {}
    for predicate in ("declines", "becomes", "takes", "gives", "rider", "once_for_all", "afresh", "shield"):
        for row in model[predicate]:
            details.setdefault(row[:2], {}).setdefault(predicate, []).append(row[2:])
    effects: dict[Term, Effect] = {}
    for effect, alternative, choice in model["option"]:
        rows = details.get((effect, alternative), {})
        option = Option(
            choice,
            "declines" in rows,
            next((event for made, event in rows.get("becomes", ()) if made == choice), None),
            frozenset(key for (key,) in rows.get("takes", ())),
            tuple(row[1:] for row in rows.get("gives", ()) if row[0] in (choice, "none")),
            tuple(sorted(rows.get("rider", ()), key=lambda rider: rider[0][0] != "pay")),
            "once_for_all" in rows,
            "afresh" in rows,
            rows.get("shield", [(None,)])[0][0],
        )
        effects.setdefault(effect, Effect(effect)).options.append(option)
    for predicate in ("concerns", "guard", "decider"):
        for name, value in model[predicate]:
            if effect := effects.get(name):
                if predicate == "concerns":
                    effect.concerns.add(value)
                elif predicate == "decider":
                    effect.decider = value
                elif value[0] == "after":
                    effect.after.append(value[1])
                else:
                    effect.guards.append(value)
    barred = frozenset(model.column("barred"))
    return Step(model, tuple(effects.values()), barred, next(iter(model.column("chooser")), None))


def view_for(game: Game, state: State, event: Event) -> View:
    return game.view(state, zones.arrival(state, event.term) if event.term[0] == "enter" else None)


def event_atoms(game: Game, state: State, event: Event) -> Iterator[Compound]:
    yield ("event", event.term)
    for key, _ in event.parts:
        yield ("part", key)
        if event.term[0] == "create" and isinstance(key, tuple):
            face = token_face(state, key, game.defined_tokens)
            yield from (("is", key, quality) for quality in sorted(qualities_of(face), key=str))
            yield ("marked", key, "token")


def look(game: Game, state: State, event: Event) -> Step:
    if event.term[0] == "mana":  # One solve then serves whichever types the effects turn it into.
        event = Event(event.term, _EVERY_TYPE)
    key = (state.board, state.seats, state.active, state.step, event.term, *[part for part, _ in event.parts])
    if (step := game.recent.get(key)) is None:
        if len(game.recent) > _REMEMBERED:
            game.recent.clear()
        step = game.recent[key] = _ask(game, state, event)
    return cast(Step, step)


def _ask(game: Game, state: State, event: Event) -> Step:
    view = view_for(game, state, event)
    atoms = [*event_atoms(game, state, event)]
    for thing in (state.board[member] for member in event.term if isinstance(member, int)):
        lacks_defense = "Battle" in thing.face.types and thing.face.defense is None and not thing.tallies
        if lacks_defense and event.term[0] in ("damage", "enter"):
            game.report(state, view, [("unread", ("own", thing.id), "defense")])
    if event.term[0] == "enter":
        atoms += [*_foreseen(game), *_as_it_lies(game, state, event.term[1])]
        face = zones.arrival(state, event.term).face
        printed = (("loyalty", face.loyalty), ("defense", face.defense))
        atoms += [("printed_counters", event.term[1], quote(kind), number) for kind, number in printed if number]
    elif event.term[0] == "draws" and _draws_are_watched(view):
        atoms.append(("draws_watched",))
    return game.ask("event.lp", state, atoms, _ABILITIES, view)[0].decoded(_decode)


def _as_it_lies(game: Game, state: State, thing: int) -> Iterator[Compound]:
    view, card = game.view(state), ("card", thing)
    bans = [a.term[3][1] for _, _, a in view.abilities("rule") if a.words >= {"cant", "enter", "card", "from"}]
    yield from (("looks_at_card", pattern[1]) for pattern in bans)
    if bans:
        yield from (("is", card, quality) for quality in sorted(view.traits[thing].qualities, key=str))
        yield from (("zone", card, "entering"), ("marked", card, ("came_from", state.board[thing].zone)))


def _foreseen(game: Game) -> Iterator[Compound]:
    """The names and subtypes that the steps bring in, which are worth choosing though they are not yet in the game."""
    for step in game.interest.steps:
        face = step.arguments["token"].face if step.kind == "create" else None
        if face := table.lookup(step.arguments["card"]) if step.kind == "enter" else face:
            yield ("foreseen", "card_name", quote(face.name))
            yield from (("foreseen", "creature_type", quote(word)) for word in face.subtypes if word in CREATURE_TYPES)


def _draws_are_watched(view: View) -> bool:
    watchers = (ability.term[3] for _, _, ability in view.abilities("replace", "rule", "triggered"))
    dredge = "dredge" in view.facts["is"].text if "is" in view.facts else False
    return dredge or any("draw" in str(pattern) for pattern in watchers)


def amounts_for(state: State, step: Step, effect: Effect, event: Event) -> Amounts:
    concerned = sum(amount for key, amount in event.parts if key in effect.concerns)
    return Amounts(state, step.model, effect.id, concerned, event.parts)


def applicable(state: State, step: Step, event: Event) -> list[Effect]:
    """The effects whose guards hold. Those that must come `after` another are still among them."""
    return [
        effect
        for effect in step.effects
        if effect.id not in event.applied and any(key in effect.concerns for key, _ in event.parts)
        if not effect.guards or all(map(amounts_for(state, step, effect, event).holds, effect.guards))
    ]


def replaced(state: State, step: Step, effect: Effect, option: Option, event: Event) -> Event:
    amounts = amounts_for(state, step, effect, event)
    whole = amounts.that
    parts = {key: amount for key, amount in event.parts if key not in option.takes}
    for key, amount, basis in option.gives:
        amounts.that = whole if basis == "whole" else amounts.of(basis)
        if amounts.that:  # The event may lack this part.
            parts[key] = parts.get(key, 0) + max(0, amounts.of(amount))
    applied = event.applied if option.declines else event.applied.difference(step.model.column("renewed"))
    return Event(option.becomes or event.term, tallied(parts), applied | {effect.id})


def frame_of(state: State, view: View, effect: Any, roles: list[Compound]) -> Frame:
    """The frame in which the rest of a replacement effect or a triggered ability happens."""
    thing = state.board[effect[1]]
    ability = view.ability(effect)
    own = Frame((("self", thing.id), ("you", view.traits[thing.id].controller)), view.name_of(thing.id))
    frame = thing.frame if thing.frame and thing.zone == "effect" else own._replace(line=ability.line if ability else 0)
    remembered = {ref for ref, _ in frame.refs}
    return frame._replace(refs=frame.refs + tuple(role for role in roles if role[0] not in remembered))


def effect_name(view: View, effect: Any) -> str:
    """A card's name, or for an effect that counters make, the kind of counter."""
    return effect[2].replace("_", " ") if str(effect[2]).endswith("_counter") else view.name_of(effect[1])
