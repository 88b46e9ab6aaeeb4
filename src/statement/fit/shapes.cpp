#include "statement/fit/shapes.h"

#include <algorithm>
#include <cstdint>
#include <optional>

#include "base/strings.h"
#include "statement/model/words.h"

namespace upsolve::statement {

namespace {

constexpr std::size_t most_counting_fields = 8;
/// A line with more tokens than this is taken as a list, and not as separate values.
constexpr std::size_t most_separate_values = 8;

struct Content {
  std::vector<LineForm> forms;
  std::optional<Term> chosen_count;
  int doubt = doubt::none;
};

/// The earlier numbers that may be counts. Those that count nothing yet come first.
std::vector<Term> possible_counts(const Fit& fit) {
  std::vector<std::size_t> fields;
  for (std::size_t field = 0; field < fit.fields.size(); ++field) {
    const ValueType type = fit.fields[field].type;
    if (fit.is_single(field) && (type == ValueType::integer || type == ValueType::unknown) &&
        fit.cases.count != field_term(field) && fields.size() < most_counting_fields) {
      fields.push_back(field);
    }
  }
  // A number alone on the line before is most likely the count.
  std::ranges::stable_sort(fields, {}, [&](std::size_t field) {
    return std::pair(fit.is_count(field), fit.fields[field].line + 1 != fit.lines.size());
  });
  std::vector<Term> counts;
  counts.reserve(3 * fields.size());
  for (const std::size_t field : fields) counts.push_back(field_term(field));
  for (const std::size_t field : fields) counts.push_back(plus(field_term(field), -1));
  for (const std::size_t field : fields)
    counts.push_back(operation_term('*', number_term(2), field_term(field)));
  return counts;
}

/// n+1, 2*n, m+k and the like, for a count that the words hint at.
std::vector<Term> counts_near(const Term& last_line) {
  std::vector<Term> names;
  any_part(last_line, [&](const Term& part) {
    if (part.is(Term::Kind::name)) names.push_back(part);
    return false;
  });
  std::vector<Term> counts;
  for (std::int64_t before = 0; before <= 4; ++before) counts.push_back(plus(last_line, -before));
  if (names.size() > 1) counts = {names.back(), names.front()};
  if (names.size() > 2)
    counts.push_back(operation_term('+', names[names.size() - 2], names.back()));
  return counts;
}

class ShapeMaker {
 public:
  ShapeMaker(const InputLine& line, const ShapeContext& context)
      : line_(line),
        form_(line.forms[0]),
        context_(context),
        counts_(possible_counts(context.before)),
        unnamed_(std::ranges::none_of(form_, &Variable::named)) {}

  std::vector<LineShape> make() {
    // "Then t lines follow" needs no rows where the cases repeat t times.
    const Fit& before = context_.before;
    const bool starts_case = before.cases.kind != CaseGroup::Kind::none &&
                             before.cases.first_line == before.lines.size();
    const bool is_once = line_.repeat == InputLine::Repeat::once;
    if (is_once || starts_case) add_all(std::nullopt, false);
    if (line_.repeat == InputLine::Repeat::counted) add_all(line_.rows, false);
    if (line_.last_line) {
      for (const Term& rows : counts_near(*line_.last_line))
        add_all(rows, false, is_constant(rows) ? doubt::none : doubt_of_count(rows));
    }
    if (line_.repeat != InputLine::Repeat::counted) add_lists_as_rows();
    // "The next three lines have a, b and c."
    const std::int64_t parts = is_once ? std::ssize(form_) : integer_value(line_.rows).value_or(0);
    if (parts > 1 && form_.size() % parts == 0 && !form_.empty()) add_split(form_.size() / parts);
    const bool may_be_rows = line_.repeat == InputLine::Repeat::open ||
                             (is_once && (unnamed_ || form_[0].running_subscripts() > 0));
    if (may_be_rows) {
      for (const Term& rows : counts_) add_all(rows, true, doubt_of_count(rows));
    }
    if (line_.repeat == InputLine::Repeat::open && !starts_case) add_all(std::nullopt, false);
    // The sentence may only have announced the next lines, or explained an earlier one.
    const bool is_announcement =
        (unnamed_ && (!is_once || line_.may_join)) || line_.is_implied || repeats_names();
    shapes_.push_back({.doubt = std::ranges::all_of(form_, is_vague) ? doubt::none
                                : repeats_names() && !is_once        ? doubt::slight
                                : is_announcement                    ? doubt::some
                                                                     : doubt::against_words});
    if (may_be_rows && before.lines.empty()) {
      add_all(number_term(static_cast<std::int64_t>(context_.lines_left)), true,
              doubt::against_words);
    }
    return std::move(shapes_);
  }

