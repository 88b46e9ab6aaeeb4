#!/usr/bin/python3
"""How many real wrong programs upsolve catches with its default options, and how far it shrinks.

Each trial makes a folder from the statement with `upsolve new`, and checks the wrong program against
a right one. A pair counts only if both programs pass the samples. The programs run with your rights:
--list names them, so that you can read them first.
"""

import argparse
import json
import shlex
import shutil
import subprocess
import sys
import time
from collections import Counter
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

sys.path[:0] = [str(Path(__file__).resolve().parent.parent)]
from measure import UPSOLVE
from wrong_programs.pairs import Pair, atcoder_pairs, baekjoon_pairs, codeforces_pairs, in_random_order

LONGER = 10  # How many times as long the search for a smaller input is.
LEFT_OUT = "left out: a program fails the samples"
CAUGHT = "caught"
IN_DOUBT = "shown as undecided, since the format is a draft"


@dataclass
class Result:
    outcome: str
    verdict: str = ""
    seconds: float = 0
    tokens: int = 0
    is_smallest: bool = False  # Every simpler input was tried.
    fewest_tokens: int | None = None  # In the longer search.


class Trial:
    def __init__(self, pair: Pair, options: argparse.Namespace) -> None:
        self.pair = pair
        self.options = options
        self.folder: Path = options.out / pair.name
        self.wrong = self.folder / "programs" / f"wrong{pair.wrong.suffix}"
        self.right = self.folder / "programs" / f"right{pair.right.suffix}"

    def upsolve(self, *words: str | Path) -> dict[str, Any]:
        done = subprocess.run([self.options.upsolve, *words, "--lang", "en", "--json"], check=False,
                              stdin=subprocess.DEVNULL, capture_output=True, cwd=self.options.out)
        answer: dict[str, Any] = json.loads(done.stdout)
        return answer | {"exit": done.returncode}

    def argument(self, program: Path) -> str:
        # Most Python programs on AtCoder are sent as PyPy, and would be too slow without it.
        sources = self.wrong.read_bytes() + self.right.read_bytes()
        pypy = self.pair.judge == "atcoder" and program.suffix == ".py" and b"numpy" not in sources
        return shlex.join(["pypy3", str(program)]) if pypy else str(program)

    def judge(self, command: str, program: Path, *more: str | Path) -> dict[str, Any]:
        checker = self.folder / "checker.py"
        if checker.exists():
            more = (*more, "--checker", checker)
        return self.upsolve(command, self.folder, self.argument(program), *more,
                            "--judge", self.pair.judge)

    def search(self, seed: int, *more: str) -> dict[str, Any]:
        failures = self.folder / "programs" / f"failures-{seed}"
        return self.judge("check", self.wrong, "--ref", self.argument(self.right), "--seed", str(seed),
                          "--save", failures, *more)

    def prepare(self) -> None:
        shutil.rmtree(self.folder, ignore_errors=True)
        self.upsolve("new", self.folder, self.pair.statement)
        self.wrong.parent.mkdir(parents=True)
        shutil.copyfile(self.pair.wrong, self.wrong)
        shutil.copyfile(self.pair.right, self.right)
        if self.options.formats and (given := self.options.formats / self.pair.name).is_dir():
            shutil.copytree(given, self.folder, dirs_exist_ok=True)

    def run(self) -> Result:
        self.prepare()
        for program in (self.wrong, self.right):
            tested = self.judge("test", program, "--no-sanitize")
            if tested["exit"] == 1:
                return Result(LEFT_OUT, tested["verdict"])
        start = time.perf_counter()
        found = self.search(self.options.seed)
        (self.folder / "programs" / "report.json").write_text(json.dumps(found), encoding="utf-8")
        result = Result("missed", found.get("verdict", "error"), time.perf_counter() - start)
        if found["exit"] != 1 and "verdict_if_legal" not in found:
            return result
        if not found.get("saved") or self.judge("test", self.right, found["saved"], "--no-sanitize")["exit"] == 1:
            result.outcome = "missed: the right program fails that input too"
        else:
            result.outcome = CAUGHT if found["exit"] == 1 else IN_DOUBT
        result.tokens = len(found.get("input", "").split())
        result.is_smallest = found.get("smallest", False)
        return result

    def fewest_tokens(self, result: Result) -> int:
        """Searches and shrinks again, with other seeds, for LONGER times as long in all."""
        fewest, seed = result.tokens, self.options.seed
        deadline = time.perf_counter() + LONGER * result.seconds
        while not result.is_smallest and (left := deadline - time.perf_counter()) > 0:
            seed += 1
            found = self.search(seed, "--budget", f"{left:.1f}")
            if found.get("verdict") == result.verdict:
                fewest = min(fewest, len(found["input"].split()))
        return fewest


