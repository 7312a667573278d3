"""Serves cases to a solution under Python 2.7.

This file and those that it imports keep to what both Pythons have. Their types are taken out before they run.
"""

from __future__ import annotations
import __future__

import ast
import importlib
import re
import resource
import sys
import textwrap
import traceback
from typing import Any, Callable

sys.modules["builtins"] = importlib.import_module("__builtin__")
frames = importlib.import_module("gridfuzz_frames")
prelude = importlib.import_module("gridfuzz_prelude").prelude

# What the usual stack leaves each of 50,000 calls. A larger stack allows more at the same rate.
STACK_BYTES_FOR_A_CALL = 1344
DEEPEST_RECURSION = max(50000, resource.getrlimit(resource.RLIMIT_STACK)[0] // STACK_BYTES_FOR_A_CALL)
MAX_FRAMES = 50

SOURCE, CLASS_PATH, ENTRY = frames.SOURCE, frames.CLASS_PATH, frames.ENTRY


def describe(error: BaseException) -> tuple[int, str]:
    if isinstance(error, MemoryError):
        return frames.OUT_OF_MEMORY, ""
    if isinstance(error, SyntaxError):
        return frames.SYNTAX_ERROR, "%s:%s: %s: %s" % (SOURCE, error.lineno, type(error).__name__, error.msg)
    cause = " ".join(traceback.format_exception_only(type(error), error)[-1].split())
    places = traceback.extract_tb(sys.exc_info()[2])[: -MAX_FRAMES - 1 : -1]
    return frames.THROWN, "\n".join([cause] + ["at %s:%s in %s" % (place[0], place[1], place[2]) for place in places])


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
    """What makes a fresh object that has the entry."""
    path = CLASS_PATH.split(".")
    holder = names[path[0]] if CLASS_PATH else type("Solution", (), dict(names))
    for name in path[1:]:
        holder = getattr(holder, name)
    function = getattr(holder, ENTRY)
    function = getattr(function, "__func__", function)
    if frames.takes_no_receiver(function):
        return type("Solution", (), {ENTRY: staticmethod(function)})
    initialiser = getattr(holder, "__init__", None)
    if hasattr(initialiser, "__func__") and count_required(getattr(initialiser, "__func__")) > 1:
        setattr(holder, "__init__", lambda _self: None)
    return lambda: holder()


def count_required(function: Any) -> int:
    return int(function.__code__.co_argcount) - len(function.__defaults__ or ())


def main() -> None:
    set_limit = sys.setrecursionlimit
    set_limit(DEEPEST_RECURSION)
    sys.setrecursionlimit = lambda limit: set_limit(min(limit, DEEPEST_RECURSION))
    del sys.path[0], sys.argv[1:]
    frames.reply()
    try:
        create = factory(load())
    except BaseException as error:
        frames.reply(*describe(error))
    else:
        frames.serve(create, describe)


main()
