// cf-1672f1 as a contestant who minds speed writes it: linear, with flat arrays.
#include <iostream>

const int most = 200002;
int a[most], b[most], first_of[most], next_same[most], first_in[most], last_in[most];

int main() {
  std::ios::sync_with_stdio(false);
  std::cin.tie(nullptr);
  int tests;
  std::cin >> tests;
  while (tests--) {
    int n;
    std::cin >> n;
    for (int i = 1; i <= n; ++i) first_of[i] = first_in[i] = 0;
    for (int i = 1; i <= n; ++i) {
      std::cin >> a[i];
      next_same[i] = first_of[a[i]];
      first_of[a[i]] = i;
    }
    for (int value = 1; value <= n; ++value) {
      for (int i = first_of[value], layer = 1; i != 0; i = next_same[i], ++layer) {
        if (first_in[layer] == 0) first_in[layer] = i; else b[i] = last_in[layer];
        last_in[layer] = value;
      }
    }
    for (int layer = 1; layer <= n && first_in[layer] != 0; ++layer) b[first_in[layer]] = last_in[layer];
    for (int i = 1; i <= n; ++i) std::cout << b[i] << (i < n ? ' ' : '\n');
  }
}
