#include "statement/fit/fit.h"

#include <algorithm>
#include <array>
#include <string>
#include <utility>

#include "base/strings.h"
#include "statement/fit/plans.h"
#include "statement/fit/sample_reader.h"
#include "statement/fit/shapes.h"

namespace upsolve::statement {

namespace {

/// Lines of samples that are read in all, with a charge for each shape that is tried: about 20 ms.
constexpr std::size_t most_fitting_work = 400'000;
constexpr std::size_t work_for_a_shape = 40;
constexpr std::size_t most_described_lines = 40;
constexpr std::size_t most_fields = 100;
/// Each search allows this much doubt in all.
constexpr std::array doubt_steps = {0, 1, 2, 3, 4, 6, 8, 12, 20};

/// Replaces the names in a count by the fields that they mean. `i` stays, as the row's number.
bool resolve_count(Term& term, const Fit& fit) {
  if (!term.is(Term::Kind::name)) {
    return std::ranges::all_of(term.parts, [&](Term& part) { return resolve_count(part, fit); });
  }
  for (const bool exact : {true, false}) {
    for (std::size_t field = fit.fields.size(); field-- > 0;) {
      const FittedField& known = fit.fields[field];
      const bool in_reach = fit.is_single(field) || known.line + 1 == fit.lines.size() ||
                            (known.line + 2 == fit.lines.size() && fit.lines.back().in_group);
      const bool is_meant =
          exact ? refers_to(term, known.name) && (known.named() || term == known.name)
                : known.named() && lower_case(term.text) == lower_case(known.name.text);
      if (in_reach && !known.count && is_meant && known.type != ValueType::keyword) {
        term = field_term(field);
        return true;
      }
    }
  }
  if (const std::optional<Term> product = as_product(term)) {
    term = *product;
    return resolve_count(term, fit);
  }
  return term == name_term("i");
}

bool append_line(const InputLine& line, Fit& fit) {
  FittedLine fitted{{}, line.sentences, line.in_group};
  if (line.repeat == InputLine::Repeat::counted) {
    fitted.rows = line.rows;
    if (!resolve_count(*fitted.rows, fit)) return false;
  }
  fit.lines.push_back(fitted);
  for (std::size_t form = 0; form < line.forms.size(); ++form) {
    for (const Variable& variable : line.forms[form]) {
      FittedField field{variable, fit.lines.size() - 1, form};
      if (field.count && !resolve_count(*field.count, fit)) return false;
      fit.fields.push_back(std::move(field));
    }
  }
  return fit.fields.size() <= most_fields;
}

/// "The next n lines have four integers each. They are a, b, c and d" is about one set of rows.
std::optional<InputLine> announced_rows(const InputLine& first, const InputLine& second) {
  const auto is_named = [](const InputLine& line) {
    return std::ranges::any_of(line.forms[0], &Variable::named);
  };
  const auto is_list = [](const Variable& variable) { return variable.count.has_value(); };
  if (first.repeat == InputLine::Repeat::once || is_named(first) || !is_named(second) ||
      second.repeat == InputLine::Repeat::counted || is_list(second.forms[0][0])) {
    return std::nullopt;
  }
  InputLine both = first;
  both.forms = second.forms;
  both.sentences.insert(both.sentences.end(), second.sentences.begin(), second.sentences.end());
  return both;
}

/// Tries the shapes of each line in turn, and goes back when a sample refuses one.
class FitSearch {
 public:
  FitSearch(const Outline& outline, std::span<const Sample> samples) : outline_(outline) {
    for (const Sample& sample : samples) {
      if (!trim(sample.input).empty()) samples_.push_back(sample_lines_of(sample.input));
    }
  }

