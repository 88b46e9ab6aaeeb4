// Whether t occurs in s; after a mismatch the search does not look back.
// format: s[1..1e5] in [a-z]
// format: t[1..len(s)] in [a-z]
// smallest: aaab / aab
int main() {
  string s = word(), t = word();
  vector<size_t> border(t.size() + 1);
  for (size_t i = 1, k = 0; i < t.size(); i++) {
    while (k && t[i] != t[k]) k = border[k];
    border[i + 1] = k += t[i] == t[k];
  }
  size_t k = 0;
  for (char c : s) {
    while (k && c != t[k]) k = FAULTY ? 0 : border[k];
    if ((k += c == t[k]) == t.size()) return say(1), 0;
  }
  say(0);
}
