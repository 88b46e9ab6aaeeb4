// Range minimum by a sparse table whose second block starts too early.
// format: n q in 1..1e5
// format: a[n] in 1..1e9
// format: q lines: l <= r in 1..n
// smallest: 3 1 / 2 2 1 / 1 3
int main() {
  ll n = number(), q = number();
  vector<vector<ll>> table = {list_of(n)};
  for (ll k = 0; 2 << k <= n; k++) {
    table.emplace_back();
    for (ll i = 0; i + (2 << k) <= n; i++) table[k + 1].push_back(min(table[k][i], table[k][i + (1 << k)]));
  }
  while (q--) {
    ll l = number() - 1, r = number(), k = __lg(r - l);
    say(min(table[k][l], table[k][max(l, r - (1 << k) - FAULTY)]));
  }
}
