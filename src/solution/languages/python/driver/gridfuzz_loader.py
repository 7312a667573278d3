"""Loads a solution, and the modules from beside it, as tolerantly as its author's own tests require."""

from __future__ import annotations
import __future__

import ast
import builtins
import os
import sys
import textwrap
import types
from collections.abc import Iterator
from importlib.machinery import FileFinder, SourceFileLoader
from typing import Any, NoReturn

from gridfuzz_errors import FAILED, FAILED_STARS, MANIFEST, OWN_NAMES, ROOT, may_be_about_newer_python, unknown_name
from gridfuzz_prelude import prelude

IS_PYTHON_2 = os.path.basename(ROOT) == "python2"
if IS_PYTHON_2:
    import gridfuzz_python2

# The solution's own folder among the copied modules, as python/modules.rs lays them out.
PACKAGE = ["modules", "_", "_", "_"]
MAIN_GUARDS = [
    ast.dump(ast.parse(test, mode="eval").body) for test in ("__name__ == '__main__'", "'__main__' == __name__")
]
DEFINITIONS = (ast.ClassDef, ast.FunctionDef)
IMPORTS = (ast.Import, ast.ImportFrom)


class Missing:
    """Stands for what could not be imported. Only using it is an error."""

    loading = True

    def __init__(self, error: BaseException) -> None:
        self.import_error = error

    def __getattr__(self, _name: str) -> Missing:
        return self

    def __mro_entries__(self, _bases: object) -> tuple[()]:
        return ()

    def __call__(self, *arguments: Any, **_keywords: Any) -> Any:
        if not Missing.loading:
            raise self.import_error
        is_decorating = len(arguments) == 1 and callable(arguments[0])
        return arguments[0] if is_decorating else self

    def __getitem__(self, _key: object) -> Any:
        return self()

    def refuse(self, *_arguments: object) -> NoReturn:
        raise self.import_error


OPERATORS = "iter len bool index int hash str eq ne lt le gt ge neg setitem add radd sub rsub mul rmul rmod rfloordiv"
for operator in OPERATORS.split():
    setattr(Missing, f"__{operator}__", Missing.refuse)


class ModuleLoader(SourceFileLoader):
    def exec_module(self, module: types.ModuleType) -> None:
        # Among its globals, LeetCode's names would be exported by a star import of it.
        provided = vars(module)["__builtins__"] = dict(vars(builtins))
        run(self.path, vars(module), provided)


def find_modules(folder: str) -> FileFinder:
    if not folder.startswith(ROOT):
        raise ImportError(folder)
    return FileFinder(folder, (ModuleLoader, [".py"]))


def statements(module: ast.Module) -> Iterator[ast.stmt]:
    """The top-level statements, with one name to an import. Of a `__main__` guard, its definitions and constants."""
    for statement in module.body:
        if isinstance(statement, ast.If) and ast.dump(statement.test) in MAIN_GUARDS:
            for inner in statement.body:
                is_constant = isinstance(inner, ast.Assign) and not any(
                    isinstance(node, ast.Call) for node in ast.walk(inner)
                )
                if is_constant or isinstance(inner, DEFINITIONS + IMPORTS):
                    yield inner
        if isinstance(statement, IMPORTS):
            for alias in statement.names:
                yield type(statement)(**{**vars(statement), "names": [alias]})
        else:
            yield statement


def bound_names(tree: ast.AST) -> Iterator[str]:
    for node in ast.walk(tree):
        if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
            yield node.id
        elif isinstance(node, ast.arg):
            yield node.arg
        elif isinstance(node, DEFINITIONS):
            yield node.name


def record_failure(statement: ast.stmt, error: BaseException, names: dict[str, Any]) -> None:
    """Keeps the error for when the solution uses what the statement was to define."""
    if isinstance(statement, IMPORTS):
        alias = statement.names[0]
        if isinstance(error, ImportError) and (error.name or "").split(".")[0] == PACKAGE[0] and not error.path:
            # A relative import of a file that is not there. The user has no name for our package.
            module = getattr(statement, "module", None) or alias.name
            error = ModuleNotFoundError(f"No module named {module!r}", name=module)
        elif isinstance(error, ImportError) and not unknown_name(error):
            # A package may be here without one that it needs.
            error.name = getattr(statement, "module", None) or alias.name
        if alias.asname:
            names[alias.asname] = Missing(error)
        elif alias.name != "*":
            # LeetCode may provide the same thing, as with `from header import deque`.
            names.setdefault(alias.name.split(".")[0], Missing(error))
        elif not isinstance(error, ImportError):
            FAILED_STARS.append(error)
    elif isinstance(statement, DEFINITIONS):
        FAILED[statement.name] = error
    elif isinstance(statement, ast.For) and may_be_about_newer_python(error):
        # It may have been filling a table, and the solution is not to be judged on half of one.
        raise error
    elif isinstance(error, (NameError, AttributeError, ImportError, TypeError, SyntaxError)):
        FAILED.update(dict.fromkeys(bound_names(statement), error))


def run(path: str, names: dict[str, Any], provided: dict[str, Any]) -> None:
    """Runs a file one statement at a time, since its own tests and imports may well fail."""
    with open(path, encoding="utf-8") as file:
        source = textwrap.dedent(file.read())
    provided.update(prelude(source, Missing))
    module = gridfuzz_python2.prepare(source, path, provided) if IS_PYTHON_2 else ast.parse(source, path)
    OWN_NAMES.update(bound_names(module))
    flags = __future__.annotations.compiler_flag
    compiled = [(part, compile(ast.Module([part], []), path, "exec", flags)) for part in statements(module)]
    for statement, code in compiled:
        try:
            exec(code, names)
        except BaseException as error:
            record_failure(statement, error, names)


def extend_search_path() -> None:
    # As on LeetCode, the standard library wins over a neighbour that has the name of one of its modules.
    installed = next((at for at, folder in enumerate(sys.path) if folder.endswith("-packages")), len(sys.path))
    folders = [os.path.join(ROOT, *PACKAGE[:depth]) for depth in range(len(PACKAGE), -1, -1)]
    sys.path[installed:installed] = (folders if MANIFEST["shown"] else []) + MANIFEST["packages"]


def load(path: str) -> types.ModuleType:
    extend_search_path()
    sys.path_hooks.insert(0, find_modules)
    solution = sys.modules["gridfuzz_solution"] = types.ModuleType("gridfuzz_solution")
    solution.__file__ = path
    solution.__package__ = ".".join(PACKAGE)
    run(path, vars(solution), vars(solution))
    Missing.loading = False
    return solution
