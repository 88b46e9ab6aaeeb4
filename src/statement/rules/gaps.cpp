#include "statement/rules/gaps.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <set>
#include <string>
#include <utility>

#include "base/strings.h"
#include "statement/formula/parse.h"
#include "statement/model/words.h"
#include "statement/rules/fields.h"
#include "statement/rules/relations.h"
#include "statement/rules/subjects.h"
#include "statement/rules/values.h"

namespace upsolve::statement {

namespace {

using GapKind = Constraint::Kind;

/// Guesses are round numbers, and no smaller than this.
constexpr std::int64_t least_guess = 100;
constexpr std::int64_t greatest_guess = 1'000'000'000'000'000'000;

/// True if `term` is no smaller than `field` while all values are positive: n, n*m, 2n+1, sum(n).
bool grows_with(const Term& term, std::size_t field) {
  if (term.is(Term::Kind::field)) return term.field == field;
  const auto grows = [&](const Term& part) { return grows_with(part, field); };
  if (term.is(Term::Kind::operation) && term.text == "^") return grows(term.parts[0]);
  if (term.is(Term::Kind::operation) && term.text == "-")
    return grows(term.parts[0]) && integer_value(term.parts[1]) == 1 &&
           !term.parts[0].is(Term::Kind::field);
  return is_listed(term.text, "+ * sum len max") && std::ranges::any_of(term.parts, grows);
}

class GapFiller {
 public:
  GapFiller(std::vector<Claim> claims, const Outline& outline, const Fit& fit)
      : claims_(std::move(claims)), given_(claims_.size()), outline_(outline), fit_(fit) {}

  std::vector<Claim> derive_all() {
    // A bound can pass along a chain in either direction, one field at a time.
    for (std::size_t before = 0; before != claims_.size();) {
      before = claims_.size();
      for (std::size_t field = 0; field < fit_.fields.size(); ++field) {
        for (const GapKind side : {GapKind::low, GapKind::high}) {
          if (lacks(side, field)) derive(side, field);
        }
      }
    }
    return {claims_.begin() + given_, claims_.end()};
  }

  std::vector<Claim> fill() {
    derive_all();
    for (std::size_t field = 0; field < fit_.fields.size(); ++field) {
      if (fit_.fields[field].type == ValueType::keyword) continue;
      is_text(fit_.fields[field]) ? guess_text(field) : guess_number(field);
    }
    if (fit_.cases.kind == CaseGroup::Kind::until_end ||
        fit_.cases.kind == CaseGroup::Kind::until_marker) {
      claims_.push_back({.guess = msg("the number of test cases")});
    }
    return {claims_.begin() + given_, claims_.end()};
  }

 private:
  bool lacks(GapKind kind, std::size_t field) const {
    return !has_constraint(claims_, kind, field);
  }

  void add(Constraint constraint, Message guess = {}) {
    claims_.push_back({.constraints = {std::move(constraint)}, .guess = std::move(guess)});
  }

  /// The n of l <= r <= n, as a bound of l. It may use only what the input has before `field`.
  std::optional<Term> bound_through(const Term& other, GapKind side, std::size_t field) const {
    const auto is_too_late = [&](const Term& part) {
      return part.is(Term::Kind::name) ||
             (part.is(Term::Kind::field) && (part.field >= field || !fit_.is_single(part.field)));
    };
    for (const Claim& claim : claims_) {
      for (const Constraint& bound : claim.constraints) {
        if (!other.is(Term::Kind::field) || bound.kind != side || bound.field != other.field)
          continue;
        if (is_constant(bound.term) || any_part(bound.term, is_too_late)) continue;
        return plus(bound.term, !bound.strict ? 0 : side == GapKind::high ? -1 : 1);
      }
    }
    return std::nullopt;
  }

  /// The sum of n values is at most n times the greatest.
  Term with_sums_as_products(Term term) const {
    for (Term& part : term.parts) part = with_sums_as_products(part);
    if (!term.is_call("sum") || !term.parts[0].is(Term::Kind::field)) return term;
    const FittedField& list = fit_.fields[term.parts[0].field];
    const std::optional<Term>& rows = fit_.lines[list.line].rows;
    if (list.count.has_value() == rows.has_value()) return term;
    return operation_term('*', rows ? *rows : *list.count, term.parts[0]);
  }

