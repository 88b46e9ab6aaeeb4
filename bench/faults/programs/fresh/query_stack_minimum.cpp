// A stack's minimum; equal values are not kept on the stack of minima.
// format: q in 1..2e5
// format: q lines: 1 x in 1..1e9 | 2 | 3
// smallest: 4 / 1 1 / 1 1 / 2 / 3
int main() {
  vector<ll> values, minima;
  for (ll q = number(); q--;) {
    ll type = number();
    if (type == 1) {
      values.push_back(number());
      if (minima.empty() || values.back() < minima.back() + !FAULTY) minima.push_back(values.back());
    } else if (type == 3) {
      say(minima.empty() ? -1 : minima.back());
    } else if (!values.empty()) {
      if (!minima.empty() && minima.back() == values.back()) minima.pop_back();
      values.pop_back();
    }
  }
}
