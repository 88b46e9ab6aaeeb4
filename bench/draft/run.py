#!/usr/bin/python3
"""How often a draft from three generated inputs has the structure of the format behind them.

    bench/draft/run.py [FORMATS.tsv]

The table has a column "format", with \\n for a line break; without one, formats.txt is used. The
structure of a format is its lines, the kind of each field, and the count behind each array, string
and group of rows. Bounds, names, character classes and conditions are no part of it.
"""

import csv
import re
import sys
import tempfile
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))
from measure import UPSOLVE, output_of, report

ROUNDS = 5
NAME = r"[A-Za-z_]\w*"

Form = list[str]
Line = tuple[str, list[Form]]


def split_outside_brackets(text: str, separator: str) -> list[str]:
    return re.split(re.escape(separator) + r'(?![^\[\(]*[\]\)])', text)


def count_by_place(count: str, places: dict[str, str]) -> str:
    """The count, with each name replaced by where its value stands in the input."""
    if ".." in count:
        return "free"
    return re.sub(NAME, lambda name: places.get(name[0], name[0]), count.replace(" ", ""))


def form_of(text: str, line: int, places: dict[str, str]) -> Form:
    fields: Form = []
    for group in split_outside_brackets(text, ","):
        names, bounds = (re.split(r" in | permutation", group, maxsplit=1) + [""])[:2]
        is_text = bounds.startswith(("[", "'"))
        for word in re.findall(rf'"[^"]*"|\d+|{NAME}(?:\[[^\]]*\])?', names):
            name, _, count = word.rstrip("]").partition("[")
            places[name] = f"<{line}.{len(fields)}>"
            kind = "text" if is_text or word[0] == '"' else "number"
            fields.append(f"{kind}[{count_by_place(count, places)}]" if count else kind)
    return fields


def structure(notation: str) -> list[Line]:
    """Alternatives with the same fields are one, and a line of tests is a line of rows."""
    text = re.sub(r"\s+# .*", "", notation)
    lines: list[Line] = []
    places: dict[str, str] = {}
    for line in re.sub(r"\n\s*\|", " |", text).splitlines():
        line = split_outside_brackets(line, ";")[0].strip()
        if line.startswith(("check ", "where ")) or not line:
            continue
        if line.startswith("tests "):
            lines.append((line if "until" in line else "tests", []))
            continue
        count, _, fields = line.rpartition(" lines: ")
        forms = [form_of(form, len(lines), places) for form in split_outside_brackets(fields, "|")]
        distinct = [list(form) for form in sorted({tuple(form) for form in forms})]
        if count.isdigit():
            lines += [("", distinct)] * int(count)
        else:
            lines.append((count_by_place(count, places), distinct))
    return lines


def draft_from_three(notation: str, first_seed: int) -> str:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        # What a check line adds is no part of the structure.
        (folder / "true.format").write_text(re.sub(r"(?m)^check .*", "", notation) + "\n")
        for seed in range(first_seed, first_seed + 3):
            (folder / f"{seed}.in").write_text(output_of(
                [UPSOLVE, "gen", folder / "true.format", "--size", "small", "--seed", str(seed)]))
        return output_of([UPSOLVE, "draft", folder])


def read_formats() -> list[str]:
    if len(sys.argv) < 2:
        return Path(__file__).with_name("formats.txt").read_text().strip().split("\n\n")
    with open(sys.argv[1], newline="") as table:
        rows = csv.DictReader(table, delimiter="\t", quoting=csv.QUOTE_NONE)
        return [row["format"].replace("\\n", "\n") for row in rows]


def main() -> None:
    formats = read_formats()
    right = 0
    for notation in formats:
        drafts = [draft_from_three(notation, 1 + 3 * turn) for turn in range(ROUNDS)]
        wrong = [draft for draft in drafts if structure(draft) != structure(notation)]
        right += ROUNDS - len(wrong)
        if wrong:
            print(f"{notation}\n  wrong in {len(wrong)} of {ROUNDS}, as:\n{wrong[0]}", file=sys.stderr)
    report("drafts with the right structure", 100 * right / (ROUNDS * len(formats)), "%",
           at_least=70, detail=f"{len(formats)} formats, {ROUNDS} drafts of each")


if __name__ == "__main__":
    main()
