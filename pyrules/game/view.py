"""A board as the rules see it, after the layers."""

from collections.abc import Callable, Iterator
from functools import cached_property
from typing import Any, TypeVar

from pyrules.cards.face import Ability
from pyrules.game.board_facts import ability_facts, capped, object_facts
from pyrules.game.layers import Layers
from pyrules.game.state import Thing, Traits
from pyrules.solver.facts import Deferred, Facts, facts
from pyrules.terms import Compound, Term

Derived = TypeVar("Derived")


class View:
    """`arriving` is an object that is about to enter, and the layers of the board that it would then be part of."""

    def __init__(self, things: list[Thing], layers: Layers, arriving: tuple[Thing, Layers] | None = None) -> None:
        self._layers, self._arriving = layers, arriving
        self.things, self.traits = things, layers.traits
        self._abilities: dict[tuple[str, ...], Facts] = {}
        self._derived: dict[Callable[[View], Any], Any] = {}
        if arriving:
            newcomer, future = arriving
            self.things = [newcomer._replace(zone="entering") if t.id == newcomer.id else t for t in things]
            self.traits = layers.traits | {newcomer.id: future.traits[newcomer.id]}

    def remember(self, derive: Callable[["View"], Derived]) -> Derived:
        """Works something out once for this view."""
        if derive not in self._derived:
            self._derived[derive] = derive(self)
        derived: Derived = self._derived[derive]
        return derived

    def with_arrival(self, newcomer: Thing, future: Layers) -> "View":
        return View(self.things, self._layers, (newcomer, future))

    @cached_property
    def facts(self) -> Facts:
        return self.facts_of(self.things) if self._arriving else self._finished(self._layers.facts(self.traits))

    def facts_of(self, things: list[Thing]) -> Facts:
        return self._finished(object_facts(things, self.traits))

    def _finished(self, known: Facts) -> Facts:
        deferred: Facts = {
            "power": Deferred(lambda: self._size_atoms("power")),
            "toughness": Deferred(lambda: self._size_atoms("toughness")),
            "twin": Deferred(self._twin_atoms),
        }
        return known | deferred | facts(self.doubts)

    @cached_property
    def doubts(self) -> list[Compound]:
        doubts = self._layers.doubts()
        marks = ((thing.id, mark) for thing in self.things if thing.zone == "gone" for mark in thing.marks)
        doubts += sorted(
            (("doubt", o, *m[1:]) for o, m in marks if isinstance(m, tuple) and m[0] == "doubted"), key=str
        )
        if self._arriving:
            newcomer, future = self._arriving
            doubts = [d for d in doubts if d[1] != newcomer.id] + [d for d in future.doubts() if d[1] == newcomer.id]
        return doubts

    def abilities(self, *kinds: str) -> Iterator[tuple[int, Term, Ability]]:
        for thing in self.things:
            for index, ability in self.traits[thing.id].abilities:
                if ability.term[0] in kinds and thing.zone != "gone":
                    yield thing.id, index, ability

    def ability_facts(self, kinds: tuple[str, ...]) -> Facts:
        if kinds not in self._abilities:
            self._abilities[kinds] = ability_facts(self.abilities(*kinds))
        return self._abilities[kinds]

    def name_of(self, thing_id: int) -> str:
        return self.by_id[thing_id].face.name

    @cached_property
    def by_id(self) -> dict[int, Thing]:
        return {thing.id: thing for thing in self.things}

    def ability(self, effect: Any) -> Ability | None:
        """The ability that e(O,I) names, unless the rules themselves supply it."""
        traits = self.traits.get(effect[1])
        return dict(traits.abilities).get(effect[2]) if traits else None

    @cached_property
    def _sizes(self) -> dict[int, tuple[int, int]]:
        sizes = self._layers.sizes()
        if self._arriving:
            newcomer, future = self._arriving
            sizes.pop(newcomer.id, None)
            sizes |= {thing: size for thing, size in future.sizes().items() if thing == newcomer.id}
        return sizes

    def sized(self, thing_id: int) -> Traits:
        """An object's characteristics, with layer 7 too."""
        traits = self.traits[thing_id]
        power, toughness = self._sizes.get(thing_id) or (traits.power, traits.toughness)
        return traits._replace(power=power, toughness=toughness)

    def _size_atoms(self, stat: str) -> Iterator[Compound]:
        for thing in self.things:
            if thing.face.types:
                yield (stat, thing.id, capped(getattr(self.sized(thing.id), stat) or 0))

    @cached_property
    def remembered(self) -> set[Term]:
        """The objects that another object or effect points at."""
        marks = (mark for thing in self.things for mark in thing.marks if isinstance(mark, tuple))
        bound = (value for thing in self.things if thing.frame for _, value in thing.frame.refs)
        return {*(mark[-1] for mark in marks), *bound}

    @cached_property
    def first_twin(self) -> dict[int, int]:
        """For each object, the first one that nothing tells from it."""
        first: dict[Any, int] = {}
        twins = {}
        for thing in sorted(self.things, key=lambda thing: thing.id):
            traits = self.traits[thing.id]
            dated = thing.zone in ("library", "stack") or any(a.term[0] == "static" for _, a in traits.abilities)
            likeness = thing._replace(id=0, origin=0, copies=0, timestamp=thing.timestamp if dated else 0)
            twins[thing.id] = first.setdefault(
                thing.id if thing.id in self.remembered else (likeness, traits), thing.id
            )
        return twins

    def _twin_atoms(self) -> Iterator[Compound]:
        last: dict[int, int] = {}
        for thing, first in self.first_twin.items():
            if first in last:
                yield ("twin", last[first], thing)
            last[first] = thing
