// The longest palindrome in a string, looking only at odd lengths and pairs.
// format: s[1..3000] in [a-z]
// smallest: aaaa
int main() {
  string s = word();
  int best = 0, n = s.size();
  for (int centre = 0; centre < 2 * n - 1; centre++)
    for (int l = centre / 2, r = (centre + 1) / 2; l >= 0 && r < n && s[l] == s[r]; l--, r++) {
      best = max(best, r - l + 1);
      if (FAULTY && centre % 2) break;
    }
  say(best);
}
