"""Checks that `result` means one thing wherever an effect uses it, whichever way the earlier branches went."""

from typing import Any

from pyrules.terms import head, split
from pyrules.wording.logic import require, words
from pyrules.wording.resolution import SETS_RESULT

# The instruction that `result` may have come from, for each way to get here. None is for an empty one.
_Origins = frozenset[Any]
_SPOILED: _Origins = frozenset({"revealed", "drawn"})
_BRANCHES_FROM = {"if": 2, "may": 2, "choose": 2, "may_pay": 3}


def require_clear_result(effect: Any) -> None:
    if "result" in words(effect):
        _after(effect, frozenset({None}))


def _after(step: Any, origins: _Origins) -> _Origins:
    name = head(step)
    if name == "seq":
        return _after(step[2], _after(step[1], origins))
    if name in ("pick", "each", "name"):
        _use(step[:-1], origins)
        return _after(step[-1], origins)
    if name in _BRANCHES_FROM:
        _use(step[: _BRANCHES_FROM[name]], origins)
        branches = [*step[_BRANCHES_FROM[name] :], *["nothing"] * (name == "may")]
        ends = [_after(branch, origins) for branch in branches]
        is_alike = len({tuple(map(head, split("seq", branch))) for branch in branches}) == 1
        return ends[0] if is_alike else frozenset().union(*ends)
    _use(step, origins)
    if name == "draw" and any(head(origin) == "look" for origin in origins if origin):
        return _SPOILED
    is_new = name in SETS_RESULT | {"scry", "surveil"} and step[1] != "result"
    return frozenset({step}) if is_new else origins


def _use(term: Any, origins: _Origins) -> None:
    require(len(origins - {None}) <= 1 or "result" not in words(term))
