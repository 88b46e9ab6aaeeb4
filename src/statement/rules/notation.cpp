#include "statement/rules/notation.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <optional>
#include <set>
#include <utility>

#include "base/strings.h"
#include "statement/model/words.h"
#include "statement/rules/gaps.h"
#include "statement/rules/subjects.h"

namespace upsolve::statement {

namespace {

class FormatWriter {
 public:
  using Kind = Constraint::Kind;

  FormatWriter(const Fit& fit, const std::vector<Claim>& claims) : fit_(fit), claims_(claims) {}

  std::vector<WrittenLine> write() {
    const CaseGroup& cases = fit_.cases;
    std::size_t first = 0;
    std::string indent;
    std::vector<std::string> totals;
    if (cases.kind == CaseGroup::Kind::counted &&
        (cases.first_line != 1 || fit_.fields[1].line == 0 || is_used(0))) {
      for (; first < cases.first_line; ++first) add_line(first, "");
      finish_line(text_of(*cases.count) + " times:");
      indent = "  ";
    } else if (cases.kind != CaseGroup::Kind::counted && cases.first_line > 0) {
      for (; first < cases.first_line; ++first) add_line(first, "");
      finish_line("1..100 times " + end_of_cases() + ":");
      indent = "  ";
    } else if (cases.kind != CaseGroup::Kind::none) {
      first = cases.first_line;
      add_tests_line();
    }
    for (std::size_t line = first; line < fit_.lines.size(); ++line) add_line(line, indent);
    for (std::size_t field = 0; field < fit_.fields.size(); ++field) {
      for (const std::string& text : texts(Kind::where, field))
        finish_line(indent + "where " + text);
    }
    for (const std::string& text : indent.empty() ? totals : texts(Kind::total, nowhere))
      finish_line("where " + text);
    return std::move(lines_);
  }

 private:
  std::string text_of(const Term& term) const { return notation_of(term, fit_.names); }

  bool is_used(std::size_t field) const {
    const auto is_it = [&](const Term& part) { return part == field_term(field); };
    const auto uses = [&](const std::optional<Term>& count) {
      return count && any_part(*count, is_it);
    };
    if (std::ranges::any_of(fit_.lines, uses, &FittedLine::rows) ||
        std::ranges::any_of(fit_.fields, uses, &FittedField::count)) {
      return true;
    }
    return std::ranges::any_of(claims_, [&](const Claim& claim) {
      return std::ranges::any_of(claim.constraints, [&](const Constraint& one) {
        return one.kind != Kind::order && any_part(one.term, is_it);
      });
    });
  }

  /// Also notes their sentences for the line.
  std::vector<const Constraint*> constraints(Kind kind, std::size_t field) {
    std::vector<const Constraint*> found;
    for (const Claim& claim : claims_) {
      for (const Constraint& constraint : claim.constraints) {
        if (constraint.kind != kind || constraint.field != field) continue;
        found.push_back(&constraint);
        if (claim.sentence != nowhere) sentences_.insert(claim.sentence);
      }
    }
    return found;
  }

  std::vector<std::string> texts(Kind kind, std::size_t field) {
    std::vector<std::string> found;
    for (const Constraint* constraint : constraints(kind, field)) {
      if (std::ranges::count(found, constraint->text) == 0) found.push_back(constraint->text);
    }
    return found;
  }

  void finish_line(std::string text) {
    lines_.push_back({std::move(text), {sentences_.begin(), sentences_.end()}});
    sentences_.clear();
  }

  std::string end_of_cases() const {
    const CaseGroup& cases = fit_.cases;
    return cases.kind == CaseGroup::Kind::until_marker ? "until \"" + cases.marker + "\""
                                                       : "until eof";
  }

  void add_tests_line() {
    const CaseGroup& cases = fit_.cases;
    std::string text = "tests " + end_of_cases();
    if (cases.kind == CaseGroup::Kind::counted) {
      text = "tests " + bound(0, false, "0") + ".." + bound(0, true, "1e18");
      sentences_.insert(fit_.lines[0].sentences.begin(), fit_.lines[0].sentences.end());
    }
    for (const std::string& total : texts(Kind::total, nowhere)) text += "; " + total;
    finish_line(text);
  }

  /// The tightest of a field's bounds. A constant is left out if another bound implies it.
  std::string bound(std::size_t field, bool is_high, const std::string& widest) {
    std::optional<std::int64_t> constant;
    std::vector<Term> terms;
    for (const Constraint* one : constraints(is_high ? Kind::high : Kind::low, field)) {
      const Term term = plus(one->term, !one->strict ? 0 : is_high ? -1 : 1);
      const auto value = integer_value(term);
      if (value && (!constant || (is_high ? value < constant : value > constant))) constant = value;
      if (!value && std::ranges::count(terms, term) == 0) terms.push_back(term);
    }
    const auto implies = [&](const Term& term) {
      const auto extreme = extreme_of(term, is_high, claims_);
      return extreme && (is_high ? extreme <= constant : extreme >= constant);
    };
    if (constant && std::ranges::none_of(terms, implies)) terms.push_back(number_term(*constant));
    if (terms.empty()) return widest;
    return text_of(terms.size() == 1 ? terms[0] : call_term(is_high ? "min" : "max", terms));
  }

