"""What one rule can derive, judged by shapes alone.

A slot is an argument position of a predicate or functor, and holds the set of names that can stand there, as bits.
Numbers and strings are all one name. The analysis may find that a rule can fire when it cannot, but never the reverse.
"""

import re
from collections.abc import Iterator, Mapping
from functools import cache, cached_property
from operator import itemgetter
from typing import Any, NamedTuple

from pyrules.solver.source import Statement, literals, split_outside_brackets

Slot = tuple[str, int]
ANYTHING = -1
OTHER = 1
# The slot that holds the predicates with any atoms.
ATOMS: Slot = ("", 0)
_EMPTY: Slot = ("", 1)
_REMEMBERED = 128

_STRING = re.compile(r'"[^"]*"')
_NAME = re.compile(r"(?<![\w#])(?!not\b|cap\b|most_at_once\b)[a-z]\w*")
_FUNCTOR = re.compile(r"\b[a-z]\w*(?=\()")
_FUNCTION = re.compile(r"([a-z]\w*)?(?:\((.*)\))?", re.S)
_VARIABLE = re.compile(r"[A-Z]\w*|_")
_EQUATION = re.compile(r"([A-Z]\w*) = ([^:]*|#(?:sum|count|max).*)", re.S)
_NO_ATOM = re.compile(r"not |[:=<>]")
_INNERMOST = re.compile(r"\([^()]*\)")
_FIRST_ATOM = re.compile(r"\s*[a-z][^; ]*(?=, |$)")


class Function(NamedTuple):
    """A constant or compound, or with no name a number, a string or arithmetic."""

    name: str
    arguments: tuple["Shape", ...] = ()


# The alternatives of a pool. Each is a function or a variable.
Shape = tuple[Function | str, ...]


@cache
def _shape(text: str) -> Shape:
    text = text.strip()
    if _VARIABLE.fullmatch(text):
        return (text,)
    match = _FUNCTION.fullmatch(text)
    if not match or not _is_balanced(match[2] or "") or (match[1] and not _NAME.match(text)):
        return (Function(""),)
    rows = [split_outside_brackets(row, ",") for row in split_outside_brackets(match[2], ";")] if match[2] else [[]]
    if match[1]:
        return tuple(Function(match[1], tuple(map(_shape, row))) for row in rows)
    return tuple(option for row in rows for option in (_shape(row[0]) if len(row) == 1 else [Function("")]))


def _is_balanced(text: str) -> bool:
    """False for the inside of `(A+B)/(C+D)`."""
    return ")" not in text or text.index("(" if "(" in text else ")") < text.index(")")


def _slots(shape: Shape) -> Iterator[Slot]:
    for option in shape:
        if isinstance(option, Function):
            for position, argument in enumerate(option.arguments):
                yield (option.name, position)
                yield from _slots(argument)


def names_in(text: str) -> frozenset[str]:
    return frozenset(_NAME.findall(_STRING.sub("0", text)))


def predicates_in(text: str) -> frozenset[str]:
    """With the odd constant in a comparison."""
    text = _STRING.sub("0", text)
    while "(" in text:
        text = _INNERMOST.sub("", text)
    return names_in(text)


