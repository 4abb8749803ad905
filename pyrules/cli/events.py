"""The flags that describe an event, and the step that they stand for."""

from collections.abc import Callable
from typing import Any, NamedTuple, TypeVar

import click

from pyrules.cards import table
from pyrules.cli import notation
from pyrules.cli.board import Board
from pyrules.cli.board_flags import blaming
from pyrules.cli.notation import Data
from pyrules.scenario.board import split_count

F = TypeVar("F", bound=Callable[..., Any])


class Event(NamedTuple):
    """`subject` is what a probe is about unless it says otherwise. With no `watch`, all changes count."""

    step: Data
    subject: str
    watch: list[Data] | None = None


def tapping(board: Board, card: str) -> Event:
    source = board.subject(card)
    return Event({"tap": source}, source, [{"pool": board.side_of(source)}])


def _damage(board: Board, amount: str, flags: Data) -> Event:
    if not flags["source"]:
        raise click.UsageError("--damage needs a --source, since its colour, types and controller may matter.")
    with blaming("--source"):
        owner, name = board.split_owner(flags["source"])
        face = None if board.holds(flags["source"], ["battlefield"]) else table.lookup(name)
        is_spell = face is not None and face.is_instant_or_sorcery
        source = face.name if face and is_spell else board.subject(flags["source"])
    with blaming("--to"):
        to = [board.subject(text) for text in flags["to"] or ["opponent"]]
    by = _by(board, flags) or (owner if is_spell else None)
    return Event({"damage": {"amount": amount, "source": source, "to": to, "combat": flags["combat"], "by": by}}, to[0])


def _for_a_player(kind: str) -> Callable[[Board, str, Data], Event]:
    def event(board: Board, amount: str, flags: Data) -> Event:
        player = _player(board, flags)
        return Event({kind: {"player": player, "amount": amount, "by": _by(board, flags)}}, player)

    return event


def _create(board: Board, text: str, flags: Data) -> Event:
    with blaming("--create"):
        token = notation.token(text)
    player, amount = _player(board, flags), token.pop("count", 1)
    return Event({"create": {"player": player, "amount": amount, "by": _by(board, flags), **token}}, player)


def _counters(board: Board, text: str, flags: Data) -> Event:
    amount, kind = (text, "+1/+1") if text.strip().isdecimal() else split_count(text.strip())
    with blaming("--to"):
        to = board.subject(_one_to(flags, "--counters", "a permanent or a player"))
    return Event({"counters": {"to": to, "kind": kind, "amount": amount, "by": _by(board, flags)}}, to)


def _enter(board: Board, text: str, flags: Data) -> Event:
    player = _player(board, flags)
    with blaming("--enter"):
        card = board.elsewhere(text, player)
    return Event({"enter": {"card": card, "controller": player, "by": _by(board, flags)}}, card)


def _destroy(board: Board, texts: tuple[str, ...], flags: Data) -> Event:
    with blaming("--destroy"):
        cards = [board.subject(text) for text in texts]
    return Event({"destroy": {"cards": cards, "by": _by(board, flags)}}, cards[0])


def _move(board: Board, text: str, flags: Data) -> Event:
    with blaming("--move"):
        card = board.subject(text, anywhere=True)
    return Event({"move": {"card": card, "to": _one_to(flags, "--move", "a zone"), "by": _by(board, flags)}}, card)


def _one_to(flags: Data, flag: str, what: str) -> str:
    if len(flags["to"]) != 1:
        raise click.UsageError(f"{flag} needs one --to, with {what}.")
    return str(flags["to"][0])


def _player(board: Board, flags: Data) -> str:
    who = flags["player"] or "you"
    return board.player(who) or who


def _by(board: Board, flags: Data) -> str | None:
    return (board.player(flags["by"]) or flags["by"]) if flags["by"] else None


class _Kind(NamedTuple):
    build: Callable[[Board, Any, Data], Event]
    metavar: str
    about: str
    details: tuple[str, ...] = ("player", "by")


_KINDS = {
    "damage": _Kind(_damage, "N", "Deal damage from --source to --to.", ("source", "to", "combat", "by")),
    "gain_life": _Kind(_for_a_player("gain_life"), "N", "Gain life."),
    "lose_life": _Kind(_for_a_player("lose_life"), "N", "Lose life."),
    "set_life": _Kind(_for_a_player("set_life"), "N", "Set a life total."),
    "draw": _Kind(_for_a_player("draw"), "N", "Draw cards."),
    "mill": _Kind(_for_a_player("mill"), "N", "Mill cards."),
    "create": _Kind(_create, "TOKENS", 'Create tokens: a predefined one\'s name, or such as "3 1/1 white Cat".'),
    "counters": _Kind(_counters, "COUNTERS", 'Put counters on --to, such as "2 +1/+1".', ("to", "by")),
    "enter": _Kind(_enter, "CARD", "Put a card onto the battlefield."),
    "destroy": _Kind(_destroy, "CARD", "Destroy a permanent. Repeat for several at once.", ("by",)),
    "move": _Kind(_move, "CARD", "Move a card to the zone --to.", ("to", "by")),
    "tap": _Kind(lambda board, card, flags: tapping(board, card), "CARD", "Tap a permanent for mana.", ()),
}
FLAGS = {f"--{name.replace('_', '-')}": name for name in _KINDS}
_DETAILS = {
    "source": click.option("--source", metavar="CARD", help="The spell or permanent that deals the damage."),
    "to": click.option(
        "--to", multiple=True, metavar="WHAT", help="A player, permanent or zone (for damage, opponent)."
    ),
    "combat": click.option("--combat", is_flag=True, help="The damage is combat damage."),
    "player": click.option("--player", metavar="WHO", help="Who gains, draws, creates and so on (you)."),
    "by": click.option("--by", metavar="WHO", help="Who controls the spell behind the event (the active player)."),
}


def declared(command: F) -> F:
    for option in reversed(_DETAILS.values()):
        command = option(command)
    for flag, name in reversed(FLAGS.items()):
        kind = _KINDS[name]
        command = click.option(flag, metavar=kind.metavar, help=kind.about, multiple=name == "destroy")(command)
    return command


def from_flags(board: Board, flags: Data) -> Event | None:
    given = [flag for flag, name in FLAGS.items() if flags[name] not in (None, ())]
    if len(given) > 1:
        raise click.UsageError(
            f"{given[0]} and {given[1]} are two events. Give one, or write steps in a scenario file."
        )
    kind = _KINDS[FLAGS[given[0]]] if given else None
    for detail in _DETAILS:
        if flags[detail] and not (kind and detail in kind.details):
            raise click.UsageError(f"--{detail} has no meaning {f'with {given[0]}' if given else 'without an event'}.")
    return kind.build(board, flags[FLAGS[given[0]]], flags) if kind else None
