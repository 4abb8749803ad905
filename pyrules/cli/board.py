"""The board that a one-shot command asks about, from flags or a file, and what its other flags refer to."""

import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import PurePath
from typing import Any, TypeVar

import click

from pyrules.cards import table, tokens
from pyrules.cards.names import closest, fold, short_name, shown
from pyrules.cli import board_flags, notation, sources
from pyrules.cli.notation import Data
from pyrules.errors import InputError, PyrulesError
from pyrules.scenario.model import OFF_BATTLEFIELD, ZONES, Scenario
from pyrules.scenario.read import from_data

F = TypeVar("F", bound=Callable[..., Any])

_PLACE = re.compile(r"(?:scenario: )?((?:players|effects|turn|question)[\w.\[\]'+/-]*): ")
_NEWCOMER = "new"


def declared(command: F) -> F:
    number = click.option("--scenario", type=click.IntRange(1), metavar="N", help="Which of the file's scenarios.")
    return board_flags.declared(number(command))


def split_arguments(arguments: Sequence[str], wanted: str) -> tuple[str | None, str | None]:
    """The scenario file, told by its name, and the command's own argument."""
    paths = [word for word in arguments if word == sources.STDIN or PurePath(word).suffix.lower() in sources.SUFFIXES]
    others = [word for word in arguments if word not in paths]
    if len(paths) > 1 or len(others) > bool(wanted):
        takes = f"one {wanted} and one scenario file" if wanted else "one scenario file"
        raise click.UsageError(
            f"{shown((paths[1:] or others)[-1])} is one argument too many. This command takes {takes} "
            f"({', '.join(sources.SUFFIXES)}). Put quotes around names with spaces."
        )
    return next(iter(paths), None), next(iter(others), None)


