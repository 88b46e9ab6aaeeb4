n = int(input())
turns = [0] * (n + 1)
turns[1] = 1
turns[2] = 2
turns[3] = 1
for i in range(4, n + 1):
    turns[i] = min(turns[i - 1], turns[i - 3]) + 1
print("SK" if turns[n] % 2 == 1 else "CY")
