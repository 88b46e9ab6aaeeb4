// Subarrays with sum k, by a sliding window, though values may be negative.
// format: n in 1..2e5, k in 1..1e9
// format: a[n] in -1e9..1e9 nonzero
// smallest: 2 1 / 2 -1
int main() {
  ll n = number(), k = number(), sum = 0, found = 0, left = 0;
  vector<ll> a = list_of(n);
  map<ll, ll> seen = {{0, 1}};
  for (ll x : a) {
    sum += x;
    if (FAULTY) {
      while (sum > k) sum -= a[left++];
      found += sum == k;
    } else {
      if (seen.count(sum - k)) found += seen[sum - k];
      seen[sum]++;
    }
  }
  say(found);
}
