// The fewest coins that pay x, or -1, by always taking the largest.
// format: n in 1..100, x in 1..1e4
// format: c[n] in 1..1e4 distinct
// smallest: 2 4 / 2 3
int main() {
  ll n = number(), x = number();
  vector<ll> c = list_of(n);
  if (FAULTY) {
    sort(c.rbegin(), c.rend());
    ll used = 0;
    for (ll coin : c) used += x / coin, x %= coin;
    return say(x ? -1 : used), 0;
  }
  vector<ll> best(x + 1, 1e9);
  best[0] = 0;
  for (ll coin : c)
    for (ll v = coin; v <= x; v++) best[v] = min(best[v], best[v - coin] + 1);
  say(best[x] < 1e9 ? best[x] : -1);
}
