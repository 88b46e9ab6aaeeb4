// Point assignment in a Fenwick tree; the array itself is never updated.
// format: n q in 1..2e5
// format: a[n] in 1..1e9
// format: q lines: 1 k in 1..n, x in 1..1e9 | 2 l <= r in 1..n
// smallest: 1 3 / 1 / 1 1 2 / 1 1 1 / 2 1 1
int main() {
  ll n = number(), q = number();
  vector<ll> a = list_of(n), tree(n + 1);
  auto add = [&](ll k, ll x) { for (; k <= n; k += k & -k) tree[k] += x; };
  auto sum = [&](ll k) { ll s = 0; for (; k; k -= k & -k) s += tree[k]; return s; };
  for (ll k = 1; k <= n; k++) add(k, a[k - 1]);
  while (q--) {
    ll type = number(), k = number(), x = number();
    if (type == 2) say(sum(x) - sum(k - 1));
    else if (add(k, x - a[k - 1]); !FAULTY) a[k - 1] = x;
  }
}
