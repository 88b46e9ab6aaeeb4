"""boj-9655: every move is odd, so the parity of N decides."""

print("SK" if int(input()) % 2 == 1 else "CY")
