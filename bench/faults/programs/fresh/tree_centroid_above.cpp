// The first centroid of a tree; the part above a vertex is forgotten.
// format: n in 1..1e5
// format: n-1 lines: u v in 1..n; tree
// smallest: 3 / 1 3 / 3 2
vector<int> next_to[100001];
int n, first = 1e9;
int size_of(int v, int parent) {
  int size = 1, largest = 0;
  for (int w : next_to[v]) {
    if (w == parent) continue;
    int part = size_of(w, v);
    size += part, largest = max(largest, part);
  }
  if (2 * max(largest, FAULTY ? 0 : n - size) <= n) first = min(first, v);
  return size;
}
int main() {
  n = number();
  for (int i = 1; i < n; i++) {
    int u = number(), v = number();
    next_to[u].push_back(v), next_to[v].push_back(u);
  }
  size_of(1, 0);
  say(first);
}
