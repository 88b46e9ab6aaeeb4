// The distance between two vertices, as the difference or the sum of their depths.
// format: n q in 1..2000
// format: p[n-1] in 1..i
// format: q lines: u v in 1..n
// smallest: 4 1 / 1 2 2 / 3 4
int main() {
  int n = number(), q = number();
  vector<int> parent(n + 1), depth(n + 1);
  for (int v = 2; v <= n; v++) depth[v] = depth[parent[v] = number()] + 1;
  while (q--) {
    int u = number(), v = number(), a = u, b = v;
    while (a != b) a > b ? a = parent[a] : b = parent[b];
    if (FAULTY && a != u && a != v) a = 1;
    say(depth[u] + depth[v] - 2 * depth[a]);
  }
}
