// The longest path in a DAG, by one sweep over the sorted edges.
// format: n in 1..1e5, m in 0..2e5
// format: m lines: u v in 1..n; dag
// smallest: 3 2 / 2 1 / 1 3
vector<int> next_to[100001];
int known[100001];
int longest(int v) {
  if (!known[v])
    for (int w : next_to[v]) known[v] = max(known[v], longest(w) + 1);
  return known[v];
}
int main() {
  int n = number(), m = number(), best = 0;
  while (m--) {
    int u = number();
    next_to[u].push_back(number());
  }
  for (int v = 1; v <= n; v++) {
    if (!FAULTY) best = max(best, longest(v));
    else for (int w : next_to[v]) best = max(best, known[w] = max(known[w], known[v] + 1));
  }
  say(best);
}
