// A multiset's size, where erasing a value removes all its copies.
// format: q in 1..2e5
// format: q lines: "+" x in 1..1e9 | "-" x in 1..1e9 | "?"
// smallest: 4 / + 1 / + 1 / - 1 / ?
int main() {
  map<ll, ll> copies;
  ll size = 0;
  for (ll q = number(); q--;) {
    string type = word();
    if (type == "?") { say(size); continue; }
    ll& count = copies[number()];
    ll change = type == "+" ? 1 : -(FAULTY ? count : min(count, 1LL));
    count += change, size += change;
  }
}
