"""Serves cases to a Python solution. The protocol is described in worker/frames.rs."""

from __future__ import annotations
import __future__

import ast
import builtins
import gc
import importlib
import json
import os
import struct
import sys
import textwrap
import types
from array import array
from collections.abc import Callable, Iterable, Iterator
from functools import reduce
from itertools import islice
from operator import iadd
from typing import Any, NoReturn

FINE, MALFORMED, THROWN, OUT_OF_MEMORY, NEEDS, SYNTAX_ERROR = range(6)

# What LeetCode imports for a solution. Where two export one name, the later wins.
STAR_MODULES = ["typing", "string", "re", "collections", "heapq", "bisect", "copy", "math", "random"]
STAR_MODULES += ["itertools", "functools", "operator", "queue", "dataclasses", "enum"]
PLAIN_MODULES = ["sys", "io", "os", "json", "time", "datetime"]

# Answers are checked this many at a time: enough to be cheap, and few enough to stay in the cache.
GROUP = 64

SOURCE, PROBLEM, CLASS_PATH, ENTRY = sys.argv[1:]
REQUESTS = os.fdopen(3, "rb")
REPLIES = os.fdopen(4, "wb")
STREAMS = (sys.stdout, sys.stderr)


class Needs(BaseException):
    """The solution used a module that is not here."""


class Missing:
    """Stands for a module that is not here. Only using it on a case is an error."""

    loading = True

    def __init__(self, module: str) -> None:
        self.module_name = module

    def __getattr__(self, _name: str) -> Missing:
        return self

    def __mro_entries__(self, _bases: object) -> tuple[()]:
        return ()

    def __call__(self, *arguments: Any, **_keywords: Any) -> Any:
        if not Missing.loading:
            raise Needs(self.module_name)
        is_decorating = len(arguments) == 1 and callable(arguments[0])
        return arguments[0] if is_decorating else self

    def __iter__(self) -> NoReturn:
        raise Needs(self.module_name)

    def __getitem__(self, _key: object) -> Any:
        return self()


def reply(status: int = FINE, text: str = "", done: int = 0, cells: bytes = b"") -> None:
    for stream in STREAMS:
        if not stream.closed:
            stream.flush()
    encoded = text.encode(errors="replace")[:0xFFFF]
    REPLIES.write(struct.pack("<3H", done, status, len(encoded)) + cells + encoded)
    REPLIES.flush()


def describe(error: BaseException, absent: list[str]) -> tuple[int, str]:
    if isinstance(error, MemoryError):
        return OUT_OF_MEMORY, ""
    if isinstance(error, Needs):
        return NEEDS, str(error)
    if isinstance(error, ModuleNotFoundError):
        return NEEDS, error.name or str(error)
    if type(error) is NameError and absent:
        return NEEDS, f"{absent[0]}\n{error}"
    frames, trace = [], error.__traceback__
    while trace:
        frames.append((trace.tb_frame.f_code, trace.tb_lineno))
        trace = trace.tb_next
    places = [f"at {code.co_filename}:{line} in {code.co_name}" for code, line in frames[:-50:-1]]
    cause = f"{type(error).__name__}: {error}".replace("\n", " ").rstrip(": ")
    if isinstance(error, SystemExit):
        cause = "exits before answering"
    return THROWN, "\n".join([cause, *places])


def prelude(source: str) -> dict[str, Any]:
    names: dict[str, Any] = {}
    for name in STAR_MODULES:
        module = importlib.import_module(name)
        public = getattr(module, "__all__", dir(module))
        names.update({key: getattr(module, key) for key in public if not hasattr(builtins, key)})
    names.update({name: importlib.import_module(name) for name in STAR_MODULES + PLAIN_MODULES})
    names.update(maxsize=sys.maxsize, setrecursionlimit=sys.setrecursionlimit)
    names.update(xrange=range, unicode=str, unichr=chr, long=int)
    # LeetCode binds these names to the modules, but files that lean on a lost import mean the functions.
    names.update(
        {
            key: getattr(names[key], key)
            for key in ("copy", "bisect")
            if f"{key}.{key}" not in source and f" {key}(" in source
        }
    )
    sys.modules["Queue"] = names["queue"]
    return names


