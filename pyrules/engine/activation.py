"""Activates an ability (CR 602.2). encodings/play/activation.lp says which abilities may be."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from pyrules import limits
from pyrules.engine import costs, events, stack, targeting, triggers
from pyrules.engine.tasks import Move, Note, Refusal, run_script, task, within
from pyrules.game.arithmetic import Amounts, too_large
from pyrules.game.board_facts import ability_facts
from pyrules.game.draft import Draft
from pyrules.game.game import Game
from pyrules.game.state import Event, Frame, State, under
from pyrules.game.view import View
from pyrules.solver.facts import words_of
from pyrules.solver.solve import AnswerSet
from pyrules.terms import Compound, Term, head, join, split, unquote


class Usable(NamedTuple):
    """An activated ability that an object has now."""

    source: int
    key: Term
    cost: Term
    effect: Term
    model: AnswerSet

    def rows(self, predicate: str) -> list[Compound]:
        return [row[1:] for row in self.model[predicate] if row[0] == ("e", self.source, self.key)]

    @property
    def is_mana_ability(self) -> bool:
        return bool(self.rows("mana_ability"))

    def refusal(self, state: State) -> Refusal | None:
        forbidden = sorted(self.rows("forbidden"), key=lambda row: row[0] != '"113.6"')
        return Refusal(state, unquote(forbidden[0][0]), forbidden[0][1], self.source) if forbidden else None


class Request(NamedTuple):
    """The choices that a step has made. `unpaid` skips the mana in the cost, to see what the ability would make."""

    targets: targeting.Wanted | None = None
    sacrifice: tuple[int, ...] = ()
    x: int | None = None
    unpaid: bool = False


def abilities_of(game: Game, state: State, sources: list[int]) -> list[Usable]:
    """Printed abilities first, then those of land types, then granted ones."""
    view = game.view(state)
    own = [row for row in view.abilities("activated") if row[0] in sources]
    actor = view.traits[sources[0]].controller
    atoms: list[Compound] = [("actor", actor), *(("activating", source) for source in sources)]
    atoms += [("sick", source) for source in sources if state.board[source].held_by != actor]
    if not (game.interest.sees_timing or view.remember(_watches_taps)):
        atoms.append(("taps_unwatched",))
    model = game.ask("play/activation.lp", state, atoms, ability_facts([*own, *view.abilities("rule", "unread")]))[0]
    rows = sorted(model["ability"], key=lambda row: (row[0], *_place_in_text(row[1])))
    return [Usable(source, index, cost, effect, model) for source, index, cost, effect in rows]


def _watches_taps(view: View) -> bool:
    """A trigger on a state is tested after every event. Tapping may grant a watcher or snow, or a doubt hide them."""
    watchers = (ability for _, _, ability in view.abilities("replace", "rule", "static", "triggered", "unread"))
    return bool(view.doubts) or any(not ability.words.isdisjoint(("tap", "state", "snow")) for ability in watchers)


def _place_in_text(index: Term) -> tuple[int, int]:
    return (0, index) if isinstance(index, int) else (1 + (head(index) == "granted"), 0)


def activations(game: Game, state: State, ability: Usable, request: Request) -> Iterator[Move]:
    """The ways to activate an ability that nothing forbids: one for each value of X."""
    view = game.view(state)
    game.report(state, view, [caveat for (caveat,) in ability.rows("leans")])
    player, text = view.traits[ability.source].controller, view.ability(("e", ability.source, ability.key))
    draft = Draft(state)
    draft.split(ability.source, 1)
    draft.remark(ability.source, [mark for (mark,) in ability.rows("noted")])
    refs: list[tuple[Term, Term]] = [("self", ability.source), ("you", player)]
    refs += [("tapped_for_mana", ability.source)] * len(ability.rows("taps_for_mana"))
    cost = join("and", (p for p in split("and", ability.cost) if not (request.unpaid and head(p) == "mana")), "free")
    paying = (
        *events.propose(Event(term) for (term,) in ability.rows("symbol_event")),
        *costs.pay(cost, player, ("ability", ability.source), with_abilities=False, named=request.sacrifice),
    )
    note = Note("activates", state, ability.source, "602.2", ("e", ability.source, ability.key), player)
    for x in _values_of_x(state, ability, player, request):
        frame = Frame(tuple(refs), view.name_of(ability.source), text.line if text else 0, x, script=ability.effect)
        aiming = task(targeting.choose, request.targets)
        if ability.is_mana_ability:  # CR 605.3b
            known = events.propose(Amounts(state, ability.model).events(ability.rows("plain_yield"), frame.applied))
            tasks = (*within(frame, aiming, *paying, *(known or [task(run_script)])), task(triggers.resolve_immediate))
        else:
            done = task(targeting.announce, ("activate", player, ability.source))
            tasks = within(frame, aiming, *paying, task(stack.put_activated, cost), done)
        yield Move(draft.done(), tasks, (note,))


def _values_of_x(state: State, ability: Usable, player: str, request: Request) -> range:
    in_mana = any(head(part) == "mana" and "{X}" in part[1] for part in split("and", ability.cost))
    if request.x is not None or not (in_mana or "x" in words_of(ability.cost)):
        return range(request.x or 0, (request.x or 0) + 1)
    bounds: list[Any] = [bound for (bound,) in ability.rows("x_at_most")]
    bounds += [sum(amount for _, amount in under(state.seat(player).tallies, "pool"))] * in_mana
    if (most := min(bounds, default=0)) > limits.STACK:
        raise too_large()
    return range(max(0, most) + 1)
