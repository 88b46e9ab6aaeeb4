// The least difference between two heaps, by putting each weight on the lighter.
// format: n in 1..100
// format: a[n] in 1..100
// smallest: 5 / 2 2 2 3 3
int main() {
  vector<ll> a = list_of(number());
  ll total = accumulate(a.begin(), a.end(), 0LL), difference = 0;
  if (FAULTY) {
    sort(a.rbegin(), a.rend());
    for (ll x : a) difference = abs(difference - x);
    return say(difference), 0;
  }
  vector<char> can(total + 1);
  can[0] = 1;
  for (ll x : a)
    for (ll v = total; v >= x; v--) can[v] |= can[v - x];
  ll half = total / 2;
  while (!can[half]) half--;
  say(total - 2 * half);
}
