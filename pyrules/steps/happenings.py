"""The steps that are events: they happen as if a resolving spell said so."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any

from pyrules.cards import table, tokens
from pyrules.cards.face import Face
from pyrules.cards.names import fold
from pyrules.engine import events
from pyrules.engine.tasks import Fork, Move, Task, either, go, refuse, run_script, task, within
from pyrules.game import references
from pyrules.game.draft import Draft
from pyrules.game.game import Game
from pyrules.game.state import Event, Frame, State
from pyrules.scenario.model import OFF_BATTLEFIELD, Step
from pyrules.steps.naming import card_called, each_way, objects_named, spell_called
from pyrules.terms import Compound, Term, join, quote


def _by(game: Game, state: State, given: Mapping[str, Any]) -> str:
    return game.ids.get(given.get("by", ""), state.active)


def _as_spell(game: Game, state: State, step: Step, *tasks: Task, script: Term = "nothing", that: int = 0) -> Move:
    frame = Frame((("you", _by(game, state, step.arguments)),), "the step", that=that, script=script)
    return Move(state, within(frame, *tasks, *[task(run_script)] * (script != "nothing")))


def _damage(game: Game, state: State, step: Step) -> Fork:
    hits = step.arguments["hits"]
    spells: dict[int, int] = {}
    for number, hit in enumerate(hits):
        if not _is_permanent(game, state, hit["source"], step.place):
            state, spells[number] = spell_called(
                game, state, _card_name(game, state, hit["source"], step), _by(game, state, hit), step.place
            )
    dealers = [hit["source"] for number, hit in enumerate(hits) if number not in spells]
    moves = []
    for now, sources in each_way(game, state, step, dealers, "battlefield"):
        ways: list[tuple[State, list[Event]]] = [(now, [])]
        for number, hit in enumerate(hits):
            source = spells.get(number) or sources.pop(0)
            kind, amount = "combat" if hit["combat"] else "noncombat", (("unit", hit["amount"]),)
            ways = [
                (
                    later,
                    dealt + [Event(("damage", source, target, kind), amount) for target in targets if hit["amount"]],
                )
                for before, dealt in ways
                for later, targets in each_way(game, before, step, hit["to"], "battlefield")
            ]
        moves += [_as_spell(game, later, step, *events.propose(dealt)) for later, dealt in ways]
    return either(moves, None) if moves else refuse(state, "120.1", "not_on_battlefield", "What is to be dealt damage")


def _is_permanent(game: Game, state: State, text: str, place: str) -> bool:
    player, name = references.owner_and_name(game, text)
    if (face := table.exact(name)) and face.is_instant_or_sorcery:
        # A permanent does not answer to its card's other half, but its own name or id may be a spell's.
        there = (t for t in state.board if t.zone == "battlefield" and player in (None, t.controller))
        if not any(fold(name) in (fold(t.face.name), fold(t.label or "")) for t in there):
            return False
    try:
        return any(t.zone == "battlefield" for t in references.objects(game, state, text, place, ("battlefield",)))
    except references.UnknownReference:
        if player:
            raise
        return False


def _card_name(game: Game, state: State, text: str, step: Step) -> str:
    """The card behind an id, or else the name as given."""
    labelled = [written.entry.face.name for written in game.written if written.entry.id == text]
    return next(iter(labelled), references.owner_and_name(game, text)[1])


def _amount_event(game: Game, state: State, step: Step) -> Fork:
    """gain_life, lose_life, set_life, draw and mill are instructions of the same name."""
    script = (step.kind, ("given", game.ids[step.arguments["player"]]), "that")
    return Fork((_as_spell(game, state, step, script=script, that=step.arguments["amount"]),))


def _create(game: Game, state: State, step: Step) -> Fork:
    entry, player = step.arguments["token"], game.ids[step.arguments["player"]]
    face = entry.copy_of or entry.face
    if face == tokens.predefined(face.name):
        token: Term = ("predefined", quote(face.name))
    else:
        game.defined_tokens += [face] * (face not in game.defined_tokens)
        token = ("defined", game.defined_tokens.index(face))
    game.brought_in.update(fold(name) for name in (face.name, entry.id) if name)
    script = (
        "create",
        ("given", player),
        token,
        "that",
        "tapped" if entry.tapped else "untapped",
    )
    move = _as_spell(game, state, step, script=script, that=step.arguments["amount"])
    return go(state, *move.tasks, *[task(_label_token, face, entry.id, Draft(state).new_id())] * bool(entry.id))


def _label_token(game: Game, state: State, face: Face, label: str, first_id: int) -> Fork:
    draft = Draft(state)
    for thing in [thing for thing in state.board.inside("battlefield") if thing.id >= first_id and thing.face == face][
        :1
    ]:
        draft.split(thing.id, 1)
        draft.edit(thing.id, label=label)
    return go(draft.done())


def _on_each(
    game: Game, state: State, step: Step, names: Iterable[str], script: Callable[[Term], Compound], *zones: str
) -> Fork:
    names = list(names)
    moves = [
        _as_spell(
            game,
            now,
            step,
            script=script(join("both", [("given", m) for m in members], "nothing")),
            that=step.arguments.get("amount", 0),
        )
        for now, members in each_way(game, state, step, names, *zones)
    ]
    if moves:
        return either(moves, None)
    rule = {"destroy": "701.8a", "counters": "122.1"}.get(step.kind, "400.7")
    return refuse(state, rule, "not_on_battlefield" if zones else "is_gone", " or ".join(names))


def _counters(game: Game, state: State, step: Step) -> Fork:
    kind = quote(step.arguments["kind"])
    return _on_each(
        game, state, step, [step.arguments["to"]], lambda ref: ("put_counters", ref, kind, "that"), "battlefield"
    )


def _destroy(game: Game, state: State, step: Step) -> Fork:
    for name in step.arguments["cards"]:
        objects_named(game, state, step, name, "battlefield")
    return _on_each(game, state, step, step.arguments["cards"], lambda ref: ("destroy", ref), "battlefield")


def _move(game: Game, state: State, step: Step) -> Fork:
    objects_named(game, state, step, step.arguments["card"])
    zone = step.arguments["to"]

    def script(ref: Term) -> Compound:
        if zone == "battlefield":
            return ("enter", ref, "owners", "untapped")
        return ("move", ref, "top" if zone == "library" else zone)

    return _on_each(game, state, step, [step.arguments["card"]], script)


def _enter(game: Game, state: State, step: Step) -> Fork:
    name, player, label = step.arguments["card"], game.ids[step.arguments["controller"]], step.arguments.get("id")
    try:
        cards = objects_named(game, state, step, name, *OFF_BATTLEFIELD)
    except references.UnknownReference:
        cards = []
    waiting = [thing for thing in cards if thing.zone in OFF_BATTLEFIELD]
    if cards and not waiting and not table.lookup(name):
        return refuse(state, "400.7", "already_there", cards[0].id)
    moves = []
    if not waiting:
        draft = Draft(state)
        waiting = [draft.create(card_called(name, step.place), "outside", player)]
        state = draft.done()
    for thing in waiting:
        draft = Draft(state)
        draft.split(thing.id, 1)
        face = next((f for n in thing.card.faces if fold(n) == fold(name) and (f := table.lookup(n))), thing.card)
        draft.edit(thing.id, label=label or thing.label, face=face, card=face)
        game.brought_in.update(fold(text) for text in (name, label) if text)
        moves.append(
            _as_spell(game, draft.done(), step, script=("enter", ("given", thing.id), ("given", player), "untapped"))
        )
    return either(moves, None)


HANDLERS: dict[str, Callable[[Game, State, Step], Fork]] = {
    "damage": _damage,
    "create": _create,
    "counters": _counters,
    "destroy": _destroy,
    "move": _move,
    "enter": _enter,
    **dict.fromkeys(("gain_life", "lose_life", "set_life", "draw", "mill"), _amount_event),
}
