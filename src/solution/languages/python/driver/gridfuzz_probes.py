"""What an instrumented copy of the solution calls. The report is described in judge/guided/report.rs.

Python 2.7 runs this file too.
"""

from __future__ import annotations

import builtins
import os
from collections import defaultdict

FAR = 1 << 30
MOST_EVENTS = 1500

table: defaultdict[int, int] = defaultdict(int)
events: list[str] = []
steps = variant = 0
step_limit = int(os.environ.get("GRIDFUZZ_STEPS", "0"))


class TooManySteps(BaseException):
    pass


def step(slot: int) -> bool:
    global steps
    table[slot] += 1
    steps += 1
    if steps > step_limit:
        raise TooManySteps
    return True


def compare(slot: int, left: object, right: object) -> bool:
    if type(left) is int and type(right) is int:
        if left < right:
            closeness = FAR - (right - left)
        else:
            slot += 1 if left == right else 2
            closeness = FAR - (left - right)
        if closeness > table[slot]:
            table[slot] = closeness
        elif not table[slot]:
            table[slot] = 1
    return True


def number(value: object) -> int:
    if isinstance(value, str) and len(value) == 1:
        return ord(value)
    return int(value) if isinstance(value, int) and abs(value) < FAR else -1


def cell(site: int, row: object, col: object, value: object) -> bool:
    if len(events) < MOST_EVENTS:
        events.append("%d %d %d %d" % (site, number(row), number(col), number(value)))
    return True


def choose(number: int, limit: int) -> None:
    global variant, step_limit
    variant, step_limit = number, limit


def within(first: int, last: int) -> bool:
    return first <= variant <= last


def take_report() -> str:
    global steps
    if not table:
        return ""
    report = " ".join(["%d %d" % pair for pair in table.items()]) + ";" + " ".join(events)
    table.clear()
    del events[:]
    steps = 0
    return report


vars(builtins).update(gridfuzz_step=step, gridfuzz_compare=compare, gridfuzz_cell=cell, gridfuzz_within=within)
