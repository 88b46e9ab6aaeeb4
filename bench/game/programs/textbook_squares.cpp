// Outcomes of "take squares" by looking back from every heap: prints how many of 0..N lose.
#include <cstdio>
#include <cstdlib>
#include <vector>

int main(int, char** argv) {
  const int last = std::atoi(argv[1]);
  std::vector<char> wins(last + 1);
  int losing = 0;
  for (int n = 0; n <= last; ++n) {
    for (int k = 1; k * k <= n; ++k) {
      if (!wins[n - k * k]) {
        wins[n] = 1;
        break;
      }
    }
    losing += !wins[n];
  }
  std::printf("%d\n", losing);
}
