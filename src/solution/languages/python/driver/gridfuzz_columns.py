"""Turns columns into values, and values into columns. contract/column.rs has the layout.

Python 2.7 runs this file too. Every loop over scalars is left to a built-in function.
"""

from __future__ import annotations

import struct
import sys
from functools import reduce
from itertools import islice
from operator import index
from typing import Any, Callable, Iterable, Iterator, Sequence

IS_PYTHON_2 = sys.version.startswith("2")
# These can be iterated, but are no lists. The outermost list may be a set.
NO_LISTS = (bytes, type(b"".decode()), dict)
NO_ROWS = NO_LISTS + (set, frozenset)


def read_numbers(section: bytes, code: str = "i") -> Sequence[int]:
    return struct.unpack("<%d%s" % (len(section) // struct.calcsize(code), code), section)


def read_letters(section: bytes) -> Any:
    return section[::4] if IS_PYTHON_2 else section.decode("utf-32-le", "replace")


def cut(items: Iterable[Any], lengths: Sequence[int]) -> Iterable[list[Any]]:
    rest = iter(items)
    if lengths and lengths[0] and lengths.count(lengths[0]) == len(lengths):
        return map(list, zip(*[rest] * lengths[0]))
    return (list(islice(rest, length)) for length in lengths)


def write_numbers(numbers: list[Any], code: str = "i") -> bytes:
    # Python 2 would round a float.
    return struct.Struct("<%d%s" % (len(numbers), code)).pack(*(map(index, numbers) if IS_PYTHON_2 else numbers))


def write_bools(bools: list[Any]) -> bytes:
    if not set(bools) <= {False, True}:
        raise ValueError
    return write_numbers(list(map(plain, bools)))


def write_text(strings: list[Any]) -> bytes:
    return "".join(strings).encode("utf-32-le")


def write_letters(letters: list[Any]) -> bytes:
    section = write_text(letters)
    if len(section) != 4 * len(letters) or not all(letters):
        raise ValueError
    return section


SCALARS: dict[str, tuple[Callable[[bytes], Iterable[Any]], Callable[[list[Any]], bytes]]] = {
    "int": (read_numbers, write_numbers),
    "long": (lambda section: read_numbers(section, "q"), lambda numbers: write_numbers(numbers, "q")),
    "bool": (lambda section: map(bool, read_numbers(section)), write_bools),
    "char": (read_letters, write_letters),
    "string": (read_letters, write_text),
}


class Malformed(Exception):
    """Holds an answer that has something else where a list belongs."""


def plain(value: Any) -> Any:
    """NumPy's arrays and scalars as Python's own."""
    return value.tolist() if hasattr(value, "tolist") else value


def as_list(value: Any, no_lists: tuple[type, ...], answer: Any) -> list[Any]:
    """A tuple, a deque or an iterator stands for a list."""
    items = plain(value)
    if isinstance(items, no_lists) or not hasattr(items, "__iter__"):
        raise Malformed(answer)
    return list(items)


class Type:
    """The type of an argument or an answer, such as `char[][]`."""

    def __init__(self, name: str) -> None:
        scalar = name.rstrip("[]")
        self.depth = name.count("[")
        self.is_string = scalar == "string"
        self.read_scalars, self.write_scalars = SCALARS[scalar]

    def read(self, sections: Iterator[bytes]) -> Iterable[Any]:
        """Takes one column. Its lists are made only as they are asked for."""
        levels = [read_numbers(next(sections)) for _ in range(self.depth + self.is_string)]
        scalars = self.read_scalars(next(sections))
        if self.is_string:
            scalars = map("".join, cut(scalars, levels.pop()))
        return reduce(cut, reversed(levels), scalars)


class Column:
    """Values, copied as they come, since a solution may reuse its lists. Their scalars are checked all at once."""

    def __init__(self, value_type: Type, values: Iterable[Any] = ()) -> None:
        self.type = value_type
        self.levels: list[list[int]] = [[] for _ in range(value_type.depth)]
        self.scalars: list[Any] = []
        self.add = (self.add_scalar, self.add_list, self.add_grid)[value_type.depth]
        for value in values:
            self.add(value)

    def add_scalar(self, value: Any) -> None:
        self.scalars.append(plain(value))

    def add_list(self, value: Any) -> None:
        items = value if type(value) is list else as_list(value, NO_LISTS, value)
        self.scalars += items
        self.levels[0].append(len(items))

    def add_grid(self, value: Any) -> None:
        rows = value if type(value) is list else as_list(value, NO_LISTS, value)
        (heights, widths), cells = self.levels, self.scalars
        for row in rows:
            if type(row) is not list:
                row = as_list(row, NO_ROWS, rows)
            widths.append(len(row))
            cells += row
        heights.append(len(rows))

    def values(self) -> Iterable[Any]:
        scalars: Iterable[Any] = self.scalars
        return reduce(cut, reversed(self.levels), scalars)

    def sections(self) -> list[bytes] | None:
        """Nothing, if a scalar is of another type."""
        try:
            levels = self.levels + [list(map(len, self.scalars))] if self.type.is_string else self.levels
            return list(map(write_numbers, levels)) + [self.type.write_scalars(self.scalars)]
        except (TypeError, ValueError, OverflowError, struct.error):
            return None
