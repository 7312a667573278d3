"""Measures `check --explain` on a folder of wrong solutions, whose `faults.tsv` has their faulty lines.

Each patch is applied with `patch`, tried with `git apply`, and then held to a longer check on another seed.
The time is what `--explain` adds to the processor time of a check.
"""

import argparse
import csv
import json
import os
import shutil
import statistics
import subprocess
import tempfile
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path
from typing import Any

LONGER_CHECK = ["--seed", "20261231", "--budget", "4s"]


@dataclass
class Result:
    file: str
    kind: str
    is_located: bool
    patch: str | None
    holds: bool
    seconds: float


def check(gridfuzz: str, folder: Path, arguments: list[str], cache: Path) -> tuple[dict[str, Any], float]:
    """The result, and the processor time of the whole command with all that it started."""
    command, environment = [gridfuzz, "check", "--json", *arguments], {**os.environ, "GRIDFUZZ_CACHE": str(cache)}
    with subprocess.Popen(command, cwd=folder, env=environment, stdout=subprocess.PIPE) as process:
        assert process.stdout
        report = json.load(process.stdout)
        usage = os.wait4(process.pid, 0)[2]
        process.returncode = 0
    return report["results"][0], usage.ru_utime + usage.ru_stime


def measure(gridfuzz: str, caches: Path, source: Path, fault: dict[str, str], confirms: bool) -> Result:
    with tempfile.TemporaryDirectory() as scratch:
        folder, arguments = Path(scratch), [source.name, "--problem", fault["problem"]]
        shutil.copy(source, folder)
        # Each has a cache of its own, so that neither is spared a build by the other.
        result, seconds = check(gridfuzz, folder, [*arguments, "--explain"], caches / "explained")
        seconds -= check(gridfuzz, folder, arguments, caches / "plain")[1]
        explanation = result["explanation"] or {"lines": [], "patch": None}
        lines, patch, holds = explanation["lines"], explanation["patch"], True
        if patch and confirms:
            for tool in ["git", "apply", "--check"], ["patch", "--silent", "--fuzz=0", "-p0"]:
                subprocess.run(tool, cwd=folder, input=patch.encode(), check=True)
            holds = check(gridfuzz, folder, [*arguments, *LONGER_CHECK], caches / "plain")[0]["verdict"] == "pass"
    is_located = bool(lines) and str(lines[0]["line"]) in fault["lines"].split(",")
    found = "none" if patch is None else "yes" if holds else "fails a longer check"
    first = lines[0]["line"] if lines else "none"
    print(f"{source.name:20} {fault['kind']:7} {seconds:5.1f} s  line {first} of {fault['lines']}; patch: {found}")
    return Result(source.name, fault["kind"], is_located, patch, holds, seconds)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("only", nargs="*", help="the starts of the names of the files to take")
    parser.add_argument("--gridfuzz", default="target/release/gridfuzz")
    parser.add_argument("--jobs", type=int, default=1)
    parser.add_argument("--quick", action="store_true", help="do not apply and check the patches")
    parser.add_argument("--patches", type=Path, help="write all the patches to this file")
    options = parser.parse_intermixed_args()
    with (options.folder / "faults.tsv").open(encoding="utf-8") as table:
        rows = csv.DictReader(table, delimiter="\t", quoting=csv.QUOTE_NONE)
        faults = [row for row in rows if row["file"].startswith(tuple(options.only) or "")]
    gridfuzz = str(Path(options.gridfuzz).resolve())
    with tempfile.TemporaryDirectory() as caches, ThreadPoolExecutor(options.jobs) as pool:
        running = [
            pool.submit(measure, gridfuzz, Path(caches), options.folder / fault["file"], fault, not options.quick)
            for fault in faults
        ]
        results = [job.result() for job in running]
    if options.patches:
        options.patches.write_text("".join(result.patch or "" for result in results), encoding="utf-8")

    for kind in [*sorted({result.kind for result in results}), "all"]:
        own = [result for result in results if kind in (result.kind, "all")]
        located, patched = sum(it.is_located for it in own), sum(it.patch is not None for it in own)
        print(f"{kind:7} of {len(own):2}: the first line is faulty in {located}, and {patched} are patched")
    if not options.quick:
        print(f"patches that fail a longer check: {sum(not result.holds for result in results)}")
    for suffix in sorted({Path(result.file).suffix for result in results}):
        times = [result.seconds for result in results if result.file.endswith(suffix)]
        print(f"{suffix:5} of {len(times):2}: median {statistics.median(times):.1f} s, most {max(times):.1f} s")


if __name__ == "__main__":
    main()
