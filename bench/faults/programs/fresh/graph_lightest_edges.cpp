// A minimum spanning tree, as the n - 1 lightest edges.
// format: n in 2..1e5, m in 1..2e5
// format: m lines: u v in 1..n, w in 1..1e9; simple; connected
// smallest: 4 4 / 1 2 1 / 2 3 1 / 1 3 1 / 3 4 2
int up[100001];
int root(int v) { return up[v] ? up[v] = root(up[v]) : v; }
int main() {
  ll left = number() - 1, total = 0;
  multimap<ll, pair<int, int>> edges;
  for (int m = number(); m--;) {
    int u = number(), v = number();
    edges.insert({number(), {u, v}});
  }
  for (auto [w, edge] : edges) {
    int a = root(edge.first), b = root(edge.second);
    if (left > 0 && (FAULTY || a != b)) total += w, left--;
    if (a != b) up[a] = b;
  }
  say(total);
}