class Board:
    def __init__(self, path: str | None, flags: Data) -> None:
        self._data: Data | None = None
        if path is None and (flags["scenario"] or flags.get("question")):
            raise click.UsageError(f"--{'scenario' if flags['scenario'] else 'question'} needs a scenario file.")
        if path is None:
            self._data = board_flags.scenario_data(flags)
            self._read()
        elif given := [name for name in board_flags.NAMES if flags[name]]:
            raise click.UsageError(f"the board comes from the file, so --{given[0]} cannot be used with it.")
        else:
            self.scenario: Scenario = _from_file(path, flags["scenario"])
        self.you = self.scenario.players[0].name

    def player(self, who: str) -> str | None:
        """A player's name. Unless a player has such a name, `you` is the first player and `opponent` the next foe."""
        first, *others = players = self.scenario.players
        allies = [player.name for player in others if player.team is not None and player.team == first.team]
        foes = [player.name for player in others if player.name not in allies]
        names = {f"opponent{number}": name for number, name in enumerate(foes, 1)}
        names |= dict(zip(["opponent"], foes, strict=False)) | dict(zip(["teammate"], allies, strict=False))
        names |= {"you": first.name} | {fold(player.name): player.name for player in players}
        return names.get(fold(who))

    def reference(self, text: str) -> str:
        """A reference that the scenario understands. A name that is on several sides means yours."""
        return self.player(text) or self._located(text, ZONES) or self._with_owner(*self.split_owner(text))

    def subject(self, text: str, zone: str = "battlefield", *, anywhere: bool = False) -> str:
        """Like `reference`, but with a board in flags a card that is missing from the zone is added to it."""
        if self._data is None or self.player(text):
            return self.reference(text)
        owner, written = self.split_owner(text)
        entry = notation.entry(written)
        name = notation.name_of(entry)
        found = self._located(self._with_owner(owner, name), ZONES if anywhere else [zone])
        if found and len(entry) > 1:
            raise InputError(f"{shown(name)} is on the board already. Give its details there, and its name here.")
        if found:
            return found
        if "card" in entry and not (table.lookup(name) or tokens.predefined(name)):
            who = text.partition("/")[0]
            if not owner and (guess := closest(who, [player.name for player in self.scenario.players], cutoff=0.8)):
                raise InputError(f"no player is called {shown(who)}. Did you mean {guess!r}?")
        self._add(entry, owner or self.you, zone)
        return self._located(self._with_owner(owner, name), [zone]) or name

    def elsewhere(self, text: str, player: str) -> str:
        """A card that is not on the battlefield yet. With a board in flags, a missing one is added to exile."""
        if found := self._located(text, OFF_BATTLEFIELD):
            return found
        entry = notation.entry(text)
        if self._data is None:
            return text
        if len(entry) == 1 and not self.holds(text, ["battlefield"]):
            return table.find(notation.name_of(entry)).name
        self._add({"id": _NEWCOMER} | entry, player, "exile")
        return str(entry.get("id", _NEWCOMER))

    def holds(self, text: str, zones: Sequence[str]) -> bool:
        return self._located(text, zones) is not None

    def side_of(self, reference: str) -> str:
        """The player on whose side of the battlefield a permanent is written."""
        owner, name = self.split_owner(reference)
        names = (player.name for player in self.scenario.players)
        return owner or next((who for who in names if self.holds(f"{who}/{name}", ["battlefield"])), self.you)

    @contextmanager
    def in_terms_of_flags(self, *, blame: bool = True) -> Iterator[None]:
        """Errors name a flag, not a place in the scenario that the flags stand for."""
        try:
            yield
        except PyrulesError as error:
            message = str(error)
            match = _PLACE.match(message)
            if not match:
                raise
            flag = board_flags.flag_at(self._data, match[1]) if self._data and blame else ""
            raise type(error)(f"{flag}: " * bool(flag) + message[match.end() :]) from None

    def _add(self, entry: Data, owner: str, zone: str) -> None:
        assert self._data is not None
        for player in self._data["players"]:
            if player["name"] == owner:
                earlier = player.get(zone, [])
                player[zone] = [*(earlier if isinstance(earlier, list) else [f"{earlier} Unknown card"]), entry]
        self._read(blame=False)

    def _read(self, *, blame: bool = True) -> None:
        with self.in_terms_of_flags(blame=blame):
            self.scenario = from_data(self._data)

    def split_owner(self, text: str) -> tuple[str | None, str]:
        who, slash, name = text.partition("/")
        owner = self.player(who) if slash else None
        return (owner, name.strip()) if owner else (None, text)

    @staticmethod
    def _with_owner(owner: str | None, name: str) -> str:
        return f"{owner}/{name}" if owner else name

    def _located(self, text: str, zones: Sequence[str]) -> str | None:
        owner, name = self.split_owner(text)
        entries = [
            (player.name, entry)
            for player in self.scenario.players
            if owner in (None, player.name)
            for zone in zones
            for entry in player.zones[zone]
        ]
        if any(entry.id and fold(entry.id) == fold(name) for _, entry in entries):
            return name
        face = table.exact(name) or tokens.predefined(name)
        key = fold(face.name if face else name)
        matches = [(who, entry.face.name) for who, entry in entries if fold(entry.face.name) == key]
        if not matches and not face:
            matches = [(who, entry.face.name) for who, entry in entries if fold(short_name(entry.face.name)) == key]
        if not matches:
            return None
        if len({whole for _, whole in matches}) > 1:
            return self._with_owner(owner, name)
        sides = {who for who, _ in matches}
        return self._with_owner(owner or (self.you if self.you in sides and len(sides) > 1 else None), matches[0][1])


def _from_file(path: str, number: int | None) -> Scenario:
    found = list(sources.scenarios([path]))
    if (number or len(found)) > (len(found) if number else 1):
        raise InputError(f"{path}: holds {len(found)} scenarios. Choose one with --scenario, from 1 to {len(found)}.")
    scenario = found[(number or 1) - 1]
    if isinstance(scenario, PyrulesError):
        raise scenario
    return scenario
