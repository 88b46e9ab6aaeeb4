// Keeps the sums in 32 bits.
#include <algorithm>
#include <iostream>

int main() {
  int n;
  std::cin >> n;
  int best = -2'000'000'000, ending_here = 0;
  for (int i = 0; i < n; ++i) {
    int value;
    std::cin >> value;
    ending_here = std::max(ending_here, 0) + value;
    best = std::max(best, ending_here);
  }
  std::cout << best << '\n';
}
