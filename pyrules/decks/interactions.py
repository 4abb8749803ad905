"""For each kind of event, the groups of effects whose order matters and the pairs that work against each other."""

from collections.abc import Collection, Iterator, Sequence
from functools import cached_property
from itertools import combinations

from pyrules.decks import effects, samples
from pyrules.decks.cards import Card
from pyrules.decks.effects import Replacer
from pyrules.decks.results import Conflict, EventKind, Group, Role
from pyrules.decks.samples import Sample
from pyrules.decks.trials import Trial, trial
from pyrules.errors import PyrulesError
from pyrules.questions.phrases import listed

GROUP_SIZE = 6
PAIRS = 10


def by_kind(deck: Sequence[Card]) -> tuple[EventKind, ...]:
    found = list(effects.replacers(deck))
    kinds = ((kind, [replacer for replacer in found if replacer.kind == kind]) for kind in effects.KINDS)
    return tuple(_study(kind, replacers, deck) for kind, replacers in kinds if replacers)


def _study(kind: str, replacers: Sequence[Replacer], deck: Sequence[Card]) -> EventKind:
    """A group or a pair that several samples show is reported for the first."""
    standing = [replacer for replacer in replacers if replacer.standing]
    groups: dict[tuple[str, ...], Group] = {}
    conflicts: dict[frozenset[str], Conflict] = {}
    notes: list[str] = []
    has_several = len({replacer.face.name for replacer in standing}) > 1
    tried = list(samples.samples(kind, standing, deck)) if has_several else []
    if not tried and len({replacer.face.name for replacer in replacers}) > 1:
        notes.append("They were not tried together. Ask about them with `pyrules orders`.")
    for sample in tried:
        trials = _Trials(sample, standing, notes)
        try:
            if group := trials.group():
                groups.setdefault(group.cards, group)
            for conflict in trials.conflicts(known=set(conflicts)):
                conflicts.setdefault(frozenset((conflict.card, conflict.against)), conflict)
        except PyrulesError as error:
            notes.append(f"{sample.text}: not answered. {error}")
    roles = tuple(dict.fromkeys(Role(replacer.face.name, replacer.does) for replacer in replacers))
    return EventKind(kind, roles, tuple(groups.values()), tuple(conflicts.values()), tuple(dict.fromkeys(notes)))


class _Trials:
    """One sample event, tried with some of the cards at a time."""

    def __init__(self, sample: Sample, replacers: Sequence[Replacer], notes: list[str]) -> None:
        self._sample, self._replacers, self._notes = sample, replacers, notes
        self._cards = list(dict.fromkeys(replacer.face.name for replacer in replacers))
        self._forbidding = {replacer.face.name for replacer in replacers if replacer.forbids}
        self._trials: dict[tuple[str, ...], Trial] = {}

    def group(self) -> Group | None:
        whole = self._whole
        if not whole.order_matters:
            return None
        return Group(self._sample.text, whole.applied, whole.you_choose, whole.orders, whole.results)

    def conflicts(self, known: Collection[frozenset[str]]) -> Iterator[Conflict]:
        """Pairs in which one card improves the event, and the best order of both gives less than it does alone."""
        pairs = [pair for pair in self._suspect_pairs() if frozenset(pair) not in known]
        if len(pairs) > PAIRS:
            self._note(f"only {PAIRS} of {len(pairs)} pairs were tried against each other.")
        for pair in pairs[:PAIRS]:
            for card, other in (pair, pair[::-1]):
                if self._worth() < self._worth(card) and self._worth(*pair) < self._worth(card):
                    alone, together = self._with(card).results[0], self._with(*pair).results[0]
                    yield Conflict(self._sample.text, card, other, alone.text, together.text)

    @cached_property
    def _whole(self) -> Trial:
        """A card that forbids the event would hide the group, so such cards are tried only in pairs."""
        cards = [card for card in self._cards if card not in self._forbidding]
        if len(cards) > GROUP_SIZE:
            cards = [card for card in cards if self._with(card).applied]
        if len(cards) > GROUP_SIZE:
            self._note(f"the group is too large to ask whole, and was tried without {listed(cards[GROUP_SIZE:])}.")
        return self._with(*cards[:GROUP_SIZE])

    def _suspect_pairs(self) -> list[tuple[str, str]]:
        """Two effects that each only add cannot work against each other."""
        hindering = {replacer.face.name for replacer in self._replacers if not replacer.only_adds}
        present = {*self._whole.applied, *self._forbidding}
        if hindering.isdisjoint(present):
            return []
        # An effect that ends the event can keep others out of every example.
        cards = [card for card in self._cards if card in present or self._with(card).applied]
        return [pair for pair in combinations(cards, 2) if not hindering.isdisjoint(pair)]

    def _worth(self, *cards: str) -> int:
        amount = self._with(*cards).results[0].amount
        return amount if self._sample.wanted else -amount

    def _with(self, *cards: str) -> Trial:
        if cards not in self._trials:
            self._trials[cards] = trial(self._sample, self._replacers, cards)
            unread = self._trials[cards].unread
            self._notes += [f"Part of {card} was not read, so these results may be wrong." for card in unread]
        return self._trials[cards]

    def _note(self, text: str) -> None:
        self._notes.append(f"{self._sample.text}: {text}")
