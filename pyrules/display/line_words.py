"""The answer to a `do` question in words: its outcomes, and whatever else was asked for."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby, zip_longest

from pyrules.display import values
from pyrules.display.notes import cited, quoted
from pyrules.display.text import columns, styled
from pyrules.questions.phrases import counted, digits
from pyrules.questions.results import Best, Fork, LineAnswer, Order, OrderCheck, Outcome, Page, TraceLine, Values

# With more outcomes than this, each gets one row unless the reasons were asked for.
_MOST_WORKED = 12
_LONGEST_RESULT = 70


def describe(answer: LineAnswer, *, why: bool) -> list[str]:
    if not answer.legal:
        return [
            styled(f"Illegal at step {answer.step}.", "bold", "red"),
            "  " + cited(answer.reason or "", answer.rule),
        ]
    if answer.page and not answer.orders:
        return _page(answer.page, answer.watched)
    sections = [
        _best(answer.best) if answer.best else [],
        _check(answer.order, answer.watched) if answer.order else [],
        _fork(answer.after, answer.watched) if answer.after else [],
        _page(answer.page, answer.watched) if answer.page else [],
    ]
    if why or not any(sections):
        sections = [*_outcomes(answer, why), *sections]
    return [_headline(answer), *(line for section in sections if section for line in ("", *section))]


def _headline(answer: LineAnswer) -> str:
    outcomes, orders = counted(len(answer.outcomes), "outcome"), counted(answer.orders, "order")
    every_order = "both orders" if answer.orders == 2 else f"all {orders}"
    if answer.orders <= 1:
        verdict = f"Legal, with {outcomes} and no order to choose."
    elif all(outcome.orders == answer.orders for outcome in answer.outcomes):
        same = "outcome" if len(answer.outcomes) == 1 else outcomes
        verdict = f"The order makes no difference: {every_order} give the same {same}."
    else:
        verdict = f"{orders} give {outcomes}."
    return styled(verdict, "bold") + (f" {cited(_chooses(answer.chooser), '616.1')}." if answer.chooser else "")


def _chooses(player: str) -> str:
    return f"{player} choose{'s' * (player != 'You')}"


def _outcomes(answer: LineAnswer, why: bool) -> list[list[str]]:
    worked = [_worked(outcome.trace if why else _gist(outcome.trace), why) for outcome in answer.outcomes]
    if not why and (len(worked) > _MOST_WORKED or not any(worked)):
        return [_table(answer)]
    sections = []
    for outcome, steps in zip(answer.outcomes, worked, strict=True):
        heading = [styled(line, "bold", "green") for line in _result(outcome, answer.watched)]
        if answer.orders > 1 and len(answer.outcomes) > 1:
            count = styled(f"  ({counted(outcome.orders, 'order')})", "dim")
            heading = [*heading, count] if len(heading) > 1 else [heading[0] + count]
        sections.append([*heading, *(steps or ["  " + styled(values.order(outcome.example), "dim")])])
    return sections


def _table(answer: LineAnswer) -> list[str]:
    has_counts = answer.orders > 1 and len(answer.outcomes) > 1
    has_effects = any(outcome.example for outcome in answer.outcomes)
    results = [_result(outcome, answer.watched) for outcome in answer.outcomes]
    is_tall = any(len(lines) > 1 for lines in results)
    rows: list[list[str]] = []
    for outcome, (first, *others) in zip(answer.outcomes, results, strict=True):
        example = styled("such as " * (outcome.orders > 1) + values.order(outcome.example), "dim")
        rows += [["", "", ""]] * (is_tall and bool(rows))
        rows.append([styled(first, "green"), counted(outcome.orders, "order") * has_counts, example * has_effects])
        rows += [[styled(line, "green"), "", ""] for line in others]
    return columns(rows, indent=2, right=[1])


def _result(outcome: Outcome, watched: Sequence[str]) -> list[str]:
    """One line, or where that would be long, a line for each value."""
    parts = values.labelled(outcome.values, watched) if watched else list(outcome.changes)
    parts = [values.capitalised(part) for part in parts or ["nothing changes"]]
    return parts if sum(map(len, parts)) > _LONGEST_RESULT else ["; ".join(parts)]


def _gist(trace: Sequence[TraceLine]) -> list[TraceLine]:
    """The effects, from the event that the first applies to. A run of one card's effects is told by its last."""
    lines = [line for line in trace if line.kind in ("event", "effect", "choice")]
    effects = [index for index, line in enumerate(lines) if line.kind == "effect"]
    if not effects:
        return []
    start = max((index for index in range(effects[0]) if lines[index].kind == "event"), default=0)
    end = max(index for index, line in enumerate(lines) if line.kind != "event")
    # An effect that leaves nothing of its event is explained by the events that take its place.
    end = len(lines) if lines[effects[-1]].text.startswith("nothing") else end + 1
    gist = []
    for card, group in groupby(lines[start:end], lambda line: line.card if line.kind == "effect" else None):
        run = list(group)
        gist += [replace(run[-1], card=values.with_copies(card, len(run)))] if card and len(run) > 3 else run
    return gist


