#include "starter/reading.h"

#include <algorithm>
#include <array>
#include <span>
#include <vector>

#include "base/strings.h"
#include "starter/alternatives.h"
#include "starter/counts.h"
#include "starter/variables.h"

namespace upsolve::starter {
namespace {

using format::Alternative;
using format::Item;
using format::none;
using format::Repeat;
using format::Spec;

constexpr std::array<std::string_view, 3> readers = {"read_int", "read_real", "read_word"};

bool may_be_empty(const Item& item) {
  return item.is_text && item.is_sequence && item.possible_lengths.low == 0;
}

bool needs_lines(const Spec& spec) {
  return (spec.tests && spec.tests->end != format::Tests::End::counted) ||
         std::ranges::any_of(spec.lines, [](auto& line) { return line.alternatives.size() > 1; }) ||
         std::ranges::any_of(spec.items,
                             [](const Item& item) {
                               return item.whole_line || may_be_empty(item) ||
                                      (item.free_length && !item.is_text);
                             }) ||
         std::ranges::any_of(spec.repeats, [](const Repeat& repeat) {
           return repeat.end_mark != Repeat::EndMark::counted;
         });
}

/// Holds until the line `terminator`, or to the end of the input if that is empty.
std::string is_before(const std::string& terminator, const Syntax& syntax) {
  std::string test = filled(syntax.negation, "at_end");
  if (terminator.empty()) return test;
  return test.append(syntax.both) +
         filled(syntax.differ, "rest_of_line()", quoted_text(terminator, syntax.code));
}

class CaseReader {
 public:
  CaseReader(const Spec& spec, const Syntax& syntax)
      : spec_(spec),
        syntax_(syntax),
        variables_(spec, syntax),
        counts_(spec, syntax, variables_),
        lines_(syntax),
        minds_lines_(needs_lines(spec)) {}

  std::string code() {
    add_block(spec_.body);
    return lines_.text();
  }

 private:
  std::string type_name(const Variable& variable, int levels) const {
    std::string name(syntax_.types[static_cast<std::size_t>(variable.type)]);
    for (int level = 0; level < levels; ++level) name = filled(syntax_.list_of, name);
    return name;
  }

  std::string zero(const Variable& variable, int levels) const {
    if (levels > 0) return syntax_.code == Code::python ? "[]" : new_list(variable, levels, "0");
    return std::string(syntax_.zeros[static_cast<std::size_t>(variable.type)]);
  }

  /// Java wants an int, and upsolve's integers have 64 bits.
  std::string new_list(const Variable& variable, int levels, const std::string& size) const {
    if (syntax_.code == Code::cpp) return fmt::format("{}({})", type_name(variable, levels), size);
    const bool is_one_word = size.find(' ') == std::string::npos;
    const std::string operand = is_one_word ? size : "(" + size + ")";
    if (syntax_.code == Code::java) {
      const std::string type = type_name(variable, 0);
      return fmt::format("new {}[{}{}]{}", type, integer_in(size) ? "" : "(int) ", operand,
                         type_name(variable, levels - 1).substr(type.size()));
    }
    if (size == "0") return "[]";
    return levels > 1 ? fmt::format("[[] for _ in range({})]", size)
                      : fmt::format("[{}] * {}", zero(variable, 0), operand);
  }

  /// Gives a variable its first value in the current row of `repeat`.
  void initialise(const Variable& variable, int repeat, const std::string& value) {
    if (repeat != none) return assign(variable, repeat, value);
    const std::string type = type_name(variable, variables_.levels(variable, none));
    const bool is_constructed = syntax_.code == Code::cpp && value.starts_with(type + "(");
    lines_.statement(is_constructed ? type + " " + variable.name + value.substr(type.size())
                                    : filled(syntax_.declare, type, variable.name, value));
  }

  void assign(const Variable& variable, int repeat, const std::string& value) {
    lines_.statement(variables_.in_row(variable, repeat) + " = " + value);
  }

  void add_block(std::span<const format::Step> steps) {
    for (const format::Step& step : steps) {
      step.line != none ? add_line(step.line) : add_repeat(step.repeat);
    }
  }

  void end_line() {
    if (minds_lines_) lines_.statement("next_line()");
  }

  std::string value_of(int index, const Alternative& alternative) const {
    const Item& item = spec_.items[index];
    const Variable& variable = variables_.of_item(index);
    if (item.whole_line) return "rest_of_line()";
    // An empty string leaves no word, and the next field's must stay.
    const bool is_last = index + 1 == alternative.last && !spec_.lines[item.line].continues;
    if (may_be_empty(item) && !item.free_length && !is_last) {
      return fmt::format("read_text({})", counts_.code(item.longest));
    }
    const std::string_view reader = readers[static_cast<std::size_t>(variable.type)];
    if (!variable.is_array) return fmt::format("{}()", reader);
    const bool fills_line = item.free_length || (minds_lines_ && is_last);
    return fmt::format("{}s({})", reader,
                       fills_line ? std::string(syntax_.word_count) : counts_.code(item.longest));
  }

