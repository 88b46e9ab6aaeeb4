#include <bits/stdc++.h>
using namespace std;

int main() {
  ios::sync_with_stdio(false);
  int n;
  while (cin >> n) {
    vector<int> a(n);
    for (int& x : a) cin >> x;
    sort(a.begin(), a.end());
    int widest = 0;
    for (int i = 1; i < n; ++i) widest = max(widest, a[i] - a[i - 1]);
    cout << widest << '\n';
  }
}
