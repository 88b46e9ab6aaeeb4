n = int(input())
a = list(map(int, input().split()))
runs = [a[start:end] for start in range(n) for end in range(start + 1, n + 1)]
print(max(len(run) for run in runs if run == sorted(set(run))))