  void add_fields(const Alternative& alternative, bool is_declared) {
    for (int index = alternative.first; index < alternative.last; ++index) {
      const Item& item = spec_.items[index];
      if (item.is_literal) lines_.statement("read_word()");
      if (item.is_literal || item.is_hidden) continue;
      const Variable& variable = variables_.of_item(index);
      const std::string value = value_of(index, alternative);
      is_declared ? assign(variable, item.repeat, value) : initialise(variable, item.repeat, value);
    }
  }

  /// A term that names a field of its own line has no value yet.
  bool is_known_before(const format::Node& node, int line) const {
    bool is_known = true;
    expr::for_each_name(node, [&](const format::Node& name) {
      const format::Binding& binding = spec_.binding(name);
      is_known &=
          binding.to == format::Binding::To::value && spec_.items[binding.item].line != line;
    });
    return is_known;
  }

  std::string bound(const format::Node& node, format::Wide widest, int line) const {
    return is_known_before(node, line) ? counts_.code(node) : counts_.number(widest);
  }

  std::string test_of_integer(const Item& item, const std::string& word) const {
    const auto is_between = [&](const std::string& low, const std::string& high) {
      return fmt::format("is_between({}, {}, {})", word, low, high);
    };
    std::vector<std::string> tests = {
        is_between(bound(item.low, item.possible_values.low, item.line),
                   bound(item.high, item.possible_values.high, item.line))};
    std::vector<format::Range> holes = item.holes;
    if (item.nonzero) holes.push_back({0, 0});
    for (const format::Range& hole : holes) {
      tests.push_back(filled(syntax_.negation,
                             is_between(counts_.number(hole.low), counts_.number(hole.high))));
    }
    return join(tests, syntax_.both);
  }

  /// Tests whether the word at `place` can be `item`. Empty if any word can.
  std::string test_of(const Item& item, int place) const {
    const auto quoted = [&](std::string_view text) { return quoted_text(text, syntax_.code); };
    const std::string word = fmt::format("word_at({})", place);
    if (item.is_literal) return filled(syntax_.equal, word, quoted(item.name));
    if (!item.words.empty())
      return fmt::format("is_one_of({}, {})", word, quoted(join(item.words, " ")));
    if (item.places > 0) return fmt::format("is_made_of({}, \"-.0123456789\")", word);
    if (!item.is_text) return test_of_integer(item, word);
    std::string alphabet = item.alphabet;
    for (auto code = item.possible_values.low;
         item.alphabet.empty() && code <= std::min<format::Wide>(item.possible_values.high, '~');
         ++code) {
      alphabet += static_cast<char>(code);
    }
    const std::string length = filled(syntax_.text_size, word);
    std::vector<std::string> tests = {fmt::format("is_made_of({}, {})", word, quoted(alphabet))};
    if (item.is_sequence) {
      tests.push_back(length + " >= " + bound(item.shortest, item.possible_lengths.low, item.line));
      tests.push_back(length + " <= " + bound(item.longest, item.possible_lengths.high, item.line));
    } else {
      tests.push_back(length + " == 1");
    }
    return join(tests, syntax_.both);
  }

  /// Tests the words up to the first of a list, and then the number of words if that is known.
  std::string test_of(const Alternative& alternative) const {
    std::vector<std::string> tests;
    std::vector<std::string> lengths;
    int single_words = 0;
    bool is_counted = true;
    for (int index = alternative.first; index < alternative.last; ++index) {
      const Item& item = spec_.items[index];
      const bool is_list = item.is_sequence && !item.is_text;
      const bool may_vanish = item.whole_line || may_be_empty(item);
      const bool has_word = !may_vanish && (!is_list || item.possible_lengths.low > 0);
      if (is_counted && lengths.empty() && has_word) tests.push_back(test_of(item, single_words));
      if (may_vanish ||
          (is_list && (item.free_length || !is_known_before(item.longest, item.line)))) {
        is_counted = false;
      } else if (is_list) {
        lengths.push_back(counts_.code(item.longest));
      } else {
        ++single_words;
      }
    }
    if (single_words > 0 || lengths.empty()) lengths.push_back(std::to_string(single_words));
    tests.push_back(fmt::format("{} {} {}", syntax_.word_count,
                                is_counted ? "==" : ">=", join(lengths, " + ")));
    return join(tests, syntax_.both);
  }

