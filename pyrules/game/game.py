"""One question's game: what stays fixed through it, and the way to the solver."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from pyrules.cards.face import Face
from pyrules.game import board_facts
from pyrules.game.arithmetic import too_large
from pyrules.game.caveats import Caveat, resolved
from pyrules.game.layers import Layers
from pyrules.game.production import production_facts
from pyrules.game.state import Board, State, Thing
from pyrules.game.view import View
from pyrules.scenario.model import Entry, Probe, Scenario, Step
from pyrules.solver.facts import Facts, facts, merged
from pyrules.solver.solve import AnswerSet, Solver, slice_for
from pyrules.terms import Compound, quote

# An effect on characteristics reads the players' numbers only through these words.
_PLAYER_NUMBERS = frozenset({"life", "fact", "flag", "counters", "has_counter"})
_COUNTING = frozenset({"count", "total", "most", "devotion", "hand_size", "library_size", "graveyard_size"})
_FROM_NUMBERS = frozenset({"life", "player_counters", "player_fact", "could_make"})
# The predicates that carry card text into a solve.
_TEXT = ("has", "do", "slot", "owed", "intervening")


class Interest(NamedTuple):
    """What the question does and watches. What none of it can feel need not be told apart."""

    steps: tuple[Step, ...] = ()
    probes: tuple[Probe, ...] | None = None
    only_mana: bool = False
    # A trace, or the best that can be forced, depends on when each choice is made.
    sees_timing: bool = False

    def watches(self, *kinds: str) -> bool:
        return self.probes is None or any(probe.kind in kinds for probe in self.probes)

    def still_to_come(self, state: State) -> set[str]:
        return {step.kind for step in self.steps[state.step_number + 1 :]}

    def sees_order_of_stack(self) -> bool:
        emptied = bool(self.steps) and self.steps[-1].arguments.get("what") == "all"
        return self.sees_timing or (self.watches("stack") and not emptied)

    def sees_stack(self, state: State) -> bool:
        resolving_all = any(step.arguments.get("what") == "all" for step in self.steps[state.step_number :])
        later = self.still_to_come(state) & {"resolve", "cast", "play", "activate", "begin"}
        return self.watches("stack") or resolving_all or bool(later)


class Written(NamedTuple):
    """An entry of the scenario, and the origins of its objects."""

    entry: Entry
    zone: str
    player: str
    origins: range


class Game:
    def __init__(self, scenario: Scenario, seconds: float, interest: Interest | None = None) -> None:
        self.scenario = scenario
        self.interest = interest or Interest()
        self.solver = Solver(seconds)
        self.caveats: set[Caveat] = set()
        self.defined_tokens: list[Face] = []
        self.written: list[Written] = []
        self.brought_in: set[str] = set()
        self.names = {f"p{number}": player.name for number, player in enumerate(scenario.players)}
        self.ids = {name: player for player, name in self.names.items()}
        teams = [player.team for player in scenario.players]
        self.sides = {
            p: p if team is None else f"p{teams.index(team)}" for p, team in zip(self.names, teams, strict=True)
        }
        self._fixed = facts(self._fixed_atoms())
        self._views: dict[Any, View] = {}
        # Results that many lines ask for again, kept for a while.
        self.recent: dict[Any, Any] = {}
        self._asked: dict[Any, list[AnswerSet]] = {}
        self._read_by_layers: dict[Board, frozenset[str]] = {}
        self._surroundings: tuple[Any, Facts] = (None, {})

    def _fixed_atoms(self) -> Iterable[Compound]:
        players = self.scenario.players
        yield ("heads", 2 if any(player.team is not None for player in players) else 1)
        for player_id, player in zip(self.names, players, strict=True):
            yield from [("commanded", player_id)] * bool(player.commanders)
            yield from (("identity", player_id, c.lower()) for face in player.commanders for c in face.identity)
            yield from (("unsure_identity", player_id, quote(f.name)) for f in player.commanders if _is_unsure(f))

    def turn_order(self, state: State) -> list[str]:
        """All players, from the active one."""
        players, first = list(self.names), int(state.active[1:])
        return players[first:] + players[:first]

    def mentions(self, state: State, word: str) -> bool:
        return any(word in ability.words for thing in state.board for ability in thing.face.abilities)

    def surroundings(self, state: State) -> Facts:
        key = (state.seats, state.active, state.step)
        if self._surroundings[0] != key:
            sides = tuple([(seat.id, self.sides[seat.id], seat.marks) for seat in state.seats])
            turn = board_facts.turn_facts(sides, state.active, state.step)
            self._surroundings = (key, turn | self._fixed | board_facts.number_facts(state.seats))
        return self._surroundings[1]

    def view(self, state: State, arriving: Thing | None = None) -> View:
        """With `arriving`, that object is shown as it would be on the battlefield (CR 614.12)."""
        board = state.board.outline
        if (read := self._read_by_layers.get(board)) is None:
            statics = (a for thing in board for a in thing.face.abilities if a.term[0] in ("static", "defining"))
            read = self._read_by_layers[board] = frozenset().union(*(ability.words for ability in statics))
        # States that differ only in numbers which no layer reads share a view.
        numbers = not read.isdisjoint(_PLAYER_NUMBERS) or bool(arriving and _reads_numbers(arriving))
        if numbers or not read.isdisjoint(_COUNTING):
            board = state.board
        elif arriving:
            arriving = arriving._replace(copies=1)
        players = state.seats if numbers else tuple([seat.marks for seat in state.seats])
        key = (board, players, state.active, state.step, arriving)
        if (view := self._views.get(key)) is None:
            things = list(board)
            if arriving:
                future = [arriving if thing.id == arriving.id else thing for thing in things]
                view = self.view(state).with_arrival(arriving, Layers(self.solver, future, self.surroundings(state)))
            else:
                view = View(things, Layers(self.solver, things, self.surroundings(state), self.interest.only_mana))
            self._views[key] = view
        return view

    def ask(
        self,
        file: str,
        state: State,
        atoms: Iterable[Compound] = (),
        abilities: tuple[str, ...] | Facts = (),
        view: View | None = None,
    ) -> list[AnswerSet]:
        """Solves an encoding on a state, with these further atoms and the abilities of these kinds."""
        view, atoms = view or self.view(state), tuple(atoms)
        kinds = abilities if isinstance(abilities, tuple) else tuple([group.text for group in abilities.values()])
        key = (file, view, atoms, kinds, state.frame.card, state.frame.line)
        if (models := self._asked.get(key) or self._asked.get((key, state.board))) is not None:
            return models
        known = view.facts | self.surroundings(state) | board_facts.copy_facts(state.board)
        known |= view.ability_facts(abilities) if isinstance(abilities, tuple) else abilities
        known = merged(known, facts(atoms))
        if any("could" in group.text for name in _TEXT if (group := known.get(name))):
            known |= production_facts(self.solver, state.board, view, self.surroundings(state))
        rules = slice_for(file, known)
        models = self.solver.solve_slice(rules, known)
        for model in models:
            if "oversized" in model:
                raise too_large()
            self.report(state, view, model.column("reported"))
        # Many states differ only in the players' numbers, and most solves do not read those.
        if _FROM_NUMBERS.isdisjoint(rules.inputs):
            self._asked[(key, state.board) if "copies" in rules.inputs else key] = models
        return models

    def report(self, state: State, view: View, caveats: Iterable[Compound]) -> None:
        self.caveats.update(resolved(state, view, caveat) for caveat in caveats)


def _is_unsure(commander: Face) -> bool:
    """Its colour identity is settled before the game (CR 903.4b), which is not read."""
    return any(ability.words >= {"anywhere", "unread", "colors"} for ability in commander.abilities)


def _reads_numbers(thing: Thing) -> bool:
    """Whether its own effects could: as a copy, it may have some that are not yet on the board."""
    return thing.face is not thing.card and any(a.words & (_PLAYER_NUMBERS | _COUNTING) for a in thing.face.abilities)
