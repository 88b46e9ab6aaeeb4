#!/usr/bin/python3
"""Interactive cases a second, beside a shell loop over named pipes, and whether verdicts hold.

Arguments choose the parts to run: speed, verdicts. By default, both.
"""

import json
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))
from measure import ROOT, UPSOLVE, compile_cpp, report, run_parts, time_once

PROGRAMS = Path(__file__).resolve().parent / "programs"
PROBLEM = ROOT / "examples" / "planks"
REPEATS = 100

# The verdict of each program, and its smallest failing input.
EXPECTED: dict[str, tuple[str, str | None]] = {
    "right.cpp": ("passed", None),
    "wrong/last_plank.py": ("wrong-answer", "2\n2\n"),
    "wrong/one_by_one.py": ("wrong-answer", "12\n11\n"),
    "wrong/no_flush.c": ("idleness-limit", "2\n1\n"),
}


def check(program: str, *options: str) -> Any:
    with tempfile.TemporaryDirectory() as saved:
        done = subprocess.run([UPSOLVE, "check", PROBLEM, PROBLEM / program, "--json", "--save",
                               saved, *options], stdout=subprocess.PIPE, check=False)
    return json.loads(done.stdout)


def check_rate(*options: str) -> float:
    start = time.perf_counter()
    result = check("right.cpp", "--seed", "1", *options)
    if result.get("verdict") != "passed":
        raise SystemExit(f"the right program did not pass: {result}")
    return int(result["cases"]) / (time.perf_counter() - start)


def loop_rate(program: Path, *generator: Path, cases: int = 100) -> float:
    return cases / time_once(["bash", PROGRAMS / "loop.sh", str(cases), PROBLEM / "interactor.py",
                              program, *generator]).wall


def speed() -> None:
    program = compile_cpp(PROBLEM / "right.cpp", Path.cwd())
    check_rate("--cases", "50")  # Fills the cache.
    loops = {"with a Python generator": loop_rate(program, PROGRAMS / "generator.py"),
             "with no generator": loop_rate(program)}
    ways: dict[str, list[str]] = {"all cores": [], "one job": ["--jobs", "1"]}
    for way, options in ways.items():
        rate = check_rate(*options)
        for name, loop in loops.items():
            report(f"{way}: against a loop {name}", rate / loop, "x",
                   at_least=None if options else 10,
                   detail=f"{rate:,.0f} cases a second against {loop:.0f}")


def processes_in(folder: Path) -> int:
    count = 0
    for link in Path("/proc").glob("[0-9]*/cwd"):
        try:
            count += os.readlink(link).startswith(f"{folder}/")
        except OSError:
            pass  # It has ended, or is another user's.
    return count


def verdicts() -> None:
    # upsolve runs every program in a folder under TMPDIR.
    scratch = Path(tempfile.mkdtemp(dir=os.environ["XDG_CACHE_HOME"]))
    os.environ["TMPDIR"] = str(scratch)
    busy = [subprocess.Popen(["sh", "-c", "while :; do :; done"])
            for _ in os.sched_getaffinity(0)]
    left = 0
    try:
        for program, expected in EXPECTED.items():
            right = 0
            for seed in range(REPEATS):
                result = check(program, "--cases", "100", "--seed", str(seed))
                right += (result.get("verdict"), result.get("input")) == expected
                left += processes_in(scratch)
            report(f"{program}: right reports, with every core busy", right, at_least=REPEATS)
    finally:
        for process in busy:
            process.kill()
            process.wait()
    report("processes left", left, at_most=0)


PARTS: dict[str, Callable[[], None]] = {"speed": speed, "verdicts": verdicts}


if __name__ == "__main__":
    run_parts(PARTS)
