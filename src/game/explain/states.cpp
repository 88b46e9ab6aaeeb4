#include "game/explain/states.h"

#include <algorithm>
#include <numeric>
#include <string>
#include <vector>

#include "base/display.h"
#include "base/strings.h"
#include "game/explain/numbers.h"
#include "game/explain/report.h"
#include "game/explain/status.h"

namespace upsolve::game {
namespace {

constexpr std::int64_t grid_columns = 16;  // These fit in 80 characters.

/// Losses are the rarer outcome, so they stand out.
Label cell_at(const Grid& grid, Parts position) {
  return grid.value(position) == 0 ? "L" : ".";
}

/// One part: a long row, cut into lines.
Table row_of_wins(const Grid& grid) {
  constexpr std::int64_t lines = 5;
  Table table{.header = {grid.names[0]}};
  for (std::int64_t column = 0; column < grid_columns; ++column) {
    table.header.emplace_back("+" + std::to_string(column));
  }
  for (std::int64_t first = 0; first < std::min(grid.side, lines * grid_columns);
       first += grid_columns) {
    Table::Row& row = table.rows.emplace_back(1, first);
    for (std::int64_t part = first; part < first + grid_columns; ++part) {
      row.push_back(part < grid.side ? cell_at(grid, {&part, 1}) : Label());
    }
  }
  return table;
}

/// The last part goes across. The others go down, and the more they are, the smaller they stay.
Table grid_of_wins(const Grid& grid) {
  constexpr std::size_t most_rows = 16;
  constexpr std::size_t most_rows_of_tuples = 32;
  const std::size_t down = grid.names.size() - 1;
  const std::int64_t rows = largest_side(down, down == 1 ? most_rows : most_rows_of_tuples);
  const std::int64_t columns = std::min(grid.side, grid_columns);
  Table table{.header = {join(std::span(grid.names).first(down), ",") + "\\" + grid.names.back()}};
  for (std::int64_t column = 0; column < columns; ++column) table.header.emplace_back(column);
  grid.each_position([&](Parts position) {
    if (std::ranges::max(position.first(down)) >= rows || position.back() >= columns) return;
    if (position.back() == 0) table.rows.emplace_back(1, to_string(position.first(down)));
    table.rows.back().push_back(cell_at(grid, position));
  });
  return table;
}

Message describe_losing_positions(const Grid& grid) {
  constexpr std::size_t most_listed = 20;
  std::vector<std::vector<std::int64_t>> losing;
  grid.each_position([&](Parts position) {
    if (grid.value(position) == 0) losing.emplace_back(position.begin(), position.end());
  });
  if (losing.empty()) return msg("None of these positions loses.");
  std::ranges::sort(losing, [](const auto& a, const auto& b) {
    const std::int64_t largest_a = std::ranges::max(a);
    const std::int64_t largest_b = std::ranges::max(b);
    return largest_a != largest_b ? largest_a < largest_b : a < b;
  });
  std::vector<std::string> listed;
  for (const std::vector<std::int64_t>& position : losing) {
    listed.push_back(listed.size() == most_listed ? "…" : to_string(position));
    if (listed.size() > most_listed) break;
  }
  return msg("The smallest losing positions: {}", join(listed, " "));
}

Message describe_lack_of_guess(const GridGuess& guessed) {
  if (!guessed.large_number) return msg("No pattern was found.");
  return msg(
      "No pattern was sought: the rules hold the number {}, and the grid is too small to "
      "show its effect.",
      expr::to_string(*guessed.large_number));
}

Document report_guess(const GridGuess& guessed) {
  Document report;
  if (guessed.is_of_values) {
    report.paragraph(msg("The guess is about Grundy values (0: the player to move loses)."));
  }
  report.append(pattern::describe(*guessed.guess));
  return report;
}

}  // namespace

Message describe_extent(const Grid& grid) {
  const Message extent = grid.side == 0 ? msg("No position was worked out.")
                                        : msg("Positions with parts up to {} were worked out.",
                                              readable(grid.side - 1));
  return joined({extent, describe_stop(grid.stop), describe_growth(grid.growing_moves, grid.stop)},
                " ");
}

Document report_grid(const GridGuess& guessed) {
  const Grid& grid = guessed.grid;
  Document report;
  if (grid.side > 0) {
    report.paragraph(grid.measure == Measure::misere
                         ? msg("Misère wins and losses (L: the player to move loses):")
                         : msg("Wins and losses (L: the player to move loses):"));
    report.table(grid.names.size() == 1 ? row_of_wins(grid) : grid_of_wins(grid));
    report.paragraph(describe_losing_positions(grid));
  }
  if (guessed.guess) report.append(report_guess(guessed));
  const Message lack =
      guessed.guess || grid.side == 0 ? Message() : describe_lack_of_guess(guessed);
  report.paragraph(joined(
      {msg("Status: {}.", describe_status(guessed.status())), lack, describe_extent(grid)}, " "));
  return report;
}

Document report_states(const StateDecision& result, const Rules& rules, std::span<const Number> sum,
                       Question question) {
  const Decision& decision = result.decision;
  Document report = report_winner(decision, sum, rules.width(), question);
  if (decision.status == Status::conjectured) {
    report.append(report_guess(*result.guessed));
    report.paragraph(joined(
        {msg("Status: {}.", describe_status(decision.status)), msg("The search did not finish."),
         describe_stop(decision.stop), msg("The answer follows from the guess.")},
        " "));
    return report;
  }
  Message guess;
  if (decision.status == Status::unknown && result.guessed) {
    guess = result.guessed->guess
                ? msg("The pattern of the small positions fails here, or cannot be worked out.")
                : describe_lack_of_guess(*result.guessed);
  }
  report.paragraph(joined({describe_search(decision), guess}, " "));
  return report;
}

}  // namespace upsolve::game
