// Dijkstra's algorithm that settles a vertex when it is first reached.
// format: n in 2..1e5, m in 1..2e5
// format: m lines: u v in 1..n, w in 1..1e9; simple; connected
// smallest: 3 3 / 1 2 1 / 2 3 1 / 1 3 3
vector<pair<int, ll>> next_to[100001];
int main() {
  int n = number(), m = number();
  while (m--) {
    int u = number(), v = number(), w = number();
    next_to[u].push_back({v, w}), next_to[v].push_back({u, w});
  }
  vector<ll> distance(n + 1, 1e18);
  multimap<ll, int> waiting = {{distance[1] = 0, 1}};
  while (!waiting.empty()) {
    auto [d, v] = *waiting.begin();
    waiting.erase(waiting.begin());
    if (d > distance[v]) continue;
    for (auto [w, length] : next_to[v])
      if (FAULTY ? distance[w] == (ll)1e18 : d + length < distance[w]) waiting.insert({distance[w] = d + length, w});
  }
  say(distance[n]);
}
