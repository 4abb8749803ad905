"""Answers in words, as styled lines. The answers to `do` questions are in line_words."""

from pyrules import mana
from pyrules.display import line_words, values
from pyrules.display.notes import caveats, cited, quoted
from pyrules.display.text import columns, styled
from pyrules.questions.phrases import counted
from pyrules.questions.results import Activation, Answer, BoardAnswer, LineAnswer, ManaAnswer, PayAnswer, Way


def describe(answer: Answer, *, why: bool = False) -> list[str]:
    match answer:
        case ManaAnswer():
            lines = _permanent(answer)
        case BoardAnswer():
            lines = _board(answer, why)
        case LineAnswer():
            lines = line_words.describe(answer, why=why)
        case PayAnswer():
            lines = _payment(answer)
    return [*lines, *caveats(answer.unread, answer.assumed)]


def _symbols(types: tuple[str, ...]) -> str:
    return " ".join(f"{{{kind}}}" for kind in types) or "no mana"


def _permanent(answer: ManaAnswer) -> list[str]:
    owner = values.possessive(answer.controller)
    lines = [styled(f"{owner} {answer.card} could produce {_symbols(answer.types)}.", "bold")]
    rows = []
    for reason in sorted(answer.reasons, key=lambda reason: (not reason.possible, mana.TYPES.index(reason.type))):
        label = styled(f"{{{reason.type}}}" if reason.possible else f"not {{{reason.type}}}")
        rows.append([label, cited(reason.text, reason.rule)])
        rows += [["", quote] for quote in quoted(reason.card, reason.line)]
    return [*lines, *columns(rows, indent=2, right=[0])]


def _board(answer: BoardAnswer, why: bool) -> list[str]:
    if not answer.all:
        return ["The battlefield is empty."]
    if why:
        return [line for row in answer.all for line in ("", *_permanent(row))][1:]
    rows = [[styled(heading, "bold") for heading in ("Player", "Permanent", "Could produce")]]
    for row in answer.all:
        types = styled(_symbols(row.types)) if row.types else styled("no mana", "dim")
        rows.append([styled(row.controller), styled(row.card), types + styled(" ?" * bool(row.unread), "yellow")])
    return columns(rows)


def _payment(answer: PayAnswer) -> list[str]:
    cost = answer.cost or "{0}"
    if not answer.payable:
        verdict = styled(f"{answer.player} cannot pay {cost}.", "bold", "red")
        return [verdict, "  " + cited(answer.missing, answer.rule)] if answer.missing else [verdict]
    lines = [styled(f"{answer.player} can pay {cost}.", "bold", "green")]
    for number, way in enumerate(answer.ways, 1):
        lines += ["", f"{styled(f'Way {number}', 'bold')}{styled(_toll(way))}"]
        lines += columns(_activations(way.activations), indent=2) or ["  No mana ability is needed."]
    if answer.more and answer.ways:
        lines += ["", styled("There are more ways, none of them less painful.", "dim")]
    return lines


def _toll(way: Way) -> str:
    parts = [
        f"costs {values.value(way.life)} life" if way.life else "",
        f"uses up {counted(way.used_up, 'card')}" if way.used_up else "",
        f"leaves {values.value(way.left)}" if way.left else "",
    ]
    toll = ", ".join(filter(None, parts))
    return f": {toll}" if toll else ""


def _activations(activations: tuple[Activation, ...]) -> list[list[str]]:
    rows = []
    for activation, copies in values.runs(activations):
        costs = ", ".join(filter(None, (activation.takes and f"takes {activation.takes}", *activation.costs)))
        makes = f"makes {values.value(activation.makes)}{' each' * (copies > 1)}"
        rows.append([styled(values.with_copies(activation.card, copies)), styled(makes), styled(costs)])
    return rows
