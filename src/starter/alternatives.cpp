#include "starter/alternatives.h"

#include <algorithm>
#include <bitset>
#include <cstdint>
#include <limits>
#include <optional>
#include <span>

#include "base/strings.h"
#include "format/model/domain.h"
#include "format/model/nodes.h"

namespace upsolve::starter {
namespace {

using format::Alternative;
using format::Item;
using format::Range;
using format::Spec;

std::span<const Item> items_of(const Spec& spec, const Alternative& alternative) {
  return std::span(spec.items).subspan(alternative.first, alternative.last - alternative.first);
}

bool overlap(const Range& a, const Range& b) {
  return a.low <= b.high && b.low <= a.high;
}

/// How many words `item` may have in the text.
Range words_in(const Item& item) {
  if (item.whole_line) return {0, item.possible_lengths.high};
  if (!item.is_sequence) return {1, 1};
  return item.is_text ? Range{std::min<format::Wide>(item.possible_lengths.low, 1), 1}
                      : item.possible_lengths;
}

bool is_one_word(const Item& item) {
  return words_in(item).low == 1 && words_in(item).high == 1;
}

/// True if the starter's test of `item` is the item's whole rule.
bool is_fully_tested(const Spec& spec, const Item& item) {
  if (item.is_literal) return true;
  bool uses_own_line = false;
  for (const format::Node* bound : {&item.low, &item.high, &item.shortest, &item.longest}) {
    expr::for_each_name(*bound, [&](const format::Node& name) {
      const format::Binding& binding = spec.binding(name);
      uses_own_line |=
          binding.to != format::Binding::To::value || spec.items[binding.item].line == item.line;
    });
  }
  // The test has the widest alphabet.
  const bool has_varying_letters =
      item.is_text && !(format::is_constant(item.low) && format::is_constant(item.high));
  return !has_varying_letters && (item.is_scalar() || item.is_text) && is_one_word(item) &&
         !uses_own_line && item.places == 0 && item.parity == format::none && !item.prime &&
         !item.distinct && !item.sorted && !item.palindrome && item.brackets.empty() &&
         !item.permutation_of && item.related == format::none;
}

/// The numbers of words that the starter's test lets through. It does not count a list whose length
/// it cannot know in advance.
Range words_in(std::span<const Item> items, bool as_tested) {
  Range total{0, 0};
  for (const Item& item : items) {
    const bool is_constant = item.possible_lengths.low == item.possible_lengths.high;
    const bool is_open = as_tested && !is_one_word(item) && !(is_constant && !item.is_text);
    total.low += is_open ? 0 : words_in(item).low;
    total.high += is_open ? std::numeric_limits<std::int64_t>::max() : words_in(item).high;
  }
  return total;
}

using Characters = std::bitset<256>;

Characters first_characters(const Item& item) {
  Characters found;
  const auto add = [&](char first) { found.set(static_cast<unsigned char>(first)); };
  if (item.is_literal) {
    add(item.name[0]);
  } else if (!item.words.empty()) {
    for (const std::string& word : item.words) add(word[0]);
  } else if (!item.is_text) {
    std::ranges::for_each(std::string_view("-.0123456789"), add);
  } else {
    const format::Domain letters = format::whole_domain(item);
    for (std::size_t code = 0; code < found.size(); ++code)
      found[code] = letters.contains(static_cast<std::int64_t>(code));
  }
  return found;
}

std::optional<Range> integers_in(const Item& item) {
  if (item.is_literal) {
    const auto value = integer_in(item.name);
    return value ? std::optional(Range{*value, *value}) : std::nullopt;
  }
  const bool is_integer = !item.is_text && item.words.empty() && item.places == 0;
  return is_integer ? std::optional(item.possible_values) : std::nullopt;
}

bool may_share_a_word(const Item& a, const Item& b) {
  if (a.is_literal && b.is_literal) return a.name == b.name;
  if (const auto in_a = integers_in(a), in_b = integers_in(b); in_a && in_b)
    return overlap(*in_a, *in_b);
  return (first_characters(a) & first_characters(b)).any();
}

/// True if no text of `later` passes the test of `earlier`.
bool test_rules_out(std::span<const Item> earlier, std::span<const Item> later) {
  if (!overlap(words_in(earlier, true), words_in(later, false))) return true;
  for (std::size_t at = 0; at < std::min(earlier.size(), later.size()); ++at) {
    const Item& a = earlier[at];
    const Item& b = later[at];
    if (words_in(a).low == 0 || words_in(b).low == 0) break;
    if (!may_share_a_word(a, b)) return true;
    if (a.is_sequence && !a.is_text) break;
    if (!is_one_word(b)) break;
  }
  return false;
}

}  // namespace

void require_told_apart(const Spec& spec, const format::Line& line) {
  const auto is_tested = [&](const Item& item) { return is_fully_tested(spec, item); };
  for (auto earlier = line.alternatives.begin(); earlier != line.alternatives.end(); ++earlier) {
    const std::span<const Item> items = items_of(spec, *earlier);
    if (earlier->conditions.empty() && std::ranges::all_of(items, is_tested)) continue;
    const auto is_ruled_out = [&](const Alternative& later) {
      return test_rules_out(items, items_of(spec, later));
    };
    if (std::all_of(earlier + 1, line.alternatives.end(), is_ruled_out)) continue;
    throw Error(msg("upsolve cannot write a test that tells this alternative from the later ones"),
                spec.source, earlier->span,
                msg("give --format a copy of the format in which one alternative covers them"));
  }
}

}  // namespace upsolve::starter