 private:
  /// True for "there is an edge between u and v", where the line before has u and v.
  bool repeats_names() const {
    return (line_.may_join || line_.repeat == InputLine::Repeat::open) && !unnamed_ &&
           std::ranges::all_of(form_, [&](const Variable& variable) {
             return std::ranges::count(context_.before.fields, variable.name, &Variable::name) > 0;
           });
  }

  bool is_grid() const {
    const std::string noun = described().noun;
    return std::ranges::any_of(split_words("matrix grid board 행렬 지도 격자 판의 보드"),
                               [&](std::string_view word) { return has_text(noun, word); });
  }

  static bool is_vague(const Variable& variable) {
    return !variable.named() && variable.type == ValueType::unknown;
  }

  int doubt_of_count(const Term& count) const {
    if (count.is(Term::Kind::name)) return doubt::none;
    if (!count.is(Term::Kind::field))
      return count.text == "-" || count.text == "+" ? doubt::some : doubt::against_words;
    // One of several nameless values in the middle of the input is seldom a count.
    constexpr std::ptrdiff_t several = 3;
    const Fit& before = context_.before;
    const FittedField& field = before.fields[count.field];
    const bool is_odd_one =
        !field.named() && field.line > 0 && field.line != before.cases.first_line &&
        std::ranges::count(before.fields, field.line, &FittedField::line) >= several;
    return is_odd_one ? doubt::against_words : doubt::none;
  }

  InputLine line_with(const std::optional<Term>& rows, std::vector<LineForm> forms) const {
    return {.repeat = rows ? InputLine::Repeat::counted : InputLine::Repeat::once,
            .rows = rows.value_or(Term{}),
            .forms = std::move(forms),
            .sentences = line_.sentences};
  }

  void add_all(const std::optional<Term>& rows, bool rows_are_chosen,
               int doubt_of_rows = doubt::none) {
    for (Content& content : contents(rows)) {
      LineShape shape{
          {line_with(rows, std::move(content.forms))}, {}, content.doubt + doubt_of_rows};
      if (rows_are_chosen) shape.chosen_counts.push_back(*rows);
      if (content.chosen_count) shape.chosen_counts.push_back(*content.chosen_count);
      shapes_.push_back(std::move(shape));
    }
  }

  /// "n integers" may stand one on each line.
  void add_lists_as_rows() {
    if (form_.size() != 1 || !form_[0].count) return;
    for (Content& content : contents(form_[0].count)) {
      shapes_.push_back({{line_with(form_[0].count, content.forms)}, {}, content.doubt});
    }
  }

  void add_split(std::size_t on_each_line) {
    LineShape shape{.doubt = doubt::slight};
    for (auto first = form_.begin(); first != form_.end(); first += on_each_line)
      shape.lines.push_back(line_with({}, {LineForm(first, first + on_each_line)}));
    shapes_.push_back(std::move(shape));
  }

  std::vector<Content> contents(const std::optional<Term>& rows) const {
    std::vector<Content> result;
    if (rows && form_.size() <= 1) add_queries(result);
    // A list comes first if the name is a_i, which the rows do not explain.
    const bool is_list =
        form_.size() == 1 && !form_[0].count && form_[0].running_subscripts() > (rows ? 1U : 0U);
    if (is_list) add_lists(rows, result);
    if (!form_.empty()) add_as_described(form_, rows, result);
    if ((form_.size() <= 1 && !is_list) || (form_.size() > 1 && unnamed_)) {
      // Short rows, such as edges, are more often separate values than lists.
      const bool is_short = rows && context_.tokens.size() <= 3 && !is_grid();
      if (is_short) add_separate_values(result);
      add_lists(rows, result);
      if (!is_short) add_separate_values(result);
    }
    if (rows && form_.size() > 1) add_queries(result);
    if (!unnamed_) add_named_only(result);
    add_other_counts(result);
    LineForm named = form_;
    if (!unnamed_) std::erase_if(named, [](const Variable& variable) { return !variable.named(); });
    add_first_values(named, result);
    if (named.size() < form_.size()) add_first_values(form_, result);
    add_open_list(result);
    add_without_types(result);
    if (form_.size() <= 1 && (form_.empty() || form_[0].type != ValueType::integer)) {
      Variable text = described();
      text.type = ValueType::whole_line;
      text.count.reset();
      const auto allows_spaces = [](const Fact& fact) { return fact.text == "space"; };
      result.push_back({{{text}},
                        {},
                        std::ranges::any_of(context_.outline.facts, allows_spaces)
                            ? doubt::slight
                            : doubt::last_resort});
    }
    return result;
  }

