// Range addition and point query; pushing down overwrites a child's pending sum.
// format: n q in 1..1e5
// format: q lines: 1 l <= r in 1..n, x in 1..1e9 | 2 k in 1..n
// smallest: 2 3 / 1 1 1 1 / 1 1 2 1 / 2 1
ll pending[400004];
ll visit(int node, int from, int to, int l, int r, ll x) {
  if (r < from || to < l) return 0;
  if (l <= from && to <= r) return pending[node] += x;
  for (int child : {2 * node, 2 * node + 1})
    if (pending[node]) pending[child] = (FAULTY ? 0 : pending[child]) + pending[node];
  pending[node] = 0;
  int middle = (from + to) / 2;
  return visit(2 * node, from, middle, l, r, x) + visit(2 * node + 1, middle + 1, to, l, r, x);
}
int main() {
  for (int n = number(), q = number(); q--;) {
    int type = number(), l = number(), r = type == 1 ? number() : l;
    if (type == 1) visit(1, 1, n, l, r, number());
    else say(visit(1, 1, n, l, r, 0));
  }
}
