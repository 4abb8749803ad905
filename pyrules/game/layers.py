"""Solves the layers one after another (CR 613.1), and carries each result into the next."""

from collections.abc import Iterable
from typing import Any

from pyrules.cards.face import Ability
from pyrules.game.board_facts import ability_facts, object_facts
from pyrules.game.faces import printed_traits
from pyrules.game.state import Thing, Traits
from pyrules.solver.facts import Facts, facts, words_of
from pyrules.solver.solve import AnswerSet, Solver
from pyrules.terms import Compound, Term, head, split

Table = dict[int, Traits]
_CONTINUOUS = ("static", "defining")
_DOUBTFUL = frozenset({"types", "colors", "abilities", "size", "growth", "control"})
_EARLY = frozenset({"control", "types", "colors"})
# Any of these in an effect can give rise to a caveat.
_CAVEAT_WORDS = frozenset(
    {
        "unread",
        "chosen",
        "add_chosen",
        "fact",
        "flag",
        "mode",
        "power",
        "toughness",
        "identity",
        "has_mana_ability",
        "could_produce",
        "attacking",
        "blocking",
        "exiled_with",
    }
)


class Layers:
    """The characteristics of a board. `surroundings` are the facts about the players and the turn."""

    def __init__(self, solver: Solver, things: list[Thing], surroundings: Facts, only_mana: bool = False) -> None:
        self._solver, self._things, self._surroundings = solver, things, surroundings
        self._begun: dict[Any, tuple[Ability, list[int]]] = {}
        self._facts: tuple[Table, Facts] | None = None
        self.traits = {thing.id: printed_traits(thing) for thing in things}
        self._present = [thing.id for thing in things if thing.zone != "gone"]
        if self.idle:
            return
        for layer in ("control", "types", "colors"):
            self._apply(f"layers/{layer}.lp")
        if not (only_mana and self._only_unseen_keywords_change()):
            self._apply("layers/abilities.lp")

    def _only_unseen_keywords_change(self) -> bool:
        """Whether layer 6 changes only keywords, and nothing that could bear on mana asks for one."""
        continuous = [ability for _, _, ability in self._abilities(self.traits, _CONTINUOUS)]
        parts = (
            part
            for ability in (*continuous, *(a for a, _ in self._begun.values()))
            for part in split("and", ability.term[-1])
        )
        if any(
            head(p) in ("lose_abilities", "borrow") or (head(p) == "grant" and head(p[1]) != "keyword") for p in parts
        ):
            return False
        others = self._abilities(self.traits, ("activated", "triggered", "replace", "unread"))
        readers = [ability.term for _, _, ability in others if ability.words & {"add", "mana"}]
        readers += [
            part for a in continuous for part in (*a.term[:-1], *split("and", a.term[-1])) if head(part) != "grant"
        ]
        return not any("keyword" in words_of(term) for term in readers)

    @property
    def idle(self) -> bool:
        """Nothing on the board could change a characteristic."""
        counters = any(head(key) == "counters" for thing in self._things for key, _ in thing.tallies)
        return not (counters or self._begun or self._abilities(self.traits, _CONTINUOUS))

    def facts(self, traits: Table) -> Facts:
        if not self._facts or self._facts[0] is not traits:
            self._facts = (traits, object_facts(self._things, traits))
        return self._facts[1]

    def sizes(self) -> dict[int, tuple[int, int]]:
        """Power and toughness, where they differ from what is printed."""
        rows = [] if self.idle else self._solve("layers/size.lp", self.traits)["size"]
        return {thing: (power, toughness) for thing, power, toughness in rows}

    def doubts(self) -> list[Compound]:
        # An ability that a later layer removed may have done its work in an earlier one.
        both = [*self._abilities(self.traits, (*_CONTINUOUS, "unread"))]
        both += [(o, i, ability) for (_, o, i), (ability, _) in self._begun.items()]
        both += [row for thing in self._things if thing.zone == "battlefield" for row in _unread_early(thing)]
        abilities = [row for row in dict.fromkeys(both) if row[2].term[0] != "unread" or row[2].term[2] in _DOUBTFUL]
        if not any(ability.words & _CAVEAT_WORDS for _, _, ability in abilities):
            return []
        return [("doubt", *row) for row in self._solve("layers/doubts.lp", self.traits, (), abilities)["doubted"]]

    def _abilities(self, traits: Table, kinds: tuple[str, ...]) -> list[tuple[int, Term, Ability]]:
        return [(o, i, a) for o in self._present for i, a in traits[o].abilities if a.term[0] in kinds]

    def _solve(
        self,
        file: str,
        traits: Table,
        progress: Iterable[Compound] = (),
        abilities: list[tuple[int, Term, Ability]] | None = None,
    ) -> AnswerSet:
        abilities = abilities or self._abilities(traits, _CONTINUOUS)
        atoms = [*progress]
        for effect, (ability, locked) in self._begun.items():
            atoms += [("begun", effect, ability.term[-1]), *(("locked", effect, thing) for thing in locked)]
        if any("borrow" in ability.words for _, _, ability in abilities):
            atoms += [("lends", thing, ability.term) for thing, _, ability in self._abilities(traits, ("activated",))]
        known = self.facts(traits) | self._surroundings | ability_facts(abilities) | _variable(abilities)
        return self._solver.solve(file, known | facts(atoms))[0]

    def _apply(self, file: str) -> None:
        done: list[Compound] = []
        while "entangled" in (model := self._solve(file, self.traits, done)):
            effect = self._next(file, model, done)
            self._commit(self._solve(file, self.traits, [*done, ("alone", effect)]), effect)
            done.append(("done", effect))
        self._commit(model, None)

    def _next(self, file: str, now: AnswerSet, done: list[Compound]) -> Term:
        """Tries each effect that could matter to another, and lets dependency.lp pick (CR 613.8)."""
        atoms = [*(("now", *row) for row in now["affects"]), *(("moves", *row) for row in now["feeds"])]
        for effect, timestamp in now["waiting"]:
            atoms.append(("waiting", effect, timestamp))
            atoms += [("defining", effect)] * ((effect,) in now["defining"])
        for tried in dict.fromkeys(other for _, other in now["entangled"]):
            traits = _changed(self.traits, self._solve(file, self.traits, [*done, ("alone", tried)]))
            atoms += [
                ("tried", tried),
                *(("after", tried, *row) for row in self._solve(file, traits, done)["affects"]),
            ]
            moved = [e for e in now.column("waiting") if traits[e[1]].controller != self.traits[e[1]].controller]
            atoms += [("moves", tried, effect) for effect in moved]
        chosen: Term = self._solver.solve("layers/dependency.lp", facts(atoms))[0].column("next")[0]
        return chosen

    def _commit(self, model: AnswerSet, only: Term | None) -> None:
        fresh: dict[Any, list[int]] = {}
        for effect, thing in model["affects"]:
            if only in (None, effect) and effect not in self._begun:
                fresh.setdefault(effect, []).append(thing)
        for effect, locked in fresh.items():
            if ability := dict(self.traits[effect[1]].abilities).get(effect[2]):
                self._begun[effect] = (ability, locked)
        self.traits = _changed(self.traits, model)