  std::optional<Fit> run() {
    std::vector<InputLine> described = outline_.lines;
    while (!described.empty() && described.back().forms[0].empty() &&
           described.back().repeat == InputLine::Repeat::once) {
      described.pop_back();
    }
    if (described.size() > most_described_lines || (described.empty() && outline_.facts.empty()))
      return std::nullopt;
    const std::vector<Plan> plans = plans_for(outline_, described, !samples_.empty());
    for (const int most_doubt : doubt_steps) {
      for (const Plan& plan : plans) {
        if (plan.doubt <= most_doubt && try_plan(plan, most_doubt - plan.doubt)) return fit_;
      }
    }
    return std::nullopt;
  }

 private:
  bool try_plan(const Plan& plan, int spare_doubt) {
    plan_ = &plan;
    fit_ = {.cases = {plan.cases, plan.cases == CaseGroup::Kind::none ? 0 : nowhere},
            .guessed = plan.is_guess};
    return (plan.cases != CaseGroup::Kind::until_marker || find_marker()) && extend(0, spare_doubt);
  }

  bool find_marker() {
    if (samples_.empty()) return false;
    const SampleLine& last = samples_[0].back();
    fit_.cases.marker = join(std::vector<std::string>(last.begin(), last.end()), " ");
    // A marker that the words do not announce must look like one.
    return outline_.cases.kind == CaseGroup::Kind::until_marker ||
           fit_.cases.marker.find_first_not_of("-01#*. ") == std::string::npos;
  }

  /// The count of cases is the one that the words name, or else a number on the line before.
  bool start_cases() {
    CaseGroup& cases = fit_.cases;
    cases.first_line = fit_.lines.size();
    if (cases.kind != CaseGroup::Kind::counted) return true;
    cases.count = outline_.cases.count;
    if (cases.count && resolve_count(*cases.count, fit_)) return true;
    cases.count.reset();
    for (std::size_t field = 0; field < fit_.fields.size(); ++field) {
      const std::string name = lower_case(fit_.fields[field].name.text);
      if (fit_.is_single(field) &&
          (!cases.count || name == "t" || name == "q" ||
           fit_.fields[field].line > fit_.fields[cases.count->field].line)) {
        cases.count = field_term(field);
      }
    }
    return cases.count.has_value();
  }

  bool extend(std::size_t next, int spare_doubt) {
    const std::vector<InputLine>& lines = plan_->lines;
    if (plan_->cases != CaseGroup::Kind::none && next == plan_->first_case_line && !start_cases()) {
      return false;
    }
    if (next + 1 < lines.size() && lines[next + 1].in_group) {
      return append_line(lines[next], fit_) && append_line(lines[next + 1], fit_) &&
             extend(next + 2, spare_doubt);
    }
    std::span<const SampleLine> rest;
    for (const std::vector<SampleLine>& sample : samples_) {
      SampleReader reader(fit_, sample, work_left_);
      if (!reader.read_start()) return false;
      if (reader.rest().size() > rest.size()) rest = reader.rest();
    }
    if (next == lines.size()) return finish();
    const Fit before = fit_;
    const SampleLine tokens = rest.empty() ? SampleLine{} : rest[0];
    const ShapeContext context{outline_, before, tokens, rest.size()};
    for (std::size_t other = next + 1; other < lines.size() && other != plan_->first_case_line;
         ++other) {
      const std::optional<InputLine> rows = announced_rows(lines[next], lines[other]);
      if (rows && try_shapes(shapes_of(*rows, context), before, rest, other + 1, spare_doubt))
        return true;
      if (!lines[other].may_join) break;
    }
    return try_shapes(shapes_of(lines[next], context), before, rest, next + 1, spare_doubt) ||
           (next + 1 < lines.size() && next + 1 != plan_->first_case_line &&
            try_shapes(group_shapes(lines[next], lines[next + 1], before), before, rest, next + 2,
                       spare_doubt));
  }