def result_of(pair: Pair, options: argparse.Namespace) -> Result:
    trial = Trial(pair, options)
    stored = options.out / f"{pair.name}.json"
    result = Result(**json.loads(stored.read_text(encoding="utf-8"))) if stored.exists() else trial.run()
    # An input that is only too slow is not shrunk.
    is_shrunk = result.outcome == CAUGHT and result.verdict != "time-limit"
    if options.longer and is_shrunk and result.fewest_tokens is None:
        result.fewest_tokens = trial.fewest_tokens(result)
    stored.write_text(json.dumps(asdict(result)) + "\n", encoding="utf-8")
    print(f"{pair.name}: {result.outcome} ({result.verdict}, {result.seconds:.1f} s)", file=sys.stderr)
    return result


def measure(judge: str, pairs: list[Pair], options: argparse.Namespace) -> None:
    results: list[Result] = []
    for pair in pairs:
        if sum(result.outcome != LEFT_OUT for result in results) == options.count:
            break
        results.append(result_of(pair, options))
    print(judge)
    for outcome, count in Counter(result.outcome for result in results).most_common():
        print(f"  {count:>4}  {outcome}")
    if searched := [result for result in results if result.fewest_tokens is not None]:
        kept = sum(result.fewest_tokens == result.tokens for result in searched)
        print(f"  {kept:>4}  of {len(searched)}: a longer search finds no input with fewer tokens")


def parse_options() -> argparse.Namespace:
    def path(text: str) -> Path:
        return Path(text).resolve()

    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--atcoder", type=path, nargs=2, metavar=("CONDEFECTS", "ATCODER_PROBLEMS"))
    parser.add_argument("--codeforces", type=path, nargs=2, metavar=("CODEFLAWS", "CODEFORCES_PROBLEMS"))
    parser.add_argument("--boj", type=path, nargs="+", metavar="ARCHIVE", default=[],
                        help="folders with solved/ and submissions/")
    parser.add_argument("--formats", type=path, metavar="FOLDER",
                        help="files to add to a problem's folder: FOLDER/boj-1000/problem.format, and "
                             "checker.py beside it if many outputs are right")
    parser.add_argument("--out", type=path, required=True, metavar="FOLDER",
                        help="for the results. A trial with a result here is not run again")
    parser.add_argument("--upsolve", type=path, default=UPSOLVE, metavar="FILE")
    parser.add_argument("--count", type=int, default=67, help="pairs for each judge")
    parser.add_argument("--seed", type=int, default=1, help="for the draw and for each search")
    parser.add_argument("--odd", action="store_true", help="draw odd problems, which no tuning has seen")
    parser.add_argument("--longer", action="store_true", help="also search for smaller failing inputs")
    parser.add_argument("--list", action="store_true", help="print the first COUNT pairs, and run nothing")
    return parser.parse_args()


def main() -> None:
    if len(sys.argv) == 1:  # As scripts/bench runs it.
        print("Skipped: it needs programs that are not in this repository. See its --help.")
        return
    options = parse_options()
    options.out.mkdir(parents=True, exist_ok=True)
    found = {
        "atcoder": atcoder_pairs(*options.atcoder) if options.atcoder else [],
        "codeforces": codeforces_pairs(*options.codeforces) if options.codeforces else [],
        "boj": [pair for archive in options.boj for pair in baekjoon_pairs(archive)],
    }
    for judge, pairs in found.items():
        drawn = in_random_order(pairs, options.odd, options.seed)
        if options.list:
            for pair in drawn[:options.count]:
                print(pair.name, pair.statement, pair.wrong, pair.right)
        elif drawn:
            measure(judge, drawn, options)


if __name__ == "__main__":
    main()
