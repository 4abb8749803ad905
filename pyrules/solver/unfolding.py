"""Rewrites a slice into fewer rules with the same shown atoms, by putting definitions in place of their uses.

On a small board, loading the rules costs more than grounding them. On a large one the helper predicates pay for
themselves, as each narrows a join, so this form is only for small boards.
"""

import re
from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from itertools import count
from typing import NamedTuple

from pyrules.solver.shapes import predicates_in
from pyrules.solver.source import literals, split_statements
from pyrules.terms import Term, parse, render, subterms

_STRING = re.compile(r'"[^"]*"')
_VARIABLE = re.compile(r'"[^"]*"|\b([A-Z]\w*)')
_ANONYMOUS = re.compile(r'"[^"]*"|\b(_)\b')
_PLAIN_ATOM = re.compile(r"(?=[a-z])(?:\w\(|[\w,)])*")
# A moved literal could bring a sum to terms that are not numbers, and `cap` only looks like a constant.
_ARITHMETIC = re.compile(r"[-+*/\\|#]|\.\.|\b(?:cap|most_at_once)\b")
# What a rule costs to load beyond its words, in words.
_RULE_COST = 2
_MOST_RESOLVENTS = 12
# Unfolding a slice takes as long as it saves in about this many solves.
USES_BEFORE_UNFOLDING = 32
# In characters of facts: about 20 objects.
SMALL_BOARD = 3_000

Bindings = dict[str, Term]


class _Rule(NamedTuple):
    head: str
    body: tuple[str, ...]

    @property
    def text(self) -> str:
        return f"{self.head} :- {'; '.join(self.body)}." if self.body or not self.head else f"{self.head}."


def quickest_form(program: str, inputs: tuple[str, ...], size_of_facts: int) -> str:
    """`inputs` are the predicates that will also have facts."""
    if size_of_facts <= SMALL_BOARD and next(_uses(program)) >= USES_BEFORE_UNFOLDING:
        return unfolded(program, inputs)
    return program


@lru_cache(maxsize=1024)
def _uses(program: str) -> Iterator[int]:
    return count()


@lru_cache(maxsize=1024)
def unfolded(program: str, inputs: tuple[str, ...]) -> str:
    fresh = count()
    statements = split_statements(program)
    directives = [text for text in statements if text.startswith("#")]
    rules = [_rule(text, fresh) for text in statements if not text.startswith("#")]
    fixed = set(inputs).union(*map(predicates_in, directives), *map(_fixed_by, rules))
    for predicate in dict.fromkeys(_predicate(rule.head) for rule in rules):
        if predicate and predicate not in fixed:
            rules = _without(predicate, rules, fresh)
    return "\n".join([*(rule.text for rule in rules), *directives])


def _rule(text: str, fresh: Iterator[int]) -> _Rule:
    """Names each `_` in a plain atom, for which clingo would add a rule."""
    head, _, body = text[:-1].partition(":-")

    def named(literal: str) -> str:
        return _ANONYMOUS.sub(lambda match: f"V{next(fresh)}" if match[1] else match[0], literal)

    return _Rule(head.strip(), tuple(named(part) if _predicate(part) else part for part in literals(body)))


@lru_cache(maxsize=4096)
def _predicate(literal: str) -> str:
    """That of a plain atom, which has no `not`, condition, pool or arithmetic. Otherwise it is empty."""
    return literal.partition("(")[0] if _PLAIN_ATOM.fullmatch(_STRING.sub("0", literal)) else ""


def _fixed_by(rule: _Rule) -> frozenset[str]:
    parts = (rule.head, *rule.body)
    computes = any(_ARITHMETIC.search(_STRING.sub("0", part)) for part in parts)
    return predicates_in(" ".join(part for part in parts if computes or not _predicate(part)))


