#include "statement/fit/plans.h"

#include <algorithm>

#include "base/strings.h"
#include "statement/fit/shapes.h"

namespace upsolve::statement {

namespace {

using CaseKind = CaseGroup::Kind;

/// How many lines that the words do not describe may follow those that they do.
constexpr int most_extra_lines = 3;

/// Empty if no line may be a part of the one before.
std::vector<InputLine> with_lines_joined(const std::vector<InputLine>& lines) {
  std::vector<InputLine> result;
  for (const InputLine& line : lines) {
    if (!line.may_join || result.empty()) {
      result.push_back(line);
      continue;
    }
    LineForm& form = result.back().forms[0];
    form.insert(form.end(), line.forms[0].begin(), line.forms[0].end());
  }
  if (result.size() == lines.size()) result.clear();
  return result;
}

void add_plans(const CaseGroup& said, const Plan& start, std::vector<Plan>& plans) {
  const auto add = [&](CaseKind kind, std::size_t first_line, int more_doubt) -> Plan& {
    const bool is_guess = start.is_guess || (kind != said.kind && more_doubt != doubt::none);
    return plans.emplace_back(
        Plan{start.lines, kind, first_line, start.doubt + more_doubt, is_guess});
  };
  const auto unless_said = [&](CaseKind kind, int otherwise) {
    return kind == said.kind ? doubt::none : otherwise;
  };
  const bool says_count = said.kind == CaseKind::counted;
  const std::size_t last = start.lines.size() - 1;
  const bool ends_open = start.lines[last].repeat == InputLine::Repeat::open;
  // By custom, a first line with only t counts the cases, whatever the words call them.
  const LineForm& first = start.lines[0].forms[0];
  const bool is_only_t = first.size() == 1 && lower_case(first[0].name.text) == "t";
  const bool starts_with_t = last > 0 && is_only_t;
  add(CaseKind::counted, said.first_line,
      unless_said(CaseKind::counted, starts_with_t ? doubt::slight : doubt::against_words));
  // The words may forget to say that the second line is a part of each case.
  if (starts_with_t && said.first_line > 1) add(CaseKind::counted, 1, doubt::some);
  for (const CaseKind kind : {CaseKind::until_marker, CaseKind::until_end}) {
    // Any sample ends somewhere, but few end with a marker by chance.
    const bool is_likely = !(is_only_t && says_count) && (kind == CaseKind::until_marker ||
                                                          says_count || (ends_open && last == 0));
    const int unsaid = is_likely ? doubt::some + doubt::slight : doubt::last_resort;
    if (last > 0 && ends_open) add(kind, last, unless_said(kind, unsaid));
    add(kind, 0, unless_said(kind, unsaid));
    if (last > 0 && !ends_open && kind == said.kind) add(kind, last, doubt::some);
  }
  // "Test case" is also said of an input that has only one.
  add(CaseKind::none, nowhere,
      says_count && !starts_with_t ? doubt::none
                                   : unless_said(CaseKind::none, doubt::against_words));
  if (says_count && !is_only_t) {
    // "There are T test cases" may be all that is said of the first line.
    Plan& counted = add(CaseKind::counted, 1, doubt::some);
    counted.lines.insert(counted.lines.begin(),
                         InputLine{.forms = {{Variable{.type = ValueType::integer}}}});
  }
}

}  // namespace

std::vector<Plan> plans_for(const Outline& outline, const std::vector<InputLine>& described,
                            bool has_samples) {
  std::vector<Plan> plans;
  // The bounds may still say much about an input whose lines no words describe.
  const std::vector<InputLine> start = described.empty() ? std::vector<InputLine>(1) : described;
  for (int extra = 0; extra <= (has_samples ? most_extra_lines : 0); ++extra) {
    const bool is_guess = extra > 0 || described.empty();
    for (std::vector<InputLine> lines : {start, with_lines_joined(start)}) {
      if (lines.empty()) continue;
      lines.resize(lines.size() + extra);
      add_plans(outline.cases,
                {.lines = lines, .doubt = extra * doubt::against_words, .is_guess = is_guess},
                plans);
    }
  }
  std::ranges::stable_sort(plans, {}, &Plan::doubt);
  return plans;
}

}  // namespace upsolve::statement
