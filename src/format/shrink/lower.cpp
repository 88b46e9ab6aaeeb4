#include <algorithm>
#include <map>

#include "format/shrink/cut.h"
#include "format/shrink/passes.h"

namespace upsolve::format {
namespace {

/// Beyond this many values, only whole groups of them are changed.
constexpr std::size_t most_single_values = 100;

/// Searches for the least distance that `attempt` accepts, below `distance`, which it has accepted.
template <class Attempt>
void descend(Wide distance, const Attempt& attempt) {
  const Wide linear = distance <= 6 ? distance : 3;
  for (Wide next = 0; next < linear; ++next) {
    if (attempt(next)) return;
  }
  if (distance <= linear) return;
  // A value that is at its limit already should not cost a whole search.
  Wide refused = linear - 1;
  if (attempt(distance / 2)) {
    distance /= 2;
  } else if (const Wide step = attempt(distance - 1) ? 1 : (attempt(distance - 2) ? 2 : 0);
             step > 0) {
    refused = distance / 2;
    distance -= step;
  } else {
    return;
  }
  while (distance - refused > 1) {
    const bool is_wide = distance > 4 * refused;
    const Wide middle = is_wide ? expr::integer_root(refused) * expr::integer_root(distance)
                                : (refused + distance) / 2;
    const Wide next = std::clamp(middle, refused + 1, distance - 1);
    (attempt(next) ? distance : refused) = next;
  }
}

/// The value passes on one case.
class Lowering {
 public:
  Lowering(Gate& gate, std::size_t index) : gate_(gate), spec_(gate.spec()), index_(index) {
    for (int item = 0; item < std::ssize(spec_.items); ++item) {
      if (!spec_.items[item].is_literal && !spec_.items[item].is_size) fields_.push_back(item);
    }
  }

  void run() {
    for (const int field : fields_) flatten(field, {0, column(field).size()});
    std::vector<std::vector<int>> groups = {
        where([](const Item& item) { return !item.is_text && item.hull.high > 1000; })};
    for (const int field : fields_) {
      const Item& own = spec_.items[field];
      std::vector<int> group = where(
          [&](const Item& item) { return item.hull == own.hull && item.is_text == own.is_text; });
      if (std::ranges::find(groups, group) == groups.end()) groups.push_back(std::move(group));
    }
    for (const std::vector<int>& group : groups) to_ranks(group);
    for (const int field : fields_) {
      in_chunks([&] { return column(field).size(); }, [&](Gap gap) { return flatten(field, gap); });
    }
    for (const std::vector<int>& group : groups) lower_together(group);
    for (const int field : fields_) {
      for (std::size_t at = 0;
           at < column(field).size() && column(field).size() <= most_single_values; ++at) {
        lower_where(field, column(field).at(at),
                    [&](Case& data, std::int64_t to) { data.columns[field].set(at, to); });
      }
      put_in_order(field);
    }
  }

 private:
  const Column& column(int field) const { return gate_.best(index_).columns[field]; }

  template <class Accept>
  std::vector<int> where(const Accept& accept) const {
    std::vector<int> found;
    std::ranges::copy_if(fields_, std::back_inserter(found),
                         [&](int field) { return accept(spec_.items[field]); });
    return found;
  }

  Domain domain(int field) const {
    const Item& item = spec_.items[field];
    return {&item, to_64_bits(item.hull.low), to_64_bits(item.hull.high)};
  }

  /// Offers `base` with `change` applied to every value of `group`.
  template <class Change>
  bool offer_changed(const Case& base, const std::vector<int>& group, const Change& change) {
    Edit edit{base};
    for (const int field : group) {
      Column& values = edit.data.columns[field];
      for (std::size_t at = 0; at < values.size(); ++at)
        values.set(at, to_64_bits(change(values.at(at))));
    }
    return gate_.offer(index_, edit);
  }

  bool flatten(int field, Gap gap) {
    const std::int64_t simplest = domain(field).simplest().value_or(0);
    Edit edit{gate_.best(index_)};
    for (std::size_t at = gap.begin; at < gap.end; ++at) edit.data.columns[field].set(at, simplest);
    return edit.data != gate_.best(index_) && gate_.offer(index_, edit);
  }

  std::map<std::int64_t, std::size_t> census(const std::vector<int>& group) const {
    std::map<std::int64_t, std::size_t> counts;
    for (const int field : group) {
      for (std::size_t at = 0; at < column(field).size(); ++at) ++counts[column(field).at(at)];
    }
    return counts;
  }

