// The greatest product of two values, from the two greatest alone.
// format: n in 2..2e5
// format: a[n] in -1e9..1e9
// smallest: 3 / -1 -1 0
int main() {
  vector<ll> a = list_of(number());
  sort(a.begin(), a.end());
  ll top = a.back() * a[a.size() - 2];
  say(FAULTY ? top : max(top, a[0] * a[1]));
}
