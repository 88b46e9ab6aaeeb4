// Components by union-find that links a member where it should link its root.
// format: n in 1..1e5, m in 0..2e5
// format: m lines: u v in 1..n; simple
// smallest: 3 3 / 1 2 / 1 3 / 2 3
int up[100001];
int root(int v) { return up[v] ? up[v] = root(up[v]) : v; }
int main() {
  int parts = number();
  for (int m = number(); m--;) {
    int u = number(), v = number();
    if (root(u) != root(v)) up[FAULTY ? u : root(u)] = root(v), parts--;
  }
  say(parts);
}
