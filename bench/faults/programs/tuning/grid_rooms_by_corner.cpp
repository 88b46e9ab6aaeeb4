// Rooms, counted as floor cells with no floor above or to the left.
// format: n m in 1..300
// format: n lines: s[m] in [.#]
// smallest: 2 2 / #. / ..
vector<string> grid;
bool is_floor(int r, int c) { return r >= 0 && c >= 0 && r < (int)grid.size() && grid[r][c] == '.'; }
void flood(int r, int c) {
  if (!is_floor(r, c)) return;
  grid[r][c] = '#';
  flood(r + 1, c), flood(r - 1, c), flood(r, c + 1), flood(r, c - 1);
}
int main() {
  int n = number(), m = number(), rooms = 0;
  for (int r = 0; r < n; r++) grid.push_back(word());
  for (int r = 0; r < n; r++)
    for (int c = 0; c < m; c++) {
      rooms += is_floor(r, c) && !is_floor(r - 1, c) && !is_floor(r, c - 1);
      if (!FAULTY) flood(r, c);
    }
  say(rooms);
}