def _unread_early(thing: Thing) -> list[tuple[int, Term, Ability]]:
    """CR 613.6: the printed lines that may apply before abilities are lost, in a way that was not read."""
    own = [(i, a) for i, a in printed_traits(thing).abilities if a.term[0] in ("static", "unread")]
    lines = {a.line for _, a in own if "unread" in a.words and not _EARLY.isdisjoint(_unread_topics(a.term))}
    return [(thing.id, index, ability) for index, ability in own if ability.line in lines]


def _unread_topics(term: Compound) -> list[Term]:
    return [term[2]] if term[0] == "unread" else [part[1] for part in split("and", term[-1]) if head(part) == "unread"]


def _variable(abilities: list[tuple[int, Term, Ability]]) -> Facts:
    return facts(("varies", ("e", o, i)) for o, i, ability in abilities if "affected" in ability.words)


def _changed(traits: Table, model: AnswerSet) -> Table:
    if "loses" not in model and "gains" not in model:
        return traits
    table = dict(traits)
    for thing, lost in model["loses"]:
        old = table[thing]
        if lost == "abilities":
            kept = frozenset(quality for quality in old.qualities if head(quality) != "keyword")
            table[thing] = old._replace(abilities=(), qualities=kept)
        else:
            table[thing] = old._replace(qualities=old.qualities - {lost})
    for thing, gained in sorted(model["gains"], key=str):
        old = table[thing]
        match gained:
            case ("controller", player):
                table[thing] = old._replace(controller=player)
            case ("ability", _, ("keyword", ("toxic", more))):  # CR 702.164b: its instances add up.
                had = {q for q in old.qualities if isinstance(q, tuple) and q[0] == "keyword" and head(q[1]) == "toxic"}
                total = ("keyword", ("toxic", more + sum(quality[1][1] for quality in had)))
                table[thing] = old._replace(qualities=old.qualities - had | {total})
            case ("ability", effect, term):
                index = ("granted", effect, sum(1 for i, _ in old.abilities if head(i) == "granted"))
                table[thing] = old._replace(abilities=(*old.abilities, (index, Ability(term))))
            case _:
                table[thing] = old._replace(qualities=old.qualities | {gained})
    return table
