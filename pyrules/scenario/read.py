"""From plain data, as JSON or YAML gives it, to a checked Scenario."""

from collections.abc import Mapping
from typing import Any

from pyrules import limits
from pyrules.cards.names import fold, shown
from pyrules.scenario import consistency, entries, extent, shapes, values
from pyrules.scenario.model import ZONES, Effect, Player, Scenario
from pyrules.scenario.node import Document, Node
from pyrules.scenario.questions import QUESTION
from pyrules.scenario.shapes import AMOUNT, INTEGER, NAME, TEXT, Key, Shape, record

_TEAM_LIFE = 30  # CR 810.4

_PLAYER = record(
    {
        "name": Key(NAME, "The player's name.", required=True),
        "life": Key(INTEGER, "The life total: 20, or 30 for a team."),
        "poison": Key(AMOUNT, "Poison counters."),
        "energy": Key(AMOUNT, "Energy counters."),
        "team": Key(NAME, "Players with the same team play Two-Headed Giant."),
        "pool": Key(values.MANA, "Unspent mana: BB, {B}{B} or {B: 2}."),
        "lands_played": Key(AMOUNT, "Lands played this turn."),
        "cards_drawn": Key(AMOUNT, "Cards drawn this turn."),
        "commanders": Key(values.CARDS, "The names of the player's commanders."),
        "facts": Key(values.FACTS, "What else is true of the player, such as {life_gained: 3}."),
        **{
            zone: Key(entries.zone(zone), f"The cards in this zone{', top first' * (zone == 'library')}.")
            for zone in ZONES
        },
    },
    short="name",
)
_EFFECT = record(
    {
        "card": Key(values.CARD, "The card whose spell or ability has resolved.", required=True),
        "controller": Key(values.PLAYER, "The player who controlled it.", required=True),
        "id": Key(NAME, "A name for this effect, for references."),
        "chosen": entries.STATUS["chosen"],
        "target": Key(values.REFERENCE, "The permanent or player that it targeted."),
        "timestamp": entries.STATUS["timestamp"],
        "ability": Key(shapes.POSITIVE, "Which of the card's abilities that leave an effect, from 1."),
        "x": Key(AMOUNT, "The value of X."),
    }
)
_TURN = record(
    {
        "active": Key(values.PLAYER, "Whose turn it is. Left out, the first player's."),
        "step": Key(values.TURN_STEP, "The current step.", default="main1"),
    }
)


def from_data(data: object, place: str = "") -> Scenario:
    """Read one scenario. `place` starts each error message, and is usually a file's name."""
    return from_node(Node(data, Document(place)))


def from_node(root: Node) -> Scenario:
    extent.check(root)
    fields = SCENARIO.read(root)
    turn = {"active": fields["players"][0].name, **fields.pop("turn", {})}
    return consistency.checked(Scenario(**fields, **turn, place=root.place), root)


def _players(node: Node) -> tuple[Player, ...]:
    if not isinstance(node.value, list | tuple) or not node.value:
        raise node.mistyped("a list of one or more players, each like {name: Alice, battlefield: [...]}")
    nodes = shapes.items(node, limits.PLAYERS, "players")
    # Names come first, since one player's cards may name another player.
    for player in nodes:
        _register(player)
    written = [_PLAYER.read(player) for player in nodes]
    _share_life(written, nodes)
    return tuple(map(_player, written))


def _register(player: Node) -> None:
    is_mapping = isinstance(player.value, Mapping)
    if is_mapping and player.value.get("name") is None:
        _PLAYER.read(player)
    node = player.child("name") if is_mapping else player
    name = shapes.read_name(node)
    if fold(name) in node.document.players:
        raise node.error(f"two players are named {shown(name)}. Rename one.")
    node.document.players[fold(name)] = name


def _share_life(players: list[dict[str, Any]], nodes: list[Node]) -> None:
    teams: dict[str, list[int]] = {}
    for index, player in enumerate(players):
        if "team" in player:
            teams.setdefault(fold(player["team"]), []).append(index)
    for members in teams.values():
        given = [index for index in members if "life" in players[index]]
        life = players[given[0]]["life"] if given else _TEAM_LIFE
        for index in given:
            if players[index]["life"] != life:
                raise nodes[index].child("life").error("teammates share one life total (CR 810.9). Give it once.")
        if len(members) > 1:
            for index in members:
                players[index].update(life=life, team=players[members[0]]["team"])


def _player(fields: dict[str, Any]) -> Player:
    zones = {zone: fields.pop(zone, entries.DEFAULT_LIBRARY if zone == "library" else ()) for zone in ZONES}
    return Player(**fields, zones=zones)


def _effect(node: Node) -> Effect:
    fields = _EFFECT.read(node)
    return Effect(fields.pop("card"), **fields, place=node.place)


_PLAYERS = {"type": "array", "items": _PLAYER.schema, "minItems": 1, "maxItems": limits.PLAYERS}
SCENARIO = record(
    {
        "title": Key(TEXT, "Free text."),
        "note": Key(TEXT, "Free text."),
        "players": Key(Shape(_players, _PLAYERS), "The players, in turn order.", required=True),
        "turn": Key(_TURN, "Whose turn it is, and which step."),
        "effects": Key(
            shapes.list_of(Shape(_effect, _EFFECT.schema), limits.OBJECTS, "effects"),
            "What resolved spells and abilities left in force.",
        ),
        "questions": Key(
            shapes.list_of(QUESTION, limits.QUESTIONS, "questions"), "Each starts from the state as written."
        ),
    }
)
