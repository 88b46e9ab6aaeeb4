// The largest square of ones; the recurrence leaves out the diagonal.
// format: n m in 1..500
// format: n lines: s[m] in [.#]
// smallest: 2 2 / .# / ##
int side[501][501];
int main() {
  int n = number(), m = number(), best = 0;
  for (int r = 1; r <= n; r++) {
    string row = word();
    for (int c = 1; c <= m; c++) {
      int least = min({side[r - 1][c], side[r][c - 1], FAULTY ? n : side[r - 1][c - 1]});
      best = max(best, side[r][c] = row[c - 1] == '#' ? least + 1 : 0);
    }
  }
  say(best);
}
