"""Small pieces of English."""

from collections.abc import Iterable


def possessive(name: str) -> str:
    return "your" if name == "You" else f"{name}'" + "s" * (not name.endswith("s"))


def verb(name: str, plain: str) -> str:
    """`Alice gains`, but `You gain`."""
    return f"{name} {plain}" if name == "You" else f"{name} {plain}s"


def listed(items: Iterable[str], last: str = "and") -> str:
    *rest, final = list(items) or ["nothing"]
    return f"{', '.join(rest)} {last} {final}" if rest else final


def counted(number: int, noun: str) -> str:
    return f"{digits(number)} {noun}{'' if number == 1 else 's'}"


def digits(number: int) -> str:
    """Every digit, with commas."""
    if number.bit_length() < 2000:
        return f"{number:,}"
    # Python refuses to print very long integers, and that setting belongs to the importing program.
    from decimal import Decimal

    return f"{Decimal(number):,}"
