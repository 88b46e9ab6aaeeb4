// The largest rectangle under a histogram, multiplied in 32 bits.
// format: n in 1..2e5
// format: h[n] in 1..1e9
// smallest: 3 / 1000000000 1000000000 1000000000
int main() {
  ll n = number(), best = 0;
  vector<ll> h = list_of(n), open;
  h.push_back(0);
  for (ll i = 0; i <= n; open.push_back(i++))
    while (!open.empty() && h[open.back()] >= h[i]) {
      ll height = h[open.back()];
      open.pop_back();
      ll area = height * (open.empty() ? i : i - open.back() - 1);
      best = max<ll>(best, FAULTY ? (int)area : area);
    }
  say(best);
}
