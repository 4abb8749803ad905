"""Answers `could_produce` (CR 106.7), with the reasons that the deciding rules derived."""

from collections import defaultdict
from typing import Any

from pyrules.cards.names import shown
from pyrules.errors import InputError
from pyrules.game import references
from pyrules.game.caveats import Caveat, resolved, source_of
from pyrules.game.game import Game
from pyrules.game.production import solve_production
from pyrules.game.state import GENERATIONS, State
from pyrules.mana import TYPES
from pyrules.questions import hedges
from pyrules.questions.phrases import listed, possessive
from pyrules.questions.results import BoardAnswer, ManaAnswer, Reason
from pyrules.scenario.model import CouldProduce
from pyrules.terms import Compound, head, unquote


class Production:
    """One solve, indexed by permanent."""

    def __init__(self, game: Game, state: State, asked: list[int]) -> None:
        self.game, self.state, self.view = game, state, game.view(state)
        model = solve_production(game.solver, state.board, self.view, game.surroundings(state), asked)
        self._rows: dict[tuple[str, int], list[Compound]] = defaultdict(list)
        for predicate in ("result", "lost", "borrowed", "lender", "recolorer", "lacks", "flawed"):
            for thing, *rest in model[predicate]:
                self._rows[predicate, thing].append(tuple(rest))

    def rows(self, predicate: str, thing: int) -> list[Compound]:
        return self._rows.get((predicate, self.view.first_twin[thing]), [])

    def types(self, thing: int) -> tuple[str, ...]:
        made = {row[-1] for row in self.rows("result", thing)}
        return tuple(letter for letter in TYPES if letter.lower() in made)

    def caveats(self, thing: int) -> list[Caveat]:
        return [resolved(self.state, self.view, caveat) for (caveat,) in self.rows("flawed", thing)]

    def answer(self, thing: int, why: bool) -> ManaAnswer:
        types, caveats = self.types(thing), [*self.caveats(thing), *self.game.caveats]
        reasons = tuple(
            self._why(thing, letter) if letter in types else self._why_not(thing, letter)
            for letter in TYPES
            if why or letter in types
        )
        name, controller = self.state.board[thing].card.name, self.game.names[self.view.traits[thing].controller]
        return ManaAnswer(name, controller, types, reasons, hedges.unread(caveats), hedges.assumed(self.game, caveats))

    def _named(self, thing: int) -> str:
        return f"{possessive(self.game.names[self.view.traits[thing].controller])} {self.view.name_of(thing)}"

    def _replacers(self, thing: int, index: Any) -> str:
        effects = (effect for ability, effect in self.rows("recolorer", thing) if ability == index)
        return listed(dict.fromkeys(source_of(self.state, self.view, effect).card for effect in effects))

    def _chain(self, thing: int, kind: str) -> list[tuple[int, Any, str]]:
        """A shortest way back to a permanent's own ability, as (permanent, ability, type before replacement)."""
        paths: list[tuple[list[tuple[int, Any, str]], int, str]] = [([], thing, kind)]
        seen = {(thing, kind)}
        for path, here, wanted in paths:
            results = sorted(
                (row for row in self.rows("result", here) if row[2] == wanted), key=lambda r: r[1] != wanted
            )
            for index, before, _ in results:
                longer = [*path, (here, index, before)]
                if (index, before) not in self.rows("borrowed", here):
                    return longer
                for ability, other in self.rows("lender", here):
                    if ability == index and (other, before) not in seen:
                        seen.add((other, before))
                        paths.append((longer, other, before))
        raise AssertionError("every type that is derived has a founded reason")

    def _why(self, thing: int, letter: str) -> Reason:
        (_, index, before), *others = self._chain(thing, letter.lower())
        source, rule = source_of(self.state, self.view, ("e", thing, index)), "106.7"
        what = "it" if before == letter.lower() else f"{{{before.upper()}}}"
        if others:
            text = f"{self._named(others[0][0])} could produce {what}"
            text += "".join(f", by way of {self._named(other)}" for other, _, _ in others[1:])
        elif head(index) == "land":
            text, rule = f"its land type {unquote(index[1])} gives it an ability that adds {what}", "305.6"
        elif head(index) == "granted":
            text = f"an ability that {source.card} gives it adds {what}"
        else:
            text = f"its own ability adds {what}"
        if what != "it":
            text, rule = f"{text}, and that can end as {{{letter}}} under {self._replacers(thing, index)}", "106.12b"
        return Reason(letter, True, text, rule, source.card, source.line)

    def _why_not(self, thing: int, letter: str) -> Reason:
        kind = letter.lower()
        lacks = [lack for _, lack in self.rows("lacks", thing)]
        colorless = [lack[1] for lack in lacks if head(lack) == "color"]
        rule = "106.7"
        if replaced := [index for index, made in self.rows("lost", thing) if made == kind]:
            text, rule = f"it would add it, but no order of {self._replacers(thing, replaced[0])} leaves any", "106.12b"
        elif kind == "c" and colorless:
            text, rule = f"{self._named(colorless[0])} could produce it, but colourless is not a colour", "106.1a"
        elif "mirror" in lacks:
            text = (
                "no permanent that it reads could produce it"
                if kind != "c" or self.types(thing) == ()
                else "none of its abilities would add it"
            )
        elif "type" in lacks and not self.types(thing):
            text, rule = "its ability defines no type of mana just now", "106.5"
        elif "amount" in lacks:
            text = "no ability of it would add any just now: an amount is 0"
        elif not (self.rows("result", thing) or self.rows("lost", thing)):
            text = "it has no ability that would add mana"
        else:
            text = "none of its abilities would add it"
        return Reason(letter, False, text, rule)


def types_of(game: Game, state: State, thing: int) -> tuple[str, ...]:
    production = Production(game, state, [thing])
    game.caveats.update(production.caveats(thing))
    return production.types(thing)


def answer(game: Game, state: State, question: CouldProduce) -> ManaAnswer | BoardAnswer:
    if question.subject == "all":
        things = [w.origins[0] * GENERATIONS for w in game.written if w.zone == "battlefield" and w.origins]
        production = Production(game, state, things)
        by_twin = {
            first: production.answer(first, question.why) for first in {production.view.first_twin[t] for t in things}
        }
        rows = tuple(by_twin[production.view.first_twin[thing]] for thing in things)
        unread, assumed = ({item for row in rows for item in getattr(row, key)} for key in ("unread", "assumed"))
        return BoardAnswer(rows, tuple(sorted(unread)), tuple(sorted(assumed)))
    if references.player_named(game, question.subject):
        raise InputError(f"{question.place}: {shown(question.subject)} is a player. Name a permanent, or write `all`.")
    thing = references.objects(game, state, question.subject, question.place, ("battlefield",))[0]
    if thing.zone != "battlefield":
        raise InputError(
            f"{question.place}: {thing.card.name} is in the {thing.zone} zone, and rule 106.7 is about permanents. "
            "Put it under `battlefield`."
        )
    return Production(game, state, [thing.id]).answer(thing.id, question.why)
