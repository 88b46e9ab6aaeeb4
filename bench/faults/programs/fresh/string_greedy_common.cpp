// The longest common subsequence, matching each letter as early as possible.
// format: n m in 1..2000
// format: s[n] in [a-z]
// format: t[m] in [a-z]
// smallest: 3 2 / aba / ba
int main() {
  int n = number(), m = number(), matched = 0;
  string s = word(), t = word();
  if (FAULTY) {
    size_t from = 0;
    for (char c : s)
      if (size_t at = t.find(c, from); at != string::npos) from = at + 1, matched++;
    return say(matched), 0;
  }
  vector<vector<short>> best(n + 1, vector<short>(m + 1));
  for (int i = 0; i < n; i++)
    for (int j = 0; j < m; j++)
      best[i + 1][j + 1] = s[i] == t[j] ? best[i][j] + 1 : max(best[i][j + 1], best[i + 1][j]);
  say(best[n][m]);
}
