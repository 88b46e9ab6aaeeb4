// The least concatenation of words, sorted as in a dictionary.
// format: n in 1..1000
// format: n lines: s[1..50] in [a-z]
// smallest: 2 / b / ba
int main() {
  vector<string> words(number());
  for (string& w : words) w = word();
  sort(words.begin(), words.end(), [](auto& a, auto& b) { return FAULTY ? a < b : a + b < b + a; });
  for (string& w : words) printf("%s", w.c_str());
  puts("");
}
