"""Watched values and orders in words."""

from collections.abc import Mapping, Sequence
from itertools import groupby
from typing import TypeVar

from pyrules import mana
from pyrules.questions import phrases
from pyrules.questions.results import Values

T = TypeVar("T")

_AFTER_A_NAME = {
    "count": "",
    "gained": " gained life",
    **{kind: f" {kind}" for kind in ("lost", "lost life", "drew", "tapped", "could produce")},
}


def value(watched: object) -> str:
    if isinstance(watched, bool):
        return "yes" if watched else "no"
    if isinstance(watched, int):
        return phrases.digits(watched)
    if isinstance(watched, Mapping):
        if all(amount <= 6 for amount in watched.values()):
            return mana.write(watched)
        return " ".join(f"{phrases.digits(amount)}×{{{kind}}}" for kind, amount in watched.items())
    if isinstance(watched, tuple | list):
        return ", ".join(map(value, watched)) or "none"
    return "none" if watched is None else str(watched)


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def possessive(name: str) -> str:
    """For the start of a line. A name keeps its own case."""
    return "Your" if name == "You" else phrases.possessive(name)


def caption(probe: str) -> str:
    """A probe's name for people: `life: Bob` gives `Bob's life`."""
    kind, _, subject = probe.partition(": ")
    if not subject:
        return probe
    owner, slash, name = subject.partition("/")
    if slash and not name.startswith("/"):
        subject = f"{possessive(owner)} {name}"
    return subject + _AFTER_A_NAME[kind] if kind in _AFTER_A_NAME else f"{possessive(subject)} {kind}"


def labelled(values: Values, watched: Sequence[str]) -> list[str]:
    """Each value after its probe's name. With nothing watched, the values are changes in words."""
    if len(values) != len(watched):
        return [capitalised(value(item)) for item in values]
    return [f"{caption(name)}: {value(item)}" for name, item in zip(watched, values, strict=True)]


def outcome(values: Values, watched: Sequence[str]) -> str:
    return "; ".join(labelled(values, watched)) or "nothing changes"


def order(effects: Sequence[str]) -> str:
    """Copies that follow each other are named once."""
    return " → ".join(with_copies(effect, copies) for effect, copies in runs(effects)) or "no effect applies"


def runs(items: Sequence[T]) -> list[tuple[T, int]]:
    return [(item, len(list(copies))) for item, copies in groupby(items)]


def with_copies(effect: str, copies: int) -> str:
    return f"{effect} ×{phrases.digits(copies)}" if copies > 1 else effect
