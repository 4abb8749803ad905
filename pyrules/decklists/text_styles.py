"""Lists of one card a line: plain text, Arena, MTGO, Moxfield, Archidekt, .dec, Forge and XMage."""

import re
from dataclasses import replace

from pyrules import limits
from pyrules.cards import table
from pyrules.decklists import card_line
from pyrules.decklists.fields import label, read_count, section_named
from pyrules.decklists.model import COMMANDER, COMPANION, MAIN, MAYBEBOARD, SIDEBOARD, TOKENS, Item, Listing

_COMMENT = re.compile(r"//|#|;")
_TITLE = re.compile(r"(?://\s*)?(?:deck ?)?name\s*[:=]\s*(.*)", re.IGNORECASE)
_METADATA = re.compile(r"(LAYOUT \w+|AUTHOR|FORMAT|DESCRIPTION|TOTAL)\s*:|sep=", re.IGNORECASE)
_DECORATED_HEADING = re.compile(r".*(:|\(\d+( cards)?\))|\[[^\[\]]*\]|(==|--|\*\*).*|\W+")
_GROUPS = re.compile(
    "(other|basic|nonbasic)?(creature|land|instant|sorcery|sorceries|artifact|enchantment|planeswalker|battle|spell"
    "|instantsandsorceries|other|ramp|draw|removal|name|card|cardname|total)s?"
)
# The first that matches names the style. All are parsed alike.
_STYLES = {
    "Forge": r"^\[(metadata|main)\]",
    "XMage": r"^(SB: )?\d+ \[\w+:\w",
    "Archidekt": r"^\d+x .* \(\w+\) ",
    "Moxfield": r"^MAINBOARD:|\) \S+ (\*[FE]\*|#)",
    ".dec": r"^(//|SB:)",
    "Arena": r"^Deck$|^\d+ .* \(\w+\) \S+$",
    "plain text": r"^\d",
    "names only": "",
}
_SPACES = re.compile(r"\s{2,}")
_LONGEST_LINE = 2 * limits.NAME_LENGTH
# "Maybe" heads a maybeboard, or the cards of a whole deck that its owner may yet cut.
_UNDECIDED = "maybe"


def parse(lines: list[str], name: str) -> Listing:
    lines = [_SPACES.sub(_one_space, line.strip()[:_LONGEST_LINE]) for line in lines]
    start = "\n".join(lines[:300])
    style = next(style for style, pattern in _STYLES.items() if re.search(pattern, start, re.MULTILINE | re.IGNORECASE))
    parser = _Parser(Listing(style), name)
    for number, line in enumerate(lines, 1):
        parser.take(number, line)
    return parser.finish()


def _one_space(run: re.Match[str]) -> str:
    """A tab may separate a count from its name."""
    return "\t" if "\t" in run[0] else " "


class _Parser:
    def __init__(self, listing: Listing, name: str) -> None:
        self._listing = listing
        self._name = name
        self._section = MAIN
        self._in_metadata = False
        self._after_gap = False
        self._cards_in_section = 0
        # Where a run of cards starts after an empty line, with no heading to say what it is.
        self._gaps: list[int] = []

    def take(self, number: int, line: str) -> None:
        if not line:
            self._after_gap = True
            return
        if title := _TITLE.fullmatch(line):
            self._listing.title = title[1]
        elif line.lower() in ("[metadata]", "about"):
            self._in_metadata = True
        elif section := _section_heading(line):
            self._begin(_UNDECIDED if label(line) == _UNDECIDED else section)
        elif self._in_metadata and not line[0].isdigit():
            if line.startswith("Name "):
                self._listing.title = line.removeprefix("Name ")
        elif _COMMENT.match(line):
            self._begin_group()
        elif not _METADATA.match(line):
            self._take_card(number, line)
        self._after_gap = False

    def finish(self) -> Listing:
        items = self._listing.items
        with_undecided = sum(item.count for item in items if item.section in (MAIN, COMMANDER, _UNDECIDED))
        decided = MAIN if with_undecided == 100 else MAYBEBOARD
        items[:] = [replace(item, section=decided) if item.section == _UNDECIDED else item for item in items]
        if self._gaps and all(item.section in (MAIN, COMMANDER, COMPANION) for item in items):
            last = self._gaps[-1]
            deck = sum(item.count for item in items[:last] if item.section != COMPANION)
            rest = sum(item.count for item in items[last:])
            if _is_sideboard(deck, rest, only_gap=len(self._gaps) == 1):
                items[last:] = [replace(item, section=SIDEBOARD) for item in items[last:]]
        return self._listing

    def _begin(self, section: str) -> None:
        self._section, self._in_metadata, self._cards_in_section = section, False, 0

    def _begin_group(self) -> None:
        """A heading such as "Creatures" divides a sideboard, and ends any smaller section."""
        is_over = self._section in (MAYBEBOARD, _UNDECIDED) and self._after_gap
        if self._cards_in_section and (is_over or self._section in (COMMANDER, COMPANION, TOKENS)):
            self._begin(MAIN)

    def _take_card(self, number: int, line: str) -> None:
        count, name, marked = card_line.parse(line)
        is_known = table.exact(name) is not None
        if not is_known and (_GROUPS.fullmatch(label(line)) or (not count and _DECORATED_HEADING.fullmatch(line))):
            self._begin_group()
            return
        items = self._listing.items
        is_first = not items and not self._listing.title and self._listing.style != "names only"
        if is_first and not (count or is_known or table.lookup(name) or table.suggest(name)):
            self._listing.title = line
            return
        if self._after_gap and self._cards_in_section:
            if self._section in (COMMANDER, COMPANION):
                self._begin(MAIN)
            elif self._section == MAIN:
                self._gaps.append(len(items))
        # People also head the cards that make tokens with "Tokens".
        section = marked or (MAIN if self._section == TOKENS and is_known else self._section)
        items.append(Item(number, read_count(count or "1", f"{self._name}:{number}"), name, section))
        self._in_metadata = False
        self._cards_in_section += 1


def _section_heading(line: str) -> str | None:
    section = section_named(line)
    if not section or not line[0].isdigit():
        return section
    # With a count in front it is more likely a card or a token.
    is_heading = section in (MAIN, SIDEBOARD, MAYBEBOARD, COMMANDER) and not table.exact(card_line.parse(line).name)
    return section if is_heading else None


def _is_sideboard(deck: int, rest: int, *, only_gap: bool) -> bool:
    """MTGO marks a sideboard with nothing but an empty line, which people also put between groups."""
    if deck + rest == 100:
        return only_gap and rest <= 2
    if only_gap:
        return rest <= 15 and (deck == 40 or 60 <= deck <= 80 or deck >= 98)
    return (deck, rest) == (60, 15)
