// The fewest swaps that sort a permutation, as half the misplaced values.
// format: n in 1..2e5
// format: p[n] permutation
// smallest: 4 / 2 3 4 1
int main() {
  ll n = number(), misplaced = 0, swaps = 0;
  vector<ll> p = list_of(n);
  for (ll i = 0; i < n; i++) misplaced += p[i] != i + 1;
  for (ll i = 0; i < n; i++)
    while (p[i] != i + 1) swap(p[i], p[p[i] - 1]), swaps++;
  say(FAULTY ? (misplaced + 1) / 2 : swaps);
}
