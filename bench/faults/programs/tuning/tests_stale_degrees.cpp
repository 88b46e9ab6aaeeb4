// A tree's leaves; degrees are cleared only for the vertices that were leaves.
// format: tests 1..1e4; sum(n) <= 2e5
// format: n in 2..2e5
// format: n-1 lines: u v in 1..n; tree
// smallest: 2 / 3 / 1 2 / 1 3 / 2 / 1 2
int degree[200001];
int main() {
  for (ll t = number(); t--;) {
    ll n = number(), leaves = 0;
    for (ll v : list_of(2 * (n - 1))) degree[v]++;
    for (ll v = 1; v <= n; v++) {
      leaves += degree[v] == 1;
      if (!FAULTY || degree[v] == 1) degree[v] = 0;
    }
    say(leaves);
  }
}
