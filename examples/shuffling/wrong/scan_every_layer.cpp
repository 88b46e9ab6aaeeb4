// cf-1672f1. The answers are right, but it looks at every distinct value for every layer.
#include <iostream>
#include <vector>

int main() {
  std::ios::sync_with_stdio(false);
  int tests;
  std::cin >> tests;
  while (tests--) {
    int n;
    std::cin >> n;
    std::vector<int> a(n), b(n), values;
    std::vector<std::vector<int>> positions(n + 1);
    for (int i = 0; i < n; ++i) {
      std::cin >> a[i];
      if (positions[a[i]].empty()) values.push_back(a[i]);
      positions[a[i]].push_back(i);
    }
    for (size_t k = 0;; ++k) {
      std::vector<int> layer;
      for (int value : values) {
        if (k < positions[value].size()) layer.push_back(positions[value][k]);
      }
      if (layer.empty()) break;
      for (size_t j = 0; j < layer.size(); ++j) b[layer[j]] = a[layer[(j + 1) % layer.size()]];
    }
    for (int i = 0; i < n; ++i) std::cout << b[i] << (i + 1 < n ? ' ' : '\n');
  }
}
