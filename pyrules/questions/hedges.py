"""Words the caveats of an answer."""

from collections.abc import Iterable

from pyrules.game.caveats import Caveat
from pyrules.game.game import Game
from pyrules.questions.results import Assumed, Unread
from pyrules.terms import head

_WHY = {
    "condition": "a condition in its text is not understood",
    "effect": "what it does is not understood",
    "trigger": "what it triggers on is not understood",
    "cost": "a cost in its text is not understood",
    "defense": "its printed defense is not in the card data; give it `counters`",
    "drawn_commander": "it is a commander that is drawn, and could go to the command zone instead (903.9b)",
    "departed": "it may count what a player did or had before leaving the game (800.4i)",
    "payments": "using it for mana can change other mana abilities, and there were too many orders to try them all",
    "impossible": "it offers a draw that an effect may forbid, and then it could not be chosen (121.3)",
    "prepared": "only a copy of it can be cast, while its permanent is prepared, and that is not followed (722.3)",
    "several_sources": "it stops the next source only, and several deal damage at once (615.8)",
    "timestamps": "it entered together with a permanent whose effect may come before or after its own (613.7m)",
    "two_places": "it is to go to two zones at once, and its controller would choose which",
    "limit": "a restriction on activating it is not understood",
    "target": "what it targets is not understood",
    "restriction": "what its text says about spending its mana is not understood",
}
_TOPICS = {
    "size": "power and toughness",
    "growth": "power and toughness",
    "colors": "colours",
    "enter": "entering the battlefield",
    "move": "a change of zone",
    "destroy": "destruction",
    "draw": "drawing",
    "mill": "milling",
    "tap": "tapping",
    "lose": "winning or losing",
    "cast": "casting",
    "play": "playing lands",
    "activate": "activating abilities",
    "pay": "paying costs",
    "begin": "the steps of a turn",
    "state": "state-based actions",
}
# What was assumed, the key that sets it, and whether that key is on the card or its controller.
_LEFT_OUT = {
    "commanders": ("its controller has no commander", "commanders", "player"),
    "commander_card": ("no zone holds a commander of its controller's", "command", "player"),
    "exiled": ("no card is exiled with it", "exiled", "card"),
    "attached_to": ("it is attached to nothing", "attached_to", "card"),
    "lore": ("it has no lore counter, so no chapter has resolved", "counters", "card"),
    "x": ("X is 0", "x", "step"),
    "ability": ("the effect is that of the likeliest of its abilities", "ability", "effect"),
    "target": ("the effect has no target", "target", "effect"),
}


def unread(caveats: Iterable[Caveat]) -> tuple[Unread, ...]:
    """One entry for each line of each card."""
    lines = {}
    for caveat in sorted((caveat for caveat in caveats if caveat.kind == "unread"), key=str):
        topic, source = head(caveat.what), caveat.source
        why = _WHY.get(topic) or f"text that could bear on {_TOPICS.get(topic, topic)} is not understood"
        lines[source.card, source.line] = Unread(source.card, why, source.line)
    return tuple(sorted(lines.values()))


def assumed(game: Game, caveats: Iterable[Caveat]) -> tuple[Assumed, ...]:
    return tuple(sorted({_assumed(game, caveat) for caveat in caveats if caveat.kind == "assumed"}))


def _assumed(game: Game, caveat: Caveat) -> Assumed:
    match caveat.what:
        case ("chosen", choice):
            fact, key, on = (
                f"no {choice.replace('_', ' ').replace('color', 'colour')} was chosen",
                f"chosen.{choice}",
                "card",
            )
        case ("fact", name, on):
            value = 1 if name == "level" else 0
            fact, key = f"{name.replace('_', ' ')} is {value}", f"facts.{name}"
        case _:
            fact, key, on = _LEFT_OUT[head(caveat.what)]
    where = "the creature" if key in ("facts.attacking", "facts.blocking") else f"the {on}"
    controller = game.names.get(caveat.source.controller, "")
    return Assumed(caveat.source.card, f"{fact}; set `{key}` on {where} if not", key, on, controller)
