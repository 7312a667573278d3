"""Answers the harness's requests. The protocol is described in worker/frames.rs.

Python 2.7 runs this file too.
"""

from __future__ import annotations

import json
import os
import struct
import sys
from itertools import islice
from typing import Any, Callable, Iterator, Sequence

from gridfuzz_columns import Column, Malformed, Type, plain
from gridfuzz_probes import choose, take_report

FINE, MALFORMED, THROWN, OUT_OF_MEMORY, NOT_FOUND, SYNTAX_ERROR, PROBES, ENDED = range(8)
MAX_TEXT_BYTES = 1 << 20
# In a code object's flags.
TAKES_ANY_NUMBER = 4

SOURCE, TYPES, CLASS_PATH, ENTRY = sys.argv[1:]
PARAMETERS = [Type(name) for name in TYPES.split(":")[0].split(",")]
IS_IN_PLACE = TYPES.endswith(":in-place")
ANSWER = PARAMETERS[0] if IS_IN_PLACE else Type(TYPES.split(":")[1])

REQUESTS = os.fdopen(3, "rb")
REPLIES = os.fdopen(4, "wb")
STREAMS = (sys.stdout, sys.stderr)


def reply(status: int = FINE, text: str = "", done: int = 0, sections: Sequence[bytes] = ()) -> None:
    report = take_report()
    if report:
        reply(PROBES, report)
    for stream in STREAMS:
        if not stream.closed:
            stream.flush()
    encoded = (text if isinstance(text, bytes) else text.encode("utf-8", "replace"))[:MAX_TEXT_BYTES]
    column = b"".join([struct.pack("<i", len(section) // 4) + section for section in sections])
    REPLIES.write(struct.pack("<4i", done, status, len(column) // 4, len(encoded)) + column + encoded)
    REPLIES.flush()


def read_sections() -> Iterator[bytes]:
    while True:
        yield REQUESTS.read(4 * struct.unpack("<i", REQUESTS.read(4))[0])


def takes_no_receiver(function: Any) -> bool:
    code = getattr(function, "__code__", None)
    return code is not None and code.co_argcount == len(PARAMETERS) and not code.co_flags & TAKES_ANY_NUMBER


def as_json(answer: Any) -> str:
    def stand_in(value: Any) -> Any:
        return plain(value) if hasattr(value, "tolist") else "<%s>" % type(value).__name__

    try:
        return json.dumps(answer, default=stand_in)
    except (TypeError, ValueError):
        return json.dumps(repr(answer))


def serve_batch(create: Callable[[], Any], describe: Callable[[BaseException], tuple[int, str]]) -> None:
    sections, answers = read_sections(), Column(ANSWER)
    batch = zip(*[parameter.read(sections) for parameter in PARAMETERS])
    entry, add, is_in_place = ENTRY, answers.add, IS_IN_PLACE
    status, text, done = FINE, "", 0
    try:
        for arguments in batch:
            returned = getattr(create(), entry)(*arguments)
            add(arguments[0] if is_in_place else returned)
            done += 1
    except Malformed as error:
        status, text = MALFORMED, as_json(error.args[0])
    except BaseException as error:
        status, text = describe(error)
    written = answers.sections()
    if written is None:
        sound = []
        for answer in islice(answers.values(), done):
            if Column(ANSWER, [answer]).sections() is None:
                status, text = MALFORMED, as_json(answer)
                break
            sound.append(answer)
        done, written = len(sound), Column(ANSWER, sound).sections()
    reply(status, text, done, written or ())


def serve(create: Callable[[], Any], describe: Callable[[BaseException], tuple[int, str]]) -> None:
    """Says that the solution is loaded, and then calls its entry on a fresh object from `create` for each case."""
    reply()
    for header in iter(lambda: REQUESTS.read(8), b""):
        if struct.unpack("<2i", header)[0]:
            serve_batch(create, describe)
        else:
            choose(*struct.unpack("<2i", REQUESTS.read(8)))