def _worked(trace: Sequence[TraceLine], why: bool) -> list[str]:
    rows = []
    for line, following in zip_longest(trace, trace[1:]):
        if following and (line.kind, following.kind, following.text) == ("event", "happens", line.text):
            continue  # Nothing replaced it, so saying it once is enough.
        label = styled(line.card, "cyan") if line.kind == "effect" else styled(line.kind, "dim")
        chooser = f"  [{_chooses(line.player)}]" if why and line.player and line.kind == "effect" else ""
        rows.append([label, cited(line.text, line.rule if why else None) + styled(chooser, "dim")])
        rows += [["", quote] for quote in (quoted(line.card, line.line) if why else ())]
    return columns(rows, indent=2)


def _best(best: Best) -> list[str]:
    ways = {
        "Possible": (best.possible, best.possible_order),
        f"{best.player} can force": (best.forced, best.forced_order),
    }
    rows = [
        [styled(label), styled(values.value(value), "bold", "green"), styled(values.order(order))]
        for label, (value, order) in ways.items()
    ]
    heading = f"{values.capitalised(values.caption(best.watched))}, at its {'highest' if best.highest else 'lowest'}"
    return [styled(heading, "bold"), *columns(rows, indent=2, right=[1])]


def _check(check: OrderCheck, watched: Sequence[str]) -> list[str]:
    if not check.legal:
        verdict = styled(f"That order is illegal at position {check.position}.", "bold", "red")
        return [verdict, "  " + cited(check.reason or "", check.rule)]
    return [styled("That order is legal.", "bold", "green"), "  " + _any_of(check.outcomes, watched)]


def _fork(fork: Fork, watched: Sequence[str]) -> list[str]:
    lines = [styled(f"So far: {fork.event}", "bold")] if fork.event else []
    if fork.next:
        lines.append(styled(f"{_chooses(fork.chooser)} what comes next:") if fork.chooser else "Next:")
    rows = [
        [
            styled(values.with_copies(option.effect, option.copies), "cyan"),
            styled(option.event),
            counted(option.orders, "order"),
            _any_of(option.outcomes, watched),
        ]
        for option in fork.next
    ]
    ending = [f"With no more effects: {_any_of(fork.outcomes, watched)}"] if fork.outcomes else []
    return [*lines, *columns(rows, indent=2, right=[2]), *ending]


def _page(page: Page, watched: Sequence[str]) -> list[str]:
    lines = ["  " + one_order(order, watched) for order in page.orders] or ["No orders are on this page."]
    return lines if page.next is None else [*lines, styled(f"The next page has offset {digits(page.next)}.", "dim")]


def one_order(order: Order, watched: Sequence[str]) -> str:
    copies = f"  ({counted(order.copies, 'order')} of the copies)" * (order.copies > 1)
    return f"{styled(values.order(order.effects))}  ⇒  {_any_of(order.outcomes, watched)}{styled(copies, 'dim')}"


def _any_of(outcomes: Sequence[Values], watched: Sequence[str]) -> str:
    return " | ".join(styled(values.outcome(outcome, watched), "green") for outcome in outcomes)
