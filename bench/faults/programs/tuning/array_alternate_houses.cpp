// The best sum with no two neighbours, taking all odd or all even places.
// format: n in 1..2e5
// format: a[n] in 1..1e9
// smallest: 4 / 2 1 1 2
int main() {
  ll sums[2] = {}, with = 0, without = 0, at = 0;
  for (ll x : list_of(number())) {
    sums[at++ % 2] += x;
    ll next = without + x;
    without = max(with, without), with = next;
  }
  say(FAULTY ? max(sums[0], sums[1]) : max(with, without));
}
