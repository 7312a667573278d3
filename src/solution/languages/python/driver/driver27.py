"""Serves cases to a solution under Python 2.7. The protocol is described in worker/frames.rs.

This file and the two that it imports keep to what both Pythons have. Their types are taken out before they run.
"""

from __future__ import annotations
import __future__

import ast
import importlib
import json
import os
import re
import struct
import sys
import textwrap
import traceback
from typing import Any, Callable

sys.modules["builtins"] = importlib.import_module("__builtin__")
probes = importlib.import_module("gridfuzz_probes")
prelude = importlib.import_module("gridfuzz_prelude").prelude

FINE, MALFORMED, THROWN, OUT_OF_MEMORY, SYNTAX_ERROR = 0, 1, 2, 3, 5
DEEPEST_RECURSION = 50000
MAX_FRAMES = 50

SOURCE, PROBLEM, CLASS_PATH, ENTRY = sys.argv[1:]
REQUESTS = os.fdopen(3, "rb")
REPLIES = os.fdopen(4, "wb")


def reply(status: int = FINE, text: str = "", done: int = 0, cells: bytes = b"") -> None:
    report = probes.take_report()
    if report:
        reply(probes.PROBES, report)
    encoded = bytes(bytearray(map(ord, text[:0xFFFF])))
    REPLIES.write(struct.pack("<3H", done, status, len(encoded)) + cells + encoded)
    REPLIES.flush()


def describe(error: BaseException) -> tuple[int, str]:
    if isinstance(error, MemoryError):
        return OUT_OF_MEMORY, ""
    if isinstance(error, SyntaxError):
        return SYNTAX_ERROR, "%s:%s: %s: %s" % (SOURCE, error.lineno, type(error).__name__, error.msg)
    cause = " ".join(traceback.format_exception_only(type(error), error)[-1].split())
    frames = traceback.extract_tb(sys.exc_info()[2])[: -MAX_FRAMES - 1 : -1]
    return THROWN, "\n".join([cause] + ["at %s:%s in %s" % (frame[0], frame[1], frame[2]) for frame in frames])


def load() -> dict[str, Any]:
    """Runs the file one statement at a time, since its own tests may well fail."""
    with open(SOURCE) as file:
        # The file is UTF-8 by now, whatever it declares.
        source = textwrap.dedent(re.sub(r"(#.*)coding[:=]", r"\1", file.read()))
    names: dict[str, Any] = dict(prelude(source, repr), __name__="gridfuzz_solution")
    flags = 0
    for statement in ast.parse(source, SOURCE).body:
        if isinstance(statement, ast.ImportFrom) and statement.module == "__future__":
            for feature in statement.names:
                flags |= getattr(__future__, feature.name).compiler_flag
            continue
        module: Any = ast.Module
        code = compile(module([statement]), SOURCE, "exec", flags)
        try:
            eval(code, names)
        except BaseException:
            if getattr(statement, "name", None) == (CLASS_PATH.split(".")[0] or ENTRY):
                raise
    return names


def factory(names: dict[str, Any]) -> Callable[[], Any]:
    """What gives the entry of a fresh object."""
    path = CLASS_PATH.split(".")
    holder = names[path[0]] if CLASS_PATH else type("Solution", (), dict(names))
    for name in path[1:]:
        holder = getattr(holder, name)
    function = getattr(holder, ENTRY)
    function = getattr(function, "__func__", function)
    code = getattr(function, "__code__", None)
    if code and code.co_argcount == (2 if PROBLEM == "reveal" else 4):
        return lambda: function
    initialiser = getattr(holder, "__init__", None)
    if hasattr(initialiser, "__func__") and count_required(getattr(initialiser, "__func__")) > 1:
        setattr(holder, "__init__", lambda _self: None)
    return lambda: getattr(holder(), ENTRY)


def count_required(function: Any) -> int:
    return int(function.__code__.co_argcount) - len(function.__defaults__ or ())


def read_words(count: int) -> list[Any]:
    return list(struct.unpack("<%dH" % count, REQUESTS.read(2 * count)))


def pack(answer: Any, rows: int, cols: int) -> bytes | None:
    """The answer's cells, if it is a grid of the right shape and type."""
    lists = (list, tuple)
    if not isinstance(answer, lists) or len(answer) != rows:
        return None
    cells = [cell for line in answer if isinstance(line, lists) and len(line) == cols for cell in line]
    if any(isinstance(cell, float) for cell in cells):
        return None
    try:
        return struct.pack("<%dH" % (rows * cols), *(map(ord, cells) if PROBLEM == "reveal" else cells))
    except (TypeError, struct.error):
        return None


def serve_batch(create: Callable[[], Any], count: int, rows: int, cols: int) -> None:
    moves, cells = read_words(3 * count), read_words(count * rows * cols)
    if PROBLEM == "reveal":
        cells = list(map(chr, cells))
    status, text = FINE, ""
    answers: list[bytes] = []
    for done in range(count):
        grid = [cells[at : at + cols] for at in range(done * rows * cols, (done + 1) * rows * cols, cols)]
        move = moves[3 * done : 3 * done + 3]
        try:
            answer = create()(grid, move[:2]) if PROBLEM == "reveal" else create()(grid, *move)
        except BaseException as error:
            status, text = describe(error)
            break
        packed = pack(answer, rows, cols)
        if packed is None:
            status, text = MALFORMED, json.dumps(answer, default=repr)
            break
        answers.append(packed)
    reply(status, text, len(answers), b"".join(answers))


def main() -> None:
    set_limit = sys.setrecursionlimit
    set_limit(DEEPEST_RECURSION)
    sys.setrecursionlimit = lambda limit: set_limit(min(limit, DEEPEST_RECURSION))
    del sys.path[0], sys.argv[1:]
    reply()
    try:
        create = factory(load())
    except BaseException as error:
        return reply(*describe(error))
    reply()
    for header in iter(lambda: REQUESTS.read(6), b""):
        count, rows, cols = struct.unpack("<3H", header)
        if count:
            serve_batch(create, count, rows, cols)
        else:
            probes.choose(rows, cols)
    return None


main()
