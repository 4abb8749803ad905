"""A deck's cards, each with the faces that can be played, and what their terms hold."""

from collections.abc import Iterator
from dataclasses import dataclass

from pyrules.cards import table
from pyrules.cards.face import Ability, Face
from pyrules.decklists import Decklist
from pyrules.terms import Compound, Term, head, split, subterms

# The later faces of these layouts are reached only by turning the permanent over.
_TURNED = ("transform", "flip", "meld")


@dataclass(frozen=True)
class Card:
    """`faces` has those that can be cast or played, front first. `turned` has the others."""

    count: int
    faces: tuple[Face, ...]
    turned: tuple[Face, ...]

    @property
    def name(self) -> str:
        return self.faces[0].name

    @property
    def is_land(self) -> bool:
        return any("Land" in face.types for face in self.faces)


def cards_of(decklist: Decklist) -> tuple[Card, ...]:
    """In the order of their names, so that the order of the file changes nothing."""
    cards = []
    for count, front in sorted(decklist.cards, key=lambda pair: pair[1].name):
        found = (table.exact(name) for name in front.faces if name != front.name)
        later = tuple(face for face in found if face and face.faces == front.faces)
        cards.append(Card(count, (front,), later) if front.layout in _TURNED else Card(count, (front, *later), ()))
    return tuple(cards)


def is_permanent(face: Face) -> bool:
    return not face.is_instant_or_sorcery


def parts(term: Term, *names: str) -> list[Compound]:
    """The compound terms with one of these names, at any depth."""
    return [part for part in subterms(term) if isinstance(part, tuple) and part[0] in names]


def own_abilities(face: Face) -> Iterator[tuple[Ability, Term]]:
    """Each ability with its condition. One that the card gives itself, as at some level, is taken out of its grant."""
    for ability in face.abilities:
        if ability.term[0] == "static" and ability.term[3] == "self" and "grant" in ability.words:
            grants = (change for change in split("and", ability.term[4]) if head(change) == "grant")
            yield from ((Ability(grant[1], ability.line), ability.term[2]) for grant in grants)
        else:
            yield ability, "true"
