"""Gives a file the meaning that it has in Python 2. Its syntax was translated by python/python2.rs."""

from __future__ import annotations

import ast
import functools
import itertools
import math
import queue
import sys
from typing import Any, Callable


class Divisor:
    """Goes round the right side of `/` and `/=`, which floor between integers."""

    __slots__ = ("value",)

    def __init__(self, value: Any) -> None:
        self.value = value

    def __rtruediv__(self, left: Any) -> Any:
        return left // self.value if isinstance(left, int) and isinstance(self.value, int) else left / self.value


def sort(items: list[Any], cmp: Any = None, key: Any = None, reverse: bool = False) -> None:
    ordered = functools.cmp_to_key(cmp) if cmp else lambda item: item
    items.sort(key=(lambda item: ordered(key(item))) if key else ordered, reverse=reverse)


def old_sorted(items: Any, *arguments: Any, **keywords: Any) -> list[Any]:
    copy = list(items)
    sort(copy, *arguments, **keywords)
    return copy


def old_map(function: Any, *sequences: Any) -> list[Any]:
    if len(sequences) == 1:
        return list(map(function, *sequences) if function else sequences[0])
    rows = itertools.zip_longest(*sequences)
    return list(itertools.starmap(function, rows) if function else rows)


def old_filter(function: Any, items: Any) -> Any:
    kept = filter(function, items)
    return "".join(kept) if isinstance(items, str) else tuple(kept) if isinstance(items, tuple) else list(kept)


def old_round(number: float, digits: int = 0) -> float:
    """Halves go away from zero."""
    return float(math.copysign(math.floor(abs(number) * 10**digits + 0.5), number) / 10**digits)


ITERTOOLS = {"izip": zip, "imap": map, "ifilter": filter, "izip_longest": itertools.zip_longest}
BUILTINS = {
    "range": lambda *bounds: list(range(*bounds)),
    "zip": lambda *sequences: list(zip(*sequences)),
    "cmp": lambda left, right: (left > right) - (left < right),
    "map": old_map,
    "filter": old_filter,
    "sorted": old_sorted,
    "round": old_round,
    "xrange": range,
    "long": int,
    "unicode": str,
    "basestring": str,
    "unichr": chr,
    "raw_input": input,
    "maxint": sys.maxsize,
}
# The type that had each method, and what the method did.
METHODS: dict[str, tuple[Any, Callable[..., Any]]] = {
    "keys": (dict, lambda table: list(table.keys())),
    "values": (dict, lambda table: list(table.values())),
    "items": (dict, lambda table: list(table.items())),
    "iterkeys": (dict, iter),
    "itervalues": (dict, lambda table: iter(table.values())),
    "iteritems": (dict, lambda table: iter(table.items())),
    "viewkeys": (dict, dict.keys),
    "viewvalues": (dict, dict.values),
    "viewitems": (dict, dict.items),
    "has_key": (dict, lambda table, key: key in table),
    "sort": (list, sort),
}


def method(owner: Any, name: str) -> Any:
    if name == "next":
        return getattr(owner, "next", None) or owner.__next__
    kind, function = METHODS[name]
    is_old = isinstance(owner, kind) and getattr(type(owner), name, None) is getattr(kind, name, None)
    return functools.partial(function, owner) if is_old else getattr(owner, name)


def call(function: str, *arguments: ast.expr) -> ast.expr:
    return ast.copy_location(ast.Call(ast.Name(function, ast.Load()), list(arguments), []), arguments[0])


def prepare(source: str, path: str, names: dict[str, Any]) -> ast.Module:
    """Parses the file, and adds to `names` what its code then needs."""
    try:
        module = ast.parse(source, path)
    except IndentationError:
        module = ast.parse(source.expandtabs(8), path)
    futures = [node for node in module.body if isinstance(node, ast.ImportFrom) and node.module == "__future__"]
    floors = not any(alias.name == "division" for future in futures for alias in future.names)
    for node in list(ast.walk(module)):
        if floors and isinstance(node, ast.BinOp) and isinstance(node.op, ast.Div):
            node.right = call("_gridfuzz_divisor", node.right)
        elif floors and isinstance(node, ast.AugAssign) and isinstance(node.op, ast.Div):
            node.value = call("_gridfuzz_divisor", node.value)
        elif isinstance(node, ast.Call) and isinstance(node.func, ast.Attribute):
            if node.func.attr in METHODS or node.func.attr == "next":
                node.func = call("_gridfuzz_method", node.func.value, ast.Constant(node.func.attr))
    names.update(BUILTINS, **ITERTOOLS, _gridfuzz_divisor=Divisor, _gridfuzz_method=method)
    vars(itertools).update(ITERTOOLS)
    vars(sys).update(maxint=sys.maxsize)
    sys.modules["Queue"] = queue
    if "Queue.Queue" in source:
        names["Queue"] = queue
    return ast.fix_missing_locations(module)
