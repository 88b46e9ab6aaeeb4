import sys

lines = sys.stdin.read().splitlines()
for line in lines[1::2]:
    a = sorted(map(int, line.split()))
    print(max((y - x for x, y in zip(a, a[1:])), default=0))
