#include "statement/fit/sample_reader.h"

#include <algorithm>
#include <limits>

#include "base/strings.h"

namespace upsolve::statement {

namespace {

bool suits_type(ValueType type, std::string_view token) {
  if (type == ValueType::character) return token.size() == 1;
  if (type != ValueType::integer && type != ValueType::real) return true;
  return token.find_first_not_of("+-.0123456789") == std::string_view::npos;
}

}  // namespace

std::vector<SampleLine> sample_lines_of(std::string_view text) {
  std::vector<SampleLine> lines;
  for (const std::string_view line : split_lines(text)) {
    if (!trim(line).empty()) lines.push_back(split_words(line));
  }
  return lines;
}

bool SampleReader::read_start() {
  return read_lines(0, fit_.lines.size());
}

bool SampleReader::read_all(std::vector<std::vector<SeenValue>>& seen, std::size_t& cases) {
  seen_ = &seen;
  case_ = cases++;
  const CaseGroup& group = fit_.cases;
  if (group.kind == CaseGroup::Kind::none) return read_start() && lines_.empty();
  if (group.first_line >= fit_.lines.size() || !read_lines(0, group.first_line)) return false;
  for (std::int64_t read = 0; has_more_cases(read); ++read) {
    const std::size_t before = lines_.size();
    case_ = cases++;
    if (!read_lines(group.first_line, fit_.lines.size()) || lines_.size() == before) return false;
  }
  return lines_.size() == (group.kind == CaseGroup::Kind::until_marker ? 1 : 0);
}

bool SampleReader::has_more_cases(std::int64_t cases_read) const {
  const CaseGroup& group = fit_.cases;
  if (group.kind == CaseGroup::Kind::counted) return cases_read < count_of(*group.count);
  if (lines_.empty()) return false;
  return group.kind == CaseGroup::Kind::until_end || lines_[0] != split_words(group.marker);
}

std::optional<std::int64_t> SampleReader::count_of(const Term& term) const {
  const auto count = integer_value(term, [&](const Term& part) {
    return part.is(Term::Kind::field) ? values_[part.field] : row_;
  });
  return count >= 0 ? count : std::nullopt;
}

bool SampleReader::read_lines(std::size_t first, std::size_t end) {
  for (std::size_t line = first; line < end; ++line) {
    const std::optional<Term>& count = fit_.lines[line].rows;
    const auto rows = count ? count_of(*count) : 1;
    if (!rows) return false;
    const bool is_group = line + 1 < end && fit_.lines[line + 1].in_group;
    for (row_ = 1; row_ <= *rows; ++row_) {
      if (!read_row(line) || (is_group && !read_row(line + 1))) return false;
    }
    if (is_group) ++line;
  }
  return true;
}

bool SampleReader::read_row(std::size_t line) {
  const std::vector<FittedField>& fields = fit_.fields;
  work_left_ -= std::min(work_left_, 1 + (lines_.empty() ? 0 : lines_[0].size() / 8));
  if (work_left_ == 0) return false;
  std::size_t first =
      std::ranges::lower_bound(fields, line, {}, &FittedField::line) - fields.begin();
  for (std::size_t end = first; first < fields.size() && fields[first].line == line; first = end) {
    while (end < fields.size() && fields[end].line == line &&
           fields[end].form == fields[first].form) {
      ++end;
    }
    // An empty list is a blank line, and those were dropped.
    if (end == first + 1 && fields[first].count && count_of(*fields[first].count) == 0) return true;
    if (lines_.empty() || !read_form(first, end, lines_[0])) continue;
    lines_ = lines_.subspan(1);
    return true;
  }
  return false;
}

bool SampleReader::read_form(std::size_t first, std::size_t end,
                             std::span<const std::string_view> tokens) {
  for (std::size_t at = first; at < end; ++at) {
    const FittedField& field = fit_.fields[at];
    const auto count = field.to_line_end ? std::ssize(tokens)
                       : field.count     ? count_of(*field.count)
                                         : 1;
    if (!count) return false;
    if (field.type == ValueType::whole_line && !tokens.empty()) {
      const std::string_view text(tokens.front().begin(), tokens.back().end());
      if (seen_ != nullptr) (*seen_)[at].push_back({text, case_});
      tokens = {};
      continue;
    }
    const auto wanted = static_cast<std::size_t>(field.joined ? 1 : *count);
    if (wanted > tokens.size()) return false;
    for (const std::string_view token : tokens.first(wanted)) {
      if (field.joined ? std::ssize(token) != *count : !suits_type(field.type, token)) return false;
      if (field.type == ValueType::keyword && token != field.name.text) return false;
      if (seen_ != nullptr) (*seen_)[at].push_back({token, case_});
    }
    const auto value = field.count ? std::nullopt : integer_in(tokens[0]);
    values_[at].reset();
    if (value && *value >= 0 && *value <= std::numeric_limits<std::int64_t>::max()) {
      values_[at] = static_cast<std::int64_t>(*value);
    }
    tokens = tokens.subspan(wanted);
  }
  return tokens.empty();
}

}  // namespace upsolve::statement
