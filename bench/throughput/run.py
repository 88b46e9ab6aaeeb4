#!/usr/bin/python3
"""Cases a second of `upsolve check`, beside the usual shell loop, and the time to a first fault."""

import json
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))
from measure import UPSOLVE, Command, compile_cpp, report, time_once

PROGRAMS = Path(__file__).resolve().parent / "programs"
BUDGET_SECONDS = 3


def check(problem: str, program: Path, reference: Path, verdict: str,
          *options: str) -> tuple[int, float]:
    """The cases tried, and the wall time of the whole command."""
    with tempfile.TemporaryDirectory() as saved:
        start = time.perf_counter()
        done = subprocess.run([UPSOLVE, "check", PROGRAMS / problem, program, "--ref", reference,
                               "--json", "--seed", "1", "--save", saved, *options],
                              stdout=subprocess.PIPE, check=False)
        seconds = time.perf_counter() - start
    result = json.loads(done.stdout)
    if result.get("verdict") != verdict:
        raise SystemExit(f"{program.name}: expected {verdict}, got {result}")
    return result["cases"], seconds


def check_rate(problem: str, program: Path, reference: Path, *options: str) -> float:
    check(problem, program, reference, "passed", "--cases", "50")  # Fills the cache.
    cases, seconds = check(problem, program, reference, "passed", "--budget", str(BUDGET_SECONDS),
                           *options)
    return cases / seconds


def loop_rate(reference: Path, program: Command, cases: int) -> float:
    loop: Command = ["bash", PROGRAMS / "loop.sh", str(cases), PROGRAMS / "generator.py", reference]
    return cases / time_once([*loop, *program]).wall


def variant(source: Path, name: str, old: str, new: str) -> Path:
    text = source.read_text()
    if old not in text:
        raise SystemExit(f"{source} has no {old}")
    path = Path.cwd() / name
    path.write_text(text.replace(old, new))
    return path


def single_cases() -> None:
    here = Path.cwd()
    reference = compile_cpp(PROGRAMS / "reference.cpp", here)
    subprocess.run(["javac", "-d", here, PROGRAMS / "Right.java"], check=True)
    usual: list[tuple[str, str, Command, int, float | None]] = [
        ("C++", "right.cpp", [compile_cpp(PROGRAMS / "right.cpp", here)], 100, 20),
        ("Python", "right.py", ["/usr/bin/python3", PROGRAMS / "right.py"], 60, 20),
        ("Java", "Right.java", ["java", "-cp", here, "Right"], 30, None),
    ]
    for language, name, command, cases, target in usual:
        loop = loop_rate(reference, command, cases)
        for label, options in ((f"{os.cpu_count()} jobs", []), ("one job", ["--jobs", "1"])):
            rate = check_rate("gaps.format", PROGRAMS / name, PROGRAMS / "reference.cpp", *options)
            report(f"{language}, {label}: cases a second against the loop's", rate / loop, "x",
                   at_least=None if options else target, detail=f"{rate:,.0f} against {loop:.0f}")


def packed_cases() -> None:
    program = variant(PROGRAMS / "right.cpp", "tests.cpp", "int n;", "int n;\n  cin >> n;")
    reference = variant(PROGRAMS / "reference.cpp", "tests_reference.cpp", "int n;",
                        'int n;\n  scanf("%d", &n);')
    report("C++, a `tests` format: cases a second",
           check_rate("gaps_tests.format", program, reference), at_least=100_000)


def first_fault() -> None:
    for language, wrong in (
        ("C++", variant(PROGRAMS / "right.cpp", "wrong.cpp", "int i = 1;", "int i = 2;")),
        ("Python", variant(PROGRAMS / "right.py", "wrong.py", "sorted(", "list(")),
    ):
        times = [check("gaps.format", wrong, PROGRAMS / "reference.cpp", "wrong-answer")[1]
                 for _ in range(6)]
        report(f"{language}: a shallow fault found, shrunk and shown", sorted(times[1:])[2], "s",
               at_most=0.5, detail=f"{times[0]:.2f} s before it is cached")


def main() -> None:
    # The same Python on both sides, whatever wrapper comes first on the user's path.
    os.environ["PATH"] = "/usr/bin:" + os.environ["PATH"]
    with tempfile.TemporaryDirectory(dir="/dev/shm") as folder, \
            tempfile.TemporaryDirectory() as home:
        os.environ.update(XDG_CACHE_HOME=home, XDG_CONFIG_HOME=home)
        os.chdir(folder)
        single_cases()
        packed_cases()
        first_fault()


if __name__ == "__main__":
    main()
