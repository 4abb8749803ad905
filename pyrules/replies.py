"""Answers and refusals as JSON, and back."""

import json
import os
import sys
from collections.abc import Mapping
from dataclasses import fields, is_dataclass
from functools import cache
from types import NoneType, UnionType
from typing import Any, NamedTuple, get_args, get_origin

from pyrules import limits
from pyrules.cards.names import fold
from pyrules.errors import InputError, LimitError, PyrulesError
from pyrules.questions.results import Answer, BoardAnswer, LineAnswer, ManaAnswer, PayAnswer
from pyrules.scenario.model import Question, Scenario
from pyrules.scenario.node import Document, Node
from pyrules.scenario.questions import QUESTION
from pyrules.scenario.read import from_data

Data = dict[str, Any]

_LEGAL = ("legal", "chooser", "orders", "watched", "outcomes")
_ILLEGAL = ("legal", "step", "rule", "reason")
_ON_REQUEST = ("best", "order", "after", "page", "graph")
_TELLING_KEYS: dict[str, type[Answer]] = {
    "types": ManaAnswer,
    "all": BoardAnswer,
    "payable": PayAnswer,
    "legal": LineAnswer,
}


class Refusal(NamedTuple):
    """What stands in the place of an answer. `kind` is input, limit or internal."""

    message: str
    kind: str


def refusal(error: Exception) -> Refusal:
    if isinstance(error, PyrulesError):
        return Refusal(str(error), "limit" if isinstance(error, LimitError) else "input")
    if isinstance(error, MemoryError):
        return Refusal("the question needs more memory than there is. Ask about a smaller board.", "limit")
    if os.environ.get("PYRULES_DEBUG") == "1":
        import traceback

        traceback.print_exception(error, file=sys.stderr)
    summary = " ".join(f"{type(error).__name__}: {error}".split())[:200]
    return Refusal(f"internal error ({summary}). Please report it; PYRULES_DEBUG=1 shows the traceback.", "internal")


def attempt(scenario: Scenario, question: Question, seconds: float = limits.SECONDS) -> Answer | Refusal:
    try:
        from pyrules.questions.answer import answer

        return answer(scenario, question, seconds)
    except Exception as error:
        return refusal(error)


def reply(scenario: Scenario, seconds: float = limits.SECONDS) -> Data:
    """An answer or an error for each question. Each gets `seconds` of its own."""
    return {"answers": [to_json(attempt(scenario, question, seconds)) for question in scenario.questions]}


def reply_to_data(data: object, seconds: float = limits.SECONDS) -> Data:
    """Like `reply`, for a scenario as plain data. One that cannot be read gives an error alone."""
    try:
        scenario = from_data(data)
    except Exception as error:
        return to_json(refusal(error))
    return reply(scenario, seconds)


def read_question(scenario: Scenario, data: object) -> Question:
    """A question as plain data, about a scenario that has been read already."""
    document = Document("")
    document.players = {fold(player.name): player.name for player in scenario.players}
    question: Question = QUESTION.read(Node(data, document, path="question"))
    return question


def to_json(answer: Answer | Refusal) -> Data:
    if isinstance(answer, Refusal):
        return {"error": answer._asdict()}
    if not isinstance(answer, LineAnswer):
        return {field.name: plain(getattr(answer, field.name)) for field in fields(answer)}
    asked_for = [key for key in _ON_REQUEST if getattr(answer, key) is not None]
    main = _ILLEGAL if not answer.legal else _LEGAL if answer.orders else ("legal", "watched")
    keys = (*main, *asked_for, "unread", "assumed")
    data = {key: plain(getattr(answer, key)) for key in keys}
    for outcome in data.get("outcomes", ()):
        if outcome["values"] and not outcome["changes"]:
            del outcome["changes"]
        if not outcome["trace"]:
            del outcome["trace"]
    return data


def plain(value: Any) -> Any:
    """Any part of an answer as mappings, lists and scalars."""
    if value is None or isinstance(value, str | int):
        return value
    if isinstance(value, tuple | list):
        return [item if type(item) is str else plain(item) for item in value]
    if isinstance(value, Mapping):
        return {key: plain(item) for key, item in value.items()}
    return {name: plain(getattr(value, name)) for name in _field_names(value.__class__)}


@cache
def _field_names(kind: Any) -> tuple[str, ...]:
    return tuple(field.name for field in fields(kind))


def from_json(data: Mapping[str, Any]) -> Answer:
    """Undo `to_json`. A refusal raises its error."""
    try:
        if "error" in data:
            raise (LimitError if data["error"].get("kind") == "limit" else InputError)(data["error"]["message"])
        answer: Answer = _typed(next(kind for key, kind in _TELLING_KEYS.items() if key in data), data)
    except (StopIteration, TypeError, KeyError, AttributeError):
        raise InputError("this is not an answer. Give one item of the 'answers' that pyrules wrote.") from None
    return answer


def _typed(kind: Any, value: Any) -> Any:
    if value is None:
        return None
    if isinstance(kind, UnionType):
        return _typed(next(option for option in get_args(kind) if option is not NoneType), value)
    if isinstance(kind, type) and is_dataclass(kind):
        return kind(**{key.name: _typed(key.type, value[key.name]) for key in fields(kind) if key.name in value})
    if get_origin(kind) is tuple:
        return tuple(_typed(get_args(kind)[0], item) for item in value)
    return tuple(value) if isinstance(value, list) else value


def dumps(data: object) -> str:
    """One line of JSON, in ASCII, with integers of any length."""
    try:
        return json.dumps(data)
    except ValueError:
        # Python refuses to print very long integers, and that setting belongs to the importing program.
        from decimal import Decimal

        if isinstance(data, dict):
            return "{" + ", ".join(f"{json.dumps(key)}: {dumps(item)}" for key, item in data.items()) + "}"
        if isinstance(data, list | tuple):
            return "[" + ", ".join(map(dumps, data)) + "]"
        if isinstance(data, int):
            return str(Decimal(data))
        raise


def loads(text: str) -> Any:
    """Undo `dumps`."""
    from decimal import Decimal

    try:
        return json.loads(text, parse_int=lambda digits: int(Decimal(digits)))
    except (ValueError, RecursionError) as error:
        raise InputError(f"broken JSON ({error}).") from None
