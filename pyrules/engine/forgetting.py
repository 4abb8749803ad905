"""Which shuffled cards the question cannot tell from unknown ones. Forgetting those keeps a shuffle small."""

from collections.abc import Iterator
from typing import Any

from pyrules.cards.face import Ability, Face
from pyrules.cards.names import fold
from pyrules.game.draft import Draft
from pyrules.game.game import Game
from pyrules.game.references import player_named
from pyrules.game.state import BLANK, BLANK_LAND, State, Thing
from pyrules.solver.facts import words_of
from pyrules.terms import Term, head, subterms

_OWN_ENTRY = ("enter", ("is", "self"))
_HIDDEN = ("hand", "library", "graveyard", "exile")
_OF_PLAYERS = ("owned_by", "controlled_by")
_LIBRARY = {"draw", "mill", "exile_top", "surveil", "library", "top", "bottom", "shuffled"}
_LIFE = {"gain_life", "lose_life", "set_life", "damage", "pay_life"}
_MOVING = {"move", "sacrifice", "destroy", "bury", "discard", "to", "spend"}
# For each probe that a land's arrival need not change, the words of the effects that could change it.
_FED_BY = {
    "library": _LIBRARY,
    "drew": _LIBRARY,
    "lost": _LIBRARY | {"lose", "win", "put_counters"},
    "result": _LIBRARY | {"lose", "win", "put_counters"},
    "life": _LIFE,
    "gained": _LIFE,
    "lost_life": _LIFE,
    "poison": {"put_counters"},
    "energy": {"put_counters"},
    "pool": {"add"},
    "exile": _MOVING | _LIBRARY,
    "zone": _MOVING | _LIBRARY,
    "hand": _MOVING | _LIBRARY,
}


def stand_ins(game: Game, state: State, cards: list[Thing]) -> dict[int, Face]:
    """The unknown card that can stand for each of these that nothing could single out."""
    if game.interest.probes is None:
        return {}
    later = bool(game.interest.still_to_come(state) - {"resolve"})
    unnamed = [card for card in cards if not is_named(game, card) and not (later and _works_hidden(card.face))]
    if not unnamed:
        return {}
    texts = list(_texts_to_come(game, state, later))
    told_apart = _told_apart(game, state, {f for text in texts for f in _hidden_filters(text)})
    faces = {card.id: BLANK for card in unnamed if card.id not in told_apart}
    if not later and _only_offers_lands(texts):
        faces |= _idle_lands(game, state, [card for card in unnamed if card.id in told_apart], told_apart)
    return faces


def _idle_lands(game: Game, state: State, lands: list[Thing], every_land: set[int]) -> dict[int, Face]:
    """Stand-ins for the lands whose arrival could change no watched value."""
    if (fed := _watched_words(game, state)) is None:
        return {}
    noise = {t.id: _noise(t, fed) for t in state.board if t.id in every_land or t.zone == "battlefield"}
    # An ability that looks beyond its own card could feel any of the others.
    if any("all" in a.words or a.term[3] != _OWN_ENTRY for abilities in noise.values() for a in abilities):
        return {}
    hands = {player_named(game, probe.subject) for probe in game.interest.probes or () if probe.kind == "hand"}
    return {land.id: BLANK_LAND if land.owner in hands else BLANK for land in lands if not noise[land.id]}


def is_named(game: Game, card: Thing) -> bool:
    said = {fold(text.rpartition("/")[2]) for text in _strings([step.arguments for step in game.interest.steps])}
    said |= {fold(probe.subject.rpartition("/")[2]) for probe in game.interest.probes or ()}
    names = (card.label or "", card.face.name, *card.face.faces, *card.face.subtypes)
    short = any(len(name) > 2 and fold(card.face.name).startswith(name) for name in said - set(map(fold, game.ids)))
    return bool(card.label) or "commander" in card.marks or short or any(fold(name) in said for name in names if name)


def _strings(value: Any) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, list | tuple) or hasattr(value, "values"):
        for item in value.values() if hasattr(value, "values") else value:
            yield from _strings(item)


def _works_hidden(face: Face) -> bool:
    abilities = (ability for ability in face.abilities if ability.term[0] != "activated")
    return any(a.term[1] in (*_HIDDEN, "anywhere") or "dredge" in a.words for a in abilities)