class Rule:
    """A statement is taken apart only once the functors that its first literal needs have turned up."""

    def __init__(self, statement: Statement, bits: Mapping[str, int]) -> None:
        self.statement, self._bits = statement, bits
        text = _STRING.sub("0", statement.text)[:-1]
        self._head, _, self._body = ("", "", "") if text[0] == "#" else text.partition(":-")
        self._read_text = text if text[0] == "#" or "{" in self._head else self._body
        first = _FIRST_ATOM.match(self._body)
        self.first_names = sum(bits[name] for name in set(_FUNCTOR.findall(first[0]))) if first else 0
        self._first_predicate = bits[first[0].partition("(")[0].strip()] if first and self.first_names else 0
        self.is_constraint = not self._head.strip()
        self._derived: dict[Any, tuple[tuple[Slot, int], ...] | None] = {}

    @cached_property
    def reads(self) -> frozenset[str]:
        return predicates_in(self._read_text)

    @cached_property
    def mentions(self) -> int:
        return sum(self._bits[name] for name in names_in(self.statement.text))

    @cached_property
    def heads(self) -> Shape:
        head = self._head
        elements = split_outside_brackets(head[head.index("{") + 1 : head.rindex("}")], ";") if "{" in head else [head]
        atoms = (split_outside_brackets(element, ":")[0] for element in elements if element.strip())
        return tuple(option for atom in atoms for option in _shape(atom))

    @cached_property
    def writes(self) -> frozenset[str]:
        return frozenset(option.name for option in self.heads if isinstance(option, Function))

    @cached_property
    def _needs(self) -> list[tuple[str, Shape]]:
        """The atoms that must be true, and then each equation, with its variable."""
        found = literals(self._body)
        equations = [(match[1], _shape(match[2])) for literal in found if (match := _EQUATION.fullmatch(literal))]
        return [("", _shape(literal)) for literal in found if not _NO_ATOM.search(literal)] + equations

    @cached_property
    def _inputs(self) -> Any:
        """Gives the contents of the slots that it reads."""
        return itemgetter(_EMPTY, *dict.fromkeys(slot for _, shape in self._needs for slot in _slots(shape)))

    @cached_property
    def _wanted_atoms(self) -> int:
        return sum(
            {self._bits[shape[0].name] for var, shape in self._needs if not var and isinstance(shape[0], Function)}
        )

    def derives(self, held: dict[Slot, int]) -> tuple[tuple[Slot, int], ...] | None:
        """The names that it can put in each slot, or None if it cannot fire."""
        if self._first_predicate & ~held[ATOMS] or self._wanted_atoms & ~held[ATOMS]:
            return None
        known, key = self._derived, self._inputs(held)
        if key not in known:
            if len(known) > _REMEMBERED:
                known = self._derived = {}
            known[key] = self._derive(held)
        return known[key]

    def _derive(self, held: dict[Slot, int]) -> tuple[tuple[Slot, int], ...] | None:
        bound: dict[str, int] = {}
        for variable, shape in self._needs:
            if variable and variable not in bound:
                bound[variable] = OTHER if shape == (Function(""),) else ANYTHING
            elif not (names := self._match(shape, bound[variable] if variable else held[ATOMS], held, bound)):
                return None
            elif variable:
                bound[variable] = names
        written: dict[Slot, int] = {}
        self._build(self.heads, ATOMS, bound, written)
        return tuple(written.items())

    def _match(self, shape: Shape, names: int, held: dict[Slot, int], bound: dict[str, int]) -> int:
        """Which of the names can match a shape. Narrows the variables that every alternative has."""
        matched, narrowed = 0, []
        for option in shape:
            trial = dict(bound) if len(shape) > 1 else bound
            if isinstance(option, str):
                found = names & trial.get(option, ANYTHING)
                trial.update({option: found} if option != "_" else {})
            else:
                found = names & self._bits.get(option.name, OTHER)
                for position, argument in enumerate(option.arguments):
                    inner = ANYTHING if names == ANYTHING else held[option.name, position]
                    found = found if found and self._match(argument, inner, held, trial) else 0
            if found:
                matched |= found
                narrowed.append(trial)
        if len(shape) > 1 and narrowed:
            for variable in set(narrowed[0]).intersection(*narrowed):
                bound[variable] = 0
                for trial in narrowed:
                    bound[variable] |= trial[variable]
        return matched

    def _build(self, shape: Shape, slot: Slot, bound: dict[str, int], written: dict[Slot, int]) -> None:
        for option in shape:
            if isinstance(option, str):
                written[slot] = written.get(slot, 0) | bound.get(option, ANYTHING)
                continue
            written[slot] = written.get(slot, 0) | self._bits.get(option.name, OTHER)
            for position, argument in enumerate(option.arguments):
                self._build(argument, (option.name, position), bound, written)
