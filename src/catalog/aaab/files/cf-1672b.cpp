#include <iostream>
#include <string>

int main() {
  std::ios::sync_with_stdio(false);
  std::cin.tie(nullptr);
  int tests = 0;
  std::cin >> tests;
  while (tests-- > 0) {
    std::string s;
    std::cin >> s;
    bool possible = s.back() == 'B';
    int balance = 0;
    for (const char letter : s) {
      balance += letter == 'A' ? 1 : -1;
      if (balance < 0) possible = false;
    }
    std::cout << (possible ? "YES\n" : "NO\n");
  }
}
