// Whether a graph is bipartite, looking only at the component of vertex 1.
// format: n in 1..1e5, m in 0..2e5
// format: m lines: u v in 1..n; simple
// smallest: 4 3 / 2 3 / 3 4 / 2 4
vector<int> next_to[100001];
int colour[100001];
bool paint(int v, int c) {
  if (colour[v]) return colour[v] == c;
  colour[v] = c;
  for (int w : next_to[v])
    if (!paint(w, -c)) return false;
  return true;
}
int main() {
  int n = number(), m = number();
  while (m--) {
    int u = number(), v = number();
    next_to[u].push_back(v), next_to[v].push_back(u);
  }
  for (int v = 1; v <= (FAULTY ? 1 : n); v++)
    if (!colour[v] && !paint(v, 1)) return say(0), 0;
  say(1);
}
