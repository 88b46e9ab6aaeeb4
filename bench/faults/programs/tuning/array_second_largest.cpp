// The second largest distinct value; a tie with the largest is taken for it.
// format: n in 2..2e5
// format: a[n] in 1..1e9
// smallest: 2 / 1 1
int main() {
  ll first = -1, second = -1;
  for (ll x : list_of(number())) {
    if (x > first) second = first, first = x;
    else if (x > second && (FAULTY || x < first)) second = x;
  }
  say(second);
}