  void derive(GapKind side, std::size_t field) {
    const bool is_high = side == GapKind::high;
    std::optional<std::int64_t> best;
    for (const Claim& claim : claims_) {
      for (const Constraint& order : claim.constraints) {
        if (order.kind != GapKind::order) continue;
        const Term& own = order.term.parts[is_high ? 0 : 1];
        const Term& alone = own.is_call("len") ? own.parts[0] : own;
        const bool is_alone = alone.is(Term::Kind::field) && alone.field == field;
        const Term& other = order.term.parts[is_high ? 1 : 0];
        if (const auto term = is_alone ? bound_through(other, side, field) : std::nullopt) {
          return add({side, field, *term, "", order.strict});
        }
        const auto limit =
            extreme_of(is_high ? with_sums_as_products(other) : other, is_high, claims_);
        if (!limit || (!is_alone && !(is_high && grows_with(own, field))) ||
            std::abs(*limit) > greatest_guess * 9)
          continue;
        const std::int64_t value = *limit + (order.strict ? (is_high ? -1 : 1) : 0);
        if (!best || (is_high ? value < *best : value > *best)) best = value;
      }
    }
    if (best) add({side, field, number_term(*best)});
  }

  /// "0 is empty and 1 is a wall" shows the values without listing them.
  bool take_symbols(std::size_t field) {
    const FittedField& known = fit_.fields[field];
    std::set<std::string> seen;
    for (const SeenValue& value : known.seen) {
      if (!is_text(known)) seen.emplace(value.text);
    }
    for (const char c : is_text(known) ? characters_seen(known) : std::set<char>{})
      seen.emplace(1, c);
    const bool has_digits =
        std::ranges::any_of(seen, [](const std::string& one) { return is_digit(one.back()); });
    // The words on the field's own line are tried first, and the story last.
    const std::size_t all = outline_.sentences.size();
    const std::size_t next_line = std::min(fit_.first_sentence(known.line + 1), all);
    for (const auto& [end, with_story] : {std::pair(next_line, false), {all, false}, {all, true}}) {
      std::set<std::string> shown;
      for (std::size_t at = known.sentence == nowhere ? 0 : known.sentence; at < end; ++at) {
        if (outline_.sentences[at].in_story && !with_story) continue;
        for (const std::string& symbol : outline_.sentences[at].symbols) {
          const bool is_name =
              std::ranges::count(fit_.names, symbol) > 0 || is_listed(symbol, "i j k");
          const bool is_number = integer_in(symbol).has_value();
          const bool suits =
              is_text(known) ? symbol.size() == 1 && (has_digits || !is_number) : is_number;
          if (seen.contains(symbol) || (suits && !is_name)) shown.insert(symbol);
        }
      }
      if (seen.empty() || shown.size() < 2 || !std::ranges::includes(shown, seen)) continue;
      // The story shows many numbers, and few of them are values.
      if (with_story && !is_text(known) && *seen.rbegin() > "2") break;
      if (with_story && seen.size() > 1) shown = seen;
      const auto values = constraint_of({{}, {shown.begin(), shown.end()}}, field, fit_);
      if (values)
        add(*values,
            shown == seen && !with_story ? Message() : msg("the values of {}", fit_.names[field]));
      if (values) return true;
    }
    return take_words(field);
  }

  bool take_words(std::size_t field) {
    ValueList list;
    for (const Sentence& sentence : outline_.sentences) {
      for (const std::string& symbol : sentence.symbols) {
        if (!sentence.in_story && symbol.size() > 1 && !integer_in(symbol))
          list.options.push_back(symbol);
      }
    }
    const auto values = list.options.size() > 1 && is_text(fit_.fields[field])
                            ? constraint_of(list, field, fit_)
                            : std::nullopt;
    if (values) add(*values, msg("the values of {}", fit_.names[field]));
    return values.has_value();
  }

