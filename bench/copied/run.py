#!/usr/bin/env python3
"""Does copied text give the same format as the saved page?

Renders archived statements in Chromium, saves each page, copies its text through the clipboard, and
runs `upsolve new` on both. docs/performance/statements.md says where the statements come from.
"""

import argparse
import json
import random
import re
import subprocess
import tempfile
from collections import Counter
from collections.abc import Callable
from functools import partial
from itertools import islice
from pathlib import Path

import pages
from browser import open_browser

CODEFORCES = "codeforces/*/problem.md"
JUDGES: dict[str, tuple[str, Callable[[Path], str]]] = {
    "codeforces": (CODEFORCES, pages.codeforces),
    "codeforces_twice": (CODEFORCES, partial(pages.codeforces, style=pages.HIDDEN_COPY)),
    "codeforces_doubled": (
        CODEFORCES,
        partial(pages.codeforces, style=pages.HIDDEN_COPY + pages.WITHOUT_MATHML),
    ),
    "atcoder": ("atcoder/data/statement/a[br]c*/en.md", pages.atcoder),
    "baekjoon": ("boj-backup/output/solved/*/problem.html", pages.baekjoon),
    "cses": ("cses/**/statement_en.md", pages.cses),
    "kattis": ("kth-*/*/problem_statement", pages.kattis),
}


def number_of(folder: Path) -> int:
    """That of the contest or the problem. For Kattis it is the year."""
    name = folder.name
    if folder.parent.name == "codeforces":
        name = (folder / "problem.yaml").read_text()
    elif folder.parent.name.startswith("kth-"):
        name = folder.parent.name
    found = re.search(r"\d+", name)
    return int(found[0]) if found else 0


def is_wanted(folder: Path, odd: bool) -> bool:
    """The archive of Codeforces has a few problems without their text."""
    is_empty = (folder / "problem.md").exists() and "-specification" not in (
        folder / "problem.md"
    ).read_text()
    return number_of(folder) % 2 == odd and not is_empty


def render(options: argparse.Namespace) -> None:
    options.pages.mkdir(parents=True, exist_ok=True)
    draws = random.Random(options.seed)
    with open_browser() as browser:
        for judge, (pattern, make_page) in JUDGES.items():
            folders = sorted(path.parent for path in options.corpora.glob(pattern))
            draws.shuffle(folders)
            wanted = (folder for folder in folders if is_wanted(folder, options.odd))
            for folder in islice(wanted, options.count):
                name = f"{judge}-{folder.name.replace(' ', '_')}"
                saved_file = options.pages / f"{name}.html"
                if (options.pages / f"{name}.txt").exists():
                    continue
                saved_file.write_text(make_page(folder))
                saved, copied = browser.save_and_copy(saved_file)
                saved_file.write_text(saved)
                (options.pages / f"{name}.txt").write_text(copied)


def read(upsolve: Path, statement: Path) -> dict[str, object]:
    """What `upsolve new` makes of a statement, without the comments of the format."""
    with tempfile.TemporaryDirectory() as folder:
        command = [str(upsolve), "new", folder, str(statement), "--json"]
        answer = json.loads(subprocess.run(command, capture_output=True, check=False).stdout)
        lines = (line.split(" #")[0].strip() for line in (answer.get("format") or "").splitlines())
        return {
            "format": [line for line in lines if line and not line.startswith("#")],
            "samples": [file.read_text().split() for file in sorted(Path(folder).glob("*.[io]*"))],
            "complete": answer.get("complete"),
        }


def compare(options: argparse.Namespace) -> None:
    counts: dict[str, Counter[str]] = {judge: Counter() for judge in JUDGES}
    for copied_file in sorted(options.pages.glob("*.txt")):
        saved = read(options.upsolve, copied_file.with_suffix(".html"))
        copied = read(options.upsolve, copied_file)
        count = counts[copied_file.name.split("-")[0]]
        count["pages"] += 1
        for key in saved:
            if saved[key] == copied[key] and saved["format"]:
                count[key] += 1
            else:
                print(f"{copied_file.stem}: another {key}")
    print("| Judge | Pages | Same format | Same samples | Both complete, or both drafts |")
    print("| --- | --- | --- | --- | --- |")
    for judge, count in counts.items():
        cells = (count[key] for key in ("pages", "format", "samples", "complete"))
        print(f"| {judge} | {' | '.join(map(str, cells))} |")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("pages", type=Path, help="the folder for saved pages and copied text")
    parser.add_argument("--corpora", type=Path, help="render pages from the archives in here")
    parser.add_argument("--odd", action="store_true", help="problems that were not used for tuning")
    parser.add_argument("--count", type=int, default=12, help="pages for each judge")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--upsolve", type=Path, help="compare the pages with this program")
    options = parser.parse_args()
    if options.corpora:
        render(options)
    if options.upsolve:
        compare(options)


if __name__ == "__main__":
    main()
