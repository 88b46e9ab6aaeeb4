// Whether an array is sorted; the answer is given before the case is read to its end.
// format: tests 1..1e4; sum(n) <= 2e5
// format: n in 1..2e5
// format: a[n] in 1..100
// smallest: 2 / 3 / 2 1 3 / 1 / 1
int main() {
  for (ll t = number(); t--;) {
    ll n = number(), last = 0, x = 0;
    bool sorted = true;
    for (ll i = 0; i < n && (sorted || !FAULTY); i++, last = x) {
      if (scanf("%lld", &x) != 1) x = 0;
      sorted &= last <= x;
    }
    say(sorted);
  }
}
