"""For each limit of docs/limits.md, commands that meet it."""

import json
from collections.abc import Callable, Iterable
from itertools import islice
from pathlib import Path
from typing import Any, NamedTuple

from pyrules import limits
from pyrules.cards import table

Data = dict[str, Any]
# Writes an input of some size to a file, and returns the command's arguments.
Writer = Callable[[Path, int], list[str]]

_GIGABYTE = 10**9
_BOLT = {"damage": {"amount": 3, "source": "Lightning Bolt", "to": "B"}}
_ELF = {"token": "Elf", "type": "Creature - Elf", "power": 1, "toughness": 1}
_FOREST = "players: [{name: A, battlefield: [Forest]}]\nquestions: [{could_produce: Forest}]\n"
_CARD = {"name": "Trial", "type_line": "Land", "oracle_text": "{T}: Add {G}."}


class Trial(NamedTuple):
    """`limit` is a name in pyrules.limits. A refusal must hold the `figure` and the word `unit`.

    `at` is the largest size that is allowed, `past` is one just too large, and `far` is one far too large.
    With a `hedge`, the question is answered past the limit, and the answer must hold those words.
    """

    title: str
    limit: str
    figure: int
    unit: str
    write: Writer
    at: int | None
    past: int
    far: int | None = None
    hedge: str = ""


def _input(title: str, limit: str, unit: str, write: Writer, far: int) -> Trial:
    figure = getattr(limits, limit)
    return Trial(title, limit, figure, unit, write, figure, figure + 1, far)


def _work(title: str, limit: str, unit: str, write: Writer, past: int, far: int | None = None) -> Trial:
    return Trial(title, limit, getattr(limits, limit), unit, write, None, past, far)


def _command(words: str, text: Callable[[int], str]) -> Writer:
    def write(path: Path, size: int) -> list[str]:
        path.write_text(text(size), encoding="utf-8")
        return [*words.split(), str(path)]

    return write


def _ask(data: Callable[[int], Data], seconds: int = 3600) -> Writer:
    """The clock is left to its own row, so that a busy machine does not change which limit is met."""
    return _command(f"ask --timeout {seconds}", lambda size: json.dumps(data(size), separators=(",", ":")))


def _padded(words: str, start: str) -> Writer:
    """A file that ends in one long comment. Far past the limit it is sparse, and takes no room on disk."""

    def write(path: Path, size: int) -> list[str]:
        with path.open("wb") as file:
            file.write(f"{start}#".encode().ljust(min(size, limits.FILE_BYTES + 1), b"x"))
            file.truncate(size)
        return [*words.split(), str(path)]

    return write


def _board(mine: Iterable[Any] = ("Forest",), *questions: Data, **keys: Any) -> Data:
    players = [{"name": "A", "battlefield": list(mine), **keys}, {"name": "B", "life": 10**9}]
    return {"players": players, "questions": list(questions) or [{"could_produce": "all"}]}


def _forests(entries: list[str]) -> Data:
    return {"players": [{"name": "A", "battlefield": entries, "library": 0}], "questions": [{"could_produce": "all"}]}


def _line(mine: Iterable[Any], *steps: Data, **keys: Any) -> Data:
    return _board(mine, {"do": list(steps)}, **keys)


def _custom(text: str, name: str = "Trial") -> Data:
    return {"custom": name, "type": "Enchantment", "text": text}


def _gain(amount: int) -> Data:
    return {"gain_life": {"player": "A", "amount": amount}}


def _aliases(count: int) -> str:
    return f"players: [{{name: A, battlefield: [&f Forest{', *f' * count}]}}]\nquestions: [{{could_produce: all}}]"


def _laughs(levels: int) -> str:
    return "a0: &a0 [x]\n" + "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n}, ' * 10}]\n" for n in range(levels))


def _values(count: int) -> Data:
    """Questions that are all read, and expect long lists. The rest of the scenario is 6 values, and of each, 7."""
    whole, rest = divmod(count - 6 - 7, limits.OBJECTS)
    lengths = [limits.OBJECTS - 7] * whole + [rest]
    questions = [{"do": [], "expect": {"unread": ["x"] * length}} for length in lengths]
    return {"players": ["A"], "questions": questions}


def _values_in_yaml(count: int) -> str:
    return "---\n" + json.dumps(_values(count), separators=(",", ": "))


def _players(count: int) -> Data:
    players = [{"name": f"P{seat}", "battlefield": ["Exotic Orchard", "Forest"]} for seat in range(count)]
    return {"players": players, "questions": [{"could_produce": "all"}]}


