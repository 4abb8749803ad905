"""What happens between steps: state-based actions, then waiting triggers, until there are neither (CR 117.5)."""

from pyrules.engine import events, stack, triggers
from pyrules.engine.changes import carry_out
from pyrules.engine.forgetting import is_named
from pyrules.engine.tasks import Fork, Move, Note, either, go, task
from pyrules.game.arithmetic import Amounts
from pyrules.game.board_facts import ability_facts
from pyrules.game.draft import Draft
from pyrules.game.game import Game
from pyrules.game.state import Event, State, under
from pyrules.game.view import View
from pyrules.solver.facts import Facts
from pyrules.solver.solve import AnswerSet
from pyrules.terms import Compound, Term, head, unquote

_ENDINGS = frozenset({"won", "lost"})
_KINDS = ("rule", "unread", "triggered")
_PERILS: dict[Term, str] = {("fact", "failed_draws"): "failed_to_draw", ("counters", '"poison"'): "poisoned"}


def result(game: Game, state: State) -> str | None:
    """`draw`, the winning side, or None while the game goes on."""
    if all(map(_ENDINGS.isdisjoint, [seat.marks for seat in state.seats])):
        return None
    model = game.solver.solve("game_over.lp", game.surroundings(state))[0]
    return "draw" if "drawn" in model else next(iter(model.column("winner")), None)


def check(game: Game, state: State, before: State | None = None) -> Fork:
    """`before` is the state at the last check. If the actions changed nothing, they can't happen, and are let be."""
    if result(game, state):
        return go(state._replace(waiting=()))
    if state != before:
        state, view = triggers.with_state_triggers(game, state), game.view(state)
        has_left = any("lost" in seat.marks for seat in state.seats)
        abilities = view.ability_facts(_KINDS) if has_left else view.remember(_abilities)
        atoms = [*_circumstances(state), *_asked_about(game, state, view)]
        models = game.ask("state_based.lp", state, atoms, abilities)
        if "single_out" in models[0]:
            draft = Draft(state)
            draft.split(models[0].column("single_out")[0], 1)
            return go(draft.done(), task(check))
        moves = [_actions(game, state, model) for model in models]
        if moves[0].tasks or len(moves) > 1:
            return either(moves, next(iter(models[0].column("decider")), None))
        state = moves[0].state
    if state.waiting:
        return go(state, task(triggers.resolve_immediate), task(stack.stack_triggers), task(check))
    return go(_tidied(game, state))


def _circumstances(state: State) -> list[Compound]:
    atoms: list[Compound] = [("has_triggered", o) for trigger in state.waiting for o in trigger.frame.members("self")]
    return atoms + [
        (_PERILS[key], seat.id)
        for seat in state.seats
        for key, amount in seat.tallies
        if amount and key in _PERILS and "lost" not in seat.marks
    ]


def _asked_about(game: Game, state: State, view: View) -> list[Compound]:
    unsized = dict.fromkeys(thing for _, thing, topic, _ in view.doubts if topic == "size")
    return [("asked_about", o) for o in unsized if game.interest.probes is None or is_named(game, state.board[o])]


def _abilities(view: View) -> Facts:
    rules = [
        row for row in view.abilities(*_KINDS) if row[2].words & {"state", "no_legend_rule", "player_has", '"lore"'}
    ]
    return ability_facts(rules)


def _actions(game: Game, state: State, model: AnswerSet) -> Move:
    amounts = Amounts(state, model)
    rules = {row[0]: row[3] for row in model["emit"]}
    rules |= {term: rule for term, guard, rule in model["provided"] if amounts.holds(guard)}
    changed = carry_out(game, state, [amounts]).state
    if not rules and changed.board is state.board:
        return Move(changed)
    notes = tuple(Note("state_based", state, Event(term), unquote(rule)) for term, rule in rules.items())
    return Move(changed, (*events.propose(map(Event, rules)), task(check, state)), notes)


def _tidied(game: Game, state: State) -> State:
    """Drops last known information that nothing asks for, and notes changes of control (CR 302.6)."""
    view = game.view(state)
    stale, taken = view.remember(_leftovers)
    if not (stale or taken):
        return state
    tagged = frozenset(tag[2] for seat in state.seats for (_, tag), _ in under(seat.tallies, "pool"))
    if (key := (view, state.board, tagged)) not in game.recent:
        draft = Draft(state)
        for thing in stale - tagged:
            draft.remove(thing)
        for thing in taken:
            draft.edit(thing, held_by=None)
        game.recent[key] = draft.done().board
    return state._replace(board=game.recent[key])


def _leftovers(view: View) -> tuple[set[int], list[int]]:
    live = [thing for thing in view.things if thing.zone != "gone"]
    wanted = {value for thing in live if thing.frame for _, value in thing.frame.refs}
    wanted |= {
        mark[-1] for thing in live for mark in thing.marks if isinstance(mark, tuple) and head(mark) == "exiled_with"
    }
    # An ability of what has left may still speak of what that was attached to, or wore.
    sources = (thing for thing in view.things if thing.id in wanted)
    wanted |= {
        mark[1]
        for thing in sources
        for mark in thing.marks
        if isinstance(mark, tuple) and mark[0] in ("attached_to", "wore")
    }
    # The records of a player who has left serve any text that could still mean that player (CR 800.4i).
    if records := [t for t in view.things if t.zone == "gone" and any(head(m) == "record_of" for m in t.marks)]:
        named = [thing for thing in view.things if thing.id in wanted]
        meant = {*wanted, *(t.owner for t in named), *(view.traits[t.id].controller for t in named)}
        marks = (mark for thing in (*live, *named) for mark in thing.marks if isinstance(mark, tuple))
        meant |= {mark[-1] for mark in marks if mark[0] == "chosen"}
        wanted |= {t.id for t in records if meant & {t.owner, view.traits[t.id].controller}}
    stale = {thing.id for thing in view.things if thing.zone == "gone" and thing.id not in wanted}
    return stale, [thing.id for thing in live if thing.held_by not in (None, view.traits[thing.id].controller)]
