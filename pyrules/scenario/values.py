"""The shapes of Magic's own values: players, cards, colours, mana, counters and choices."""

import re
from collections import Counter
from collections.abc import Mapping

from pyrules import limits, mana
from pyrules.cards import table, typeline
from pyrules.cards.names import fold
from pyrules.scenario import shapes
from pyrules.scenario.model import TURN_STEPS
from pyrules.scenario.node import LinedDict, Node
from pyrules.scenario.shapes import AMOUNT, NAME, Key, Shape, any_of, read_name

_MANA_WORDS = dict(zip(("white", "blue", "black", "red", "green", "colorless"), mana.TYPES, strict=True))
_MANA_WORDS["colourless"] = "C"
_STRING = {"type": "string"}


def _player(node: Node) -> str:
    players = node.document.players
    name = players.get(fold(read_name(node)))
    if name is None:
        raise shapes.unknown(node, "player", node.value, players.values())
    return name


def _unbraced(node: Node) -> Node:
    """YAML reads an unquoted `{G}` as a mapping from G to nothing."""
    value = node.value
    if isinstance(value, Mapping) and value and all(item is None for item in value.values()):
        return node.holding("".join(f"{{{read_name(node.holding(symbol))}}}" for symbol in value))
    return node


def _letters(node: Node) -> list[str]:
    """Mana types, from letters, symbols or words, in a string or a list."""
    letters: list[str] = []
    for item in shapes.items(node, limits.OBJECTS, "items"):
        text = shapes.read_text(_unbraced(item))
        if len(text) > limits.TEXT_LENGTH:
            raise item.past_limit(limits.TEXT_LENGTH, "characters (a mapping such as {G: 5000} holds any amount)")
        for part in re.findall(r"[^\s,{}]+", text):
            found = _MANA_WORDS.get(part.lower(), part.upper())
            if found.strip(mana.TYPES):
                raise item.mistyped("letters from WUBRGC, such as G or GG, or a colour's name")
            letters += found
    return letters


def _types(node: Node) -> list[str]:
    letters = _letters(node)
    return [kind for kind in mana.TYPES if kind in letters]


def _colors(node: Node) -> str:
    return "".join(_types(node)).replace("C", "")


def _one_type(node: Node) -> str:
    letters = _letters(node)
    if len(letters) != 1:
        raise node.mistyped("one of W, U, B, R, G and C")
    return letters[0]


def _chosen_colors(node: Node) -> str:
    if "C" in _letters(node):
        raise node.error("colorless is not a colour (CR 105.4). Choose from W, U, B, R and G.")
    return _colors(node)


_MANA_AMOUNTS = shapes.mapping_of(Shape(_one_type, _STRING), AMOUNT, "{G: 2}")


def _mana(node: Node) -> dict[str, int]:
    # Outside YAML, {"G": null} is an amount that went missing.
    node = _unbraced(node) if isinstance(node.value, LinedDict) else node
    amounts = _MANA_AMOUNTS.read(node) if isinstance(node.value, Mapping) else Counter(_letters(node))
    return {kind: amounts[kind] for kind in mana.TYPES if amounts.get(kind)}


def _cost(node: Node) -> str:
    text = shapes.read_text(_unbraced(node))
    if len(text) > limits.TEXT_LENGTH:
        raise node.past_limit(limits.TEXT_LENGTH, "characters")
    return node.attempt(mana.read_cost, text)


def _counter_kind(node: Node) -> str:
    kind = re.sub("[−–—]", "-", read_name(node).lower())
    return re.sub(r" counters?$", "", kind)


def _fact_name(node: Node) -> str:
    name = read_name(node)
    # The name becomes a constant in the solver, where `not` is a keyword.
    if not re.fullmatch("[a-z][a-z0-9_]*", name) or name == "not":
        raise node.mistyped("a fact's name in snake case, such as life_gained")
    return name


def _fact_value(node: Node) -> int:
    flag = shapes.as_flag(node.value)
    return shapes.read_integer(node) if flag is None else int(flag)


def _subtype(family: typeline.Family) -> Shape:
    return Shape(lambda node: node.attempt(typeline.read_subtype, read_name(node), family), _STRING)


def _card_name(node: Node) -> str:
    """Any other name may be that of a custom card, which is checked once all are read."""
    name = read_name(node)
    face = table.lookup(name)
    return face.name if face else name


PLAYER = Shape(_player, NAME.schema)
REFERENCE = NAME
REFERENCES = shapes.list_of(REFERENCE)
CARD = Shape(lambda node: node.attempt(table.find, read_name(node)), _STRING)
CARDS = shapes.list_of(CARD)
TYPES = Shape(_types, any_of(_STRING, {"type": "array", "items": _STRING}))
COLORS = Shape(_colors, TYPES.schema)
MANA = Shape(_mana, any_of(TYPES.schema, _MANA_AMOUNTS.schema))
COST = Shape(_cost, {"type": ["string", "integer"]})
COUNTER_KIND = Shape(_counter_kind, _STRING)
COUNTERS = shapes.mapping_of(COUNTER_KIND, AMOUNT, '{"+1/+1": 2}')
FACTS = shapes.mapping_of(
    Shape(_fact_name, {"pattern": "^[a-z][a-z0-9_]*$"}),
    Shape(_fact_value, any_of(shapes.INTEGER.schema, shapes.FLAG.schema)),
    "{life_gained: 3}",
)
TURN_STEP = shapes.word("step", TURN_STEPS, {"main": "main1", "endstep": "end"})

_CHOICES = shapes.record(
    {
        "color": Key(Shape(_chosen_colors, TYPES.schema), "The chosen colour, as a letter or a word."),
        "colors": Key(Shape(_chosen_colors, TYPES.schema), "The chosen colours."),
        "land_type": Key(_subtype(typeline.LAND), "The chosen land type."),
        "creature_type": Key(_subtype(typeline.CREATURE), "The chosen creature type."),
        "player": Key(PLAYER, "The chosen player."),
        "mode": Key(NAME, "The chosen mode."),
        "card_name": Key(Shape(_card_name, _STRING), "The chosen card name."),
    }
)


def _chosen(node: Node) -> tuple[tuple[str, str], ...]:
    choices = _CHOICES.read(node)
    colors = choices.pop("color", "") + choices.pop("colors", "")
    return (*(("color", color) for color in mana.COLORS if color in colors), *choices.items())


CHOSEN = Shape(_chosen, _CHOICES.schema)