def _long_text(length: int) -> str:
    return ("{T}: " + "draw a card and " * (length // 16 + 1))[:length]


def _texts(length: int) -> Data:
    starts = range(0, length, limits.TEXT_LENGTH)
    return _board(_custom(_long_text(min(limits.TEXT_LENGTH, length - at)), f"Trial {at}") for at in starts)


def _digits(count: int) -> str:
    return json.dumps(_line([], _gain(77))).replace("77", "9" * count)


def _record(size: int) -> str:
    return json.dumps({**_CARD, "flavor_text": "x" * (size - len(json.dumps({**_CARD, "flavor_text": ""})))})


def _deep_record(depth: int) -> str:
    return json.dumps({**_CARD, "prices": 77}).replace("77", "[" * (depth - 1) + "]" * (depth - 1))


def _card_names(count: int) -> list[str]:
    names = (face.name for face in table.all_faces() if not face.faces and face.name.replace(" ", "").isalpha())
    return list(islice(dict.fromkeys(names), 0, count * (20_000 // count), 20_000 // count))


def _against(path: Path, count: int) -> list[str]:
    path.write_text("20 Forest", encoding="utf-8")
    return ["deck", str(path), *(f"--against={name}" for name in _card_names(count))]


def _adders(count: int) -> list[Data]:
    text = "If you would gain life, you gain that much life plus {} instead."
    return [_custom(text.format(2**n), f"Adder {n}") for n in range(count)]


def _drawn(count: int) -> Data:
    return _board(_adders(count), {"do": [_gain(1)], "graph": True})


def _makers(count: int) -> Data:
    makers = ["Xorn", "Academy Manufactor", "Parallel Lives", "Peregrin Took", "Chatterfang, Squirrel General"]
    return _line([f"{count} {name}" for name in makers], {"create": {"player": "A", "token": "Treasure"}})


def _doublers_and_adders(count: int) -> Data:
    return _board([f"{count} Furnace of Rath", f"{count} Embermaw Hellion"], {"do": [_BOLT], "watch": [{"life": "B"}]})


def _payments(count: int) -> Data:
    lands = [{"custom": f"Land {n}", "type": "Land", "text": "{T}: Add {G}."} for n in range(count)]
    return _line(lands, {"pay": {"player": "A", "cost": count // 2}})


def _interplay(count: int) -> Data:
    """Each land could be tapped before the Magus is sacrificed, or after."""
    lands = [{"custom": f"Land {n}", "type": "Land", "text": f"{{T}}: Add {{{'WUBG'[n % 4]}}}."} for n in range(count)]
    return _line(["Ashnod's Altar", "Magus of the Moon", *lands], {"pay": {"player": "A", "cost": count + 3}})


def _sacrifices(count: int) -> Data:
    elves = [{**_ELF, "token": f"Elf {n}"} for n in range(count)]
    altar = _custom("Sacrifice nine creatures: You gain 1 life.")
    return _line([altar, *elves], {"activate": "Trial"})


def _like_tokens(count: int) -> Data:
    mine = ["Hardened Scales", "Doubling Season", _custom("{0}: Put a +1/+1 counter on each creature you control.")]
    return _line([*mine, {**_ELF, "count": count}], {"activate": "Trial"}, {"resolve": "all"})


def _lords(count: int) -> Data:
    return _board([{**_ELF, "text": "Other creatures you control get +1/+1.", "count": count}])


def _compared(power: int) -> Data:
    druid = {"custom": "Druid", "type": "Creature", "text": "{T}: Add an amount of {G} equal to this creature's power."}
    return _line([{**druid, "power": power, "toughness": 1}], {"tap": "Druid"})


INPUT = [
    _input("bytes in a scenario file", "FILE_BYTES", "bytes", _padded("ask", _FOREST), _GIGABYTE),
    _input("bytes in a decklist", "FILE_BYTES", "bytes", _padded("deck", "20 Forest\n"), _GIGABYTE),
    _input("nesting in YAML", "NESTING", "nesting", _command("ask", lambda n: "[" * n + "]" * n), 4_000_000),
    _input("nesting in JSON", "NESTING", "nesting", _command("ask", lambda n: '{"a":' * n + "1" + "}" * n), 1_000_000),
    _input("nesting in XML", "NESTING", "nesting", _command("deck", lambda n: "<deck>" * n + "</deck>" * n), 700_000),
    _input("YAML aliases", "YAML_ALIASES", "aliases", _command("ask", _aliases), 2_000_000),
    _input("values in YAML", "VALUES", "values", _command("ask", _values_in_yaml), 2_400_000),
    _input("values in JSON", "VALUES", "values", _ask(_values), 2_400_000),
    _input("values, all empty lists", "VALUES", "values", _ask(lambda n: {"players": [[]] * (n - 3)}), 3_000_000),
    Trial("values through aliases", "VALUES", limits.VALUES, "values", _command("ask", _laughs), 5, 6, 90),
    _input("players", "PLAYERS", "players", _ask(_players), 50_000),
    _input("objects, as a list", "OBJECTS", "objects", _ask(lambda n: _forests(["Forest"] * n)), 400_000),
    _input("objects, as a count", "OBJECTS", "objects", _ask(lambda n: _forests([f"{n} Forest"])), 10**900),
    _input("questions", "QUESTIONS", "questions", _ask(lambda n: _board([], *[{"do": []}] * n)), 150_000),
    _input("steps", "STEPS", "steps", _ask(lambda n: _line([], *[_gain(1)] * n)), 50_000),
    _input("a name", "NAME_LENGTH", "characters", _ask(lambda n: _board([_custom("", "x" * n)])), 9_000_000),
    _input("a custom text", "TEXT_LENGTH", "characters", _ask(lambda n: _board([_custom(_long_text(n))])), 9_000_000),
    _input("all custom text", "TEXT_IN_ALL", "characters", _ask(_texts), 9_000_000),
    _input("digits", "DIGITS", "digits", _command("ask", _digits), 9_000_000),
    _input("lines in a decklist", "DECK_LINES", "lines", _command("deck", lambda n: "1 Forest\n" * n), 1_000_000),
    _input("cards in a report", "REPORT_CARDS", "cards", _command("deck", lambda n: "\n".join(_card_names(n))), 20_000),
    _input("cards against a deck", "OPPOSING_CARDS", "cards", _against, 2_000),
    _input("a record to import", "CARD_RECORD_BYTES", "bytes", _command("cards import", _record), 100_000_000),
    # Brackets are counted 8 kB at a time.
    Trial(
        "nesting in a file to import",
        "CARD_NESTING",
        limits.CARD_NESTING,
        "nesting",
        _command("cards import", _deep_record),
        limits.CARD_NESTING,
        10_000,
        10_000_000,
    ),
    _input(
        "mana in a cost",
        "MANA_COST",
        "mana",
        _ask(lambda n: _line([], {"pay": {"player": "A", "cost": n}}, pool={"G": n})),
        999_999,
    ),
]

WORK = [
    _work("edges of a graph", "GRAPH_EDGES", "edges", _ask(_makers), 3, 100),
    _work("nodes of amounts", "AMOUNT_NODES", "nodes", _ask(_doublers_and_adders), 14, 1_000),
    _work("nodes to draw", "DRAWN_NODES", "nodes", _ask(_drawn), 11),
    _work("outcomes", "OUTCOMES", "outcomes", _ask(_doublers_and_adders), 12),
    _work("answers to one choice", "OUTCOMES", "answers", _ask(_sacrifices), 17, 200),
    _work("ways to pay", "PAYMENTS", "ways", _ask(_payments), 14, 200),
    _work("trials for a cost", "PAYMENT_TRIALS", "", _ask(_interplay), 10, 100)._replace(hedge="too many orders"),
    _work(
        "triggers at once",
        "STACK",
        "trigger",
        _ask(lambda n: _line(["Soul Warden"], {"create": {"player": "A", **_ELF, "amount": n}})),
        limits.STACK + 1,
        10**900,
    ),
    _work("like tokens with a choice", "STACK", "tokens", _ask(_like_tokens), limits.STACK + 1, 10**900),
    _work("tokens with an effect each", "OBJECTS", "effect", _ask(_lords), limits.OBJECTS + 1, 10**900),
    _work(
        "a choice of how many",
        "STACK",
        "how many",
        _ask(lambda n: _line([_custom("{X}: You gain X life.")], {"activate": "Trial"}, pool={"G": n})),
        limits.STACK + 1,
        10**900,
    ),
    _work(
        "resolutions",
        "RESOLUTIONS",
        "resolutions",
        _ask(lambda n: _line(["Sanguine Bond", "Exquisite Blood"], _gain(n), {"resolve": "all"})),
        1,
    ),
    _work("a number in a rule", "SOLVER_NUMBER", "number", _ask(_compared), limits.SOLVER_NUMBER + 1, 10**900),
    _work(
        "X",
        "SOLVER_NUMBER",
        "X",
        _ask(lambda n: _line([_custom("{X}: You gain X life.")], {"activate": {"source": "Trial", "x": n}})),
        limits.SOLVER_NUMBER + 1,
        10**900,
    ),
    Trial("time, set to 2 seconds", "SECONDS", 2, "seconds", _ask(_makers, seconds=2), None, 100),
]
