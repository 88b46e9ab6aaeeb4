#!/usr/bin/python3
"""Time and memory of each command at the usual full size, and at ten times that."""

import sys
import tempfile
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from measure import UPSOLVE, Command, best_seconds, output_of, peak_megabytes
from workloads import FULL_SIZE, arrays, values


def commands(size: int, folder: Path) -> dict[str, tuple[Command, Path | None]]:
    array, answer, tree, heaps = (folder / f"{size}{end}" for end in (".in", ".out", ".format", ".heaps"))
    array.write_text(arrays([values(size, size)]))
    answer.write_text(output_of([UPSOLVE, "solve", "cf-1672f1", array, "--no-limits"]))
    tree.write_text(f"n in {size}..{size}\nn-1 lines: u v in 1..n, w in 1..1e9; tree\n")
    generate: Command = [UPSOLVE, "gen", tree, "--size", "max", "--seed", "1"]
    edges = folder / f"{size}.edges"
    edges.write_text(output_of(generate))
    heaps.write_text(" ".join(map(str, values(size, 10**9))))
    return {
        "solve cf-1672f1": ([UPSOLVE, "solve", "cf-1672f1", array, "--no-limits"], None),
        "judge cf-1672f1": ([UPSOLVE, "judge", "cf-1672f1", array, answer, "--no-limits"], None),
        "validate, an array": ([UPSOLVE, "validate", "cf-1672f1", array, "--no-limits"], None),
        "validate, a tree": ([UPSOLVE, "validate", tree, edges], None),
        "gen, a tree": (generate, None),
        "game kayles, that many heaps": ([UPSOLVE, "game", "kayles", "-"], heaps),
        "game 'take 1,3,4' --table": ([UPSOLVE, "game", "take 1,3,4", "--table", str(size)], None),
    }


def main() -> None:
    with tempfile.TemporaryDirectory() as name:
        usual, tenfold = (commands(size, Path(name)) for size in (FULL_SIZE, 10 * FULL_SIZE))
        print(f"{'':<32}{'200,000':>20}{'2,000,000':>20}{'time':>8}{'memory':>8}")
        for label in usual:
            seconds = [best_seconds(*runs[label], runs=7) for runs in (usual, tenfold)]
            peaks = [peak_megabytes(*runs[label]) for runs in (usual, tenfold)]
            cells = "".join(f"{time * 1e3:>9.1f} ms{peak:>5.0f} MB" for time, peak in zip(seconds, peaks))
            print(f"{label:<32}{cells}{seconds[1] / seconds[0]:>7.1f}x{peaks[1] / peaks[0]:>7.1f}x")


if __name__ == "__main__":
    main()
