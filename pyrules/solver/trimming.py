"""Shortens the rules of a slice without changing what they derive. Each literal costs about 10 µs to load."""

import re
from functools import lru_cache
from itertools import count

from pyrules.solver.source import literals

_NEGATED = re.compile(r"not ([a-z]\w*)(?:\([^:=<>]*\))?")
_ANONYMOUS = re.compile(r"\b_\b")
_PLAIN_ATOM = re.compile(r"[a-z]\w*\([\w,()]*\)")


@lru_cache(maxsize=4096)
def negated_in(rule: str) -> frozenset[str]:
    """The predicates that stand alone under a `not` in the body."""
    body = rule[:-1].partition(":-")[2] if "not " in rule and not rule.startswith("#") else ""
    return frozenset(match[1] for literal in literals(body) if (match := _NEGATED.fullmatch(literal)))


@lru_cache(maxsize=4096)
def trimmed(rule: str, empty: frozenset[str]) -> str:
    """`empty` are the negated predicates that can have no atoms."""
    head, neck, body = rule[:-1].partition(":-")
    if not neck or rule.startswith("#") or not (empty or "_" in body):
        return rule
    kept = [part for part in literals(body) if not ((match := _NEGATED.fullmatch(part)) and match[1] in empty)]
    if len(kept) == 1 and _PLAIN_ATOM.fullmatch(kept[0]):
        # clingo projects out `_` with a rule of its own, which pays only where there is a join.
        numbers = count()
        kept = [_ANONYMOUS.sub(lambda _: f"Any{next(numbers)}", kept[0])]
    return f"{head}:- {'; '.join(kept)}."
