"""One face of a card or token, with its abilities compiled."""

from dataclasses import dataclass
from functools import cached_property

from pyrules.terms import Compound, render, subterms


@dataclass(frozen=True)
class Ability:
    """A term of docs/vocabulary.md, and the line of the text box (from 1) that it came from."""

    term: Compound
    line: int = 0

    @cached_property
    def text(self) -> str:
        return render(self.term)

    @cached_property
    def words(self) -> frozenset[str]:
        """Every name and string in the term."""
        parts = (part[0] if isinstance(part, tuple) else part for part in subterms(self.term))
        return frozenset(part for part in parts if isinstance(part, str))

    def __hash__(self) -> int:
        return hash(self.text)


@dataclass(frozen=True)
class Face:
    """Types are spelled as on cards, and colours are letters in WUBRG order. A `*` in a size counts as 0."""

    name: str
    cost: str = ""
    supertypes: tuple[str, ...] = ()
    types: tuple[str, ...] = ()
    subtypes: tuple[str, ...] = ()
    colors: str = ""
    identity: str = ""
    power: int | None = None
    toughness: int | None = None
    loyalty: int | None = None
    defense: int | None = None
    abilities: tuple[Ability, ...] = ()
    layout: str = "normal"
    # The names of all the card's faces, front first. Empty for a card with one face.
    faces: tuple[str, ...] = ()

    @property
    def is_instant_or_sorcery(self) -> bool:
        return "Instant" in self.types or "Sorcery" in self.types

    def __hash__(self) -> int:
        return hash(self.name)
