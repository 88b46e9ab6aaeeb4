// The most disjoint intervals, taken by earliest start.
// format: n in 1..2e5
// format: n lines: l <= r in 1..1e9
// smallest: 3 / 1 3 / 2 2 / 3 3
int main() {
  vector<pair<ll, ll>> all(number());
  for (auto& [l, r] : all) l = number(), r = number();
  sort(all.begin(), all.end(), [](auto a, auto b) { return FAULTY ? a < b : a.second < b.second; });
  ll end = 0, taken = 0;
  for (auto [l, r] : all)
    if (l > end) end = r, taken++;
  say(taken);
}
