// The longest increasing subsequence, with upper_bound for lower_bound.
// format: n in 1..2e5
// format: a[n] in 1..1e9
// smallest: 2 / 1 1
int main() {
  vector<ll> tails;
  for (ll x : list_of(number())) {
    auto at = FAULTY ? upper_bound(tails.begin(), tails.end(), x) : lower_bound(tails.begin(), tails.end(), x);
    if (at == tails.end()) tails.push_back(x);
    else *at = x;
  }
  say(tails.size());
}
