"""Puts the parts of the report together."""

from collections.abc import Sequence
from typing import Any

from pyrules import limits, replies
from pyrules.cards.face import Face
from pyrules.decklists import Decklist
from pyrules.decks import interactions, mana_base, unread
from pyrules.decks.cards import cards_of
from pyrules.decks.results import DeckReport, LeftOut, UnknownLine
from pyrules.errors import LimitError


def report(decklist: Decklist, against: Sequence[Face] = ()) -> DeckReport:
    """The mana base is also tried against each opposing card alone, and against all of them at once."""
    opposing = tuple(dict.fromkeys(against))
    if len(decklist.cards) > limits.REPORT_CARDS:
        raise LimitError(f"the list is past the limit of {limits.REPORT_CARDS:,} different cards. Split it.")
    if len(opposing) > limits.OPPOSING_CARDS:
        raise LimitError(f"the report is past the limit of {limits.OPPOSING_CARDS} opposing cards. Name fewer.")
    cards = cards_of(decklist)
    survey = mana_base.Survey(cards, decklist.commanders)
    hands: list[tuple[Face, ...]] = [(face,) for face in opposing]
    if len(opposing) > 1:
        hands.append(opposing)
    return DeckReport(
        title=decklist.title,
        style=decklist.style,
        cards=decklist.size,
        commanders=tuple(face.name for face in decklist.commanders),
        unknown=tuple(dict.fromkeys(line.name for line in decklist.unknown)),
        unknown_lines=tuple(UnknownLine(u.name, u.line, u.count, u.suggestion) for u in decklist.unknown),
        left_out=tuple(LeftOut(section, count) for section, count in decklist.left_out),
        mana=survey.mana_base(),
        against=tuple(map(survey.against, hands)),
        events=interactions.by_kind(cards),
        unread=unread.lines(cards),
    )


def to_json(report: DeckReport) -> dict[str, Any]:
    data: dict[str, Any] = replies.plain(report)
    return data
