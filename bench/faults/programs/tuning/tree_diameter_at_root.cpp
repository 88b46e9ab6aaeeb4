// A tree's diameter, assumed to pass through vertex 1.
// format: n in 1..1e5
// format: n-1 lines: u v in 1..n; tree
// smallest: 6 / 1 2 / 2 3 / 3 4 / 2 5 / 5 6
vector<int> next_to[100001];
int best;
int height(int v, int parent) {
  int tallest = 0;
  for (int w : next_to[v]) {
    if (w == parent) continue;
    int h = height(w, v) + 1;
    if (!FAULTY || v == 1) best = max(best, tallest + h);
    tallest = max(tallest, h);
  }
  return tallest;
}
int main() {
  for (int n = number(); --n;) {
    int u = number(), v = number();
    next_to[u].push_back(v), next_to[v].push_back(u);
  }
  height(1, 0);
  say(best);
}
