// A rooted tree's height, assuming that parents are listed before children.
// format: n in 1..1e5
// format: n-1 lines: a b in 1..n; tree from 1
// smallest: 3 / 2 3 / 1 2
vector<int> children[100001];
int depth[100001];
int height(int v) {
  int best = 0;
  for (int w : children[v]) best = max(best, height(w) + 1);
  return best;
}
int main() {
  int best = 0;
  for (int n = number(); --n;) {
    int a = number(), b = number();
    children[a].push_back(b);
    best = max(best, depth[b] = depth[a] + 1);
  }
  say(FAULTY ? best : height(1));
}
