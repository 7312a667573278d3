"""Runs a whole Python program on each case, in a fork of an interpreter that has compiled it."""

from __future__ import annotations

import ast
import atexit
import contextlib
import gc
import os
import resource
import struct
import sys
import types
from typing import Any, NoReturn

from gridfuzz_errors import OWN_NAMES, describe
from gridfuzz_frames import ENDED, REQUESTS, SOURCE, reply
from gridfuzz_loader import IS_PYTHON_2, bound_names, extend_search_path
from gridfuzz_probes import choose

if IS_PYTHON_2:
    import gridfuzz_python2


def import_libraries(module: ast.Module) -> None:
    """Does once what each case would do again. The program's own modules are not yet on the search path."""
    names = [alias.name for node in ast.walk(module) if isinstance(node, ast.Import) for alias in node.names]
    names += [node.module or "" for node in ast.walk(module) if isinstance(node, ast.ImportFrom) and not node.level]
    for name in names:
        with contextlib.suppress(Exception):
            __import__(name)


def prepare(names: dict[str, Any]) -> types.CodeType:
    with open(SOURCE, encoding="utf-8") as file:
        source = file.read()
    if IS_PYTHON_2:
        module = gridfuzz_python2.prepare(source, SOURCE, names)
        names["input"] = lambda prompt="": eval(input(prompt))
    else:
        module = ast.parse(source, SOURCE)
    OWN_NAMES.update(bound_names(module))
    import_libraries(module)
    extend_search_path()
    if threading := sys.modules.get("threading"):
        vars(threading)["excepthook"] = report_failed_thread
    return compile(module, SOURCE, "exec", dont_inherit=True)


def report_failed_thread(failure: Any) -> None:
    if failure.exc_type is not SystemExit:
        reply(*describe(failure.exc_value))


def status_of_run(code: types.CodeType, names: dict[str, Any]) -> int:
    try:
        exec(code, names)
    except SystemExit as stop:
        if stop.code is None or isinstance(stop.code, int):
            return stop.code or 0
        print(stop.code, file=sys.stderr)
        return 1
    except BaseException as error:
        reply(*describe(error))
        return 1
    return 0


def run(code: types.CodeType, names: dict[str, Any]) -> NoReturn:
    """Ends as the interpreter would, without the many milliseconds in which that takes its modules apart."""
    status = 1
    try:
        status = status_of_run(code, names)
        if threading := sys.modules.get("threading"):
            threading._shutdown()
        atexit._run_exitfuncs()
        with contextlib.suppress(AttributeError, ValueError):
            sys.stdout.flush()
        # This flushes the files that the program has left open.
        names.clear()
        gc.collect()
        reply()
    finally:
        os._exit(status & 0xFF)


def main() -> None:
    del sys.path[0]
    sys.argv[:] = [SOURCE]
    program = sys.modules["__main__"] = types.ModuleType("__main__")
    program.__file__ = SOURCE
    reply()
    try:
        code = prepare(vars(program))
    except BaseException as error:
        return reply(*describe(error))
    gc.freeze()
    reply()
    while request := REQUESTS.read(16):
        choose(*struct.unpack("<4i", request)[2:])
        status = os.waitpid(os.fork() or run(code, vars(program)), 0)[1]
        usage = resource.getrusage(resource.RUSAGE_CHILDREN)
        reply(ENDED, f"{status} {usage.ru_utime + usage.ru_stime}")
    return None


main()
