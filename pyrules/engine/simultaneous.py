"""Parts of one moment are carried out one after another. This reports the cases where a player would have had a say."""

from itertools import permutations

from pyrules.game.game import Game
from pyrules.game.state import Event, Frame, State, Traits
from pyrules.terms import Term, head, split

# For each layer, the parts of a Change that overwrite an earlier effect, and the parts that only add.
_LAYERS = (
    ({"control"}, set[str]()),
    (
        {"set_types", "set_land_type", "clear_subtypes", "remove_type", "remove_supertype"},
        {"add_type", "add_subtype", "add_supertype", "add_chosen", "all_creature_types"},
    ),
    ({"set_colors"}, {"add_colors"}),
    ({"lose", "lose_abilities"}, {"grant", "borrow"}),
    ({"set_power", "set_toughness"}, set[str]()),
)
_WORLD = ("supertype", "world")


def report_timestamps(game: Game, state: State, entered: list[int]) -> None:
    """CR 613.7m, 704.5k: of permanents that entered together, those whose order could come to matter."""
    if len(entered) < 2:
        return
    view = game.view(state)
    parts = {thing: _static_parts(view.traits[thing]) for thing in entered}
    for one, other in permutations(entered, 2):
        both = (view.traits[one], view.traits[other])
        overwrites = any(parts[one] & sets and parts[other] & (sets | adds) for sets, adds in _LAYERS)
        alike = state.board[one].face == state.board[other].face and state.board[one].marks == state.board[other].marks
        if all(_WORLD in t.qualities for t in both) or (
            overwrites and not alike and len({t.controller for t in both}) == 1
        ):
            game.report(state, view, [("unread", ("own", one), "timestamps")])


def _static_parts(traits: Traits) -> set[str]:
    changes = (ability.term[-1] for _, ability in traits.abilities if ability.term[0] == "static")
    return {head(part) for change in changes for part in split("and", change)}


def report_second_source(game: Game, state: State, effect: Term, frames: list[Frame]) -> None:
    """CR 615.8: `frames` are the riders so far of this moment, among which is the end of each shield that was used."""
    assert isinstance(effect, tuple)
    used = [frame for frame in frames if frame.script == ("end", ("given", effect[1]))]
    if len({source for frame in used for source in frame.members("event_source")}) > 1:
        game.report(state, game.view(state), [("unread", effect, "several_sources")])


def taken_away(before: State, state: State) -> dict[int, int]:
    """The permanents that riders have moved since the moment began, and what each became."""
    now = state.board.things
    left = (t.id for t in before.board if t.zone == "battlefield" and t.id in now and now[t.id].zone == "gone")
    return {old: old + 1 for old in left if old + 1 in now}


def report_two_places(game: Game, state: State, events: tuple[Event, ...], taken: dict[int, int]) -> None:
    """A rider has moved a permanent to one zone, and an event was to move it to another."""
    for term in (event.term for event in events if event.term[0] == "move"):
        if term[1] in taken and state.board[taken[term[1]]].zone != term[2]:
            game.report(state, game.view(state), [("unread", ("own", term[1]), "two_places")])
