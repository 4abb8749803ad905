"""Selects the rules that some facts can fire and that the output needs.

Loading a rule costs more than grounding it on a small board, so most of the speed comes from here.
"""

import re
from collections import defaultdict
from copy import copy
from functools import cache, lru_cache
from typing import NamedTuple

from pyrules.solver.facts import Link
from pyrules.solver.shapes import ANYTHING, ATOMS, OTHER, Rule, Slot, names_in
from pyrules.solver.source import Statement, statements
from pyrules.solver.trimming import negated_in, trimmed

# Each predicate that has facts, with their shapes if those are known.
Signature = tuple[tuple[str, frozenset[Link] | None], ...]
_MOST_ARGUMENTS = 4


class Slice(NamedTuple):
    """`inputs` are the predicates whose facts the rules read. `rules` gives each rule's form in `text`."""

    file: str
    text: str
    inputs: tuple[str, ...]
    rules: dict[Statement, str]


class Program:
    def __init__(self, file: str) -> None:
        self.file, every = file, statements(file)
        self.names = names_in("\n".join(statement.text for statement in every))
        self._bits = {name: 2 << index for index, name in enumerate(self.names)}
        self._shows = {match[1]: text for text, _ in every if (match := re.match(r"#show (\w+)/", text))}
        self._constants = [(text.split()[1], text) for text, _ in every if text.startswith("#const")]
        self._rules = [Rule(s, self._bits) for s in every if not s.text.startswith(("#show", "#const"))]

    def replacing(self, statement: Statement, text: str) -> "Program":
        """The same program with one rule changed, for mutation testing."""
        changed = copy(self)
        new = Rule(statement._replace(text=text), self._bits)
        changed._rules = [new if rule.statement == statement else rule for rule in self._rules]
        return changed

    def _firing(self, signature: Signature) -> list[Rule]:
        held: dict[Slot, int] = defaultdict(int)
        seen = 0
        for predicate, links in signature:
            held[ATOMS] |= self._bits[predicate]
            for parent, position, name in links or ():
                held[parent, position] |= self._bits.get(name, OTHER)
                seen |= self._bits.get(name, OTHER)
            for position in range(_MOST_ARGUMENTS if links is None else 0):
                held[predicate, position] = ANYTHING
        seen |= held[ATOMS]
        last: dict[Rule, object] = {}
        growing = True
        while growing:
            growing = False
            for rule in self._rules:
                if rule.first_names & ~seen or (derived := rule.derives(held)) is None or last.get(rule) is derived:
                    continue
                last[rule] = derived
                for slot, names in derived:
                    if names & ~held[slot]:
                        held[slot] |= names
                        seen |= rule.mentions
                        growing = True
        return [rule for rule in self._rules if rule in last]

    def slice(self, signature: Signature) -> Slice:
        firing = self._firing(signature)
        writers: dict[str, list[Rule]] = defaultdict(list)
        for rule in firing:
            for predicate in rule.writes:
                writers[predicate].append(rule)
        shown = [predicate for predicate in self._shows if predicate in writers]
        kept = {rule for rule in firing if rule.is_constraint}
        if not shown and not kept:
            return Slice(self.file, "", (), {})
        wanted = set(shown).union(*(rule.reads for rule in kept))
        queue = list(wanted)
        for predicate in queue:
            for rule in writers.get(predicate, ()):
                kept.add(rule)
                queue += rule.reads - wanted
                wanted |= rule.reads
        possible = writers.keys() | {name for name, _ in signature}
        chosen = (rule.statement for rule in firing if rule in kept)
        rules = {rule: trimmed(rule.text, negated_in(rule.text) - possible) for rule in chosen}
        body = "\n".join(rules.values())
        constants = [text for name, text in self._constants if name in body]
        lines = [*constants, body, *([self._shows[name] for name in shown] or ["#show."])]
        return Slice(self.file, "\n".join(lines), tuple(name for name, _ in signature if name in wanted), rules)


@cache
def program(file: str) -> Program:
    return Program(file)


@lru_cache(maxsize=1024)
def sliced(file: str, signature: Signature) -> Slice:
    return program(file).slice(signature)
