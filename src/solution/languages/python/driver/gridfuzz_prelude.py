"""The names that LeetCode imports for a solution. Python 2.7 runs this file too."""

from __future__ import annotations

import builtins
import importlib
import re
import sys
from typing import Any, Callable

# Where two export one name, the later wins.
STAR_MODULES = "typing sys io json datetime string re collections heapq bisect copy math random".split()
STAR_MODULES += "itertools functools operator queue enum".split()
PLAIN_MODULES = ["os", "time", "array"]
if sys.version.startswith("2"):
    STAR_MODULES = [name for name in STAR_MODULES if name not in ("typing", "queue", "enum")] + ["Queue"]

# These are slow to import or may be absent, so each waits for a file that names one of its members.
ON_DEMAND = {
    "statistics": "mean fmean geometric_mean harmonic_mean median median_low median_high median_grouped mode"
    " multimode quantiles pstdev pvariance stdev variance NormalDist StatisticsError",
    "dataclasses": "dataclass field fields asdict astuple replace make_dataclass is_dataclass InitVar",
    "sortedcontainers": "SortedList SortedKeyList SortedListWithKey SortedDict SortedSet",
}


def prelude(source: str, stand_in: Callable[[BaseException], Any]) -> dict[str, Any]:
    names: dict[str, Any] = {}
    for name in STAR_MODULES:
        module = importlib.import_module(name)
        public = getattr(module, "__all__", None) or [key for key in vars(module) if not key.startswith("_")]
        names.update({key: getattr(module, key) for key in public if not hasattr(builtins, key)})
    names.update({name: importlib.import_module(name) for name in STAR_MODULES + PLAIN_MODULES})
    words = set(re.findall(r"\w+", source))
    for name, members in ON_DEMAND.items():
        for key in words.intersection([name] + members.split()):
            try:
                module = importlib.import_module(name)
                names[key] = getattr(module, key, module)
            except ImportError as error:
                names[key] = stand_in(error)
    # LeetCode binds these names to the modules, but files that lean on a lost import mean the functions.
    for key in words.intersection(["copy", "bisect", "array", "random"]):
        if not re.search(r"(?<![\w.])%s\." % key, source) and re.search(r"(?<![\w.])%s\(" % key, source):
            names[key] = getattr(names[key], key)
    return names