  static std::int64_t round_above(long double value) {
    std::int64_t round = least_guess;
    while (round < value && round < greatest_guess) round *= 10;
    return round < value ? std::numeric_limits<std::int64_t>::max() : round;
  }

  void guess_text(std::size_t field) {
    const FittedField& known = fit_.fields[field];
    if (lacks(GapKind::values, field) && !take_symbols(field)) {
      // One letter stands for all of its case, and one digit for all digits.
      ValueList list{characters_seen(known)};
      const std::set<char> seen = list.characters;
      // A few capitals that come again and again are symbols too, such as U, D, L and R.
      constexpr std::size_t most_symbols = 4;
      std::size_t length = 0;
      for (const SeenValue& value : known.seen) length += value.text.size();
      const bool are_symbols = length >= 2 * seen.size() && std::ranges::none_of(seen, [](char c) {
                                 return is_digit(c) || (c >= 'a' && c <= 'z');
                               });
      const bool is_grid = seen.size() <= most_symbols && (known.joined || are_symbols);
      for (const std::string run : {"a-z", "A-Z", "0-9"}) {
        const auto in_run = [&](char c) { return c >= run[0] && c <= run[2]; };
        const bool is_binary = run == "0-9" && seen == std::set{'0', '1'};
        if ((std::ranges::any_of(seen, in_run) && !is_grid && !is_binary) ||
            (seen.empty() && run == "a-z"))
          list.add_class(run);
      }
      std::erase_if(list.characters, [](char c) { return c < ' ' || c > '~'; });
      add({GapKind::values, field, {}, class_of(list.characters)},
          msg("the characters of {}", fit_.names[field]));
    }
    const bool is_word = std::ranges::any_of(claims_, [&](const Claim& claim) {
      return std::ranges::any_of(claim.constraints, [&](const Constraint& one) {
        return one.field == field && one.text.starts_with("{\"");
      });
    });
    if (known.joined || is_word) return;
    std::size_t longest = known.type == ValueType::character ? 1 : 0;
    for (const SeenValue& seen : known.seen) longest = std::max(longest, seen.text.size());
    if (lacks(GapKind::low, field)) add({GapKind::low, field, number_term(1)});
    if (!lacks(GapKind::high, field)) return;
    if (longest == 1) return add({GapKind::high, field, number_term(1)});
    const bool is_fixed =
        known.seen.size() > 2 && std::ranges::all_of(known.seen, [&](const SeenValue& seen) {
          return seen.text.size() == longest;
        });
    if (const auto count = length_of(field, fit_)) {
      add({GapKind::low, field, field_term(*count)});
      return add({GapKind::high, field, field_term(*count)},
                 msg("the length of {}", fit_.names[field]));
    }
    if (is_fixed) add({GapKind::low, field, number_term(static_cast<std::int64_t>(longest))});
    add({GapKind::high, field,
         number_term(is_fixed ? static_cast<std::int64_t>(longest) : round_above(longest))},
        msg("the length of {}", fit_.names[field]));
  }

  /// Many values of one digit are kinds of thing, such as a die's faces. The samples show them all.
  std::optional<std::int64_t> greatest_digit(std::size_t field) const {
    constexpr std::size_t many = 9;
    const FittedField& known = fit_.fields[field];
    std::vector<std::string_view> values;
    for (const FittedField& other : fit_.fields) {
      if (other.line != known.line || other.item != known.item) continue;
      for (const SeenValue& seen : other.seen) values.push_back(seen.text);
    }
    const auto is_long = [](std::string_view value) { return value.size() > 1; };
    if (fit_.is_single(field) || values.size() < many || std::ranges::any_of(values, is_long))
      return std::nullopt;
    return std::ranges::max(values)[0] - '0';
  }

