"""Cards and tokens that users define, compiled on the spot."""

import re
from functools import lru_cache

from pyrules import files, limits, mana
from pyrules.cards import typeline
from pyrules.cards.compiler import compiled
from pyrules.cards.face import Face
from pyrules.cards.printed import cost_colors, in_color_order
from pyrules.errors import LimitError

# CR 305.6
_BASIC_LAND_COLORS = {"Plains": "W", "Island": "U", "Swamp": "B", "Mountain": "R", "Forest": "G"}


@lru_cache(maxsize=512)
def define(
    name: str,
    type_line: str,
    *,
    cost: str = "",
    colors: str | None = None,
    power: int | None = None,
    toughness: int | None = None,
    loyalty: int | None = None,
    defense: int | None = None,
    text: str = "",
) -> Face:
    """`colors` are letters. Left out, they are those of the cost."""
    if len(text) > limits.TEXT_LENGTH:
        raise LimitError(f"the text is longer than the limit of {limits.TEXT_LENGTH:,} characters. Shorten it.")
    line, cost = typeline.read(type_line), mana.read_cost(cost)
    text = "\n".join(files.straighten(files.plain_spaces(text)).splitlines())
    if colors is None:
        # CR 702.114a
        colors = "" if re.search(r"(?im)^devoid\b", text) else cost_colors(cost)
    # CR 903.4: reminder text is no part of the colour identity.
    symbols = cost_colors(cost + re.sub(r"\([^()]*\)", "", text))
    land_colors = [_BASIC_LAND_COLORS.get(subtype, "") for subtype in line.subtypes]
    face = Face(
        name=name,
        cost=cost,
        **line._asdict(),
        colors=in_color_order(colors),
        identity=in_color_order([*colors, *symbols, *land_colors]),
        power=power,
        toughness=toughness,
        loyalty=loyalty,
        defense=defense,
    )
    return compiled(face, text)
