"""Reports an exception, in the form that worker/failure.rs reads."""

from __future__ import annotations

import builtins
import json
import opcode
import os
import re
import sys
import types

from gridfuzz_frames import NOT_FOUND, OUT_OF_MEMORY, SOURCE, SYNTAX_ERROR, THROWN
from gridfuzz_prelude import ON_DEMAND, STAR_MODULES

# Holds the solution and its modules, as one version of Python reads them.
ROOT = os.path.dirname(SOURCE)
with open(os.path.join(os.path.dirname(ROOT), "manifest.json"), encoding="utf-8") as file:
    MANIFEST = json.load(file)

# Why top-level code did not bind a name.
FAILED: dict[str, BaseException] = {}
# Why a star import of a module that is here bound nothing.
FAILED_STARS: list[BaseException] = []
# The names that the user's own files bind, in any scope.
OWN_NAMES: set[str] = set()

MAX_FRAMES = 50


def unknown_name(error: BaseException) -> tuple[str, str] | None:
    """The module or type that lacks a name, if there is one, and the name. Before 3.10 only the message has them."""
    text = str(error)
    if type(error) is NameError and (found := re.match(r"name '(\w+)'", text)):
        return "", found[1]
    if isinstance(error, AttributeError) and (found := re.search(r"'(\w+)'(?: object)? has no \w+ '(\w+)'", text)):
        return found[1], found[2]
    if isinstance(error, ImportError) and (found := re.match(r"cannot import name '(\w+)' from '([\w.]+)'", text)):
        return found[2], found[1]
    return None


def is_raised_by_solution(error: BaseException) -> bool:
    step = error.__traceback__
    while step and step.tb_next:
        step = step.tb_next
    if step is None or not step.tb_frame.f_code.co_filename.startswith(ROOT):
        return False
    return opcode.opname[step.tb_frame.f_code.co_code[step.tb_lasti]] == "RAISE_VARARGS"


def not_found(error: BaseException) -> str | None:
    """What the interpreter looked for in vain, if the error is about that."""
    owner, name = unknown_name(error) or ("", "")
    if is_raised_by_solution(error):
        return None
    if owner:
        return f"member\t{name}\t{owner}"
    if name and name not in OWN_NAMES:
        return f"name\t{name}\t{' '.join([*STAR_MODULES, *ON_DEMAND])}\t{' '.join(vars(builtins))}"
    return f"module\t{error.name}" if isinstance(error, ImportError) else None


def may_be_about_newer_python(error: BaseException) -> bool:
    owner, name = unknown_name(error) or ("", "")
    owners = [owner] if owner else [] if name in OWN_NAMES else STAR_MODULES
    is_refusal = any(words in str(error) for words in MANIFEST["refusals"])
    return is_refusal or any([other, name] in MANIFEST["newer"] for other in owners)


def trace(error: BaseException) -> list[tuple[types.FrameType, int]]:
    """Innermost first."""
    steps, step = [], error.__traceback__
    while step:
        steps.append(step)
        step = step.tb_next
    # Finding a line takes a pass over its function, so it is done only for the frames that are kept.
    return [(step.tb_frame, step.tb_lineno) for step in steps[: -MAX_FRAMES - 1 : -1]]


def root_cause(error: BaseException) -> BaseException:
    """For an unknown name, the failure while loading that left it unbound."""
    owner, name = unknown_name(error) or ("", "")
    is_in_own_module = str(getattr(sys.modules.get(owner), "__file__", "")).startswith(ROOT)
    if not name or (owner and not is_in_own_module):
        return error
    if name in FAILED:
        return FAILED[name]
    return FAILED_STARS[0] if FAILED_STARS and name not in OWN_NAMES else error


def shown(path: str) -> str:
    """The user's name for an imported module. The harness restores the solution's own."""
    return str(MANIFEST["shown"].get(os.path.relpath(path, ROOT), path))


def describe(error: BaseException) -> tuple[int, str]:
    if isinstance(error, MemoryError):
        return OUT_OF_MEMORY, ""
    error = root_cause(error)
    if isinstance(error, SyntaxError):
        place = f"{shown(error.filename or SOURCE)}:{error.lineno}"
        return SYNTAX_ERROR, f"{place}: {type(error).__name__}: {error.msg}\n    {(error.text or '').strip()}"
    if facts := not_found(error):
        return NOT_FOUND, f"{facts}\n{account(error)}"
    return THROWN, account(error)


def account(error: BaseException) -> str:
    cause = f"{type(error).__name__}: {error}".replace("\n", " ").rstrip(": ")
    if isinstance(error, SystemExit):
        cause = "exits before answering"
    own = [(frame.f_code, line) for frame, line in trace(error) if frame.f_code.co_filename.startswith(ROOT)]
    places = [f"at {shown(code.co_filename)}:{line} in {code.co_name}" for code, line in own]
    # Of the trace, the harness keeps only the solution's own lines.
    if own and own[0][0].co_filename != SOURCE:
        cause += f" ({places[0]})"
    return "\n".join([cause, *places])
