"""Editing a state."""

from bisect import bisect
from collections.abc import Iterable
from typing import Any

from pyrules import limits
from pyrules.cards.face import Face
from pyrules.errors import LimitError
from pyrules.game.state import GENERATIONS, Board, Frame, Seat, State, Tallies, Thing, by_key
from pyrules.terms import Term, head


class Draft:
    """A state being changed. `done` gives the new one."""

    def __init__(self, state: State) -> None:
        self.state = state
        self.seats = list(state.seats)
        self.frames = list(state.frames)
        self._things: dict[int, Thing] | None = None

    @property
    def things(self) -> dict[int, Thing]:
        return self.state.board.things if self._things is None else self._things

    def _editable(self) -> dict[int, Thing]:
        if self._things is None:
            self._things = dict(self.state.board.things)
        return self._things

    def put(self, thing: Thing) -> Thing:
        if self.things.get(thing.id) != thing:
            self._editable()[thing.id] = thing
        return thing

    def edit(self, thing_id: int, **fields: Any) -> Thing:
        return self.put(self.things[thing_id]._replace(**fields))

    def remove(self, thing_id: int) -> None:
        self._editable().pop(thing_id, None)

    def new_id(self) -> int:
        if len(self.things) > 2 * limits.OBJECTS:
            raise LimitError(f"This line makes more than {limits.OBJECTS:,} different objects, the limit.")
        return (max(self.things, default=0) // GENERATIONS + 1) * GENERATIONS

    def next_timestamp(self) -> int:
        things = [thing for thing in self.things.values() if thing.zone != "library"]
        counters = [m[1] for t in things if t.tallies for m in t.marks if isinstance(m, tuple) and m[0] == "stamped"]
        return max([0, *counters, *[thing.timestamp for thing in things]]) + 1

    def create(self, face: Face, zone: str, player: str, **fields: Any) -> Thing:
        return self.put(Thing(self.new_id(), face, face, zone, player, player, 0, self.next_timestamp(), **fields))

    def add(self, holder: Any, key: Term, amount: int, *, even_zero: bool = False) -> None:
        if not (amount or even_zero):
            return
        if isinstance(holder, int):
            self.edit(holder, tallies=_plus(self.things[holder].tallies, key, amount))
            return
        seat = self.seats[int(holder[1:])]
        tallies = _plus(seat.tallies, key, amount)
        if amount > 0 and isinstance(key, tuple) and key[0] == "fact":  # Probes count across turns.
            tallies = _plus(tallies, ("so_far", key[1]), amount)
        self.seats[int(holder[1:])] = Seat(seat.id, seat.marks, tallies)

    def remark(self, holder: Any, gained: Iterable[Term] = (), lost: Iterable[Term] = ()) -> None:
        if isinstance(holder, int):
            self.edit(holder, marks=self.things[holder].marks.difference(lost).union(gained))
        else:
            seat = self.seats[int(holder[1:])]
            self.seats[int(holder[1:])] = Seat(seat.id, seat.marks.difference(lost).union(gained), seat.tallies)

    def split(self, thing_id: int, count: int, rest_id: int | None = None) -> int:
        """Leaves `count` of the copies under this id. Gives the id of the rest, or the same id if there are none."""
        whole = self.things[thing_id]
        if count >= whole.copies:
            return thing_id
        rest = self.put(whole._replace(id=rest_id or self.new_id(), copies=whole.copies - count, label=None))
        self.edit(thing_id, copies=count)

        def with_rest(frame: Frame) -> Frame:
            also = tuple((ref, rest.id) for ref, value in frame.refs if value == thing_id and ref in _GROUPS)
            return frame._replace(refs=frame.refs + also)

        self.frames = [with_rest(frame) for frame in self.frames]
        for thing in list(self.things.values()):
            if thing.frame:
                self.edit(thing.id, frame=with_rest(thing.frame))
        return rest.id

    def done(self) -> State:
        old = self.state
        board = old.board if self._things is None else Board(self._things)
        return State(board, tuple(self.seats), old.active, old.step, old.waiting, tuple(self.frames), old.step_number)


# The Refs that can hold a whole group of like objects.
_GROUPS = ("locked", "result", "picked", "rest")


def _plus(tallies: Tallies, key: Term, amount: int) -> Tallies:
    rows = list(tallies)
    for index, (name, old) in enumerate(tallies):
        if name == key:
            amount += old
            del rows[index]
            break
    else:
        index = bisect(tallies, by_key((key, 0)), key=by_key)
    # A fact of 0 is kept: it was stated, and so is not assumed.
    if amount > 0 or key == "life" or head(key) == "fact":
        rows.insert(index, (key, amount))
    return tuple(rows)
