// Grundy values of an octal game by the definition: textbook_octal CODE N prints heaps 0..N.
#include <cstdio>
#include <cstdlib>
#include <string>
#include <vector>

int main(int, char** argv) {
  const std::string code = argv[1];
  const int last = std::atoi(argv[2]);
  std::vector<int> g(last + 1), seen(1 << 16, -1);
  for (int n = 0; n <= last; ++n) {
    for (int k = 0; k <= n && k + 1 < static_cast<int>(code.size()); ++k) {
      const int digit = code[k == 0 ? 0 : k + 1] - '0';
      if ((digit & 1) && n == k) seen[0] = n;
      if ((digit & 2) && n > k) seen[g[n - k]] = n;
      if (!(digit & 4)) continue;
      for (int a = 1, b = n - k - 1; a <= b; ++a, --b) seen[g[a] ^ g[b]] = n;
    }
    while (seen[g[n]] == n) ++g[n];
    std::printf("%d %d\n", n, g[n]);
  }
}
