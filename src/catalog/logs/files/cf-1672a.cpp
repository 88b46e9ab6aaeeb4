#include <iostream>

int main() {
  int tests = 0;
  std::cin >> tests;
  while (tests-- > 0) {
    int n = 0;
    std::cin >> n;
    int cuts = 0;
    for (int i = 0; i < n; ++i) {
      int length = 0;
      std::cin >> length;
      cuts += length - 1;
    }
    std::cout << (cuts % 2 == 1 ? "errorgorn\n" : "maomao90\n");
  }
}
