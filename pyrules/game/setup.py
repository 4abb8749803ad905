"""Builds the first state from a scenario."""

from collections.abc import Iterator
from typing import Any

from pyrules.cards import table
from pyrules.cards.face import Face
from pyrules.game.draft import Draft
from pyrules.game.faces import piles
from pyrules.game.game import Game, Written
from pyrules.game.references import choice_terms, in_scenario
from pyrules.game.resolved import leave_chapters, leave_effect
from pyrules.game.state import BLANK, GENERATIONS, Board, Seat, State, Thing, by_key, tallied
from pyrules.mana import PLAIN_TAG
from pyrules.scenario.model import ZONES, Entry, Player
from pyrules.terms import Term, quote


def first_state(game: Game) -> State:
    scenario = game.scenario
    rows = [(player, zone, entry) for player in scenario.players for zone in ZONES for entry in player.zones[zone]]
    # CR 613.7: entries with a timestamp come after those without.
    timed = (e for _, zone, e in rows if zone == "battlefield" or (e.timestamp is not None and zone != "library"))
    dated: list[Any] = [*timed, *scenario.effects]
    dated.sort(key=lambda item: (item.timestamp is not None, item.timestamp or 0))
    stamps: dict[int, int] = {}
    clock = 1
    for item in dated:
        stamps[id(item)] = clock
        clock += min(getattr(item, "count", 1), GENERATIONS)
    things: dict[int, Thing] = {}
    for player, zone, entry in rows:
        first = len(things) + 1
        for copy, thing in enumerate(_things(game, player, zone, entry, first)):
            depth = len(things) * 2 if zone == "library" else 0
            things[thing.id] = thing._replace(timestamp=stamps[id(entry)] + copy if id(entry) in stamps else depth)
        game.written.append(Written(entry, zone, game.ids[player.name], range(first, len(things) + 1)))
    seats = tuple(_seat(player_id, player) for player_id, player in zip(game.names, scenario.players, strict=True))
    draft = Draft(State(Board(things), seats, game.ids[scenario.active], scenario.step))
    for written in list(game.written):
        _link(game, draft, written)
    for thing in things.values():
        if thing.zone == "battlefield" and "Saga" in thing.face.subtypes:
            leave_chapters(game, draft, thing)
    for effect in scenario.effects:
        leave_effect(game, draft, effect, stamps[id(effect)])
    return _with_control(game, draft.done())


def _seat(player_id: str, player: Player) -> Seat:
    counted: dict[Term, int] = {("counters", '"poison"'): player.poison, ("counters", '"energy"'): player.energy}
    counted |= {("pool", kind.lower(), PLAIN_TAG): amount for kind, amount in player.pool.items()}
    stated = {"lands_played": player.lands_played, "cards_drawn": player.cards_drawn, **player.facts}
    tallies = [*tallied(counted), ("life", player.life), *((("fact", name), n) for name, n in stated.items())]
    drew = frozenset(["drew_this_step"] * bool(player.cards_drawn))
    return Seat(player_id, drew, tuple(sorted(tallies, key=by_key)))


def _things(game: Game, player: Player, zone: str, entry: Entry, number: int) -> Iterator[Thing]:
    card = BLANK if entry.kind == "blank" else entry.face
    if zone != "battlefield" and card.layout == "transform":  # CR 712.8a
        card = table.lookup(card.faces[0]) or card
    face = entry.copy_of or card
    holder = game.ids[player.name]
    owner = game.ids[entry.owner] if entry.owner and zone == "battlefield" else holder
    flags = {"tapped": entry.tapped, "entered_this_turn": entry.entered_this_turn, "token": entry.kind == "token"}
    flags["commander"] = entry.kind == "card" and _is_commander(game, owner, card)
    marks: list[Term] = [name for name, is_set in flags.items() if is_set]
    marks += [("chosen", kind, value) for kind, value in choice_terms(game, entry.chosen)]
    counters = entry.counters
    if counters is None and zone == "battlefield":
        counters = {"loyalty": face.loyalty or 0, "defense": face.defense or 0}
    counted: dict[Term, int] = {("counters", quote(kind)): amount for kind, amount in (counters or {}).items()}
    stated = [(("fact", name), n) for name, n in entry.facts.items()]
    tallies = tuple(sorted([*tallied(counted | {"damage": entry.damage}), *stated], key=by_key))
    sizes = [1] * entry.count if entry.kind in ("card", "custom") else piles(face, entry.count)
    held_by = None if entry.summoning_sick else holder
    for origin, size in enumerate(filter(None, sizes), number):
        yield Thing(
            origin * GENERATIONS,
            face,
            card,
            zone,
            owner,
            holder,
            origin,
            0,
            size,
            entry.id,
            frozenset(marks),
            tallies,
            held_by,
        )


def _is_commander(game: Game, owner: str, card: Face) -> bool:
    """CR 903.3"""
    commanders = game.scenario.players[int(owner[1:])].commanders
    return any(card.name in (commander.name, *commander.faces) for commander in commanders)


def _link(game: Game, draft: Draft, written: Written) -> None:
    entry = written.entry
    for number in written.origins if entry.attached_to or entry.exiled else ():
        thing = draft.things[number * GENERATIONS]
        if entry.attached_to:
            host = in_scenario(game, draft.state, entry.attached_to, f"{entry.place}.attached_to", "battlefield")[0]
            if isinstance(host, int):
                draft.split(host, 1)
            draft.remark(thing.id, [("attached_to", host)])
        for face in entry.exiled:
            _exiled_card(draft, face, thing)


def _exiled_card(draft: Draft, face: Face, holder: Thing) -> None:
    """The card may be listed in a player's exile too. If not, it is put there."""
    listed = [t for t in draft.things.values() if t.zone == "exile" and t.face == face and not t.marks]
    card = listed[0] if listed else draft.create(face, "exile", holder.owner)
    draft.remark(card.id, [("exiled_with", holder.id)])


def _with_control(game: Game, state: State) -> State:
    """Where an effect gives control of a permanent, it was its owner's before, and is not newly taken."""
    statics = (ability for thing in state.board for ability in thing.face.abilities if ability.term[0] == "static")
    if not any("control" in ability.words for ability in statics):
        return state
    draft = Draft(state)
    for thing in state.board.inside("battlefield"):
        draft.edit(thing.id, controller=thing.owner)
    by_effects = game.view(draft.done()).traits
    draft = Draft(state)
    for thing in state.board.inside("battlefield"):
        if (controller := by_effects[thing.id].controller) != thing.owner:
            draft.edit(thing.id, controller=thing.owner, held_by=thing.held_by and controller)
    return draft.done()
