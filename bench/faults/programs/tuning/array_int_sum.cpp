// The sum of an array, kept in 32 bits.
// format: n in 1..2e5
// format: a[n] in 1..1e9
// smallest: 3 / 1000000000 1000000000 147483648
int main() {
  ll sum = 0;
  for (ll x : list_of(number())) sum += x;
  say(FAULTY ? (int)sum : sum);
}
