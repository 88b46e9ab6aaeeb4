"""boj-2511: totals first, then the last round that was not drawn."""

rounds = list(zip(map(int, input().split()), map(int, input().split())))
total_a = sum(3 * (a > b) + (a == b) for a, b in rounds)
total_b = sum(3 * (b > a) + (a == b) for a, b in rounds)
winners = ["D"] + ["A" if a > b else "B" for a, b in rounds if a != b]
print(total_a, total_b)
print(winners[-1] if total_a == total_b else "A" if total_a > total_b else "B")
