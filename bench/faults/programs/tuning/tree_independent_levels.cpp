// The largest independent set, as the larger of the two colours.
// format: n in 1..2e5
// format: p[n-1] in 1..i
// smallest: 6 / 1 1 1 2 2
int main() {
  ll n = number(), odd = 0, taken = 0;
  vector<ll> parent = list_of(n - 1), colour(n + 1), blocked(n + 1);
  for (ll v = 2; v <= n; v++) odd += colour[v] = !colour[parent[v - 2]];
  for (ll v = n; v >= 1; v--) {
    taken += !blocked[v];
    if (!blocked[v] && v > 1) blocked[parent[v - 2]] = 1;
  }
  say(FAULTY ? max(odd, n - odd) : taken);
}
