"""Cards from the records of Scryfall and MTGJSON, before their text is compiled."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from pyrules import limits, mana
from pyrules.cards import typeline
from pyrules.cards.compiler import UNKNOWN_COLORS
from pyrules.cards.face import Ability, Face
from pyrules.errors import LimitError

Record = Mapping[str, Any]

# These share names with real cards, and no deck holds them.
_NOT_CARDS = frozenset({"token", "double_faced_token", "emblem", "art_series", "front_card"})


class Printed(NamedTuple):
    face: Face
    text: str
    # Playtest and joke cards may share a real card's name, and reversible printings repeat one.
    is_variant: bool = False


def in_color_order(letters: Iterable[str]) -> str:
    present = set(letters)
    return "".join(color for color in mana.COLORS if color in present)


def cost_colors(cost: str) -> str:
    return in_color_order(part for symbol in mana.symbols(cost) for part in symbol.split("/"))


def size(printed: object) -> int | None:
    """The number in a printed size. `*` and X count as 0, so `1+*` is 1."""
    if printed is None:
        return None
    number = re.search(r"(?<![.\d])-?\d{1,9}", str(printed))
    return int(number[0]) if number else 0


def from_mtgjson(records: Sequence[Record]) -> list[Printed]:
    """The faces of one entry of AtomicCards. It may repeat a face, or lack one that its name lists."""
    faces: dict[str, Printed] = {}
    for record in sorted(records, key=lambda record: (bool(record.get("isFunny")), record.get("side") or "a")):
        layout = record.get("layout") or "normal"
        name = record.get("faceName") or record["name"]
        if layout not in _NOT_CARDS and name not in faces:
            scryfall_names = {
                "name": name,
                "mana_cost": record.get("manaCost"),
                "type_line": record["type"],
                "oracle_text": record.get("text"),
                "colors": record.get("colors", record.get("colorIndicator")),
                "color_identity": record.get("colorIdentity"),
            }
            names = record["name"].split(" // ") if record.get("faceName") else []
            is_variant = bool(record.get("isFunny")) or layout == "reversible_card"
            faces[name] = Printed(*_face({**record, **scryfall_names}, layout, list(dict.fromkeys(names))), is_variant)
    return _with_shared_cost(list(faces.values()))


def from_scryfall(record: Record) -> list[Printed]:
    layout = record.get("layout") or "normal"
    is_variant = layout == "reversible_card" or record.get("set_type") == "funny"
    parts: dict[str, Record] = {}
    for part in record.get("card_faces") or [record]:
        parts.setdefault(part["name"].split(" // ")[0], part)
    if layout == "reversible_card":
        layout = record["card_faces"][0].get("layout") or "normal"
    if layout in _NOT_CARDS or record.get("type_line") == "Card":
        return []
    faces: list[Printed] = []
    for name, part in parts.items():
        colors = part.get("colors", part.get("color_indicator"))
        if colors is None and part.get("mana_cost") and record.get("colors") == [] and not faces:
            # The halves of one side list no colours, so their costs decide, unless the card is devoid.
            colors = []
        fields = {**part, "name": name, "colors": colors, "color_identity": record.get("color_identity")}
        faces.append(Printed(*_face(fields, layout, list(parts)), is_variant))
    return _with_shared_cost(faces)


def _face(fields: Record, layout: str, names: Sequence[str]) -> tuple[Face, str]:
    cost = _cell(fields.get("mana_cost") or "")
    identity = in_color_order(fields.get("color_identity") or cost_colors(cost))
    name, line = _cell(fields["name"]), typeline.split(_cell(fields["type_line"]))
    if not name:
        raise ValueError("a card has no name")
    colors, holes = fields.get("colors"), list[Ability]()
    if colors is None:
        colors = cost_colors(cost)
        if not cost and identity and "Land" not in line.types and layout != "flip":
            # A colour indicator that the data lacks: the identity is a guess, so it is marked as one.
            colors, holes = identity, [Ability(UNKNOWN_COLORS)]
    face = Face(
        name=name,
        cost=cost,
        **line._asdict(),
        colors=in_color_order(colors),
        identity=identity,
        power=size(fields.get("power")),
        toughness=size(fields.get("toughness")),
        loyalty=size(fields.get("loyalty")),
        defense=size(fields.get("defense")),
        abilities=tuple(holes),
        # Scryfall's names for layouts are the ones kept, and it counts aftermath cards as split.
        layout="split" if layout == "aftermath" else _cell(layout),
        # What two cards meld into is a face of neither (CR 712.4).
        faces=tuple(map(_cell, names)) if len(names) > 1 and layout != "meld" else (),
    )
    # MTGJSON puts loyalty costs in brackets, and Scryfall does not.
    text = re.sub(r"(?m)^\[([+−-]?[\dX]+)\]:", r"\1:", fields.get("oracle_text") or "")
    if len(text) > limits.TEXT_LENGTH:
        raise LimitError(f"has a text past the limit of {limits.TEXT_LENGTH:,} characters. Shorten it.")
    return face, text


def _with_shared_cost(faces: list[Printed]) -> list[Printed]:
    """CR 710.1c: flipping changes neither cost nor colour."""
    if not faces or faces[0].face.layout != "flip":
        return faces
    front = faces[0].face
    return [side._replace(face=replace(side.face, cost=front.cost, colors=front.colors)) for side in faces]


def _cell(text: str) -> str:
    """Free of the characters that separate a table's cells."""
    return " ".join(re.sub("[|\x00-\x1f\ud800-\udfff]", " ", text).split())
