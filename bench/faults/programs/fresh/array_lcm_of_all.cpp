// The least common multiple up to 10^9, or -1, as the product over the common divisor.
// format: n in 2..1e5
// format: a[n] in 1..1e9
// smallest: 3 / 1 2 2
int main() {
  ll multiple = 1, divisor = 0;
  __int128 product = 1;
  vector<ll> a = list_of(number());
  for (ll x : a) {
    divisor = gcd(divisor, x);
    if (multiple <= 1e9) multiple = lcm(multiple, x);
    if (product <= (__int128)2e18) product *= x;
  }
  if (FAULTY) multiple = min<__int128>(product / divisor, 2e9);
  say(multiple <= 1e9 ? multiple : -1);
}
