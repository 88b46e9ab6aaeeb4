// A directed cycle, reported whenever the search meets a vertex again.
// format: n in 1..1e5, m in 0..2e5
// format: m lines: u != v in 1..n; distinct
// smallest: 2 1 / 2 1
vector<int> next_to[100001];
int state[100001];
bool has_cycle(int v) {
  if (state[v]) return FAULTY || state[v] == 1;
  state[v] = 1;
  for (int w : next_to[v])
    if (has_cycle(w)) return true;
  state[v] = 2;
  return false;
}
int main() {
  int n = number(), m = number();
  while (m--) {
    int u = number();
    next_to[u].push_back(number());
  }
  for (int v = 1; v <= n; v++)
    if (!state[v] && has_cycle(v)) return say(1), 0;
  say(0);
}