def parse(source: str) -> Iterator[ast.stmt]:
    """The top-level statements. Of a `__main__` guard, only its definitions and constants."""
    try:
        module = ast.parse(textwrap.dedent(source), SOURCE)
    except TabError:
        module = ast.parse(source.expandtabs(8), SOURCE)
    definitions = (ast.Import, ast.ImportFrom, ast.ClassDef, ast.FunctionDef)
    for statement in module.body:
        if isinstance(statement, ast.If) and ast.unparse(statement.test) == "__name__ == '__main__'":
            for inner in statement.body:
                is_constant = isinstance(inner, ast.Assign) and not any(
                    isinstance(n, ast.Call) for n in ast.walk(inner)
                )
                if is_constant or isinstance(inner, definitions):
                    yield inner
        yield statement


def load(source: str, absent: list[str]) -> tuple[types.ModuleType, BaseException | None]:
    """Runs the file one statement at a time, since its own tests and imports may well fail."""
    solution = sys.modules["gridfuzz_solution"] = types.ModuleType("gridfuzz_solution")
    names = vars(solution)
    names.update(prelude(source), __file__=SOURCE)
    flags = __future__.annotations.compiler_flag
    statements = list(parse(source))
    compiled = [compile(ast.Module([statement], []), SOURCE, "exec", flags) for statement in statements]
    failed_definition = None
    for statement, code in zip(statements, compiled):
        try:
            exec(code, names)
        except BaseException as error:
            if isinstance(statement, (ast.ClassDef, ast.FunctionDef)):
                failed_definition = failed_definition or error
            elif isinstance(statement, (ast.Import, ast.ImportFrom)):
                for alias in statement.names:
                    module = getattr(statement, "module", None) or alias.name
                    if alias.name == "*":
                        absent.append(module)
                    names.setdefault(alias.asname or alias.name.split(".")[0], Missing(module))
    Missing.loading = False
    return solution, failed_definition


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


def serve_batch(create: Callable[[], Any], absent: list[str], count: int, rows: int, cols: int) -> None:
    batch, entry = read_batch(count, rows, cols), ENTRY
    status, text, done, packed = FINE, "", 0, bytearray()
    while status == FINE and done < count:
        answers: list[Any] = []
        try:
            for arguments in islice(batch, GROUP):
                answer = getattr(create(), entry)(*arguments)
                answers.append(answer if answer is arguments[0] else snapshot(answer))
        except BaseException as error:
            status, text = describe(error, absent)
        cells = pack(answers, rows, cols)
        if cells is None:
            first = next(index for index, answer in enumerate(answers) if pack([answer], rows, cols) is None)
            status, text, answers = MALFORMED, as_json(answers[first]), answers[:first]
            cells = pack(answers, rows, cols)
        packed += cells or b""
        done += len(answers)
    reply(status, text, done, bytes(packed))


def main() -> None:
    sys.setrecursionlimit(100_000)
    sys.setrecursionlimit = lambda _limit: None
    sys.stdout.reconfigure(line_buffering=True)  # type: ignore[union-attr]
    del sys.path[0], sys.argv[1:]
    with open(SOURCE, encoding="utf-8") as file:
        source = file.read()
    reply()
    absent: list[str] = []
    try:
        solution, failed_definition = load(source, absent)
    except SyntaxError as error:
        line = (error.text or "").strip()
        return reply(SYNTAX_ERROR, f"{SOURCE}:{error.lineno}: {type(error).__name__}: {error.msg}\n    {line}")
    try:
        create = factory(solution)
    except AttributeError as error:
        return reply(*describe(failed_definition or error, absent))
    gc.freeze()
    reply()
    while header := REQUESTS.read(6):
        serve_batch(create, absent, *struct.unpack("<3H", header))
    return None


main()
