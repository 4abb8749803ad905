"""Text that is safe to print: control characters made visible, colour, and columns."""

import re
import unicodedata
from collections.abc import Iterable, Sequence

from pyrules.questions.phrases import counted as counted

# Controls, line separators, marks that reverse the direction of text, and what neither UTF-8 nor XML can hold.
_ACTIVE = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]")
_ESCAPE = re.compile("\x1b\\[[0-9;]*m")
_SYMBOL = re.compile(r"\{([WUBRGC])\}")
_CODES = {"bold": "1", "dim": "2", "red": "31", "green": "32", "yellow": "33", "cyan": "36"}
_MANA_CODES = {"W": "93", "U": "94", "B": "95", "R": "91", "G": "92", "C": "1"}


def inert(text: str) -> str:
    """Write each control character as its escape, such as `\\x1b`."""
    return _ACTIVE.sub(lambda match: ascii(match[0])[1:-1], text)


def styled(text: str, *styles: str) -> str:
    """Inert text with terminal colours. Mana symbols get their own. `unstyled` takes all of them out again."""
    start = "".join(f"\x1b[{_CODES[style]}m" for style in styles)
    body = _SYMBOL.sub(lambda match: f"\x1b[{_MANA_CODES[match[1]]}m{match[0]}\x1b[0m{start}", inert(text))
    return f"{start}{body}\x1b[0m" if start and body else body


def unstyled(text: str) -> str:
    return _ESCAPE.sub("", text)


def width(text: str) -> int:
    """The columns that a terminal gives the text."""
    text = unstyled(text)
    if text.isascii():
        return len(text)
    return sum(1 + (unicodedata.east_asian_width(c) in "WF") for c in text if not unicodedata.combining(c))


def columns(rows: Sequence[Sequence[str]], indent: int = 0, right: Iterable[int] = ()) -> list[str]:
    """Align styled cells. Empty columns are left out, and the columns in `right` are aligned to the right."""
    widths = [max(map(width, column)) for column in zip(*rows, strict=True)]
    to_right = set(right)
    lines = []
    for row in rows:
        cells = []
        for index, cell in enumerate(row):
            padding = " " * (widths[index] - width(cell))
            if widths[index]:
                cells.append(padding + cell if index in to_right else cell + padding)
        lines.append((" " * indent + "  ".join(cells)).rstrip())
    return lines
