// Subarrays divisible by n; negative remainders are not brought into range.
// format: n in 1..2e5
// format: a[n] in -1e9..1e9
// smallest: 2 / 1 -2
int main() {
  ll n = number(), sum = 0, found = 0;
  map<ll, ll> seen = {{0, 1}};
  for (ll x : list_of(n)) {
    sum += x;
    found += seen[FAULTY ? sum % n : (sum % n + n) % n]++;
  }
  say(found);
}
