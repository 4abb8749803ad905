"""The limits on a scenario as a whole, checked before any of it is read."""

from collections.abc import Mapping
from typing import Any

from pyrules import limits
from pyrules.scenario.node import Node


def check(root: Node) -> None:
    """Goes a level at a time and counts first, so that data which repeats or contains itself costs no more."""
    level: list[Any] = [root.value]
    values, text = 1, 0
    for depth in range(limits.NESTING + 1):
        mappings = [value for value in level if isinstance(value, Mapping)]
        lists = [value for value in level if isinstance(value, list | tuple)]
        if not mappings and not lists:
            return
        if depth == limits.NESTING:
            raise root.past_limit(limits.NESTING, "levels of nesting")
        values += 2 * sum(map(len, mappings)) + sum(map(len, lists))
        if values > limits.VALUES:
            raise root.past_limit(limits.VALUES, "values in a scenario")
        # A text that is too long by itself gets an error that says which.
        texts = (mapping.get("text") for mapping in mappings)
        text += sum(min(len(one), limits.TEXT_LENGTH) for one in texts if isinstance(one, str))
        if text > limits.TEXT_IN_ALL:
            raise root.past_limit(limits.TEXT_IN_ALL, "characters of custom text in a scenario")
        level = [value for group in (*(mapping.values() for mapping in mappings), *lists) for value in group]
