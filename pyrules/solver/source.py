"""Reads the encodings into statements."""

import posixpath
import re
from functools import cache
from pathlib import Path
from typing import NamedTuple

_PACKAGE = Path(__file__).parents[1]
# A wheel holds the encodings inside the package; a checkout holds them beside it.
ENCODINGS = _PACKAGE / "encodings" if (_PACKAGE / "encodings").is_dir() else _PACKAGE.parent / "encodings"

_COMMENT = re.compile(r"%\*.*?\*%|%[^\n]*", re.S)
_STATEMENT = re.compile(r"\S.*?\.(?:[ ]*\[[^\]]*\])?(?=\s)", re.S)
_MARKS = re.compile(r"[(){},;:]")


class Statement(NamedTuple):
    text: str
    file: str


def split_outside_brackets(text: str, separator: str) -> list[str]:
    if separator not in text:
        return [text]
    pieces, depth, start = [], 0, 0
    for mark in _MARKS.finditer(text):
        depth += (mark[0] in "({") - (mark[0] in ")}")
        if not depth and mark[0] == separator:
            pieces.append(text[start : mark.start()])
            start = mark.end()
    return [*pieces, text[start:]]


def literals(body: str) -> list[str]:
    """The literals of a rule's body. A conditional one keeps its conditions, which run to the next semicolon."""
    found = []
    for chunk in split_outside_brackets(body, ";"):
        before, *conditions = split_outside_brackets(chunk, ":")
        pieces = split_outside_brackets(before, ",")
        found += [*pieces[:-1], ":".join([pieces[-1], *conditions])]
    return [literal.strip() for literal in found if literal.strip()]


def split_statements(program: str) -> tuple[str, ...]:
    return tuple(_STATEMENT.findall(_COMMENT.sub("", program + "\n")))


@cache
def statements_in(file: str) -> tuple[str, ...]:
    return split_statements((ENCODINGS / file).read_text(encoding="utf-8"))


def statements(file: str) -> list[Statement]:
    """The rules and directives of a file and of all that it includes."""
    queue, found = [file], []
    for name in queue:
        for text in statements_in(name):
            if text.startswith("#include"):
                included = posixpath.normpath(posixpath.join(posixpath.dirname(name), text.split('"')[1]))
                queue += [included] * (included not in queue)
            elif not text.startswith("#defined"):
                found.append(Statement(text, name))
    return found
