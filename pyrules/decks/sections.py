"""The report's wording and tables, shared by the terminal and the page. All of it is plain text."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

from pyrules.cards import table
from pyrules.decks import omissions
from pyrules.decks.results import Against, Conflict, DeckReport, EventKind, Group, ManaBase, Result, Role, Supply
from pyrules.display.values import with_copies
from pyrules.questions.phrases import counted, listed

Row = tuple[str, ...]

SUPPLY_HEADINGS = ("Mana", "Pips", "Sources", "Direct", "Fetched", "Conditional")


def symbols(types: Iterable[str]) -> str:
    return "".join(f"{{{kind}}}" for kind in types) or "no mana"


def summary(report: DeckReport) -> list[str]:
    lines = [f"{counted(report.cards, 'card')}, with {counted(report.mana.lands, 'land')}. List style: {report.style}."]
    if report.commanders:
        lines.append(f"Commander{'s' * (len(report.commanders) > 1)}: {'; '.join(report.commanders)}.")
    if report.left_out:
        sections = (f"{part.section} ({counted(part.count, 'card')})" for part in report.left_out)
        lines.append(f"Left out: {listed(sections)}.")
    return lines


def unknown(report: DeckReport) -> list[Row]:
    return [
        (f"line {line.line}", line.name, f"Did you mean {line.suggestion}?" if line.suggestion else "")
        for line in report.unknown_lines
    ]


def relevant(supply: Sequence[Supply]) -> list[Supply]:
    """The types that the deck's costs ask for, and colourless. With no pips at all, every type that it makes."""
    has_pips = any(row.pips for row in supply)
    return [row for row in supply if row.pips or (row.sources and (row.type == "C" or not has_pips))]


def compared(base: ManaBase, against: Against) -> list[tuple[Supply, Supply]]:
    """Each type without and with the opposing cards, if it is relevant or gains sources."""
    pairs = zip(base.supply, against.supply, strict=True)
    return [(old, new) for old, new in pairs if old in relevant(base.supply) or new.sources > old.sources]


def supply_row(row: Supply) -> Row:
    return (symbols(row.type), *(f"{n:,}" for n in (row.pips, row.sources, row.direct, row.fetched, row.conditional)))


def direct(base: ManaBase) -> list[Row]:
    """The sources that depend on nothing, grouped by their types."""
    sources = sorted((s for s in base.sources if s.types), key=lambda s: (len(s.types), *map("WUBRGC".index, s.types)))
    return _grouped((symbols(source.types), with_copies(source.card, source.count)) for source in sources)


def conditional(base: ManaBase) -> list[Row]:
    return [
        (with_copies(source.card, source.count), symbols(part.types), part.depends_on)
        for source in base.sources
        for part in source.conditional
    ]


def fetches(base: ManaBase) -> list[Row]:
    return [
        (
            with_copies(fetch.card, fetch.count),
            symbols(fetch.types),
            ("; ".join(fetch.finds) or "nothing in this deck") + (f" (for {fetch.costs})" if fetch.costs else ""),
        )
        for fetch in base.fetches
    ]


def roles(cards: Iterable[Role]) -> list[Row]:
    return _grouped((role.does, role.card) for role in cards)


def changes(against: Against) -> list[Row]:
    """The cards that change, grouped by what is left of them."""
    return _grouped((f"now {symbols(c.after)}", with_copies(c.card, c.count)) for c in against.changes)


def against_title(against: Against) -> str:
    return f"Against {listed(against.cards)}"


def against_notes(against: Against) -> list[str]:
    notes = [] if against.changes else ["No source changes."]
    notes += [note for face in map(table.exact, against.cards) if face for note in omissions.of(face)]
    notes += [f"This may be wrong. {entry.card}: {entry.why}." for entry in against.unread]
    return notes + [f"Assumed of {entry.card}: {entry.fact.partition(';')[0]}." for entry in against.assumed]


def group_title(group: Group) -> str:
    chooser = "You choose" if group.you_choose else "The opponent chooses"
    return f"{group.event}: the order matters. {chooser} among {counted(group.orders, 'order')}."


def ranked(group: Group) -> list[tuple[str, Result]]:
    """Each result with its rank. Results that differ only in kind are neither best nor worst."""
    best, worst = group.results[0].amount, group.results[-1].amount
    labels = {best: "best", worst: "worst"} if best != worst else {best: "equal"}
    return [(labels.get(result.amount, "between"), result) for result in group.results]


def order(cards: Sequence[str]) -> str:
    return " → ".join(cards) or "no effect"


def conflict(pair: Conflict) -> str:
    event = pair.event[0].lower() + pair.event[1:]
    return (
        f"{pair.against} works against {pair.card}. When {event}, {pair.card} alone gives {pair.alone}, "
        f"and the two give {pair.together} at best."
    )


def verdict(kind: EventKind) -> list[str]:
    """Says so when several effects were found and nothing came of trying them."""
    is_quiet = len({role.card for role in kind.effects}) > 1 and not (kind.groups or kind.conflicts or kind.notes)
    return ["Their order made no difference to any sample event."] * is_quiet


def unread(report: DeckReport) -> list[Row]:
    return [(line.card, f"line {line.line}", ", ".join(line.matters_for)) for line in report.unread]


def _grouped(pairs: Iterable[tuple[str, str]]) -> list[Row]:
    groups: defaultdict[str, list[str]] = defaultdict(list)
    for label, card in pairs:
        groups[label].append(card)
    return [(label, "; ".join(cards)) for label, cards in groups.items()]
