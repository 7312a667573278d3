"""Serves cases to a Python solution. The protocol is described in worker/frames.rs."""

from __future__ import annotations

import gc
import json
import os
import struct
import sys
import types
from array import array
from collections.abc import Callable, Iterable, Iterator
from functools import reduce
from itertools import islice
from operator import iadd
from typing import Any

from gridfuzz_errors import FAILED, FINE, MALFORMED, SOURCE, describe
from gridfuzz_loader import load
from gridfuzz_probes import PROBES, choose, take_report

# Answers are checked this many at a time: enough to be cheap, and few enough to stay in the cache.
GROUP = 64

PROBLEM, CLASS_PATH, ENTRY = sys.argv[2:]
REQUESTS = os.fdopen(3, "rb")
REPLIES = os.fdopen(4, "wb")
STREAMS = (sys.stdout, sys.stderr)

# A solution may lower it. Past it, the interpreter's own stack could overflow.
DEEPEST_RECURSION = 100_000


def reply(status: int = FINE, text: str = "", done: int = 0, cells: bytes = b"") -> None:
    if report := take_report():
        reply(PROBES, report)
    for stream in STREAMS:
        if not stream.closed:
            stream.flush()
    encoded = text.encode(errors="replace")[:0xFFFF]
    REPLIES.write(struct.pack("<3H", done, status, len(encoded)) + cells + encoded)
    REPLIES.flush()


def factory(solution: types.ModuleType) -> Callable[[], Any]:
    """What makes a fresh object that has the entry."""
    holder: Any = solution
    for name in filter(None, CLASS_PATH.split(".")):
        holder = getattr(holder, name)
    code = getattr(getattr(holder, ENTRY), "__code__", None)
    parameters = code.co_varnames[: code.co_argcount] if code else ()
    if holder is solution:
        is_loose_method = parameters[:1] == ("self",)
        methods = {name: value for name, value in vars(solution).items() if not name.startswith("__")}
        return type("Solution", (), methods) if is_loose_method else lambda: solution
    if len(parameters) == (2 if PROBLEM == "reveal" else 4):
        return lambda: holder
    initialiser = holder.__init__
    if hasattr(initialiser, "__code__") and initialiser.__code__.co_argcount - len(initialiser.__defaults__ or ()) > 1:
        return lambda: object.__new__(holder)
    return holder  # type: ignore[no-any-return]


def lists(items: Iterable[Any], size: int) -> Iterator[list[Any]]:
    """Cuts items into lists, without running any Python code for each."""
    return map(list, zip(*[iter(items)] * size))


def read_batch(count: int, rows: int, cols: int) -> Iterator[tuple[Any, ...]]:
    moves = array("H", REQUESTS.read(6 * count))
    cells = REQUESTS.read(2 * count * rows * cols)
    if PROBLEM == "border":
        return zip(lists(lists(array("H", cells), cols), rows), moves[0::3], moves[1::3], moves[2::3])
    return zip(lists(lists(cells[::2].decode("latin-1"), cols), rows), map(list, zip(moves[0::3], moves[1::3])))


def snapshot(answer: Any) -> Any:
    """A copy in plain lists. The solution may reuse its own for the next case."""
    if hasattr(answer, "tolist"):
        return answer.tolist()
    if not isinstance(answer, (list, tuple)):
        return answer
    return [list(row) if isinstance(row, (list, tuple)) else row for row in answer]


def pack(answers: list[Any], rows: int, cols: int) -> bytes | None:
    """The cells of all answers, if each is a grid of the right shape and type."""
    try:
        lines: list[Any] = reduce(iadd, answers, [])
        if set(map(len, answers)) - {rows} or set(map(type, lines)) - {list, tuple}:
            return None
        if PROBLEM == "border":
            return None if set(map(len, lines)) - {cols} else array("H", reduce(iadd, lines, [])).tobytes()
        # The separators fall on every other place only if each cell is one character and each row is whole.
        text = "\n".join(map("\t".join, lines)) + "\n"
        is_regular = text[1::2] == ("\t" * (cols - 1) + "\n") * len(lines)
        return text[:-1:2].encode("utf-16-le") if is_regular and text.isascii() else None
    except (TypeError, OverflowError):
        return None


def as_json(answer: Any) -> str:
    try:
        return json.dumps(answer, default=lambda value: f"<{type(value).__name__}>")
    except (TypeError, ValueError):
        return json.dumps(repr(answer))


def serve_batch(create: Callable[[], Any], count: int, rows: int, cols: int) -> None:
    if count == 0:
        return choose(rows, cols)
    batch, entry = read_batch(count, rows, cols), ENTRY
    status, text, done, packed = FINE, "", 0, bytearray()
    while status == FINE and done < count:
        answers: list[Any] = []
        try:
            for arguments in islice(batch, GROUP):
                answer = getattr(create(), entry)(*arguments)
                answers.append(answer if answer is arguments[0] else snapshot(answer))
        except BaseException as error:
            status, text = describe(error)
        cells = pack(answers, rows, cols)
        if cells is None:
            first = next(index for index, answer in enumerate(answers) if pack([answer], rows, cols) is None)
            status, text, answers = MALFORMED, as_json(answers[first]), answers[:first]
            cells = pack(answers, rows, cols)
        packed += cells or b""
        done += len(answers)
    reply(status, text, done, bytes(packed))


def main() -> None:
    set_limit = sys.setrecursionlimit
    set_limit(DEEPEST_RECURSION)
    sys.setrecursionlimit = lambda limit: set_limit(min(limit, DEEPEST_RECURSION))
    sys.stdout.reconfigure(line_buffering=True)  # type: ignore[union-attr]
    del sys.path[0], sys.argv[1:]
    reply()
    try:
        solution = load(SOURCE)
    except BaseException as error:
        return reply(*describe(error))
    try:
        create = factory(solution)
    except BaseException as error:
        return reply(*describe(FAILED.get(CLASS_PATH.split(".")[0] or ENTRY, error)))
    gc.freeze()
    reply()
    while header := REQUESTS.read(6):
        serve_batch(create, *struct.unpack("<3H", header))
    return None


main()
