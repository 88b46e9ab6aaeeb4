// Balanced brackets; the depth is not reset after a case that leaves some open.
// format: tests 1..1e4; sum(len(s)) <= 2e5
// format: s[1..2e5] in [()]
// smallest: 2 / ( / )
int main() {
  ll depth = 0;
  for (ll t = number(); t--;) {
    if (!FAULTY || depth < 0) depth = 0;
    bool fine = true;
    for (char c : word()) fine &= (depth += c == '(' ? 1 : -1) >= 0;
    say(fine && depth == 0);
  }
}
