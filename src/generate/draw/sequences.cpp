// How the CaseBuilder fills arrays and strings.

#include <algorithm>
#include <array>

#include "format/model/roles.h"
#include "format/walk/row_rules.h"
#include "generate/draw/case_builder.h"
#include "generate/values/closed_range.h"
#include "generate/values/graphs.h"

namespace upsolve::generate {
namespace {

/// A row that keeps failing may be one longer after each so many attempts. The distinct words of
/// its own length may be used up.
constexpr int attempts_per_extra_length = 4;
/// A sequence is made from an earlier one. Equal or similar arrays are rare by chance.
constexpr std::uint64_t copy_odds = 4;
/// Such a copy is reversed. With the same odds, it is shuffled.
constexpr std::uint64_t reorder_copy_odds = 8;
/// More changes than these would hide the likeness to the original.
constexpr std::uint64_t most_changes_to_copy = 2;
constexpr std::uint64_t most_changes_to_rearrangement = 3;
/// In a case, most words are earlier ones, as the names in queries are.
constexpr std::uint64_t reused_words_odds = 3;
/// A word in such a case is still new.
constexpr std::uint64_t new_word_odds = 6;
/// A `permutation of` an array stays close to that array.
constexpr std::uint64_t close_rearrangement_odds = 4;
/// Draws for an unused value, in a distinct array whose range depends on `i`. The last one takes
/// the top of the range: if the range grows with `i`, that value is new.
constexpr int most_draws_for_distinct = 20;

}  // namespace

bool CaseBuilder::sequence(const Item& item, int attempt) {
  const Range lengths = lengths_of(item);
  fail(item.rule);  // Blamed for a failure below, unless a constraint is.
  if (lengths.low > lengths.high) return false;
  std::optional<std::int64_t> length = to_64_bits(lengths.low);
  const std::optional<std::string> word = attempt == 0 ? earlier_word(item, lengths) : std::nullopt;
  if (word) {
    length = std::ssize(*word);
  } else if (item.free_length) {
    const Domain domain = plain_domain(lengths.low, lengths.high);
    length = choose_size(item, domain);
    if (length && attempt > 0) {
      const std::int64_t other = attempt % 2 == 1 ? random_.between(domain.low, *length)
                                                  : *length + attempt / attempts_per_extra_length;
      length = nearest_feasible(item, domain, other, [&] { return shares_.is_enough(item); });
    }
  }
  if (!length) return false;
  if (attempt == 0) count_against_limits(item, *length);
  values_made_ += *length;
  if (*length == 0) return true;
  if (attempt > 0 && item.repeat != none)
    plans_[item.repeat].retries_left -= retries_for_work(*length);
  values_.resize(*length);
  if (word) {
    std::ranges::copy(*word, values_.begin());
  } else if (item.permutation_of) {
    rearrange(item, values_);
  } else if (item.varies_in_array) {
    if (!fill_by_position(item, values_)) return false;
  } else {
    const Domain domain = domain_of(item);
    if (!domain.near(domain.low)) return false;
    if (attempt > 0) {
      // The distribution has led to a row that breaks a rule, and might do so for ever.
      distributions_.resize(spec_.items.size(), style_->distribution);
      distributions_[spec_.index_of(item)] =
          attempt % 2 == 1 ? Distribution{} : random_distribution(random_);
    }
    if (!style_->varied || !copy_earlier(item, domain, values_)) {
      fill_values(item, domain, item.distinct, values_);
    }
  }
  if (item.sorted) arrange(random_, Order::sorted, values_);
  impose_structure(item, values_);
  Column& column = column_of(item);
  if (item.is_text) {
    for (const std::int64_t value : values_) column.text.push_back(static_cast<char>(value));
  } else {
    column.numbers.insert(column.numbers.end(), values_.begin(), values_.end());
  }
  return true;
}

/// `domain` has a member.
void CaseBuilder::fill_values(const Item& item, const Domain& domain, bool distinct,
                              std::span<std::int64_t> values) {
  const ClosedRange range(domain);
  const Bounds bounds = item.alphabet.empty() ? bounds_within(range.closed())
                                              : Bounds{0, std::ssize(item.alphabet) - 1};
  const auto fill = [&](Distribution distribution, std::span<std::int64_t> part) {
    if (distinct) distribution.content = Content::distinct;
    if (distinct && distribution.order == Order::palindrome) distribution.order = Order::drawn;
    fill_content(random_, distribution, bounds, part);
    arrange(random_, distribution.order, part);
  };
  const bool in_two = style_->second && !distinct && (distributions_.empty() || style_->varied);
  std::size_t split = values.size();
  if (in_two) split = style_->varied && random_.one_in(2) ? random_.below(split + 1) : split / 2;
  const bool has_its_own = style_->rows_differ && item.is_sequence && item.repeat != none;
  fill(has_its_own ? random_distribution(random_) : distribution_of(item), values.first(split));
  if (in_two) fill(*style_->second, values.subspan(split));
  const bool may_change = !distinct || bounds.size() > static_cast<Wide>(values.size());
  const int changes = tweaks();
  for (int left = changes; left > 0; --left) {
    tweak_once(random_, may_change ? std::optional(bounds) : std::nullopt, values);
  }
  if (!item.alphabet.empty()) {
    for (std::int64_t& value : values) value = static_cast<unsigned char>(item.alphabet[value]);
  } else if (item.is_filtered()) {
    for (std::int64_t& value : values) value = range.member(value);
    // Finding a prime is slow, and distributions repeat their values.
    std::pair last(values[0], *domain.near(values[0]));
    for (std::int64_t& value : values) {
      if (value != last.first) last = {value, *domain.near(value)};
      value = last.second;
    }
  }
  const bool may_repeat =
      item.is_filtered() || changes > 0 || bounds.size() < static_cast<Wide>(values.size());
  if (distinct && may_repeat) make_distinct(domain, values);
}

/// Sometimes makes `values` a slight change of the row before, or of an earlier field.
bool CaseBuilder::copy_earlier(const Item& item, const Domain& domain,
                               std::span<std::int64_t> values) {
  const int index = spec_.index_of(item);
  if (!random_.one_in(copy_odds)) return false;
  int source = column_of(item).ends.empty() ? index - 1 : index;
  const auto is_alike = [&](const Item& other) {
    return other.is_sequence && other.is_text == item.is_text &&
           !frame_.data.columns[spec_.index_of(other)].ends.empty();
  };
  while (source >= 0 && !is_alike(spec_.items[source])) --source;
  if (source < 0) return false;
  const expr::Sequence earlier = cell_from_end(frame_, source, 1);
  if (earlier.size() == 0) return false;
  const std::size_t offset =
      earlier.size() > values.size() ? random_.below(earlier.size() - values.size() + 1) : 0;
  for (std::size_t at = 0; at < values.size(); ++at)
    values[at] = earlier[(offset + at) % earlier.size()];
  if (random_.one_in(reorder_copy_odds)) std::ranges::reverse(values);
  if (random_.one_in(reorder_copy_odds)) random_.shuffle(values);
  for (std::uint64_t left = random_.below(most_changes_to_copy + 1); left > 0; --left) {
    tweak_once(random_, item.distinct ? std::nullopt : std::optional(bounds_within(domain)),
               values);
  }
  for (std::int64_t& value : values) {
    if (!domain.contains(value)) value = *domain.near(value);
  }
  if (item.distinct) make_distinct(domain, values);
  return true;
}

/// Sometimes one of the case's earlier words, if `item` can hold it. Half of them come from the
/// first field of words, which is often a list of names.
std::optional<std::string> CaseBuilder::earlier_word(const Item& item, const Range& lengths) {
  if (!style_->varied || !item.is_text || item.repeat == none || item.permutation_of ||
      item.varies_in_array || item.distinct || !spec_.shares.empty()) {
    return std::nullopt;
  }
  if (!reuses_words_) reuses_words_ = random_.one_in(reused_words_odds);
  if (!*reuses_words_ || random_.one_in(new_word_odds)) return std::nullopt;
  std::vector<const Column*> sources;
  for (int index = 0; index < spec_.index_of(item); ++index) {
    const Column& column = frame_.data.columns[index];
    if (spec_.items[index].is_text && column.ends.size() > 1) sources.push_back(&column);
  }
  if (sources.empty() || random_.one_in(new_word_odds)) sources.push_back(&column_of(item));
  const Column& source = *sources[random_.one_in(2) ? 0 : random_.below(sources.size())];
  if (source.ends.empty()) return std::nullopt;
  const std::size_t row = random_.below(source.ends.size());
  std::string word = source.text.substr(source.start(row), source.ends[row] - source.start(row));
  const Domain letters = domain_of(item);
  const bool fits = std::ssize(word) >= lengths.low && std::ssize(word) <= lengths.high &&
                    std::ranges::all_of(word, [&](char c) { return letters.contains(c); });
  return fits ? std::optional(std::move(word)) : std::nullopt;
}

bool CaseBuilder::fill_by_position(const Item& item, std::span<std::int64_t> values) {
  const bool is_tree = is_parent_list(spec_, item) && (style_->prefer_graph || !style_->varied) &&
                       (style_->prefer_graph || style_->distribution.scale == Scale::whole);
  const std::int64_t count = std::ssize(values);
  const std::int64_t odd_one = tweaks() > 0 ? random_.between(1, count) : 0;
  KeySet used(item.distinct ? values.size() : 0);
  for (std::int64_t position = 1; position <= count; ++position) {
    Domain domain = domain_of(item, position);
    if (item.sorted && position > 1) domain.low = std::max(domain.low, values[position - 2]);
    if (domain.low > domain.high) return false;
    const Distribution distribution = position == odd_one ? Distribution{} : distribution_of(item);
    std::optional<std::int64_t> value = domain.near(
        is_tree ? item.low.value + parent_in(random_, style_->graph.tree, position, count + 1)
                : draw_in(domain, distribution));
    for (int tries = 0; value && item.distinct && !used.insert(*value); ++tries) {
      if (tries == most_draws_for_distinct) return false;
      value = domain.near(tries == most_draws_for_distinct - 1
                              ? domain.high
                              : random_.between(domain.low, domain.high));
    }
    if (!value) return false;
    values[position - 1] = *value;
  }
  return true;
}

void CaseBuilder::rearrange(const Item& item, std::span<std::int64_t> values) {
  const expr::Sequence original = *frame_.sequence(*item.permutation_of);
  if (original.size() != values.size()) return;
  for (std::size_t at = 0; at < values.size(); ++at) values[at] = original[at];
  const Order order = distribution_of(item).order;
  if (style_->tweak || (style_->varied && random_.one_in(close_rearrangement_odds))) {
    for (std::uint64_t left = random_.below(most_changes_to_rearrangement + 1); left > 0; --left)
      tweak_once(random_, std::nullopt, values);
  } else if (order == Order::drawn || order == Order::palindrome) {
    random_.shuffle(values);
  } else if (order == Order::rotated) {
    std::rotate(values.begin(), values.begin() + 1, values.end());
  } else {
    arrange(random_, order, values);
  }
}

/// How many small changes a sequence gets. One is the commonest.
int CaseBuilder::tweaks() {
  constexpr std::array counts = {0, 0, 1, 1, 1, 2, 2, 3};
  return style_->tweak ? random_.pick(counts) : 0;
}

}  // namespace upsolve::generate
