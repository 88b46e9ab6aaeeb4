// The cheapest path right and down, always stepping to the cheaper cell.
// format: n m in 1..300
// format: n lines: a[m] in 0..1e9
// smallest: 2 3 / 0 1 0 / 0 2 0
int main() {
  int n = number(), m = number();
  vector<vector<ll>> a(n);
  for (auto& row : a) row = list_of(m);
  auto cost = a;
  for (int r = n - 1; r >= 0; r--)
    for (int c = m - 1; c >= 0; c--) {
      if (r == n - 1 && c == m - 1) continue;
      auto& key = FAULTY ? a : cost;
      bool down = c == m - 1 || (r < n - 1 && key[r + 1][c] < key[r][c + 1]);
      cost[r][c] += down ? cost[r + 1][c] : cost[r][c + 1];
    }
  say(cost[0][0]);
}
