// A value held by more than half, or -1; a positive vote is trusted.
// format: n in 1..2e5
// format: a[n] in 1..1e9
// smallest: 3 / 1 2 3
int main() {
  vector<ll> a = list_of(number());
  ll leader = 0, votes = 0;
  for (ll x : a) {
    if (votes == 0) leader = x;
    votes += x == leader ? 1 : -1;
  }
  bool wins = FAULTY ? votes > 0 : 2 * count(a.begin(), a.end(), leader) > (ll)a.size();
  say(wins ? leader : -1);
}
