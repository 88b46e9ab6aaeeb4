// Equal neighbours, looking one place past the end at the last case's value.
// format: tests 1..1e4; sum(n) <= 2e5
// format: n in 1..2e5
// format: a[n] in 1..1e9
// smallest: 2 / 2 / 1 1 / 1 / 1
ll a[200002];
int main() {
  for (ll t = number(); t--;) {
    ll n = number(), pairs = 0;
    for (ll i = 0; i < n; i++) a[i] = number();
    for (ll i = 0; i < n - !FAULTY; i++) pairs += a[i] == a[i + 1];
    say(pairs);
  }
}
