// The widest gap between neighbours in sorted order.
#include <bits/stdc++.h>
using namespace std;

int main() {
  int n;
  while (scanf("%d", &n) == 1) {
    set<int> values;
    for (int i = 0, x; i < n && scanf("%d", &x) == 1; ++i) values.insert(x);
    int widest = 0, last = *values.begin();
    for (int x : values) widest = max(widest, x - exchange(last, x));
    printf("%d\n", widest);
  }
}
