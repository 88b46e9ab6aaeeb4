// Whether E can be reached from S; the search never steps up.
// format: n m in 1..300
// format: n lines: s[m] in [SE.#]
// format: where count(s, "S") == 1 and count(s, "E") == 1
// smallest: 2 1 / E / S
int main() {
  int n = number(), m = number();
  vector<string> grid(n);
  vector<pair<int, int>> todo;
  for (int r = 0; r < n; r++)
    if (size_t c = (grid[r] = word()).find('S'); c != string::npos) todo.push_back({r, c});
  while (!todo.empty()) {
    auto [r, c] = todo.back();
    todo.pop_back();
    if (r < 0 || c < 0 || r >= n || c >= m || grid[r][c] == '#') continue;
    if (grid[r][c] == 'E') return say(1), 0;
    grid[r][c] = '#';
    todo.insert(todo.end(), {{r + 1, c}, {r, c + 1}, {r, c - 1}});
    if (!FAULTY) todo.push_back({r - 1, c});
  }
  say(0);
}
