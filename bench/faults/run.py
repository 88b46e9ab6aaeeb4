#!/usr/bin/python3
"""How often `check` catches a faulty program, and how well failures are shrunk.

    run.py [--seed S] [--skip-right] [NAME...]

Each file under programs/ is a problem: its format and smallest failing input in a comment, and a
program that is faulty or right as FAULTY is 1 or 0. The right one is the reference. The search and
the shrinker were tuned on programs/tuning; programs/fresh was written afterwards.
"""

import argparse
import json
import statistics
import subprocess
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path
from typing import Any

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))
from measure import UPSOLVE, compile_cpp, report  # noqa: E402

PROGRAMS = Path(__file__).resolve().parent / "programs"


@dataclass(frozen=True)
class Outcome:
    caught: bool
    fewest_from_search: bool
    fewest_from_large: bool | None  # None if no large input fails.
    runs: list[int]
    blamed: bool


def tokens(text: str) -> int:
    """A number is one token, and a string counts its characters."""
    return sum(1 if word.lstrip("-").isdigit() else len(word) for word in text.split())


class Problem:
    def __init__(self, source: Path, folder: Path, seed: int) -> None:
        text = source.read_text()
        self.name, self.folder, self.seed = source.stem, folder, seed
        self.smallest = self.comments(text, "smallest")[0].replace(" / ", "\n") + "\n"
        (folder / "a.format").write_text("\n".join(self.comments(text, "format")) + "\n")
        for name, faulty in (("wrong", 1), ("right", 0)):
            prelude = (PROGRAMS / "prelude.h").read_text()
            (folder / f"{name}.cpp").write_text(f"#define FAULTY {faulty}\n{prelude}{text}")
            compile_cpp(folder / f"{name}.cpp", folder)

    @staticmethod
    def comments(text: str, key: str) -> list[str]:
        prefix = f"// {key}: "
        return [line[len(prefix):] for line in text.splitlines() if line.startswith(prefix)]

    def upsolve(self, command: str, *words: str) -> dict[str, Any]:
        # A folder of its own, so that no run starts from an earlier one's saved failure.
        with tempfile.TemporaryDirectory(dir=self.folder) as saved:
            done = subprocess.run(
                [UPSOLVE, command, "a.format", *words, "--ref", "./right", "--json", "--seed",
                 str(self.seed), "--save", saved],
                cwd=self.folder, stdout=subprocess.PIPE, text=True, check=False)
        result: dict[str, Any] = json.loads(done.stdout)
        if done.returncode > 1:
            raise SystemExit(f"{self.name}: {result}")
        return result

    def fails(self, text: str) -> bool:
        wrong, right = (subprocess.run([self.folder / name], input=text, capture_output=True,
                                       text=True, check=False) for name in ("wrong", "right"))
        return (wrong.returncode, wrong.stdout) != (right.returncode, right.stdout)

    def large_failure(self) -> Path | None:
        """A generated input of size 100, and of at least 80 tokens, that fails."""
        subprocess.run([UPSOLVE, "gen", "a.format", "--size", "100", "--seed", str(self.seed),
                        "--count", "3000", "--out", "large"],
                       cwd=self.folder, check=True, capture_output=True)
        for number in range(1, 3001):
            path = self.folder / "large" / f"{number}.in"
            if tokens(path.read_text()) >= 80 and self.fails(path.read_text()):
                return path
        return None

    def is_fewest(self, result: dict[str, Any]) -> bool:
        if "input" not in result:
            return False
        if tokens(result["input"]) < tokens(self.smallest):
            raise SystemExit(f"{self.name}: smaller than its smallest: {result['input']!r}")
        return tokens(result["input"]) == tokens(self.smallest)

    def measure(self, check_right: bool) -> Outcome:
        if not self.fails(self.smallest):
            raise SystemExit(f"{self.name}: its smallest input does not fail")
        found = self.upsolve("check", "wrong.cpp")
        large = self.large_failure()
        shrunk = self.upsolve("shrink", "wrong.cpp", str(large)) if large else {}
        blamed = check_right and self.upsolve("check", "right.cpp")["verdict"] != "passed"
        sizes = [f"{tokens(result['input'])} in {result['shrink_runs']} runs" if "input" in result
                 else "none" for result in (found, shrunk)]
        print(f"  {self.name:<28}smallest {tokens(self.smallest):<4}search {sizes[0]:<18}"
              f"large {sizes[1]:<18}{'BLAMED' if blamed else ''}".rstrip(), flush=True)
        return Outcome(found["verdict"] != "passed", self.is_fewest(found),
                       self.is_fewest(shrunk) if large else None,
                       [result["shrink_runs"] for result in (shrunk,) if result], blamed)


def summarise(name: str, outcomes: list[Outcome], check_right: bool) -> None:
    def share(label: str, hits: list[bool], target: int) -> None:
        if hits:
            report(f"{name}: {label}", 100 * sum(hits) / len(hits), "%", at_least=target,
                   detail=f"{sum(hits)} of {len(hits)}")

    share("caught", [outcome.caught for outcome in outcomes], 95)
    share("fewest tokens, from the search", [outcome.fewest_from_search for outcome in outcomes], 90)
    share("fewest tokens, from size 100", [outcome.fewest_from_large for outcome in outcomes
                                           if outcome.fewest_from_large is not None], 90)
    runs = [count for outcome in outcomes for count in outcome.runs]
    if runs:
        report(f"{name}: median runs to shrink from size 100", statistics.median(runs), at_most=300)
    if check_right:
        report(f"{name}: right programs blamed", sum(outcome.blamed for outcome in outcomes), at_most=0)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--skip-right", action="store_true", help="saves ten seconds a program")
    parser.add_argument("names", nargs="*", help="only the programs whose path holds one of these")
    options = parser.parse_args()
    for group in ("tuning", "fresh"):
        outcomes = []
        for source in sorted((PROGRAMS / group).glob("*.cpp")):
            if options.names and not any(name in f"{group}/{source.stem}" for name in options.names):
                continue
            with tempfile.TemporaryDirectory() as folder:
                outcomes.append(Problem(source, Path(folder), options.seed).measure(not options.skip_right))
        if outcomes:
            summarise(group, outcomes, not options.skip_right)


if __name__ == "__main__":
    main()