  static void add_as_described(LineForm form, const std::optional<Term>& rows,
                               std::vector<Content>& result) {
    Variable& last = form.back();
    const auto add = [&] { result.push_back({{form}}); };
    if (!last.count) return add();
    const auto add_joined = [&] {
      last.joined = true;
      add();
      last.joined = false;
    };
    if (last.type == ValueType::character) add_joined();
    add();
    // "The next n lines have n names" means one name on each, if the names are not n letters long.
    const bool one_a_row = rows && last.count == rows;
    if (last.type != ValueType::string && (last.running_subscripts() != 1 || !one_a_row)) {
      add_joined();
    }
    last.count.reset();
    if (one_a_row) add();
  }

  /// In "the width and height W and H", the words before the names are no values of their own.
  void add_named_only(std::vector<Content>& result) const {
    LineForm form = form_;
    if (std::erase_if(form, [](const Variable& variable) { return !variable.named(); }) > 0) {
      result.push_back({{form}});
    }
    // "n characters s_1 ... s_n" need not say that n is not in the input.
    if (form.size() == 1 && form[0].count && form[0].type != ValueType::integer) {
      form[0].count.reset();
      result.push_back(
          {{form}, {}, form[0].type == ValueType::string ? doubt::none : doubt::against_words});
    }
  }

  /// A number among the words may count something else, and a list may have no count there.
  void add_other_counts(std::vector<Content>& result) const {
    LineForm form = form_;
    const auto is_doubtful = [](const Variable& variable) {
      return variable.count && variable.named() && variable.running_subscripts() == 0;
    };
    if (std::ranges::any_of(form, is_doubtful)) {
      for (Variable& variable : form) {
        if (is_doubtful(variable)) variable.count.reset();
      }
      result.push_back({{form}, {}, doubt::slight});
      std::erase_if(form, [](const Variable& variable) { return !variable.named(); });
      result.push_back({{form}, {}, doubt::some});
    }
    form = form_;
    if (form.size() < 2 || form.back().count || form.back().named()) return;
    if (const Variable& before = form[form.size() - 2]; before.named()) {
      form.back().count = before.name;
      result.push_back({{form}, {}, doubt::slight});
    }
    for (const Term& count : counts_) {
      form.back().count = count;
      result.push_back({{form}, count, doubt::some + doubt_of_count(count)});
    }
  }

  /// In "integer x and c", c may be a letter.
  void add_without_types(std::vector<Content>& result) const {
    LineForm form = form_;
    if (form.size() < 2 || form.back().type != ValueType::integer) return;
    form.back().type = ValueType::unknown;
    result.push_back({{form}, {}, doubt::some + doubt::slight});
  }

  /// What follows the values in a sentence may have been mistaken for more of them.
  void add_first_values(LineForm form, std::vector<Content>& result) const {
    while (form.size() > 1) {
      const std::size_t item = form.back().item;
      std::erase_if(form, [&](const Variable& variable) { return variable.item == item; });
      const std::size_t first = result.size();
      if (!form.empty()) add_as_described(form, std::nullopt, result);
      for (std::size_t at = first; at < result.size(); ++at)
        result[at].doubt = unnamed_ ? doubt::some : doubt::against_words;
    }
  }

  /// Integers up to the end of the line. The words may bound their count, which is not given.
  void add_open_list(std::vector<Content>& result) const {
    constexpr std::int64_t usual_bound = 100;
    Variable list = described();
    if (form_.size() > 1 || context_.tokens.size() < 2) return;
    Term most = number_term(usual_bound);
    for (const Sentence& sentence : context_.outline.sentences) {
      for (const LooseRange& range : sentence.ranges) {
        if (list.count && range.name == list.count && is_constant(range.high)) most = range.high;
      }
    }
    // The count may stand at the start of the line, where the words on it were not understood.
    if (list.count && list.count->is(Term::Kind::name)) {
      Variable count{*list.count, ValueType::integer};
      if (!count.name.parts.empty()) count.name.parts = {{Term::Kind::dots}};
      result.push_back({{{count, list}}, {}, doubt::against_words});
    }
    list.count = most;
    list.type = ValueType::integer;
    list.to_line_end = true;
    result.push_back({{{list}}, {}, doubt::against_words + doubt::some});
  }

  /// The line's one variable, or one that stands for all its unnamed ones.
  Variable described() const {
    Variable variable = form_.empty() ? Variable{} : form_.back();
    for (std::size_t at = 0; at + 1 < form_.size(); ++at) variable.noun += form_[at].noun;
    if (variable.sentence == nowhere && !line_.sentences.empty()) {
      variable.sentence = line_.sentences.back();
    }
    return variable;
  }

