"""What goes with any answer: rule numbers, Oracle lines, and what was unread or assumed."""

from collections.abc import Sequence

from pyrules.cards import table
from pyrules.display.text import styled
from pyrules.questions.results import Assumed, Unread


def cited(text: str, rule: str | None) -> str:
    if not rule or f"({rule})" in text:
        return styled(text)
    return f"{styled(text.removesuffix('.'))} {styled(f'({rule})', 'dim')}"


def quoted(card: str, line: int) -> list[str]:
    """The Oracle line, if the card was imported."""
    text = table.oracle_line(card, line) if card and line else None
    return [styled(f'{card}: "{text}"', "dim")] if text else []


def caveats(unread: Sequence[Unread], assumed: Sequence[Assumed]) -> list[str]:
    lines = []
    if unread:
        lines += ["", styled("This answer may be wrong. Text that could change it was not followed:", "yellow")]
    for entry in unread:
        lines.append("  " + styled(f"{entry.card}: {entry.why}"))
        lines += ["    " + quote for quote in quoted(entry.card, entry.line)]
    if assumed:
        lines += ["", styled("Assumed:", "cyan")]
    return lines + ["  " + styled(f"{fact.card}: {fact.fact}") for fact in assumed]
