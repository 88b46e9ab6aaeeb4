#include "statement/rules/loose_ranges.h"

#include <algorithm>
#include <cstdint>
#include <optional>

#include "statement/model/words.h"
#include "statement/rules/fields.h"
#include "statement/rules/gaps.h"
#include "statement/rules/subjects.h"

namespace upsolve::statement {

namespace {

using EndKind = Constraint::Kind;

/// A range whose names have become fields.
struct FreeRange {
  std::optional<Term> low;
  Term high;
  std::size_t sentence = nowhere;
  bool is_taken = false;
};

bool needs_range(std::size_t field, const std::vector<Claim>& claims, const Fit& fit) {
  const FittedField& known = fit.fields[field];
  if (known.seen.empty() || known.type == ValueType::keyword ||
      has_constraint(claims, EndKind::high, field)) {
    return false;
  }
  // So many samples show that the values are symbols, or that the length is fixed.
  constexpr std::size_t many_symbols = 9;
  constexpr std::size_t many_lengths = 3;
  const auto is_symbol = [](const SeenValue& seen) { return is_listed(seen.text, "0 1 2"); };
  if (!is_text(known)) {
    return !has_constraint(claims, EndKind::values, field) &&
           (known.seen.size() < many_symbols || !std::ranges::all_of(known.seen, is_symbol));
  }
  const std::size_t length = known.seen[0].text.size();
  const auto is_as_long = [&](const SeenValue& seen) { return seen.text.size() == length; };
  const bool is_fixed = (length == 1 || known.seen.size() >= many_lengths) &&
                        std::ranges::all_of(known.seen, is_as_long);
  return !known.joined && !is_fixed && !length_of(field, fit);
}

/// True if `range` can be the field's own, or that of its length.
bool holds_samples(const FreeRange& range, std::size_t field, const Fit& fit) {
  constexpr long double longest_text = 1e7;
  const FittedField& known = fit.fields[field];
  const long double low = range.low ? real_value(*range.low).value_or(0) : 0;
  const bool is_out_of_reach = any_part(range.high, [&](const Term& part) {
    return part.is(Term::Kind::name) || part.is(Term::Kind::dots) ||
           (part.is(Term::Kind::field) && (part.field >= field || !fit.is_single(part.field)));
  });
  return !is_out_of_reach && std::ranges::all_of(known.seen, [&](const SeenValue& seen) {
    const auto high = integer_value(
        range.high, [&](const Term& part) { return fit.value_in(part.field, seen.in_case); });
    const auto value = is_text(known) ? static_cast<long double>(seen.text.size())
                                      : real_value({Term::Kind::number, std::string(seen.text)});
    if (is_text(known) && ((range.low && low < 1) || high > longest_text)) return false;
    return high && value && *value <= *high && (!range.low || low <= *value);
  });
}

Claim guess_of(const FreeRange& range, std::size_t field, const std::vector<Claim>& claims,
               const Fit& fit) {
  const std::string& name = fit.names[field];
  Claim claim{{{EndKind::high, field, range.high}},
              nowhere,
              true,
              is_text(fit.fields[field]) ? msg("the length of {}", name)
                                         : msg("the upper bound of {}", name)};
  if (range.low && is_constant(*range.low) && !has_constraint(claims, EndKind::low, field))
    claim.constraints.push_back({EndKind::low, field, *range.low});
  return claim;
}

bool is_claimed(const Term& high, std::size_t sentence, const std::vector<Claim>& claims) {
  return std::ranges::any_of(claims, [&](const Claim& claim) {
    return claim.sentence == sentence &&
           std::ranges::any_of(claim.constraints, [&](const Constraint& one) {
             const Term& end = one.kind == EndKind::order ? one.term.parts[1] : one.term;
             const Term last = plus(end, one.strict ? -1 : 0);
             return last == high || (is_constant(high) && real_value(last) == real_value(high));
           });
  });
}

std::vector<FreeRange> free_ranges(const std::vector<Claim>& claims, const Outline& outline,
                                   const Fit& fit) {
  const Subjects subjects(outline, fit);
  const auto has_field = [](const Term& term) {
    return any_part(term, [](const Term& part) { return part.is(Term::Kind::field); });
  };
  std::vector<FreeRange> ranges;
  for (std::size_t sentence = 0; sentence < outline.sentences.size(); ++sentence) {
    for (const auto& [low, high, name] : outline.sentences[sentence].ranges) {
      const std::vector<Term> ends = subjects.readings(high, sentence);
      if (ends.size() != 1) continue;
      const bool is_free = name
                               ? std::ranges::none_of(subjects.readings(*name, sentence), has_field)
                               : !is_claimed(ends[0], sentence, claims);
      if (is_free) ranges.push_back({low, ends[0], sentence});
    }
  }
  return ranges;
}

bool depends_on_others(std::size_t field, const std::vector<Claim>& claims) {
  return std::ranges::any_of(terms_of(claims, EndKind::high, field),
                             [](const Term& high) { return !is_constant(high); });
}

bool are_twins(std::size_t one, std::size_t other, const Fit& fit) {
  const FittedField& first = fit.fields[one];
  const FittedField& second = fit.fields[other];
  if (is_text(first) || is_text(second))
    return first.type == second.type && !first.joined && !second.joined;
  const bool has_same_name = first.named() && first.name.text == second.name.text;
  return fit.is_count(one) == fit.is_count(other) && first.type == second.type &&
         (has_same_name || (first.item == second.item && first.item != nowhere));
}

}  // namespace

std::vector<Claim> claims_of_loose_ranges(const std::vector<Claim>& claims, const Outline& outline,
                                          const Fit& fit) {
  std::vector<FreeRange> ranges = free_ranges(claims, outline, fit);
  std::vector<Claim> guesses;
  for (std::size_t field = 0; field < fit.fields.size(); ++field) {
    if (!needs_range(field, claims, fit)) continue;
    const std::size_t line = fit.fields[field].line;
    const std::size_t first = fit.first_sentence(line);
    // Among the lines of the input, a sentence is about the last one that was described.
    const auto suits = [&](const FreeRange& range) {
      const bool is_near =
          !outline.sentences[range.sentence].in_input || range.sentence == first ||
          (range.sentence > first && range.sentence < fit.first_sentence(line + 1));
      return is_near && holds_samples(range, field, fit);
    };
    auto chosen = std::ranges::find_if(
        ranges, [&](const FreeRange& range) { return !range.is_taken && suits(range); });
    if (chosen == ranges.end()) chosen = std::ranges::find_if(ranges, suits);
    if (chosen == ranges.end()) continue;
    chosen->is_taken = true;
    guesses.push_back(guess_of(*chosen, field, claims, fit));
  }
  return guesses;
}

std::vector<Claim> claims_of_twins(const std::vector<Claim>& claims, const Fit& fit) {
  std::vector<Claim> stated = claims;
  std::erase_if(stated, [](const Claim& claim) { return !claim.guess.empty(); });
  std::vector<Claim> guesses;
  for (std::size_t field = 0; field < fit.fields.size(); ++field) {
    if (!needs_range(field, claims, fit)) continue;
    std::optional<FreeRange> nearest;
    for (std::size_t twin = 0; twin < fit.fields.size() && (twin < field || !nearest); ++twin) {
      if (!are_twins(field, twin, fit)) continue;
      const auto low = extreme_of(field_term(twin), false, stated);
      const auto high = extreme_of(field_term(twin), true, stated);
      if (!high || (!is_text(fit.fields[field]) && depends_on_others(twin, stated))) continue;
      const FreeRange range{low ? std::optional(number_term(*low)) : std::nullopt,
                            number_term(*high)};
      if (holds_samples(range, field, fit)) nearest = range;
    }
    if (nearest) guesses.push_back(guess_of(*nearest, field, claims, fit));
  }
  return guesses;
}

}  // namespace upsolve::statement
