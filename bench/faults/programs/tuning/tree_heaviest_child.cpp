// The heaviest path from the root to a leaf, always stepping to the heaviest child.
// format: n in 1..2e5
// format: p[n-1] in 1..i
// format: a[n] in 1..1e9
// smallest: 4 / 1 1 3 / 1 1 1 1
int main() {
  ll n = number();
  vector<ll> parent = list_of(n - 1), a = list_of(n), below(n), chosen(n);
  for (ll v = n - 1; v > 0; v--) {
    ll up = parent[v - 1] - 1, key = FAULTY ? a[v] : a[v] + below[v];
    if (key >= chosen[up]) chosen[up] = key, below[up] = a[v] + below[v];
  }
  say(a[0] + below[0]);
}
