// The farthest vertex from 1, with distances in 32 bits.
// format: n in 1..1e5
// format: n-1 lines: u v in 1..n, w in 1..1e9; tree
// smallest: 4 / 1 2 1000000000 / 2 3 1000000000 / 3 4 1000000000
vector<pair<int, ll>> next_to[100001];
ll farthest(int v, int parent, ll distance) {
  ll best = distance;
  for (auto [w, length] : next_to[v])
    if (w != parent) best = max(best, farthest(w, v, FAULTY ? (int)(distance + length) : distance + length));
  return best;
}
int main() {
  for (int n = number(); --n;) {
    int u = number(), v = number(), w = number();
    next_to[u].push_back({v, w}), next_to[v].push_back({u, w});
  }
  say(farthest(1, 0, 0));
}