  /// `kind` gets the first word, if that tells the alternatives apart, and otherwise 1, 2, ….
  void add_alternatives(int index) {
    const format::Line& line = spec_.lines[index];
    const Variable& kind = variables_.of_line(index);
    const bool by_first_word = type_of_first_words(spec_, line).has_value();
    if (!by_first_word) require_told_apart(spec_, line);
    std::vector<const Variable*> declared;
    for (int item = line.alternatives[0].first; item < line.alternatives.back().last; ++item) {
      if (kind.repeat != none || spec_.items[item].is_literal) continue;
      const Variable& variable = variables_.of_item(item);
      if (std::ranges::find(declared, &variable) != declared.end()) continue;
      declared.push_back(&variable);
      initialise(variable, none, zero(variable, variables_.levels(variable, none)));
    }
    const std::string_view reader = readers[static_cast<std::size_t>(kind.type)];
    if (by_first_word) initialise(kind, kind.repeat, fmt::format("{}()", reader));
    if (!by_first_word && kind.repeat == none) initialise(kind, none, "0");
    for (std::size_t number = 1; Alternative alternative : line.alternatives) {
      const std::string& word = spec_.items[alternative.first].name;
      const std::string chosen = variables_.in_row(kind, kind.repeat);
      const std::string test = !by_first_word ? test_of(alternative)
                               : kind.type == Type::text
                                   ? filled(syntax_.equal, chosen, quoted_text(word, syntax_.code))
                                   : fmt::format("{} == {}", chosen, word);
      if (number == 1) {
        lines_.open(filled(syntax_.if_true, test));
      } else {
        const bool is_all_else = !by_first_word && number == line.alternatives.size();
        lines_.reopen(filled(is_all_else ? syntax_.otherwise : syntax_.else_if, test));
      }
      if (by_first_word) ++alternative.first;
      if (!by_first_word) assign(kind, kind.repeat, std::to_string(number));
      add_fields(alternative, true);
      ++number;
    }
    lines_.close();
  }

  void add_line(int index) {
    const format::Line& line = spec_.lines[index];
    line.alternatives.size() > 1 ? add_alternatives(index)
                                 : add_fields(line.alternatives[0], false);
    if (!line.continues) end_line();
  }

  std::string has_row(const Repeat& repeat) const {
    if (!repeat.shares_line) return is_before(repeat.terminator, syntax_);
    std::string test = fmt::format("{} > 0", syntax_.word_count);
    if (repeat.terminator.empty()) return test;
    return test.append(syntax_.both) +
           filled(syntax_.differ, "word_at(0)", quoted_text(repeat.terminator, syntax_.code));
  }

  /// Makes room for the next row of a closed list.
  void grow(const Variable& variable, int index) {
    const std::string list = variables_.in_row(variable, spec_.repeats[index].parent);
    const std::string_view pattern =
        syntax_.code == Code::cpp ? "{0}.emplace_back()"
        : syntax_.code == Code::java
            ? "if ({2} == {0}.length) {0} = Arrays.copyOf({0}, 2 * {2} + 1)"
            : "{0}.append({1})";
    lines_.statement(filled(pattern, list, zero(variable, variables_.levels(variable, index)),
                            variables_.index(index)));
  }

  void add_repeat(int index) {
    const Repeat& repeat = spec_.repeats[index];
    const std::string& row = variables_.index(index);
    const bool is_counted = repeat.end_mark == Repeat::EndMark::counted;
    const std::string count = is_counted ? counts_.code(repeat.count) : "0";
    std::vector<Variable> inside = variables_.all();
    std::erase_if(inside, [&](const Variable& v) { return !spec_.within(v.repeat, index); });
    for (const Variable& variable : inside) {
      initialise(variable, repeat.parent,
                 new_list(variable, variables_.levels(variable, repeat.parent), count));
    }
    if (is_counted) {
      lines_.open(filled(syntax_.for_count, row, count));
    } else {
      lines_.statement(filled(syntax_.counter, row));
      lines_.open(filled(syntax_.while_true, has_row(repeat)));
      for (const Variable& variable : inside) grow(variable, index);
    }
    add_block(repeat.body);
    if (!is_counted) lines_.statement(row + " += 1");
    lines_.close();
    for (const Variable& variable : inside) {
      if (is_counted || syntax_.code != Code::java) break;
      const std::string list = variables_.in_row(variable, repeat.parent);
      assign(variable, repeat.parent, fmt::format("Arrays.copyOf({}, {})", list, row));
    }
    if (repeat.ends_line) end_line();
  }

  const Spec& spec_;
  const Syntax& syntax_;
  const Variables variables_;
  const Counts counts_;
  CodeLines lines_;
  const bool minds_lines_;
};

std::string all_cases_code(const Spec& spec, const Syntax& syntax) {
  CodeLines lines(syntax);
  const bool minds_lines = needs_lines(spec);
  if (minds_lines) lines.statement("next_line()");
  if (spec.tests && spec.tests->end == format::Tests::End::counted) {
    lines.statement(filled(syntax.declare, syntax.types[0], "tests", "read_int()"));
    if (minds_lines) lines.statement("next_line()");
    lines.open(filled(syntax.for_count, "test", "tests"));
  } else if (spec.tests) {
    lines.open(filled(syntax.while_true, is_before(spec.tests->terminator, syntax)));
  }
  lines.statement("run_case()");
  if (spec.tests) lines.close();
  return lines.text();
}

}  // namespace

ReadingCode reading_code(const Spec& spec, const Syntax& syntax) {
  return {.minds_lines = needs_lines(spec),
          .one_case = CaseReader(spec, syntax).code(),
          .all_cases = all_cases_code(spec, syntax)};
}

}  // namespace upsolve::starter
