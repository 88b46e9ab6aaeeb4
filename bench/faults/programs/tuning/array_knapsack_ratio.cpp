// The 0/1 knapsack, filled by value for weight.
// format: n in 1..100, c in 1..1e4
// format: n lines: w in 1..c, v in 1..1e9
// smallest: 2 2 / 1 2 / 2 3
int main() {
  ll n = number(), c = number(), total = 0;
  vector<pair<ll, ll>> items(n);
  for (auto& [w, v] : items) w = number(), v = number();
  vector<ll> best(c + 1);
  for (auto [w, v] : items)
    for (ll room = c; room >= w; room--) best[room] = max(best[room], best[room - w] + v);
  if (!FAULTY) return say(best[c]), 0;
  stable_sort(items.begin(), items.end(), [](auto a, auto b) { return a.second * b.first > b.second * a.first; });
  for (auto [w, v] : items)
    if (w <= c) c -= w, total += v;
  say(total);
}