  /// `rest` is what a sample has from this line on, and `next` is the line to go on with.
  bool try_shapes(const std::vector<LineShape>& shapes, const Fit& before,
                  std::span<const SampleLine> rest, std::size_t next, int spare_doubt) {
    for (const LineShape& shape : shapes) {
      if (shape.doubt > spare_doubt) continue;
      work_left_ -= std::min(work_left_, work_for_a_shape);
      if (work_left_ == 0) return false;
      // A line that no sample shows is known only if the words give all of it.
      if (rest.empty() && !shape.chosen_counts.empty() && !samples_.empty()) continue;
      fit_.fields.resize(before.fields.size());
      fit_.lines.resize(before.lines.size());
      fit_.cases = before.cases;
      const auto append = [&](const InputLine& part) { return append_line(part, fit_); };
      if (!std::ranges::all_of(shape.lines, append) || !extend(next, spare_doubt - shape.doubt))
        continue;
      const auto is_open = [&](const Term& count) { return has_rival(count, before); };
      if (shape.doubt >= doubt::against_words ||
          std::ranges::any_of(shape.chosen_counts, is_open)) {
        fit_.guessed = true;
      }
      return true;
    }
    return false;
  }

  bool finish() {
    if (fit_.fields.empty() || fit_.cases.first_line >= fit_.lines.size()) return false;
    std::vector<std::vector<SeenValue>> seen(fit_.fields.size());
    std::size_t cases = 0;
    for (const std::vector<SampleLine>& sample : samples_) {
      if (!SampleReader(fit_, sample, work_left_).read_all(seen, cases)) return false;
    }
    for (std::size_t field = 0; field < seen.size(); ++field) {
      fit_.fields[field].seen = std::move(seen[field]);
    }
    return true;
  }

  /// True if an earlier number equals `count` in every case, so that it may be the real count.
  bool has_rival(const Term& count, const Fit& before) const {
    if (samples_.empty()) return true;
    for (std::size_t field = 0; field < before.fields.size(); ++field) {
      if (!fit_.is_single(field) || count == field_term(field)) continue;
      const auto is_equal = [&](const SeenValue& seen) {
        const auto value_of = [&](const Term& part) {
          return fit_.value_in(part.field, seen.in_case);
        };
        return integer_value(count, value_of) == fit_.value_in(field, seen.in_case);
      };
      if (std::ranges::all_of(fit_.fields[field].seen, is_equal)) return true;
    }
    return false;
  }

  const Outline& outline_;
  std::vector<std::vector<SampleLine>> samples_;
  const Plan* plan_ = nullptr;
  std::size_t work_left_ = most_fitting_work;
  Fit fit_;
};

}  // namespace

bool Fit::is_single(std::size_t field) const {
  return !fields[field].count && !lines[fields[field].line].rows;
}

bool Fit::is_count(std::size_t field) const {
  const auto uses = [&](const std::optional<Term>& count) {
    return count && any_part(*count, [&](const Term& part) { return part == field_term(field); });
  };
  return uses(cases.count) || std::ranges::any_of(lines, uses, &FittedLine::rows) ||
         std::ranges::any_of(fields, uses, &FittedField::count);
}

bool Fit::share_rows(std::size_t one, std::size_t other) const {
  const auto [first, last] = std::minmax(fields[one].line, fields[other].line);
  return first == last || (first + 1 == last && lines[last].in_group);
}

std::size_t Fit::first_sentence(std::size_t line) const {
  return line < lines.size() && !lines[line].sentences.empty() ? lines[line].sentences[0] : nowhere;
}

std::optional<std::int64_t> Fit::value_in(std::size_t field, std::size_t in_case) const {
  // A field before the cases has the number of its sample's start, which is below theirs.
  const std::vector<SeenValue>& seen = fields[field].seen;
  const auto after = std::ranges::upper_bound(seen, in_case, {}, &SeenValue::in_case);
  if (after == seen.begin() || !integer_in(after[-1].text)) return std::nullopt;
  return integer_value({Term::Kind::number, std::string(after[-1].text)});
}

std::optional<Fit> fit_to_samples(const Outline& outline, std::span<const Sample> samples) {
  return FitSearch(outline, samples).run();
}

}  // namespace upsolve::statement
