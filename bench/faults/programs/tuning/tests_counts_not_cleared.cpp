// The commonest value's count; the table is cleared up to n - 1 only.
// format: tests 1..1e4; sum(n) <= 2e5
// format: n in 1..2e5
// format: a[n] in 1..n
// smallest: 2 / 1 / 1 / 1 / 1
ll counts[200002];
int main() {
  for (ll t = number(); t--;) {
    ll n = number(), best = 0;
    fill(counts, counts + n + !FAULTY, 0);
    for (ll x : list_of(n)) best = max(best, ++counts[x]);
    say(best);
  }
}
