// boj-2511. Looks back for the last winner, but stops one round too soon.
#include <iostream>

int main() {
  int a[10], b[10], total_a = 0, total_b = 0;
  for (int& card : a) std::cin >> card;
  for (int& card : b) std::cin >> card;
  for (int i = 0; i < 10; ++i) {
    total_a += a[i] > b[i] ? 3 : a[i] == b[i];
    total_b += b[i] > a[i] ? 3 : a[i] == b[i];
  }
  char winner = total_a > total_b ? 'A' : total_b > total_a ? 'B' : 'D';
  for (int i = 9; i > 1 && winner == 'D'; --i) {
    if (a[i] != b[i]) winner = a[i] > b[i] ? 'A' : 'B';
  }
  std::cout << total_a << ' ' << total_b << '\n' << winner << '\n';
}
