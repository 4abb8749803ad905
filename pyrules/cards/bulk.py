"""Card files of any size, read a card at a time: Scryfall's bulk data and MTGJSON's AtomicCards."""

import gzip
import io
import os
import re
import zlib
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

import ijson  # type: ignore[import-untyped]

from pyrules import files, limits
from pyrules.cards.printed import Printed, from_mtgjson, from_scryfall
from pyrules.errors import InputError, LimitError

# Called with the bytes done and the bytes in all, which is 0 if unknown.
Progress = Callable[[int, int], None]

_EXPECTED = "Give a Scryfall bulk file (JSON or JSON Lines) or MTGJSON's AtomicCards, gzipped or not."
_CHUNK = 8192


class _Meter:
    """Hands bytes to the parser, and stops it before one endless record can fill the memory."""

    def __init__(self, stream: io.BufferedIOBase, name: str) -> None:
        self._stream, self._name = stream, name
        self._ahead = self.start = stream.read(_CHUNK).removeprefix(b"\xef\xbb\xbf")
        self.reset()

    def reset(self) -> None:
        self._bytes = self._depth = 0

    def read(self, size: int) -> bytes:
        if not size:
            return b""
        data, self._ahead = self._ahead or self._stream.read(_CHUNK), b""
        self._bytes += len(data)
        # Brackets in strings make this rough, which the slack allows for.
        self._depth += data.count(b"[") + data.count(b"{") - data.count(b"]") - data.count(b"}")
        if self._depth > limits.CARD_NESTING:
            raise LimitError(
                f"{self._name}: is past the limit of {limits.CARD_NESTING:,} levels of nesting. {_EXPECTED}"
            )
        if self._bytes > limits.CARD_RECORD_BYTES:
            raise LimitError(
                f"{self._name}: is past the limit of {limits.CARD_RECORD_BYTES:,} bytes for one card. {_EXPECTED}"
            )
        return data


def read_faces(path: str | os.PathLike[str], progress: Progress | None = None) -> Iterator[Printed]:
    """Every face in the file, repeats included. Any fault in it is an error, so that no part passes for the whole."""
    name, count = os.fspath(path), 0
    try:
        with Path(path).open("rb") as raw:
            total = os.fstat(raw.fileno()).st_size
            meter = _Meter(gzip.GzipFile(fileobj=raw) if raw.peek(2)[:2] == b"\x1f\x8b" else raw, name)
            for number, record in enumerate(_records(meter), 1):
                meter.reset()
                for face in _faces(record, f"{name}: card {number}"):
                    count += 1
                    yield face
                if progress and total and number % 100 == 0:
                    progress(raw.tell(), total)
    except (ijson.JSONError, EOFError, zlib.error, gzip.BadGzipFile, UnicodeError):
        raise InputError(f"{name}: is cut short or is not JSON, after {count:,} card faces. {_EXPECTED}") from None
    except OSError as error:
        raise files.unreadable(name, error) from None
    if not count:
        raise InputError(f"{name}: holds no cards. {_EXPECTED}")
    if progress:
        progress(total, total)


def _records(meter: _Meter) -> Iterator[Any]:
    if meter.start.lstrip().startswith(b"["):
        yield from ijson.items(meter, "item")
    elif re.match(rb'\s*\{\s*"(meta|data)"\s*:\s*\{', meter.start):
        yield from (faces for _, faces in ijson.kvitems(meter, "data"))
    else:
        for record in ijson.items(meter, "", multiple_values=True):
            is_search_page = isinstance(record, dict) and isinstance(record.get("data"), list)
            yield from record["data"] if is_search_page else [record]


def _faces(record: Any, place: str) -> list[Printed]:
    try:
        return from_mtgjson(record) if isinstance(record, list) else from_scryfall(record)
    except LimitError as error:
        raise LimitError(f"{place} {error}") from None
    except KeyError as missing:
        raise InputError(f"{place} lacks the field {missing}. {_EXPECTED}") from None
    except (TypeError, AttributeError, ValueError):
        raise InputError(f"{place} is not a card's record. {_EXPECTED}") from None
