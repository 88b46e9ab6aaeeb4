#!/usr/bin/python3
"""`solve`, validation included, beside plain contest solutions; and start-up beside an empty program."""

import statistics
import sys
import tempfile
from collections.abc import Sequence
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from measure import UPSOLVE, Command, compile_cpp, output_of, peak_megabytes, report, time_once
from workloads import FULL_SIZE, WORKLOADS, Workload

PROGRAMS = Path(__file__).resolve().parent / "programs"


def medians(runs: Sequence[tuple[Command, Path | None]], rounds: int) -> list[float]:
    """The commands take turns, so that a slow spell of the machine hits all alike."""
    times = [[time_once(command, stdin).wall for command, stdin in runs] for _ in range(rounds)]
    return [statistics.median(column) for column in zip(*times)]


def rival(problem: str, folder: Path) -> Path:
    if problem == "cf-1672f1":  # Faster than the one that `show --code` prints.
        return compile_cpp(PROGRAMS / "shuffling.cpp", folder)
    source = folder / f"{problem}.cpp"
    source.write_text(output_of([UPSOLVE, "show", problem, "--code"]))
    return compile_cpp(source, folder)


def compare(workload: Workload, program: Path, folder: Path) -> None:
    tiny, full, tenfold = (folder / name for name in ("tiny", "full", "tenfold"))
    for path, size in ((tiny, 20), (full, FULL_SIZE), (tenfold, 10 * FULL_SIZE)):
        path.write_text(workload.make(size))
    solve: Command = [UPSOLVE, "solve", workload.problem]
    (folder / "out").write_text(output_of([program], full))
    output_of([UPSOLVE, "judge", workload.problem, full, folder / "out"])

    our_start, ours, their_start, theirs, large = medians(
        [(solve, tiny), (solve, full), ([program], tiny), ([program], full),
         ([*solve, "--no-limits"], tenfold)], 61)
    ours, theirs, large = ours - our_start, theirs - their_start, large - our_start
    print(f"{workload.problem}, {workload.shape}")
    report("  time over the contest solution's", ours / theirs, "x", at_most=1,
           detail=f"{ours * 1e3:.2f} ms and {theirs * 1e3:.2f} ms")
    report("  ten times the size", large / ours, "x", at_most=13)
    report("  peak memory", peak_megabytes(solve, full), "MB", at_most=32)


def main() -> None:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        empty = compile_cpp(PROGRAMS / "empty.cpp", folder)
        ours, theirs = medians([([UPSOLVE, "solve", "boj-9655", "--text", "5"], None), ([empty], None)], 501)
        report("a whole small solve, less an empty C++ program", (ours - theirs) * 1e3, "ms", at_most=1,
               detail=f"{ours * 1e3:.2f} ms and {theirs * 1e3:.2f} ms")
        rivals = {problem: rival(problem, folder) for problem in {w.problem for w in WORKLOADS}}
        for workload in WORKLOADS:
            compare(workload, rivals[workload.problem], folder)


if __name__ == "__main__":
    main()
