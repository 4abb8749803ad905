"""Solves could_produce.lp, once for a whole board."""

from collections import Counter
from collections.abc import Iterable
from functools import lru_cache

from pyrules.cards.face import Ability
from pyrules.game.arithmetic import too_large
from pyrules.game.board_facts import ability_facts
from pyrules.game.state import Board, Thing
from pyrules.game.view import View
from pyrules.solver.facts import Deferred, Facts, facts, words_of
from pyrules.solver.solve import AnswerSet, Solver
from pyrules.terms import Compound, Term, head, split, subterms

_MANA_WORDS = frozenset({"add", "mana"})
_RAREST_FIRST = ("subtype", "supertype", "type")


def solve_production(solver: Solver, board: Board, view: View, surroundings: Facts, asked: Iterable[int]) -> AnswerSet:
    """The answer is given for the first of any twins."""
    first = view.first_twin
    wanted = list(dict.fromkeys(first[thing] for thing in asked))
    about_mana = [
        row for row in view.abilities("activated", "triggered", "replace", "unread") if _is_about_mana(row[2].term)
    ]
    sources = _in_reach(view, wanted, about_mana)
    abilities = [row for row in about_mana if row[0] in sources or row[2].term[0] in ("replace", "unread")]
    atoms: list[Compound] = [*(("mana_source", thing) for thing in sources), *(("asked", thing) for thing in wanted)]
    atoms += dict.fromkeys(atom for _, _, ability in abilities for atom in _requirements(ability))
    known = view.facts_of(_thinned(board, view, {holder for holder, _, _ in abilities}))
    known |= surroundings | ability_facts(abilities) | facts(atoms + _doubtful_mana(view))
    model = solver.solve("could_produce.lp", known)[0]
    if "oversized" in model:
        raise too_large()
    return model


def _in_reach(view: View, asked: list[int], abilities: list[tuple[int, Term, Ability]]) -> dict[int, None]:
    """The permanents asked about, and all that they might read. Only a card type in a filter rules one out."""
    permanents = [t.id for t in view.things if t.zone == "battlefield" and view.first_twin[t.id] == t.id]
    reached = dict.fromkeys(asked)
    readers = [(holder, ability) for holder, _, ability in abilities if "could" in ability.words]
    while ready := [row for row in readers if row[0] in reached]:
        readers = [row for row in readers if row[0] not in reached]
        for ref in {
            part[1] for _, a in ready for part in subterms(a.term) if isinstance(part, tuple) and part[0] == "could"
        }:
            required = {atom for atom in split("and", ref[2]) if head(atom) == "type"} if head(ref) == "all" else set()
            reached |= dict.fromkeys(thing for thing in permanents if required <= view.traits[thing].qualities)
    return reached


@lru_cache(maxsize=2048)
def _requirements(ability: Ability) -> list[Compound]:
    """For each filter over a whole zone, the rarest kind of type that it asks for, and whose control."""
    found: list[Compound] = []
    for ref in subterms(ability.term) if "all" in ability.words else ():
        if isinstance(ref, tuple) and ref[0] == "all":
            parts = split("and", ref[2])
            wanted = next((part for kind in _RAREST_FIRST for part in parts if head(part) == kind), "any")
            whose = next((who for who in ("you", "opponents") if ("controlled_by", who) in parts), "players")
            found += [("narrowed", ref[2]), ("asks_for", ref[2], wanted, whose)]
            found += [("asks_no_more", ref[2])] * (set(parts) <= {wanted, ("controlled_by", whose)})
    return found


def _is_about_mana(ability: Compound) -> bool:
    if ability[0] == "unread":
        return bool(ability[2] == "mana")
    return bool(words_of(ability[3 if ability[0] == "replace" else 4]) & _MANA_WORDS)


def _doubtful_mana(view: View) -> list[Compound]:
    granted = [topic[1] for _, _, topic, _ in view.doubts if head(topic) == "grants"]
    return [("mana_ability_text", ability) for ability in granted if words_of(ability) & _MANA_WORDS]


def _thinned(board: Board, view: View, kept: set[int]) -> list[Thing]:
    """A third twin and any after it are counted with the second, which keeps grounding linear."""
    second: dict[int, int] = {}
    copies: Counter[int] = Counter()
    for thing in view.things:
        first = view.first_twin[thing.id]
        whole = thing.id == first or thing.id in kept
        copies[thing.id if whole else second.setdefault(first, thing.id)] += board[thing.id].copies
    return [board[t] if board[t].copies == n else board[t]._replace(copies=n) for t, n in copies.items()]


def production_facts(solver: Solver, board: Board, view: View, surroundings: Facts) -> Facts:
    """What each permanent could produce, for text that speaks of it."""
    permanents = [thing.id for thing in view.things if thing.zone == "battlefield"]

    def rows(shown: str, predicate: str) -> Iterable[Compound]:
        found: dict[int, list[Compound]] = {}
        for row in solve_production(solver, board, view, surroundings, permanents)[shown]:
            found.setdefault(row[0], []).append(row)
        return [(predicate, thing, row[-1]) for thing in permanents for row in found.get(view.first_twin[thing], ())]

    def could_make() -> Iterable[Compound]:
        remembered = [
            (t.id, m[1]) for t in view.things for m in t.marks if isinstance(m, tuple) and m[0] == "could_make"
        ]
        return [*rows("result", "could_make"), *(("could_make", *pair) for pair in remembered)]

    return {"could_make": Deferred(could_make), "doubted_mana": Deferred(lambda: rows("flawed", "doubted_mana"))}
