// Two kinds of brackets, each counted on its own.
// format: s[1..2e5] in [()[]]
// smallest: ([)]
int main() {
  string open;
  int round = 0, square = 0;
  bool nests = true, counts = true;
  for (char c : word()) {
    round += (c == '(') - (c == ')'), square += (c == '[') - (c == ']');
    counts &= round >= 0 && square >= 0;
    if (c == '(' || c == '[') open += c;
    else if (!open.empty() && open.back() == (c == ')' ? '(' : '[')) open.pop_back();
    else nests = false;
  }
  say(FAULTY ? counts && !round && !square : nests && open.empty());
}
