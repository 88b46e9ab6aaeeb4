#!/usr/bin/python3
"""Cases a second of `upsolve check`, beside the usual shell loop, and the time to a first fault.

Arguments choose the parts to run: C++, Python, Java, packed, fault. By default, all.
"""

import json
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))
from measure import UPSOLVE, Command, compile_cpp, report, run_parts, time_once

PROGRAMS = Path(__file__).resolve().parent / "programs"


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
    cases, seconds = check(problem, program, reference, "passed", *options)
    return cases / seconds


def loop_rate(reference: Path, program: Command, cases: int = 60) -> float:
    loop: Command = ["bash", PROGRAMS / "loop.sh", str(cases), PROGRAMS / "generator.py", reference]
    return cases / time_once([*loop, *program]).wall


def variant(source: Path, name: str, old: str, new: str) -> Path:
    text = source.read_text()
    if old not in text:
        raise SystemExit(f"{source} has no {old}")
    path = Path.cwd() / name
    path.write_text(text.replace(old, new))
    return path


def single_cases(language: str, source: Path, targets: dict[str, float]) -> None:
    """`targets` are for all cores, by the bound on n."""
    here = Path.cwd()
    command: Command = ["/usr/bin/python3", source]
    if language == "C++":
        command = [compile_cpp(source, here)]
    if language == "Java":
        subprocess.run(["javac", "-d", here, source], check=True)
        command = ["java", "-cp", here, source.stem]
    loop = loop_rate(compile_cpp(PROGRAMS / "reference.cpp", here), command)
    ways: dict[str, list[str]] = {"all cores": [], "one job": ["--jobs", "1"]}
    # The loop tries n up to 10. With the real bounds, most of check's time goes to larger inputs.
    for bound, problem in (("10", "gaps_small.format"), ("200,000", "gaps.format")):
        for label, options in ways.items():
            rate = check_rate(problem, source, PROGRAMS / "reference.cpp", *options)
            report(f"{language}, n up to {bound}, {label}: against the loop", rate / loop, "x",
                   at_least=None if options else targets.get(bound),
                   detail=f"{rate:,.0f} cases a second against {loop:.0f}")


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


PARTS: dict[str, Callable[[], None]] = {
    "C++": lambda: single_cases("C++", PROGRAMS / "right.cpp", {"10": 45, "200,000": 20}),
    "Python": lambda: single_cases("Python", PROGRAMS / "right.py", {"10": 35, "200,000": 20}),
    "Java": lambda: single_cases("Java", PROGRAMS / "Right.java", {}),
    "packed": packed_cases,
    "fault": first_fault,
}


if __name__ == "__main__":
    run_parts(PARTS)
