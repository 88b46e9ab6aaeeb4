// The length covered by intervals; merging takes the later interval's end.
// format: n in 1..2e5
// format: n lines: l < r in 0..1e9
// smallest: 2 / 0 3 / 1 2
int main() {
  vector<pair<ll, ll>> all(number());
  for (auto& [l, r] : all) l = number(), r = number();
  sort(all.begin(), all.end());
  ll total = 0, start = 0, end = 0;
  for (auto [l, r] : all) {
    if (l > end) total += end - start, start = l;
    end = FAULTY ? r : max(end, r);
  }
  say(total + end - start);
}
