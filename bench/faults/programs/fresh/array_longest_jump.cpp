// The fewest jumps to the end, always jumping as far as allowed.
// format: n in 1..2e5
// format: a[n] in 1..n
// smallest: 5 / 2 3 1 1 1
int main() {
  ll n = number(), jumps = 0, reach = 0, next = 0;
  vector<ll> a = list_of(n);
  for (ll i = 0; i < n - 1; i++) {
    next = FAULTY ? i + a[i] : max(next, i + a[i]);
    if (i == reach) jumps++, reach = next;
  }
  say(jumps);
}