  /// Moves the values as near zero as keeps their order and their signs.
  void to_ranks(const std::vector<int>& group) {
    if (group.empty()) return;
    const std::map<std::int64_t, std::size_t> counts = census(group);
    const Domain range = domain(group[0]);
    std::map<std::int64_t, std::int64_t> ranks;
    const auto zero = counts.lower_bound(0);
    Wide next = zero != counts.end() && zero->first > 0 ? 1 : 0;
    for (auto level = zero; level != counts.end(); ++level) {
      next = Wide{ranks[level->first] = range.at_least(next).value_or(level->first)} + 1;
    }
    next = -1;
    for (auto level = std::reverse_iterator(zero); level != counts.rend(); ++level) {
      next = Wide{ranks[level->first] = range.at_most(next).value_or(level->first)} - 1;
    }
    offer_changed(gate_.best(index_), group, [&](std::int64_t value) { return ranks[value]; });
  }

  void lower_together(const std::vector<int>& group) {
    std::map<std::int64_t, std::size_t> counts = census(group);
    if (counts.size() > 1 && !spec_.items[group[0]].is_text) {
      // Shifting keeps differences, and scaling keeps ratios.
      Case base = gate_.best(index_);
      const Wide simplest = domain(group[0]).simplest().value_or(0);
      const Wide offset = counts.begin()->first - simplest;
      if (offset > 2) {
        descend(offset, [&](Wide left) {
          return offer_changed(base, group, [&](Wide value) { return value - offset + left; });
        });
      }
      const auto scaled = [&](Wide by) {
        return offer_changed(gate_.best(index_), group, [&](Wide value) { return value / by; });
      };
      for (Wide by = 2; counts.rbegin()->first > 20 || counts.begin()->first < -20;) {
        if (!scaled(by) && by == 2) break;
        by = census(group) == counts ? 2 : std::min<Wide>(by * by, 1 << 16);
        counts = census(group);
      }
      counts = census(group);
    }
    if (counts.size() > 30) return;
    for (const auto& [value, count] : counts) {
      if (count < 2) continue;
      lower_where(group[0], value, [&, from = value](Case& data, std::int64_t to) {
        for (const int field : group) {
          Column& values = data.columns[field];
          for (std::size_t at = 0; at < values.size(); ++at) {
            if (values.at(at) == from) values.set(at, to);
          }
        }
      });
    }
  }

  /// Lowers `value`, of `field`, which `put` replaces in a copy of the case as it is now.
  template <class Put>
  void lower_where(int field, std::int64_t value, const Put& put) {
    const Case base = gate_.best(index_);
    const Item& item = spec_.items[field];
    const auto offer = [&](Wide to) {
      Edit edit{base};
      put(edit.data, to_64_bits(to));
      return gate_.offer(index_, edit);
    };
    if (!item.alphabet.empty()) {
      const auto rank = std::ranges::lower_bound(item.alphabet, value) - item.alphabet.begin();
      return descend(
          rank, [&](Wide next) { return offer(item.alphabet[static_cast<std::size_t>(next)]); });
    }
    Wide from = value;
    const Wide simplest = std::clamp<Wide>(0, item.hull.low, item.hull.high);
    if (from < simplest && -from <= item.hull.high && offer(-from)) from = -from;
    const Wide sign = from < simplest ? -1 : 1;
    descend(sign * (from - simplest), [&](Wide next) { return offer(simplest + sign * next); });
  }

  void put_in_order(int field) {
    const Item& item = spec_.items[field];
    if (!item.is_sequence && item.repeat == none) return;
    const auto comes_first = [](std::int64_t a, std::int64_t b) {
      return complexity(a) < complexity(b);
    };
    if (item.distinct || item.permutation_of) {
      Edit edit{gate_.best(index_)};
      std::ranges::sort(edit.data.columns[field].numbers, comes_first);
      if (gate_.offer(index_, edit)) return;
    }
    for (std::size_t at = 1; at < column(field).size() && column(field).size() <= 12; ++at) {
      if (!comes_first(column(field).at(at), column(field).at(at - 1))) continue;
      Edit edit{gate_.best(index_)};
      edit.data.columns[field].set(at, column(field).at(at - 1));
      edit.data.columns[field].set(at - 1, column(field).at(at));
      gate_.offer(index_, edit);
    }
  }

  Gate& gate_;
  const Spec& spec_;
  std::size_t index_;
  std::vector<int> fields_;
};

}  // namespace

void lower_values(Gate& gate) {
  for (std::size_t index = 0; index < gate.best().cases.size(); ++index)
    Lowering(gate, index).run();
}

}  // namespace upsolve::format
