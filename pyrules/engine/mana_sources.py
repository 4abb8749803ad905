"""What each of a player's mana abilities would make and use up, found by trying it."""

from collections import Counter
from collections.abc import Iterator
from typing import Any, NamedTuple

from pyrules.engine import activation, pool
from pyrules.engine.activation import Request, Usable
from pyrules.engine.tasks import ends
from pyrules.game.game import Game
from pyrules.game.state import Board, State, Tallies, tallied, under
from pyrules.solver.facts import words_of
from pyrules.terms import head, split, unquote

# Each object's origin, zone and face, and the first of its twins when the payment began.
Classes = dict[Any, int]


class Action(NamedTuple):
    """Using a source of some class. Its abilities are one action if they cost the same."""

    source: int
    mana_cost: str
    consumes: Tallies
    life: int
    triggers: int

    @property
    def used_up(self) -> int:
        return sum(amount for _, amount in under(self.consumes, "there"))

    @property
    def is_plain(self) -> bool:
        """It only taps its source."""
        return self.consumes == ((("untapped", self.source), 1),) and not (self.life or self.triggers)


class Survey:
    """`yields` has each action's possible mana, by (type, tag). `stock` has the resources that actions consume.

    `results` has a state for each board that an action can leave, whether or not it makes mana.
    """

    def __init__(self, game: Game, state: State, player: str) -> None:
        self.game, self.state, self.player = game, state, player
        view = game.view(state)
        self.classes: Classes = {_lineage(state, thing.id): view.first_twin[thing.id] for thing in state.board}
        self.stock = self.stock_in(state)
        self.yields: dict[Action, set[Tallies]] = {}
        self.results: dict[Action, dict[Board, State]] = {}
        sources = [
            thing.id
            for thing in state.board
            if view.traits[thing.id].controller == player and view.first_twin[thing.id] == thing.id
            if thing.zone in ("battlefield", "hand", "graveyard") and _may_make_mana(game, state, thing.id)
        ]
        for ability in self.usable(state, sources):
            for move in activation.activations(game, state, ability, Request(unpaid=True)):
                for end, _ in ends(game, move.state, move.tasks):
                    action = self.action(state, end, ability)
                    self.results.setdefault(action, {}).setdefault(end.board, end)
                    if made := pool.gained(state, end, player):
                        self.yields.setdefault(action, set()).add(made)

    def usable(self, state: State, sources: list[int]) -> Iterator[Usable]:
        for ability in activation.abilities_of(self.game, state, sources) if sources else ():
            if ability.is_mana_ability and not ability.refusal(state):
                yield ability

    def class_of(self, state: State, thing_id: int) -> int | None:
        return self.classes.get(_lineage(state, thing_id))

    def stock_in(self, state: State) -> Counter[Any]:
        stock: Counter[Any] = Counter()
        for thing in state.board:
            if thing.zone != "gone" and (kind := self.class_of(state, thing.id)) is not None:
                stock["there", kind] += thing.copies
                stock["tapped" if "tapped" in thing.marks else "untapped", kind] += thing.copies
                stock["unused", kind] += thing.copies * all(head(mark) != "used" for mark in thing.marks)
                for (counter,), amount in under(thing.tallies, "counters"):
                    stock["counters", kind, counter] += amount * thing.copies
        for (counter,), amount in under(state.seat(self.player).tallies, "counters"):
            stock["counters", 0, counter] = amount
        return stock

    def action(self, before: State, after: State, ability: Usable) -> Action:
        """What an activation came to."""
        source = self.class_of(before, ability.source) or 0
        lost: dict[Any, int] = self.stock_in(before) - self.stock_in(after)
        # What was sacrificed could have been tapped for something else first.
        consumes = {key: n for key, n in lost.items() if key[0] == "there" or ("there", key[1]) not in lost}
        if "tap_self" in split("and", ability.cost):
            consumes.setdefault(("untapped", source), 1)
        life = before.tally(self.player, "life") - after.tally(self.player, "life")
        cost = "".join(unquote(part[1]) for part in split("and", ability.cost) if head(part) == "mana")
        return Action(source, cost, tallied(consumes), life, len(after.waiting) - len(before.waiting))

    def times(self, action: Action, enough: int) -> int:
        return min([enough, *(self.stock[key] // amount for key, amount in action.consumes)])


def _lineage(state: State, thing_id: int) -> Any:
    """The same for an object after it is tapped, and for the parts of a count that is split."""
    thing = state.board[thing_id]
    is_count = "token" in thing.marks or thing.face.layout == "unknown"
    return (thing.face, thing.zone, thing.controller, thing.timestamp if is_count else thing.id)


def _may_make_mana(game: Game, state: State, thing_id: int) -> bool:
    traits = game.view(state).traits[thing_id]
    on_battlefield = state.board[thing_id].zone == "battlefield"
    activated = (a.term for _, a in traits.abilities if a.term[0] == "activated")
    if any((term[1] == "battlefield") == on_battlefield and words_of(term[4]) & {"add", "mana"} for term in activated):
        return True
    doubtful = any(doubt[1] == thing_id for doubt in game.view(state).doubts)
    return on_battlefield and (doubtful or ("type", "land") in traits.qualities)
