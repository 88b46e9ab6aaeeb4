"""What the benchmarks share: building, timing, and printing a ratio beside its target."""

import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
BUILD = ROOT / "build"
UPSOLVE = BUILD / "upsolve"

Command = Sequence[str | Path]


@dataclass(frozen=True)
class Timing:
    wall: float
    cpu: float


def time_once(command: Command, stdin: Path | None = None, exit_code: int = 0) -> Timing:
    """Runs a command with its output discarded. Any other exit code stops the benchmark."""
    words = [str(word) for word in command]
    actions = [
        (os.POSIX_SPAWN_OPEN, 0, str(stdin or os.devnull), os.O_RDONLY, 0),
        (os.POSIX_SPAWN_OPEN, 1, os.devnull, os.O_WRONLY, 0),
    ]
    start = time.perf_counter()
    _, status, usage = os.wait4(os.posix_spawnp(words[0], words, os.environ, file_actions=actions), 0)
    wall = time.perf_counter() - start
    if os.waitstatus_to_exitcode(status) != exit_code:
        raise SystemExit(f"{' '.join(words)} ended with {os.waitstatus_to_exitcode(status)}")
    return Timing(wall, usage.ru_utime + usage.ru_stime)


def best_seconds(command: Command, stdin: Path | None = None, runs: int = 5) -> float:
    """The least wall time of several runs: noise only ever adds."""
    return min(time_once(command, stdin).wall for _ in range(runs))


def peak_megabytes(command: Command, stdin: Path | None = None) -> float:
    """Measured by GNU time, because a child of Python inherits Python's own peak."""
    with open(stdin or os.devnull, "rb") as source:
        done = subprocess.run(["/usr/bin/time", "-f", "%M", *command], stdin=source, check=True,
                              stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, text=True)
    return int(done.stderr.split()[-1]) / 1024


def output_of(command: Command, stdin: Path | None = None) -> str:
    with open(stdin or os.devnull, "rb") as source:
        return subprocess.run(command, stdin=source, check=True, stdout=subprocess.PIPE,
                              text=True).stdout


def compile_cpp(source: Path, folder: Path) -> Path:
    """Compiles as a judge would."""
    program = folder / source.stem
    subprocess.run(["g++", "-O2", "-std=c++20", "-o", program, source], check=True)
    return program


def report(label: str, value: float, unit: str = "", *, at_least: float | None = None,
           at_most: float | None = None, detail: str = "") -> None:
    """Prints one figure, and whether it meets its target."""
    target = ""
    if at_least is not None:
        target = f"{'met' if value >= at_least else 'MISSED'}: at least {at_least:,g}"
    if at_most is not None:
        target = f"{'met' if value <= at_most else 'MISSED'}: at most {at_most:,g}"
    figure = f"{value:,.0f}" if abs(value) >= 100 else f"{value:.2f}"
    print(f"{label:<58}{figure:>10} {unit:<4}{target:<26}{detail}".rstrip(), flush=True)


def run_parts(parts: Mapping[str, Callable[[], None]]) -> None:
    """Runs the parts that the command line names, or all, on tmpfs and with an empty cache."""
    # The same Python on both sides, whatever wrapper comes first on the user's path.
    os.environ["PATH"] = "/usr/bin:" + os.environ["PATH"]
    with tempfile.TemporaryDirectory(dir="/dev/shm") as folder, \
            tempfile.TemporaryDirectory() as home:
        os.environ.update(XDG_CACHE_HOME=home, XDG_CONFIG_HOME=home)
        os.chdir(folder)
        for name in sys.argv[1:] or parts:
            parts[name]()
