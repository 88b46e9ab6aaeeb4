#include "statement/rules/index_ranges.h"

#include <algorithm>
#include <cstdint>
#include <optional>

#include "statement/rules/subjects.h"

namespace upsolve::statement {

namespace {

/// The values that one subscript of a field can take.
struct Positions {
  Term count;
  std::int64_t first = 1;
};

/// For the subscript at `place` of a field's term. The last one runs along a line.
std::optional<Positions> positions_of(const Term& value, std::size_t place, const Fit& fit) {
  const FittedField& field = fit.fields[value.field];
  const std::optional<Term>& rows = fit.lines[field.line].rows;
  if (rows && place == 0 && (!field.count || value.parts.size() > 1)) return Positions{*rows};
  if (rows && value.parts.size() == 1) return std::nullopt;
  return field.count ? std::optional(Positions{*field.count, field.first_index}) : std::nullopt;
}

/// `high` minus `low`, if that does not depend on their fields. Two trials decide, and in each no
/// two fields have the same value. The values are even, so that n/2 is whole.
std::optional<std::int64_t> distance(const Term& low, const Term& high) {
  const Term difference = operation_term('-', high, low);
  const auto in_steps_of = [&](std::int64_t step) {
    return integer_value(difference, [&](const Term& part) -> std::optional<std::int64_t> {
      if (!part.is(Term::Kind::field)) return std::nullopt;
      return step * static_cast<std::int64_t>(part.field + 2);
    });
  };
  const auto first = in_steps_of(2);
  return first == in_steps_of(4) ? first : std::nullopt;
}

/// True if `last` is before the end of the list. Rows may be counted from 0, as `first` shows.
bool ends_early(const Positions& positions, std::int64_t first, const Term& last) {
  const auto gap = distance(last, plus(positions.count, std::min(first, positions.first) - 1));
  return gap ? *gap > 0
             : !any_part(last, [](const Term& part) { return part.is(Term::Kind::name); });
}

/// How a sentence uses an index in one field: a_i and a_{i+1} have the offsets 0 and 1.
struct IndexUse {
  Positions positions;
  std::int64_t offset = 0;
};

std::vector<IndexUse> uses_of(const Term& index, const std::vector<Comparison>& comparisons,
                              const Fit& fit) {
  std::vector<IndexUse> uses;
  const auto is_it = [&](const Term& part) {
    return part.is(Term::Kind::dots) && part.text == index.text;
  };
  const auto note = [&](const Term& value) {
    for (std::size_t at = 0; value.is(Term::Kind::field) && at < value.parts.size(); ++at) {
      const Term& subscript = value.parts[at];
      const auto positions =
          any_part(subscript, is_it) ? positions_of(value, at, fit) : std::nullopt;
      if (!positions) continue;
      Term offset = subscript;
      (offset.parts.empty() ? offset : offset.parts[0]) = number_term(0);
      uses.push_back({*positions, integer_value(offset).value_or(0)});
    }
    return false;
  };
  for (const Comparison& comparison : comparisons) {
    any_part(comparison.left, note);
    any_part(comparison.right, note);
  }
  return uses;
}

/// The bound that `comparison` gives the index on one of its sides, if that side is an index.
std::optional<Term> bound_of_index(const Comparison& comparison, bool is_high) {
  const Term& index = is_high ? comparison.left : comparison.right;
  const Term& bound = is_high ? comparison.right : comparison.left;
  const bool is_value = bound.is(Term::Kind::field) && !bound.parts.empty();
  if (comparison.relation > Relation::at_most || !is_index(index) || is_index(bound) || is_value)
    return std::nullopt;
  return plus(bound, comparison.relation == Relation::at_most ? 0 : is_high ? -1 : 1);
}

}  // namespace

bool skips_by_index(const std::vector<Comparison>& comparisons, const Fit& fit) {
  std::int64_t first = 1;
  for (const Comparison& comparison : comparisons) {
    const std::optional<Term> low = bound_of_index(comparison, false);
    if (!low) continue;
    const auto start = integer_value(*low);
    if (start == 0) first = 0;
    const auto skips = [&](const IndexUse& use) {
      return !start || *start > use.positions.first - use.offset;
    };
    const std::vector<IndexUse> uses = uses_of(comparison.right, comparisons, fit);
    if (!uses.empty() && std::ranges::all_of(uses, skips)) return true;
  }
  return std::ranges::any_of(comparisons, [&](const Comparison& comparison) {
    const std::optional<Term> high = bound_of_index(comparison, true);
    const auto uses = high ? uses_of(comparison.left, comparisons, fit) : std::vector<IndexUse>{};
    return !uses.empty() && std::ranges::all_of(uses, [&](const IndexUse& use) {
      return ends_early(use.positions, first, plus(*high, use.offset));
    });
  });
}

bool skips_by_dots(std::size_t sentence, const Outline& outline, const Fit& fit) {
  const std::vector<Term>& mentions = outline.sentences[sentence].mentions;
  const Subjects subjects(outline, fit);
  for (std::size_t dots = 1; dots + 1 < mentions.size(); ++dots) {
    if (!mentions[dots].is(Term::Kind::dots)) continue;
    // In "..., a_{n-1}, a_n" the run goes on after the dots.
    const auto ends_run = [](const Term& one, const Term& next) {
      return one.text != next.text || one.parts.size() != 1 || next.parts.size() != 1 ||
             plus(one.parts[0], 1) != next.parts[0];
    };
    const auto end = std::adjacent_find(mentions.begin() + dots + 1, mentions.end(), ends_run);
    const Term& last = end == mentions.end() ? mentions.back() : *end;
    if (last.parts.size() != 1) continue;
    std::optional<std::int64_t> first;
    for (std::size_t at = dots; at-- > 0;) {
      if (mentions[at].text != last.text) break;
      const auto place =
          mentions[at].parts.size() == 1 ? integer_value(mentions[at].parts[0]) : std::nullopt;
      if (!place) break;
      if (first && *first - 1 != *place) return true;
      first = place;
    }
    if (!first) continue;
    for (const Term& value : subjects.readings(last, sentence)) {
      const bool is_value = value.is(Term::Kind::field) && value.parts.size() == 1;
      const auto positions = is_value ? positions_of(value, 0, fit) : std::nullopt;
      if (positions &&
          (*first > positions->first || ends_early(*positions, *first, value.parts[0])))
        return true;
    }
  }
  return false;
}

}  // namespace upsolve::statement
