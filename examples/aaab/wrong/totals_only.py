# cf-1672b. Compares the counts in the whole string, not in every prefix.
for _ in range(int(input())):
    s = input()
    print("YES" if s[0] == "A" and s[-1] == "B" and s.count("A") >= s.count("B") else "NO")