  std::string decimal_range(std::size_t field) {
    constexpr std::int64_t most_places = 9;
    std::int64_t places = most_places;
    for (const Constraint* one : constraints(Kind::places, field)) {
      places = std::clamp<std::int64_t>(integer_value(one->term).value_or(1), 1, most_places);
    }
    std::vector<std::string> ends;
    for (const int sign : {-1, 1}) {
      long double end = 1e9L;
      for (const Constraint* one : constraints(sign > 0 ? Kind::high : Kind::low, field)) {
        const long double step = one->strict ? std::pow(10.0L, -places) : 0;
        end = std::min(end, sign * real_value(one->term).value_or(sign * end) - step);
        // The notation would refuse such a bound, so that its sentence is quoted.
        if (!real_value(one->term)) return "";
      }
      ends.push_back(fmt::format("{:.{}f}", end == 0 ? 0 : sign * end, places));
    }
    return ends[0] + ".." + ends[1];
  }

  std::string number_range(std::size_t field) {
    if (fit_.fields[field].type == ValueType::real) return decimal_range(field);
    const std::vector<std::string> sets = texts(Kind::values, field);
    if (!sets.empty()) return sets[0];
    std::string range = bound(field, false, "-9e18") + ".." + bound(field, true, "9e18");
    const auto extras = constraints(Kind::extra_value, field);
    for (const Constraint* extra : extras) range += ", " + text_of(extra->term);
    return extras.empty() ? range : "{" + range + "}";
  }

  struct Declaration {
    std::string name;
    std::string values;
    bool is_plain = false;  ///< It can share its range with its neighbours.
  };

  Declaration declaration_of(std::size_t field) {
    const FittedField& known = fit_.fields[field];
    if (known.type == ValueType::keyword) {
      const bool is_number =
          std::ranges::all_of(known.name.text, is_digit) && known.name.text.size() == 1;
      return {is_number ? known.name.text : '"' + known.name.text + '"'};
    }
    Declaration result{fit_.names[field]};
    const std::string count =
        (known.to_line_end ? "1.." : "") + (known.count ? text_of(*known.count) : "");
    if (known.count) result.name += "[" + count + "]";
    std::vector<std::string> words = texts(Kind::modifier, field);
    if (std::ranges::count(words, "increasing") > 0)
      std::erase_if(words,
                    [](const std::string& word) { return word == "sorted" || word == "distinct"; });
    if (is_text(known)) {
      const std::vector<std::string> sets = texts(Kind::values, field);
      const bool is_line = known.type == ValueType::whole_line;
      result.values = "in " + (sets.empty() ? (is_line ? "[ -~]" : "[!-~]") : sets[0]);
      const std::string shortest = bound(field, false, "1");
      const std::string longest = bound(field, true, "1e7");
      const bool is_word = result.values.starts_with("in {");
      if (is_line && !is_word) result.name = "line " + result.name;
      if (!known.joined && !is_word && (longest != "1" || known.count || is_line)) {
        result.name += "[" + (shortest == longest ? longest : shortest + ".." + longest) + "]";
      }
    } else {
      result.values = "in " + number_range(field);
      if (result.values == "in 1.." + count && words == std::vector<std::string>{"distinct"}) {
        return {result.name, "permutation"};
      }
    }
    result.is_plain = words.empty() && !known.count && !is_text(known);
    for (const std::string& word : words) result.values += " " + word;
    if (known.to_line_end) result.values += " until eol";
    return result;
  }

  std::string form_text(std::size_t line, std::size_t form) {
    std::vector<Declaration> parts;
    std::vector<std::string> clauses;
    for (std::size_t field = 0; field < fit_.fields.size(); ++field) {
      if (fit_.fields[field].line != line || fit_.fields[field].form != form) continue;
      Declaration next = declaration_of(field);
      if (!parts.empty() && next.is_plain && parts.back().is_plain &&
          parts.back().values == next.values) {
        parts.back().name += " " + next.name;
      } else {
        parts.push_back(std::move(next));
      }
      for (std::string& clause : texts(Kind::clause, field)) clauses.push_back(std::move(clause));
    }
    std::string text;
    for (std::size_t at = 0; at < parts.size(); ++at) {
      if (at > 0) text += parts[at - 1].values.empty() ? " " : ", ";
      text += parts[at].name + (parts[at].values.empty() ? "" : " " + parts[at].values);
    }
    // "Positive" says more than "no leading zero" does.
    std::erase_if(clauses, [all = clauses](const std::string& clause) {
      return std::ranges::any_of(
          all, [&](const std::string& other) { return clause.ends_with(" == 1 or " + other); });
    });
    for (const std::string& clause : clauses) text += "; " + clause;
    return text;
  }

  void add_line(std::size_t line, const std::string& indent) {
    const FittedLine& fitted = fit_.lines[line];
    const bool opens_group = line + 1 < fit_.lines.size() && fit_.lines[line + 1].in_group;
    std::string text = indent;
    if (opens_group) finish_line(indent + text_of(*fitted.rows) + " times:");
    if (opens_group || fitted.in_group) {
      text += "  ";
    } else if (fitted.rows) {
      text += text_of(*fitted.rows) + " lines: ";
    }
    const std::string margin(std::max<std::size_t>(text.size(), 2) - 2, ' ');
    for (std::size_t form = 0;; ++form) {
      const std::string next = form_text(line, form);
      if (next.empty()) break;
      text += (form == 0 ? "" : "\n" + margin + "| ") + next;
    }
    sentences_.insert(fitted.sentences.begin(), fitted.sentences.end());
    finish_line(text);
  }

  const Fit& fit_;
  const std::vector<Claim>& claims_;
  std::vector<WrittenLine> lines_;
  std::set<std::size_t> sentences_;  ///< Of the line that is being written.
};

}  // namespace

std::vector<WrittenLine> write_format(const Fit& fit, const std::vector<Claim>& claims) {
  return FormatWriter(fit, claims).write();
}

}  // namespace upsolve::statement