def _texts_to_come(game: Game, state: State, later: bool) -> Iterator[Term]:
    """The text of everything that could still resolve or apply."""
    yield from (frame.script for frame in (*state.frames, *(trigger.frame for trigger in state.waiting)))
    for thing in state.board:
        if thing.frame and thing.zone == "stack":
            yield thing.frame.script
        if thing.zone in ("battlefield", "effect") or (later and thing.zone != "gone" and is_named(game, thing)):
            yield from (a.term for a in thing.face.abilities if later or a.term[0] != "activated")


def _hidden_filters(text: Term) -> Iterator[Term]:
    for part in subterms(text):
        match part:
            case ("all", zone, wanted) if zone in _HIDDEN:
                yield from _tests(wanted)
            case ("only", "result" | "picked" | "it" | "paid", wanted):
                yield from _tests(wanted)
            case ("total" | "greatest" | "distinct", _, ref) if words_of(ref) & {"result", "picked", "paid", *_HIDDEN}:
                yield "everything"


def _tests(wanted: Any) -> Iterator[Term]:
    """The atoms of a filter that look at the card itself."""
    if head(wanted) in ("and", "or", "non"):
        yield from (atom for part in wanted[1:] for atom in _tests(part))
    elif head(wanted) not in (*_OF_PLAYERS, "any", "card", "is", "in"):
        yield "everything" if words_of(wanted) & {"chosen", "shares", "x", "self"} else wanted


def _told_apart(game: Game, state: State, tests: set[Term]) -> set[int]:
    """The cards in libraries for which some test goes another way than for an unknown card."""
    cards = [thing.id for thing in state.board if thing.zone == "library"]
    if "everything" in tests:
        return set(cards)
    draft = Draft(state)
    blank = draft.create(BLANK, "library", state.active).id
    atoms = [("test", "this", test, thing) for test in sorted(tests, key=str) for thing in (*cards, blank)]
    passed = game.ask("play/sorting.lp", draft.done(), atoms)[0]["passes"] if atoms else []
    return {card for card in cards if {t for t, o in passed if o == card} != {t for t, o in passed if o == blank}}


def _only_offers_lands(texts: list[Term]) -> bool:
    """Whether hidden cards are looked at only by an offer to put any number of lands onto the battlefield."""
    offers = [part for text in texts for part in subterms(text) if _is_land_offer(part)]
    in_offers = sum(len(list(_hidden_filters(offer))) for offer in offers)
    return bool(offers) and in_offers == sum(len(list(_hidden_filters(text))) for text in texts)


def _is_land_offer(part: Term) -> bool:
    match part:
        case ("pick", _, 0, _, ("all", "hand", wanted), ("enter", "picked", *_)):
            return list(_tests(wanted)) == [("type", "land")]
    return False


def _watched_words(game: Game, state: State) -> set[str] | None:
    """The words of the effects that could change a watched value, or None if any land could."""
    kinds = {probe.kind for probe in game.interest.probes or ()}
    if not kinds <= _FED_BY.keys():
        return None
    words = {"unread"}.union(*(_FED_BY[kind] for kind in kinds))
    harms = [
        a
        for t in state.board
        if t.zone == "library"
        for a in _noise(t, _LIFE - {"gain_life"})
        if "Land" in t.face.types
    ]
    bounded = not any(ability.words & {"count", "total", "that", "x", "set_life"} for ability in harms)
    worst = sum(part for ability in harms for part in subterms(ability.term) if isinstance(part, int))
    if kinds & {"lost", "result"} and not (
        bounded and all(state.tally(seat.id, "life") > worst for seat in state.seats)
    ):
        words |= _LIFE
    return words


def _noise(thing: Thing, words: set[str]) -> list[Ability]:
    """Its abilities that something's arrival could set off, and that have one of these words."""
    return [
        ability
        for ability in thing.face.abilities
        if ability.term[0] in ("triggered", "replace") and words_of(ability.term[3]) & {"enter", "state", "unread"}
        if words_of(ability.term[4]) & words or "unread" in words_of(ability.term[3])
    ]
