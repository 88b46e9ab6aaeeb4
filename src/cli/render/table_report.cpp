#include "cli/render/table_report.h"

#include <algorithm>
#include <map>

#include "base/display.h"
#include "base/limits.h"

namespace upsolve::cli {
namespace {

using tabulate::Cut;

/// Skipped points are among these, with a dot for their answer.
std::map<pattern::Point, std::string> table_cells(const tabulate::Tabulation& table) {
  std::map<pattern::Point, std::string> cells;
  for (const pattern::Entry& entry : table.values.entries) cells[entry.point] = entry.answer;
  for (const pattern::Point& point : table.skipped) cells[point] = "·";
  return cells;
}

/// Nothing unless there are two parameters, and the rows fit a wide screen.
std::optional<Table> as_grid(const tabulate::Tabulation& table) {
  constexpr std::size_t widest = 240;
  const std::vector<std::string>& names = table.values.names;
  if (names.size() != 2) return std::nullopt;
  const std::map<pattern::Point, std::string> cells = table_cells(table);
  std::map<std::int64_t, std::size_t> widths;
  for (const auto& [point, answer] : cells) {
    widths[point[1]] =
        std::max({widths[point[1]], display_width(answer), std::to_string(point[1]).size()});
  }
  Table grid{.header = {names[0] + "\\" + names[1]}};
  std::map<std::int64_t, std::size_t> places;
  std::size_t width = 0;
  for (const auto& [value, own_width] : widths) {
    places[value] = grid.header.size();
    grid.header.emplace_back(value);
    width += own_width + 2;
  }
  if (width > widest) return std::nullopt;
  std::optional<std::int64_t> row;
  for (const auto& [point, answer] : cells) {
    if (row != point[0]) grid.rows.emplace_back(grid.header.size())[0] = point[0];
    row = point[0];
    grid.rows.back()[places[point[1]]] = answer;
  }
  return grid;
}

/// One line for each point. The answers are not padded, since one of them may be very long.
CodeBlock as_lines(const tabulate::Tabulation& table) {
  const std::vector<std::string>& names = table.values.names;
  const std::map<pattern::Point, std::string> cells = table_cells(table);
  std::vector<std::size_t> widths;
  std::string header;
  for (std::size_t k = 0; k < names.size(); ++k) {
    std::size_t& width = widths.emplace_back(names[k].size());
    for (const auto& [point, answer] : cells)
      width = std::max(width, std::to_string(point[k]).size());
    header += std::string(width - names[k].size(), ' ') + names[k] + "  ";
  }
  std::string lines;
  for (const auto& [point, answer] : cells) {
    lines += '\n';
    for (std::size_t k = 0; k < names.size(); ++k) {
      const std::string value = std::to_string(point[k]);
      lines += std::string(widths[k] - value.size(), ' ') + value + "  ";
    }
    lines += answer;
  }
  return {joined({verbatim(header), msg_in("plot", "answer"), verbatim(lines)}, "")};
}

Message describe_cut(Cut cut) {
  switch (cut) {
    case Cut::out_of_time:
      return msg("The table ends early, because the time budget ran out. --budget gives it more.");
    case Cut::interrupted: return msg("The table ends early, because the work was interrupted.");
    case Cut::too_much_output:
      return msg("The table ends early, because its answers have reached the limit of {} MB.",
                 limits::output_bytes / limits::megabyte);
    case Cut::none: break;
  }
  return {};
}

std::string_view status_key(tabulate::Status status) {
  if (status == tabulate::Status::unknown) return "unknown";
  return status == tabulate::Status::computed ? "computed" : "conjectured";
}

Message status_sentence(tabulate::Status status) {
  if (status == tabulate::Status::unknown) return msg("Status: unknown.");
  return status == tabulate::Status::computed
             ? msg("Status: computed. It comes from the program's output.")
             : msg("Status: conjectured. It comes from the guess below.");
}

Json point_json(const pattern::Point& point) {
  Json values = Json::array();
  for (const std::int64_t value : point) values.push_back(std::to_string(value));
  return values;
}

}  // namespace

tabulate::Status TableReport::status() const {
  if (far_value) return far_value->status;
  return guess ? tabulate::Status::conjectured : tabulate::Status::unknown;
}

std::vector<Message> TableReport::notes() const {
  std::vector<Message> notes;
  if (!table.failures.empty()) {
    const tabulate::Failure& first = table.failures[0];
    const std::string place =
        tabulate::point_text(table.values.names, pattern::far_point(first.point));
    notes.push_back(table.values.names.size() == 1
                        ? msg("The table ends at {0}, where the program gives out: {1}.", place,
                              first.reply.cause)
                        : msg("The program gives out at {0}: {1}. The table leaves out every point "
                              "that is as large in each parameter.",
                              place, first.reply.cause));
    if (table.failures.size() > 1) {
      notes.push_back(msg_plural("It gives out at {} other point too.",
                                 "It gives out at {} other points too.",
                                 table.failures.size() - 1));
    }
    if (!first.reply.hint.empty()) notes.push_back(msg("Hint: {}.", first.reply.hint));
  }
  if (table.cut != Cut::none) notes.push_back(describe_cut(table.cut));
  if (!table.skipped.empty()) {
    notes.push_back(msg_plural("The program skipped {} input, with exit code 77.",
                               "The program skipped {} inputs, with exit code 77.",
                               table.skipped.size()));
  }
  if (!near_miss.empty()) notes.push_back(near_miss);
  return notes;
}

Document table_document(const TableReport& report) {
  Document document;
  const pattern::Values& values = report.table.values;
  if (const std::optional<tabulate::FarValue>& far = report.far_value) {
    if (far->answer) {
      document.paragraph(
          msg("At {} the answer is", tabulate::point_text(values.names, report.far_point)));
      document.code(*far->answer);
    }
    document.paragraph(joined({status_sentence(far->status), joined(far->notes, " ")}, " "));
  } else if (std::optional<Table> grid = as_grid(report.table); grid && !values.entries.empty()) {
    document.table(std::move(*grid));
  } else if (!values.entries.empty()) {
    document.blocks.emplace_back(as_lines(report.table));
  }
  for (const Message& note : report.notes()) document.paragraph(note);
  if (report.guess) {
    document.append(pattern::describe(*report.guess));
  } else if (!values.entries.empty() && report.near_miss.empty() &&
             !(report.far_value && report.far_value->refutes_guess)) {
    document.paragraph(msg_plural("No pattern: {} value is too few for any rule.",
                                  "No pattern: no simple rule predicts enough of these {} values. "
                                  "A longer table may show one.",
                                  values.entries.size()));
  }
  return document;
}

Json table_json(const TableReport& report, Language language) {
  Json answers = Json::array();
  Json points = Json::array();
  for (const pattern::Entry& entry : report.table.values.entries) {
    answers.push_back(entry.answer);
    points.push_back(point_json(entry.point));
  }
  Json skipped = Json::array();
  for (const pattern::Point& point : report.table.skipped) skipped.push_back(point_json(point));
  Json failures = Json::array();
  for (const tabulate::Failure& failure : report.table.failures) {
    failures.push_back(
        {{"point", point_json(failure.point)}, {"message", failure.reply.cause.in(language)}});
  }
  Json object = {{"status", status_key(report.status())}};
  std::vector<Message> notes = report.notes();
  if (const std::optional<tabulate::FarValue>& far = report.far_value) {
    object["value"] = far->answer ? Json(*far->answer) : Json();
    notes.insert(notes.begin(), far->notes.begin(), far->notes.end());
  }
  object["pattern"] = Json();
  if (const std::optional<pattern::Guess>& guess = report.guess) {
    object["pattern"] = {{"kind", pattern::kind_of(*guess)},
                         {"rule", pattern::summary(*guess).in(language)},
                         {"fitted", std::to_string(guess->fitted)},
                         {"predicted", std::to_string(guess->predicted)}};
  }
  object["parameters"] = report.table.values.names;
  object["values"] = std::move(answers);
  object["points"] = std::move(points);
  object["skipped"] = std::move(skipped);
  object["failures"] = std::move(failures);
  object["complete"] = report.table.complete();
  object["notes"] = Json::array();
  for (const Message& note : notes) object["notes"].push_back(note.in(language));
  return object;
}

}  // namespace upsolve::cli