  void add_lists(const std::optional<Term>& rows, std::vector<Content>& result) const {
    Variable list = described();
    if (list.count) return;
    if (context_.tokens.size() == 1 && form_.empty()) result.push_back({{{list}}});
    // Where the samples are square, the number that counts the rows is the less likely width.
    std::vector<Term> counts = counts_;
    const auto counts_rows = [&](const Term& count) {
      return count.is(Term::Kind::field) &&
             (rows == count || rows == context_.before.fields[count.field].name);
    };
    const auto is_unused = [&](const Term& count) {
      return count.is(Term::Kind::field) && !context_.before.is_count(count.field);
    };
    if (counts.size() > 1 && counts_rows(counts[0]) && is_unused(counts[1]))
      std::swap(counts[0], counts[1]);
    for (const Term& count : counts) {
      list.count = count;
      result.push_back({{{list}}, count, doubt_of_count(count)});
    }
    // The rows of a triangle.
    list.count = name_term("i");
    if (line_.repeat != InputLine::Repeat::once)
      result.push_back({{{list}}, {}, doubt::against_words});
    // A list may start with its own length.
    Variable length = list;
    length.name = name_term("", {number_term(0)});
    length.count.reset();
    length.item = nowhere;
    length.noun.clear();
    list.count = length.name;
    if (unnamed_) result.push_back({{{length, list}}, {}, doubt::against_words});
  }

  void add_separate_values(std::vector<Content>& result) const {
    const std::size_t count = context_.tokens.size();
    Variable value = described();
    if (count < 2 || value.count) return;
    const Term chosen = number_term(static_cast<std::int64_t>(count));
    const int far = value.named()      ? doubt::against_words
                    : form_.size() > 1 ? doubt::slight
                                       : doubt::none;
    if (count > most_separate_values || value.named()) {
      value.count = chosen;
      result.push_back({{{value}}, chosen, far});
    } else {
      result.push_back({{LineForm(count, value)}, chosen, far});
    }
  }

  /// Other sections also quote outputs, so they count only if the input's forms are not enough.
  void add_queries(std::vector<Content>& result) const {
    const std::span all(context_.outline.query_forms);
    add_forms(all.first(context_.outline.forms_in_input), result);
    if (all.size() > context_.outline.forms_in_input) add_forms(all, result);
  }

  /// Those of the same sort as the sample's line: all numbers, or all words.
  void add_forms(std::span<const LineForm> quoted, std::vector<Content>& result) const {
    if (context_.tokens.empty()) return;
    const bool numbered = is_digit(context_.tokens[0][0]);
    std::vector<LineForm> forms;
    for (LineForm form : quoted) {
      const std::string& keyword = form[0].name.text;
      const auto same = [&](const LineForm& known) { return known[0].name.text == keyword; };
      if (is_digit(keyword[0]) != numbered) continue;
      for (Variable& variable : form) variable.sentence = described().sentence;
      const auto known = std::ranges::find_if(forms, same);
      if (known == forms.end()) {
        forms.push_back(form);
      } else if (known->size() == 1) {
        *known = form;
      }
    }
    if (forms.size() > 1) result.push_back({forms});
  }

  const InputLine& line_;
  const LineForm& form_;
  const ShapeContext& context_;
  const std::vector<Term> counts_;
  const bool unnamed_;
  std::vector<LineShape> shapes_;
};

}  // namespace

std::vector<LineShape> shapes_of(const InputLine& line, const ShapeContext& context) {
  return ShapeMaker(line, context).make();
}

std::vector<LineShape> group_shapes(const InputLine& first, const InputLine& second,
                                    const Fit& before) {
  const auto is_counted_there = [&](const Variable& list) {
    return list.count && std::ranges::any_of(first.forms[0], [&](const Variable& count) {
             return count.named() && count.name.text == list.count->text;
           });
  };
  std::vector<LineShape> shapes;
  if (first.repeat != InputLine::Repeat::once || second.repeat != InputLine::Repeat::once ||
      std::ranges::none_of(second.forms[0], is_counted_there)) {
    return shapes;
  }
  for (const Term& rows : possible_counts(before)) {
    if (!rows.is(Term::Kind::field)) continue;
    LineShape& group =
        shapes.emplace_back(LineShape{{first, second}, {rows}, doubt::against_words});
    for (InputLine& line : group.lines) {
      line.repeat = InputLine::Repeat::counted;
      line.rows = rows;
    }
    group.lines[1].in_group = true;
  }
  return shapes;
}

}  // namespace upsolve::statement
