// The longest substring without a repeat; the window's start may move back.
// format: s[1..2e5] in [a-z]
// smallest: abba
int main() {
  string s = word();
  ll after[128] = {}, start = 0, best = 0;
  for (ll i = 0; i < (ll)s.size(); i++) {
    if (after[+s[i]]) start = FAULTY ? after[+s[i]] : max(start, after[+s[i]]);
    after[+s[i]] = i + 1;
    best = max(best, i + 1 - start);
  }
  say(best);
}
