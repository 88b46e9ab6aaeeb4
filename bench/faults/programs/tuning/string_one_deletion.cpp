// A palindrome after one deletion; the side is chosen by one character.
// format: s[1..2e5] in [a-z]
// smallest: abbab
int main() {
  string s = word();
  auto mirrored = [&](int l, int r) { return equal(&s[l], &s[r] + 1, s.rend() - r - 1); };
  int l = 0, r = s.size() - 1;
  while (l < r && s[l] == s[r]) l++, r--;
  if (l >= r) return say(1), 0;
  if (FAULTY) say(s[l + 1] == s[r] ? mirrored(l + 1, r) : mirrored(l, r - 1));
  else say(mirrored(l + 1, r) || mirrored(l, r - 1));
}
