"""The steps in which a player acts."""

from collections.abc import Callable, Iterable

from pyrules import limits
from pyrules.cards import table
from pyrules.cards.face import Face
from pyrules.cards.names import fold
from pyrules.engine import activation, casting, costs, stack, state_based, turn
from pyrules.engine.activation import Request, Usable
from pyrules.engine.tasks import Fork, either, go, refuse, task, within
from pyrules.errors import LimitError
from pyrules.game import references
from pyrules.game.draft import Draft
from pyrules.game.faces import printed_traits
from pyrules.game.game import Game
from pyrules.game.state import Frame, State, Thing
from pyrules.scenario.model import OFF_BATTLEFIELD, Step
from pyrules.steps.naming import objects_named, purpose_of
from pyrules.terms import quote


def _any_of(forks: Iterable[Fork], state: State, step: Step, missing: str) -> Fork:
    """Among copies, a step takes any one for which it is legal."""
    tried = list(forks)
    moves = [move for fork in tried for move in fork.moves]
    if moves:
        return either(moves, tried[0].chooser)
    return tried[0] if tried else refuse(state, "400.7", "is_gone", missing)


def _request(game: Game, state: State, step: Step) -> Request:
    given = step.arguments
    if given.get("x", 0) >= limits.SOLVER_NUMBER:
        raise LimitError(f"{step.place}: X must be below the limit of {limits.SOLVER_NUMBER:,}.")
    targets = (tuple(references.in_scenario(game, state, text, step.place)) for text in given.get("targets", ()))
    named = (references.objects(game, state, text, step.place, ("battlefield",)) for text in given.get("sacrifice", ()))
    sacrifice = tuple(thing_id for things in named for thing_id in [thing.id for thing in things] or [0])
    return Request(tuple(targets) if "targets" in given else None, sacrifice, given.get("x"))


def _use(game: Game, state: State, abilities: list[Usable], request: Request) -> Fork:
    allowed = [ability for ability in abilities if not ability.refusal(state)]
    if not allowed:
        return Fork((), None, abilities[0].refusal(state))
    moves = (move for ability in allowed for move in activation.activations(game, state, ability, request))
    return either(moves, game.view(state).traits[abilities[0].source].controller)


def _tap(game: Game, state: State, step: Step) -> Fork:
    def tap(thing: Thing) -> Fork:
        every = activation.abilities_of(game, state, [thing.id])
        if abilities := [ability for ability in every if ability.rows("taps_for_mana")]:
            return _use(game, state, abilities, Request())
        return refuse(state, "106.12", "no_mana_ability", thing.id)

    name = step.arguments["source"]
    return _any_of(map(tap, objects_named(game, state, step, name, "battlefield")), state, step, name)


def _activate(game: Game, state: State, step: Step) -> Fork:
    def activate(thing: Thing) -> Fork:
        current = activation.abilities_of(game, state, [thing.id])
        printed = [index for index, ability in printed_traits(thing).abilities if ability.term[0] == "activated"]
        numbered = [*printed, *(ability.key for ability in current if ability.key not in printed)]
        wanted = numbered[step.arguments["ability"] - 1 :][:1]
        if abilities := [ability for ability in current if ability.key in wanted]:
            return _use(game, state, abilities, _request(game, state, step))
        return refuse(state, "602.1", ("no_such_ability", step.arguments["ability"]), thing.id)

    name = step.arguments["source"]
    return _any_of(map(activate, objects_named(game, state, step, name)), state, step, name)


def _face_named(game: Game, thing: Thing, text: str, wants_land: bool) -> Face:
    """CR 709.3, 712.11b: the face that the step names, or else the one that suits it."""
    if thing.card.layout not in ("modal_dfc", "split", "aftermath", "adventure"):
        return thing.card
    faces = [face for name in thing.card.faces if (face := table.lookup(name))]
    named = [face for face in faces if fold(face.name) == fold(references.owner_and_name(game, text)[1])]
    suited = [face for face in (*named, thing.card, *faces) if ("Land" in face.types) == wants_land]
    return next(iter(suited), thing.card)


def _cast_or_play(game: Game, state: State, step: Step) -> Fork:
    name = step.arguments["card"]

    def attempt(thing: Thing) -> Fork:
        player = game.ids.get(step.arguments.get("by", ""), thing.owner)
        face = _face_named(game, thing, name, step.kind == "play")
        if step.kind == "play":
            return casting.play(game, state, thing.id, face, player)
        return casting.cast(game, state, thing.id, face, player, _request(game, state, step))

    try:
        cards = objects_named(game, state, step, name, *OFF_BATTLEFIELD)
    except references.UnknownReference:
        draft = Draft(state)
        if not (cards := _unlisted_commanders(game, draft, name)):
            raise
        state = draft.done()
    return _any_of(map(attempt, cards), state, step, name)


def _unlisted_commanders(game: Game, draft: Draft, name: str) -> list[Thing]:
    """A commander that is in no zone of the scenario can be cast from the command zone."""
    face = table.lookup(name)
    owners = [game.ids[player.name] for player in game.scenario.players if face in player.commanders]
    game.brought_in.update([fold(name)] * bool(owners))
    return [draft.create(face, "command", owner, marks=frozenset({"commander"})) for owner in owners[:1] if face]


def _pay(game: Game, state: State, step: Step) -> Fork:
    player = game.ids[step.arguments["player"]]
    state, purpose = purpose_of(game, state, step.arguments.get("for"), player, step.place)
    frame = Frame((("you", player),), x=step.arguments.get("x", 0))
    return go(
        state, *within(frame, *costs.pay(("mana", quote(step.arguments["cost"])), player, purpose, with_abilities=True))
    )


def _resolve(game: Game, state: State, step: Step) -> Fork:
    if state_based.result(game, state):
        return go(state)
    return stack.resolve_top(game, state) if step.arguments["what"] == "top" else _resolve_all(game, state, 0)


def _resolve_all(game: Game, state: State, resolved: int) -> Fork:
    if not state.board.inside("stack") or state_based.result(game, state):
        return go(state)
    if resolved >= limits.RESOLUTIONS:
        raise LimitError(f"The stack is not empty after {limits.RESOLUTIONS} resolutions, the limit. It may be a loop.")
    return go(state, task(stack.resolve_top), task(state_based.check), task(_resolve_all, resolved + 1))


def _begin(game: Game, state: State, step: Step) -> Fork:
    return turn.begin(game, state, step.arguments["step"], game.ids[step.arguments["player"]])


HANDLERS: dict[str, Callable[[Game, State, Step], Fork]] = {
    "tap": _tap,
    "activate": _activate,
    "cast": _cast_or_play,
    "play": _cast_or_play,
    "pay": _pay,
    "resolve": _resolve,
    "begin": _begin,
}
