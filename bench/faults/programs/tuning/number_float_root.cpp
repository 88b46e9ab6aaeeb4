// The integer square root, from a double.
// format: n in 1..1e18
// smallest: 999999999999999999
int main() {
  ll n = number(), root = __builtin_sqrt((double)n);
  while (!FAULTY && root * root > n) root--;
  while (!FAULTY && (root + 1) * (root + 1) <= n) root++;
  say(root);
}
