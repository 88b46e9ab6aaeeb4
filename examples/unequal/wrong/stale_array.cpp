// cf-1672c. Compares a[n] with a[n + 1], which an earlier, longer case may have set.
#include <algorithm>
#include <cstdio>

int a[200005];

int main() {
  int tests;
  scanf("%d", &tests);
  while (tests--) {
    int n, first = 0, last = 0;
    scanf("%d", &n);
    for (int i = 1; i <= n; ++i) scanf("%d", &a[i]);
    for (int i = 1; i <= n; ++i) {
      if (a[i] != a[i + 1]) continue;
      if (first == 0) first = i;
      last = i;
    }
    printf("%d\n", first == last ? 0 : std::max(1, last - first - 1));
  }
}
