"""Libraries. A shuffle is never enumerated: it forks only as cards come off the top, by how many of each kind."""

from collections.abc import Iterator
from itertools import groupby

from pyrules import limits
from pyrules.engine.forgetting import stand_ins
from pyrules.engine.tasks import Fork, Move, Note, either, go
from pyrules.errors import LimitError
from pyrules.game import zones
from pyrules.game.draft import Draft
from pyrules.game.game import Game
from pyrules.game.state import State, Thing
from pyrules.terms import head

CHANCE = "chance"


def shuffle(game: Game, state: State, player: str) -> Fork:
    """CR 701.24a"""
    draft = Draft(state)
    cards = [thing for thing in state.board.inside("library", player) if "token" not in thing.marks]
    faces = stand_ins(game, state, cards)
    for thing in cards:
        face = faces.get(thing.id, thing.face)
        draft.remark(thing.id, lost=[mark for mark in thing.marks if head(mark) == "arranged_by"])
        draft.edit(thing.id, timestamp=0, face=face, card=face, origin=0 if thing.id in faces else thing.origin)
    _merge_unknown(draft, "library", player)
    return go(draft.done())


def arranger(state: State, card: int) -> str:
    """CR 401.4: who orders the cards that go on top together. It is their owner, unless another has looked at them."""
    thing = state.board[card]
    lookers = state.frame.members("looker") or state.frame.members("you")
    return lookers[0] if thing.zone == "library" and lookers else thing.owner


def take_top(game: Game, state: State, player: str, amount: int, where: str) -> Fork:
    """Puts the top cards into the `hand`, or adds them to the `result`. Tokens are not cards (CR 111.8)."""
    cards = [thing for thing in state.board.inside("library", player) if "token" not in thing.marks]
    certain: list[tuple[Thing, int]] = []
    ways: Iterator[list[tuple[Thing, int]]] = iter([[]])
    chooser = CHANCE
    for _, group in groupby(cards, key=lambda thing: thing.timestamp):
        pile = list(group)
        if (size := sum(thing.copies for thing in pile)) > amount:
            ways = _draws(_kinds(game, state, pile), amount)
            chooser = next((m[1] for m in pile[0].marks if isinstance(m, tuple) and m[0] == "arranged_by"), CHANCE)
            break
        certain += [(thing, thing.copies) for thing in pile]
        amount -= size
    moves: list[Move] = []
    for way in ways:
        if len(moves) >= limits.OUTCOMES:
            raise LimitError(f"This shuffle has more than {limits.OUTCOMES:,} results, the limit on outcomes.")
        game.solver.check_time()
        for thing, _ in certain + way:
            if where == "hand" and "commander" in thing.marks:
                game.report(state, game.view(state), [("unread", ("own", thing.id), "drawn_commander")])
        moves.append(_taken(state, player, certain + way, where))
    return either(moves, chooser if len(moves) > 1 else None)


def _kinds(game: Game, state: State, pile: list[Thing]) -> list[list[Thing]]:
    kinds: dict[int, list[Thing]] = {}
    for thing in pile:
        kinds.setdefault(game.view(state).first_twin[thing.id] if len(pile) > 1 else 0, []).append(thing)
    return list(kinds.values())


def _draws(kinds: list[list[Thing]], amount: int) -> Iterator[list[tuple[Thing, int]]]:
    """Each way to take that many cards, counting only how many of each kind."""
    if not amount:
        yield []
        return
    first, *rest = kinds
    here, elsewhere = sum(thing.copies for thing in first), sum(thing.copies for kind in rest for thing in kind)
    for count in range(max(0, amount - elsewhere), min(here, amount) + 1):
        taken, left = [], count
        for thing in first:
            if share := min(left, thing.copies):
                taken.append((thing, share))
                left -= share
        yield from (taken + more for more in _draws(rest, amount - count))


def _taken(state: State, player: str, cards: list[tuple[Thing, int]], where: str) -> Move:
    draft = Draft(state)
    taken = []
    for thing, count in cards:
        if where == "hand" and count < thing.copies:  # The pile keeps its id, so that later solves repeat.
            taken.append(draft.split(thing.id, thing.copies - count))
        else:
            draft.split(thing.id, count)
            taken.append(thing.id)
    if where == "result":
        for thing_id in taken:  # Now that they are known, they are above the rest.
            draft.edit(thing_id, timestamp=draft.things[thing_id].timestamp - 1)
        draft.frames[-1] = draft.frames[-1].binding("result", [*draft.frames[-1].members("result"), *taken])
        return Move(draft.done())
    for thing_id in taken:
        draft.put(zones.reborn(draft.things[thing_id], "hand", 0))
        draft.remove(thing_id)
    _merge_unknown(draft, "hand", player)
    drawn = tuple((thing.face.name, count) for thing, count in cards)
    return Move(draft.done(), (), (Note("drawn", state, drawn, "121.1", player=player),))


def _merge_unknown(draft: Draft, zone: str, player: str) -> None:
    """A card that the resolving effect has picked stays apart, since it may yet be moved."""
    picked = {thing for frame in draft.frames for thing in frame.members("picked")}
    piles: dict[object, Thing] = {}
    for thing in sorted(draft.things.values(), key=lambda thing: thing.id):
        if (thing.zone, thing.owner) == (zone, player) and thing.face.layout == "unknown" and thing.id not in picked:
            if pile := piles.get(thing.face):
                draft.remove(thing.id)
                thing = draft.edit(pile.id, copies=pile.copies + thing.copies)
            piles[thing.face] = thing
