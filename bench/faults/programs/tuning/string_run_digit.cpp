// The length of a run-length code, with every count taken as one digit.
// format: n in 1..2e5
// format: s[n] in [a-z]
// smallest: 10 / aaaaaaaaaa
int main() {
  number();
  string s = word();
  ll length = 0;
  for (size_t i = 0, j = 0; i < s.size(); i = j) {
    while (j < s.size() && s[j] == s[i]) j++;
    length += 1 + (FAULTY ? 1 : to_string(j - i).size());
  }
  say(length);
}
