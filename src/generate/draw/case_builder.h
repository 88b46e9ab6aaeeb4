#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "base/random.h"
#include "format/algorithms/hashing.h"
#include "generate/common/lookahead_walker.h"
#include "generate/draw/shares.h"
#include "generate/draw/shortfalls.h"
#include "generate/repair/conditions.h"
#include "generate/shapes/style.h"
#include "generate/values/values.h"

namespace upsolve::generate {

/// Sizes that are kept low, because `rule` was not met with larger ones.
struct Lowered {
  std::vector<int> items;
  std::int64_t most = INT64_MAX;
  Span rule;
};

/// Limits that a case should stay within. Each is exceeded if the format leaves no choice.
struct Allowance {
  std::optional<std::size_t> size;
  std::optional<std::uint64_t> magnitude;
  Wide tokens = unbounded;
  std::vector<Wide> sum_limits;  ///< One for each of the format's, or empty.
  bool full_size = false;        ///< See GenerateOptions.
  std::optional<Lowered> lowered;
};

/// Makes one random case in a given style.
///
/// - A single value is drawn, and then moved to the nearest value that the constraints allow.
/// - An array or a string is filled from its distribution.
/// - The rows of a repeat are planned as whole columns, so that they can form a graph, intervals or
///   a sorted list. A row that breaks a rule is drawn again.
/// - If conditions fail, values are repaired in place, so that all the rules hold together.
///
/// If the case is still illegal, build() fails and the caller tries again.
///
/// The constants in this folder whose names end in `_odds` mean "one time in so many". Their exact
/// values are not critical, but changing one changes the input that a seed gives.
class CaseBuilder final : public LookaheadWalker {
 public:
  CaseBuilder(const Spec& spec, Random& random)
      : LookaheadWalker(spec), random_(random), shares_(frame_, random) {}

  /// True if frame().data is now a legal case. Throws an Error if it would pass a stated limit.
  bool build(const CaseStyle& style, const Allowance& allowance);

  /// The values made by the last build(), with or without success.
  std::size_t work() const { return values_made_ + rows_made_; }
  /// True if it failed because the loops of a condition were too long to evaluate.
  bool ran_out_of_steps() const { return ran_out_of_steps_; }
  /// The greatest value that it chose for any of these sizes.
  std::int64_t largest_of(std::span<const int> sizes) const;
  /// With Allowance::full_size: the sizes that it left below their bounds.
  const std::vector<Shortfall>& shortfalls() const { return shortfalls_; }

 private:
  /// What is prepared for the current run of a repeat.
  struct RowPlan {
    std::int64_t count = 0;
    std::int64_t retries_left = 0;
    std::vector<KeySet> seen;                ///< By rule.
    std::uint64_t favourite = 0;             ///< Picks the commonest alternative for Mix::skewed.
    Mirroring mirroring = Mirroring::drawn;  ///< Of a symmetric matrix.
    std::vector<const Condition*> waiting;   ///< Failed, and repaired after the last row.
  };

  /// Drawing or repairing a long row again costs more of its run's retries. Otherwise the retries
  /// of long rows would take very long.
  static std::int64_t retries_for_work(std::size_t values) {
    constexpr std::size_t values_per_retry = 16;
    return static_cast<std::int64_t>(values / values_per_retry);
  }

  // case_builder.cpp
  bool line(const Line& line) override;
  bool fill(const Line& line, const Alternative& alternative, int attempt);
  bool single(const Item& item, int attempt);
  std::int64_t draw_single(const Item& item, const Domain& domain, int attempt);
  std::int64_t draw_in(const Domain& domain, const Distribution& distribution);
  std::optional<Wide> derive_from_earlier(const Item& item);
  Bounds bounds_within(const Domain& domain) const;
  const Distribution& distribution_of(const Item& item) const;
  void count_against_limits(const Item& item, Wide count);
  [[noreturn]] void refuse_size(Span rule) const;

  // meet_conditions.cpp
  bool conditions(const std::vector<Condition>& list, int repeat) override;
  bool finish_rows(const Repeat& repeat, std::int64_t count);
  bool after_repair(bool met);
  ConditionRepair& repairer();

  // sizes.cpp
  bool counts_as_size(const Item& item) const;
  std::optional<std::int64_t> choose_size(const Item& item, const Domain& domain);
  std::optional<Domain> feasible_sizes(const Item& item, const Domain& domain);
  std::optional<std::int64_t> size_in_style(const Item& item, const Domain& sizes);
  std::optional<std::int64_t> size_beside_others(const Item& item, const Domain& domain,
                                                 bool others_largest, bool least);
  std::int64_t size_beside_longest_row(const Item& item, const Domain& sizes);
  void note_shortfall(const Item& item, const Domain& domain, std::int64_t chosen);
  bool leaves_sizes_capped(const Item& item);
  bool within_allowance(const Item& item);

  // sequences.cpp
  bool sequence(const Item& item, int attempt);
  void fill_values(const Item& item, const Domain& domain, bool distinct,
                   std::span<std::int64_t> values);
  bool copy_earlier(const Item& item, const Domain& domain, std::span<std::int64_t> values);
  std::optional<std::string> earlier_word(const Item& item, const Range& lengths);
  bool fill_by_position(const Item& item, std::span<std::int64_t> values);
  void rearrange(const Item& item, std::span<std::int64_t> values);
  int tweaks();

  // rows.cpp
  bool rows(const Repeat& repeat, std::int64_t count) override;
  void plan_column(const Item& item, std::size_t count);
  void plan_intervals(const Item& left, const Item& right);
  void plan_order(const RowRule& rule);
  std::size_t pick_alternative(const Line& line, int attempt);
  std::size_t styled_alternative(const Line& line, int attempt);
  bool is_new_row(const Repeat& repeat, const Alternative& alternative);
  std::optional<Domain> domain_over_rows(const Item& item) const;

  // structures.cpp
  bool plan_structure(const Repeat& repeat, std::size_t count);
  void plan_graph(const Repeat& repeat, std::size_t count);
  bool plan_points(const Repeat& repeat, std::size_t count);
  bool has_room_for_points();
  void impose_structure(const Item& item, std::span<std::int64_t> values);

  Random& random_;
  const CaseStyle* style_ = nullptr;
  const Allowance* allowance_ = nullptr;
  std::vector<Distribution> distributions_;         ///< By item, if fields have their own.
  std::vector<std::vector<std::int64_t>> planned_;  ///< By item: a value for each row.
  std::vector<RowPlan> plans_;                      ///< By repeat.
  std::vector<std::int64_t> largest_;               ///< By item: the greatest size chosen.
  ShareBudget shares_;
  std::optional<ConditionRepair> repairer_;  ///< Made when it is first needed.
  std::vector<Shortfall> shortfalls_;
  int attempt_ = 0;  ///< At the present line.
  std::vector<std::int64_t> values_;
  bool has_size_ = false;  ///< Whether the first size has been chosen.
  std::int64_t last_size_ = 0;
  bool repaired_ = false;
  std::optional<bool> reuses_words_;  ///< Decided at the first word in a row.
  bool ran_out_of_steps_ = false;
  std::size_t values_made_ = 0;
  std::size_t numbers_made_ = 0;
  std::size_t bytes_made_ = 0;
  std::size_t rows_made_ = 0;
};

}  // namespace upsolve::generate