  void guess_number(std::size_t field) {
    const FittedField& known = fit_.fields[field];
    if (!lacks(GapKind::values, field)) return;
    // A single value may be a switch, but no count is.
    const bool may_be_symbol =
        !fit_.is_single(field) ||
        (!fit_.is_count(field) && std::ranges::all_of(known.seen, [](const SeenValue& seen) {
          return is_listed(seen.text, "0 1");
        }));
    if (lacks(GapKind::high, field) && lacks(GapKind::low, field) && may_be_symbol &&
        take_symbols(field))
      return;
    long double least = 1;
    long double greatest = 0;
    std::size_t places = 0;
    for (const SeenValue& seen : known.seen) {
      const long double value =
          real_value({Term::Kind::number, std::string(seen.text)}).value_or(0);
      least = std::min(least, value);
      greatest = std::max(greatest, value);
      if (has_text(seen.text, "."))
        places = std::max(places, seen.text.size() - seen.text.find('.') - 1);
    }
    if (known.type == ValueType::real && lacks(GapKind::places, field)) {
      add({GapKind::places, field,
           number_term(static_cast<std::int64_t>(std::max<std::size_t>(places, 1)))},
          msg("the decimal places of {}", fit_.names[field]));
    }
    if (lacks(GapKind::high, field)) {
      const auto low = extreme_of(field_term(field), false, claims_);
      add({GapKind::high, field,
           number_term(greatest_digit(field).value_or(
               round_above(std::max<long double>(greatest, low.value_or(0)))))},
          msg("the upper bound of {}", fit_.names[field]));
    }
    if (lacks(GapKind::low, field)) {
      const std::int64_t low = least >= 1    ? 1
                               : least >= 0  ? 0
                               : least == -1 ? -1
                                             : -round_above(-least);
      add({GapKind::low, field, number_term(low)}, msg("the lower bound of {}", fit_.names[field]));
    }
  }

  std::vector<Claim> claims_;
  std::size_t given_;
  const Outline& outline_;
  const Fit& fit_;
};

}  // namespace

std::vector<Term> terms_of(const std::vector<Claim>& claims, Constraint::Kind kind,
                           std::size_t field) {
  std::vector<Term> terms;
  for (const Claim& claim : claims) {
    for (const Constraint& one : claim.constraints) {
      if (one.kind == kind && one.field == field) terms.push_back(one.term);
    }
  }
  return terms;
}

bool has_constraint(const std::vector<Claim>& claims, Constraint::Kind kind, std::size_t field) {
  return std::ranges::any_of(claims, [&](const Claim& claim) {
    return std::ranges::any_of(claim.constraints, [&](const Constraint& one) {
      return one.kind == kind && one.field == field;
    });
  });
}

std::optional<std::int64_t> extreme_of(const Term& term, bool greatest,
                                       const std::vector<Claim>& claims) {
  if (const auto value = integer_value(term)) return value;
  if (term.is_call("len")) return extreme_of(term.parts[0], greatest, claims);
  std::optional<std::int64_t> best;
  if (term.is(Term::Kind::field)) {
    // A bound uses only earlier fields, so this ends.
    for (const Claim& claim : claims) {
      for (const Constraint& bound : claim.constraints) {
        if (bound.field != term.field || bound.kind != (greatest ? GapKind::high : GapKind::low))
          continue;
        const auto value = extreme_of(plus(bound.term, !bound.strict ? 0
                                                       : greatest    ? -1
                                                                     : 1),
                                      greatest, claims);
        if (value && (!best || (greatest ? value < best : value > best))) best = value;
      }
    }
    return best;
  }
  if (!is_listed(term.text, "+ - * / ^ min max") || term.is(Term::Kind::name)) return std::nullopt;
  Term folded = term;
  for (std::size_t at = 0; at < term.parts.size(); ++at) {
    const bool is_reversed = at == 1 && is_listed(term.text, "- /");
    const auto value = extreme_of(term.parts[at], greatest != is_reversed, claims);
    if (!value) return std::nullopt;
    folded.parts[at] = number_term(*value);
  }
  return integer_value(folded);
}

std::vector<Claim> derived_bounds(const std::vector<Claim>& claims, const Outline& outline,
                                  const Fit& fit) {
  return GapFiller(claims, outline, fit).derive_all();
}

std::vector<Claim> fill_gaps(const std::vector<Claim>& claims, const Outline& outline,
                             const Fit& fit) {
  return GapFiller(claims, outline, fit).fill();
}

}  // namespace upsolve::statement
