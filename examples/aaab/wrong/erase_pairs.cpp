// cf-1672b. The answers are right, but each deletion searches from the start again.
#include <iostream>
#include <string>

int main() {
  int tests;
  std::cin >> tests;
  while (tests--) {
    std::string s;
    std::cin >> s;
    const bool ends_well = s.back() == 'B';
    for (size_t at = s.find("AB"); at != std::string::npos; at = s.find("AB")) s.erase(at, 2);
    std::cout << (ends_well && s.find('B') == std::string::npos ? "YES\n" : "NO\n");
  }
}
