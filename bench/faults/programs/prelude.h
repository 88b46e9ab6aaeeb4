// What every program here starts with. The benchmark defines FAULTY as 1 or 0 before it.
#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <map>
#include <numeric>
#include <string>
#include <vector>
using namespace std;
using ll = long long;

inline ll number() {
  ll x;
  if (scanf("%lld", &x) != 1) abort();
  return x;
}
inline vector<ll> list_of(ll n) {
  vector<ll> a(n);
  for (ll& x : a) x = number();
  return a;
}
inline string word() {
  static char text[1000005];
  if (scanf("%1000000s", text) != 1) abort();
  return text;
}
inline void say(ll x) { printf("%lld\n", x); }
