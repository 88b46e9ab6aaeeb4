// Whether one closed walk uses every edge once, from the degrees alone.
// format: n in 1..1e5, m in 0..2e5
// format: m lines: u != v in 1..n
// smallest: 4 4 / 1 2 / 1 2 / 3 4 / 3 4
int up[100001], degree[100001];
int root(int v) { return up[v] ? up[v] = root(up[v]) : v; }
int main() {
  int n = number(), odd = 0, parts = 0;
  for (int m = number(); m--;) {
    int u = number(), v = number();
    degree[u]++, degree[v]++;
    if (root(u) != root(v)) up[root(u)] = root(v);
  }
  for (int v = 1; v <= n; v++) odd += degree[v] % 2, parts += degree[v] && !up[v];
  say(!odd && (FAULTY || parts <= 1));
}