def _without(predicate: str, rules: list[_Rule], fresh: Iterator[int]) -> list[_Rule]:
    """The rules with the predicate unfolded, if that makes them shorter."""
    definitions = [rule for rule in rules if _predicate(rule.head) == predicate]
    users = [rule for rule in rules if predicate in map(_predicate, rule.body)]
    if not set(definitions).isdisjoint(users) or len(definitions) * len(users) > _MOST_RESOLVENTS:
        return rules
    new = {user: list(_resolvents(user, predicate, definitions, fresh)) for user in users}
    if sum(_cost(rule) for made in new.values() for rule in made) >= sum(map(_cost, definitions + users)):
        return rules
    return [made for rule in rules if rule not in definitions for made in new.get(rule, [rule])]


def _cost(rule: _Rule) -> int:
    return _RULE_COST + len(re.findall(r"\w+", rule.text))


def _resolvents(user: _Rule, predicate: str, definitions: list[_Rule], fresh: Iterator[int]) -> Iterator[_Rule]:
    at = next((index for index, literal in enumerate(user.body) if _predicate(literal) == predicate), None)
    if at is None:
        if not _contradicts_itself(user):
            yield _condensed(user)
        return
    for definition in definitions:
        names = dict.fromkeys(name for name in _VARIABLE.findall(definition.text) if name)
        head, body = _bound(definition, {name: f"V{next(fresh)}" for name in names})
        bindings: Bindings = {}
        if _unify(parse(head), parse(user.body[at]), bindings):
            joined = _Rule(user.head, (*user.body[:at], *body, *user.body[at + 1 :]))
            resolved = {name: _resolved(term, bindings) for name, term in bindings.items()}
            yield from _resolvents(_bound(joined, resolved), predicate, definitions, fresh)


def _contradicts_itself(rule: _Rule) -> bool:
    denied = (part[4:] for part in rule.body if part.startswith("not ") and _predicate(part[4:]))
    return any(_is_implied(atom, rule.body, {"_"}) for atom in denied)


def _condensed(rule: _Rule) -> _Rule:
    """Drops each atom that another one implies."""
    for atom in filter(_predicate, rule.body):
        others = tuple(part for part in rule.body if part != atom)
        if _predicate(atom) in map(_predicate, others):
            uses = Counter(_VARIABLE.findall(rule.text))
            if _is_implied(atom, others, {name for name in uses if uses[name] == 1}):
                rule = rule._replace(body=others)
    return rule


def _is_implied(atom: str, body: tuple[str, ...], wildcards: set[str]) -> bool:
    def covers(general: Term, special: Term) -> bool:
        if isinstance(general, tuple) and isinstance(special, tuple):
            return len(general) == len(special) and all(map(covers, general, special))
        return general == special or general in wildcards

    return any(covers(parse(atom), parse(part)) for part in body if _predicate(part) == _predicate(atom))


def _bound(rule: _Rule, bindings: Bindings) -> _Rule:
    def put(text: str) -> str:
        return _VARIABLE.sub(lambda match: render(bindings.get(match[1], match[0])), text)

    return _Rule(put(rule.head), tuple(dict.fromkeys(map(put, rule.body))))


def _resolved(term: Term, bindings: Bindings) -> Term:
    if isinstance(term, tuple):
        return (term[0], *(_resolved(argument, bindings) for argument in term[1:]))
    return _resolved(bindings[term], bindings) if isinstance(term, str) and term in bindings else term


def _unify(first: Term, second: Term, bindings: Bindings) -> bool:
    first, second = _resolved(first, bindings), _resolved(second, bindings)
    if first == second:
        return True
    for variable, term in ((first, second), (second, first)):
        if isinstance(variable, str) and variable[0].isupper():
            bindings[variable] = term
            return variable not in subterms(term)
    if not (isinstance(first, tuple) and isinstance(second, tuple)) or len(first) != len(second):
        return False
    return all(_unify(one, other, bindings) for one, other in zip(first, second, strict=True))
