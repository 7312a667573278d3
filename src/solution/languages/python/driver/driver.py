"""Serves cases to a Python solution."""

from __future__ import annotations

import gc
import resource
import sys
import types
from collections.abc import Callable
from typing import Any

from gridfuzz_errors import FAILED, describe
from gridfuzz_frames import CLASS_PATH, ENTRY, SOURCE, reply, serve, takes_no_receiver
from gridfuzz_loader import load

# What the usual stack leaves each of 100,000 calls. A larger stack allows more at the same rate.
STACK_BYTES_FOR_A_CALL = 672
# A solution may lower it. Past it, the interpreter's own stack could overflow.
DEEPEST_RECURSION = max(100_000, resource.getrlimit(resource.RLIMIT_STACK)[0] // STACK_BYTES_FOR_A_CALL)


def factory(solution: types.ModuleType) -> Callable[[], Any]:
    """What makes a fresh object that has the entry."""
    holder: Any = solution
    for name in filter(None, CLASS_PATH.split(".")):
        holder = getattr(holder, name)
    function = getattr(holder, ENTRY)
    if holder is solution:
        code = getattr(function, "__code__", None)
        is_loose_method = code and code.co_argcount and code.co_varnames[0] == "self"
        methods = {name: value for name, value in vars(solution).items() if not name.startswith("__")}
        return type("Solution", (), methods) if is_loose_method else lambda: solution
    if takes_no_receiver(function):
        return lambda: holder
    initialiser = holder.__init__
    if hasattr(initialiser, "__code__") and initialiser.__code__.co_argcount - len(initialiser.__defaults__ or ()) > 1:
        return lambda: object.__new__(holder)
    return holder  # type: ignore[no-any-return]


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
    return serve(create, describe)


main()
