// Starts from 0, and so allows the empty run.
#include <algorithm>
#include <iostream>

int main() {
  int n;
  std::cin >> n;
  long long best = 0, ending_here = 0;
  for (int i = 0; i < n; ++i) {
    long long value;
    std::cin >> value;
    ending_here = std::max(ending_here + value, value);
    best = std::max(best, ending_here);
  }
  std::cout << best << '\n';
}
