# cf-1672f1. Rotates each layer in order of position, so two layers can run opposite ways.
for _ in range(int(input())):
    n = int(input())
    a = list(map(int, input().split()))
    seen = [0] * (n + 1)
    layers = [[] for _ in range(n)]
    for i, value in enumerate(a):
        layers[seen[value]].append(i)
        seen[value] += 1
    b = a[:]
    for layer in layers:
        for j, i in enumerate(layer):
            b[i] = a[layer[j - 1]]
    print(*b)
