"""Says what an exception means: a fault of the solution, or something that this machine lacks."""

from __future__ import annotations

import builtins
import json
import os
import re
import sys
import types

FINE, MALFORMED, THROWN, OUT_OF_MEMORY, NEEDS, SYNTAX_ERROR = range(6)

SOURCE = sys.argv[1]
# Holds the solution and its modules, as one version of Python reads them.
ROOT = os.path.dirname(SOURCE)
with open(os.path.join(os.path.dirname(ROOT), "manifest.json"), encoding="utf-8") as file:
    MANIFEST = json.load(file)

# Why top-level code did not bind a name.
FAILED: dict[str, BaseException] = {}
# Why a star import bound nothing, with the module that it was for.
FAILED_STARS: list[tuple[str, BaseException]] = []
# The names that the user's own files bind, in any scope.
OWN_NAMES: set[str] = set()

MAX_FRAMES = 50
PACKAGES = {"sortedcontainers", "numpy", "scipy", "pandas", "networkx", "more_itertools"}

# What each version added to the modules and types that solutions use, from its "What's New".
NEWER_NAMES = {
    "3.9": "functools.cache math.lcm math.nextafter math.ulp random.randbytes typing.Annotated"
    " str.removeprefix str.removesuffix",
    "3.10": "itertools.pairwise int.bit_count Counter.total typing.TypeAlias typing.ParamSpec typing.TypeGuard"
    " typing.Concatenate dataclasses.KW_ONLY statistics.covariance statistics.correlation",
    "3.11": "math.cbrt math.exp2 operator.call enum.StrEnum typing.Self typing.Never typing.LiteralString"
    " typing.assert_never typing.assert_type typing.NotRequired typing.Required typing.Unpack typing.TypeVarTuple",
    "3.12": "itertools.batched math.sumprod int.is_integer typing.override random.binomialvariate",
    "3.13": "copy.replace math.fma typing.ReadOnly typing.TypeIs",
    "3.14": "heapq.heapify_max heapq.heappush_max heapq.heappop_max heapq.heapreplace_max heapq.heappushpop_max"
    " functools.Placeholder operator.is_none operator.is_not_none",
}
# How older versions refuse a newer use of something that they have.
NEWER_USES = {
    "3.9": r"'(type|ABCMeta)' object is not subscriptable|for \|=?: 'dict' and 'dict'",
    "3.10": r"zip\(\) takes no keyword|(bisect|insort)\w*\(\) takes at most|'key' is an invalid .* (bisect|insort)"
    r"|dataclass\(\) got an unexpected keyword argument '(slots|kw_only)'|for \|: '(type|types.GenericAlias)' and",
    "3.13": r"batched\(\) takes at most 2",
    "3.14": r"map\(\) takes no keyword",
}


def is_newer(version: str) -> bool:
    return tuple(map(int, version.split("."))) > sys.version_info[:2]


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


def versions_with(error: BaseException) -> list[str]:
    """The versions of Python that added what the error is about."""
    if isinstance(error, SyntaxError):
        if error.filename == "<fstring>":
            return ["3.12"] if any(span["version"] == "3.12" for span in newer_syntax(SOURCE)) else []
        spans = newer_syntax(error.filename or SOURCE)
        return [span["version"] for span in spans if int(span["first"]) <= (error.lineno or 0) <= int(span["last"])]
    if isinstance(error, TypeError):
        return [version for version, refusal in NEWER_USES.items() if re.search(refusal, str(error))]
    owner, name = unknown_name(error) or ("", "")
    if not name or (not owner and name in OWN_NAMES):
        return []
    # A bare name can come only from a module's star import.
    pattern = rf"\b{re.escape(owner)}\.{name}\b" if owner else rf"\b(?!int|str\b)[a-z]+\.{name}\b"
    return [version for version, names in NEWER_NAMES.items() if re.search(pattern, names)]


def newer_syntax(path: str) -> list[dict[str, str]]:
    return list(MANIFEST["newer"].get(os.path.relpath(path, ROOT), []))


def need(error: BaseException) -> str | None:
    """What this machine lacks, and after a tab how to get it, if the error is about that."""
    if version := next(filter(is_newer, versions_with(error)), None):
        return f"Python {version} or later\tinstall it, and set GRIDFUZZ_PYTHON"
    if isinstance(error, ImportError) and not unknown_name(error):
        module = error.name or "a module"
        return f"{module}\t{sys.executable} -m pip install {module}" if module in PACKAGES else module
    return None


def trace(error: BaseException) -> list[tuple[types.FrameType, int]]:
    """Innermost first."""
    frames, step = [], error.__traceback__
    while step:
        frames.append((step.tb_frame, step.tb_lineno))
        step = step.tb_next
    return frames[: -MAX_FRAMES - 1 : -1]


def is_slip(name: str, error: BaseException) -> bool:
    """Whether an unknown name is one of the file's own, or a misspelling of one that is in scope."""
    from difflib import get_close_matches

    frame = trace(error)[0][0]
    in_scope = {*frame.f_locals, *OWN_NAMES.intersection(frame.f_globals), *vars(builtins)}
    # `neighbours` is no misspelling of `neighbour`.
    alike = [other for other in in_scope if abs(len(other) - len(name)) <= 1 and name != other + "s"]
    return name in OWN_NAMES or len(name) == 1 or bool(get_close_matches(name, alike, cutoff=0.75))


def root_cause(error: BaseException) -> BaseException:
    """For an unknown name, the failure while loading that left it unbound."""
    owner, name = unknown_name(error) or ("", "")
    is_in_own_module = str(getattr(sys.modules.get(owner), "__file__", "")).startswith(ROOT)
    if not name or (owner and not is_in_own_module) or need(error):
        return error
    if name in FAILED:
        return FAILED[name]
    for module, failure in FAILED_STARS:
        if name.startswith("Sorted") if module == "sortedcontainers" else not is_slip(name, error):
            return failure
    return error


def shown(path: str) -> str:
    """The user's name for an imported module. The harness restores the solution's own."""
    return str(MANIFEST["shown"].get(os.path.relpath(path, ROOT), path))


def describe(error: BaseException) -> tuple[int, str]:
    if isinstance(error, MemoryError):
        return OUT_OF_MEMORY, ""
    error = root_cause(error)
    if isinstance(error, SyntaxError):
        place = f"{shown(error.filename or SOURCE)}:{error.lineno}"
        status, text = SYNTAX_ERROR, f"{place}: {type(error).__name__}: {error.msg}\n    {(error.text or '').strip()}"
    else:
        status, text = THROWN, account(error)
    if lacking := need(error):
        return NEEDS, f"{lacking}\n{text}"
    return status, text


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
