"""Inputs of the Codeforces problems, at any total size."""

import random
from collections.abc import Callable
from dataclasses import dataclass

FULL_SIZE = 200_000


@dataclass(frozen=True)
class Workload:
    problem: str
    shape: str
    make: Callable[[int], str]


def arrays(cases: list[list[int]]) -> str:
    return f"{len(cases)}\n" + "".join(f"{len(a)}\n{' '.join(map(str, a))}\n" for a in cases)


def values(count: int, most: int, seed: int = 1) -> list[int]:
    return random.Random(seed).choices(range(1, most + 1), k=count)


def strings(count: int, length: int) -> str:
    """Buildable ones, so that no solver can stop early."""
    draw = random.Random(1)
    lines = []
    for _ in range(count):
        letters, balance = [], 0
        for _ in range(length - 1):
            letters.append("A" if balance <= 1 or draw.random() < 0.5 else "B")
            balance += 1 if letters[-1] == "A" else -1
        lines.append("".join(letters) + "B\n")
    return f"{count}\n" + "".join(lines)


WORKLOADS = [
    Workload("cf-1672b", "one string", lambda size: strings(1, size)),
    Workload("cf-1672b", "cases of 20", lambda size: strings(size // 20, 20)),
    Workload("cf-1672c", "one array", lambda size: arrays([values(size, 10**9)])),
    Workload("cf-1672c", "cases of 20",
             lambda size: arrays([values(20, 10**9, i) for i in range(size // 20)])),
    Workload("cf-1672f1", "one array", lambda size: arrays([values(size, size)])),
    Workload("cf-1672f1", "half equal, half distinct",
             lambda size: arrays([[1] * (size // 2) + list(range(2, size // 2 + 2))])),
    Workload("cf-1672f1", "cases of 20",
             lambda size: arrays([values(20, 20, i) for i in range(size // 20)])),
]
